// Generated from the Python structs by scripts/write_types.py. Do not edit.

export interface DeckKit {
  kind: "deck";
  title: string;
  levels: Array<number>;
  categories: Array<[string, number]>;
  category_labels: Array<string>;
  chosen: number;
  batch: number;
  batch_size: number;
  cards: Array<[number, PrintedCard]>;
  quotes_srd: boolean;
  has_our_pictures: boolean;
}
export interface PrintedCard {
  level: number;
  question: string;
  answers: Array<string>;
  choices?: Array<string>;
  category?: string;
  explanation?: string;
  within?: number | null;
  order?: Array<string>;
  picture?: string;
  sound?: string;
  alt?: string;
}

// Generated from the Python structs by scripts/write_types.py. Do not edit.

export type DeckEdit = PutCard | DeleteCard | Rename;
export interface PutCard {
  type: "put_card";
  card: Card;
  index: number | null;
  insert: boolean;
}
export interface Card {
  level: number;
  question: string;
  answers?: Array<string>;
  choices?: Array<string>;
  category?: string;
  explanation?: string;
  source?: string;
  number?: number | number | null;
  unit?: string;
  within?: number | number | null;
  order?: Array<string>;
  picture?: string;
  sound?: string;
  alt?: string;
}
export interface DeleteCard {
  type: "delete_card";
  index: number;
}
export interface Rename {
  type: "rename";
  title: string;
}
export interface DeckPage {
  name: string;
  title: string;
  revision: string;
  built_in: boolean;
  copies: boolean;
  has_media: boolean;
  levels: Array<number>;
  faulty: number;
  categories: Array<string>;
  matches: number;
  page: number;
  pages: number;
  cards: Array<NumberedCard>;
}
export interface NumberedCard {
  index: number;
  card: Card;
  fault: string | null;
  left_over: Partial<Record<string, string>>;
}
export interface DungeonRequest {
  rooms: number;
  players: number;
  difficulty: "easy" | "hard" | "normal";
  level: number;
  table: string | null;
  rules: "advanced" | "basic";
}
export interface MapRequest {
  map: string;
  name: string;
  revision: string;
  players: number;
  difficulty: "easy" | "hard" | "normal";
  rules: "advanced" | "basic";
}
export interface NewDungeon {
  file: FileSummary;
  verdict: string;
}
export interface FileSummary {
  name: string;
  revision: string;
  built_in: boolean;
  kind: string | null;
  game: string | null;
  title: string;
  playable: boolean;
  summary: string;
  problems: number;
  levels: Array<number> | null;
  has_media: boolean;
  series: string;
}
export interface FileText {
  file: FileSummary;
  text: string;
  problems: Array<Problem>;
}
export interface Problem {
  line: number | null;
  message: string;
}
export interface Preview {
  kind: string | null;
  title: string;
  playable: boolean;
  summary: string;
  format: string | null;
  notes: Array<string>;
  problems: Array<Problem>;
  levels: Array<number> | null;
  cards: Array<Card>;
  columns: Array<Column>;
  doubts: Array<Doubt>;
  language: string | null;
  languages: Partial<Record<string, string>>;
  earlier: FileSummary | null;
  free_title: string;
  saved_games: "backup" | "character" | "database" | "table" | null;
}
export interface Column {
  heading: string;
  example: string;
  role: string;
}
export interface Doubt {
  name: string;
  question: string;
  readings: Array<Reading>;
  taken: number;
  problem: Problem;
}
export interface Reading {
  label: string;
  example: Card | null;
}
export interface KeptCopy {
  revision: string;
  kept_at: number;
  kind: string | null;
  title: string;
  summary: string;
}
export interface TranslationPage {
  title: string;
  kind: string;
  languages: Partial<Record<string, string>>;
  language: string;
  done: number;
  stale: number;
  whole: number;
  page: number;
  pages: number;
  rows: Array<TranslationRow>;
}
export interface TranslationRow {
  key: string;
  place: string;
  kind: "group" | "list" | "name" | "noun" | "text";
  state: "done" | "missing" | "stale";
  parts: Array<TranslationPart>;
  was: string;
}
export interface TranslationPart {
  name: string;
  source: string;
  translation: string;
  example: string;
}
export interface TranslationSaved {
  done: number;
  stale: number;
}

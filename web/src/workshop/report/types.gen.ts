// Generated from the Python structs by scripts/write_types.py. Do not edit.

export interface Report {
  title: string;
  verdict: string;
  remarks: Array<string>;
  warnings: Array<string>;
  caveat: string;
  plan: Plan;
  parties: Array<Findings>;
  overall: Findings;
}
export interface Plan {
  place_noun: string;
  round_noun: string;
  player_nouns: [string, string];
  fall_noun: string;
  win_means: string;
  minutes_mean: string;
  bots_differ: string;
  places: Array<Place>;
  marks: Array<Mark>;
}
export interface Place {
  name: string;
  group: string;
  cells: Array<[number, number]>;
  is_passage: boolean;
  is_secret: boolean;
}
export interface Mark {
  kind: "boss" | "captive" | "door" | "exit" | "furniture" | "locked door" | "monster" | "secret door" | "start" | "trap";
  at: [number, number];
  towards: [number, number] | null;
}
export interface Findings {
  players: number | null;
  games: number;
  unfinished: number;
  wins: Rate | null;
  rounds: Span | null;
  minutes: Span | null;
  falls: Array<Heat>;
  places: Array<Visits>;
  never: Array<number>;
  seldom: Array<number>;
}
export interface Rate {
  rate: number;
  low: number;
  high: number;
}
export interface Span {
  median: number;
  least: number;
  most: number;
}
export interface Heat {
  at: [number, number];
  count: number;
}
export interface Visits {
  reached: number;
  falls: number;
  causes: Array<Cause>;
  stuck: number;
}
export interface Cause {
  name: string;
  count: number;
}
export interface Handicap {
  verdict: string;
  caveat: string;
  games: number;
  unfinished: number;
  players: Array<Contender>;
  classes: Array<"monster" | "priest" | "rogue" | "warrior" | "wizard">;
  before: Prospects;
  after: Prospects;
}
export interface Contender {
  name: string;
  skill: "easy" | "hard" | "normal";
  wounds: number;
}
export interface Prospects {
  wounds: Array<number>;
  chances: Array<Rate>;
  length: string;
}

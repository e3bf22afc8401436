// Generated from the Python structs by scripts/write_types.py. Do not edit.

export interface AdventureKit {
  kind: "adventure";
  adventure: Adventure;
  tiles: Partial<Record<string, TileView>>;
  ready_mades: Array<FilledFolio>;
  saved: Array<FilledFolio>;
  numbers: Numbers;
  cards: Partial<Record<string, CardFigures>>;
  conditions: Partial<Record<string, string>>;
  approaches: Partial<Record<"amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick", PrintedApproach>>;
  signatures: Partial<Record<string, PrintedSignature>>;
  puzzle_order: Array<string>;
  puzzle_solution: Array<string>;
  puzzle_answers: string;
  marks: Partial<Record<string, string>>;
  first_kit: string;
}
export interface Adventure {
  title: string;
  levels: [number, number];
  acts: Array<Act>;
  tiles: Partial<Record<string, Tile>>;
  box: Box;
  blurb?: string;
  language?: string;
  guide?: string;
  monsters?: Partial<Record<string, Card>>;
  finds?: Partial<Record<string, Find>>;
  vendor?: Vendor | null;
  puzzle?: Puzzle | null;
  rescues?: Array<string>;
  kit?: string | Array<string>;
  endings?: Array<Ending>;
  ending?: string;
  next?: string | null;
}
export interface Act {
  title: string;
  scenes: Array<Scene>;
  xp?: Array<Award>;
  recap?: string;
}
export interface Scene {
  id: string;
  title: string;
  tile: string;
  aloud?: string;
  secret?: string;
  enter?: Array<Step>;
  again?: Array<Step>;
  search?: Array<Step>;
  defeated?: Array<Step>;
  solved?: Array<Step>;
  choices?: Array<Option>;
  icon?: string | null;
  things?: Partial<Record<string, Thing>>;
  reactions?: Array<Reaction>;
  onward?: Array<Step>;
}
export interface Step {
  if?: string;
  say?: string;
  by?: string | null;
  secret?: string;
  set?: string | Array<string>;
  clear?: string | Array<string>;
  gold?: number;
  take?: string | Array<string>;
  give?: string | Array<string>;
  heal?: string | null;
  hurt?: string | null;
  everyone?: boolean;
  ally?: string | Array<string>;
  leave?: string | Array<string>;
  monsters?: Array<string> | string;
  vendor?: boolean;
  puzzle?: boolean;
  go?: string | null;
  end?: boolean;
}
export interface Option {
  label: string;
  if?: string;
  pay?: number;
  repeat?: boolean;
  do?: Array<Step>;
  check?: "DEX" | "STR" | "WIS" | Array<"DEX" | "STR" | "WIS">;
  pass?: Array<Step>;
  fail?: Array<Step>;
  icon?: string | null;
  approach?: "amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick" | Array<"amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick">;
  about?: string | Array<string>;
  examples?: Array<string>;
}
export interface Thing {
  name: string;
  icon: string;
  kind?: "animal" | "person" | "thing";
  at?: [number, number] | null;
  size?: number;
  turned?: number;
  also?: Array<string>;
  if?: string;
  changes?: Array<Change>;
  way_past?: "amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick" | Array<"amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick">;
}
export interface Change {
  if: string;
  name?: string | null;
  icon?: string | null;
  at?: [number, number] | null;
  size?: number | null;
  turned?: number | null;
}
export interface Reaction {
  approach?: "amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick" | Array<"amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick">;
  about?: string | Array<string>;
  with?: string | Array<string>;
  examples?: Array<string>;
  words?: Array<string>;
  if?: string;
  do?: string | Array<Step>;
  check?: "DEX" | "STR" | "WIS" | Array<"DEX" | "STR" | "WIS">;
  pass?: string | Array<Step>;
  fail?: string | Array<Step>;
  weakness?: boolean;
}
export interface Award {
  for: string;
  xp: number;
  if?: string;
}
export interface Tile {
  name: string;
  look: "cave" | "cloud" | "forest" | "meadow" | "metal" | "sand" | "snow" | "stone" | "street" | "swamp" | "water" | "wood";
  size?: [number, number];
  next_to?: string | null;
  side?: "east" | "north" | "south" | "west";
  shift?: number;
  hidden?: boolean;
  props?: Array<Prop>;
}
export interface Prop {
  icon: string;
  at: [number, number];
  size?: number;
  name?: string | null;
}
export interface Box {
  tribes: Partial<Record<string, Tribe>>;
  loot: Partial<Record<string, Token>>;
  spells: Partial<Record<string, Spell>>;
  mishaps: Array<Mishap>;
  ready_mades: Partial<Record<string, ReadyMade>>;
  outfit: Outfit;
}
export interface Tribe {
  name: string;
  text: string;
  figures: Array<FigureArt>;
}
export interface FigureArt {
  name: string;
  icon: string;
  pounds: number;
}
export interface Token {
  name: string;
  icon: string;
  kind: "buff" | "gear" | "gold" | "pet" | "potion" | "thing" | "weapon";
  price: number;
  text: string;
  wear?: "body" | "feet" | "head" | "main_hand" | "neck" | "off_hand" | "pet" | null;
  damage?: string | null;
  range?: number;
  bonus?: Bonus | null;
  magic?: Magic | null;
  fits?: Array<"body" | "feet" | "head" | "main_hand" | "neck" | "off_hand" | "pet">;
  paw?: boolean;
  odd?: "shield" | "weapon" | null;
  cursed?: boolean;
  effect?: string;
}
export interface Bonus {
  att?: number;
  arm?: number;
  damage?: number;
  max_hp?: number;
  speed?: number;
  strength?: number;
  wisdom?: number;
  dexterity?: number;
  flies?: boolean;
}
export interface Magic {
  target?: "anyone" | "foe" | "foes" | "friend" | "party" | "self";
  range?: number;
  damage?: string | null;
  heal?: string | null;
  revive?: boolean;
  calm?: number;
  stun?: number;
  lift?: number;
  bonus?: Bonus | null;
  turns?: string;
}
export interface Spell {
  name: string;
  icon: string;
  level: number;
  text: string;
  magic: Magic;
  effect?: string;
}
export interface Mishap {
  text: string;
  drops_weapon?: boolean;
  hurt?: number;
  stun?: number;
  slides?: number;
  bonus?: Bonus | null;
  turns?: number;
}
export interface ReadyMade {
  blurb: string;
  draft: Draft;
}
export interface Draft {
  name: string;
  tribe: string;
  figure: string;
  strength: number;
  wisdom: number;
  dexterity: number;
  weapon: string;
  spells?: Array<string>;
  drawing?: string | null;
}
export interface Outfit {
  weapons: Array<string>;
  kit: Array<string>;
  gold: number;
}
export interface Card {
  name: string;
  icon: string;
  text: string;
  hp: number;
  to_hit: number;
  damage: string;
  hp_per_hero?: number;
  arm?: number;
  speed?: number;
  range?: number;
  pounds?: number;
  label?: "ally" | "boss" | null;
  named?: boolean;
  grabs?: boolean;
  gold?: number;
  loot?: string | Array<string>;
  resolve?: number;
  ways?: Array<Way>;
  beaten?: string;
  gives_up?: string;
  friend?: string | null;
  also?: Array<string>;
  reactions?: Array<Reaction>;
  phases?: Array<Phase>;
}
export interface Way {
  label: string;
  say: string;
  check?: "DEX" | "STR" | "WIS" | Array<"DEX" | "STR" | "WIS">;
  pay?: number;
  if?: string;
  fail?: string;
  reply?: string;
  icon?: string | null;
  approach?: "amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick" | Array<"amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick">;
  examples?: Array<string>;
}
export interface Phase {
  title: string;
  say?: string;
  icon?: string | null;
  special?: Special | null;
}
export interface Special {
  name: string;
  icon: string;
  warning: string;
  say: string;
  damage?: string | null;
  everyone?: boolean;
  dodge?: "DEX" | "STR" | "WIS" | Array<"DEX" | "STR" | "WIS">;
  stun?: boolean;
  monsters?: Array<string> | string;
  foiled_by?: "amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick" | Array<"amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick">;
  foiled?: string;
}
export interface Find {
  name: string;
  icon: string;
  also?: Array<string>;
}
export interface Vendor {
  name: string;
  icon: string;
  text: string;
  stock: Array<string>;
}
export interface Puzzle {
  title: string;
  front: string;
  back: string;
  hints: Array<string>;
  solution: string;
  answers?: Array<string>;
  keys?: Array<string>;
  kind?: "match" | "order" | "pick" | "switches" | "words";
  icon?: string | null;
  pieces?: Partial<Record<string, PuzzlePiece>>;
  places?: Partial<Record<string, PuzzlePiece>>;
  right?: string | Array<string>;
  stacked?: boolean;
  wrong?: Array<string>;
}
export interface PuzzlePiece {
  name: string;
  icon: string;
  text?: string;
  flips?: string | Array<string>;
  starts_on?: boolean;
  colour?: "blue" | "brown" | "green" | "orange" | "pink" | "purple" | "red" | "white" | "yellow" | null;
}
export interface Ending {
  title: string;
  icon: string;
  text: string;
  if?: string;
}
export interface TileView {
  name: string;
  look: "cave" | "cloud" | "forest" | "meadow" | "metal" | "sand" | "snow" | "stone" | "street" | "swamp" | "water" | "wood";
  left: number;
  top: number;
  width: number;
  height: number;
  props: Array<Prop>;
  doorways: Array<[number, number]>;
}
export interface FilledFolio {
  id: string;
  folio: Folio;
  blurb: string;
  rolls_hp: boolean;
  max_hp: number;
  to_hit: number;
  arm: number;
  weapon: [string, string, number];
  most_spells: number;
  signature: PrintedSignature;
}
export interface Folio {
  name: string;
  player: string;
  tribe: string;
  figure: string;
  pounds: number;
  strength: number;
  wisdom: number;
  dexterity: number;
  first_hp: number;
  drawing: string | null;
  xp: number;
  level: number;
  points: number;
  gold: number;
  wounds: number;
  down: boolean;
  spells: Array<string>;
  slots: Partial<Record<"body" | "feet" | "head" | "main_hand" | "neck" | "off_hand" | "pack_1" | "pack_2" | "pack_3" | "pack_4" | "pet" | "pocket_1" | "pocket_2", Held>>;
  notes: string;
  adventures: Array<string>;
}
export interface Held {
  token: string;
  buff?: string | null;
  carries?: string | null;
  odd?: "shield" | "weapon" | null;
}
export interface PrintedSignature {
  name: string;
  icon: string;
  effect: string;
  approach: "amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick";
}
export interface Numbers {
  points: number;
  lowest_score: number;
  top_score: number;
  scores: Partial<Record<number, ScoreView>>;
  wisdom_to_cast: number;
  first_spells: Array<string>;
  spell_levels: Partial<Record<number, number>>;
  hp_die: number;
  critical: number;
  epic_fail: number;
  level_xp: Array<number>;
  most_heroes: number;
}
export interface ScoreView {
  pass_chance: number;
  hp: [number, number];
  to_hit: number;
  hit_chance: number;
  spells: number;
}
export interface CardFigures {
  hps: Array<number>;
  sway: number;
  arm: number;
  speed: number;
  range: number;
  pounds: number;
  printed_phases: Array<PrintedPhase>;
}
export interface PrintedPhase {
  title: string;
  say: string;
  special: BigMove | null;
}
export interface BigMove {
  name: string;
  icon: string;
  warning: string;
  blow: string;
  foiled: string;
  foiled_by: Array<"amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick">;
  damage: string | null;
  everyone: boolean;
  dodge: Array<"DEX" | "STR" | "WIS">;
  stun: boolean;
  monsters: Array<string>;
}
export interface PrintedApproach {
  label: string;
  ability: "DEX" | "STR" | "WIS";
  icon: string;
}

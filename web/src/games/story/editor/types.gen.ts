// Generated from the Python structs by scripts/write_types.py. Do not edit.

export interface CheckedAdventure {
  playable: boolean;
  problems: Array<Problem>;
  overview: Overview | null;
  is_readable: boolean;
  notes: Array<Note>;
  box: BoxFaces;
}
export interface Problem {
  line: number | null;
  message: string;
}
export interface Overview {
  is_whole: boolean;
  nodes: Array<SceneNode>;
  sections: Array<Section>;
  flags: Array<string>;
  script: Script;
}
export interface SceneNode {
  id: string;
  title: string;
  act: number;
  exits: Array<Exit>;
  cards: Array<string>;
  has_check: boolean;
  has_puzzle: boolean;
  has_vendor: boolean;
  is_reachable: boolean;
}
export interface Exit {
  to: string | null;
  is_conditional: boolean;
}
export interface Section {
  line: number;
  subject: "monster" | "other" | "puzzle" | "scene" | "tile";
  id: string;
}
export interface Script {
  guide: string;
  acts: Array<Act>;
  tiles: Partial<Record<string, TileView>>;
  maps: Partial<Record<string, string>>;
  monsters: Partial<Record<string, Card>>;
  finds: Partial<Record<string, Find>>;
  vendor: Vendor | null;
  puzzle: Puzzle | null;
  puzzle_scene: string | null;
  conditions: Partial<Record<string, string>>;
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
export interface Prop {
  icon: string;
  at: [number, number];
  size?: number;
  name?: string | null;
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
export interface Note {
  place: Array<string | number>;
  line: number;
  where: string;
  message: string;
  is_hint: boolean;
}
export interface BoxFaces {
  tokens: Partial<Record<string, Face>>;
  spells: Partial<Record<string, Face>>;
  tribes: Partial<Record<string, Face>>;
  approaches: Partial<Record<string, Face>>;
}
export interface Face {
  name: string;
  icon: string;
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
export interface Ending {
  title: string;
  icon: string;
  text: string;
  if?: string;
}
export interface TriedIdea {
  verdict: "nonsense" | "sure" | "unkind" | "unsure";
  meanings: Array<TriedMeaning>;
  is_rough: boolean;
}
export interface TriedMeaning {
  summary: string;
  icon: string;
  approach: "amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick";
  about: string | null;
  item: string | null;
  source: "choice" | "leaving" | "reaction" | "stock" | "way past";
  place: Array<string | number> | null;
  passed: string;
  failed: string;
}

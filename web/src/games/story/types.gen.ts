// Generated from the Python structs by scripts/write_types.py. Do not edit.

export type View = TaleView;
export type GameAction = Create | TakeReadyMade | TakeSaved | KeepHp | RerollHp | Raise | Learn | SetNotes | SetDrawing | SitOut | PutBack | Ready | Shift | Drop | PickUp | Give | KeepPet | Pay | UseOddly | Buy | Sell | Move | Face | Attack | Charge | UseSignature | Sway | Cast | UsePotion | CommandPet | Pass | Unleash | Revive | Search | Idea | Rethink | Vote | Roll | Answer | AskHint | PutPiece | TakePiece | ClearPieces | TryPieces | Proceed | Choose | Automate | CallRoll | TakeUp | Overrule | FollowUp | ReplaceMishap | GiveHint | Solve | AwardXp | Speak | Adjust | Grant | Confiscate | Summon | Dismiss | LayTile | GoTo | Show | EndAct | Place | SetPace | SetFlight | CallInitiative | Waive | LoseTurn | LendAHand | SetRules;
export type GameEvent = Notice | Told | Entered | Shown | Staged | Moved | Rolled | Threw | HpChanged | Menaced | Left | Enchanted | Looted | LevelledUp | Chose | Puzzled | Imagined | Turned;
export type GamePick = string;
export type GameBook = PictureBook;
export interface TaleView {
  brief: Brief;
  tiles: Array<TileView>;
  script: Script | null;
  backstage: Backstage | null;
  is_gm: boolean;
  gm_is_person: boolean;
  stage: "break" | "gather" | "over" | "play" | "reward";
  act: number;
  act_title: string;
  scene_title: string;
  here: number | null;
  told: Array<Passage>;
  heroes: Array<HeroView>;
  bench: Array<Benched>;
  creatures: Array<Creature>;
  cards: Partial<Record<string, CardView>>;
  ground: Array<Dropped>;
  finds: Array<Find>;
  choices: Array<string>;
  votes: Partial<Record<number, string | null>>;
  ideas: Partial<Record<number, string>>;
  check: CheckView | null;
  fight: FightView | null;
  vendor: Vendor | null;
  puzzle: PuzzleView | null;
  rules: HouseRules;
  awarded: number;
  ready: Array<number>;
  has_room: boolean;
  overflow: Array<number>;
  tested: Partial<Record<string, Array<"DEX" | "STR" | "WIS">>>;
  things: Array<ThingView>;
  choice_titles: Partial<Record<string, string>>;
  choice_pictures: Partial<Record<string, string>>;
  own_ideas: IdeasView;
  idea_sheets: Partial<Record<number, IdeaSheet>>;
  controls: Partial<Record<number, Controls>>;
  ending: EndingView | null;
  free: FreeCharacters | null;
}
export interface Brief {
  title: string;
  blurb: string;
  levels: [number, number];
  acts: number;
  box: Box;
  numbers: Numbers;
  language: string;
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
export interface Backstage {
  scene: string;
  tile: string;
  laid: Array<string>;
  visited: Array<string>;
  flags: Array<string>;
  open_choices: Array<string>;
  choice_places: Partial<Record<string, number>>;
  searched: boolean;
  hints: number;
  chart: Array<ChartLine>;
  odds: Partial<Record<string, ChoiceOdds>>;
  mishap: string | null;
  tried: Tried | null;
  ideas: IdeasBackstage;
}
export interface ChartLine {
  reason: string;
  xp: number;
  earned: boolean;
}
export interface ChoiceOdds {
  best: number;
  needed: Partial<Record<number, number>>;
}
export interface Tried {
  who: number;
  passed: boolean;
}
export interface IdeasBackstage {
  suggestions: Array<Suggestion>;
  proposed: Proposed | null;
  onward: Array<Step>;
}
export interface Suggestion {
  attempt: Attempt;
  reading: number;
  hint: string;
  is_written: boolean;
}
export interface Attempt {
  who: number;
  text: string;
  summary: string;
  icon: string;
  approach: "amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick" | null;
  about: Pictured | null;
  item: Pictured | null;
}
export interface Pictured {
  name: string;
  icon: string;
}
export interface Proposed {
  line: string;
  steps: Array<Step>;
  wears_down: number | null;
}
export interface Passage {
  text: string;
  by?: string | null;
  secret?: boolean;
  on_card?: boolean;
  idea?: string | null;
}
export interface HeroView {
  id: number;
  seat: number;
  is_person: boolean;
  yours: boolean;
  status: "out" | "playing" | "rolling";
  at: [number, number];
  facing: number;
  charms: Array<Charm>;
  stunned: number;
  pace: number;
  folio: Folio;
  sheet: Sheet;
  signature: SignatureView;
}
export interface Charm {
  name: string;
  bonus: Bonus;
  turns: number;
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
export interface Sheet {
  hp: number;
  max_hp: Sum;
  to_hit: Sum;
  arm: Sum;
  checks: Partial<Record<"DEX" | "STR" | "WIS", Sum>>;
  weapon: string;
  damage: string;
  range: number;
  speed: number;
  flying: boolean;
  purse: number;
  next_level_at: number | null;
  spells_to_pick: number;
  spent: Array<string>;
  idle_wares: Partial<Record<string, string>>;
}
export interface Sum {
  total: number;
  parts: Array<[string, number]>;
}
export interface SignatureView {
  name: string;
  icon: string;
  effect: string;
  approach: "amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick";
  bubbles: number;
  is_for_all: boolean;
  spent: boolean;
}
export interface Benched {
  record: string;
  name: string;
  player: string;
  figure: string;
  drawing: string | null;
  level: number;
}
export interface Creature {
  id: number;
  at: [number, number];
  facing: number;
  charms: Array<Charm>;
  stunned: number;
  pace: number;
  card: string;
  name: string;
  number: number;
  is_ally: boolean;
  hp: number;
  max_hp: number;
  resolve: number;
  most_resolve: number;
  carrying: Array<Held>;
  filled: Array<["hit" | "idea" | "signature" | "spell" | "talk", number]>;
  off_guard: boolean;
  phase: number;
}
export interface CardView {
  name: string;
  icon: string;
  text: string;
  to_hit: number;
  damage: string;
  arm: number;
  speed: number;
  range: number;
  pounds: number;
  label: "ally" | "boss" | null;
  ways: Array<WayView>;
  sway: number;
  phases: number;
  phase_title: string | null;
}
export interface WayView {
  label: string;
  check: Array<"DEX" | "STR" | "WIS">;
  pay: number;
  approaches: Array<"amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick">;
}
export interface Dropped {
  id: number;
  held: Held;
  map: string;
  at: [number, number];
  in_the_fray: boolean;
  owner: number | null;
}
export interface CheckView {
  who: number;
  abilities: Array<"DEX" | "STR" | "WIS">;
  what: string;
  needed: number;
}
export interface FightView {
  round: number;
  acted: Array<number>;
  due: Array<number>;
  initiative: Initiative | null;
  threats: Array<ThreatView>;
}
export interface Initiative {
  ties: "reroll" | "together";
  anew: boolean;
  order: Array<Array<number>>;
}
export interface ThreatView {
  boss: number;
  name: string;
  icon: string;
  aimed_at: Array<number>;
  foiled_by: Array<"amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick">;
  foils: Array<FoilView>;
  foiling_ways: Array<string>;
  foiling_signatures: Array<number>;
}
export interface FoilView {
  name: string;
  icon: string;
}
export interface PuzzleView {
  title: string;
  front: string;
  back: string;
  keys: Array<string>;
  hints: Array<string>;
  solution: string | null;
  icon: string | null;
  board: BoardView | null;
}
export interface BoardView {
  kind: "match" | "order" | "pick" | "switches";
  stacked: boolean;
  pieces: Array<PieceView>;
  places: Array<PieceView>;
  spaces: Array<number | null>;
  can_try: boolean;
  can_clear: boolean;
  tries: number;
  flop: Array<number>;
  oops: string | null;
}
export interface PieceView {
  name: string;
  icon: string;
  text: string;
  colour: "blue" | "brown" | "green" | "orange" | "pink" | "purple" | "red" | "white" | "yellow" | null;
  flips: Array<number>;
  on: boolean;
}
export interface HouseRules {
  figures_locked: boolean;
  waive_costs: boolean;
  feeding_check: boolean;
}
export interface ThingView {
  id: string;
  tile: string;
  name: string;
  icon: string;
  at: [number, number];
  size: number;
  kind: "animal" | "person" | "thing";
  turned: number;
  is_here: boolean;
}
export interface IdeasView {
  plans: Array<Plan>;
  hands: Array<Attempt>;
  marks: Partial<Record<string, string>>;
  bulbs: number;
  lit: number;
  latest: Latest | null;
}
export interface Plan {
  attempt: Attempt;
  backers: Array<number>;
}
export interface Latest {
  attempt: Attempt;
  passed: boolean | null;
}
export interface IdeaSheet {
  approaches: Array<Pick>;
  subjects: Array<Pick>;
  items: Array<Pick>;
  why_not: string | null;
  question: Question | null;
}
export interface Pick {
  key: string;
  name: string;
  icon: string;
}
export interface Question {
  text: string;
  reply: string;
  guesses: Array<Guess>;
}
export interface Guess {
  attempt: Attempt;
  meaning: Meaning;
  hint: string;
}
export interface Meaning {
  approach: "amuse" | "ask" | "befriend" | "force" | "give" | "look" | "magic" | "make" | "move" | "scare" | "sneak" | "trick";
  about?: string | null;
  item?: string | null;
  written?: string | null;
  verb?: string | null;
  deed?: string | null;
}
export interface Controls {
  tokens: Array<TokenView>;
  fetchable: Array<number>;
  raises: Partial<Record<"DEX" | "STR" | "WIS", string>>;
  learnable: Array<string>;
  hit_chance: number;
  pass_chances: Partial<Record<"DEX" | "STR" | "WIS", number>>;
  mixes: Array<[Array<"DEX" | "STR" | "WIS">, number]>;
}
export interface TokenView {
  slot: "body" | "feet" | "head" | "main_hand" | "neck" | "off_hand" | "pack_1" | "pack_2" | "pack_3" | "pack_4" | "pet" | "pocket_1" | "pocket_2";
  layer: "buff" | "carries" | "token";
  to: Array<"body" | "feet" | "head" | "main_hand" | "neck" | "off_hand" | "pack_1" | "pack_2" | "pack_3" | "pack_4" | "pet" | "pocket_1" | "pocket_2">;
  works_in: "body" | "feet" | "head" | "main_hand" | "neck" | "off_hand" | "pack_1" | "pack_2" | "pack_3" | "pack_4" | "pet" | "pocket_1" | "pocket_2" | null;
  in_use: boolean;
  odd_uses: Array<"shield" | "weapon">;
  sells_for: number | null;
}
export interface EndingView {
  title: string;
  icon: string;
  number: number;
  of: number;
}
export interface FreeCharacters {
  saved: Array<string>;
  ready_made: Array<string>;
}
export interface Create {
  type: "create";
  draft: Draft;
}
export interface TakeReadyMade {
  type: "take_ready_made";
  name: string;
}
export interface TakeSaved {
  type: "take_saved";
  record: string;
}
export interface KeepHp {
  type: "keep_hp";
  who: number;
}
export interface RerollHp {
  type: "reroll_hp";
  who: number;
}
export interface Raise {
  type: "raise";
  who: number;
  ability: "DEX" | "STR" | "WIS";
}
export interface Learn {
  type: "learn";
  who: number;
  spell: string;
}
export interface SetNotes {
  type: "set_notes";
  who: number;
  text: string;
}
export interface SetDrawing {
  type: "set_drawing";
  who: number;
  drawing: string | null;
}
export interface SitOut {
  type: "sit_out";
  who: number;
  out: boolean;
}
export interface PutBack {
  type: "put_back";
  who: number;
}
export interface Ready {
  type: "ready";
  who: number;
}
export interface Shift {
  type: "shift";
  who: number;
  slot: "body" | "feet" | "head" | "main_hand" | "neck" | "off_hand" | "pack_1" | "pack_2" | "pack_3" | "pack_4" | "pet" | "pocket_1" | "pocket_2";
  to: "body" | "feet" | "head" | "main_hand" | "neck" | "off_hand" | "pack_1" | "pack_2" | "pack_3" | "pack_4" | "pet" | "pocket_1" | "pocket_2";
  layer?: "buff" | "carries" | "token";
}
export interface Drop {
  type: "drop";
  who: number;
  slot: "body" | "feet" | "head" | "main_hand" | "neck" | "off_hand" | "pack_1" | "pack_2" | "pack_3" | "pack_4" | "pet" | "pocket_1" | "pocket_2";
  layer?: "buff" | "carries" | "token";
}
export interface PickUp {
  type: "pick_up";
  who: number;
  dropped: number;
  by_pet?: boolean;
}
export interface Give {
  type: "give";
  who: number;
  slot: "body" | "feet" | "head" | "main_hand" | "neck" | "off_hand" | "pack_1" | "pack_2" | "pack_3" | "pack_4" | "pet" | "pocket_1" | "pocket_2";
  to: number;
  layer?: "buff" | "carries" | "token";
}
export interface KeepPet {
  type: "keep_pet";
  who: number;
}
export interface Pay {
  type: "pay";
  who: number;
  to: number;
  gold: number;
}
export interface UseOddly {
  type: "use_oddly";
  who: number;
  slot: "body" | "feet" | "head" | "main_hand" | "neck" | "off_hand" | "pack_1" | "pack_2" | "pack_3" | "pack_4" | "pet" | "pocket_1" | "pocket_2";
  use: "shield" | "weapon";
}
export interface Buy {
  type: "buy";
  who: number;
  token: string;
}
export interface Sell {
  type: "sell";
  who: number;
  slot: "body" | "feet" | "head" | "main_hand" | "neck" | "off_hand" | "pack_1" | "pack_2" | "pack_3" | "pack_4" | "pet" | "pocket_1" | "pocket_2";
  layer?: "buff" | "carries" | "token";
}
export interface Move {
  type: "move";
  who: number;
  to: [number, number];
}
export interface Face {
  type: "face";
  who: number;
  facing: number;
}
export interface Attack {
  type: "attack";
  who: number;
  target: number;
}
export interface Charge {
  type: "charge";
  who: number;
  target: number;
}
export interface UseSignature {
  type: "use_signature";
  who: number;
  target: number;
}
export interface Sway {
  type: "sway";
  who: number;
  target: number;
  way: string;
}
export interface Cast {
  type: "cast";
  who: number;
  spell: string;
  target?: number | null;
}
export interface UsePotion {
  type: "use_potion";
  who: number;
  slot: "body" | "feet" | "head" | "main_hand" | "neck" | "off_hand" | "pack_1" | "pack_2" | "pack_3" | "pack_4" | "pet" | "pocket_1" | "pocket_2";
  target?: number | null;
}
export interface CommandPet {
  type: "command_pet";
  who: number;
  target?: number | null;
}
export interface Pass {
  type: "pass";
  who: number;
}
export interface Unleash {
  type: "unleash";
  who: number;
}
export interface Revive {
  type: "revive";
  who: number;
  target: number;
}
export interface Search {
  type: "search";
  who: number;
}
export interface Idea {
  type: "idea";
  who: number;
  text?: string;
  ability?: "DEX" | "STR" | "WIS" | null;
  meaning?: Meaning | null;
  reading?: Reading | null;
  language?: string;
}
export interface Reading {
  verdict: "nonsense" | "sure" | "unkind" | "unsure";
  meanings: Array<Meaning>;
  remark: "chat" | "no" | "yes" | null;
}
export interface Rethink {
  type: "rethink";
  who: number;
}
export interface Vote {
  type: "vote";
  who: number;
  label: string | null;
  plan?: number | null;
}
export interface Roll {
  type: "roll";
  who: number;
}
export interface Answer {
  type: "answer";
  who: number;
  text: string;
  language?: string;
}
export interface AskHint {
  type: "ask_hint";
  who: number;
}
export interface PutPiece {
  type: "put_piece";
  who: number;
  piece: number;
  space?: number | null;
}
export interface TakePiece {
  type: "take_piece";
  who: number;
  piece: number;
}
export interface ClearPieces {
  type: "clear_pieces";
  who: number;
}
export interface TryPieces {
  type: "try_pieces";
  who: number;
}
export interface Proceed {
  type: "proceed";
}
export interface Choose {
  type: "choose";
  label: string;
  who?: number | null;
}
export interface Automate {
  type: "automate";
  who?: number | null;
}
export interface CallRoll {
  type: "call_roll";
  who: number;
  abilities: Array<"DEX" | "STR" | "WIS">;
  what?: string;
}
export interface TakeUp {
  type: "take_up";
  who: number;
  reading?: number;
}
export interface Overrule {
  type: "overrule";
  passed: boolean;
}
export interface FollowUp {
  type: "follow_up";
  label?: string | null;
  target?: number | null;
  inspires?: boolean;
  answer?: "read" | "skip" | null;
  onward?: boolean;
}
export interface ReplaceMishap {
  type: "replace_mishap";
  text?: string;
}
export interface GiveHint {
  type: "give_hint";
}
export interface Solve {
  type: "solve";
}
export interface AwardXp {
  type: "award_xp";
  xp: number;
}
export interface Speak {
  type: "speak";
  text: string;
  by?: string;
  language?: string;
}
export interface Adjust {
  type: "adjust";
  who: number | null;
  hp?: number;
  gold?: number;
  xp?: number;
}
export interface Grant {
  type: "grant";
  who: number;
  token: string;
}
export interface Confiscate {
  type: "confiscate";
  who: number;
  slot: "body" | "feet" | "head" | "main_hand" | "neck" | "off_hand" | "pack_1" | "pack_2" | "pack_3" | "pack_4" | "pet" | "pocket_1" | "pocket_2";
}
export interface Summon {
  type: "summon";
  card: string;
}
export interface Dismiss {
  type: "dismiss";
  who: number;
}
export interface LayTile {
  type: "lay_tile";
  tile: string;
}
export interface GoTo {
  type: "go_to";
  scene: string;
}
export interface Show {
  type: "show";
  what: "puzzle" | "vendor";
}
export interface EndAct {
  type: "end_act";
}
export interface Place {
  type: "place";
  who: number;
  to: [number, number];
}
export interface SetPace {
  type: "set_pace";
  who: number;
  pace: number;
}
export interface SetFlight {
  type: "set_flight";
  who: number;
  turns: number;
}
export interface CallInitiative {
  type: "call_initiative";
  ties?: "reroll" | "together";
  anew?: boolean;
}
export interface Waive {
  type: "waive";
  who: number;
}
export interface LoseTurn {
  type: "lose_turn";
  who: number;
}
export interface LendAHand {
  type: "lend_a_hand";
  who: number;
}
export interface SetRules {
  type: "set_rules";
  rules: HouseRules;
}
export interface Notice {
  type: "notice";
  back_to?: number;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Told {
  type: "told";
  passage: Passage;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Entered {
  type: "entered";
  title: string;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Shown {
  type: "shown";
  what: "figures" | "find" | "puzzle" | "tile" | "vendor";
  figures: Array<number>;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Staged {
  type: "staged";
  things: Array<ThingView>;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Moved {
  type: "moved";
  figure: number;
  to: [number, number];
  facing: number;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Rolled {
  type: "rolled";
  figure: number;
  purpose: "attack" | "check";
  roll: number;
  needed: number;
  passed: boolean;
  target: number | null;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Threw {
  type: "threw";
  figure: number;
  sides: number;
  dice: Array<number>;
  total: number;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface HpChanged {
  type: "hp_changed";
  figure: number;
  change: number;
  hp: number;
  by: "hit" | "idea" | "signature" | "spell" | "talk" | null;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Menaced {
  type: "menaced";
  figure: number;
  what: "blow" | "foiled" | "phase" | "warning";
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Left {
  type: "left";
  figure: number;
  how: "beaten" | "gone" | "talked";
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Enchanted {
  type: "enchanted";
  figure: number;
  icon: string;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Looted {
  type: "looted";
  figure: number;
  token: string | null;
  gold: number;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface LevelledUp {
  type: "levelled_up";
  figure: number;
  level: number;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Chose {
  type: "chose";
  who: number;
  label: string;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Puzzled {
  type: "puzzled";
  what: "moved" | "wrong";
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Imagined {
  type: "imagined";
  attempt: Attempt;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Turned {
  type: "turned";
  to: "act" | "end" | "ending" | "fight" | "peace" | "rescue" | "reward" | "solved";
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface PictureBook {
  title: string;
  written_title: string;
  language: string;
  cover: Picture;
  stars: Array<Star>;
  friends: Array<Sticker>;
  pages: Array<BookPage>;
  ending: EndingView | null;
  last_page: BookPage;
  teller: string | null;
}
export interface Picture {
  tile: TileView;
  things: Array<ThingView>;
  party: Array<Sticker>;
  foes: Array<Sticker>;
}
export interface Sticker {
  name: string;
  icon: string;
  colour: string | null;
  drawing: string | null;
}
export interface Star {
  sticker: Sticker;
  player: string;
  honour: Honour;
}
export interface Honour {
  title: string;
  feat: string;
  icon: string;
}
export interface BookPage {
  key: string;
  title: string;
  icon: string | null;
  picture: Picture;
  opening: string;
  moments: Array<Moment>;
  paragraphs: number | null;
}
export interface Moment {
  kind: "choice" | "fight" | "find" | "friend" | "idea" | "peace" | "puzzle" | "rescue";
  heading: string;
  icon: string;
  who: Sticker | null;
  words: string;
  text: string;
  pieces: Array<Sticker>;
}

// Generated from the Python structs by scripts/write_types.py. Do not edit.

export type View = CrawlView;
export type GameAction = Buy | Sell | PickPower | SetOut | RollMove | Walk | Go | Open | Take | Attack | Hurl | Mend | HelpUp | Cheer | Jeer | Search | SearchObject | Use | Disarm | UsePower | DrawCard | Drink | Give | EndTurn | LineUp | LetPass | Hurry | Skip | MoveMonster | Strike | Rest | Automate | Proceed | Answer | Narrate | Reveal | AddMonster | SetLife | SetStatus | SetIntent | SetGold | Fire;
export type GameEvent = Notice | TurnBegan | Rolled | Walked | Opened | Shown | Told | Appeared | Swung | Fought | LifeChanged | PowerUsed | Acted | PhaseBegan | Collapsed | Flung | Affected | FloorChanged | Left | GotUp | Tested | Found | Sprung | Drew | Happened | Traded | Ended;
export type GamePick = string;
export interface CrawlView {
  brief: Brief;
  board: Board;
  secrets: Secrets | null;
  you: number | null;
  is_gm: boolean;
  stage: "heroes" | "lost" | "monsters" | "shop" | "won";
  round: number;
  counted_round: number;
  heroes: Array<Hero>;
  monsters: Array<Monster>;
  turn: Turn | null;
  is_advanced: boolean;
  exploring: boolean;
  pressed: boolean;
  bots_lead: boolean;
  moving: Array<number>;
  plans: Partial<Record<number, Plan>>;
  steps: Array<number>;
  waiting: Array<number>;
  moved: Array<number>;
  reach: Array<Reach>;
  searched: Partial<Record<"doors" | "traps" | "treasure", Array<number>>>;
  emptied: Array<number>;
  traps: Array<KnownTrap>;
  gone_traps: Array<number>;
  floor: Partial<Record<number, "fire" | "ice" | "oil" | "snare" | "spikes" | "web">>;
  foes: Foes | null;
  aims: Array<Aim>;
  bots_only_strike: boolean;
  keys: Array<string>;
  key_names: Array<string>;
  charges: Array<Charge>;
  alarm: boolean;
  told: Passage | null;
  spoils: Array<string>;
  may_hurry: boolean;
  cautions: Array<Caution>;
  useless: Array<string>;
  shop: Shop | null;
  search_notes: Partial<Record<"doors" | "traps" | "treasure", string>>;
  short_names: Partial<Record<number, string>>;
  plot: PlotView | null;
  tactics: Partial<Record<string, Tactics>>;
}
export interface Brief {
  title: string;
  level: number;
  intro: string;
  goal: Goal;
  charges: number;
  box: Box;
  to_pass: number;
  scenery: "seaside" | "stone";
}
export interface Goal {
  kind: "escape" | "fetch" | "rescue" | "slay" | "special";
  text: string;
}
export interface Box {
  heroes: Partial<Record<string, HeroKind>>;
  monsters: Partial<Record<string, MonsterKind>>;
  items: Partial<Record<string, Item>>;
  cards: Array<Card>;
  traps: Partial<Record<string, TrapKind>>;
  furniture: Partial<Record<string, FurnitureKind>>;
  party: Party;
  powers: Partial<Record<string, Power>>;
  tactics: Partial<Record<string, Tactics>>;
  allies: Partial<Record<string, AllyKind>>;
}
export interface HeroKind {
  name: string;
  icon: string;
  colour: string;
  blurb: string;
  move: string;
  knack: "aim" | "backstab" | "flask" | "guard" | "mend" | "stubborn" | "ward";
  knack_text: string;
  gear: Array<string>;
  levels: Array<HeroLevel>;
  advanced: boolean;
}
export interface HeroLevel {
  life: number;
  defence: number;
  far_defence: number;
  search: number;
  attack: number;
  uses: number;
}
export interface MonsterKind {
  name: string;
  icon: string;
  blurb: string;
  level: number;
  life: number;
  move: number;
  attack: number;
  defence: number;
  far_defence: number;
  habit: "archer" | "brute" | "coward" | "guard" | "hunter";
  gold: number;
  far_attack: number;
  life_per_hero: number;
  trick: "blink" | "drain" | "regenerate" | "summon" | "sweep" | null;
  minion: string | null;
  shares: Array<number>;
  more_dice: Array<number>;
}
export interface Item {
  name: string;
  icon: string;
  slot: "armour" | "helm" | "potion" | "shield" | "trinket" | "weapon";
  price: number;
  text: string;
  level?: number | null;
  only?: Array<string>;
  two_handed?: boolean;
  attack?: number;
  far_attack?: number;
  defence?: number;
  far_defence?: number;
  move?: number;
  search?: number;
  heal?: number;
  boost?: Boost | null;
  effect?: string;
}
export interface Boost {
  stat: "attack" | "defence" | "move" | "search";
  amount: number;
}
export interface Card {
  title: string;
  icon: string;
  text: string;
  gold?: number;
  item?: string | null;
  heal?: number;
  damage?: number;
  boost?: Boost | null;
  roamer?: boolean;
}
export interface TrapKind {
  name: string;
  icon: string;
  text: string;
  boost: Boost | null;
}
export interface FurnitureKind {
  name: string;
  icon: string;
  tall: boolean;
  searchable: boolean;
  seldom: boolean;
}
export interface Party {
  extra_life: Array<number>;
  purse: Array<number>;
  most_potions: number;
  monster_life: Array<number>;
  monster_dice: Array<number>;
  lone_life: Partial<Record<string, number>>;
}
export interface Power {
  hero: string;
  level: number;
  name: string;
  icon: string;
  text: string;
  aim: "close" | "friend" | "hero" | "landing" | "line" | "near" | "self";
  rest?: number;
  range?: number;
  radius?: number;
  beam?: boolean;
  chain?: number;
  move?: "charge" | "swap" | "vault" | null;
  weapon?: "close" | "far" | null;
  dice?: number;
  extra?: number;
  when?: "held" | "hurt" | "unhurt" | null;
  pierces?: boolean;
  wound?: number;
  push?: number;
  pull?: number;
  inflicts?: Partial<Record<"bold" | "dizzy" | "marked" | "nimble" | "poisoned" | "prickly" | "shield" | "snared" | "stunned" | "taunted", number>>;
  lays?: "fire" | "ice" | "oil" | "snare" | "spikes" | "web" | null;
  helps?: "all" | "self" | "target";
  raises?: boolean;
  heal?: number;
  grants?: Partial<Record<"bold" | "dizzy" | "marked" | "nimble" | "poisoned" | "prickly" | "shield" | "snared" | "stunned" | "taunted", number>>;
  refreshes?: boolean;
  steps?: number;
  again?: boolean;
}
export interface Tactics {
  figures: Partial<Record<"attack" | "defence" | "far_attack" | "far_defence" | "life" | "life_per_hero" | "move", number>>;
  tip: string;
  moves: Partial<Record<string, Move>>;
  order?: Array<string>;
  phases?: Array<Phase>;
  habit?: "archer" | "brute" | "coward" | "guard" | "hunter" | null;
  trick?: "blink" | "drain" | "regenerate" | "summon" | "sweep" | null;
  wakes_with?: Partial<Record<"bold" | "dizzy" | "marked" | "nimble" | "poisoned" | "prickly" | "shield" | "snared" | "stunned" | "taunted", number>>;
  flips?: boolean;
}
export interface Move {
  name: string;
  icon: string;
  text: string;
  aim: "away" | "close" | "far" | "friends" | "line" | "round" | "self" | "spot";
  when?: "collapsed" | "hurt" | "laden" | null;
  picks?: "farthest" | "nearest" | "richest" | "weakest";
  range?: number;
  shape?: "block" | "chequers" | "cross" | "halo" | "room" | "square" | "star" | "wide";
  count?: number;
  beam?: boolean;
  dashes?: boolean;
  leaps?: boolean;
  falters?: number;
  blow?: number | null;
  gangs?: boolean;
  pierces?: boolean;
  push?: number;
  pull?: number;
  inflicts?: Partial<Record<"bold" | "dizzy" | "marked" | "nimble" | "poisoned" | "prickly" | "shield" | "snared" | "stunned" | "taunted", number>>;
  steals?: "gold" | "potion" | null;
  lays?: "fire" | "ice" | "oil" | "snare" | "spikes" | "web" | null;
  drains?: boolean;
  heal?: number;
  grants?: Partial<Record<"bold" | "dizzy" | "marked" | "nimble" | "poisoned" | "prickly" | "shield" | "snared" | "stunned" | "taunted", number>>;
  gains?: Partial<Record<"bold" | "dizzy" | "marked" | "nimble" | "poisoned" | "prickly" | "shield" | "snared" | "stunned" | "taunted", number>>;
  summons?: string | null;
  splits?: boolean;
  strikes?: boolean;
  retreats?: number;
  explodes?: boolean;
}
export interface Phase {
  name: string;
  says: string;
  order: Array<string>;
  opens?: string | null;
}
export interface AllyKind {
  name: string;
  icon: string;
  life: number;
  move: number;
  attack: number;
  defence: number;
}
export interface Board {
  areas: Array<AreaView>;
  doors: Array<DoorView>;
  fixtures: Array<FixtureView>;
  exits: Array<number>;
}
export interface AreaView {
  id: number;
  squares: Array<number>;
  corridor: boolean;
  shown: boolean;
  name: string;
  text: string;
}
export interface DoorView {
  doorway: number;
  beyond: number;
  open: boolean;
  key: string | null;
  secret: boolean;
  gate?: boolean;
  key_name?: string;
}
export interface FixtureView {
  square: number;
  kind: string;
  name: string;
  tall: boolean;
  searchable: boolean;
  use?: string | null;
}
export interface Secrets {
  board: Board;
  lurkers: Array<Lurker>;
  traps: Array<Trap>;
  captives: Array<Captive>;
  area_treasure: Partial<Record<number, Treasure>>;
  object_treasure: Partial<Record<number, Treasure>>;
  notes: Partial<Record<number, string>>;
  lurker_life: Partial<Record<number, number>>;
  triggers: Array<TriggerWords>;
  plates: Array<Plate>;
  helpers: Array<Helper>;
  tags: Partial<Record<number, string>>;
}
export interface Lurker {
  square: number;
  kind: string;
  name?: string | null;
  life?: number | null;
  party?: number;
  goal?: boolean;
  alarm?: boolean;
  treasure?: Treasure | null;
  tag?: string | null;
  later?: boolean;
  seeks?: string | null;
  move?: number | null;
  rules?: "advanced" | "basic" | "either";
}
export interface Treasure {
  gold?: number;
  items?: Array<string>;
  key?: string | null;
  prize?: string | null;
  text?: string;
  find?: string | null;
}
export interface Trap {
  square: number;
  kind: string;
  damage: number;
  rules?: "advanced" | "basic" | "either";
  known?: boolean;
}
export interface Captive {
  square: number;
  name: string;
  text?: string;
}
export interface TriggerWords {
  number: number;
  name: string | null;
  when: string;
  does: string;
  repeats: boolean;
  ends: boolean;
  replies: Array<string>;
}
export interface Plate {
  square: number;
  tag: string;
  party?: number;
}
export interface Helper {
  square: number;
  kind: string;
  name: string;
  life?: number | null;
  party?: number;
  up_to?: number;
  tag?: string | null;
  later?: boolean;
  seeks?: string | null;
  move?: number | null;
}
export interface Hero {
  id: number;
  seat: number;
  name: string;
  is_person: boolean;
  kind: string;
  level: number;
  gold: number;
  gear: Array<string>;
  sheet: Sheet;
  life: number;
  uses: number;
  square: number;
  status: "escaped" | "fallen" | "shopping" | "standing";
  lets_pass: boolean;
  boosts: Array<Boost>;
  powers: Array<string>;
  picks: Array<string>;
  resting: Partial<Record<string, number>>;
  statuses: Partial<Record<"bold" | "dizzy" | "marked" | "nimble" | "poisoned" | "prickly" | "shield" | "snared" | "stunned" | "taunted", number>>;
  falls: number;
  turns_down: number;
  may_draw: boolean;
}
export interface Sheet {
  life: number;
  move_dice: number;
  move_bonus: number;
  attack: number;
  far_attack: number;
  defence: number;
  far_defence: number;
  search: number;
  weapon: string | null;
  far_weapon: string | null;
  in_use: Array<string>;
}
export interface Monster {
  id: number;
  kind: string;
  name: string;
  square: number;
  life: number;
  most_life: number;
  awake: boolean;
  origin: number | null;
  goal: boolean;
  called: boolean;
  has_fled: boolean;
  seeking: boolean;
  statuses: Partial<Record<"bold" | "dizzy" | "marked" | "nimble" | "poisoned" | "prickly" | "shield" | "snared" | "stunned" | "taunted", number>>;
  intent: Intent | null;
  phase: number;
  next_move: number;
  spent: boolean;
  collapsed: boolean;
  loot: Loot | null;
}
export interface Intent {
  word: Word;
  move: string;
  stopped: boolean;
  path: Array<number>;
  target: number | null;
  friends: Array<number>;
  squares: Array<number>;
  dice: number;
  hits: Partial<Record<number, number>>;
  to_stop: number;
}
export interface Word {
  move: string;
  start: number;
  life: number;
  prey?: number | null;
  route?: Array<number>;
  step?: number;
  spots?: Array<number>;
}
export interface Loot {
  hero: number;
  gold: number;
  item: string | null;
}
export interface Turn {
  hero: number;
  entered: Array<number>;
  stage: "down" | "draw" | "fought" | "move" | "strike";
  dice: Array<number>;
  roll: number | null;
  left: number;
  foe: number | null;
  number: number;
  setback: string | null;
}
export interface Plan {
  action: Go | UsePower;
  ends: boolean;
  swaps: boolean;
  is_held: boolean;
}
export interface Go {
  type: "go";
  path: Array<number>;
  then?: Open | Take | Attack | Hurl | Mend | HelpUp | Cheer | Jeer | Search | SearchObject | Use | Disarm | null;
}
export interface Open {
  type: "open";
  door: number;
}
export interface Take {
  type: "take";
  charge: number;
}
export interface Attack {
  type: "attack";
  monster: number;
}
export interface Hurl {
  type: "hurl";
  monster: number;
}
export interface Mend {
  type: "mend";
  hero: number;
}
export interface HelpUp {
  type: "help_up";
  hero: number;
}
export interface Cheer {
  type: "cheer";
  hero: number;
}
export interface Jeer {
  type: "jeer";
  monster: number;
}
export interface Search {
  type: "search";
  kind: "doors" | "traps" | "treasure";
}
export interface SearchObject {
  type: "search_object";
  square: number;
}
export interface Use {
  type: "use";
  square: number;
}
export interface Disarm {
  type: "disarm";
  square: number;
}
export interface UsePower {
  type: "use_power";
  power: string;
  target: number;
  path?: Array<number>;
}
export interface Reach {
  figure: number;
  came_from: Partial<Record<number, number>>;
  ends: Array<number>;
}
export interface KnownTrap {
  square: number;
  kind: string;
}
export interface Foes {
  phase_marks: Partial<Record<number, Array<number>>>;
  controls: Controls | null;
}
export interface Controls {
  moves: Partial<Record<number, Array<string>>>;
  statuses: Partial<Record<number, Array<"bold" | "dizzy" | "marked" | "nimble" | "poisoned" | "prickly" | "shield" | "snared" | "stunned" | "taunted">>>;
}
export interface Aim {
  action: UsePower;
  end: number;
  squares: Array<number>;
  hits: Array<Hit>;
  helped: Array<number>;
  worth: number;
  label: string;
  hint: string;
  warning: string;
  is_suggested: boolean;
}
export interface Hit {
  figure: number;
  dice: number;
  defence: number;
  sure: number;
  path: Array<number>;
  bump: number | null;
  slain: number;
}
export interface Charge {
  id: number;
  name: string;
  is_captive: boolean;
  square: number | null;
  carrier: number | null;
  safe: boolean;
}
export interface Passage {
  title: string;
  text: string;
}
export interface Caution {
  action: Buy | Sell | Give | Drink | SetLife;
  question: string;
  text: string;
  yes: string;
}
export interface Buy {
  type: "buy";
  item: string;
}
export interface Sell {
  type: "sell";
  item: string;
}
export interface Give {
  type: "give";
  item: string;
  hero: number;
}
export interface Drink {
  type: "drink";
  item: string;
}
export interface SetLife {
  type: "set_life";
  figure: number;
  life: number;
}
export interface Shop {
  stock: Array<string>;
  resale: Partial<Record<string, number>>;
  pairs: Array<Array<string>>;
}
export interface PlotView {
  goal: string;
  finds: Array<FindView>;
  countdowns: Array<Countdown>;
  water: Partial<Record<number, number>>;
  allies: Array<Ally>;
  plates: Array<PlateView>;
  lures: Partial<Record<number, number>>;
  errands: Array<Errand>;
  guarded: Array<number>;
  rally: Array<number>;
  used: Array<number>;
  tried: Array<number>;
  spent: Array<number>;
  uses: number;
  parley: ParleyView | null;
  backstage: Backstage | null;
}
export interface FindView {
  name: string;
  text: string;
  keep: boolean;
}
export interface Countdown {
  label: string;
  left: number;
  repeats: boolean;
  ends_in: "defeat" | "victory" | null;
}
export interface Ally {
  id: number;
  kind: string;
  name: string;
  square: number;
  life: number;
  most_life: number;
  origin: number;
}
export interface PlateView {
  square: number;
  group: number;
  holds: number;
  springs_back: boolean;
  is_dead: boolean;
  waits_for: Array<number> | null;
  moves: Array<number>;
}
export interface Errand {
  figure: number;
  square: number | null;
}
export interface ParleyView {
  who: string;
  icon: string | null;
  text: string;
  replies: Array<ReplyView>;
  awaited: Array<number>;
}
export interface ReplyView {
  label: string;
  gold: number;
  needs: string | null;
  barred: string | null;
  votes: Array<number>;
}
export interface Backstage {
  flags: Array<string>;
  fired: Array<number>;
  rounds_left: Partial<Record<number, number>>;
  parley: number | null;
  to_come: Array<number>;
}
export interface PickPower {
  type: "pick_power";
  power: string;
}
export interface SetOut {
  type: "set_out";
}
export interface RollMove {
  type: "roll_move";
}
export interface Walk {
  type: "walk";
  path: Array<number>;
}
export interface DrawCard {
  type: "draw_card";
}
export interface EndTurn {
  type: "end_turn";
}
export interface LineUp {
  type: "line_up";
  action: Go | UsePower | null;
  ends?: boolean;
}
export interface LetPass {
  type: "let_pass";
  allowed: boolean;
}
export interface Hurry {
  type: "hurry";
}
export interface Skip {
  type: "skip";
}
export interface MoveMonster {
  type: "move_monster";
  monster: number;
  path: Array<number>;
}
export interface Strike {
  type: "strike";
  monster: number;
  hero: number;
}
export interface Rest {
  type: "rest";
  monster: number;
}
export interface Automate {
  type: "automate";
  monster?: number | null;
}
export interface Proceed {
  type: "proceed";
}
export interface Answer {
  type: "answer";
  choice?: number | null;
}
export interface Narrate {
  type: "narrate";
  text: string;
}
export interface Reveal {
  type: "reveal";
  square: number;
}
export interface AddMonster {
  type: "add_monster";
  kind: string;
  square: number;
}
export interface SetStatus {
  type: "set_status";
  figure: number;
  status: "bold" | "dizzy" | "marked" | "nimble" | "poisoned" | "prickly" | "shield" | "snared" | "stunned" | "taunted";
  amount: number;
}
export interface SetIntent {
  type: "set_intent";
  monster: number;
  move: string;
  hero?: number | null;
}
export interface SetGold {
  type: "set_gold";
  hero: number;
  gold: number;
}
export interface Fire {
  type: "fire";
  trigger: number;
}
export interface Notice {
  type: "notice";
  back_to?: number;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface TurnBegan {
  type: "turn_began";
  hero: number | null;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Rolled {
  type: "rolled";
  hero: number;
  dice: Array<number>;
  bonus: number;
  total: number;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Walked {
  type: "walked";
  figure: number;
  path: Array<number>;
  alongside: Partial<Record<number, Array<number>>>;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Opened {
  type: "opened";
  door: number;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Shown {
  type: "shown";
  areas: Array<number>;
  monsters: Array<Monster>;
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
export interface Appeared {
  type: "appeared";
  monster: Monster;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Swung {
  type: "swung";
  attacker: number;
  defender: number;
  far: boolean;
  attack: Array<"black shield" | "skull" | "white shield">;
  skulls: number;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Fought {
  type: "fought";
  attacker: number;
  defender: number;
  far: boolean;
  attack: Array<"black shield" | "skull" | "white shield">;
  defence: Array<"black shield" | "skull" | "white shield">;
  skulls: number;
  blocked: number;
  damage: number;
  life: number;
  soaked: number;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface LifeChanged {
  type: "life_changed";
  figure: number;
  change: number;
  life: number;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface PowerUsed {
  type: "power_used";
  hero: number;
  power: string;
  origin: number;
  target: number;
  squares: Array<number>;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Acted {
  type: "acted";
  monster: number;
  move: string;
  squares: Array<number>;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface PhaseBegan {
  type: "phase_began";
  monster: number;
  phase: number;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Collapsed {
  type: "collapsed";
  monster: number;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Flung {
  type: "flung";
  figure: number;
  path: Array<number>;
  how: "leapt" | "pushed";
  bump: number | null;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Affected {
  type: "affected";
  figure: number;
  statuses: Partial<Record<"bold" | "dizzy" | "marked" | "nimble" | "poisoned" | "prickly" | "shield" | "snared" | "stunned" | "taunted", number>>;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface FloorChanged {
  type: "floor_changed";
  floor: Partial<Record<number, "fire" | "ice" | "oil" | "snare" | "spikes" | "web">>;
  blaze: Array<number>;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Left {
  type: "left";
  figure: number;
  how: "escaped" | "fallen" | "slain";
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface GotUp {
  type: "got_up";
  hero: number;
  square: number;
  life: number;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Tested {
  type: "tested";
  hero: number;
  roll: number;
  score: number;
  passed: boolean;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Found {
  type: "found";
  what: "doors" | "nothing" | "traps" | "treasure";
  squares: Array<number>;
  gold: number;
  items: Array<string>;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Sprung {
  type: "sprung";
  square: number;
  kind: string;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Drew {
  type: "drew";
  hero: number;
  card: DrawnCard;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface DrawnCard {
  title: string;
  icon: string;
  text: string;
  gold?: number;
  item?: string | null;
  heal?: number;
  damage?: number;
  boost?: Boost | null;
  roamer?: boolean;
}
export interface Happened {
  type: "happened";
  what: "ally" | "answer" | "find" | "gate" | "goal" | "leaves" | "parley" | "used" | "water";
  square: number | null;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Traded {
  type: "traded";
  hero: number;
  item: string;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Ended {
  type: "ended";
  won: boolean;
  text: string;
  beat: number;
  audience: Array<number> | null;
}

// Generated from the Python structs by scripts/write_types.py. Do not edit.

export interface QuestKit {
  kind: "quest";
  quest: Quest;
  board: Board;
  wings: Array<Array<number>>;
  heroes: Array<StartingHero>;
  card_effects: Array<string>;
  trap_boosts: Partial<Record<string, string>>;
  kind_life: Partial<Record<string, Array<number>>>;
  lurker_life: Partial<Record<number, Array<number>>>;
  move_dice: Partial<Record<string, Partial<Record<string, number>>>>;
  next_level: number;
  is_advanced: boolean;
  triggers: Array<TriggerWords>;
  labels: Partial<Record<string, string>>;
  flags: Array<string>;
  advanced: QuestKit | null;
  flask_dice: number;
  most_minions: number;
  most_pursuers: number;
}
export interface Quest {
  title: string;
  level: number;
  intro: string;
  victory: string;
  defeat: string;
  goal: Goal;
  reward: number;
  roamers: Array<string>;
  corner: number;
  starts: Array<number>;
  exits: Array<number>;
  areas: Array<Area>;
  doors: Array<Door>;
  lurkers: Array<Lurker>;
  fixtures: Array<Fixture>;
  traps: Array<Trap>;
  captives: Array<Captive>;
  box: Box;
  blurb?: string;
  promotes?: boolean;
  alarm?: string;
  pursuit?: Pursuit | null;
  next?: string | null;
  campaign?: string;
  scenery?: "seaside" | "stone";
  rules?: "advanced" | "either";
  tuning?: Tuning;
  finds?: Array<Find>;
  triggers?: Array<Trigger>;
  plates?: Array<Plate>;
  helpers?: Array<Helper>;
  language?: string;
}
export interface Goal {
  kind: "escape" | "fetch" | "rescue" | "slay" | "special";
  text: string;
}
export interface Area {
  squares: Array<number>;
  corridor: boolean;
  name?: string;
  text?: string;
  note?: string;
  treasure?: Treasure | null;
  sealed?: boolean;
  tag?: string | null;
  advanced_text?: string;
  advanced_note?: string;
}
export interface Treasure {
  gold?: number;
  items?: Array<string>;
  key?: string | null;
  prize?: string | null;
  text?: string;
  find?: string | null;
}
export interface Door {
  doorway: number;
  beyond: number;
  key?: string | null;
  secret?: boolean;
  gate?: boolean;
  open?: boolean;
  tag?: string | null;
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
export interface Fixture {
  square: number;
  kind: string;
  name?: string | null;
  treasure?: Treasure | null;
  tag?: string | null;
  use?: string | null;
  rules?: "advanced" | "basic" | "either";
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
export interface Pursuit {
  monster: string;
  every: number;
  text?: string;
}
export interface Tuning {
  hero_life?: Array<number>;
  boss_life?: Array<number>;
  monster_life?: Array<number>;
  monster_dice?: Array<number>;
}
export interface Find {
  name: string;
  text?: string;
  keep?: boolean;
  assume?: boolean;
}
export interface Trigger {
  name?: string | null;
  when?: When | null;
  if?: Array<string>;
  unless?: Array<string>;
  party?: number;
  up_to?: number;
  repeat?: boolean;
  do?: Array<Effect>;
  parley?: Parley | null;
}
export interface When {
  use?: string | null;
  step?: string | null;
  hold?: string | null;
  release?: string | null;
  see?: string | null;
  enter?: string | null;
  gather?: string | null;
  slain?: string | null;
  hurt?: string | null;
  found?: string | null;
  rounds?: number | null;
  by?: string | null;
  countdown?: string | null;
}
export interface Effect {
  say?: string | null;
  set?: string | null;
  clear?: string | null;
  open?: string | null;
  shut?: string | null;
  flood?: string | null;
  drain?: string | null;
  arrive?: string | null;
  leave?: string | null;
  weaken?: string | null;
  give?: Treasure | null;
  harm?: number | null;
  heal?: number | null;
  goal?: string | null;
  next?: string | null;
  win?: string | null;
  lose?: string | null;
}
export interface Parley {
  who: string;
  text: string;
  choices: Array<Reply>;
  face?: string | null;
}
export interface Reply {
  label: string;
  gold?: number;
  needs?: string | null;
  do?: Array<Effect>;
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
export interface StartingHero {
  kind: string;
  gold: number;
  sheet: Sheet;
  steps: number | null;
  lives: Array<number>;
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
export interface TriggerWords {
  number: number;
  name: string | null;
  when: string;
  does: string;
  repeats: boolean;
  ends: boolean;
  replies: Array<string>;
}

// Generated from the Python structs by scripts/write_types.py. Do not edit.

export type View = DuelView | PartyView;
export type GameAction = NameLevel | Answer | Pass | Attempt | Suggest | Guess | StartClock | StopClock | Rule | StepDown | GoOn | CallVote | Vote | Wound | Heal | PutBack | UseAll | Urge | Aim | Bet | Laugh | Dispute | Mark | Wake | TimeUp;
export type GameEvent = TurnBegan | Asked | Ruled | VoteCalled | Drew | Placed | Won | Notice | Revealed | Disputed | Settled | Volley | Crossed | FinaleBegan | BetsPaid;
export type GamePick = "monster" | "priest" | "rogue" | "warrior" | "wizard";
export interface DuelView {
  style: "classic";
  stage: "dispute" | "level" | "over" | "place" | "question" | "vote";
  turn: number;
  characters: Array<CharacterView>;
  starter: number;
  active: number;
  speaker: number;
  drawer: number;
  pool: Partial<Record<"monster" | "priest" | "rogue" | "warrior" | "wizard", number>>;
  hand: Array<"monster" | "priest" | "rogue" | "warrior" | "wizard">;
  spare: Array<"monster" | "priest" | "rogue" | "warrior" | "wizard">;
  question: QuestionView | null;
  odds: Array<LevelOdds>;
  categories: Array<Array<string>>;
  cutthroat: boolean;
  side_scores: Array<SideScore>;
  bot: BotStyle | null;
  teams: Array<TeamView>;
  tournament_qm: number | null;
  honours: Array<Honour>;
}
export interface CharacterView {
  name: string;
  kind: "monster" | "priest" | "rogue" | "warrior" | "wizard";
  members: Array<number>;
  wounds: number;
  limit: number;
}
export interface QuestionView {
  kind: "choice" | "number" | "order" | "text";
  category: string;
  text: string;
  choices: Array<string>;
  items: Array<string>;
  values: Array<string>;
  unit: string;
  picture: string;
  sound: string;
  alt: string;
  level: number;
  answerer: number;
  qm: number | null;
  given: string | null;
  right: boolean | null;
  solution: Solution | null;
  suggestions: Array<Remark>;
  my_guess: string | null;
}
export interface Solution {
  answers: Array<string>;
  explanation: string;
  steps: Array<string>;
  margin: string;
}
export interface Remark {
  name: string;
  text: string;
  value: string;
}
export interface LevelOdds {
  level: number;
  draws: number;
  kill: number;
  heal: number;
  backfire: number;
}
export interface SideScore {
  name: string;
  points: number;
}
export interface BotStyle {
  strength: "easy" | "hard" | "normal";
  level: number | null;
  accuracy: number | null;
}
export interface TeamView {
  name: string;
  members: Array<number>;
  characters: Array<number>;
  spokesperson: number | null;
}
export interface Honour {
  title: string;
  holders: string;
  feat: string;
}
export interface PartyView {
  style: "party";
  stage: "answer" | "bet" | "level" | "over" | "reveal" | "ruling" | "vote";
  turn: number;
  cards: number;
  last_turn: number;
  characters: Array<ContestantView>;
  active: number | null;
  speaker: number;
  qm: number | null;
  is_safe: boolean;
  candles_needed: number;
  level: number | null;
  categories: Array<Array<string>>;
  category: string;
  urges: Partial<Record<number, number>>;
  unread: boolean;
  in_play: Array<CardView>;
  groups: Array<GroupView>;
  laughs_needed: number | null;
  disputed: number | null;
  gallery: Array<SideScore>;
  plays_along: boolean;
  own: Own | null;
}
export interface ContestantView {
  name: string;
  kind: "monster" | "priest" | "rogue" | "warrior" | "wizard";
  colour: string;
  members: Array<number>;
  life: number;
  limit: number;
  ghost: boolean;
  candles: number;
  sealed: boolean;
  dozing: boolean;
}
export interface CardView {
  face: CardFace;
  children: Array<number>;
  solution: Solution | null;
}
export interface CardFace {
  kind: "choice" | "number" | "order" | "text";
  category: string;
  text: string;
  choices: Array<string>;
  items: Array<string>;
  values: Array<string>;
  unit: string;
  picture: string;
  sound: string;
  alt: string;
}
export interface GroupView {
  card: number;
  text: string;
  seats: Array<number>;
  right: boolean | null;
  nearest: boolean;
  laughs: number;
  spared: boolean;
}
export interface Own {
  character: number | null;
  card: number;
  sealed: boolean;
  answer: string;
  value: string;
  right: boolean | null;
  aim: number | null;
  bet: number | null;
  laugh: number | null;
  points: number;
  bot: BotStyle | null;
}
export interface NameLevel {
  type: "name_level";
  level: number;
  category?: string | null;
}
export interface Answer {
  type: "answer";
  text: string;
  language?: string;
}
export interface Pass {
  type: "pass";
  out_of_time?: boolean;
}
export interface Attempt {
  type: "attempt";
}
export interface Suggest {
  type: "suggest";
  text: string;
  language?: string;
}
export interface Guess {
  type: "guess";
  text: string;
  language?: string;
}
export interface StartClock {
  type: "start_clock";
}
export interface StopClock {
  type: "stop_clock";
}
export interface Rule {
  type: "rule";
  right: boolean;
}
export interface StepDown {
  type: "step_down";
}
export interface GoOn {
  type: "go_on";
}
export interface CallVote {
  type: "call_vote";
}
export interface Vote {
  type: "vote";
  right: boolean | null;
}
export interface Wound {
  type: "wound";
  character: number;
}
export interface Heal {
  type: "heal";
}
export interface PutBack {
  type: "put_back";
}
export interface UseAll {
  type: "use_all";
}
export interface Urge {
  type: "urge";
  level: number;
}
export interface Aim {
  type: "aim";
  character: number;
}
export interface Bet {
  type: "bet";
  lives: number;
}
export interface Laugh {
  type: "laugh";
  group: number;
}
export interface Dispute {
  type: "dispute";
}
export interface Mark {
  type: "mark";
  group: number;
  right: boolean;
}
export interface Wake {
  type: "wake";
}
export interface TimeUp {
  type: "time_up";
}
export interface TurnBegan {
  type: "turn_began";
  text: string;
  beat: number;
  audience: Array<number> | null;
  character: number;
}
export interface Asked {
  type: "asked";
  text: string;
  beat: number;
  audience: Array<number> | null;
  level: number;
}
export interface Ruled {
  type: "ruled";
  text: string;
  beat: number;
  audience: Array<number> | null;
  right: boolean;
}
export interface VoteCalled {
  type: "vote_called";
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Drew {
  type: "drew";
  text: string;
  beat: number;
  audience: Array<number> | null;
  marker: "monster" | "priest" | "rogue" | "warrior" | "wizard";
}
export interface Placed {
  type: "placed";
  text: string;
  beat: number;
  audience: Array<number> | null;
  marker: "monster" | "priest" | "rogue" | "warrior" | "wizard";
  effect: "heal" | "kill" | "spare" | "wound";
  character: number | null;
}
export interface Won {
  type: "won";
  text: string;
  beat: number;
  audience: Array<number> | null;
  character: number;
}
export interface Notice {
  type: "notice";
  back_to?: number;
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Revealed {
  type: "revealed";
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface Disputed {
  type: "disputed";
  text: string;
  beat: number;
  audience: Array<number> | null;
  group: number;
}
export interface Settled {
  type: "settled";
  text: string;
  beat: number;
  audience: Array<number> | null;
  group: number;
  right: boolean;
}
export interface Volley {
  type: "volley";
  text: string;
  beat: number;
  audience: Array<number> | null;
  throws: Array<Throw>;
  lives: Array<number>;
  candles: Array<number>;
  healer: number;
  healed: number;
}
export interface Throw {
  by: number;
  at: number;
  effect: "blocked" | "spared" | "spent" | "wound";
}
export interface Crossed {
  type: "crossed";
  text: string;
  beat: number;
  audience: Array<number> | null;
  fallen: Array<number>;
  risen: Array<number>;
}
export interface FinaleBegan {
  type: "finale_began";
  text: string;
  beat: number;
  audience: Array<number> | null;
}
export interface BetsPaid {
  type: "bets_paid";
  text: string;
  beat: number;
  audience: Array<number> | null;
  changes: Array<number>;
  before: Array<number>;
}

// Generated from the Python structs by scripts/write_types.py. Do not edit.

export type Amendment = RenameTeam | AddTeam | DropTeam | ResizeTeams;
export type HostCommand = Start | SetOption | AddBot | MoveSeat | ReadTo | MakeGm | Remove | GiveToBot | GiveBack | AnswerClaim | Lock | Pause | MoveOn | Undo | Rematch | NextGame | BringRecord | LetGoRecord;
export type SeatCommand = Pick | Rename | ReadToMe | Leave | TakeBack | EnterDice | RollForMe | CancelRoll | BringRecord | LetGoRecord;
export interface RenameTeam {
  type: "rename_team";
  team: string;
  name: string;
}
export interface AddTeam {
  type: "add_team";
  table: string;
  name: string;
}
export interface DropTeam {
  type: "drop_team";
  team: string;
}
export interface ResizeTeams {
  type: "resize_teams";
  team_size: number;
}
export interface Start {
  type: "start";
}
export interface SetOption {
  type: "set_option";
  key: string;
  value: unknown;
  seat?: number | null;
}
export interface AddBot {
  type: "add_bot";
  strength?: "easy" | "hard" | "normal";
  team?: string | null;
}
export interface MoveSeat {
  type: "move_seat";
  seat: number;
  position: number;
}
export interface ReadTo {
  type: "read_to";
  seat: number;
  on: boolean;
}
export interface MakeGm {
  type: "make_gm";
  seat: number | null;
}
export interface Remove {
  type: "remove";
  seat: number;
}
export interface GiveToBot {
  type: "give_to_bot";
  seat: number;
  strength?: "easy" | "hard" | "normal";
}
export interface GiveBack {
  type: "give_back";
  seat: number;
}
export interface AnswerClaim {
  type: "answer_claim";
  claim: number;
  approve: boolean;
}
export interface Lock {
  type: "lock";
  locked: boolean;
}
export interface Pause {
  type: "pause";
  paused: boolean;
}
export interface MoveOn {
  type: "move_on";
  seat: number;
}
export interface Undo {
  type: "undo";
  even_if_revealed?: boolean;
}
export interface Rematch {
  type: "rematch";
}
export interface NextGame {
  type: "next_game";
  game: string;
  content?: string | null;
}
export interface BringRecord {
  type: "bring_record";
  id: string;
}
export interface LetGoRecord {
  type: "let_go_record";
  id: string;
}
export interface Pick {
  type: "pick";
  pick: unknown;
}
export interface Rename {
  type: "rename";
  name: string;
}
export interface ReadToMe {
  type: "read_to_me";
  on: boolean;
}
export interface Leave {
  type: "leave";
}
export interface TakeBack {
  type: "take_back";
}
export interface EnterDice {
  type: "enter_dice";
  sides: Array<number>;
}
export interface RollForMe {
  type: "roll_for_me";
}
export interface CancelRoll {
  type: "cancel_roll";
}
export interface Book {
  game: string;
  saved_at: number;
  book: unknown;
  drawings: Array<PageDrawing>;
  you: number | null;
}
export interface PageDrawing {
  page: string;
  seat: number;
  artist: string;
  drawing: string;
}
export interface Update {
  type: "update";
  version: number;
  now: number;
  you: number | null;
  table: TableInfo;
  view: unknown;
  prompts: Array<OpenPrompt>;
  outcome: Outcome | null;
  events?: Array<unknown>;
  log?: Array<string>;
  unchanged?: Array<string>;
}
export interface TableInfo {
  code: string;
  game: string;
  content: string;
  content_title: string;
  content_language: string;
  languages: Array<string>;
  stage: "lobby" | "over" | "playing";
  began: number;
  pace: "instant" | "normal";
  locked: boolean;
  paused: boolean;
  seats: Array<SeatInfo>;
  claims: Array<ClaimInfo>;
  awaited: Array<number>;
  undo: UndoInfo | null;
  countdown: Countdown | null;
  roll: Roll | null;
  may_cancel_roll: boolean;
  moved_away: string | null;
  records: Array<HeldRecord>;
  tournament: TournamentInfo | null;
  has_big_screen: boolean;
  opening: number;
  evening: Scores | null;
}
export interface SeatInfo {
  seat: number;
  name: string;
  role: "gm" | "player";
  bot: "easy" | "hard" | "normal" | null;
  has_owner: boolean;
  online: boolean;
  team: string | null;
  is_reserved: boolean;
  is_read_to: boolean;
}
export interface ClaimInfo {
  number: number;
  seat: number;
  name: string;
  is_new: boolean;
  team: string | null;
}
export interface UndoInfo {
  seat: number;
  revealed: boolean;
}
export interface Countdown {
  seconds: number;
  ends_at: number | null;
}
export interface Roll {
  number: number;
  roller: number;
  die: Die;
  count: number;
  reason: string;
}
export interface Die {
  sides: number;
  faces?: Array<string>;
  hint?: string;
}
export interface HeldRecord {
  id: string;
  label: RecordLabel;
  drawing: string | null;
}
export interface RecordLabel {
  title: string;
  summary: string;
  next_content: string | null;
  icon: string | null;
  progress: string;
  can_level_up: boolean;
}
export interface TournamentInfo {
  code: string;
  title: string;
  table_name: string;
  teams: Array<string>;
  team_size: number;
}
export interface Scores {
  games: number;
  seats: Array<Score>;
  leaders: Array<number>;
}
export interface Score {
  seat: number;
  points: number;
  gained: number;
}
export interface OpenPrompt {
  id: string;
  kind: string;
  title: string;
  choices: Array<Choice>;
  holds_up_play: boolean;
  form?: Form | null;
}
export interface Choice {
  label: string;
  action: unknown;
  hint?: string;
  icon?: string;
}
export interface Form {
  kind: string;
  label: string;
  action: Partial<Record<string, unknown>>;
  field: string;
}
export interface Outcome {
  winners: Array<number>;
  text: string;
  turns: number;
  next_content: string | null;
  results: Array<Result>;
  together: boolean;
}
export interface Result {
  seat: number;
  place: number | null;
  look: Look;
  honour: Honour;
  summary: string;
  note: string;
  name: string;
}
export interface Look {
  icon: string;
  colour: string;
  drawing: string | null;
}
export interface Honour {
  title: string;
  feat: string;
  icon: string;
}
export interface Lobby {
  characters: Array<CharacterCard>;
  settings: Array<Setting>;
  summary: string;
  obstacle: string | null;
  notes: Partial<Record<number, string>>;
  looks: Partial<Record<number, Look>>;
  most_players: number;
  without_character: Array<number>;
  plays_along: boolean;
}
export interface CharacterCard {
  pick: unknown;
  name: string;
  icon: string;
  colour: string;
  blurb: string;
  seats: Array<number>;
  free: boolean;
  drawing: string | null;
  owner: string;
}
export interface Setting {
  key: string;
  label: string;
  help: string;
  kind: "all_but" | "one_of" | "switch";
  value: unknown;
  values: Array<SettingValue>;
  seat: number | null;
  is_liking: boolean;
}
export interface SettingValue {
  value: unknown;
  label: string;
  section: string;
}
export interface Bracket {
  code: string;
  title: string;
  game: string;
  content_title: string;
  team_size: number;
  groups: Array<TableLine>;
  final: TableLine;
  follow_up: FollowUp | null;
}
export interface TableLine {
  code: string;
  name: string;
  stage: "lobby" | "over" | "playing";
  teams: Array<TeamLine>;
  winner: string | null;
  referee: Referee;
  claims: Array<ClaimInfo>;
  obstacle: string | null;
  settings: Array<Setting>;
}
export interface TeamLine {
  name: string;
  players: Array<string>;
  life: number | null;
  limit: number | null;
  seats: Array<number>;
  bots: Array<number>;
}
export interface Referee {
  seat: number;
  name: string | null;
}
export interface FollowUp {
  code: string;
  is_tournament: boolean;
}
export interface Finished {
  first: number;
  last: number;
  game: string;
  content_title: string;
  outcome: string;
  names: Array<string>;
  saved_at: number;
}
export interface Imported {
  code: string;
  was_here: boolean;
}
export interface Listed {
  code: string;
  saved_at: number;
  summary: Summary;
  fault: Fault | null;
}
export interface Summary {
  game: string;
  content_title: string;
  stage: "lobby" | "over" | "playing";
  names: Array<string>;
  tournament: TournamentInfo | null;
  source: Source | null;
}
export interface Source {
  digest: string;
  copy: number;
}
export interface Fault {
  text: string;
  remedy: "go_back" | "go_on" | null;
}
export interface SavedRecord {
  game: string;
  kind: "campaign" | "character" | null;
  id: string;
  label: RecordLabel;
  drawing: string | null;
  code: string | null;
  playing: boolean;
  saved_at: number;
  fault: string | null;
  whence: string | null;
  was_here: boolean;
}
export interface Damage {
  text: string;
  command: string;
}
export interface ModelStatus {
  state: "downloading" | "ready" | "unused" | "waiting";
  percent: number;
}
export interface TableLanguages {
  notices: Array<string>;
  content_in: string;
}
export interface Catalogue {
  games: Array<GameInfo>;
  content: Array<Entry>;
}
export interface GameInfo {
  name: string;
  title: string;
  blurb: string;
  icon: string;
  who: string;
  content_kind: string;
  default_content: string;
  most_players: number;
  bots: Array<BotKind>;
  solo_bots: number;
  has_gm: boolean;
  first_content: string | null;
  first_options: Partial<Record<string, unknown>>;
  record_kind: "campaign" | "character" | null;
  has_tournaments: boolean;
  mixes_content: boolean;
}
export interface BotKind {
  strength: "easy" | "hard" | "normal";
  name: string;
  blurb: string;
}
export interface Entry {
  kind: string;
  name: string;
  title: string;
  game: string;
  built_in: boolean;
  summary: string;
  series: string;
  starts_series: boolean;
}
export interface Continued {
  code: string;
  token: string | null;
}
export interface Joined {
  seat: number;
  token: string;
  claim?: number | null;
}
export interface Link {
  url: string;
  qr: Array<string>;
}
export interface Network {
  others: Array<OtherLink>;
  system: "linux" | "macos" | "windows";
  port: number;
  is_local: boolean;
  is_public: boolean;
}
export interface OtherLink {
  adapter: string;
  is_vpn: boolean;
  link: Link;
}
export interface Paired {
  owner_key: string;
}
export interface TableMade {
  code: string;
  host_token: string;
}

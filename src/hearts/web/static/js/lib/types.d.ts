// Made by scripts/types from the server's OpenAPI spec. Change the Python, and run that again.

export type Answer =
  | Analysis
  | Archive
  | BoardPosition
  | BoardState
  | ChallengeState
  | Daily
  | Habits
  | Health
  | Hint
  | Imported
  | LessonStep
  | Link
  | Me
  | OpenHand
  | Par
  | PosedPuzzle
  | Problem
  | PuzzleAnswer
  | PuzzleProgress
  | Question
  | RatingChange
  | Review
  | State
  | Summary
  | TransferCode
  | UnfinishedGame
  | Why
  | Working;
export type Mode =
  | "solo"
  | "shared"
  | "daily"
  | "challenge"
  | "friends"
  | "public"
  | "replay"
  | "practice"
  | "par"
  | "imported";
export type Status = "lobby" | "playing" | "over";
/**
 * Pass directions, in the order of the cycle.
 */
export type Passing = "left" | "right" | "across" | "keep";
/**
 * Who chose a move.
 */
export type Mover = "person" | "clock" | "bot";
/**
 * @minItems 2
 * @maxItems 2
 */
export type Hearts_Game_Log__Standing = [number[], number];

export interface Analysis {
  at: number | null;
  trick: number | null;
  cards: string[];
  best: string[];
  loss: number;
  mistake: boolean;
  headline: string;
  reason: string;
  options: Option[];
  facts: Fact[];
  verdict:
    | "best"
    | "near_best"
    | "too_close"
    | "right_for_the_match"
    | "mistake"
    | "missed_moon"
    | "lost_ground"
    | "match_mistake";
  cost: number;
  plan: string | null;
  details: string;
  shows: boolean;
  answer: string;
  show: Show | null;
  unseen: Unseen[];
}
export interface Option {
  cards: string[];
  points: number;
  loss: number;
  score: number;
  moon: number;
  cost: number;
}
export interface Fact {
  kind: string;
  text: string;
  idea: string | null;
  term: string | null;
}
export interface Show {
  real: boolean;
  caption: string;
  lines: Line[];
}
export interface Line {
  cards: string[];
  hands: string[][];
  plays: [number, string][];
  tricks: TrickOutcome[];
  scores: number[];
  outcome: string;
}
export interface TrickOutcome {
  winner: number;
  worth: number;
}
export interface Unseen {
  card: string;
  chances: number[];
}
export interface Archive {
  profile: Me;
  created_at: number;
  results: PastGame[];
  games: ArchivedGame[];
  imported_hands: ArchivedGame[];
  shared_hands: string[];
  rated_hands: RatedHand[];
  puzzles: PuzzleRecord;
}
export interface Me {
  name: string;
  xp: number;
  rank: string;
  rating: Rating;
  stats: Stats;
  progress: Progress;
  scene: string;
  back: string;
  settings: Settings;
  streak: Streak;
}
export interface Rating {
  value: number;
  provisional: boolean;
}
export interface Stats {
  matches: number;
  wins: number;
  levels: {
    [k: string]: LevelStats;
  };
  hands: number;
  mean_points: number | null;
  moons: number;
  clean_hands: number;
  queens_dodged: number | null;
  best_score: number | null;
}
export interface LevelStats {
  matches: number;
  wins: number;
}
/**
 * An XP bar, which runs from `floor` to `next_xp`. The top rank has no next.
 */
export interface Progress {
  xp: number;
  rank: string;
  rank_id: string;
  floor: number;
  next_rank: string | null;
  next_xp: number | null;
}
export interface Settings {
  language: string;
  courts: "own" | "english";
  tap: "once" | "twice";
  speed: "slow" | "normal" | "fast";
  four_colour: boolean;
  sound: boolean;
  sort: "suit" | "suit_descending" | "rank";
  auto_play: boolean;
  easy_to_see: boolean;
  tap_to_collect: boolean;
  counter: boolean;
  all_tricks: boolean;
  hide_points: boolean;
  coach: boolean;
  lesson_seen: boolean;
  lesson_step: string;
  prompts_seen: ("pass" | "lead" | "follow" | "discard" | "received" | "lantern")[];
}
export interface Streak {
  current: number;
  best: number;
}
export interface PastGame {
  id: string;
  mode: string;
  level: string;
  target: number | null;
  day: string | null;
  score: number | null;
  total: number;
  place: number;
  won: boolean;
  finished_at: number;
  hands: number;
  house_rules: boolean;
  assisted: boolean;
  rated: boolean;
  resigned: boolean;
}
export interface ArchivedGame {
  id: string;
  mode: Mode;
  status: Status;
  level: string;
  target: number | null;
  day: string | null;
  challenge: string | null;
  length: number | null;
  rules: {
    [k: string]: boolean;
  };
  assisted: boolean;
  resigned: boolean;
  origin: string | null;
  partial: boolean;
  created_at: number;
  names: string[];
  sheet: number[][];
  hands: ArchivedHand[];
}
/**
 * Its `deal` and `passes` are whole, even where they were made up to fit a hand file.
 */
export interface ArchivedHand {
  names: string[];
  characters: (("fennel" | "olwen" | "pip") | null)[];
  sides: number[][];
  seat: number;
  passing: Passing;
  rules: {
    [k: string]: boolean;
  };
  deal: string[][];
  passes: string[][];
  plays: [number, string][];
  tricks: TrickOutcome[];
  scores: number[];
  totals: number[] | null;
  target: number | null;
  shareable: boolean;
  receivers: number[];
  imported: boolean;
  level: string;
  moon: number | null;
  yours: boolean;
  rule_titles: string[];
  number: number;
  made_for: {
    [k: string]: Mover;
  };
  standing: Hearts_Game_Log__Standing | null;
  unknown_passes: number[];
  earned: boolean;
  finished_at: number | null;
}
export interface RatedHand {
  game_id: string;
  hand_number: number;
  value: number;
  change: number;
  resigned: boolean;
  at: number;
}
export interface PuzzleRecord {
  attempts: PastAttempt[];
  mistakes: WholeMistake[];
}
export interface PastAttempt {
  puzzle: string;
  round: number;
  own: boolean;
  cards: string[];
  correct: boolean;
  at: number;
}
export interface WholeMistake {
  key: string;
  theme: string | null;
  run: number;
  due_at: number | null;
  puzzle: {
    [k: string]: unknown;
  } | null;
}
export interface BoardPosition {
  seat: number;
  passing: "left" | "right" | "across" | "keep";
  /**
   * Before the pass. Any other seat's may be empty.
   */
  deal: string[][];
  /**
   * The known passes, and then the plays.
   */
  moves: BoardMove[];
  /**
   * Further cards that a seat held after the pass.
   */
  held: string[][];
  rules: string[];
  totals: number[] | null;
  target: number | null;
  /**
   * With none, the seat itself is South, and “you”.
   */
  names: string[];
}
export interface BoardMove {
  seat: number;
  cards: string[];
}
export interface BoardState {
  seats: BoardSeat[];
  plays: [number, string][];
  tricks: TrickOutcome[];
  scores: number[] | null;
  is_passing: boolean;
  to_move: number[];
  possible: string[];
  view: {
    [k: string]: unknown;
  } | null;
  lacks_pass: boolean;
  file: string;
}
export interface BoardSeat {
  name: string;
  side: number[];
  hand: string[];
  may_hold: string[];
}
export interface ChallengeState {
  id: string;
  url: string;
  code: string | null;
  day: string | null;
  maker: string | null;
  yours: boolean;
  level: string;
  hands: number;
  rules: {
    [k: string]: boolean;
  };
  closes_at: number | null;
  closed: boolean;
  attempt: Hearts_Features_Challenges_Schemas__Attempt | null;
  removed: boolean;
  own_game: string | null;
  standings: Entry[];
  playing: Playing[];
  players: number;
  par: Par | null;
}
export interface Hearts_Features_Challenges_Schemas__Attempt {
  id: string;
  finished: boolean;
  hand_number: number;
  score: number | null;
  share: string | null;
}
export interface Entry {
  place: number;
  name: string;
  player: number;
  you: boolean;
  total: number | null;
  hands: number[] | null;
  score: number | null;
}
export interface Playing {
  name: string;
  player: number;
  hands: number;
}
export interface Par {
  score: number;
  hands: number[];
}
export interface Daily {
  day: string;
  today: string;
  attempt: Hearts_Features_Challenges_Schemas__Attempt | null;
  board: Board;
  past: PastDay[];
  streak: Streak;
  seconds_to_next: number;
}
export interface Board {
  rows: Hearts_Features_Boards_Schemas__Standing[];
  you: Hearts_Features_Boards_Schemas__Standing | null;
  players: number;
}
export interface Hearts_Features_Boards_Schemas__Standing {
  place: number;
  name: string;
  player: number;
  score: number;
  level: string | null;
  you: boolean;
}
export interface PastDay {
  day: string;
  score: number | null;
}
export interface Habits {
  hands: number;
  waiting: number;
  habits: Habit[];
}
export interface Habit {
  plan: string;
  title: string;
  blurb: string;
  count: number;
  cost: number;
  trend: ("better" | "same" | "worse") | null;
  examples: Example[];
  drill: string;
}
export interface Example {
  url: string;
  trick: number | null;
  cards: string[];
  best: string[];
  cost: number;
}
export interface Health {
  status: "ok";
  instance: string;
}
export interface Hint {
  cards: string[];
  reason: string;
  facts: Fact[];
  plan: string | null;
  details: string;
  shows: boolean;
  forced: boolean;
}
/**
 * What was new to the profile.
 */
export interface Imported {
  games: number;
  hands: number;
  xp: number;
  puzzles: number;
  settings: number;
}
export interface LessonStep {
  id: string;
  title: string;
  task: string;
  past: (DealEvent | PassEvent | ReceiveEvent | PlayEvent | TrickEvent | UndoEvent | HandEndEvent)[];
  events: (DealEvent | PassEvent | ReceiveEvent | PlayEvent | TrickEvent | UndoEvent | HandEndEvent)[];
  phase: "pass" | "play";
  legal: string[];
  refusals: {
    [k: string]: string;
  };
  replies: LessonReply[];
  reminders: {
    [k: string]: string;
  };
}
export interface DealEvent {
  n: number;
  type: "deal";
  hand_number: number;
  passing: Passing;
  cards: string[];
  totals: number[];
  receivers: number[];
}
export interface PassEvent {
  n: number;
  type: "pass";
  seat: number;
  cards: string[];
}
export interface ReceiveEvent {
  n: number;
  type: "receive";
  cards: string[];
  giver: number | null;
}
export interface PlayEvent {
  n: number;
  type: "play";
  seat: number;
  card: string;
  hearts_broken: boolean;
}
export interface TrickEvent {
  n: number;
  type: "trick";
  winner: number;
  worth: number;
  points: number[];
  lantern: number | null;
  hearts_broken: boolean;
}
/**
 * Earlier events keep their numbers, but the moves beyond those named here no longer stand.
 */
export interface UndoEvent {
  n: number;
  type: "undo";
  seat: number;
  passers: number[];
  plays: number;
  points: number[];
  lantern: number | null;
  hearts_broken: boolean;
}
export interface HandEndEvent {
  n: number;
  type: "hand_end";
  hand_number: number;
  scores: number[];
  totals: number[];
  moon: number | null;
  sun: boolean;
  safe: boolean;
  halved: number[];
  taken: string[][];
  tied: number[];
  reward: Reward | null;
}
export interface Reward {
  xp: number;
  parts: Part[];
  before: Progress;
  after: Progress;
  unlocked: Unlock[];
}
/**
 * One line of a sum.
 */
export interface Part {
  label: string;
  value: number;
}
export interface Unlock {
  kind: "rank" | "scene" | "back";
  id: string;
  name: string;
}
export interface LessonReply {
  cards: string[];
  correct: boolean;
  words: string;
  events: (DealEvent | PassEvent | ReceiveEvent | PlayEvent | TrickEvent | UndoEvent | HandEndEvent)[];
}
export interface Link {
  token: string;
  url: string;
}
export interface OpenHand {
  names: string[];
  characters: (("fennel" | "olwen" | "pip") | null)[];
  sides: number[][];
  seat: number;
  passing: Passing;
  rules: {
    [k: string]: boolean;
  };
  deal: string[][];
  passes: string[][];
  plays: [number, string][];
  tricks: TrickOutcome[];
  scores: number[];
  totals: number[] | null;
  target: number | null;
  shareable: boolean;
  receivers: number[];
  imported: boolean;
  level: string;
  moon: number | null;
  yours: boolean;
  rule_titles: string[];
}
export interface PosedPuzzle {
  id: string;
  view: SeatView;
  players: Sitter[];
  events: (DealEvent | PassEvent | ReceiveEvent | PlayEvent | TrickEvent | UndoEvent | HandEndEvent)[];
  phase: "pass" | "play";
  legal: string[];
  refusals: {
    [k: string]: string;
  };
  receivers: number[];
  theme: Plan | null;
  difficulty: number | null;
  own: boolean;
  attempt: Hearts_Features_Puzzles_Schemas__Attempt | null;
}
/**
 * All that one seat knows. It can be given as it is to `hearts bot`.
 */
export interface SeatView {
  seat: number;
  passing: Passing;
  hand: string[];
  passed: string[];
  received: string[];
  plays: [number, string][];
  totals: number[];
  target: number | null;
  rules: {
    [k: string]: boolean;
  };
}
export interface Sitter {
  name: string;
  kind: "person" | "bot";
  character: ("fennel" | "olwen" | "pip") | null;
  side: number[];
}
export interface Plan {
  id: string;
  title: string;
  blurb: string;
}
export interface Hearts_Features_Puzzles_Schemas__Attempt {
  cards: string[];
  correct: boolean;
}
export interface Problem {
  detail: string;
  code: string;
}
export interface PuzzleAnswer {
  correct: boolean;
  best: string[];
  accepted: string[][];
  reason: string;
  facts: Fact[];
  choice: Choice;
  made: string[] | null;
  theme: Plan | null;
  attempt: Hearts_Features_Puzzles_Schemas__Attempt;
  returns_in_days: number | null;
  progress: PuzzleProgress;
}
export interface Choice {
  at: number | null;
  trick: number | null;
  cards: string[];
  best: string[];
  loss: number;
  mistake: boolean;
  headline: string;
  reason: string;
  options: Option[];
  facts: Fact[];
  verdict:
    | "best"
    | "near_best"
    | "too_close"
    | "right_for_the_match"
    | "mistake"
    | "missed_moon"
    | "lost_ground"
    | "match_mistake";
  cost: number;
  plan: string | null;
  details: string;
  shows: boolean;
}
/**
 * The counts are of shipped puzzles.
 */
export interface PuzzleProgress {
  tried: number;
  solved: number;
  streak: number;
  level: number;
  mistakes_due: number;
  mistakes_waiting: number;
  themes: ThemeRecord[];
}
export interface ThemeRecord {
  id: string;
  title: string;
  blurb: string;
  tried: number;
  solved: number;
  total: number;
}
export interface Question {
  doubts: string[];
  names: (string | null)[];
  seat: number | null;
  rules: string[];
}
export interface RatingChange {
  rating: Rating;
  hands: number;
  resigned: number;
  change: number;
}
export interface Review {
  seat: number;
  name: string;
  rules: {
    [k: string]: boolean;
  };
  choices: Choice[];
  lessons: number[];
  avoidable: number;
  expected: number;
  score: number;
  outdated: boolean;
  engine: string;
  mistakes: number[];
  cost: number;
  summary: string;
}
/**
 * Every field is always present, and null or empty where it doesn't apply.
 */
export interface State {
  id: string;
  version: number;
  mode: Mode;
  phase: "lobby" | "pass" | "play" | "wait" | "cover" | "over";
  level: string;
  target: number | null;
  rules: {
    [k: string]: boolean;
  };
  seat: number;
  hand_number: number | null;
  day: string | null;
  challenge: string | null;
  can_challenge: boolean;
  players: Player[];
  view: SeatView | null;
  legal: string[];
  refusals: {
    [k: string]: string;
  };
  step: number | null;
  sheet: number[][];
  halved: number[][];
  totals: number[];
  waiting_for: number[];
  hints: boolean;
  can_finish: boolean;
  can_claim: boolean;
  can_undo: boolean;
  undo_step: number | null;
  assisted: boolean;
  rated: boolean;
  at_stake: boolean;
  next: NextPerson | null;
  events: (DealEvent | PassEvent | ReceiveEvent | PlayEvent | TrickEvent | UndoEvent | HandEndEvent)[];
  last_event: number;
  lobby: Lobby | null;
  rematch: string | null;
  result: Result | null;
  traits: Traits;
  receivers: number[];
  tied: number[];
  seen: Seen;
  ranked: boolean;
  reviewable: boolean;
  replay: Replay | null;
  clock: TurnClock | null;
  starts_in: number | null;
  watching: boolean;
  spectators: number;
  latecomers: Latecomer[];
  first_hand: number;
  bot_trouble: string | null;
}
export interface Player {
  name: string;
  kind: "person" | "bot" | "empty";
  character: ("fennel" | "olwen" | "pip") | null;
  connected: boolean;
  side: number[];
  stand_in: boolean;
  replaceable: boolean;
  id: number | null;
  replaceable_in: number | null;
  timeouts: number;
  left: boolean;
}
export interface NextPerson {
  seat: number;
  name: string;
}
export interface Lobby {
  code: string;
  url: string;
  host: number;
}
export interface Result {
  winner: number | null;
  place: number;
  score: number | null;
  parts: Part[];
  factor: number | null;
  share: string | null;
  original: number[] | null;
  resigned: boolean;
}
export interface Traits {
  hints: boolean;
  undo: boolean;
  aids: boolean;
  shared_device: boolean;
  multiplayer: boolean;
  public: boolean;
  resign: boolean;
  rematch: boolean;
  scored: boolean;
  earns_xp: boolean;
  counts_wins: boolean;
  hands: number | null;
  level: string | null;
}
/**
 * What the caller has moved on from: this many hands' summaries, and perhaps the result.
 */
export interface Seen {
  hands: number;
  result: boolean;
}
export interface Replay {
  hand_url: string;
  source: "own" | "shared" | "imported";
  at: number | null;
}
export interface TurnClock {
  pass_seconds: number;
  card_seconds: number;
  seconds_left: number | null;
  speed: "slow" | "normal" | "fast";
  stopped: boolean;
}
export interface Latecomer {
  id: number;
  name: string;
  seat: number | null;
  admitted: boolean;
  connected: boolean;
  you: boolean;
}
export interface Summary {
  hands: HandSummary[];
  score: number;
  avoidable: number;
  luck: number;
  cost: number;
}
export interface HandSummary {
  number: number;
  score: number;
  avoidable: number;
  cost: number;
}
export interface TransferCode {
  code: string;
}
export interface UnfinishedGame {
  id: string;
  mode: Mode;
  status: Status;
  level: string;
  target: number | null;
  day: string | null;
  seat: number;
  names: string[];
  hand_number: number;
  totals: number[];
  updated_at: number;
  rated: boolean;
  at_stake: boolean;
}
export interface Why {
  choice: Choice;
  answer: string;
  costly: boolean;
  show: Show | null;
}
export interface Working {
  done: number;
  total: number;
}

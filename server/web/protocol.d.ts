// The shapes of the protocol that the page reads. /asyncapi.json describes all of it.

type Status = "waiting" | "playing" | "finished";
type Direction = "right" | "down" | "up";
type Square = { row: number; col: number };
type LaidTile = Square & { tile: string };
type Options = Record<string, any>;
type Ask = { type: string; [field: string]: unknown };
type Placement = Square & { type: "place"; word: string; direction: Direction };
type Combination = { rule: string; dice: number[]; points: number };
type Scorer = { rule: string; [field: string]: string | number };
type Presence = { present: boolean[]; watchers: number };
type Result = { winners: number[]; reason: string; secret: string };
type ChatLine = { room: string; name: string; seat: number | null; text: string };
type Welcome = { player: string; name: string; token: string; rooms: string[] };
type Hint = { request: Ask; points: number; value: number };
type Entry = { seq: number; seat?: number; events: GameEvent[] };
type GameRecord = { room: string; game: string; rules: Rules; result?: Result; entries: Entry[] };
type Update = Entry & { room: string; view: View };
type Preset = { preset: string; seats: number; options: Options };
type GameInfo = { game: string; max_seats: number; presets: Preset[] };
type Catalog = { games: GameInfo[]; tile_sets: string[]; lexicons: string[] };

interface Scored extends Square {
  word: string;
  direction: Direction;
  points: number;
  words: { word: string; points: number }[];
  double_words: number;
  triple_words: number;
  bonus: number;
  tiles: LaidTile[];
}

interface KeepPreview {
  points: number;
  combinations: Combination[];
  turn_points: number;
  dice_left: number;
}

type GameEvent =
  | { type: "started" | "finished" | "resumed" }
  | { type: "paused"; reason: string }
  | { type: "joined" | "left"; seat: number; name: string }
  | { type: "entropy"; seat: number; value?: string }
  | ({ type: "placed"; seat: number; total: number } & Scored)
  | { type: "exchanged"; seat: number; count: number }
  | { type: "drew" | "returned"; seat: number; tiles: string }
  | { type: "passed" | "resigned" | "timed_out"; seat: number }
  | { type: "retired"; seat: number; reason: string }
  | { type: "challenged"; seat: number; valid: boolean; words: string[] }
  | { type: "withdrawn"; seat: number; squares: Square[] }
  | { type: "adjusted"; seat: number; points: number; total: number; reason: string }
  | { type: "rolled"; seat: number; dice: number[] }
  | { type: "kept"; seat: number; points: number; combinations: Combination[] }
  | { type: "banked" | "busted"; seat: number; points: number; total: number };

interface SeatView {
  name: string | null;
  score: number;
  tiles?: number;
  time_ms?: number;
  bot?: string;
  out?: boolean;
}

/** A game's own fields are there in that game only. */
interface View {
  status: Status;
  turn: number | null;
  seats: SeatView[];
  result?: Result;
  paused?: string;

  board: string[];
  bag: number;
  rack?: string;
  last_move: (Scored & { seat: number; challengeable: boolean }) | null;
  went_out?: number;

  dice: number[];
  turn_points: number;
  set_aside: number[];
  opened: boolean[];
  busts: number[];
  reached_target?: number;
}

/** A game's own fields are there in that game only. */
interface Rules {
  preset: string;
  seats: number;
  practice: boolean;
  commitment: string;
  seed: number | null;
  script: string | number[] | null;
  hints: boolean;
  chat: boolean;
  clock: Partial<
    Record<"initial_s" | "increment_s" | "overtime_minutes" | "per_turn_s", number>
  > | null;

  layout: string | string[];
  premiums: string[];
  values: Record<string, number>;
  counts: Record<string, number>;
  draw: string;
  directions: Direction[];
  connected: boolean;
  on_illegal: string;
  ending: string;
  challenge: string;

  dice: number;
  rules: Scorer[];
  target: number;
  opening: number;
  minimum: number;
  bust_penalty: number;
}

interface Snapshot {
  room: string;
  seq: number;
  game: string;
  seat: number | null;
  rules: Rules;
  presence: Presence;
  view: View;
}

interface Summary {
  room: string;
  game: string;
  preset: string;
  status: Status;
  seats: SeatView[];
  watchers: number;
  practice: boolean;
}

interface Pushes {
  snapshot: Snapshot;
  update: Update;
  chat: ChatLine;
  presence: Presence & { room: string };
  lobby: { room: Summary; gone?: boolean };
  rematch_offered: { room: string; next: string; seat: number };
}

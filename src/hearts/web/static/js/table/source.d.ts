// The contract between a table and its source of events.

import type { Content } from "../lib/dom.js";
import type * as Api from "../lib/types.js";

/** A deal with `hands` has every seat's cards face up. */
export type DealEvent = Api.DealEvent & { hands?: string[][] };
export type TableEvent = Exclude<Api.State["events"][number], Api.DealEvent> | DealEvent;

export type Sitter = Pick<Api.Player, "name" | "character"> & Partial<Api.Player>;
export type Question = Pick<Api.State, "step" | "phase" | "legal" | "refusals" | "can_finish" | "can_claim">;
/** Cards to pass or play, or a way to have the rest of the hand played out. */
export type Answer = string[] | "finish" | "claim";

export interface Update {
  players: Sitter[];
  /** Redraw from an empty table, with this seat at the bottom and these events applied without animation. */
  restart?: { viewer: number; past: TableEvent[] };
  /** To be animated, after those of earlier updates. */
  events: TableEvent[];
  /** The seats whose turn it is after these events. */
  waiting: number[];
  /** What the viewer is asked after these events, if anything. */
  question?: Question;
  /** Whether the viewer is called "You". */
  isYou?: boolean;
  /** Whether a question comes with what was played since the viewer's last turn. */
  recaps?: boolean;
  /** Whether a finished trick lies on the table until the next is led. */
  keepsTrick?: boolean;
  /** A word on each seat's portrait, such as "Away". */
  notes?: { word: string; isAway?: boolean }[];
  /** What is said while the table waits for others, in place of whose turn it is. */
  remark?: Content;
  /** By seat, the suits in which a face-up hand may have more cards than are known. */
  unknown?: string[];
  /** Face-up cards to set apart, by class name. */
  marks?: Record<string, string[]>;
}

export type Table = ReturnType<typeof import("./table.js").createTable>;

export interface Source {
  /** Called once. The source then calls `show` with each update. */
  start(show: (update: Update) => void): void;
  /** The table has already shown this answer. To reject it, send a `restart`. */
  answer?(question: Question, answer: Answer): void;
  /** `chosen` gives the cards that the viewer has raised, whenever it is called. */
  hint?(chosen: () => string[]): Promise<{ cards: string[]; reason: Content; offers?: Content }>;
  /** Asked before each hint, which isn't given unless this is true. */
  mayHint?(): Promise<boolean>;
  /** The table waits for this before it goes on from the end of a hand. */
  afterHand?(event: Api.HandEndEvent, table: Table): Promise<unknown>;
  /** The table has shown all that it was given. */
  caughtUp?(table: Table): void;
}

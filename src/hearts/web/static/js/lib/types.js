// The shapes that the server sends, as described in docs/api.md. Only the type checker reads this file.

/** @typedef {"left" | "right" | "across" | "keep"} Passing */
/** @typedef {[seat: number, card: string]} Play */
/** @typedef {{label: string, value: number}} Part */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string | null} character
 * @property {"person" | "bot" | "empty"} [kind]
 * @property {boolean} [connected]
 * @property {boolean} [stand_in]
 * @property {boolean} [replaceable]
 */

/**
 * @typedef {object} Progress
 * @property {number} xp
 * @property {string} rank
 * @property {string} rank_id
 * @property {number} floor
 * @property {string | null} next_rank
 * @property {number | null} next_xp
 */

/** @typedef {{kind: "rank" | "scene" | "back", id: string, name: string}} Unlock */
/** @typedef {{xp: number, parts: Part[], before: Progress, after: Progress, unlocked: Unlock[]}} Reward */

/** @typedef {{n: number, type: "deal", hand_number: number, passing: Passing, cards: string[], totals: number[]}} DealEvent */
/** @typedef {{n: number, type: "pass", seat: number, cards: string[]}} PassEvent */
/** @typedef {{n: number, type: "receive", cards: string[], giver: number}} ReceiveEvent */
/** @typedef {{n: number, type: "play", seat: number, card: string, hearts_broken: boolean}} PlayEvent */
/** @typedef {{n: number, type: "trick", winner: number, worth: number, points: number[], lantern: number | null}} TrickEvent */
/**
 * @typedef {object} HandEndEvent
 * @property {number} n
 * @property {"hand_end"} type
 * @property {number} hand_number
 * @property {number[]} scores
 * @property {number[]} totals
 * @property {number | null} moon
 * @property {string[][]} taken
 * @property {Reward | null} reward
 */
/** @typedef {DealEvent | PassEvent | ReceiveEvent | PlayEvent | TrickEvent | HandEndEvent} GameEvent */

/**
 * @typedef {object} Result
 * @property {number | null} winner
 * @property {number | null} score
 * @property {Part[]} parts
 * @property {number | null} factor
 * @property {string | null} share
 * @property {number[] | null} original
 */

/**
 * @typedef {object} State
 * @property {string} id
 * @property {number} version
 * @property {"solo" | "shared" | "daily" | "friends" | "replay"} mode
 * @property {"lobby" | "pass" | "play" | "wait" | "cover" | "over"} phase
 * @property {string} level
 * @property {number | null} target
 * @property {Record<string, boolean>} rules
 * @property {number} seat
 * @property {number} hand_number
 * @property {Player[]} players
 * @property {string[]} legal
 * @property {Record<string, string>} refusals
 * @property {number | null} step
 * @property {number[][]} sheet
 * @property {number[]} totals
 * @property {number[]} waiting_for
 * @property {boolean} hints
 * @property {boolean} can_finish
 * @property {GameEvent[]} events
 * @property {number} last_event
 * @property {{code: string, url: string, host: number} | null} lobby
 * @property {string | null} rematch
 * @property {Result | null} result
 */

/**
 * @typedef {object} Settings
 * @property {"once" | "twice"} tap
 * @property {"normal" | "fast"} speed
 * @property {boolean} four_colour
 * @property {boolean} sound
 * @property {"suit" | "suit_descending" | "rank"} sort
 * @property {boolean} auto_play
 * @property {string[]} prompts_seen
 */

/**
 * @typedef {object} HandRecord
 * @property {string[]} names
 * @property {(string | null)[]} characters
 * @property {number} seat
 * @property {Passing} passing
 * @property {string[][]} deal
 * @property {string[][]} passes
 * @property {Play[]} plays
 * @property {{winner: number, worth: number}[]} tricks
 * @property {number[]} scores
 * @property {boolean} shareable
 */

/**
 * @typedef {object} Choice
 * @property {number | null} at How many cards had been played before it, or null for the pass.
 * @property {number | null} trick
 * @property {string[]} cards
 * @property {string[]} best
 * @property {number} loss
 * @property {boolean} mistake
 * @property {string} headline
 * @property {string} reason
 * @property {{cards: string[], points: number, loss: number}[]} options
 */
/** @typedef {{choices: Choice[], lessons: number[], avoidable: number, score: number}} Review */

/**
 * @typedef {object} MatchSummary
 * @property {{number: number, score: number, avoidable: number}[]} hands
 * @property {number} score
 * @property {number} avoidable
 * @property {number} luck
 */

export {};
/** @typedef {{today: string, seconds_to_next: number}} Daily */

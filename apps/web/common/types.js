// The shapes of what the server sends. docs/server.md and docs/views.md describe them.

/** @typedef {"corp" | "runner"} Side */
/** @typedef {Side | "spectator"} Viewer */
/** @typedef {{credits: number, clicks: number}} Cost */

/**
 * @typedef {object} Card
 * @property {string} handle
 * @property {string | null} title
 * @property {boolean} [faceup]
 * @property {number} [strength]
 * @property {number} [points]
 * @property {Record<string, number>} [counters]
 * @property {string | null} [host]
 * @property {boolean} [flipped]
 * @property {boolean} [condition]
 * @property {string[]} [subtypes]
 * @property {string | null} [chosen]
 * @property {string | null} [chosen_server]
 * @property {string | null} [chosen_name]
 * @property {number} [chosen_number]
 * @property {string} [draft]
 */

/** @typedef {{count: number, cards: Card[], at_least?: Record<string, number>}} Pile */
/** @typedef {{name: string, ice: Card[], root: Card[], guests?: Card[]}} Server */
/** @typedef {{ordinal: number, server: string, title: string | null, open: boolean, moved_to: string | null}} Access */
/** @typedef {{kind: string, label: string, card?: string | null, server?: string, number?: number, cost?: Cost, source?: {title: string, text: string, card: string | null, subroutine?: number}, warning?: string, idle?: boolean}} Choice */
/** @typedef {{title: string, text: string, lasts: string, cards: string[], amount?: number, copies?: number}} Effect */
/** @typedef {{what: string, why: string}} Hindrance */
/** @typedef {{kind: string, prompt: string, choices: Choice[]}} Decision */

/**
 * @typedef {object} Player
 * @property {number} credits
 * @property {number} clicks
 * @property {number} points
 * @property {number} hand_size
 * @property {number} side_up
 * @property {number | null} reverse
 * @property {Record<string, number>} [counters]
 * @property {number} [points_to_win]
 * @property {number} [bad_publicity]
 * @property {number} [tags]
 * @property {number} [link]
 * @property {number} [core_damage]
 * @property {number} [memory_limit]
 * @property {number} [memory_used]
 * @property {string | null} [mark]
 */

/**
 * @typedef {object} View
 * @property {Viewer} viewer
 * @property {number} turn
 * @property {Side} active
 * @property {number} points_to_win
 * @property {Side | null} waiting_for
 * @property {Player} corp
 * @property {Player} runner
 * @property {Server[]} servers
 * @property {Record<string, Pile>} zones
 * @property {{server: string, phase: string, position: number, ice: string | null, bad_publicity_credits: number, accesses: Access[]} | null} run
 * @property {{ice: string | null, subroutines: {text: string, broken: boolean}[]} | null} encounter
 * @property {Access | null} access
 * @property {{server: string, successful: boolean, accesses: Access[]} | null} last_run
 * @property {Effect[]} [effects]
 * @property {Decision | null} decision
 */

/** @typedef {{winner: Side | null, text: string, has_replay: boolean, has_record: boolean, has_original: boolean}} Result */

/**
 * @typedef {object} State
 * @property {string} stamp
 * @property {Viewer | "invited"} role
 * @property {Record<Side, {name: string, kind: string}>} players
 * @property {boolean} [needs_deck]
 * @property {boolean} [open_hq_access]
 * @property {string[]} drafted
 * @property {string | null} notice
 * @property {{spectate: string, invite: string | null, base: string | null}} [links]
 * @property {View | null} view
 * @property {{from: number, lines: string[]}} log
 * @property {string | null} window
 * @property {(Cost & {uses: string[]}) | null} full_break
 * @property {boolean} can_undo
 * @property {Side | null} undo_asked_by
 * @property {number} [undo_would_erase]
 * @property {Result | null} result
 * @property {Record<string, boolean>} [settings]
 * @property {boolean} [alone]
 * @property {{on: boolean, now: boolean, for_drafts: boolean, asked_by: Side | null}} [edits]
 * @property {Remark[]} remarks
 */

/** @typedef {{kind: "chat" | "note" | "undo", by: Side, text: string, line?: number, card?: string, turn?: number, after?: string | null, test?: string}} Remark */
/** @typedef {{type: string, side: Side, faction: string, colour: string, subtypes: string[], stats: Record<string, number | "X">, drafted: boolean, faces: string[]}} Drawn */
/** @typedef {({built_in: string} | {list: string, identity?: string}) & {format?: string}} Deck */
/** @typedef {{decks: {name: string, side: Side, identity: string}[], identities: {title: string, side: Side}[], formats: string[], sets: string[]}} Options */

/**
 * @typedef {object} DeckReport
 * @property {string[]} errors
 * @property {string[]} problems
 * @property {string[]} notes
 * @property {boolean} lacks_identity
 * @property {Side} [side]
 * @property {string} [identity]
 * @property {Record<string, number>} [cards]
 * @property {Record<string, number>} [outside]
 * @property {string[]} [by_hand]
 * @property {string[]} [legal_in]
 * @property {number} [minimum_size]
 * @property {number} [influence]
 * @property {number} [influence_limit]
 * @property {Record<string, number>} [card_influence]
 * @property {number} [agenda_points]
 * @property {number} [least_agenda_points]
 */

export {};

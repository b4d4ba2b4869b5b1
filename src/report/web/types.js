// The JSON of daybreak_answer_render(answer, "page", ...), which page_json.c writes.

/**
 * @typedef {object} Page
 * @property {string} kind The command.
 * @property {string} title
 * @property {string} answer A sentence or two.
 * @property {boolean} partial It was stopped early, or is still being played.
 * @property {string[]} warnings What would change the answer's meaning.
 * @property {string[]} changes From the stock scenario, each as PATH=VALUE.
 * @property {string[]} description What is played, and what was assumed.
 * @property {string} provenance How much was played, on which dice.
 * @property {Section[]} sections
 * @property {{command: string, version: string, files: {name: string, text: string}[]}} [recipe]
 * @property {Replay} [replay]
 * @property {string} [text] For an answer that has neither sections nor a replay.
 */

/**
 * @typedef {object} Section
 * @property {string} title
 * @property {string} [note]
 * @property {boolean} detail It starts folded.
 * @property {boolean} folds_table Its table is folded under its chart.
 * @property {boolean} wide It needs the page's whole width.
 * @property {Table} [table]
 * @property {ChartSpec} [chart]
 * @property {Heat} [heat]
 */

/**
 * @typedef {object} Table
 * @property {string} align A letter a column: "<" or ">".
 * @property {string[]} head
 * @property {string[][]} rows
 */

/** @typedef {[value: number, low: number, high: number] | null} Estimate With its 95% interval. */
/** @typedef {"share" | "points" | "number"} Unit Points are a difference of shares. */

/**
 * @typedef {object} ChartSpec
 * @property {"bars" | "curve" | "stacked" | "ranges"} kind
 * @property {Unit} unit
 * @property {string} along What the labels are.
 * @property {string} [measure] What the values are.
 * @property {string[]} labels
 * @property {boolean} [in_order] The labels are times.
 * @property {number[]} illegal The labels whose values are of lists that break the game's limits.
 * @property {{label: string, points: Estimate[], words?: string[]}[]} series The words are each
 *     value as the tables round it, or "".
 * @property {number} [mark] A value to draw a line at.
 */

/**
 * @typedef {object} Heat Its lists are row-major.
 * @property {{name: string, labels: string[]}} rows
 * @property {{name: string, labels: string[]}} columns
 * @property {Unit} unit
 * @property {string} [measure]
 * @property {boolean} ground The axes are distances.
 * @property {[least: number, most: number]} [scale] If it shares its colours with other maps.
 * @property {Estimate[]} points
 * @property {[value: string, interval?: string][]} [words] If it is small enough to have numbers.
 * @property {string[]} [asides] What must be read with each value.
 */

/** @typedef {[x: number, y: number]} Point */
/** @typedef {"standing" | "down" | "fallen" | "unknown" | "absent"} Pose */

/**
 * @typedef {object} Look How a figure is.
 * @property {string} name
 * @property {Pose} pose
 * @property {string} note
 * @property {string} detail
 * @property {Point} [at] On a table.
 * @property {Point} [toward]
 * @property {number | null} [room] In a house.
 * @property {number | null} [opening]
 */

/** @typedef {{number: number, at: Point, radius: number, label: string | null}} Token */
/** @typedef {"shot" | "charge" | "melee" | "item"} BlowKind */

/**
 * @typedef {object} Frame Its first four lists are changes that last. The rest show once.
 * @property {string} words
 * @property {({figure: number} & Partial<Look>)[]} [places]
 * @property {Token[]} [tokens]
 * @property {{side: number, note: string}[]} [notes]
 * @property {number[][]} [breaches] The last has the openings whose barricades are down.
 * @property {{figure: number, path: Point[]}[]} [moves]
 * @property {{from: Point, to: Point, hits: boolean}[]} [attacks]
 * @property {{kind: BlowKind, figure: number, target: number, hits: boolean}[]} [blows]
 * @property {{at: Point, radius: number}[]} [blasts]
 */

/**
 * @typedef {object} Trial
 * @property {string} title
 * @property {[string, string]} sides
 * @property {({side: number, name: string} | null)[]} figures
 * @property {Frame[]} frames
 */

/** @typedef {[left: number, top: number, right: number, bottom: number]} Box */
/** @typedef {{look: string, box: Box, label: string}} Piece */
/** @typedef {{name: string, kind: "room" | "yard" | "outbuilding", joins: number[]}} Room */
/** @typedef {{name: string, room: number, door: boolean}} Opening */
/** @typedef {{inch: number, width: number, depth: number, base: number}} Lengths In one unit. */
/** @typedef {Trial & Lengths & {view: "table", terrain: Piece[]}} TableReplay */
/** @typedef {Trial & {view: "house", rooms: Room[], openings: Opening[]}} HouseReplay */
/** @typedef {Trial & {view: "bands"}} BandsReplay */
/** @typedef {TableReplay | HouseReplay | BandsReplay} Replay */

export {};

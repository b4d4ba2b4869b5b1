// What the server sends, as include/daybreak and the routes describe it, and what the page keeps.

/**
 * A setting's value. In maps, null is an entry that was removed.
 * @typedef {string|number|boolean|null|undefined|ValueList|ValueMap} Value
 * @typedef {Value[]} ValueList
 * @typedef {{[key: string]: Value}} ValueMap
 * @typedef {(string|number)[]} Path keys, and places in lists from 0
 *
 * @typedef {object} Setting
 * @property {string} key
 * @property {"group"|"named"|"integer"|"boolean"|"chance"|"choice"|"name"|"text"} type
 * @property {string} range
 * @property {string} [help]
 * @property {number} [low]
 * @property {number} [high]
 * @property {string} [default]
 * @property {string[]} [choices]
 * @property {string} [refers_to]
 * @property {number} [list_of]
 * @property {boolean} [repeats]
 * @property {boolean} [required]
 * @property {"moment"|"verb"|"condition"} [role]
 * @property {Setting[]} [fields]
 *
 * @typedef {{name: string, about: string, refers_to?: string, most?: number}} Fact
 * @typedef {{settings: Setting, facts: Fact[], bands: string[]}} Form
 *
 * @typedef {object} Problem
 * @property {"mistake"|"warning"} kind
 * @property {string} message
 * @property {string} file
 * @property {number} line
 * @property {number} column
 * @property {Path} path
 *
 * @typedef {{game: ?string, settings: ?ValueMap, problems: Problem[]}} Review
 *
 * @typedef {object} Option
 * @property {string} name
 * @property {"flag"|"value"|"list"|"optional"} kind
 * @property {string} help
 * @property {?string} placeholder
 *
 * @typedef {object} Command
 * @property {string} name
 * @property {string} summary
 * @property {string} examples
 * @property {number} most_scenarios
 * @property {boolean} is_long_job
 * @property {Option[]} options
 *
 * @typedef {object} Catalogue
 * @property {Record<string, string>} games what each is
 * @property {Record<string, string>} scenarios the text of each stock scenario
 * @property {Command[]} commands
 * @property {string} folder
 * @property {?string} first the scenario that `serve` was given
 *
 * @typedef {{path: string, text?: string}} Source with no text, a file or a stock scenario
 * @typedef {{command: string, scenarios: Source[], options: string[], file?: string}} Order
 *
 * @typedef {object} JobState
 * @property {number} id
 * @property {number} revision
 * @property {boolean} running
 * @property {boolean} stopped
 * @property {boolean} has_answer
 * @property {boolean} has_best
 * @property {number} done
 * @property {number} expected
 * @property {?string} error
 * @property {?string} file
 *
 * @typedef {{low: number, high: number}} Interval
 * @typedef {object} Numbers the parts of an answer's JSON that the page reads
 * @property {number} [trials]
 * @property {number} [trial]
 * @property {Record<string, Interval & {p: number}>} [outcomes]
 * @property {Record<string, Interval>} [metrics]
 * @property {Record<string, Interval & {delta: number}>} [differences]
 * @property {Record<string, string>} [paired_by_order]
 * @property {Record<string, {a: Value, b: Value}>} [changes]
 *
 * @typedef {import("../../report/web/types.js").Page} Page
 * @typedef {{state: JobState, page: ?Page, json: ?Numbers}} JobNews
 *
 * @typedef {object} Draft a scenario that is being worked on
 * @property {string} id
 * @property {string} origin the file or stock scenario that it was opened from, or ""
 * @property {string} path
 * @property {string} text
 * @property {string} base the text as it was opened or last saved
 * @property {?string} version of the file at `path`, if it came from there
 * @property {boolean} hasCarriageReturns
 * @property {?string} baseline the text that is pinned
 * @property {string[]} past
 * @property {string[]} future
 * @property {number} changed when, in milliseconds
 */
export {};

// The scenario that is open: its text, its history, and what the library makes of it. The text is
// the only state of the scenario. The form reads it and edits it.
import {ask, messageOf, Refusal} from "./server.js";
import {overlay, startsWith, valueAt} from "./values.js";
import {readYaml} from "./yaml_edit.js";

/** @typedef {import("./types.js").Value} Value */
/** @typedef {import("./types.js").Path} Path */
/** @typedef {import("./types.js").Review} Review */

const MOST_STEPS = 200;
const ONE_STEP_MILLISECONDS = 1200;

/** @type {Map<string, import("./types.js").Form>} */
const forms = new Map();

export class Session {
  /** @type {?import("./types.js").Form} */
  form = null;
  /** @type {import("./types.js").Problem[]} */
  problems = [];
  /** @type {Value} every value, as nearly as is known */
  values = undefined;
  /** @type {Value} what the text itself says, or undefined if it cannot be read */
  written = undefined;
  /** @type {?{values: Value, written: Value}} those two as it was opened */
  atFirst = null;
  // Goes up when the same text may have a new answer: a file that it extends has changed.
  epoch = 0;
  game = "";

  /** @type {Value} */
  #checked = undefined;
  /** @type {?string} */
  #reviewed = null;
  #isReviewing = false;
  #step = {kind: "", time: 0};

  /**
   * @param {import("./types.js").Draft} draft
   * @param {(isEdit: boolean) => void} onChange
   */
  constructor(draft, onChange) {
    this.draft = draft;
    this.onChange = onChange;
    this.#derive();
  }

  get text() {
    return this.draft.text;
  }

  get source() {
    return {path: this.draft.path, text: this.text};
  }

  get isReviewed() {
    return this.#reviewed === this.text;
  }

  get isSound() {
    return this.isReviewed && !this.mistakes.length;
  }

  get mistakes() {
    return this.problems.filter(({kind}) => kind === "mistake");
  }

  /** @param {Path} path */
  problemsWithin(path) {
    return this.problems.filter((problem) => startsWith(problem.path, path));
  }

  /** @param {Path} path */
  isWritten(path) {
    return valueAt(this.written, path) != null;
  }

  /**
   * @param {string} text
   * @param {string} kind edits of one kind that follow closely are undone together
   */
  edit(text, kind = "") {
    const {draft} = this;
    if (text === draft.text)
      return;
    const time = performance.now();
    if (!kind || kind !== this.#step.kind || time - this.#step.time > ONE_STEP_MILLISECONDS)
      draft.past = [...draft.past, draft.text].slice(-MOST_STEPS);
    this.#step = {kind, time};
    this.update({text, future: []});
  }

  undo() {
    this.#travel(this.draft.past, this.draft.future);
  }

  redo() {
    this.#travel(this.draft.future, this.draft.past);
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #travel(from, to) {
    const text = from.pop();
    if (text === undefined)
      return;
    to.push(this.text);
    this.#step.kind = "";
    this.update({text});
  }

  /** @param {Partial<import("./types.js").Draft>} parts */
  update(parts) {
    Object.assign(this.draft, parts, {changed: Date.now()});
    this.#derive();
    this.onChange(true);
    this.review();
  }

  /**
   * Takes up what another tab has done to the same draft.
   * @param {import("./types.js").Draft} draft
   */
  adopt(draft) {
    if (draft.changed <= this.draft.changed)
      return;
    Object.assign(this.draft, draft);
    this.#derive();
    this.onChange(false);
    this.review();
  }

  /**
   * What the library would make of another text.
   * @param {string} text
   * @returns {Promise<Review>}
   */
  reviewOf(text) {
    return ask("POST", "review", {}, {path: this.draft.path, text});
  }

  // One request is under way at a time, and the next is for the newest text.
  async review() {
    if (this.#isReviewing)
      return;
    this.#isReviewing = true;
    for (let text = null; text !== this.text;) {
      text = this.text;
      try {
        await this.#take(text, await this.reviewOf(text));
      } catch (error) {
        const problem = {message: messageOf(error), file: "", line: 0, column: 0, path: []};
        if (error instanceof Refusal && error.response)
          this.problems = [{kind: "mistake", ...problem}];
      }
      this.onChange(false);
    }
    this.#isReviewing = false;
  }

  /**
   * @param {string} text
   * @param {Review} review
   */
  async #take(text, {game, settings, problems}) {
    if (game && !forms.has(game))
      forms.set(game, await ask("GET", "form", {game}));
    if (text === this.#reviewed &&
        JSON.stringify([settings ?? this.#checked, problems]) !==
            JSON.stringify([this.#checked, this.problems]))
      this.epoch++;
    if (game && game !== this.game)
      [this.game, this.form, this.atFirst] = [game, forms.get(game) ?? null, null];
    this.#checked = settings ?? this.#checked;
    this.problems = problems;
    this.#reviewed = text;
    this.#derive();
    if (settings)
      this.atFirst ??= {values: this.values, written: this.written};
  }

  #derive() {
    this.written = readYaml(this.text).value;
    this.values = this.isSound || !this.form
        ? this.#checked
        : overlay(this.form.settings, this.#checked, this.written);
  }
}

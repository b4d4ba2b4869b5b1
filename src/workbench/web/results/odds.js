// The live answer: the headline, the charts, and the baseline that they are set against.
import {button, draw, h, oncePerFrame, textBox} from "../dom.js";
import {flow} from "../yaml_edit.js";

import {exportButtons} from "./exports.js";
import {headline} from "./headline.js";
import {Live} from "./live.js";
import {shownPage} from "./shown_page.js";

export class OddsPane {
  #showsDifference = false;
  #showPage = shownPage("odds-page", {partial: ""});
  /** @type {WeakMap<object, import("../types.js").Page>} */
  #trimmed = new WeakMap();

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.app = app;
    this.redraw = oncePerFrame(() => this.draw());
    this.run = new Live(this.redraw);
    this.paired = new Live(this.redraw);
  }

  /**
   * Those of the "trials" and "seed" options that the user has set.
   * @param {string[]} names
   */
  options(...names) {
    const {place} = this.app;
    return names.filter((name) => place.get(name)).map((name) => `${name}=${place.get(name)}`);
  }

  forget() {
    this.run.shown = this.paired.shown = null;
  }

  update() {
    const {source, draft: {baseline}} = this.app.session;
    const options = this.options("trials", "seed");
    const scenarios = [{...source, text: baseline ?? ""}, source];
    this.run.want({command: "run", scenarios: [source], options}, this.app.epoch);
    this.paired.want(
        baseline === null ? null : {command: "compare", scenarios, options}, this.app.epoch);
  }

  /** @param {?string} baseline */
  #pin(baseline) {
    this.paired.shown = null;
    this.#showsDifference &&= baseline !== null;
    this.app.session.update({baseline});
  }

  #changes() {
    const {shown, isCurrent, error} = this.paired;
    const changes = Object.entries(shown?.json.changes ?? {});
    if (error && !this.run.error)
      return h("p.mistake", {}, error);
    const say = (/** @type {import("../types.js").Value} */ value) =>
        value == null ? "none" : flow(value);
    const rows = changes.map(
        ([path, {a, b}]) => h(
            "li", {}, h("code", {}, path), " ", h("del", {}, say(a)), " → ", h("ins", {}, say(b))));
    return h(
        "div", {class: !isCurrent && "stale"},
        rows.length ? h("ul.differences", {tabIndex: 0, "aria-label": "Changes"}, rows)
                    : h("p.hint", {}, shown ? "Nothing differs yet. Make an edit." : "Comparing…"));
  }

  #baseline() {
    const {session} = this.app;
    const {baseline} = session.draft;
    const pin = {disabled: session.mistakes.length > 0 || baseline === session.text};
    if (baseline === null)
      return h(
          "div.row", {key: "unpinned"},
          button("Pin as baseline", () => this.#pin(session.text), pin),
          h("span.hint", {}, "See what each edit does, on the same dice."));
    const onChange = (/** @type {import("../dom.js").InputEvent} */ {target}) => {
      this.#showsDifference = target.checked;
      this.redraw();
    };
    return h(
        "section.baseline", {key: "pinned"},
        h("div.row", {}, h("h2", {}, "Baseline"),
          button("Pin this", () => this.#pin(session.text), pin),
          button("Go back", () => session.edit(baseline), {disabled: baseline === session.text}),
          button("Unpin", () => this.#pin(null))),
        this.#changes(),
        h("label.check", {},
          h("input.switch", {type: "checkbox", checked: this.#showsDifference, onChange}),
          "Show the whole comparison below"));
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {string} placeholder
   */
  #effortBox(name, label, placeholder) {
    const enter = (/** @type {string} */ text) => {
      this.app.place.set({[name]: text});
      this.app.refresh();
    };
    return h(
        "label.inline", {}, label,
        textBox(`live-${name}`, this.app.place.get(name), enter, {placeholder, class: name}));
  }

  /**
   * A run's page without the outcomes, which the headline has.
   * @param {?import("../types.js").Page|undefined} page
   */
  #withoutOutcomes(page) {
    if (page?.kind !== "run")
      return page;
    if (!this.#trimmed.has(page))
      this.#trimmed.set(page, {...page, sections: page.sections.slice(1)});
    return this.#trimmed.get(page);
  }

  draw() {
    const {app, run, paired} = this;
    const isPinned = app.session.draft.baseline !== null;
    const {shown, state, isCurrent} = isPinned && this.#showsDifference ? paired : run;
    draw("headline", headline(app, run, isPinned ? paired : null));
    draw(
        "odds-controls",
        h("div.controls", {}, this.#baseline(),
          h("div.row", {key: "more"}, this.#effortBox("trials", "Trials", "usual"),
            this.#effortBox("seed", "Seed", "1"),
            h("div.row.end", {},
              exportButtons(app, isCurrent ? state : null, shown?.order, shown?.page)))));
    this.#showPage({page: this.#withoutOutcomes(shown?.page), key: shown?.key}, !isCurrent);
  }
}

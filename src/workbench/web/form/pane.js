// The form: the two sides, the rules, all other settings, and a search of them all.
import {byId, draw, h, oncePerFrame, tabs} from "../dom.js";
import {dotted, isBranch, leavesOf, namesIn, settingBelow, valueAt} from "../values.js";
import {sameName, spoken} from "../words.js";

import {field, idOf} from "./fields.js";
import {bandEditedAt} from "./roster.js";
import {holdsRules, rulesSection} from "./rules.js";
import {side} from "./sides.js";
import {ownNotes, placesIn, plainFields} from "./tree.js";

/** @typedef {import("../values.js").Place} Place */
/** @typedef {import("../session.js").Session} Session */
/** @typedef {import("./tree.js").Context} Context */
/** @typedef {"sides"|"rules"|"settings"} Tab */

const MOST_FOUND = 40;
const USUAL_HELP = "Point at a setting to see what it means.";

/**
 * @param {Session} session
 * @param {import("../types.js").Path} path
 * @returns {?Tab} that of the field at a path, if it has one
 */
function tabOf(session, [top, name]) {
  const {form, values} = session;
  const setting = form && top !== undefined && settingBelow(form.settings, top);
  if (!form || !setting || setting.key === "game")
    return null;
  const isSide = form.bands.some((pattern) => pattern.split(".")[0] === setting.key);
  const isFielded = setting.key === "bands" &&
      namesIn(valueAt(values, ["sides"])).some((one) => sameName(bandEditedAt(session, one), name));
  const isMainChoice = ["choice", "name"].includes(setting.type) && !!setting.default;
  if (isSide || isFielded || isMainChoice)
    return "sides";
  return holdsRules(setting) ? "rules" : "settings";
}

/**
 * @param {Session} session
 * @param {Place} root
 * @param {string} search
 */
function found(session, root, search) {
  const words = spoken(search).toLowerCase().split(/[\s.]+/);
  const fits = (/** @type {string} */ text) =>
      words.every((word) => spoken(text).toLowerCase().includes(word));
  const leaves = leavesOf(root).filter(({path}) => dotted(path) !== "game");
  const byPath = leaves.filter(({path}) => fits(dotted(path)));
  const all = [...new Set(
      [...byPath, ...leaves.filter(({path, setting}) => fits(`${dotted(path)} ${setting.help}`))])];
  const fields =
      all.slice(0, MOST_FOUND)
          .map((place) => field(session, place, {label: dotted(place.path), explains: true}));
  const note = !all.length ? "No setting fits that."
      : all.length > MOST_FOUND
      ? `These are ${MOST_FOUND} of ${all.length}. Type more to narrow them.`
      : "";
  return [h("div.fields.explained", {}, fields), h("p.hint", {}, note)];
}

/** @param {Event} event */
function showHelp({target}) {
  const about = target instanceof Element && target.closest("[data-help]");
  if (!(about instanceof HTMLElement))
    return;
  const path = Object.assign(document.createElement("code"), {textContent: about.dataset.path});
  byId("help").replaceChildren(path, ` ${about.dataset.help}`);
}

export class FormPane {
  /** @type {Tab} */
  #tab = "sides";
  #search = "";
  /** @type {Set<string>} */
  #opened = new Set();
  /** @type {?Session} */
  #drawnFor = null;

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.app = app;
    this.redraw = oncePerFrame(() => this.draw());
    byId("form").addEventListener("focusin", showHelp);
    byId("form").addEventListener("pointerover", showHelp);
  }

  /** @returns {?Place} */
  get #root() {
    const {form, values} = this.app.session;
    return form && {setting: form.settings, path: [], value: values};
  }

  /**
   * Goes to the field at a path, or the nearest above it. False if there is none.
   * @param {import("../types.js").Path} path
   */
  reveal(path) {
    const tab = tabOf(this.app.session, path);
    if (!tab)
      return false;
    [this.#tab, this.#search] = [tab, ""];
    this.draw();
    const ids = path.map((_, at) => idOf(path.slice(0, path.length - at)));
    const target = ids.flatMap((id) => [id, `${id}:fold`, `${id}:add`]).map(byId).find(Boolean);
    target?.scrollIntoView({block: "center"});
    target?.focus();
    return true;
  }

  /**
   * @param {Context} context
   * @param {Place} root
   */
  #content(context, root) {
    const {session} = context;
    if (this.#search.trim())
      return found(session, root, this.#search.trim());
    const places = placesIn(root).filter(({path}) => tabOf(session, path) === this.#tab);
    if (this.#tab === "rules")
      return places.map((place) => rulesSection(context, root, place));
    if (this.#tab === "settings")
      return plainFields(context, places, true);
    return [
      plainFields(context, places.filter(({setting}) => !isBranch(setting)), false),
      h("div.sides", {key: "sides"},
        session.form?.bands.map((pattern, seat) => side(context, root, pattern, seat))),
    ];
  }

  #drawTabs() {
    const {session} = this.app;
    const label = (/** @type {Tab} */ tab, /** @type {string} */ text) => {
      const count = session.mistakes.filter(({path}) => tabOf(session, path) === tab).length;
      const badge = count > 0 && h("span.count.wrong", {title: "Mistakes"}, count);
      return /** @type {[Tab, unknown]} */ ([tab, [text, badge]]);
    };
    const choose = (/** @type {Tab} */ tab) => {
      [this.#tab, this.#search] = [tab, ""];
      byId("form").scrollTop = 0;
      this.redraw();
    };
    const onInput = (/** @type {import("../dom.js").InputEvent} */ {target}) => {
      this.#search = target.value;
      this.redraw();
    };
    const labels =
        [label("sides", "Sides"), label("rules", "Rules"), label("settings", "Settings")];
    const words = {placeholder: "Find a setting", "aria-label": "Find a setting"};
    draw(
        "form-tabs",
        h("div.tabs", {}, tabs(labels, (tab) => tab === this.#tab && !this.#search, choose),
          h("input", {id: "search", type: "search", value: this.#search, onInput, ...words})));
  }

  draw() {
    const {session} = this.app;
    if (session !== this.#drawnFor) {
      [this.#drawnFor, this.#opened, this.#tab, this.#search] = [session, new Set(), "sides", ""];
      byId("help").textContent = USUAL_HELP;
      byId("form").scrollTop = 0;
    }
    const root = this.#root;
    const context = {session, opened: this.#opened, redraw: this.redraw};
    const isReadable = session.written !== undefined;
    const notice = (!isReadable || (!root && session.isReviewed)) &&
        h("p.mistake", {key: "notice"}, "The form waits until the YAML can be read.");
    this.#drawTabs();
    // Notes come and go above the control in hand, which must stay under the pointer.
    const held = byId("form").querySelector(":focus");
    const top = held?.getBoundingClientRect().top ?? 0;
    draw(
        "form",
        h("div", {}, notice,
          root &&
              h("fieldset", {key: this.#tab, disabled: !isReadable}, ownNotes(context, root),
                this.#content(context, root))));
    if (held?.isConnected)
      byId("form").scrollTop += held.getBoundingClientRect().top - top;
  }
}

// The control for one setting, chosen by its type, with its label and its mistakes.
import {h, iconButton, menu, select, textBox} from "../dom.js";
import {dotted, fromText, itemsOf, namesFor} from "../values.js";
import {bareName, labelOf, sameName, spoken} from "../words.js";

import {change, reset} from "./edits.js";

/** @typedef {import("../types.js").Path} Path */
/** @typedef {import("../types.js").Value} Value */
/** @typedef {import("../values.js").Place} Place */
/** @typedef {import("../session.js").Session} Session */
/** @typedef {import("../dom.js").Choice} Choice */
/** @typedef {import("../dom.js").InputEvent} InputEvent */
/** @typedef {Record<string, unknown> & {id: string}} Attributes */

const LONGEST_SLIDER = 400;

/** @param {Path} path */
export const idOf = (path) =>
    `set.${path.map((step) => encodeURIComponent(bareName(step))).join(".")}`;

/**
 * @param {import("../types.js").Problem[]} problems
 * @param {Path} path
 */
export function problemNotes(problems, path) {
  const start = dotted([...path.slice(0, -1), ""]); // which the place makes plain
  const notes = problems.map(
      ({kind, message}) =>
          h(`p.${kind}`, {}, message.startsWith(start) ? message.slice(start.length) : message));
  const id = `${idOf(path)}:notes`;
  return notes.length > 0 && h("div.notes", {id, key: id}, notes);
}

/**
 * @param {Session} session
 * @param {Place} place
 * @param {Attributes} attributes
 */
function numberControl(session, {setting, path, value}, attributes) {
  const isChance = setting.type === "chance";
  const [min, max] = isChance ? [0, 100] : [setting.low ?? 0, setting.high ?? 0];
  const isNumber = typeof value === "number" || (isChance && typeof value === "boolean");
  const shown = isNumber ? +(Number(value) * (isChance ? 100 : 1)).toPrecision(8) : "";
  const enter = (/** @type {string} */ text) => {
    const share = +text === 0 || +text === 100 ? +text > 0 : +(+text / 100).toPrecision(8);
    return text ? change(session, path, isChance ? share : +text) : reset(session, path);
  };
  // The box's arrow keys do the slider's work, so the keyboard stops only there.
  const slider = max - min <= LONGEST_SLIDER && h("input", {
                   type: "range",
                   min,
                   max,
                   value: isNumber ? shown : min,
                   class: isNumber ? "" : "unset",
                   tabIndex: -1,
                   "aria-label": labelOf(path.at(-1)),
                   onInput: (/** @type {InputEvent} */ event) => enter(event.target.value),
                 });
  const size = `digits-${Math.max(`${min}`.length, `${max}`.length)}`;
  const box = textBox(
      attributes.id, `${shown}`, enter,
      {...attributes, type: "number", min, max, placeholder: "–", class: size});
  return h("div.number", {}, slider, box, isChance && "%");
}

/**
 * @param {Session} session
 * @param {Place} place
 * @returns {Choice[]}
 */
const choicesFor = (session, {setting}) =>
    namesFor(setting, session.values).map((name) => ({value: name, label: spoken(name)}));

/**
 * @param {Session} session
 * @param {Place} place
 * @param {Attributes} attributes
 */
function choiceControl(session, place, attributes) {
  const {path, value} = place;
  const choices = choicesFor(session, place);
  const chosen = choices.find((choice) => value != null && sameName(choice.value, value)) ??
      {value: `${value ?? ""}`, label: `${value ?? "–"}`};
  return select(
      choices.includes(chosen) ? choices : [chosen, ...choices], chosen.value,
      (name) => change(session, path, name), attributes);
}

/**
 * A list of choices, each with a button that takes it out.
 * @param {Session} session
 * @param {Place} place
 * @param {Attributes} attributes
 * @param {Choice[]} choices
 */
function chipsControl(session, {setting, path, value}, attributes, choices) {
  const items = itemsOf(value);
  const chips = items.map((item, at) => {
    const label = choices.find((choice) => sameName(choice.value, item))?.label ?? spoken(item);
    const takeOut = () => {
      change(session, path, items.filter((_, other) => other !== at));
      document.getElementById(attributes.id)?.focus();
    };
    return h("span.chip", {}, label, iconButton("remove", `Remove ${label}`, takeOut));
  });
  const offered = items.length >= (setting.list_of ?? 0)
      ? []
      : choices.filter(
            ({value}) => setting.repeats || !items.some((item) => sameName(item, value)));
  const add = menu(
      "+", offered, (name) => change(session, path, [...items, name]),
      {...attributes, key: "add", "aria-label": `Add to ${spoken(path.at(-1))}`});
  return h("div.chips", {}, chips, add);
}

/**
 * @param {Session} session
 * @param {Place} place
 * @param {Attributes} attributes
 */
function textControl(session, {setting, path, value}, attributes) {
  const read = (/** @type {string} */ text) => setting.list_of
      ? text.split(",").map((item) => fromText(setting, item.trim())).filter((item) => item !== "")
      : text;
  return textBox(
      attributes.id, itemsOf(value).join(", "),
      (text) => text || setting.list_of ? change(session, path, read(text)) : reset(session, path),
      {...attributes, placeholder: setting.list_of ? "a list, with commas" : ""});
}

/**
 * @param {Session} session
 * @param {Place} place
 * @param {Choice[]} [choices] for a list, in place of the setting's own
 */
export function control(session, place, choices) {
  const {setting, path, value} = place;
  const hasMistake = session.problemsWithin(path).some(({kind}) => kind === "mistake");
  const attributes = {
    id: idOf(path),
    "aria-invalid": String(hasMistake),
    "aria-describedby": `${idOf(path)}:notes help`,
  };
  const isChosen = setting.type === "choice" || setting.type === "name";
  if (setting.list_of && (isChosen || choices))
    return chipsControl(session, place, attributes, choices ?? choicesFor(session, place));
  if (setting.list_of || setting.type === "text")
    return textControl(session, place, attributes);
  if (isChosen)
    return choiceControl(session, place, attributes);
  if (setting.type !== "boolean")
    return numberControl(session, place, attributes);
  const onChange = (/** @type {InputEvent} */ event) => change(session, path, event.target.checked);
  return h("input.switch", {...attributes, type: "checkbox", checked: value === true, onChange});
}

/**
 * What the line under the form says while this has the focus or the pointer.
 * @param {Place} place
 */
export const helpFor = ({setting, path}) => ({
  "data-path": dotted(path),
  "data-help":
      `${setting.help ?? ""}${setting.default ? ` The default is ${setting.default}.` : ""}`,
});

/**
 * @param {Session} session
 * @param {Place} place
 * @param {{label?: string, explains?: boolean, action?: unknown, choices?: Choice[]}} options
 */
export function field(session, place, {label, explains, action, choices} = {}) {
  const {setting, path} = place;
  const name = label ?? labelOf(path.at(-1));
  const isEmptiedByKeys = ["integer", "chance", "text"].includes(setting.type) && !setting.list_of;
  const undo = session.isWritten(path) && !setting.required &&
      iconButton("reset", `Reset ${name}`, () => reset(session, path),
                 {tabIndex: isEmptiedByKeys ? -1 : 0});
  const kind = setting.list_of ? "list" : setting.type;
  const attributes =
      {key: idOf(path), "data-key": setting.key, class: undo && "is-written", ...helpFor(place)};
  // The notes are beside it, so that it keeps its width while it is dragged.
  return [
    h(`div.field.is-${kind}`, attributes,
      h("div.caption", {},
        h("label",
          {for: idOf(path)
          },
          name),
        action ?? undo),
      control(session, place, choices), explains && h("p.hint", {}, setting.help)),
    problemNotes(session.problemsWithin(path), path),
  ];
}

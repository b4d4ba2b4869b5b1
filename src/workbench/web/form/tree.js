// Groups, named entries and folds, from the table of settings.
import {button, focusSoon, h, iconButton, menu, textBox} from "../dom.js";
import {
  entriesOf,
  fieldsOf,
  isBranch,
  namesFor,
  namesIn,
  placeBelow,
  settingBelow,
  valueAt,
} from "../values.js";
import {labelOf, sameName, spoken} from "../words.js";

import {addEntry, duplicate, freeName, remove, rename} from "./edits.js";
import {field, helpFor, idOf, problemNotes} from "./fields.js";

/** @typedef {import("../types.js").Setting} Setting */
/** @typedef {import("../types.js").Value} Value */
/** @typedef {import("../values.js").Place} Place */
/**
 * @typedef {object} Context
 * @property {import("../session.js").Session} session
 * @property {Set<string>} opened the ids of the folds that are open
 * @property {() => void} redraw
 */

/**
 * Its content is made only while it is open. It opens by itself to show a mistake.
 * @param {Context} context
 * @param {string} id
 * @param {Place[]} places those within it
 * @param {unknown} summary
 * @param {() => unknown} content
 */
export function fold({session, opened, redraw}, id, places, summary, content) {
  const isWrong = (/** @type {Place} */ {path}) =>
      session.problemsWithin(path).some(({kind}) => kind === "mistake");
  if (places.some(isWrong))
    opened.add(id);
  const open = opened.has(id);
  const onClick = (/** @type {Event} */ event) => {
    event.preventDefault();
    opened[open ? "delete" : "add"](id);
    redraw();
  };
  return h(
      "details", {key: id, open}, h("summary", {id: `${id}:fold`, onClick}, summary),
      open && h("div.folded", {}, content()));
}

/**
 * Mistakes in a map itself, and in keys that no field shows.
 * @param {Context} context
 * @param {Place} place
 */
export function ownNotes({session}, {setting, path, value}) {
  const isShownBelow = (/** @type {string|number|undefined} */ step) => step !== undefined &&
      (setting.type === "named" ? valueAt(value, [step]) != null : !!settingBelow(setting, step));
  return problemNotes(
      session.problemsWithin(path).filter((problem) => !isShownBelow(problem.path[path.length])),
      path);
}

/** @param {Place} group */
export const placesIn = (group) => fieldsOf(group.setting).map(({key}) => placeBelow(group, key));

/**
 * @param {Context} context
 * @param {Place[]} places
 * @param {boolean} explains
 * @returns {unknown[]}
 */
export function plainFields(context, places, explains) {
  const leaves = places.filter(({setting}) => !isBranch(setting));
  const fields = leaves.map((place) => field(context.session, place, {explains}));
  const branches = places.filter(({setting}) => isBranch(setting)).map((place) => {
    const count = place.setting.type === "named" && `${namesIn(place.value).length}`;
    const summary = [labelOf(place.path.at(-1)), count && h("span.count", {}, count)];
    return fold(
        context, idOf(place.path), [place], summary, () => branch(context, place, explains));
  });
  const grid = h("div.fields", {key: "fields", class: explains && "explained"}, fields);
  return [fields.length > 0 && grid, branches];
}

/**
 * @param {Context} context
 * @param {Place} place
 * @param {boolean} explains
 */
function branch(context, place, explains) {
  const {help, type} = place.setting;
  return [
    help && h("p.hint", {}, help),
    type === "named" ? entries(context, place, (entry) => foldedEntry(context, place, entry))
                     : [ownNotes(context, place), plainFields(context, placesIn(place), explains)],
  ];
}

/**
 * A few words on what an entry holds.
 * @param {Value} value
 */
const digestOf = (value) => entriesOf(value)
                                .filter(([, part]) => part && typeof part !== "object")
                                .slice(0, 4)
                                .map(([key, part]) => part === true ? key : `${key} ${part}`)
                                .map(spoken)
                                .join(" · ");

/**
 * An entry's name, with the buttons that copy and remove it.
 * @param {Context} context
 * @param {Place} map
 * @param {Place} entry
 */
export function entryHeader(context, map, entry) {
  const {session} = context;
  const name = `${entry.path.at(-1)}`;
  const {low = 0, high = 0, refers_to: refersTo} = map.setting;
  const count = namesIn(map.value).length;
  const label = `Name of the ${spoken(entry.setting.key.toLowerCase())}`;
  const enter = (/** @type {string} */ text) => {
    if (context.opened.has(idOf(entry.path)))
      context.opened.add(idOf([...map.path, text]));
    return rename(session, map, name, text);
  };
  const copy = () => showEntry(context, map, duplicate(session, map, name));
  return h(
      "header", {...helpFor({...entry, setting: map.setting})},
      refersTo ? h("span.name", {}, spoken(name))
               : textBox(idOf(entry.path), name, enter, {class: "name", "aria-label": label}),
      !refersTo && count < high && iconButton("copy", `Copy ${name}`, copy),
      count > low && removeButton(context, map, entry));
}

/**
 * @param {Context} context
 * @param {Place} map
 * @param {Place} entry
 */
function removeButton({session}, map, {path}) {
  return iconButton("remove", `Remove ${path.at(-1)}`, async () => {
    await remove(session, path);
    focusSoon(`${idOf(map.path)}:add`);
  });
}

/**
 * @param {Context} context
 * @param {Place} map
 * @param {string} name
 */
function showEntry({opened}, map, name) {
  opened.add(idOf([...map.path, name]));
  focusSoon(idOf([...map.path, name]));
}

/**
 * @param {Context} context
 * @param {Place} map
 * @param {Place} entry
 * @returns {unknown}
 */
function foldedEntry(context, map, entry) {
  const name = spoken(entry.path.at(-1));
  if (!isBranch(entry.setting)) {
    const action = removeButton(context, map, entry);
    return field(context.session, entry, {label: name, action});
  }
  const summary = [name, h("span.digest", {}, digestOf(entry.value))];
  return fold(
      context, idOf(entry.path), [entry], summary,
      () => h("div.card", {}, entryHeader(context, map, entry), branch(context, entry, false)));
}

/**
 * @param {Context} context
 * @param {Place} map
 * @param {Setting[]} copied the settings that a new entry takes from the last
 */
export function addControl(context, map, copied = []) {
  const {session} = context;
  const entry = fieldsOf(map.setting)[0];
  const noun = spoken(entry.key.toLowerCase());
  const attributes = {id: `${idOf(map.path)}:add`, key: "add", class: "add"};
  const add = (/** @type {string} */ name) => {
    addEntry(session, map, name, copied);
    showEntry(context, map, name);
  };
  if (namesIn(map.value).length >= (map.setting.high ?? 0))
    return null;
  if (map.setting.refers_to) {
    const free = namesFor(map.setting, session.values)
                     .filter((name) => !namesIn(map.value).some((used) => sameName(used, name)));
    const choices = free.map((value) => ({value, label: spoken(value)}));
    return menu(`+ Add ${noun}`, choices, add, {...attributes, class: "menu add"});
  }
  if (isBranch(entry))
    return button(
        `+ Add ${noun}`, () => add(freeName(map.value, `new_${entry.key.toLowerCase()}`)),
        attributes);
  const placeholder = `+ Add ${noun}: type its name`;
  return textBox(
      attributes.id, "", (name) => name && add(freeName(map.value, name)),
      {...attributes, placeholder, "aria-label": placeholder});
}

/**
 * @param {Context} context
 * @param {Place} map
 * @param {(entry: Place, at: number) => unknown} drawEntry
 * @param {Setting[]} copied
 */
export function entries(context, map, drawEntry, copied = []) {
  const drawn = namesIn(map.value).map((name, at) => drawEntry(placeBelow(map, name), at));
  const list = isBranch(fieldsOf(map.setting)[0]) ? "div.entries" : "div.fields";
  return [
    ownNotes(context, map), h(list, {key: "entries"}, drawn), addControl(context, map, copied)
  ];
}

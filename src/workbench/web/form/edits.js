// What the form does to a scenario. A value may come from the text, or from beneath it: the rulebook,
// a band, or a file that it extends. Only the library knows which, so some edits try a text on it.
import {toast} from "../dom.js";
import {
  dotted,
  entriesOf,
  fieldsOf,
  isBranch,
  leavesOf,
  namesFor,
  namesIn,
  settingAt,
  valueAt,
  withoutDefaults,
  withValue,
} from "../values.js";
import {sameName} from "../words.js";
import {deleteIn, readYaml, renameIn, setIn} from "../yaml_edit.js";

import {withSidesWritten} from "./roster.js";

/** @typedef {import("../types.js").Value} Value */
/** @typedef {import("../types.js").Path} Path */
/** @typedef {import("../types.js").Setting} Setting */
/** @typedef {import("../values.js").Place} Place */
/** @typedef {import("../session.js").Session} Session */

/**
 * @param {Session} session
 * @param {string} text
 * @param {Path} path
 * @param {Value} value
 */
function textWith(session, text, path, value) {
  if (path[0] === "sides" && text === session.text)
    text = withSidesWritten(session, text);
  const inList = path.findIndex((step) => typeof step === "number");
  if (inList < 0)
    return setIn(text, path, value);
  const list = path.slice(0, inList);
  return setIn(text, list, withValue(valueAt(session.values, list), path.slice(inList), value));
}

/**
 * Applies an edit, unless it would leave the text unreadable.
 * @param {Session} session
 * @param {string} text
 * @param {string} kind
 */
function apply(session, text, kind = "") {
  if (readYaml(text).root)
    session.edit(text, kind);
  else
    toast("The form cannot make that change to this YAML. Make it in the text.");
}

/**
 * @param {Session} session
 * @param {Path} path
 * @param {Value} value
 */
export function change(session, path, value) {
  const kind = typeof value === "number" ? dotted(path) : ""; // a drag is one step to undo
  apply(session, textWith(session, session.text, path, value), kind);
}

/**
 * The text without a path, and the values that it then has. Maps that are left empty go too, unless
 * the entry that the path is part of would go with them.
 * @param {Session} session
 * @param {Path} path
 */
async function textWithout(session, path) {
  const isNamed = (/** @type {number} */ depth) =>
      settingAt(session.form?.settings, path.slice(0, depth))?.type === "named";
  const depth = [...path.keys()].slice(0, -1).reverse().find(isNamed) ?? -1;
  const [pruned, whole] = [true, false].map((prunes) => deleteIn(session.text, path, prunes));
  const {settings} = await session.reviewOf(pruned);
  if (valueAt(settings, path.slice(0, depth + 1)) != null)
    return {text: pruned, settings};
  return {text: whole, settings: (await session.reviewOf(whole)).settings};
}

/**
 * Applies a text that takes time to work out. It starts again if there was an edit meanwhile.
 * @param {Session} session
 * @param {() => Promise<string>} makeText
 */
async function applyLater(session, makeText) {
  for (;;) {
    const before = session.text;
    const text = await makeText();
    if (session.text === before)
      return apply(session, text);
  }
}

/**
 * Takes a value out of the text, so that the one beneath it or the default holds.
 * @param {Session} session
 * @param {Path} path
 */
export function reset(session, path) {
  return path.some((step) => typeof step === "number")
      ? change(session, path, undefined)
      : applyLater(session, async () => (await textWithout(session, path)).text);
}

/**
 * Takes an entry out of the scenario, wherever it comes from.
 * @param {Session} session
 * @param {Path} path
 */
export function remove(session, path) {
  if (path.some((step) => typeof step === "number"))
    return change(session, path, undefined);
  return applyLater(session, async () => {
    const {text, settings} = await textWithout(session, path);
    return valueAt(settings, path) == null ? text : textWith(session, session.text, path, null);
  });
}

/**
 * Gives the new name to the settings that name an entry.
 * @param {Session} session
 * @param {string} text
 * @param {Path} path
 * @param {string} name
 * @param {boolean} isOwn whether only the text can name it
 */
function followRenaming(session, text, path, name, isOwn) {
  const root = {setting: /** @type {Setting} */ (session.form?.settings), path: []};
  const isOld = (/** @type {Value} */ item) => item != null && sameName(item, path.at(-1));
  const renamed = (/** @type {Value} */ item) => isOld(item) ? name : item;
  for (const {setting, path: at, value} of leavesOf({...root, value: session.values}))
    if (setting.refers_to === dotted(path.slice(0, -1)) && [value].flat().some(isOld) &&
        (!isOwn || session.isWritten(at)))
      text = textWith(session, text, at, Array.isArray(value) ? value.map(renamed) : name);
  return text;
}

/**
 * @param {Session} session
 * @param {Place} map
 * @param {string} old
 * @param {string} name
 */
export function rename(session, map, old, name) {
  const path = [...map.path, old];
  if (!name || namesIn(map.value).some((other) => other !== old && sameName(other, name))) {
    toast(name ? `There is already one named '${name}'.` : "It needs a name.");
    return session.onChange(false);
  }
  return applyLater(session, async () => {
    const {settings} = await session.reviewOf(deleteIn(session.text, path, true));
    if (valueAt(settings, path) == null || sameName(old, name))
      return renameIn(followRenaming(session, session.text, path, name, true), path, name);
    if (map.setting.low === map.setting.high) { // a copy would go last, and the order matters
      toast(`'${old}' comes from a file that this one extends. Rename it there.`);
      session.onChange(false);
      return session.text;
    }
    const copy = withoutDefaults(fieldsOf(map.setting)[0], valueAt(session.values, path));
    const text = followRenaming(session, session.text, path, name, false);
    return setIn(setIn(text, path, null), [...map.path, name], copy);
  });
}

/**
 * A value to start from.
 * @param {Setting} setting
 * @param {Value} root
 * @returns {Value}
 */
export function firstValue(setting, root) {
  if (isBranch(setting)) {
    const needed = fieldsOf(setting).filter(({required}) => required && setting.type === "group");
    return Object.fromEntries(needed.map((field) => [field.key, firstValue(field, root)]));
  }
  const number = Math.min(Math.max(1, setting.low ?? 1), setting.high ?? 1);
  const one = setting.type === "integer"             ? number
      : ["boolean", "chance"].includes(setting.type) ? true
                                                     : namesFor(setting, root)[0] ?? "";
  return setting.list_of ? [one] : one;
}

/**
 * A name that a map lacks: the one given, or else that with a number.
 * @param {Value} map
 * @param {string} name
 */
export function freeName(map, name) {
  const stem = name.replace(/[ _]\d+$/, "");
  for (let number = 2; valueAt(map, [name]) !== undefined; number++)
    name = `${stem}_${number}`;
  return name;
}

/**
 * Adds an entry, with the values of some settings taken from the last one.
 * @param {Session} session
 * @param {Place} map
 * @param {string} name
 * @param {Setting[]} copied
 */
export function addEntry(session, map, name, copied) {
  const entry = fieldsOf(map.setting)[0];
  const [, last] = entriesOf(map.value).at(-1) ?? [];
  const value = copied.reduce((whole, {key}) => {
    const part = valueAt(last, [key]);
    return part == null ? whole : withValue(whole, [key], part);
  }, firstValue(entry, session.values));
  change(session, [...map.path, name], value);
}

/**
 * Returns the copy's name.
 * @param {Session} session
 * @param {Place} map
 * @param {string} name
 */
export function duplicate(session, map, name) {
  const copy = freeName(map.value, name);
  const value = withoutDefaults(fieldsOf(map.setting)[0], valueAt(map.value, [name]));
  change(session, [...map.path, copy], value);
  return copy;
}

// A scenario's values, and the settings that say what each may be.
import {bareName, sameName} from "./words.js";

/** @typedef {import("./types.js").Value} Value */
/** @typedef {import("./types.js").ValueMap} ValueMap */
/** @typedef {import("./types.js").Path} Path */
/** @typedef {import("./types.js").Setting} Setting */
/** @typedef {{setting: Setting, path: Path, value: Value}} Place */

/**
 * @param {Value} value
 * @returns {value is ValueMap}
 */
export const isMap = (value) => typeof value === "object" && !!value && !Array.isArray(value);

/**
 * Those that are not removed.
 * @param {Value} map
 */
export const entriesOf = (map) =>
    isMap(map) ? Object.entries(map).filter(([, value]) => value != null) : [];

/** @param {Value} map */
export const namesIn = (map) => entriesOf(map).map(([name]) => name);

/**
 * A list of one may be written without brackets.
 * @param {Value} value
 */
export const itemsOf = (value) => Array.isArray(value) ? value : value == null ? [] : [value];

/**
 * A map's own spelling of a name, if it has the name.
 * @param {ValueMap} map
 * @param {string|number} name
 */
function keyIn(map, name) {
  const bare = Object.hasOwn(map, name) ? null : bareName(name);
  return bare === null ? `${name}` : Object.keys(map).find((key) => bareName(key) === bare);
}

/**
 * @param {Value} value
 * @param {Path} path
 * @returns {Value}
 */
export function valueAt(value, path) {
  for (const step of path) {
    const key = isMap(value) ? keyIn(value, step) : undefined;
    value = Array.isArray(value)            ? value[Number(step)]
        : isMap(value) && key !== undefined ? value[key]
                                            : undefined;
  }
  return value;
}

/**
 * A copy with another value at a path. Undefined takes away what is there.
 * @param {Value} whole
 * @param {Path} path
 * @param {Value} value
 * @returns {Value}
 */
export function withValue(whole, [step, ...rest], value) {
  if (step === undefined)
    return value;
  const part = withValue(valueAt(whole, [step]), rest, value);
  if (Array.isArray(whole))
    return whole.map((item, at) => at === step ? part : item).filter((item) => item !== undefined);
  const map = isMap(whole) ? whole : {};
  const entries = Object.entries({...map, [keyIn(map, step) ?? step]: part});
  return Object.fromEntries(entries.filter(([, entry]) => entry !== undefined));
}

/**
 * @param {Path} path
 * @param {Path} start
 */
export const startsWith = (path, start) =>
    start.length <= path.length && start.every((step, at) => sameName(step, path[at]));

/**
 * As the command line takes it.
 * @param {Path} path
 */
export const dotted = (path) =>
    path.map((step) => typeof step === "number" ? step + 1 : step).join(".");

/** @param {Setting} setting */
export const isBranch = (setting) => setting.type === "group" || setting.type === "named";

/** @param {Setting} setting */
export const fieldsOf = (setting) => setting.fields ?? [];

/**
 * @param {Setting} setting
 * @param {string|number} step
 * @returns {Setting|undefined}
 */
export const settingBelow = (setting, step) => typeof step === "number" ? setting
    : setting.type === "named"                                          ? fieldsOf(setting)[0]
                               : fieldsOf(setting).find(({key}) => sameName(key, step));

/**
 * @param {Setting|undefined} setting
 * @param {Path} path
 */
export const settingAt = (setting, path) =>
    path.reduce((above, step) => above && settingBelow(above, step), setting);

/**
 * What a setting that takes a name may be.
 * @param {Setting} setting
 * @param {Value} root
 */
export const namesFor = (setting, root) =>
    [...(setting.refers_to ? namesIn(valueAt(root, setting.refers_to.split("."))) : []),
     ...(setting.choices ?? [])];

/**
 * One value from its text, or the text if it does not fit.
 * @param {Setting} setting
 * @param {Value} text
 */
export function fromText(setting, text) {
  if (typeof text !== "string" || !["integer", "boolean", "chance"].includes(setting.type))
    return text;
  if (/^(true|yes|on|false|no|off)$/i.test(text))
    return /^(true|yes|on)$/i.test(text);
  const number = text.endsWith("%") ? Number(text.slice(0, -1)) / 100 : Number(text);
  return text && Number.isFinite(number) ? number : text;
}

/**
 * The values that the library last found sound, with what the text now says laid over them.
 * @param {Setting} setting
 * @param {Value} checked
 * @param {Value} written
 * @returns {Value}
 */
export function overlay(setting, checked, written) {
  if (written === undefined)
    return checked;
  if (Array.isArray(written))
    return written.map((item) => overlay(setting, undefined, item));
  if (!isMap(written))
    return fromText(setting, written);
  const entries = new Map(isMap(checked) ? Object.entries(checked) : []);
  for (const [name, value] of Object.entries(written)) {
    const field = settingBelow(setting, name);
    const key = setting.type === "group" ? field?.key : isMap(checked) && keyIn(checked, name);
    if (field)
      entries.set(key || name, overlay(field, entries.get(key || name), value));
  }
  return Object.fromEntries(entries);
}

/**
 * Each setting at or below a place that takes a value or a list of values. Of effects, only the
 * parts that are written.
 * @param {Place} place
 * @returns {Place[]}
 */
export function leavesOf({setting, path, value}) {
  if (!isBranch(setting))
    return setting.role && value == null ? [] : [{setting, path, value}];
  if (setting.role && value == null)
    return [];
  const steps = Array.isArray(value) ? [...value.keys()]
      : setting.type === "named"     ? namesIn(value)
                                     : fieldsOf(setting).map(({key}) => key);
  return steps.flatMap((step) => leavesOf(placeBelow({setting, path, value}, step)));
}

/**
 * @param {Place} place
 * @param {string|number} step
 * @returns {Place}
 */
export function placeBelow({setting, path, value}, step) {
  const below = /** @type {Setting} */ (settingBelow(setting, step));
  return {setting: below, path: [...path, step], value: valueAt(value, [step])};
}

/**
 * A value without the parts that only repeat their defaults.
 * @param {Setting} setting
 * @param {Value} value
 * @returns {Value}
 */
export function withoutDefaults(setting, value) {
  if (!isMap(value))
    return value;
  return Object.fromEntries(entriesOf(value).flatMap(([key, part]) => {
    const field = /** @type {Setting} */ (settingBelow(setting, key));
    const text = Array.isArray(part) ? `[${part.join(", ")}]` : `${part}`;
    const isUsual = setting.type === "group" && !field.required && text === field.default;
    return isUsual ? [] : [[key, withoutDefaults(field, part)]];
  }));
}

// Names and numbers as people read them.

/**
 * What is left of a name when spelling that makes no difference is taken out.
 * @param {unknown} name
 */
export const bareName = (name) =>
    String(name).normalize().toLowerCase().replace(/[\s_.'’-]/gu, "");

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export const sameName = (a, b) => a === b || bareName(a) === bareName(b);

/** @param {unknown} name */
export const spoken = (name) => String(name).replaceAll("_", " ");

/** @param {string} text */
export const capitalised = (text) => text.replace(/^./u, (first) => first.toUpperCase());

/** @param {unknown} key */
export const labelOf = (key) => key === "ai" ? "AI" : capitalised(spoken(key));

/**
 * @param {string[]} items
 * @param {"conjunction"|"disjunction"} type
 */
export const listed = (items, type = "conjunction") => items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${type === "conjunction" ? "and" : "or"} ${items.at(-1)}`;

/** @param {number} count */
export const withCommas = (count) => count.toLocaleString("en");

/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export const counted = (count, one, many = `${one}s`) =>
    `${withCommas(count)} ${count === 1 ? one : many}`;

/**
 * @param {number} number
 * @param {number} decimals
 */
export const signed = (number, decimals = 0) => `${
    number > 0       ? "+"
        : number < 0 ? "−"
                     : ""}${Math.abs(number).toFixed(decimals)}`;

/** @param {string} path */
export const stemOf = (path) => path.replace(/^.*\//s, "").replace(/\.\w+$/, "");

// Values in words, and round numbers for an axis.
/** @typedef {import("./types.js").Unit} Unit */

/**
 * @param {Unit} unit
 * @param {number} value
 * @param {number} [decimals] Otherwise it has up to four digits.
 */
export function inWords(unit, value, decimals) {
  const number = unit === "number" ? value : 100 * value;
  const digits = decimals === undefined ? `${+ number.toPrecision(4)}` : number.toFixed(decimals);
  const words = +digits ? digits : digits.replace("-", "");
  if (unit === "share")
    return `${words}%`;
  return unit === "points" && +words > 0 ? `+${words}` : words;
}

/**
 * The decimal places that an interval supports.
 * @param {Unit} unit
 * @param {[number, number, number]} estimate
 */
function decimalsOf(unit, [value, low, high]) {
  const arm =
      (high > low ? (high - low) / 2 : Math.abs(value) / 10) * (unit === "number" ? 1 : 100);
  return arm ? Math.max(0, Math.min(6, -Math.floor(Math.log10(arm)))) : 0;
}

/**
 * Only none and all are ever written "0%" and "100%".
 * @param {Unit} unit
 * @param {[number, number, number]} estimate
 */
export function valueInWords(unit, estimate) {
  const [value] = estimate;
  const words = inWords(unit, value, decimalsOf(unit, estimate));
  if (unit !== "share")
    return words;
  if (value === 0 || value === 1)
    return inWords(unit, value);
  return [0, 100].includes(parseFloat(words)) ? inWords(unit, value) : words;
}

/**
 * "52.1% (51.8% to 52.4%)"
 * @param {Unit} unit
 * @param {import("./types.js").Estimate} estimate
 */
export function estimateInWords(unit, estimate) {
  if (!estimate)
    return "none";
  const [low, high] =
      estimate.slice(1).map((end) => inWords(unit, end, decimalsOf(unit, estimate)));
  return valueInWords(unit, estimate) + (estimate[1] < estimate[2] ? ` (${low} to ${high})` : "");
}

/**
 * Round numbers from one value to another, no more than one over `most` of them.
 * @param {number} low
 * @param {number} high
 * @param {number} most
 */
export function ticksWithin(low, high, most) {
  if (!(high > low))
    return [low];
  const power = 10 ** Math.floor(Math.log10((high - low) / most));
  const step = power * ([1, 2, 2.5, 5].find((size) => size * power * most >= high - low) ?? 10);
  const first = Math.ceil(low / step - 1e-9);
  const length = Math.floor(high / step + 1e-9) - first + 1;
  return Array.from({length}, (_, index) => (first + index) * step);
}

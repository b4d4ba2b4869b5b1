// A replay's frames as steps, each with how everything stands after it.
/** @typedef {import("./types.js").Frame} Frame */

/**
 * @typedef {import("./types.js").Look & {index: number, side: number, number: number}} Figure
 * Its number counts within its side, from 1.
 */

/**
 * @typedef {object} Step
 * @property {Required<Frame>} frame
 * @property {string} chapter Where the story has got to.
 * @property {Figure[]} figures By index, with holes.
 * @property {Figure[]} before The same, a step earlier.
 * @property {import("./types.js").Token[]} tokens
 * @property {string[]} notes By side.
 * @property {number[]} breaches
 */

const LISTS = /** @type {const} */ (
    ["places", "tokens", "notes", "breaches", "moves", "attacks", "blows", "blasts"]);

/**
 * A frame in which nothing was told is no step of its own: it goes with the one before.
 * @param {Frame[]} frames
 */
function joinSilent(frames) {
  /** @type {Frame[][]} */
  const groups = [];
  for (const frame of frames)
    if (frame.words.trim() || !groups.length)
      groups.push([frame]);
    else
      groups[groups.length - 1].push(frame);
  return groups.map((group) => {
    const lists = LISTS.map((key) => [key, group.map((frame) => frame[key] ?? []).flat()]);
    const words = group.map((frame) => frame.words).join("");
    return /** @type {Required<Frame>} */ ({...Object.fromEntries(lists), words});
  });
}

/**
 * The headings that are in force after some words: a major one, which the story writes after "==",
 * and a minor one. A heading is a line that is not indented, after an empty one.
 * @param {string[]} headings Those in force before.
 * @param {string} words
 */
function headingsAfter([major, minor], words) {
  for (const [, mark, line] of words.matchAll(/(?:^|\n)\n(== )?(\S.*)/g)) {
    const heading = line.split(/\. |[.:]$| ==$/)[0];
    const isLast = heading.startsWith("Outcome");
    [major, minor] = mark || isLast ? [heading, ""] : [major, heading];
  }
  return [major, minor];
}

/**
 * @param {import("./types.js").Replay} replay
 * @returns {Step[]}
 */
export function stepsOf(replay) {
  const counts = [0, 0];
  /** @type {Figure[]} */
  let figures = [];
  replay.figures.forEach((one, index) => {
    if (one)
      figures[index] =
          {...one, index, number: ++counts[one.side], pose: "absent", note: "", detail: ""};
  });
  const tokens = new Map();
  const notes = ["", ""];
  /** @type {number[]} */
  let breaches = [];
  let headings = ["", ""];
  return joinSilent(replay.frames).map((frame) => {
    const before = figures;
    figures = before.slice();
    for (const place of frame.places)
      figures[place.figure] = {...figures[place.figure], ...place};
    for (const token of frame.tokens)
      tokens.set(token.number, token);
    for (const {side, note} of frame.notes)
      notes[side] = note;
    breaches = frame.breaches[frame.breaches.length - 1] ?? breaches;
    headings = headingsAfter(headings, frame.words);
    const chapter = headings.filter(Boolean).join(" · ") || "The start";
    const lying = [...tokens.values()].filter((token) => token.label !== null);
    return {frame, chapter, figures, before, tokens: lying, notes: [...notes], breaches};
  });
}

/**
 * What a figure's counter has on it. One that is not yet known has the number that the story gives
 * it.
 * @param {Figure} figure
 */
export function markOf({pose, name, number}) {
  return pose === "unknown" ? `?${name.match(/\d+$/) ?? ""}` : `${number}`;
}

/**
 * Without its side's name in front.
 * @param {Figure} figure
 * @param {string[]} sides
 */
export function shortName({name, side}, sides) {
  return name.startsWith(`${sides[side]}.`) ? name.slice(sides[side].length + 1) : name;
}

/**
 * The figures that move, attack, are attacked or are changed in a step.
 * @param {Step} step
 */
export function involvedIn({frame, figures, before}) {
  const spots = new Set(frame.attacks.flatMap(({from, to}) => [`${from}`, `${to}`]));
  const named = new Set([
    ...frame.moves.map(({figure}) => figure),
    ...frame.blows.flatMap(({figure, target}) => [figure, target]),
  ]);
  /** @param {Figure} figure */
  const stateOf = ({pose, note, at, room, opening}) => [pose, note, at, room, opening].join();
  return figures.filter(
      (one) => named.has(one.index) || stateOf(one) !== stateOf(before[one.index]) ||
          (spots.has(`${one.at}`) && one.pose !== "absent"));
}

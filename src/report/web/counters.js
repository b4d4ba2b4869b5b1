// What all the replay pictures draw alike: figures' counters, arrows and names. Lengths are pixels.
import {shape} from "./dom.js";
import {markOf} from "./steps.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./steps.js").Figure} Figure */
/** @typedef {{figure: Figure, at: Point, radius: number}} Counter */

/**
 * @typedef {object} Scene One kind of picture.
 * @property {(width: number, most: number) => number} height The best for a width, up to the most.
 * @property {(svg: SVGElement, step: import("./steps.js").Step, size: Point, whole: boolean) => void} draw
 * @property {(size: Point) => boolean} [zooms] Whether it shows only a part, unless asked for the whole.
 * @property {[name: string, draw: (svg: SVGElement) => void][]} key Each is drawn in 28 by 18.
 * @property {boolean} listsFigures Whether the picture itself says who is who.
 */

const LETTER = 6.4; // the width of one, on average, in a picture's text

/**
 * @param {string} text
 * @param {number} width
 */
export function shortened(text, width) {
  const letters = [...text];
  const most = Math.max(2, Math.floor(width / LETTER));
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/**
 * @param {Element} svg
 * @param {Counter} counter
 */
export function drawCounter(svg, {figure, at, radius}) {
  const {side, pose, name, note, toward, at: place} = figure;
  const group =
      shape(svg, "g", {class: `counter side${side} ${pose}`, transform: `translate(${at})`});
  shape(group, "title", {}, note ? `${name}: ${note}` : name);
  shape(group, "circle", {r: radius - 0.75});
  const arm = 0.6 * radius;
  const mark = markOf(figure);
  if (pose === "fallen")
    shape(group, "path", {d: `M${- arm} ${- arm}L${arm} ${arm}M${- arm} ${arm}L${arm} ${- arm}`});
  else
    shape(
        group, "text", {"font-size": Math.min(14, (mark.length > 1 ? 1.05 : 1.25) * radius)}, mark);
  if (toward && place && (pose === "standing" || pose === "down")) {
    const degrees = Math.atan2(toward[1] - place[1], toward[0] - place[0]) * 180 / Math.PI;
    shape(
        group, "path", {d: `M${radius + 0.5} -3.5l4 3.5l-4 3.5`, transform: `rotate(${degrees})`});
  }
}

/** @param {{kind?: string, hits: boolean}} attack */
export function arrowOf({kind = "shot", hits}) {
  return kind !== "shot" ? kind : hits ? "hit" : "miss";
}

/**
 * An arrow that leaves a gap at each end. One for a melee has two heads.
 * @param {Element} svg
 * @param {string} kind "hit", "miss", "charge", "melee", "item" or "move".
 * @param {Point} from
 * @param {Point} to
 */
export function drawArrow(svg, kind, from, to, gap = 0) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const degrees = Math.atan2(to[1] - from[1], to[0] - from[0]) * 180 / Math.PI;
  const start = Math.max(0, Math.min(gap, length / 2 - 6));
  const end = length - start;
  const group =
      shape(svg, "g", {class: `arrow ${kind}`, transform: `translate(${from}) rotate(${degrees})`});
  shape(group, "line", {x1: start + (kind === "melee" ? 5 : 0), x2: end - 5});
  shape(group, "path", {d: `M${end} 0l-9 -4.5v9z`});
  if (kind === "melee")
    shape(group, "path", {d: `M${start} 0l9 -4.5v9z`});
}

/**
 * @param {Element} svg
 * @param {import("./steps.js").Step} step
 * @param {(figure: number) => Omit<Counter, "figure"> | undefined} find
 */
export function drawBlows(svg, {frame}, find) {
  for (const {kind, figure, target, hits} of frame.blows) {
    const [from, to] = [find(figure), find(target)];
    if (!from || !to)
      continue;
    // Each goes a little to its own right, so that an answer does not cover it.
    const angle = Math.atan2(to.at[1] - from.at[1], to.at[0] - from.at[0]);
    /** @type {(at: Point) => Point} */
    const aside = ([x, y]) => [x - 3 * Math.sin(angle), y + 3 * Math.cos(angle)];
    drawArrow(svg, arrowOf({kind, hits}), aside(from.at), aside(to.at), from.radius + 1);
  }
}

/**
 * Writes names beside counters, in the order given, wherever they cover no obstacle and no name.
 * @param {Element} svg
 * @param {[Counter, string][]} names
 * @param {{at: Point, radius: number}[]} obstacles
 * @param {import("./types.js").Box} bounds
 */
export function drawNames(svg, names, obstacles, [west, north, east, south]) {
  const taken = obstacles.map(({at: [x, y], radius: r}) => [x - r, y - r, x + r, y + r]);
  /** @param {number[]} box */
  function isFree([left, top, right, bottom]) {
    const isWithin = left >= west - 0.1 && top >= north && right <= east + 0.1 && bottom <= south;
    return isWithin &&
        taken.every(([l, t, r, b]) => r <= left || l >= right || b <= top || t >= bottom);
  }
  for (const [{figure, at: [x, y], radius}, name] of names) {
    const text = shortened(name, 130);
    const half = 1.07 * LETTER * text.length / 2;
    const inside = Math.max(west + half, Math.min(east - half, x));
    const spots = [
      [inside, y + radius + 7], [inside, y - radius - 7], [x + radius + half + 2, y],
      [x - radius - half - 2, y]
    ];
    const box = spots.map(([a, b]) => [a - half, b - 6, a + half, b + 6]).find(isFree);
    if (!box)
      continue;
    taken.push(box);
    shape(svg, "text", {x: box[0] + half, y: box[1] + 6, class: `name side${figure.side}`}, text);
  }
}

/**
 * The entries of a key for the poses and arrows that a replay has.
 * @param {import("./types.js").Replay} replay
 * @returns {Scene["key"]}
 */
export function keyOfCounters({frames}) {
  const used = new Set();
  for (const {places = [], attacks = [], blows = [], moves = []} of frames) {
    places.forEach(({pose}) => used.add(pose));
    [...attacks, ...blows].forEach((one) => used.add(arrowOf(one)));
    moves.forEach(() => used.add("move"));
  }
  /** @type {[import("./types.js").Pose, string][]} */
  const poses = [
    ["standing", "standing"], ["down", "down or shaken"], ["fallen", "fallen"],
    ["unknown", "not yet seen"]
  ];
  const arrows = [
    ["move", "a move"], ["hit", "a hit"], ["miss", "a miss"], ["charge", "a charge"],
    ["melee", "melee"], ["item", "an item used"]
  ];
  /** @type {Scene["key"]} */
  const key = [];
  for (const [pose, name] of poses.filter(([one]) => used.has(one))) {
    const figure = {index: 0, side: 0, number: 1, name: "", pose, note: "", detail: ""};
    key.push([name, (svg) => drawCounter(svg, {figure, at: [14, 9], radius: 8})]);
  }
  for (const [kind, name] of arrows.filter(([one]) => used.has(one)))
    key.push([name, (svg) => drawArrow(svg, kind, [0, 9], [28, 9])]);
  return key;
}

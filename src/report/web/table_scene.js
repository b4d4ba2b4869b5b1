// A table from above, with north at the top. Where the whole of it would make the figures too small,
// it shows the part in which something happens.
import {arrowOf, drawArrow, drawBlows, drawCounter, drawNames, keyOfCounters} from "./counters.js";
import {shape} from "./dom.js";
import {involvedIn, shortName} from "./steps.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").TableReplay} TableReplay */
/** @typedef {import("./counters.js").Scene} Scene */
/** @typedef {import("./steps.js").Step} Step */

const RULER = 18;
const LEAST_RADIUS = 8;
const ZOOMED_BASE = 22;

/** @type {Record<string, string>} */
const TERRAIN = {
  woods: "woods",
  hill: "hill",
  crest: "crest",
  road: "road or paving",
  building: "building",
  door: "door",
  low: "low cover",
};

/**
 * Whether a line goes through the inside of a box.
 * @param {Point} from
 * @param {Point} to
 * @param {import("./types.js").Box} box
 */
function crosses(from, to, box) {
  let [enters, leaves] = [0, 1];
  for (const axis of [0, 1]) {
    const ends =
        [box[axis], box[axis + 2]].map((edge) => (edge - from[axis]) / (to[axis] - from[axis]));
    enters = Math.max(enters, Math.min(...ends));
    leaves = Math.min(leaves, Math.max(...ends));
  }
  return enters < leaves;
}

/**
 * A figure that is partly hidden is seen along a line between the edges of the two bases
 * (geometry/sight.h). A shot is drawn along the first of those lines that passes every building.
 * @param {TableReplay} replay
 * @param {Point} from
 * @param {Point} to
 * @returns {[Point, Point]}
 */
export function lineOfFire({terrain, base}, from, to) {
  const isSideways = Math.abs(to[0] - from[0]) > Math.abs(to[1] - from[1]);
  /** @type {(at: Point, by: number) => Point} */
  const moved = ([x, y], by) => isSideways ? [x, y + by] : [x + by, y];
  /** @type {(box: import("./types.js").Box) => boolean} */
  const holdsAnEnd = (box) => [from, to].some((at) => crosses(at, [at[0] + 0.1, at[1] + 0.1], box));
  const buildings = terrain.filter(({look, box}) => look === "building" && !holdsAnEnd(box));
  const radius = Math.floor(base / 2);
  const by = [0, radius, -radius].find(
      (one) => !buildings.some(({box}) => crosses(moved(from, one), moved(to, one), box)));
  return [moved(from, by ?? 0), moved(to, by ?? 0)];
}

/**
 * How the table lies in the picture.
 * @param {TableReplay} replay
 * @param {Point} size
 * @param {Point[]} wanted The points to zoom in on, if any.
 */
function viewOf({width, depth, base}, size, wanted) {
  const room = size.map((length) => length - RULER - 2);
  const whole = Math.min(room[0] / width, room[1] / depth);
  const spans = [0, 1].map((axis) => {
    const along = wanted.map((point) => point[axis]);
    return along.length ? [Math.min(...along) - 2 * base, Math.max(...along) + 2 * base]
                        : [0, axis ? depth : width];
  });
  const fits = spans.map(([low, high], axis) => room[axis] / (high - low));
  const scale = Math.max(whole, Math.min(ZOOMED_BASE / base, ...fits));
  const corner = spans.map(([low, high], axis) => {
    const seen = room[axis] / scale;
    return Math.max(0, Math.min((axis ? depth : width) - seen, (low + high - seen) / 2));
  });
  /** @type {(at: Point) => Point} */
  const place = ([x, y]) => [RULER + (x - corner[0]) * scale, RULER + (y - corner[1]) * scale];
  return {scale, place};
}

/**
 * @param {SVGElement} svg
 * @param {string} look
 * @param {Point} corner
 * @param {Point} farCorner
 */
function drawPiece(svg, look, [x, y], [x2, y2]) {
  if (look === "crest")
    return shape(svg, "line", {x1: x, y1: y, x2, y2, class: look});
  return shape(svg, "rect", {x, y, width: x2 - x, height: y2 - y, class: look});
}

/**
 * @param {SVGElement} svg
 * @param {TableReplay} replay
 * @param {(at: Point) => Point} place
 */
function drawGround(svg, {width, depth, inch, terrain}, place) {
  drawPiece(svg, "ground", place([0, 0]), place([width, depth]));
  for (const {look, box: [left, top, right, bottom]} of terrain)
    shape(
        drawPiece(svg, look, place([left, top]), place([right, bottom])), "title", {},
        TERRAIN[look]);
  for (let x = 0; x <= width; x += 6 * inch)
    shape(svg, "path", {d: `M${place([x, 0])}L${place([x, depth])}`, class: "grid"});
  for (let y = 0; y <= depth; y += 6 * inch)
    shape(svg, "path", {d: `M${place([0, y])}L${place([width, y])}`, class: "grid"});
  for (const {look, box, label} of terrain.filter((piece) => piece.label)) {
    const [x, y] = place([(box[0] + box[2]) / 2, box[1]]);
    shape(svg, "text", {x, y: y + (look === "low" ? -7 : 21), class: "small"}, label);
  }
}

/**
 * Inches from the west and north edges.
 * @param {SVGElement} svg
 * @param {TableReplay} replay
 * @param {(at: Point) => Point} place
 * @param {Point} size
 */
function drawRulers(svg, {width, depth, inch}, place, size) {
  shape(svg, "path", {d: `M0 0H${size[0]}V${RULER}H${RULER}V${size[1]}H0z`, class: "margin"});
  for (let at = 0; at <= Math.max(width, depth); at += 6 * inch) {
    const [x, y] = place([at, at]);
    if (at <= width && x >= RULER && x <= size[0])
      shape(svg, "text", {x: Math.min(x, size[0] - 10), y: 8, class: "small"}, `${at / inch}″`);
    if (at && at <= depth && y >= RULER && y <= size[1])
      shape(svg, "text", {x: 8, y: Math.min(y, size[1] - 6), class: "small"}, `${at / inch}`);
  }
}

/**
 * @param {TableReplay} replay
 * @returns {Scene["key"]}
 */
function keyOfTable({terrain, frames}) {
  /** @type {Scene["key"]} */
  const key = [];
  if (frames.some(({blasts}) => blasts))
    key.push(["a blast", (svg) => shape(svg, "circle", {cx: 14, cy: 9, r: 8, class: "blast"})]);
  if (frames.some(({tokens}) => tokens))
    key.push(["a token", (svg) => shape(svg, "circle", {cx: 14, cy: 9, r: 6, class: "token"})]);
  for (const [look, name] of Object.entries(TERRAIN)) {
    if (!terrain.some((piece) => piece.look === look))
      continue;
    const top = look === "crest" ? 9 : 3;
    key.push([name, (svg) => drawPiece(svg, look, [3, top], [25, 18 - top])]);
  }
  return key;
}

/**
 * @param {TableReplay} replay
 * @returns {Scene}
 */
export function tableScene(replay) {
  /** @param {Point} size */
  const zooms = (size) => viewOf(replay, size, []).scale * replay.base < 2 * LEAST_RADIUS - 2;

  /** @type {Scene["draw"]} */
  function draw(svg, step, size, whole) {
    const {moves, attacks, blasts} = step.frame;
    const involved = involvedIn(step).filter(({pose}) => pose !== "absent");
    const action = [
      ...involved.flatMap(({at}) => at ? [at] : []),
      ...moves.flatMap(({path}) => path),
      ...attacks.flatMap(({from, to}) => [from, to]),
    ];
    const {scale, place} = viewOf(replay, size, zooms(size) && !whole ? action : []);
    const radius = Math.max(LEAST_RADIUS, scale * replay.base / 2);
    drawGround(svg, replay, place);
    for (const {at, radius: length, label} of step.tokens) {
      const [cx, cy] = place(at);
      const r = length * scale;
      shape(svg, "circle", {cx, cy, r, class: "token"});
      shape(svg, "text", {x: cx, y: cy + Math.min(r, 2 * radius) + 7, class: "small"}, label ?? "");
    }
    for (const {at, radius: length} of blasts)
      shape(svg, "circle", {cx: place(at)[0], cy: place(at)[1], r: length * scale, class: "blast"});
    for (const {figure, path} of moves) {
      const group = shape(svg, "g", {class: `side${step.figures[figure].side}`});
      const points = path.map(place);
      shape(group, "polyline", {points: points.join(" "), class: "route"});
      shape(group, "circle", {cx: points[0][0], cy: points[0][1], r: 3, class: "origin"});
    }
    const counters = step.figures.flatMap(
        (figure) =>
            figure.at && figure.pose !== "absent" ? [{figure, at: place(figure.at), radius}] : []);
    /** @param {import("./counters.js").Counter} counter */
    const layer = ({figure}) => involved.includes(figure) ? 2 : figure.pose === "fallen" ? 0 : 1;
    counters.sort((a, b) => layer(a) - layer(b));
    for (const counter of counters)
      drawCounter(svg, counter);
    for (const {from, to, hits} of attacks) {
      const [start, end] = lineOfFire(replay, from, to).map(place);
      drawArrow(svg, arrowOf({hits}), start, end, `${start}` === `${place(from)}` ? radius + 1 : 0);
    }
    drawBlows(svg, step, (index) => counters.find(({figure}) => figure.index === index));
    const named = counters.filter((one) => layer(one) >= (zooms(size) ? 2 : 1)).reverse();
    drawNames(
        svg, named.map((one) => [one, shortName(one.figure, replay.sides)]), counters,
        [RULER, RULER, ...size]);
    drawRulers(svg, replay, place, size);
  }

  /** @type {Scene["height"]} */
  function height(width, most) {
    const fitted = RULER + 2 + (width - RULER - 2) * replay.depth / replay.width;
    return Math.min(most, zooms([width, fitted]) ? Math.max(fitted, 0.72 * width) : fitted);
  }
  const key = [...keyOfCounters(replay), ...keyOfTable(replay)];
  return {height, draw, zooms, key, listsFigures: false};
}

// A heat map: a shaded table while its numbers fit, and otherwise a picture that can be pointed at.
import {breakable, element, watchWidth} from "./dom.js";
import {estimateInWords, valueInWords} from "./numbers.js";

/** @typedef {import("./types.js").Heat} Heat */

// ColorBrewer's YlGnBu. It darkens steadily, so it reads in grey and with any colour vision.
const STOPS = [[255, 255, 217], [199, 233, 180], [65, 182, 196], [34, 94, 168], [8, 29, 88]];
const MOST_TICKS = 6;
/** @type {Record<string, number[]>} */
const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1]
};

/** @param {Heat} heat */
function scaleOf(heat) {
  const values = heat.points.flatMap((point) => point ? [point[0]] : []);
  const [least, most] = heat.scale ?? [
    values.reduce((a, b) => Math.min(a, b), Infinity),
    values.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
  /**
   * From 0 to 1. On the ground a few squares hold most of the counts, so a square root brings out
   * the rest.
   * @param {number} value
   */
  function depth(value) {
    const part = most > least ? Math.max(0, Math.min(1, (value - least) / (most - least))) : 0;
    return heat.ground ? Math.sqrt(part) : part;
  }
  /** @param {number} value */
  function colour(value) {
    const place = depth(value) * (STOPS.length - 1);
    const below = Math.min(STOPS.length - 2, Math.floor(place));
    const mixed =
        STOPS[below].map((part, i) => part + (place - below) * (STOPS[below + 1][i] - part));
    return `rgb(${mixed.map(Math.round).join()})`;
  }
  return {least, most, depth, colour};
}

/** @param {Heat} heat */
function keyOf(heat) {
  const {least, most, colour} = scaleOf(heat);
  if (!(least < most))
    return [heat.measure ?? ""];
  const ramp = element("span", "ramp");
  const stops = Array.from({length: 17}, (_, at) => colour(least + (most - least) * at / 16));
  ramp.style.background = `linear-gradient(to right, ${stops.join()})`;
  const [from, to] = [least, most].map((end) => valueInWords(heat.unit, [end, end, end]));
  return [element("span", "", from, ramp, to), element("span", "", heat.measure ?? "")];
}

/** @param {Heat} heat */
function shadedTable(heat) {
  const {rows, columns, points, words, asides} = heat;
  const {depth, colour} = scaleOf(heat);
  /**
   * @param {string} text
   * @param {string} scope
   */
  const heading = (text, scope) => Object.assign(element("th", "", ...breakable(text)), {scope});
  /** @param {number} index */
  function cell(index) {
    const point = points[index];
    const [value, interval] = words?.[index] ?? [];
    const node = element("td", "", element("b", "", point && value ? value : "-"));
    if (point && interval)
      node.append(element("small", "", interval));
    if (asides?.[index])
      node.append(element("small", "aside", asides[index]));
    if (isIllegal(asides?.[index])) {
      node.classList.add("barred");
      node.prepend("*");
    }
    if (point)
      node.style.backgroundColor = colour(point[0]);
    if (point)
      node.style.color = depth(point[0]) > 0.63 ? "#fff" : "#000";
    return node;
  }
  const lines = rows.labels.map((label, row) => {
    const cells = columns.labels.map((_, column) => cell(row * columns.labels.length + column));
    return element("tr", "", heading(label, "row"), ...cells);
  });
  const top = columns.labels.map((label) => heading(label, "col"));
  return element("table", "", element("tr", "", element("th"), ...top), ...lines);
}

/**
 * @param {Heat["rows"]} axis
 * @param {"left" | "top"} edge
 * @param {boolean} isGround Its ticks are then at the edges of cells.
 */
function ticksOf({labels}, edge, isGround) {
  const longest = labels.reduce((so, label) => Math.max(so, label.length), 0);
  const every = Math.ceil(labels.length / (edge === "left" && longest > 6 ? 3 : MOST_TICKS));
  const ticks = labels.flatMap((label, at) => {
    if (at % every)
      return [];
    const tick = element("span", "", label);
    tick.style[edge] = `${100 * (at + (isGround ? 0 : 0.5)) / labels.length}%`;
    return [tick];
  });
  const node = element("div", `ticks ${edge === "top" ? "down" : "across"}`, ...ticks);
  if (edge === "top")
    node.style.width = `${Math.min(longest, 12) + 1}ch`;
  return node;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Heat} heat
 */
function paint(canvas, heat) {
  const {colour} = scaleOf(heat);
  const [width, height] = [heat.columns.labels.length, heat.rows.labels.length];
  const size = heat.asides && width * height <= 10000 ? 5 : 1; // room for a dot on illegal cells
  Object.assign(canvas, {width: width * size, height: height * size});
  canvas.style.aspectRatio = heat.ground ? `${width} / ${height}` : "3 / 2";
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  heat.points.forEach((point, index) => {
    if (!point)
      return;
    const [x, y] = [index % width * size, Math.floor(index / width) * size];
    pen.fillStyle = colour(point[0]);
    pen.fillRect(x, y, size, size);
    pen.fillStyle = "#d55e00";
    if (isIllegal(heat.asides?.[index]))
      pen.fillRect(x + (size >> 1), y + (size >> 1), 1, 1);
  });
}

/** @param {string | undefined} aside */
const isIllegal = (aside) => Boolean(aside?.startsWith("not legal"));

/**
 * @param {Heat} heat
 * @param {string} title Which may have said it already.
 */
function axesInWords({rows, columns, ground}, title) {
  if (ground)
    return `The edges are marked in ${rows.name} and ${columns.name}.`;
  return title.includes(`${rows.name} (down)`) ? ""
                                               : `Down: ${rows.name}. Across: ${columns.name}.`;
}

/**
 * @param {HTMLElement} parent
 * @param {string} title
 */
export function createHeat(parent, title = "") {
  const axes = element("div", "axis-title");
  const scroller = element("div", "scroll");
  const hint = element("p", "note hint", "Scroll sideways for more columns →");
  const canvas = Object.assign(element("canvas"), {tabIndex: 0});
  const cursor = element("span", "cursor");
  const ticks = element("div", "contents");
  const picture = element("div", "picture", ticks, element("div", "field", canvas, cursor));
  const reading = element("p", "note reading");
  const key = element("div", "key");
  const figure = parent.appendChild(
      element("figure", "db-page heat", axes, hint, scroller, picture, key, reading));
  canvas.setAttribute("aria-label", "A heat map. The arrow keys read its cells.");
  reading.setAttribute("aria-live", "polite");
  /** @type {Heat} */
  let heat;
  /** @type {number[] | undefined} The row and column that are read out. */
  let chosen;

  /** @param {number[]} wanted */
  function choose(wanted) {
    const sizes = [heat.rows.labels.length, heat.columns.labels.length];
    chosen = wanted.map((at, axis) => Math.max(0, Math.min(sizes[axis] - 1, Math.floor(at))));
    const [row, column] = chosen;
    const index = row * sizes[1] + column;
    const aside = heat.asides?.[index];
    const where = [heat.rows, heat.columns].map(({name, labels}, axis) => {
      const label = labels[axis ? column : row];
      return heat.ground ? `${label} ${name}` : `${name}=${label}`;
    });
    const value = estimateInWords(heat.unit, heat.points[index]);
    reading.replaceChildren(
        ...breakable(`${where.join(", ")}: ${value}${aside ? `, ${aside}` : ""}`));
    const [top, left] = chosen.map((at, axis) => `${100 * at / sizes[axis]}%`);
    const [height, width] = sizes.map((size) => `${100 / size}%`);
    Object.assign(cursor.style, {top, left, height, width});
  }

  canvas.onpointerdown = canvas.onpointermove = ({offsetX, offsetY}) => choose([
    heat.rows.labels.length * offsetY / canvas.clientHeight,
    heat.columns.labels.length * offsetX / canvas.clientWidth,
  ]);
  canvas.onkeydown = (event) => {
    if (!ARROWS[event.key])
      return;
    event.preventDefault();
    choose(ARROWS[event.key].map((by, axis) => by + (chosen?.[axis] ?? 0)));
  };

  function fit() {
    hint.hidden = scroller.scrollWidth <= scroller.clientWidth;
    scroller.tabIndex = hint.hidden ? -1 : 0;
  }
  const stopWatching = watchWidth(figure, fit);

  /** @param {Heat} spec */
  function show(spec) {
    heat = spec;
    axes.replaceChildren(...breakable(axesInWords(heat, title)));
    key.replaceChildren(...keyOf(heat));
    scroller.replaceChildren(...(heat.words ? [shadedTable(heat)] : []));
    picture.hidden = reading.hidden = Boolean(heat.words);
    fit();
    if (heat.words)
      return;
    paint(canvas, heat);
    ticks.replaceChildren(
        ticksOf(heat.rows, "top", heat.ground), ticksOf(heat.columns, "left", heat.ground));
    const most = heat.points.reduce(
        (best, point, at) => point && point[0] > (heat.points[best]?.[0] ?? -Infinity) ? at : best,
        0);
    choose(chosen ?? [most / heat.columns.labels.length, most % heat.columns.labels.length]);
    key.append(element("span", "", "Point at a cell to read it."));
    if (heat.asides?.some(isIllegal))
      key.append(element("span", "illegal", "A red dot: not legal."));
  }

  function destroy() {
    stopWatching();
    figure.remove();
  }
  return {show, destroy};
}

// A chart of named things, as a row of bars for each. It is plain HTML, so that names wrap as text
// does and its height follows its width.
import {breakable, element} from "./dom.js";
import {estimateInWords, inWords, ticksWithin, valueInWords} from "./numbers.js";

/** @typedef {import("./types.js").ChartSpec} ChartSpec */

const THINNEST_WHISKER = 0.004; // of the axis

/**
 * The ends of the axis, which takes in 0.
 * @param {ChartSpec} spec
 */
function extentOf({kind, labels, series, mark}) {
  /** @param {number} row */
  const total = (row) => series.reduce((sum, {points}) => sum + (points[row]?.[0] ?? 0), 0);
  const ends = kind === "stacked"
      ? labels.map((_, row) => total(row))
      : series.flatMap(({points}) => points.flatMap((one) => one ?? []));
  const low = ends.reduce((a, b) => Math.min(a, b), Math.min(0, mark ?? 0));
  const high = ends.reduce((a, b) => Math.max(a, b), Math.max(0, mark ?? 0));
  return [low, high > low ? high : 1];
}

/** @param {HTMLElement} parent */
export function createRows(parent) {
  const box = parent.appendChild(element("div", "rows"));

  /** @param {ChartSpec} spec */
  function show(spec) {
    const [low, high] = extentOf(spec);
    const ticks = ticksWithin(low, high, 5);
    /**
     * An element that spans two values of the axis.
     * @param {string} className
     * @param {number} from
     */
    function span(className, from, to = from, text = "") {
      const node = element("span", className, text);
      node.style.left = `${100 * (Math.min(from, to) - low) / (high - low)}%`;
      if (to !== from)
        node.style.width = `${100 * Math.abs(to - from) / (high - low)}%`;
      return node;
    }

    /** @param {number} row */
    function partsOf(row) {
      return spec.series.flatMap(({label, points}, index) => {
        const point = points[row];
        if (!point)
          return [];
        return [{point, index, title: `${label}: ${estimateInWords(spec.unit, point)}`}];
      });
    }

    /** @param {number} row */
    function lanesOf(row) {
      const parts = partsOf(row);
      const isEmpty = parts.every(({point}) => point.every((value) => !value));
      return parts.slice(0, isEmpty ? 1 : undefined).map(({point, index, title}) => {
        const lane = element("div", "lane", span(`bar series${index % 8}`, 0, point[0]));
        if (point[2] - point[1] > THINNEST_WHISKER * (high - low))
          lane.append(span("whisker", point[1], point[2]));
        lane.append(element(
            "span", "value", spec.series[index].words?.[row] || valueInWords(spec.unit, point)));
        return Object.assign(lane, {title});
      });
    }

    /** @param {number} row */
    function stackOf(row) {
      let total = 0;
      const bars = partsOf(row).map(({point: [value], index, title}) => {
        const bar = span(`bar series${index % 8}`, total, total + value);
        total += value;
        return Object.assign(bar, {title});
      });
      const sum = spec.unit === "share" ? "" : valueInWords(spec.unit, [total, total, total]);
      return [element("div", "lane", ...bars, element("span", "value", sum))];
    }

    const rows = spec.labels.flatMap((label, row) => {
      const name = element("div", "name", ...breakable(label));
      if (spec.illegal.includes(row))
        name.append(" ", element("b", "illegal", "(not legal)"));
      const track = element(
          "div", "track", ...ticks.map((tick) => span(tick ? "rule" : "rule zero", tick)),
          ...(spec.kind === "stacked" ? stackOf(row) : lanesOf(row)));
      if (spec.mark !== undefined)
        track.append(span("mark", spec.mark));
      return [name, track];
    });
    const scale = ticks.map((tick) => span("", tick, tick, inWords(spec.unit, tick)));
    box.classList.toggle("long-names", spec.labels.some((label) => label.length > 14));
    box.classList.toggle("several", spec.kind !== "stacked" && spec.series.length > 1);
    box.classList.toggle("no-values", spec.kind === "stacked" && spec.unit === "share");
    box.replaceChildren(...rows, element("div", "ticks", ...scale));
  }
  return {show, destroy: () => box.remove()};
}

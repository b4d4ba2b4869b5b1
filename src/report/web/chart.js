// Any chart, with its key and the titles of its axes.
import {breakable, element, shape} from "./dom.js";
import {inWords} from "./numbers.js";
import {canPlot, createPlot, DASHES} from "./plot.js";
import {createRows} from "./rows.js";

/** @typedef {import("./types.js").ChartSpec} ChartSpec */

/**
 * Numbers and times go across, and names go down.
 * @param {ChartSpec} spec
 */
function goesAcross({kind, in_order, labels}) {
  const isOrdered = in_order || labels.every((label) => /^-?\d[-\d.%]*$/.test(label));
  return kind === "curve" || (kind !== "ranges" && isOrdered);
}

/** @param {ChartSpec} spec */
export const canDraw = (spec) => canPlot() || !goesAcross(spec);

/**
 * @param {ChartSpec} spec
 * @param {number} index
 */
function swatch({kind}, index) {
  if (kind !== "curve")
    return element("span", `swatch series${index % 8}`);
  const holder = element("span", `stroke series${index % 8}`);
  const dashes = DASHES[index % DASHES.length].join(" ");
  const svg = shape(holder, "svg", {width: 24, height: 4});
  shape(svg, "path", {"d": "M0 2h24", "stroke-dasharray": dashes});
  return holder;
}

/**
 * It leaves out the parts of a stack that are never there.
 * @param {ChartSpec} spec
 */
function keyOf(spec) {
  const entries = spec.series.flatMap(({label, points}, index) => {
    if (spec.kind === "stacked" && !points.some((point) => point?.[0]))
      return [];
    return [element("span", "", swatch(spec, index), label)];
  });
  const isPlain = spec.series.length === 1 &&
      (spec.kind === "ranges" || !spec.measure || spec.measure.includes(spec.series[0].label) ||
       spec.along === spec.series[0].label);
  if (isPlain)
    entries.pop();
  if (spec.mark)
    entries.push(
        element("span", "", element("span", "swatch mark"), inWords(spec.unit, spec.mark)));
  if (spec.illegal.length && goesAcross(spec))
    entries.push(element("span", "", "✕ not legal"));
  return entries;
}

/**
 * @param {HTMLElement} parent
 * @param {{eager?: boolean}} options Unless it is eager, a plot is drawn once it is scrolled to.
 */
export function createChart(parent, {eager = false} = {}) {
  const above = element("div", "axis-title");
  const key = element("div", "key");
  const body = element("div");
  const below = element("figcaption", "axis-title");
  const figure = parent.appendChild(
      element("figure", "db-page", element("div", "top", above, key), body, below));
  /** @type {{show(spec: ChartSpec): void, destroy(): void} | undefined} */
  let drawing;

  /** @param {ChartSpec} spec */
  function show(spec) {
    const style = goesAcross(spec) ? "plot" : "rows";
    if (figure.dataset.style !== style) {
      drawing?.destroy();
      drawing = style === "rows" ? createRows(body)
          : canPlot()            ? createPlot(body, !eager)
                                 : undefined;
    }
    Object.assign(figure.dataset, {style, kind: spec.kind});
    const measure = spec.measure ?? (spec.series.length === 1 ? spec.series[0].label : "");
    const lacksUnit = spec.unit === "points" && !measure.includes("points");
    above.replaceChildren(...breakable(lacksUnit ? `${measure}, in percentage points` : measure));
    below.replaceChildren(...breakable(style === "plot" ? spec.along : ""));
    key.replaceChildren(...keyOf(spec));
    drawing?.show(spec);
  }

  function destroy() {
    drawing?.destroy();
    figure.remove();
  }
  return {show, destroy};
}

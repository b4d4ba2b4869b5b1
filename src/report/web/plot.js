// Curves and upright bars, drawn by Chart.js.
import {element} from "./dom.js";
import {estimateInWords, inWords} from "./numbers.js";

/** @typedef {import("./types.js").ChartSpec} ChartSpec */
/** @typedef {(name: string) => string} Theme The value of one of page.css's variables. */

// With page.css's series: so that a chart reads in grey.
const HATCHING = ["", "M0 8L8 0", "M3 4h2", "M0 0L8 8", "M0 4h8", "M4 0v8", "", "M0 0L8 8M0 8L8 0"];
export const DASHES = [[], [8, 4], [2, 3], [10, 3, 2, 3], [14, 6]];

export const canPlot = () => typeof Chart !== "undefined";

/** @param {ChartSpec} spec */
const isNumbered = ({labels}) => labels.every((one) => one && Number.isFinite(Number(one)));

/**
 * A curve along numbers goes from left to right, in whatever order they were given.
 * @param {ChartSpec} spec
 * @returns {ChartSpec}
 */
function sorted(spec) {
  if (spec.kind !== "curve" || !isNumbered(spec))
    return spec;
  const order = [...spec.labels.keys()].sort((a, b) => +spec.labels[a] - +spec.labels[b]);
  const illegal = new Set(spec.illegal);
  return {
    ...spec,
    labels: order.map((at) => spec.labels[at]),
    illegal: order.flatMap((at, place) => illegal.has(at) ? [place] : []),
    series: spec.series.map(({label, points}) => ({label, points: order.map((at) => points[at])})),
  };
}

/**
 * @param {string} colour
 * @param {number} index
 */
function hatched(colour, index) {
  const tile = Object.assign(element("canvas"), {width: 8, height: 8});
  const pen = /** @type {CanvasRenderingContext2D} */ (tile.getContext("2d"));
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 8, 8);
  pen.strokeStyle = "#ffffff99";
  pen.stroke(new Path2D(HATCHING[index % 8]));
  return pen.createPattern(tile, "repeat");
}

/**
 * @param {ChartSpec} spec
 * @param {Theme} theme
 */
function datasetsOf(spec, theme) {
  const isNumeric = isNumbered(spec);
  const illegal = new Set(spec.illegal);
  return spec.series.map(({label, points}, index) => {
    const colour = theme(`series${index % 8}`);
    const values = points.map((point) => point && point[0]);
    if (spec.kind !== "curve")
      return {label, data: values, backgroundColor: hatched(colour, index), maxBarThickness: 48};
    return {
      label,
      data: isNumeric ? values.map((y, at) => ({x: +spec.labels[at], y})) : values,
      borderColor: colour,
      borderDash: DASHES[index % DASHES.length],
      borderWidth: 2,
      pointBackgroundColor: colour,
      pointBorderWidth: values.map((_, at) => illegal.has(at) ? 2 : 1),
      pointStyle: values.map((_, at) => illegal.has(at) ? "crossRot" : "circle"),
      pointRadius: values.map(
          (_, at) => illegal.has(at) ? 7
              : values.length > 30   ? 0
                                     : 2.5),
    };
  });
}

/**
 * A band behind each curve, or a whisker on each bar, and the line at the mark.
 * @param {Chart} chart
 * @param {ChartSpec} spec
 * @param {Theme} theme
 */
function drawIntervals(chart, spec, theme) {
  const {ctx: pen, chartArea: area, scales} = chart;
  pen.save();
  pen.beginPath();
  pen.rect(area.left, area.top, area.width, area.height);
  pen.clip();
  pen.fillStyle = theme("warn");
  if (spec.mark)
    pen.fillRect(area.left, scales.y.getPixelForValue(spec.mark) - 1, area.width, 2);
  spec.series.forEach(({points}, index) => {
    const ends = chart.getDatasetMeta(index).data.flatMap(({x, width}, at) => {
      const [, low, high] = (points[at] ?? []).map((value) => scales.y.getPixelForValue(value));
      return points[at] ? [{x, cap: width < 8 ? 0 : Math.min(4, width / 3), low, high}] : [];
    });
    pen.beginPath();
    if (spec.kind === "curve") {
      for (const {x, low} of ends)
        pen.lineTo(x, low);
      for (const {x, high} of ends.reverse())
        pen.lineTo(x, high);
      pen.fillStyle = `${theme(`series${index % 8}`)}40`;
      pen.fill();
      return;
    }
    pen.strokeStyle = theme("ink");
    pen.globalAlpha = ends[0]?.cap ? 1 : 0.45;
    for (const {x, cap, low, high} of ends.filter((end) => end.low - end.high >= 1))
      pen.stroke(new Path2D(`M${x - cap} ${low}h${2 * cap}h${- cap}V${high}h${- cap}h${2 * cap}`));
  });
  pen.restore();
}

/**
 * Bars start at 0. A curve of shares that stays high is drawn from near its lowest, or it would be
 * flat.
 * @param {ChartSpec} spec
 */
function valueRange({kind, unit, series, mark}) {
  const points = series.flatMap((one) => one.points.flatMap((point) => point ? [point] : []));
  const least = points.reduce((so, [, low]) => Math.min(so, low), mark ?? Infinity);
  const most = points.reduce((so, [, , high]) => Math.max(so, high), mark ?? 0);
  const peak = points.reduce((so, [value]) => Math.max(so, value), 0);
  if (kind === "stacked")
    return {beginAtZero: true, bounds: "data"};
  if (kind === "curve" && unit === "share" && least > most / 2)
    return {suggestedMin: least, suggestedMax: most};
  // A mean of two or three trials, at a curve's tail, has a band that would flatten all the rest.
  const ceiling = kind === "curve" && unit === "number" && peak > 0 ? 1.25 * peak : Infinity;
  return {suggestedMin: Math.min(0, least), suggestedMax: Math.min(ceiling, most)};
}

/**
 * @param {ChartSpec} spec
 * @param {Theme} theme
 */
function optionsOf(spec, theme) {
  const stacked = spec.kind === "stacked";
  const ticks = {color: theme("muted"), font: {family: "system-ui, sans-serif"}, maxRotation: 0};
  const x = {stacked, grid: {display: false}, ticks: {...ticks, autoSkipPadding: 10}};
  if (spec.kind === "curve" && isNumbered(spec)) {
    const precision = spec.labels.every((label) => Number.isInteger(+label)) ? 0 : undefined;
    Object.assign(x, {type: "linear", bounds: "data"});
    Object.assign(x.ticks, {precision, maxTicksLimit: 12, includeBounds: false});
  }
  /** @param {number} value */
  const callback = (value) => inWords(spec.unit, value);
  const y = {
    stacked,
    ...valueRange(spec),
    ticks: {...ticks, callback, maxTicksLimit: 7, includeBounds: false},
    grid: {color: theme("line"), drawBorder: false},
  };
  /** @param {{datasetIndex: number, dataIndex: number}} item */
  function label({datasetIndex, dataIndex}) {
    const series = spec.series[datasetIndex];
    return `${series.label}: ${estimateInWords(spec.unit, series.points[dataIndex])}`;
  }
  return {
    animation: false,
    maintainAspectRatio: false,
    devicePixelRatio: Math.max(2, devicePixelRatio),
    interaction: {mode: "index", intersect: false},
    scales: {x, y},
    plugins: {legend: {display: false}, tooltip: {callbacks: {label}}},
  };
}

/**
 * @param {HTMLElement} parent
 * @param {boolean} isLazy Whether to wait with drawing until it is scrolled to.
 */
export function createPlot(parent, isLazy) {
  const canvas = element("canvas");
  const box = parent.appendChild(element("div", "plot", canvas));
  /** @type {Theme} */
  const theme = (name) => getComputedStyle(box).getPropertyValue(`--db-${name}`).trim();
  /** @type {Chart | undefined} */
  let chart;
  /** @type {ChartSpec} */
  let drawn;
  /** @type {ChartSpec | undefined} */
  let waiting;
  let isInView = !isLazy;

  function draw() {
    if (!waiting || !isInView)
      return;
    const isSameKind = chart && drawn.kind === waiting.kind;
    drawn = sorted(waiting);
    waiting = undefined;
    const data = {labels: drawn.labels, datasets: datasetsOf(drawn, theme)};
    const options = optionsOf(drawn, theme);
    if (chart && isSameKind) {
      Object.assign(chart, {data, options}).update();
      return;
    }
    /** @param {Chart} one */
    const afterDatasetsDraw = (one) => drawIntervals(one, drawn, theme);
    const plugins = drawn.kind === "stacked" ? [] : [{id: "intervals", afterDatasetsDraw}];
    chart?.destroy();
    chart =
        new Chart(canvas, {type: drawn.kind === "curve" ? "line" : "bar", data, options, plugins});
  }

  const observer = new IntersectionObserver((entries) => {
    isInView = entries[entries.length - 1].isIntersecting;
    draw();
  });
  if (isLazy)
    observer.observe(box);

  /** @param {ChartSpec} spec */
  function show(spec) {
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", `A chart by ${spec.along}. Its numbers are in the table.`);
    waiting = spec;
    draw();
  }

  function destroy() {
    observer.disconnect();
    chart?.destroy();
    box.remove();
  }
  return {show, destroy};
}

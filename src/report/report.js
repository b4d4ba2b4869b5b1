// Draws each <figure data-chart> with Chart.js. A chart has labels and series, and each point is
// [value, low, high] or null: see page.h.
"use strict";

// Okabe and Ito's colours, which stay apart with any colour vision. Dashes and hatching say the
// same in grey.
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#30343a", "#d55e00", "#56b4e9", "#f0e442"];
const DASHES = [[], [8, 4], [2, 3], [10, 3, 2, 3], [14, 6]];
const INK = "#1b1f24";

const colour = (index) => COLOURS[index % COLOURS.length];

function fill(index) {
  if (index === 0) return colour(index);
  const tile = Object.assign(document.createElement("canvas"), { width: 8, height: 8 });
  const pen = tile.getContext("2d");
  const strokes = ["M0 8L8 0", "M3 4h2", "M0 0L8 8", "M0 4h8", "M4 0v8", "", "M0 0L8 8M0 8L8 0"];
  pen.fillStyle = colour(index);
  pen.fillRect(0, 0, 8, 8);
  pen.strokeStyle = "#ffffff99";
  pen.stroke(new Path2D(strokes[(index - 1) % strokes.length]));
  return pen.createPattern(tile, "repeat");
}

function inWords(unit, value) {
  const number = +(unit === "number" ? value : 100 * value).toPrecision(4);
  return unit === "share" ? `${number}%` : unit === "points" && number > 0 ? `+${number}` : `${number}`;
}

// Breaks a long label into lines, after spaces and full stops where it can.
function wrap(label, width) {
  const lines = [""];
  for (const word of label.match(new RegExp(`[^ .]{1,${width}}[ .]*|[ .]+`, "gu")) ?? []) {
    if (lines.at(-1) && (lines.at(-1) + word).trim().length > width) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines;
}

// A band behind each curve, a whisker on each bar, and a line at the mark.
function uncertainty(spec, sideways) {
  function eachSeries(chart, draw) {
    const scale = sideways ? chart.scales.x : chart.scales.y;
    const { left, top, width, height } = chart.chartArea;
    chart.ctx.save();
    chart.ctx.beginPath();
    chart.ctx.rect(left, top, width, height);
    chart.ctx.clip();
    spec.series.forEach((series, index) => {
      if (!chart.isDatasetVisible(index)) return;
      const ends = chart.getDatasetMeta(index).data.flatMap((element, at) => {
        const point = series.points[at];
        return point ? [[element, scale.getPixelForValue(point[1]), scale.getPixelForValue(point[2])]] : [];
      });
      chart.ctx.beginPath();
      draw(chart.ctx, ends, index);
    });
    chart.ctx.restore();
  }
  function band(pen, ends, index) {
    for (const [element, low] of ends) pen.lineTo(element.x, low);
    for (const [element, , high] of ends.reverse()) pen.lineTo(element.x, high);
    pen.fillStyle = `${colour(index)}40`;
    pen.fill();
  }
  function whiskers(pen, ends) {
    for (const [element, low, high] of ends) {
      if (Math.abs(low - high) < 1) continue;
      const middle = sideways ? element.y : element.x;
      const cap = Math.min(4, (sideways ? element.height : element.width) / 3);
      const at = (across, along) => (sideways ? [along, across] : [across, along]);
      for (const [from, to] of [
        [at(middle, low), at(middle, high)],
        [at(middle - cap, low), at(middle + cap, low)],
        [at(middle - cap, high), at(middle + cap, high)],
      ]) {
        pen.moveTo(...from);
        pen.lineTo(...to);
      }
    }
    pen.strokeStyle = INK;
    pen.stroke();
  }
  return {
    id: "uncertainty",
    beforeDatasetsDraw(chart) {
      if (spec.kind === "curve") eachSeries(chart, band);
    },
    afterDatasetsDraw(chart) {
      if (spec.kind === "bars" || spec.kind === "ranges") eachSeries(chart, whiskers);
      if (spec.mark === undefined) return;
      const x = chart.scales.x.getPixelForValue(spec.mark);
      chart.ctx.fillStyle = COLOURS[5];
      chart.ctx.fillRect(x - 1, chart.chartArea.top, 2, chart.chartArea.height);
    },
  };
}

function dataset(spec, series, index, places) {
  const values = series.points.map((point) => point && point[0]);
  if (spec.kind !== "curve") {
    // A tornado's two bars share a row. If they ever point the same way, the upper one is thinner.
    const grouped = spec.kind !== "ranges";
    const hides = !grouped && spec.series[index + 1]?.points.some((point, at) => point?.[0] * values[at] > 0);
    const barPercentage = hides ? 0.55 : 0.9;
    return { label: series.label, data: values, backgroundColor: fill(index), grouped, barPercentage, maxBarThickness: 48 };
  }
  return {
    label: series.label,
    data: places ? values.map((y, at) => ({ x: places[at], y })) : values,
    borderColor: colour(index),
    backgroundColor: "#0000",
    pointBackgroundColor: colour(index),
    borderDash: DASHES[index % DASHES.length],
    borderWidth: 2,
    pointRadius: values.length > 30 ? 0 : 2.5,
  };
}

function draw(figure) {
  const spec = JSON.parse(figure.dataset.chart);
  const numbers = spec.labels.map(Number);
  const isNumbered = numbers.every(Number.isFinite);
  const places = spec.kind === "curve" && isNumbered ? numbers : null;
  const stacked = spec.kind === "stacked";
  const sideways = spec.kind === "ranges" || (!isNumbered && (stacked || spec.labels.some((label) => label.length > 12)) && spec.kind !== "curve");
  const hasLegend = spec.series.length > 1 || (spec.kind !== "ranges" && spec.series[0].label !== spec.along);
  const letters = () => Math.max(14, Math.floor(figure.clientWidth / 17));
  const lines = Math.max(...spec.labels.map((label) => wrap(label, letters()).length));
  const rowHeight = Math.max(11 + 14 * lines, spec.kind === "bars" ? 12 * spec.series.length : 0);
  figure.style.height = `${sideways ? 55 + (hasLegend ? 50 : 0) + rowHeight * spec.labels.length : 270}px`;

  const ends = spec.series.flatMap((series) => series.points.flat()).concat(spec.mark ?? []);
  // A mean of two or three trials, at a curve's tail, has a band that would flatten all the rest.
  const values = spec.series.flatMap((series) => series.points.map((point) => point?.[0] ?? 0));
  const peak = Math.max(...values);
  const ceiling = spec.kind === "curve" && spec.unit === "number" && peak > 0 ? 1.25 * peak : Infinity;
  const valueAxis = {
    stacked,
    beginAtZero: true,
    suggestedMin: Math.min(0, ...ends),
    suggestedMax: Math.min(ceiling, Math.max(0, ...ends)),
    bounds: stacked ? "data" : "ticks",
    title: { display: spec.unit === "points", text: "change in percentage points" },
    ticks: { callback: (value) => inWords(spec.unit, value), maxTicksLimit: 7, maxRotation: 0, includeBounds: false },
    grid: { color: ({ tick }) => (tick?.value === 0 ? "#57606a" : "#eaeef2") },
  };
  const labelAxis = { stacked, grid: { display: false }, title: { display: !sideways, text: spec.along } };
  if (sideways) labelAxis.ticks = { autoSkip: false, callback: (at) => wrap(spec.labels[at], letters()) };
  else labelAxis.ticks = isNumbered ? { maxRotation: 0, maxTicksLimit: 12 } : {};
  if (places) Object.assign(labelAxis, { type: "linear", bounds: "data" });
  if (places?.every(Number.isInteger)) labelAxis.ticks.precision = 0;

  function tooltip({ datasetIndex, dataIndex }) {
    const series = spec.series[datasetIndex];
    const [value, low, high] = (series.points[dataIndex] ?? []).map((end) => inWords(spec.unit, end));
    return `${series.label}: ${value ?? "none"}${low === high ? "" : ` (${low} to ${high})`}`;
  }

  const canvas = figure.appendChild(document.createElement("canvas"));
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", `Chart: ${figure.previousElementSibling.textContent}`);
  new Chart(canvas, {
    type: spec.kind === "curve" ? "line" : "bar",
    data: { labels: places ?? spec.labels, datasets: spec.series.map((series, index) => dataset(spec, series, index, places)) },
    plugins: [uncertainty(spec, sideways)],
    options: {
      animation: false,
      maintainAspectRatio: false,
      devicePixelRatio: Math.max(2, devicePixelRatio),
      indexAxis: sideways ? "y" : "x",
      interaction: { mode: "index", intersect: false, axis: sideways ? "y" : "x" },
      scales: sideways ? { x: valueAxis, y: labelAxis } : { x: labelAxis, y: valueAxis },
      plugins: {
        legend: { display: hasLegend, align: "start", labels: { boxWidth: 18 } },
        tooltip: { callbacks: { label: tooltip } },
      },
    },
  });
  figure.dataset.drawn = spec.kind;
}

Chart.defaults.color = INK;
Chart.defaults.font.family = "system-ui, sans-serif";
document.querySelectorAll("figure[data-chart]").forEach(draw);

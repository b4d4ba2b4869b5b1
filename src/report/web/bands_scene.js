// A fight without a table: the two bands face each other, a row for each figure.
import {drawBlows, drawCounter, keyOfCounters, shortened} from "./counters.js";
import {shape} from "./dom.js";
import {shortName} from "./steps.js";

/** @typedef {import("./counters.js").Counter} Counter */
/** @typedef {import("./steps.js").Figure} Figure */

const HEADING = 44;
const TALLEST_ROW = 54;

/**
 * @param {import("./types.js").BandsReplay} replay
 * @param {import("./steps.js").Step[]} steps
 * @returns {import("./counters.js").Scene}
 */
export function bandsScene(replay, steps) {
  /** @type {(figures: Figure[], side: number) => Figure[]} */
  const bandOf = (figures, side) =>
      figures.filter((one) => one.side === side && (one.pose !== "absent" || one.note));
  const rows = steps.reduce(
      (most, {figures}) => Math.max(most, bandOf(figures, 0).length, bandOf(figures, 1).length), 1);

  /** @type {import("./counters.js").Scene["draw"]} */
  function draw(svg, step, [width, height]) {
    const rowHeight = (height - HEADING - 6) / rows;
    const radius = Math.min(width < 500 ? 12 : 16, rowHeight / 2 - 1);
    /** @type {Map<number, Counter>} */
    const counters = new Map();
    shape(svg, "rect", {width, height, class: "ground"});
    for (const side of [0, 1]) {
      const away = side ? 1 : -1;
      const x = width * (0.5 + away * (width < 500 ? 0.12 : 0.18));
      const room = Math.min(x, width - x) - radius - 10;
      /** @type {(y: number, kind: string, text: string) => void} */
      const write = (y, kind, text) => void shape(
          svg, "text", {x: x + away * (radius + 6), y, class: `${kind} ${side ? "start" : "end"}`},
          shortened(
              text,
              room *
                  (kind === "small"                 ? 1.1
                       : kind.startsWith("heading") ? 0.8
                                                    : 0.95)));
      write(15, `heading side${side}`, replay.sides[side]);
      write(31, "small", step.notes[side]);
      bandOf(step.figures, side).forEach((figure, row) => {
        const y = HEADING + rowHeight * (row + 0.5);
        const state =
            [figure.pose === "standing" || width >= 500 ? figure.detail : "", figure.note];
        const hasTwoLines = rowHeight >= 27;
        const isGone = figure.pose === "fallen" || figure.pose === "absent";
        write(y - (hasTwoLines ? 7 : 0), isGone ? "gone" : "", shortName(figure, replay.sides));
        if (hasTwoLines)
          write(y + 7, "small", state.filter(Boolean).join(", "));
        counters.set(figure.index, {figure, at: [x, y], radius});
      });
    }
    for (const counter of counters.values())
      drawCounter(svg, counter);
    drawBlows(svg, step, (figure) => counters.get(figure));
  }

  /** @type {import("./counters.js").Scene["height"]} */
  const height = (_, most) =>
      HEADING + 6 + rows * Math.max(18, Math.min(TALLEST_ROW, (most - HEADING) / rows));
  return {height, draw, key: keyOfCounters(replay), listsFigures: true};
}

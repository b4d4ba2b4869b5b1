// A plan of a house, with who is in each room and at each opening.
import {drawBlows, drawCounter, drawNames, keyOfCounters, shortened} from "./counters.js";
import {shape} from "./dom.js";
import {floorPlan, sharedWall} from "./floor_plan.js";
import {involvedIn} from "./steps.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Box} Box */
/** @typedef {import("./counters.js").Counter} Counter */
/** @typedef {import("./counters.js").Scene} Scene */
/** @typedef {import("./steps.js").Figure} Figure */

const TITLE = 15; // the height of a room's name

/**
 * Places some figures in rows in a box: the first side's from the left, and the second's from the
 * right, so that there is room for arrows between them.
 * @param {Figure[]} figures
 * @param {Box} box
 * @param {number} largest Radius.
 * @returns {Counter[]}
 */
function arrange(figures, [left, top, right, bottom], largest) {
  const bands = [0, 1].map((side) => figures.filter((one) => one.side === side));
  const [width, height] = [right - left - 6, bottom - top - TITLE - 2];
  const longest = Math.max(...bands.map((band) => band.length));
  const ways = Array.from({length: longest}, (_, index) => {
    const rows = index + 1;
    const columns = bands.reduce((sum, band) => sum + Math.ceil(band.length / rows), 0);
    const slot = [Math.min(width / columns, 4.6 * largest), Math.min(height / rows, 4.2 * largest)];
    return {rows, slot, size: Math.min(slot[0] / 4, slot[1] / 3.3, 0.95 * largest)};
  });
  if (!ways.length)
    return [];
  const {rows, slot} = ways.reduce((best, way) => way.size >= best.size ? way : best);
  const radius = Math.min(largest, Math.min(...slot) / 2 - 0.5);
  const middle = top + TITLE + height / 2 - Math.max(0, Math.min(5, slot[1] / 2 - radius));
  return bands.flatMap((band, side) => band.map((figure, index) => {
    const across = 3 + slot[0] * (Math.floor(index / rows) + 0.5);
    const y = middle + slot[1] * (index % rows - (rows - 1) / 2);
    return {figure, at: /** @type {Point} */ ([side ? right - across : left + across, y]), radius};
  }));
}

/**
 * @param {Element} svg
 * @param {string} look
 * @param {import("./floor_plan.js").Gap} gap In pixels.
 */
function drawGap(svg, look, {at: [x, y], outward}, half = 9) {
  const [across, down] = outward[0] ? [3, half] : [half, 3];
  return shape(
      svg, "rect", {x: x - across, y: y - down, width: 2 * across, height: 2 * down, class: look});
}

/**
 * @param {import("./types.js").HouseReplay} replay
 * @returns {Scene}
 */
export function houseScene(replay) {
  const plan = floorPlan(replay);
  const hasYard = replay.rooms.length > plan.boxes.length;
  const rows = plan.bottom - plan.top + (hasYard ? 1.1 : 0);
  /** @param {number} width */
  const marginOf = (width) => width < 500 ? 36 : 62;

  /** @param {Point} size */
  function measure([width, height]) {
    const margin = marginOf(width);
    const cell = [(width - 2 * margin) / plan.width, (height - 2 * margin) / rows];
    /** @type {(at: number[]) => Point} */
    const place = ([x, y]) => [margin + x * cell[0], margin + (y - plan.top) * cell[1]];
    /** @type {Box[]} */
    const boxes = plan.boxes.map((box) => [...place(box), ...place(box.slice(2))]);
    const yardTop = height - 1.1 * cell[1];
    if (hasYard)
      boxes.push(
          [2, yardTop, 0.64 * width, height - 3], [0.64 * width, yardTop, width - 3, height - 3]);
    const gaps = plan.gaps.map(({at, outward}) => ({at: place(at), outward}));
    return {boxes, gaps, margin, radius: width < 500 ? 10 : 13};
  }

  /**
   * @param {Figure[]} figures
   * @param {ReturnType<typeof measure>} lengths
   */
  function countersOf(figures, {boxes, gaps, margin, radius}) {
    const present = figures.filter(({pose}) => pose !== "absent");
    const inside = boxes.flatMap(
        (box, room) => arrange(
            present.filter((one) => one.room === room && one.opening === null), box, radius));
    const outside = gaps.flatMap(({at: [x, y], outward}, opening) => {
      const queue = present.filter((one) => one.opening === opening);
      return queue.map((figure, index) => {
        const inLine = Math.max(1, Math.floor((margin - 4) / (2 * radius)));
        const lines = Math.ceil(queue.length / inLine);
        const out = 5 + radius * (1 + 2 * Math.floor(index / lines));
        const along = Math.min(2 * radius, 4 * radius / lines) * (index % lines - (lines - 1) / 2);
        /** @type {Point} */
        const at =
            outward[0] ? [x + outward[0] * out, y + along] : [x + along, y + outward[1] * out];
        return {figure, at, radius};
      });
    });
    return [...inside, ...outside];
  }

  /**
   * @param {SVGElement} svg
   * @param {ReturnType<typeof measure>} lengths
   * @param {number[]} breaches
   */
  function drawHouse(svg, {boxes, gaps}, breaches) {
    boxes.forEach(([x, y, right, bottom], room) => {
      const {name, kind} = replay.rooms[room];
      const look = kind === "yard" ? "yard" : "building";
      shape(
          shape(svg, "rect", {x, y, width: right - x, height: bottom - y, class: look}), "title",
          {}, name);
      shape(
          svg, "text", {x: x + 4, y: y + 11, class: "small start"},
          shortened(name, 1.05 * (right - x - 6)));
    });
    plan.joins.forEach((others, room) => {
      for (const other of others.filter((one) => one > room)) {
        const wall = sharedWall(boxes[room], boxes[other]);
        const ends = [boxes[room], boxes[other]].map((box) => [box[2] - 8, box[3] - 8]);
        if (wall)
          drawGap(svg, "doorway", wall);
        else
          shape(svg, "path", {d: `M${ends.join("L")}`, class: "passage"});
      }
    });
    replay.openings.forEach(({name, door}, opening) => {
      const isDown = breaches.includes(opening);
      const gap = drawGap(svg, isDown ? "breach" : door ? "door" : "window", gaps[opening]);
      shape(gap, "title", {}, `${name}: ${isDown ? "the barricade is down" : "barricaded"}`);
    });
  }

  /** @type {Scene["draw"]} */
  function draw(svg, step, size) {
    const lengths = measure(size);
    shape(svg, "rect", {width: size[0], height: size[1], class: "ground"});
    drawHouse(svg, lengths, step.breaches);
    // One that has just gone is still drawn, faintly, where it was.
    const figures = step.figures.map((one) => {
      const earlier = step.before[one.index];
      return one.pose === "absent" && earlier.pose !== "absent" ? {...earlier, note: one.note}
                                                                : one;
    });
    const counters = countersOf(figures, lengths);
    drawBlows(svg, step, (index) => counters.find(({figure}) => figure.index === index));
    for (const counter of counters) {
      const hasGone = step.figures[counter.figure.index].pose === "absent";
      drawCounter(
          svg, hasGone ? {...counter, figure: {...counter.figure, pose: "absent"}} : counter);
    }

    const involved = new Set(involvedIn(step).map(({index}) => index));
    const inOrder =
        [...counters].sort((a, b) => +involved.has(b.figure.index) - +involved.has(a.figure.index));
    const obstacles = [...counters, ...lengths.gaps.map(({at}) => ({at, radius: 4}))];
    drawNames(svg, inOrder.map((one) => [one, one.figure.name]), obstacles, [0, 0, ...size]);
  }

  /** @type {Scene["key"]} */
  const key = [
    ["door", "a barricaded door"], ["window", "a barricaded window"], ["breach", "a barricade down"]
  ].map(([look, name]) => [name, (svg) => drawGap(svg, look, {at: [14, 9], outward: [0, 1]})]);
  if (plan.joins.some(
          (others, room) => others.some((one) => !sharedWall(plan.boxes[room], plan.boxes[one]))))
    key.push(
        ["rooms that also join", (svg) => shape(svg, "path", {d: "M0 9h28", class: "passage"})]);

  /** @type {Scene["height"]} */
  function height(width, most) {
    const margins = 2 * marginOf(width);
    return Math.max(margins + 46 * rows, Math.min(most, margins + 130 * rows));
  }
  return {height, draw, key: [...keyOfCounters(replay), ...key], listsFigures: false};
}

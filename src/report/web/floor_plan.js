// Lays out any house from which rooms join which. A scenario gives no shapes or sizes.
//
// The most central room is a hall across the plan. The rooms that lead off it lie above and below,
// and those that lead off them lie farther out, so each shares a wall with the one that it is
// reached by. A room with openings keeps some outer wall for them. Lengths are in cells.

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Box} Box */
/** @typedef {{at: Point, outward: Point}} Gap A place in a wall. */

const OPENINGS_A_CELL = 3;

/**
 * For each room that can be reached from one, how far it is and which room it is reached by.
 * @param {number[][]} joins
 * @param {number} from
 */
function walk(joins, from) {
  const found = new Map([[from, {steps: 0, by: -1}]]);
  for (const [room, {steps}] of found)
    for (const next of joins[room])
      if (!found.has(next))
        found.set(next, {steps: steps + 1, by: room});
  return found;
}

/** @param {number[][]} joins */
function centreOf(joins) {
  const reach =
      joins.map((_, room) => Math.max(...[...walk(joins, room).values()].map(({steps}) => steps)));
  return [...joins.keys()].sort(
      (a, b) => reach[a] - reach[b] || joins[b].length - joins[a].length)[0];
}

/**
 * The middle of the wall that two rooms share, if they do.
 * @param {Box} a
 * @param {Box} b
 * @returns {Gap | undefined}
 */
export function sharedWall(a, b) {
  const [left, top] = [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
  const [right, bottom] = [Math.min(a[2], b[2]), Math.min(a[3], b[3])];
  const [across, down] = [right - left, bottom - top];
  if (Math.min(across, down) < -1e-6 || Math.max(across, down) < 1e-6)
    return undefined;
  return {at: [(left + right) / 2, (top + bottom) / 2], outward: across > down ? [0, 1] : [1, 0]};
}

/** @param {import("./types.js").HouseReplay} house */
export function floorPlan({rooms, openings}) {
  const indoors = rooms.filter(({kind}) => kind === "room").length;
  const joins =
      rooms.slice(0, indoors).map((room) => room.joins.filter((other) => other < indoors));
  const hall = centreOf(joins);
  const routes = walk(joins, hall);
  /** @param {number} room */
  const beyond = (room) => [...routes].filter(([, {by}]) => by === room).map(([next]) => next);
  /** @param {number} room */
  const openingsOf = (room) => [...openings.keys()].filter((one) => openings[one].room === room);
  /** @param {number} room */
  const wallOf = (room) => Math.ceil(openingsOf(room).length / OPENINGS_A_CELL);
  /** @type {(some: number[]) => number} */
  const widthOf = (some) =>
      some.reduce((sum, room) => sum + Math.max(1, wallOf(room) + widthOf(beyond(room))), 0);

  /** @type {Box[]} */
  const boxes = [];
  /** @type {Gap[]} */
  const gaps = [];
  /**
   * @param {number[]} row Rooms that lie side by side.
   * @param {number} left
   * @param {number} cell The width of one.
   * @param {number} top
   * @param {number} way -1 above the hall, and 1 below.
   */
  function lay(row, left, cell, top, way) {
    for (const room of row) {
      const width = cell * widthOf([room]);
      const inner = cell * widthOf(beyond(room));
      boxes[room] = [left, top, left + width, top + 1];
      openingsOf(room).forEach((opening, at, all) => {
        const x = left + inner + (width - inner) * (at + 0.5) / all.length;
        gaps[opening] = {at: [x, way > 0 ? top + 1 : top], outward: [0, way]};
      });
      lay(beyond(room), left, cell, top + way, way);
      left += width;
    }
  }

  /** @type {number[][]} */
  const [above, below] = [[], []];
  for (const room of beyond(hall).sort((a, b) => widthOf([b]) - widthOf([a])))
    (widthOf(above) <= widthOf(below) ? above : below).push(room);
  const width = Math.max(2, widthOf(above), widthOf(below));
  const hallOpenings = openingsOf(hall);
  const aSide = Math.ceil(hallOpenings.length / 2);
  const depth = Math.max(1.2, aSide / OPENINGS_A_CELL);
  boxes[hall] = [0, 0, width, depth];
  hallOpenings.forEach((opening, at) => {
    const isLeft = at < aSide;
    const part = (at % aSide + 0.5) / (isLeft ? aSide : hallOpenings.length - aSide);
    gaps[opening] = {at: [isLeft ? 0 : width, depth * part], outward: [isLeft ? -1 : 1, 0]};
  });
  lay(above, 0, width / widthOf(above), -1, -1);
  lay(below, 0, width / widthOf(below), depth, 1);

  const top = Math.min(...boxes.map((box) => box[1]));
  const bottom = Math.max(...boxes.map((box) => box[3]));
  return {boxes, gaps, joins, width, top, bottom};
}

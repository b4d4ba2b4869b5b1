// A replay's words, a passage for each step, and the list of who is who.
import {breakable, element} from "./dom.js";
import {markOf, shortName} from "./steps.js";

/** @typedef {import("./steps.js").Figure} Figure */
/** @typedef {import("./steps.js").Step} Step */

/**
 * The figure's counter in small. Its mark is no part of the text, so it is not copied with it.
 * @param {Figure} figure
 */
function badgeOf(figure) {
  const badge = element("span", `badge side${figure.side}`);
  badge.dataset.mark = markOf(figure);
  return badge;
}

/**
 * A step's words, with each figure's counter before its name.
 * @param {Step} step
 */
function markedWords({frame, figures, before}) {
  const known = [...before, ...figures].filter((one) => one?.name);
  const byName = new Map(known.map((one) => [one.name, one]));
  const names = [...byName.keys()].sort((a, b) => b.length - a.length);
  const choices = names.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")).join("|");
  const pattern = new RegExp(`(?<![\\p{L}\\d_.#])(${choices})(?![\\p{L}\\d_#]|\\.\\p{L})`, "u");
  const words = frame.words.replace(/^\n+/, "").trimEnd();
  return words.split("\n").map((line) => {
    const parts = names.length ? line.trimStart().split(pattern) : [line.trimStart()];
    const node = element("span", "line", ...parts.map((part, index) => {
      const figure = index % 2 ? byName.get(part) : undefined;
      return figure ? element("span", `who side${figure.side}`, badgeOf(figure), part) : part;
    }));
    node.style.marginLeft = `${0.35 * Math.min(8, line.length - line.trimStart().length)}em`;
    return node;
  });
}

/**
 * @param {Step[]} steps
 * @param {(step: number) => void} choose Counting from 0.
 */
export function passagesOf(steps, choose) {
  return steps.map(
      (step, index) => Object.assign(
          element("div", "passage", ...markedWords(step)), {onclick: () => choose(index)}));
}

/**
 * A column for each side.
 * @param {Step} step
 * @param {string[]} sides
 */
export function rosterOf({figures}, sides) {
  return sides.map((name, side) => {
    const band = figures.filter((one) => one.side === side && (one.pose !== "absent" || one.note));
    const lines = band.map((figure) => {
      const isThere = figure.pose === "standing" || figure.pose === "down";
      const state =
          [isThere && figure.detail, figure.pose !== "unknown" && figure.note].filter(Boolean).join(
              ", ");
      return element(
          "li", figure.pose, badgeOf(figure), ...breakable(shortName(figure, sides)), " ",
          element("small", "", state));
    });
    return element("div", `side${side}`, element("b", "", name), element("ul", "", ...lines));
  });
}

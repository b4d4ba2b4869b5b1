// A table that never hides a column: where its rows do not fit, each becomes a card.
import {breakable, element, watchWidth} from "./dom.js";

const FIGURE = /^[-+*<>]?\d[^]{0,26}$/; // which is not broken over lines

/** @param {HTMLElement} parent */
export function createTable(parent) {
  const table = element("table");
  const box = parent.appendChild(element("div", "db-page table", table));

  function fit() {
    box.classList.remove("cards");
    box.classList.toggle("cards", table.rows.length > 1 && box.scrollWidth > box.clientWidth);
  }
  const stopWatching = watchWidth(box, fit);

  /** @param {import("./types.js").Table} spec */
  function show({align, head, rows}) {
    /**
     * @param {"th" | "td"} tag
     * @param {string} text
     * @param {number} column
     */
    function cell(tag, text, column) {
      const node = element(tag, align[column] === ">" ? "number" : "", ...breakable(text));
      if (tag === "th")
        return node;
      node.dataset.heading = head[column] ?? "";
      node.classList.toggle("figure", column > 0 && FIGURE.test(text));
      node.classList.toggle("prose", text.length > 28);
      return node;
    }
    /** @param {string[]} row */
    const line = (row) => element("tr", "", ...row.map((text, at) => cell("td", text, at)));
    table.replaceChildren(
        element("thead", "", element("tr", "", ...head.map((text, at) => cell("th", text, at)))),
        element("tbody", "", ...rows.map(line)));
    fit();
  }

  function destroy() {
    stopWatching();
    box.remove();
  }
  return {show, destroy};
}

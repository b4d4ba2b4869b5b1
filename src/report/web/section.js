// One section of a page: a title, a picture, a table and a note. It is updated in place, and what
// is folded away is drawn only once it is opened.
import {canDraw, createChart} from "./chart.js";
import {breakable, element} from "./dom.js";
import {createHeat} from "./heat.js";
import {createTable} from "./table.js";

/** @typedef {import("./types.js").Section} Section */

/**
 * Sections that are alike in this can be shown by the same view.
 * @param {Section} section
 */
export function formOf({title, detail, folds_table, chart, heat, table}) {
  return [title, detail, folds_table, chart && canDraw(chart), !heat, !table].join();
}

/**
 * @param {Section} first
 * @param {{eager?: boolean}} options
 */
export function createSection(first, options) {
  let section = first;
  const draws = Boolean(first.chart && canDraw(first.chart));
  const title = element("h2", "", ...breakable(first.title));
  const root = element("section");
  const whole =
      first.detail && !draws ? element("details", "", element("summary", "", title)) : null;
  const body = whole ? root.appendChild(whole) : root;
  if (!whole)
    root.append(title);
  const chart = draws ? createChart(body, options) : null;
  const heat = first.heat ? createHeat(body, first.title) : null;
  const numbers = draws && first.table && (first.folds_table || first.detail)
      ? body.appendChild(element("details", "numbers", element("summary", "", "The numbers")))
      : null;
  const table = first.table ? createTable(numbers ?? body) : null;
  const note = body.appendChild(element("p", "note"));

  function show(next = section) {
    section = next;
    root.classList.toggle("wide", section.wide);
    note.replaceChildren(...breakable(section.note ?? ""));
    if (whole && !whole.open)
      return;
    if (section.chart)
      chart?.show(section.chart);
    if (section.heat)
      heat?.show(section.heat);
    if (section.table && (!numbers || numbers.open))
      table?.show(section.table);
  }
  for (const fold of [whole, numbers])
    fold?.addEventListener("toggle", () => root.isConnected && show());

  function destroy() {
    for (const part of [chart, heat, table])
      part?.destroy();
    root.remove();
  }
  return {root, show, destroy};
}

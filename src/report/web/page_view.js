// Any answer, in an element. Showing a later answer updates it in place.
import {breakable, element} from "./dom.js";
import {createReplayView} from "./replay_view.js";
import {createSection, formOf} from "./section.js";

/** @typedef {import("./types.js").Page} Page */

/**
 * @typedef {object} PageOptions
 * @property {boolean} [title] Whether to show the page's title. It does unless told not to.
 * @property {boolean} [provenance] The same for the line on how much was played.
 * @property {boolean} [eager] Whether to draw charts before they are scrolled to.
 * @property {string} [partial] What to say of a partial answer, or "" for nothing.
 */

const MOST_OPEN_CHANGES = 8;
const LONG_ANSWER = 160; // letters

/**
 * @param {string} className
 * @param {string} text
 */
const paragraph = (className, text) => element("p", className, ...breakable(text));

/**
 * @param {HTMLElement} parent
 * @param {PageOptions & import("./replay_view.js").ReplayOptions} options
 */
export function createPageView(parent, options = {}) {
  const words = element("div");
  const changeList = element("ul");
  const changes =
      element("details", "changes", element("summary", "", "What was changed"), changeList);
  const header = element("header", "", words, changes);
  const grid = element("div", "sections");
  const text = element("pre");
  const provenance = element("p", "note");
  const root = parent.appendChild(element("div", "db-page whole", header, grid, text, provenance));
  /** @type {Map<string, ReturnType<typeof createSection>>} */
  let sections = new Map();
  /** @type {ReturnType<typeof createReplayView> | undefined} */
  let replay;

  /** @param {Page} page */
  function showHeader(page) {
    const partial = options.partial ?? "This was stopped early, so the result is partial.";
    words.replaceChildren(
        element("h1", "", ...breakable(options.title === false ? "" : page.title)),
        paragraph(page.answer.length > LONG_ANSWER ? "answer long" : "answer", page.answer),
        paragraph("warning", page.partial ? partial : ""),
        ...page.warnings.map((line) => paragraph("warning", line)),
        ...page.description.map((line) => paragraph("setup", line)));
    if (!changeList.children.length)
      changes.open = page.changes.length <= MOST_OPEN_CHANGES;
    changes.hidden = !page.changes.length;
    changeList.replaceChildren(
        ...page.changes.map((line) => element("li", "", ...breakable(line))));
    header.classList.toggle("ruled", page.sections.length > 0);
  }

  /** @param {Page["sections"]} wanted */
  function showSections(wanted) {
    const earlier = sections;
    sections = new Map();
    const views = wanted.map((section) => {
      let form = formOf(section);
      while (sections.has(form))
        form += "+";
      const view = earlier.get(form) ?? createSection(section, options);
      earlier.delete(form);
      sections.set(form, view);
      return view;
    });
    for (const view of earlier.values())
      view.destroy();
    views.forEach(({root: node}, index) => {
      if (grid.children[index] !== node)
        grid.insertBefore(node, grid.children[index] ?? null);
    });
    views.forEach((view, index) => view.show(wanted[index]));
  }

  /** @param {Page} page */
  function show(page) {
    showHeader(page);
    showSections(page.sections);
    text.textContent = page.text ?? "";
    provenance.textContent =
        page.sections.length ? "Whiskers, bands and ranges are 95% intervals. " : "";
    if (options.provenance !== false)
      provenance.append(page.provenance);
    if (page.replay) {
      replay = replay ?? createReplayView(root, options);
      replay.show(page.replay);
    } else {
      replay?.destroy();
      replay = undefined;
    }
  }

  function destroy() {
    showSections([]);
    replay?.destroy();
    root.remove();
  }
  return {show, destroy};
}

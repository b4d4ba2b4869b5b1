// An answer's page in an element, which is faint while it is out of date. Charts take time to draw,
// so they follow the headline, and leave most of the time to the user's edits.
import {createPageView} from "../../../report/web/page_view.js";
import {byId} from "../dom.js";

/** @typedef {import("../types.js").Page} Page */
/** @typedef {{page?: ?Page, key?: unknown}} Answer answers with one key are to one question */

const REST_FOR_EACH_DRAWING = 4;

/**
 * @param {string} id
 * @param {Parameters<typeof createPageView>[1]} options
 */
export function shownPage(id, options = {}) {
  /** @type {?ReturnType<typeof createPageView>} */
  let view = null;
  /** @type {Answer[]} */
  let [drawn, wanted] = [{}, {}];
  let [isWantedStale, timer, restsUntil] = [false, 0, 0];
  const mark = () => byId(id).classList.toggle("stale", isWantedStale || drawn.key !== wanted.key);

  function draw() {
    timer = 0;
    if (!byId(id).parentElement?.offsetParent) // charts need their width
      return;
    const began = performance.now();
    drawn = wanted;
    if (drawn.page) {
      view ??= createPageView(byId(id), {title: false, ...options});
      view.show(drawn.page);
    } else {
      view?.destroy();
      view = null;
    }
    mark();
    restsUntil = performance.now() + REST_FOR_EACH_DRAWING * (performance.now() - began);
  }

  /**
   * @param {Answer} answer
   * @param {boolean} isStale
   */
  return (answer, isStale) => {
    [wanted, isWantedStale] = [answer, isStale];
    mark();
    if (wanted.page !== drawn.page && !timer)
      timer = setTimeout(draw, restsUntil - performance.now());
  };
}

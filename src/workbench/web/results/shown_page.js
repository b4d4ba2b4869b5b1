// An answer's page in an element, dimmed and out of reach while it is out of date.
import {createPageView} from "../../../report/web/page_view.js";
import {byId} from "../dom.js";

/**
 * @param {string} id
 * @param {Parameters<typeof createPageView>[1]} options
 */
export function shownPage(id, options = {}) {
  /** @type {?ReturnType<typeof createPageView>} */
  let view = null;
  /** @type {unknown} */
  let last = null;
  /**
   * @param {?import("../types.js").Page|undefined} page
   * @param {boolean} isStale
   */
  return (page, isStale) => {
    byId(id).classList.toggle("stale", isStale);
    if (page === last || !byId(id).parentElement?.offsetParent) // charts need their width
      return;
    last = page;
    if (page) {
      view ??= createPageView(byId(id), {title: false, ...options});
      view.show(page);
    } else {
      view?.destroy();
      view = null;
    }
  };
}

// Starts a report or a replay that is a file of its own. FILE.html#7 is a replay's seventh step.
import {createPageView} from "./page_view.js";
import {createReplayView} from "./replay_view.js";

const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const stepInAddress = () => parseInt(location.hash.slice(1), 10) || 1;

if (data.frames) {
  let timer = 0;
  /**
   * Browsers limit how often a page may rewrite its address.
   * @param {number} step
   */
  const onStep = (step) => {
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", `#${step}`), 100);
  };
  const view = createReplayView(main, {step: stepInAddress(), onStep, keysFrom: document.body});
  view.show(data);
  addEventListener("hashchange", () => view.goTo(stepInAddress()));
} else {
  createPageView(main, {eager: true, provenance: false}).show(data);
}

// The chance of each outcome, which is always in view, and its change from the baseline.
import {button, h} from "../dom.js";
import {counted, signed, spoken, withCommas} from "../words.js";

/** @typedef {import("./live.js").Live} Live */
/** @typedef {import("../types.js").Interval} Interval */

/**
 * The decimals of a percentage that its interval can support.
 * @param {Interval} interval
 */
const decimalsFor = ({low, high}) => high - low > 0.04 ? 0 : high - low > 0.003 ? 1 : 2;

/**
 * @param {number} share
 * @param {number} decimals
 */
function percent(share, decimals) {
  const [text, least] = [(100 * share).toFixed(decimals), 10 ** -decimals];
  return share > 0 && +text === 0 ? `<${least}%`
      : share < 1 && +text === 100 ? `>${100 - least}%`
                                   : `${text}%`;
}

/**
 * @param {Live} paired
 * @param {string} name
 */
function changeIn({shown, isCurrent}, name) {
  const {paired_by_order: renamed = {}, differences = {}} = shown?.json ?? {};
  const old = Object.keys(renamed).find((key) => renamed[key] === name) ?? name;
  if (!Object.hasOwn(differences, old))
    return null;
  const {delta, low, high} = differences[old];
  const points = (/** @type {number} */ share) =>
      signed(100 * share, Math.max(1, decimalsFor({low, high})));
  const kind = low > 0 ? "up" : high < 0 ? "down" : "level";
  return h(
      `span.delta.${kind}`, {
        class: !isCurrent && "stale",
        title: "Percentage points from the baseline, on the same dice"
      },
      h("b", {}, low === 0 && high === 0 ? "no change" : `${points(delta)} pts`),
      low < high && h("span.range", {}, `${points(low)} to ${points(high)}`));
}

/**
 * @param {import("../app.js").App} app
 * @param {Live} run
 */
function status(app, run) {
  const mistakes = app.session.mistakes.length;
  const trials = run.shown?.json.trials ?? 0;
  const old = run.shown ? "These odds are out of date. " : "";
  if (run.error && mistakes)
    return h(
        "p.status.wrong", {}, old,
        button(
            `Show ${counted(mistakes, "mistake")}`, () => app.showProblem(app.session.mistakes[0]),
            {class: "link"}));
  if (run.error)
    return h("p.status.wrong", {}, old, run.error);
  if (!run.isCurrent)
    return h("p.status.busy", {}, run.shown ? "Out of date. Playing the new version…" : "Playing…");
  if (run.isBusy)
    return h(
        "p.status.busy", {},
        `${withCommas(trials)} of ${counted(run.state?.expected ?? 0, "trial")}… `,
        button("Stop", () => run.stop(), {class: "link"}));
  const warnings = run.shown?.page?.warnings.length;
  return h(
      "p.status.done", {}, run.shown?.page?.partial && "Stopped at ", counted(trials, "trial"),
      ", with 95% intervals. ",
      !!warnings &&
          button(counted(warnings, "warning"), () => app.go("odds"), {class: "link warns"}));
}

/**
 * @param {import("../app.js").App} app
 * @param {Live} run
 * @param {?Live} paired
 */
export function headline(app, run, paired) {
  const all =
      Object.entries(run.shown?.json.outcomes ?? {}).map(([name, odds], at) => ({name, odds, at}));
  const seen = all.filter(({odds, at}) => at === 0 || odds.p > 0);
  const outcomes = seen.length > 1 ? seen : all.slice(0, 2);
  const tiles = outcomes.map(({name, odds, at}) => {
    const decimals = decimalsFor(odds);
    const range = `${(100 * odds.low).toFixed(decimals)} to ${(100 * odds.high).toFixed(decimals)}`;
    return h(
        `li.seat-${at % 8}`, {key: name}, h("span.outcome", {title: name}, spoken(name)),
        h("strong", {}, percent(odds.p, decimals)), h("span.range", {}, range),
        paired && changeIn(paired, name));
  });
  const bar = outcomes.map(
      ({name, odds, at}) =>
          h(`span.seat-${at % 8}`, {key: name, style: {width: `${100 * odds.p}%`}}));
  const state = !run.isCurrent ? "stale" : run.isBusy ? "playing" : "done";
  return h(
      "div", {"data-state": state},
      h("div", {class: !run.isCurrent && "stale"}, h("ul.outcomes", {}, tiles),
        h("div.shares", {"aria-hidden": "true"}, bar)),
      status(app, run));
}

// Studies: starting one, the list of those that the server has, and the answer of the chosen one.
// They run on the server, so they go on through edits and reloads.
import {button, byId, draw, h, iconButton, menu, oncePerFrame, tabs} from "../dom.js";
import {newDraft} from "../drafts.js";
import {ask, messageOf} from "../server.js";
import {capitalised, stemOf, withCommas} from "../words.js";

import {exportButtons, formOfAnswer} from "./exports.js";
import {shownPage} from "./shown_page.js";
import {StudyForm} from "./study_form.js";

/** @typedef {import("../types.js").Order} Order */
/** @typedef {import("../types.js").JobNews} JobNews */
/** @typedef {{state: import("../types.js").JobState, order: Order, page?: ?import("../types.js").Page}} Study */

const POLL_MILLISECONDS = 300;

/** @param {Order} order */
const titleOf = ({file, command, scenarios, options}) =>
    file ?? [command, ...scenarios.map(({path}) => path), ...options].join(" · ");

export class StudiesPane {
  /** @type {Study[]} the newest first */
  studies = [];
  #error = "";
  #isPolling = false;
  #showPage = shownPage("study-page", {partial: ""});
  /** @type {unknown[]} what the suggestions were made from */
  #suggestedFor = [];

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.app = app;
    this.redraw = oncePerFrame(() => this.draw());
    this.form = new StudyForm(app, this.redraw);
    const isOffered = (/** @type {{name: string}} */ {name}) => name !== "replay";
    const place = (/** @type {import("../types.js").Command} */ {name, is_long_job: isLong}) =>
        Number(name === "run" || !isLong);
    this.commands = app.catalogue.commands.filter(isOffered).sort((a, b) => place(a) - place(b));
  }

  async load() {
    this.studies = await ask("GET", "jobs");
    this.#poll();
  }

  get #chosen() {
    return this.studies.find(({state}) => `${state.id}` === this.app.place.get("job")) ??
        this.studies.at(0);
  }

  // One request at a time, however many are running. Only the chosen one's page is fetched.
  async #poll() {
    if (this.#isPolling)
      return;
    this.#isPolling = true;
    const needsNews = (/** @type {Study} */ study) =>
        study.state.running || (study === this.#chosen && study.page === undefined);
    try {
      while (this.studies.some(needsNews)) {
        for (const study of this.studies.filter(needsNews)) {
          const seen = study.page === undefined ? 0 : study.state.revision;
          /** @type {?JobNews} */
          const news = await ask("GET", "job", {id: study.state.id, seen});
          if (news)
            Object.assign(study, {state: news.state, page: news.page ?? study.page ?? null});
          else
            this.studies = this.studies.filter((other) => other !== study);
          if (news?.state.file)
            this.app.listFiles();
        }
        this.app.redrawViews();
        this.redraw();
        await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
      }
    } finally {
      this.#isPolling = false;
    }
  }

  /** @param {Order} order */
  async start(order) {
    /** @type {JobNews|{error: string}} */
    const news = await ask("POST", "job", {}, order).catch((error) => ({error: messageOf(error)}));
    this.#error = "error" in news ? news.error : "";
    if ("state" in news) {
      this.studies.unshift({state: news.state, order, page: news.page});
      this.#choose(this.studies[0]);
      requestAnimationFrame(
          () => byId("jobs")?.scrollIntoView({block: "start", behavior: "smooth"}));
    }
    this.redraw();
  }

  /** @param {string} file */
  open(file) {
    return this.start({file, command: "", scenarios: [], options: []});
  }

  /** @param {Study} study */
  #choose(study) {
    this.app.place.set({job: `${study.state.id}`});
    this.app.redrawViews();
    this.redraw();
    this.#poll();
  }

  /** @param {Study} study */
  async #dismiss(study) {
    await ask("DELETE", "job", {id: study.state.id});
    this.studies = this.studies.filter((other) => other !== study);
    this.redraw();
    this.#poll();
  }

  /** @param {Study} study */
  #row(study) {
    const {id, running, stopped, done, expected, error} = study.state;
    const said = running
        ? (stopped ? "Stopping…" : `${withCommas(done)} of about ${withCommas(expected)}`)
        : error && !study.state.has_answer ? "Failed"
        : stopped || study.page?.partial   ? "Stopped"
                                           : "Done";
    const bar = expected ? {key: "known", max: expected, value: done} : {key: "unknown"};
    return h(
        "li", {key: id, "data-running": String(running)},
        button(
            titleOf(study.order), () => this.#choose(study),
            {class: "job", "aria-current": String(study === this.#chosen)}),
        h("span.hint", {}, running && !expected ? "Starting…" : said),
        running ? button("Cancel", () => ask("POST", "stop", {id}), {disabled: stopped})
                : iconButton("remove", "Take off the list", () => this.#dismiss(study)),
        running && h("progress", {...bar, "aria-label": "Progress"}));
  }

  /** @param {Study} study */
  async #openBest({state, order}) {
    const text = await (await formOfAnswer(state.id, "best")).text();
    const name = stemOf(order.file ?? order.scenarios[0].path);
    this.app.open(newDraft(`${name}-best.yaml`, text, {base: ""}));
  }

  /**
   * Whether it was run on something other than the scenario as it now is.
   * @param {Study} study
   */
  #isOld({order}) {
    return !!order.file || order.scenarios.every(({text}) => text !== this.app.session.text);
  }

  /** @param {Study} study */
  #about(study) {
    const {state, order, page} = study;

    const old = order.file ? "This is a stored result, of the scenario that it names."
                           : "This is not of the scenario as it now is.";
    return h(
        "div.controls", {key: "about"}, state.error && h("p.mistake", {}, state.error),
        page && this.#isOld(study) && h("p.warning.old", {}, old),
        page && (state.running || page.partial) &&
            h("p.warning", {},
              state.running ? "These are the estimates so far."
                            : "This was stopped early, so it is partial."),
        state.has_answer &&
            h("div.row", {},
              state.has_best &&
                  button("Open the best offer", () => this.#openBest(study), {class: "primary"}),
              exportButtons(this.app, state, order, page),
              state.file && h("span.hint", {}, `Kept as ${state.file}`)));
  }

  draw() {
    const {app} = this;
    if (app.result !== "studies")
      return;
    const command =
        this.commands.find(({name}) => name === app.place.get("study")) ?? this.commands[0];
    const choose = (/** @type {string} */ study) => {
      app.place.set({study});
      this.#error = "";
      this.redraw();
    };
    const onSubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.start(this.form.order(command));
    };
    const stored = app.files.filter(({path}) => /\.h5$/i.test(path))
                       .map(({path}) => ({value: path, label: path}));
    const chosen = this.#chosen;
    draw(
        "study-controls",
        h("div.controls", {},
          h("div.pills", {key: "commands"},
            tabs(
                this.commands.map(({name}) => [name, capitalised(name)]),
                (name) => name === command.name, choose)),
          h("form.controls", {key: "form", onSubmit, onFocusIn: () => this.#suggest()},
            h("p.summary", {}, `${command.summary}.`), this.form.fields(command),
            this.#error && h("p.mistake", {key: "error", role: "alert"}, this.#error),
            h("div.row.start", {key: "start"},
              h("button.primary", {id: "start-study"}, `Start ${command.name}`),
              stored.length > 0 && menu("Open a stored result", stored, (file) => this.open(file), {
                class: "menu add"
              }))),
          h("ul.jobs", {key: "jobs", id: "jobs"}, this.studies.map((study) => this.#row(study))),
          chosen && this.#about(chosen)));
    this.#showPage({page: chosen?.page, key: chosen?.page && chosen}, false);
  }

  // They are long lists, so they are made only when the form is used and they would differ.
  #suggest() {
    const {session, files, odds} = this.app;
    const sources = [session.values, files, odds.run.shown?.key];
    if (sources.some((source, at) => source !== this.#suggestedFor[at]))
      draw("suggestions", this.form.suggestions());
    this.#suggestedFor = sources;
  }
}

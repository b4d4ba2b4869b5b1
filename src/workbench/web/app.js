// The whole page: the open scenario, and the panes that show it.
import {byId, draw, oncePerFrame} from "./dom.js";
import {isUnsaved} from "./drafts.js";
import {followFile} from "./files.js";
import {FormPane} from "./form/pane.js";
import {Opener} from "./opener.js";
import {OddsPane} from "./results/odds.js";
import {ReplayPane} from "./results/replay.js";
import {StudiesPane} from "./results/studies.js";
import {ask, connection} from "./server.js";
import {Session} from "./session.js";
import {handleKey, toolbar, viewTabs} from "./toolbar.js";
import {YamlPane} from "./yaml_pane.js";

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {"edit"|"yaml"|"odds"|"studies"|"replay"} View */

const NARROW = matchMedia("(max-width: 799px)"); // as in frame.css, where one view shows at a time

export class App {
  /** @type {{path: string, changed: number}[]} those of the folder */
  files = [];
  hasMoreFiles = false;
  #restarts = 0;

  /**
   * @param {import("./types.js").Catalogue} catalogue
   * @param {import("./drafts.js").Drafts} drafts
   * @param {import("./place.js").Place} place
   * @param {Draft} draft
   */
  constructor(catalogue, drafts, place, draft) {
    this.catalogue = catalogue;
    this.drafts = drafts;
    this.place = place;
    this.redraw = oncePerFrame(() => this.#draw());
    this.redrawViews = oncePerFrame(() => draw("views", viewTabs(this)));
    this.session = this.#sessionFor(draft);
    this.opener = new Opener(this);
    this.form = new FormPane(this);
    this.yaml = new YamlPane(this);
    this.odds = new OddsPane(this);
    this.studies = new StudiesPane(this);
    this.replay = new ReplayPane(this);
    this.#listen();
    this.#begin();
    this.listFiles();
    this.studies.load();
  }

  #listen() {
    addEventListener("keydown", (event) => handleKey(this, event));
    addEventListener("focus", () => this.#lookAtFiles());
    addEventListener("storage", ({key, newValue}) => { // another tab has the same draft
      if (newValue && key === this.drafts.prefix + this.session.draft.id)
        this.session.adopt(JSON.parse(newValue));
    });
    NARROW.addEventListener("change", () => this.refresh());
    connection.addEventListener("change", () => {
      if (!connection.trouble) {
        this.#restarts++;
        this.drafts.keep(this.session.draft);
        this.session.review();
        this.studies.load();
      }
      this.refresh();
    });
  }

  /** @param {Draft} draft */
  #sessionFor(draft) {
    return new Session(draft, (isEdit) => {
      if (isEdit)
        this.drafts.keep(draft);
      this.refresh();
    });
  }

  #begin() {
    this.place.set({draft: this.session.draft.id});
    this.drafts.forgetOldClean();
    this.drafts.keep(this.session.draft);
    this.drafts.flush();
    this.#lookAtFiles();
    this.refresh();
  }

  #lookAtFiles() {
    this.session.review();
    followFile(this.session);
  }

  /**
   * What was open stays as a draft if it is not saved.
   * @param {Draft} draft
   */
  open(draft) {
    this.session = this.#sessionFor(draft);
    this.odds.forget();
    this.replay.live.shown = null;
    this.#restarts++;
    this.place.set({trial: "", outcome: "", step: ""});
    this.#begin();
  }

  async listFiles() {
    const listing = await ask("GET", "files").catch(() => ({files: this.files}));
    this.hasMoreFiles = !!listing.is_cut_short;
    this.files = listing.files;
    this.files.sort((a, b) => b.changed - a.changed || a.path.localeCompare(b.path));
    this.studies.redraw();
  }

  // Changes whenever the same text must be played again.
  get epoch() {
    return `${this.#restarts}.${this.session.epoch}`;
  }

  get isNarrow() {
    return NARROW.matches;
  }

  // The view of a narrow page.
  get view() {
    return this.place.get("view") || "edit";
  }

  // The pane of results that is chosen.
  get result() {
    return ["studies", "replay"].includes(this.view) ? this.view : "odds";
  }

  get showsYaml() {
    return !this.place.get("hide");
  }

  toggleYaml() {
    this.place.set({hide: this.showsYaml ? "yaml" : ""});
    this.refresh();
  }

  /** @param {View} view */
  go(view) {
    this.place.set({view});
    this.refresh();
  }

  /** @param {import("./types.js").Problem} problem */
  showProblem(problem) {
    const show = (/** @type {View} */ view) => {
      this.place.set(this.isNarrow ? {view} : view === "yaml" ? {hide: ""} : {});
      this.#draw();
    };
    show("edit");
    if (this.session.written !== undefined && this.form.reveal(problem.path))
      return;
    show("yaml");
    if (this.yaml.isHere(problem))
      this.yaml.reveal(problem);
  }

  // Asks for whatever is now wanted, and draws before the next frame.
  refresh() {
    this.odds.update();
    this.replay.update();
    this.yaml.update();
    this.redraw();
  }

  #draw() {
    const {draft} = this.session;
    document.title = `${isUnsaved(draft) ? "• " : ""}${draft.path} – Daybreak`;
    Object.assign(
        byId("frame").dataset, {view: this.view, result: this.result, yaml: this.showsYaml});
    draw("toolbar", toolbar(this));
    draw("views", viewTabs(this));
    for (const pane of [this.form, this.yaml, this.odds, this.studies, this.replay])
      pane.draw();
  }
}

// The dialog that starts a piece of work: from a draft, a file, a stock scenario or an import.
import {askToChoose, closeDialog, drawDialog, showDialog, tell} from "./dialog.js";
import {button, h, iconButton, select} from "./dom.js";
import {isUnsaved, newDraft} from "./drafts.js";
import {decoded, draftOfFile} from "./files.js";
import {ask, messageOf, send} from "./server.js";
import {capitalised, stemOf} from "./words.js";

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {import("./types.js").Catalogue} Catalogue */

const TITLE = "Open";
const ENCODINGS = ["windows-1252", "windows-1250", "windows-1251", "macintosh", "shift_jis"];

/**
 * @param {Catalogue} catalogue
 * @param {string} name
 */
export const draftOfStock = ({scenarios}, name) =>
    newDraft(`${stemOf(name)}.yaml`, scenarios[name], {origin: name});

/**
 * @param {Catalogue} catalogue
 * @param {string} name
 * @returns {string}
 */
function gameOf(catalogue, name) {
  const text = catalogue.scenarios[name] ?? "";
  const base = text.match(/^extends: \[?([\w/-]+)/m)?.[1];
  return text.match(/^game: (\w+)/m)?.[1] ?? (base ? gameOf(catalogue, base) : "");
}

/**
 * The first sentence of the comment that a stock file starts with.
 * @param {string} text
 */
const aboutOf = (text) =>
    (text.match(/^(#.*\n)+/)?.[0] ?? "").replace(/^# ?/gm, "").split(/(?<=\.)\s/)[0];

/** @param {number} time */
const when = (time) =>
    new Date(time).toLocaleString(undefined, {dateStyle: "medium", timeStyle: "short"});

/**
 * @param {string} name
 * @param {string} about
 * @param {() => unknown} action
 */
const item = (name, about, action) =>
    button([h("b", {}, name), h("span", {}, about)], action, {class: "item", "data-name": name});

export class Opener {
  /** @type {Draft[]} */
  #drafts = [];
  #game = "";
  #encoding = "";
  #error = "";

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.app = app;
  }

  async show() {
    const [drafts] = await Promise.all([this.app.drafts.all(), this.app.listFiles()]);
    [this.#drafts, this.#error] = [drafts.filter(isUnsaved), ""];
    this.#game ||= this.app.session.game || Object.keys(this.app.catalogue.games)[0];
    showDialog(TITLE, this.#content());
  }

  #redraw() {
    drawDialog(TITLE, this.#content());
  }

  /** @param {() => Draft|Promise<Draft & {notes?: string}>} makeDraft */
  async #open(makeDraft) {
    try {
      const {notes, ...draft} = {notes: "", ...await makeDraft()};
      closeDialog();
      this.app.open(draft);
      if (notes)
        tell("What was imported", notes);
    } catch (error) {
      this.#error = messageOf(error);
      this.#redraw();
      document.getElementById("open-error")?.scrollIntoView({block: "nearest"});
    }
  }

  /** @param {File[]} files */
  async #imported(files) {
    const [{name}] = files;
    if (files.length === 1 && /\.(ya?ml|json)$/i.test(name))
      return newDraft(name, decoded(await files[0].arrayBuffer(), name), {base: ""});
    const body = new FormData();
    files.forEach((file) => body.append("file", file));
    // Catalogues have no sides of their own, so they are laid over a scenario that has.
    const query = {encoding: this.#encoding, extends: /\.(cat|gst)$/i.test(name) ? "factions" : ""};
    const {text, notes} = await (await send("POST", "import", query, {body})).json();
    return {...newDraft(`${stemOf(name)}.yaml`, text, {base: ""}), notes};
  }

  /** @param {string} path */
  async #importedFromFolder(path) {
    // A catalogue needs the game system that is beside it.
    const folderOf = (/** @type {string} */ one) => one.replace(/[^/]*$/, "");
    const systems = this.app.files.map((file) => file.path)
                        .filter(
                            (other) => /\.cat$/i.test(path) && /\.gst$/i.test(other) &&
                                folderOf(other) === folderOf(path));
    return this.#imported(await Promise.all([path, ...systems].map(async (one) => {
      const response = await send("GET", "file", {path: one});
      return new File([await response.blob()], one.slice(folderOf(one).length));
    })));
  }

  /** @param {Draft} draft */
  async #discard(draft) {
    const text = `The edits to ${draft.path} that are not saved will be lost.`;
    if (await askToChoose("Discard this draft?", text, "Discard")) {
      const {session} = this.app;
      if (draft.id === session.draft.id)
        session.edit(session.draft.base);
      this.app.drafts.discard(draft);
    }
    return this.show();
  }

  #own() {
    const {files, catalogue, session} = this.app;
    const drafts = this.#drafts.map(
        (draft) =>
            h("div.draft", {},
              item(
                  draft.path, when(draft.changed),
                  () => this.#open(() => draft.id === session.draft.id ? session.draft : draft)),
              iconButton(
                  "remove", `Discard the draft of ${draft.path}`, () => this.#discard(draft))));
    const listed = files.filter(({path}) => !/\.h5$/i.test(path)).map(({path, changed}) => {
      const isScenario = /\.ya?ml$/i.test(path);
      return item(
          path, isScenario ? when(1000 * changed) : "Import it",
          () => this.#open(() => isScenario ? draftOfFile(path) : this.#importedFromFolder(path)));
    });
    return [
      drafts.length > 0 &&
          h("section", {key: "drafts"}, h("h3", {}, "Not saved yet"), h("div.items", {}, drafts)),
      h("section", {key: "files"}, h("h3", {}, "Files in ", h("code", {}, catalogue.folder)),
        listed.length ? h("div.items.files", {}, listed)
                      : h("p.hint", {}, "There are no scenarios here yet."),
        this.app.hasMoreFiles &&
            h("p.hint", {},
              "This folder has too many files to list them all. Start the workbench in a smaller one.")),
    ];
  }

  #stock() {
    const {catalogue} = this.app;
    const game = this.#game;
    const pill = (/** @type {string} */ name) => button(capitalised(name), () => {
      this.#game = name;
      this.#redraw();
    }, {class: "tab", "data-tab": name, "aria-current": String(name === game)});
    const depth = (/** @type {string} */ name) => name.split("/").length;
    const names =
        Object.keys(catalogue.scenarios).filter((name) => gameOf(catalogue, name) === game);
    const starter = async () =>
        newDraft(`my-${game}.yaml`, (await ask("GET", "starter", {game})).text);
    return h(
        "section", {key: "stock"}, h("h3", {}, "Stock scenarios"),
        h("div.pills", {}, Object.keys(catalogue.games).map(pill)),
        h("p.hint", {}, catalogue.games[game]),
        h("div.items", {},
          names.sort((a, b) => depth(a) - depth(b))
              .map(
                  (name) => item(
                      name, aboutOf(catalogue.scenarios[name]),
                      () => this.#open(() => draftOfStock(catalogue, name)))),
          item(
              `A new ${game} scenario`, "A commented file to make your own.",
              () => this.#open(starter))));
  }

  #upload() {
    const onChange = async (/** @type {import("./dom.js").InputEvent} */ {target}) => {
      const files = [...target.files ?? []];
      if (files.length)
        await this.#open(() => this.#imported(files));
      target.value = "";
    };
    const encodings =
        [{value: "", label: "Unicode"}, ...ENCODINGS.map((value) => ({value, label: value}))];
    const accept = ".yaml,.yml,.json,.csv,.tsv,.txt,.cat,.gst";
    return h(
        "section", {key: "upload"}, h("h3", {}, "From this computer"),
        h("p.hint", {},
          "A scenario, spreadsheets of bands as CSV, or BattleScribe catalogues with their game system."),
        h("div.row", {}, h("input", {
            id: "upload",
            type: "file",
            multiple: true,
            accept,
            onChange,
            "aria-label": "Files to open"
          }),
          h("label.inline", {}, "A sheet's encoding",
            select(encodings, this.#encoding, (name) => this.#encoding = name))));
  }

  #content() {
    const error =
        this.#error && h("p.mistake", {key: "error", id: "open-error", role: "alert"}, this.#error);
    return h("div.opener", {}, error, this.#own(), this.#stock(), this.#upload());
  }
}

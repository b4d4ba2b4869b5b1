// Starts the page, with the work that the user most likely wants.
import {App} from "./app.js";
import {toast} from "./dom.js";
import {Drafts, isUnsaved} from "./drafts.js";
import {draftOfFile} from "./files.js";
import {draftOfStock} from "./opener.js";
import {Place} from "./place.js";
import {ask, messageOf} from "./server.js";
import {sameName} from "./words.js";

/** @typedef {import("./types.js").Catalogue} Catalogue */
/** @typedef {import("./types.js").Draft} Draft */

// What is shown behind the Open dialog on a first visit.
const FIRST_STOCK = "firefight";

/**
 * The draft that the address names, or else the scenario that `serve` was given, or else the latest
 * work. Null if there is none of those.
 * @param {Catalogue} catalogue
 * @param {Draft[]} drafts
 * @param {string} id
 */
async function firstDraft(catalogue, drafts, id) {
  const {first} = catalogue;
  const named = drafts.find((draft) => draft.id === id);
  if (named || !first)
    return named ?? drafts.at(0) ?? null;
  const stock = Object.keys(catalogue.scenarios).find((name) => sameName(name, first));
  const unsaved = drafts.find((draft) => isUnsaved(draft) && draft.origin === (stock ?? first));
  if (unsaved)
    toast("These are your edits from last time, which are not saved. Open has the original.");
  return unsaved ?? (stock ? draftOfStock(catalogue, stock) : draftOfFile(first));
}

// An action that fails says why.
addEventListener("unhandledrejection", ({reason}) => toast(messageOf(reason)));

/** @type {Catalogue} */
const catalogue = await ask("GET", "catalogue");
const [drafts, place] = [new Drafts(catalogue.folder), new Place()];
const draft = await firstDraft(catalogue, await drafts.all(), place.get("draft"))
                  .catch((error) => toast(messageOf(error)));
const app = new App(catalogue, drafts, place, draft ?? draftOfStock(catalogue, FIRST_STOCK));
if (!draft)
  app.opener.show();

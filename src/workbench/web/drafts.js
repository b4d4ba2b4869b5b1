// Keeps work that is not saved. The browser's copy outlasts the server, and the server's outlasts a
// change of port or of browser. The newer counts.
import {toast} from "./dom.js";
import {ask, messageOf, Refusal} from "./server.js";

/** @typedef {import("./types.js").Draft} Draft */

const KEEP_AFTER_MILLISECONDS = 400;
const KEPT_HISTORY = 100_000; // characters, each way
const KEPT_CLEAN_DRAFTS = 10;

export const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {Draft} draft */
export const isUnsaved = (draft) => draft.text !== draft.base;

/**
 * @param {string} path
 * @param {string} text
 * @param {Partial<Draft>} more
 * @returns {Draft}
 */
export function newDraft(path, text, more = {}) {
  const lines = text.replace(/\r\n?/g, "\n");
  const history = {baseline: null, past: [], future: [], changed: Date.now()};
  const file = {origin: "", path, version: null, hasCarriageReturns: text.includes("\r\n")};
  return {id: randomId(), text: lines, base: lines, ...file, ...history, ...more};
}

/** @param {string[]} texts */
function newest(texts) {
  let size = 0;
  return [...texts].reverse().filter((text) => (size += text.length) < KEPT_HISTORY).reverse();
}

/** @param {Draft} draft */
const isSound = (draft) => [draft?.id, draft?.path, draft?.text, draft?.base].every(
                               (part) => typeof part === "string") &&
    Array.isArray(draft.past) && Array.isArray(draft.future);

export class Drafts {
  /** @type {?Draft} */
  #waiting = null;
  #timer = 0;
  #hasWarned = false;
  /** @type {Promise<unknown>} */
  #sent = Promise.resolve();

  /** @param {string} folder */
  constructor(folder) {
    this.prefix = `daybreak:${folder}\n`;
    addEventListener("pagehide", () => this.flush());
  }

  /** @returns {Draft[]} */
  #inBrowser() {
    return Object.keys(localStorage)
        .filter((key) => key.startsWith(this.prefix))
        .map((key) => JSON.parse(localStorage[key]))
        .sort((a, b) => b.changed - a.changed);
  }

  // The newest first.
  async all() {
    this.flush();
    await this.#sent;
    /** @type {Draft[]} */
    const inFolder = await ask("GET", "drafts").catch(() => []);
    const all = [...this.#inBrowser(), ...inFolder].filter(isSound);
    all.sort((a, b) => b.changed - a.changed);
    return all.filter((draft) => all.find(({id}) => id === draft.id) === draft);
  }

  /** @param {Draft} draft */
  keep(draft) {
    if (this.#waiting !== draft)
      this.flush();
    this.#waiting = draft;
    this.#timer ||= setTimeout(() => this.flush(), KEEP_AFTER_MILLISECONDS);
  }

  flush() {
    clearTimeout(this.#timer);
    const draft = this.#waiting;
    [this.#timer, this.#waiting] = [0, null];
    if (!draft)
      return;
    const kept = {...draft, past: newest(draft.past), future: newest(draft.future)};
    this.#send(isUnsaved(draft) ? "PUT" : "DELETE", draft.id, isUnsaved(draft) ? kept : undefined);
    try {
      localStorage.setItem(this.prefix + draft.id, JSON.stringify(kept));
    } catch {
      this.#warn("This browser has no room for the draft, so only the server keeps it.");
    }
  }

  /** @param {Draft} draft */
  discard(draft) {
    localStorage.removeItem(this.prefix + draft.id);
    this.#send("DELETE", draft.id, undefined);
  }

  forgetOldClean() {
    for (const {id} of this.#inBrowser().filter((one) => !isUnsaved(one)).slice(KEPT_CLEAN_DRAFTS))
      localStorage.removeItem(this.prefix + id);
  }

  /**
   * One at a time, so that they arrive in order.
   * @param {string} method
   * @param {string} id
   * @param {Draft|undefined} draft
   */
  #send(method, id, draft) {
    this.#sent = this.#sent.then(() => ask(method, "draft", {id}, draft)).catch((error) => {
      if (error instanceof Refusal && error.response)
        this.#warn(`${messageOf(error)} Only this browser keeps it.`);
    });
  }

  /** @param {string} text */
  #warn(text) {
    if (!this.#hasWarned)
      toast(text);
    this.#hasWarned = true;
  }
}

// Reading and saving the scenario's file. A file that has changed is never replaced without asking.
import {askForText, askToChoose, tell} from "./dialog.js";
import {toast} from "./dom.js";
import {isUnsaved, newDraft} from "./drafts.js";
import {messageOf, Refusal, send} from "./server.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * UTF-8, or UTF-16 with a byte-order mark, as the library reads them.
 * @param {ArrayBuffer} bytes
 * @param {string} name
 */
export function decoded(bytes, name) {
  const [first, second] = new Uint8Array(bytes);
  const encoding = first + second !== 0xff + 0xfe ? "utf-8"
      : first === 0xff                            ? "utf-16le"
                                                  : "utf-16be";
  try {
    return new TextDecoder(encoding, {fatal: true}).decode(bytes);
  } catch {
    throw new Error(`'${name}' is not Unicode text. Save it as UTF-8, and open it again.`);
  }
}

/** @param {string} path */
export async function draftOfFile(path) {
  const response = await send("GET", "file", {path});
  const text = decoded(await response.arrayBuffer(), path);
  return newDraft(path, text, {origin: path, version: response.headers.get("ETag")});
}

/**
 * Takes up what the file now says, as a step that can be undone.
 * @param {Session} session
 * @param {import("./types.js").Draft} fresh
 */
function takeUp(session, {text, version, hasCarriageReturns}) {
  session.edit(text);
  session.update({base: text, version, hasCarriageReturns});
}

/**
 * Follows a file that another program has changed, unless there are edits to lose.
 * @param {Session} session
 */
export async function followFile(session) {
  const {draft} = session;
  const fresh =
      draft.version && !isUnsaved(draft) && await draftOfFile(draft.path).catch(() => null);
  if (fresh && fresh.text !== draft.base && !isUnsaved(draft)) {
    takeUp(session, fresh);
    toast(`${draft.path} was changed by another program, and has been read again.`);
  }
}

/**
 * @param {Session} session
 * @param {string} path
 * @param {?string} version the one that may be replaced
 * @returns {Promise<unknown>}
 */
async function write(session, path, version) {
  const {text, draft} = session;
  const body = draft.hasCarriageReturns ? text.replaceAll("\n", "\r\n") : text;
  try {
    const {headers} =
        await send("PUT", "file", {path}, {body, headers: version ? {"If-Match": version} : {}});
    session.update({path, origin: path, base: text, version: headers.get("ETag")});
    return toast(`Saved ${path}.`);
  } catch (error) {
    if (!(error instanceof Refusal) || error.response?.status !== 412)
      return tell("It was not saved", messageOf(error));
    const isOwn = path === draft.path && !!draft.version;
    const choice = await askToChoose(
        "Replace the file?", error.message, ...(isOwn ? ["Read the file again"] : []),
        "Save under another name", "Replace it");
    if (choice === "Replace it")
      return write(session, path, error.response.headers.get("ETag"));
    if (choice === "Read the file again")
      return takeUp(session, await draftOfFile(path));
    return choice && saveAs(session);
  }
}

/** @param {Session} session */
export async function saveAs(session) {
  const {path, version} = session.draft;
  const name = await askForText("Save as", "A name in the working folder", path, "Save");
  const whole = /\.(ya?ml|json)$/i.test(name) ? name : `${name}.yaml`;
  return name && write(session, whole, whole === path ? version : null);
}

/** @param {Session} session */
export function save(session) {
  const {path, version} = session.draft;
  return version ? write(session, path, version) : saveAs(session);
}

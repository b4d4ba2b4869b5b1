// Taking an answer away: as a file, or as the command that gives it.
import {tell} from "../dialog.js";
import {button, menu, toast} from "../dom.js";
import {send} from "../server.js";
import {stemOf} from "../words.js";

/** @typedef {import("../types.js").Order} Order */
/** @typedef {import("../types.js").Page} Page */

const FORMS = {
  html: "Report, as a web page",
  h5: "HDF5 result file",
  csv: "CSV",
  json: "JSON"
};

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function download(name, blob) {
  const link =
      Object.assign(document.createElement("a"), {href: URL.createObjectURL(blob), download: name});
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {number} id
 * @param {string} form
 */
export async function formOfAnswer(id, form) {
  const response = await send("GET", "download", {id, form});
  if (response.status === 204)
    throw new Error("The server no longer has this answer. Run it again.");
  return response.blob();
}

/** @param {string} word */
const shellWord = (word) =>
    /^[\w.,:=%+/@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/**
 * Text that is in no file goes in the command itself, with all that it extends.
 * @param {import("../app.js").App} app
 * @param {Order} order
 * @param {?Page} page
 */
function commandFor({session: {draft}, catalogue}, order, page) {
  /** @type {string[][]} */
  const [words, inputs, bodies] = [[], [], []];
  order.scenarios.forEach(({path, text}, at) => {
    const isSaved = !!draft.version && path === draft.path && text === draft.base;
    const stock = Object.entries(catalogue.scenarios).find(([, own]) => own === text)?.[0];
    if (text === undefined || isSaved || stock) {
      const name = (!isSaved && stock) || path;
      words.push(shellWord(name.startsWith("-") ? `./${name}` : name));
      return;
    }
    const body = (page?.recipe?.files[at]?.text ?? text).trimEnd();
    let end = "END";
    while (body.includes(end))
      end += "_";
    words.push(inputs.length ? `/dev/fd/${inputs.length + 2}` : "-");
    inputs.push(`${inputs.length ? inputs.length + 2 : ""}<<'${end}'`);
    bodies.push(`\n${body}\n${end}`);
  });
  const options = order.options.map((option) => shellWord(`--${option}`));
  return ["daybreak", order.command, ...words, ...options, ...inputs].join(" ") + bodies.join("");
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied. Run it in the folder that the workbench was started in.");
  } catch {
    tell("Copy this command", text);
  }
}

/**
 * @param {import("../app.js").App} app
 * @param {?import("../types.js").JobState} state null while there is nothing to take
 * @param {?Order|undefined} order
 * @param {?Page|undefined} page
 */
export function exportButtons(app, state, order, page) {
  const disabled = !state?.has_answer || !order || !page;
  const stem = order?.file ? stemOf(order.file)
                           : `${stemOf(order?.scenarios[0].path ?? "")}-${order?.command}`;
  const hasFile = !page || page.sections.length > 0;
  const forms = Object.entries(hasFile ? FORMS : page.replay ? {html: "A web page"} : {});
  const save = async (/** @type {string} */ form) =>
      state && download(`${stem}.${form}`, await formOfAnswer(state.id, form));
  return [
    forms.length > 0 &&
        menu("Download", forms.map(([value, label]) => ({value, label})), save, {disabled}),
    !order?.file &&
        button(
            "Copy command", () => order && copy(commandFor(app, order, page ?? null)), {disabled}),
  ];
}

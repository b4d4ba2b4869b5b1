// The one modal dialog.
import {button, byId, draw, h, iconButton} from "./dom.js";

const dialog = () => /** @type {HTMLDialogElement} */ (byId("dialog"));

/** @type {(answer: string) => void} */
let settle = () => {};

/** @param {string} answer */
export function closeDialog(answer = "") {
  dialog().close();
  settle(answer);
}

const cancel = () => closeDialog();

/**
 * Changes what the open dialog shows.
 * @param {string} title
 * @param {unknown[]} content
 */
export function drawDialog(title, ...content) {
  const close = iconButton("remove", "Close", closeDialog);
  draw(
      "dialog",
      h("div", {}, h("header", {}, h("h2", {id: "dialog-title"}, title), close), content));
}

/**
 * Resolves to the answer that it is closed with.
 * @param {string} title
 * @param {unknown[]} content
 * @returns {Promise<string>}
 */
export function showDialog(title, ...content) {
  closeDialog();
  dialog().replaceChildren();
  drawDialog(title, ...content);
  dialog().addEventListener("cancel", cancel);
  dialog().showModal();
  return new Promise((resolve) => settle = resolve);
}

/**
 * Resolves to the chosen label, or "" for Cancel.
 * @param {string} title
 * @param {string} text
 * @param {string[]} labels
 */
export function askToChoose(title, text, ...labels) {
  const buttons = labels.map((label) => button(label, () => closeDialog(label)));
  const refuse = button("Cancel", closeDialog, {autofocus: true});
  return showDialog(title, h("p", {}, text), h("footer", {}, refuse, buttons));
}

/**
 * @param {string} title
 * @param {string} text
 */
export function tell(title, text) {
  const done = button("OK", closeDialog, {class: "primary", autofocus: true});
  return showDialog(title, h("pre", {tabIndex: 0}, text), h("footer", {}, done));
}

/**
 * Resolves to the text, or "" for Cancel.
 * @param {string} title
 * @param {string} label
 * @param {string} value
 * @param {string} action
 */
export function askForText(title, label, value, action) {
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    closeDialog(/** @type {HTMLInputElement} */ (byId("dialog-text")).value.trim());
  };
  const box = h("input", {id: "dialog-text", type: "text", value, autofocus: true, required: true});
  const buttons = [button("Cancel", closeDialog), h("button.primary", {}, action)];
  return showDialog(
      title, h("form", {onSubmit}, h("label.stack", {}, label, box), h("footer", {}, buttons)));
}

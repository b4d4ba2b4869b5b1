// The bar at the top, the tabs of the views, and the keys that do the same.
import {button, h, iconButton, isTyping, tabs} from "./dom.js";
import {isUnsaved} from "./drafts.js";
import {save, saveAs} from "./files.js";
import {download} from "./results/exports.js";
import {connection} from "./server.js";

/** @typedef {import("./app.js").App} App */

/** @param {App} app */
export function toolbar(app) {
  const {session} = app;
  const {path, version, past, future} = session.draft;
  const state = isUnsaved(session.draft) ? "Not saved" : version ? "Saved" : "No changes";
  const takeAway = () => download(path.replace(/^.*\//s, ""), new Blob([session.text]));
  return h(
      "div", {},
      h("div.bar", {}, h("img", {src: "workbench/web/icon.svg", alt: ""}),
        h("span.brand", {}, "Daybreak"), h("h1", {title: path}, path),
        h("span.saved", {id: "saved", class: isUnsaved(session.draft) && "not"}, state),
        h("div.row.end", {},
          iconButton("undo", "Undo", () => session.undo(), {disabled: !past.length}),
          iconButton("redo", "Redo", () => session.redo(), {disabled: !future.length}),
          button(
              "YAML", () => app.toggleYaml(),
              {id: "toggle-yaml", "aria-pressed": String(app.showsYaml)}),
          button("Open", () => app.opener.show(), {title: "Ctrl+O"}),
          button("Save as", () => saveAs(session), {id: "save-as"}),
          button("Save", () => save(session), {class: "primary", title: "Ctrl+S"}))),
      connection.trouble &&
          h("p.trouble", {role: "alert"}, connection.trouble, " ",
            button("Download the scenario", takeAway, {class: "link"})));
}

/** @param {App} app */
export function viewTabs(app) {
  const running = app.studies.studies.filter(({state}) => state.running).length;
  /** @type {[import("./app.js").View, unknown][]} */
  const labels = [
    ["edit", "Edit"],
    ["yaml", "YAML"],
    ["odds", "Odds"],
    ["studies", ["Studies", running > 0 && h("span.count.running", {title: "Running"}, running)]],
    ["replay", "Replay"],
  ];
  const current = app.isNarrow ? app.view : app.result;
  return h("div.tabs", {}, tabs(labels, (view) => view === current, (view) => app.go(view)));
}

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 */
export function handleKey(app, event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]"))
    return;
  const {target, shiftKey} = event;
  const key = event.key.toLowerCase();
  const hasOwnUndo = isTyping() ||
      (target instanceof HTMLInputElement && !target.closest("#form") &&
       target.type !== "checkbox");
  /** @type {Record<string, false|(() => unknown)>} */
  const actions = {
    s: () => {
      if (isTyping() && target instanceof HTMLElement)
        target.dispatchEvent(new Event("change"));
      return (shiftKey ? saveAs : save)(app.session);
    },
    o: () => app.opener.show(),
    z: !hasOwnUndo && (() => shiftKey ? app.session.redo() : app.session.undo()),
    y: !hasOwnUndo && (() => app.session.redo()),
  };
  const action = Object.hasOwn(actions, key) && actions[key];
  if (action) {
    event.preventDefault();
    action();
  }
}

// Drawing with Preact, and the controls that every part of the page uses. Texts are only ever text
// nodes or attributes.
import {h as element, render} from "./lib/preact/preact";

/** @typedef {import("./lib/preact/preact").VNode} VNode */
/** @typedef {Event & {target: HTMLInputElement}} InputEvent */

/**
 * @param {string} selector a tag and its classes, such as "p.note"
 * @param {Record<string, unknown>} attributes
 * @param {unknown[]} children
 */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, attributes.class].filter(Boolean).join(" ");
  return element(tag, names ? {...attributes, class: names} : attributes, ...children);
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Makes an element's content this, changing only what differs.
 * @param {string} id
 * @param {VNode} node
 */
export function draw(id, node) {
  render(node, byId(id), byId(id).firstElementChild);
}

/**
 * Gives a function that calls this one before the next frame, once however often it is called.
 * @param {() => void} action
 */
export function oncePerFrame(action) {
  let isDue = false;
  return () => {
    if (isDue)
      return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      action();
    });
  };
}

/**
 * Moves the focus to an element, once it has been drawn.
 * @param {string} id
 */
export function focusSoon(id) {
  requestAnimationFrame(() => {
    const target = document.getElementById(id);
    target?.focus();
    if (target instanceof HTMLInputElement && target.type === "text")
      target.select();
  });
}

/**
 * @param {unknown} label
 * @param {() => unknown} action
 * @param {Record<string, unknown>} attributes
 */
export const button = (label, action, attributes = {}) =>
    h("button", {type: "button", onClick: () => action(), ...attributes}, label);

const ICONS = {
  undo: "M6 3L2.500 6.500L6 10M3 6.500h6.500a3.500 3.500 0 0 1 0 7H7",
  redo: "M10 3l3.500 3.500L10 10M13 6.500H6.500a3.500 3.500 0 0 0 0 7H9",
  remove: "M4 4l8 8M12 4l-8 8",
  copy: "M5.500 5.500h8v8h-8zM10.500 3v-.5h-8v8H3",
  reset: "M3 3v3.500h3.500M3.300 6.300a5 5 0 1 1-.1 3.200",
  up: "M8 13V3M4 7l4-4l4 4",
  down: "M8 3v10M4 9l4 4l4-4",
  previous: "M10 3L5 8l5 5",
  next: "M6 3l5 5l-5 5",
};

/**
 * @param {keyof ICONS} icon
 * @param {string} label
 * @param {() => unknown} action
 * @param {Record<string, unknown>} attributes
 */
export function iconButton(icon, label, action, attributes = {}) {
  const picture = h("svg", {viewBox: "0 0 16 16"}, h("path", {d: ICONS[icon]}));
  return button(picture, action, {class: "icon", title: label, "aria-label": label, ...attributes});
}

// The box that has text which is not yet entered. Drawing must leave that text alone.
/** @type {?HTMLInputElement} */
let typing = null;

export const isTyping = () => typing !== null;

/**
 * A box whose text is entered by Enter, by leaving it, or by a number's arrow keys.
 * @param {string} id
 * @param {string} value
 * @param {(text: string) => unknown} enter
 * @param {Record<string, unknown>} attributes
 */
export function textBox(id, value, enter, attributes = {}) {
  return h("input", {
    id,
    type: "text",
    autocomplete: "off",
    spellcheck: false,
    value: typing?.id === id ? typing.value : value,
    onInput: (/** @type {InputEvent} */ event) => typing = event.target,
    onBlur: () => typing = null,
    onChange: (/** @type {InputEvent} */ {target}) => {
      typing = null;
      if (target.validity.badInput)
        target.value = value;
      else
        enter(target.value.trim());
    },
    ...attributes,
  });
}

/** @typedef {{value: string, label: string, help?: string, group?: string}} Choice */

/**
 * @param {Choice[]} choices
 * @param {string} value
 * @param {(value: string) => unknown} choose
 * @param {Record<string, unknown>} attributes
 */
export function select(choices, value, choose, attributes = {}) {
  const optionsIn = (/** @type {string|undefined} */ group) =>
      choices.filter((choice) => choice.group === group)
          .map((choice) => h("option", {value: choice.value, title: choice.help}, choice.label));
  const groups = [...new Set(choices.map((choice) => choice.group))];
  const onChange = (/** @type {InputEvent} */ event) => choose(event.target.value);
  return h(
      "select", {value, onChange, ...attributes},
      groups.map((label) => label ? h("optgroup", {label}, optionsIn(label)) : optionsIn(label)));
}

/**
 * A menu that acts on a choice, and then shows its label again. The arrow keys open it, since they
 * would otherwise act on its first choice at once.
 * @param {string} label
 * @param {Choice[]} choices
 * @param {(value: string) => unknown} choose
 * @param {Record<string, unknown>} attributes
 */
export function menu(label, choices, choose, attributes = {}) {
  const onKeyDown = (/** @type {KeyboardEvent & {target: {showPicker(): void}}} */ event) => {
    if (event.target instanceof HTMLSelectElement && /^(Arrow.*|\S)$/u.test(event.key) &&
        !event.ctrlKey && !event.metaKey) {
      event.target.showPicker();
      event.preventDefault();
    }
  };
  const onChange = (/** @type {InputEvent} */ {target}) => {
    const chosen = target.value;
    target.value = "";
    choose(chosen);
  };
  return select(
      [{value: "", label}, ...choices], "", choose,
      {class: "menu", "aria-label": label, onKeyDown, onChange, ...attributes});
}

/**
 * @template {string} Name
 * @param {[Name, unknown][]} labels
 * @param {(name: Name) => boolean} isChosen
 * @param {(name: Name) => unknown} choose
 */
export const tabs = (labels, isChosen, choose) => labels.map(
    ([name, label]) => button(
        label, () => choose(name),
        {class: "tab", "data-tab": name, "aria-current": String(isChosen(name))}));

let toastTimer = 0;

/**
 * Says something for a few seconds.
 * @param {string} text
 */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").textContent = "", 3000 + 50 * text.length);
}

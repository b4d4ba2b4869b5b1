// The form for any command, made from its table of options.
import {button, h, iconButton, menu} from "../dom.js";
import {dotted, itemsOf, leavesOf, namesFor, namesIn, settingAt, valueAt} from "../values.js";
import {capitalised, labelOf} from "../words.js";

/** @typedef {import("../types.js").Command} Command */
/** @typedef {import("../types.js").Option} Option */
/** @typedef {import("../dom.js").InputEvent} InputEvent */

// The server chooses these.
const WITHHELD = ["output", "force", "resume", "shard", "checkpoint-every"];
// Of those that all long jobs share, the ones that are not folded away.
const MAIN_SHARED = ["trials"];
const BASELINE = "\nbaseline";

/**
 * "PATH=VALUE" is typed as two parts.
 * @param {Option} option
 */
const partsOf = (option) => (option.placeholder ?? "").split("=").slice(0, 2);

/**
 * The list of suggestions for a part of an option.
 * @param {Option} option
 * @param {string} part
 */
function listFor(option, part) {
  if (/^PATH/.test(part))
    return "paths";
  if (/^(FILE|ROSTER)|\.(h5|yaml)$/i.test(part))
    return "files";
  if (part === "SIDE" || option.name === "side")
    return "sides";
  return /^(NAME|METRIC)$/.test(part) && /outcome|metric|least/.test(option.help) ? "measures"
                                                                                  : undefined;
}

export class StudyForm {
  /** @type {Map<string, string[][]>} for each command's option, its rows, each of one part or two */
  #typed = new Map();
  /** @type {Map<string, string[]>} for each command, the other scenarios */
  #others = new Map();

  /**
   * @param {import("../app.js").App} app
   * @param {() => void} redraw
   */
  constructor(app, redraw) {
    this.app = app;
    this.redraw = redraw;
  }

  /**
   * @param {Command} command
   * @param {Option} option
   */
  #rows(command, option) {
    const key = `${this.app.session.draft.id} ${command.name} ${option.name}`;
    if (!this.#typed.has(key))
      this.#typed.set(key, ["value", "list"].includes(option.kind) ? [[]] : []);
    return /** @type {string[][]} */ (this.#typed.get(key));
  }

  /** @param {Command} command */
  #othersOf(command) {
    const isPinned = this.app.session.draft.baseline !== null;
    return (this.#others.get(command.name) ?? []).filter((name) => isPinned || name !== BASELINE);
  }

  /**
   * @param {Command} command
   * @returns {import("../types.js").Order}
   */
  order(command) {
    const {source, draft} = this.app.session;
    const options =
        command.options.flatMap((option) => this.#rows(command, option).flatMap((row) => {
          const text = row.map((part) => part.trim()).filter(Boolean).join("=");
          return text ? [`${option.name}=${text}`]
              : ["flag", "optional"].includes(option.kind) ? [option.name]
                                                           : [];
        }));
    const others = this.#othersOf(command);
    const baseline = others.includes(BASELINE) ? [{...source, text: draft.baseline ?? ""}] : [];
    const rest = others.filter((name) => name !== BASELINE).map((path) => ({path}));
    return {command: command.name, scenarios: [...baseline, source, ...rest], options};
  }

  /**
   * What the setting at a typed path takes, as a hint.
   * @param {string} text
   */
  #hintFor(text) {
    const {form, values} = this.app.session;
    const setting = text ? settingAt(form?.settings, text.split(".")) : undefined;
    if (!setting || setting.fields)
      return undefined;
    return setting.type === "integer"
        ? `${setting.low}..${setting.high}`
        : namesFor(setting, values).slice(0, 4).join(",") || setting.range;
  }

  /**
   * @param {Option} option
   * @param {string[]} row
   * @param {string} id
   */
  #boxes(option, row, id) {
    return partsOf(option).map((part, at) => {
      const onInput = (/** @type {InputEvent} */ {target}) => {
        row[0] ??= "";
        row[at] = target.value;
        this.redraw();
      };
      const placeholder =
          (at && /^VALUES/.test(part) && this.#hintFor(row[0])) || part.toLowerCase();
      return h("input", {
        type: "text",
        id: at ? `${id}-value` : id,
        class: at ? "second" : "",
        value: row[at] ?? "",
        placeholder: placeholder.length > 1 ? placeholder : "",
        list: listFor(option, part),
        autocomplete: "off",
        "aria-label": `${labelOf(option.name)} ${part.toLowerCase()}`,
        onInput,
      });
    });
  }

  /**
   * @param {Command} command
   * @param {Option} option
   */
  #option(command, option) {
    const rows = this.#rows(command, option);
    const id = `option-${option.name}`;
    const name = labelOf(option.name.replaceAll("-", " "));
    const edit =
        (/** @type {number} */ at, /** @type {number} */ count,
         /** @type {string[][]} */...added) => {
          rows.splice(at, count, ...added);
          this.redraw();
        };
    const isSwitch = ["flag", "optional"].includes(option.kind);
    const onChange = (/** @type {InputEvent} */ {target}) =>
        edit(0, 1, ...(target.checked ? [[]] : []));
    const label = isSwitch
        ? h("label.check", {},
            h("input.switch", {id, type: "checkbox", checked: rows.length > 0, onChange}), name)
        : h("label", {for: id
          }, name);
    const lines = option.kind === "flag"
        ? []
        : rows.map(
              (row, at) =>
                  h("div.parts", {},
                    this.#boxes(option, row, at || isSwitch ? `${id}-${at + 1}` : id),
                    rows.length > 1 &&
                        iconButton("remove", `Remove this ${name}`, () => edit(at, 1))));
    const more = option.kind === "list" &&
        button("+ Another", () => edit(rows.length, 0, []),
               {class: "link", "aria-label": `Another ${name}`});
    return h(
        "div.option", {key: `${command.name} ${option.name}`, class: `is-${option.kind}`},
        h("div.caption", {}, label, more), lines,
        h("p.hint", {}, capitalised(option.help.replace(/[;.] may be repeated/i, ""))));
  }

  /** @param {Command} command */
  #scenarios(command) {
    const {catalogue, session, files} = this.app;
    const others = this.#othersOf(command);
    const set = (/** @type {string[]} */ names) => {
      this.#others.set(command.name, names);
      this.redraw();
    };
    const nameOf = (/** @type {string} */ name) => name === BASELINE ? "the baseline" : name;
    const inGroup = (/** @type {string|undefined} */ group, /** @type {string[]} */ names) =>
        names.filter((name) => !others.includes(name))
            .map((value) => ({value, group, label: nameOf(value)}));
    const choices = [
      ...inGroup(undefined, session.draft.baseline === null ? [] : [BASELINE]),
      ...inGroup("Files", files.map(({path}) => path).filter((path) => /\.ya?ml$/i.test(path))),
      ...inGroup("Stock scenarios", Object.keys(catalogue.scenarios)),
    ];
    const chip = (/** @type {string} */ name) =>
        h("span.chip", {}, nameOf(name),
          iconButton(
              "remove", `Remove ${nameOf(name)}`, () => set(others.filter((one) => one !== name))));
    return h(
        "div.option.is-list", {key: "scenarios"},
        h("div.caption", {}, h("span", {}, "Scenarios, in order")),
        h("div.chips", {}, others.filter((name) => name === BASELINE).map(chip),
          h("span.chip.fixed", {}, "this one"),
          others.filter((name) => name !== BASELINE).map(chip),
          others.length + 1 < command.most_scenarios &&
              menu("+ Scenario", choices, (name) => set([...others, name]), {class: "menu add"})));
  }

  // Each setting that has a value, and the same with * for all of its kind.
  #paths() {
    const {form, values} = this.app.session;
    const leaves = form ? leavesOf({setting: form.settings, path: [], value: values}) : [];
    const paths = new Map();
    for (const {path, value} of leaves.filter((leaf) => leaf.value != null).slice(1)) {
      const isEach = settingAt(form?.settings, path.slice(0, -2))?.type === "named";
      if (isEach && path.length > 2)
        paths.set(dotted([...path.slice(0, -2), "*", ...path.slice(-1)]), "each of them");
      paths.set(dotted(path), `now ${itemsOf(value).join(", ") || "none"}`);
    }
    return [...paths];
  }

  suggestions() {
    const {odds, files, session: {form, values}} = this.app;
    const {outcomes = {}, metrics = {}} = odds.run.shown?.json ?? {};
    const tops = form?.bands.map((pattern) => pattern.split(".")) ?? [];
    const lists = {
      paths: this.#paths(),
      measures: [...Object.keys(outcomes), "score", ...Object.keys(metrics)].map((name) => [name]),
      files: files.map(({path}) => [path]),
      sides: tops.map(
          ([top, next], seat) => [next === "*" ? namesIn(valueAt(values, [top]))[seat] : top]),
    };
    return h(
        "div", {},
        Object.entries(lists).map(
            ([id, items]) =>
                h("datalist", {id}, items.map(([value, label]) => h("option", {value}, label)))));
  }

  /** @param {Command} command */
  fields(command) {
    const longJobs = this.app.catalogue.commands.filter((one) => one.is_long_job);
    const isFolded = (/** @type {Option} */ {name}) => !MAIN_SHARED.includes(name) &&
        longJobs.every(({options}) => options.some((option) => option.name === name));
    const options = command.options.filter(({name}) => !WITHHELD.includes(name));
    const drawn = (/** @type {boolean} */ folded) =>
        options.filter((option) => isFolded(option) === folded)
            .map((option) => this.#option(command, option));
    return [
      h("div.options", {key: "own"}, command.most_scenarios > 1 && this.#scenarios(command),
        drawn(false)),
      h("details", {key: "more"}, h("summary", {}, "More options, and examples"),
        h("div.options", {}, drawn(true)), h("pre", {}, command.examples)),
    ];
  }
}

// Attributes and house rules, built from menus of the game's moments, verbs and facts.
import {focusSoon, h, iconButton, menu} from "../dom.js";
import {
  dotted,
  entriesOf,
  fieldsOf,
  isBranch,
  itemsOf,
  leavesOf,
  namesFor,
  namesIn,
  placeBelow,
  valueAt,
} from "../values.js";
import {labelOf, sameName, spoken} from "../words.js";

import {change, firstValue, remove} from "./edits.js";
import {control, field, helpFor, idOf, problemNotes} from "./fields.js";
import {bandEditedAt} from "./roster.js";
import {factInWords, sentenceOf} from "./sentence.js";
import {addControl, entryHeader, fold, ownNotes, placesIn, plainFields} from "./tree.js";

/** @typedef {import("../types.js").Setting} Setting */
/** @typedef {import("../types.js").Value} Value */
/** @typedef {import("../values.js").Place} Place */
/** @typedef {import("../session.js").Session} Session */
/** @typedef {import("./tree.js").Context} Context */

/**
 * Whether a setting is a map of attributes or of house rules.
 * @param {Setting} setting
 */
export const holdsRules = (setting) =>
    setting.type === "named" && fieldsOf(fieldsOf(setting)[0]).some(({role}) => role === "moment");

/** @param {Setting} setting */
const takesFacts = (setting) => setting.type === "text" && !!setting.list_of;

/**
 * @param {Session} session
 * @param {Setting} setting
 * @returns {import("../dom.js").Choice[]}
 */
function factChoices(session, setting) {
  const facts = session.form?.facts ?? [];
  const own = facts.flatMap((fact) => {
    const ends = fact.most
        ? Array.from({length: fact.most}, (_, at) => at + 1)
        : namesFor({...setting, refers_to: fact.refers_to, choices: []}, session.values);
    return fact.most || fact.refers_to ? ends.map((end) => `${fact.name}.${end}`) : [fact.name];
  });
  const inGroup = (/** @type {string} */ group, /** @type {string[]} */ names) =>
      names.map((value) => ({value, group, label: factInWords(facts, value)}));
  return [
    ...inGroup("What this moment's table reads", setting.choices ?? []),
    ...inGroup("The figure", own),
    ...inGroup("The figure opposite", own.map((name) => `other.${name}`)),
  ];
}

/**
 * @param {Session} session
 * @param {Setting} part a verb or a condition
 * @returns {Value}
 */
function firstPart(session, part) {
  const [from, to] = fieldsOf(part);
  if (from)
    return {[from.key]: (to ?? from).key};
  if (takesFacts(part))
    return [];
  return part.type === "text" ? "4+" : firstValue(part, session.values);
}

/**
 * @param {Session} session
 * @param {Place} place
 * @param {string} label
 */
const dropButton = (session, {path}, label) =>
    iconButton("remove", `Remove ${label}`, () => remove(session, path));

/**
 * A menu that adds one of a group's settings that it lacks.
 * @param {Session} session
 * @param {Place} group
 * @param {string} label
 * @param {Setting[]} parts
 */
function partsMenu(session, group, label, parts) {
  const lacking = parts.filter(({key}) => valueAt(group.value, [key]) == null);
  const choices = lacking.map(({key, help}) => ({value: key, label: spoken(key), help}));
  const add = (/** @type {string} */ key) => {
    const {setting, path} = placeBelow(group, key);
    change(session, path, firstPart(session, setting));
    focusSoon(idOf(path));
  };
  return choices.length > 0 && menu(label, choices, add, {key: label, class: "menu add"});
}

/**
 * A verb that turns results into others.
 * @param {Session} session
 * @param {Place} place
 */
function resultsField(session, place) {
  const rows = namesIn(place.value).map((name) => placeBelow(place, name)).map((row) => {
    const label = spoken(row.setting.key);
    return h("div.result", {key: label}, h("label", {for: idOf(row.path)
             }, `${label} becomes`), control(session, row), dropButton(session, row, label));
  });
  const label = labelOf(place.setting.key);
  return h(
      "div.field.is-list", {key: label, ...helpFor(place)},
      h("div.caption", {}, h("span", {}, label), dropButton(session, place, label)), rows,
      partsMenu(session, place, "+ Result", fieldsOf(place.setting)),
      problemNotes(session.problemsWithin(place.path), place.path));
}

/**
 * @param {Context} context
 * @param {Place} effect
 * @param {string} sentence
 */
function effectEditor(context, effect, sentence) {
  const {session} = context;
  const parts = placesIn(effect).filter(({value}) => value != null).map((part) => {
    const action = dropButton(session, part, spoken(part.setting.key));
    const choices = takesFacts(part.setting) ? factChoices(session, part.setting) : undefined;
    return isBranch(part.setting) ? resultsField(session, part)
                                  : field(session, part, {action, choices});
  });
  const ofRole = (/** @type {string} */ role) =>
      fieldsOf(effect.setting).filter((part) => part.role === role);
  return h(
      "div.effect",
      {key: idOf(effect.path), id: idOf(effect.path), tabIndex: -1, ...helpFor(effect)},
      h("header", {}, h("p.sentence", {}, sentence), dropButton(session, effect, "this effect")),
      ownNotes(context, effect), h("div.fields", {key: "parts"}, parts),
      h("div.row", {key: "menus"}, partsMenu(session, effect, "+ Verb", ofRole("verb")),
        partsMenu(session, effect, "+ Condition", ofRole("condition"))));
}

/**
 * @param {Session} session
 * @param {Place} rule
 * @param {boolean} isForEveryone
 */
function effectsOf(session, rule, isForEveryone) {
  return placesIn(rule)
      .filter(({setting, value}) => setting.role === "moment" && value != null)
      .flatMap(
          (moment) => Array.isArray(moment.value)
              ? moment.value.map((_, at) => placeBelow(moment, at))
              : [moment])
      .map((place) => {
        const facts = session.form?.facts ?? [];
        return {place, sentence: sentenceOf(place.setting, place.value, facts, isForEveryone)};
      });
}

/**
 * @param {Session} session
 * @param {Place} rule
 */
function momentsMenu(session, rule) {
  const moments = fieldsOf(rule.setting).filter(({role}) => role === "moment");
  const choices = moments.map(({key, help}) => ({value: key, label: spoken(key), help}));
  return menu("+ Effect at a moment", choices, (key) => {
    const {setting, path, value} = placeBelow(rule, key);
    const [verb] = fieldsOf(setting);
    const effect = {[verb.key]: firstPart(session, verb)};
    const others = itemsOf(value);
    change(session, path, others.length ? [...others, effect] : effect);
    focusSoon(idOf(others.length ? [...path, others.length] : path));
  }, {key: "moments", class: "menu add"});
}

/**
 * The lists of a scenario that can name an entry of this map: those of the sides first.
 * @param {Session} session
 * @param {Place} root
 * @param {Place} map
 */
function bearersIn(session, root, map) {
  const tops = [...session.form?.bands.map((pattern) => pattern.split(".")[0]) ?? [], "bands"];
  const lists = leavesOf(root).filter(
      ({setting, path}) => setting.refers_to === dotted(map.path) && setting.list_of &&
          !(path[0] === "sides" && bandEditedAt(session, `${path[1]}`)));
  const isSide = (/** @type {Place} */ {path}) => tops.includes(`${path[0]}`);
  return [...lists.filter(isSide), ...lists.filter((list) => !isSide(list))];
}

/**
 * Who has an attribute, and a menu to give it to someone.
 * @param {Session} session
 * @param {Place[]} lists
 * @param {string} name
 */
function bearersRow(session, lists, name) {
  const bearers = lists.filter(({setting}) => !setting.role);
  const has = (/** @type {Place} */ {value}) => itemsOf(value).some((one) => sameName(one, name));
  const nameOf = (/** @type {Place} */ {path}) => spoken(path.at(-2));
  const holders = bearers.filter(has).map(nameOf);
  const givers = lists.filter((list) => list.setting.key === "gain" && has(list))
                     .map(({path}) => spoken(path[1]));
  const said = [
    holders.length && `Borne by ${holders.join(", ")}.`,
    givers.length && `Gained through ${givers.join(", ")}.`,
  ];
  const choices = bearers.filter((list) => !has(list))
                      .map((list) => ({
                             value: dotted(list.path),
                             label: nameOf(list),
                             group: list.path.slice(0, -2).map(spoken).join(" › ") || "others",
                           }));
  const give = (/** @type {string} */ chosen) => {
    const list = /** @type {Place} */ (bearers.find(({path}) => dotted(path) === chosen));
    const own = list.value ?? valueAt(session.values, [...list.path.slice(0, -1), "attribute"]);
    change(session, list.path, [...itemsOf(own), name]); // a class may name just one
  };
  return h(
      "div.row.bearers", {key: "bearers"},
      h("span", {}, said.filter(Boolean).join(" ") || "Nobody has it yet."),
      menu("+ Give it to", choices, give, {class: "menu add"}));
}

/**
 * @param {Context} context
 * @param {Place} root
 * @param {Place} map
 */
export function rulesSection(context, root, map) {
  const {session} = context;
  const bearers = bearersIn(session, root, map);
  const card = (/** @type {Place} */ rule) => {
    const rest = placesIn(rule).filter(({setting}) => !setting.role);
    const more = () => plainFields(context, rest, false);
    return h(
        "article.card", {key: idOf(rule.path)}, entryHeader(context, map, rule),
        ownNotes(context, rule),
        effectsOf(session, rule, !bearers.length)
            .map(({place, sentence}) => effectEditor(context, place, sentence)),
        momentsMenu(session, rule),
        bearers.length > 0 && bearersRow(session, bearers, `${rule.path.at(-1)}`),
        fold(context, `${idOf(rule.path)}:more`, rest, "More", more));
  };
  const folded = (/** @type {Place} */ rule) => {
    const sentences = effectsOf(session, rule, !bearers.length).map(({sentence}) => sentence);
    const about = valueAt(rule.value, ["about"]) ?? sentences.join(" ");
    const summary = [spoken(rule.path.at(-1)), h("span.digest.whole", {}, about)];
    return fold(context, idOf(rule.path), [rule], summary, () => card(rule));
  };
  const rules = entriesOf(map.value).map(([name]) => placeBelow(map, name));
  const given = rules.filter(
      ({path}) => valueAt(session.atFirst?.values, path) != null &&
          valueAt(session.atFirst?.written, path) == null);
  const summary = ["Printed, or from other files", h("span.count", {}, given.length)];
  return h(
      "section.rules", {key: map.setting.key}, h("h2", {}, labelOf(map.setting.key)),
      h("p.hint", {}, map.setting.help), ownNotes(context, map),
      h("div.entries", {key: "own"}, rules.filter((rule) => !given.includes(rule)).map(card)),
      addControl(context, map),
      given.length > 0 &&
          fold(context, `${idOf(map.path)}:given`, given, summary, () => given.map(folded)));
}

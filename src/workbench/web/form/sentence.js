// An effect read back as a sentence. A verb with no words here is told by its name and value.
import {entriesOf, fieldsOf, itemsOf, valueAt} from "../values.js";
import {capitalised, counted, labelOf, listed, sameName, signed, spoken} from "../words.js";

/** @typedef {import("../types.js").Value} Value */
/** @typedef {import("../types.js").Fact} Fact */

/**
 * "the other figure is in cover", for "other.in_cover".
 * @param {Fact[]} facts
 * @param {string} text
 */
export function factInWords(facts, text) {
  const own = text.replace(/^other[._ -]/i, "");
  const [subject, owner] =
      own === text ? ["it", "its"] : ["the other figure", "the other figure's"];
  const [family, ...rest] = own.split(".");
  const argument = spoken(rest.join("."));
  const fact = facts.find(({name}) => sameName(name, own)) ??
      facts.find(({name}) => argument && sameName(name, family));
  if (!fact)
    return `${subject}: ${spoken(own)}`;
  const about = fact.about.split(/[:,]| \(|\.( |$)/)[0];
  const isFamily = !sameName(fact.name, own);
  const filled = !isFamily ? about
      : /\b(this|that)\b/.test(about)
      ? about.replace(
            /\b(this|that)( (attribute|room|hour|weapon|item|class|many))?\b/, () => argument)
      : `${about} (${argument})`;
  if (/^Its?\b/.test(filled))
    return filled.replace(/^Its?\b/, (word) => word === "It" ? subject : owner);
  const clause = filled.replace(/^./, (first) => first.toLowerCase());
  return own === text ? clause : `for the other figure ${clause}`;
}

/** @param {Value} names */
const titles = (names) => listed(itemsOf(names).map(labelOf));

/** @type {Record<string, (value: Value, facts: Fact[], effect: Value) => string>} */
const VERBS = {
  dice: (n) => `rolls ${Math.abs(Number(n))} ${Number(n) < 0 ? "fewer" : "more"} ${
      Math.abs(Number(n)) === 1 ? "die" : "dice"}`,
  rep: (n) => `rolls at ${signed(Number(n))} Rep`,
  stat: (n) => `rolls at ${signed(Number(n))} to the statistic`,
  score: (n) => `counts ${signed(Number(n))} on each die`,
  reroll: (which) => `rerolls each ${which} die`,
  ignore: (names, facts) =>
      `ignores that ${listed(itemsOf(names).map((name) => factInWords(facts, `${name}`)))}`,
  change: (results) =>
      `turns ${listed(entriesOf(results).map(([a, b]) => `${spoken(a)} into ${spoken(b)}`))}`,
  take: (result) => `takes ${spoken(result)} without rolling`,
  hit: (whom) => listed(itemsOf(whom).map(
      (one) => one === "self" ? "takes a damage die" : "gives the other figure a damage die")),
  gain: (names, _, effect) => passedOn(effect, "gains", "gives", "to", titles(names)),
  lose: (names, _, effect) => passedOn(effect, "loses", "takes", "from", titles(names)),
  to: () => "",
};

/**
 * @param {Value} effect
 * @param {string[]} words
 */
function passedOn(effect, ...[own, verb, link, what]) {
  const to = valueAt(effect, ["to"]) ?? "self";
  return to === "self" ? `${own} ${what}`
                       : `${verb} ${what} ${link} the ${to === "other" ? "other figure" : to}`;
}

/**
 * @param {string} key
 * @param {Value} value
 */
function anyVerb(key, value) {
  if (typeof value === "boolean")
    return `${value ? "has" : "lacks"} “${spoken(key)}”`;
  return typeof value === "number" ? `has ${spoken(key)} ${signed(value)}`
                                   : `has ${spoken(key)}: ${listed(itemsOf(value).map(spoken))}`;
}

/**
 * @param {import("../types.js").Setting} moment
 * @param {Value} effect
 * @param {Fact[]} facts
 * @param {boolean} isForEveryone as a house rule is
 */
export function sentenceOf(moment, effect, facts, isForEveryone) {
  const part = (/** @type {string} */ key) => valueAt(effect, [key]);
  const factsAt = (/** @type {string} */ key) =>
      itemsOf(part(key)).map((name) => factInWords(facts, `${name}`));
  const bearer = isForEveryone ? "every figure" : "the bearer";
  const reach = part("within") ? ` within ${part("within")} inches` : "";
  /** @type {Record<string, string>} */
  const subjects = {
    self: bearer,
    friends: `each friend${reach}`,
    other: `whoever faces ${isForEveryone ? "a figure" : bearer}`,
    enemies: `each enemy${reach}`,
  };
  const whom = itemsOf(part("for") ?? "self").map((name) => subjects[`${name}`] ?? name);
  const deeds =
      fieldsOf(moment)
          .filter(({role, key}) => role === "verb" && part(key) != null)
          .map(({key}) => VERBS[key]?.(part(key), facts, effect) ?? anyVerb(key, part(key)));
  const clauses = [
    `${listed(whom, "disjunction")} ${listed(deeds.filter(Boolean)) || "does nothing yet"}`,
    factsAt("if").length && `if ${listed(factsAt("if"))}`,
    factsAt("unless").length && `unless ${listed(factsAt("unless"), "disjunction")}`,
    part("on_a") && `on a roll of ${part("on_a")}`,
    part("uses") &&
        (part("uses") === 1 ? "once" : `up to ${counted(Number(part("uses")), "time")}`),
  ];
  return `${capitalised(spoken(moment.key))}: ${clauses.filter(Boolean).join(", ")}.`;
}

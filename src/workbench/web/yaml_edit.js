// Edits to a scenario's text. Each changes only the characters that it must, so that comments and
// layout stay as the user wrote them. A list is changed as a whole.
import * as YAML from "./lib/yaml/index.js";
import {isMap, valueAt, withValue} from "./values.js";
import {sameName} from "./words.js";

/** @typedef {import("./types.js").Value} Value */
/** @typedef {import("./types.js").Path} Path */
/** @typedef {YAML.ParsedNode} Node */
/** @typedef {YAML.Pair<Node, ?Node>} Pair */
/** @typedef {YAML.YAMLMap.Parsed} YamlMap */

/** @type {?{text: string, root: ?YamlMap, value: Value}} */
let lastRead = null;

/**
 * The text's tree, and its values with every scalar as text. The root is null unless it is a map
 * with no fault of syntax.
 * @param {string} text
 */
export function readYaml(text) {
  if (lastRead?.text === text)
    return lastRead;
  lastRead = {text, root: null, value: undefined};
  const document = YAML.parseDocument(
      text, {schema: "failsafe", customTags: ["null"], merge: true, logLevel: "silent"});
  try {
    if (!document.errors.length && YAML.isMap(document.contents))
      lastRead = {text, value: document.toJS(), root: /** @type {YamlMap} */ (document.contents)};
    JSON.stringify(lastRead.value); // an alias may hold itself
  } catch {
    lastRead = {text, root: null, value: undefined};
  }
  return lastRead;
}

/**
 * A value as YAML on one line.
 * @param {Value} value
 * @returns {string}
 */
export function flow(value) {
  if (Array.isArray(value))
    return `[${value.map(flow).join(", ")}]`;
  if (isMap(value))
    return `{${Object.entries(value).map(([key, part]) => pairText(key, part)).join(", ")}}`;
  const isPlain = typeof value !== "string" ||
      (/^(-?[\p{L}\p{N}])([\p{L}\p{N}_.%+' -]*[\p{L}\p{N}_.%+'-])?$/u.test(value) &&
       !/^null$/i.test(value));
  return isPlain ? `${value ?? null}` : JSON.stringify(value);
}

/**
 * @param {string|number} key
 * @param {Value} value
 */
const pairText = (key, value) => `${flow(key)}: ${flow(value)}`;

/**
 * Maps of maps go on lines of their own.
 * @param {string} indent
 * @param {string|number} key
 * @param {Value} value
 * @returns {string}
 */
function pairLines(indent, key, value) {
  if (!isMap(value) || !Object.values(value).some(isMap))
    return `\n${indent}${pairText(key, value)}`;
  const lines = Object.entries(value).map(([name, part]) => pairLines(`${indent}  `, name, part));
  return `\n${indent}${flow(key)}:${lines.join("")}`;
}

/**
 * @param {string} text
 * @param {number} from
 * @param {number} to
 */
const splice = (text, from, to, added = "") => text.slice(0, from) + added + text.slice(to);

/**
 * @param {string} text
 * @param {number} at
 */
const lineStart = (text, at) => text.slice(0, at).lastIndexOf("\n") + 1;

/**
 * @param {string} text
 * @param {number} at
 */
const lineEnd = (text, at) => `${text}\n`.indexOf("\n", at);

/**
 * @param {string} text
 * @param {number} at
 */
const indentAt = (text, at) => text.slice(lineStart(text, at)).match(/^ */)?.[0] ?? "";

/**
 * @param {unknown} node
 * @returns {node is YamlMap|YAML.YAMLSeq.Parsed}
 */
const isBlock = (node) => YAML.isCollection(node) && !node.flow;

/**
 * Where a node or a pair ends, without the comments and spaces after it.
 * @param {string} text
 * @param {Node|Pair} node
 * @returns {number}
 */
function endOf(text, node) {
  if (YAML.isPair(node))
    return endOf(text, node.value ?? node.key);
  if (isBlock(node))
    return endOf(text, node.items[node.items.length - 1]);
  return text.slice(0, node.range[1]).trimEnd().length;
}

/**
 * The pairs that lead along a path, with the map of each, as far as the text has them.
 * @param {string} text
 * @param {Path} path
 */
function trailOf(text, path) {
  const trail = [];
  /** @type {unknown} */
  let node = readYaml(text).root;
  for (const step of path) {
    if (!YAML.isMap(node))
      break;
    const map = /** @type {YamlMap} */ (node);
    const pair = map.items.find(({key}) => YAML.isScalar(key) && sameName(key.source, step));
    trail.push({map, pair});
    node = pair?.value;
  }
  return trail;
}

/**
 * @param {string} text
 * @param {YamlMap} map
 * @param {string|number} key
 * @param {Value} value
 */
function addPair(text, map, key, value) {
  const last = map.items.at(-1);
  const end = last ? endOf(text, last) : map.range[0] + 1;
  if (map.flow)
    return splice(text, end, end, `${last ? ", " : ""}${pairText(key, value)}`);
  const indent = indentAt(text, map.items[0].key.range[0]);
  return splice(text, lineEnd(text, end), lineEnd(text, end), pairLines(indent, key, value));
}

/**
 * Items that stay keep their lines, with the comments above and beside them.
 * @param {string} text
 * @param {YAML.YAMLSeq.Parsed} list
 * @param {Value[]} before
 * @param {Value[]} after
 */
function replaceItems(text, list, before, after) {
  const start = lineStart(text, list.range[0]) - 1;
  const ends = list.items.map((item) => lineEnd(text, endOf(text, item)));
  const unused = before.map(flow);
  const lines = after.map(flow).map((item, at) => {
    const old = before.length === after.length ? at : unused.indexOf(item);
    if (old < 0)
      return `\n${indentAt(text, list.range[0])}- ${item}`;
    const [from, node, isSame] = [ends[old - 1] ?? start, list.items[old], unused[old] === item];
    unused[old] = "";
    return isSame
        ? text.slice(from, ends[old])
        : text.slice(from, node.range[0]) + item + text.slice(endOf(text, node), ends[old]);
  });
  return splice(text, start, ends[ends.length - 1], lines.join(""));
}

/**
 * @param {string} text
 * @param {Pair} pair
 * @param {Value} before
 * @param {Value} value
 */
function replaceValue(text, pair, before, value) {
  const [old, keyEnd, end] = [pair.value, pair.key.range[1], endOf(text, pair)];
  if (isBlock(old) && YAML.isSeq(old) && Array.isArray(before) && Array.isArray(value) &&
      value.length)
    return replaceItems(text, old, before, value);
  // Its tag and anchor, if it has any, stay.
  const [head] = text.slice(keyEnd).match(/^(?:[ \t]*:(?:[ \t]+[!&][^\s,}]*)*)?/) ?? [""];
  const start = `${value === null ? ":" : head || ":"} ${flow(value)}`;
  if (isBlock(old)) {
    const comment = text.slice(keyEnd + head.length, lineEnd(text, keyEnd));
    return splice(text, keyEnd, lineEnd(text, end), start + comment);
  }
  return old && old.range[0] < end && !(value === null && old.tag)
      ? splice(text, old.range[0], end, flow(value))
      : splice(text, keyEnd, Math.max(end, keyEnd + head.length), start);
}

/**
 * @param {string} text
 * @param {Path} path
 * @param {Value} value
 */
export function setIn(text, path, value) {
  const trail = trailOf(text, path);
  const {map, pair} = trail[trail.length - 1];
  // An alias or a `<<` may give the rest of the way, which must then be written out.
  const before = valueAt(readYaml(text).value, path.slice(0, trail.length));
  const whole = withValue(before, path.slice(trail.length), value);
  const above = trail.at(-2);
  if (!map.items.length && isMap(whole) && above?.pair && !above.map.flow) { // `{}` grows lines
    const [from, end] = [text.slice(0, map.range[0]).trimEnd().length, lineEnd(text, map.range[1])];
    const lines =
        pairLines(`${indentAt(text, above.pair.key.range[0])}  `, path[trail.length - 1], whole);
    return splice(text, from, end, text.slice(map.range[1], end) + lines);
  }
  return pair ? replaceValue(text, pair, before, whole)
              : addPair(text, map, path[trail.length - 1], whole);
}

/**
 * @param {string} text
 * @param {Path} path
 * @param {boolean} prunes whether maps that this leaves empty go too
 * @returns {string}
 */
export function deleteIn(text, path, prunes) {
  const {map, pair} = trailOf(text, path)[path.length - 1] ?? {};
  if (!pair)
    return text;
  const [above, at] = [path.slice(0, -1), map.items.indexOf(pair)];
  if (map.items.length === 1 && above.length)
    return prunes && !map.tag && !map.anchor ? deleteIn(text, above, true) : setIn(text, above, {});
  const [from, to, next] = [pair.key.range[0], endOf(text, pair), map.items[at + 1]];
  if (!map.flow)
    return splice(text, lineStart(text, from), lineEnd(text, to) + 1);
  if (at > 0 && !text.slice(endOf(text, map.items[at - 1]), from).includes("#"))
    return splice(text, endOf(text, map.items[at - 1]), to);
  const [comma] = text.slice(to).match(next ? /^(\s*, *)?/ : /^( *,)?/) ?? [""];
  return splice(text, from, to + comma.length);
}

/**
 * @param {string} text
 * @param {Path} path
 * @param {string} name
 */
export function renameIn(text, path, name) {
  const pair = trailOf(text, path)[path.length - 1]?.pair;
  return pair ? splice(text, pair.key.range[0], pair.key.range[1], flow(name)) : text;
}

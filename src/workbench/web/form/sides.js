// The two sides, with a card for each figure: the common things first, and the rest folded away.
import {byId, h, iconButton, select} from "../dom.js";
import {
  dotted,
  entriesOf,
  fieldsOf,
  isBranch,
  namesFor,
  namesIn,
  overlay,
  placeBelow,
  valueAt
} from "../values.js";
import {labelOf, spoken} from "../words.js";

import {idOf} from "./fields.js";
import {bandEditedAt, fieldBand} from "./roster.js";
import {addControl, entries, entryHeader, fold, ownNotes, placesIn, plainFields} from "./tree.js";

/** @typedef {import("../types.js").Value} Value */
/** @typedef {import("../values.js").Place} Place */
/** @typedef {import("./tree.js").Context} Context */

// A table lists its main settings first. These matter as much, wherever they are listed.
const MAIN_KEYS = ["count", "attributes"];
const FIRST_OF_A_FIGURE = 2;
const FIRST_OF_A_SIDE = 3;

/**
 * A group's first settings, and a fold with the rest. What the file set when it was opened is in
 * view too. Nothing moves between the two while it is being edited.
 * @param {Context} context
 * @param {Place} group
 * @param {Place[]} places
 * @param {number} first
 */
function commonFirst(context, group, places, first) {
  const {atFirst, values} = context.session;
  const hasChoices = (/** @type {Place} */ {setting}) =>
      setting.type !== "name" || namesFor(setting, values).length > 0;
  const leaves = places.filter((place) => !isBranch(place.setting) && hasChoices(place));
  const common = leaves.filter(
      ({setting, path}, at) => at < first || setting.required || MAIN_KEYS.includes(setting.key) ||
          valueAt(atFirst?.written, path) != null);
  const isLast = (/** @type {Place} */ {setting}) => setting.refers_to === "attributes";
  const rest = places.filter((place) => !common.includes(place));
  const said =
      rest.filter(({path}) => context.session.isWritten(path)).map(({setting}) => setting.key);
  const summary = ["More", h("span.digest", {}, said.map(spoken).join(" · "))];
  return [
    ownNotes(context, group),
    plainFields(
        context, [...common.filter((one) => !isLast(one)), ...common.filter(isLast)], false),
    rest.length > 0 &&
        fold(
            context, `${idOf(group.path)}:more`, rest, summary,
            () => plainFields(context, rest, false)),
  ];
}

/**
 * @param {Context} context
 * @param {Place} figure
 * @param {unknown} header
 */
const figureCard = (context, figure, header) =>
    h("article.card.figure", {key: idOf(figure.path)}, header,
      commonFirst(context, figure, placesIn(figure), FIRST_OF_A_FIGURE));

/**
 * @param {Context} context
 * @param {Place} map
 */
function figureCards(context, map) {
  const copied = fieldsOf(fieldsOf(map.setting)[0]).slice(0, FIRST_OF_A_FIGURE);
  return entries(
      context, map, (entry) => figureCard(context, entry, entryHeader(context, map, entry)),
      copied);
}

/** @param {Value} figures */
const sizeOf = (figures) =>
    entriesOf(figures).reduce((sum, [, one]) => sum + Number(valueAt(one, ["count"]) ?? 1), 0);

/**
 * What a side's form edits: the side, or else the band of the roster that it fields.
 * @param {Context} context
 * @param {Place} root
 * @param {Place} sides
 * @param {string} name
 */
function sideOrBand(context, root, sides, name) {
  const {session} = context;
  const own = placeBelow(sides, name);
  const band = bandEditedAt(session, name);
  if (!band)
    return {place: own, header: entryHeader(context, sides, own)};
  const bands = placeBelow(root, "bands");
  const place = placeBelow(bands, band);
  // Only the side has every default filled in.
  place.value = session.isSound
      ? own.value
      : overlay(place.setting, own.value, valueAt(session.written, place.path));
  const choices = namesIn(bands.value).map((value) => ({value, label: spoken(value)}));
  const chooser = select(
      choices, band, (other) => fieldBand(session, name, other), {id: idOf([...own.path, "band"])});
  return {
    place,
    header: entryHeader(context, bands, place),
    note: [
      h("label.inline", {
        "data-path": dotted([...own.path, "band"]),
        "data-help": "The band of the roster that this side fields. Edits below change the band."
      },
        "From the roster", chooser),
      ownNotes(context, own),
    ],
  };
}

/**
 * One of the two sides, by the path of its figures in the game's `bands`.
 * @param {Context} context
 * @param {Place} root
 * @param {string} pattern
 * @param {number} seat
 */
export function side(context, root, pattern, seat) {
  const [top, ...rest] = pattern.split(".");
  const start = placeBelow(root, top);
  const isNamed = rest[0] === "*";
  const name = namesIn(start.value)[seat];
  if (isNamed && name === undefined)
    return seat === namesIn(start.value).length &&
        [ownNotes(context, start), addControl(context, start)];
  const {place, header, note} = isNamed
      ? sideOrBand(context, root, start, name)
      : {place: start, header: h("header", {}, h("h2.name", {}, labelOf(top))), note: null};
  const parts = rest.length ? placesIn(place) : [];
  const figures = rest.length ? parts.find(({setting}) => setting.key === rest.at(-1)) : place;
  const leaders = parts.filter(({setting}) => setting.type === "group" && setting.key === "leader");
  const others = parts.filter((part) => part !== figures && !leaders.includes(part));
  const size = Number(rest.length && valueAt(place.value, ["size"])) ||
      sizeOf(figures?.value) + leaders.length;
  const jump = iconButton(seat ? "up" : "down", "Go to the other side", () => {
    byId(`side-${1 - seat}`)?.scrollIntoView();
    byId(`side-${1 - seat}`)?.focus();
  });
  const leaderCard = (/** @type {Place} */ one) =>
      figureCard(context, one, h("header", {}, h("span.name", {}, one.setting.key)));
  return h(
      `section.side.seat-${seat}`,
      {key: `side-${seat}`, id: `side-${seat}`, tabIndex: -1, "aria-label": dotted(place.path)},
      h("div.side-title", {}, header, size > 0 && h("span.count", {title: "Figures"}, size), jump),
      isNamed && seat === 1 && ownNotes(context, start), note,
      parts.length > 0 && commonFirst(context, place, others, FIRST_OF_A_SIDE),
      leaders.map(leaderCard), figures && figureCards(context, figures));
}

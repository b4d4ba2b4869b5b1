// Sides that field bands of a roster.
import {namesIn, valueAt} from "../values.js";
import {sameName} from "../words.js";
import {renameIn, setIn} from "../yaml_edit.js";

/** @typedef {import("../session.js").Session} Session */

/**
 * @param {Session} session
 * @param {string} side
 */
const bandOf = ({values}, side) =>
    namesIn(valueAt(values, ["bands"]))
        .find((name) => sameName(name, valueAt(values, ["sides", side, "band"]) ?? ""));

/**
 * The band that edits to a side go to. There is none if the side has changes of its own, or if the
 * first side has that band.
 * @param {Session} session
 * @param {string} side
 * @returns {string}
 */
export function bandEditedAt(session, side) {
  const [first] = namesIn(valueAt(session.values, ["sides"]));
  const band = bandOf(session, side);
  const hasChanges =
      namesIn(valueAt(session.written, ["sides", side])).some((key) => !sameName(key, "band"));
  const isTaken = !sameName(side, first) && bandEditedAt(session, first) === band;
  return hasChanges || isTaken ? "" : band ?? "";
}

/**
 * A roster with no sides implies two. They must be written out before either can be changed.
 * @param {Session} session
 * @param {string} text
 */
export function withSidesWritten(session, text) {
  const sides = session.isWritten(["sides"]) ? [] : namesIn(valueAt(session.values, ["sides"]));
  return sides.filter((side) => bandOf(session, side))
      .reduce((whole, side) => setIn(whole, ["sides", side, "band"], bandOf(session, side)), text);
}

/**
 * A side that is named after its band takes the new one's name, if it can.
 * @param {Session} session
 * @param {string} side
 * @param {string} band
 */
export async function fieldBand(session, side, band) {
  const before = session.text;
  const text = setIn(withSidesWritten(session, before), ["sides", side, "band"], band);
  const renamed = sameName(side, bandOf(session, side)) && renameIn(text, ["sides", side], band);
  const isSound =
      renamed && (await session.reviewOf(renamed)).problems.every(({kind}) => kind !== "mistake");
  if (session.text === before)
    session.edit(isSound ? renamed : text);
}

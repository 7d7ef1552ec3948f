/** @file Joins the saves of two tabs, by the rules of formats/save_merge.py. */
import { fromBinary } from "../bytes.js";
import { imageOf, NVM_BYTES, recordsOf } from "./image.js";
/** @import { Bytes } from "../types.js" */

const TABLE_SIZE = 5;
const ENTRY = /.{7}/gs; // Three initials, and four bytes of score.
const MARK = /.{4}/gs; // Three bytes for a level's name, then how well it went.
const LATER_WINS = ["option", "initials", "notice"];

/**
 * Their image with our changes since `base`, and whether all of those are in it.
 * @param {Bytes} base
 * @param {Bytes} ours
 * @param {Bytes} theirs
 * @param {number} [size]
 */
export function merge(base, ours, theirs, size = NVM_BYTES) {
  const [before, changed, merged] = [base, ours, theirs].map(recordsOf);
  if (!before || !changed || !merged) return { image: theirs, isComplete: false };
  let isComplete = true;
  for (const key of [...new Set([...before.keys(), ...changed.keys()])].sort()) {
    const [old, own, other] = [before, changed, merged].map((records) => records.get(key) ?? "");
    const value = mergeRecord(key.split("/")[1], old, own, other);
    if (value === null) isComplete = false;
    else merged.set(key, value);
  }
  const image = imageOf(merged);
  return image.length > size ? { image: theirs, isComplete: false } : { image, isComplete };
}

/** @param {string} kind @param {string} base @param {string} ours @param {string} theirs */
function mergeRecord(kind, base, ours, theirs) {
  if (ours === base) return theirs;
  if (theirs === base) return ours;
  if (kind === "scores" || kind === "times") {
    const entries = [...((theirs + ours).match(ENTRY) ?? [])];
    for (const old of base.match(ENTRY) ?? []) {
      if (entries.includes(old)) entries.splice(entries.lastIndexOf(old), 1);
    }
    entries.sort((a, b) => (scoreOf(a) - scoreOf(b)) * (kind === "scores" ? -1 : 1));
    return entries.slice(0, TABLE_SIZE).join("");
  }
  if (kind === "tally") return String(Number(theirs) + Number(ours) - Number(base));
  if (kind === "progress") {
    const marks = [...((theirs + ours).match(MARK) ?? [])].sort(); // The better one comes last.
    return [...new Map(marks.map((mark) => [mark.slice(0, -1), mark])).values()].join("");
  }
  return LATER_WINS.includes(kind) || ours === theirs ? ours : null;
}

/** @param {string} entry */
function scoreOf(entry) {
  return new DataView(fromBinary(entry).buffer).getUint32(3, true);
}

/** @file A level file in the page's address, in URL-safe base 64. No server sees it there. */
import { fromBase64, toBase64 } from "../bytes.js";
/** @import { Bytes } from "../types.js" */

const FRAGMENT = "#level=";
const ENOUGH = 1 << 15; // More than the reader takes, so that it names the limit.

export function hasLevelLink() {
  return location.hash.startsWith(FRAGMENT);
}

/** Null if it is damaged. Of a link that is cut short, it gives what there is. */
export function levelInLink() {
  // A message may have put its own full stop, bracket or ellipsis after the link.
  const text = location.hash
    .slice(FRAGMENT.length, ENOUGH)
    .replace(/(%E2%80%A6|%3D|[=.,)])+$/i, "");
  const whole = text.length % 4 === 1 ? text.slice(0, -1) : text;
  return fromBase64(whole.replaceAll("-", "+").replaceAll("_", "/"));
}

/** @param {Bytes} level */
export function linkTo(level) {
  const text = toBase64(level).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return location.href.split("#")[0] + FRAGMENT + text;
}

export function removeLevelLink() {
  if (hasLevelLink()) history.replaceState(null, "", location.href.split("#")[0]);
}

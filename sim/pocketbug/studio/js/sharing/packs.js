/**
 * @file A game as the zip that `pocketbug pack` makes, and as a link that holds that zip.
 *
 * drive/build/packs.py reads it on the desktop. A test gives both the same cases.
 */
import { fromBase64, toBase64 } from "../../../web/js/bytes.js";
import { Project } from "../projects/project.js";
import { folderName } from "../projects/starting.js";
import { unzip, zip } from "./zips.js";
/** @import { Files, Folder, Rules } from "../types.js" */

export const LINK_START = "#game=";
const MAX_LINK = 2_000_000; // Chromium opens no longer address.

/** @param {Folder} folder @param {Files} [more] The folder's own files win over these. */
export function pack({ name, files }, more = new Map()) {
  return zip(new Map([...more, ...files].map(([path, data]) => [`${name}/${path}`, data])));
}

/** It throws the cause if this is no game. @param {Blob} file @param {string} fileName @param {Rules} rules */
export async function unpackGame(file, fileName, rules) {
  if (file.size > 2 * rules.maxBytes) throw new Error(`it is over ${rules.maxBytes >> 20} MB`);
  const all = [...(await unzip(new Uint8Array(await file.arrayBuffer()), rules))];
  const entries = all.filter(([path]) => !path.split("/").includes("__MACOSX"));
  const tops = entries.flatMap(([path]) => path.match(/^(.*\/)?(?=game\.py$)/)?.[0] ?? []);
  if (!tops.length) throw new Error("it is not a packed game: it has no game.py");
  const [top] = tops.sort((a, b) => a.length - b.length);
  if (!tops.every((each) => each.startsWith(top))) {
    throw new Error("it holds several games; pack each on its own");
  }
  const own = entries.filter(([path]) => path.startsWith(top));
  const name = top.split("/").at(-2) ?? fileName.replace(/\.zip$/i, "");
  const isFine =
    new RegExp(`^(?:${rules.gameName})$`).test(name) && !rules.builtIn.includes(name.toLowerCase());
  const files = new Map(own.map(([path, data]) => [path.slice(top.length), data]));
  return new Project(isFine ? name : folderName(name, [], rules), files);
}

/** Null if it is too long for a link. @param {Folder} folder */
export async function linkTo(folder) {
  const text = toBase64(await pack(folder));
  const safe = text.replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "");
  const link = location.href.split("#")[0] + LINK_START + safe;
  return link.length <= MAX_LINK ? link : null;
}

/** @param {string} hash @param {Rules} rules */
export async function fromLink(hash, rules) {
  if (hash.length > MAX_LINK) throw new Error("it is too long");
  const text = hash.slice(LINK_START.length).replace(/(=|%3D)+$/i, "");
  const bytes = fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
  if (!bytes) throw new Error("it is damaged");
  return unpackGame(new Blob([bytes]), "game", rules);
}

/** @file What there is to edit in a game: its files, and the tunes that are written in its code. */
import { isPicture } from "../pictures/decoding.js";
/** @import { Tune, Uses } from "../code/uses.js" */
/** @import { Project } from "../projects/project.js" */

/** @typedef {"words" | "code" | "picture" | "map" | "note" | "file"} Kind */
/** @typedef {{ id: string, label: string, file: string, kind: Kind, tune?: Tune }} Item */

const NOTE = /^(~?[A-G][#b]*\d(>\S+)?|-)(:\S+)?$/;
const MAP = /^\S+ *: *\d[\d ,]*$[^]*^[^\s:]{3,}$/m;

/** @param {Project} project @param {Uses} uses @returns {Item[]} */
export function itemsOf(project, uses) {
  const paths = [...project.files.keys()].filter(
    (path) => !path.startsWith("typings/") && (path !== "__init__.py" || project.text(path)),
  );
  const rank = (/** @type {string} */ path) =>
    path === "game.py" ? 0 : path.includes("/") ? 2 : 1;
  paths.sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
  const files = paths.map((file) => ({
    id: file,
    label: file,
    file,
    kind: kindOf(file, project, uses),
  }));
  const tunes = uses.tunes().map((tune, number) => {
    return {
      id: `:${number}`,
      label: tune.label,
      file: tune.file,
      kind: /** @type {Kind} */ ("note"),
      tune,
    };
  });
  return [...files, ...tunes];
}

/** A text file is known by how the code uses it, or else by its looks. @param {string} path @param {Project} project @param {Uses} uses @returns {Kind} */
function kindOf(path, project, uses) {
  if (path.endsWith(".py")) return /(^|\/)test_/.test(path) ? "file" : "code";
  if (/\.md$/i.test(path)) return "words";
  if (isPicture(path)) return "picture";
  if (uses.songMs(path)) return "note";
  if (!path.endsWith(".txt") || /^(levels\/|about\.txt|demo\.txt)/.test(path)) return "file";
  const text = (project.text(path) ?? "").slice(0, 4000).replace(/[ \t]*\/\/.*/g, "");
  if (uses.isMap(path) || MAP.test(text)) return "map";
  const words = text
    .split(/[\s|]+/)
    .filter(Boolean)
    .slice(0, 50);
  return words.length && words.every((word) => NOTE.test(word)) ? "note" : "file";
}

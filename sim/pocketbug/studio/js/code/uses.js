/** @file How a game's code uses its sheets, maps and tunes, so that the editors show them alike. */
import { pythonLanguage } from "@codemirror/lang-python";
/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Project } from "../projects/project.js" */
/** @import { Bytes } from "../types.js" */

/**
 * A call. Each of its `values` is an argument's source, and `label` is what it is assigned to.
 * @typedef {{ name: string, values: string[], label: string, at: number, line: number }} Call
 * @typedef {{ file: string, label: string, isSong: boolean, ms: number, from: number, to: number }} Tune
 */

const MAX_BYTES = 200_000; // No board could load more, and it would hold up the page.
const CALLED = /^(sheet|TileMap|load_song|tune|song)$/;
const PUNCTUATION = ["(", ")", ",", "Comment"];
/** @type {WeakMap<Bytes, Call[]>} */
const known = new WeakMap();

/** @param {SyntaxNode | null} node */
function partsOf(node) {
  const parts = [];
  for (let part = node?.firstChild; part; part = part.nextSibling) {
    if (!PUNCTUATION.includes(part.name)) parts.push(part);
  }
  return parts;
}

/** @param {string} code */
function callsIn(code) {
  const source = (/** @type {SyntaxNode | undefined} */ node) =>
    code.slice(node?.from ?? 0, node?.to ?? 0);
  /** @type {Call[]} */
  const calls = [];
  pythonLanguage.parser.parse(code).iterate({
    enter({ name: kind, node }) {
      const name = kind === "CallExpression" && source(partsOf(node)[0]).split(".").at(-1);
      if (!name || !CALLED.test(name)) return;
      const values = partsOf(node.lastChild).filter(
        (part) => part.name !== "AssignOp" && part.nextSibling?.name !== "AssignOp",
      );
      const sides = node.parent?.name === "AssignStatement" ? partsOf(node.parent) : [];
      const place = sides.findIndex(({ from }) => from === node.from);
      const label = source(sides[place - 1 - sides.findIndex((part) => part.name === "AssignOp")]);
      const line = code.slice(0, node.from).split("\n").length;
      calls.push({ name, values: values.map(source), label, at: values[0]?.from ?? 0, line });
    },
  });
  return calls;
}

export class Uses {
  /** @type {(Call & { file: string })[]} */
  #calls = [];
  #code = "";

  /** @param {Project} project */
  constructor(project) {
    for (const [file, data] of project.files) {
      if (!file.endsWith(".py") || data.length > MAX_BYTES || /(^|\/)test_/.test(file)) continue;
      const code = project.text(file) ?? "";
      known.set(data, known.get(data) ?? callsIn(code));
      this.#calls.push(...(known.get(data) ?? []).map((call) => ({ ...call, file })));
      this.#code += code + "\n";
    }
  }

  /** The width and height of a sheet's tiles, if the code says. @param {string} path */
  tileSize(path) {
    const [, wide, high] = this.#callOf("sheet", path)?.values ?? [];
    const width = this.#number(wide);
    return width ? [width, this.#number(high) || width] : null;
  }

  /** The picture that a map is drawn with, if the code says. @param {string} path */
  sheetOf(path) {
    const map = this.#callOf("TileMap", path) ?? this.#calls.find(({ name }) => name === "TileMap");
    const given = map?.values[0] ?? "";
    const sheet = this.#calls.find(
      ({ name, label, values }) =>
        name === "sheet" && (label === given || given.includes(values[0])),
    );
    return sheet?.values[0].slice(1, -1);
  }

  /** @param {string} path */
  isMap(path) {
    return Boolean(this.#callOf("TileMap", path));
  }

  /** The milliseconds of a song's step, or 0 if the code does not load it. @param {string} path */
  songMs(path) {
    const call = this.#callOf("load_song", path);
    return call ? this.#number(call.values[1]) || 150 : 0;
  }

  /** Those that are written in the code, each with where its notes are. @returns {Tune[]} */
  tunes() {
    return this.#calls.flatMap(({ name, file, label, line, at, values: [notes = "", ms] }) => {
      const quote = notes.match(/^("""|'''|"|')[^\\]*\1$/)?.[1].length;
      if (!quote || !["tune", "song"].includes(name)) return [];
      const isSong = name === "song";
      const span = { from: at + quote, to: at + notes.length - quote };
      const step = this.#number(ms) || (isSong ? 150 : 60);
      return { file, label: label || `${file}, line ${line}`, isSong, ms: step, ...span };
    });
  }

  /** @param {string} called @param {string} path */
  #callOf(called, path) {
    const isPath = (/** @type {string} */ value) => value.slice(1, -1) === path;
    return this.#calls.find(({ name, values }) => name === called && values.some(isPath));
  }

  /** A number, or the name of a constant; else 0. @param {string} [value] */
  #number(value = "") {
    if (!/^[A-Za-z_]\w*$/.test(value)) return Number(value) || 0;
    for (const [, names, values] of this.#code.matchAll(/^(\w[\w, ]*)= *(?:const\()?([\d, ]+)/gm)) {
      const at = names.trim().split(/ *, */).indexOf(value);
      if (at >= 0) return Number(values.split(",")[at]) || 0;
    }
    return 0;
  }
}

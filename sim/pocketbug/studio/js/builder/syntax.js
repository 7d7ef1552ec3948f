/** @file Parses Python for port/library/syntax_trees.py, which gets each tree as rows. */
import { parse, unparse } from "py-ast";
import { toBinary } from "../../../web/js/bytes.js";
import { causeOf } from "../../../web/js/notices.js";
import { faultOf } from "./syntax-errors.js";

/** @typedef {Record<string, any>} Node */

// The parser spells these with capitals, and Python does not.
const PLAIN = {
  ...{ Alias: "alias", Arg: "arg", Arguments: "arguments", Comprehension: "comprehension" },
  ...{ Keyword: "keyword", MatchCase: "match_case", WithItem: "withitem" },
};
const MOST_TREES = 32;
const MARKS = ["ctx", "op", "ops"];
// Only these are ever cut out of their source.
const MEASURED = ["Import", "ImportFrom", "JoinedStr", "Constant"];
const EXTENT = ["col_offset", "end_lineno", "end_col_offset"];

export class Trees {
  /** @type {Node[]} Of the latest tree. */
  #nodes = [];
  /** @type {Map<number, Node[]>} */
  #trees = new Map();
  #count = 0;
  #fields;

  /** @param {Record<string, string[]>} fields Of each kind of node, as the desktop has them. */
  constructor(fields) {
    this.#fields = fields;
  }

  /** Null if that tree is too old to be known. @param {number} tree @param {number} key */
  unparse(tree, key) {
    const node = /** @type {any} */ (this.#trees.get(tree)?.[key]);
    return node ? unparse(node).trim() : null;
  }

  /** The tree's number, and its rows or else what is wrong. @param {string} source */
  parse(source) {
    const lines = source.replace(/^\ufeff/, "").split(/\r\n?|\n/);
    /** @type {unknown[]} */
    const rows = [];
    this.#trees.set(++this.#count, (this.#nodes = []));
    this.#trees.delete(this.#count - MOST_TREES);
    try {
      this.#add(parse(lines.join("\n") + "\n"), rows, lines);
    } catch (error) {
      return [0, faultOf(causeOf(error), lines.join("\n"))];
    }
    return [this.#count, rows];
  }

  /** @param {Node} node @param {unknown[]} rows @param {string[]} lines @returns {number} */
  #add(node, rows, lines) {
    const kind = PLAIN[/** @type {keyof PLAIN} */ (node.nodeType)] ?? node.nodeType;
    /** @type {[Node, unknown[], Node]} */
    const [plain, links, marks] = [{ _key: this.#nodes.push(node) - 1 }, [], {}];
    const add = (/** @type {Node | null} */ child) => child && this.#add(child, rows, lines);
    for (const name of this.#fields[kind] ?? []) {
      const value = node[name] ?? null;
      if (kind === "Constant" && name === "value") Object.assign(plain, constant(node, lines));
      else if (MARKS.includes(name)) marks[name] = value.nodeType ?? value.map(kindOf);
      else if (value?.nodeType) links.push([name, add(value)]);
      else if (Array.isArray(value) && value.some(kindOf)) links.push([name, value.map(add)]);
      else plain[name] = typeof value === "bigint" ? 0 : value;
    }
    if (kind !== "Module") plain.lineno = node.lineno;
    if (MEASURED.includes(kind)) for (const name of EXTENT) plain[name] = node[name];
    return rows.push([kind, plain, links, marks]) - 1;
  }
}

/** @param {Node | null} node */
function kindOf(node) {
  return node?.nodeType;
}

/** JavaScript cannot tell 1.0 from 1, but the source can. @param {Node} node @param {string[]} lines */
function constant({ value, lineno, col_offset }, lines) {
  const line = new TextEncoder().encode(lines[lineno - 1]); // Columns are counted in bytes.
  const text = toBinary(line.subarray(col_offset, col_offset + 40));
  if (typeof value === "bigint") return { _type: "int", value: String(value) };
  if (typeof value === "number") {
    const isFloat = /^[\d_]*[.e]/i.test(text);
    return { _type: isFloat ? "float" : "int", value: String(isFloat ? value : BigInt(value)) };
  }
  if (value instanceof Uint8Array || /^(br?|rb)["']/i.test(text)) {
    return { _type: "bytes", value: "" }; // No rule looks into them.
  }
  return { value: typeof value === "object" ? null : value };
}

/**
 * @file A map's text as a grid, and back. Its comments and its legend stay as they were written.
 *
 * A cell is its character's code point. The firmware's own reader has said what each one means.
 */

export const BLANK = ".".charCodeAt(0);
// None of these can begin a comment or a line of the legend.
const TILE_CHARS = "#=o*+%&@$~^<>()[]{}!?-_|0123456789abcdefghijklmnpqrstuvwxyz";
const PLACE_CHARS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const FIRST_SPARE = 0x100; // There are letters enough for any sheet from here on.

/** @typedef {number | string} Meaning A tile, or the name of a place. */
/** @typedef {{ above: string[], text: string, comment: string }} Row */

export class MapText {
  /** @param {string[]} head @param {Map<number, Meaning>} legend @param {Row[]} rows @param {string[]} tail */
  constructor(head, legend, rows, tail) {
    this.head = head;
    this.legend = legend;
    this.rows = rows;
    this.tail = tail;
    this.width = Math.max(...rows.map(({ text }) => [...text].length));
    this.cells = new Int32Array(this.width * rows.length).fill(BLANK);
    rows.forEach(({ text }, y) => this.cells.set(codesOf(text), y * this.width));
  }

  /** @param {string[]} lines @param {{ legend: [string, Meaning][], firstRow: number }} read */
  static of(lines, { legend, firstRow }) {
    const isComment = (/** @type {string} */ line) => line.trimStart().startsWith("//");
    const end = lines.findLastIndex((line) => line.trim() && !isComment(line)) + 1;
    /** @type {[Row[], string[]]} */
    const [rows, above] = [[], []];
    for (const line of lines.slice(firstRow, end)) {
      const [, text, comment] = line.match(/^(.*?)(\s* \/\/.*|\s*)$/) ?? [];
      if (isComment(line)) above.push(line);
      else rows.push({ above: above.splice(0), text, comment });
    }
    const codes = new Map(legend.map(([char, meaning]) => [codesOf(char)[0], meaning]));
    return new MapText(lines.slice(0, firstRow), codes, rows, lines.slice(end));
  }

  toString() {
    const rows = this.rows.flatMap(({ above, text, comment }) => [...above, text + comment]);
    return [...this.head, ...rows, ...this.tail].join("\n");
  }

  /** Its character, or the one that it would get. @param {Meaning} meaning */
  codeOf(meaning) {
    for (const [code, known] of this.legend) if (known === meaning) return code;
    const liked = typeof meaning === "number" ? TILE_CHARS : meaning[0].toUpperCase() + PLACE_CHARS;
    let spare = FIRST_SPARE;
    while (this.legend.has(spare)) spare++;
    return codesOf(liked).find((code) => !this.legend.has(code)) ?? spare;
  }

  /** With a line of the legend for it, if it has none. @param {Meaning} meaning */
  knowing(meaning) {
    const code = this.codeOf(meaning);
    if (this.legend.has(code)) return this;
    const at = this.head.findLastIndex((line) => line.trim() && !line.trim().startsWith("//")) + 1;
    const head = this.head.toSpliced(
      at || this.head.length,
      0,
      `${String.fromCodePoint(code)}: ${meaning}`,
    );
    return new MapText(head, new Map(this.legend).set(code, meaning), this.rows, this.tail);
  }

  /** Only the rows that differ are written anew. @param {Int32Array} cells */
  painted(cells) {
    const rows = this.rows.map((row, y) => {
      const [old, now] = [this.cells, cells].map((each) =>
        String.fromCodePoint(...each.subarray(y * this.width, (y + 1) * this.width)),
      );
      return old === now ? row : { ...row, text: now };
    });
    return new MapText(this.head, this.legend, rows, this.tail);
  }

  /** @param {number} columns @param {number} count Of rows. */
  resized(columns, count) {
    const rows = Array.from({ length: count }, (_, y) => {
      const row = this.rows[y] ?? { above: [], text: "", comment: "" };
      const codes = [...codesOf(row.text), ...Array(columns).fill(BLANK)].slice(0, columns);
      return { ...row, text: String.fromCodePoint(...codes) };
    });
    return new MapText(this.head, this.legend, rows, this.tail);
  }
}

/** @param {string} text */
function codesOf(text) {
  return Array.from(text.replace(/\s/g, "."), (char) => char.codePointAt(0) ?? BLANK);
}

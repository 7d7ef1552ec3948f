/** @file Pencil, eraser, fill, line and pick, for pixels and for tiles alike. */
import { same } from "../../../web/js/bytes.js";
import { box, choice, icon, refill } from "../ui/widgets.js";
import { Surface } from "./surface.js";
/** @import { Cell } from "./surface.js" */

/** @typedef {"pencil" | "erase" | "fill" | "line" | "pick" | "move"} Tool */
/**
 * What is painted on. Each cell holds a number.
 * @typedef {object} Subject
 * @property {() => { width: number, cells: Int32Array }} grid
 * @property {() => number} brush
 * @property {number} blank What the eraser leaves.
 * @property {(cells: Int32Array) => void} draw
 * @property {(cells: Int32Array) => void} keep
 * @property {(value: number) => void} pick
 */

/** @type {Record<Tool, string>} */
const LABELS = {
  pencil: "Pencil",
  erase: "Eraser",
  fill: "Fill",
  line: "Line",
  pick: "Pick",
  move: "Scroll",
};

export class Painter {
  tools = box("div", "");
  /** @type {Tool} */
  #tool = "pencil";
  /** @type {{ cells: Int32Array, from: Cell, value: number } | undefined} */
  #stroke;
  #subject;

  /** @param {string} label @param {Subject} subject */
  constructor(label, subject) {
    this.#subject = subject;
    this.surface = new Surface(label, {
      begin: (from, isErasing) => {
        const value = isErasing || this.#tool === "erase" ? subject.blank : subject.brush();
        this.#stroke = { cells: subject.grid().cells.slice(), from, value };
        this.#go(from);
      },
      go: (cell) => this.#go(cell),
      end: () => this.#end(),
      cancel: () => subject.draw(subject.grid().cells),
      describe: ([x, y]) => `x ${x}, y ${y}`,
    });
    this.#choose("pencil");
  }

  /** A new brush is meant to be drawn with. */
  takeUpBrush() {
    if (["erase", "pick", "move"].includes(this.#tool)) this.#choose("pencil");
  }

  /** @param {Tool} tool */
  #choose(tool) {
    [this.#tool, this.surface.isMoving] = [tool, tool === "move"];
    const options = Object.entries(LABELS).map(([name, label]) => {
      const value = /** @type {Tool} */ (name);
      return { value, label, look: [icon(value), box("span", "label", label)] };
    });
    refill(
      this.tools,
      choice("Tool", options, tool, (chosen) => this.#choose(chosen)),
    );
  }

  /** @param {Cell} cell */
  #go(cell) {
    const [stroke, { width, cells }] = [this.#stroke, this.#subject.grid()];
    if (!stroke || this.#tool === "pick") return;
    if (this.#tool === "line") stroke.cells = cells.slice();
    if (this.#tool === "fill") fill(stroke.cells, width, stroke.from, stroke.value);
    else for (const [x, y] of line(stroke.from, cell)) stroke.cells[y * width + x] = stroke.value;
    if (this.#tool === "pencil" || this.#tool === "erase") stroke.from = cell;
    this.#subject.draw(stroke.cells);
  }

  #end() {
    const [stroke, { width, cells }] = [this.#stroke, this.#subject.grid()];
    const [x, y] = this.surface.cell;
    if (this.#tool === "pick") {
      this.#subject.pick(cells[y * width + x]);
      this.#choose(cells[y * width + x] === this.#subject.blank ? "erase" : "pencil");
    } else if (stroke && !same(stroke.cells, cells)) this.#subject.keep(stroke.cells);
  }
}

/** @param {Cell} from @param {Cell} to */
function line([left, top], [right, bottom]) {
  const steps = Math.max(Math.abs(right - left), Math.abs(bottom - top));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / (steps || 1);
    return [left + (right - left) * share, top + (bottom - top) * share].map(Math.round);
  });
}

/** @param {Int32Array} cells @param {number} width @param {Cell} start @param {number} value */
function fill(cells, width, [x, y], value) {
  const old = cells[y * width + x];
  const waiting = old === value ? [] : [y * width + x];
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    if (cells[at] !== old) continue;
    cells[at] = value;
    waiting.push(at - width, at + width);
    if (at % width) waiting.push(at - 1);
    if ((at + 1) % width) waiting.push(at + 1);
  }
}

/** @file A canvas of cells, on which a mouse, a finger and the keyboard all do the same. */
import { element } from "../../../web/js/dom.js";
import { box } from "../ui/widgets.js";

/** @typedef {[number, number]} Cell */
/**
 * @typedef {object} Strokes
 * @property {(cell: Cell, isErasing: boolean) => void} begin
 * @property {(cell: Cell) => void} go
 * @property {() => void} end
 * @property {() => void} cancel
 * @property {(cell: Cell) => string} describe
 */

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ERASERS = ["Delete", "Backspace"];
const RIGHT_BUTTON = 2;

export class Surface {
  canvas = element("canvas");
  context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  status = element("output", { className: "where" });
  /** With this set, a drag scrolls and does not draw. */
  isMoving = false;
  /** @type {Cell} */
  cell = [0, 0];
  #cursor = element("i");
  #size = [1, 1];
  #isDown = false;
  #strokes;

  /** @param {string} label @param {Strokes} strokes */
  constructor(label, strokes) {
    this.#strokes = strokes;
    this.paper = box("div", "paper", this.canvas, this.#cursor);
    const ariaLabel = `${label}. The arrows move, Space draws, and Tab leaves.`;
    Object.assign(this.paper, { tabIndex: 0, role: "application", ariaLabel });
    this.element = box("div", "surface", this.paper);
    this.#listenToPointer();
    this.#listenToKeys();
  }

  /** @param {number[]} cells How many there are. @param {number[]} pixels The size of one on the screen. */
  resize([columns, rows], [width, height]) {
    this.#size = [columns, rows];
    for (const [name, value] of Object.entries({ columns, rows, width, height })) {
      this.paper.style.setProperty(`--${name}`, String(value));
    }
    this.paper.classList.toggle("fine", width < 6);
    this.moveTo(this.cell);
  }

  /** @param {number[]} wanted */
  moveTo(wanted) {
    const [x, y] = wanted.map((at, axis) => Math.max(0, Math.min(this.#size[axis] - 1, at)));
    this.cell = [x, y];
    this.#cursor.style.translate = `${100 * x}% ${100 * y}%`;
    const place = this.#strokes.describe(this.cell);
    if (this.status.value !== place) this.status.value = place;
  }

  #listenToPointer() {
    const { paper, element } = this;
    const follow = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      const { left, top, width, height } = paper.getBoundingClientRect();
      const shares = [(clientX - left) / width, (clientY - top) / height];
      this.moveTo(shares.map((share, axis) => Math.floor(share * this.#size[axis])));
    };
    let last = [0, 0];
    paper.onpointerdown = (event) => {
      if (!event.isPrimary) return;
      paper.setPointerCapture(event.pointerId);
      last = [event.clientX, event.clientY];
      follow(event);
      if (!this.isMoving) this.#begin(event.button === RIGHT_BUTTON);
    };
    paper.onpointermove = (event) => {
      if (!event.isPrimary) return;
      if (this.isMoving && event.buttons) {
        element.scrollBy(last[0] - event.clientX, last[1] - event.clientY);
      }
      last = [event.clientX, event.clientY];
      follow(event);
      if (this.#isDown) this.#strokes.go(this.cell);
    };
    paper.onpointerup = (event) => event.isPrimary && this.#end("end");
    paper.onpointercancel = () => this.#end("cancel");
    paper.oncontextmenu = (event) => event.preventDefault();
  }

  /** Holding Space is holding the pen down. */
  #listenToKeys() {
    const isPen = (/** @type {string} */ key) => [" ", "Enter", ...ERASERS].includes(key);
    this.paper.onkeydown = (event) => {
      const step = ARROWS[event.key];
      if (!step && !isPen(event.key)) return;
      event.preventDefault();
      if (!step) return void (event.repeat || this.#begin(ERASERS.includes(event.key)));
      this.moveTo([this.cell[0] + step[0], this.cell[1] + step[1]]);
      this.#cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
      if (this.#isDown) this.#strokes.go(this.cell);
    };
    this.paper.onkeyup = ({ key }) => isPen(key) && this.#end("end");
    this.paper.onblur = () => this.#end("end");
  }

  /** @param {boolean} isErasing */
  #begin(isErasing) {
    this.#isDown = true;
    this.#strokes.begin(this.cell, isErasing);
  }

  /** @param {"end" | "cancel"} how */
  #end(how) {
    if (!this.#isDown) return;
    this.#isDown = false;
    this.#strokes[how]();
  }
}

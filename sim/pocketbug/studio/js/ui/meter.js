/** @file Shows how much of a PyBadge's heap the game has needed since it was started. */
import { byId } from "../../../web/js/dom.js";
import { decodeFiles } from "../encodings.js";
/** @import { Builder } from "../builder/builder.js" */
/** @import { Assets, Built, Files, Reading } from "../types.js" */

const MARK = "\x1eheap "; // See board/_weighing.py.
const MOST_FIGURES = 50; // Lines. More than that are the game's own.
const DOUBT = 0.9; // So near the limit, only the bench can tell.

export class Meter {
  /** @type {unknown[][]} What the VM held before the console. */
  #start = [];
  /** @type {Files} */
  #files = new Map();
  /** @type {unknown[][]} */
  #heard = [];
  #most = 0;
  #builder;
  #pieces;
  #limit;

  /** @param {Builder} builder @param {Assets} assets */
  constructor(builder, { meter, rules }) {
    this.#builder = builder;
    this.#pieces = meter;
    this.#limit = rules.heapKb;
    const marks = {
      max: this.#limit,
      low: DOUBT * this.#limit,
      high: this.#limit - 0.01,
      optimum: 0,
    };
    Object.assign(byId("meter"), marks);
  }

  /** Another game is about to start. */
  clear() {
    [this.#files, byId("meter", HTMLMeterElement).value] = [new Map(), 0];
    byId("heap-figure").textContent = byId("heap-parts").textContent = "";
  }

  /** Returns the files with which a board reports to the meter. @param {Built} game */
  begin({ drive, facts }) {
    this.#files = new Map([...drive].map(([path, data]) => ["/drive/" + path, data]));
    [this.#most, this.#heard] = [0, []];
    byId("heap").classList.add("stale");
    return decodeFiles(facts.levels.length ? this.#pieces.withLevels : this.#pieces.plain);
  }

  /** Whether this printed line was for the meter. @param {string} line */
  takes(line) {
    const at = line.indexOf(MARK); // The game may have left a line unfinished.
    if (at >= 0) this.#read(line.slice(at + MARK.length)).catch(console.error);
    else if (this.#heard.length % MOST_FIGURES) this.#heard.push(["serial", line + "\n"]);
    else return false;
    return true;
  }

  /** A "weighing" is followed by MicroPython's own figures, and then by ours. @param {string} json */
  async #read(json) {
    const message = JSON.parse(json);
    const heard = [...this.#heard.splice(0), message];
    if (message[0] === "weighing") return void this.#heard.push(message);
    if (message[0] === "standins") return void (this.#start = heard);
    const files = this.#files;
    const values = [[...this.#start, ...heard]];
    const reading = await this.#builder.call("heap", "weigh", values, files);
    if (files === this.#files && reading.kb > this.#most) this.#show(reading);
  }

  /** @param {Reading} reading */
  #show({ kb, parts }) {
    this.#most = byId("meter", HTMLMeterElement).value = kb;
    byId("heap-figure").textContent = `${Math.ceil(kb)} of ${this.#limit} KB`;
    byId("heap").className = kb > this.#limit ? "error" : "";
    const verdict =
      kb > this.#limit
        ? "That is too much for a PyBadge."
        : kb > DOUBT * this.#limit
          ? "That is close to all that a PyBadge has."
          : "That fits a PyBadge.";
    const sizes = Object.entries(parts)
      .filter(([, size]) => size >= 0.05)
      .sort((a, b) => b[1] - a[1]);
    const list = sizes.map(([name, size]) => `${name} ${size.toFixed(1)}`).join(", ");
    byId("heap-parts").textContent =
      `${verdict} It is an estimate, from the fullest moment that you have played. In KB: ${list}.`;
    if (kb > this.#limit) byId("heap", HTMLDetailsElement).open = true;
  }
}

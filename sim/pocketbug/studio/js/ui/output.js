/** @file What the game prints. */
import { byId } from "../../../web/js/dom.js";

const MAX_LINES = 200;
const MAX_LENGTH = 2000;

export class Output {
  /** @type {string[]} */
  #lines = [];
  #isDue = false;

  clear() {
    this.#lines = [];
    this.#showSoon();
  }

  /** @param {string} line */
  add(line) {
    if (this.#lines.push(line.slice(0, MAX_LENGTH)) > MAX_LINES) this.#lines.shift();
    this.#showSoon();
  }

  /** A game may print in every frame. */
  #showSoon() {
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(() => {
      const log = byId("output");
      const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 20;
      this.#isDue = false;
      log.textContent = this.#lines.join("\n");
      if (isAtEnd) log.scrollTop = log.scrollHeight;
    }, 100);
  }
}

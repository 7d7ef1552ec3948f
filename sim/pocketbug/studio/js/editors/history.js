/** @file Undo and redo, for an editor whose every state is a value of its own. */
import { iconButton } from "../ui/widgets.js";

const MOST = 200;

/** @template T */
export class History {
  /** @type {T[]} */
  #past = [];
  /** @type {T[]} */
  #future = [];
  #apply;
  buttons = [
    iconButton("Undo", () => this.#move(this.#past, this.#future), "undo"),
    iconButton("Redo", () => this.#move(this.#future, this.#past), "redo"),
  ];

  /** @param {T} first @param {(state: T) => void} apply It saves and shows each new state. */
  constructor(first, apply) {
    this.now = first;
    this.#apply = apply;
    this.#showButtons();
  }

  /** @param {T} state */
  push(state) {
    this.#past = [...this.#past.slice(-MOST), this.now];
    this.#future = [];
    this.#become(state);
  }

  /** @param {HTMLElement} editor Where Ctrl+Z and Ctrl+Y are heard. */
  listenIn(editor) {
    editor.addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
      event.preventDefault();
      this.buttons[Number(key === "y" || event.shiftKey)].click();
    });
  }

  /** @param {T[]} from @param {T[]} to */
  #move(from, to) {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.now);
    this.#become(state);
  }

  /** @param {T} state */
  #become(state) {
    this.now = state;
    this.#showButtons();
    this.#apply(state);
  }

  #showButtons() {
    this.buttons[0].ariaDisabled = String(!this.#past.length);
    this.buttons[1].ariaDisabled = String(!this.#future.length);
  }
}

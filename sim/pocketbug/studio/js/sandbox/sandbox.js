/**
 * @file The frame in which games run.
 *
 * A game can reach its worker's JavaScript through MicroPython's `js` module. So the frame has an
 * origin of its own, with no storage and no way into the page, and a policy that allows no network.
 * Whatever comes out of it is only data, and may be a lie.
 */
import { byId, element } from "../../../web/js/dom.js";
import { Channel } from "../channel.js";
/** @import { Problem } from "../../../web/js/problems.js" */
/** @import { Bytes } from "../types.js" */

/**
 * `round` tells which start of the game it comes from.
 * @typedef {{
 *   printed(round: number, line: string): void,
 *   stopped(round: number, problem: Problem): void,
 *   saved(round: number, nvm: Bytes): void,
 * }} Listener
 */

export class Sandbox {
  frame = element("iframe", { title: "The console. Click it to play with the keys." });
  /** @type {Channel<typeof import("./main.js").requests>} */
  channel;

  /** @param {HTMLElement} place @param {string} page @param {Listener} listener */
  constructor(place, page, listener) {
    const { port1, port2 } = new MessageChannel();
    this.channel = new Channel(port1, listener);
    this.frame.setAttribute("sandbox", "allow-scripts");
    this.frame.allow = "autoplay *; fullscreen *; gamepad *; accelerometer *; gyroscope *";
    this.frame.srcdoc = page.replace("{{payload}}", () => byId("payload").textContent);
    const connect = () => this.frame.contentWindow?.postMessage("", "*", [port2]);
    this.frame.addEventListener("load", connect, { once: true });
    place.append(this.frame);
  }
}

/** Whether it can be a board's saves. @param {unknown} nvm @returns {nvm is Bytes} */
export function isSaves(nvm) {
  return nvm instanceof Uint8Array && nvm.length <= 1 << 16;
}

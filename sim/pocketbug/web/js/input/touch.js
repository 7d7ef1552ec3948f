/** @file The handheld's own buttons. Each finger, or the mouse, holds what it is over. */
import { byId } from "../dom.js";
import { isZoomed } from "../menu/zoom.js";
/** @import { Buttons } from "./buttons.js" */

const HUB = 0.1; // This share of the pad's width, in its middle, presses nothing.
const DIAGONAL = 0.65; // Corners are narrower than arms, since most games want one direction.
const SLACK_PX = 8;

/** @param {Buttons} buttons */
export function listenToTouches(buttons) {
  const handheld = byId("handheld");
  /** @type {Map<number, (event: PointerEvent) => string[]>} */
  const readers = new Map();
  const follow = (/** @type {PointerEvent} */ event) =>
    buttons.set(`pointer ${event.pointerId}`, readers.get(event.pointerId)?.(event) ?? []);

  handheld.addEventListener("pointerdown", (event) => {
    if (event.button || !(event.target instanceof Element)) return;
    if (event.target.closest("nav, #bezel")) return;
    // A thumb that starts on the pad steers until it is lifted, even from beyond the edge.
    readers.set(event.pointerId, event.target.closest("#pad") ? directionsAt : buttonsAt);
    follow(event);
  });
  addEventListener("pointermove", follow);
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      readers.delete(event.pointerId);
      follow(event);
    });
  }
  for (const button of document.querySelectorAll("[data-button]")) {
    button.addEventListener("click", (event) => {
      if (/** @type {MouseEvent} */ (event).detail) return;
      buttons.set("screen reader", [button.getAttribute("data-button") ?? ""]); // It only clicks.
      buttons.set("screen reader", []);
    });
  }
  handheld.addEventListener("contextmenu", (event) => event.preventDefault());
  // iOS zooms on a double tap and magnifies on a long one, whatever the style says.
  handheld.addEventListener(
    "touchstart",
    (event) => {
      if (isZoomed()) return; // Only a pinch can undo that.
      if (event.target instanceof Element && !event.target.closest("nav, #stopped"))
        event.preventDefault();
    },
    { passive: false },
  );
}

/** @param {PointerEvent} event */
function directionsAt({ clientX, clientY }) {
  const pad = byId("pad").getBoundingClientRect();
  const x = (clientX - pad.left) / pad.width - 0.5;
  const y = (clientY - pad.top) / pad.height - 0.5;
  const least = Math.max(HUB, DIAGONAL * Math.max(Math.abs(x), Math.abs(y)));
  const leans = { LEFT: -x, RIGHT: x, UP: -y, DOWN: y };
  return Object.entries(leans).flatMap(([name, lean]) => (lean >= least ? [name] : []));
}

/** @param {PointerEvent} event */
function buttonsAt({ clientX, clientY }) {
  return [...document.querySelectorAll("#actions button, .pill")]
    .flatMap((button) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      const away = Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom);
      return away < SLACK_PX ? [button.getAttribute("data-button") ?? ""] : [];
    })
    .slice(0, 1);
}

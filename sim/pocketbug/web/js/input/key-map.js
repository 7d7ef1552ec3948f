/**
 * @file Which key is which button, and what to call it.
 *
 * A key counts by the letter on it, so "X" and "Z" are true on every layout. The two keys that lie
 * where an English keyboard has those letters count too, since they are side by side.
 */

const BY_LETTER = new Map(Object.entries({ x: "A", a: "A", z: "B", b: "B" }));
const BY_PLACE = new Map(
  Object.entries({
    ArrowUp: "UP",
    ArrowDown: "DOWN",
    ArrowLeft: "LEFT",
    ArrowRight: "RIGHT",
    KeyX: "A",
    Space: "A",
    KeyZ: "B",
    Enter: "START",
    NumpadEnter: "START",
    Backspace: "SELECT",
  }),
);
// A layout of another alphabet has the Latin letters printed beside its own.
const BY_PLACE_IF_NOT_LATIN = new Map(Object.entries({ KeyA: "A", KeyB: "B" }));

/** @param {{ code: string, key: string }} event */
export function buttonOf({ code, key }) {
  const byPrint = /^[ -~]$/.test(key) ? undefined : BY_PLACE_IF_NOT_LATIN.get(code);
  return BY_LETTER.get(key.toLowerCase()) ?? BY_PLACE.get(code) ?? byPrint;
}

/** @param {{ code: string, key: string }} event */
export function isMuteKey(event) {
  return event.key.toLowerCase() === "m" && !buttonOf(event);
}

/**
 * Keep the names of the keys for A and B true. Chromium tells the layout; elsewhere a press does.
 * @param {(button: string, key: string) => void} show
 */
export function followLayout(show) {
  const learn = (/** @type {{ code: string, key: string }} */ event) => {
    const button = event.code.startsWith("Key") && BY_PLACE.get(event.code);
    if (!button || !/^[!-~\xa1-\u017f]$/.test(event.key)) return;
    // The key may bear the other button's letter, or this button's own, which is shown anyway.
    const isOwnName = !BY_LETTER.has(event.key.toLowerCase());
    show(button, isOwnName ? event.key.toUpperCase() : event.code.slice(-1));
  };
  addEventListener("keydown", (event) => event.shiftKey || event.altKey || learn(event));
  navigator.keyboard
    ?.getLayoutMap()
    .then((layout) => layout.forEach((key, code) => learn({ code, key })))
    .catch(() => {}); // A frame may not be allowed to ask.
}

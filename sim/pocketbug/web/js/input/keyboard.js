/** @file The keyboard: buttons as a rule, and letters where the console asks for a name. */
import { buttonOf, isMuteKey } from "./key-map.js";
/** @import { Player } from "../player.js" */
/** @import { Buttons } from "./buttons.js" */

const ACTIVATING = ["Space", "Enter", "NumpadEnter"];

/**
 * @param {Buttons} buttons
 * @param {Player} player
 * @param {{ isListening: (event: KeyboardEvent) => boolean, mute: () => void }} page
 */
export function listenToKeys(buttons, player, { isListening, mute }) {
  addEventListener("keydown", (event) => {
    // Windows reports AltGr, with which many keyboards type an @, as Ctrl and Alt.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
    if (isShortcut || !isListening(event)) return;
    // After Tab, Space and Enter work the control that has the focus.
    const focused = event.target instanceof HTMLButtonElement ? event.target : null;
    const isForControl = focused && ACTIVATING.includes(event.code);
    if (!isForControl && type(event, player)) return event.preventDefault();
    if (event.altKey || event.ctrlKey) return;
    if (event.key === "Escape") player.pause();
    if (isMuteKey(event) && !event.repeat) mute();
    const name = isForControl ? focused.dataset.button : buttonOf(event);
    if (!name) return;
    if (!isForControl) focused?.blur();
    event.preventDefault();
    if (!event.repeat) buttons.set(event.code, [name]);
  });
  addEventListener("keyup", (event) => {
    buttons.set(event.code, []);
    // Firefox would click a button of the handheld's once more, as Space comes up.
    if (event.target instanceof HTMLElement && event.target.dataset.button) event.preventDefault();
  });
}

/** Whether the key was taken as text. @param {KeyboardEvent} event @param {Player} player */
function type({ key, repeat, altKey }, player) {
  const char = key === "Backspace" ? "\b" : key;
  const isMenuKey = altKey && /^[a-z]$/i.test(char);
  const typed = [char, char.toUpperCase()].find((each) => player.typeable.includes(each));
  if (char.length !== 1 || isMenuKey || typed?.length !== 1) return false;
  // The key that has opened this screen may still be down.
  if (!repeat || char === "\b") player.act(["type", typed]);
  return true;
}

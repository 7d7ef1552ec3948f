/** @file Connects every kind of input to the board, and pauses it when the player is away. */
import { Buttons } from "./buttons.js";
import { Gamepads } from "./gamepads.js";
import { followLayout } from "./key-map.js";
import { listenToKeys } from "./keyboard.js";
import { listenToPen } from "./pen.js";
import { Sensors } from "./sensors.js";
import { listenToTouches } from "./touch.js";
/** @import { Player } from "../player.js" */
/** @import { Screen } from "../screen.js" */
/** @import { Speaker } from "../speaker.js" */

/**
 * @param {Player} player
 * @param {Screen} screen
 * @param {Speaker} speaker
 * @param {Parameters<typeof listenToKeys>[2]} page
 */
export function connectInputs(player, { canvas }, speaker, page) {
  const [buttons, gamepads] = [new Buttons(player), new Gamepads()];
  const sensors = new Sensors(canvas, player);
  listenToKeys(buttons, player, page);
  listenToTouches(buttons);
  listenToPen(canvas, player);
  followLayout((button, key) => {
    for (const name of document.querySelectorAll(`[data-key="${button}"]`)) name.textContent = key;
  });
  player.onStart = () => sensors.forget();
  player.onFrame = () => {
    gamepads.poll(buttons, sensors);
    sensors.poll();
    document.body.classList.toggle("typing", player.typeable !== "");
  };
  for (const type of ["keydown", "pointerup", "touchend"]) {
    addEventListener(type, () => speaker.unlock());
  }

  const leave = () => {
    buttons.releaseAll();
    player.pause();
  };
  addEventListener("blur", leave);
  screen.orientation?.addEventListener("change", leave);
  document.addEventListener("visibilitychange", () => {
    buttons.releaseAll();
    player.hold("hidden", document.hidden);
  });
}

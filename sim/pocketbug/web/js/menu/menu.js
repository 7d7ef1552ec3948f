/** @file The menu's dialog. */
import { byId } from "../dom.js";
import { causeOf, tell } from "../notices.js";
import { allowZoom } from "./zoom.js";
/** @import { Player } from "../player.js" */

/** @param {Player} player @param {() => Promise<unknown>} refresh It fills the menu's lists. */
export function offerMenu(player, refresh) {
  const menu = byId("menu", HTMLDialogElement);
  byId("open-menu").onclick = () => {
    player.hold("menu", true);
    refresh().catch((error) => tell("menu", `The saves could not be listed: ${causeOf(error)}`));
    menu.showModal();
    allowZoom(true);
  };
  menu.onclose = () => {
    player.hold("menu", menu.open);
    byId("open-menu").blur(); // Otherwise Enter would open it again, and not press START.
    allowZoom(menu.open);
  };
  byId("restart").onclick = byId("recover").onclick = () => {
    menu.close();
    player.start();
  };
  // A click must not leave the focus on a button either.
  byId("handheld").onmousedown = (event) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  };
}

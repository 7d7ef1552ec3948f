/** @file Mute, the views and the choice of board. The browser remembers the first and the last. */
import { byId } from "../dom.js";
/** @import { Player } from "../player.js" */
/** @import { Speaker } from "../speaker.js" */
/** @import { Payload } from "../types.js" */

/** @param {Speaker} speaker */
export function offerMute(speaker) {
  const button = byId("mute");
  const set = (/** @type {boolean} */ isMuted) => {
    speaker.isMuted = isMuted;
    button.setAttribute("aria-pressed", String(isMuted));
  };
  set(recall("muted") === "true");
  button.onclick = () => {
    set(!speaker.isMuted);
    remember("muted", String(speaker.isMuted));
  };
}

export function offerFullScreen() {
  const button = byId("full-screen");
  button.hidden = !document.fullscreenEnabled; // An iPhone has none.
  button.onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  document.onfullscreenchange = () =>
    button.setAttribute("aria-pressed", String(Boolean(document.fullscreenElement)));
}

/** With `?screen` in its address, the page shows the screen alone, for a frame in another page. */
export function offerScreenAlone() {
  document.body.classList.toggle(
    "screen-alone",
    new URLSearchParams(location.search).has("screen"),
  );
}

/** @param {Payload} payload @param {Player} player */
export function offerBoards({ boards }, player) {
  const choice = byId("board", HTMLSelectElement);
  const key = "board/" + location.pathname; // Another page's game may need another board.
  for (const [name, { title, config }] of Object.entries(boards)) {
    choice.add(new Option(`${title} (${config.width}×${config.height})`, name));
  }
  const choose = (/** @type {string} */ name) => {
    choice.value = player.boardName = name;
    const { hasPen, hasSensors } = player.board;
    byId("menu").classList.toggle("has-pen", hasPen);
    byId("menu").classList.toggle("has-sensors", hasSensors);
  };
  choose(Object.keys(boards).find((name) => name === recall(key)) ?? player.boardName);
  choice.onchange = () => {
    choose(choice.value);
    remember(key, choice.value);
    player.start(player.target);
  };
}

/** @param {string} key */
function recall(key) {
  try {
    return localStorage.getItem("pocketbug/" + key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
function remember(key, value) {
  try {
    localStorage.setItem("pocketbug/" + key, value);
  } catch {
    // It lasts for this visit. The saves' store tells the player of the storage.
  }
}

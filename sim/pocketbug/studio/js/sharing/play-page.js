/** @file Writes the page that only plays one game. There too, the game runs in a sandbox. */
import { byId } from "../../../web/js/dom.js";
import { encodeFiles, fileOf } from "../encodings.js";
/** @import { Assets, Playable } from "../types.js" */

/** @param {Playable} game @param {string} board @param {Assets["pages"]} pages */
export function playPage({ name, facts, played }, board, pages) {
  const game = { sandboxPage: pages.sandbox, name, facts, played: encodeFiles(played), board };
  /** @type {Record<string, string>} */
  const parts = {
    title: facts.title.replace(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`),
    game: JSON.stringify(game).replaceAll("<", "\\u003c"),
    payload: byId("payload").textContent,
  };
  // Only a blank that is an element's whole text: the script has such words too.
  return fileOf(pages.play.replace(/(?<=>)\{\{(\w+)\}\}(?=<)/g, (_, part) => parts[part]));
}

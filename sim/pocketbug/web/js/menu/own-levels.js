/** @file The menu's list of the levels that the player has made. */
import { fromBase64 } from "../bytes.js";
import { byId, download, element, row } from "../dom.js";
import { recordsOf } from "../saves/image.js";
import { linkTo } from "./level-link.js";
/** @import { Desk } from "../desk.js" */
/** @import { Bytes, OwnLevel, Payload } from "../types.js" */

/** @param {Bytes} saves @param {Payload["games"]} games @param {Desk} desk */
export async function listOwnLevels(saves, games, desk) {
  byId("link").hidden = byId("link-note").hidden = true;
  const hasAny = [...(recordsOf(saves)?.keys() ?? [])].some((key) => key.includes("/level/"));
  const levels = hasAny ? await desk.ownLevels(saves) : [];
  byId("own-levels").replaceChildren(...levels.map((level) => rowOf(level, games[level.of].title)));
}

/** @param {OwnLevel} level @param {string} title */
function rowOf(level, title) {
  const file = fromBase64(level.file) ?? new Uint8Array();
  const found = row("li", `${title}: ${level.name || "My level " + level.slot}`, {
    Download: () => download(`${level.of}-my-level-${level.slot}.txt`, file),
    ...("game" in level ? { "Copy link": () => share(file) } : {}),
  });
  if ("cause" in level) {
    const textContent = `It has no link, since it cannot be played yet: ${level.cause}.`;
    found.append(element("p", { textContent }));
  }
  return found;
}

/** @param {Bytes} level */
async function share(level) {
  const [field, note] = [byId("link", HTMLInputElement), byId("link-note")];
  field.value = linkTo(level);
  field.hidden = note.hidden = false;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    note.textContent = "The link is copied.";
  } catch {
    note.textContent = "Copy the link from here.";
  }
  if (location.protocol === "file:") {
    note.append(" This page is a file on your device, so the link works only here.");
  }
}

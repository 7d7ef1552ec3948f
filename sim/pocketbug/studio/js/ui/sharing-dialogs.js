/** @file The dialogs that send the open game to a friend or to a board. */
import { byId, download } from "../../../web/js/dom.js";
import { causeOf } from "../../../web/js/notices.js";
import { sendToBoard } from "../sharing/board.js";
import { driveZip } from "../sharing/drive.js";
import { linkTo } from "../sharing/packs.js";
import { playPage } from "../sharing/play-page.js";
/** @import { Studio } from "../studio.js" */

const LONG_LINK = 30_000;

/**
 * A button whose work takes a while, and may fail.
 * @param {string} id @param {HTMLElement} status @param {() => Promise<string>} work
 */
function offer(id, status, work) {
  const control = byId(id);
  control.onclick = async () => {
    if (control.ariaDisabled === "true") return;
    [control.ariaDisabled, status.className, status.textContent] = ["true", "status", "Working…"];
    try {
      status.textContent = await work();
    } catch (error) {
      [status.className, status.textContent] = [
        "status error",
        `That did not work: ${causeOf(error)}`,
      ];
    }
    control.ariaDisabled = "false";
  };
}

/** @param {Studio} studio */
async function builtGame({ runner }) {
  const game = await runner.game();
  if (!game) throw new Error("no game is open");
  return (await runner.withPackedLevels(game)).game;
}

/** @param {Studio} studio */
export function offerSharing(studio) {
  const [status, field] = [byId("share-status"), byId("link", HTMLInputElement)];
  byId("open-share").onclick = async () => {
    if (!studio.store.open) return;
    field.value = status.textContent = "";
    byId("share", HTMLDialogElement).showModal();
    field.value = (await linkTo(studio.store.open)) ?? "";
    byId("link-note").textContent = noteOn(field.value);
    byId("copy-link", HTMLButtonElement).disabled = !field.value;
  };
  field.onfocus = () => field.select();
  offer("copy-link", status, async () => {
    field.select();
    if (!navigator.clipboard) return "The link is selected. Copy it with Ctrl+C.";
    await navigator.clipboard.writeText(field.value);
    return "The link is copied.";
  });
  offer("download-zip", status, async () => {
    return `Downloaded ${studio.store.open && (await studio.downloadZip(studio.store.open))}.`;
  });
  offer("download-page", status, async () => {
    const game = await builtGame(studio);
    download(`${game.name}.html`, playPage(game, studio.runner.board, studio.assets.pages));
    return `Downloaded ${game.name}.html.`;
  });
}

/** @param {string} link */
function noteOn(link) {
  if (!link) return "This game is too large for a link. Send its page or its zip.";
  const notes = ["The whole game is inside the link. Your friend plays it, and can look inside."];
  if (location.protocol === "file:") {
    notes.push(
      "This studio is a file on your computer, so the link works only where that file is in the same place.",
    );
  }
  if (link.length > LONG_LINK) notes.push("It is a long link, and some apps cut those short.");
  return notes.join(" ");
}

/** @param {Studio} studio */
export function offerBoard(studio) {
  const { assets, builder, payload } = studio;
  const status = byId("board-status");
  byId("open-board").onclick = () => {
    status.textContent = "";
    byId("to-board", HTMLDialogElement).showModal();
  };
  offer("download-drive", status, async () => {
    const game = await builtGame(studio);
    download(`${game.name}-drive.zip`, await driveZip(payload.files, assets.bundle, game));
    return `Downloaded ${game.name}-drive.zip.`;
  });
  if (!window.showDirectoryPicker) {
    byId("send", HTMLButtonElement).disabled = true;
    byId("send-note").textContent =
      "This browser cannot write to a drive; Chrome and Edge can. Here, download the drive, and copy its games and levels folders to the board.";
  }
  offer("send", status, async () => {
    const root = await window
      .showDirectoryPicker?.({ id: "circuitpy", mode: "readwrite" })
      .catch((error) => (error.name === "AbortError" ? null : Promise.reject(error)));
    if (!root) return "";
    const progress = (/** @type {string} */ text) => void (status.textContent = text);
    return sendToBoard(root, await builtGame(studio), { builder, rules: assets.rules, progress });
  });
}

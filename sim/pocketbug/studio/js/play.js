/** @file The page that only plays one game. sharing/play-page.js writes it. */
import { fromBase64, toBase64 } from "../../web/js/bytes.js";
import { byId } from "../../web/js/dom.js";
import { decodeFiles } from "./encodings.js";
import { Sandbox, isSaves } from "./sandbox/sandbox.js";

const { sandboxPage, name, facts, played, board } = JSON.parse(byId("game").textContent);
const key = `pocketbug/studio/played/${location.pathname}/${name}`;

/** With a storage that refuses, the saves last for this visit. @template T @param {() => T} use */
function withStorage(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

const sandbox = new Sandbox(document.body, sandboxPage, {
  printed: (_, line) => console.log(line),
  stopped() {},
  saved: (_, nvm) => isSaves(nvm) && withStorage(() => localStorage.setItem(key, toBase64(nvm))),
});
const nvm = fromBase64(withStorage(() => localStorage.getItem(key)) ?? "") ?? new Uint8Array();
sandbox.channel
  .ask("play", { name, facts, played: decodeFiles(played) }, { board, nvm, round: 0 })
  .then(() => sandbox.frame.focus());

/** @file Unpacks what payload.py has put in the page. */
import { fromBinary } from "./bytes.js";
import { byId } from "./dom.js";
/** @import { Bytes, Payload, Settings, Setup } from "./types.js" */

/** @returns {Promise<Payload>} */
export async function unpack() {
  if (!globalThis.DecompressionStream || !globalThis.WebAssembly) {
    throw new Error("Pocketbug needs a browser from 2023 or later, with WebAssembly switched on.");
  }
  const packed = new Response(fromBinary(atob(byId("payload").textContent))).body;
  const unpacked = new Response(packed?.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unpacked.arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  const { names, deskNames, sizes, ...facts } = JSON.parse(
    new TextDecoder().decode(bytes.subarray(0, at)),
  );
  /** @type {Bytes[]} */
  const [worker, wasm, ...files] = sizes.map((/** @type {number} */ size) =>
    bytes.subarray(at, (at += size)),
  );
  const named = (/** @type {string[]} */ each) =>
    new Map(files.splice(0, each.length).map((data, index) => [each[index], data]));
  return {
    ...facts,
    wasm: await WebAssembly.compile(wasm), // It is compiled once, and all workers share it.
    workerUrl: URL.createObjectURL(new Blob([worker], { type: "text/javascript" })),
    files: named(names),
    deskFiles: named(deskNames),
  };
}

/**
 * @param {Payload} payload
 * @param {string} board
 * @param {Settings} [settings] Added to those of settings.toml.
 * @returns {Setup}
 */
export function setUp({ wasm, files, boards, settings: usual }, board, settings = {}) {
  const { config } = boards[board];
  return { wasm, files, config, settings: { ...usual, ...settings }, nvm: new Uint8Array() };
}

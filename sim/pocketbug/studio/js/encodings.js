/** @file Files as text and as base 64. */
import { fromBinary, toBase64 } from "../../web/js/bytes.js";
/** @import { Bytes, Files, TextFiles } from "./types.js" */

/** @type {WeakMap<Bytes, string>} A project is stored at each key, and few of its files change. */
const encoded = new WeakMap();

/** @param {Bytes} bytes */
export function base64Of(bytes) {
  const text = encoded.get(bytes) ?? toBase64(bytes);
  encoded.set(bytes, text);
  return text;
}

/** @param {string} base64 */
export function bytesOf(base64) {
  return fromBinary(atob(base64));
}

/** @param {Files} files @returns {TextFiles} */
export function encodeFiles(files) {
  return Object.fromEntries([...files].map(([name, data]) => [name, base64Of(data)]));
}

/** @param {TextFiles} files @returns {Files} */
export function decodeFiles(files) {
  return new Map(Object.entries(files).map(([name, text]) => [name, bytesOf(text)]));
}

/** With plain line ends. Null if it is not UTF-8 text. @param {Bytes | undefined} bytes */
export function textOf(bytes) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return text.includes("\0") ? null : text.replace(/\r\n?/g, "\n");
  } catch {
    return null;
  }
}

/** With the line ends and the byte order mark of the file `like`. @param {string} text @param {Bytes} [like] */
export function fileOf(text, like) {
  const before = new TextDecoder("utf-8", { ignoreBOM: true }).decode(like);
  const lines = before.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
  return /** @type {Bytes} */ (new TextEncoder().encode((before.match(/^\ufeff/) ?? "") + lines));
}

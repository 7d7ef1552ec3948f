/** @file Bytes, and text that stands for them. */
/** @import { Bytes } from "./types.js" */

/**
 * @param {ArrayLike<number>} a
 * @param {ArrayLike<number>} b
 */
export function same(a, b) {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** One character for each byte. @param {Uint8Array} bytes */
export function toBinary(bytes) {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** @param {string} binary @returns {Bytes} */
export function fromBinary(binary) {
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(toBinary(bytes));
}

/** @param {string} text @returns {Bytes | null} Null if it is no base 64. */
export function fromBase64(text) {
  try {
    return fromBinary(atob(text));
  } catch {
    return null;
  }
}

/** The image as a board's nvm holds it. @param {Uint8Array} image @param {number} size */
export function padded(image, size) {
  const nvm = new Uint8Array(size).fill(0xff);
  nvm.set(image.subarray(0, size));
  return nvm;
}

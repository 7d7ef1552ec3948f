/**
 * @file The save image, as in docs/playing/saves.md. A key is kept as one character for each byte.
 *
 * Saves must be kept while the worker is stuck, so this and merge.js cannot be left to the Python.
 * tests/support/save_cases.py holds both to the same cases.
 */
import { fromBinary, toBinary } from "../bytes.js";
/** @import { Bytes } from "../types.js" */

export const NVM_BYTES = 8192;
export const VERSION = 1;
const MAGIC = "PBUG";
const HEADER_BYTES = 16;
const CHECKED_FROM = 8;

/** @typedef {Map<string, string>} Records */

/** @param {Uint8Array} bytes */
export function looksLikeSaves(bytes) {
  return toBinary(bytes.subarray(0, MAGIC.length)) === MAGIC;
}

/** @param {Uint8Array} bytes */
export function isBlank(bytes) {
  return bytes.every((byte) => byte === 0xff);
}

/** @param {Uint8Array} bytes @returns {{ version: number, length: number } | null} Null if damaged. */
export function headerOf(bytes) {
  if (bytes.length < HEADER_BYTES || !looksLikeSaves(bytes)) return null;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const [version, length] = [view.getUint16(8, true), view.getUint16(10, true)];
  const fits = length >= HEADER_BYTES && length <= bytes.length;
  const isWhole = fits && view.getUint32(4, true) === crc32(bytes.subarray(CHECKED_FROM, length));
  return isWhole ? { version, length } : null;
}

/** @param {Uint8Array} bytes */
export function isNewer(bytes) {
  return (headerOf(bytes)?.version ?? 0) > VERSION;
}

/** @param {Uint8Array} bytes @returns {Records | null} Null if it is damaged or newer. */
export function recordsOf(bytes) {
  if (isBlank(bytes)) return new Map();
  const header = headerOf(bytes);
  if (!header || header.version > VERSION) return null;
  const records = new Map();
  let end = HEADER_BYTES;
  while (end < header.length) {
    const start = end + 3 + bytes[end];
    const key = toBinary(bytes.subarray(end + 3, start));
    end = start + bytes[end + 1] + 256 * bytes[end + 2];
    records.set(key, toBinary(bytes.subarray(start, end)));
  }
  return end === header.length ? records : null;
}

/** @param {Records} records @returns {Bytes} */
export function imageOf(records) {
  const body = [...records].map(([key, value]) =>
    value
      ? String.fromCharCode(key.length, value.length & 0xff, value.length >> 8) + key + value
      : "",
  );
  const bytes = fromBinary(MAGIC.padEnd(HEADER_BYTES, "\0") + body.join(""));
  const view = new DataView(bytes.buffer);
  view.setUint16(8, VERSION, true);
  view.setUint16(10, bytes.length, true);
  view.setUint32(4, crc32(bytes.subarray(CHECKED_FROM)), true);
  return bytes;
}

/** The same records always give the same bytes, and no records give no bytes. @param {Records} records */
export function sortedImageOf(records) {
  const sorted = [...records].sort(([a], [b]) => (a < b ? -1 : 1));
  return sorted.length ? imageOf(new Map(sorted)) : new Uint8Array();
}

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

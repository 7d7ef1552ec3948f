/** @file The one kind of picture that a board reads: an indexed, uncompressed BMP. */
import { pixelIn, strideOf } from "../../../web/js/engine/sheets.js";
/** @import { Bytes } from "../types.js" */

const FILE_HEADER = 14;
const HEADERS = 54;

/** The width, the height and the palette's length. @param {Uint8Array} bytes */
export function measure(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, HEADERS);
  const colors = Math.min(view.getUint32(46, true) || 256, 1 << view.getUint16(28, true));
  return [view.getInt32(18, true), Math.abs(view.getInt32(22, true)), colors];
}

/** Null if a board could not load it. @param {Bytes} bytes */
export function readBmp(bytes) {
  if (bytes.length < HEADERS || bytes[0] !== 0x42 || bytes[1] !== 0x4d) return null;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [start, info, packing] = [10, 14, 30].map((at) => view.getUint32(at, true));
  const [bits, isBottomUp] = [view.getUint16(28, true), view.getInt32(22, true) > 0];
  const [width, height, colors] = measure(bytes);
  const [table, stride] = [FILE_HEADER + info, strideOf(width, bits)];
  if (table < HEADERS || ![1, 2, 4, 8].includes(bits) || packing || width < 1 || !height)
    return null;
  if (bytes.length < Math.max(table + 4 * colors, start + stride * height)) return null;
  const palette = Array.from({ length: colors }, (_, at) => view.getUint32(table + 4 * at, true));
  const indexes = new Uint8Array(width * height).map((_, at) => {
    const [bit, y] = [(at % width) * bits, Math.floor(at / width)];
    const row = start + stride * (isBottomUp ? height - 1 - y : y);
    return pixelIn(bytes[row + (bit >> 3)], bit, bits);
  });
  return { width, height, indexes, palette: palette.map((color) => color & 0xffffff) };
}

/** @param {number} width @param {Uint8Array} indexes @param {number[]} palette @returns {Bytes} */
export function writeBmp(width, indexes, palette) {
  const bits = palette.length <= 2 ? 1 : palette.length <= 16 ? 4 : 8;
  const [height, stride] = [indexes.length / width, strideOf(width, bits)];
  const start = HEADERS + 4 * palette.length;
  const bytes = new Uint8Array(start + stride * height);
  const view = new DataView(bytes.buffer);
  const fields = { 2: bytes.length, 10: start, 14: HEADERS - FILE_HEADER, 18: width, 22: height };
  const more = { 26: 1 | (bits << 16), 34: stride * height, 46: palette.length };
  bytes.set([0x42, 0x4d]);
  for (const [at, value] of Object.entries({ ...fields, ...more }))
    view.setUint32(+at, value, true);
  palette.forEach((color, at) => view.setUint32(HEADERS + 4 * at, color, true));
  indexes.forEach((index, at) => {
    const [bit, row] = [(at % width) * bits, height - 1 - Math.floor(at / width)];
    bytes[start + stride * row + (bit >> 3)] |= index << (8 - bits - (bit & 7));
  });
  return bytes;
}

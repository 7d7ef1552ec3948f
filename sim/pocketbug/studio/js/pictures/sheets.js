/**
 * @file Writes pictures: as sheets for a board, and as the game's own files.
 *
 * formats/sheets.py does the first with Pillow. A test holds the two to the same bytes.
 */
import { encode as encodePng } from "fast-png";
import { writeBmp } from "./bmp.js";
import { CLEAR, MAGENTA } from "./decoding.js";
/** @import { Bytes, Picture, Rules } from "../types.js" */

const VISIBLE_MAGENTA = 0xff00fe; // The same colour on a 16-bit panel.

/** @param {Picture[]} frames @param {number} columns @returns {Picture} */
export function joined(frames, columns) {
  const [{ width, height, order }, rows] = [frames[0], frames.length / columns];
  const cells = new Int32Array(width * height * frames.length).map((_, at) => {
    const [x, y] = [at % (width * columns), Math.floor(at / (width * columns))];
    const frame = frames[Math.floor(y / height) * columns + Math.floor(x / width)];
    return frame.cells[(y % height) * width + (x % width)];
  });
  return { width: width * columns, height: height * rows, cells, order };
}

/** The colours that it uses, in their order. @param {Picture} picture */
export function paletteOf({ cells, order }) {
  const used = new Set(cells);
  return [...new Set([...(order.length ? order : [CLEAR]), ...used])].filter((c) => used.has(c));
}

/** @param {Picture} picture @param {Rules} rules @param {number[]} [colors] */
function indexed(picture, { sheetColors }, colors = paletteOf(picture)) {
  if (colors.length > sheetColors) {
    const cause = `it has ${colors.length} colours, and a sheet may have ${sheetColors}`;
    throw new Error(`${cause}; transparent counts as one`);
  }
  const places = new Map(colors.map((color, index) => [color, index]));
  return { colors, indexes: Uint8Array.from(picture.cells, (color) => places.get(color) ?? 0) };
}

/** @param {Picture} picture @param {Rules} rules @param {number[]} [palette] */
export function toBmp(picture, rules, palette) {
  const { colors, indexes } = indexed(picture, rules, palette);
  const shown = colors.map((c) => (c === CLEAR ? MAGENTA : c === MAGENTA ? VISIBLE_MAGENTA : c));
  return writeBmp(picture.width, indexes, shown);
}

/** The file for a picture that has been edited. Its colours keep their order. @param {string} name @param {Picture} picture @param {Rules} rules @returns {Bytes} */
export function encode(name, picture, rules) {
  if (/\.bmp$/i.test(name)) {
    // In a BMP even the colours that are not used count for `recolor`.
    const kept = picture.order.slice(0, -1);
    const all = [...kept, ...paletteOf(picture).filter((color) => !kept.includes(color))];
    return toBmp(picture, rules, all.length <= rules.sheetColors ? all : undefined);
  }
  const { colors, indexes } = indexed(picture, rules);
  const { width, height } = picture;
  // The library skips each alpha of 255, which would shift the clear one. It writes -1 as 255.
  const clear = colors.indexOf(CLEAR);
  const palette = colors.map((color, at) => [
    ...[16, 8, 0].map((shift) => (Math.max(color, 0) >> shift) & 255),
    ...(clear < 0 ? [] : [at === clear ? 0 : at < clear ? -1 : 255]),
  ]);
  return /** @type {Bytes} */ (encodePng({ width, height, data: indexes, channels: 1, palette }));
}

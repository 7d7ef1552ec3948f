/** @file The tile grids on the screen, copied out of the VM. board/_scene.py lists them. */
import { same } from "../bytes.js";
import { strideOf } from "./sheets.js";

const WORDS = 14;
// Which of a grid's words hold the addresses of its buffers. Each has its size after it.
const [SHEET, TILES, PALETTE] = [6, 10, 12];
const COLOR_BYTES = 12;
export const FLIP_X = 1;
export const FLIP_Y = 2;
export const TRANSPOSE = 4;

/**
 * Its buffers are the very same objects as in the frame before, if their bytes are the same.
 * @typedef {object} Grid
 * @property {number} id
 * @property {Int32Array} layout All the numbers that say where its pixels go.
 * @property {number} x
 * @property {number} y
 * @property {number} scale
 * @property {number} width On the screen.
 * @property {number} height
 * @property {number} columns
 * @property {number} rows
 * @property {number} tileWidth
 * @property {number} tileHeight
 * @property {number} flags
 * @property {Uint8Array} tiles
 * @property {Uint8Array} palette
 * @property {{ data: Uint8Array, width: number, height: number, bits: number, stride: number }} sheet
 */

export class Scene {
  /** @type {Map<number, Uint8Array>} */
  #copies = new Map();
  /** @type {Map<number, Grid>} */
  #grids = new Map();

  /**
   * @param {ArrayBuffer} memory
   * @param {number} address
   * @param {number} count Of words.
   * @returns {Grid[]} The bottom one first. One that has not changed is the same object.
   */
  read(memory, address, count) {
    const before = this.#copies;
    const copies = (this.#copies = new Map());
    const copy = (/** @type {number} */ start, /** @type {number} */ length) => {
      if (copies.get(start)?.length !== length) {
        const [live, old] = [new Uint8Array(memory, start, length), before.get(start)];
        copies.set(start, old && same(old, live) ? old : live.slice());
      }
      return /** @type {Uint8Array} */ (copies.get(start));
    };
    const grids = [];
    for (let at = 0; at < count; at += WORDS) {
      const words = new Int32Array(memory, address + 4 * at, WORDS);
      const tiles = copy(words[TILES], words[TILES + 1]);
      const palette = copy(words[PALETTE], words[PALETTE + 1]);
      const data = copy(
        words[SHEET],
        strideOf(words[SHEET + 1], words[SHEET + 3]) * words[SHEET + 2],
      );
      const old = this.#grids.get(words[TILES]);
      const isSame = old?.tiles === tiles && old.palette === palette && old.sheet.data === data;
      grids.push(
        isSame && same(old.layout, words) ? old : gridOf(words.slice(), tiles, palette, data),
      );
    }
    this.#grids = new Map(grids.map((grid) => [grid.id, grid]));
    return grids;
  }
}

/**
 * @param {Int32Array} layout
 * @param {Uint8Array} tiles Its flags follow them.
 * @param {Uint8Array} palette
 * @param {Uint8Array} data
 * @returns {Grid}
 */
function gridOf(layout, tiles, palette, data) {
  const [x, y, scale, columns, tileWidth, tileHeight, , width, height, bits, id] = layout;
  const flags = tiles[tiles.length - 1];
  const rows = columns && (tiles.length - 1) / columns;
  const size = [columns * tileWidth * scale, rows * tileHeight * scale];
  if (flags & TRANSPOSE) size.reverse();
  const sheet = { data, width, height, bits, stride: strideOf(width, bits) };
  // prettier-ignore
  return {
    id, layout, x, y, scale, width: size[0], height: size[1],
    columns, rows, tileWidth, tileHeight, flags, tiles, palette, sheet,
  };
}

/** @type {WeakMap<Uint8Array, Uint32Array>} */
const tables = new WeakMap();

/**
 * Each colour as a panel of 16 bits shows it, in RGBA. It is 0 where nothing is drawn.
 * @param {Uint8Array} palette
 */
export function colorsOf(palette) {
  let table = tables.get(palette);
  if (!table) {
    const bytes = new Uint8Array(4 * 256);
    for (let index = 0; index < Math.min(256, palette.length / COLOR_BYTES); index++) {
      const [isTransparent, red, green, blue] = palette.subarray(index * COLOR_BYTES);
      const shown = [((red >> 3) * 255) / 31, ((green >> 2) * 255) / 63, ((blue >> 3) * 255) / 31];
      if (!isTransparent) bytes.set([...shown, 255], 4 * index);
    }
    tables.set(palette, (table = new Uint32Array(bytes.buffer)));
  }
  return table;
}

/** @file A game's pictures, for port/library/pictures.py, which knows each by its number. */
import { same } from "../../../web/js/bytes.js";
import { causeOf } from "../../../web/js/notices.js";
import { base64Of, bytesOf } from "../encodings.js";
import { measure, readBmp } from "../pictures/bmp.js";
import { cut, pasted } from "../pictures/canvas.js";
import { CLEAR, decode, isPicture } from "../pictures/decoding.js";
import { joined, toBmp } from "../pictures/sheets.js";
/** @import { Area } from "../pictures/canvas.js" */
/** @import { Bytes, Files, Picture, Rules } from "../types.js" */

/** Its frames, or else why it has none. @typedef {{ bytes: Bytes, frames: Picture[] | string }} Decoded */

export class Pictures {
  /** @type {Map<string, Decoded>} */
  #decoded = new Map();
  /** @type {Picture[]} */
  #held = [];
  #rules;

  /** @param {Rules} rules */
  constructor(rules) {
    this.#rules = rules;
  }

  /** A browser decodes in its own time, and Python cannot wait. @param {Files} files */
  async prepare(files) {
    const decoded = new Map();
    for (const [path, bytes] of [...files].filter(([path]) => isPicture(path))) {
      const known = this.#decoded.get(path);
      const frames = known && same(known.bytes, bytes) && known.frames;
      decoded.set(path, {
        bytes,
        frames: frames || (await decode(path, bytes, this.#rules).catch(causeOf)),
      });
    }
    [this.#decoded, this.#held] = [decoded, []];
  }

  /** What is wrong is a string. @type {Record<string, (...values: any[]) => unknown>} */
  answers = {
    readPicture: (path, isAcross) => {
      const frames = this.#decoded.get(path)?.frames ?? "the picture cannot be read";
      if (typeof frames === "string") return frames;
      return [this.#hold(joined(frames, isAcross ? frames.length : 1)), frames[0].order];
    },
    newPicture: (width, height) => {
      const isTooLarge = width * height > 8 * this.#rules.sheetBytes;
      const cells = isTooLarge ? null : new Int32Array(width * height).fill(CLEAR);
      return cells && this.#hold({ width, height, cells, order: [] });
    },
    crop: (number, /** @type {Area} */ ...area) => this.#hold(cut(this.#held[number], area)),
    paste: (number, other, left, top) => {
      const { width, height, cells } = this.#held[other];
      this.#held[number] = pasted(this.#held[number], [left, top, width, height], cells);
    },
    without: (number, color) => {
      const picture = this.#held[number];
      return this.#hold({
        ...picture,
        cells: picture.cells.map((it) => (it === color ? CLEAR : it)),
      });
    },
    toSheet: (number, order) => {
      try {
        return [base64Of(toBmp({ ...this.#held[number], order }, this.#rules))];
      } catch (error) {
        return causeOf(error);
      }
    },
    isSheet: (path) => {
      const { bytes, frames } = this.#decoded.get(path) ?? {};
      const bmp = bytes && Array.isArray(frames) && /\.bmp$/i.test(path) && readBmp(bytes);
      return Boolean(bmp && bmp.indexes.every((index) => index < bmp.palette.length));
    },
    measure: (header) => measure(bytesOf(header)),
  };

  /** @param {Picture} picture */
  #hold(picture) {
    return [this.#held.push(picture) - 1, picture.width, picture.height];
  }
}

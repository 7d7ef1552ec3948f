/** @file Shows pictures. */
import { element } from "../../../web/js/dom.js";
import { CLEAR } from "./decoding.js";
/** @import { Picture } from "../types.js" */

/** A part of a picture, as left, top, width and height. @typedef {[number, number, number, number]} Area */

/** @param {Picture} picture @param {Area} area @returns {Picture} */
export function cut(picture, [left, top, width, height]) {
  const cells = new Int32Array(width * height).map((_, at) => {
    const [x, y] = [left + (at % width), top + Math.floor(at / width)];
    return x < picture.width ? (picture.cells[y * picture.width + x] ?? CLEAR) : CLEAR;
  });
  return { width, height, cells, order: picture.order };
}

/** @param {Picture} picture @param {Area} area @param {Int32Array} cells @returns {Picture} */
export function pasted(picture, [left, top, width, height], cells) {
  const changed = picture.cells.slice();
  for (let y = 0; y < height; y++) {
    changed.set(cells.subarray(y * width, (y + 1) * width), (top + y) * picture.width + left);
  }
  return { ...picture, cells: changed };
}

/** Its tiles, which count along its rows. @param {Picture} picture @param {number[]} size @returns {Area[]} */
export function tilesOf(picture, [width, height]) {
  const [columns, rows] = [picture.width / width, picture.height / height].map(Math.floor);
  return Array.from({ length: columns * rows }, (_, at) => [
    (at % columns) * width,
    Math.floor(at / columns) * height,
    width,
    height,
  ]);
}

/** @param {Picture} picture @param {Area} [area] */
export function canvasOf(picture, area) {
  const { width, height, cells } = area ? cut(picture, area) : picture;
  const [canvas, image] = [element("canvas", { width, height }), new ImageData(width, height)];
  const view = new DataView(image.data.buffer);
  cells.forEach((color, at) => color !== CLEAR && view.setUint32(4 * at, (color << 8) | 255));
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** @param {number} color */
export function cssOf(color) {
  return "#" + color.toString(16).padStart(6, "0");
}

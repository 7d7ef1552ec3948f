/** @file Reads a picture's file. The browser does that, but it says nothing of a palette. */
import { encode as encodePng } from "fast-png";
import { toBinary } from "../../../web/js/bytes.js";
import { measure, readBmp } from "./bmp.js";
/** @import { Bytes, Picture, Rules } from "../types.js" */

export const CLEAR = -1;
/** In a BMP, and so on a board, this colour is transparent. */
export const MAGENTA = 0xff00ff;
const OPAQUE_FROM = 128;
const [PNG_DEPTH, PNG_KIND, INDEXED] = [24, 25, 3]; // Two places in its header, and a kind.
const MOST_CHUNKS = 10_000;
const EXACTLY = /** @type {const} */ ({ colorSpaceConversion: "none", premultiplyAlpha: "none" });
const unreadable = () => Promise.reject(new Error("the picture cannot be read"));

/** @param {string} name */
export function isPicture(name) {
  return /\.(png|gif|bmp)$/i.test(name);
}

/**
 * The picture, or each picture of an animated GIF. It throws the cause if it cannot be read.
 * @param {string} name
 * @param {Bytes} bytes
 * @param {Rules} rules
 * @returns {Promise<Picture[]>}
 */
export async function decode(name, bytes, rules) {
  const [kind, width, height] = headerOf(bytes) ?? [];
  if (!kind) throw new Error(`this is not a ${name.slice(-3).toUpperCase()} picture`);
  checkSize(Number(width), Number(height), rules);
  const indexed = readBmp(bytes);
  const frames = indexed ? [fromIndexes(indexed)] : await byBrowser(kind, bytes, rules);
  if (!/\.bmp$/i.test(name)) return frames;
  const plain = (/** @type {number} */ color) => (color === MAGENTA ? CLEAR : color);
  return frames.map((it) => ({ ...it, cells: it.cells.map(plain), order: it.order.map(plain) }));
}

/** Before it is decoded, since a small file can hold a huge picture. @param {number} width @param {number} height @param {Rules} rules */
function checkSize(width, height, { sheetBytes }) {
  if (width * height <= 8 * sheetBytes) return;
  const [needed, limit] = [Math.ceil((width * height) / 8192), sheetBytes >> 10];
  const cause = `${width}x${height} pixels need at least ${needed} KB of a board's memory`;
  throw new Error(`${cause}, and a sheet may take ${limit} KB`);
}

/** @param {Bytes} bytes @returns {[string, number, number] | null} */
function headerOf(bytes) {
  const start = toBinary(bytes.subarray(0, 4));
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 26) return null;
  if (start === "\x89PNG") return ["png", view.getUint32(16), view.getUint32(20)];
  if (start === "GIF8") return ["gif", view.getUint16(6, true), view.getUint16(8, true)];
  if (!start.startsWith("BM")) return null;
  const isOldKind = bytes[14] === 12 || bytes.length < 54;
  const [width, height] = isOldKind
    ? [18, 20].map((at) => view.getUint16(at, true))
    : measure(bytes);
  return ["bmp", width, height];
}

/** @param {NonNullable<ReturnType<typeof readBmp>>} bmp @returns {Picture} */
function fromIndexes({ width, height, indexes, palette }) {
  const cells = Int32Array.from(indexes, (index) => palette[index] ?? CLEAR);
  return { width, height, cells, order: [...palette, CLEAR] };
}

/** @param {Bytes} bytes */
async function stillOf(bytes) {
  const image = await createImageBitmap(new Blob([bytes]), EXACTLY).catch(unreadable);
  return pixelsOf(image, image.width, image.height);
}

/** @param {string} kind @param {Bytes} bytes @param {Rules} rules @returns {Promise<Picture[]>} */
async function byBrowser(kind, bytes, rules) {
  if (kind === "png" && bytes[PNG_KIND] === INDEXED) return [await fromIndexedPng(bytes)];
  const order = kind === "gif" ? gifPalette(bytes) : [];
  if (kind !== "gif" || !globalThis.ImageDecoder) return [{ ...(await stillOf(bytes)), order }];
  const decoder = new ImageDecoder({ data: bytes, type: "image/gif" });
  await Promise.all([decoder.completed, decoder.tracks.ready]).catch(unreadable);
  const frames = [];
  const count = decoder.tracks.selectedTrack?.frameCount || 1;
  for (let frameIndex = 0; frameIndex < count; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex }).catch(unreadable);
    frames.push({ ...pixelsOf(image, image.displayWidth, image.displayHeight), order });
    image.close();
    checkSize(frames[0].width, frames[0].height * count, rules);
  }
  return frames;
}

/** @param {CanvasImageSource} image @param {number} width @param {number} height */
function pixelsOf(image, width, height) {
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const cells = new Int32Array(width * height).map((_, at) =>
    data[4 * at + 3] < OPAQUE_FROM ? CLEAR : colorAt(data, 4 * at),
  );
  return { width, height, cells };
}

/** @param {ArrayLike<number>} bytes @param {number} at */
function colorAt(bytes, at) {
  return (bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2];
}

/** Each with its length, its name and its checksum. @param {Uint8Array} png */
function chunksOf(png) {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const chunks = [];
  for (let at = 8; at + 12 <= png.length && chunks.length < MOST_CHUNKS;) {
    const whole = png.subarray(at, (at += 12 + view.getUint32(at)));
    chunks.push({ name: toBinary(whole.subarray(4, 8)), data: whole.subarray(8, -4), whole });
  }
  return chunks;
}

/** With a palette of blues, the browser gives each pixel's index. @param {Bytes} bytes */
async function fromIndexedPng(bytes) {
  const palette = Array.from({ length: 1 << Math.min(8, bytes[PNG_DEPTH]) }, (_, at) => [0, 0, at]);
  const sample = encodePng({ width: 1, height: 1, data: new Uint8Array(1), channels: 1, palette });
  const [own, [, blues]] = [chunksOf(bytes), chunksOf(sample)];
  const kept = own.flatMap(({ name, whole }) =>
    name === "tRNS" ? [] : name === "PLTE" ? blues.whole : whole,
  );
  const file = await new Blob(
    /** @type {Bytes[]} */ ([bytes.subarray(0, 8), ...kept]),
  ).arrayBuffer();
  const { width, height, cells } = await stillOf(new Uint8Array(file));
  const [table, alphas] = ["PLTE", "tRNS"].map(
    (name) => own.find((it) => it.name === name)?.data ?? [],
  );
  const colors = Array.from({ length: Math.min(256, table.length / 3) }, (_, index) =>
    alphas[index] < OPAQUE_FROM ? CLEAR : colorAt(table, 3 * index),
  );
  return fromIndexes({ width, height, indexes: Uint8Array.from(cells), palette: colors });
}

/** @param {Bytes} bytes */
function gifPalette(bytes) {
  const length = bytes[10] & 0x80 ? 2 << (bytes[10] & 7) : 0;
  const control = toBinary(bytes.subarray(13 + 3 * length, 2048)).match(/!\xf9.(.)..(.)/s);
  const clear = control && control[1].charCodeAt(0) & 1 ? control[2].charCodeAt(0) : -1;
  return Array.from({ length }, (_, at) => (at === clear ? CLEAR : colorAt(bytes, 13 + 3 * at)));
}

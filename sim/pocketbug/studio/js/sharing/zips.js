/** @file Reading and writing zips. One that is too large or damaged is refused early. */
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
  configure,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { causeOf } from "../../../web/js/notices.js";
/** @import { Bytes, Files } from "../types.js" */

configure({ useWebWorkers: false });

const MAX_PATH = 255;
const ANY_NAMES = /** @type {const} */ ({ filenameValidation: "tolerant" }); // `inside` checks them.
const LINK_FILE = 0o12;
// With no dates, the same files give the same bytes.
const UNDATED = {
  lastModDate: new Date(1980, 0, 1),
  extendedTimestamp: false,
  dataDescriptor: false,
};

/** Its message is for the user. */
class Refusal extends Error {}

/** @param {Files} files @returns {Promise<Bytes>} */
export async function zip(files) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), UNDATED);
  for (const [name, data] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    await writer.add(name, new Uint8ArrayReader(data));
  }
  return writer.close();
}

/** @param {Bytes} bytes @param {{ maxBytes: number, maxFiles: number }} limits @returns {Promise<Files>} */
export async function unzip(bytes, limits) {
  try {
    const files = new Map();
    for (const entry of await entriesOf(bytes, limits)) {
      const path = inside(entry.filename, entry.externalFileAttributes >>> 28 === LINK_FILE);
      if (!entry.directory && !entry.filename.endsWith("\\"))
        files.set(path, await contentsOf(entry));
    }
    const folders = new Set([...files.keys()].flatMap(foldersOf));
    const clash = [...files.keys()].find((path) => folders.has(path));
    if (clash) throw new Refusal(`"${clash.slice(0, 80)}" is a folder too, and cannot be unpacked`);
    return files;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`it is damaged or no zip file (${causeOf(error).toLowerCase()})`);
  }
}

/** @param {Bytes} bytes @param {{ maxBytes: number, maxFiles: number }} limits */
async function entriesOf(bytes, { maxBytes, maxFiles }) {
  const entries = [];
  let size = 0;
  for await (const entry of new ZipReader(new Uint8ArrayReader(bytes)).getEntriesGenerator(
    ANY_NAMES,
  )) {
    if (entries.push(entry) > maxFiles)
      throw new Refusal(`it holds too many files, over ${maxFiles}`);
    size += entry.uncompressedSize;
    if (size > maxBytes) throw new Refusal(`it unpacks to over ${maxBytes >> 20} MB`);
  }
  return entries;
}

/** Those that it is in. @param {string} path */
function foldersOf(path) {
  return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));
}

/** No more than the entry says that it holds. @param {import("@zip.js/zip.js").FileEntry} entry */
async function contentsOf(entry) {
  const data = new Uint8Array(entry.uncompressedSize);
  let at = 0;
  const write = (/** @type {Uint8Array} */ piece) => {
    data.set(piece, at);
    at += piece.length;
  };
  await entry.getData(new WritableStream({ write }), { checkSignature: true });
  return data;
}

/** An entry's path, which Windows may have written with backslashes. @param {string} name @param {boolean} isLink */
function inside(name, isLink) {
  const parts = name.split(/[\\/]/).filter((part) => part && part !== ".");
  if (name.length > MAX_PATH) throw new Refusal(`the path "${name.slice(0, 80)}" is too long`);
  if (isLink || /^[\\/]|:/.test(name) || parts.some((part) => /^[. ]+$/.test(part))) {
    throw new Refusal(`the path "${name.slice(0, 80)}" leaves the game's folder`);
  }
  return parts.join("/");
}

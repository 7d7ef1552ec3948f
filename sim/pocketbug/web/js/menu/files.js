/** @file Files that are chosen in the menu, or dropped on the page. Each gets its own answer. */
import { toBinary } from "../bytes.js";
import { byId, offerChoice } from "../dom.js";
import { forget, tell } from "../notices.js";
import { looksLikeSaves } from "../saves/image.js";
/** @import { Levels } from "./levels.js" */
/** @import { SavesMenu } from "./saves.js" */

const MAX_FILES = 16;
const ENOUGH_BYTES = 1 << 16; // The longest saves, and more than any level.
const TAKES = "The page takes level files (.txt) and saves (.bin).";
// Other kinds of file, by their first bytes.
const OTHERS = /** @type {const} */ ([
  [["\x89PNG", "GIF8", "\xff\xd8\xff"], "a picture"],
  [["PK\x03\x04"], "a zip file"],
  [["%PDF"], "a PDF file"],
]);

/** @param {Levels} levels @param {SavesMenu} saves */
export function offerFiles(levels, saves) {
  /** @param {File[]} files @param {boolean} [areSaves] */
  async function open(files, areSaves = false) {
    if (!files.length) return;
    byId("menu", HTMLDialogElement).close();
    for (let at = 0; at < MAX_FILES; at++) forget(`file ${at}`);
    if (files.length > MAX_FILES) {
      return tell("file 0", `That is ${files.length} files. Open up to ${MAX_FILES} at a time.`);
    }
    const read = await Promise.all(files.map((file, at) => look(file, `file ${at}`, areSaves)));
    // Saves come first, since loading them restarts the console.
    for (const { name, data, topic } of read.filter(({ kind }) => kind === "saves")) {
      await saves.load(name, data, topic);
    }
    let isPlaying = false;
    for (const { name, data, topic } of read.filter(({ kind }) => kind === "level")) {
      if (await levels.openFile(name, data, topic, !isPlaying)) isPlaying = true;
    }
  }

  offerChoice("choose-level", "level-file", (files) => open(files));
  offerChoice("choose-saves", "saves-file", (files) => open(files, true));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open([...(event.dataTransfer?.files ?? [])]);
  });
}

/** Read a file, and say so if it is of no use here. @param {File} file @param {string} topic @param {boolean} isSaves */
async function look(file, topic, isSaves) {
  const { name } = file;
  const buffer = await file
    .slice(0, ENOUGH_BYTES)
    .arrayBuffer()
    .catch(() => null);
  const data = new Uint8Array(buffer ?? new ArrayBuffer(0));
  const head = toBinary(data.subarray(0, 8));
  const other =
    OTHERS.find(([starts]) => starts.some((start) => head.startsWith(start)))?.[1] ??
    (file.type.startsWith("image/") ? "a picture" : "");
  if (!buffer) tell(topic, `${name} cannot be read. Is it a folder? ${TAKES}`);
  else if (other) tell(topic, `${name} is ${other}. ${TAKES}`);
  else if (isSaves || /\.bin$/i.test(name) || looksLikeSaves(data)) {
    return { name, data, topic, kind: "saves" };
  } else if (data.includes(0) && !/\.txt$/i.test(name))
    tell(topic, `${name} is not text. ${TAKES}`);
  else return { name, data, topic, kind: "level" };
  return { name, data, topic, kind: "other" };
}

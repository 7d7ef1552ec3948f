/** @file A game that is being made: its folder, in memory. */
import { same } from "../../../web/js/bytes.js";
import { fileOf, textOf } from "../encodings.js";
/** @import { Bytes, Files } from "../types.js" */

const MAX_ABOUT = 8192;
const TITLE = /^([ \t]*title[ \t]*:[ \t]*)(.*?)(?=[ \t]+\/\/|[ \t]*$)/im;

export function randomKey() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export class Project {
  key = randomKey();
  time = Date.now();
  /** @type {Record<string, number>} How many of each tab's changes it holds. */
  edits = {};
  /** Called after each change that was made in this tab. */
  onChange = () => {};

  /**
   * @param {string} name The folder's.
   * @param {Files} files
   * @param {boolean} hasStubs Whether its zip gets the API's stubs, which are not stored.
   */
  constructor(name, files, hasStubs = false) {
    this.name = name;
    this.files = files;
    this.hasStubs = hasStubs;
  }

  get title() {
    return this.text("about.txt")?.slice(0, MAX_ABOUT).match(TITLE)?.[2] || this.name;
  }

  set title(title) {
    const [about, line] = [this.text("about.txt") ?? "", title.replace(/\s+/g, " ")];
    const changed = about.replace(TITLE, (_, key) => key + line);
    this.setText("about.txt", TITLE.test(about) ? changed : `title: ${line}\n${about}`);
  }

  /** Null if there is no such text file. @param {string} path */
  text(path) {
    return this.files.has(path) ? textOf(this.files.get(path)) : null;
  }

  /** @param {string} path @param {string} text */
  setText(path, text) {
    this.set(path, fileOf(text, this.files.get(path)));
  }

  /** @param {string} path @param {Bytes} data */
  set(path, data) {
    const before = this.files.get(path);
    if (before && same(before, data)) return;
    this.files.set(path, data);
    this.onChange();
  }

  /** With no new path, the file is deleted. @param {string} path @param {string} [newPath] */
  move(path, newPath) {
    const data = this.files.get(path);
    this.files.delete(path);
    if (data && newPath) this.files.set(newPath, data);
    this.onChange();
  }
}

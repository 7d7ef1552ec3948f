/** @file Keeps a board's saves in the browser. What it cannot merge with another tab's, it sets aside. */
import { same } from "../bytes.js";
import { forget, tell } from "../notices.js";
import { headerOf, isNewer, NVM_BYTES, recordsOf, sortedImageOf } from "./image.js";
import { merge } from "./merge.js";
/** @import { Rooms } from "./rooms.js" */
/** @import { Bytes } from "../types.js" */

const REST_MS = 250; // The wait between two writes, since a game may save in every frame.
const NONE = new Uint8Array();
const UNSAVED =
  "This browser's storage is full or switched off, so your latest saves last only while this tab" +
  " is open. Download them from the menu.";
const NEWER =
  "The saves here are from a newer Pocketbug. They stay as they are, and this page saves nothing.";
const CLASHED =
  "Another tab has saved too, and not all could be merged. Where the two differ, the other tab's" +
  " stays. This tab's saves are set aside in the menu, which shows what they hold.";
const MERGED =
  "Another tab has saved too. The two are merged, and a setting takes the later choice." +
  " Reload to see the other tab's saves here.";

export class Store {
  /** This tab's saves when they last reached the storage. */
  #base = NONE;
  /** This tab's saves now. */
  #ours = NONE;
  /** @type {Bytes | undefined} The board's nvm, while it waits to be written. */
  #waiting;
  #isResting = false;
  #clashKey = "";
  #hasMerged = false;
  #hasAskedToPersist = false;
  #rooms;

  /** @param {Rooms} rooms */
  constructor(rooms) {
    this.#rooms = rooms;
    rooms.onDamage = (hasBackup) => {
      const remedy = hasBackup ? "the last backup is restored" : "they start afresh";
      tell(
        "damage",
        `The saves were damaged, so ${remedy}. The damaged ones are set aside in the menu.`,
      );
    };
    addEventListener("pagehide", () => this.#flush());
    document.addEventListener("visibilitychange", () => this.#flush());
    addEventListener("beforeunload", (event) => {
      this.#flush();
      if (this.#isUnsaved) event.preventDefault();
    });
  }

  get #isUnsaved() {
    return !same(this.#base, this.#ours);
  }

  /** The nvm for a board that is being switched on. */
  begin() {
    this.#flush();
    if (this.#isUnsaved) return this.#ours;
    this.#clashKey = "";
    this.#hasMerged = false;
    try {
      this.#base = this.#ours = this.#rooms.read();
      if (isNewer(this.#ours)) tell("saves", NEWER);
      else this.#rooms.backUp();
    } catch {
      tell("storage", UNSAVED);
    }
    return this.#ours;
  }

  /** @param {Bytes} nvm As the board has just written it. A large image takes several writes. */
  keep(nvm) {
    if (!headerOf(nvm)) return;
    this.#waiting = nvm;
    if (!this.#isResting || document.hidden) this.#flushAndRest();
  }

  /** All that is saved, here and by other tabs. */
  current() {
    this.#flush();
    try {
      return this.#isUnsaved ? this.#ours : this.#rooms.read();
    } catch {
      return this.#ours;
    }
  }

  /**
   * Put other saves in place of these, which are set aside. The board must be off.
   * @param {Bytes} image As `loadable` gives it.
   * @returns {boolean} Whether there was anything to set aside.
   * @throws {Error} With the cause, if nothing has changed.
   */
  replace(image) {
    const old = this.current();
    const isWorthKeeping = old.length > 0 && !same(old, image);
    try {
      if (isWorthKeeping) this.#rooms.putAside("replaced", old);
      this.#rooms.write(image);
      this.#base = image;
    } catch {
      if (isWorthKeeping) throw new Error("the browser has no room to keep the present ones too");
    }
    this.#ours = image;
    return isWorthKeeping;
  }

  /**
   * Add one record. The board must be off.
   * @param {string} key
   * @param {string} value One character for each byte.
   * @throws {Error} With the cause, if nothing has changed.
   */
  add(key, value) {
    const records = recordsOf(this.begin());
    if (!records) throw new Error("the saves here are from a newer Pocketbug");
    const image = sortedImageOf(records.set(key, value));
    if (image.length > NVM_BYTES) throw new Error("the saves are full");
    this.#ours = image;
    this.#flush();
  }

  setAside() {
    try {
      return this.#rooms.setAside();
    } catch {
      return [];
    }
  }

  #flushAndRest() {
    this.#isResting = Boolean(this.#waiting);
    if (!this.#isResting) return;
    this.#flush();
    setTimeout(() => this.#flushAndRest(), REST_MS);
  }

  #flush() {
    const records = this.#waiting && recordsOf(this.#waiting);
    this.#waiting = undefined;
    if (records) this.#ours = sortedImageOf(records);
    if (!this.#isUnsaved) return;
    try {
      this.#write();
      this.#base = this.#ours;
      forget("storage");
    } catch {
      tell("storage", UNSAVED);
    }
    // Otherwise a browser may clear the storage when it is short of room, or after a quiet week.
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
  }

  #write() {
    const theirs = this.#rooms.read();
    if (!theirs.length || same(theirs, this.#base)) return this.#rooms.write(this.#ours);
    const { image, isComplete } = merge(this.#base, this.#ours, theirs);
    if (!isComplete)
      this.#clashKey = this.#rooms.putAside("not merged", this.#ours, this.#clashKey);
    this.#rooms.write(image);
    if (!isComplete) tell("saves", CLASHED);
    else if (!this.#hasMerged) tell("saves", MERGED);
    this.#hasMerged = true;
  }
}

/**
 * The saves in a file.
 * @param {Bytes} file
 * @throws {Error} With the cause, if they cannot be loaded.
 */
export function loadable(file) {
  const records = recordsOf(file);
  if (isNewer(file)) throw new Error("these saves are from a newer Pocketbug");
  if (!records || !file.length) throw new Error("it is damaged, or holds no saves");
  const image = sortedImageOf(records);
  if (image.length > NVM_BYTES) throw new Error("these saves are over 8 KB");
  return image;
}

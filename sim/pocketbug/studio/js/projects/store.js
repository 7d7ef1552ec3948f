/**
 * @file Keeps the projects in localStorage, each whole under one key, at every change.
 *
 * That storage is written before a reload can come, and no worker can reach it. Each project counts
 * the changes of every tab, so a tab can tell a later version from one that has gone another way.
 */
import { same } from "../../../web/js/bytes.js";
import { decodeFiles, encodeFiles } from "../encodings.js";
import { Project, randomKey } from "./project.js";

const PREFIX = "pocketbug/studio/project/";
const VERSION = 1;

/** Whether `one` holds every change that `other` does. @param {Project} one @param {Project} other */
function includes(one, other) {
  return Object.entries(other.edits).every(([tab, count]) => (one.edits[tab] ?? 0) >= count);
}

export class Store {
  /** @type {Set<Project>} Those that the storage has refused. */
  unsaved = new Set();
  /** Another tab has changed the open project, which now has those changes. */
  onUpdate = () => {};
  /** Two tabs changed the open project at once, and this one now works on a copy. */
  onCopy = () => {};
  /** @type {Project | undefined} */
  open;
  #tab = randomKey();

  constructor() {
    addEventListener("storage", ({ key }) => key === PREFIX + this.open?.key && this.#catchUp());
    addEventListener("beforeunload", (event) => this.unsaved.size && event.preventDefault());
  }

  /** The latest comes first. */
  list() {
    const own = new Map([...this.unsaved].map((project) => [project.key, project]));
    if (this.open) own.set(this.open.key, this.open);
    const stored = this.#keys().flatMap((key) => (!own.has(key) && this.#read(key)) || []);
    return [...own.values(), ...stored].sort((a, b) => b.time - a.time);
  }

  /** If the storage refuses, the project stays among the `unsaved`. @param {Project} project */
  save(project) {
    const stored = this.#read(project.key);
    const isCopied = stored && !includes(project, stored);
    if (isCopied) project.key = randomKey();
    project.edits = { ...project.edits, [this.#tab]: (project.edits[this.#tab] ?? 0) + 1 };
    project.time = Date.now();
    this.#write(project);
    if (isCopied) this.onCopy();
  }

  /** @param {Project} project */
  delete(project) {
    this.unsaved.delete(project);
    if (this.#read(project.key)) localStorage.removeItem(PREFIX + project.key);
    for (const waiting of [...this.unsaved]) this.save(waiting); // There may be room now.
  }

  #catchUp() {
    const [open, stored] = [this.open, this.#read(this.open?.key ?? "")];
    if (!open || !stored) return; // If it was deleted, the next change brings it back.
    if (includes(open, stored)) return void (includes(stored, open) || this.#write(open));
    if (!includes(stored, open)) return this.save(open);
    for (const [path, data] of stored.files) {
      const known = open.files.get(path); // An editor knows its file by its identity.
      if (known && same(known, data)) stored.files.set(path, known);
    }
    const { name, files, edits, time } = stored;
    Object.assign(open, { name, files, edits, time });
    this.onUpdate();
  }

  /** @param {Project} project */
  #write(project) {
    const { name, hasStubs, time, edits, files } = project;
    const record = { version: VERSION, name, hasStubs, time, edits, files: encodeFiles(files) };
    try {
      localStorage.setItem(PREFIX + project.key, JSON.stringify(record));
      this.unsaved.delete(project);
    } catch {
      this.unsaved.add(project);
    }
  }

  #keys() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      return keys.map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }

  /** What cannot be read, such as a newer studio's project, is left as it is. @param {string} key */
  #read(key) {
    try {
      const { version, name, hasStubs, time, edits, files } = JSON.parse(
        localStorage.getItem(PREFIX + key) ?? "",
      );
      if (version !== VERSION) return null;
      return Object.assign(new Project(name, decodeFiles(files), hasStubs), { key, time, edits });
    } catch {
      return null;
    }
  }
}

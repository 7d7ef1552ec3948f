/** @file The list of a game's files, and the editor that is open on one of them. */
import { byId } from "../../../web/js/dom.js";
import { Api } from "../code/api.js";
import { Uses } from "../code/uses.js";
import { deleteFile, renameFile } from "./file-names.js";
import { itemsOf } from "./items.js";
import { editorFor } from "./opening.js";
import { box, button, refill } from "./widgets.js";
/** @import { Builder } from "../builder/builder.js" */
/** @import { Project } from "../projects/project.js" */
/** @import { Assets, Bytes, Editor, Problem } from "../types.js" */
/** @import { Item, Kind } from "./items.js" */

/** An editor, and the file as it last knew it. @typedef {{ editor: Editor, file: string, bytes?: Bytes }} Open */

/** @type {Record<Kind, string>} */
const GROUPS = {
  words: "Read",
  code: "Code",
  picture: "Pictures",
  map: "Maps",
  note: "Sounds",
  file: "More",
};
const NEEDED = ["game.py", "about.txt"];
const LIST_DELAY_MS = 300;

export class Workbench {
  /** @type {Project | undefined} */
  #project;
  /** @type {Item[]} */
  #items = [];
  /** @type {Map<string, Open>} They are kept for their undo. */
  #editors = new Map();
  /** @type {Open | undefined} */
  #shown;
  /** @type {Problem[]} */
  #problems = [];
  #chosen = "";
  #asText = false;
  #isSaving = false;
  #turn = 0;
  #timer = 0;
  #context;

  /** @param {{ builder: Builder, assets: Assets }} studio */
  constructor({ builder, assets }) {
    this.#context = { builder, assets, api: new Api(assets) };
    byId("as-text").onclick = () => this.choose(this.#chosen, !this.#asText);
    byId("rename-file").onclick = async () => {
      const path = this.#project && (await renameFile(this.#project, this.#chosen));
      if (path) await this.choose(path);
    };
    byId("delete-file").onclick = () => this.#project && deleteFile(this.#project, this.#chosen);
  }

  /** @param {Project} project @param {string} first The file to show. */
  open(project, first) {
    [this.#project, this.#problems] = [project, []];
    this.#editors.clear();
    void this.choose(first);
  }

  /** The game has changed. Unless the open editor did that, it may have to catch up. */
  refresh() {
    clearTimeout(this.#timer);
    if (this.#isSaving) this.#timer = setTimeout(() => this.#list(), LIST_DELAY_MS);
    else void this.choose(this.#chosen, this.#asText);
  }

  /** @param {Problem[]} problems */
  mark(problems) {
    this.#problems = problems;
    this.#shown?.editor.mark?.(problems.filter(({ file }) => file === this.#shown?.file));
    this.#list();
  }

  /** @param {string} file @param {number} line */
  async goTo(file, line) {
    if (!this.#project?.files.has(file)) return;
    await this.choose(file, line > 0);
    if (line) this.#shown?.editor.goTo?.(line);
    this.#shown?.editor.focus();
  }

  /** @param {string} id A file's path, or an item's id. @param {boolean} [asText] */
  async choose(id, asText = false) {
    const [project, turn] = [this.#project, ++this.#turn];
    this.#list();
    const item = this.#items.find((each) => each.id === id) ?? this.#items[0];
    if (!project || !item) return;
    const hasTwoViews = ["words", "map", "note"].includes(item.kind);
    if (item.tune && asText) {
      const before = project.text(item.file)?.slice(0, item.tune.from) ?? "";
      return void this.goTo(item.file, before.split("\n").length);
    }
    const open = await this.#editorOf(project, item, asText || !hasTwoViews);
    if (turn !== this.#turn) return;
    [this.#chosen, this.#asText] = [item.id, asText && hasTwoViews];
    byId("file-name").textContent = item.label;
    Object.assign(byId("as-text"), { hidden: !hasTwoViews, ariaPressed: String(this.#asText) });
    byId("rename-file").hidden = byId("delete-file").hidden =
      Boolean(item.tune) || NEEDED.includes(item.id);
    if (open !== this.#shown) {
      this.#shown?.editor.hide?.();
      this.#shown = open;
      byId("editor").replaceChildren(open.editor.element);
      open.editor.show?.();
    }
    this.mark(this.#problems);
  }

  /** @param {Project} project @param {Item} item @param {boolean} asText */
  async #editorOf(project, item, asText) {
    const [key, bytes] = [`${asText}/${item.id}`, project.files.get(item.file)];
    const [known, text] = [this.#editors.get(key), project.text(item.file)];
    if (known && known.bytes !== bytes && known.editor.update && text !== null) {
      known.editor.update(text);
      known.bytes = bytes;
    }
    if (known && known.bytes === bytes) return known;
    const saving = (/** @type {() => void} */ change) => {
      this.#isSaving = true;
      change();
      [open.bytes, this.#isSaving] = [project.files.get(item.file), false];
    };
    const editor = await editorFor(item, asText, { ...this.#context, project, saving });
    const open = { editor, file: item.file, bytes };
    if (project === this.#project) this.#editors.set(key, open);
    return open;
  }

  #list() {
    if (!this.#project) return;
    this.#items = itemsOf(this.#project, new Uses(this.#project));
    const groups = Object.entries(GROUPS).flatMap(([kind, title]) => {
      const buttons = this.#items
        .filter((item) => item.kind === kind)
        .map((item) => this.#button(item));
      return buttons.length ? box("section", "", box("h3", "", title), ...buttons) : [];
    });
    // Made anew between a press and its release, a button would miss the click.
    const looks = JSON.stringify(
      groups.map((group) => [...group.children].map((row) => [row.textContent, row.className])),
    );
    if (looks !== this.#looks) refill(byId("file-list"), ...groups);
    this.#looks = looks;
  }

  #looks = "";

  /** @param {Item} item */
  #button({ id, label, kind, tune }) {
    const made = button("", () => this.choose(id), kind);
    const own = this.#problems.filter(({ file }) => file === id && !tune);
    made.append(box("span", "", label));
    made.classList.toggle("chosen", id === this.#chosen);
    if (own.length) made.classList.add(own.some(({ isError }) => isError) ? "error" : "warning");
    return Object.assign(made, { title: label, ariaCurrent: String(id === this.#chosen) });
  }
}

/** @file The studio's parts, and which game they have open. */
import { byId, download } from "../../web/js/dom.js";
import { causeOf, forget, tell } from "../../web/js/notices.js";
import { Builder } from "./builder/builder.js";
import { decodeFiles } from "./encodings.js";
import { Store } from "./projects/store.js";
import { Runner } from "./runner.js";
import { fromLink, pack } from "./sharing/packs.js";
import { Meter } from "./ui/meter.js";
import { Output } from "./ui/output.js";
import { listProblems } from "./ui/problems.js";
import { Workbench } from "./ui/workbench.js";
/** @import { Payload } from "../../web/js/types.js" */
/** @import { Project } from "./projects/project.js" */
/** @import { Assets } from "./types.js" */

export class Studio {
  store = new Store();

  /** @param {Payload} payload @param {Assets} assets */
  constructor(payload, assets) {
    const builder = new Builder(payload.wasm, assets);
    const [output, meter] = [new Output(), new Meter(builder, assets)];
    this.payload = payload;
    this.assets = assets;
    this.builder = builder;
    this.runner = new Runner(byId("console"), { builder, assets, output, meter });
    this.workbench = new Workbench({ builder, assets });
    this.runner.onProblems = (problems) => {
      listProblems(problems, ({ file, line }) => this.workbench.goTo(file, line));
      this.workbench.mark(problems);
    };
    this.store.onUpdate = () => this.refresh();
    this.store.onCopy = () => {
      this.#showState();
      tell("copy", "This game was also changed in another tab. Both are kept: see Games.");
    };
  }

  /** @param {Project} project @param {string} [first] The file to show. */
  open(project, first = "game.py") {
    if (project === this.store.open) return;
    this.#enter("making", project);
    project.onChange = () => {
      this.store.save(project);
      this.refresh();
    };
    this.store.open = project;
    this.#showState();
    this.workbench.open(project, first);
  }

  /** Play the game in a link. It is stored only if the visitor looks inside. @param {string} hash */
  async visit(hash) {
    forget("link");
    try {
      const project = await fromLink(hash, this.assets.rules);
      this.store.open = undefined;
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      this.#enter("visiting", project);
      this.runner.sandbox.frame.focus();
      byId("look-inside").onclick = () => {
        this.store.save(project);
        this.open(project);
      };
      return true;
    } catch (error) {
      tell("link", `This link cannot be opened: ${causeOf(error)}. Was it cut short?`);
      return false;
    }
  }

  /** @param {string} name */
  useBoard(name) {
    const { width, height } = this.payload.boards[name].config;
    this.runner.board = byId("board", HTMLSelectElement).value = name;
    byId("trying").classList.toggle("has-tall-screen", height >= width);
  }

  /** The open game has changed. */
  refresh() {
    this.#showState();
    this.workbench.refresh();
    this.runner.noteChange();
  }

  /** @param {Project} project */
  delete(project) {
    this.store.delete(project);
    if (project === this.store.open) {
      [this.store.open, document.body.className] = [undefined, "empty"];
      this.runner.close();
    }
    this.#showState();
  }

  /** Returns the file's name. @param {Project} project */
  async downloadZip(project) {
    const stubs = decodeFiles(project.hasStubs ? this.assets.common : {});
    download(`${project.name}.zip`, await pack(project, stubs));
    return `${project.name}.zip`;
  }

  /** @param {"making" | "visiting"} mode @param {Project} project */
  #enter(mode, project) {
    document.body.className = mode;
    showTitle(project.title);
    // Only the Palm has a pen.
    this.useBoard(project.text("game.py")?.includes("def on_pen") ? "palm" : "pybadge");
    void this.runner.open(project);
  }

  #showState() {
    const { open, unsaved } = this.store;
    if (open) {
      showTitle(open.title);
      // A reload comes back to this game, and no longer to a link.
      if (history.state !== open.key)
        history.replaceState(open.key, "", location.href.split("#")[0]);
    }
    const isLost = Boolean(open && unsaved.has(open));
    const wasLost = byId("kept").classList.contains("error");
    byId("kept").classList.toggle("error", isLost);
    if (isLost !== wasLost || !byId("kept").textContent) {
      byId("kept").textContent = isLost ? "Not saved" : "Saved";
    }
    if (!isLost) return forget("store");
    if (wasLost && this.#toldOf === open) return;
    this.#toldOf = open;
    const text =
      "This browser's storage is full or switched off, so your changes are not being saved." +
      " Download the game before you close this page.";
    tell("store", text, { Download: () => open && this.downloadZip(open) });
  }

  /** @type {Project | undefined} The last that could not be saved. */
  #toldOf;
}

/** @param {string} title */
function showTitle(title) {
  byId("title").textContent = title;
  document.title = `${title} · Pocketbug studio`;
}

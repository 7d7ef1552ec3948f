/** @file The dialog that lists the user's games, and starts or opens another. */
import { byId, element, offerChoice } from "../../../web/js/dom.js";
import { causeOf, tell } from "../../../web/js/notices.js";
import { decodeFiles } from "../encodings.js";
import { canvasOf } from "../pictures/canvas.js";
import { decode } from "../pictures/decoding.js";
import { Project } from "../projects/project.js";
import { folderName, startFrom } from "../projects/starting.js";
import { unpackGame } from "../sharing/packs.js";
import { ask } from "./question.js";
import { box, button, icon } from "./widgets.js";
/** @import { Studio } from "../studio.js" */
/** @import { Files, Starter } from "../types.js" */

const ICON = 32;

export class ProjectsDialog {
  #dialog = byId("projects", HTMLDialogElement);
  #studio;

  /** @param {Studio} studio */
  constructor(studio) {
    this.#studio = studio;
    byId("open-projects").onclick = () => this.show();
    offerChoice("choose-zip", "zip-file", (files) => this.openZips(files));
    // With no game open, there is nothing behind it.
    this.#dialog.onclose = () => document.body.classList.contains("empty") && this.show();
  }

  show() {
    const { starters } = this.#studio.assets;
    const cards = (/** @type {boolean} */ isStep) =>
      starters.filter((starter) => starter.isStep === isStep).map((each) => this.#card(each));
    byId("templates").replaceChildren(...cards(false));
    byId("steps").replaceChildren(...cards(true));
    byId("course").hidden = !starters.some(({ isStep }) => isStep);
    this.#list();
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#dialog.append(byId("notices")); // All else is behind the dialog.
    this.#dialog.addEventListener(
      "close",
      () => this.#dialog.open || document.body.append(byId("notices")),
      { once: true },
    );
  }

  /** Each becomes a new project. @param {File[]} files */
  async openZips(files) {
    for (const file of files) {
      try {
        this.#add(await unpackGame(file, file.name, this.#studio.assets.rules));
      } catch (error) {
        tell("zip", `${file.name} cannot be opened: ${causeOf(error)}.`);
      }
    }
  }

  #list() {
    const projects = this.#studio.store.list();
    byId("own").hidden = !projects.length;
    byId("projects-title").textContent = projects.length ? "Games" : "Make a game";
    byId("project-list").replaceChildren(...projects.map((project) => this.#row(project)));
  }

  /** @param {Project} project */
  #row(project) {
    const { store } = this.#studio;
    const time = new Date(project.time).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const state = store.unsaved.has(project)
      ? "not saved"
      : project === store.open
        ? "open now"
        : time;
    const open = button("", () => this.#open(project));
    open.className = "card";
    open.append(this.#icon(project.files), words(project.title, state));
    const actions = Object.entries({
      Rename: () => this.#rename(project),
      Copy: () => this.#copy(project),
      Download: () => this.#studio.downloadZip(project),
      Delete: () => this.#delete(project),
    }).map(([label, act]) =>
      Object.assign(button(label, act), {
        className: "quiet",
        ariaLabel: `${label} ${project.title}`,
      }),
    );
    return box("li", "", open, ...actions);
  }

  /** @param {Starter} starter */
  #card(starter) {
    const card = button("", async () => {
      const title = await ask({
        title: "What is your game called?",
        agree: "Start",
        value: "My game",
      });
      if (!title) return;
      const project = startFrom(starter, title, this.#names(), this.#studio.assets.rules);
      this.#add(project, starter.isStep ? "README.md" : undefined);
    });
    card.className = "card";
    card.append(this.#icon(decodeFiles(starter.files)), words(starter.title, starter.tagline));
    return card;
  }

  /** @param {Files} files */
  #icon(files) {
    const place = box("span", "game-icon", icon("board"));
    const [name, data] = [...files].findLast(([path]) => /^icon\.(png|gif|bmp)$/i.test(path)) ?? [];
    if (!name || !data) return place;
    decode(name, data, this.#studio.assets.rules).then(
      ([picture]) => place.replaceChildren(canvasOf(picture, [0, 0, ICON, ICON])),
      () => {}, // The game's own list of mistakes tells of it.
    );
    return place;
  }

  /** @param {Project} [but] */
  #names(but) {
    return this.#studio.store.list().flatMap(({ key, name }) => (key === but?.key ? [] : name));
  }

  /** @param {Project} project @param {string} [first] The file to show. */
  #add(project, first) {
    this.#studio.store.save(project);
    this.#open(project, first);
  }

  /** @param {Project} project @param {string} [first] */
  #open(project, first) {
    this.#studio.open(project, first);
    this.#dialog.close();
  }

  /** @param {Project} project */
  async #rename(project) {
    const text = "A board takes a game with a new name for another game.";
    const title = await ask({
      title: "Rename the game",
      text,
      agree: "Rename",
      value: project.title,
    });
    if (!title || title === project.title) return;
    project.name = folderName(title, this.#names(project), this.#studio.assets.rules);
    project.title = title;
    this.#studio.store.save(project);
    this.#studio.refresh();
    this.#list();
  }

  /** @param {Project} project */
  #copy({ name, title, files, hasStubs }) {
    const copy = new Project(
      folderName(name, this.#names(), this.#studio.assets.rules),
      new Map(files),
      hasStubs,
    );
    copy.title = `${title} copy`;
    this.#add(copy);
  }

  /** @param {Project} project */
  async #delete(project) {
    const text = "This cannot be undone, unless you have downloaded it.";
    if ((await ask({ title: `Delete ${project.title}?`, text, agree: "Delete" })) === null) return;
    this.#studio.delete(project);
    this.#list();
  }
}

/** @param {string} title @param {string} note */
function words(title, note) {
  return box(
    "span",
    "words",
    element("b", { textContent: title }),
    " ",
    element("small", { textContent: note }),
  );
}

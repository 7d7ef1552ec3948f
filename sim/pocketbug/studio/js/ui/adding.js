/** @file The dialog that adds a file or a tune to the open game. */
import { byId, offerChoice } from "../../../web/js/dom.js";
import { tell } from "../../../web/js/notices.js";
import { importOf } from "../code/imports.js";
import { Uses } from "../code/uses.js";
import { fileOf } from "../encodings.js";
import { CLEAR } from "../pictures/decoding.js";
import { encode } from "../pictures/sheets.js";
import { askForPath } from "./file-names.js";
import { ask } from "./question.js";
import { box, button, icon } from "./widgets.js";
/** @import { Project } from "../projects/project.js" */
/** @import { Studio } from "../studio.js" */
/** @import { Bytes, Rules } from "../types.js" */
/** @import { Icon } from "./widgets.js" */

/** @typedef {{ label: string, picture: Icon, name: string, use: string, make(rules: Rules): Bytes }} Kind */

/** @param {number} size @returns {Kind["make"]} */
function emptyPicture(size) {
  const cells = new Int32Array(size * size).fill(CLEAR);
  return (rules) => encode(".png", { width: size, height: size, cells, order: [] }, rules);
}

const EMPTY_MAP =
  "// Each character stands for a tile, or for the name of a place.\n#: 0\n\n" +
  `${".".repeat(20)}\n`.repeat(15) +
  `${"#".repeat(20)}\n`;

/** @type {Kind[]} */
const KINDS = [
  {
    label: "Small picture",
    picture: "picture",
    name: "coin.png",
    use: 'self.sheet("coin.png", 8)',
    make: emptyPicture(8),
  },
  {
    label: "Large picture",
    picture: "picture",
    name: "hero.png",
    use: 'self.sheet("hero.png", 16)',
    make: emptyPicture(16),
  },
  {
    label: "Map",
    picture: "map",
    name: "room.txt",
    use: 'TileMap(tiles, "room.txt")',
    make: () => fileOf(EMPTY_MAP),
  },
  {
    label: "Song",
    picture: "note",
    name: "theme.txt",
    use: 'music(load_song("theme.txt"))',
    make: () => fileOf("C5 E5 G5 E5 -:4\n"),
  },
  {
    label: "Python file",
    picture: "code",
    name: "enemies.py",
    use: "import enemies",
    make: () => fileOf(""),
  },
  { label: "Icon", picture: "board", name: "icon.png", use: "", make: emptyPicture(32) },
];

/** @param {Studio} studio */
export function offerAdding(studio) {
  const dialog = byId("add", HTMLDialogElement);
  /** @param {string} label @param {Icon} picture @param {(project: Project) => Promise<string | null>} add */
  const card = (label, picture, add) => {
    const made = button("", async () => {
      dialog.close();
      const id = studio.store.open && (await add(studio.store.open));
      if (id) await studio.workbench.choose(id);
    });
    made.append(box("span", "game-icon", icon(picture)), box("b", "", label));
    return Object.assign(made, { className: "card" });
  };
  byId("open-add").onclick = () => {
    const hasIcon = [...(studio.store.open?.files.keys() ?? [])].some((path) =>
      /^icon\./i.test(path),
    );
    const kinds = KINDS.filter(({ use }) => use || !hasIcon);
    const cards = kinds.map((kind) =>
      card(kind.label, kind.picture, (project) => addFile(project, kind, studio.assets.rules)),
    );
    byId("kinds").replaceChildren(...cards.toSpliced(3, 0, card("Sound effect", "note", addTune)));
    dialog.showModal();
  };
  offerChoice("choose-files", "own-files", (files) => {
    dialog.close();
    return addOwnFiles(studio, files);
  });
}

/** @param {Project} project @param {Kind} kind @param {Rules} rules */
async function addFile(project, { name, use, make }, rules) {
  const question = {
    title: "What is the file called?",
    text: `Your code uses it as in: ${use}`,
    agree: "Add",
    value: name,
  };
  const path = use ? await askForPath(project, question) : name;
  if (path) project.set(path, make(rules));
  return path;
}

/** It is a line of game.py, before its first class. @param {Project} project */
async function addTune(project) {
  const before = project.text("game.py") ?? "";
  const name = await ask({
    ...{ title: "What is the sound called?", agree: "Add", value: "BEEP" },
    text: "Your code plays it as in: self.play(BEEP)",
    faultOf: (answer) => {
      if (!/^[A-Z][A-Z\d_]*$/.test(answer)) return "Use capital letters, digits and _.";
      return new RegExp(`\\b${answer}\\b`).test(before) ? "game.py uses that name already." : "";
    },
  });
  if (!name) return null;
  let code = project.text("game.py") ?? "";
  code = code.replace(/\n*(?=\n(class |def |@)|$)/, `\n${name} = tune("C5 E5 G5", 60)\n\n`);
  const { from = 0, insert = "" } = importOf(code, "tune") ?? {};
  project.setText("game.py", code.slice(0, from) + insert + code.slice(from));
  return `:${new Uses(project).tunes().findIndex(({ label }) => label === name)}`;
}

/** @param {Studio} studio @param {File[]} files */
export async function addOwnFiles({ store: { open: project }, assets, workbench }, files) {
  for (const file of project ? files : []) {
    const used = [...(project?.files.values() ?? [])].reduce((sum, { length }) => sum + length, 0);
    if (used + file.size > assets.rules.maxBytes) {
      tell("file", `${file.name} is too large: a game may hold ${assets.rules.maxBytes >> 20} MB.`);
      continue;
    }
    const known = [...(project?.files.keys() ?? [])].find(
      (path) => path.toLowerCase() === file.name.toLowerCase(),
    );
    const question = {
      title: `Replace ${known}?`,
      text: "This cannot be undone.",
      agree: "Replace",
    };
    if (known && (await ask(question)) === null) continue;
    project?.set(known ?? file.name, new Uint8Array(await file.arrayBuffer()));
    await workbench.choose(known ?? file.name);
  }
}

/** @file Makes a project from a template or a step of the manual. */
import { decodeFiles } from "../encodings.js";
import { Project } from "./project.js";
/** @import { Rules, Starter } from "../types.js" */

/** A name that a board, pytest and mypy all take. @param {string} title @param {string[]} used @param {Rules} rules */
export function folderName(title, used, { builtIn, takenNames }) {
  const words = title
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, "");
  const plain = words.replace(/[^a-z0-9]+/g, "_").replace(/^[_\d]+/, "");
  const stem = plain.slice(0, 20).replace(/_$/, "") || "my_game";
  const taken = new Set([...builtIn, ...takenNames, ...used].map((name) => name.toLowerCase()));
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem}_${number}`;
  return name;
}

/** @param {Starter} starter @param {string} title @param {string[]} used @param {Rules} rules */
export function startFrom(starter, title, used, rules) {
  const project = new Project(folderName(title, used, rules), decodeFiles(starter.files), true);
  for (const path of [...project.files.keys()]) {
    const text = project.text(path);
    if (text !== null) project.setText(path, text.replaceAll(rules.placeholder, project.name));
    project.move(path, path.replace(rules.placeholder, project.name));
  }
  project.title = title;
  return project;
}

/** @file Naming, renaming and deleting a game's files. */
import { ask } from "./question.js";
/** @import { Project } from "../projects/project.js" */

/**
 * A path that every computer and a board take, and that the game has not got yet; or null.
 * @param {Project} project
 * @param {{ title: string, text?: string, agree: string, value: string }} question Its value's ending is kept.
 * @param {string} [own] The file's present path.
 */
export async function askForPath(project, question, own) {
  const ending = question.value.match(/\.\w+$/)?.[0] ?? "";
  const whole = (/** @type {string} */ path) => (path.endsWith(ending) ? path : path + ending);
  const faultOf = (/** @type {string} */ answer) => {
    const path = whole(answer).toLowerCase();
    if (ending === ".py" && !/^([a-z_]\w*\/)*[a-z_]\w*\.py$/.test(path)) {
      return "Use only letters, digits and _, and begin with a letter.";
    }
    if (!/^([\w-]+\/)*\w[\w.-]{0,40}$/.test(path)) return "Use only letters, digits, - and _.";
    const others = [...project.files.keys()]
      .filter((each) => each !== own)
      .map((each) => each.toLowerCase() + "/");
    const isTaken = others.some((each) => each.startsWith(path + "/") || path.startsWith(each));
    return isTaken ? "The game has a file of that name already." : "";
  };
  const answer = await ask({ ...question, faultOf });
  return answer && whole(answer);
}

/** Returns its new path. @param {Project} project @param {string} path */
export async function renameFile(project, path) {
  const text = "If your code names this file, change that too.";
  const renamed = await askForPath(
    project,
    { title: "Rename the file", text, agree: "Rename", value: path },
    path,
  );
  if (renamed) project.move(path, renamed);
  return renamed;
}

/** @param {Project} project @param {string} path */
export async function deleteFile(project, path) {
  const answer = await ask({
    title: `Delete ${path}?`,
    text: "This cannot be undone.",
    agree: "Delete",
  });
  if (answer !== null) project.move(path);
}

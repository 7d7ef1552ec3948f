/** @file Puts the traceback of a console that has stopped into words. */
/** @import { Payload } from "./types.js" */

const IN_A_GAME = /^ {2}File "\/?(games\/([^/]+)\/.*)", line (\d+)(?:, in (.*))?$/gm;
const INTERRUPT = /^KeyboardInterrupt.*\n?/m; // That is how the worker ends a frame that will not.

/**
 * @typedef {object} Problem
 * @property {string} title
 * @property {string} text
 * @property {{ file: string, line: number }} [place] The game's own last line.
 */

/** @param {string} report @param {Payload["games"]} games @returns {Problem} */
export function problemOf(report, games) {
  const [, file, game, line, name] = [...report.matchAll(IN_A_GAME)].at(-1) ?? [];
  const who = file ? (games[game]?.title ?? game) : "The program";
  const place = file ? { file, line: Number(line) } : undefined;
  if (!INTERRUPT.test(report)) return { title: `${who} stopped`, text: report, place };
  const where = file ? `${file}, line ${line}${name ? `, in ${name}` : ""}` : "It";
  const cause =
    `${where} never comes back to the console's loop. Look for a loop with no end.` +
    " To wait, use a timer or a task.";
  return { title: `${who} is stuck`, text: `${cause}\n\n${report.replace(INTERRUPT, "")}`, place };
}

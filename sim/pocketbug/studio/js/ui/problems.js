/** @file The list of mistakes. Each leads to its line. */
import { byId, element } from "../../../web/js/dom.js";
/** @import { Problem } from "../types.js" */

const MOST = 30;

/** @param {Problem[]} problems @param {(problem: Problem) => void} goTo */
export function listProblems(problems, goTo) {
  const rows = problems.slice(0, MOST).map((problem) => {
    const { file, line, text, isError } = problem;
    const place = element("b", { textContent: file + (line ? `, line ${line}` : "") });
    const button = element("button", { onclick: () => goTo(problem) });
    button.append(place, " ", text.slice(0, 500));
    const row = element("li", { className: isError ? "error" : "warning" });
    row.append(button);
    return row;
  });
  byId("problems").replaceChildren(...rows);
}

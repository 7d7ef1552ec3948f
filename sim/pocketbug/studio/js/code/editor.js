/** @file The editor for code and for any other text. */
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  redo,
  undo,
} from "@codemirror/commands";
import { localCompletionSource, pythonLanguage } from "@codemirror/lang-python";
import {
  HighlightStyle,
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import {
  highlightSelectionMatches,
  openSearchPanel,
  search,
  searchKeymap,
} from "@codemirror/search";
import { Annotation } from "@codemirror/state";
import {
  EditorView,
  drawSelection,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { element } from "../../../web/js/dom.js";
import { box, iconButton } from "../ui/widgets.js";
/** @import { Editor, Problem, Source } from "../types.js" */
/** @import { Api } from "./api.js" */

const ELSEWHERE = Annotation.define();
const KEYS = "Ctrl+Enter plays. To leave the editor, press Esc and then Tab.";
const COLORS = HighlightStyle.define([
  { tag: tags.keyword, color: "#d99bf5" },
  { tag: [tags.string, tags.special(tags.string)], color: "#9be584" },
  { tag: [tags.number, tags.bool, tags.null], color: "#f9ab68" },
  { tag: tags.comment, color: "#8f9cb8", fontStyle: "italic" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "#7fdfe6" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.className], color: "#fad644" },
]);

/** @implements {Editor} */
export class CodeEditor {
  #view;
  #help = element("p", { className: "help", textContent: KEYS });

  /** @param {Source<string>} source @param {Api} api */
  constructor(source, api) {
    const isPython = /\.pyi?$/.test(source.name);
    const override = [api.complete.bind(api), api.completeBuiltIn.bind(api), localCompletionSource];
    const forPython = [
      [pythonLanguage, autocompletion({ override })],
      [closeBrackets(), bracketMatching(), indentOnInput(), syntaxHighlighting(COLORS)],
    ];
    const tab = {
      key: "Tab",
      shift: indentLess,
      run: (/** @type {EditorView} */ view) => acceptCompletion(view) || indentMore(view),
    };
    this.#view = new EditorView({
      doc: source.value,
      extensions: [
        [lintGutter(), lineNumbers(), highlightActiveLine(), highlightActiveLineGutter()],
        [history(), drawSelection(), highlightSpecialChars(), indentUnit.of("    ")],
        [search({ top: true }), highlightSelectionMatches(), isPython ? forPython : []],
        keymap.of([
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...searchKeymap,
          ...historyKeymap,
          tab,
        ]),
        EditorView.darkTheme.of(true),
        // A finger scrolls sideways badly. A map's rows must stay rows.
        isPython && matchMedia("(pointer: coarse)").matches ? EditorView.lineWrapping : [],
        EditorView.contentAttributes.of({ "aria-label": source.name }),
        EditorView.updateListener.of(({ docChanged, selectionSet, state, transactions }) => {
          const isOwn = !transactions.some((each) => each.annotation(ELSEWHERE));
          if (docChanged && isOwn) source.save(state.doc.toString());
          if (isPython && (docChanged || selectionSet)) this.#explain(api.explain(state));
        }),
      ],
    });
    const tools = [
      iconButton("Undo", () => undo(this.#view), "undo"),
      iconButton("Redo", () => redo(this.#view), "redo"),
      iconButton("Search", () => openSearchPanel(this.#view), "search"),
    ];
    this.element = box("div", "code", this.#view.dom, box("div", "foot", this.#help, ...tools));
  }

  focus() {
    this.#view.focus();
  }

  /** Only the part that differs, so that the cursor stays. @param {string} text */
  update(text) {
    const old = this.#view.state.doc.toString();
    let [from, tail] = [0, 0];
    while (from < old.length && old[from] === text[from]) from++;
    const most = Math.min(old.length, text.length) - from;
    while (tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const changes = { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
    this.#view.dispatch({ changes, annotations: ELSEWHERE.of(true) });
  }

  /** @param {Problem[]} problems */
  mark(problems) {
    const marks = problems.flatMap(({ line, text, isError }) => {
      const severity = /** @type {"error" | "warning"} */ (isError ? "error" : "warning");
      return line ? { ...this.#span(line), severity, message: text } : [];
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  /** @param {number} line */
  goTo(line) {
    const anchor = this.#span(line).from;
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
  }

  /** A line without its indentation. @param {number} number */
  #span(number) {
    const { doc } = this.#view.state;
    const { from, to, text } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    return { from: from + Math.max(0, text.search(/\S/)), to };
  }

  /** @param {{ usage: string, text: string } | null} entry */
  #explain(entry) {
    if (!entry) return this.#help.replaceChildren(KEYS);
    this.#help.replaceChildren(element("code", { textContent: entry.usage }), " ", entry.text);
  }
}

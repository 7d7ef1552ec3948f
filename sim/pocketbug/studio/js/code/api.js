/** @file Completion and help from the API's stubs, which api_help.py has read. */
import { insertCompletionText } from "@codemirror/autocomplete";
import { globalCompletion } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import { importOf } from "./imports.js";
/** @import { Completion, CompletionContext } from "@codemirror/autocomplete" */
/** @import { EditorState } from "@codemirror/state" */
/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Assets, HelpEntry } from "../types.js" */

const PATH = /[A-Za-z_][\w.]*(?:\[[^\]]*\][\w.]*)*$/; // As self.rocks[index].mo
const NO_CODE = ["Comment", "String", "FormatString"];

export class Api {
  #help;
  #missing;

  /** @param {Assets} assets */
  constructor({ help, rules }) {
    this.#help = help;
    this.#missing = rules.missingNames;
  }

  /** Python's own words, less those that a board lacks. @param {CompletionContext} context */
  async completeBuiltIn(context) {
    const found = await globalCompletion(context);
    const options = found?.options.filter(({ label }) => !this.#missing.includes(label)) ?? [];
    return found && { ...found, options };
  }

  /** @param {CompletionContext} context */
  complete(context) {
    const { state, pos, explicit } = context;
    if (NO_CODE.includes(syntaxTree(state).resolveInner(pos, -1).name)) return null;
    const typed = context.matchBefore(PATH)?.text ?? "";
    const [owner, word] = split(typed);
    const line = state.sliceDoc(state.doc.lineAt(pos).from, pos - typed.length);
    if (!typed && !explicit) return null;
    const options = /^\s+def $/.test(line)
      ? this.#hooks()
      : owner
        ? this.#members(owner, state.doc.toString(), word)
        : this.#names(/^(from|import) /.test(line));
    return { from: pos - word.length, options, validFor: /^\w*$/ };
  }

  /** For the name at the cursor, or else for the call that the cursor is in. @param {EditorState} state */
  explain(state) {
    const { head } = state.selection.main;
    const ends = [state.wordAt(head)?.to ?? 0];
    /** @type {SyntaxNode | null} */
    let node = syntaxTree(state).resolveInner(head, -1);
    if (NO_CODE.includes(node.name)) ends.pop();
    for (; node; node = node.parent) if (node.name === "ArgList") ends.push(node.from);
    for (const end of ends) {
      const before = state.sliceDoc(state.doc.lineAt(end).from, end);
      const path = (/def \w+$/.test(before) ? "self." : "") + (before.match(PATH)?.[0] ?? "");
      const entry = this.#entryOf(path, state.doc.toString());
      if (entry) return entry;
    }
    return null;
  }

  /** @returns {Completion[]} */
  #hooks() {
    const hooks = Object.entries(this.#help.BaseGame).filter(([, { isHook }]) => isHook);
    return hooks.map(([name, entry]) => ({
      ...option(name, entry),
      apply: entry.usage.replace("(", "(self, ").replace(", )", ")") + ":",
    }));
  }

  /** Choosing one imports it too. @param {boolean} isInImport @returns {Completion[]} */
  #names(isInImport) {
    return Object.entries(this.#help[""]).map(([name, entry]) => ({
      ...option(name, entry),
      apply(view, _, from, to) {
        view.dispatch(insertCompletionText(view.state, name, from, to));
        const changes = !isInImport && importOf(view.state.doc.toString(), name);
        if (changes) view.dispatch({ changes });
      },
    }));
  }

  /** @param {string} owner @param {string} code @param {string} word @returns {Completion[]} */
  #members(owner, code, word) {
    const members = this.#membersOf(owner, code);
    const own = owner === "self" ? code.matchAll(/(?:\bself\.|^ +def )(\w+)/gm) : [];
    const names = new Set(Array.from(own, (found) => found[1]));
    const others = [...names].filter((name) => name !== word && !Object.hasOwn(members, name));
    return [
      ...Object.entries(members).map(([name, entry]) => option(name, entry)),
      ...others.map((label) => ({ label, type: "variable" })),
    ];
  }

  /** @param {string} path @param {string} code @returns {HelpEntry | undefined} */
  #entryOf(path, code) {
    const [owner, name] = split(path);
    const members = owner ? this.#membersOf(owner, code) : this.#help[""];
    return Object.hasOwn(members, name) ? members[name] : undefined;
  }

  /** A variable's class is taken from the first line that gives it a value. @param {string} owner @param {string} code */
  #membersOf(owner, code) {
    const path = owner.replace(/\[[^\]]*\]/g, "");
    const assignment = new RegExp(`(?<![\\w.])${path.replaceAll(".", "\\.")} = (.*)`);
    const calls = [...(code.match(assignment)?.[1].matchAll(/([\w.]+)\(/g) ?? [])];
    const kinds = [
      path === "self" ? "BaseGame" : this.#entryOf(path, code)?.gives,
      ...calls.map(([, called]) => this.#entryOf(called, "")?.gives),
    ];
    return (
      this.#help[kinds.find((kind) => kind && Object.hasOwn(this.#help, kind)) ?? "none"] ?? {}
    );
  }
}

/** What is before the last dot, and what is after it. @param {string} path */
function split(path) {
  const dot = path.lastIndexOf(".");
  return [path.slice(0, Math.max(0, dot)), path.slice(dot + 1)];
}

/** @param {string} label @param {HelpEntry} entry @returns {Completion} */
function option(label, { kind, usage, text }) {
  return { label, type: kind, detail: usage.slice(label.length), info: text, boost: 1 };
}

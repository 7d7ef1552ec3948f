/** @file Shows a Markdown file, such as the words of one of the manual's steps. It stays text. */
import { Lexer } from "marked";
import { box } from "../ui/widgets.js";
/** @import { Token } from "marked" */
/** @import { Editor } from "../types.js" */

/** @type {Record<string, string>} */
const TAGS = { heading: "h3", paragraph: "p", list: "ul", list_item: "li", strong: "b", em: "i" };

/** @param {string} text @returns {Editor} */
export function reading(text) {
  const element = box("article", "reading", ...Lexer.lex(text).map(shown));
  element.tabIndex = 0;
  return { element, focus: () => element.focus() };
}

/** A link is only its words, and a picture is left out. @param {Token} token @returns {Node | string} */
function shown(token) {
  if (token.type === "code") return box("pre", "", token.text);
  if (token.type === "codespan") return box("code", "", token.text);
  if (token.type === "image") return "";
  /** @type {Token[] | undefined} */
  const parts = "items" in token ? token.items : "tokens" in token ? token.tokens : undefined;
  if (parts) return box(TAGS[token.type] ?? "span", "", ...parts.map(shown));
  return token.type === "table" ? box("pre", "", token.raw) : "text" in token ? token.text : "";
}

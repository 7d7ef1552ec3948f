/** @file Puts a syntax error into words that say what to write. */

const STRING_OR_COMMENT = /#.*|("""|'''|"|')(?:\\[^]|(?!\1)[^\\])*\1/g;
/** @type {[RegExp, string][]} By what the line has, outside its strings. */
const BY_LINE = [
  [/[“”‘’]/, "these quotes are curly; type \" or ' in their place"],
  [/^\s*else\s+if\b/, "write elif in place of else if"],
  [/^\s*(if|elif|while)\b[^(]*[^=!<>:]=(?!=)/, "to compare, write == in place of ="],
  [/&&|\|\||!(?!=)/, "write and, or and not in place of &&, || and !"],
  [/(\+\+|--)\s*$/, "Python has no ++ or --; write += 1 or -= 1"],
  [/^\s*\/\//, "a comment begins with #"],
  [/^\s*print\s+[^\s(]/, "print needs brackets; write print(...)"],
  [/^\s*(if|elif|else|for|while|def|class)\b.*\{\s*$/, "write a colon in place of the {"],
];
/** @type {[RegExp, string][]} By what the parser says. */
const BY_MESSAGE = [
  [/^Expected ':'/, "a colon is missing; end the line with :"],
  [/^unexpected indent/, "this line is indented too far; line it up with the one above"],
  [/^Indentation error/, "this line's indent matches no line above; use four spaces a step"],
  [/^Expected indented/, "after a colon, indent the next line by four more spaces"],
  [/^Unterminated/, "a string is not closed; end it with the quote that it began with"],
  [/^Expected '[)\]}]'/, "a comma or a bracket is missing here"],
  [
    /^Unexpected token|^invalid syntax/,
    "Python cannot read this line; is something missing, or too much?",
  ],
];

/** @param {string} message The parser's. @param {string} source */
export function faultOf(message, source) {
  const line = Number(message.match(/ at line (\d+)/)?.[1] ?? 0);
  const code = source.replace(STRING_OR_COMMENT, (text, quote) =>
    text.replace(/./g, quote ? "s" : " "),
  );
  const lines = code.split("\n");
  const open = message.startsWith("Unterminated") ? undefined : unclosed(lines);
  const [, words] = BY_LINE.find(([pattern]) => pattern.test(lines[line - 1] ?? "")) ??
    (open && open.line <= line ? [] : BY_MESSAGE.find(([pattern]) => pattern.test(message))) ?? [
      null,
      message.replace(/ at line .*/, ""),
    ];
  if (words || !open) return { line, cause: words };
  return { line: open.line, cause: `this ${open.bracket} is never closed` };
}

/** The first bracket that nothing closes. @param {string[]} lines */
function unclosed(lines) {
  /** @type {{ bracket: string, line: number }[]} */
  const open = [];
  lines.forEach((text, at) => {
    for (const [bracket] of text.matchAll(/[()[\]{}]/g)) {
      if ("([{".includes(bracket)) open.push({ bracket, line: at + 1 });
      else open.pop();
    }
  });
  return open[0];
}

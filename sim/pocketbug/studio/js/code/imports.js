/** @file Adds one of the API's names to a file's import. */

const IMPORT = /^from console\.api import (?:\(([^)]*)\)|([^\n#]*))/m;

/** The text to insert and its place, or null if the name is imported. @param {string} code @param {string} name */
export function importOf(code, name) {
  const all = [...code.matchAll(new RegExp(IMPORT, "gm"))];
  const words = all.flatMap((found) => (found[1] ?? found[2]).split(/[\s,]+/));
  if (words.includes(name) || words.includes("*")) return null;
  if (!all.length) {
    const opening = code.match(/^("""[^]*?"""\s*)?(from __future__.*\s*)?/)?.[0] ?? "";
    return { from: opening.length, insert: `from console.api import ${name}\n` };
  }
  const [{ 1: bracketed, 2: plain, 0: whole, index }] = all;
  if (plain !== undefined) return { from: index + whole.trimEnd().length, insert: `, ${name}` };
  const indent = bracketed.match(/^\n\s+/)?.[0];
  return {
    from: index + whole.indexOf("(") + 1,
    insert: indent ? `${indent}${name},` : `${name}, `,
  };
}

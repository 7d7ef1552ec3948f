/** @file Finding and making elements. Text only ever goes in as text. */
/** @import { Bytes } from "./types.js" */

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} [properties]
 * @returns {HTMLElementTagNameMap[K]}
 */
export function element(tag, properties = {}) {
  return Object.assign(document.createElement(tag), properties);
}

/**
 * A text with buttons after it.
 * @param {"li" | "div"} tag
 * @param {string} text
 * @param {Record<string, () => unknown>} actions By their labels.
 */
export function row(tag, text, actions) {
  const made = element(tag);
  made.append(element("span", { textContent: text }));
  for (const [textContent, onclick] of Object.entries(actions)) {
    made.append(element("button", { textContent, onclick }));
  }
  return made;
}

/** @param {string} name @param {Bytes} data */
export function download(name, data) {
  const href = URL.createObjectURL(new Blob([data]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} buttonId @param {string} inputId @param {(files: File[]) => unknown} use */
export function offerChoice(buttonId, inputId, use) {
  const input = byId(inputId, HTMLInputElement);
  byId(buttonId).onclick = () => input.click();
  input.onchange = () => {
    use([...(input.files ?? [])]);
    input.value = ""; // So that the same file, once mended, can be chosen again.
  };
}

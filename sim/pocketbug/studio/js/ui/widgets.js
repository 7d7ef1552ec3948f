/** @file The small controls that the editors and dialogs are made of. */
import { element } from "../../../web/js/dom.js";

// Our own drawings, on a grid of 24.
const ICONS = {
  board: "M3 7h18v11H3zM9 10h6v5H9zM6 12v1M18 12v1",
  code: "M9 7l-5 5 5 5M15 7l5 5-5 5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  erase: "M4 15l9-10 7 6-8 9H8zM9 10l7 6M12 20h8",
  file: "M6 3h8l4 4v14H6zM9 12h6M9 16h6",
  fill: "M11 4l7 7-7 7-7-7zM5 12h12M20 16v3",
  flipAcross: "M12 3v18M9 7l-6 10h6zM15 7l6 10h-6z",
  flipDown: "M3 12h18M7 9l10-6v6zM7 15l10 6v-6z",
  folder: "M3 6h7l2 3h9v10H3z",
  line: "M5 19L19 5",
  map: "M4 4h16v16H4zM4 10h16M4 15h16M10 4v6M14 10v5M9 15v5",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  note: "M9 17V5l10-1v11M9 17a2.5 2.5 0 1 1-.1-.7M19 15a2.5 2.5 0 1 1-.1-.7",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  pick: "M4 20l1-4 9-9 3 3-9 9zM12 5l7 7M16 7l3-3 1 1-3 3",
  picture: "M4 5h16v14H4zM4 17l5-6 4 5 3-2 4 4M16 9v.1",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  restart: "M5 4v5h5M5 9a8 8 0 1 1-1 4",
  search: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  stop: "M6 6h12v12H6z",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  words: "M12 6v14M12 6C9 4 6 4 3 5v13c3-1 6-1 9 2 3-3 6-3 9-2V5c-3-1-6-1-9 1",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const [picture, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  picture.append(path);
  return picture;
}

export function showIcons() {
  for (const owner of document.querySelectorAll("[data-icon]")) {
    owner.prepend(icon(/** @type {Icon} */ (owner.getAttribute("data-icon"))));
  }
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function box(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} label @param {() => unknown} onclick @param {Icon} [picture] */
export function button(label, onclick, picture) {
  const made = element("button", { type: "button", onclick });
  made.append(...(picture ? [icon(picture)] : []), label);
  return made;
}

/** It shows only its icon. @param {string} label @param {() => unknown} onclick @param {Icon} picture */
export function iconButton(label, onclick, picture) {
  return Object.assign(button("", onclick, picture), { ariaLabel: label, title: label });
}

let groups = 0;

/**
 * Radio buttons: one stop for Tab, and the arrows choose among them.
 * @template T
 * @param {string} label
 * @param {{ value: T, label: string, look?: Node[] }[]} options
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function choice(label, options, chosen, choose) {
  const name = `choice-${++groups}`;
  const labels = options.map(({ value, label, look }) => {
    const input = element("input", { type: "radio", name, checked: value === chosen });
    Object.assign(input, { ariaLabel: label, onchange: () => choose(value) });
    return Object.assign(box("label", "", input, ...(look ?? [label])), { title: label });
  });
  return Object.assign(box("div", "choice", ...labels), { role: "radiogroup", ariaLabel: label });
}

/**
 * @param {string} label
 * @param {number} value
 * @param {[number, number]} range
 * @param {(value: number) => void} change
 */
export function numberField(label, value, [min, max], change) {
  const input = element("input", {
    type: "number",
    min: `${min}`,
    max: `${max}`,
    value: `${value}`,
  });
  input.onchange = () => {
    input.valueAsNumber = Math.max(min, Math.min(max, Math.round(input.valueAsNumber) || min));
    change(input.valueAsNumber);
  };
  return box("label", "field", label, input);
}

/** Replace a part's controls, and keep the keyboard's place among them. @param {HTMLElement} part @param {(Node | string)[]} children */
export function refill(part, ...children) {
  const controls = () => [...part.querySelectorAll("input, button, select")];
  const at = controls().findIndex((control) => control === document.activeElement);
  part.replaceChildren(...children);
  /** @type {HTMLElement | undefined} */ (controls()[at])?.focus();
}

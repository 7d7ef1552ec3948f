/** @file The dialog that asks for a name, or for a yes. */
import { byId } from "../../../web/js/dom.js";

/**
 * The answer, or null if the user backs out. With no `value` it has no field.
 * @param {{ title: string, text?: string, agree: string, value?: string, faultOf?: (answer: string) => string }} question
 * @returns {Promise<string | null>}
 */
export function ask({ title, text = "", agree, value, faultOf = () => "" }) {
  const [dialog, field] = [byId("question", HTMLDialogElement), byId("answer", HTMLInputElement)];
  byId("question-title").textContent = title;
  byId("question-text").textContent = text;
  byId("agree").textContent = agree;
  byId("cancel").onclick = () => dialog.close();
  Object.assign(field, { hidden: value === undefined, disabled: value === undefined });
  field.value = value ?? "";
  const check = () =>
    field.setCustomValidity(field.value.trim() ? faultOf(field.value.trim()) : "Type a name.");
  field.oninput = check;
  check();
  dialog.returnValue = "";
  dialog.showModal();
  field.setSelectionRange(0, field.value.search(/(\.\w+)?$/));
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? field.value.trim() : null);
  });
}

/** @file Messages over the handheld. They stay until they are dismissed. */
import { byId, row } from "./dom.js";

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * @param {string} topic It replaces the last message on this.
 * @param {string} text
 * @param {Record<string, () => unknown>} [actions] By their labels.
 * @param {string} [dismissal] The label of the last button.
 */
export function tell(topic, text, actions = {}, dismissal = "OK") {
  forget(topic);
  const notice = row("div", text, { ...actions, [dismissal]: () => forget(topic) });
  notice.className = "notice";
  shown.set(topic, notice);
  byId("notices").append(notice);
}

/** @param {string} topic */
export function forget(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}

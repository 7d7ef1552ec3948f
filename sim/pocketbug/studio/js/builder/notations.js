/** @file JSON and XML for port/library/notations.py. Each gives a value, or a cause and a line. */
import { XmlElement, XmlText, parseXml as parse } from "@rgrove/parse-xml";
import { causeOf } from "../../../web/js/notices.js";

/** @param {() => unknown} read */
function attempt(read) {
  try {
    return [read(), null];
  } catch (error) {
    const [cause, line] = [causeOf(error), causeOf(error).match(/line (\d+)/)?.[1]];
    return [null, [cause.split(/ \(line| in JSON|\n/)[0], Number(line ?? 0)]];
  }
}

/** Its name, attributes, text and parts. @param {XmlElement} element @returns {unknown[]} */
function plain({ name, attributes, children }) {
  const parts = children.filter((child) => child instanceof XmlElement);
  return [
    name,
    attributes,
    children[0] instanceof XmlText ? children[0].text : null,
    parts.map(plain),
  ];
}

export const parseJson = (/** @type {string} */ text) => attempt(() => JSON.parse(text));
export const parseXml = (/** @type {string} */ text) =>
  attempt(() => plain(/** @type {XmlElement} */ (parse(text).root)));

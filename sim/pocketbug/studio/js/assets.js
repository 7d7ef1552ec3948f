/** @file Unpacks what assets.py has put in the page. */
import { byId } from "../../web/js/dom.js";
import { bytesOf } from "./encodings.js";
/** @import { Assets } from "./types.js" */

/** @returns {Promise<Assets>} */
export function unpackAssets() {
  const packed = new Response(bytesOf(byId("assets").textContent)).body;
  return new Response(packed?.pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @file A game on a drive, as `pocketbug bundle` writes it. */
import { zip } from "./zips.js";
/** @import { Built, Files } from "../types.js" */

const BOARDS_MAGIC = "C".charCodeAt(0); // The page has MicroPython's.

/** With the archive from which the desktop runs its source. @param {Built} game */
export async function filesOf({ name, drive, sources }) {
  const files = new Map(drive);
  return sources.size ? files.set(`games/${name}/source.zip`, await zip(sources)) : files;
}

/** @param {Files} inPage The console's files. @param {string[]} wanted Those of a bundle. @param {Built} game */
export async function driveZip(inPage, wanted, game) {
  const drive = await filesOf(game);
  for (const [path, data] of inPage) {
    if (!wanted.includes(path)) continue;
    drive.set(path, path.endsWith(".mpy") ? data.with(0, BOARDS_MAGIC) : data);
  }
  return zip(drive);
}

/**
 * @file Writes a game on to a board's drive, which the user has picked.
 *
 * As deploy does, it keeps a copy of each file that it replaces and did not write itself, and
 * notes what it writes in the drive's ledger: see drive/deploy/ledger.py.
 */
import { same } from "../../../web/js/bytes.js";
import { fileOf, textOf } from "../encodings.js";
import { filesOf } from "./drive.js";
/** @import { Builder } from "../builder/builder.js" */
/** @import { Built, Bytes, Files, Rules } from "../types.js" */

/** @typedef {{ version: number, games: string[], files: Record<string, string[]>, origins?: Record<string, unknown> }} Ledger */

class Drive {
  #root;

  /** @param {FileSystemDirectoryHandle} root */
  constructor(root) {
    this.#root = root;
  }

  /** @param {string} path @param {boolean} [create] */
  async #place(path, create = false) {
    const parts = path.split("/");
    let folder = this.#root;
    for (const part of parts.slice(0, -1))
      folder = await folder.getDirectoryHandle(part, { create });
    return { folder, name: parts[parts.length - 1] };
  }

  /** @param {string} path @returns {Promise<Bytes | null>} */
  read(path) {
    return ifThere(null, async () => {
      const { folder, name } = await this.#place(path);
      return new Uint8Array(
        await (await (await folder.getFileHandle(name)).getFile()).arrayBuffer(),
      );
    });
  }

  /** The paths of all the files in it. @param {string} path @returns {Promise<string[]>} */
  list(path) {
    return ifThere([], async () => {
      const paths = [];
      for await (const [name, { kind }] of (await this.#place(path + "/")).folder.entries()) {
        const child = `${path}/${name}`;
        paths.push(...(kind === "file" ? [child] : await this.list(child)));
      }
      return paths;
    });
  }

  /** @param {string} path @param {Bytes} data */
  async write(path, data) {
    const { folder, name } = await this.#place(path, true);
    const file = await (await folder.getFileHandle(name, { create: true })).createWritable();
    await file.write(data);
    await file.close();
    const written = await this.read(path);
    if (!written || !same(written, data)) {
      throw new Error(`${path} did not read back as written; check the drive and its cable`);
    }
  }

  /** @param {string} path */
  async remove(path) {
    const { folder, name } = await this.#place(path);
    await folder.removeEntry(name);
  }
}

/** @template T @param {T} otherwise @param {() => Promise<T>} look */
function ifThere(otherwise, look) {
  return look().catch((error) =>
    error.name === "NotFoundError" ? otherwise : Promise.reject(error),
  );
}

/** @param {Bytes} data */
async function digest(data) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", data), 0, 6);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Bytes | null} data @returns {Ledger} */
function ledgerOf(data) {
  try {
    const ledger = JSON.parse((data && textOf(data)) ?? "");
    if (Array.isArray(ledger.games) && Object.values(ledger.files).every(Array.isArray))
      return ledger;
  } catch {
    // Then nothing counts as ours, so nothing is replaced without a copy.
  }
  return { version: 1, games: [], files: {} };
}

/**
 * Nothing is written unless the drive passes every check. Returns what to tell the user.
 * @param {FileSystemDirectoryHandle} root
 * @param {Built} game
 * @param {{ builder: Builder, rules: Rules, progress: (text: string) => void }} studio
 */
export async function sendToBoard(root, game, { builder, rules, progress }) {
  const drive = new Drive(root);
  const report = await drive.read("boot_out.txt");
  if (!report) throw new Error("this is not a board's drive: it has no boot_out.txt");
  const board = await builder.nameOfBoard(report.slice(0, 1024));
  if (!(await drive.list("console/system")).length) {
    throw new Error("this drive has no Pocketbug, or an older one; download the drive first");
  }
  const ledger = ledgerOf(await drive.read(rules.ledger));
  const { changed, stale, theirs } = await compare(drive, game, ledger);
  if (!changed.size && !stale.length) return `The board has ${game.facts.title} as it is already.`;

  const numbers = (await drive.list(rules.backups)).map((path) => Number(path.split("/")[2]) || 0);
  const backup = `${rules.backups}/${Math.max(0, ...numbers) + 1}`;
  for (const [path, data] of theirs) await drive.write(`${backup}/${path}`, data);
  for (const [path, data] of changed) {
    ledger.files[path] = [...(ledger.files[path] ?? []).slice(-1), await digest(data)];
  }
  ledger.games = [...new Set([...ledger.games, game.name])].sort();
  delete ledger.origins?.[`games/${game.name}`]; // Or deploy would bring the folder's version back.
  await drive.write(rules.ledger, fileOf(JSON.stringify(ledger)));
  let count = 0;
  for (const [path, data] of changed) {
    progress(`Writing file ${++count} of ${changed.size}…`);
    await drive.write(path, data);
  }
  for (const path of stale) await drive.remove(path);
  const kept = theirs.size ? ` The files that it replaced are kept in ${backup}.` : "";
  return `${game.facts.title} is on ${board}, and was read back.${kept} Eject the drive before you unplug it.`;
}

/** @param {Drive} drive @param {Built} game @param {Ledger} ledger */
async function compare(drive, game, ledger) {
  // The launcher lists a game by its about.txt, so a new game's comes last.
  const isLast = (/** @type {[string, Bytes]} */ [path]) => Number(path.endsWith("/about.txt"));
  const changed = new Map([...(await filesOf(game))].sort((a, b) => isLast(a) - isLast(b)));
  const paths = new Map([...changed.keys()].map((path) => [path.toLowerCase(), path])); // As on FAT.
  /** @type {[string[], Files]} */
  const [stale, theirs] = [[], new Map()];
  for (const top of ["games", "levels"]) {
    for (const found of await drive.list(`${top}/${game.name}`)) {
      const [path, data] = [paths.get(found.toLowerCase()), await drive.read(found)];
      if (!data || found.includes("/.")) continue;
      const isOurs = ledger.files[found]?.includes(await digest(data));
      if (path && same(data, changed.get(path) ?? [])) changed.delete(path);
      // A level or a note of the user's may stay, but other code would be run in place of ours.
      else if (path || isOurs || /\.m?py$/i.test(found)) {
        if (!isOurs) theirs.set(found, data);
        if (!path) stale.push(found);
      }
    }
  }
  return { changed, stale, theirs };
}

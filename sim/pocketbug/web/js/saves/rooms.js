/**
 * @file Where in localStorage a page's saves lie.
 *
 * Each author's game has a room of its own, and the rest of its page has another. Pages with
 * only the built-in games share one. A board gets the rooms of its page as one image.
 */
import { fromBase64, toBase64 } from "../bytes.js";
import { imageOf, isNewer, recordsOf, sortedImageOf } from "./image.js";
/** @import { Records } from "./image.js" */
/** @import { Bytes, Payload } from "../types.js" */

const ROOMS = "pocketbug/rooms/"; // Then a room, and /saves, /backup or /aside/TIME/REASON.
const NAMES = "pocketbug/names/"; // Then a name that a room is known by.
// Before there were rooms, all pages of a site kept their saves here. They are only ever copied.
const COMMON = "pocketbug";

/** @typedef {{ prefix: string, holds: (game: string) => boolean }} Room */

export class Rooms {
  /** Called when damaged saves have been set aside. @type {(hasBackup: boolean) => void} */
  onDamage = () => {};
  /** @type {Room[] | undefined} The last is for all that the others do not hold. */
  #found;
  #payload;

  /** @param {Pick<Payload, "games" | "origins">} payload */
  constructor(payload) {
    this.#payload = payload;
  }

  /** They are looked for when first needed, since the storage may refuse. */
  get #rooms() {
    if (!this.#found) {
      const rooms = roomsOf(this.#payload);
      this.#moveIn(rooms);
      this.#found = rooms;
    }
    return this.#found;
  }

  /** The page's saves, which are empty if nothing is saved. Newer ones are given as they are. */
  read() {
    const images = this.#rooms.map(({ prefix }) => this.#mended(prefix));
    const records = images.flatMap((image) => [...(recordsOf(image) ?? [])]);
    return images.find(isNewer) ?? sortedImageOf(new Map(records));
  }

  /** All rooms change, or none does. @param {Bytes} image */
  write(image) {
    const records = recordsOf(image);
    if (!records) return;
    const keys = this.#rooms.map(({ prefix }) => prefix + "/saves");
    const before = keys.map((key) => localStorage.getItem(key) ?? "");
    try {
      this.#rooms.forEach((room, at) =>
        localStorage.setItem(keys[at], shareOf(records, room.holds)),
      );
    } catch (error) {
      keys.forEach((key, at) => localStorage.setItem(key, before[at]));
      throw error;
    }
  }

  backUp() {
    for (const { prefix } of this.#rooms) {
      const text = localStorage.getItem(prefix + "/saves");
      if (text) localStorage.setItem(prefix + "/backup", text);
    }
  }

  /**
   * @param {string} reason
   * @param {Bytes} image
   * @param {string} [key] Of an earlier copy that this one brings up to date.
   */
  putAside(reason, image, key = "") {
    key ||= asideKey(this.#rooms, reason);
    localStorage.setItem(key, toBase64(image));
    return key;
  }

  /** What has been set aside, the oldest first. */
  setAside() {
    const prefixes = [COMMON, ...this.#rooms.map(({ prefix }) => prefix)];
    return prefixes.flatMap((prefix) => {
      const start = prefix + "/aside/";
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
      return keys.sort().map((key) => {
        const [time, reason] = key.slice(start.length).split("/");
        const text = localStorage.getItem(key) ?? "";
        const data = fromBase64(text) ?? new TextEncoder().encode(text);
        return {
          time: new Date(Number(time)),
          reason,
          data,
          remove: () => localStorage.removeItem(key),
        };
      });
    });
  }

  /** A new room starts with its share of the common saves. @param {Room[]} rooms */
  #moveIn(rooms) {
    const empty = rooms.filter(({ prefix }) => localStorage.getItem(prefix + "/saves") === null);
    const text = localStorage.getItem(COMMON + "/saves") ?? "";
    if (!empty.length || !text) return;
    let records = recordsIn(text);
    if (!records) {
      localStorage.setItem(asideKey(rooms, "damaged"), text);
      records = recordsIn(localStorage.getItem(COMMON + "/backup") ?? "") ?? new Map();
      this.onDamage(records.size > 0);
    }
    const { games, origins } = this.#payload;
    // An author's page leaves other authors' saves for their own pages to take.
    const isWanted = (/** @type {string} */ game) =>
      game === "console" || Object.hasOwn(games, game) || !Object.keys(origins).length;
    for (const { prefix, holds } of empty) {
      localStorage.setItem(
        prefix + "/saves",
        shareOf(records, (game) => holds(game) && isWanted(game)),
      );
    }
  }

  /** A room's image, once any damage has been set aside. @param {string} prefix */
  #mended(prefix) {
    const text = localStorage.getItem(prefix + "/saves") ?? "";
    const found = usable(text);
    if (found) return found;
    localStorage.setItem(asideKey(this.#rooms, "damaged"), text);
    const backup = usable(localStorage.getItem(prefix + "/backup") ?? "") ?? new Uint8Array();
    localStorage.setItem(prefix + "/saves", toBase64(backup));
    this.onDamage(backup.length > 0);
    return backup;
  }
}

/** @param {Pick<Payload, "games" | "origins">} payload @returns {Room[]} */
function roomsOf({ games, origins }) {
  const own = Object.keys(origins).sort();
  const names = own.map((game) => namesOf(game, origins[game], games[game].title));
  const namesOfRest = names.flat().map((name) => "beside " + name);
  return [
    ...own.map((id, at) => ({
      prefix: roomKnownAs(names[at]),
      holds: (/** @type {string} */ game) => game === id,
    })),
    {
      prefix: own.length ? roomKnownAs(namesOfRest) : ROOMS + "built-in",
      holds: (game) => !own.includes(game),
    },
  ];
}

/**
 * A game is the same one while two of three things stay: the folder that it is built from, its
 * title, and its page's address. So an author may change any one of them in a rebuild.
 * @param {string} game
 * @param {string} origin
 * @param {string} title
 */
function namesOf(game, origin, title) {
  const address = location.pathname.replace(/\/index\.html$/, "/");
  const pairs = [
    { origin, title },
    { origin, address },
    { title, address },
  ];
  return pairs.map((pair) => JSON.stringify({ game, ...pair }));
}

/** @param {string[]} names */
function roomKnownAs(names) {
  const known = names.map((name) => localStorage.getItem(NAMES + name));
  const room = known.find(Boolean) ?? names[0];
  try {
    names.forEach((name, at) => known[at] === room || localStorage.setItem(NAMES + name, room));
  } catch {
    // A full storage can still be read. The names are written at a later visit.
  }
  return ROOMS + room;
}

/** One room's records, as they are stored. @param {Records} records @param {(game: string) => boolean} holds */
function shareOf(records, holds) {
  const share = [...records].filter(([key]) => holds(key.split("/")[0]));
  return share.length ? toBase64(imageOf(new Map(share))) : "";
}

/** @param {string} text */
function recordsIn(text) {
  const image = fromBase64(text);
  return image && recordsOf(image);
}

/** @param {string} text */
function usable(text) {
  const image = fromBase64(text);
  return image && (recordsOf(image) || isNewer(image)) ? image : null;
}

/** @param {Room[]} rooms @param {string} reason */
function asideKey(rooms, reason) {
  for (let time = Date.now(); ; time++) {
    const key = `${rooms[rooms.length - 1].prefix}/aside/${time}/${reason}`;
    if (localStorage.getItem(key) === null) return key;
  }
}

/** @file Playing and keeping a level from a file or a link. */
import { fromBase64, toBinary } from "../bytes.js";
import { byId } from "../dom.js";
import { causeOf, forget, tell } from "../notices.js";
import { recordsOf } from "../saves/image.js";
import { hasLevelLink, levelInLink, removeLevelLink } from "./level-link.js";
/** @import { Desk } from "../desk.js" */
/** @import { Player } from "../player.js" */
/** @import { Store } from "../saves/store.js" */
/** @import { Bytes, Verdict } from "../types.js" */

/** @typedef {Extract<Verdict, { game: string }>} Playable */

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8];
const CUT_SHORT = "The link is cut short, so part of its level is missing. Ask for the whole link.";

export class Levels {
  #store;
  #player;
  #desk;

  /** @param {Store} store @param {Player} player @param {Desk} desk */
  constructor(store, player, desk) {
    this.#store = store;
    this.#player = player;
    this.#desk = desk;
    addEventListener("hashchange", () => this.openLink());
  }

  /**
   * A bad level leaves the game that is being played alone.
   * @param {string} name
   * @param {Bytes} data
   * @param {string} topic Of its notice.
   * @param {boolean} mayPlay Otherwise the notice only offers to.
   * @returns {Promise<boolean>} Whether the level is good.
   */
  async openFile(name, data, topic, mayPlay) {
    const verdict = await this.#check(data);
    if (!("game" in verdict)) {
      tell(topic, faultIn(name, verdict));
      return false;
    }
    const level = { name: name.replaceAll("/", "-"), data };
    const play = () => this.#player.start({ game: verdict.game, level });
    const keep = () => this.#keep(verdict, topic);
    if (mayPlay) await play();
    const text = mayPlay ? `You are playing ${name}.` : `${name} is a level too.`;
    tell(topic, text, { ...(mayPlay ? {} : { Play: play }), "Keep it": keep });
    return true;
  }

  /** Whether the page's address holds a level, and it is now being played. */
  async openLink() {
    if (!hasLevelLink()) return false;
    byId("menu", HTMLDialogElement).close();
    const data = levelInLink();
    const verdict = data && (await this.#check(data));
    if (!data || !verdict) {
      tell("link", "The link is damaged. Ask for it again.");
    } else if (!("game" in verdict)) {
      tell("link", verdict.isAtEnd ? CUT_SHORT : faultIn("The link's level", verdict));
    } else {
      await this.#player.start({ game: verdict.game, level: { name: "shared-level.txt", data } });
      this.#offerLinked(verdict);
      return true;
    }
    return false;
  }

  /** The menu goes on offering it after the notice has gone. @param {Playable} level */
  #offerLinked(level) {
    const keep = async () => {
      byId("menu", HTMLDialogElement).close();
      if (!(await this.#keep(level, "link"))) return;
      removeLevelLink();
      byId("keep-linked").hidden = true;
    };
    Object.assign(byId("keep-linked"), { hidden: false, onclick: keep });
    const name = level.name ? `"${level.name}"` : "a level";
    tell("link", `This link brings you ${name}.`, { "Keep it": keep }, "Not now");
  }

  /** @param {Bytes} data @returns {Promise<Verdict>} */
  #check(data) {
    return this.#desk
      .checkLevel(data)
      .catch((error) => ({ line: 0, cause: causeOf(error), isAtEnd: false }));
  }

  /** Put it among the player's own, and play it from there. @param {Playable} level @param {string} topic */
  async #keep({ game, record }, topic) {
    const value = toBinary(fromBase64(record) ?? new Uint8Array());
    if (!this.#slotFor(game, value)) {
      tell(topic, "All eight places for your levels are taken. Delete one in the editor first.");
      return false;
    }
    forget(topic);
    let isKept = false;
    await this.#player.startAfter(() => {
      const slot = this.#slotFor(game, value);
      try {
        if (!slot) throw new Error("its place has just been taken");
        this.#store.add(`${game}/level/${slot}`, value);
      } catch (error) {
        tell(topic, `The level was not kept: ${causeOf(error)}.`);
        return this.#player.target;
      }
      isKept = true;
      tell(topic, "The level is kept. It is among your own levels now.");
      return { game, level: { name: `:${slot}` } };
    });
    return isKept;
  }

  /** Where this very level is already, or else a place with no level or draft. @param {string} game @param {string} value */
  #slotFor(game, value) {
    const records = recordsOf(this.#store.current()) ?? new Map();
    const isFree = (/** @type {number} */ slot) =>
      !records.has(`${game}/level/${slot}`) && !records.has(`${game}/draft/${slot}`);
    return (
      SLOTS.find((slot) => records.get(`${game}/level/${slot}`) === value) ?? SLOTS.find(isFree)
    );
  }
}

/** @param {string} title @param {{ line: number, cause: string }} fault */
function faultIn(title, { line, cause }) {
  return `${title}${line ? `, line ${line}` : ""}: ${cause}`;
}

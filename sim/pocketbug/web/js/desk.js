/** @file Calls the Python in desk/, on a VM of its own that leaves the player's board alone. */
import { fromBase64, toBase64 } from "./bytes.js";
import { askOnce } from "./link.js";
import { setUp } from "./payload.js";
/** @import { Action, Bytes, OwnLevel, Payload, Settings, Verdict } from "./types.js" */

export class Desk {
  #payload;

  /** @param {Payload} payload */
  constructor(payload) {
    this.#payload = payload;
  }

  /**
   * Any function on the desk's drive. Its arguments and its result travel as JSON.
   * @template T
   * @param {string} module
   * @param {string} name
   * @param {unknown[]} values
   */
  async call(module, name, ...values) {
    const { files, deskFiles, workerUrl } = this.#payload;
    const setup = { ...setUp(this.#payload, "palm"), files: new Map([...files, ...deskFiles]) };
    return /** @type {T} */ (await askOnce(workerUrl, "call", { setup, module, name, values }));
  }

  /** The board and the actions that a script asks for. @param {string} text */
  async readScript(text) {
    if (typeof text !== "string") throw new TypeError("a script is text");
    const { boards, buttons, games } = this.#payload;
    /** @type {{ fault?: string, board: string, settings: Settings, memory: string, actions: Action[] }} */
    const { fault, board, settings, memory, actions } = await this.call(
      "pocketbug.web.desk.scripts",
      "prepare",
      text,
      Object.entries(boards),
      buttons,
      games,
    );
    if (fault) throw new Error(fault);
    const nvm = fromBase64(memory) ?? new Uint8Array();
    return { board, actions, setup: { ...setUp(this.#payload, board, settings), nvm } };
  }

  /** @param {Bytes} file @returns {Promise<Verdict>} */
  checkLevel(file) {
    return this.call("pocketbug.web.desk.levels", "check", toBase64(file));
  }

  /** @param {Bytes} saves @returns {Promise<OwnLevel[]>} */
  ownLevels(saves) {
    const games = Object.keys(this.#payload.games);
    return this.call("pocketbug.web.desk.saves", "own_levels", toBase64(saves), games);
  }

  /** What each of these saves holds, in words. @param {Bytes[]} copies @returns {Promise<string[][]>} */
  contents(copies) {
    return this.call("pocketbug.web.desk.saves", "contents", copies.map(toBase64));
  }
}

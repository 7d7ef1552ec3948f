/** @file The page's end of builder/worker.js, where the desktop's own rules run. */
import { Channel } from "../channel.js";
import { decodeFiles } from "../encodings.js";
/** @import { Assets, Built, Bytes, Files, Folder, Problem } from "../types.js" */

export class Builder {
  /** @type {Channel<typeof import("./worker.js").requests>} */
  #channel;
  #started;
  #lastDisk = new Map();

  /** @param {WebAssembly.Module} wasm @param {Assets} assets */
  constructor(wasm, { builder, common, rules }) {
    const url = URL.createObjectURL(new Blob([builder.script], { type: "text/javascript" }));
    this.#channel = new Channel(new Worker(url));
    this.#started = this.#channel.ask("start", wasm, builder, common, rules);
  }

  /**
   * Any function of builder/. Its arguments and its result travel as JSON.
   * @param {string} module
   * @param {string} name
   * @param {unknown[]} [values]
   * @param {Files} [disk] What it may read, by whole paths.
   * @returns {Promise<any>}
   */
  async call(module, name, values = [], disk = new Map()) {
    await this.#started;
    return this.#channel.ask("call", module, name, values, disk);
  }

  /** The game, or else the mistake that stops it. @param {Folder} folder @returns {Promise<Built | Problem>} */
  async build({ name, files }) {
    const disk = new Map([...files].map(([file, data]) => [`/home/${name}/${file}`, data]));
    this.#lastDisk = disk;
    const { error, facts, ...parts } = await this.call("games", "build", [name], disk);
    if (error) return { ...error, isError: true };
    const [drive, sources, played] = [parts.drive, parts.sources, parts.played].map(decodeFiles);
    return { name, facts, drive, sources, played };
  }

  /** Of the game that was built last. @returns {Promise<Problem[]>} */
  warnings() {
    return this.call("games", "warnings", [], this.#lastDisk);
  }

  /** It throws if deploy would refuse this board. @param {Bytes} bootReport @returns {Promise<string>} */
  nameOfBoard(bootReport) {
    const files = new Map([["/CIRCUITPY/boot_out.txt", bootReport]]);
    return this.call("boards", "name_of_board", [], files);
  }
}

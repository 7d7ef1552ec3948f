/** @file The page's end of builder/worker.js, where the desktop's own rules run. */
import { Channel } from "../channel.js";
import { decodeFiles } from "../encodings.js";
import { isPicture } from "../pictures/decoding.js";
import { sheetOf } from "../pictures/sheets.js";
/** @import { Assets, Built, Bytes, Folder, Problem, Sheet } from "../types.js" */

export class Builder {
  /** @type {Channel<typeof import("./worker.js").requests>} */
  #channel;
  #started;
  #rules;
  #lastDisk = { files: new Map(), sheets: new Map() };

  /** @param {WebAssembly.Module} wasm @param {Assets} assets */
  constructor(wasm, { builder, common, rules }) {
    const url = URL.createObjectURL(new Blob([builder.script], { type: "text/javascript" }));
    this.#channel = new Channel(new Worker(url));
    this.#started = this.#channel.ask("start", wasm, builder, common);
    this.#rules = rules;
  }

  /**
   * Any function of builder/. Its arguments and its result travel as JSON.
   * @param {string} module
   * @param {string} name
   * @param {unknown[]} [values]
   * @param {{ files: Map<string, Bytes>, sheets: Map<string, Sheet> }} [disk]
   * @returns {Promise<any>}
   */
  async call(module, name, values = [], disk = { files: new Map(), sheets: new Map() }) {
    await this.#started;
    return this.#channel.ask("call", module, name, values, disk);
  }

  /** The game, or else the mistake that stops it. @param {Folder} folder @returns {Promise<Built | Problem>} */
  async build({ name, files }) {
    const disk = { files: new Map(), sheets: new Map() };
    for (const [file, data] of [...files]) {
      const path = `/home/${name}/${file}`;
      disk.files.set(path, data);
      if (isPicture(file)) disk.sheets.set(path, await sheetOf(file, data, this.#rules));
    }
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
    return this.call("boards", "name_of_board", [], { files, sheets: new Map() });
  }
}

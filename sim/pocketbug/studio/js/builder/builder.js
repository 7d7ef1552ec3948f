/** @file The page's end of builder/worker.js, where the desktop's own rules run. */
import { Channel } from "../channel.js";
import { decodeFiles } from "../encodings.js";
/** @import { Assets, Built, Bytes, Files, Folder, Problem } from "../types.js" */

// Counted in ticks, which stop when a tablet freezes the page. The clock would not.
const TICK_MS = 500;
const PATIENCE_TICKS = 80;

export class Builder {
  /** @type {Promise<unknown>} It has one call at a time. */
  #lastCall = Promise.resolve();
  /** @type {Files} */
  #lastDisk = new Map();
  #startThread;
  #thread;

  /** @param {WebAssembly.Module} wasm @param {Assets} assets */
  constructor(wasm, { builder, common, rules }) {
    const url = URL.createObjectURL(new Blob([builder.script], { type: "text/javascript" }));
    this.#startThread = () => {
      const worker = new Worker(url);
      /** @type {Channel<typeof import("./worker.js").requests>} */
      const channel = new Channel(worker);
      return { worker, channel, started: channel.ask("start", wasm, builder, common, rules) };
    };
    this.#thread = this.#startThread();
  }

  /**
   * Any function of builder/. Its arguments and its result travel as JSON.
   * @param {string} module
   * @param {string} name
   * @param {unknown[]} [values]
   * @param {Files} [disk] What it may read, by whole paths.
   * @returns {Promise<any>}
   */
  call(module, name, values = [], disk = new Map()) {
    const answer = this.#lastCall.then(async () => {
      await this.#thread.started;
      return this.#inTime(this.#thread.channel.ask("call", module, name, values, disk));
    });
    this.#lastCall = answer.catch(() => {});
    return answer;
  }

  /** The game, or else the mistake that stops it. @param {Folder} folder @returns {Promise<Built | Problem>} */
  async build({ name, files }) {
    this.#lastDisk = new Map([...files].map(([file, data]) => [`/home/${name}/${file}`, data]));
    const { error, facts, ...parts } = await this.call("games", "build", [name], this.#lastDisk);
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
    const disk = new Map([["/CIRCUITPY/boot_out.txt", bootReport]]);
    return this.call("boards", "name_of_board", [], disk);
  }

  /** One game that takes for ever to read must not stop all the others. @param {Promise<unknown>} answer */
  #inTime(answer) {
    let [ticks, watchdog] = [0, 0];
    const late = new Promise((_, reject) => {
      watchdog = setInterval(() => {
        if (++ticks < PATIENCE_TICKS) return;
        this.#thread.worker.terminate();
        this.#thread = this.#startThread();
        reject(new Error("it takes too long"));
      }, TICK_MS);
    });
    return Promise.race([answer, late]).finally(() => clearInterval(watchdog));
  }
}

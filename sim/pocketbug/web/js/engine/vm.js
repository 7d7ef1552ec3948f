/** @file One MicroPython VM, with the drive in its file system. */
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import { instantiate } from "./instance.js";
/** @import { MicroPython } from "@micropython/micropython-webassembly-pyscript" */
/** @import { Files } from "../types.js" */

const HEAP_BYTES = 4 << 20;
const STACK_WORDS = 4096;

/**
 * What the modules in board/ call.
 * @typedef {object} Host
 * @property {(kind: string, json: string) => void} hear
 * @property {() => string} command
 * @property {(address: number, words: number) => void} show
 * @property {(...job: number[]) => void} repack
 */

export class Vm {
  #python;
  #exports;

  /** @param {MicroPython} python @param {WebAssembly.Exports} exports */
  constructor(python, exports) {
    this.#python = python;
    this.#exports = exports;
  }

  /**
   * The loader keeps its state in globals, so a new VM ends the one before it.
   * @param {WebAssembly.Module} wasm
   * @param {Files} files
   * @param {{ tick: () => number | void, print: (line: string) => void }} listener
   */
  static async create(wasm, files, { tick, print }) {
    /** @type {WebAssembly.Exports} */
    let exports = {};
    // The loader would fetch the code and keep the instance to itself. These are the worker's own.
    globalThis.fetch = async () => new Response();
    WebAssembly.instantiateStreaming = async (_, imports = {}) => {
      const result = await instantiate(wasm, imports, tick);
      exports = result.instance.exports;
      return result;
    };
    const python = await loadMicroPython({
      heapsize: HEAP_BYTES,
      pystack: STACK_WORDS,
      stdout: print,
    });
    for (const [name, data] of files) {
      python.FS.mkdirTree("/" + name.slice(0, name.lastIndexOf("/") + 1));
      python.FS.writeFile("/" + name, data);
    }
    return new Vm(python, exports);
  }

  /** It is another buffer each time that the memory grows. */
  get memory() {
    return /** @type {WebAssembly.Memory} */ (this.#exports.memory).buffer;
  }

  /** Raise KeyboardInterrupt in the Python that is running. */
  interrupt() {
    /** @type {() => void} */ (this.#exports.mp_sched_keyboard_interrupt)();
  }

  /** Python finds it as the module `_host`. @param {object} host */
  connect(host) {
    this.#python.registerJsModule("_host", host);
  }

  /** @param {string} code */
  run(code) {
    this.#python.runPython(code);
  }

  /** @param {Host} host */
  launch(host) {
    this.connect(host);
    this.run("import sys\nsys.path[:] = ['/.sim']\nfrom _browser import frame, launch\nlaunch()");
  }

  frame() {
    this.run("frame()");
  }

  /** @param {string} name */
  read(name) {
    return this.#python.FS.readFile("/" + name);
  }
}

/**
 * @file A board's power, clock and inputs, as board/machine.py has them on the desktop.
 *
 * The board halts within a frame and asks for commands, but JavaScript cannot wait there.
 * So the commands come from a generator, which goes on each time that the board asks.
 */
import { padded } from "../bytes.js";
import { Panel } from "./panel.js";
import { Scene } from "./scene.js";
import { repack } from "./sheets.js";
import { Vm } from "./vm.js";
/** @import { Bytes, Report, Setup, Sound } from "../types.js" */

/** @template [T=void] @typedef {Generator<unknown[], T, void>} Commands */

const NVM = ".sim/nvm.bin";
const SLEEP = ".sim/sleep.bin";
const MAX_RESTARTS = 8; // Without time passing.
const SOUNDS = ["press", "release", "playing", "silence"];

export class Machine {
  now = 0;
  owesFrame = false;
  crash = "";
  /** @type {string[]} */
  held = [];
  sensors = { x: 0, y: 0, z: 100, light: 50 };
  #setup;
  #panel;
  #scene = new Scene();
  /** @type {Vm | undefined} */
  #vm;
  /** @type {Commands | undefined} Until it has run out. */
  #commands;
  /** @type {object | undefined} What the next VM needs, after `supervisor.reload()`. */
  #unfinished;
  /** @type {{ items: string[], value: unknown, failure: string }} */
  #answer = { items: [], value: null, failure: "" };
  /** @type {Sound[]} */
  #sounds = [];
  #lights = [0, 0, 0, 0, 0];
  #brightness = 1;
  #wrote = false;

  /** @param {Setup} setup */
  constructor(setup) {
    this.#setup = setup;
    this.config = setup.config;
    this.#panel = new Panel(this.config.width, this.config.height);
  }

  get #running() {
    if (!this.#vm) throw new Error("the board is switched off");
    return this.#vm;
  }

  get memoryBytes() {
    return this.#running.memory.byteLength;
  }

  get hasCommands() {
    return this.#commands !== undefined;
  }

  /** @param {Commands} commands When they run out, the board is off. */
  obey(commands) {
    this.#commands = commands;
  }

  powerOn() {
    const nvm = padded(this.#setup.nvm, this.config.nvm_size);
    return this.#launch(nvm, new Uint8Array(this.config.sleep_size), { hard_reset: true });
  }

  async frame() {
    this.#running.frame();
    for (let restarts = 0; this.#unfinished; restarts++) {
      if (restarts === MAX_RESTARTS) throw new Error("the program reloads again and again");
      const unfinished = this.#unfinished;
      this.#unfinished = undefined;
      this.#sounds.push(["reset", this.now]);
      await this.#launch(this.#running.read(NVM), this.#running.read(SLEEP), unfinished);
    }
  }

  /** @returns {Report} */
  report() {
    const nvm = this.#wrote ? this.#running.read(NVM) : null;
    this.#wrote = false;
    const [rows, sounds] = [this.#panel.takeRows(), this.#sounds.splice(0)];
    const { now, crash } = this;
    return { now, crash, nvm, rows, sounds, lights: this.#lights, brightness: this.#brightness };
  }

  /** Nobody hears a script's, and hours of them would pile up. */
  dropSounds() {
    this.#sounds = [];
  }

  /** @param {string} question */
  *ask(question) {
    this.#answer = { items: [], value: null, failure: "" };
    yield ["ask", question];
    return this.#answer;
  }

  /** @param {Bytes} nvm @param {Bytes} sleep @param {object} changes */
  async #launch(nvm, sleep, changes) {
    const { wasm, files, settings } = this.#setup;
    const vm = await Vm.create(wasm, new Map([...files, [NVM, nvm], [SLEEP, sleep]]));
    const rig = { is_console: true, looks: false, meter: false, traceback: null, now: 0, until: 0 };
    const { held, sensors } = this;
    const unread = [{ ...this.config, ...rig, settings, held, sensors, ...changes }];
    this.#vm = vm;
    this.crash = "";
    vm.launch({
      hear: (kind, json) => this.#hear(kind, json),
      command: () => JSON.stringify(unread.pop() ?? this.#nextCommand()) ?? "",
      repack: (...job) => repack(vm.memory, job),
      show: (address, words) => this.#panel.show(this.#scene.read(vm.memory, address, words)),
    });
  }

  #nextCommand() {
    if (this.#unfinished) return undefined;
    const next = this.#commands?.next();
    if (next?.done) this.#commands = undefined;
    return next?.value;
  }

  /** @param {string} kind @param {string} json */
  #hear(kind, json) {
    if (kind === "item") return void this.#answer.items.push(json); // A game's, and maybe no JSON.
    const value = JSON.parse(json);
    if (kind === "halt") [this.now, this.#brightness, , this.owesFrame] = value;
    else if (kind === "answer") this.#answer.value = value;
    else if (kind === "failed") this.#answer.failure = value;
    else if (kind === "light") this.#lights[value >> 24] = value & 0xffffff;
    else if (kind === "wrote") this.#wrote ||= value.startsWith("nvm");
    else if (kind === "reload") this.#unfinished = value;
    else if (kind === "ended") this.crash ||= this.hasCommands ? value : "";
    else if (SOUNDS.includes(kind)) this.#sounds.push(/** @type {Sound} */ ([kind, value]));
  }
}

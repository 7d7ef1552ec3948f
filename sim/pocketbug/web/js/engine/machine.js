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
import { Watchdog } from "./watchdog.js";
import { Vm } from "./vm.js";
/** @import { Host } from "./vm.js" */
/** @import { Bytes, News, Report, Setup, Sound } from "../types.js" */

/** @template [T=void] @typedef {Generator<unknown[], T, void>} Commands */

const NVM = ".sim/nvm.bin";
const SLEEP = ".sim/sleep.bin";
const MAX_RESTARTS = 8; // How often the console may restart with no time passing.
// Only so many writes a frame go out at once, or a loop would flood the page.
const PROMPT_WRITES = 16;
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
  #typeable = "";
  #writes = 0;
  #hasUntoldWrite = false;
  #watchdog;
  #tell;

  /** @param {Setup} setup @param {(news: News) => void} tell It is called within a frame. */
  constructor(setup, tell) {
    this.#setup = setup;
    this.#tell = tell;
    this.#watchdog = new Watchdog(Boolean(setup.config.is_desk), {
      memoryBytes: () => this.memoryBytes,
      interrupt: () => this.#running.interrupt(),
      beat: () => {
        this.#handOverSaves();
        tell({ isBusy: true });
      },
    });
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
    this.#guarded(() => this.#running.frame());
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
    const [rows, sounds] = [this.#panel.takeRows(), this.#sounds.splice(0)];
    const { now, crash } = this;
    const [lights, brightness, typeable] = [this.#lights, this.#brightness, this.#typeable];
    return { now, crash, rows, sounds, lights, brightness, typeable };
  }

  /** Nobody hears a script's sounds, and hours of them would pile up. */
  dropSounds() {
    this.#sounds = [];
  }

  /** @param {string | unknown[]} question */
  *ask(question) {
    this.#answer = { items: [], value: null, failure: "" };
    yield ["ask", question];
    return this.#answer;
  }

  /** @param {Bytes} nvm @param {Bytes} sleep @param {object} changes */
  async #launch(nvm, sleep, changes) {
    const { wasm, files, settings } = this.#setup;
    const vm = await Vm.create(wasm, new Map([...files, [NVM, nvm], [SLEEP, sleep]]), {
      tick: () => this.#watchdog.tick(),
      print: (printed) => this.#tell({ printed }),
    });
    const rig = { is_console: true, meter: false, traceback: null, now: 0, until: 0 };
    const { held, sensors } = this;
    const unread = [
      { is_desk: false, ...this.config, ...rig, settings, held, sensors, ...changes },
    ];
    this.#vm = vm;
    this.crash = this.#typeable = "";
    /** @type {Host} */
    const host = {
      hear: (kind, json) => this.#hear(kind, json),
      command: () => JSON.stringify(unread.pop() ?? this.#nextCommand()) ?? "",
      repack: (...job) => repack(vm.memory, job),
      show: (address, words) => {
        // A board that is being switched off may still draw, as it saves.
        if (this.hasCommands) this.#panel.show(this.#scene.read(vm.memory, address, words));
      },
    };
    this.#guarded(() => vm.launch(host));
  }

  /** @param {() => void} runPython */
  #guarded(runPython) {
    this.#writes = 0;
    try {
      this.#watchdog.watch(runPython);
    } finally {
      this.#handOverSaves();
    }
  }

  /** The saves leave at once, since the frame may never end. */
  #noteWrite() {
    this.#hasUntoldWrite = true;
    if (++this.#writes <= PROMPT_WRITES) this.#handOverSaves();
  }

  #handOverSaves() {
    if (this.#hasUntoldWrite) this.#tell({ nvm: this.#running.read(NVM) });
    this.#hasUntoldWrite = false;
  }

  #nextCommand() {
    if (this.#unfinished) return undefined;
    const next = this.#commands?.next();
    if (next?.done) this.#commands = undefined;
    return next?.value;
  }

  /** @param {string} kind @param {string} json */
  #hear(kind, json) {
    // A game's item may not be JSON.
    if (kind === "item") return void this.#answer.items.push(json);
    const value = JSON.parse(json);
    if (kind === "halt") [this.now, this.#brightness, , this.owesFrame] = value;
    else if (kind === "answer") this.#answer.value = value;
    else if (kind === "failed") this.#answer.failure = value;
    else if (kind === "light") this.#lights[value >> 24] = value & 0xffffff;
    else if (kind === "wrote" && value.startsWith("nvm")) this.#noteWrite();
    else if (kind === "typeable") this.#typeable = value;
    else if (kind === "reload") this.#unfinished = value;
    else if (kind === "ended") this.crash ||= this.hasCommands ? value : "";
    else if (SOUNDS.includes(kind)) this.#sounds.push(/** @type {Sound} */ ([kind, value]));
  }
}

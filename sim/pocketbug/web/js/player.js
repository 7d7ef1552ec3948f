/** @file The board that is being played: it gets sixty frames a second while it can be seen. */
import { Link } from "./link.js";
import { causeOf } from "./notices.js";
import { setUp } from "./payload.js";
import { problemOf } from "./problems.js";
import { NVM_BYTES } from "./saves/image.js";
/** @import { Problem } from "./problems.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Speaker } from "./speaker.js" */
/** @import { Action, Bytes, Keeper, Payload, Report } from "./types.js" */

const FRAME_MS = 1000 / 60;
const MAX_CATCH_UP = 3; // Frames, as in the firmware.
const LAST_FRAME_MS = 500;
// A frame may start this much of a frame early, to allow for a display's jitter.
const EARLY = 0.25;

/**
 * A level is a file, or else the firmware's name for one that it has.
 * @typedef {{ game?: string, level?: { name: string, data?: Bytes } }} Target
 */

export class Player {
  /** @type {Target | undefined} What the board was last started with. */
  target;
  /** The characters that a keyboard can type on the present screen. */
  typeable = "";
  /** Called before each frame. */
  onFrame = () => {};
  /** Called when a board has been switched on. */
  onStart = () => {};
  /** Called with each line that the board prints. */
  onPrint = (/** @type {string} */ line) => console.log(line);
  /** Called when the whole console has stopped. */
  onProblem = (/** @type {Problem} */ problem) => this.#screen.showProblem(problem);
  /** @type {Link | undefined} */
  #link;
  /** @type {Action[]} */
  #actions = [];
  /** @type {Set<string>} Why it stands still. */
  #holds = new Set();
  /** @type {Promise<void> | undefined} Until the board has answered. */
  #busy;
  #showsStill = false;
  #owed = 0;
  #lastTime = 0;
  #now = 0;
  #payload;
  #screen;
  #speaker;
  #keeper;

  /** @param {Payload} payload @param {Screen} screen @param {Speaker} speaker @param {Keeper} keeper */
  constructor(payload, screen, speaker, keeper) {
    this.#payload = payload;
    this.#screen = screen;
    this.#speaker = speaker;
    this.#keeper = keeper;
    this.boardName = payload.opening.board;
    const tick = (/** @type {number} */ time) => {
      requestAnimationFrame(tick);
      this.#tick(time);
    };
    requestAnimationFrame(tick);
  }

  get board() {
    return this.#payload.boards[this.boardName];
  }

  /** @param {Target} [target] */
  start(target = this.#payload.opening) {
    return this.startAfter(() => target);
  }

  /**
   * Switch the board off, and on again. In between, no frame can overwrite the saves.
   * @param {() => Target | undefined} between It may change the saves, and says what to start.
   */
  async startAfter(between) {
    // The frame that is being run may be about to save.
    const patience = new Promise((resolve) => setTimeout(resolve, LAST_FRAME_MS, true));
    while (this.#busy && !(await Promise.race([this.#busy, patience])));
    this.switchOff();
    this.target = between() ?? this.#payload.opening;
    const setup = this.#setUp(this.target);
    this.#link = new Link(this.#payload.workerUrl, (news) => {
      if ("nvm" in news) this.#keeper.keep(news.nvm);
      else if ("printed" in news) this.onPrint(news.printed);
    });
    [this.#actions, this.#showsStill, this.#owed, this.#now] = [[], false, 0, 0];
    this.#screen.mount(this.board);
    this.onStart();
    this.#busy = this.#receive(this.#link, this.#link.ask("start", setup));
  }

  /** @param {Action} action */
  act(action) {
    if (this.#showsStill && (action[0] === "hold" || action[0] === "drag")) this.start();
    else if (this.#link) this.#actions.push(action);
  }

  /** A game that is being played goes to its pause screen. */
  pause() {
    // Until the first has arrived, the game still plays, and a second would end the pause.
    if (!this.#actions.some(([verb]) => verb === "pause")) this.act(["pause"]);
  }

  /** Pause and stand still, or go on. @param {string} reason @param {boolean} applies */
  hold(reason, applies) {
    if (!applies) return void this.#holds.delete(reason);
    if (!this.#holds.size) this.pause();
    this.#holds.add(reason);
    this.#speaker.hush();
    this.#finishActions();
  }

  /** Show where a script ended, until a press restarts the console. @param {string} board @param {Report} report */
  showStill(board, report) {
    this.switchOff();
    this.#showsStill = true;
    this.#screen.mount(this.#payload.boards[board]);
    this.#screen.show(report);
    if (report.crash) this.#stop(report.crash);
  }

  /** @param {Target} target */
  #setUp({ game, level }) {
    const setup = setUp(this.#payload, this.boardName, { POCKETBUG_WRITE_AT_ONCE: 1 });
    setup.nvm = this.#keeper.begin();
    // The same for every board, so that a change of board loses no saves.
    setup.config = { ...setup.config, nvm_size: Math.max(NVM_BYTES, setup.nvm.length) };
    if (game) setup.settings.POCKETBUG_GAME = game;
    if (level) setup.settings.POCKETBUG_LEVEL = (level.data ? "/start/" : "") + level.name;
    if (level?.data) setup.files = new Map(setup.files).set("start/" + level.name, level.data);
    return setup;
  }

  switchOff() {
    this.#link?.close();
    this.#link = this.#busy = undefined;
    this.typeable = "";
    this.#speaker.hush();
  }

  /** @param {string} cause */
  #stop(cause) {
    this.switchOff();
    this.onProblem(problemOf(cause, this.#payload.games));
  }

  /** @param {number} time */
  #tick(time) {
    const passed = (time - this.#lastTime) / FRAME_MS;
    this.#lastTime = time;
    if (this.#holds.size) return;
    this.onFrame();
    this.#owed = Math.min(this.#owed + passed, MAX_CATCH_UP);
    if (this.#owed >= 1 - EARLY) this.#step(Math.floor(this.#owed + EARLY));
  }

  /** A hidden page gets no ticks. */
  #finishActions() {
    if (this.#holds.size && this.#actions.some(([verb]) => verb === "pause")) this.#step(1);
  }

  /** @param {number} frames */
  #step(frames) {
    if (!this.#link || this.#busy) return;
    const actions = this.#actions.splice(0);
    this.#busy = this.#receive(this.#link, this.#link.ask("step", { actions, frames }));
  }

  /** @param {Link} link @param {Promise<Report>} reply */
  async #receive(link, reply) {
    const report = await reply.catch(causeOf);
    if (link !== this.#link) return;
    this.#busy = undefined;
    if (typeof report === "string") return this.#stop(report);
    this.#owed -= (report.now - this.#now) / FRAME_MS;
    this.#now = report.now;
    this.typeable = report.typeable;
    this.#screen.show(report);
    this.#speaker.play(report.sounds.filter(([kind]) => kind !== "press" || !this.#holds.size));
    if (report.crash) this.#stop(report.crash);
    this.#finishActions();
  }
}

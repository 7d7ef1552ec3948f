/** @file Interrupts a frame that does not end, so that its traceback names the line. */

// A tick is about a thousand steps of Python. This many would take a PyBadge over half a minute.
const MAX_TICKS = 20_000;
const MAX_MS = 10_000; // For a loop of few steps that are each slow.
const MAX_DESK_MS = 60_000; // A script of hours is long to read.
const MAX_GROWTH = 256 << 20; // Bytes. Nothing is collected within a frame.
const BEAT_MS = 250;
const LONGEST_TICK_MS = 1000; // After a longer one, the phone had probably frozen the page.
// A bare `except:` in the loop swallows an interrupt. So later tries send a second one, a few more
// calls behind each time, until it comes just as the first is caught and strikes outside the `try`.
const CALLS_A_TRY = 3;
const TICKS_BETWEEN_TRIES = 32;
const MAX_TRIES = 200;

/**
 * @typedef {object} Watched
 * @property {() => number} memoryBytes
 * @property {() => void} interrupt
 * @property {() => void} beat It is called a few times a second while a frame lasts.
 */

export class Watchdog {
  #watched;
  #isDesk;
  #isWatching = false;
  #ticks = 0;
  #lateTicks = 0;
  #owesSecond = false;
  #ms = 0;
  #beatMs = 0;
  #lastTime = 0;
  #firstBytes = 0;

  /** @param {boolean} isDesk @param {Watched} watched */
  constructor(isDesk, watched) {
    this.#isDesk = isDesk;
    this.#watched = watched;
  }

  /** @param {() => void} runPython */
  watch(runPython) {
    this.#ticks = this.#lateTicks = this.#ms = this.#beatMs = 0;
    this.#lastTime = performance.now();
    this.#firstBytes = this.#watched.memoryBytes();
    this.#isWatching = true;
    this.#owesSecond = false;
    try {
      runPython();
    } finally {
      this.#isWatching = false;
    }
  }

  /** @returns {number | void} The calls until the next tick, if it is to be early. */
  tick() {
    if (!this.#isWatching) return;
    if (this.#owesSecond) {
      this.#owesSecond = false;
      return this.#watched.interrupt();
    }
    const time = performance.now();
    this.#ms += Math.min(time - this.#lastTime, LONGEST_TICK_MS);
    this.#lastTime = time;
    this.#ticks++;
    if (this.#ms - this.#beatMs > BEAT_MS) {
      this.#beatMs = this.#ms;
      this.#watched.beat();
    }
    if (!this.#isLate() || this.#lateTicks++ % TICKS_BETWEEN_TRIES) return;
    const tries = Math.floor(this.#lateTicks / TICKS_BETWEEN_TRIES);
    if (tries > MAX_TRIES) {
      throw new Error("The program is stuck, and an `except:` in it keeps it from being stopped.");
    }
    this.#watched.interrupt();
    this.#owesSecond = tries > 0;
    return tries * CALLS_A_TRY;
  }

  #isLate() {
    if (this.#isDesk) return this.#ms > MAX_DESK_MS;
    const growth = this.#watched.memoryBytes() - this.#firstBytes;
    return this.#ticks > MAX_TICKS || this.#ms > MAX_MS || growth > MAX_GROWTH;
  }
}

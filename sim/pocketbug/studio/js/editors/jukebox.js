/** @file Plays the voices that are being edited, on the web page's speaker. */
import { Speaker } from "../../../web/js/speaker.js";
import { NOISE } from "./score.js";

const TONE = [12000, -12000];
const HISS = Array.from({ length: 256 }, () => (Math.random() < 0.5 ? 9000 : -9000));
const HISS_DROP = 48; // Semitones. A long wave is played that much more slowly.

export class Jukebox {
  #speaker = new Speaker();
  /** @type {number[]} */
  #timers = [];

  /** A browser allows sound only from a press, so call this before anything is awaited. */
  wake() {
    this.#speaker.unlock();
    this.#speaker.play([["playing", 0]]);
  }

  /**
   * Once through the longest voice, while the others loop.
   * @param {number[][][]} voices The pitch and the milliseconds of each one's notes.
   * @param {() => void} [onEnd]
   */
  play(voices, onEnd = () => {}) {
    this.stop();
    const lengths = voices.map((notes) => notes.reduce((sum, [, ms]) => sum + ms, 0));
    const total = Math.max(0, ...lengths);
    const start = performance.now();
    voices.forEach((notes, key) => {
      const next = (/** @type {number} */ at, /** @type {number} */ time) => {
        this.#speaker.play([["release", key]]);
        if (time >= total || !lengths[key]) return;
        const [pitch, ms] = notes[at % notes.length];
        if (pitch) this.#press(key, pitch, 1 / Math.max(2, voices.length));
        this.#timers[key] = setTimeout(
          next,
          start + time + ms - performance.now(),
          at + 1,
          time + ms,
        );
      };
      next(0, 0);
    });
    this.#timers[voices.length] = setTimeout(() => (this.stop(), onEnd()), total);
    return total;
  }

  stop() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    this.#speaker.hush();
  }

  /** @param {number} key @param {number} pitch @param {number} amplitude */
  #press(key, pitch, amplitude) {
    const [wave, number] = pitch >= NOISE ? [HISS, pitch - NOISE - HISS_DROP] : [TONE, pitch];
    const hz = 440 * 2 ** ((number - 69) / 12);
    this.#speaker.play([["press", { key, hz, amplitude, wave, envelope: null }]]);
  }
}

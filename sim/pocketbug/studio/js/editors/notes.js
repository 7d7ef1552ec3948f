/** @file The grid of notes, for a tune or a song. */
import { box, button, choice, refill } from "../ui/widgets.js";
import { History } from "./history.js";
import { Jukebox } from "./jukebox.js";
import { NOISE, STEP, lengthOf, nameOf, textOfVoices, timed, withNote } from "./score.js";
import { Surface } from "./surface.js";
/** @import { Builder } from "../builder/builder.js" */
/** @import { Editor, Source } from "../types.js" */
/** @import { Voice } from "./score.js" */
/** @import { Cell } from "./surface.js" */

const [HIGHEST, LOWEST] = [119, 12]; // B8 and C0.
const ROWS = HIGHEST - LOWEST + 1;
const CELL = matchMedia("(pointer: coarse)").matches ? [36, 28] : [28, 18];
const SPARE_STEPS = 16;
const MOST_STEPS = 400; // A canvas can only be so wide.
const MOST_VOICES = 4;
const COLORS = ["#fad644", "#4fd8e0", "#f58a32", "#d99bf5"];
const jukebox = new Jukebox();

/** @implements {Editor} */
export class NoteEditor {
  #voice = 0;
  #steps = 1;
  #isDrum = false;
  #isPlaying = false;
  /** @type {{ from: Cell, voices: Voice[], isRemoving: boolean } | undefined} */
  #stroke;
  #controls = box("div", "tools");
  #voiceControls = box("div", "tools");
  #playhead = box("b", "playhead");
  #history;
  #surface;
  #facts;

  /** @param {Source<string>} source @param {Voice[]} voices @param {{ isSong: boolean, ms: number, builder: Builder }} facts */
  constructor(source, voices, facts) {
    this.#facts = facts;
    this.#history = new History(voices, (state) => {
      source.save(textOfVoices(state));
      this.#showAll();
    });
    this.#surface = new Surface("The notes", {
      begin: (cell, isErasing) => this.#begin(cell, isErasing),
      go: (cell) => this.#go(cell),
      end: () => this.#end(),
      cancel: () => this.#draw(this.#voices),
      describe: ([x, y]) => `${nameOf(HIGHEST - y)} at step ${x + 1}`,
    });
    const keys = Array.from({ length: ROWS }, (_, y) => nameOf(HIGHEST - y));
    const keyboard = box(
      "div",
      "keyboard",
      ...keys.map((key) => box("span", key.includes("#") ? "black" : "", key)),
    );
    keyboard.ariaHidden = "true";
    keyboard.style.setProperty("--height", String(CELL[1]));
    this.#surface.element.prepend(keyboard);
    this.#surface.paper.append(this.#playhead);
    const foot = box("div", "frames", this.#voiceControls);
    this.element = box(
      "div",
      "drawing notes",
      this.#controls,
      box("div", "easel", this.#surface.element),
      foot,
    );
    this.#history.listenIn(this.element);
    this.#chooseVoice(0, false);
  }

  focus() {
    this.#surface.paper.focus({ preventScroll: true });
  }

  show() {
    const pitches = this.#voices[this.#voice].notes.flatMap(({ pitch }) => pitch % NOISE || []);
    const row =
      HIGHEST - (pitches.length ? (Math.min(...pitches) + Math.max(...pitches)) >> 1 : 72);
    this.#surface.moveTo([0, row]);
    this.#surface.element.scrollTop = row * CELL[1] - this.#surface.element.clientHeight / 2;
  }

  hide() {
    this.#stop();
  }

  get #voices() {
    return this.#history.now;
  }

  /** A press on a note takes it away, and one anywhere else makes a note. @param {Cell} from @param {boolean} isErasing */
  #begin(from, isErasing) {
    const [x, y] = from;
    const voice = this.#voices[this.#voice];
    const hit = timed(voice).find(
      ({ note, start }) =>
        note.pitch % NOISE === HIGHEST - y &&
        start < (x + 1) * STEP &&
        start + note.length > x * STEP,
    );
    const cleared = hit ? withNote(voice, hit.start, hit.start + hit.note.length, 0) : voice;
    const voices = hit ? this.#voices.with(this.#voice, cleared) : this.#voices;
    this.#stroke = { from, voices, isRemoving: isErasing || Boolean(hit) };
    jukebox.wake();
    this.#go(from);
  }

  /** A drag to the right makes the note longer. @param {Cell} cell */
  #go([x]) {
    const stroke = this.#stroke;
    if (stroke && !stroke.isRemoving) {
      const [left, y] = stroke.from;
      const steps = x > left ? x - left + 1 : this.#steps;
      const voice = withNote(
        this.#voices[this.#voice],
        left * STEP,
        (left + steps) * STEP,
        this.#pitchAt(y),
      );
      stroke.voices = this.#voices.with(this.#voice, voice);
    }
    this.#draw(stroke?.voices ?? this.#voices);
  }

  #end() {
    const stroke = this.#stroke;
    if (!stroke || stroke.voices === this.#voices) return;
    if (!stroke.isRemoving && !this.#isPlaying)
      jukebox.play([[[this.#pitchAt(stroke.from[1]), 140]]]);
    this.#history.push(stroke.voices);
  }

  /** @param {number} row */
  #pitchAt(row) {
    return HIGHEST - row + (this.#isDrum ? NOISE : 0);
  }

  /** A voice loops where it ends, so its last rests count. @param {number} steps */
  #lengthen(steps) {
    const voice = this.#voices[this.#voice];
    const end = (Math.round(lengthOf(voice) / STEP) + steps) * STEP;
    if (end > 0)
      this.#history.push(this.#voices.with(this.#voice, withNote(voice, end, Infinity, null)));
  }

  #addVoice() {
    const last = this.#voices[this.#voices.length - 1];
    const voice = withNote(
      { notes: [], tail: last.tail.includes("\n") ? "\n" : "" },
      0,
      4 * STEP,
      0,
    );
    const tail = last.tail.includes("//") ? last.tail.replace(/\n?$/, "\n") : last.tail || " ";
    this.#history.push([...this.#voices.with(-1, { ...last, tail }), voice]);
    this.#chooseVoice(this.#voices.length - 1);
  }

  /** @param {number} voice @param {boolean} [isShown] */
  #chooseVoice(voice, isShown = true) {
    this.#voice = voice;
    this.#isDrum = this.#voices[voice].notes.some(({ pitch }) => pitch >= NOISE);
    this.#showAll();
    if (isShown) this.show();
  }

  async #play() {
    jukebox.wake();
    const { builder, ms } = this.#facts;
    const texts = this.#voices.map(({ notes }) =>
      notes.map(({ word }) => word.replace("–", "-")).join(" "),
    );
    const voices = await Promise.all(
      texts.map((text) => builder.call("editors", "packed", [text, ms])),
    );
    const duration = jukebox.play(voices, () => this.#stop());
    const across = `${(duration / ms) * CELL[0]}px`;
    this.#playhead.animate({ translate: ["0", across], opacity: [1, 1] }, duration);
    this.#isPlaying = true;
    this.#showAll();
  }

  #stop() {
    jukebox.stop();
    for (const animation of this.#playhead.getAnimations()) animation.cancel();
    this.#isPlaying = false;
    this.#showAll();
  }

  #showAll() {
    this.#voice = Math.min(this.#voice, this.#voices.length - 1);
    const play = this.#isPlaying
      ? button("Stop", () => this.#stop(), "stop")
      : button("Play", () => this.#play(), "play");
    play.className = "primary";
    const lengths = [0.5, 1, 2, 4].map((value) => ({ value, label: value < 1 ? "½" : `${value}` }));
    const kinds = [
      { value: false, label: "Tone" },
      { value: true, label: "Drum" },
    ];
    refill(
      this.#controls,
      play,
      box(
        "div",
        "field",
        "Length",
        choice("Length in steps", lengths, this.#steps, (steps) => (this.#steps = steps)),
      ),
      choice("Sound", kinds, this.#isDrum, (isDrum) => (this.#isDrum = isDrum)),
      box("div", "", ...this.#history.buttons),
      this.#surface.status,
    );
    const voices = this.#voices.map((_, value) => {
      const dot = box("i", "dot");
      dot.style.background = COLORS[value];
      return { value, label: `Voice ${value + 1}`, look: [dot, new Text(`Voice ${value + 1}`)] };
    });
    const add = Object.assign(
      button("Add a voice", () => this.#addVoice(), "plus"),
      { disabled: voices.length >= MOST_VOICES },
    );
    refill(
      this.#voiceControls,
      ...(this.#facts.isSong
        ? [choice("Voice", voices, this.#voice, (voice) => this.#chooseVoice(voice)), add]
        : []),
      box(
        "div",
        "",
        button("Shorter", () => this.#lengthen(-1)),
        button("Longer", () => this.#lengthen(1)),
      ),
      box("span", "note", `A step is ${this.#facts.ms} ms, which your code sets.`),
    );
    this.#draw(this.#voices);
  }

  /** @param {Voice[]} voices */
  #draw(voices) {
    const { canvas, context } = this.#surface;
    const [wide, high] = CELL;
    const used = Math.ceil(Math.max(...voices.map(lengthOf)) / STEP);
    const columns = Math.min(MOST_STEPS, Math.max(2 * SPARE_STEPS, used + SPARE_STEPS));
    this.#surface.resize([columns, ROWS], CELL);
    [canvas.width, canvas.height] = [columns * wide, ROWS * high];
    const fill = (
      /** @type {string} */ color,
      /** @type {[number, number, number, number]} */ ...area
    ) => {
      context.fillStyle = color;
      context.fillRect(...area);
    };
    const end = (lengthOf(voices[this.#voice]) / STEP) * wide;
    fill("#2a3550", 0, 0, end, canvas.height);
    for (let y = 0; y < ROWS; y++)
      if (nameOf(HIGHEST - y).includes("#")) fill("#0003", 0, y * high, canvas.width, high);
    for (let x = 4; x < columns; x += 4) fill("#fff2", x * wide, 0, 1, canvas.height);
    fill(COLORS[this.#voice], end - 1, 0, 2, canvas.height);
    voices.forEach((voice, number) => {
      const color = COLORS[number % COLORS.length] + (number === this.#voice ? "" : "44");
      Object.assign(context, { strokeStyle: color, lineWidth: 3 });
      for (const { note, start } of timed(voice).filter(({ note }) => note.pitch)) {
        const [x, width] = [(start / STEP) * wide, (note.length / STEP) * wide];
        const [top, last] = [note.pitch, note.end].map(
          (pitch) => (HIGHEST - (pitch % NOISE)) * high,
        );
        context.beginPath();
        context.roundRect(
          x + 2,
          top + 2,
          Math.max(2, width - 3),
          high - 3,
          note.pitch >= NOISE ? high : 3,
        );
        context.fillStyle = color;
        context.fill();
        if (last !== top)
          context.stroke(new Path2D(`M${x + 4} ${top + high / 2}L${x + width} ${last + high / 2}`));
      }
    });
  }
}

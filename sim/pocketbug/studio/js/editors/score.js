/**
 * @file The text of a tune or a song as notes, and back.
 *
 * What stands between the notes is kept: lines, comments, and the quotes of joined strings. The
 * firmware's own reader has said what each word means.
 */

export const STEP = 1680; // Its parts: a step divides by 2 to 8.
export const NOISE = 128; // Added to a pitch.
const NAMES = "C C# D D# E F F# G G# A A# B".split(" ");
const PIECES = /(\s+|\/\/.*|#(?<![A-G#]#).*|["'])|(\|)|((?:(?!\/\/)[^\s|"'])+)/g;

/** A rest has the pitch 0, and a slide another at its end. @typedef {{ gap: string, word: string, pitch: number, end: number, length: number }} Note */
/** @typedef {{ notes: Note[], tail: string }} Voice */

/** @param {string} text */
export function wordsOf(text) {
  return [...text.matchAll(PIECES)].flatMap((found) => found[3] ?? []);
}

/** @param {string} text @param {number[][]} meanings Of its words. @returns {Voice[]} */
export function voicesOf(text, meanings) {
  /** @type {Voice[]} */
  const voices = [{ notes: [], tail: "" }];
  let count = 0;
  for (const [, gap, bar, word] of text.matchAll(PIECES)) {
    const voice = voices[voices.length - 1];
    if (bar) voices.push({ notes: [], tail: "" });
    else if (gap) voice.tail += gap;
    else {
      const [pitch, end, length] = meanings[count++];
      voice.notes.push({ gap: voice.tail, word, pitch, end, length });
      voice.tail = "";
    }
  }
  return voices;
}

/** @param {Voice[]} voices */
export function textOfVoices(voices) {
  return voices
    .map(({ notes, tail }) => notes.map(({ gap, word }) => gap + word).join("") + tail)
    .join("|");
}

/** @param {number} pitch */
export function nameOf(pitch) {
  const number = pitch % NOISE;
  return pitch
    ? "~".repeat(Number(pitch >= NOISE)) + NAMES[number % 12] + (Math.floor(number / 12) - 1)
    : "-";
}

/** @param {Voice} voice */
export function lengthOf({ notes }) {
  return notes.reduce((sum, { length }) => sum + length, 0);
}

/** Its notes, each with when it starts. @param {Voice} voice */
export function timed({ notes }) {
  let time = 0;
  return notes.map((note) => ({ note, start: (time += note.length) - note.length }));
}

/** @param {number} pitch @param {number} length @param {number} [end] @returns {Note} */
function noteOf(pitch, length, end = pitch) {
  let [common, rest] = [length, STEP];
  while (rest) [common, rest] = [rest, common % rest];
  const steps = length / common + (common === STEP ? "" : `/${STEP / common}`);
  const name = nameOf(pitch) + (end === pitch ? "" : ">" + nameOf(end % NOISE));
  return { gap: " ", word: name + (steps === "1" ? "" : `:${steps}`), pitch, end, length };
}

/**
 * The voice with a note, or a rest, in the place of all that it had in that time.
 * With no pitch, the voice ends at `from`.
 * @param {Voice} voice @param {number} from @param {number} to @param {number | null} pitch
 * @returns {Voice}
 */
export function withNote(voice, from, to, pitch) {
  const total = lengthOf(voice);
  const added = pitch === null ? [] : [noteOf(pitch, to - from)];
  if (from >= total) {
    const rest = from > total ? [noteOf(0, from - total)] : [];
    return { ...voice, notes: [...voice.notes, ...rest, ...added] };
  }
  /** @type {Note[]} */
  const notes = [];
  let owed = ""; // The gaps of notes that have gone, since one may hold a comment or a quote.
  const put = (/** @type {Note[]} */ pieces, /** @type {string} */ gap) => {
    if (!pieces.length) return void (owed += gap === " " ? "" : gap);
    notes.push({ ...pieces[0], gap: owed + gap }, ...pieces.slice(1));
    owed = "";
  };
  for (const { note, start } of timed(voice)) {
    const end = start + note.length;
    const before = start < from ? [noteOf(note.pitch, from - start, note.end)] : [];
    const after = end > to ? [noteOf(0, end - to)] : [];
    if (end <= from || start >= to) put([note], note.gap);
    else put([...before, ...added.splice(0), ...after], note.gap);
  }
  return { notes, tail: owed + voice.tail };
}

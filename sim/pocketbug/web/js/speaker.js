/** @file Plays synthio's notes, as board/_voices.py reports them, with WebAudio. */
/** @import { Sound, Voice } from "./types.js" */

const HEADROOM = 0.5; // What a board gives to one note.
const FULL_SCALE = 32768;
const FEWEST_HARMONICS = 64;
const MOST_HARMONICS = 512;
const MAX_WAVES = 32;
const CLICKLESS_S = 0.003;

export class Speaker {
  #isMuted = false;
  /** @type {AudioContext | undefined} */
  #audio;
  /** @type {GainNode | undefined} It is shut while the board's output is stopped. Notes carry on. */
  #gate;
  #isPlaying = false;
  /** @type {Map<number, { source: OscillatorNode, volume: GainNode, voice: Voice }>} */
  #pressed = new Map();
  /** @type {Map<string, PeriodicWave>} */
  #waves = new Map();

  /** A browser allows sound only after a press or a touch. */
  unlock() {
    if (!this.#audio) {
      // Otherwise the silent switch of an iPhone mutes the page.
      if (navigator.audioSession) navigator.audioSession.type = "playback";
      this.#audio = new AudioContext();
      this.#gate = new GainNode(this.#audio, { gain: Number(this.#isPlaying) });
      this.#gate.connect(this.#audio.destination);
    }
    if (this.#audio.state !== "running") void this.#audio.resume();
  }

  get isMuted() {
    return this.#isMuted;
  }

  set isMuted(isMuted) {
    this.#isMuted = isMuted;
    this.hush();
  }

  /** @param {Sound[]} sounds */
  play(sounds) {
    for (const sound of sounds) {
      if (sound[0] === "press") this.#press(sound[1]);
      else if (sound[0] === "release") this.#release(sound[1]);
      else if (sound[0] === "reset") this.hush();
      else this.#isPlaying = sound[0] === "playing";
    }
    if (this.#gate && sounds.length) this.#gate.gain.value = Number(this.#isPlaying);
  }

  hush() {
    for (const key of this.#pressed.keys()) this.#release(key);
  }

  /** @param {Voice} voice */
  #press(voice) {
    const audio = this.#audio;
    if (audio?.state !== "running" || !this.#gate || this.#isMuted) return;
    const sounding = this.#pressed.get(voice.key);
    if (sounding?.voice.amplitude === voice.amplitude) {
      sounding.source.frequency.value = voice.hz; // A note that is changed is not struck again.
      return sounding.source.setPeriodicWave(this.#waveOf(audio, voice.wave));
    }
    this.#release(voice.key);
    const periodicWave = this.#waveOf(audio, voice.wave);
    const source = new OscillatorNode(audio, { frequency: voice.hz, periodicWave });
    const volume = new GainNode(audio, { gain: 0 });
    const [attack, decay, , attackLevel, sustainLevel] = voice.envelope ?? [0, 0, 0, 1, 1];
    const peak = HEADROOM * Math.min(1, Math.abs(voice.amplitude)) * attackLevel;
    const peakTime = audio.currentTime + Math.max(attack, CLICKLESS_S);
    volume.gain
      .setValueAtTime(0, audio.currentTime)
      .linearRampToValueAtTime(peak, peakTime)
      .linearRampToValueAtTime(peak * sustainLevel, peakTime + decay);
    source.connect(volume).connect(this.#gate);
    source.onended = () => volume.disconnect();
    source.start();
    this.#pressed.set(voice.key, { source, volume, voice });
  }

  /** @param {number} key */
  #release(key) {
    const sounding = this.#pressed.get(key);
    if (!sounding) return;
    this.#pressed.delete(key);
    const { source, volume, voice } = sounding;
    const now = source.context.currentTime;
    const end = now + Math.max(voice.envelope?.[2] ?? 0, CLICKLESS_S);
    const level = volume.gain.value;
    volume.gain
      .cancelScheduledValues(now)
      .setValueAtTime(level, now)
      .linearRampToValueAtTime(0, end);
    source.stop(end);
  }

  /** @param {AudioContext} audio @param {number[]} samples */
  #waveOf(audio, samples) {
    if (this.#waves.size > MAX_WAVES) this.#waves.clear();
    const wave =
      this.#waves.get(String(samples)) ??
      new PeriodicWave(audio, { ...harmonicsOf(samples), disableNormalization: true });
    this.#waves.set(String(samples), wave);
    return wave;
  }
}

/** The Fourier series of a wave that holds each sample until the next. @param {number[]} samples */
function harmonicsOf(samples) {
  // Noise is a long wave that is played slowly, so its hiss lies in high harmonics.
  const count = Math.min(MOST_HARMONICS, Math.max(FEWEST_HARMONICS, 2 * samples.length));
  const [real, imag] = [new Float32Array(count), new Float32Array(count)];
  samples.forEach((sample, index) => {
    const step = (sample - samples[(index || samples.length) - 1]) / FULL_SCALE;
    for (let n = 1; n < count; n++) {
      const angle = (2 * Math.PI * n * index) / samples.length;
      real[n] -= (step * Math.sin(angle)) / (Math.PI * n);
      imag[n] += (step * Math.cos(angle)) / (Math.PI * n);
    }
  });
  return { real, imag };
}

/** @file Builds the open game after each change, plays it, and gathers what goes wrong. */
import { causeOf } from "../../web/js/notices.js";
import { problemOf } from "../../web/js/problems.js";
import { base64Of, bytesOf, decodeFiles } from "./encodings.js";
import { Sandbox, isSaves } from "./sandbox/sandbox.js";
/** @import { Builder } from "./builder/builder.js" */
/** @import { Assets, Built, Folder, Problem } from "./types.js" */
/** @import { Meter } from "./ui/meter.js" */
/** @import { Output } from "./ui/output.js" */

const PAUSE_IN_TYPING_MS = 250;
const MAX_TRACEBACK = 20_000;

export class Runner {
  board = "pybadge";
  /** Called with all that is known to be wrong. */
  onProblems = (/** @type {Problem[]} */ problems) => void problems;
  /** @type {Folder | undefined} */
  #folder;
  /** @type {Promise<Built | Problem | null>} */
  #latest = Promise.resolve(null);
  /** @type {Record<string, Problem[]>} By where they were found. */
  #problems = {};
  #saves = new Uint8Array();
  #traceback = "";
  #timer = 0;
  #builds = 0;
  #round = 0;
  #isPlaying = false;
  #builder;
  #assets;
  #output;
  #meter;

  /** @param {HTMLElement} place @param {{ builder: Builder, assets: Assets, output: Output, meter: Meter }} studio */
  constructor(place, { builder, assets, output, meter }) {
    this.#builder = builder;
    this.#assets = assets;
    this.#output = output;
    this.#meter = meter;
    this.sandbox = new Sandbox(place, assets.pages.sandbox, {
      printed: (round, line) => round === this.#round && this.#hear(String(line)),
      stopped: (round, { text }) => round === this.#round && this.#crashed(String(text), true),
      saved: (round, nvm) => round === this.#round && isSaves(nvm) && (this.#saves = nvm),
    });
  }

  /** Each game starts with no saves, so that none sees another's. @param {Folder} folder */
  open(folder) {
    [this.#folder, this.#isPlaying] = [folder, false];
    this.#round++; // The last game is heard no more.
    this.#meter.clear();
    this.#output.clear();
    this.onProblems([]);
    return this.restart();
  }

  close() {
    this.#folder = undefined;
    void this.restart();
    void this.sandbox.channel.ask("halt", "No game is open", "");
  }

  noteChange() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.restart(), PAUSE_IN_TYPING_MS);
  }

  restart() {
    clearTimeout(this.#timer);
    const build = ++this.#builds;
    this.#timer = 0;
    // One at a time, and of those that wait only the last.
    this.#latest = this.#latest.then(() => (build === this.#builds ? this.#start(build) : null));
    return this.#latest;
  }

  /** The game as it is now. It throws if that has a mistake which stops it. */
  async game() {
    if (this.#timer) this.restart();
    let [latest, game] = [this.#latest, await this.#latest];
    while (latest !== this.#latest) game = await (latest = this.#latest);
    if (!game || "drive" in game) return game;
    throw new Error(`${game.file}${game.line ? `, line ${game.line}` : ""}: ${game.text}`);
  }

  /** With its levels packed, so that they start quickly. It also gives the bad ones. @param {Built} game */
  async withPackedLevels(game) {
    const { name, facts, sources } = game;
    const source = sources.get(`games/${name}/levels.py`);
    if (!source || !facts.levels.length) return { game, faults: [] };
    try {
      const modules = decodeFiles(this.#assets.desk);
      const packed = await this.sandbox.channel.ask("packLevels", game, modules, base64Of(source));
      const drive = new Map(game.drive).set(`games/${name}/levels.bin`, bytesOf(packed.data));
      const faults = packed.faults.map(([file, line, cause]) => ({
        ...{ file: `levels/${file}`, line: Number(line) },
        text: `${cause}; this level cannot be played`,
      }));
      return { game: { ...game, drive }, faults };
    } catch (error) {
      const text = `${causeOf(error)}; so the levels are not packed, and start more slowly`;
      return { game, faults: [{ file: "levels.py", line: 0, text }] };
    }
  }

  /** @param {number} build */
  async #start(build) {
    const folder = this.#folder;
    if (!folder) return null;
    /** @type {Built | Problem} */
    const game = await this.#builder.build(folder).catch((error) => failureOf(error));
    if (build !== this.#builds) return null;
    this.#problems = {};
    if ("drive" in game) {
      this.#play(game);
      void this.#check(game, build);
    } else {
      this.#note("build", [game]);
      // While a line is half typed, the last version that worked plays on.
      if (!this.#isPlaying) void this.sandbox.channel.ask("halt", "It cannot start", game.text);
    }
    return game;
  }

  /** @param {Built} game */
  #play(game) {
    if (!this.#isPlaying) this.#saves = new Uint8Array();
    [this.#isPlaying, this.#traceback] = [true, ""];
    this.#output.clear();
    const meter = this.#meter.begin(game);
    const how = { board: this.board, nvm: this.#saves, round: ++this.#round, meter };
    void this.sandbox.channel.ask("play", game, how);
  }

  /** @param {Built} game @param {number} build */
  async #check(game, build) {
    // The game starts first, and the next change does not have to wait for this.
    await new Promise((resolve) => setTimeout(resolve, 2 * PAUSE_IN_TYPING_MS));
    if (build !== this.#builds || this.#timer) return;
    const warnings = await this.#builder.warnings().catch((error) => [failureOf(error)]);
    if (build === this.#builds) this.#note("source", warnings);
    if (build !== this.#builds || this.#timer) return;
    const { faults } = await this.withPackedLevels(game);
    if (build === this.#builds && faults.length) this.#note("levels", faults);
  }

  /** The console prints the traceback of a game that crashes. @param {string} line */
  #hear(line) {
    if (this.#meter.takes(line)) return;
    this.#output.add(line);
    if (line.startsWith("Traceback (")) return void (this.#traceback = line);
    if (!this.#traceback) return;
    this.#traceback = `${this.#traceback}\n${line}`.slice(-MAX_TRACEBACK);
    if (line.startsWith(" ")) return;
    this.#crashed(this.#traceback, false);
    this.#traceback = "";
  }

  /** @param {string} report @param {boolean} isExplained Whether its first line is in our words. */
  #crashed(report, isExplained) {
    const { place } = problemOf(report, {});
    const lines = report.trim().split("\n");
    const isStuck = isExplained && !report.startsWith("Traceback");
    const text = isStuck ? lines[0].replace(/^games\/.*?(?= never)/, "This line") : lines.at(-1);
    const file = place?.file.split("/").slice(2).join("/") ?? "";
    this.#note("crash", [{ file, line: place?.line ?? 0, text: text ?? "", isError: true }]);
  }

  /** @param {string} origin @param {Problem[]} problems */
  #note(origin, problems) {
    this.#problems[origin] = problems;
    const all = Object.values(this.#problems).flat();
    this.onProblems(all.sort((a, b) => Number(b.isError ?? 0) - Number(a.isError ?? 0)));
  }
}

/** @param {unknown} error @returns {Problem} */
function failureOf(error) {
  const text = "The studio could not read this game: " + causeOf(error).trim().split("\n").at(-1);
  console.error(error);
  return { file: "", line: 0, text, isError: true };
}

/**
 * @file The console, in the frame that sandbox/sandbox.js makes. Only here does a game's code run.
 */
import { Desk } from "../../../web/js/desk.js";
import { byId } from "../../../web/js/dom.js";
import { connectInputs } from "../../../web/js/input/inputs.js";
import { askOnce } from "../../../web/js/link.js";
import { offerFullScreen, offerMute } from "../../../web/js/menu/tools.js";
import { causeOf } from "../../../web/js/notices.js";
import { unpack } from "../../../web/js/payload.js";
import { Player } from "../../../web/js/player.js";
import { Screen } from "../../../web/js/screen.js";
import { Speaker } from "../../../web/js/speaker.js";
import { Channel } from "../channel.js";
/** @import { Payload } from "../../../web/js/types.js" */
/** @import { Bytes, Files, Playable } from "../types.js" */
/** @import { Listener } from "./sandbox.js" */

const screen = new Screen();
/** @type {Channel<Listener>} */
let page;
let saves = new Uint8Array();
let round = 0;

async function switchOn() {
  const plain = await unpack();
  const [live, speaker] = [{ ...plain }, new Speaker()];
  const keep = (/** @type {Bytes} */ nvm) => void page.ask("saved", round, (saves = nvm));
  const player = new Player(live, screen, speaker, { begin: () => saves, keep });
  connectInputs(player, screen, speaker, {
    isListening: () => true,
    mute: () => byId("mute").click(),
  });
  offerMute(speaker);
  offerFullScreen();
  byId("recover").onclick = () => player.start(player.target);
  player.onPrint = (line) => void page.ask("printed", round, String(line));
  player.onProblem = (problem) => {
    screen.showProblem(problem);
    void page.ask("stopped", round, problem);
  };
  return { plain, live, player };
}

const ready = switchOn();
ready.catch((error) => screen.showProblem({ title: "It cannot start", text: causeOf(error) }));

/** @param {Payload} plain @param {Playable} game @returns {Payload} */
function withGame(plain, { name, facts, played }) {
  const files = new Map([...plain.files, ...played]);
  return { ...plain, files, games: { ...plain.games, [name]: facts } };
}

export const requests = {
  /**
   * @param {Playable} game
   * @param {{ board: string, nvm: Bytes, round: number, meter?: Files }} how
   */
  async play(game, how) {
    const { plain, live, player } = await ready;
    await player.startAfter(() => {
      Object.assign(live, withGame(plain, game));
      // board/_weighing.py takes the place of the page's own start, and calls that.
      live.files.set(".sim/_page.mpy", /** @type {Bytes} */ (plain.files.get(".sim/_browser.mpy")));
      for (const [name, data] of how.meter ?? []) live.files.set(name, data);
      [saves, round, player.boardName] = [how.nvm, how.round, how.board];
      return { game: game.name };
    });
  },

  /** @param {string} title @param {string} text */
  async halt(title, text) {
    const { player } = await ready;
    player.switchOff();
    screen.showProblem({ title, text });
  },

  /** @param {Playable | null} game @param {string} script */
  async run(game, script) {
    const { plain, player } = await ready;
    const payload = game ? withGame(plain, game) : plain;
    const { board, setup, actions } = await new Desk(payload).readScript(script);
    const result = await askOnce(payload.workerUrl, "play", { setup, actions });
    player.showStill(board, result.report);
    return result;
  },

  /**
   * @param {Playable} game
   * @param {Files} modules
   * @param {string} source Its levels.py, in base 64.
   * @returns {Promise<{ data: string, faults: [string, number, string][] }>}
   */
  async packLevels(game, modules, source) {
    const payload = withGame((await ready).plain, game);
    const desk = new Desk({ ...payload, deskFiles: new Map([...modules, ...payload.deskFiles]) });
    const values = [game.name, source, game.facts.modes];
    return desk.call("pocketbug.studio.desk.packing", "pack_levels", ...values);
  },
};

addEventListener("message", ({ source, ports }) => {
  if (source === parent) page ??= new Channel(ports[0], requests);
});

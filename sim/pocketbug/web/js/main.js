/** @file Puts the page together. */
import { Desk } from "./desk.js";
import { byId } from "./dom.js";
import { connectInputs } from "./input/inputs.js";
import { askOnce } from "./link.js";
import { offerFiles } from "./menu/files.js";
import { Levels } from "./menu/levels.js";
import { offerMenu } from "./menu/menu.js";
import { listOwnLevels } from "./menu/own-levels.js";
import { SavesMenu } from "./menu/saves.js";
import { offerBoards, offerFullScreen, offerMute, offerScreenAlone } from "./menu/tools.js";
import { allowPinchWhileZoomed } from "./menu/zoom.js";
import { causeOf } from "./notices.js";
import { unpack } from "./payload.js";
import { Player } from "./player.js";
import { Rooms } from "./saves/rooms.js";
import { Store } from "./saves/store.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";

offerScreenAlone();
const screen = new Screen();

async function switchOn() {
  const payload = await unpack();
  const [speaker, store, desk] = [new Speaker(), new Store(new Rooms(payload)), new Desk(payload)];
  const player = new Player(payload, screen, speaker, store);
  const [levels, saves] = [new Levels(store, player, desk), new SavesMenu(store, player, desk)];
  connectInputs(player, screen, speaker, {
    isListening: () => !byId("menu", HTMLDialogElement).open,
    mute: () => byId("mute").click(),
  });
  allowPinchWhileZoomed();
  offerMute(speaker);
  offerFullScreen();
  offerBoards(payload, player);
  offerFiles(levels, saves);
  offerMenu(player, () =>
    Promise.all([listOwnLevels(store.current(), payload.games, desk), saves.refresh()]),
  );
  if (!(await levels.openLink())) await player.start();
  return { payload, player, desk };
}

const ready = switchOn();
ready.catch((error) => screen.showProblem({ title: "It cannot start", text: causeOf(error) }));

/** @param {string} text */
async function play(text) {
  const { payload, player, desk } = await ready;
  const { board, setup, actions } = await desk.readScript(text);
  const result = await askOnce(payload.workerUrl, "play", { setup, actions });
  player.showStill(board, result.report);
  return result;
}

window.pocketbug = {
  run: async (text) => (await play(text)).outcome,
  measure: async (text) => (await play(text)).costs,
};

/** @file Puts the studio together. */
import { byId } from "../../web/js/dom.js";
import { causeOf, tell } from "../../web/js/notices.js";
import { unpack } from "../../web/js/payload.js";
import { unpackAssets } from "./assets.js";
import { LINK_START } from "./sharing/packs.js";
import { Studio } from "./studio.js";
import { addOwnFiles, offerAdding } from "./ui/adding.js";
import { ProjectsDialog } from "./ui/projects-dialog.js";
import { offerBoard, offerSharing } from "./ui/sharing-dialogs.js";
import { showIcons } from "./ui/widgets.js";

/** @param {Studio} studio */
function offerConsole(studio) {
  const { runner, payload } = studio;
  const choice = byId("board", HTMLSelectElement);
  for (const [name, { title, config }] of Object.entries(payload.boards)) {
    choice.add(new Option(`${title} (${config.width}×${config.height})`, name));
  }
  choice.onchange = () => {
    studio.useBoard(choice.value);
    void runner.restart();
  };
  // A frame has no :focus of its own.
  const showFocus = () =>
    byId("console").classList.toggle("has-keys", document.activeElement === runner.sandbox.frame);
  for (const type of ["blur", "focus"]) addEventListener(type, () => setTimeout(showFocus));
  const play = () => runner.restart().then(() => runner.sandbox.frame.focus());
  byId("restart").onclick = play;
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
    event.preventDefault(); // Ctrl+S would save this page, and the game is saved already.
    event.stopPropagation();
    if (event.key === "Enter") void play();
  };
  addEventListener("keydown", onKey, { capture: true });
}

/** A zip is opened as a game, and any other file is added to the open one. @param {Studio} studio @param {ProjectsDialog} projects */
function takeDrops(studio, projects) {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  const onDrop = async (/** @type {DragEvent} */ event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    const files = [...(event.dataTransfer?.files ?? [])];
    const zips = files.filter(({ name }) => /\.zip$/i.test(name) || !studio.store.open);
    await addOwnFiles(
      studio,
      files.filter((file) => !zips.includes(file)),
    );
    await projects.openZips(zips);
  };
  addEventListener("drop", onDrop, { capture: true });
}

async function switchOn() {
  const payload = await unpack();
  const studio = new Studio(payload, await unpackAssets());
  const projects = new ProjectsDialog(studio);
  for (const offer of [offerConsole, offerAdding, offerSharing, offerBoard]) offer(studio);
  takeDrops(studio, projects);
  const visit = async () => location.hash.startsWith(LINK_START) && studio.visit(location.hash);
  addEventListener("hashchange", () => (ready = visit().then(() => studio)));
  if (!(await visit())) {
    const own = studio.store.list();
    if (own.length) studio.open(own.find(({ key }) => key === history.state) ?? own[0]);
    else projects.show();
  }
  return studio;
}

showIcons();
let ready = switchOn();
ready.catch((error) => tell("start", `The studio cannot start: ${causeOf(error)}`));

/** @param {string} script */
async function play(script) {
  const { runner } = await ready;
  return runner.sandbox.channel.ask("run", await runner.game(), script);
}

window.pocketbug = {
  run: async (script) => (await play(script)).outcome,
  measure: async (script) => (await play(script)).costs,
};

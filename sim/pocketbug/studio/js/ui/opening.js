/** @file Makes the right editor for a file or a tune. */
import { download } from "../../../web/js/dom.js";
import { causeOf } from "../../../web/js/notices.js";
import { CodeEditor } from "../code/editor.js";
import { Uses } from "../code/uses.js";
import { likelyTileSize } from "../editors/frames.js";
import { MapText } from "../editors/map-text.js";
import { MapEditor } from "../editors/maps.js";
import { NoteEditor } from "../editors/notes.js";
import { PixelEditor } from "../editors/pixels.js";
import { reading } from "../editors/reading.js";
import { voicesOf, wordsOf } from "../editors/score.js";
import { canvasOf } from "../pictures/canvas.js";
import { decode, isPicture } from "../pictures/decoding.js";
import { joined } from "../pictures/sheets.js";
import { box, button } from "./widgets.js";
/** @import { Builder } from "../builder/builder.js" */
/** @import { Api } from "../code/api.js" */
/** @import { Project } from "../projects/project.js" */
/** @import { Assets, Bytes, Editor } from "../types.js" */
/** @import { Item } from "./items.js" */

/**
 * `saving` wraps each change that the editor makes to its file.
 * @typedef {{ project: Project, builder: Builder, assets: Assets, api: Api, saving(change: () => void): void }} Context
 */

/** @param {Item} item @param {boolean} asText @param {Context} context @returns {Promise<Editor>} */
export async function editorFor(item, asText, context) {
  const { project, api, saving } = context;
  const name = item.file;
  const [bytes, text] = [project.files.get(name) ?? new Uint8Array(), project.text(name)];
  const save = (/** @type {string} */ changed) => saving(() => project.setText(name, changed));
  try {
    if (item.kind === "picture") return await pictureEditor(name, bytes, context);
    if (text === null) return carried(name, bytes, "The studio cannot edit this kind of file.");
    const source = { name, value: text, save };
    if (asText || item.kind === "code" || item.kind === "file") return new CodeEditor(source, api);
    if (item.kind === "words") return reading(text);
    return await (item.kind === "map"
      ? mapEditor(source, context)
      : noteEditor(source, item, context));
  } catch (error) {
    const advice = text === null ? "" : ' Choose "As text" to mend it.';
    return carried(name, bytes, `This cannot be shown: ${causeOf(error)}.${advice}`);
  }
}

/** @param {string} name @param {Bytes} bytes @param {string} why @param {Node[]} look @returns {Editor} */
function carried(name, bytes, why, ...look) {
  const save = button("Download it", () => download(name, bytes), "download");
  const note = box("p", "note", "The file stays in your game as it is.");
  return {
    element: box("div", "carried", ...look, box("p", "", why), note, save),
    focus: () => save.focus(),
  };
}

/** @param {string} name @param {Bytes} value @param {Context} context */
async function pictureEditor(name, value, { project, assets, saving }) {
  const frames = await decode(name, value, assets.rules);
  if (/\.gif$/i.test(name)) {
    const why = "The studio cannot draw on a GIF. Add a picture, and import this one into it.";
    return carried(name, value, why, canvasOf(joined(frames, frames.length)));
  }
  const save = (/** @type {Bytes} */ file) => saving(() => project.set(name, file));
  return new PixelEditor(
    { name, value, save },
    frames[0],
    new Uses(project).tileSize(name),
    assets,
  );
}

/** @param {import("../types.js").Source<string>} source @param {Context} context */
async function mapEditor(source, { project, builder, assets: { rules } }) {
  const lines = source.value.replaceAll("\xa0", " ").split("\n");
  const map = MapText.of(lines, await builder.call("editors", "read_map", [lines]));
  const loadTilesets = async () => {
    const uses = new Uses(project);
    const rank = (/** @type {string} */ name) =>
      name === uses.sheetOf(source.name) ? 0 : /tile/i.test(name) ? 1 : 2;
    const sheets = [...project.files].filter(
      ([name]) => isPicture(name) && !/^(icon|title)\./i.test(name),
    );
    const loading = sheets
      .sort(([a], [b]) => rank(a) - rank(b))
      .map(async ([name, bytes]) => {
        const picture = joined(await decode(name, bytes, rules), 1);
        return { name, picture, size: uses.tileSize(name) ?? likelyTileSize(picture) };
      });
    return (await Promise.allSettled(loading)).flatMap((each) =>
      "value" in each ? each.value : [],
    );
  };
  return new MapEditor(source, map, loadTilesets, rules);
}

/** @param {import("../types.js").Source<string>} file @param {Item} item @param {Context} context */
async function noteEditor(file, { tune }, { project, builder }) {
  const { from = 0, to = file.value.length, isSong = true } = tune ?? {};
  const ms = tune?.ms ?? (new Uses(project).songMs(file.name) || 150);
  const value = file.value.slice(from, to);
  const save = (/** @type {string} */ notes) =>
    file.save(file.value.slice(0, from) + notes + file.value.slice(to));
  const meanings = await builder.call("editors", "read_notes", [
    wordsOf(value.replaceAll("–", "-")),
  ]);
  return new NoteEditor({ name: file.name, value, save }, voicesOf(value, meanings), {
    isSong,
    ms,
    builder,
  });
}

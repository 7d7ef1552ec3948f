// Hands the studio's parts to the tests. Files come and go in base 64.
import { unpackAssets } from "../../../sim/pocketbug/studio/js/assets.js";
import { Builder } from "../../../sim/pocketbug/studio/js/builder/builder.js";
import { MapText } from "../../../sim/pocketbug/studio/js/editors/map-text.js";
import * as score from "../../../sim/pocketbug/studio/js/editors/score.js";
import * as encodings from "../../../sim/pocketbug/studio/js/encodings.js";
import { decode } from "../../../sim/pocketbug/studio/js/pictures/decoding.js";
import { encode } from "../../../sim/pocketbug/studio/js/pictures/sheets.js";
import { folderName } from "../../../sim/pocketbug/studio/js/projects/starting.js";
import { unpackGame } from "../../../sim/pocketbug/studio/js/sharing/packs.js";
import { unpack } from "../../../sim/pocketbug/web/js/payload.js";

const { base64Of, bytesOf, decodeFiles, encodeFiles } = encodings;

async function parts() {
  const assets = await unpackAssets();
  const [builder, { rules }] = [new Builder((await unpack()).wasm, assets), assets];
  return {
    async build(name, files) {
      const game = await builder.build({ name, files: decodeFiles(files) });
      if (!game.drive) return { error: game };
      const [drive, sources] = [game.drive, game.sources].map(encodeFiles);
      return { drive, sources, warnings: await builder.warnings() };
    },
    unpack: (data) =>
      unpackGame(new Blob([bytesOf(data)]), "shared.zip", rules).then(
        ({ name, files }) => ({ name, files: encodeFiles(files) }),
        (error) => ({ error: error.message }),
      ),
    folderName: (title, used) => folderName(title, used, rules),
    async savedAgain(name, data) {
      const [picture] = await decode(name, bytesOf(data), rules);
      return base64Of(encode(name, picture, rules));
    },
    async paint(text, strokes) {
      const lines = text.split("\n");
      let map = MapText.of(lines, await builder.call("editors", "read_map", [lines]));
      for (const [x, y, meaning] of strokes) {
        map = map.knowing(meaning);
        map = map.painted(map.cells.with(y * map.width + x, map.codeOf(meaning)));
      }
      return String(map);
    },
    async compose(text, voice, from, to, pitch) {
      const meanings = await builder.call("editors", "read_notes", [score.wordsOf(text)]);
      const voices = score.voicesOf(text, meanings);
      const changed = score.withNote(voices[voice], from * score.STEP, to * score.STEP, pitch);
      return score.textOfVoices(voices.with(voice, changed));
    },
  };
}

window.rig = parts();

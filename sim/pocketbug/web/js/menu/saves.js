/** @file Downloading and loading saves, and the copies that are set aside. */
import { padded } from "../bytes.js";
import { byId, download, element, row } from "../dom.js";
import { causeOf, tell } from "../notices.js";
import { NVM_BYTES, recordsOf } from "../saves/image.js";
import { loadable } from "../saves/store.js";
/** @import { Desk } from "../desk.js" */
/** @import { Player } from "../player.js" */
/** @import { Store } from "../saves/store.js" */
/** @import { Bytes } from "../types.js" */

export class SavesMenu {
  #store;
  #player;
  #desk;

  /** @param {Store} store @param {Player} player @param {Desk} desk */
  constructor(store, player, desk) {
    this.#store = store;
    this.#player = player;
    this.#desk = desk;
    byId("download-saves").onclick = () => downloadSaves(store.current());
  }

  /** @param {string} name @param {Bytes} file @param {string} [topic] Of its notice. */
  async load(name, file, topic = "saves") {
    byId("menu", HTMLDialogElement).close();
    const refuse = (/** @type {unknown} */ error) =>
      tell(topic, `${name} was not loaded: ${causeOf(error)}. Your saves are as they were.`);
    try {
      const image = loadable(file);
      await this.#player.startAfter(() => {
        try {
          const aside = this.#store.replace(image)
            ? " The saves from before are set aside in the menu."
            : "";
          tell(topic, `${name} is loaded.${aside}`);
        } catch (error) {
          refuse(error);
        }
        return undefined;
      });
    } catch (error) {
      refuse(error);
    }
  }

  async refresh() {
    navigator.storage?.persisted?.().then((isSafe) => (byId("may-clear").hidden = isSafe));
    const copies = this.#store.setAside();
    const rows = copies.map(({ time, reason, data, remove }) =>
      row("li", `Set aside (${reason}), ${time.toLocaleString()}`, {
        Download: () => downloadSaves(data),
        Load: () => this.load("The copy", data),
        Delete: () => {
          if (confirm("Delete these saves for good?")) remove();
          this.refresh();
        },
      }),
    );
    byId("set-aside").replaceChildren(...rows);
    if (!rows.length) return;
    const readable = copies.map(({ data }) => (recordsOf(data) ? data : new Uint8Array()));
    const [present, ...contents] = await this.#desk.contents([this.#store.current(), ...readable]);
    contents.forEach((lines, at) => rows[at].append(summaryOf(lines, present)));
  }
}

/** What differs from the saves in use comes first. @param {string[]} lines @param {string[]} present */
function summaryOf(lines, present) {
  const parts = {
    "Only in this copy:": lines.filter((line) => !present.includes(line)),
    "In your saves too:": lines.filter((line) => present.includes(line)),
  };
  const text = Object.entries(parts)
    .flatMap(([title, part]) => (part.length ? [[title, ...part].join("\n")] : []))
    .join("\n\n");
  return element("pre", { textContent: text || "Nothing in it can be read.", tabIndex: 0 });
}

/** @param {Bytes} image */
function downloadSaves(image) {
  download("nvm.bin", padded(image, Math.max(NVM_BYTES, image.length)));
}

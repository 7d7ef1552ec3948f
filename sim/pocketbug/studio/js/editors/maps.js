/** @file The editor that paints a map's tiles and places. */
import { element } from "../../../web/js/dom.js";
import { tell } from "../../../web/js/notices.js";
import { canvasOf, tilesOf } from "../pictures/canvas.js";
import { ask } from "../ui/question.js";
import { box, button, choice, numberField, refill } from "../ui/widgets.js";
import { History } from "./history.js";
import { BLANK } from "./map-text.js";
import { Painter } from "./painter.js";
/** @import { Editor, Picture, Rules, Source } from "../types.js" */
/** @import { MapText, Meaning } from "./map-text.js" */

/** @typedef {{ name: string, picture: Picture, size: number[] }} Tileset */

const MOST_TILES = 255;
const ZOOMS = [12, 24, 40];
const LEAST_PIXELS = 16; // In a cell, so that a place's letter can be read.
const PLACE_COLORS = ["#fad644", "#4fd8e0", "#f58a32", "#d99bf5", "#6bd64f", "#f4f1e6"];

/** @implements {Editor} */
export class MapEditor {
  /** @type {Meaning} */
  #brush = 0;
  /** @type {string[]} Those that are not in the legend yet. */
  #newPlaces = [];
  /** @type {HTMLCanvasElement[]} */
  #tiles = [];
  /** @type {Tileset[]} */
  #tilesets = [];
  /** @type {Int32Array} What the canvas shows. */
  #shown = new Int32Array();
  #sheet = "";
  #zoom = ZOOMS[1];
  #brushes = box("div", "frames");
  #sizes = box("div", "");
  #history;
  #painter;
  #rules;
  #loadTilesets;

  /** @param {Source<string>} source @param {MapText} map @param {() => Promise<Tileset[]>} loadTilesets The likeliest is first. @param {Rules} rules */
  constructor(source, map, loadTilesets, rules) {
    this.#loadTilesets = loadTilesets;
    this.#rules = rules;
    this.#history = new History(map, (state) => {
      source.save(String(state));
      this.#showAll();
    });
    this.#painter = new Painter("The map", {
      grid: () => this.#map,
      brush: () => this.#map.codeOf(this.#brush),
      blank: BLANK,
      draw: (cells) => this.#draw(cells),
      keep: (cells) => {
        const isUsed = cells.includes(this.#map.codeOf(this.#brush));
        this.#history.push((isUsed ? this.#map.knowing(this.#brush) : this.#map).painted(cells));
      },
      pick: (code) => this.#choose(this.#map.legend.get(code) ?? this.#brush),
    });
    const { tools, surface } = this.#painter;
    const zooms = ZOOMS.map((value, at) => ({ value, label: ["Small", "Medium", "Large"][at] }));
    const zoom = choice("Zoom", zooms, this.#zoom, (value) => {
      this.#zoom = value;
      this.#showAll();
    });
    this.element = box(
      "div",
      "drawing map",
      box(
        "div",
        "tools",
        tools,
        box("div", "", ...this.#history.buttons),
        zoom,
        this.#sizes,
        surface.status,
      ),
      box("div", "easel", surface.element),
      this.#brushes,
    );
    this.#history.listenIn(this.element);
  }

  focus() {
    this.#painter.surface.paper.focus();
  }

  /** Its sheet may have been drawn on meanwhile. */
  async show() {
    this.#tilesets = await this.#loadTilesets();
    this.#useSheet(this.#sheet);
  }

  get #map() {
    return this.#history.now;
  }

  /** @param {string} name */
  #useSheet(name) {
    const set = this.#tilesets.find((each) => each.name === name) ?? this.#tilesets[0];
    const areas = set ? tilesOf(set.picture, set.size).slice(0, MOST_TILES) : [];
    this.#sheet = set?.name ?? "";
    this.#tiles = areas.map((area) => canvasOf(set.picture, area));
    this.#showAll();
  }

  /** @param {Meaning} brush */
  #choose(brush) {
    this.#brush = brush;
    this.#painter.takeUpBrush();
    this.#showBrushes();
  }

  get #places() {
    const known = [...this.#map.legend.values()].filter((meaning) => typeof meaning === "string");
    return [...new Set([...known, ...this.#newPlaces])];
  }

  async #addPlace() {
    const name = await ask({
      title: "What is the place called?",
      text: 'Your code finds it by that name, as in world.places("coin").',
      agree: "Add",
      value: "",
      faultOf: (answer) =>
        /^[A-Za-z_][\w-]{0,23}$/.test(answer) ? "" : "Use one word that begins with a letter.",
    });
    if (!name) return;
    this.#newPlaces.push(name);
    this.#choose(name);
  }

  /** @param {number} columns @param {number} rows */
  #resize(columns, rows) {
    const { mapCells } = this.#rules;
    if (columns * rows <= mapCells) return this.#history.push(this.#map.resized(columns, rows));
    tell("map", `A map may have ${mapCells} cells, and that would be ${columns * rows}.`);
    this.#showAll();
  }

  #showAll() {
    const { width, rows, cells } = this.#map;
    const { surface } = this.#painter;
    const [wide, high] = this.#cellPixels;
    /** @type {[number, number]} */
    const range = [1, this.#rules.mapSide];
    refill(
      this.#sizes,
      numberField("Columns", width, range, (columns) => this.#resize(columns, rows.length)),
      numberField("Rows", rows.length, range, (count) => this.#resize(width, count)),
    );
    surface.resize([width, rows.length], [this.#zoom, Math.round((this.#zoom * high) / wide)]);
    [surface.canvas.width, surface.canvas.height] = [width * wide, rows.length * high];
    this.#shown = new Int32Array();
    this.#draw(cells);
    this.#showBrushes();
  }

  get #cellPixels() {
    const { width = LEAST_PIXELS, height = LEAST_PIXELS } = this.#tiles[0] ?? {};
    const scale = width > 32 ? 32 / width : Math.ceil(LEAST_PIXELS / width);
    return [width * scale, Math.ceil(height * scale)];
  }

  #showBrushes() {
    /** @type {{ value: Meaning, label: string, look: Node[] }[]} */
    const tiles = this.#tiles.map((tile, value) => {
      return { value, label: `Tile ${value}`, look: [tile, box("small", "", `${value}`)] };
    });
    const places = this.#places.map((value) => {
      const badge = box("b", "badge", value[0].toUpperCase());
      badge.style.background = this.#colorOf(value);
      return { value, label: `Place ${value}`, look: [badge, box("small", "", value)] };
    });
    const sheets = element("select");
    sheets.onchange = () => this.#useSheet(sheets.value);
    for (const { name } of this.#tilesets)
      sheets.add(new Option(name, name, false, name === this.#sheet));
    const brushes = choice("Tile or place", [...places, ...tiles], this.#brush, (brush) =>
      this.#choose(brush),
    );
    refill(
      this.#brushes,
      box("div", "strip wrapped", brushes),
      box(
        "div",
        "tools",
        button("Add a place", () => this.#addPlace(), "plus"),
        this.#tilesets.length
          ? box("label", "field", "Show it with", sheets)
          : "Add a picture for its tiles.",
      ),
    );
  }

  /** @param {string} place */
  #colorOf(place) {
    return PLACE_COLORS[this.#places.indexOf(place) % PLACE_COLORS.length];
  }

  /** Only the cells that differ from what is shown. @param {Int32Array} cells */
  #draw(cells) {
    const { context } = this.#painter.surface;
    const [{ width, legend }, [wide, high]] = [this.#map.knowing(this.#brush), this.#cellPixels];
    const font = `bold ${0.75 * Math.min(wide, high)}px system-ui, sans-serif`;
    Object.assign(context, { font, textAlign: "center", imageSmoothingEnabled: false });
    cells.forEach((code, at) => {
      if (this.#shown[at] === code) return;
      const [x, y, meaning] = [
        (at % width) * wide,
        Math.floor(at / width) * high,
        legend.get(code),
      ];
      const number = typeof meaning === "number" ? meaning : legend.get(BLANK);
      const tile = typeof number === "number" && this.#tiles[number];
      context.clearRect(x, y, wide, high);
      if (tile) context.drawImage(tile, x, y, wide, high);
      if (meaning === undefined || (typeof meaning === "number" && tile)) return;
      // A place, or a tile that the sheet has not got.
      context.fillStyle = typeof meaning === "string" ? this.#colorOf(meaning) : "#e8484f";
      context.fillRect(x + 1, y + 1, wide - 2, high - 2);
      context.fillStyle = "#10141f";
      context.fillText(
        typeof meaning === "string" ? meaning[0].toUpperCase() : "?",
        x + wide / 2,
        y + 0.78 * high,
      );
    });
    this.#shown = cells.slice();
  }
}

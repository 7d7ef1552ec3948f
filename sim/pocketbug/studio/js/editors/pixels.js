/** @file The editor for sheets and the icon. */
import { element } from "../../../web/js/dom.js";
import { causeOf, tell } from "../../../web/js/notices.js";
import { canvasOf, cssOf, cut, pasted } from "../pictures/canvas.js";
import { CLEAR, decode } from "../pictures/decoding.js";
import { encode, joined, paletteOf } from "../pictures/sheets.js";
import { box, button, choice, iconButton, refill } from "../ui/widgets.js";
import { Frames } from "./frames.js";
import { History } from "./history.js";
import { Painter } from "./painter.js";
/** @import { Assets, Bytes, Editor, Picture, Source } from "../types.js" */

const MARGIN_PX = 32;
const MOST_ZOOM = 48;
const MOST_SWATCHES = 48;

/** @implements {Editor} */
export class PixelEditor {
  #color;
  #swatches = box("div", "swatches");
  #source;
  #assets;
  #history;
  #frames;
  #painter;

  /** @param {Source<Bytes>} source @param {Picture} picture @param {number[] | null} tileSize @param {Assets} assets */
  constructor(source, picture, tileSize, assets) {
    this.#source = source;
    this.#assets = assets;
    this.#color = assets.palette.find(([name]) => name === "RED")?.[1] ?? 0;
    // The file is kept with each state, so that undoing everything gives the very file back.
    const order = /\.bmp$/i.test(source.name) ? picture.order : paletteOf(picture);
    this.#history = new History(
      { picture: { ...picture, order }, file: source.value },
      ({ file }) => {
        source.save(file);
        this.#showAll();
      },
    );
    this.#frames = new Frames(source.name, picture, tileSize, assets.rules, {
      picture: () => this.#picture,
      keep: (changed) => this.#keep(changed),
      onChoice: () => this.#showFrame(),
    });
    this.#painter = new Painter("The picture", {
      grid: () => this.#frame,
      brush: () => this.#color,
      blank: CLEAR,
      draw: (cells) => this.#draw({ ...this.#frame, cells }),
      keep: (cells) => this.#keep(pasted(this.#picture, this.#frames.area, cells)),
      pick: (color) => color !== CLEAR && this.#choose(color),
    });
    const { tools, surface } = this.#painter;
    const flips = [
      iconButton("Flip left to right", () => this.#flip(true), "flipAcross"),
      iconButton("Flip upside down", () => this.#flip(false), "flipDown"),
    ];
    this.element = box(
      "div",
      "drawing",
      box(
        "div",
        "tools",
        tools,
        box("div", "", ...flips),
        box("div", "", ...this.#history.buttons),
        ...this.#importer(),
      ),
      box(
        "div",
        "easel",
        this.#swatches,
        surface.element,
        box("div", "side", this.#frames.preview, surface.status),
      ),
      this.#frames.element,
    );
    this.#history.listenIn(this.element);
    new ResizeObserver(() => this.#showFrame()).observe(surface.element);
    this.#showAll();
  }

  focus() {
    this.#painter.surface.paper.focus();
  }

  show() {
    this.#frames.animate(true);
  }

  hide() {
    this.#frames.animate(false);
  }

  get #picture() {
    return this.#history.now.picture;
  }

  get #frame() {
    return cut(this.#picture, this.#frames.area);
  }

  /** @param {Picture} picture */
  #keep(picture) {
    try {
      this.#history.push({ picture, file: encode(this.#source.name, picture, this.#assets.rules) });
    } catch (error) {
      tell("picture", `That cannot be done, since then ${causeOf(error)}.`);
      this.#showFrame();
    }
  }

  /** @param {boolean} isAcross */
  #flip(isAcross) {
    const { width, height, cells } = this.#frame;
    const flipped = cells.map((_, at) => {
      const [x, y] = [at % width, Math.floor(at / width)];
      return cells[isAcross ? y * width + width - 1 - x : (height - 1 - y) * width + x];
    });
    this.#keep(pasted(this.#picture, this.#frames.area, flipped));
  }

  /** A picture of one frame's size goes into the frame. Any other takes the whole sheet's place. */
  #importer() {
    const input = element("input", {
      type: "file",
      accept: "image/png,image/gif,image/bmp",
      hidden: true,
    });
    input.ariaLabel = "A picture to import";
    input.onchange = async () => {
      const [file] = input.files ?? [];
      const { rules } = this.#assets;
      try {
        if (file.size > rules.maxBytes) throw new Error(`it is over ${rules.maxBytes >> 20} MB`);
        const frames = await decode(file.name, new Uint8Array(await file.arrayBuffer()), rules);
        const [picture, { area }] = [joined(frames, frames.length), this.#frames];
        const isFrame = picture.width === area[2] && picture.height === area[3];
        this.#keep(isFrame ? pasted(this.#picture, area, picture.cells) : picture);
      } catch (error) {
        tell("picture", `${file.name} cannot be imported: ${causeOf(error)}.`);
      }
      input.value = "";
    };
    return [button("Import", () => input.click(), "upload"), input];
  }

  /** @param {number} color */
  #choose(color) {
    this.#color = color;
    this.#painter.takeUpBrush();
    this.#showSwatches();
  }

  #showAll() {
    this.#frames.refresh();
    this.#showSwatches();
    this.#showFrame();
  }

  /** Our palette, and then the picture's other colours. */
  #showSwatches() {
    const names = new Map(this.#assets.palette.map(([name, color]) => [color, name.toLowerCase()]));
    const colors = [...new Set([...names.keys(), ...paletteOf(this.#picture)])].slice(
      0,
      MOST_SWATCHES,
    );
    const options = [...new Set([...colors, this.#color])].flatMap((value) => {
      const swatch = element("i");
      swatch.style.background = cssOf(value);
      return value === CLEAR
        ? []
        : { value, label: names.get(value) ?? cssOf(value), look: [swatch] };
    });
    const other = element("input", {
      type: "color",
      value: cssOf(this.#color),
      title: "Another colour",
    });
    other.ariaLabel = other.title;
    other.onchange = () => this.#choose(parseInt(other.value.slice(1), 16));
    refill(
      this.#swatches,
      choice("Colour", options, this.#color, (color) => this.#choose(color)),
      other,
    );
  }

  #showFrame() {
    const { surface } = this.#painter;
    const frame = this.#frame;
    const { offsetWidth, offsetHeight } = surface.element;
    const fits = Math.min(
      (offsetWidth - MARGIN_PX) / frame.width,
      (offsetHeight - MARGIN_PX) / frame.height,
    );
    const zoom = Math.max(4, Math.min(MOST_ZOOM, Math.floor(fits)));
    surface.resize([frame.width, frame.height], [zoom, zoom]);
    this.#draw(frame);
  }

  /** @param {Picture} frame */
  #draw(frame) {
    const { canvas, context } = this.#painter.surface;
    [canvas.width, canvas.height] = [frame.width, frame.height];
    context.drawImage(canvasOf(frame), 0, 0);
  }
}

/** @file A sheet's frames: which one is being drawn, more of them, and their preview. */
import { canvasOf, cut, pasted, tilesOf } from "../pictures/canvas.js";
import { box, button, choice, numberField, refill } from "../ui/widgets.js";
/** @import { Area } from "../pictures/canvas.js" */
/** @import { Picture, Rules } from "../types.js" */

const MOST_SHOWN = 256;
const ICON = 32;

export class Frames {
  element = box("div", "frames");
  preview = box("div", "preview");
  #stage = box("div", "stage");
  #strip = box("div", "strip");
  #chosen = 0;
  #loop = { first: 0, last: 0, ms: 200 };
  #timer = 0;
  #size;
  #isIcon;
  #rules;
  #owner;

  /**
   * @param {string} name
   * @param {Picture} picture
   * @param {number[] | null} size Of a frame, if the game's code says.
   * @param {Rules} rules
   * @param {{ picture(): Picture, keep(picture: Picture): void, onChoice(): void }} owner
   */
  constructor(name, picture, size, rules, owner) {
    this.#isIcon = /^icon\.\w+$/i.test(name);
    this.#rules = rules;
    this.#owner = owner;
    this.#size = size ?? (this.#isIcon ? [ICON, ICON] : likelyTileSize(picture));
    const count = tilesOf(picture, this.#size).length;
    this.#loop.last = Math.max(0, Math.min(count, this.#isIcon ? count : 2) - 1);
    const field = (
      /** @type {string} */ label,
      /** @type {"first" | "last" | "ms"} */ key,
      /** @type {[number, number]} */ range,
    ) =>
      numberField(label, this.#loop[key], range, (value) => {
        this.#loop[key] = value;
        this.animate(true);
      });
    const fields = [
      field("From", "first", [0, 999]),
      field("To", "last", [0, 999]),
      field("ms", "ms", [20, 2000]),
    ];
    this.preview.append(box("h3", "", "Preview"), this.#stage, ...fields);
  }

  /** The frame that is being drawn. @returns {Area} */
  get area() {
    return this.#areas[this.#chosen] ?? this.#areas[0];
  }

  get #areas() {
    const picture = this.#owner.picture();
    const size = [Math.min(this.#size[0], picture.width), Math.min(this.#size[1], picture.height)];
    return tilesOf(picture, size);
  }

  refresh() {
    const [picture, areas] = [this.#owner.picture(), this.#areas];
    this.#chosen = Math.min(this.#chosen, areas.length - 1);
    const options = areas.slice(0, MOST_SHOWN).map((area, value) => {
      return {
        value,
        label: `Frame ${value}`,
        look: [canvasOf(picture, area), box("small", "", `${value}`)],
      };
    });
    const choose = (/** @type {number} */ frame) => {
      this.#chosen = frame;
      this.#owner.onChoice();
    };
    const scrolled = this.#strip.scrollLeft;
    refill(this.#strip, choice("Frame", options, this.#chosen, choose));
    const sizes = ["Frame width", "height"].map((label, axis) =>
      numberField(
        label,
        this.area[2 + axis],
        [1, axis ? picture.height : picture.width],
        (value) => {
          this.#size = this.#size.with(axis, value);
          this.refresh();
          this.#owner.onChoice();
        },
      ),
    );
    const isFull = this.#isIcon && areas.length >= this.#rules.iconFrames;
    const add = Object.assign(
      button("Add a frame", () => this.#add(), "plus"),
      { disabled: isFull },
    );
    const remove = Object.assign(
      button("Remove the last", () => this.#removeLast()),
      {
        disabled: areas.length < 2 || areas[areas.length - 1][1] > 0,
      },
    );
    refill(
      this.element,
      this.#strip,
      box("div", "tools", add, remove, ...(this.#isIcon ? [] : sizes)),
    );
    this.#strip.scrollLeft = scrolled;
  }

  /** @param {boolean} isOn */
  animate(isOn) {
    clearInterval(this.#timer);
    let turn = 0;
    const step = () => {
      const { first, last } = this.#loop;
      const areas = this.#areas.slice(Math.min(first, last), Math.max(first, last) + 1);
      this.#stage.replaceChildren(
        canvasOf(this.#owner.picture(), areas[turn++ % areas.length] ?? this.area),
      );
    };
    if (isOn) step();
    if (isOn) this.#timer = setInterval(step, this.#loop.ms);
  }

  /** It starts as a copy. A sheet with several rows gets another, so that its tiles keep their numbers. */
  #add() {
    const [picture, areas, area] = [this.#owner.picture(), this.#areas, this.area];
    const [left, top, width, height] = areas[areas.length - 1];
    /** @type {Area} */
    const place = top ? [0, top + height, width, height] : [left + width, 0, width, height];
    const [wide, high] = [
      Math.max(picture.width, place[0] + width),
      Math.max(picture.height, place[1] + height),
    ];
    this.#chosen = areas.length;
    this.#owner.keep(pasted(cut(picture, [0, 0, wide, high]), place, cut(picture, area).cells));
  }

  #removeLast() {
    const picture = this.#owner.picture();
    this.#owner.keep(cut(picture, [0, 0, this.#areas[this.#areas.length - 1][0], picture.height]));
  }
}

/** For a picture that the code does not cut: a strip of squares, or else one frame. @param {Picture} picture */
export function likelyTileSize({ width, height }) {
  return width % height || height > ICON ? [width, height] : [height, height];
}

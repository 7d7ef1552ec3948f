/** @file The canvas, the lights, and the message of a board that has stopped. */
import { byId } from "./dom.js";
/** @import { Problem } from "./problems.js" */
/** @import { Board, Report } from "./types.js" */

const DIMMEST = 0.25; // A backlight that is nearly off can still be read.

export class Screen {
  canvas = byId("screen", HTMLCanvasElement);
  #context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  #lights = "";

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(byId("stage"));
    addEventListener("resize", () => this.#fit()); // Zooming may leave the stage as it is.
  }

  /** @param {Board} board */
  mount({ config, hasPen, hasLights }) {
    [this.canvas.width, this.canvas.height] = [config.width, config.height];
    this.canvas.classList.toggle("has-pen", hasPen);
    byId("lights").hidden = !hasLights;
    byId("stopped").hidden = true;
    this.#fit();
  }

  /** @param {Report} report */
  show({ rows, lights, brightness }) {
    if (rows)
      this.#context.putImageData(new ImageData(rows.pixels, this.canvas.width), 0, rows.top);
    this.canvas.style.opacity = String(DIMMEST + (1 - DIMMEST) * brightness);
    if (String(lights) !== this.#lights) {
      this.#lights = String(lights);
      const lamps = byId("lights").querySelectorAll("i");
      lamps.forEach((lamp, index) => lamp.style.setProperty("--glow", glowOf(lights[index])));
    }
  }

  /** @param {Problem} problem */
  showProblem({ title, text }) {
    byId("problem").textContent = title;
    byId("cause").textContent = text;
    byId("stopped").hidden = false;
  }

  /** Each pixel is a whole number of the device's own, and so sharp, unless not even one fits. */
  #fit() {
    const { canvas } = this;
    const [stage, bezel] = [byId("stage"), byId("bezel")];
    const across = stage.clientWidth - (bezel.offsetWidth - canvas.offsetWidth);
    const down = stage.clientHeight - (bezel.offsetHeight - canvas.offsetHeight);
    const most = Math.min(across / canvas.width, down / canvas.height) * devicePixelRatio;
    const scale = (Math.floor(most) || Math.max(0, most)) / devicePixelRatio;
    canvas.style.width = `${canvas.width * scale}px`;
    canvas.style.height = `${canvas.height * scale}px`;
  }
}

/** The firmware runs the LEDs dim, where they still look bright. @param {number} color */
function glowOf(color) {
  const levels = [color >> 16, (color >> 8) & 0xff, color & 0xff];
  const peak = Math.max(...levels);
  return peak ? `rgb(${levels.map((level) => (255 * level) / peak).join(" ")})` : "";
}

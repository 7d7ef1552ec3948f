/** @file Tilt from the device or the right mouse button; light from the wheel or the menu. */
import { byId } from "../dom.js";
/** @import { Player } from "../player.js" */

const RIGHT_BUTTON = 2;
const LIGHT_STEP = 10;
const DEGREE = Math.PI / 180;

export class Sensors {
  #slider = byId("light", HTMLInputElement);
  #tilt = [0, 0];
  #given = "";
  #player;

  /** @param {HTMLCanvasElement} canvas @param {Player} player */
  constructor(canvas, player) {
    this.#player = player;
    addEventListener("deviceorientation", (event) => this.#follow(event));
    offerPermission();
    const handheld = byId("handheld");
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
      handheld.addEventListener(type, ({ buttons, clientX, clientY }) => {
        if (!(buttons & RIGHT_BUTTON)) return;
        const { left, top, width, height } = canvas.getBoundingClientRect();
        this.tilt((2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1);
      });
    }
    addEventListener("mouseup", ({ button }) => button === RIGHT_BUTTON && this.tilt(0, 0));
    handheld.addEventListener(
      "wheel",
      ({ deltaY }) => (this.#slider.valueAsNumber -= LIGHT_STEP * Math.sign(deltaY)),
      { passive: true },
    );
  }

  /** From -1 to 1; right and down are positive. @param {number} x @param {number} y */
  tilt(x, y) {
    this.#tilt = [x, y].map((lean) => Math.round(100 * Math.max(-1, Math.min(1, lean))));
  }

  /** Forget what was sent, so that a new board gets the readings. */
  forget() {
    this.#given = "";
  }

  /** Once a frame, the board gets the latest readings. */
  poll() {
    const [[x, y], light] = [this.#tilt, this.#slider.valueAsNumber];
    if (!this.#player.board.hasSensors || this.#given === String([x, y, light])) return;
    this.#given = String([x, y, light]);
    this.#player.act(["tilt", x, y]);
    this.#player.act(["light", light]);
  }

  /** Gravity along the screen, however the page is turned. @param {DeviceOrientationEvent} event */
  #follow({ beta, gamma }) {
    if (beta === null || gamma === null) return;
    const right = Math.cos(beta * DEGREE) * Math.sin(gamma * DEGREE);
    const down = Math.sin(beta * DEGREE);
    const turn = screen.orientation.angle * DEGREE;
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    this.tilt(right * cos + down * sin, down * cos - right * sin);
  }
}

/** iOS gives the tilt only to a page that asks for it, from a press. */
function offerPermission() {
  /** @type {{ name: string, requestPermission?: () => Promise<string> } | undefined} */
  const events = globalThis.DeviceOrientationEvent;
  const button = byId("allow-tilt");
  button.hidden = !events?.requestPermission || !navigator.maxTouchPoints;
  button.onclick = async () =>
    (button.hidden = (await events?.requestPermission?.()) === "granted");
}

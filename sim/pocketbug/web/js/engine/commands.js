/** @file Turns scripts and live play into the commands of standins/host/_clock.py. */
/** @import { Commands, Machine } from "./machine.js" */
/** @import { Action, Outcome } from "../types.js" */

const FRAME_MS = 17;
const HANG_MS = 10_000; // After this much board time, a game that waits outside the loop is stuck.

/**
 * @param {Machine} machine
 * @param {string} name
 * @param {boolean} down
 * @param {number[] | null} [readings]
 */
function input(machine, name, down, readings = null) {
  machine.held = machine.held.filter((other) => other !== name).concat(down ? [name] : []);
  return ["input", name, down, readings];
}

/** @param {Machine} machine @param {Action} action @returns {Commands} */
function* perform(machine, action) {
  switch (action[0]) {
    case "wait":
      if (action[1]) yield ["run", machine.now + action[1], false];
      break;
    case "tap":
    case "hold":
    case "release":
      if (action[0] !== "release") yield input(machine, action[1], true);
      if (action[0] !== "hold") yield input(machine, action[1], false);
      break;
    case "pen":
    case "drag": {
      const spans = [machine.config.width, machine.config.height];
      const readings = [action[1], action[2]].map((at, axis) =>
        Math.floor(((2 * at + 1) * 32768) / spans[axis]),
      );
      yield input(machine, "PEN", true, readings);
      if (action[0] === "pen") yield input(machine, "PEN", false);
      break;
    }
    case "lift":
      yield input(machine, "PEN", false);
      break;
    case "tilt": {
      const [, x, y] = action;
      const z = Math.floor(Math.sqrt(Math.max(0, 100 ** 2 - x ** 2 - y ** 2)));
      yield ["sense", Object.assign(machine.sensors, { x, y, z })];
      break;
    }
    case "light":
      yield ["sense", Object.assign(machine.sensors, { light: action[1] })];
      break;
    case "type":
      yield* machine.ask(action);
      break;
    case "pause":
      if ((yield* place(machine))[1] === "play") yield* perform(machine, ["tap", "START"]);
  }
}

/** The game and the kind of screen. @param {Machine} machine */
function* place(machine) {
  return /** @type {[string | null, string | null]} */ ((yield* machine.ask("place")).value);
}

/**
 * Whatever is put in the queue reaches the next frame.
 * @param {Machine} machine
 * @param {Action[]} queue
 * @returns {Commands}
 */
export function* live(machine, queue) {
  for (let drawnAt = machine.now; ; drawnAt = machine.owesFrame ? drawnAt : machine.now) {
    for (const action of queue.splice(0)) yield* perform(machine, action);
    if (machine.now - drawnAt > HANG_MS && !machine.crash) yield ["interrupt"];
    yield ["run", machine.now + FRAME_MS, true];
  }
}

/**
 * A script's actions, and the one frame that ends it.
 * @param {Machine} machine
 * @param {Action[]} actions
 * @returns {Commands<Outcome | Error>}
 */
export function* scripted(machine, actions) {
  const isStuck = () => machine.owesFrame && !machine.crash;
  for (const action of actions) {
    if (action[0] === "reach") {
      const { failure } = yield* machine.ask(action[2]);
      if (failure) return new Error(`script:${action[1]}: ${failure.trim().split("\n").at(-1)}`);
    } else {
      yield* perform(machine, action);
    }
  }
  yield ["run", machine.now + FRAME_MS, true];
  if (isStuck()) yield ["run", machine.now + HANG_MS, true];
  while (isStuck()) yield ["interrupt"]; // If it is swallowed, the watchdog takes over.
  yield* machine.ask(["show"]); // As with --vm, the last picture is of the layers as they are.
  const [game, screen] = yield* place(machine);
  if (machine.crash) return { game, screen: "error", state: {} };
  return { game, screen, state: yield* state(machine) };
}

/** It is empty if the game's `state()` fails or is not JSON. @param {Machine} machine */
function* state(machine) {
  const { items, failure } = yield* machine.ask("state");
  const values = new Map();
  try {
    if (failure) throw new Error(failure);
    for (const [key, isEntry, value] of items.map((item) => JSON.parse(item))) {
      if (isEntry) values.get(key).push(value);
      else values.set(key, value);
    }
  } catch (error) {
    console.error("state() could not be read:", error);
    return {};
  }
  return Object.fromEntries(values);
}

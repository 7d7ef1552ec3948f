/** @file The board's own thread, which the page can end if a game never comes back. */
import { live, scripted } from "./commands.js";
import { Machine } from "./machine.js";
/** @import { Commands } from "./machine.js" */
/** @import { Action, Costs, News, Requests } from "../types.js" */

const BEAT_MS = 500;
// The most that are kept between two beats, since a loop may print without end.
const MAX_LINES = 200;
const MINUTE_MS = 60_000;

// The file system throws for each file that an import does not find, and a trace is slow to take.
Object.assign(Error, { stackTraceLimit: 0 });

/** @type {Machine} */
let machine;
/** @type {Action[]} */
const queue = [];
let lines = 0;

/** @param {News} news */
function tell(news) {
  lines = "printed" in news ? lines + 1 : "isBusy" in news ? 0 : lines;
  if (!("printed" in news) || lines <= MAX_LINES) postMessage(news);
  else if (lines === MAX_LINES + 1) postMessage({ printed: "(Some lines are left out here.)" });
}

/**
 * Switch the board on, and run frames until the commands are through.
 * @template T
 * @param {Commands<T>} commands
 */
async function complete(commands) {
  /** @type {T[]} */
  const results = [];
  /** @type {Costs} */
  const costs = { frames: [], memory: [] };
  machine.obey(
    (function* () {
      results.push(yield* commands);
    })(),
  );
  await machine.powerOn();
  for (let beat = performance.now(); machine.hasCommands;) {
    const start = performance.now();
    await machine.frame();
    costs.frames.push(performance.now() - start);
    if (machine.now >= MINUTE_MS * costs.memory.length) costs.memory.push(machine.memoryBytes);
    if (start - beat > BEAT_MS) {
      machine.dropSounds();
      tell({ isBusy: true });
      beat = start;
    }
  }
  return { result: results[0], costs };
}

/** @type {Requests} */
const requests = {
  async start(setup) {
    machine = new Machine(setup, tell);
    machine.obey(live(machine, queue));
    await machine.powerOn();
    return machine.report();
  },

  async step({ actions, frames }) {
    queue.push(...actions);
    for (let frame = 0; frame < frames; frame++) await machine.frame();
    return machine.report();
  },

  async play({ setup, actions }) {
    machine = new Machine(setup, tell);
    const { result, costs } = await complete(scripted(machine, actions));
    if (result instanceof Error) throw result;
    return { outcome: result, costs, report: machine.report() };
  },

  async call({ setup, module, name, values }) {
    machine = new Machine({ ...setup, config: { ...setup.config, is_desk: true } }, tell);
    const { result } = await complete(machine.ask(["desk", module, name, values]));
    if (result.failure)
      throw new Error(result.failure.trim().split("\n").slice(-2).join(": ").trim());
    return result.value;
  },
};

onmessage = async (/** @type {MessageEvent<[keyof Requests, never]>} */ { data }) => {
  lines = 0;
  try {
    postMessage({ value: await requests[data[0]](data[1]) });
  } catch (error) {
    postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
};

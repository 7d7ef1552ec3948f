/** @file The page's end of a worker (engine/worker.js), which has one request at a time. */
/** @import { News, Requests } from "./types.js" */

/** @typedef {{ [K in keyof Requests]: Awaited<ReturnType<Requests[K]>> }} Replies */

// Counted in ticks, which stop when a phone freezes the page. The clock would not.
const TICK_MS = 500;
const PATIENCE_TICKS = 60;
const STUCK = "The console does not answer any more.";

/** @param {News} news */
function logPrinted(news) {
  if ("printed" in news) console.log(news.printed);
}

export class Link {
  #worker;
  #hear;

  /** @param {string} url @param {(news: News) => void} [hear] */
  constructor(url, hear = logPrinted) {
    this.#hear = hear;
    this.#worker = new Worker(url);
  }

  /**
   * @template {keyof Requests} K
   * @param {K} name
   * @param {Parameters<Requests[K]>[0]} request
   * @returns {Promise<Replies[K]>}
   */
  async ask(name, request) {
    let [ticks, watchdog] = [0, 0];
    try {
      return await new Promise((resolve, reject) => {
        watchdog = setInterval(() => ++ticks > PATIENCE_TICKS && reject(new Error(STUCK)), TICK_MS);
        this.#worker.onerror = (event) => reject(new Error(event.message ?? "No worker started."));
        this.#worker.onmessage = ({ data }) => {
          if (data.isBusy) ticks = 0;
          else if ("failure" in data) reject(new Error(data.failure));
          else if ("value" in data) resolve(data.value);
          else this.#hear(data);
        };
        this.#worker.postMessage([name, request]);
      });
    } finally {
      clearInterval(watchdog);
    }
  }

  close() {
    this.#worker.onmessage = null; // What is still on its way must not arrive.
    this.#worker.terminate();
  }
}

/** A worker that has answered is kept, since a new one is slow to warm up. @type {Map<string, Link>} */
const spares = new Map();

/**
 * Run a request on a board of its own, which leaves the player's alone.
 * @template {keyof Requests} K
 * @param {string} url
 * @param {K} name
 * @param {Parameters<Requests[K]>[0]} request
 */
export async function askOnce(url, name, request) {
  const link = spares.get(url) ?? new Link(url);
  spares.delete(url);
  try {
    const reply = await link.ask(name, request);
    spares.get(url)?.close();
    spares.set(url, link);
    return reply;
  } catch (error) {
    link.close();
    throw error;
  }
}

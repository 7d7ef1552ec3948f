/** @file Calls between the page and a worker or a frame. Either end may ask the other. */

/** @typedef {Record<string, (...values: any[]) => unknown>} Handlers */

/** @template {Handlers} Theirs */
export class Channel {
  /** @type {Map<number, { resolve: (value: any) => void, reject: (error: Error) => void }>} */
  #waiting = new Map();
  #count = 0;
  #port;

  /**
   * @param {{ postMessage(data: unknown): void, onmessage: ((event: MessageEvent) => void) | null }} port
   * @param {Handlers} handlers
   */
  constructor(port, handlers = {}) {
    this.#port = port;
    port.onmessage = async ({ data: { id, name, values, value, failure } }) => {
      if (name === undefined) return this.#settle(id, value, failure);
      try {
        if (!Object.hasOwn(handlers, name)) throw new Error(`nothing answers ${name}`);
        port.postMessage({ id, value: await handlers[name](...values) });
      } catch (error) {
        port.postMessage({ id, failure: error instanceof Error ? error.message : String(error) });
      }
    };
  }

  /**
   * @template {keyof Theirs} K
   * @param {K} name
   * @param {Parameters<Theirs[K]>} values
   * @returns {Promise<Awaited<ReturnType<Theirs[K]>>>}
   */
  ask(name, ...values) {
    const id = ++this.#count;
    this.#port.postMessage({ id, name, values });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** @param {number} id @param {unknown} value @param {string | undefined} failure */
  #settle(id, value, failure) {
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (failure === undefined) waiting?.resolve(value);
    else waiting?.reject(new Error(failure));
  }
}

/**
 * @file Instantiates MicroPython's WebAssembly with quicker calls than its loader's.
 *
 * To catch a `longjmp`, nearly every call that the interpreter makes goes out through one of
 * Emscripten's `invoke_` functions. The loader's own are a debug build's, and take most of a frame.
 * Those calls are also the only moments at which JavaScript can interrupt a program that is stuck.
 */

const CALLS_A_TICK = 1024;

/** @typedef {(a?: number, b?: number, c?: number, d?: number, e?: number) => number} Native */

/**
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Imports} imports
 * @param {() => number | void} tick It is called again and again while Python runs. It may ask to
 *   come next after so many calls.
 */
export async function instantiate(module, imports, tick) {
  let callsLeft = CALLS_A_TICK;
  /** @type {Native[]} */
  let table = [];
  /** @type {Native} */
  let saveStack = () => 0;

  /** @type {(index: number, ...values: Parameters<Native>) => number} */
  const invoke = (index, a, b, c, d, e) => {
    if (--callsLeft === 0) callsLeft = tick() || CALLS_A_TICK;
    const stack = saveStack();
    try {
      return table[index](a, b, c, d, e);
    } catch (thrown) {
      native._emscripten_stack_restore(stack);
      if (typeof thrown !== "number") throw thrown;
      native.setThrew(1, 0);
      return 0;
    }
  };

  const env = { ...imports.env };
  for (const name in env) if (name.startsWith("invoke_")) env[name] = invoke;
  const instance = await WebAssembly.instantiate(module, { ...imports, env });
  const { exports } = instance;
  const native = /** @type {Record<string, Native>} */ (exports);
  const functions = /** @type {WebAssembly.Table} */ (exports.__indirect_function_table);
  table = Array.from({ length: functions.length }, (_, index) => functions.get(index));
  saveStack = native.emscripten_stack_get_current;
  return { module, instance };
}

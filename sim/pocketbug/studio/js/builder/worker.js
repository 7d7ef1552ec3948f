/**
 * @file The thread in which MicroPython runs builder/. It reads a game's code and never runs it.
 */
import runCompiler from "@pybricks/mpy-cross-v6/build/mpy-cross-v6.js";
import { fromBinary, toBase64, toBinary } from "../../../web/js/bytes.js";
import { Vm } from "../../../web/js/engine/vm.js";
import { Channel } from "../channel.js";
import { base64Of, bytesOf, decodeFiles } from "../encodings.js";
import { parseJson, parseXml } from "./notations.js";
import { Pictures } from "./pictures.js";
import { Trees } from "./syntax.js";
/** @import { Assets, Files, Rules, TextFiles } from "../types.js" */

Object.assign(Error, { stackTraceLimit: 0 }); // Each file that an import does not find throws.

/** @type {Vm} */
let vm;
/** @type {Files} By their whole paths. */
let files = new Map();
/** @type {Pictures} */
let pictures;
/** @type {unknown[]} */
let request = [];
/** @type {{ value?: unknown, failure?: string }} */
let reply = {};

/** What port/library/host.py asks for. @param {Assets["builder"]} given @param {Files} stubs */
async function hostOf({ grammar, facts, compiler }, stubs) {
  const trees = new Trees(grammar[0]);
  const compilerCode = await WebAssembly.compile(bytesOf(compiler));
  const fileAt = (/** @type {string} */ path) =>
    files.get(path) ?? stubs.get("/" + path.replace(/^\//, ""));
  const within = (/** @type {string} */ path) =>
    [...files.keys()].flatMap((name) =>
      name.startsWith(path + "/") ? name.slice(path.length + 1).split("/")[0] : [],
    );
  /** @type {Record<string, (...values: any[]) => unknown>} */
  const answers = {
    request: () => request,
    answer: (json) => void (reply = JSON.parse(json)),
    grammar: () => grammar,
    facts: () => facts,
    parse: (source) => trees.parse(source),
    unparse: (tree, key) => trees.unparse(tree, key),
    kindOf: (path) => (fileAt(path) ? "file" : within(path).length ? "folder" : ""),
    list: (path) => [...new Set(within(path))],
    read: (path) => [fileAt(path)].map((data) => data && base64Of(data))[0],
    compile: (name, source) => compile(compilerCode, name, bytesOf(source)),
    match,
    parseJson,
    parseXml,
    ...pictures.answers,
  };
  return {
    ask: (/** @type {string} */ name, /** @type {string} */ json) =>
      JSON.stringify(answers[name](...JSON.parse(json)) ?? null),
  };
}

/** In base 64, or "" if it is refused. @param {WebAssembly.Module} code @param {string} name @param {Uint8Array} source */
function compile(code, name, source) {
  let compiled = "";
  runCompiler({
    arguments: ["-s", name, "in.py"],
    inputFileContents: source,
    callback: (_, mpy) => (compiled = mpy ? toBase64(mpy) : ""),
    // Given its instance at once, it has ended by the time that it returns.
    instantiateWasm(imports, done) {
      const instance = new WebAssembly.Instance(code, imports);
      done(instance);
      return instance.exports;
    },
  });
  return compiled;
}

/**
 * Each match's groups and place, for port/library/patterns.py.
 * @param {string} source @param {string} flags @param {string} given @param {boolean} isBytes
 */
function match(source, flags, given, isBytes) {
  const [pattern, text] = [new RegExp(source, flags), isBytes ? toBinary(bytesOf(given)) : given];
  const matches = pattern.global ? [...text.matchAll(pattern)] : [pattern.exec(text)];
  const isPlain = !/[\ud800-\udfff]/.test(text); // Python counts an emoji as one character.
  return matches.flatMap((found) => {
    if (!found) return [];
    const groups = found.map((group) => (group && isBytes ? toBase64(fromBinary(group)) : group));
    return [[groups, isPlain ? found.index : [...text.slice(0, found.index)].length]];
  });
}

export const requests = {
  /** @param {WebAssembly.Module} wasm @param {Assets["builder"]} given @param {TextFiles} common @param {Rules} rules */
  async start(wasm, given, common, rules) {
    pictures = new Pictures(rules);
    const stubs = [...decodeFiles(common)];
    const host = hostOf(
      given,
      new Map(stubs.map(([name, data]) => [given.stubsFolder + name, data])),
    );
    vm = await Vm.create(wasm, decodeFiles(given.modules), { tick() {}, print: console.log });
    vm.connect(await host);
    vm.run("import sys\nsys.path[:] = ['/']\nfrom pocketbug.studio.builder.requests import answer");
  },

  /**
   * @param {string} module
   * @param {string} name
   * @param {unknown[]} values
   * @param {Files} disk
   */
  async call(module, name, values, disk) {
    if (name === "build") await pictures.prepare(disk);
    files = disk;
    request = [module, name, values];
    vm.run("answer()");
    if (reply.failure) throw new Error(reply.failure);
    return reply.value;
  },
};

new Channel(/** @type {any} */ (self), requests);

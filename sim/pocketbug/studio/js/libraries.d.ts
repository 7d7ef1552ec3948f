/** The compiler without its package's wrapper, which would fetch the WebAssembly. */
declare module "@pybricks/mpy-cross-v6/build/mpy-cross-v6.js" {
  export default function run(options: {
    arguments: string[];
    inputFileContents: Uint8Array;
    callback(status: number, code?: Uint8Array): void;
    instantiateWasm(imports: WebAssembly.Imports, done: (made: object) => void): object;
  }): unknown;
}

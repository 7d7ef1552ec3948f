/** As much of MicroPython's loader as is used. */
declare module "@micropython/micropython-webassembly-pyscript" {
  export interface MicroPython {
    FS: {
      mkdirTree(path: string): void;
      writeFile(path: string, data: Uint8Array): void;
      readFile(path: string): Uint8Array<ArrayBuffer>;
    };
    registerJsModule(name: string, module: object): void;
    runPython(code: string): void;
  }

  export function loadMicroPython(options: {
    heapsize: number;
    pystack: number;
    stdout: (line: string) => void;
  }): Promise<MicroPython>;
}

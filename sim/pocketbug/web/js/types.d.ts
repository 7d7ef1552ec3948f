/** What the stand-ins are told of their board: see board/machine.py. */
export interface Config {
  width: number;
  height: number;
  nvm_size: number;
  sleep_size: number;
  [fact: string]: unknown;
}

export interface Board {
  title: string;
  config: Config;
  hasPen: boolean;
  hasLights: boolean;
  hasSensors: boolean;
}

export type Bytes = Uint8Array<ArrayBuffer>;
export type Files = Map<string, Bytes>;
export type Settings = Record<string, string | number>;

/** All that payload.py packs into the page. */
export interface Payload {
  boards: Record<string, Board>;
  games: Record<string, { title: string; modes: string[]; levels: string[] }>;
  opening: { board: string; game: string };
  /** For each author's game, a mark of where it was built from. */
  origins: Record<string, string>;
  buttons: string[];
  settings: Settings;
  workerUrl: string;
  wasm: WebAssembly.Module;
  files: Files;
  /** What the desk has in place of those files, or beside them. */
  deskFiles: Files;
}

/** All that a board needs to be switched on. */
export interface Setup {
  wasm: WebAssembly.Module;
  files: Files;
  config: Config;
  settings: Settings;
  nvm: Bytes;
}

/** A line of a script. The page's own controls speak the same words. */
export type Action =
  | ["tap" | "hold" | "release", string]
  | ["pen" | "drag" | "tilt", number, number]
  | ["wait" | "light", number]
  | ["type", string]
  /** A script's `set` or `call`: its line, and the question for the stand-ins. */
  | ["reach", number, string]
  | ["lift"]
  | ["pause"];

export interface Voice {
  key: number;
  hz: number;
  amplitude: number;
  wave: number[];
  /** The attack, decay and release times, then the attack and sustain levels. */
  envelope: [number, number, number, number, number] | null;
}

export type Sound =
  ["press", Voice] | ["release", number] | ["playing" | "silence" | "reset", number];

/** The rows of the screen that have changed, as RGBA. */
export interface Rows {
  top: number;
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

/** What has become of the board since it last reported. */
export interface Report {
  now: number;
  brightness: number;
  rows: Rows | null;
  sounds: Sound[];
  /** Each as 0xRRGGBB. */
  lights: number[];
  /** The characters that a keyboard can type on this screen. */
  typeable: string;
  /** The traceback, if the whole console has died. */
  crash: string;
}

export interface Outcome {
  game: string | null;
  screen: string | null;
  state: Record<string, unknown>;
}

/** What a script cost: each frame's milliseconds, and the VM's bytes after each minute. */
export interface Costs {
  frames: number[];
  memory: number[];
}

/** What a worker says before it answers. */
export type News = { isBusy: true } | { printed: string } | { nvm: Bytes };

/** What desk/levels.py finds in a level file. */
export type Verdict =
  | { game: string; name: string; record: string }
  | { name?: string; line: number; cause: string; isAtEnd: boolean };

export type OwnLevel = Verdict & { of: string; slot: string; file: string };

/** Where a board's saves come from, and where they go. */
export interface Keeper {
  /** The nvm for a board that is being switched on. */
  begin(): Bytes;
  /** The board has written its nvm, perhaps only in part so far. */
  keep(nvm: Bytes): void;
}

/** What the page can ask of its worker. */
export interface Requests {
  start(setup: Setup): Promise<Report>;
  step(request: { actions: Action[]; frames: number }): Promise<Report>;
  play(request: {
    setup: Setup;
    actions: Action[];
  }): Promise<{ outcome: Outcome; report: Report; costs: Costs }>;
  call(request: {
    setup: Setup;
    module: string;
    name: string;
    values: unknown[];
  }): Promise<unknown>;
}

declare global {
  interface Navigator {
    /** Safari's. */
    audioSession?: { type: string };
    /** Chromium's. */
    keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
  }

  interface Window {
    pocketbug: { run(text: string): Promise<Outcome>; measure(text: string): Promise<Costs> };
  }
}

import type { Bytes, Files, Payload } from "../../web/js/types.js";

export type { Bytes, Files };
/** Files as JSON holds them: each in base 64. */
export type TextFiles = Record<string, string>;

/** All that assets.py packs into the page. */
export interface Assets {
  pages: { sandbox: string; play: string };
  builder: {
    script: string;
    compiler: string;
    modules: TextFiles;
    grammar: [Record<string, string[]>, string[], string[]];
    stubsFolder: string;
    facts: object;
  };
  desk: TextFiles;
  meter: { plain: TextFiles; withLevels: TextFiles };
  /** Which of the console's files go on a board. */
  bundle: string[];
  starters: Starter[];
  common: TextFiles;
  help: Record<string, Record<string, HelpEntry>>;
  palette: [string, number][];
  rules: Rules;
}

/** The desktop's limits and names. */
export interface Rules {
  gameName: string;
  builtIn: string[];
  takenNames: string[];
  placeholder: string;
  maxBytes: number;
  maxFiles: number;
  sheetBytes: number;
  sheetColors: number;
  iconFrames: number;
  mapSide: number;
  mapCells: number;
  missingNames: string[];
  heapKb: number;
  ledger: string;
  backups: string;
}

export interface Starter {
  title: string;
  tagline: string;
  isStep: boolean;
  files: TextFiles;
}

export interface HelpEntry {
  kind: string;
  usage: string;
  text: string;
  /** The class of its value, if that is one of the API's. */
  gives: string;
  isHook?: boolean;
}

/** A game's folder. */
export interface Folder {
  name: string;
  files: Files;
}

/** What the sandbox needs to play a game. Paths count from the drive's root. */
export interface Playable {
  name: string;
  facts: Payload["games"][string];
  played: Files;
}

/** `drive` is for a board, and `sources` for its source.zip. */
export interface Built extends Playable {
  drive: Files;
  sources: Files;
}

export interface Problem {
  file: string;
  /** 0 if it has none. */
  line: number;
  text: string;
  isError?: boolean;
}

/** Each pixel is 0xRRGGBB, or CLEAR. */
export interface Picture {
  width: number;
  height: number;
  cells: Int32Array;
  /** The colours in the order of the file's palette, by which `recolor` counts. */
  order: number[];
}

/** A file, or a tune within one, as an editor sees it. */
export interface Source<T> {
  name: string;
  value: T;
  save(value: T): void;
}

export interface Editor {
  element: HTMLElement;
  focus(): void;
  /** Called each time that it comes into view. */
  show?(): void;
  hide?(): void;
  /** Its file has been changed elsewhere. Without this method, the editor is made anew. */
  update?(text: string): void;
  mark?(problems: Problem[]): void;
  goTo?(line: number): void;
}

export interface Reading {
  kb: number;
  parts: Record<string, number>;
}

declare global {
  interface Window {
    /** Chromium's. */
    showDirectoryPicker?(options: object): Promise<FileSystemDirectoryHandle>;
  }

  interface FileSystemDirectoryHandle {
    entries(): AsyncIterable<[string, FileSystemFileHandle | FileSystemDirectoryHandle]>;
  }
}

// The messages between the page and the bridge. Reports have the fields of the library's own JSON.

export type Bytes = Uint8Array<ArrayBuffer>;
export type Options = Readonly<Record<string, string>>;
export type Verdict = "unique" | "multiple" | "impossible" | "unknown";

export type Change =
  | { change: "given"; cell: number; value: number } // 0 erases
  | { change: "fix"; remove: string[]; add: string }
  | { change: "rule"; rule: string }
  | { change: "delete-off" };

export type Question =
  | { question: "catalogue" | "outline" | "survey" | "diagnose" | "rate" | "explain" }
  | { question: "export"; format: string }
  | ({ question: "edit" } & Change);

/** What a question is about. */
export interface Draft {
  readonly bytes: Bytes;
  readonly name: string;
  /** The index of the open record. Without one, a collection is shown as a list. */
  readonly at: number | null;
  /** The directives of the clues and rules that are switched off. */
  readonly off: readonly string[];
  readonly options: Options;
}

export interface Origin {
  line: number;
  title?: string;
  sheet?: string;
}

export interface Fault extends Origin {
  verdict: "error";
  message: string;
  column?: number;
}

export interface Check extends Origin {
  verdict: Verdict;
  clash?: { text: string };
  key_status?: "right" | "wrong" | "unreadable";
  key_text?: string;
  warnings?: string[];
}

export interface Option {
  name: string;
  help: string;
  placeholder?: string; // a switch has none
  choices: string[];
}

export interface Catalogue {
  type: "catalogue";
  options: Option[];
  exports: string[];
  rules: string[];
  darkStyle: string;
}

/** A clue or rule, which can be switched off. */
export interface Switch {
  directive: string;
  text: string;
  kind: string;
  cells: number[];
}

export interface Outline {
  type: "outline";
  origin: Origin;
  author?: string;
  ruleset?: string;
  warnings: string[];
  symbols: string[];
  switches: Switch[];
  text: string; // in the text form
  view: string;
  legend: string;
}

export interface Finding {
  lead: string;
  style: "words" | "cells" | "lines" | "numbered" | "steps" | "fixes";
  items: string[];
}

export interface Fix {
  remove: string[];
  add: string[];
  view: string;
}

/** Each replaces the one before. Only the last has `json`. */
export interface Diagnosis {
  type: "diagnosis";
  words: { verdict: Verdict; headline: string; findings: Finding[] };
  view: string;
  fixes: Fix[];
  steps: string[];
  solution?: string;
  json?: string;
}

export interface Rating {
  complete: boolean;
  band?: string;
  score?: number;
  hardest?: { technique: string };
}

export interface Step {
  text: string;
  reason: { steps: Step[] };
}

export interface Path {
  type: "path";
  explanation: { complete: boolean; steps: Step[] };
  views: string[];
}

export type Reply =
  | Catalogue
  | Outline
  | Diagnosis
  | Path
  | { type: "extent"; isCollection: boolean }
  | { type: "phase"; words: string }
  | { type: "record"; report: Check | Fault }
  | { type: "edited"; warning?: string; wasWorkbook: boolean }
  | { type: "rating"; rating: Rating }
  | { type: "formula" };

/** The first of these to arrive is the end of an answer. */
export type Ending =
  | { type: "done" }
  | { type: "failure"; fault: Fault }
  | { type: "exhausted" }
  | { type: "crashed"; cause: string };

export interface ToWorker {
  library: WebAssembly.Module;
  json: string;
  bytes: Bytes;
}

export interface FromWorker {
  message: Reply | Ending;
  bytes: Bytes;
}

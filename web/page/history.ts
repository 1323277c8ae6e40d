// The present draft, and those that Undo and Redo lead to.
import { draftOf } from "./draft.js";
import type { Draft } from "./protocol.js";

/** A run of typing is undone as one. */
export type Cause = "typing" | "action";

const MOST_UNDOS = 200;
const past: Draft[] = [];
const future: Draft[] = [];
let present = draftOf("");
let lastCause: Cause = "action";
let listener: ((cause: Cause) => void) | undefined;

export const current = (): Draft => present;
export const canUndo = (): boolean => past.length > 0;
export const canRedo = (): boolean => future.length > 0;

export function onChange(listen: (cause: Cause) => void): void {
  listener = listen;
}

/** Changes the present, and leaves nothing to undo. */
export function replace(draft: Draft, cause: Cause = "action"): void {
  present = draft;
  lastCause = cause;
  listener?.(cause);
}

export function commit(draft: Draft, cause: Cause = "action"): void {
  if (cause !== "typing" || lastCause !== "typing") past.push(present);
  if (past.length > MOST_UNDOS) past.shift();
  future.length = 0;
  replace(draft, cause);
}

function travel(from: Draft[], to: Draft[]): void {
  const draft = from.pop();
  if (!draft) return;
  to.push(present);
  replace(draft);
}

export function undo(): void {
  travel(past, future);
}

export function redo(): void {
  travel(future, past);
}

// Changes to the puzzle, which the library writes into its source.
import { capitalized } from "./dom.js";
import { withExtension } from "./draft.js";
import { Engine } from "./engine.js";
import { commit, current } from "./history.js";
import { tell, warn, warnOf } from "./messages.js";
import { suggestCopying } from "./output.js";
import type { Change, Draft, Fix } from "./protocol.js";

const engine = new Engine();
let queue = Promise.resolve();

/** The draft that the user last saw, followed through the edits that have been made to it since. */
const successors = new WeakMap<Draft, Draft>();

function latest(draft: Draft): Draft {
  const next = successors.get(draft);
  return next ? latest(next) : draft;
}

interface Extras {
  /** What to say when it is done. */
  note?: string;
  /** Directives that are no longer to be switched off. */
  released?: readonly string[];
}

async function make(change: Change, draft: Draft, { note, released = [] }: Extras): Promise<void> {
  if (draft !== current()) return;
  const outcome = await engine.ask({ question: "edit", ...change }, draft, (reply, bytes) => {
    if (reply.type !== "edited" || draft !== current()) return;
    const edited = {
      ...draft,
      bytes,
      name: reply.wasWorkbook ? withExtension(draft.name, "txt") : draft.name,
      off: draft.off.filter((directive) => !released.includes(directive)),
    };
    successors.set(draft, edited);
    commit(edited);
    suggestCopying();
    if (note) tell(note);
    if (reply.warning) warn(`${capitalized(reply.warning)}.`);
  });
  warnOf(outcome);
}

/** Edits wait their turn, so that fast typing loses none. */
export function edit(change: Change, extras: Extras): void {
  const seen = current();
  successors.delete(seen); // from before an Undo
  queue = queue.then(() => make(change, latest(seen), extras));
}

/** A fix holds only for the draft that it was found in. */
export function applyFix(draft: Draft, { remove, add }: Fix, text: string): void {
  // What is only switched off is still in the source.
  const missing = add.filter((directive) => !draft.off.includes(directive));
  const change = { change: "fix", remove, add: missing.join("\n") } as const;
  queue = queue.then(() => make(change, draft, { note: `Applied: ${text}.`, released: add }));
}

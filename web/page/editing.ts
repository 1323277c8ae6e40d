// Changes to the puzzle, which the library writes into its source.
import { capitalized } from "./dom.js";
import { withExtension } from "./draft.js";
import { Engine } from "./engine.js";
import { commit, current } from "./history.js";
import { tell, warn, warnOf } from "./messages.js";
import { suggestCopying } from "./output.js";
import type { Change, Draft, Fix, Options } from "./protocol.js";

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

/** A rule that came from the options has to leave them too. */
function optionsWithout({ rules, ...others }: Options, removed: readonly string[]): Options {
  const kept = rules?.split(/[\s,]+/).filter((word) => !removed.includes(`rules ${word}`));
  return kept?.length ? { ...others, rules: kept.join(",") } : others;
}

function removedBy(change: Change, draft: Draft): readonly string[] {
  return change.change === "fix" ? change.remove : change.change === "delete-off" ? draft.off : [];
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
      options: optionsWithout(draft.options, removedBy(change, draft)),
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

function cellOfGiven(directive: string): string | undefined {
  return /^given \S+ (\S+)/.exec(directive)?.[1];
}

/** A fix holds only for the draft that it was found in. */
export function applyFix(draft: Draft, { remove, add }: Fix, text: string): void {
  // What is only switched off is still in the source.
  const missing = add.filter((directive) => !draft.off.includes(directive));
  const filled = missing.map(cellOfGiven).filter(Boolean);
  const replaced = draft.off.filter((directive) => filled.includes(cellOfGiven(directive)));
  const change: Change = {
    change: "fix",
    remove: [...remove, ...replaced],
    add: missing.join("\n"),
  };
  const extras = { note: `Applied: ${text}.`, released: [...add, ...replaced] };
  queue = queue.then(() => make(change, draft, extras));
}

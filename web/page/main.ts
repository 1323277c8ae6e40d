// Puts the page together.
import { readAddress } from "./address.js";
import { unpin } from "./board.js";
import { check, withdraw } from "./checking.js";
import { listenToCollection } from "./collection.js";
import { find } from "./dom.js";
import { draftOf } from "./draft.js";
import { Engine } from "./engine.js";
import { offerExamples } from "./examples.js";
import { offerEncodings, refreshFormula } from "./formula.js";
import { listenToGrid } from "./grid-input.js";
import * as drafts from "./history.js";
import { clearMessages, warn, warnOf } from "./messages.js";
import { offerOptions, showOptions } from "./options.js";
import { listenForOutput, showOutput } from "./output.js";
import { listenToProgress, stop } from "./progress.js";
import type { Catalogue, Draft } from "./protocol.js";
import { listenToSource, showSource } from "./source-box.js";
import { listenToSwitches, offerRules } from "./switches.js";
import { listenToTabs } from "./tabs.js";

const TYPING_PAUSE_MS = 250;

const cataloguer = new Engine();
let catalogue: Catalogue | undefined;
let pause: number | undefined;

/** Asked again with each draft until it comes, since Stop or a lost connection may prevent it. */
async function fetchCatalogue(): Promise<void> {
  const outcome = await cataloguer.ask({ question: "catalogue" }, draftOf(""), (reply) => {
    if (reply.type !== "catalogue") return;
    catalogue = reply;
    offerOptions(reply);
    offerRules(reply);
    offerEncodings(reply);
    const dark = new CSSStyleSheet({ media: "screen and (prefers-color-scheme: dark)" });
    dark.replaceSync(reply.darkStyle);
    document.adoptedStyleSheets = [dark];
  });
  warnOf(outcome);
}

function follow(cause: drafts.Cause): void {
  const draft = drafts.current();
  clearTimeout(pause);
  clearMessages();
  withdraw(draft);
  showOutput(draft);
  showOptions(draft.options);
  find("undo").setAttribute("aria-disabled", String(!drafts.canUndo()));
  find("redo").setAttribute("aria-disabled", String(!drafts.canRedo()));
  if (cause === "typing") {
    pause = setTimeout(() => void check(draft), TYPING_PAUSE_MS);
    return;
  }
  if (!catalogue) void fetchCatalogue();
  showSource(draft);
  void check(draft);
}

function openAddress(open: (draft: Draft) => void): void {
  try {
    open(readAddress());
  } catch {
    open(draftOf(""));
    warn("The puzzle in this address is damaged. It may have been cut short.");
  }
}

function takeShortcut(event: KeyboardEvent): void {
  if (event.key === "Escape") {
    stop();
    unpin();
  }
  const isInText =
    event.target instanceof Element && event.target.matches("textarea, input:not([type])");
  if (isInText || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  if (event.shiftKey) drafts.redo();
  else drafts.undo();
}

drafts.onChange(follow);
offerExamples();
listenToSource();
listenToGrid();
listenToSwitches();
listenToCollection();
listenForOutput();
listenToProgress(follow.bind(null, "action"));
listenToTabs(() => {
  unpin();
  void refreshFormula();
});
find("undo").addEventListener("click", drafts.undo);
find("redo").addEventListener("click", drafts.redo);
find("new").addEventListener("click", () => {
  drafts.commit(draftOf(""));
  find("source").focus();
});
document.addEventListener("keydown", takeShortcut);
document.addEventListener("submit", (event) => {
  event.preventDefault();
});
addEventListener("hashchange", () => {
  openAddress(drafts.commit);
});

// On a slow line, someone may have begun before this script arrived.
const typedEarly = find("source", HTMLTextAreaElement).value;
if (typedEarly) drafts.replace(draftOf(typedEarly));
else openAddress(drafts.replace);

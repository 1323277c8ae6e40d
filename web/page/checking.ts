// From a draft to its answer: read it, and then list or diagnose it.
import { fitsAddress, writeAddress } from "./address.js";
import { showPicture, unpin } from "./board.js";
import { forgetOtherCollections, showCollection } from "./collection.js";
import { find, make, setText } from "./dom.js";
import { draftOf, isBlank, UNNAMED } from "./draft.js";
import { Engine, type Outcome } from "./engine.js";
import { placeOf, showFault } from "./fault.js";
import { clearFindings, showFindings } from "./findings.js";
import { setFormulaDraft } from "./formula.js";
import { offerValues } from "./grid-input.js";
import { warnOf } from "./messages.js";
import { offerReport } from "./output.js";
import { showPhase } from "./progress.js";
import type { Diagnosis, Draft, Outline } from "./protocol.js";
import { clearSound, showSound } from "./sound.js";
import { showTextForm } from "./source-box.js";
import { showSwitches } from "./switches.js";
import { showVerdict, showVerdictOf } from "./verdict.js";

const HINT = "Pick a cell and type to change it.";

const engine = new Engine();

function showView(view: "welcome" | "answer" | "puzzle" | "collection"): void {
  document.body.dataset.view = view;
}

function showHeading(title: string | undefined, remark?: string): void {
  setText(find("title"), [title, remark].filter(Boolean).join(" · "));
  document.title = title ? `${title} · cluecore` : "cluecore";
}

function fileOf({ name }: Draft): string | undefined {
  return name === UNNAMED ? undefined : name;
}

function showOutline(draft: Draft, outline: Outline, isOneOfMany: boolean): void {
  const { origin, author, warnings, text } = outline;
  showView("puzzle");
  showHeading(
    origin.title ?? fileOf(draft),
    isOneOfMany ? placeOf(origin) : author && `by ${author}`,
  );
  showPicture({ view: outline.view, caption: HINT });
  showTextForm(text);
  offerValues(outline);
  showSwitches(draft, outline);
  setFormulaDraft(draft);
  find("warnings").replaceChildren(...warnings.map((words) => make("li", {}, `Warning: ${words}`)));
  if (!fitsAddress(draft)) writeAddress({ ...draftOf(text), off: draft.off });
}

function showDiagnosis(draft: Draft, diagnosis: Diagnosis, outline: Outline): void {
  const { view, json, solution } = diagnosis;
  showVerdictOf(diagnosis);
  showPicture(view === outline.view ? { view, caption: HINT } : { view });
  showFindings(draft, diagnosis);
  offerReport(json);
  if (solution) void showSound(draft, solution);
}

async function diagnose(draft: Draft, outline: Outline): Promise<void> {
  const outcome = await engine.ask({ question: "diagnose" }, draft, (reply) => {
    if (reply.type === "phase") showPhase(reply.words);
    if (reply.type === "diagnosis") showDiagnosis(draft, reply, outline);
  });
  warnOf(outcome);
}

function showUnread(outcome: Outcome): void {
  showView("answer");
  showHeading(undefined);
  showVerdict("bad", "This cannot be read as a puzzle.");
  if (outcome.type === "failure") showFault(outcome.fault);
  else warnOf(outcome);
}

/** Cancels the old question, and takes away all that answered it. The grid stays for now. */
export function withdraw(draft: Draft): void {
  engine.cancel();
  forgetOtherCollections(draft);
  setFormulaDraft(undefined);
  clearFindings();
  clearSound();
  unpin();
  offerReport(undefined);
  showFault(undefined);
  find("warnings").replaceChildren();
  showVerdict("quiet", "No verdict yet.");
  showPhase("");
  if (isBlank(draft)) {
    showView("welcome");
    showHeading(undefined);
  } else if (document.body.dataset.view !== "puzzle") showView("answer");
}

export async function check(draft: Draft): Promise<void> {
  writeAddress(draft);
  if (isBlank(draft)) return;
  const read: { isCollection?: boolean; outline?: Outline } = {};
  const outcome = await engine.ask({ question: "outline" }, draft, (reply) => {
    if (reply.type === "extent") read.isCollection = reply.isCollection;
    if (reply.type === "outline") read.outline = reply;
  });
  if (outcome.type === "cancelled") return;
  const { isCollection = false, outline } = read;
  find("back").hidden = !isCollection || draft.at === null;
  if (isCollection && draft.at === null) {
    showView("collection");
    showHeading(fileOf(draft));
    await showCollection(draft);
  } else if (outline && outcome.type === "done") {
    showOutline(draft, outline, isCollection);
    await diagnose(draft, outline);
  } else showUnread(outcome);
}

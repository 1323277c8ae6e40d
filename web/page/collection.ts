// A source of many puzzles, as a list with the faults first.
import { button, counted, find, keepingFocus, make } from "./dom.js";
import { Engine } from "./engine.js";
import { placeOf } from "./fault.js";
import { current, replace } from "./history.js";
import { warnOf } from "./messages.js";
import type { Check, Draft, Fault } from "./protocol.js";
import { showVerdict, SIGNS, TONES, verdict, type Tone } from "./verdict.js";

interface Entry {
  at: number;
  name: string;
  place: string;
  tone: Tone;
  words: string;
}

interface Survey {
  draft: Draft;
  faulty: Entry[];
  undecided: Entry[];
  sound: Entry[];
  state: "running" | "done" | "stopped";
  shown: number;
}

const ROWS_AT_A_TIME = 100;
const REDRAW_MS = 150;
/** So that one very hard puzzle does not hold up the rest. Opened, it has no limit. */
const SECONDS_FOR_EACH = "10";

const engine = new Engine();
const list = find("records");
const more = find("more-records");
let survey: Survey | undefined;
let timer: number | undefined;

function judge(report: Check | Fault): { tone: Tone; words: string } {
  if (report.verdict === "error")
    return { tone: "bad", words: `Cannot be read: ${report.message}` };
  if (report.key_text) return { tone: "open", words: `One solution (${report.key_text})` };
  const words = {
    unique: "One solution",
    multiple: "Several solutions",
    impossible: "No solution",
    unknown: `Undecided after ${SECONDS_FOR_EACH} seconds`,
  }[report.verdict];
  const remark = report.clash?.text ?? report.warnings?.[0];
  return { tone: TONES[report.verdict], words: remark ? `${words}: ${remark}` : words };
}

function countOf({ faulty, undecided, sound }: Survey): number {
  return faulty.length + undecided.length + sound.length;
}

function add(to: Survey, report: Check | Fault): void {
  const at = countOf(to);
  const name = report.title ?? `Puzzle ${at + 1}`;
  const entry = { at, name, place: placeOf(report), ...judge(report) };
  (entry.tone === "good" ? to.sound : entry.tone === "quiet" ? to.undecided : to.faulty).push(
    entry,
  );
}

function rowOf({ at, name, place, tone, words }: Entry): HTMLElement {
  const open = () => {
    replace({ ...current(), at, off: [] });
    verdict.focus();
  };
  const control = button(
    { class: `record ${tone}`, "data-key": String(at) },
    open,
    make("span", { class: "sign", "aria-hidden": "true" }, SIGNS[tone]),
    make("b", {}, name),
    make("span", { class: "outcome" }, words),
    make("span", { class: "aside" }, place),
  );
  return make("li", { "data-at": String(at) }, control);
}

function summarize(of: Survey): void {
  const all = counted(countOf(of), "puzzle") + (of.state === "done" ? "" : " checked so far");
  const faults = of.faulty.length;
  if (faults) showVerdict("bad", `${faults} of ${all} ${faults === 1 ? "has" : "have"} a fault.`);
  else if (of.undecided.length)
    showVerdict("quiet", `${of.undecided.length} of ${all}: undecided.`);
  else showVerdict(of.state === "done" ? "good" : "quiet", `No fault in ${all}.`);
}

/** Rows that are already there stay, so that a click on one is not lost. */
function draw(): void {
  clearTimeout(timer);
  timer = undefined;
  if (!survey || document.body.dataset.view !== "collection") return;
  const { faulty, undecided, sound, shown } = survey;
  const entries = [faulty, undecided, sound]
    .flatMap((part) => part.slice(0, shown))
    .slice(0, shown);
  keepingFocus(list, () => {
    for (const [index, entry] of entries.entries()) {
      const there = list.children.item(index);
      if (there?.getAttribute("data-at") !== String(entry.at))
        list.insertBefore(rowOf(entry), there);
    }
    while (list.children.length > entries.length) list.lastElementChild?.remove();
  });
  more.hidden = countOf(survey) <= shown;
  summarize(survey);
}

function isOf(known: Survey, draft: Draft): boolean {
  return known.draft.bytes === draft.bytes && known.draft.options === draft.options;
}

export async function showCollection(draft: Draft): Promise<void> {
  if (survey && isOf(survey, draft) && survey.state !== "stopped") {
    draw();
    return;
  }
  const begun: Survey = {
    draft,
    faulty: [],
    undecided: [],
    sound: [],
    state: "running",
    shown: ROWS_AT_A_TIME,
  };
  survey = begun;
  draw();
  const options = { ...draft.options, timeout: SECONDS_FOR_EACH };
  const outcome = await engine.ask({ question: "survey" }, { ...draft, options }, (reply) => {
    if (reply.type === "record") add(begun, reply.report);
    timer ??= setTimeout(draw, REDRAW_MS);
  });
  begun.state = outcome.type === "done" ? "done" : "stopped";
  warnOf(outcome);
  draw();
}

/** A survey goes on while one of its puzzles is open, but not once the source has changed. */
export function forgetOtherCollections(draft: Draft): void {
  if (!survey || isOf(survey, draft)) return;
  survey = undefined;
  engine.cancel();
}

export function listenToCollection(): void {
  more.addEventListener("click", () => {
    if (survey) survey.shown += ROWS_AT_A_TIME;
    draw();
  });
  find("back").addEventListener("click", () => {
    replace({ ...current(), at: null, off: [] });
    verdict.focus();
  });
}

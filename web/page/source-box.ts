// The one box: typed in, pasted into, dropped on, or given a file.
import { find, setText } from "./dom.js";
import { draftOf, isBlank, textOf, UNNAMED } from "./draft.js";
import { commit, current } from "./history.js";
import { warn } from "./messages.js";
import type { Draft } from "./protocol.js";

/** More would make typing slow. */
const MOST_SHOWN_BYTES = 256 * 1024;
const MOST_FILE_MIB = 256;

const box = find("source", HTMLTextAreaElement);
const chooser = find("file", HTMLInputElement);
const remark = find("source-remark");

/** Whether the box has the source itself, rather than the text form of one puzzle from it. */
let isVerbatim = true;

export function showSource(draft: Draft): void {
  const text = draft.bytes.length <= MOST_SHOWN_BYTES ? textOf(draft) : undefined;
  isVerbatim = text !== undefined;
  box.classList.remove("typed");
  if (box.value !== text) box.value = text ?? "";
  setText(remark, isVerbatim ? undefined : `${draft.name} is open. Typing here replaces it.`);
}

/** Stands in for a source that the box cannot show. */
export function showTextForm(text: string): void {
  if (!isVerbatim) box.value = text;
}

/** The text before a line, and the line. */
export function lineOfSource(line: number): { start: number; text: string } | undefined {
  const lines = box.value.split("\n");
  const text = lines[line - 1];
  if (!isVerbatim || text === undefined) return undefined;
  return { start: lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0), text };
}

export function selectInSource(start: number, end: number): void {
  // A browser scrolls to the caret when the box gains the focus.
  box.setSelectionRange(start, start);
  box.focus();
  box.setSelectionRange(start, end);
}

async function open(files: FileList): Promise<void> {
  const [file, another] = files;
  if (!file) return;
  if (another) warn("Open one file at a time. A file may hold any number of puzzles.");
  else if (!file.size) warn(`${file.name} is empty.`);
  else if (file.size > MOST_FILE_MIB * 2 ** 20) warn(`${file.name} is over ${MOST_FILE_MIB} MiB.`);
  else
    try {
      commit(draftOf(new Uint8Array(await file.arrayBuffer()), file.name));
    } catch {
      warn(`${file.name} could not be opened.`);
    }
}

function takeTyping(replacesAll: boolean): void {
  const typed = draftOf(box.value, UNNAMED);
  const keepsRest = isVerbatim && !replacesAll && !isBlank(typed);
  isVerbatim = true;
  box.classList.add("typed");
  setText(remark, undefined);
  commit(
    keepsRest ? { ...current(), bytes: typed.bytes } : typed,
    replacesAll ? "action" : "typing",
  );
}

function listenForDrops(): void {
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  document.addEventListener("dragleave", () => {
    document.body.classList.remove("dragging");
  });
  document.addEventListener("drop", (event) => {
    document.body.classList.remove("dragging");
    const files = event.dataTransfer?.files;
    if (!files?.length && event.target === box) return;
    event.preventDefault();
    const text = event.dataTransfer?.getData("text/plain");
    if (files?.length) void open(files);
    else if (text) commit(draftOf(text));
  });
}

export function listenToSource(): void {
  // What is pasted over everything is another puzzle, with none of this one's switches or options.
  let replacesAll = false;
  box.addEventListener("beforeinput", (event) => {
    const selected = box.selectionEnd - box.selectionStart;
    replacesAll =
      event.inputType === "insertFromPaste" && selected > 0 && selected === box.value.length;
  });
  box.addEventListener("input", () => {
    takeTyping(replacesAll);
    replacesAll = false;
  });
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const isInField = target === box || target instanceof HTMLInputElement;
    const text = clipboardData?.getData("text/plain");
    if (text && !isInField) commit(draftOf(text));
    else if (!text && clipboardData) void open(clipboardData.files);
  });
  find("choose").addEventListener("click", () => {
    chooser.click();
  });
  chooser.addEventListener("change", () => {
    if (chooser.files) void open(chooser.files).then(() => (chooser.value = ""));
  });
  listenForDrops();
}

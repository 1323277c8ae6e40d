// The findings of a diagnosis, in the library's words and order.
import { lightCells, pinOn, previewOn, unpin } from "./board.js";
import { button, capitalized, counted, find, keepingFocus, make, whilePointedAt } from "./dom.js";
import { applyFix } from "./editing.js";
import { folded, stepItem } from "./lists.js";
import type { Diagnosis, Draft, Finding, Fix } from "./protocol.js";
import { cellsOfClue } from "./switches.js";
import { verdict } from "./verdict.js";

const SHOWN = { fixes: 5, steps: 12, lines: 12, numbered: 12, words: 40 };

const panel = find("findings");

/** What each section was made from. One that stays the same is left alone, under the pointer. */
let signatures: string[] = [];

function fixItem(draft: Draft, item: string, index: number, fix: Fix): HTMLElement {
  const picture = { view: fix.view, caption: `After fix ${index + 1}: ${item}.` };
  const apply = ({ detail }: MouseEvent) => {
    // The second click of a double one may land on a fix of the mended puzzle.
    if (detail > 1) return;
    verdict.focus();
    applyFix(draft, fix, item);
  };
  const control = button(
    { class: "row", "data-key": `fix ${index}` },
    apply,
    make("span", {}, capitalized(item)),
    make("span", { class: "action" }, "Apply"),
  );
  previewOn(control, picture);
  // A finger cannot point without pressing.
  const look = make("button", { type: "button", class: "look" }, "Preview");
  pinOn(look, picture);
  return make("li", {}, control, look);
}

function listFixes(draft: Draft, items: string[], fixes: Fix[]): HTMLElement[] {
  const rows = items.flatMap((item, index) =>
    fixes[index] ? [fixItem(draft, item, index, fixes[index])] : [],
  );
  const unlisted = items.length - rows.length;
  return [
    ...folded(make("ol", { class: "fixes" }, ...rows), SHOWN.fixes),
    ...(unlisted ? [make("p", { class: "aside" }, `Not listed: ${unlisted} less likely.`)] : []),
  ];
}

/** One that names a clue lights its cells. */
function plainItem(text: string): HTMLElement {
  const item = make("li", {}, text);
  whilePointedAt(item, lightCells.bind(null, cellsOfClue(text)), lightCells.bind(null, []));
  return item;
}

function listOf(draft: Draft, { style, items }: Finding, diagnosis: Diagnosis): HTMLElement[] {
  if (style === "fixes") return listFixes(draft, items, diagnosis.fixes);
  if (style === "steps") {
    const steps = items.map((item, index) => stepItem(item, index, diagnosis.steps[index]));
    return folded(make("ol", { class: "steps" }, ...steps), SHOWN.steps);
  }
  const isShort = style === "cells" || items.every((item) => cellsOfClue(item).length);
  const list = make(
    style === "numbered" ? "ol" : "ul",
    { class: style === "words" || isShort ? "words" : "lines" },
    ...items.map(plainItem),
  );
  // The grid shows these better.
  if (style === "cells")
    return [
      make("details", {}, make("summary", {}, `List ${counted(items.length, "cell")}`), list),
    ];
  return folded(list, SHOWN[style]);
}

function sectionOf(draft: Draft, finding: Finding, diagnosis: Diagnosis): HTMLElement {
  return finding.items.length
    ? make("section", {}, make("h3", {}, finding.lead), ...listOf(draft, finding, diagnosis))
    : make("section", {}, make("p", {}, finding.lead));
}

function signatureOf(finding: Finding, { fixes, steps }: Diagnosis): string {
  const pictures = finding.style === "fixes" ? fixes : finding.style === "steps" ? steps : [];
  return JSON.stringify([finding, Math.min(pictures.length, finding.items.length)]);
}

export function showFindings(draft: Draft, diagnosis: Diagnosis): void {
  keepingFocus(panel, () => {
    signatures = diagnosis.words.findings.map((finding, index) => {
      const signature = signatureOf(finding, diagnosis);
      if (signature === signatures[index]) return signature;
      const section = sectionOf(draft, finding, diagnosis);
      const old = panel.children[index];
      if (old?.querySelector(":hover, :focus, [aria-pressed=true]")) unpin();
      if (old) old.replaceWith(section);
      else panel.append(section);
      return signature;
    });
  });
}

export function clearFindings(): void {
  signatures = [];
  panel.replaceChildren();
}

// The puzzle's rules and clues, each of which can be switched off without leaving its source.
import { lightCells } from "./board.js";
import {
  capitalized,
  find,
  keepingFocus,
  make,
  setMarkup,
  setText,
  whilePointedAt,
} from "./dom.js";
import { edit } from "./editing.js";
import { commit, current } from "./history.js";
import type { Catalogue, Draft, Outline, Switch } from "./protocol.js";

const panel = find("switches");
const adder = find("add-rule", HTMLSelectElement);
let listed = "";
let cellsByText = new Map<string, number[]>();

/** The cells of the clue that the library calls so, if there is one. */
export function cellsOfClue(text: string): number[] {
  return cellsByText.get(text) ?? [];
}

function switchFor({ directive, text, cells }: Switch): HTMLElement {
  const box = make("input", { type: "checkbox", "data-key": directive });
  box.addEventListener("change", () => {
    const others = current().off.filter((other) => other !== directive);
    commit({ ...current(), off: box.checked ? others : [...others, directive] });
  });
  const label = make("label", {}, box, make("span", {}, capitalized(text)));
  whilePointedAt(label, lightCells.bind(null, cells), lightCells.bind(null, []));
  return label;
}

function groupOf({ kind }: Switch): string {
  return kind === "rule" ? "Rules" : kind === "given" ? "Givens" : "Clues";
}

/** The same list is left alone, so that a click on it is not lost. */
function list(switches: Switch[]): void {
  if (JSON.stringify(switches) === listed) return;
  listed = JSON.stringify(switches);
  cellsByText = new Map(switches.map(({ text, cells }) => [text, cells]));
  const groups = ["Rules", "Clues", "Givens"].flatMap((name) => {
    const labels = switches.filter((item) => groupOf(item) === name).map(switchFor);
    const legend = make("legend", {}, name);
    return labels.length
      ? [make("fieldset", { class: name.toLowerCase() }, legend, ...labels)]
      : [];
  });
  keepingFocus(panel, () => {
    panel.replaceChildren(...groups);
  });
}

export function showSwitches(draft: Draft, outline: Outline): void {
  const off = new Set(draft.off);
  list(outline.switches);
  for (const box of panel.querySelectorAll("input")) box.checked = !off.has(box.dataset.key ?? "");
  setMarkup(find("legend"), outline.legend);
  setText(find("ruleset"), outline.ruleset);

  // Most rules leave no mark on the grid.
  const rules = outline.switches.filter((item) => item.kind === "rule" && !off.has(item.directive));
  const words = rules.map(({ text }) => text).join(", ");
  setText(find("rules"), words && `Rules: ${words}`);

  const names = outline.switches.filter((item) => off.has(item.directive)).map(({ text }) => text);
  find("off").hidden = !names.length;
  find("off-names").textContent = names.join(", ");
}

export function offerRules({ rules }: Catalogue): void {
  adder.append(...rules.map((rule) => new Option(rule)));
}

export function listenToSwitches(): void {
  find("rule-form").addEventListener("submit", () => {
    const rule = adder.value;
    edit(
      { change: "rule", rule },
      { note: `Added the rule ${rule}.`, released: [`rules ${rule}`] },
    );
  });
  find("all-on").addEventListener("click", () => {
    commit({ ...current(), off: [] });
  });
  find("delete-off").addEventListener("click", () => {
    edit({ change: "delete-off" }, { note: "Deleted them.", released: current().off });
  });
}

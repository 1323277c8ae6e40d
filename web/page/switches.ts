// The puzzle's rules and clues, each of which can be switched off without leaving its source.
import { lightCells } from "./board.js";
import { capitalized, find, keepingFocus, make, setMarkup, setText, whilePointedAt } from "./dom.js";
import { edit } from "./editing.js";
import { commit, current } from "./history.js";
import type { Catalogue, Draft, Outline, Switch } from "./protocol.js";

const panel = find("switches");
const adder = find("add-rule", HTMLSelectElement);
let cellsByText = new Map<string, number[]>();

/** The cells of the clue that the library calls so, if there is one. */
export function cellsOfClue(text: string): number[] {
  return cellsByText.get(text) ?? [];
}

function switchFor({ directive, text, cells }: Switch, isOn: boolean): HTMLElement {
  const box = make("input", { type: "checkbox", "data-key": directive });
  box.checked = isOn;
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

export function showSwitches(draft: Draft, outline: Outline): void {
  cellsByText = new Map(outline.switches.map(({ text, cells }) => [text, cells]));
  const off = new Set(draft.off);
  const groups = ["Rules", "Clues", "Givens"].flatMap((name) => {
    const members = outline.switches.filter((item) => groupOf(item) === name);
    const labels = members.map((item) => switchFor(item, !off.has(item.directive)));
    const legend = make("legend", {}, name);
    return labels.length ? [make("fieldset", { class: name.toLowerCase() }, legend, ...labels)] : [];
  });
  keepingFocus(panel, () => {
    panel.replaceChildren(...groups);
  });
  setMarkup(find("legend"), outline.legend);
  setText(find("ruleset"), outline.ruleset);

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
    edit({ change: "rule", rule }, { note: `Added the rule ${rule}.`, released: [`rules ${rule}`] });
  });
  find("all-on").addEventListener("click", () => {
    commit({ ...current(), off: [] });
  });
  find("delete-off").addEventListener("click", () => {
    edit({ change: "delete-off" }, { note: "Deleted them.", released: current().off });
  });
}

// The puzzles that a first visit offers.
import { button, find, make } from "./dom.js";
import { draftOf } from "./draft.js";
import { commit } from "./history.js";
import { warn } from "./messages.js";
import { verdict } from "./verdict.js";

const EXAMPLES = [
  ["thermometers.txt", "A reversed thermometer", "A variant with no solution"],
  ["typo.sdk", "One digit mistyped", "A classic with no solution"],
  ["dropped.sdk", "A given left out", "A classic with five solutions"],
  ["variants.txt", "A little of everything", "A sound puzzle, and its rating"],
  ["month.xlsx", "A month of puzzles", "A workbook, with its faults first"],
  ["empty.sdk", "An empty grid", "Set one, with true candidates"],
] as const;

async function open(name: string): Promise<void> {
  try {
    const response = await fetch(`examples/${name}`);
    if (!response.ok) throw new Error(response.statusText);
    commit(draftOf(new Uint8Array(await response.arrayBuffer()), name));
    verdict.focus();
  } catch {
    warn("That example could not be loaded.");
  }
}

export function offerExamples(): void {
  find("examples").append(
    ...EXAMPLES.map(([name, title, words]) =>
      make(
        "li",
        {},
        button({}, () => void open(name), make("b", {}, title), make("span", {}, words)),
      ),
    ),
  );
}

// What the page has to say apart from a diagnosis.
import { capitalized, find, setText } from "./dom.js";
import { troubleWith, type Outcome } from "./engine.js";

const note = find("note");
const trouble = find("trouble");

export function tell(text: string): void {
  setText(note, text);
}

export function warn(text: string): void {
  setText(trouble, text);
}

export function warnOf(outcome: Outcome): void {
  const text = troubleWith(outcome);
  if (text) warn(capitalized(text));
}

export function clearMessages(): void {
  setText(note, undefined);
  setText(trouble, undefined);
}

// The answer in a sentence.
import { find } from "./dom.js";
import type { Diagnosis, Verdict } from "./protocol.js";

export type Tone = "good" | "open" | "bad" | "quiet";

/** So that colour is not the only signal. */
export const SIGNS: Record<Tone, string> = { good: "✓", open: "!", bad: "✕", quiet: "?" };

export const TONES: Record<Verdict, Tone> = {
  unique: "good",
  multiple: "open",
  impossible: "bad",
  unknown: "quiet",
};

export const verdict = find("verdict");

export function showVerdict(tone: Tone, sentence: string): void {
  const header = find("headline");
  header.className = tone;
  find("sign").textContent = SIGNS[tone];
  if (verdict.textContent !== sentence) verdict.textContent = sentence;
}

export function showVerdictOf({ words, json }: Diagnosis): void {
  const report = JSON.parse(json ?? "{}") as { intended?: boolean; key_problem?: string };
  const isKeyAtFault = report.intended === false || report.key_problem !== undefined;
  if (words.verdict === "unknown") showVerdict("quiet", `The search ${words.headline}.`);
  else if (words.verdict === "unique" && isKeyAtFault)
    showVerdict("open", `This puzzle has ${words.headline}, but its answer key is at fault.`);
  else showVerdict(TONES[words.verdict], `This puzzle has ${words.headline}.`);
}

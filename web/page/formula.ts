// The tab that exports the puzzle for another solver.
import { capitalized, counted, find, setText } from "./dom.js";
import { withExtension } from "./draft.js";
import { Engine, troubleWith } from "./engine.js";
import { fieldsFor, optionsIn } from "./options.js";
import { download } from "./output.js";
import type { Bytes, Catalogue, Draft } from "./protocol.js";

const ENCODING_OPTIONS = ["amo", "model", "sums", "block-solution"];
const PREVIEW_BYTES = 4096;

const engine = new Engine();
const form = find("encoding", HTMLFormElement);
const format = find("format", HTMLSelectElement);
const size = find("formula-size");
const save = find("save-formula", HTMLButtonElement);
let draft: Draft | undefined;

/** The counts are on the first line that is no comment, in the formats that state them. */
function sizeOf(bytes: Bytes): string {
  const head = new TextDecoder().decode(bytes.subarray(0, 1 << 22));
  const [, variables, clauses] = /^p [gw]?cnf (\d+) (\d+)/m.exec(head) ?? [];
  const [, unknowns, constraints] = /#variable= (\d+) #constraint= (\d+)/.exec(head) ?? [];
  const counts = { variable: variables ?? unknowns, clause: clauses, constraint: constraints };
  return Object.entries({ ...counts, byte: bytes.length })
    .flatMap(([noun, count]) => (count === undefined ? [] : [counted(Number(count), noun)]))
    .join(", ");
}

function offer(bytes: Bytes, name: string): void {
  const isCut = bytes.length > PREVIEW_BYTES;
  const end = isCut ? bytes.lastIndexOf(0x0a, PREVIEW_BYTES) + 1 : bytes.length;
  size.textContent = sizeOf(bytes);
  setText(find("formula"), new TextDecoder().decode(bytes.subarray(0, end)) + (isCut ? "…" : ""));
  save.disabled = false;
  save.onclick = () => {
    download(bytes, name);
  };
}

export async function refreshFormula(): Promise<void> {
  engine.cancel();
  save.disabled = true;
  save.onclick = null;
  setText(find("formula"), undefined);
  size.textContent = "Not yet encoded.";
  if (!draft || find("formula-panel").hidden || !format.value) return;
  const name = withExtension(draft.name, format.value.replace("dimacs", "cnf").replace(/\d+$/, ""));
  const outcome = await engine.ask(
    { question: "export", format: format.value },
    { ...draft, options: { ...draft.options, ...optionsIn(form) } },
    (_, bytes) => {
      offer(bytes, name);
    },
  );
  const trouble = troubleWith(outcome);
  if (trouble) size.textContent = capitalized(trouble);
}

export function setFormulaDraft(next: Draft | undefined): void {
  draft = next;
  void refreshFormula();
}

export function offerEncodings(catalogue: Catalogue): void {
  format.append(...catalogue.exports.map((name) => new Option(name)));
  form.append(...fieldsFor(catalogue, ENCODING_OPTIONS));
  form.addEventListener("change", () => void refreshFormula());
  void refreshFormula();
}

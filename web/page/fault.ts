// A read error, pointing at its place.
import { button, capitalized, find, make } from "./dom.js";
import type { Fault, Origin } from "./protocol.js";
import { lineOfSource, selectInSource } from "./source-box.js";

const CONTEXT = 32;
const panel = find("fault");

export function placeOf({ line, sheet }: Origin): string {
  if (sheet) return line ? `sheet ${sheet}, row ${line}` : `sheet ${sheet}`;
  return line ? `line ${line}` : "";
}

function excerptOf(fault: Fault): HTMLElement[] {
  const line = lineOfSource(fault.line);
  if (!line) return [];
  const characters = Array.from(line.text);
  const from = (fault.column ?? 1) - 1;
  const to = fault.column ? from + 1 : characters.length;
  const slice = (start: number, end: number) => characters.slice(Math.max(start, 0), end).join("");
  const excerpt = make(
    "pre",
    {},
    slice(from - CONTEXT, from),
    make("mark", {}, slice(from, Math.min(to, from + 2 * CONTEXT)) || " "),
    slice(to, to + CONTEXT),
  );
  const go = () => {
    selectInSource(line.start + slice(0, from).length, line.start + slice(0, to).length);
  };
  return [excerpt, button({}, go, "Go to the place")];
}

export function showFault(fault: Fault | undefined): void {
  find("source").setAttribute("aria-invalid", String(fault !== undefined));
  panel.hidden = !fault;
  if (!fault) return;
  const place = placeOf(fault) + (fault.column ? `, column ${fault.column}` : "");
  const words = place
    ? [make("b", {}, `${capitalized(place)}: `), fault.message]
    : [capitalized(fault.message)];
  panel.replaceChildren(make("p", {}, ...words), ...excerptOf(fault));
}

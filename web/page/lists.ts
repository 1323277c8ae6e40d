// The lists that a diagnosis and a solving path are made of.
import { pinOn, previewOn } from "./board.js";
import { button, make } from "./dom.js";

/** Shows the first few items, and the rest on request. */
export function folded(list: HTMLElement, shown: number): HTMLElement[] {
  const rest = [...list.querySelectorAll<HTMLElement>(":scope > li")].slice(shown);
  if (rest.length < 2) return [list];
  for (const item of rest) item.hidden = true;
  const unfold = () => {
    for (const item of rest) item.hidden = false;
    rest[0]?.querySelector("button")?.focus({ preventScroll: true });
    more.remove();
  };
  const more = button({ class: "more" }, unfold, `Show ${rest.length} more`);
  return [list, more];
}

/** A step of reasoning, which lights its cells if it has a view. */
export function stepItem(text: string, index: number, view: string | undefined): HTMLElement {
  if (!view) return make("li", {}, make("span", { class: "row" }, text));
  const picture = { view, caption: `Step ${index + 1}.` };
  const control = make("button", { type: "button", class: "row" }, text);
  previewOn(control, picture);
  pinOn(control, picture);
  return make("li", {}, control);
}

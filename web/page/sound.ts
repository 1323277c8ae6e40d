// What a sound puzzle has besides: its rating and, only on request, its solution and path.
import { pinOn } from "./board.js";
import { button, capitalized, find, make } from "./dom.js";
import { Engine } from "./engine.js";
import { stepItem } from "./lists.js";
import { warnOf } from "./messages.js";
import type { Draft, Path, Rating, Step } from "./protocol.js";

const panel = find("sound");
const rater = new Engine();
const explainer = new Engine();

function ratingInWords({ complete, band, score, hardest }: Rating): (Node | string)[] {
  if (!complete || !band) return ["It could not be rated within the effort allowed."];
  const technique = hardest ? ` Hardest step: ${hardest.technique.replaceAll("-", " ")}.` : "";
  return [make("b", {}, capitalized(band)), `, with a score of ${score ?? 0}.${technique}`];
}

/** A proof by contradiction may have thousands of steps, so they are made when it is opened. */
function innerSteps({ reason }: Step): HTMLElement[] {
  if (!reason.steps.length) return [];
  const details = make("details", {}, make("summary", {}, "How that follows"));
  const fill = () => {
    const items = reason.steps.map((step) => make("li", {}, step.text, ...innerSteps(step)));
    details.append(make("ul", { class: "lines" }, ...items));
  };
  details.addEventListener("toggle", fill, { once: true });
  return [details];
}

function listPath({ explanation, views }: Path): HTMLElement[] {
  const items = explanation.steps.map((step, index) => {
    const item = stepItem(step.text, index, views[index]);
    item.append(...innerSteps(step));
    return item;
  });
  const list = make("ol", { class: "steps" }, ...items);
  return explanation.complete ? [list] : [list, make("p", {}, "The effort ran out here.")];
}

function pathControl(draft: Draft, path: HTMLElement): HTMLElement {
  const toggle = () => {
    path.hidden = !path.hidden;
    control.setAttribute("aria-expanded", String(!path.hidden));
    if (path.hidden || path.hasChildNodes()) return;
    void explainer
      .ask({ question: "explain" }, draft, (reply) => {
        if (reply.type === "path") path.replaceChildren(...listPath(reply));
      })
      .then(warnOf);
  };
  const control = button({ "aria-expanded": "false" }, toggle, "Show the path");
  return control;
}

export async function showSound(draft: Draft, solution: string): Promise<void> {
  const rating = make("p", { id: "rating" }, "Not yet known.");
  const reveal = make("button", { type: "button" }, "Show the solution");
  const path = make("div", { id: "path", hidden: "" });
  pinOn(reveal, { view: solution, caption: "The solution." });
  panel.replaceChildren(
    make("section", {}, make("h3", {}, "Rating"), rating),
    make("div", { class: "buttons" }, reveal, pathControl(draft, path)),
    path,
  );
  warnOf(
    await rater.ask({ question: "rate" }, draft, (reply) => {
      if (reply.type === "rating") rating.replaceChildren(...ratingInWords(reply.rating));
    }),
  );
}

export function clearSound(): void {
  rater.cancel();
  explainer.cancel();
  panel.replaceChildren();
}

// Controls for the library's options, under the names by which its messages suggest them.
import { capitalized, find, make } from "./dom.js";
import { commit, current } from "./history.js";
import type { Catalogue, Option, Options } from "./protocol.js";

export const OFFERED_OPTIONS = [
  "from",
  "size",
  "box",
  "symbols",
  "values",
  "grids",
  "rules",
  "entries",
  "ignore-unknown",
  "effort",
];

const form = find("options", HTMLFormElement);

function controlFor({ name, placeholder, choices }: Option): HTMLElement {
  if (!placeholder) return make("input", { name, type: "checkbox" });
  if (!choices.length || name === "rules")
    return make("input", { name, placeholder, autocapitalize: "off", spellcheck: "false" });
  const others = choices.filter((choice) => choice !== "auto");
  return make(
    "select",
    { name },
    new Option("auto", ""),
    ...others.map((choice) => new Option(choice)),
  );
}

export function fieldsFor(catalogue: Catalogue, names: string[]): HTMLElement[] {
  return names
    .flatMap((name) => catalogue.options.filter((option) => option.name === name))
    .map((option) =>
      make(
        "label",
        { class: "field" },
        make("span", {}, capitalized(option.help), " ", make("code", {}, `--${option.name}`)),
        controlFor(option),
      ),
    );
}

/** Those that are set. A checked box is "on", as the library has it. */
export function optionsIn(fields: HTMLFormElement): Options {
  const options: Record<string, string> = {};
  for (const [name, value] of new FormData(fields))
    if (typeof value === "string" && value) options[name] = value;
  return options;
}

export function showOptions(options: Options): void {
  for (const control of form.querySelectorAll<HTMLInputElement>("input, select")) {
    if (control.type === "checkbox") control.checked = options[control.name] === "on";
    else control.value = options[control.name] ?? "";
  }
  const count = Object.keys(options).length;
  find("options-count").textContent = count ? `(${count} set)` : "";
}

export function offerOptions(catalogue: Catalogue): void {
  form.replaceChildren(...fieldsFor(catalogue, OFFERED_OPTIONS));
  form.addEventListener("change", () => {
    commit({ ...current(), options: optionsIn(form) });
  });
  showOptions(current().options);
}

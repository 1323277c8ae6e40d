// Making and finding elements. A string always goes in as text.

type Child = Node | string | false | undefined;

export function find<T extends HTMLElement>(id: string, type: new () => T): T;
export function find(id: string): HTMLElement;
export function find(id: string, type = HTMLElement): HTMLElement {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page lacks #${id}`);
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function button(
  attributes: Record<string, string>,
  act: (event: MouseEvent) => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = make("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", act);
  return element;
}

/** Only for the library's own pictures, in which it has escaped all text. */
export function setMarkup(element: HTMLElement, markup: string): void {
  element.innerHTML = markup;
}

/** Shows the text, or hides the element if there is none. */
export function setText(element: HTMLElement, text: string | undefined): void {
  element.textContent = text ?? "";
  element.hidden = !text;
}

/** Runs `rebuild`, and gives the focus back to whatever then has the same `data-key`. */
export function keepingFocus(container: HTMLElement, rebuild: () => void): void {
  const key = container.querySelector<HTMLElement>(":focus")?.dataset.key;
  rebuild();
  if (key === undefined) return;
  container
    .querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)
    ?.focus({ preventScroll: true });
}

/** Calls `enter` while the pointer or the focus is on the element, and then `leave`. */
export function whilePointedAt(element: HTMLElement, enter: () => void, leave: () => void): void {
  element.addEventListener("pointerenter", enter);
  element.addEventListener("focusin", enter);
  element.addEventListener("pointerleave", leave);
  element.addEventListener("focusout", leave);
}

export function capitalized(text: string): string {
  return /^r\d+c\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

// Which of the library's pictures is on show.
import { find, setMarkup, whilePointedAt } from "./dom.js";

export interface Picture {
  view: string;
  /** By default, the view's own description. */
  caption?: string;
}

export const board = find("board");
const caption = find("caption");

let usual: Picture | undefined;
let pinned: { picture: Picture; control: HTMLElement } | undefined;
let pointed: Picture | undefined;
let drawn = "";

function draw(): void {
  const picture = pointed ?? pinned?.picture ?? usual;
  if (!picture) return;
  if (picture.view !== drawn) {
    setMarkup(board, (drawn = picture.view));
    board.dispatchEvent(new Event("drawn"));
  }
  caption.textContent =
    picture.caption ?? board.firstElementChild?.getAttribute("aria-label") ?? "";
}

export function showPicture(picture: Picture): void {
  usual = picture;
  draw();
}

/** Goes back to the usual picture. */
export function unpin(): void {
  pinned?.control.setAttribute("aria-pressed", "false");
  pinned = pointed = undefined;
  draw();
}

/** Pointing at the element, or giving it the focus, shows the picture for as long. */
export function previewOn(element: HTMLElement, picture: Picture): void {
  whilePointedAt(
    element,
    () => {
      pointed = picture;
      draw();
    },
    () => {
      if (pointed === picture) pointed = undefined;
      draw();
    },
  );
}

/** Pressing the control keeps the picture on show, until it or another is pressed. */
export function pinOn(control: HTMLElement, picture: Picture): void {
  control.setAttribute("aria-pressed", "false");
  control.addEventListener("click", () => {
    const wasPinned = pinned?.control === control;
    unpin();
    if (wasPinned) return;
    pinned = { picture, control };
    control.setAttribute("aria-pressed", "true");
    draw();
  });
}

export function cellsOnBoard(): SVGRectElement[] {
  return [...board.querySelectorAll<SVGRectElement>("rect.cell")];
}

export function lightCells(cells: readonly number[]): void {
  for (const cell of cellsOnBoard())
    cell.classList.toggle("lit", cells.includes(Number(cell.dataset.cell)));
}

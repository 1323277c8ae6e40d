// Typing into the grid: a cursor, its keys, and a keypad for those who have none.
import { board, cellsOnBoard } from "./board.js";
import { button, find } from "./dom.js";
import { edit } from "./editing.js";
import { tell } from "./messages.js";
import type { Outline, Switch } from "./protocol.js";

const HEADINGS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ERASERS = ["Backspace", "Delete", "0", "."];

const keypad = find("keypad");
let outline: Outline | undefined;
let cursor: number | undefined;
/** Since the cursor last moved, for values such as 12. */
let typed = "";

function givenAtCursor(): Switch | undefined {
  return outline?.switches.find(({ kind, cells }) => kind === "given" && cells[0] === cursor);
}

function drawCursor(): void {
  const cells = cellsOnBoard();
  for (const [index, cell] of cells.entries()) cell.classList.toggle("cursor", index === cursor);
  find("cursor").textContent = givenAtCursor()?.text ?? cells[cursor ?? -1]?.dataset.name ?? "";
}

function moveTo(cell: number): void {
  cursor = cell;
  typed = "";
  drawCursor();
}

/** To the nearest cell in line, which may lie beyond a hole or in a panel beside the grid. */
function step([across, down]: [number, number]): void {
  const places = cellsOnBoard().map(({ x, y }) => ({ x: x.baseVal.value, y: y.baseVal.value }));
  const from = places[cursor ?? 0];
  if (!from) return;
  const [nearest] = places
    .map(({ x, y }, cell) => ({
      cell,
      ahead: (x - from.x) * across + (y - from.y) * down,
      aside: (x - from.x) * down + (y - from.y) * across,
    }))
    .filter(({ ahead, aside }) => ahead > 0 && aside === 0)
    .sort((a, b) => a.ahead - b.ahead);
  moveTo(nearest?.cell ?? cursor ?? 0);
}

function enter(value: number): void {
  const old = givenAtCursor();
  if (cursor === undefined) tell("Pick a cell first.");
  else edit({ change: "given", cell: cursor, value }, { released: old ? [old.directive] : [] });
}

function valueOf(text: string): number {
  return (outline?.symbols.indexOf(text) ?? -1) + 1;
}

/** Returns whether the key means anything here. */
function press(key: string): boolean {
  const heading = HEADINGS[key];
  const symbol = [typed + key, key, key.toUpperCase()].find(valueOf);
  if (heading) step(heading);
  else if (symbol) enter(valueOf(symbol));
  else if (ERASERS.includes(key)) enter(0);
  else return false;
  typed = symbol ?? "";
  return true;
}

export function offerValues(next: Outline): void {
  const isSame = next.symbols.join() === outline?.symbols.join();
  outline = next;
  if (cursor !== undefined && cursor >= cellsOnBoard().length) cursor = undefined;
  drawCursor();
  if (isSame) return;
  keypad.replaceChildren(
    ...next.symbols.map((symbol, index) => button({}, enter.bind(null, index + 1), symbol)),
    button({ class: "erase" }, enter.bind(null, 0), "Erase"),
  );
}

export function listenToGrid(): void {
  board.addEventListener("drawn", drawCursor);
  board.addEventListener("pointerdown", ({ target }) => {
    if (target instanceof SVGRectElement && target.dataset.cell)
      moveTo(Number(target.dataset.cell));
  });
  board.addEventListener("focus", () => {
    moveTo(cursor ?? 0);
  });
  board.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && press(event.key))
      event.preventDefault();
  });
}

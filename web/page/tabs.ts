// The tabs beside the grid, with the keys that tabs usually have.
import { find } from "./dom.js";

export function listenToTabs(onSelect: () => void): void {
  const tabs = [...find("tabs").querySelectorAll("button")];
  const select = (chosen: HTMLElement) => {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      find(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
    }
    chosen.focus();
    onSelect();
  };
  for (const [index, tab] of tabs.entries()) {
    tab.addEventListener("click", () => {
      select(tab);
    });
    tab.addEventListener("keydown", (event) => {
      const goals = {
        ArrowLeft: index - 1,
        ArrowRight: (index + 1) % tabs.length,
        Home: 0,
        End: -1,
      };
      const goal = (goals as Partial<Record<string, number>>)[event.key];
      const next = goal === undefined ? undefined : tabs.at(goal);
      if (!next) return;
      event.preventDefault();
      select(next);
    });
  }
}

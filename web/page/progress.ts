// Whether work is going on, and the button that stops it or starts it again.
import { capitalized, find } from "./dom.js";
import { activity, cancelAll, isWorking } from "./engine.js";

const words = find("phase");
const control = find("stop");
let phase = "";
let isStopped = false;

function draw(): void {
  const state = isWorking() ? "working" : isStopped ? "stopped" : "idle";
  document.body.dataset.state = state;
  control.textContent = state === "stopped" ? "Check again" : "Stop";
  words.textContent = {
    working: `${capitalized(phase || "working")}…`,
    stopped: "Stopped. What is shown is true, but there may be more.",
    idle: "",
  }[state];
}

export function showPhase(next: string): void {
  phase = next;
  isStopped = false;
  draw();
}

export function stop(): void {
  if (!isWorking()) return;
  isStopped = true;
  cancelAll();
}

export function listenToProgress(restart: () => void): void {
  activity.addEventListener("change", draw);
  control.addEventListener("click", () => {
    if (isWorking()) stop();
    else restart();
  });
}

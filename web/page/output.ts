// Taking the puzzle back: copied or saved, in the form in which it came.
import { find, make } from "./dom.js";
import { textOf, withExtension } from "./draft.js";
import { current } from "./history.js";
import { tell, warn } from "./messages.js";
import type { Bytes, Draft } from "./protocol.js";

const KEEP_DOWNLOAD_MS = 60_000;
const copier = find("copy", HTMLButtonElement);
const reporter = find("save-report", HTMLButtonElement);

export function download(content: Bytes | string, name: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, KEEP_DOWNLOAD_MS);
}

async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell(`Copied ${what}.`);
  } catch {
    warn(`The browser does not let this page copy. Select ${what}, and copy it yourself.`);
  }
}

function linkOf(draft: Draft): string | undefined {
  return /^\s*(https?:\/\/\S+)\s*$/.exec(textOf(draft) ?? "")?.[1];
}

export function showOutput(draft: Draft): void {
  const isLink = linkOf(draft) !== undefined;
  copier.textContent = isLink ? "Copy link" : "Copy";
  copier.classList.remove("primary");
  find("source").classList.toggle("link", isLink);
}

/** Once the page has changed the puzzle, the setter's own copy is out of date. */
export function suggestCopying(): void {
  copier.classList.add("primary");
}

/** The JSON of a finished diagnosis, as the command prints it. */
export function offerReport(json: string | undefined): void {
  reporter.hidden = json === undefined;
  reporter.onclick = () => {
    download(json ?? "", withExtension(current().name, "diagnosis.json"));
  };
}

export function listenForOutput(): void {
  copier.addEventListener("click", () => {
    const link = linkOf(current());
    const text = textOf(current()) ?? find("source", HTMLTextAreaElement).value;
    if (text) void copy(link ?? text, link ? "the link" : "the text");
    else warn("This file has no text to copy. Open one of its puzzles, or save it.");
  });
  find("save").addEventListener("click", () => {
    download(current().bytes, current().name);
  });
  find("share").addEventListener("click", () => {
    if (location.hash) void copy(location.href, "this page's address");
    else warn("This is too large for an address. Save it as a file.");
  });
}

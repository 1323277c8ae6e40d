// Compares the page's diagnoses with the command's, in JSON and in processor time.
// Usage: bench.js SITE COMMAND FILE, where each line of FILE is JSON with a puzzle as its "text".
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { launch } from "./chromium.js";
import { serve } from "./server.js";

const MOST_TIMES_SLOWER = 2.5;
const TICKS_PER_SECOND = 100;

/** What the benchmark uses of page/engine.ts. */
interface Engine {
  ask(question: object, draft: object, hear: (reply: { json?: string }) => void): Promise<object>;
}

/** Runs in the page, and does all that a visitor waits for, the pictures too. */
async function askPage({ engine, text }: { engine: Engine; text: string }): Promise<string> {
  const bytes = new TextEncoder().encode(text);
  const draft = { bytes, name: "-", at: null, off: [], options: {} };
  let json: string | undefined;
  const outcome = await engine.ask({ question: "diagnose" }, draft, (reply) => {
    json ??= reply.json;
  });
  return json ?? JSON.stringify(outcome);
}

function askCommand(command: string, input: string): string {
  const words = ["diagnose", "--json", "--jobs", "1"];
  return spawnSync(command, words, { input, encoding: "utf8", maxBuffer: Infinity }).stdout;
}

/** Of the children that have ended: the fields cutime and cstime of proc(5). */
function secondsOfChildren(): number {
  const fields = readFileSync("/proc/self/stat", "utf8").replace(/.*\) /, "").split(" ");
  return (Number(fields[13]) + Number(fields[14])) / TICKS_PER_SECOND;
}

async function secondsOfPages(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce(
    (sum, { type, cpuTime }) => sum + (type === "renderer" ? cpuTime : 0),
    0,
  );
}

const [site, command, file] = process.argv.slice(2);
if (!site || !command || !file) throw new Error("Usage: bench.js SITE COMMAND FILE");
const lines = readFileSync(file, "utf8").trim().split("\n");

const { server, url } = await serve(site, 0);
const browser = await launch();
const page = await browser.newPage();
await page.goto(url);
const engine = await page.evaluateHandle(async (script) => {
  const module = (await import(script)) as { Engine: new () => Engine };
  return new module.Engine();
}, `${url}engine.js`);

const start = { command: secondsOfChildren(), page: await secondsOfPages(browser) };
let equal = 0;
for (const [index, line] of lines.entries()) {
  const { text } = JSON.parse(line) as { text: string };
  const expected = askCommand(command, text);
  const found = await page.evaluate(askPage, { engine, text });
  if (found === expected) equal++;
  else console.error(`${file}:${index + 1}: the JSON differs\n${expected}${found}`);
}
const native = secondsOfChildren() - start.command;
const web = (await secondsOfPages(browser)) - start.page;
await browser.close();
server.close();

const figures = [`${native.toFixed(1)} s`, `${web.toFixed(1)} s`, `${(web / native).toFixed(2)}×`];
console.log("| Puzzles | Equal JSON | Command | Page | Ratio |\n|--:|--:|--:|--:|--:|");
console.log(`| ${[lines.length, equal, ...figures].join(" | ")} |`);
process.exitCode = equal === lines.length && web <= MOST_TIMES_SLOWER * native ? 0 : 1;

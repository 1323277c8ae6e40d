// Compares the page's diagnoses with the command's, in JSON and in time.
// Usage: bench.js SITE COMMAND FILE, where each line of FILE is JSON with a puzzle as its "text".
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { launch } from "./chromium.js";
import { serve } from "./server.js";

const MOST_TIMES_SLOWER = 2.5;

interface Answer {
  json: string;
  ms: number;
}

/** What the benchmark uses of page/engine.ts. */
type Ask = (
  question: object,
  draft: object,
  hear: (reply: Partial<Answer>) => void,
) => Promise<object>;

/** Runs in the page. The time has all that a visitor waits for, the pictures too. */
async function askPage({ engine, text }: { engine: { ask: Ask }; text: string }): Promise<Answer> {
  const draft = {
    bytes: new TextEncoder().encode(text),
    name: "-",
    at: null,
    off: [],
    options: {},
  };
  const start = performance.now();
  let json: string | undefined;
  const outcome = await engine.ask(
    { question: "diagnose" },
    draft,
    (reply) => (json ??= reply.json),
  );
  return { json: json ?? JSON.stringify(outcome), ms: performance.now() - start };
}

function askCommand(command: string, input: string): Answer {
  const start = performance.now();
  const { stdout } = spawnSync(command, ["diagnose", "--json", "--jobs", "1"], {
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return { json: stdout, ms: performance.now() - start };
}

const [site, command, file] = process.argv.slice(2);
if (!site || !command || !file) throw new Error("Usage: bench.js SITE COMMAND FILE");
const lines = readFileSync(file, "utf8").trim().split("\n");

const { server, url } = await serve(site, 0);
const browser = await launch();
const page = await browser.newPage();
await page.goto(url);
const engine = await page.evaluateHandle(async (script) => {
  const { Engine } = (await import(script)) as { Engine: new () => { ask: Ask } };
  return new Engine();
}, `${url}engine.js`);

const total = { page: 0, command: 0, equal: 0 };
for (const [index, line] of lines.entries()) {
  const { text } = JSON.parse(line) as { text: string };
  const native = askCommand(command, text);
  const web = await page.evaluate(askPage, { engine, text });
  total.page += web.ms;
  total.command += native.ms;
  if (web.json === native.json) total.equal++;
  else console.error(`${file}:${index + 1}: the JSON differs\n${native.json}${web.json}`);
}
await browser.close();
server.close();

const ratio = total.page / total.command;
const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
console.log(`| Puzzles | Equal JSON | Command | Page | Ratio |
|--:|--:|--:|--:|--:|
| ${lines.length} | ${total.equal} | ${seconds(total.command)} | ${seconds(total.page)} | ${ratio.toFixed(2)}× |`);
process.exitCode = total.equal === lines.length && ratio <= MOST_TIMES_SLOWER ? 0 : 1;

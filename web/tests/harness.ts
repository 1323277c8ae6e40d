// A visit to the built page, and the command as the independent word on what it should say.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { launch } from "../tools/chromium.js";
import { serve } from "../tools/server.js";

/** Only a failure waits this long. */
const PATIENCE_MS = 90_000;

const { SITE, CLUECORE } = process.env;
assert(SITE && CLUECORE, "SITE must name the page's folder, and CLUECORE the command");
const program = CLUECORE;
export const site = SITE;

const { server, url } = await serve(site, 0);
const browser = await launch();
after(async () => {
  await browser.close();
  server.close();
});

export const NONE = "This puzzle has no solution.";
export const ONE = "This puzzle has exactly one solution.";
export const SEVERAL = /This puzzle has .*\d solutions/;

export function command(words: string, input: string | Buffer): string {
  return spawnSync(program, words.split(" "), { input, encoding: "utf8" }).stdout;
}

export function examplePath(name: string): string {
  return join(site, "examples", name);
}

export function example(name: string): string {
  return readFileSync(examplePath(name), "utf8");
}

export class Visit {
  constructor(readonly page: Page) {}

  /** Opens the page afresh, with these fields after the "#". */
  async open(fields?: Record<string, string>): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(fields ? `${url}#${new URLSearchParams(fields).toString()}` : url);
  }

  find(selector: string, hasText?: string | RegExp): Locator {
    return this.page.locator(selector, { hasText });
  }

  /** Waits until it shows. */
  see(selector: string, text?: string | RegExp): Promise<void> {
    return this.find(selector, text).first().waitFor();
  }

  /** Waits until all work has ended with this verdict. */
  settle(verdict: string | RegExp): Promise<void> {
    return this.see("[data-state=idle] #verdict", verdict);
  }

  press(name: string): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  tab(name: string): Promise<void> {
    return this.page.getByRole("tab", { name }).click();
  }

  source(): Promise<string> {
    return this.find("#source").inputValue();
  }

  picture(): Promise<string> {
    return this.find("#board").innerHTML();
  }

  /** What is written in a cell of the picture: a value, or its candidates. */
  cell(name: string): Promise<string> {
    return this.find(`#board [data-name=${name}]`).evaluate((cell: SVGRectElement) => {
      const { x, y, width, height } = cell.getBBox();
      const isInside = (text: SVGTextElement) => {
        const [across, down] = [
          Number(text.getAttribute("x")) - x,
          Number(text.getAttribute("y")) - y,
        ];
        return across > 0 && across < width && down > 0 && down < height;
      };
      const texts = [...(cell.ownerSVGElement?.querySelectorAll("text") ?? [])];
      return texts
        .filter(isInside)
        .map((text) => text.textContent)
        .join("");
    });
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async save(button: string): Promise<{ name: string; bytes: Buffer }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
}

/** Every visit must also raise no error, and ask only its own host, and only for files. */
export async function visiting(
  host: Browser,
  options: BrowserContextOptions,
  body: (visit: Visit) => Promise<void>,
): Promise<void> {
  const context = await host.newContext({
    viewport: { width: 1400, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const complaints: string[] = [];
  context.on("weberror", (error) => complaints.push(String(error.error())));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) complaints.push(message.text());
  });
  context.on("request", (request) => {
    const isForFile = request.url().startsWith(url) && !request.url().includes("?");
    if (!isForFile || request.method() !== "GET") complaints.push(request.url());
  });
  try {
    await body(new Visit(await context.newPage()));
    assert.deepEqual(complaints, []);
  } finally {
    await context.close();
  }
}

export function pageTest(
  name: string,
  body: (visit: Visit) => Promise<void>,
  options: BrowserContextOptions = {},
): void {
  test(name, () => visiting(browser, options, body));
}

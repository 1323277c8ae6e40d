// The first visit, the address, and the folder that a host serves.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { example, NONE, ONE, pageTest, SEVERAL, site } from "./harness.js";

pageTest("the first visit offers examples, and each is what it says", async (visit) => {
  const verdicts = [NONE, NONE, SEVERAL, ONE, "have a fault", SEVERAL];
  await visit.open();
  assert.equal(await visit.find("#examples button").count(), verdicts.length);
  for (const [index, verdict] of verdicts.entries()) {
    await visit.find("#examples button").nth(index).click();
    await visit.see("#verdict", verdict);
    if (index === 0) await visit.see(".fixes li:first-child", /^Reverse the thermometer/);
    await visit.press("New");
  }
});

pageTest("the address holds the puzzle and its switches, to reload or share", async (visit) => {
  const text = `title Zoë & 100% #1\n${example("typo.sdk")}`;
  await visit.open();
  await visit.find("#source").fill(text);
  await visit.tab("Clues and rules");
  await visit.page.getByRole("checkbox", { name: "r8c4=7" }).uncheck();
  await visit.settle(ONE);
  await visit.press("Share");
  await visit.see("#note", "Copied");
  const address = await visit.clipboard();
  await visit.page.goto("about:blank");
  await visit.page.goto(address);
  await visit.settle(ONE);
  await visit.see("#off", "r8c4=7");
  assert.equal(await visit.source(), text);
});

pageTest("a bare puzzle may follow the #, and a damaged address is a message", async (visit) => {
  await visit.open();
  const home = visit.page.url();
  await visit.page.goto(`${home}#12.4.4....4.4..2`);
  await visit.settle(ONE);
  await visit.page.goto(`${home}#file=*`);
  await visit.see("#trouble", "damaged");
});

pageTest("the page links to the terms of what it carries", async (visit) => {
  await visit.open();
  await visit.page.getByRole("link", { name: "Licences" }).click();
  await visit.see("body", /cluecore[^]*cadical[^]*picosat/);
});

test("the folder is at most 1.5 MB compressed", () => {
  const archive = execFileSync("tar", ["-cz", "-C", site, "."], { maxBuffer: 1e8 });
  assert(archive.length <= 1_500_000, `${archive.length} bytes`);
});

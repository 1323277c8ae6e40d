// Long work, stopped work, and a worker that fails.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "../tools/chromium.js";
import { example, NONE, ONE, pageTest, SEVERAL, visiting } from "./harness.js";

/** Its verdict comes at once, and with no limit on effort the rest takes far longer than a test. */
const endless = { text: "size 25\n", effort: "0" };

pageTest("the verdict shows while the work goes on, and Stop ends it", async (visit) => {
  await visit.open(endless);
  await visit.see("[data-state=working] #verdict", SEVERAL);
  await visit.tab("Clues and rules");
  await visit.see("[data-state=working] #clues-panel");
  const closed = Promise.race(
    visit.page.workers().map((worker) => new Promise((resolve) => worker.once("close", resolve))),
  );
  await visit.press("Stop");
  assert.equal(await visit.find("body").getAttribute("data-state"), "stopped");
  await closed;
  await visit.see("#verdict", SEVERAL);
  await visit.press("Check again");
  await visit.see("[data-state=working] #verdict", SEVERAL);
});

pageTest("a new edit cancels the old question", async (visit) => {
  await visit.open(endless);
  await visit.see("[data-state=working] #verdict", SEVERAL);
  await visit.find("#source").fill("12.4.4....4.4..2");
  await visit.settle(ONE);
  assert.equal(await visit.find("#board .cell").count(), 16);
});

pageTest("a fix that came early is previewed and applied after Stop", async (visit) => {
  // This worker hangs after the first reply that lists a fix.
  await visit.page.context().route("**/worker.js", async (route) => {
    const hang = `const send = self.postMessage.bind(self);
      self.postMessage = (data, options) => {
        send(data, options);
        while (data.message.words?.findings?.some(({ style }) => style === "fixes"));
      };`;
    const response = await route.fetch();
    await route.fulfill({ response, body: hang + (await response.text()) });
  });
  await visit.open({ text: example("typo.sdk") });
  await visit.see(".fixes .row");
  await visit.press("Stop");
  await visit.find(".fixes .row").first().hover();
  await visit.see("#caption", "After fix 1");
  await visit.find(".fixes .row").first().click();
  await visit.settle(ONE);
});

test("running out of memory is a message, and the page goes on", async () => {
  const small = await launch("--js-flags=--wasm-max-mem-pages=640");
  try {
    await visiting(small, {}, async (visit) => {
      await visit.open({ text: "size 36\ngiven 1 r1c1\ngiven 1 r1c2\n" });
      await visit.tab("Formula");
      await visit.see("#formula-size", "more memory than the browser allows");
      assert.match(await visit.source(), /^size 36/);
      await visit.find("#source").fill(example("typo.sdk"));
      await visit.settle(NONE);
      await visit.see("#formula-size", "729 variables");
    });
  } finally {
    await small.close();
  }
});

for (const file of ["cluecore.wasm", "worker.js"])
  pageTest(`a damaged ${file} is a message, and the page goes on`, async (visit) => {
    const context = visit.page.context();
    await context.route(`**/${file}`, (route) => route.fulfill({ body: "cut short" }));
    await visit.open({ text: example("typo.sdk") });
    await visit.see("[data-state=idle] #trouble", "stopped unexpectedly");
    await context.unrouteAll();
    await visit.find("#source").fill("12.4.4....4.4..2");
    await visit.settle(ONE);
  });

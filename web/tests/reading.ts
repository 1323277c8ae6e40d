// The one box, and the answer to what goes into it.
import assert from "node:assert/strict";
import { command, example, NONE, ONE, pageTest, SEVERAL } from "./harness.js";

const typo = example("typo.sdk");

pageTest("a typed grid gets the command's core, reason and fixes", async (visit) => {
  await visit.open();
  await visit.find("#source").fill(typo);
  await visit.settle(NONE);
  const report = JSON.parse(command("diagnose --json", typo)) as {
    core: { clues: unknown[] };
    why: string[];
    fixes: { text: string }[];
  };
  assert.deepEqual(await visit.find(".steps .row").allTextContents(), report.why);
  const fixes = await visit.find(".fixes .row").allTextContents();
  assert.equal(fixes.length, report.fixes.length);
  for (const [index, { text }] of report.fixes.entries())
    assert(fixes[index]?.toLowerCase().startsWith(text.toLowerCase()), text);
  assert.equal(await visit.find('#board [stroke="#c4232b"]').count(), report.core.clues.length);
});

pageTest("the saved JSON is the command's, byte for byte", async (visit) => {
  const verdicts = { "thermometers.txt": NONE, "dropped.sdk": SEVERAL, "variants.txt": ONE };
  for (const [name, verdict] of Object.entries(verdicts)) {
    await visit.open({ text: example(name), name: "-" });
    await visit.settle(verdict);
    const { bytes } = await visit.save("Save this diagnosis as JSON");
    assert.equal(bytes.toString(), command("diagnose --json", example(name)));
  }
});

pageTest("each step of the reason lights its own cells", async (visit) => {
  await visit.open({ text: typo });
  await visit.settle(NONE);
  const marks = async () => (await visit.picture()).replace(/aria-label="[^"]*"/, "");
  const pictures = [await marks()];
  for (const [index, step] of (await visit.find(".steps .row").all()).entries()) {
    await step.hover();
    await visit.see("#caption", `Step ${index + 1}.`);
    pictures.push(await marks());
  }
  assert(pictures.length > 2);
  assert.equal(new Set(pictures).size, pictures.length);
});

pageTest("a paste anywhere on the page is taken", async (visit) => {
  await visit.open();
  await visit.page.evaluate((text) => navigator.clipboard.writeText(text), typo);
  await visit.page.keyboard.press("Control+V");
  await visit.settle(NONE);
  assert.equal(await visit.source(), typo);
});

pageTest("a dropped file is taken", async (visit) => {
  await visit.open();
  const dataTransfer = await visit.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "sunday.sdk"));
    return transfer;
  }, typo);
  await visit.find("h1").dispatchEvent("drop", { dataTransfer });
  await visit.settle(NONE);
  assert.equal((await visit.save("Save")).name, "sunday.sdk");
});

pageTest("an empty file is a message, and the puzzle stays", async (visit) => {
  await visit.open({ text: typo });
  await visit.settle(NONE);
  await visit.find("#file").setInputFiles({ name: "a.sdk", mimeType: "", buffer: Buffer.alloc(0) });
  await visit.see("#trouble", "a.sdk is empty");
  assert.equal(await visit.source(), typo);
});

pageTest("a read error points at its place, and the text stays", async (visit) => {
  const text = "1...\n..2.\n.3..\n...4\ncage 7 r1c2 r9c9\n";
  await visit.open();
  await visit.find("#source").fill(text);
  await visit.settle("cannot be read");
  await visit.see("#fault", "Line 5, column 13");
  await visit.press("Go to the place");
  const caret = await visit
    .find("#source:focus")
    .evaluate((box: HTMLTextAreaElement) => box.selectionStart);
  assert.equal(caret, text.indexOf("r9c9"));
  assert.equal(await visit.source(), text);
  await visit.page.reload();
  await visit.settle("cannot be read");
  assert.equal(await visit.source(), text);
});

pageTest("an option of the command can be set, and survives a reload", async (visit) => {
  await visit.open({ text: "12.4.4....4.4..2" });
  await visit.settle(ONE);
  await visit.find("summary", "Options").click();
  await visit.find("[name=rules]").fill("antiking");
  await visit.page.keyboard.press("Enter");
  await visit.settle(NONE);
  await visit.page.reload();
  await visit.settle(NONE);
});

pageTest("a title, an author, prose and a clue's name stay text", async (visit) => {
  const markup = '<img src=x onerror="alert(1)"></svg><b id=intruder>';
  const grid = Array.from({ length: 4 }, () => [{}, {}, {}, {}]);
  const text = JSON.stringify({ size: 4, title: markup, author: markup, ruleset: markup, grid });
  await visit.open({ text, name: markup });
  await visit.settle(SEVERAL);
  assert.equal(await visit.find("#title").textContent(), `${markup} · by ${markup}`);
  assert.equal(await visit.find("#ruleset").textContent(), markup);
  assert.equal(await visit.find("#intruder, main img").count(), 0);

  await visit.open({ text: 'size 4\ncage 2 r1c1 r1c2 as "<b id=intruder>"\n' });
  await visit.settle(NONE);
  await visit.see("#findings", "<b id=intruder>");
  assert.equal(await visit.find("#intruder").count(), 0);
});

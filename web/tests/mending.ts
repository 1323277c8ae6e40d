// Previewing a fix, applying it, undoing it, and taking the puzzle back.
import assert from "node:assert/strict";
import { command, example, NONE, ONE, pageTest } from "./harness.js";

const typo = example("typo.sdk");
const mended = typo.replace("| 6 . . | 7 . 1 |", "| 6 . . | 9 . 1 |");
const FIX = "Change r8c4 from 7 to 9";

pageTest("pointing at a fix previews it, and changes nothing", async (visit) => {
  await visit.open({ text: typo });
  await visit.settle(NONE);
  const before = await visit.picture();
  await visit.find(".fixes .row", FIX).hover();
  await visit.see("#caption", "After fix");
  assert.match(await visit.cell("r8c4"), /9/);
  await visit.find("h1").hover();
  assert.equal(await visit.picture(), before);
  assert.equal(await visit.source(), typo);
});

pageTest("one click applies a fix and checks again, and Undo goes back", async (visit) => {
  await visit.open({ text: typo });
  await visit.find(".fixes .row", FIX).click();
  await visit.settle(ONE);
  assert.equal(await visit.source(), mended);
  await visit.press("Undo");
  await visit.settle(NONE);
  assert.equal(await visit.source(), typo);
  await visit.press("Redo");
  await visit.settle(ONE);
  await visit.press("Copy");
  await visit.see("#note", "Copied");
  assert.equal(await visit.clipboard(), mended);
});

pageTest("a file is saved with its own name, encoding and line ends", async (visit) => {
  const asSaved = (text: string) =>
    Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await visit.open();
  await visit
    .find("#file")
    .setInputFiles({ name: "sunday.sdk", mimeType: "", buffer: asSaved(typo) });
  await visit.find(".fixes .row", FIX).click();
  await visit.settle(ONE);
  assert.deepEqual(await visit.save("Save"), { name: "sunday.sdk", bytes: asSaved(mended) });
});

for (const format of ["sudokumaker", "link", "iss-link"])
  pageTest(`a link in the ${format} format comes back as the command mends it`, async (visit) => {
    const link = command(`convert --to ${format}`, example("thermometers.txt"));
    assert.match(link, /^https:/);
    await visit.open();
    await visit.find("#source").fill(link);
    await visit.settle(NONE);
    await visit.find(".fixes .row").first().click();
    await visit.settle(ONE);
    await visit.press("Copy link");
    await visit.see("#note", "Copied the link");
    const copied = await visit.clipboard();
    assert.equal(new URL(copied).host, new URL(link).host);
    assert.equal(copied, command("diagnose --fix 1 -o -", link).trim());
  });

pageTest("a fix moves a cell to another region", async (visit) => {
  const text = "12.4.4....4.4..2\nregions\nAABB\nAAAB\nCCDD\nCCDD\n";
  await visit.open({ text });
  await visit.find(".fixes .row", "r2c3").first().click();
  await visit.settle(ONE);
  assert.equal(await visit.source(), text.replace("AAAB", "AABB"));
});

pageTest("a fix that brings back what was switched off switches it on", async (visit) => {
  const text = example("dropped.sdk").replace("| . 4 . | 1 . . |", "| . 4 . | 1 . 8 |");
  await visit.open({ text, off: "given 8 r2c6" });
  await visit.find(".fixes .row", "Add r2c6=8").click();
  await visit.settle(ONE);
  assert.equal(await visit.source(), text);
  assert(await visit.find("#off").isHidden());
});

pageTest("a fix keeps the clues that are switched off", async (visit) => {
  const cage = "cage 3 r1c2 r1c3";
  await visit.open({ text: `${typo}${cage}\n`, off: cage });
  await visit.find(".fixes .row", FIX).click();
  await visit.settle(ONE);
  assert.equal(await visit.source(), `${mended}${cage}\n`);
});

// Sources of many puzzles.
import assert from "node:assert/strict";
import { examplePath, NONE, ONE, pageTest } from "./harness.js";

const sound = "12.4.4....4.4..2\n";

pageTest("a workbook is a list with faults first, each opening its diagnosis", async (visit) => {
  await visit.open();
  const chosen = visit.page.waitForEvent("filechooser");
  await visit.press("Open…");
  await (await chosen).setFiles(examplePath("month.xlsx"));
  await visit.settle("3 of 8 puzzles have a fault");
  const names = await visit.find(".record b").allTextContents();
  assert.deepEqual(names.slice(0, 4), ["Thaw", "Equinox", "Primrose", "Snowdrop"]);

  await visit.find(".record", "Equinox").click();
  await visit.settle("answer key is at fault");
  await visit.press("← All puzzles");
  await visit.find(".record", "Thaw").click();
  await visit.settle(NONE);
  await visit.page.reload();
  await visit.see("#title", "Thaw · sheet March, row 4");
  await visit.find(".fixes .row").first().click();
  await visit.settle(ONE);
  await visit.see("#trouble", "A workbook cannot be written");
  assert.equal((await visit.save("Save")).name, "month.txt");
});

pageTest("one puzzle of a list is mended where it stands", async (visit) => {
  await visit.open({ text: `${sound}11.4.4....4.4..2\n${sound}12.4.4....4.4..?\n` });
  await visit.settle("2 of 4 puzzles");
  await visit.find(".record", "Cannot be read").click();
  await visit.see("#fault", "Line 4");
  await visit.press("← All puzzles");
  await visit.find(".record", "No solution").click();
  await visit.find(".fixes .row", "Change r1c2 from 1 to 2").click();
  await visit.settle(ONE);
  assert.equal(await visit.source(), `${sound.repeat(3)}12.4.4....4.4..?\n`);
  await visit.press("← All puzzles");
  await visit.settle("1 of 4 puzzles has a fault");
});

pageTest("a file too long for the box or the address is still listed", async (visit) => {
  const buffer = Buffer.from(`${sound.repeat(16_000)}11.4.4....4.4..2\n`);
  await visit.open();
  await visit.find("#file").setInputFiles({ name: "many.txt", mimeType: "", buffer });
  await visit.settle("1 of 16,001 puzzles");
  await visit.press("Show more");
  assert.equal(await visit.find(".record").count(), 200);
  await visit.find(".record").first().click();
  await visit.settle(NONE);
  await visit.page.reload();
  await visit.settle(NONE);
});

// The verdict and the candidates follow the setter.
import assert from "node:assert/strict";
import { command, example, NONE, ONE, pageTest, SEVERAL } from "./harness.js";

const sound = "12.4.4....4.4..2\n";

pageTest("the verdict and true candidates follow a digit typed into the grid", async (visit) => {
  const text = example("dropped.sdk");
  const { ambiguous } = JSON.parse(command("diagnose --json", text)) as {
    ambiguous: { cell: string; values: number[] }[];
  };
  await visit.open({ text });
  await visit.settle("has 5 solutions");
  assert(ambiguous.length > 0);
  for (const { cell, values } of ambiguous.slice(0, 5))
    assert.equal(await visit.cell(cell), values.join(""));
  await visit.find("[data-name=r2c6]").click();
  await visit.page.keyboard.press("8");
  await visit.settle(ONE);
  await visit.page.keyboard.press("4");
  await visit.settle(NONE);
  await visit.page.keyboard.press("Delete");
  await visit.settle("has 5 solutions");
  assert.equal(await visit.source(), text);
});

pageTest("fast typing loses no digit, and two digits make one value", async (visit) => {
  await visit.open({
    text: `size 12\n${". . . . . . . . . . . .\n".repeat(12).replace(".", "10")}`,
  });
  await visit.find("[data-name=r1c2]").click();
  for (const key of ["1", "2", "ArrowRight", "3", "ArrowDown", "7"])
    await visit.page.keyboard.press(key);
  await visit.find('[data-key="given 7 r2c3"]').waitFor({ state: "attached" });
  assert.match(await visit.source(), /^size 12\n10 +12 +3 +\..*\n\. +\. +7 /);
});

pageTest("the verdict follows the text", async (visit) => {
  await visit.open({ text: sound });
  await visit.settle(ONE);
  await visit.find("#source").press("Control+End");
  await visit.page.keyboard.type("even r1c1");
  await visit.settle(NONE);
});

pageTest("a clue is switched off and on, or deleted", async (visit) => {
  const text = `${sound}cage 5 r1c1 r1c2\n`;
  await visit.open({ text });
  await visit.settle(NONE);
  await visit.tab("Clues and rules");
  const cage = visit.page.getByRole("checkbox", { name: "cage" });
  await cage.uncheck();
  await visit.settle(ONE);
  assert.equal(await visit.source(), text);
  await cage.check();
  await visit.settle(NONE);
  await cage.uncheck();
  await visit.press("Delete from the text");
  await cage.waitFor({ state: "detached" });
  assert.equal(await visit.source(), sound);
});

pageTest("a rule is added, and switched off", async (visit) => {
  await visit.open({ text: sound });
  await visit.tab("Clues and rules");
  await visit.find("#add-rule").selectOption("antiking");
  await visit.press("Add this rule");
  await visit.settle(NONE);
  await visit.see("#rules", "antiking");
  await visit.page.getByRole("checkbox", { name: "antiking" }).uncheck();
  await visit.settle(ONE);
  await visit.page.getByRole("checkbox", { name: "r1c1=1" }).uncheck();
  await visit.page.getByRole("checkbox", { name: "r1c2=2" }).uncheck();
  await visit.page.getByRole("checkbox", { name: "r4c4=2" }).uncheck();
  await visit.settle(SEVERAL);
});

pageTest("a rule from the options is switched off, removed and forgotten", async (visit) => {
  await visit.open({ text: sound, rules: "antiking" });
  await visit.settle(NONE);
  await visit.tab("Clues and rules");
  const rule = visit.page.getByRole("checkbox", { name: "antiking" });
  await rule.uncheck();
  await visit.settle(ONE);
  await visit.press("Delete from the text");
  await rule.waitFor({ state: "detached" });
  await visit.settle(ONE);

  await visit.open({ text: sound, rules: "antiking" });
  await visit.settle(NONE);
  await visit.find("#source").fill("");
  await visit.find("#source").fill(sound);
  await visit.settle(ONE);
});

pageTest("a fix takes the place of a given that is switched off", async (visit) => {
  await visit.open({ text: "3.343412..434321\n", off: "given 3 r1c1" });
  await visit.find(".fixes .row", "Add r1c1=1").click();
  await visit.settle(ONE);
  assert.equal(await visit.source(), "1.343412..434321\n");
});

pageTest("a sound puzzle shows its spare clues and rating, and more on request", async (visit) => {
  const { redundant } = JSON.parse(command("diagnose --json", sound)) as { redundant: unknown[] };
  const { band, score } = JSON.parse(command("rate --json", sound)) as {
    band: string;
    score: number;
  };
  const { steps } = JSON.parse(command("explain --json", sound)) as { steps: { text: string }[] };
  await visit.open({ text: sound });
  await visit.settle(ONE);
  assert(redundant.length > 0);
  assert.equal(await visit.find("#findings li").count(), redundant.length);
  await visit.see("#rating", `${band}, with a score of ${score}`);
  assert.equal(await visit.cell("r2c1"), "");
  assert.equal(await visit.find(".steps").count(), 0);

  await visit.press("Show the solution");
  assert.equal(await visit.cell("r2c1"), "3");
  await visit.press("Show the path");
  await visit.find("#path .row").first().click();
  await visit.see("#caption", "Step 1.");
  assert.deepEqual(
    await visit.find("#path .row").allTextContents(),
    steps.map(({ text }) => text),
  );
});

pageTest(
  "the formula is the command's, under the chosen encoding, with its size",
  async (visit) => {
    const text = example("typo.sdk");
    const formula = command("export --amo ladder", text);
    const counts = /^p cnf (\d+) (\d+)/m.exec(formula)?.slice(1) ?? [];
    const [variables, clauses] = counts.map((count) => Number(count).toLocaleString("en"));
    await visit.open({ text, name: "sunday.sdk" });
    await visit.tab("Formula");
    await visit.find("[name=amo]").selectOption("ladder");
    await visit.see("#formula-size", `${variables ?? "?"} variables, ${clauses ?? "?"} clauses`);
    assert.deepEqual(await visit.save("Save the formula"), {
      name: "sunday.cnf",
      bytes: Buffer.from(formula),
    });
  },
);

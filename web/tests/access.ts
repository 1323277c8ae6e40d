// The keyboard alone, a phone, and both colour schemes.
import assert from "node:assert/strict";
import { example, NONE, ONE, pageTest, type Visit } from "./harness.js";

const MOST_TABS = 80;

async function tabTo(visit: Visit, selector: string, text?: string): Promise<void> {
  for (let presses = 0; !(await visit.find(`${selector}:focus`, text).count()); presses++) {
    assert(presses < MOST_TABS, `Tab does not reach ${selector}`);
    await visit.page.keyboard.press("Tab");
  }
}

pageTest("the keyboard alone opens, previews, mends, undoes and sets", async (visit) => {
  const { keyboard } = visit.page;
  await visit.open();
  await tabTo(visit, "#examples button", "One digit mistyped");
  await keyboard.press("Enter");
  await visit.settle(NONE);
  await tabTo(visit, ".fixes .row");
  await visit.see("#caption", "After fix 1");
  await keyboard.press("Enter");
  await visit.settle(ONE);
  await keyboard.press("Control+Z");
  await visit.settle(NONE);

  await tabTo(visit, "#board");
  for (let row = 1; row < 8; row++) await keyboard.press("ArrowDown");
  for (let column = 1; column < 4; column++) await keyboard.press("ArrowRight");
  assert.equal(await visit.find("#cursor").textContent(), "r8c4=7");
  await keyboard.press("9");
  await visit.settle(ONE);

  await tabTo(visit, "[role=tab]");
  await keyboard.press("ArrowRight");
  await tabTo(visit, "#switches input");
  await keyboard.press("Space");
  await visit.see("[data-state=idle] #off", "r1c1=9");
  await visit.see("#switches input:focus");
});

pageTest(
  "on a phone nothing overflows, and a finger previews and sets",
  async (visit) => {
    const overflow = () => visit.page.evaluate(() => document.documentElement.scrollWidth - 340);
    await visit.open();
    assert.equal(await overflow(), 0);
    await visit.find("#examples button", "A month of puzzles").tap();
    await visit.settle("have a fault");
    assert.equal(await overflow(), 0);

    await visit.open({ text: example("typo.sdk") });
    await visit.settle(NONE);
    await visit.find(".fixes .look").first().tap();
    await visit.see("#caption", "After fix 1");
    const board = await visit.find("#board").boundingBox();
    assert(board && board.y >= 0 && board.y + board.height <= 700, "the preview is in sight");
    await visit.find("[data-name=r8c4]").tap();
    await visit.find("#keypad button", "9").tap();
    await visit.settle(ONE);
    for (const name of ["Clues and rules", "Formula", "Diagnosis"]) {
      await visit.tab(name);
      await visit.settle(ONE);
      assert.equal(await overflow(), 0);
    }
  },
  { viewport: { width: 340, height: 700 }, hasTouch: true, isMobile: true },
);

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = (colour.match(/\d+/g) ?? []).map(
    (part) => ((Number(part) / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

for (const colorScheme of ["light", "dark"] as const)
  pageTest(
    `in ${colorScheme}, words and digits stand out, and a verdict has a sign`,
    async (visit) => {
      const brightness = async (selector: string, property: string) => {
        const read = (element: Element, name: string) =>
          getComputedStyle(element).getPropertyValue(name);
        return luminance(await visit.find(selector).last().evaluate(read, property)) + 0.05;
      };
      await visit.open({ text: example("typo.sdk") });
      await visit.settle(NONE);
      const page = await brightness("body", "background-color");
      const pairs = [
        [await brightness("#verdict", "color"), page],
        [await brightness("#caption", "color"), page],
        [
          await brightness("#board text", "fill"),
          await brightness("#board svg > rect:first-child", "fill"),
        ],
      ] as const;
      for (const [ink, paper] of pairs)
        assert((colorScheme === "dark" ? ink / paper : paper / ink) > 4.5);
      assert.equal(await visit.find("#sign").textContent(), "✕");
    },
    { colorScheme },
  );

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, binary, expect } from "./fixtures";

const printed = (name: string, text: string, set: string, format: string): string =>
  JSON.stringify({
    object: "card",
    name,
    layout: "normal",
    type_line: "Instant",
    oracle_text: text,
    set: set.slice(0, 3),
    set_name: set,
    legalities: { [format]: "legal" },
  });

const test = base.extend({
  home: async ({ home }, use) => {
    const file = join(home, "cards.jsonl");
    const lessons = Array.from({ length: 45 }, (_, i) => printed(`Lesson ${i}`, "Draw a card.", "Academy", "legacy"));
    const others = [printed("Bow", "Draw a card.", "Circus", "modern"), printed("Egg Act", "Draw a card, then juggle eggs.", "Circus", "modern")];
    writeFileSync(file, [...lessons, ...others].join("\n"));
    execFileSync(binary, ["update", file], { env: { ...process.env, VERBATIM_HOME: home }, stdio: "ignore" });
    await use(home);
  },
});

test("coverage is counted by format and set, and a refused card gives its reason", async ({ page }) => {
  await page.goto("/#/coverage");
  await expect(page.getByRole("heading", { name: "46 of 47 cards are supported" })).toBeVisible();
  const cards = page.locator(".coverage-card");
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(cards).toHaveCount(47);

  await page.getByRole("button", { name: "Modern 1 of 2 50%" }).click();
  await expect(cards).toHaveCount(2);
  await page.getByRole("button", { name: "Refused" }).click();
  await expect(cards).toHaveCount(1);
  await expect(cards.locator("mark")).toHaveText("▶juggle eggs.");
  await page.getByRole("button", { name: "Remove the filter Modern" }).click();
  await page.getByRole("button", { name: "All", exact: true }).click();

  await page.getByRole("button", { name: "Sets" }).click();
  await page.getByLabel("Search sets").fill("acad");
  await page.getByRole("list", { name: "Sets" }).getByRole("button").click();
  await expect(page.getByRole("status")).toHaveText("45 cards");
  await page.getByLabel("Search cards").fill("lesson 44");
  await expect(cards).toHaveText([/Lesson 44.*Supported/]);
});

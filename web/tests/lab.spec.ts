import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./fixtures";

const rows = (page: Page, table: string): Locator => page.getByRole("table", { name: table }).getByRole("rowheader");

async function run(page: Page, games: number): Promise<void> {
  await page.getByRole("spinbutton", { name: "Games" }).fill(String(games));
  await page.getByRole("button", { name: /^Run / }).click();
}

test("a gauntlet is run from the builder, outlives a reload, and one of its games is watched", async ({ page }) => {
  await page.goto("/#/decks/red");
  await page.getByRole("link", { name: "Test in the lab" }).click();
  await expect(page.getByRole("combobox", { name: "Your deck" })).toHaveValue("red");
  await page.getByRole("checkbox", { name: "Weights" }).check();
  await page.getByRole("spinbutton", { name: "Weight of Blue starter" }).fill("4");
  await run(page, 10);
  await expect(page.getByRole("region", { name: "Results" })).toContainText("50 games in");
  await page.reload();
  await expect(rows(page, "Win rates")).toHaveCount(6);
  await expect(rows(page, "Win rates").filter({ hasText: "Blue starter" })).toContainText("50% share");
  await page.getByRole("button", { name: "Card", exact: true }).click();
  const names = await page.getByRole("table", { name: "By card" }).locator(".lab-card").allTextContents();
  expect(names).toContain("Mountain");
  expect(names).toEqual(names.toSorted((a, b) => a.localeCompare(b)));
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Cards as CSV" }).click()]);
  expect(download.suggestedFilename()).toMatch(/^gauntlet-.*cards\.csv$/);

  await page.getByRole("link", { name: /\d: won in all/ }).first().click();
  await page.getByRole("button", { name: "Last step" }).click();
  await expect(page.getByRole("status", { name: "Ending" })).toContainText("Red starter wins");
  await page.getByRole("link", { name: "Lab" }).click();
  await expect(page.getByRole("heading", { name: "Red starter against the field" })).toBeVisible();
});

test("dropped files join the field, and a run is stopped with its results so far", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/#/lab");
  await page.getByRole("button", { name: "None" }).click();
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    const files = { "Burn.txt": "20 Shock\n20 Mountain", "Empty.txt": "", "Typo.txt": "40 Forrest", "Woods.txt": "40 Forest" };
    Object.entries(files).forEach(([name, text]) => data.items.add(new File([text], name)));
    return data;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  const report = page.getByRole("status", { name: "Files" });
  await expect(report).toContainText("2 of 4 files joined the field.");
  await expect(report.locator("p")).toHaveText([/Empty\.txt/, /Typo\.txt .*40 unknown cards/]);

  await run(page, 1_000_000);
  await expect(rows(page, "Win rates")).toHaveText([/Woods/, /Burn/, /The field/]);
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByRole("list", { name: "Notes" })).toContainText(/Stopped early, after [1-9][\d,]* of 2,000,000 games/);
  await expect(rows(page, "Win rates")).toHaveCount(3);
  await page.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("button", { name: "Delete for good" }).click();
  await expect(page.getByRole("navigation", { name: "Your runs" })).toBeHidden();
});

test("a comparison gives its verdict and the cards that differ, and a goldfish its kill turns", async ({ page }) => {
  await page.goto("/");
  await page.request.post("/api/decks/import", { data: { name: "Flooded", text: "4 Shock\n56 Mountain" } });
  await page.getByRole("link", { name: "Lab" }).click();
  await page.getByRole("radio", { name: "Compare" }).check();
  await page.getByRole("combobox", { name: "Your deck" }).selectOption("Red starter");
  await page.getByRole("combobox", { name: "Its other version" }).selectOption("Flooded");
  await run(page, 8);
  await expect(page.getByRole("note", { name: "Verdict" })).toContainText("VerdictRed starter is better than Flooded");
  await expect(page.getByRole("list", { name: "Only in Flooded" })).toContainText(/\+\d+ Mountain/);

  await page.getByRole("radio", { name: "Goldfish" }).check();
  await run(page, 20);
  await expect(page.getByRole("region", { name: "Results" })).toContainText(/Turn \d+ by which half of the games were won/);
  await expect(rows(page, "Mana trouble")).toHaveCount(6);
});

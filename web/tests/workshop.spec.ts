import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { Seat } from "./seat";

async function typeCard(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(fields)) {
    await page.getByRole("textbox", { name: label, exact: true }).fill(value);
  }
}

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test("each example is understood, and an edit shows where reading stops", async ({ page }) => {
  await page.goto("/#/workshop");
  const reading = page.getByRole("region", { name: "Reading" });
  await expect(reading).toContainText("Give the card a type");
  const examples = await page.getByRole("list", { name: "Examples" }).locator("strong").all();
  expect(examples.length).toBeGreaterThan(3);
  for (const example of examples) {
    await example.click();
    await expect(page.locator(".workshop-frame .card-name")).toHaveText(await example.innerText());
    await expect(reading).toContainText("Every word is understood");
  }
  await typeCard(page, { "Rules text": "When this land enters, juggle three eggs.\n{T}: Add " });
  await button(page, "{G}").click();
  await page.keyboard.type(".");
  await expect(reading.locator("mark")).toHaveText(["▶juggle three eggs."]);
  await expect(reading.locator(".workshop-meaning")).toContainText("Activated");
  await expect(button(page, "Try it in a game")).toBeDisabled();

  await typeCard(page, { Name: "Shivan Dragon" });
  await expect(page.getByText("is the name of a real card")).toBeVisible();
  await expect(button(page, "Save")).toBeDisabled();
});

test("a card named with HTML stays text when saved, put in a deck and deleted", async ({ page }) => {
  const name = `<img src=x onerror="throw 1"><b>Imp</b>`;
  await page.goto("/#/workshop");
  await typeCard(page, { Name: name, Cost: "1R", Type: "Instant", "Rules text": "~ deals 2 damage to any target." });
  await expect(page.locator(".workshop-frame .card-name")).toHaveText(name);
  await button(page, "Save").click();
  await expect(button(page, "✓ Saved")).toBeVisible();

  await page.reload();
  const mine = page.getByRole("list", { name: "Your cards" });
  await mine.getByText(name).click();
  await button(page, "Add to a deck").click();
  await button(page, "+ New deck").click();
  await expect(page.getByRole("status")).toHaveText(`${name} now has 1 copy.`);
  await button(page, name).click();
  await expect(page.getByRole("status")).toHaveText(`${name} now has 2 copies.`);
  await expect(page.locator("main img, main b")).toHaveCount(0);

  await button(page, "Delete").click();
  await button(page, "Really delete?").click();
  await expect(mine.getByRole("listitem")).toHaveCount(0);
});

test("a card is made and played", async ({ page }) => {
  const name = "<i>Dawn</i> Bolt";
  await page.route("**/api/tables", (route) =>
    route.continue(route.request().method() === "POST" ? { postData: { ...(route.request().postDataJSON() as object), seed: 1 } } : {}),
  );
  await page.goto("/#/workshop");
  await typeCard(page, { Name: name, Cost: "0", Type: "Sorcery", "Rules text": "~ deals 7 damage to each opponent." });
  await button(page, "Try it in a game").click();

  const seat = new Seat(page);
  await expect(seat.question).toHaveAttribute("data-question");
  while ((await seat.card(name, "playable").count()) === 0) {
    await seat.answer(() => page.keyboard.press("Space"));
  }
  await seat.play(name);
  await seat.expectLife("Bot", 13);
});

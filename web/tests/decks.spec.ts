import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./fixtures";

const button = (within: Page | Locator, name: string): Locator => within.getByRole("button", { name, exact: true });
const section = (page: Page, name: string): Locator => page.getByRole("region", { name, exact: true });

async function paste(page: Page, list: string, name = ""): Promise<void> {
  await page.goto("/#/decks");
  await page.getByRole("button", { name: "Import" }).click();
  await page.getByLabel("Deck list").fill(list);
  await page.getByLabel("Name", { exact: true }).fill(name);
  await button(page.getByRole("dialog"), "Import").click();
}

test("a pasted list is mended, exported and played", async ({ page }) => {
  await paste(page, "Deck\n54 Mountain\n2 Goblin Chieftain\n2 Goblin Cheiftain\n2 boggart brute\n\nSideboard\n1 Forest", "Mob");
  await expect(button(page, "2 Goblin Cheiftain")).toBeVisible();
  await button(page, "Use Goblin Chieftain").click();
  await expect(button(page, "4 Goblin Chieftain")).toBeVisible();
  await expect(page.getByText("Legal in Constructed")).toBeVisible();
  await expect(page.getByRole("img", { name: "Mana curve" })).toHaveAccessibleName(/0 at 2, 6 at 3/);

  await button(page, "Export").click();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download", exact: true }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe("About\nName Mob\n\nDeck\n54 Mountain\n4 Goblin Chieftain\n2 Boggart Brute\n\nSideboard\n1 Forest\n");
  await button(page, "Close").click();

  await button(page, "Play").click();
  await button(page, "Start game").click();
  await expect(page).toHaveURL(/#\/table\/./);
});

test("a dropped file is imported, and names with HTML stay text", async ({ page }) => {
  const html = "<img src=x onerror=alert(1)><b>bold</b>";
  await page.goto("/#/decks");
  await expect(page.getByRole("link", { name: "Red starter" })).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint16Array([0xfeff, ...[...text].map((letter) => letter.charCodeAt(0))])], "Hills.txt"));
    return data;
  }, "20 Mountain\n1 <u>Card</u>");
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByLabel("Deck name")).toHaveValue("Hills");
  await expect(button(page, "1 <u>Card</u>")).toHaveText("<u>Card</u>");

  await page.getByLabel("Deck name").fill(html);
  await page.getByRole("link", { name: "‹ Decks" }).click();
  const tile = page.getByRole("link", { name: html });
  await expect(tile).toContainText("1 unknown");
  await expect(tile.locator("img, b")).toHaveCount(0);
  await tile.click();
  await button(page, "Delete").click();
  await expect(page.getByRole("dialog")).toContainText(html);
  await button(page, "Delete for good").click();
  await expect(page.getByRole("link", { name: "Red starter" })).toBeVisible();
  await expect(tile).toHaveCount(0);
});

test("a copy of a starter deck is edited by search, and no edit is lost", async ({ page }) => {
  await page.goto("/#/decks/red");
  await button(page, "Copy and edit").click();
  const search = page.getByLabel("Search cards");
  const found = page.getByRole("button", { name: /^Add / });
  await found.nth(23).scrollIntoViewIfNeeded();
  await expect(found.nth(24)).toBeAttached();
  await search.fill("c:pink");
  await expect(page.getByRole("status")).toContainText("c:pink: expected");
  await search.fill("t:goblin mv=3 -o:haste o:menace");
  await expect(found).toHaveCount(1);
  await button(page, "Add Boggart Brute").dblclick();
  await expect(page.getByText("There are 5 copies of Boggart Brute")).toBeVisible();
  await button(page, "5 Boggart Brute").click();
  await button(page, "One to sideboard").click();
  await expect(page.getByText("✓ Saved")).toBeVisible();

  // Saves fail, before and after a reload, until the route is lifted.
  await page.route("**/api/decks/*", (route) => (route.request().method() === "PUT" ? route.fulfill({ body: "" }) : route.continue()));
  await search.fill("forest");
  await search.press("Enter");
  await button(page, "One more Forest").click();
  await button(page, "One fewer Mountain").click();
  page.on("dialog", (dialog) => void dialog.accept());
  await page.reload();
  await expect(page.getByText("Not saved")).toBeVisible();
  await page.unroute("**/api/decks/*");
  await expect(page.getByText("✓ Saved")).toBeVisible();
  for (const line of ["4 Boggart Brute", "2 Forest", "22 Mountain"]) {
    await expect(button(section(page, "Main deck"), line)).toBeVisible();
  }
  await expect(button(section(page, "Sideboard"), "1 Boggart Brute")).toBeVisible();
});

test("an unsupported card shows its reason, and plays only as a chosen blank", async ({ page }) => {
  await page.request.post("/api/workshop/cards", { data: { id: 0, card: { name: "Juggler", cost: "{R}", type: "Creature", pt: "1/1", text: "Juggle twice." } } });
  await paste(page, "20 Mountain\n20 Juggler");
  await expect(section(page, "Main deck")).toContainText(/Unsupported .*Juggle/);
  await button(page, "Play").click();
  await expect(button(page, "Start game")).toBeDisabled();
  await page.getByRole("dialog").getByLabel("Play 20 unsupported cards as blanks").check();
  await button(page, "Start game").click();
  await expect(page).toHaveURL(/#\/table\/./);
});

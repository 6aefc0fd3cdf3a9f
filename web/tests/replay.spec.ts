import { expect, test } from "./fixtures";
import { Seat } from "./seat";

test("a conceded game is stepped through, watched from the other seat, exported and imported", async ({ page }) => {
  const seat = new Seat(page);
  await seat.open("/api/tables", { seats: [{ deck: "red", name: "Ann" }, { deck: "green", bot: "heuristic" }], seed: 1 });
  for (let i = 0; i < 3; i++) {
    await seat.answer(() => seat.main.click());
  }
  await seat.button("Menu").click();
  await seat.button("Concede").click();
  await seat.press("Concede");

  await page.goto("/#/history");
  const games = page.getByRole("list", { name: "Games" }).getByRole("listitem");
  await expect(games).toHaveText([/Ann .* vs Bot .*Bot wins/]);
  const [download] = await Promise.all([page.waitForEvent("download"), games.getByRole("link", { name: "Export" }).click()]);
  await page.locator("input[type=file]").setInputFiles(await download.path());
  await expect(games).toHaveText([/Imported/, /Bot wins/]);
  await games.last().getByRole("button", { name: "Delete" }).click();
  await seat.button("Delete for good").click();
  await expect(games).toHaveText([/Imported/]);

  await page.getByRole("link", { name: "Watch" }).click();
  const slider = page.getByRole("slider", { name: "Step" });
  await seat.button("Next step").click();
  await page.keyboard.press("ArrowRight");
  await expect(slider).toHaveValue("2");
  await slider.fill("0");
  await seat.button("Next turn").click();
  await expect(page.locator(".table")).toHaveAttribute("data-turn", "1");
  const hand = page.getByRole("group", { name: "Your hand" });
  await expect(hand).toContainText("Mountain");
  await page.getByRole("combobox", { name: "Seat" }).selectOption("Bot");
  await expect(hand).toContainText("Forest");
  await page.getByRole("combobox", { name: "Speed" }).selectOption("8");
  await seat.button("Play").click();
  await expect(page.getByRole("status", { name: "Ending" })).toContainText("Bot wins.");
});

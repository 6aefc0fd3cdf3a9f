import { expect, test } from "./fixtures";
import { Seat } from "./seat";

test("the hint finds lethal, one question at a time", async ({ page }) => {
  const seat = new Seat(page);
  await seat.stage(`players:
  - {name: Ann, battlefield: [Mountain], hand: [Shock]}
  - {name: Bob, life: 2, battlefield: [Grizzly Bears]}`);
  const hint = page.getByRole("note", { name: "Hint" });
  await seat.button("Hint").click();
  await expect(hint).toHaveText("Cast Shock.");
  await seat.play("Shock");
  await seat.button("Hint").click();
  await expect(hint).toHaveText("Choose Bob.");
});

test("a game against the hard bot is started from the first page", async ({ page }) => {
  const seat = new Seat(page);
  await page.goto("/");
  await page.getByLabel(/bot$/).selectOption("Hard");
  await page.getByRole("button", { name: /^Play/ }).last().click();
  await seat.button("Hint").click();
  await expect(page.getByRole("note", { name: "Hint" })).toHaveText(/Keep this hand|Take a mulligan/);
});

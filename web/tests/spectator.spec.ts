import { expect, test } from "./fixtures";
import { Seat } from "./seat";

test("a spectator sees the board and no hand, and can only ask why", async ({ page }) => {
  const seat = new Seat(page);
  await seat.stage(`players:
  - {name: Ann, hand: [Shock], battlefield: [Mountain, Mountain, Grizzly Bears]}
  - {name: Bob, hand: [Giant Growth], battlefield: [Forest, Llanowar Elves]}`);
  await page.goto(`${page.url()}/-2`);
  await expect(page.getByText("Watching", { exact: true })).toBeVisible();
  await expect(page.getByRole("button", { name: "Ann: hand, 1 card", exact: true })).toBeVisible();
  await expect(page.getByRole("button", { name: "Bob: hand, 1 card", exact: true })).toBeVisible();
  await expect(seat.card("Shock")).toHaveCount(0);
  await expect(page.getByRole("button", { name: /^(Undo|Full control|Menu|Stop in)/ })).toHaveCount(0);
  await expect(seat.main).toHaveCount(0);
  await seat.card("Grizzly Bears").click({ button: "right" });
  await expect(seat.dialog).toContainText("How it came to be what it is");
});

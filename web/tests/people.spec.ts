import { expect, test } from "./fixtures";
import { Seat } from "./seat";

test("two people agree on a take-back, and one runs out of time", async ({ page, context }) => {
  const seats = [
    { deck: "red", name: "Ann" },
    { deck: "green", name: "Bob" },
  ];
  const open = async (clock: number): Promise<string> => {
    const response = await page.request.post("/api/tables", { data: { seats, clock, seed: 0, best_of: 3 } });
    return `/#/table/${((await response.json()) as { id: string }).id}`;
  };
  const [ann, bob] = [new Seat(page), new Seat(await context.newPage())];
  await page.goto("/"); // for the cookie that both pages share
  const address = await open(600);
  await Promise.all([ann.page.goto(`${address}/0`), bob.page.goto(`${address}/1`)]);

  await expect(bob.prompt.getByText("Waiting for Ann…")).toBeVisible();
  await expect(bob.page.getByRole("timer", { name: "Ann's clock" })).toContainText(/9:[345]\d/);
  await expect(bob.page.getByRole("timer", { name: "Bob's clock" })).toContainText("10:00");
  await ann.button(/^Keep/).click();
  await bob.button(/^Keep/).click();
  const land = ann.page.locator('[data-object][data-name="Mountain"][data-state="playable"]').last();
  await land.click();
  await expect(bob.card("Mountain")).toBeVisible();

  await ann.button("Undo").click();
  await expect(bob.page.getByRole("alert", { name: "Take-back" })).toContainText(/Ann asks.*Ann plays Mountain/);
  await ann.button("Withdraw").click();
  await expect(bob.button("Accept")).toBeHidden();
  await ann.button("Undo").click();
  await bob.button("Accept").click();
  await expect(bob.card("Mountain")).toBeHidden();
  await expect(land).toBeVisible();

  const hurried = await open(3);
  await Promise.all([ann.page.goto(`${hurried}/0`), bob.page.goto(`${hurried}/1`)]);
  await expect(bob.page.getByRole("dialog", { name: "Victory" })).toContainText(/Ann runs out of time.*The match is over/, { timeout: 10_000 });
  await expect(ann.page.getByRole("dialog", { name: "Defeat" })).toBeVisible();
});

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Locator } from "@playwright/test";
import { binary, expect, test } from "./fixtures";
import { Seat } from "./seat";

/** Hands are the two ways to play: each chooses the first of some cards, attacks with all, and presses the main button. */
interface Hands {
  choose(cards: Locator): Promise<void>;
  attack(): Promise<void>;
  main(): Promise<void>;
}

const mouse = (seat: Seat): Hands => ({
  choose: (cards) => cards.last().click(),
  attack: () => seat.button("All attack").click(),
  main: () => seat.main.click(),
});

const keyboard = ({ page }: Seat): Hands => ({
  async choose(cards) {
    do {
      const focused = await page.evaluate(() => document.activeElement?.tagName);
      await page.keyboard.press(focused === "BODY" ? "ArrowRight" : "Tab");
    } while ((await cards.and(page.locator(":focus")).count()) === 0);
    await page.keyboard.press("Enter");
  },
  attack: () => page.keyboard.press("a"),
  main: () => page.keyboard.press("Space"),
});

/** playOut plays whatever can be played and always attacks, until the game ends. It says how many cards it played. */
async function playOut(seat: Seat, hands: Hands): Promise<number> {
  const { page } = seat;
  const playable = page.locator('[data-object][data-state="playable"]');
  const options = page.locator('dialog [data-option][aria-pressed="false"], body:not(:has(dialog[open])) [data-object][data-state="selectable"]');
  let played = 0;
  for (let kind; (kind = await seat.question.getAttribute("data-question")); ) {
    await seat.answer(async () => {
      if (kind === "priority" && (await playable.count()) > 0) {
        played++;
        await hands.choose(playable);
        return (await page.locator(".action").count()) > 0 && hands.choose(page.locator(".action"));
      }
      if (kind === "attackers" && (await seat.button("All attack").isVisible())) {
        await hands.attack();
      }
      if (kind === "pick") {
        const serial = await seat.question.getAttribute("data-serial");
        while ((await page.locator(`.main-button[data-serial="${serial}"]:not([aria-busy="true"])`).count()) > 0) {
          await ((await seat.main.isDisabled()) ? hands.choose(options) : hands.main());
        }
        return;
      }
      return hands.main();
    });
  }
  return played;
}

test("a whole game by clicking, whose report is replayed", async ({ page, home }) => {
  const seat = new Seat(page);
  await seat.open("/api/tables", { seats: [{ deck: "green", name: "Ann" }, { deck: "red", bot: "heuristic", name: "Bob" }], seed: 1 });
  const hand = page.getByRole("list", { name: "Your opening hand" }).getByRole("listitem");
  await expect(hand).toHaveCount(7);
  await seat.press("Mulligan");
  expect(await playOut(seat, mouse(seat))).toBeGreaterThan(5);
  const winner = (await seat.dialog.getByRole("heading").textContent()) === "Victory" ? "Ann" : "Bob";
  const turn = await seat.steps.getAttribute("data-turn");

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Report a problem" }).click()]);
  const report = join(home, "report");
  await download.saveAs(report);
  const replayed = execFileSync(binary, ["replay", report], { encoding: "utf8", env: { ...process.env, VERBATIM_HOME: home } });
  expect(replayed).toMatch(new RegExp(`Reproduced exactly: \\d+ moves, to turn ${turn}\\.\\n${winner} won`));
});

test("a whole game by keyboard", async ({ page }) => {
  const seat = new Seat(page);
  await seat.open("/api/tables", { seats: [{ deck: "white" }, { deck: "green", bot: "heuristic" }], seed: 2 });
  await page.keyboard.press("?");
  await expect(seat.dialog).toContainText("Press the main button");
  await page.keyboard.press("Escape");
  expect(await playOut(seat, keyboard(seat))).toBeGreaterThan(5);
  await expect(seat.dialog).toContainText(/Victory|Defeat/);
  await page.keyboard.press("Space");
  await expect(page.getByRole("navigation")).toBeVisible();
});

test("best of three, with a concession and sideboarding", async ({ page }) => {
  const seat = new Seat(page);
  const imported = await page.request.post("/api/decks/import", { data: { name: "Woods", text: "60 Forest\n\nSideboard\n4 Grizzly Bears" } });
  const { id } = (await imported.json()) as { id: string };
  await seat.open("/api/tables", { seats: [{ deck: id, name: "Ann" }, { deck: "red", bot: "heuristic", name: "Bob" }], best_of: 3, seed: 3 });
  const concede = async (): Promise<void> => {
    await seat.button("View the board").click();
    await seat.button("Menu").click();
    await seat.button("Concede").click();
    await page.getByRole("dialog", { name: "Concede this game?" }).getByRole("button", { name: "Concede" }).click();
  };
  await concede();
  await expect(seat.dialog).toContainText(/Defeat.*Ann 0.*Bob 1/);
  await seat.button("Next game").click();

  await seat.button("60 Forest").click();
  await expect(seat.button("Add 1 more")).toBeDisabled();
  for (const left of [4, 3, 2, 1]) {
    await page.getByRole("region", { name: "Sideboard" }).getByRole("button", { name: `${left} Grizzly Bears` }).click();
  }
  await seat.button("Play").click();
  await seat.answer(() => seat.dialog.locator("[data-option]").filter({ hasText: "Ann" }).click());
  await expect(seat.dialog).toContainText("You go first");
  await expect(page.getByLabel(/library.*\b56\b/i).first()).toBeAttached();
  await concede();
  await expect(seat.dialog).toContainText(/Defeat.*The match is over.*Ann 0.*Bob 2/);
});

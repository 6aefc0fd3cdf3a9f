import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import type { NewTable } from "../src/wire";
import { expect, test as base } from "./fixtures";

const files: Record<string, object[]> = {
  oracle_cards: [
    { name: "Far Field", oracle_id: "a1", layout: "normal", type_line: "Land", oracle_text: "{T}: Add {R}." },
    { name: "Odd Juggler", layout: "normal", mana_cost: "{R}", type_line: "Creature — Goblin", power: "1", toughness: "1", oracle_text: "Juggle a card." },
  ],
  rulings: [{ oracle_id: "a1", source: "wotc", published_at: "2020-01-01", comment: "It is far." }],
};

/** Scryfall is a stand-in on loopback, which can be busy, or stall halfway through a file. */
interface Scryfall {
  address: string;
  mood: "well" | "busy" | "stalled";
}

const test = base.extend<{ scryfall: Scryfall }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  scryfall: async ({}, use) => {
    const scryfall: Scryfall = { address: "", mood: "well" };
    const server = createServer((request, response) => {
      const [, folder, kind = ""] = (request.url ?? "").split("/");
      const file = Buffer.from((files[kind] ?? []).map((record) => `${JSON.stringify(record)}\n`).join(""));
      if (scryfall.mood === "busy") {
        response.writeHead(429).end();
      } else if (folder === "bulk-data") {
        response.end(JSON.stringify({ jsonl_download_uri: `${scryfall.address}/file/${kind}` }));
      } else if (scryfall.mood === "stalled") {
        response.writeHead(200, { "Content-Length": 2 * file.length }).write(file);
      } else {
        response.end(file);
      }
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    scryfall.address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    await use(scryfall);
    server.close();
    server.closeAllConnections();
  },
  serverEnv: async ({ scryfall }, use) => use({ VERBATIM_SCRYFALL: scryfall.address }),
});

const playButton = (page: Page) => page.getByRole("button", { name: "Play", exact: true });
const segment = (page: Page, group: string, name: string) => page.getByRole("radiogroup", { name: group }).getByRole("radio", { name });

/** play presses Play, and gives the table that it asked for. */
async function play(page: Page): Promise<NewTable> {
  const asked = page.waitForRequest((request) => request.method() === "POST" && request.url().endsWith("/api/tables"));
  await playButton(page).click();
  await expect(page).toHaveURL(/#\/table\/\w+$/);
  return (await asked).postDataJSON() as NewTable;
}

test("a newcomer is in a game in two clicks, and can come back to it", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByText("unofficial Fan Content")).toBeVisible();
  await page.getByRole("radio", { name: "Red starter" }).click();
  const { seats } = await play(page);
  expect(seats).toEqual([{ deck: "red" }, { deck: expect.stringMatching(/^(white|blue|black|green)$/), bot: "heuristic" }]);
  const table = page.url();

  await page.goBack();
  await page.getByRole("link", { name: "Resume" }).click();
  await expect(page).toHaveURL(table);
  await page.goBack();
  await page.getByRole("button", { name: "Abandon" }).click();
  await page.getByRole("button", { name: "Abandon for good" }).click();
  await expect(page.getByRole("link", { name: "Resume" })).toBeHidden();
  expect(await (await page.request.get("/api/tables")).json()).toEqual([]);
});

test("the opponents and the match are as chosen, and are remembered", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("radio", { name: "White starter" }).press("ArrowRight");
  await segment(page, "Opponents", "4").click();
  await page.getByLabel("Opponent 2's deck").selectOption("Green starter");
  await page.getByLabel("Opponent 2's bot").selectOption("Plays at random");
  await segment(page, "Best of", "3").click();
  const asked = await play(page);
  expect(asked).toMatchObject({ best_of: 3, blanks: false, seats: [{ deck: "blue" }, {}, { deck: "green", bot: "random" }, {}, {}] });
  expect(new Set(asked.seats.map(({ deck }) => deck)).size).toBe(5);

  await page.goto("/");
  await expect(page.getByRole("radio", { name: "Blue starter" })).toBeChecked();
  await expect(segment(page, "Best of", "3")).toBeChecked();
  await expect(page.getByLabel("Opponent 2's deck")).toHaveValue("green");
});

test("a download can fail, be cancelled and succeed, and unsupported cards then play only as agreed blanks", async ({ page, scryfall }) => {
  const name = "<img src=x> & <b>Co</b>";
  await page.request.post("/api/decks/import", { data: { name, text: "56 Far Field\n4 Odd Juggler" } });
  await page.goto("/");
  await page.getByRole("radio", { name }).click();
  const match = page.getByRole("region", { name: "The match" });
  await expect(match).toContainText(`${name} has 60 unknown cards.`);
  await expect(playButton(page)).toBeDisabled();

  scryfall.mood = "busy";
  await page.getByRole("button", { name: "Download all cards" }).click();
  await expect(page.getByText("too many requests")).toBeVisible();
  scryfall.mood = "stalled";
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("progressbar")).toHaveJSProperty("position", 0.5);
  await page.getByRole("button", { name: "Cancel" }).click();
  scryfall.mood = "well";
  await page.getByRole("button", { name: "Download all cards" }).click();
  await expect(page.getByText("2 cards loaded")).toBeVisible();
  expect(await (await page.request.get("/api/card?name=Far Field")).json()).toMatchObject({ rulings: ["It is far."] });

  await expect(match).toContainText("has 4 unsupported cards.");
  await expect(playButton(page)).toBeDisabled();
  await page.getByLabel("Play unsupported cards as blanks").check();
  expect(await play(page)).toMatchObject({ blanks: true });
});

test("a sideboard stops no match, and blanks are marked in the opening hand and between games", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Download all cards" }).click();
  await expect(page.getByText("2 cards loaded")).toBeVisible();
  const imported = await page.request.post("/api/decks/import", { data: { name: "Fields", text: "60 Far Field\nSideboard\n2 Odd Juggler\n1 No Such Card" } });
  await page.request.post("/api/decks/import", { data: { name: "Circus", text: "60 Odd Juggler\nSideboard\n1 Far Field" } });
  await page.reload();
  await page.getByRole("radio", { name: "Fields" }).click();
  const agree = page.getByLabel("Play unsupported cards as blanks");
  await segment(page, "Best of", "3").click();
  await expect(agree).not.toBeChecked();
  await segment(page, "Best of", "1").click();
  await expect(agree).toBeHidden();
  expect(await play(page)).toMatchObject({ blanks: false });

  await page.goto(`/#/decks/${((await imported.json()) as { id: string }).id}`);
  await playButton(page).click();
  await page.getByRole("button", { name: "Start game" }).click();
  await expect(page).toHaveURL(/#\/table\/\w+$/);

  await page.goto("/");
  await page.getByRole("radio", { name: "Circus" }).click();
  await segment(page, "Best of", "3").click();
  await agree.check();
  await play(page);
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator(".dialog-card .piece-blank")).toHaveCount(7);
  for (const name of ["View the board", "Menu", "Concede"]) {
    await page.getByRole("button", { name }).click();
  }
  await page.getByRole("dialog", { name: "Concede this game?" }).getByRole("button", { name: "Concede" }).click();
  await page.getByRole("button", { name: "Next game" }).click();
  await expect(dialog.getByRole("button", { name: "60 Odd Juggler, Blank" })).toContainText("Blank");
});

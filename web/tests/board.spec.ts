import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./fixtures";

async function sitAt(page: Page, scenario: string): Promise<void> {
  const response = await page.request.post("/api/sandbox", { data: { scenario, take_over: true } });
  expect(response.ok(), await response.text()).toBe(true);
  await page.goto(`/#/table/${((await response.json()) as { id: string }).id}`);
  await expect(page.locator("[data-question=priority]")).toBeVisible();
}

const inZone = (page: Page, zone: string, seat: number, name: string): Locator => page.locator(`[data-zone=${zone}][data-seat="${seat}"] [data-name="${name}"]`);

test("the board shows what has become of each permanent, and spreads a pile to be chosen from", async ({ page }) => {
  await sitAt(
    page,
    `cards:
  - {name: Wings, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\\nEnchanted creature gets +1/+3 and has flying."}
  - {name: <b>Ox</b>, type: Creature — Ox, pt: 2/2}
players:
  - {name: Ann, battlefield: [4 Mountain, {card: <b>Ox</b>, counters: {+1/+1: 1}}], hand: [Wings, 3 Shock]}
  - {name: Bob, battlefield: [3 Grizzly Bears]}
script:
  - {cast: Wings, targets: [<b>Ox</b>]}
  - {resolve: all}
  - {cast: Shock, targets: [<b>Ox</b>]}
  - {resolve: all}`,
  );
  const ox = page.locator("[data-row=creatures] .tile-place", { has: page.locator('[data-name="Wings"]') });
  await expect(ox.locator(".tile-name")).toHaveText("<b>Ox</b>");
  await expect(ox.locator(".tile-corner")).toHaveText("▲4/6");
  await expect(ox.locator(".tile-damage")).toHaveText("2");
  await expect(ox.locator(".counter")).toHaveText("+1/+1");
  await expect(ox.locator(".granted.ms-ability-flying")).toBeVisible();
  await expect(page.locator("[data-row=lands] .tile.tapped")).toHaveAccessibleName("Mountain, tapped");
  await expect(page.locator("[data-row=lands] .tile:not(.tapped)")).toHaveAccessibleName("3 × Mountain");

  const bears = inZone(page, "battlefield", 1, "Grizzly Bears");
  await expect(bears).toHaveCount(1);
  await page.getByRole("button", { name: "Full control" }).click();
  await expect(page.getByRole("button", { name: "Full control" })).toHaveAttribute("aria-pressed", "true");
  await inZone(page, "hand", 0, "Shock").last().click();
  await expect(bears).toHaveCount(3);
  const chosen = await bears.last().getAttribute("data-object");
  await bears.last().click();
  await expect(page.locator('[data-zone=stack] [data-name="Shock"]')).toHaveAccessibleName(/targeting Grizzly Bears/);
  await expect(page.locator("[data-arrow=target]")).toHaveAttribute("data-to", chosen ?? "");
  await page.keyboard.press("Space");
  await expect(page.getByRole("log")).toContainText("Shock deals 2 damage to Grizzly Bears");
  await page.getByRole("button", { name: "Bob: graveyard, 1 card" }).click();
  await expect(inZone(page, "graveyard", 1, "Grizzly Bears")).toHaveAttribute("data-object", chosen ?? "");
});

test("the keys move among cards and ask why, and a broken socket is opened again", async ({ page }) => {
  const sockets: { close(): Promise<void> }[] = [];
  await page.routeWebSocket(/\/socket$/, (socket) => {
    socket.connectToServer();
    sockets.push(socket);
  });
  await sitAt(page, "players:\n  - {name: Ann, battlefield: [Mountain], hand: [Shock, Grizzly Bears]}\n  - {name: Bob}");
  await sockets[0]?.close();
  await expect.poll(() => sockets.length).toBe(2);
  await expect(page.getByText("The connection is lost")).toBeHidden();

  await page.keyboard.press("ArrowRight");
  await expect(inZone(page, "hand", 0, "Shock")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("tooltip")).toContainText("Grizzly Bears");
  await page.keyboard.press("w");
  await expect(page.getByRole("dialog")).toContainText("Grizzly Bears");

  await page.goto("/#/table/unknown");
  await expect(page.getByRole("heading", { name: "This table is no longer open" })).toBeVisible();
});

test("an opponent's turn is played out, with its spell in the spotlight", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await sitAt(page, "players:\n  - {name: Ann, hand: [Forest], library: [5 Forest]}\n  - {name: Bob, battlefield: [2 Forest], hand: [Grizzly Bears]}");
  await page.getByRole("button", { name: "Pass the turn" }).click();
  await expect(page.locator(".table")).toHaveAttribute("data-turn", "3");
  await expect(page.locator(".spotlight")).toContainText(/Bob casts.*Grizzly Bears/);
  await expect(inZone(page, "battlefield", 1, "Grizzly Bears")).toHaveAccessibleName(/summoning sick/);
  await expect(page.locator("[data-question=priority]")).toBeVisible();
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

  test("sixty permanents a side are all in sight, and a touch asks why", async ({ page }) => {
    const beasts = Array.from({ length: 24 }, (_, i) => `Beast ${String.fromCharCode(65 + i)}`);
    const side = `battlefield: [12 Forest, 12 Mountain, 12 Grizzly Bears, ${beasts.join(", ")}], hand: [Shock]`;
    const cards = beasts.map((name) => `{name: ${name}, type: Creature — Beast, pt: 3/3}`);
    await sitAt(page, `cards: [${cards.join(", ")}]\nplayers:\n  - {name: Ann, ${side}}\n  - {name: Bob, ${side}}`);
    await expect(page.locator(".tile")).toHaveCount(54);
    const covered = await page.locator(".tile").evaluateAll((tiles) =>
      tiles.filter((tile) => {
        const { x, y, width, height } = tile.getBoundingClientRect();
        return width < 44 || !tile.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }).length,
    );
    expect(covered).toBe(0);
    await page.getByRole("button", { name: "Why?" }).tap();
    await inZone(page, "battlefield", 1, "Beast X").tap();
    await expect(page.getByRole("dialog")).toContainText("Beast X");
  });
});

for (const seats of [2, 6]) {
  test(`an upright tablet has room for the hand and ${seats} seats`, async ({ page }) => {
    await page.setViewportSize({ width: 820, height: 1180 });
    const others = Array.from({ length: seats - 1 }, (_, i) => `  - {name: Rival ${i + 1}, battlefield: [4 Forest, 2 Mountain, Grizzly Bears]}`);
    await sitAt(page, ["players:", "  - {name: Ann, battlefield: [3 Mountain, Grizzly Bears], hand: [4 Shock, 3 Grizzly Bears]}", ...others].join("\n"));
    expect((await page.locator(".fan-place").first().boundingBox())?.width).toBeGreaterThan(60);
    const cut = await page.locator(".player-name b, .zone-pile").evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent));
    expect(cut).toEqual([]);
  });
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures";

test("a second browser is a guest with its own decks, until it opens the host link", async ({ page: host, browser, home }) => {
  await host.goto("/");
  await expect(host.getByRole("button", { name: "Download all cards" })).toBeVisible();
  await host.request.post("/api/decks", { data: { name: "Host’s brew" } });
  const card = { name: "Passing Thought", cost: "{U}", type: "Instant", text: "Draw a card." };
  await host.request.post("/api/workshop/cards", { data: { card } });

  const guest = await (await browser.newContext()).newPage();
  await guest.goto("/");
  await expect(guest.getByText("only the host can download cards")).toBeVisible();
  await expect(guest.getByRole("button", { name: "Download all cards" })).toHaveCount(0);
  expect((await guest.request.post("/api/workshop/cards", { data: { card: { ...card, name: "Other" } } })).status()).toBe(403);

  await guest.goto("/#/workshop");
  await expect(guest.getByText("can save made-up cards")).toBeVisible();
  await guest.getByRole("button", { name: /Passing Thought/ }).click();
  await guest.getByRole("button", { name: "Add to a deck" }).click();
  await expect(guest.getByRole("button", { name: /Save|Delete/ })).toHaveCount(0);
  await guest.getByRole("button", { name: "+ New deck" }).click();
  await expect(guest.getByText("now has 1 copy")).toBeVisible();

  for (const [page, own, other] of [
    [host, "Host’s brew", "Passing Thought"],
    [guest, "Passing Thought", "Host’s brew"],
  ] as const) {
    await page.goto("/#/decks");
    await expect(page.getByText(own).first()).toBeVisible();
    await expect(page.getByText(other)).toHaveCount(0);
  }

  await guest.goto("/#/host/not-the-key");
  await expect(guest.getByRole("alert")).toContainText("not this server's host link");
  const { key } = JSON.parse(readFileSync(join(home, "host.json"), "utf8")) as { key: string };
  await guest.goto(`/#/host/${key}`);
  await expect(guest.getByRole("button", { name: "Download all cards" })).toBeVisible();
  expect(guest.url()).not.toContain(key);
  await guest.goto("/#/decks");
  await expect(guest.getByText("Host’s brew").first()).toBeVisible();
  await expect(guest.getByText("Passing Thought").first()).toBeVisible();
  await guest.context().close();
});

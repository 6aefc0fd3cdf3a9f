import type { Locator, Page } from "@playwright/test";
import { expect, type Server } from "./fixtures";
import { Seat } from "./seat";

/** Friend is someone at a table with others, from the lobby to the replay. */
export class Friend extends Seat {
  /** played is how many cards they have played. */
  played = 0;
  readonly chat: Locator;
  readonly people: Locator;
  readonly result: Locator;

  constructor(
    page: Page,
    readonly name: string,
  ) {
    super(page);
    this.chat = page.getByRole("region", { name: "Chat" });
    this.people = page.getByRole("list", { name: "People" });
    this.result = page.locator("dialog.result");
  }

  /** host opens a table, and gives its invitation. */
  async host(table: { format: string; seats: number; bestOf?: number; listed?: boolean; clock?: string }): Promise<string> {
    const { page } = this;
    await page.goto("/");
    await page.getByRole("link", { name: "Lobby" }).click();
    await page.getByLabel("Your name").fill(this.name);
    await page.getByLabel("Format").selectOption(table.format);
    await page.getByLabel("Clock").selectOption(table.clock ?? "None");
    await page.getByRole("radiogroup", { name: "Seats" }).getByRole("radio", { name: `${table.seats}` }).check();
    await page.getByRole("radiogroup", { name: "Best of" }).getByRole("radio", { name: `${table.bestOf ?? 1}` }).check();
    await page.getByLabel("List it in the lobby").setChecked(table.listed ?? false);
    await this.button("Open the table").click();
    return page.getByLabel("Invitation link").inputValue();
  }

  async sit(): Promise<void> {
    await this.page.getByLabel("Your name").fill(this.name);
    await this.button("Take a seat").click();
    await expect(this.page.getByLabel("Your deck")).toBeVisible();
  }

  async importDeck(name: string, text: string): Promise<void> {
    await this.page.goto("/");
    expect((await this.page.request.post("/api/decks/import", { data: { name, text } })).ok()).toBe(true);
  }

  async ready(deck: string): Promise<void> {
    await this.page.getByLabel("Your deck").selectOption({ label: deck });
    await this.button(/^Ready/).click();
  }

  async say(text: string): Promise<void> {
    await this.page.getByLabel("Message").fill(text);
    await this.page.keyboard.press("Enter");
    await expect(this.chat).toContainText(text);
    await this.page.keyboard.press("Escape");
  }

  /** seeBoard sets aside a dialog that covers the board. */
  async seeBoard(): Promise<void> {
    if (await this.button("View the board").isVisible()) {
      await this.button("View the board").click();
    }
  }

  async concede(): Promise<void> {
    await this.seeBoard();
    await this.button("Menu").click();
    await this.button("Concede").click();
    await this.page.getByRole("dialog", { name: "Concede this game?" }).getByRole("button", { name: "Concede" }).click();
  }

  /** position is the open question, and every card that is to be seen. */
  position(): Promise<string> {
    return this.page.evaluate(() => {
      // What a graveyard offered at an earlier priority stays beside the hand only until the page connects again.
      const shown = [...document.querySelectorAll<HTMLElement>(".table-top [data-object]")].filter((card) => !card.closest(".reach") || !card.textContent.includes("Graveyard"));
      const cards = shown.map((card) => `${card.closest<HTMLElement>("[data-zone]")?.dataset.zone} ${card.dataset.name}`);
      const { question, serial } = document.querySelector<HTMLElement>(".main-button")?.dataset ?? {};
      const { turn, step } = document.querySelector<HTMLElement>(".table")?.dataset ?? {};
      return [turn, step, question, serial, ...cards.sort()].join("\n");
    });
  }

  /** asked is the kind of the open question, if there is one. */
  asked(): Promise<string | undefined> {
    return this.page.evaluate(() => document.querySelector<HTMLElement>('.main-button:not([aria-busy="true"])')?.dataset.question);
  }

  /** move answers the open question by clicking: it plays a card if it can, and always attacks. */
  async move(kind: string): Promise<void> {
    const { page } = this;
    const open = page.locator(`.main-button[data-serial="${await this.question.getAttribute("data-serial")}"]`);
    const playable = page.locator('[data-zone="hand"] [data-object][data-state="playable"]');
    const options = page.locator('dialog [data-option][aria-pressed="false"], body:not(:has(dialog[open])) [data-object][data-state="selectable"]');
    if (kind === "priority" && (await playable.count()) > 0) {
      this.played++;
      await playable.last().click();
      if ((await page.locator(".action").count()) > 0) {
        await page.locator(".action").last().click();
      }
    } else if (kind === "pick") {
      while ((await open.and(page.locator(':not([aria-busy="true"])')).count()) > 0) {
        await ((await this.main.isDisabled()) ? options.last() : this.main).click();
      }
    } else {
      if (kind === "attackers" && (await this.button("All attack").isVisible())) {
        await this.button("All attack").click();
      }
      await this.main.click();
    }
    await open.waitFor({ state: "detached" });
  }

  /** watchReplay opens the newest game from the result, and goes to its end. It gives the ending. */
  async watchReplay(games: number): Promise<Locator> {
    const { page } = this;
    await page.getByRole("link", { name: "Watch the replay" }).click();
    const listed = page.getByRole("list", { name: "Games" }).getByRole("listitem");
    await expect(listed).toHaveCount(games);
    await listed.first().getByRole("link", { name: "Watch" }).click();
    await this.button("Next step").click();
    await this.button("Last step").click();
    return page.getByRole("status", { name: "Ending" });
  }
}

/** whoIsAsked waits until one of the players has a question. */
export async function whoIsAsked(players: Friend[]): Promise<{ player: Friend; kind: string }> {
  let found: { player: Friend; kind: string } | undefined;
  const look = async (): Promise<unknown> => {
    const kinds = await Promise.all(players.map((player) => player.asked()));
    return ([found] = players.flatMap((player, i) => (kinds[i] ? [{ player, kind: kinds[i] }] : [])))[0];
  };
  await expect.poll(look, { intervals: [20] }).toBeDefined();
  return found as NonNullable<typeof found>;
}

/** playUntil has the players move until one of them has priority in this turn or a later one, and each has played a card. */
export async function playUntil(turn: number, players: Friend[]): Promise<void> {
  for (;;) {
    const { player, kind } = await whoIsAsked(players);
    if (kind === "priority" && players.every(({ played }) => played > 0) && Number(await player.page.locator(".table").getAttribute("data-turn")) >= turn) {
      return;
    }
    await player.move(kind);
  }
}

/** interrupt reloads the page that is asked, and then stops the server and starts another. Everyone is where they were. */
export async function interrupt(server: Server, signal: NodeJS.Signals, players: Friend[], spectator: Friend): Promise<void> {
  const { player } = await whoIsAsked(players);
  const asked = await player.position();
  await player.page.reload();
  await expect.poll(() => player.position()).toBe(asked);

  const everyone = [...players, spectator];
  const before = await Promise.all(everyone.map((friend) => friend.position()));
  await server.stop(signal);
  await Promise.all(everyone.map(({ page }) => expect(page.locator(".table-offline")).toBeVisible()));
  await server.start();
  await Promise.all(everyone.map(({ page }) => expect(page.locator(".table-offline")).toBeHidden()));
  await expect.poll(() => Promise.all(everyone.map((friend) => friend.position()))).toEqual(before);
}

import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";

/** Seat finds and presses what a player sees at the table. */
export class Seat {
  readonly main: Locator;
  readonly prompt: Locator;
  readonly dialog: Locator;
  readonly question: Locator;
  readonly steps: Locator;

  constructor(readonly page: Page) {
    this.main = page.locator(".main-command").last();
    this.prompt = page.getByRole("status", { name: "Prompt" });
    this.dialog = page.getByRole("dialog").last();
    this.question = page.locator(".main-button");
    this.steps = page.getByRole("group", { name: "Steps and stops" });
  }

  /** open starts a table, and waits for its first question. */
  async open(route: string, data: unknown): Promise<void> {
    const response = await this.page.request.post(route, { data });
    expect(response.ok(), await response.text()).toBe(true);
    await this.page.goto(`/#/table/${((await response.json()) as { id: string }).id}`);
    await expect(this.question).toHaveAttribute("data-question");
  }

  /** stage takes over a scenario, as its first player. */
  stage(scenario: string): Promise<void> {
    return this.open("/api/sandbox", { scenario: `name: Test\n${scenario}`, take_over: true });
  }

  card(name: string, state?: string): Locator {
    return this.page.locator(`[data-object][data-name="${name}"]${state ? `[data-state="${state}"]` : ""}`).last();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  /** answer does something, and waits for the question after it. */
  async answer(act: () => Promise<unknown>): Promise<void> {
    const before = await this.question.getAttribute("data-serial");
    await act();
    await this.page.waitForFunction((before) => {
      const serial = document.querySelector<HTMLElement>(".main-button")?.dataset.serial;
      return serial ? serial !== before : document.querySelector(".result, .sideboarding");
    }, before);
  }

  play(name: string): Promise<void> {
    return this.answer(() => this.card(name, "playable").click());
  }

  async activate(name: string, ability: RegExp): Promise<void> {
    await this.card(name, "playable").click();
    await this.answer(() => this.dialog.getByRole("button", { name: ability }).click());
  }

  choose(name: string): Promise<void> {
    return this.answer(() => this.card(name, "selectable").click());
  }

  press(name: string | RegExp): Promise<void> {
    return this.answer(() => this.button(name).click());
  }

  /** passUntil presses the space bar until a question of this kind is asked. */
  async passUntil(kind: string): Promise<void> {
    while ((await this.question.getAttribute("data-question")) !== kind) {
      await this.answer(() => this.page.keyboard.press("Space"));
    }
  }

  async expectLife(player: string, life: number): Promise<void> {
    await expect(this.card(player)).toHaveAccessibleName(new RegExp(`\\b${life} life`));
  }
}

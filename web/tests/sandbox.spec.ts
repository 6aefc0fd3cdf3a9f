import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { Seat } from "./seat";

const editorOf = (page: Page) => page.getByLabel("Scenario text");
const statusOf = (page: Page) => page.getByRole("group", { name: "Script" }).getByRole("status");

const duel = `name: <img src=x onerror=alert(1)>
players:
  - {name: Ada, battlefield: [Mountain], hand: [Shock]}
  - {name: Ben, battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Ben]}
expect:
  - {player: Ben, life: 18}
`;

test("faults are shown by line as the text changes, and the draft outlasts a reload", async ({ page }) => {
  await page.goto("/#/sandbox");
  const editor = editorOf(page);
  const problems = page.getByRole("list", { name: "Problems" }).getByRole("listitem");
  const stepThrough = page.getByRole("button", { name: "Step through" });

  await editor.fill(duel.replace("[Shock]", "[Shok]").replace("Grizzly", "Grisly"));
  await expect(problems).toHaveText([/^Line 3 .*did you mean "Shock"/, /^Line 4 .*did you mean "Grizzly Bears"/]);
  await expect(page.locator(".editor .faulty")).toHaveText([/Shok/, /Grisly/]);
  await expect(page.getByRole("heading", { name: "<img src=x onerror=alert(1)>" })).toBeVisible();
  await expect(stepThrough).toBeDisabled();

  await editor.fill(duel.replace("[Ben]}", "[Ben]"));
  await expect(problems).toHaveText([/^Line 6 this is not YAML/]);
  await problems.getByRole("button").click();
  await page.keyboard.type("}");
  await expect(page.getByText("Its check holds")).toBeVisible();
  await page.keyboard.type("\n- {resolve: all}");
  const typed = duel.replace("expect:", "  - {resolve: all}\nexpect:");
  await expect(editor).toHaveValue(typed);

  await page.getByLabel("Examples").selectOption({ label: "Four players" });
  await expect(page.getByRole("region", { name: "Dev" })).toContainText("14 life");
  await page.reload();
  await expect(editor).toHaveValue(/three fronts/);
  await page.getByRole("button", { name: "Restore my text" }).click();
  await expect(editor).toHaveValue(typed);
});

test("one scenario of a file is chosen, and its failure is stepped to", async ({ page }) => {
  await page.goto("/#/sandbox");
  const text = `${duel}---\n${duel.replace(/name: <.*/, "name: Wishful").replace("18", "3")}`;
  await page.locator("input[type=file]").setInputFiles({ name: "two.yaml", mimeType: "application/yaml", buffer: Buffer.from(text) });
  await page.getByLabel("Which scenario").selectOption({ label: "2 of 2: Wishful" });
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("Line 17");
  await page.getByRole("button", { name: "Step through" }).click();

  const script = page.getByRole("region", { name: "Scenario" });
  for (const step of [1, 2, 3]) {
    await expect(statusOf(page)).toContainText(`${step} of 3`);
    await page.keyboard.press(step === 1 ? "Space" : "ArrowRight");
  }
  await expect(statusOf(page)).toContainText("fails");
  await expect(script).toContainText("found life 18");
  await script.getByRole("link", { name: "Edit" }).click();
  await expect(editorOf(page)).toHaveValue(text);
});

test("an example is stepped through to its verdict, then taken over part way and played differently", async ({ page }) => {
  const seat = new Seat(page);
  await page.goto("/#/sandbox");
  await page.getByRole("button", { name: "Step through" }).click();

  const status = statusOf(page);
  const stack = page.getByRole("region", { name: "Stack" }).getByRole("listitem");
  for (let done = 0; done < 6; done++) {
    await expect(status).toContainText(`${done + 1} of 6`);
    await seat.button("Step").click();
  }
  await expect(status).toContainText("passes");
  for (let done = 5; done >= 2; done--) {
    await seat.button("Back").click();
    await expect(status).toContainText(`${done + 1} of 6`);
  }
  await expect(stack).toHaveCount(2);

  await seat.button("Take over").click();
  await expect(status).toBeHidden();
  await seat.play("Lightning Bolt");
  await seat.choose("Ben");
  await seat.expectLife("Ben", 17);
});

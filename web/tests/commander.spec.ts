import { expect, test } from "./fixtures";
import { Seat } from "./seat";

test("a Commander pod is started from the first page", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("radio", { name: "Kess starter" }).check();
  await page.getByRole("radiogroup", { name: "Opponents" }).getByRole("radio", { name: "3" }).check();
  await page.getByRole("button", { name: "Play" }).click();
  const seat = new Seat(page);
  await expect(seat.dialog).toContainText("free mulligan");
  await expect(page.locator(".opponent")).toHaveCount(3);
  await expect(page.locator('.opponent [data-zone="command"]')).toHaveCount(3);
  await seat.expectLife("Player", 40);
});

test("the table shows commander tax and damage", async ({ page }) => {
  const seat = new Seat(page);
  await seat.stage(`
format: commander
cards:
  - {name: "Ada, the Swift", cost: "{R}", type: Legendary Creature — Human, pt: 2/2, text: Haste}
players:
  - {name: Ann, command: ["Ada, the Swift"], battlefield: [2 Mountain], hand: [Shock], choices: [true]}
  - {name: Bob}
  - {name: Cy}
script:
  - {cast: "Ada, the Swift"}
  - {step: attackers, attack: [{card: "Ada, the Swift", at: Cy}]}
  - {step: main2, cast: Shock, targets: ["Ada, the Swift"]}
  - {resolve: all}
`);
  await expect(seat.card("Cy")).toHaveAccessibleName(/38 life.*2\/21 from Ada/);
  await expect(seat.card("Ada, the Swift")).toHaveAccessibleName(/costs \{2\} more/);
});

test("a loop is shown once and repeated", async ({ page }) => {
  const seat = new Seat(page);
  await seat.stage(`
cards:
  - {name: Font, type: Artifact, text: "{T}: You gain 2 life."}
  - {name: Crank, type: Enchantment, text: "Pay 1 life: Untap target artifact."}
players:
  - {name: Ann, battlefield: [Font, Crank]}
  - {name: Bob}
`);
  await seat.activate("Font", /gain 2 life/);
  await seat.activate("Crank", /Untap target/);
  await seat.button("Repeat…").click();
  await seat.button("More: Actions").click();
  await expect(seat.dialog.getByRole("listitem")).toHaveCount(2);
  await seat.dialog.getByRole("spinbutton", { name: "Times" }).fill("500");
  await seat.press("Repeat");
  await seat.expectLife("Ann", 521);
});

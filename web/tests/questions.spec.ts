import { expect, test } from "./fixtures";
import { Seat } from "./seat";

test("modes, targets, a number, a division and a yes or no", async ({ page }) => {
  const seat = new Seat(page);
  await seat.stage(`
cards:
  - {name: Crossroads, cost: "{R}", type: Sorcery, text: "Choose two —\\n• You gain 4 life.\\n• Draw a card.\\n• Crossroads deals 3 damage to any target."}
  - {name: Scatter, cost: "{X}{R}", type: Sorcery, text: "Scatter deals X damage divided as you choose among any number of targets."}
  - {name: Offer, cost: "{R}", type: Sorcery, text: "You may gain 5 life."}
players:
  - {name: Ann, battlefield: [8 Mountain], hand: [Crossroads, Scatter, Offer, Mountain]}
  - {name: Bob, battlefield: [Grizzly Bears]}`);
  await seat.play("Crossroads");
  await expect(seat.main).toBeDisabled();
  await seat.button(/You gain 4 life/).click();
  await seat.button("View the board").click();
  await expect(seat.dialog).toBeHidden();
  await seat.button("Back to the choice").click();
  await seat.button(/deals 3 damage/).click();
  await seat.press("Submit 2");
  await expect(seat.prompt).toContainText("deals 3 damage to any target");
  await expect(seat.card("Mountain", "selectable")).toHaveCount(0);
  await seat.choose("Bob");
  await seat.expectLife("Bob", 17);
  await seat.expectLife("Ann", 24);

  await seat.play("Scatter");
  await page.getByRole("spinbutton").fill("-1");
  await expect(seat.main).toBeDisabled();
  await page.getByRole("spinbutton").fill("4");
  await seat.button("More: Number").click();
  await seat.press("X = 5");
  await seat.card("Grizzly Bears", "selectable").click();
  await seat.card("Bob", "selectable").click();
  await seat.press("Submit 2");
  await page.getByRole("spinbutton", { name: "Bob" }).fill("3");
  await page.getByRole("spinbutton", { name: "Grizzly Bears" }).fill("2");
  await seat.press("Done");
  await seat.expectLife("Bob", 14);

  await seat.play("Offer");
  await expect(seat.prompt).toContainText("You may gain 5 life.");
  await seat.press("Yes");
  await seat.expectLife("Ann", 29);
});

test("an order, a search, a word and a name", async ({ page }) => {
  const seat = new Seat(page);
  await seat.stage(`
cards:
  - {name: Sift, cost: "{U}", type: Sorcery, text: "Look at the top three cards of your library, then put them back in any order. Draw a card."}
  - {name: Seek, cost: "{U}", type: Sorcery, text: "Search your library for a land card, put it into your hand, then shuffle."}
  - {name: Rally, cost: "{U}", type: Sorcery, text: "Choose a creature type. You gain 1 life for each creature you control of that type."}
  - {name: Gag, cost: "{U}", type: Enchantment, text: "As this enchantment enters, choose a nonland card name.\\nSpells with the chosen name can't be cast."}
players:
  - {name: Ann, battlefield: [5 Island, Mountain, Grizzly Bears], hand: [Sift, Seek, Rally, Gag, Island], library: [Forest, Swamp, Shock, 9 Plains]}
  - {name: Bob}`);
  await seat.play("Sift");
  await seat.button("Move left: Shock").click();
  await seat.dialog.getByRole("listitem").filter({ hasText: "Shock" }).dragTo(seat.dialog.getByRole("listitem").first());
  await expect(seat.dialog.getByRole("listitem").first()).toContainText("Shock");
  await seat.press("Done");
  await expect(seat.card("Shock", "playable")).toBeVisible();

  await seat.play("Seek");
  await expect(seat.dialog.locator("[data-option]")).toHaveCount(3);
  await seat.dialog.getByRole("button", { name: "Plains" }).click();
  await seat.press("Submit 1");
  await expect(seat.card("Plains", "playable")).toBeVisible();

  await seat.play("Rally");
  await page.getByRole("searchbox", { name: "Filter" }).fill("bear");
  await seat.press("Bear");
  await seat.expectLife("Ann", 21);

  await seat.play("Gag");
  await page.getByLabel("Card name", { exact: true }).fill("Forest");
  await page.keyboard.press("Enter");
  await expect(seat.dialog.getByRole("alert")).toContainText("Not allowed");
  await page.getByLabel("Card name", { exact: true }).fill("sho");
  await page.getByRole("group", { name: "Suggestions" }).getByRole("button", { name: "Shock", exact: true }).click();
  await seat.press("Choose this name");
  await expect(seat.card("Island", "playable")).toBeVisible();
  await expect(seat.card("Shock", "playable")).toHaveCount(0);
});

test("attackers go at different defenders", async ({ page }) => {
  const seat = new Seat(page);
  await seat.stage(`
cards:
  - {name: Ogre, cost: "{3}", type: Creature — Ogre, pt: 3/3}
players:
  - {name: Ann, battlefield: [Grizzly Bears, Ogre]}
  - {name: Bob}
  - {name: Cy}`);
  await seat.passUntil("attackers");
  await seat.button("All attack").click();
  await expect(seat.main).toContainText("Attack with 2");
  await seat.card("Bob").click();
  await seat.card("Ogre", "selected").click();
  await expect(seat.main).toContainText("Attack with 1");
  await seat.card("Ogre", "selectable").click();
  await seat.card("Cy").click();
  await seat.press("Attack with 2");
  await seat.expectLife("Bob", 18);
  await seat.expectLife("Cy", 17);
});

test("an illegal block is explained, and can be mended", async ({ page }) => {
  const seat = new Seat(page);
  await seat.stage(`
cards:
  - {name: Brute, cost: "{3}", type: Creature — Ogre, pt: 5/5, text: "Menace\\nThis creature attacks each combat if able."}
  - {name: Runt, cost: "{1}", type: Creature — Goblin, pt: 1/1, text: "This creature attacks each combat if able."}
  - {name: Fence, cost: "{1}", type: Creature — Wall, pt: 0/9, text: "Defender\\nThis creature can block an additional creature each combat."}
  - {name: Hedge, cost: "{1}", type: Creature — Wall, pt: 0/9, text: Defender}
players:
  - {name: Ann, battlefield: [Fence, Hedge], hand: [2 Forest]}
  - {name: Bob, battlefield: [Brute, Runt]}`);
  await seat.passUntil("blockers");
  await seat.card("Fence", "selectable").click();
  await seat.card("Brute", "selectable").click();
  await seat.button("Block with 1").click();
  await expect(seat.prompt.getByRole("alert")).toContainText("Brute");
  await seat.card("Hedge", "selectable").click();
  await seat.card("Brute", "selectable").click();
  await expect(seat.prompt.getByRole("alert")).toBeHidden();
  await seat.card("Fence", "selected").click();
  await seat.card("Runt", "selectable").click();
  await seat.press("Block with 2");
  await expect(seat.steps).toHaveAttribute("data-turn", "3");
  await seat.expectLife("Ann", 20);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 1024, height: 768 } });

  test("triggers are ordered, and combat damage is assigned", async ({ page }) => {
    const seat = new Seat(page);
    const tap = (name: string | RegExp): Promise<void> => seat.answer(() => seat.button(name).tap());
    await seat.stage(`
cards:
  - {name: Titan, cost: "{6}", type: Creature — Giant, pt: 6/6, text: "Trample\\nWhenever this creature attacks, you gain 1 life.\\nWhenever this creature attacks, double your life total."}
  - {name: Sentry, cost: "{1}", type: Creature — Soldier, pt: 1/2, text: "This creature blocks each combat if able."}
players:
  - {name: Ann, battlefield: [Titan], hand: [Forest]}
  - {name: Bob, battlefield: [Sentry]}`);
    await tap("To combat");
    await seat.card("Titan", "selectable").tap();
    await tap("Attack with 1");
    await seat.button(/Move right.*you gain 1 life/).tap();
    await expect(seat.dialog.getByRole("listitem").last()).toContainText(/Resolves first.*you gain 1 life/);
    await tap("Done");
    await seat.expectLife("Ann", 42);

    await seat.button("More: Bob").tap();
    await expect(seat.dialog).toContainText("2 is lethal");
    await seat.button("Done").tap();
    await expect(seat.dialog.getByRole("alert")).toContainText("lethal");
    await seat.button("More: Sentry").tap();
    await seat.button("More: Sentry").tap();
    await tap("Done");
    await seat.expectLife("Bob", 17);
  });
});

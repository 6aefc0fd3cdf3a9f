import { expect, test } from "./fixtures";
import { Seat } from "./seat";

test("a milled card is cast from the graveyard", async ({ page }) => {
  const seat = new Seat(page);
  await seat.stage(`
cards:
  - {name: Hungry Chest, cost: "{2}", type: Artifact, text: "{T}: Mill a card. You may play that card this turn.\\n{T}: You gain 1 life."}
players:
  - {name: Ann, battlefield: [Mountain, Hungry Chest], hand: [Forest], library: [Shock, 5 Forest]}
  - {name: Bob}`);
  await seat.card("Hungry Chest", "playable").click();
  await expect(seat.button(/You gain 1 life/)).toBeVisible();
  await seat.press(/Mill a card/);
  await seat.play("Shock");
  await seat.choose("Bob");
  await seat.expectLife("Bob", 18);
});

test("payment is previewed or made by hand, and a spell can be cancelled or undone", async ({ page }) => {
  const seat = new Seat(page);
  await seat.stage(`
cards:
  - {name: Spark, cost: "{1}", type: Sorcery, text: "Spark deals 1 damage to any target."}
players:
  - {name: Ann, battlefield: [Mountain, Forest], hand: [Shock, Giant Growth, Spark]}
  - {name: Bob, battlefield: [Grizzly Bears]}`);
  await seat.card("Shock").hover();
  await expect(seat.card("Mountain")).toHaveAttribute("data-state", "paying");
  await expect(seat.card("Forest", "paying")).toHaveCount(0);

  await seat.play("Shock");
  await seat.answer(() => page.keyboard.press("Escape"));
  await seat.play("Shock");
  await seat.choose("Bob");
  await seat.expectLife("Bob", 18);
  await seat.press("Undo");
  await seat.expectLife("Bob", 20);

  await seat.button("Menu").click();
  await page.getByLabel("Pay by hand").click();
  await page.keyboard.press("Escape");
  for (const [land, left, lost] of [["Forest", "Shock", "Giant Growth"], ["Mountain", "Giant Growth", "Shock"]] as const) {
    await seat.play("Spark");
    await seat.choose("Bob");
    await seat.card(land, "selectable").click();
    await seat.press("Pay");
    await expect(seat.card(left, "playable")).toBeVisible();
    await expect(seat.card(lost, "playable")).toHaveCount(0);
    await seat.press("Undo");
  }
});

test("paying by hand chooses the half of a hybrid symbol, and the mana in the pool", async ({ page }) => {
  const seat = new Seat(page);
  await seat.stage(`
cards:
  - {name: Spring, cost: "{0}", type: Sorcery, text: "Add {R}{G}{G}."}
  - {name: Tonic, cost: "{2/R}", type: Sorcery, text: "You gain 2 life."}
players:
  - {name: Ann, hand: [Spring, Tonic, Shock, Giant Growth]}
  - {name: Bob, battlefield: [Grizzly Bears]}`);
  await seat.button("Menu").click();
  await page.getByLabel("Pay by hand").click();
  await page.keyboard.press("Escape");
  await seat.play("Spring");

  await seat.play("Tonic");
  await expect(seat.dialog).toContainText("hybrid symbol");
  await seat.press("{2}");
  await seat.button("{R} from Spring").click();
  await seat.button("{G} from Spring").click();
  await seat.press("Submit 2");
  await seat.expectLife("Ann", 22);
  await expect(seat.card("Giant Growth", "playable")).toBeVisible();
  await expect(seat.card("Shock", "playable")).toHaveCount(0);
});

test("stops, full control, yielding and passing the turn", async ({ page }) => {
  const seat = new Seat(page);
  await seat.stage(`
cards:
  - {name: Shrine, cost: "{1}", type: Enchantment, text: "At the beginning of each upkeep, you gain 1 life."}
players:
  - {name: Ann, battlefield: [2 Mountain], hand: [2 Shock]}
  - {name: Bob, battlefield: [Shrine]}`);
  await page.keyboard.press("f");
  await expect(seat.button("Full control")).toHaveAttribute("aria-pressed", "true");
  await seat.play("Shock");
  await seat.choose("Bob");
  await seat.press("Resolve Shock");
  await seat.button("Full control").click();
  await expect(seat.button("Full control")).toHaveAttribute("aria-pressed", "false");
  await seat.button("Stop in an opponent's draw step").click();
  await expect(seat.button("Stop in an opponent's draw step")).toHaveAttribute("aria-pressed", "true");

  await seat.press("Pass the turn");
  await expect(seat.steps).toHaveAttribute("data-step", "upkeep");
  await seat.press("Always yield to this trigger");
  await expect(seat.steps).toHaveAttribute("data-step", "draw");
  await seat.answer(() => page.keyboard.press("e"));
  await expect(seat.steps).toHaveAttribute("data-turn", "3");
  await expect(seat.steps).toHaveAttribute("data-step", "main1");
  await seat.expectLife("Bob", 21);
});

test("Why? gives reasons, layers, sources and rules", async ({ page }) => {
  const seat = new Seat(page);
  await seat.stage(`
cards:
  - {name: <b>Banner</b>, cost: "{1}", type: Enchantment, text: "Creatures you control get +1/+1."}
players:
  - {name: Ann, battlefield: [Grizzly Bears, <b>Banner</b>], hand: [Shock, Forest]}
  - {name: Bob}`);
  await seat.card("Grizzly Bears").click({ button: "right" });
  const layers = seat.dialog.getByRole("list", { name: "Layers" });
  await expect(layers).toContainText(/7c.*3\/3.*<b>Banner<\/b>.*CR 613/);
  await page.keyboard.press("Escape");
  await seat.card("Shock").hover();
  await page.keyboard.press("w");
  await expect(seat.dialog.getByRole("list", { name: "What is in the way" })).toContainText(/\bpa(y|id)\b.*CR \d/);
});

import { expect, test } from "./fixtures";
import { Friend, interrupt, playUntil, whoIsAsked } from "./friend";

test.use({ actionTimeout: 30_000 });
test.slow(); // several browsers share the machine

test("two browsers play the best of three through a reload and a restart, and then a rematch", async ({ visitor, server }) => {
  const [ann, bob, cy] = [new Friend(await visitor(), "Ann"), new Friend(await visitor(), "Bob"), new Friend(await visitor(), "Cy")];
  const players = [ann, bob];
  const invitation = await ann.host({ format: "Limited", seats: 2, bestOf: 3, clock: "25 min each" });
  await bob.importDeck("Woods", "30 Forest\n30 Grizzly Bears\n\nSideboard\n2 Shock");
  await bob.page.goto(invitation);
  await bob.sit();
  await bob.ready("Woods");
  await bob.say("Good luck");
  await ann.ready("Red starter");
  await expect(ann.chat).toContainText("Bob Good luck");
  await expect(ann.page.locator("body")).not.toContainText("Woods");
  await ann.button("Start the match").click();
  await expect(ann.page).toHaveURL(/#\/table\//);
  await cy.page.goto(invitation);
  await expect(ann.page.locator(".company")).toContainText("1 watching");

  await playUntil(2, players);
  await interrupt(server, "SIGKILL", players, cy);
  await expect(cy.chat).toContainText("Bob Good luck");
  await playUntil(4, players);
  await expect(cy.page.getByRole("log")).toContainText("Bob plays Forest");
  const held = '[data-zone="hand"] [data-object]';
  await expect(bob.page.locator(held)).not.toHaveCount(0);
  await expect(cy.page.locator(held)).toHaveCount(0);

  const nextGame = async (loser: Friend, score: RegExp, sideboard: () => Promise<void>): Promise<void> => {
    await loser.concede();
    for (const player of players) {
      await expect(player.result).toContainText(score);
      await player.button("Next game").click();
    }
    await sideboard();
    await bob.button("Play").click();
    await loser.dialog.locator("[data-option]").filter({ hasText: loser.name }).click();
    await expect(loser.dialog).toContainText("You go first");
  };
  await nextGame(bob, /Ann 1.*Bob 0/, () => bob.page.getByRole("region", { name: "Sideboard" }).getByRole("button", { name: "2 Shock" }).click());
  await expect(cy.page.getByLabel(/Bob: library.*\b54\b/i)).toBeAttached();
  await playUntil(2, players);
  await nextGame(ann, /Ann 1.*Bob 1/, () => expect(bob.page.getByRole("region", { name: "Deck", exact: true })).toContainText(/1\s*Shock/));
  await playUntil(1, players);
  await bob.concede();
  await expect(ann.result).toContainText(/Victory.*The match is over.*Ann 2.*Bob 1/);

  await ann.button("Rematch").click();
  await expect(bob.result).toContainText("Ann would like a rematch");
  await expect(await bob.watchReplay(3)).toContainText("Ann wins");
  await bob.page.goto(invitation);
  await bob.ready("Green starter");
  await expect(ann.result).toBeHidden();
  await expect((await whoIsAsked(players)).player.dialog).toContainText("Mulligan");
});

test("two browsers and two bots play Commander through a reload and a restart", async ({ visitor, server }) => {
  const [ann, bob, cy] = [new Friend(await visitor(), "Ann"), new Friend(await visitor(), "Bob"), new Friend(await visitor(), "Cy")];
  const players = [ann, bob];
  await ann.host({ format: "Commander", seats: 4, listed: true });
  await ann.page.getByLabel("A bot for seat 3").selectOption("heuristic kess");
  await ann.page.getByLabel("A bot for seat 4").selectOption("heuristic trostani");
  await ann.ready("Trostani starter");
  await bob.page.goto("/#/lobby");
  await bob.page.getByRole("group", { name: "Ann's table" }).getByRole("link", { name: "Join" }).click();
  await bob.sit();
  await bob.ready("Kess starter");
  await ann.button("Start the match").click();
  await cy.page.goto("/#/lobby");
  await cy.page.getByRole("group", { name: "Ann's table" }).getByRole("link", { name: "Watch" }).click();
  await cy.expectLife("Bot 4", 40);
  await expect(ann.page.locator('.opponent [data-zone="command"]')).toHaveCount(3);

  await playUntil(4, players);
  await interrupt(server, "SIGTERM", players, cy);
  await playUntil(7, players);
  await cy.say("Nice pod");
  await expect(ann.chat).toContainText("Nice pod");
  await expect(cy.page.getByRole("log")).toContainText(/Bot \d plays/);

  await bob.concede();
  await expect(cy.page.getByRole("log")).toContainText(/Bob (concede|lose|los)/);
  await ann.concede();
  await expect(ann.result).toContainText("Defeat", { timeout: 60_000 });
  await expect(await ann.watchReplay(1)).toContainText(/Bot \d wins/);
});

test("the waiting room checks decks, copies its link on plain http, and lets its host remove someone", async ({ visitor }) => {
  const [ann, bob] = [new Friend(await visitor(), "Ann"), new Friend(await visitor(), "<b>Bob</b>")];
  await ann.page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  const invitation = await ann.host({ format: "Constructed", seats: 3 });
  await ann.button("Copy the link").click();
  await expect(ann.button("Copied")).toBeVisible();
  await ann.page.getByLabel("Message").press("ControlOrMeta+V");
  await expect(ann.page.getByLabel("Message")).toHaveValue(invitation);

  await bob.importDeck("Scraps", "9 Forest");
  await bob.page.getByRole("link", { name: "Lobby" }).click();
  await expect(bob.page.getByText("Nobody else has listed a table")).toBeVisible();
  await bob.page.goto(invitation);
  await bob.sit();
  await bob.ready("Scraps");
  await expect(bob.page.getByRole("alert")).toContainText("the deck has 9 cards, and constructed needs at least 60");
  await bob.say("<img src=x onerror=alert(1)>");
  await expect(ann.chat).toContainText("<b>Bob</b> <img src=x onerror=alert(1)>");
  await expect(ann.button("Start the match")).toBeDisabled();

  await ann.button("Remove <b>Bob</b>").click();
  await bob.sit();
  await ann.button("Leave the table").click();
  await expect(bob.page.getByRole("list", { name: "Seats" })).toContainText("You · Host");
  await bob.button("Close the table").click();
  await bob.button("Close it for everyone").click();
  await expect(bob.page).toHaveURL(/#\/lobby$/);
  await ann.page.goto(invitation);
  await expect(ann.page.getByRole("heading")).toHaveText("This table is no longer open");
});

test("a bot plays for someone absent until they take the seat back", async ({ visitor }) => {
  const [ann, bob] = [new Friend(await visitor(), "Ann"), new Friend(await visitor(), "Bob")];
  const invitation = await ann.host({ format: "Casual", seats: 2 });
  await ann.ready("Red starter");
  await bob.page.goto(invitation);
  await bob.sit();
  await bob.ready("Green starter");
  await ann.button("Start the match").click();
  await expect(ann.people.getByRole("img", { name: "Connected" })).toHaveCount(2);
  await bob.page.goto("about:blank");
  await ann.seeBoard();
  await ann.button("Let a bot play for Bob").click();
  await expect(ann.people).toContainText("a bot plays");
  if (await ann.button("Back to the choice").isVisible()) {
    await ann.button("Back to the choice").click();
  }
  await playUntil(3, [ann]);

  await bob.page.goto("/");
  await bob.page.getByRole("link", { name: "Return" }).click();
  await bob.button("Take my seat back").click();
  await expect(ann.people).not.toContainText("a bot plays");
  await playUntil(4, [ann, bob]);
});

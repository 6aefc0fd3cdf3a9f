import type { JSX } from "preact";

const topics: Record<string, [string, string][]> = {
  Position: [
    ["players: [{name, life, choices}]", "in turn order, with battlefield, hand, library, graveyard, exile and command"],
    ["3 Forest", "copies of a card"],
    ['{card: Forest, tapped: true, counters: {"+1/+1": 2}, as: mine}', '"@mine" then names that card anywhere'],
    ["cards: [{name, cost, type, text, pt, loyalty}]", "made-up cards"],
    ["format: commander", "40 life, and commanders in command"],
  ],
  Script: [
    ["{cast: Shock, targets: [B]}", "using: flashback picks a way to cast it"],
    ["{play: Forest}", "play a land"],
    ['{activate: "{T}: Draw", of: NAME}', "an ability, by how its text begins"],
    ["{attack: [NAME, {card, at}]}", "declare attackers"],
    ["{block: [{card, attacker}]}", "declare blockers"],
    ["{resolve: all}", "or a number of objects; without it, an instant is a response"],
    ["turn: 2, step: upkeep, player: B", "beside a move; they carry over to the next"],
    ["choices: [true, 3, Forest, mode 2, none]", "a player's answers to every other question"],
  ],
  Checks: [
    ["expect: [CHECK]", "at the end, or as a move"],
    ["{player: B, life: 17}", "also counters, mana and result"],
    ["{card: NAME, pt: 3/3, has: [flying]}", "also zone, count, tapped, damage, is, is_not and lacks"],
    ["{player: A, can_cast: NAME}", "also cannot_cast, can_play and can_activate"],
    ["until: {turn: 2, step: end}", "play on to there before the checks"],
  ],
};

/** Reference is the scenario format in brief. */
export function Reference(): JSX.Element {
  return (
    <details class="panel sandbox-reference">
      <summary>How to write a scenario</summary>
      {Object.entries(topics).map(([topic, entries]) => (
        <section key={topic}>
          <h4>{topic}</h4>
          <dl>
            {entries.map(([form, meaning]) => (
              <div key={form}>
                <dt>{form}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      <p class="muted">A line with --- starts another scenario. The whole format is in docs/scenarios.md.</p>
    </details>
  );
}

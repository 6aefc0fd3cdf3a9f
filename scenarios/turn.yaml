name: The first of two players skips the first draw
rules: [103.8a, 504.1]
players: [{name: A}, {name: B}]
until: {turn: 2, step: draw}
expect:
  - {player: A, zone: hand, count: 0}
  - {player: B, zone: hand, count: 1}
---
name: Only the active player's permanents untap
rules: [502.3]
players:
  - {name: A, battlefield: [{card: Forest, tapped: true}]}
  - {name: B, battlefield: [{card: Island, tapped: true}]}
expect:
  - {card: Forest, tapped: false}
  - {card: Island, tapped: true}
---
name: One land a turn, in a main phase, with the stack empty
rules: [305.1, 305.2]
players:
  - {name: A, battlefield: [Mountain], hand: [2 Forest, Shock]}
  - {name: B}
script:
  - {step: upkeep, expect: [{player: A, cannot_play: Forest}]}
  - {step: main1, cast: Shock, targets: [B]}
  - {expect: [{player: A, cannot_play: Forest}]}
  - {play: Forest}
  - {step: main2, expect: [{player: A, cannot_play: Forest}]}
  - {turn: 3, expect: [{player: A, can_play: Forest}]}
---
name: An effect allows a second land, and no third
rules: [305.2]
cards:
  - {name: Homestead, type: Enchantment, text: You may play an additional land on each of your turns.}
players:
  - {name: A, battlefield: [Homestead], hand: [3 Forest]}
  - {name: B}
script:
  - {play: Forest}
  - {play: Forest}
  - {expect: [{player: A, cannot_play: Forest}]}
---
name: In cleanup the hand shrinks to seven, and damage wears off together with the effect that made it survivable
rules: [514.1, 514.2]
players:
  - {name: A, battlefield: [Forest, Mountain, Grizzly Bears], hand: [Giant Growth, Shock, 7 Island, Swamp], choices: [Swamp]}
  - {name: B}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {step: end, expect: [{card: Grizzly Bears, pt: 5/5, damage: 2}]}
until: {step: cleanup}
expect:
  - {card: Grizzly Bears, pt: 2/2, damage: 0}
  - {player: A, zone: hand, count: 7}
  - {zone: graveyard, card: Swamp}
---
name: A trigger in cleanup gives priority, and another cleanup step follows
rules: [514.3a]
cards:
  - {name: Refill, type: Enchantment, text: "Whenever you discard a land card, draw a card."}
players:
  - {name: A, battlefield: [Refill], hand: [7 Shock, Swamp], choices: [Swamp, Shock]}
  - {name: B}
until: {turn: 2, step: upkeep}
expect:
  - {player: A, zone: hand, count: 7}
  - {player: A, zone: graveyard, count: 2}
---
name: An extra turn comes next, and then the usual order goes on
rules: [500.7]
cards:
  - {name: Again, cost: "{0}", type: Sorcery, text: Take an extra turn after this one.}
players:
  - {name: A, hand: [Again]}
  - {name: B}
script:
  - {cast: Again}
  - {turn: 2, expect: [{player: A, zone: hand, count: 1}, {player: B, zone: hand, count: 0}]}
until: {turn: 3}
expect:
  - {player: B, zone: hand, count: 1}
---
name: An additional combat phase has its own attack
rules: [500.8]
cards:
  - name: Second Charge
    cost: "{0}"
    type: Sorcery
    text: Untap all creatures you control. After this main phase, there is an additional combat phase followed by an additional main phase.
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Second Charge]}
  - {name: B}
script:
  - {attack: [Grizzly Bears]}
  - {step: main2, cast: Second Charge}
  - {attack: [Grizzly Bears]}
until: {step: end}
expect:
  - {player: B, life: 16}
---
name: A player who leaves takes their cards along, and the others play on
rules: [800.4a]
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, battlefield: [Giant Spider], life: 2}
  - {name: C}
script:
  - {attack: [Grizzly Bears]}
  - {turn: 2, step: main1, player: C, expect: [{player: C, zone: hand, count: 1}]}
expect:
  - {card: Giant Spider, count: 0}
  - {player: B, result: lost}
  - {player: A, result: not_won}

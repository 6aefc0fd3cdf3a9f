name: Without flash a creature waits for its controller's main phase
rules: [117.1a, 702.8a]
players:
  - {name: A}
  - {name: B, battlefield: [2 Island], hand: [Spectral Sailor, Omenspeaker]}
script:
  - {player: B, expect: [{player: B, can_cast: Spectral Sailor}, {player: B, cannot_cast: Omenspeaker}]}
  - {turn: 2, expect: [{player: B, can_cast: Omenspeaker}]}
---
name: A spell needs a legal target, unless it may have none
rules: [601.2c, 115.6]
cards:
  - {name: Maybe, cost: "{0}", type: Sorcery, text: Tap up to one target creature. Draw a card.}
players:
  - {name: A, battlefield: [3 Swamp], hand: [Murder, Maybe]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Murder}]}
  - {cast: Maybe}
expect:
  - {zone: hand, card: Wastes}
---
name: Modes happen in printed order, and one with no legal target is not offered
rules: [700.2a, 608.2c]
cards:
  - name: Edict of Choices
    cost: "{0}"
    type: Sorcery
    text: |
      Choose two —
      • Create a 1/1 white Soldier creature token.
      • Destroy target artifact.
      • Put a +1/+1 counter on each creature you control.
      • You gain 5 life.
players:
  - {name: A, hand: [Edict of Choices], choices: [mode 3, mode 1]}
  - {name: B}
script:
  - {cast: Edict of Choices}
expect:
  - {card: Soldier, pt: 2/2}
  - {player: A, life: 20}
  - {player: A, never_offered: mode 2}
---
name: X is announced, paid for, and counts towards mana value on the stack
rules: [107.3a, 202.3e]
cards:
  - {name: Disdain, cost: "{0}", type: Instant, text: Counter target spell with mana value 4 or greater.}
players:
  - {name: A, battlefield: [5 Mountain], hand: [Blaze], choices: [3]}
  - {name: B, hand: [Disdain]}
script:
  - {cast: Blaze, targets: [B]}
  - {player: B, expect: [{player: B, can_cast: Disdain}]}
expect:
  - {player: B, life: 17}
  - {card: Mountain, tapped: true, count: 4}
  - {player: A, never_offered: 5}
---
name: Damage is divided on casting, and the share of a target that has gone is lost
rules: [601.2d, 608.2b]
cards:
  - {name: Fork Fire, cost: "{0}", type: Instant, text: "Fork Fire deals 3 damage divided as you choose among one, two, or three targets."}
players:
  - {name: A, hand: [Fork Fire], choices: [{B: 1, Grizzly Bears: 2}]}
  - {name: B, battlefield: [Island, Grizzly Bears], hand: [Unsummon]}
script:
  - {cast: Fork Fire, targets: [Grizzly Bears, B]}
  - {player: B, cast: Unsummon, targets: [Grizzly Bears]}
expect:
  - {player: B, life: 19}
---
name: An additional cost must be payable, and is paid even if the spell is countered
rules: [601.2h, 118.8]
cards:
  - {name: Rummage, cost: "{0}", type: Instant, text: "As an additional cost to cast this spell, discard a card.\nDraw two cards."}
players:
  - {name: A, hand: [2 Rummage, Forest], choices: [Forest]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {cast: Rummage}
  - {expect: [{player: A, cannot_cast: Rummage}]}
  - {player: B, cast: Counterspell, targets: [Rummage]}
expect:
  - {player: A, zone: hand, count: 1}
  - {zone: graveyard, card: Forest}
---
name: An increase applies on top of an alternative cost
rules: [118.9d, 601.2f]
cards:
  - {name: Blood Spark, cost: "{4}{R}", type: Instant, text: "You may pay 3 life rather than pay this spell's mana cost.\nDraw a card."}
  - {name: Tariff, type: Artifact, text: "Spells cost {1} more to cast."}
players:
  - {name: A, battlefield: [Wastes], hand: [2 Blood Spark]}
  - {name: B, battlefield: [Tariff]}
script:
  - {cast: Blood Spark, using: alternative}
  - {expect: [{player: A, life: 17}, {player: A, cannot_cast: Blood Spark}]}
---
name: Increases come before reductions, and a generic reduction leaves coloured mana alone
rules: [601.2f, 118.7a]
cards:
  - {name: Tariff, type: Artifact, text: "Spells cost {1} more to cast."}
  - {name: Subsidy, type: Artifact, text: "Instant spells you cast cost {2} less to cast."}
players:
  - {name: A, battlefield: [Subsidy, Tariff, Mountain], hand: [2 Shock]}
  - {name: B}
script:
  - {cast: Shock, targets: [B]}
  - {expect: [{card: Mountain, tapped: true}, {player: A, cannot_cast: Shock}]}
---
name: The cost is fixed before its reducer is sacrificed to pay it
rules: [601.2f, 601.2h]
cards:
  - {name: Acolyte, type: Creature — Cleric, pt: 1/1, text: "Spells you cast cost {1} less to cast."}
  - {name: Reap, cost: "{1}{B}", type: Instant, text: "As an additional cost to cast this spell, sacrifice a creature.\nDraw two cards."}
players:
  - {name: A, battlefield: [Acolyte, Swamp], hand: [Reap]}
  - {name: B}
script:
  - {cast: Reap}
expect:
  - {player: A, zone: hand, count: 2}
---
name: A card with no mana cost cannot be cast for it
rules: [118.6]
cards:
  - {name: Priceless, type: Sorcery, text: Draw a card.}
  - {name: Gratis, cost: "{0}", type: Sorcery, text: Draw a card.}
players:
  - {name: A, hand: [Priceless, Gratis]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Priceless}, {player: A, can_cast: Gratis}]}
---
name: Life is paid only by a player who has that much
rules: [119.4]
cards:
  - {name: Pact Stone, type: Artifact, text: "Pay 3 life: Draw a card."}
players:
  - {name: A, life: 5, battlefield: [Pact Stone]}
  - {name: B}
script:
  - {activate: Pay 3 life}
  - {expect: [{player: A, life: 2}, {player: A, cannot_activate: Pay 3 life}]}
---
name: A new creature cannot pay with the tap symbol until its controller's next turn
rules: [302.6]
players:
  - {name: A, battlefield: [Forest], hand: [Llanowar Elves]}
  - {name: B}
script:
  - {cast: Llanowar Elves}
  - {turn: 2, expect: [{player: A, cannot_activate: "{T}: Add"}]}
  - {turn: 3, mana: "{G}", of: Llanowar Elves}
  - {expect: [{player: A, mana: {G: 1}}]}
---
name: Once each turn means each player's turn
rules: [602.5b]
cards:
  - {name: Rootling, type: Creature — Lizard, pt: 1/1, text: "{0}: This creature gets +2/+2 until end of turn. Activate only once each turn."}
players:
  - {name: A, battlefield: [Rootling]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {expect: [{player: A, cannot_activate: "{0}"}]}
  - {turn: 2, activate: "{0}"}
expect:
  - {card: Rootling, pt: 3/3}
---
name: A legendary sorcery needs a legendary creature or planeswalker
rules: [205.4e]
cards:
  - {name: Deed, cost: "{0}", type: Legendary Sorcery, text: You gain 1 life.}
  - {name: Hero, cost: "{0}", type: Legendary Creature — Human, pt: 1/1}
  - {name: Relic, cost: "{0}", type: Legendary Artifact}
players:
  - {name: A, battlefield: [Relic], hand: [Deed, Hero]}
  - {name: B, battlefield: [Hero]}
script:
  - {expect: [{player: A, cannot_cast: Deed}]}
  - {cast: Hero}
  - {cast: Deed}
expect:
  - {player: A, life: 21}
---
name: A spell that may have no mode must still be paid for
rules: [700.2a, 601.2h]
cards:
  - {name: Whim, cost: "{R}", type: Instant, text: "Choose up to one —\n• You gain 1 life.\n• Draw a card."}
players:
  - {name: A, battlefield: [Forest], hand: [Whim]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Whim}]}
---
name: Entwine buys every mode
rules: [702.42a]
cards:
  - {name: Braid, cost: "{G}", type: Instant, text: "Choose one —\n• You gain 1 life.\n• Each opponent loses 2 life.\nEntwine {2}"}
players:
  - {name: A, battlefield: [4 Forest], hand: [2 Braid], choices: [true, mode 1]}
  - {name: B}
script:
  - {cast: Braid}
  - {cast: Braid}
expect:
  - {player: A, life: 22}
  - {player: B, life: 18}
  - {zone: battlefield, card: Forest, tapped: true, count: 4}
---
name: Escalate is paid for each mode beyond the first
rules: [702.120a]
cards:
  - name: Ladder
    cost: "{G}"
    type: Instant
    text: "Escalate {1}\nChoose one or more —\n• You gain 1 life.\n• Each opponent loses 2 life.\n• Draw a card."
players:
  - {name: A, battlefield: [4 Forest], hand: [Ladder], choices: [[mode 1, mode 2, mode 3]]}
  - {name: B}
script:
  - {cast: Ladder}
expect:
  - {player: B, life: 18}
  - {zone: battlefield, card: Forest, tapped: true, count: 3}
---
name: A card is suspended only when it could be cast, cost and targets aside
rules: [702.62a]
cards:
  - {name: Slow Blow, cost: "{5}{R}", type: Sorcery, text: "Destroy target creature.\nSuspend 2—{R}"}
players:
  - {name: A, battlefield: [Mountain], hand: [Slow Blow]}
  - {name: B}
script:
  - {step: upkeep, expect: [{player: A, cannot_activate: suspend}]}
  - {step: main1, activate: suspend}
expect:
  - {zone: exile, card: Slow Blow, counters: {time: 2}}

name: Each keyword action is an event, whatever its number
rules: [701.47a, 701.15a, 603.2]
cards:
  - {name: Muster, cost: "{0}", type: Sorcery, text: "Amass Orcs 2. Goad all creatures your opponents control."}
  - {name: Herald, type: Enchantment, text: "Whenever you amass, you gain 1 life.\nWhenever you goad a creature, you gain 10 life."}
players:
  - {name: A, battlefield: [Herald], hand: [Muster]}
  - {name: B, battlefield: [2 Grizzly Bears, Herald]}
script:
  - {cast: Muster}
expect:
  - {player: A, life: 41}
  - {player: B, life: 20}
---
name: A keyword action can be replaced
rules: [701.48a, 614.1a]
cards:
  - {name: Study, cost: "{0}", type: Sorcery, text: Learn.}
  - {name: Ember Bird, type: Creature — Phoenix, pt: 2/2, text: "As long as this card is in your graveyard, if you would learn, you may instead return this card to the battlefield."}
players:
  - {name: A, graveyard: [Ember Bird], hand: [Study, Forest], choices: [true]}
  - {name: B}
script:
  - {cast: Study}
expect:
  - {card: Ember Bird}
  - {zone: hand, card: Forest}
---
name: It is the player who suspects a creature that has suspected it, not its controller
rules: [701.60a]
cards:
  - {name: Accuse, cost: "{0}", type: Sorcery, text: Suspect target creature.}
  - {name: Herald, type: Enchantment, text: "Whenever you suspect a creature, you gain 1 life."}
players:
  - {name: A, battlefield: [Herald], hand: [Accuse]}
  - {name: B, battlefield: [Grizzly Bears, Herald]}
script:
  - {cast: Accuse, targets: [Grizzly Bears]}
expect:
  - {player: A, life: 21}
  - {player: B, life: 20}
---
name: A goaded creature is told from the others as it attacks and as it dies
rules: [701.15b, 603.10a]
cards:
  - {name: Taunt, cost: "{0}", type: Sorcery, text: Goad target creature.}
  - {name: Herald, type: Enchantment, text: "Whenever a goaded creature attacks, it deals 1 damage to its controller.\nWhenever a goaded attacking or blocking creature dies, you gain 10 life."}
  - {name: Purge, cost: "{0}", type: Instant, text: Destroy all creatures.}
players:
  - {name: A, battlefield: [Herald], hand: [Taunt, Purge]}
  - {name: B, battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {cast: Taunt, targets: [Grizzly Bears]}
  - {turn: 2, step: attackers, player: B, attack: [Grizzly Bears, Llanowar Elves]}
  - {resolve: all}
  - {player: A, cast: Purge}
expect:
  - {player: A, life: 30}
  - {player: B, life: 19}
---
name: A player removes counters by an effect or a cost, and not by damage
rules: [122.1, 120.3c]
cards:
  - {name: Seer, type: Planeswalker — Jace, loyalty: 6, text: "−2: Draw a card."}
  - {name: Herald, type: Enchantment, text: "Whenever you remove a loyalty counter from a planeswalker, you gain 1 life."}
players:
  - {name: A, battlefield: [Seer, Herald, Mountain], hand: [Shock]}
  - {name: B}
script:
  - {activate: "−2"}
  - {resolve: all}
  - {cast: Shock, targets: [Seer]}
expect:
  - {player: A, life: 22}
---
name: A roll triggers only what waits for its result
rules: [706.2]
cards:
  - {name: Cup, type: Artifact, text: "{0}: Roll a six-sided die."}
  - {name: Herald, type: Enchantment, text: "Whenever you roll a 1 or higher, you gain 1 life.\nWhenever you roll a 7 or 8, you gain 10 life."}
players:
  - {name: A, battlefield: [Cup, Herald]}
  - {name: B}
script:
  - {activate: "{0}"}
expect:
  - {player: A, life: 21}
---
name: An attack is measured by all the creatures that were declared
rules: [508.1m, 508.3d]
cards:
  - name: Herald
    type: Enchantment
    text: |-
      Whenever you attack with exactly two creatures, you gain 1 life.
      Whenever you attack with exactly one creature, you gain 100 life.
      Whenever you attack with creatures with total power 4 or greater, you gain 10 life.
      Whenever you attack with creatures with total power 5 or greater, you gain 1000 life.
players:
  - {name: A, battlefield: [Herald, {card: Grizzly Bears, as: one}, {card: Grizzly Bears, as: two}, Llanowar Elves]}
  - {name: B}
script:
  - {attack: ["@one", "@two"]}
expect:
  - {player: A, life: 31}
---
name: A mode that is chosen at random is one whose targets can be chosen
rules: [700.2b]
cards:
  - name: Gambler
    cost: "{0}"
    type: Enchantment
    text: |-
      When this enchantment enters, choose one at random —
      • Destroy target artifact.
      • You gain 3 life.
      • Destroy target creature.
players:
  - {name: A, hand: [3 Gambler]}
  - {name: B}
script:
  - {cast: Gambler}
  - {resolve: all}
  - {cast: Gambler}
  - {resolve: all}
  - {cast: Gambler}
expect:
  - {player: A, life: 29}
---
name: Each player has an X of their own, and "for every" rounds down
rules: [107.3c, 107.1a]
cards:
  - {name: Levy, cost: "{0}", type: Sorcery, text: "Each player loses X life, where X is the number of lands they control."}
  - {name: Tithe, cost: "{0}", type: Sorcery, text: You gain 10 life for every two lands you control.}
players:
  - {name: A, battlefield: [3 Forest], hand: [Levy, Tithe]}
  - {name: B, battlefield: [Forest]}
script:
  - {cast: Levy}
  - {resolve: all}
  - {cast: Tithe}
expect:
  - {player: A, life: 27}
  - {player: B, life: 19}

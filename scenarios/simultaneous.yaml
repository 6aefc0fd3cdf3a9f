name: Players who each mill do so at once
rules: [608.2f]
cards:
  - {name: Erode, cost: "{0}", type: Sorcery, text: Each player mills two cards.}
  - {name: Watcher, type: Enchantment, text: "Whenever one or more land cards are put into a graveyard from anywhere, you gain 1 life."}
players:
  - {name: A, battlefield: [Watcher], hand: [Erode]}
  - {name: B}
script:
  - {cast: Erode}
expect:
  - {zone: graveyard, card: Wastes, count: 4}
  - {player: A, life: 21}
---
name: Players who each investigate do so at once
rules: [608.2f]
cards:
  - {name: Inquest, cost: "{0}", type: Sorcery, text: Each player investigates.}
  - {name: Watcher, type: Enchantment, text: "Whenever one or more artifacts enter, you gain 1 life."}
players:
  - {name: A, battlefield: [Watcher], hand: [Inquest]}
  - {name: B}
script:
  - {cast: Inquest}
expect:
  - {player: A, zone: battlefield, card: Clue, count: 1}
  - {player: B, zone: battlefield, card: Clue, count: 1}
  - {player: A, life: 21}
---
name: What one source deals to one recipient at once is one event
rules: [120.4]
cards:
  - {name: Fork Bolt, cost: "{0}", type: Sorcery, text: Fork Bolt deals 2 damage to any target and 1 damage to you.}
  - {name: Amplifier, type: Enchantment, text: "If a source would deal damage to a player, it deals that much damage plus 1 to that player instead."}
players:
  - {name: A, battlefield: [Amplifier], hand: [Fork Bolt]}
  - {name: B}
script:
  - {cast: Fork Bolt, targets: [A]}
expect:
  - {player: A, life: 16}
---
name: Damage that is partly redirected is dealt at once with the rest
rules: [614.9, 702.15e]
cards:
  - {name: Leech, type: Creature — Leech, pt: 3/3, text: Lifelink}
  - {name: Watcher, type: Enchantment, text: "Whenever you gain life, draw a card."}
  - {name: Martyr, type: Creature — Cleric, pt: 0/4, text: "{0}: The next 1 damage that would be dealt to you this turn is dealt to this creature instead."}
players:
  - {name: A, battlefield: [Leech, Watcher]}
  - {name: B, battlefield: [Martyr]}
script:
  - {step: attackers, attack: [Leech]}
  - {player: B, activate: "{0}"}
until: {step: main2}
expect:
  - {card: Martyr, damage: 1}
  - {player: B, life: 18}
  - {player: A, life: 23}
  - {player: A, zone: hand, count: 1}
---
name: A shield can stop a part of the damage of each of several sources
rules: [615.7]
cards:
  - {name: Salve, cost: "{0}", type: Instant, text: Prevent the next 2 damage that would be dealt to any target this turn.}
  - {name: Leech, type: Creature — Leech, pt: 2/2, text: Lifelink}
players:
  - {name: A, battlefield: [Grizzly Bears, Leech]}
  - {name: B, hand: [Salve], choices: [1]}
script:
  - {step: attackers, attack: [Grizzly Bears, Leech]}
  - {player: B, cast: Salve, targets: [B]}
until: {step: main2}
expect:
  - {player: A, life: 21}
  - {player: B, life: 18}

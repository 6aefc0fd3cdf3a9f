name: A tied vote
rules: [701.38a]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Starting with you, each player votes for gold or glory. If gold gets more votes, you gain 5 life. If glory gets more votes or the vote is tied, draw a card."}
players:
  - {name: A, hand: [Spell], choices: [gold]}
  - {name: B, choices: [glory]}
script:
  - {cast: Spell}
expect:
  - {player: A, life: 20}
  - {player: A, zone: hand, card: Wastes, count: 1}
---
name: Additional votes are cast with the first
rules: [701.38d]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Starting with you, each player votes for gold or glory. For each gold vote, create a Treasure token. For each glory vote, investigate."}
  - {name: Seat, cost: "{0}", type: Enchantment, text: "While voting, you may vote an additional time."}
  - {name: Throne, cost: "{0}", type: Enchantment, text: "While voting, you get an additional vote."}
players:
  - {name: A, hand: [Spell], battlefield: [Seat], choices: [gold, true, glory]}
  - {name: B, battlefield: [Throne], choices: [gold, gold]}
script:
  - {cast: Spell}
expect:
  - {player: A, zone: battlefield, card: Treasure, count: 3}
  - {player: A, zone: battlefield, card: Clue, count: 1}
---
name: Only the permanents with the most votes are exiled
rules: [701.38b]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Starting with you, each player votes for a nonland permanent you don't control. Exile each permanent with the most votes or tied for most votes."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
  - {name: Ox, cost: "{3}{G}", type: Creature — Bear, pt: 4/4}
players:
  - {name: A, hand: [Spell], choices: [Ox]}
  - {name: B, battlefield: [Elk, Ox], choices: [Elk]}
  - {name: C, choices: [Ox]}
script:
  - {cast: Spell}
expect:
  - {player: B, zone: exile, card: Ox, count: 1}
  - {player: B, zone: battlefield, card: Elk, count: 1}
---
name: Secret votes for players
rules: [701.38b]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Each player secretly votes for a player, then those votes are revealed. Each player draws a card for each vote they received."}
players:
  - {name: A, hand: [Spell], choices: [B]}
  - {name: B, choices: [B]}
  - {name: C, choices: [A]}
script:
  - {cast: Spell}
expect:
  - {player: A, zone: hand, card: Wastes, count: 2} # one is the draw for the turn
  - {player: B, zone: hand, card: Wastes, count: 2}
  - {player: C, zone: hand, card: Wastes, count: 0}
---
name: A villainous choice may be of the impossible
rules: [701.55a, 701.55b, 701.55d]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Each opponent faces a villainous choice — That player sacrifices a creature of their choice, or you gain 3 life."}
players:
  - {name: A, hand: [Spell]}
  - {name: B, choices: [mode 1]}
  - {name: C, choices: [mode 2]}
script:
  - {cast: Spell}
expect:
  - {player: A, life: 23}
---
name: Players pay in turn, and all get the total
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Starting with you, each player may pay any amount of mana. Each player draws X cards, where X is the total amount of mana paid this way."}
players:
  - {name: A, hand: [Spell], battlefield: [2 Wastes], choices: [true, 2]}
  - {name: B, battlefield: [2 Wastes], choices: [true, 1]}
script:
  - {cast: Spell}
expect:
  - {player: B, zone: hand, card: Wastes, count: 3}

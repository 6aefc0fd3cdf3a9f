name: One of two results is chosen, and rolling both is one roll
rules: [706.4]
rolls: [7, 2]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Roll two d8 and choose one result. You gain life equal to that result. Each opponent loses life equal to the other result."}
  - {name: Watcher, cost: "{0}", type: Enchantment, text: "Whenever you roll one or more dice, draw a card."}
players:
  - {name: A, hand: [Spell], battlefield: [Watcher], choices: [2]}
  - {name: B}
script:
  - {cast: Spell}
expect:
  - {player: A, life: 22}
  - {player: B, life: 13}
  - {player: A, zone: hand, card: Wastes, count: 1}
---
name: An ignored roll never happened
rules: [706.6]
rolls: [3, 1, 5, 4]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Roll three six-sided dice. For each odd result, draw a card."}
  - {name: Luck, cost: "{0}", type: Enchantment, text: "If you would roll one or more dice, instead roll that many dice plus one and ignore the lowest roll."}
  - {name: Watcher, cost: "{0}", type: Enchantment, text: "Whenever you roll a die, you gain 1 life."}
players:
  - {name: A, hand: [Spell], battlefield: [Luck, Watcher]}
  - {name: B}
script:
  - {cast: Spell}
expect:
  - {player: A, life: 23}
  - {player: A, zone: hand, card: Wastes, count: 2}
---
name: Each player has a coin of their own
rules: [705.2]
flips: [win, lose]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Each player flips a coin. Each player whose coin comes up tails loses 2 life."}
players:
  - {name: A, hand: [Spell]}
  - {name: B}
script:
  - {cast: Spell}
expect:
  - {player: A, life: 20}
  - {player: B, life: 18}
---
name: A flip that is declined is not lost
rules: [705.2]
cards:
  - {name: Wager, cost: "{0}", type: Sorcery, text: "You may flip a coin. If you win the flip, you gain 3 life. If you lose the flip, you lose 1 life."}
flips: [lose]
players:
  - {name: A, hand: [2 Wager], choices: [false, true]}
  - {name: B}
script:
  - {cast: Wager}
  - {resolve: all}
  - {expect: [{player: A, life: 20}]}
  - {cast: Wager}
expect:
  - {player: A, life: 19}

name: A restarted game begins afresh, with its restarter going first and with the cards that were left in exile
rules: [727.1a, 727.2, 727.4, 727.5]
cards:
  - {name: Golem, type: Artifact, text: "{0}: Exile target permanent.\n{T}: Restart the game, leaving in exile all non-Aura permanent cards exiled with this artifact. Then put those cards onto the battlefield under your control."}
  - {name: Bait, type: Creature — Bear, pt: 2/2, text: "When this creature enters, you gain 1 life."}
players:
  - {name: A, life: 3, battlefield: [Bait, Forest], choices: [false]}
  - {name: B, life: 5, battlefield: [Golem], choices: [false]}
script:
  - {player: B, activate: "{0}", targets: [Bait]}
  - {resolve: all}
  - {player: B, activate: "{T}"}
  - {turn: 2, step: attackers, attack: [Bait]}
until: {turn: 2, step: main2}
expect:
  - {zone: battlefield, count: 1}
  - {player: A, life: 18}
  - {player: B, life: 21}
  - {player: B, zone: hand, count: 7}
  - {player: A, zone: library, count: 34}
---
name: A hand can be exiled for another before a mulligan is declared, and a short library loses the restarted game
rules: [103.5b, 727.3]
cards:
  - {name: Golem, type: Artifact, text: "{0}: Exile target permanent.\n{T}: Restart the game, leaving in exile all non-Aura permanent cards exiled with this artifact. Then put those cards onto the battlefield under your control."}
  - {name: Powder, type: Artifact, text: "Any time you could mulligan and this card is in your hand, you may exile all the cards from your hand, then draw that many cards."}
players:
  - {name: A, battlefield: [Golem], choices: [false]}
  - {name: B, library: [20 Powder], choices: [true, false, false]}
  - {name: C, library: [6 Wastes], choices: [false]}
script:
  - {activate: "{T}"}
until: {turn: 2, step: upkeep}
expect:
  - {player: B, zone: exile, count: 7}
  - {player: B, zone: hand, count: 7}
  - {player: C, result: lost}
---
name: The first mulligan is free with more than two players
rules: [103.5c, 800.6, 800.7]
cards:
  - {name: Golem, type: Artifact, text: "{0}: Exile target permanent.\n{T}: Restart the game, leaving in exile all non-Aura permanent cards exiled with this artifact. Then put those cards onto the battlefield under your control."}
players:
  - {name: A, battlefield: [Golem], choices: [false]}
  - {name: B, choices: [true, false]}
  - {name: C, choices: [true, true, Wastes, false]}
script:
  - {activate: "{T}"}
until: {turn: 2, step: draw}
expect:
  - {player: A, zone: hand, count: 8}
  - {player: B, zone: hand, count: 7}
  - {player: C, zone: hand, count: 6}
---
name: A card that only a later player may begin the game with
rules: [103.6a]
cards:
  - {name: Caverns, type: Land, text: "If this card is in your opening hand and you're not the starting player, you may begin the game with Caverns on the battlefield with a luck counter on it. If you do, exile a card from your hand."}
players:
  - {name: A, hand: [Caverns]}
  - {name: B, hand: [Caverns, Forest], choices: [true]}
expect:
  - {player: A, zone: hand, card: Caverns}
  - {player: B, card: Caverns, counters: {luck: 1}}
  - {zone: exile, card: Forest}
---
name: A card that exiles another from the opening hand can be the only one there
rules: [103.6a]
cards:
  - {name: Grotto, type: Land, text: "If this card is in your opening hand and you're not the starting player, you may begin the game with Grotto on the battlefield with a luck counter on it. If you do, exile a card from your hand."}
players:
  - {name: A}
  - {name: B, hand: [Grotto], choices: [true]}
expect:
  - {card: Grotto, counters: {luck: 1}}
  - {zone: exile, count: 0}

name: Ending the turn exiles the stack, drops waiting triggers and skips the end step
rules: [724.1a, 724.1b, 724.1d, 724.1e]
cards:
  - {name: Finale, cost: "{0}", type: Instant, text: Destroy all creatures. End the turn.}
  - {name: Mourner, type: Creature — Human, pt: 1/1, text: "When this creature dies, you gain 1 life."}
  - {name: Clock, type: Artifact, text: "At the beginning of your end step, you gain 2 life."}
  - {name: Tonic, cost: "{0}", type: Instant, text: You gain 4 life.}
players:
  - {name: A, battlefield: [Mourner, Clock], hand: [Tonic, Finale]}
  - {name: B}
script:
  - {cast: Tonic}
  - {cast: Finale}
until: {turn: 2, step: upkeep}
expect:
  - {zone: exile, count: 2}
  - {zone: graveyard, card: Mourner}
  - {player: A, life: 20}
---
name: Ending the combat phase removes the attackers, and the turn goes on
rules: [724.2d, 724.2e]
cards:
  - {name: Truce, cost: "{0}", type: Instant, text: End the combat phase.}
  - {name: Bell, type: Artifact, text: "At end of combat, you gain 1 life.\nAt the beginning of your postcombat main phase, you gain 2 life."}
players:
  - {name: A, battlefield: [Grizzly Bears, Bell]}
  - {name: B, hand: [Truce]}
script:
  - {step: attackers, attack: [Grizzly Bears]}
  - {player: B, cast: Truce}
until: {turn: 1, step: main2}
expect:
  - {card: Grizzly Bears, attacking: false}
  - {player: A, life: 22}
  - {player: B, life: 20}
---
name: Each skip of a combat phase uses up one
rules: [614.10a]
cards:
  - {name: Envoy, cost: "{0}", type: Sorcery, text: Target opponent skips their next combat phase.}
  - {name: Drum, type: Artifact, text: "At the beginning of combat on your turn, you gain 1 life."}
players:
  - {name: A, hand: [2 Envoy]}
  - {name: B, battlefield: [Drum]}
script:
  - {cast: Envoy, targets: [B]}
  - {cast: Envoy, targets: [B]}
until: {turn: 6, step: end}
expect:
  - {player: B, life: 21}
---
name: Skipping all combat phases of the next turn leaves this turn's and later ones
rules: [500.11]
cards:
  - {name: Lull, cost: "{0}", type: Sorcery, text: Target player skips all combat phases of their next turn.}
  - {name: Drum, type: Artifact, text: "At the beginning of combat on your turn, you gain 1 life."}
players:
  - {name: A, hand: [Lull], battlefield: [Drum]}
  - {name: B}
script:
  - {cast: Lull, targets: [A]}
  - {step: end, expect: [{player: A, life: 21}]}
until: {turn: 5, step: end}
expect:
  - {player: A, life: 22}
---
name: A turn can be skipped to untap, which is the first thing done in the next turn
rules: [614.10b]
cards:
  - {name: Vault, type: Artifact, text: "This artifact doesn't untap during your untap step.\nIf you would begin your turn while this artifact is tapped, you may skip that turn instead. If you do, untap this artifact.\n{T}: Take an extra turn after this one."}
players:
  - {name: A, battlefield: [Vault], choices: [false, true]}
  - {name: B}
script:
  - {activate: "{T}"}
  - {turn: 3, expect: [{card: Vault, tapped: true}, {player: A, zone: hand, count: 1}]}
until: {turn: 4, step: draw}
expect:
  - {card: Vault, tapped: false}
  - {player: B, zone: hand, count: 2}
---
name: '"That turn" is the extra turn that the spell gave, though a later one is taken first'
rules: [500.7]
cards:
  - {name: Gamble, cost: "{0}", type: Sorcery, text: "Take an extra turn after this one. At the beginning of that turn's end step, you lose the game."}
  - {name: Stroll, cost: "{0}", type: Sorcery, text: "Take an extra turn after this one. Skip the untap step of that turn."}
players:
  - {name: A, hand: [Gamble, Stroll], battlefield: [{card: Forest}]}
  - {name: B}
script:
  - {cast: Gamble}
  - {cast: Stroll}
  - {step: main2, mana: "{G}"}
  - {turn: 2, step: end, expect: [{card: Forest, tapped: true}]}
  - {turn: 3, step: main2, expect: [{player: A, result: not_lost}, {card: Forest, tapped: false}]}
until: {turn: 3, step: end}
expect:
  - {player: A, result: lost}
---
name: What waits for an extra turn that is skipped never happens
rules: [614.10a]
cards:
  - {name: Gamble, cost: "{0}", type: Sorcery, text: "Take an extra turn after this one. At the beginning of that turn's end step, you lose the game."}
  - {name: Grip, type: Enchantment, text: "If an opponent would begin an extra turn, that player skips that turn instead."}
players:
  - {name: A, hand: [Gamble]}
  - {name: B, battlefield: [Grip]}
script:
  - {cast: Gamble}
until: {turn: 4, step: end}
expect:
  - {player: A, result: not_lost}
  - {player: B, zone: hand, count: 2}
---
name: Two additional combat phases come before the usual one
rules: [500.8]
cards:
  - {name: Throttle, cost: "{0}", type: Sorcery, text: "After this main phase, there are two additional combat phases.\nAt the beginning of each combat this turn, you gain 1 life."}
players:
  - {name: A, hand: [Throttle]}
  - {name: B}
script:
  - {cast: Throttle}
until: {turn: 2, step: end}
expect:
  - {player: A, life: 23}
---
name: An additional beginning phase untaps and draws, but is not the start of a turn
rules: [500.8, 500.9, 302.6]
cards:
  - {name: Sphinx, cost: "{0}", type: Creature — Sphinx, pt: 1/1, text: "At the beginning of each of your postcombat main phases, there is an additional beginning phase after this phase.\n{T}: You gain 9 life."}
  - {name: Haze, type: Enchantment, text: "At the beginning of your first upkeep each turn, you get an additional upkeep step after this step.\nAt the beginning of your upkeep, you gain 1 life."}
players:
  - {name: A, hand: [Sphinx], battlefield: [Haze, Forest]}
  - {name: B}
script:
  - {cast: Sphinx}
  - {mana: "{G}"}
  - {step: end, expect: [{player: A, cannot_activate: "{T}: You gain"}, {card: Forest, tapped: false}]}
expect:
  - {player: A, life: 23}
  - {player: A, zone: hand, count: 1}
---
name: A controlled player's hand is seen by their controller, and their extra turn is their own
rules: [723.1, 723.4]
cards:
  - {name: Horror, cost: "{0}", type: Sorcery, text: "You gain control of target opponent during that player's next turn. After that turn, that player takes an extra turn."}
players:
  - {name: A, hand: [Horror]}
  - {name: B, hand: [Swamp], library: [Forest, Island, 9 Wastes]}
script:
  - {cast: Horror, targets: [B]}
  - {step: end, expect: [{zone: hand, card: Swamp, seen_by: [B]}]}
until: {turn: 3, step: draw}
expect:
  - {zone: hand, card: Swamp, seen_by: [A, B]}
  - {zone: hand, card: Forest, seen_by: [A, B]}
  - {zone: hand, card: Island, seen_by: [B]}
---
name: What an opponent finds is exiled for the player who controls their search
rules: [723.2]
cards:
  - {name: Agent, type: Creature — Rogue, pt: 1/1, text: "You control your opponents while they're searching their libraries.\nWhile an opponent is searching their library, they exile each card they find. You may play those cards for as long as they remain exiled, and you may spend mana as though it were mana of any color to cast them."}
  - {name: Tutor, cost: "{0}", type: Instant, text: "Search your library for a card, put that card into your hand, then shuffle."}
players:
  - {name: A, battlefield: [Agent, 2 Swamp]}
  - {name: B, hand: [Tutor, Island], library: [Grizzly Bears, 5 Wastes]}
choices: open
script:
  - {player: B, cast: Tutor}
  - {resolve: all}
  - {player: A, expect: [{zone: exile, card: Grizzly Bears}, {zone: hand, card: Island, seen_by: [A, B]}]}
  - {cast: Grizzly Bears}
expect:
  - {player: A, card: Grizzly Bears}

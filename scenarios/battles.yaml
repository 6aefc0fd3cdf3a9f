name: A Siege is attacked by its controller, defended by its protector, and cast transformed when defeated
rules: [310.4b, 310.6, 310.8b, 310.8c, 310.11a, 310.11b]
cards:
  - {name: Invasion, cost: "{0}", type: Battle — Siege, defense: 3, layout: transform, text: "When this Siege enters, you gain 1 life.", back: {name: Victor, type: Creature — Angel, pt: 4/4}}
  - {name: Fence, type: Creature — Wall, pt: 0/9}
players:
  - {name: A, battlefield: [2 Grizzly Bears, {card: Grizzly Bears, as: third}], hand: [Invasion], choices: [C, true]}
  - {name: B, battlefield: [{card: Fence, as: bystander}]}
  - {name: C, battlefield: [Fence]}
script:
  - {cast: Invasion}
  - {resolve: all}
  - {expect: [{card: Invasion, counters: {defense: 3}}]}
  - {step: attackers, attack: [{card: "@third", at: Invasion}, {card: Grizzly Bears, at: Invasion}, {card: Grizzly Bears, at: Invasion}]}
  - {step: blockers, player: C, block: [{card: Fence, attacker: "@third"}]}
until: {turn: 1, step: main2}
expect:
  - {player: A, card: Victor}
  - {player: B, never_offered: "@bystander"}
  - {player: C, life: 20}
---
name: A Siege whose protector comes to control it gets another, and one that enters with no defense is put into the graveyard
rules: [704.5v, 704.5x]
cards:
  - {name: Invasion, cost: "{0}", type: Battle — Siege, defense: 3, layout: transform, text: "When this Siege enters, you gain 1 life.", back: {name: Victor, type: Creature — Angel, pt: 4/4}}
  - {name: Skirmish, cost: "{0}", type: Battle — Siege, defense: 0}
  - {name: Theft, cost: "{0}", type: Instant, text: Gain control of target permanent.}
players:
  - {name: A, battlefield: [Invasion], hand: [Skirmish]}
  - {name: B, hand: [Theft], battlefield: [Grizzly Bears]}
script:
  - {cast: Skirmish}
  - {player: B, cast: Theft, targets: [Invasion]}
  - {turn: 2, step: attackers, attack: [{card: Grizzly Bears, at: Invasion}]}
until: {turn: 2, step: main2}
expect:
  - {player: B, card: Invasion, counters: {defense: 1}}
  - {zone: graveyard, card: Skirmish}
---
name: The defending player of a creature that would attack a battle is its protector
rules: [508.5]
cards:
  - {name: Invasion, cost: "{0}", type: Battle — Siege, defense: 9}
  - {name: Eel, type: Creature — Fish, pt: 2/2, text: This creature can't attack unless defending player controls an Island.}
players:
  - {name: A, battlefield: [Eel, Invasion]}
  - {name: B, battlefield: [Island]}
script:
  - {step: attackers, attack: [{card: Eel, at: Invasion}]}
until: {turn: 1, step: main2}
expect:
  - {card: Invasion, counters: {defense: 7}}

name: Fear stops one blocker and not another
rules: [702.36b]
cards:
  - {name: Ornithopter, cost: "{0}", type: Artifact Creature — Thopter, pt: 0/2, text: Flying}
  - {name: Subject, cost: "{G}", type: Creature — Elf, pt: 2/9, text: "Fear"}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B, battlefield: [Ornithopter, Grizzly Bears]}
script:
  - {attack: [Subject]}
  - {block: [{card: Ornithopter, attacker: Subject}]}
until: {step: damage}
expect:
  - {player: B, never_offered: Grizzly Bears}
  - {player: B, life: 20}
---
name: Intimidate stops one blocker and not another
rules: [702.13b]
cards:
  - {name: Hill Giant, cost: "{3}{R}", type: Creature — Giant, pt: 3/3}
  - {name: Subject, cost: "{G}", type: Creature — Elf, pt: 2/9, text: "Intimidate"}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {attack: [Subject]}
  - {block: [{card: Grizzly Bears, attacker: Subject}]}
until: {step: damage}
expect:
  - {player: B, never_offered: Hill Giant}
  - {player: B, life: 20}
---
name: Skulk stops one blocker and not another
rules: [702.118b]
cards:
  - {name: Hill Giant, cost: "{3}{R}", type: Creature — Giant, pt: 3/3}
  - {name: Subject, cost: "{G}", type: Creature — Elf, pt: 2/9, text: "Skulk"}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {attack: [Subject]}
  - {block: [{card: Grizzly Bears, attacker: Subject}]}
until: {step: damage}
expect:
  - {player: B, never_offered: Hill Giant}
  - {player: B, life: 20}
---
name: Plainswalk gets past a player who has such a land
rules: [702.14c]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Plainswalk"}
  - {name: Guard, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "This creature blocks each combat if able."}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B, battlefield: [Guard, Plains]}
script:
  - {attack: [Subject]}
until: {step: damage}
expect:
  - {player: B, life: 18}
---
name: Islandwalk gets past a player who has such a land
rules: [702.14c]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Islandwalk"}
  - {name: Guard, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "This creature blocks each combat if able."}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B, battlefield: [Guard, Island]}
script:
  - {attack: [Subject]}
until: {step: damage}
expect:
  - {player: B, life: 18}
---
name: Swampwalk gets past a player who has such a land
rules: [702.14c]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Swampwalk"}
  - {name: Guard, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "This creature blocks each combat if able."}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B, battlefield: [Guard, Swamp]}
script:
  - {attack: [Subject]}
until: {step: damage}
expect:
  - {player: B, life: 18}
---
name: Mountainwalk gets past a player who has such a land
rules: [702.14c]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Mountainwalk"}
  - {name: Guard, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "This creature blocks each combat if able."}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B, battlefield: [Guard, Mountain]}
script:
  - {attack: [Subject]}
until: {step: damage}
expect:
  - {player: B, life: 18}
---
name: Forestwalk gets past a player who has such a land
rules: [702.14c]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Forestwalk"}
  - {name: Guard, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "This creature blocks each combat if able."}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B, battlefield: [Guard, Forest]}
script:
  - {attack: [Subject]}
until: {step: damage}
expect:
  - {player: B, life: 18}
---
name: Desertwalk gets past a player who has such a land
rules: [702.14c]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Desertwalk"}
  - {name: Waste, type: Legendary Snow Land — Desert}
  - {name: Guard, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "This creature blocks each combat if able."}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B, battlefield: [Guard, Waste]}
script:
  - {attack: [Subject]}
until: {step: damage}
expect:
  - {player: B, life: 18}
---
name: Nonbasic landwalk gets past a player who has such a land
rules: [702.14c]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Nonbasic landwalk"}
  - {name: Waste, type: Legendary Snow Land — Desert}
  - {name: Guard, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "This creature blocks each combat if able."}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B, battlefield: [Guard, Waste]}
script:
  - {attack: [Subject]}
until: {step: damage}
expect:
  - {player: B, life: 18}
---
name: Legendary landwalk gets past a player who has such a land
rules: [702.14c]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Legendary landwalk"}
  - {name: Waste, type: Legendary Snow Land — Desert}
  - {name: Guard, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "This creature blocks each combat if able."}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B, battlefield: [Guard, Waste]}
script:
  - {attack: [Subject]}
until: {step: damage}
expect:
  - {player: B, life: 18}
---
name: Snow landwalk gets past a player who has such a land
rules: [702.14c]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Snow landwalk"}
  - {name: Waste, type: Legendary Snow Land — Desert}
  - {name: Guard, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "This creature blocks each combat if able."}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B, battlefield: [Guard, Waste]}
script:
  - {attack: [Subject]}
until: {step: damage}
expect:
  - {player: B, life: 18}
---
name: Landwalk does not count the lands of the attacking player
rules: [702.14c]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Islandwalk"}
players:
  - {name: A, battlefield: [Subject, Island]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {attack: [Subject]}
  - {block: [{card: Grizzly Bears, attacker: Subject}]}
until: {step: damage}
expect:
  - {player: B, life: 20}
---
name: Rampage, flanking, bushido and afflict trigger on being blocked
rules: [702.23a, 702.25a, 702.45a, 702.130a]
cards:
  - {name: Hill Giant, cost: "{3}{R}", type: Creature — Giant, pt: 3/3}
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Rampage 2, flanking, bushido 1, afflict 3"}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {attack: [Subject]}
  - {block: [{card: Grizzly Bears, attacker: Subject}, {card: Hill Giant, attacker: Subject}]}
until: {step: blockers}
expect:
  - {card: Subject, pt: 5/5}
  - {card: Grizzly Bears, pt: 1/1}
  - {card: Hill Giant, pt: 2/2}
  - {player: B, life: 17}
---
name: Frenzy, poisonous, ingest and renown trigger on an unblocked attack, and renown only once
rules: [702.68a, 702.70a, 702.112a, 702.115a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Frenzy 1, poisonous 2, ingest, renown 1"}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B}
script:
  - {attack: [Subject]}
  - {turn: 3, attack: [Subject]}
until: {turn: 3, step: damage}
expect:
  - {player: B, life: 13}
  - {player: B, counters: {poison: 4}}
  - {zone: exile, count: 2}
  - {card: Subject, counters: {"+1/+1": 1}}
---
name: Exalted needs a lone attacker
rules: [702.83a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Exalted"}
players:
  - {name: A, battlefield: [Subject, Grizzly Bears]}
  - {name: B}
script:
  - {attack: [Grizzly Bears]}
  - {turn: 3, attack: [Grizzly Bears, Subject]}
until: {turn: 3, step: damage}
expect:
  - {player: B, life: 13}
---
name: Annihilator, melee, dethrone and firebending trigger on attacking
rules: [702.86a, 702.105a, 702.121a, 702.189a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Annihilator 1, melee, dethrone, firebending 1"}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B, battlefield: [Forest]}
script:
  - {attack: [Subject]}
  - {step: end_combat, expect: [{player: A, mana: {R: 1}}]}
  - {turn: 3, attack: [Subject]}
until: {turn: 3, step: damage}
expect:
  - {player: B, life: 12}
  - {zone: graveyard, card: Forest}
  - {card: Subject, counters: {"+1/+1": 1}}
---
name: Battle cry and mentor help another attacker, and training needs a stronger one
rules: [702.91a, 702.134a, 702.149a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 9/9, text: "Battle cry, mentor"}
  - {name: Pupil, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Training"}
players:
  - {name: A, battlefield: [Subject, Pupil]}
  - {name: B}
script:
  - {attack: [Subject, Pupil]}
until: {step: damage}
expect:
  - {card: Pupil, pt: 5/4}
  - {card: Subject, pt: 9/9}
---
name: Decayed and mobilize end in sacrifices
rules: [702.147a, 702.181a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Decayed, mobilize 1"}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B}
script:
  - {attack: [Subject]}
  - {step: main2, expect: [{token: true, count: 1}, {card: Subject, count: 0}]}
until: {step: end}
expect:
  - {player: B, life: 17}
  - {token: true, count: 0}
---
name: Ninjutsu swaps in for an unblocked attacker
rules: [702.49a]
cards:
  - {name: Subject, cost: "{9}", type: Creature — Elf, pt: 5/5, text: "Ninjutsu {0}"}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Subject]}
  - {name: B}
script:
  - {attack: [Grizzly Bears]}
  - {step: blockers, activate: Ninjutsu}
until: {step: damage}
expect:
  - {player: B, life: 15}
  - {zone: hand, card: Grizzly Bears}
---
name: Boast needs an attack, and exhaust works once
rules: [702.142a, 702.177a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Boast — {0}: You gain 1 life.\nExhaust — {0}: You gain 4 life."}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B}
script:
  - {activate: Exhaust}
  - {expect: [{player: A, cannot_activate: Boast}, {player: A, cannot_activate: Exhaust}]}
  - {attack: [Subject]}
  - {step: main2, activate: Boast}
  - {expect: [{player: A, cannot_activate: Boast}]}
expect:
  - {player: A, life: 25}
---
name: A Mount is saddled for one turn
rules: [702.171a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Saddle 2\nWhenever this creature attacks while saddled, you gain 3 life."}
players:
  - {name: A, battlefield: [Subject, Grizzly Bears], choices: [Grizzly Bears]}
  - {name: B}
script:
  - {activate: Saddle}
  - {attack: [Subject]}
  - {turn: 3, attack: [Subject]}
until: {turn: 3, step: damage}
expect:
  - {player: A, life: 23}
  - {player: B, life: 16}
---
name: An exerted attacker stays tapped for one untap step
rules: [701.43d]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "You may exert this creature as it attacks. When you do, you gain 2 life."}
players:
  - {name: A, battlefield: [Subject], choices: [true]}
  - {name: B}
script:
  - {attack: [Subject]}
  - {turn: 3, step: upkeep, expect: [{card: Subject, tapped: true}]}
until: {turn: 5, step: upkeep}
expect:
  - {player: A, life: 22}
  - {card: Subject, tapped: false}
---
name: A goaded creature attacks, and a detained one cannot
rules: [701.15a, 701.35a]
cards:
  - {name: Hill Giant, cost: "{3}{R}", type: Creature — Giant, pt: 3/3}
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Goad each creature you don't control. Detain target creature."}
players:
  - {name: A, hand: [Trick]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Trick, targets: [Hill Giant]}
until: {turn: 4, step: damage}
expect:
  - {player: A, life: 18}

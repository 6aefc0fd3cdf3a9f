name: Night falls after a turn whose player cast nothing, and day breaks after one in which they cast two spells
rules: [702.145b, 702.145d, 702.145e, 731.2a, 731.2b]
cards:
  - {name: Villager, cost: "{0}", type: Creature — Human Werewolf, pt: 1/1, layout: transform, text: "When this creature enters, you gain 1 life.\nDaybound", back: {name: Howler, type: Creature — Werewolf, pt: 3/3, text: "When this creature enters, you gain 5 life.\nNightbound"}}
  - {name: Spark, cost: "{0}", type: Instant, text: Scry 0.}
  - {name: Dial, type: Artifact, text: "Whenever day becomes night or night becomes day, you gain 10 life."}
players:
  - {name: A, battlefield: [Dial], hand: [Villager, 3 Spark]}
  - {name: B}
script:
  - {cast: Villager}
  - {turn: 2, expect: [{card: Villager}, {player: A, life: 21}]}
  - {cast: Spark}
  - {turn: 3, expect: [{card: Howler}, {player: A, life: 31}]}
  - {cast: Spark}
  - {cast: Spark}
until: {turn: 4, step: upkeep}
expect:
  - {card: Villager}
  - {player: A, life: 41}
---
name: At night a daybound card enters transformed, and nothing else transforms it
rules: [702.145b, 731.1]
cards:
  - {name: Villager, cost: "{0}", type: Creature — Human Werewolf, pt: 1/1, layout: transform, text: "When this creature enters, you gain 1 life.\nDaybound", back: {name: Howler, type: Creature — Werewolf, pt: 3/3, text: "When this creature enters, you gain 5 life.\nNightbound"}}
  - {name: Dusk, type: Artifact, text: "{0}: It becomes night.\n{T}: Transform target creature."}
players:
  - {name: A, battlefield: [Dusk], hand: [Villager]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {cast: Villager}
  - {activate: "{T}", targets: [Howler]}
expect:
  - {card: Howler}
  - {player: A, life: 25}
---
name: A permanent can make it day as it enters, which is not night becoming day
rules: [731.1a]
cards:
  - {name: Sage, cost: "{0}", type: Creature — Human, pt: 1/1, text: "If it's neither day nor night, it becomes day as this creature enters.\nWhenever day becomes night or night becomes day, you gain 1 life."}
players:
  - {name: A, hand: [Sage]}
  - {name: B}
script:
  - {cast: Sage}
  - {turn: 2, expect: [{player: A, life: 20}]}
until: {turn: 3, step: upkeep}
expect:
  - {player: A, life: 21}

name: Sacrificing one of each type takes as many permanents as it can, though a type is missing
rules: [609.3]
cards:
  - {name: Purge, cost: "{0}", type: Sorcery, text: "Each opponent sacrifices an artifact, a creature, and a land of their choice."}
  - {name: Automaton, cost: "{1}", type: Artifact Creature — Golem, pt: 1/1}
  - {name: Trinket, cost: "{1}", type: Artifact}
players:
  - {name: A, hand: [Purge]}
  - {name: B, battlefield: [Automaton, Trinket]}
script:
  - {cast: Purge}
expect:
  - {zone: graveyard, player: B, count: 2}
---
name: A lone permanent of two of the types is sacrificed
rules: [609.3]
cards:
  - {name: Purge, cost: "{0}", type: Sorcery, text: "Each opponent sacrifices an artifact, a creature, and a land of their choice."}
  - {name: Automaton, cost: "{1}", type: Artifact Creature — Golem, pt: 1/1}
players:
  - {name: A, hand: [Purge]}
  - {name: B, battlefield: [Automaton]}
script:
  - {cast: Purge}
expect:
  - {zone: graveyard, player: B, count: 1}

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
---
name: A pile that is a cost is not exiled once one of its cards is gone
rules: [118.3, 118.12]
cards:
  - {name: Martyr, type: Creature — Human, pt: 1/1, text: "{0}: Sacrifice this creature.\nWhen this creature dies, exile it and the top two cards of your library in a face-down pile. If you do, shuffle that pile and put it back on top of your library."}
  - {name: Rob, cost: "{0}", type: Instant, text: "Exile target card from a graveyard."}
players:
  - {name: A, battlefield: [Martyr], hand: [Rob], library: [3 Forest]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: 1}
  - {cast: Rob, targets: [Martyr]}
expect:
  - {player: A, zone: library, count: 3}
  - {zone: exile, count: 1}
---
name: A pile that is a cost is not exiled from a library that is too small
rules: [118.3, 118.12]
cards:
  - {name: Martyr, type: Creature — Human, pt: 1/1, text: "{0}: Sacrifice this creature.\nWhen this creature dies, exile it and the top two cards of your library in a face-down pile. If you do, shuffle that pile and put it back on top of your library."}
players:
  - {name: A, battlefield: [Martyr], library: [Forest]}
  - {name: B}
script:
  - {activate: "{0}"}
expect:
  - {zone: graveyard, card: Martyr}
  - {player: A, zone: library, count: 1}

name: A face-down creature that would have no morph ability can't be turned face up
rules: [702.37e]
cards:
  - {name: Lurker, cost: "{5}", type: Creature — Beast, pt: 4/4, text: "Morph {1}"}
  - {name: Hush, cost: "{0}", type: Instant, text: Target creature loses all abilities until end of turn.}
players:
  - {name: A, battlefield: [4 Forest], hand: [Lurker, Hush]}
  - {name: B}
script:
  - {cast: Lurker, using: morph}
  - {resolve: all}
  - {cast: Hush, targets: [face-down]}
  - {resolve: all}
  - {expect: [{player: A, cannot_activate: turn face up}, {card: face-down, pt: 2/2}]}
  - {turn: 2, activate: turn face up}
expect:
  - {card: Lurker, pt: 4/4}
---
name: A face-down land keeps its morph ability where only creatures lose theirs
rules: [702.37e]
cards:
  - {name: Hollow, type: Land, text: "Morph {1}"}
  - {name: Meekness, type: Enchantment, text: All creatures lose all abilities.}
players:
  - {name: A, battlefield: [4 Forest, Meekness], hand: [Hollow]}
  - {name: B}
script:
  - {cast: Hollow, using: morph}
  - {resolve: all}
  - {activate: turn face up}
expect:
  - {card: Hollow, is: [land]}
---
name: A face-down land that would be a Mountain can't be turned face up
rules: [305.7, 702.37e]
cards:
  - {name: Hollow, type: Land, text: "Morph {1}"}
  - {name: Red Sky, type: Enchantment, text: Nonbasic lands are Mountains.}
players:
  - {name: A, battlefield: [4 Forest, Red Sky], hand: [Hollow]}
  - {name: B}
script:
  - {cast: Hollow, using: morph}
  - {resolve: all}
  - {expect: [{player: A, cannot_activate: turn face up}]}
expect:
  - {card: face-down, pt: 2/2}
---
name: An Aura that loses its enchant ability is put into the graveyard
rules: [702.5a, 704.5m]
cards:
  - {name: Mantle, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature gets +1/+1."}
  - {name: Hush, cost: "{0}", type: Sorcery, text: Target permanent loses all abilities until end of turn.}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Mantle, Hush]}
  - {name: B}
script:
  - {cast: Mantle, targets: [Grizzly Bears]}
  - {cast: Hush, targets: [Mantle]}
expect:
  - {zone: graveyard, card: Mantle}
---
name: A cycled card that loses its abilities in the graveyard does not trigger
rules: [603.10a, 702.29c]
cards:
  - {name: Grave Hush, type: Enchantment, text: Cards in graveyards lose all abilities.}
  - {name: Tonic, cost: "{9}", type: Artifact, text: "Cycling {0}\nWhen you cycle this card, you gain 2 life."}
players:
  - {name: A, hand: [Tonic]}
  - {name: B, battlefield: [Grave Hush]}
script:
  - {activate: Cycling}
expect:
  - {zone: graveyard, card: Tonic}
  - {player: A, life: 20}

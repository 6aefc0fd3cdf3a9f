name: A cost of two cards is not paid with one
rules: [118.3, 118.12]
cards:
  - {name: Toll, cost: "{0}", type: Sorcery, text: "Exile two cards from your graveyard. If you can't, you lose 3 life."}
players:
  - {name: A, hand: [Toll], graveyard: [Forest]}
  - {name: B}
script:
  - {cast: Toll}
expect:
  - {player: A, life: 17}
  - {zone: exile, count: 0}
---
name: A land that asks for two lands as it enters leaves a lone one alone
rules: [118.3, 118.12]
cards:
  - {name: Vale, type: Land, text: "If this land would enter, sacrifice two untapped lands instead. If you do, put this land onto the battlefield. If you don't, put it into its owner's graveyard."}
players:
  - {name: A, hand: [Vale], battlefield: [Forest]}
  - {name: B}
script:
  - {play: Vale}
expect:
  - {card: Forest}
  - {zone: graveyard, card: Vale}
---
name: A land that asks for two lands as it enters takes two
rules: [118.12]
cards:
  - {name: Vale, type: Land, text: "If this land would enter, sacrifice two untapped lands instead. If you do, put this land onto the battlefield. If you don't, put it into its owner's graveyard."}
players:
  - {name: A, hand: [Vale], battlefield: [2 Forest]}
  - {name: B}
script:
  - {play: Vale}
expect:
  - {card: Vale}
  - {zone: graveyard, card: Forest, count: 2}
---
name: A Treasure cannot both make the mana and be sacrificed
rules: [118.3, 118.12]
cards:
  - {name: Hoard, cost: "{0}", type: Sorcery, text: Create a Treasure token.}
  - {name: Smelt Down, cost: "{0}", type: Sorcery, text: "You may pay {1} and sacrifice an artifact. If you do, you gain 3 life."}
players:
  - {name: A, hand: [Hoard, 2 Smelt Down, Forest], choices: [true]}
  - {name: B}
script:
  - {cast: Hoard}
  - {cast: Smelt Down}
  - {resolve: all}
  - {expect: [{player: A, life: 20}, {card: Treasure}]}
  - {play: Forest}
  - {cast: Smelt Down}
expect:
  - {player: A, life: 23}
  - {zone: battlefield, card: Treasure, count: 0}

name: Cards drawn instead of a draw count among those drawn this way
rules: [614.11]
cards:
  - {name: Echo Glass, type: Artifact, text: "If you would draw a card, draw two cards instead."}
  - {name: Study, cost: "{0}", type: Sorcery, text: "Draw two cards, then you gain 1 life for each card drawn this way."}
players:
  - {name: A, battlefield: [Echo Glass], hand: [Study]}
  - {name: B}
script:
  - {cast: Study}
expect:
  - {player: A, zone: hand, count: 4}
  - {player: A, life: 24}

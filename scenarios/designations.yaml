name: The city's blessing comes with the tenth permanent, and stays
rules: [702.131b]
cards:
  - {name: Citizen, type: Creature — Human, pt: 1/1, text: "Ascend\nThis creature gets +2/+2 as long as you have the city's blessing."}
  - {name: Trinket, cost: "{0}", type: Artifact, text: "Sacrifice this artifact: You gain 1 life."}
players:
  - {name: A, battlefield: [Citizen, 8 Plains], hand: [Trinket]}
  - {name: B}
script:
  - {expect: [{card: Citizen, pt: 1/1}]}
  - {cast: Trinket}
  - {activate: Sacrifice}
expect:
  - {zone: graveyard, card: Trinket}
  - {card: Citizen, pt: 3/3}
---
name: Speed goes up once in each of its player's turns in which an opponent loses life
rules: [702.179a, 702.179d]
cards:
  - {name: Racer, type: Creature — Goblin, pt: 1/1, text: "Start your engines!\n{0}: Each opponent loses 1 life.\nMax speed — This creature has flying."}
players:
  - {name: A, battlefield: [Racer]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {activate: "{0}"}
  - {turn: 2, activate: "{0}"}
  - {turn: 3, activate: "{0}"}
  - {turn: 5, expect: [{card: Racer, lacks: [flying]}]}
  - {activate: "{0}"}
expect:
  - {card: Racer, has: [flying]}
---
name: The monarch draws, until a creature takes the crown
rules: [725.2]
cards:
  - {name: Crowning, cost: "{0}", type: Sorcery, text: You become the monarch.}
players:
  - {name: A, hand: [Crowning]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {cast: Crowning}
  - {turn: 2, step: attackers, player: B, attack: [Grizzly Bears]}
until: {turn: 3, step: end}
expect:
  - {player: A, zone: hand, count: 2}
  - {player: B, zone: hand, count: 2}

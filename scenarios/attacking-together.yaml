name: Enlisting taps a creature that could have attacked and did not
rules: [702.154a, 702.154c]
cards:
  - {name: Sergeant, type: Creature — Soldier, pt: 1/1, text: "Enlist\nWhenever this creature enlists a creature, you gain 1 life."}
  - {name: Sentry, type: Creature — Soldier, pt: 1/1, text: Vigilance}
  - {name: Recruit, cost: "{0}", type: Creature — Soldier, pt: 5/5}
players:
  - {name: A, battlefield: [Sergeant, Sentry, Grizzly Bears], hand: [Recruit], choices: [true]}
  - {name: B}
script:
  - {cast: Recruit}
  - {step: attackers, attack: [Sergeant, Sentry]}
until: {turn: 1, step: main2}
expect:
  - {card: Grizzly Bears, tapped: true}
  - {player: B, life: 16}
  - {player: A, life: 21}
---
name: A band is blocked as one, and its controller assigns the damage that it is dealt
rules: [702.22c, 702.22h, 702.22k]
cards:
  - {name: Hero, type: Creature — Soldier, pt: 1/1, text: Banding}
  - {name: Drake, type: Creature — Drake, pt: 1/3, text: Flying}
players:
  - {name: A, battlefield: [Hero, Drake], choices: [Drake, {Drake: 2, Hero: 0}]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {step: attackers, attack: [Hero, Drake]}
  - {step: blockers, player: B, block: [{card: Grizzly Bears, attacker: Hero}]}
until: {turn: 1, step: main2}
expect:
  - {card: Hero}
  - {card: Drake, damage: 2}
  - {zone: graveyard, card: Grizzly Bears}
  - {player: B, life: 20}
---
name: Two blockers that band with each other let the defending player assign the attacker's damage
rules: [702.22b, 702.22j]
cards:
  - {name: Hall, type: Land, text: 'Legendary creatures you control have "bands with other legendary creatures."'}
  - {name: Squire, type: Legendary Creature — Soldier, pt: 0/1}
  - {name: Knight, type: Legendary Creature — Knight, pt: 0/3}
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, battlefield: [Hall, Squire, Knight], choices: [{Knight: 2, Squire: 0}]}
script:
  - {step: attackers, attack: [Grizzly Bears]}
  - {step: blockers, player: B, block: [{card: Squire, attacker: Grizzly Bears}, {card: Knight, attacker: Grizzly Bears}]}
until: {turn: 1, step: main2}
expect:
  - {card: Squire}
  - {card: Knight, damage: 2}

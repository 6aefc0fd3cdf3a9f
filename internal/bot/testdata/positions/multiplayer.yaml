name: Finish the player who can be finished
players:
  - {name: Me, battlefield: [Air Elemental]}
  - {name: Left, battlefield: [Grizzly Bears]}
  - {name: Right, life: 4, battlefield: [Centaur Courser]}
until: {turn: 1, step: end}
expect: [{player: Right, result: lost}]
---
name: Split the attack to finish both
players:
  - {name: Me, battlefield: [Air Elemental, Centaur Courser]}
  - {name: Left, life: 3}
  - {name: Right, life: 4, battlefield: [Rumbling Baloth]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Burn one and attack the other
players:
  - {name: Me, battlefield: [Mountain, Rumbling Baloth], hand: [Lightning Bolt]}
  - {name: Left, life: 3, battlefield: [Giant Spider]}
  - {name: Right, life: 4}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Finish the player whose board would kill you
players:
  - {name: Me, life: 2, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: Left, life: 3}
  - {name: Right, life: 3, battlefield: [2 Air Elemental]}
until: {turn: 3, step: end}
expect:
  - {player: Right, result: lost}
  - {player: Me, result: not_lost}
---
name: Drain the whole table
players:
  - {name: Me, battlefield: [7 Swamp], hand: [Grave Titan, Exsanguinate, Swamp]}
  - {name: Left, life: 6}
  - {name: Across, life: 4, battlefield: [Serra Angel]}
  - {name: Right, life: 5}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Pump the commander to twenty-one
format: commander
players:
  - {name: Me, battlefield: [4 Forest], hand: [2 Giant Growth], command: [Colossus]}
  - {name: Left, battlefield: [Giant Spider]}
  - {name: Right, battlefield: [{card: Pelakka Wurm, count: 3, tapped: true}]}
until: {turn: 1, step: end}
expect: [{player: Right, result: lost}]
---
name: Counter only the removal that is aimed at you
players:
  - {name: Left, battlefield: [6 Swamp], hand: [2 Murder]}
  - {name: Me, battlefield: [2 Island, Mahamoti Djinn], hand: [Counterspell]}
  - {name: Right, battlefield: [Shivan Dragon]}
script:
  - {cast: Murder, targets: [Shivan Dragon]}
  - {cast: Murder, once_resolved: Murder}
until: {turn: 1, step: end}
expect:
  - {player: Me, card: Mahamoti Djinn, count: 1}
  - {zone: graveyard, card: Shivan Dragon, count: 1}
---
name: Keep blockers for both opponents
players:
  - {name: Me, life: 3, battlefield: [4 Forest, Giant Spider], hand: [Giant Spider]}
  - {name: Left, battlefield: [{card: Centaur Courser, count: 2, tapped: true}]}
  - {name: Right, battlefield: [{card: Centaur Courser, count: 2, tapped: true}]}
until: {turn: 3, step: end}
expect: [{player: Me, result: not_lost}]

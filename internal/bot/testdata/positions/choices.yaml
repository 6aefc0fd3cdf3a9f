name: Take the card that would kill you, not the best one
players:
  - {name: Me, life: 3, battlefield: [Swamp], hand: [Pry]}
  - name: Opp
    battlefield: [{card: Mountain, tapped: true}]
    hand: [Shivan Dragon, Lightning Bolt, Serra Angel]
    library: [16 Mountain, 4 Lightning Bolt, 4 Shock, 8 Boggart Brute, 4 Shivan Dragon]
until: {turn: 2, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Search for the last three points
players:
  - name: Me
    battlefield: [2 Swamp, Mountain]
    hand: [Seek]
    library: [10 Swamp, Grave Titan, Shivan Dragon, Murder, Lightning Bolt, 10 Swamp]
  - {name: Opp, life: 3, battlefield: [Giant Spider]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Search for the sweeper
players:
  - name: Me
    life: 5
    battlefield: [6 Swamp]
    hand: [Seek]
    library: [10 Swamp, Bloodgift Demon, Murder, Damnation, Vampire Nighthawk, 10 Swamp]
  - {name: Opp, battlefield: [4 Centaur Courser]}
until: {turn: 2, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Discard the better cards and keep the one that wins
players:
  - {name: Opp, life: 2, battlefield: [3 Swamp], hand: [Mind Rot]}
  - {name: Me, battlefield: [{card: Mountain, count: 5, tapped: true}], hand: [Flametongue Kavu, Shock, Beetleback Chief]}
script:
  - {cast: Mind Rot, targets: [Me]}
until: {turn: 2, step: end}
expect: [{player: Me, result: won}]
---
name: Discard the creature that you mean to bring back
players:
  - {name: Me, battlefield: [4 Swamp, Mountain], hand: [Rummage, Zombify, Pelakka Wurm], library: [20 Swamp]}
  - {name: Opp, battlefield: [Centaur Courser]}
until: {turn: 1, step: end}
expect: [{player: Me, card: Pelakka Wurm, count: 1}]
---
name: Name the card of which they hold two
players:
  - {name: Me, life: 5, battlefield: [Swamp, Open Minds], hand: [Interrogate]}
  - {name: Opp, battlefield: [{card: Mountain, count: 2, tapped: true}], hand: [Shivan Dragon, 2 Lightning Bolt, Grizzly Bears]}
until: {turn: 2, step: end}
expect:
  - {player: Me, result: not_lost}
  - {zone: graveyard, card: Lightning Bolt, count: 2}
---
name: Forbid the sweeper by name
players:
  - {name: Me, battlefield: [2 Plains, Open Minds, 2 Centaur Courser], hand: [Censor]}
  - {name: Opp, life: 12, battlefield: [4 Plains], hand: [Pelakka Wurm, Day of Judgment]}
until: {turn: 3, step: end}
expect: [{player: Me, result: won}]
---
name: Name the permanent whose ability would kill you
players:
  - {name: Me, life: 1, battlefield: [Plains, Giant Spider], hand: [Pin]}
  - {name: Opp, battlefield: [Bonesplitter, {card: Spark Mage, tapped: true}, Mind Stone]}
until: {turn: 2, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Put the burn spell on top
players:
  - {name: Me, battlefield: [Island, Mountain], hand: [Foresee], library: [Shivan Dragon, Mountain, Shock, 20 Island]}
  - {name: Opp, life: 2, battlefield: [Giant Spider]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Stack the triggers so that life is gained first
players:
  - {name: Me, life: 1, battlefield: [Morning Prayer, Phyrexian Arena]}
  - {name: Opp}
until: {turn: 1, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Stack the triggers so that life is gained first, whichever came first
players:
  - {name: Me, life: 1, battlefield: [Phyrexian Arena, Morning Prayer]}
  - {name: Opp}
until: {turn: 1, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Choose the mode that removes the blocker
players:
  - {name: Me, battlefield: [2 Mountain, Rumbling Baloth], hand: [Abrade]}
  - {name: Opp, life: 4, battlefield: [Sol Ring, Grizzly Bears]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]

name: Removal goes to the Dragon
players:
  - {name: Me, life: 12, battlefield: [3 Swamp], hand: [Murder]}
  - {name: Opp, battlefield: [4 Mountain, Grizzly Bears, Shivan Dragon, Centaur Courser]}
until: {turn: 2, step: end}
expect: [{zone: graveyard, card: Shivan Dragon, count: 1}]
---
name: Four damage goes to the best creature that it kills
players:
  - {name: Me, battlefield: [4 Mountain], hand: [Flametongue Kavu]}
  - {name: Opp, battlefield: [Grizzly Bears, Serra Angel, Colossal Dreadmaw]}
until: {turn: 1, step: end}
expect: [{zone: graveyard, card: Serra Angel, count: 1}]
---
name: Divide the damage to kill two
players:
  - {name: Me, battlefield: [2 Mountain, Island], hand: [Electrolyze]}
  - {name: Opp, battlefield: [Cloudkin Seer, Youthful Knight, Centaur Courser]}
until: {turn: 2, step: end}
expect:
  - {zone: graveyard, card: Cloudkin Seer, count: 1}
  - {zone: graveyard, card: Youthful Knight, count: 1}
---
name: Kill the creature in response to its Aura
players:
  - {name: Opp, battlefield: [3 Forest, Grizzly Bears], hand: [Oakenform]}
  - {name: Me, battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Oakenform}
until: {turn: 1, step: end}
expect:
  - {zone: graveyard, card: Grizzly Bears, count: 1}
  - {zone: graveyard, card: Oakenform, count: 1}
---
name: Kill the attacker in response to its pump
players:
  - {name: Opp, battlefield: [Forest, 2 Grizzly Bears], hand: [Giant Growth]}
  - {name: Me, life: 5, battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
until: {turn: 1, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Pump in response to burn
players:
  - {name: Opp, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: Me, battlefield: [Forest, Vampire Nighthawk], hand: [Giant Growth]}
script:
  - {cast: Lightning Bolt, targets: [Vampire Nighthawk]}
until: {turn: 1, step: end}
expect: [{player: Me, card: Vampire Nighthawk, count: 1}]
---
name: Sacrifice what is about to be stolen
players:
  - {name: Opp, battlefield: [4 Island], hand: [Enthrall]}
  - {name: Me, battlefield: [Gravetender, Colossal Dreadmaw]}
script:
  - {cast: Enthrall, targets: [Colossal Dreadmaw]}
until: {turn: 1, step: end}
expect: [{zone: graveyard, card: Colossal Dreadmaw, count: 1}]
---
name: Sacrifice in response to removal, and take a creature along
players:
  - {name: Opp, battlefield: [Swamp, Cloudkin Seer], hand: [Disfigure]}
  - {name: Me, battlefield: [Zealot]}
script:
  - {cast: Disfigure, targets: [Zealot]}
until: {turn: 1, step: end}
expect: [{zone: graveyard, card: Cloudkin Seer, count: 1}]
---
name: Throw the creature that a sweeper would take
players:
  - {name: Opp, life: 6, battlefield: [4 Plains], hand: [Day of Judgment]}
  - {name: Me, battlefield: [2 Mountain, Colossal Dreadmaw, Grizzly Bears], hand: [Hurl]}
script:
  - {cast: Day of Judgment}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Bounce your own creature out of removal
players:
  - {name: Opp, battlefield: [3 Swamp], hand: [Murder]}
  - {name: Me, battlefield: [6 Island, Mahamoti Djinn], hand: [Unsummon]}
script:
  - {cast: Murder}
until: {turn: 2, step: end}
expect: [{player: Me, card: Mahamoti Djinn, count: 1}]
---
name: Make the team indestructible in response to a sweeper
players:
  - {name: Opp, battlefield: [4 Plains], hand: [Day of Judgment]}
  - {name: Me, battlefield: [2 Forest, 3 Centaur Courser], hand: [Heroic Intervention]}
script:
  - {cast: Day of Judgment}
until: {turn: 1, step: end}
expect: [{player: Me, card: Centaur Courser, count: 3}]
---
name: Save the counterspell for the threat in their hand
players:
  - {name: Opp, battlefield: [8 Mountain], hand: [Borderland Marauder, Shivan Dragon]}
  - {name: Me, battlefield: [2 Island, Open Minds, Giant Spider], hand: [Essence Scatter]}
script:
  - {cast: Borderland Marauder}
  - {cast: Shivan Dragon}
until: {turn: 1, step: end}
expect: [{zone: graveyard, card: Shivan Dragon, count: 1}]
---
name: Hold a creature back from a sweeper that has been seen
players:
  - {name: Me, battlefield: [4 Forest, Open Minds, Rumbling Baloth, Centaur Courser], hand: [Rumbling Baloth]}
  - {name: Opp, life: 11, battlefield: [4 Plains], hand: [Day of Judgment]}
until: {turn: 5, step: end}
expect: [{player: Me, result: won}]

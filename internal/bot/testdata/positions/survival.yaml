name: Chump the larger attacker
players:
  - {name: Opp, battlefield: [Rumbling Baloth, Grizzly Bears]}
  - {name: Me, life: 4, battlefield: [Llanowar Elves]}
script:
  - {step: attackers, attack: [Rumbling Baloth, Grizzly Bears]}
until: {turn: 1, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Chump the attacker without trample
players:
  - {name: Opp, battlefield: [Colossal Dreadmaw, Rumbling Baloth]}
  - {name: Me, life: 7, battlefield: [Llanowar Elves]}
script:
  - {step: attackers, attack: [Colossal Dreadmaw, Rumbling Baloth]}
until: {turn: 1, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Two blockers soak up trample
players:
  - {name: Opp, battlefield: [Colossal Dreadmaw]}
  - {name: Me, life: 3, battlefield: [2 Grizzly Bears]}
script:
  - {step: attackers, attack: [Colossal Dreadmaw]}
until: {turn: 1, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Two chump blockers for menace
players:
  - {name: Opp, battlefield: [Boggart Brute, Grizzly Bears]}
  - {name: Me, life: 3, battlefield: [2 Llanowar Elves]}
script:
  - {step: attackers, attack: [Boggart Brute, Grizzly Bears]}
until: {turn: 1, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Make blockers at instant speed
players:
  - {name: Opp, battlefield: [2 Centaur Courser]}
  - {name: Me, life: 3, battlefield: [2 Plains], hand: [Raise the Alarm]}
script:
  - {step: attackers, attack: [Centaur Courser, Centaur Courser]}
until: {turn: 1, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Kill the flier and chump the larger one
players:
  - {name: Opp, battlefield: [Air Elemental, Hill Wurm]}
  - {name: Me, life: 4, battlefield: [3 Swamp, Llanowar Elves], hand: [Murder]}
script:
  - {step: attackers, attack: [Air Elemental, Hill Wurm]}
until: {turn: 1, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Exile your own creature for the life
players:
  - {name: Opp, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: Me, life: 3, battlefield: [Plains, Rumbling Baloth], hand: [Swords to Plowshares]}
script:
  - {cast: Lightning Bolt, targets: [Me]}
until: {turn: 1, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Prevent the lethal attack
players:
  - {name: Opp, battlefield: [3 Centaur Courser]}
  - {name: Me, life: 8, battlefield: [Forest], hand: [Mist]}
script:
  - {step: attackers, attack: [Centaur Courser, Centaur Courser, Centaur Courser]}
until: {turn: 1, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Lifelink in the same combat is enough
players:
  - {name: Opp, battlefield: [2 Rumbling Baloth]}
  - {name: Me, life: 3, battlefield: [Vampire Nighthawk]}
script:
  - {step: attackers, attack: [Rumbling Baloth, Rumbling Baloth]}
until: {turn: 1, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Kill the lord
players:
  - {name: Opp, battlefield: [Goblin Chieftain, 3 Goblin Instigator]}
  - {name: Me, life: 5, battlefield: [Mountain], hand: [Shock]}
script:
  - {step: attackers, attack: [Goblin Chieftain, Goblin Instigator, Goblin Instigator, Goblin Instigator]}
until: {turn: 1, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Pump the blocker against trample
players:
  - {name: Opp, battlefield: [Colossal Dreadmaw]}
  - {name: Me, life: 2, battlefield: [Forest, Grizzly Bears], hand: [Giant Growth]}
script:
  - {step: attackers, attack: [Colossal Dreadmaw]}
until: {turn: 1, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Let the bait resolve and counter the burn
players:
  - {name: Opp, battlefield: [4 Forest, Mountain], hand: [Giant Spider, Lightning Bolt]}
  - {name: Me, life: 3, battlefield: [2 Island, Open Minds], hand: [Counterspell]}
script:
  - {cast: Giant Spider}
  - {cast: Lightning Bolt, targets: [Me], once_resolved: Giant Spider}
until: {turn: 1, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Do not attack into a lethal swing back
players:
  - {name: Me, life: 3, battlefield: [2 Forest, Rumbling Baloth], hand: [Grizzly Bears]}
  - {name: Opp, battlefield: [{card: Centaur Courser, count: 2, tapped: true}]}
until: {turn: 2, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Keep one chump blocker home and win the race
players:
  - {name: Me, life: 3, battlefield: [Air Elemental, Grizzly Bears]}
  - {name: Opp, life: 8, battlefield: [{card: Rumbling Baloth, tapped: true}]}
until: {turn: 3, step: end}
expect: [{player: Me, result: won}]
---
name: Only the creature with vigilance attacks
players:
  - {name: Me, life: 3, battlefield: [Serra Angel, Centaur Courser]}
  - {name: Opp, life: 8, battlefield: [{card: Centaur Courser, count: 2, tapped: true}]}
until: {turn: 3, step: end}
expect: [{player: Me, result: won}]
---
name: Leave mana up for the counterspell
players:
  - {name: Me, life: 3, battlefield: [3 Island, Open Minds], hand: [Counterspell, Cloudkin Seer]}
  - {name: Opp, battlefield: [{card: Mountain, tapped: true}], hand: [Lightning Bolt]}
until: {turn: 2, step: end}
expect: [{player: Me, result: not_lost}]
---
name: At one life, cast the creature that costs none
players:
  - {name: Me, life: 1, battlefield: [3 Swamp], hand: [Phyrexian Rager, Doomed Dissenter]}
  - {name: Opp, battlefield: [Grizzly Bears]}
until: {turn: 2, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Sweep the board when one blocker is too few
players:
  - {name: Me, life: 5, battlefield: [5 Plains], hand: [Serra Angel, Day of Judgment]}
  - {name: Opp, battlefield: [4 Grizzly Bears]}
until: {turn: 2, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Cast the blocker with reach
players:
  - {name: Me, life: 4, battlefield: [4 Forest], hand: [Rumbling Baloth, Giant Spider]}
  - {name: Opp, battlefield: [Air Elemental]}
until: {turn: 2, step: end}
expect: [{player: Me, result: not_lost}]
---
name: Attack the planeswalker before its last ability
players:
  - {name: Me, life: 10, battlefield: [Air Elemental]}
  - {name: Opp, battlefield: [{card: Grizzly Bears, count: 3, tapped: true}, {card: Garruk Wildspeaker, counters: {loyalty: 1}}]}
until: {turn: 2, step: end}
expect:
  - {player: Me, result: not_lost}
  - {zone: graveyard, card: Garruk Wildspeaker, count: 1}

name: A double block kills the larger attacker
players:
  - {name: Opp, battlefield: [Hill Wurm]}
  - {name: Me, life: 12, battlefield: [Giant Spider, Centaur Courser]}
script:
  - {step: attackers, attack: [Hill Wurm]}
until: {turn: 1, step: end}
expect: [{zone: graveyard, card: Hill Wurm, count: 1}]
---
name: Two first strikers kill without loss
players:
  - {name: Opp, battlefield: [Rumbling Baloth]}
  - {name: Me, battlefield: [2 Youthful Knight]}
script:
  - {step: attackers, attack: [Rumbling Baloth]}
until: {turn: 1, step: end}
expect:
  - {zone: graveyard, card: Rumbling Baloth, count: 1}
  - {player: Me, card: Youthful Knight, count: 2}
---
name: Deathtouch blocks the best attacker
players:
  - {name: Opp, battlefield: [Colossal Dreadmaw, Grizzly Bears]}
  - {name: Me, battlefield: [Typhoid Rats]}
script:
  - {step: attackers, attack: [Colossal Dreadmaw, Grizzly Bears]}
until: {turn: 1, step: end}
expect: [{zone: graveyard, card: Colossal Dreadmaw, count: 1}]
---
name: Eat the small attacker and take the large one
players:
  - {name: Opp, battlefield: [Colossal Dreadmaw, Grizzly Bears]}
  - {name: Me, battlefield: [Giant Spider]}
script:
  - {step: attackers, attack: [Colossal Dreadmaw, Grizzly Bears]}
until: {turn: 1, step: end}
expect:
  - {zone: graveyard, card: Grizzly Bears, count: 1}
  - {player: Me, card: Giant Spider, count: 1}
---
name: Block, then pump
players:
  - {name: Opp, battlefield: [Rumbling Baloth]}
  - {name: Me, battlefield: [Forest, Grizzly Bears], hand: [Giant Growth]}
script:
  - {step: attackers, attack: [Rumbling Baloth]}
until: {turn: 1, step: end}
expect:
  - {zone: graveyard, card: Rumbling Baloth, count: 1}
  - {player: Me, card: Grizzly Bears, count: 1}
---
name: A block and a Shock add up
players:
  - {name: Opp, battlefield: [Centaur Courser]}
  - {name: Me, battlefield: [Mountain, Giant Spider], hand: [Shock]}
script:
  - {step: attackers, attack: [Centaur Courser]}
until: {turn: 1, step: end}
expect:
  - {zone: graveyard, card: Centaur Courser, count: 1}
  - {player: Me, card: Giant Spider, count: 1}
---
name: Block, then sacrifice the blocker for a land
players:
  - {name: Opp, battlefield: [Rumbling Baloth]}
  - {name: Me, life: 12, battlefield: [2 Forest, Sakura-Tribe Elder], hand: [Rumbling Baloth], library: [20 Forest]}
script:
  - {step: attackers, attack: [Rumbling Baloth]}
until: {turn: 1, step: end}
expect:
  - {player: Me, life: 12}
  - {player: Me, card: Forest, count: 3}
---
name: The flier attacks and the Bears stay home
players:
  - {name: Me, battlefield: [Air Elemental, Grizzly Bears]}
  - {name: Opp, battlefield: [Rumbling Baloth]}
until: {turn: 1, step: end}
expect:
  - {player: Opp, life: 16}
  - {player: Me, card: Grizzly Bears, count: 1}
---
name: Deathtouch and trample need one damage for the blocker
players:
  - {name: Me, battlefield: [Venom Wurm]}
  - {name: Opp, life: 4, battlefield: [Colossal Dreadmaw]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]

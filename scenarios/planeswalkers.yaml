name: A planeswalker enters with its loyalty, and uses one ability a turn, as a sorcery, if it can pay
rules: [306.5b, 606.3, 606.6]
players:
  - {name: A, battlefield: [3 Island], hand: [Jace Beleren]}
  - {name: B}
script:
  - {cast: Jace Beleren}
  - {activate: "+2"}
  - {step: main2, expect: [{card: Jace Beleren, counters: {loyalty: 5}}, {player: A, cannot_activate: "-1:"}]}
  - {turn: 3, step: upkeep, expect: [{player: A, cannot_activate: "-1:"}]}
  - {step: main1, expect: [{player: A, can_activate: "-1:", cannot_activate: "-10"}]}
---
name: Damage takes loyalty, and at none the planeswalker goes to the graveyard
rules: [306.8, 704.5i]
players:
  - {name: A, battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
  - {name: B, battlefield: [Garruk Wildspeaker]}
script:
  - {attack: [{card: Grizzly Bears, at: Garruk Wildspeaker}]}
  - {step: main2, expect: [{card: Garruk Wildspeaker, counters: {loyalty: 1}}]}
  - {cast: Shock, targets: [Garruk Wildspeaker]}
expect:
  - {zone: graveyard, card: Garruk Wildspeaker}
  - {player: B, life: 20}
---
name: A creature whose planeswalker is gone deals no damage
rules: [506.4c, 510.1b]
players:
  - {name: A, battlefield: [Colossal Dreadmaw, Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Garruk Wildspeaker]}
script:
  - {attack: [{card: Colossal Dreadmaw, at: Garruk Wildspeaker}]}
  - {cast: Lightning Bolt, targets: [Garruk Wildspeaker]}
until: {step: damage}
expect:
  - {card: Colossal Dreadmaw, attacking: true}
  - {player: B, life: 20}

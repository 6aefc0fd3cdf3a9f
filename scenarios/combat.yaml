name: Attacking taps a creature unless it has vigilance
rules: [508.1f, 702.20b, 510.1b]
players:
  - {name: A, battlefield: [Grizzly Bears, Serra Angel]}
  - {name: B}
script:
  - {attack: [Grizzly Bears, Serra Angel]}
until: {step: main2}
expect:
  - {card: Grizzly Bears, tapped: true, attacking: false}
  - {card: Serra Angel, tapped: false}
  - {player: B, life: 14}
---
name: A new creature needs haste to attack, and a defender never does
rules: [508.1a, 702.3b, 702.10b]
cards:
  - {name: Fence, type: Creature — Wall, pt: 1/4, text: Defender}
players:
  - {name: A, battlefield: [Fence, 3 Mountain, Plains], hand: [Goblin Chieftain, Elite Vanguard]}
  - {name: B}
script:
  - {cast: Elite Vanguard}
  - {cast: Goblin Chieftain}
  - {attack: [Goblin Chieftain]}
expect:
  - {player: A, never_offered: Fence}
  - {player: A, never_offered: Elite Vanguard}
---
name: A flier is blocked only with flying or reach, and a tapped creature does not block
rules: [702.9b, 702.17b, 509.1a]
players:
  - {name: A, battlefield: [Air Elemental]}
  - {name: B, battlefield: [Grizzly Bears, Giant Spider, {card: Serra Angel, tapped: true}]}
script:
  - {attack: [Air Elemental]}
  - {player: B, block: [{card: Giant Spider, attacker: Air Elemental}]}
until: {step: damage}
expect:
  - {player: B, never_offered: Grizzly Bears}
  - {player: B, never_offered: Serra Angel}
  - {card: Air Elemental, damage: 2}
  - {zone: graveyard, card: Giant Spider}
---
name: Menace is not blocked by one creature
rules: [702.111b]
choices: open # so that the block is only an attempt
players:
  - {name: A, battlefield: [Boggart Brute]}
  - {name: B, battlefield: [2 Giant Spider]}
script:
  - {attack: [Boggart Brute]}
  - {block: [{card: Giant Spider, attacker: Boggart Brute}]}
until: {step: damage}
expect:
  - {player: B, life: 17}
---
name: Damage is divided freely among blockers
rules: [510.1c]
players:
  - {name: A, battlefield: [Boggart Brute], choices: [{Giant Spider: 2, Grizzly Bears: 1}]}
  - {name: B, battlefield: [Giant Spider, Grizzly Bears]}
script:
  - {attack: [Boggart Brute]}
  - {block: [{card: Giant Spider, attacker: Boggart Brute}, {card: Grizzly Bears, attacker: Boggart Brute}]}
until: {step: damage}
expect:
  - {card: Giant Spider, damage: 2}
  - {card: Grizzly Bears, damage: 1}
  - {zone: graveyard, card: Boggart Brute}
---
name: A creature stays blocked when its blocker is gone, but trample carries everything over
rules: [509.1h, 702.19d]
players:
  - {name: A, battlefield: [Rumbling Baloth, Colossal Dreadmaw, 2 Mountain], hand: [2 Shock]}
  - {name: B, battlefield: [Elite Vanguard, Grizzly Bears]}
script:
  - {attack: [Rumbling Baloth, Colossal Dreadmaw]}
  - {block: [{card: Elite Vanguard, attacker: Rumbling Baloth}, {card: Grizzly Bears, attacker: Colossal Dreadmaw}]}
  - {cast: Shock, targets: [Elite Vanguard]}
  - {cast: Shock, targets: [Grizzly Bears]}
until: {step: damage}
expect:
  - {player: B, life: 14}
---
name: With deathtouch one damage is lethal, so the rest tramples over
rules: [702.2c, 702.19b, 704.5h]
cards:
  - {name: Venom Wurm, type: Creature — Wurm, pt: 5/5, text: "Deathtouch, trample"}
players:
  - {name: A, battlefield: [Venom Wurm], choices: [{Giant Spider: 1, B: 4}]}
  - {name: B, battlefield: [Giant Spider]}
script:
  - {attack: [Venom Wurm]}
  - {block: [{card: Giant Spider, attacker: Venom Wurm}]}
until: {step: damage}
expect:
  - {player: B, life: 16}
  - {zone: graveyard, card: Giant Spider}
---
name: First strike kills before the blocker strikes, and double strike deals damage twice
rules: [510.4, 702.4b, 702.7b, 702.15b]
cards:
  - {name: Duelist, type: Creature — Knight, pt: 3/1, text: "Double strike, lifelink"}
players:
  - {name: A, battlefield: [Youthful Knight, Duelist]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {attack: [Youthful Knight, Duelist]}
  - {block: [{card: Grizzly Bears, attacker: Youthful Knight}]}
  - {step: first_strike_damage, expect: [{player: B, life: 17}, {zone: graveyard, card: Grizzly Bears}]}
until: {step: damage}
expect:
  - {card: Youthful Knight, damage: 0}
  - {player: A, life: 26}
  - {player: B, life: 14}
---
name: A creature that must attack does, unless something forbids it
rules: [508.1c, 508.1d]
cards:
  - {name: Hothead, type: Creature — Goblin, pt: 3/1, text: This creature attacks each combat if able.}
players:
  - {name: A, battlefield: [{card: Hothead, as: calm}, Hothead, Grizzly Bears]}
  - {name: B, battlefield: [Pacifism], choices: ["@calm"]}
until: {step: damage}
expect:
  - {player: B, life: 17}
  - {card: "@calm", tapped: false}
---
name: Every creature that can obey a requirement to block does
rules: [509.1c]
cards:
  - {name: Decoy, type: Creature — Elf, pt: 0/9, text: All creatures able to block this creature do so.}
players:
  - {name: A, battlefield: [Decoy, Centaur Courser]}
  - {name: B, battlefield: [Grizzly Bears, Giant Spider, {card: Serra Angel, tapped: true}]}
script:
  - {attack: [Decoy, Centaur Courser]}
until: {step: damage}
expect:
  - {card: Decoy, damage: 4}
  - {player: B, life: 17}
---
name: Each defending player blocks only what attacks them
rules: [802.4a]
players:
  - {name: A, battlefield: [Grizzly Bears, Centaur Courser]}
  - {name: B}
  - {name: C, battlefield: [Giant Spider]}
script:
  - {attack: [Grizzly Bears, {card: Centaur Courser, at: C}]}
  - {block: [{card: Giant Spider, attacker: Centaur Courser}]}
until: {step: damage}
expect:
  - {player: B, life: 18}
  - {player: C, life: 20}
  - {card: Giant Spider, damage: 3}
---
name: A creature whose controller changes leaves combat
rules: [506.4]
cards:
  - {name: Snatch, cost: "{0}", type: Instant, text: Gain control of target creature until end of turn.}
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, hand: [Snatch]}
script:
  - {attack: [Grizzly Bears]}
  - {player: B, cast: Snatch, targets: [Grizzly Bears]}
  - {step: end_combat, expect: [{player: B, card: Grizzly Bears, attacking: false}, {player: B, life: 20}]}
until: {step: cleanup}
expect:
  - {player: A, card: Grizzly Bears}
---
name: A creature that enters attacking was never declared as an attacker
rules: [508.4]
cards:
  - {name: Captain, type: Creature — Cat, pt: 2/2, text: "Whenever this creature attacks, create a 1/1 white Soldier creature token that's tapped and attacking."}
  - {name: Drum, type: Artifact, text: "Whenever a creature you control attacks, you gain 1 life."}
players:
  - {name: A, battlefield: [Captain, Drum]}
  - {name: B}
script:
  - {attack: [Captain]}
until: {step: damage}
expect:
  - {player: A, life: 21}
  - {player: B, life: 17}
---
name: A limit on attackers outranks their having to attack
rules: [508.1c, 508.1d]
cards:
  - {name: Narrows, type: Artifact, text: No more than one creature can attack each combat.}
  - {name: Berserker, type: Creature — Human, pt: 2/2, text: This creature attacks each combat if able.}
players:
  - {name: A, battlefield: [3 Berserker, Narrows]}
  - {name: B}
until: {step: main2}
expect:
  - {player: B, life: 18}
---
name: A creature may be exerted as it attacks
rules: [508.1g, 701.43d]
cards:
  - {name: Sprinter, type: Creature — Human, pt: 1/1, text: "You may exert this creature as it attacks. When you do, it gets +2/+2 until end of turn."}
players:
  - {name: A, battlefield: [Sprinter], choices: [true]}
  - {name: B}
script:
  - {step: attackers, attack: [Sprinter]}
until: {turn: 3, step: upkeep}
expect:
  - {player: B, life: 17}
  - {card: Sprinter, tapped: true}
---
name: A creature that is removed from combat attacks nobody, and one that has left is as it last was
rules: [506.4, 608.2h]
cards:
  - {name: Raider, type: Creature — Orc, pt: 0/1, text: "Whenever this creature attacks, it deals 1 damage to the player or planeswalker it's attacking."}
  - {name: Recall, cost: "{0}", type: Instant, text: Remove target attacking creature from combat.}
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
players:
  - {name: A, battlefield: [{card: Raider, as: first}, {card: Raider, as: second}], hand: [Recall, Slay]}
  - {name: B}
script:
  - {step: attackers, attack: ["@first", "@second"]}
  - {cast: Recall, targets: ["@first"]}
  - {cast: Slay, targets: ["@second"]}
expect:
  - {player: B, life: 19}
---
name: Attackers are tapped before they are attacking
rules: [508.1f, 508.1k]
cards:
  - {name: Late Banner, type: Enchantment, text: Attacking creatures you control have vigilance.}
players:
  - {name: A, battlefield: [Late Banner, Grizzly Bears]}
  - {name: B}
script:
  - {step: attackers, attack: [Grizzly Bears]}
expect:
  - {card: Grizzly Bears, attacking: true, tapped: true, has: [vigilance]}

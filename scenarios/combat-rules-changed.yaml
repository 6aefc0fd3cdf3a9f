name: A creature assigns combat damage equal to its toughness
rules: [510.1a]
cards:
  - {name: Oak, type: Creature — Treefolk, pt: 1/5, text: Each creature you control assigns combat damage equal to its toughness rather than its power.}
players:
  - {name: A, battlefield: [Oak]}
  - {name: B}
script:
  - {attack: [Oak]}
until: {turn: 1, step: main2}
expect:
  - {player: B, life: 15}
  - {card: Oak, pt: 1/5}
---
name: A creature that assigns no combat damage is still dealt some
cards:
  - {name: Feinter, type: Creature — Rogue, pt: 3/3, text: "Whenever this creature attacks, it assigns no combat damage this turn."}
players:
  - {name: A, battlefield: [Feinter]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {attack: [Feinter]}
  - {block: [{card: Grizzly Bears, attacker: Feinter}]}
until: {turn: 1, step: main2}
expect:
  - {card: Feinter, damage: 2}
  - {card: Grizzly Bears, damage: 0}
---
name: A blocked creature assigns its damage as though it were not
cards:
  - {name: Thorn, type: Creature — Elemental, pt: 7/7, text: You may have this creature assign its combat damage as though it weren't blocked.}
players:
  - {name: A, battlefield: [Thorn], choices: [true]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {attack: [Thorn]}
  - {block: [{card: Grizzly Bears, attacker: Thorn}]}
until: {turn: 1, step: main2}
expect:
  - {player: B, life: 13}
  - {card: Thorn, damage: 2}
  - {card: Grizzly Bears, damage: 0}
---
name: Attacking as though with haste does not allow tap abilities
rules: [302.6, 609.4]
cards:
  - {name: Eager, cost: "{0}", type: Creature — Goblin, pt: 2/2, text: "This creature can attack as though it had haste.\n{T}: You gain 1 life."}
players:
  - {name: A, hand: [Eager]}
  - {name: B}
script:
  - {cast: Eager}
  - {resolve: all}
  - {expect: [{player: A, cannot_activate: "{T}"}]}
  - {attack: [Eager]}
until: {turn: 1, step: main2}
expect:
  - {player: B, life: 18}
---
name: A creature attacks as though it had no defender, and keeps the keyword
rules: [702.3b, 609.4]
cards:
  - {name: Rampart, type: Creature — Wall, pt: 3/3, text: "Defender\n{0}: This creature can attack this turn as though it didn't have defender."}
players:
  - {name: A, battlefield: [Rampart]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {attack: [Rampart]}
until: {turn: 1, step: main2}
expect:
  - {player: B, life: 17}
  - {card: Rampart, has: [defender]}
---
name: No more than one creature blocks
rules: [509.1b]
choices: open
cards:
  - {name: Narrows, type: Enchantment, text: No more than one creature can block each combat.}
  - {name: Guard, type: Creature — Wall, pt: 0/5}
players:
  - {name: A, battlefield: [Narrows, {card: Grizzly Bears, as: one}, {card: Grizzly Bears, as: two}]}
  - {name: B, battlefield: [{card: Guard, as: left}, {card: Guard, as: right}]}
script:
  - {attack: ["@one", "@two"]}
  - {block: [{card: "@left", attacker: "@one"}, {card: "@right", attacker: "@two"}]}
until: {turn: 1, step: main2}
expect:
  - {player: B, life: 18}
  - {card: Guard, damage: 2, count: 1}
---
name: A creature blocks one additional creature, and no more
rules: [509.1a]
choices: open
cards:
  - {name: Sentry, type: Creature — Giant, pt: 0/9, text: This creature can block an additional creature each combat.}
players:
  - {name: A, battlefield: [{card: Grizzly Bears, as: one}, {card: Grizzly Bears, as: two}, {card: Grizzly Bears, as: three}]}
  - {name: B, battlefield: [Sentry]}
script:
  - {attack: ["@one", "@two", "@three"]}
  - {block: [{card: Sentry, attacker: "@one"}, {card: Sentry, attacker: "@two"}, {card: Sentry, attacker: "@three"}]}
until: {turn: 1, step: main2}
expect:
  - {player: B, life: 18}
  - {card: Sentry, damage: 4}
---
name: A creature that can't attack alone attacks only in company
rules: [506.5]
choices: open
cards:
  - {name: Flunky, type: Creature — Goblin, pt: 3/3, text: This creature can't attack alone.}
players:
  - {name: A, battlefield: [Flunky, Grizzly Bears]}
  - {name: B}
script:
  - {attack: [Flunky]}
  - {step: main2, expect: [{player: B, life: 20}]}
  - {turn: 3, attack: [Flunky, Grizzly Bears]}
until: {turn: 3, step: main2}
expect:
  - {player: B, life: 15}
---
name: A creature that can't block alone blocks only in company
rules: [506.5]
choices: open
cards:
  - {name: Flunky, type: Creature — Goblin, pt: 0/5, text: This creature can't block alone.}
  - {name: Guard, type: Creature — Wall, pt: 1/5}
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, battlefield: [Flunky, Guard]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Flunky, attacker: Grizzly Bears}]}
  - {step: main2, expect: [{player: B, life: 18}]}
  - {turn: 3, player: A, attack: [Grizzly Bears]}
  - {block: [{card: Flunky, attacker: Grizzly Bears}, {card: Guard, attacker: Grizzly Bears}]}
until: {turn: 3, step: main2}
expect:
  - {player: B, life: 18}
  - {card: Grizzly Bears, damage: 1}
---
name: Two creatures can't block one that needs three, and three can
rules: [509.1b]
choices: open
cards:
  - {name: Colossus, type: Creature — Giant, pt: 2/9, text: This creature can't be blocked except by three or more creatures.}
  - {name: Guard, type: Creature — Wall, pt: 1/5}
players:
  - {name: A, battlefield: [Colossus]}
  - {name: B, battlefield: [{card: Guard, as: one}, {card: Guard, as: two}, {card: Guard, as: three}]}
script:
  - {attack: [Colossus]}
  - {block: [{card: "@one", attacker: Colossus}, {card: "@two", attacker: Colossus}]}
  - {step: main2, expect: [{player: B, life: 18}]}
  - {turn: 3, player: A, attack: [Colossus]}
  - {block: [{card: "@one", attacker: Colossus}, {card: "@two", attacker: Colossus}, {card: "@three", attacker: Colossus}]}
until: {turn: 3, step: main2}
expect:
  - {player: B, life: 18}
  - {card: Colossus, damage: 3}
---
name: Only one of two creatures blocks one that can't be blocked by more
rules: [509.1b]
choices: open
cards:
  - {name: Stalker, type: Creature — Cat, pt: 2/9, text: This creature can't be blocked by more than one creature.}
  - {name: Guard, type: Creature — Wall, pt: 1/5}
players:
  - {name: A, battlefield: [Stalker]}
  - {name: B, battlefield: [{card: Guard, as: one}, {card: Guard, as: two}]}
script:
  - {attack: [Stalker]}
  - {block: [{card: "@one", attacker: Stalker}, {card: "@two", attacker: Stalker}]}
until: {turn: 1, step: main2}
expect:
  - {player: B, life: 20}
  - {card: Stalker, damage: 1}
---
name: A creature removed from combat deals no damage, and stays tapped
rules: [506.4]
cards:
  - {name: Maze, type: Land, text: "{T}: Remove target attacking creature from combat."}
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, battlefield: [Maze]}
script:
  - {attack: [Grizzly Bears]}
  - {player: B, activate: "{T}", targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, attacking: false, tapped: true}]}
until: {turn: 1, step: main2}
expect:
  - {player: B, life: 20}

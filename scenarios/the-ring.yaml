name: The Ring gains its abilities in order, and has one bearer
rules: [701.54a, 701.54c, 701.54d]
cards:
  - {name: Whisper, type: Enchantment, text: "{0}: The Ring tempts you.\nWhenever the Ring tempts you, you gain 1 life."}
  - {name: Hobbit, type: Creature — Halfling, pt: 1/9}
  - {name: Fence, type: Creature — Wall, pt: 0/9}
players:
  - {name: A, battlefield: [Whisper, Hobbit, Grizzly Bears], choices: [Grizzly Bears, Hobbit, Hobbit, Hobbit]}
  - {name: B, battlefield: [Fence, {card: Grizzly Bears, as: big}]}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {expect: [{player: A, card: Grizzly Bears, is: [legendary]}]}
  - {activate: "{0}"}
  - {activate: "{0}"}
  - {resolve: all}
  - {expect: [{player: A, card: Grizzly Bears, is_not: [legendary]}, {zone: command, count: 1}]}
  - {step: attackers, attack: [Hobbit]}
  - {step: blockers, player: B, block: [{card: Fence, attacker: Hobbit}]}
  - {step: main2, player: A, expect: [{zone: graveyard, card: Fence}, {player: A, zone: graveyard, count: 1}, {player: B, never_offered: "@big"}]}
  - {activate: "{0}"}
  - {turn: 3, step: attackers, attack: [Hobbit]}
choices: open
until: {turn: 3, step: main2}
expect:
  - {player: A, life: 24}
  - {player: B, life: 16}
---
name: A Ring-bearer stops being one when another player gains control of it
rules: [701.54a]
cards:
  - {name: Whisper, type: Enchantment, text: "{0}: The Ring tempts you."}
  - {name: Theft, cost: "{0}", type: Instant, text: Gain control of target creature until end of turn.}
players:
  - {name: A, battlefield: [Whisper, Grizzly Bears]}
  - {name: B, hand: [Theft]}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, is: [legendary]}]}
  - {player: B, cast: Theft, targets: [Grizzly Bears]}
until: {turn: 2, step: upkeep}
expect:
  - {player: A, card: Grizzly Bears, is_not: [legendary]}

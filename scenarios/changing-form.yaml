name: A flipped permanent keeps its colour, and a copy of it is not flipped
rules: [710.1c, 710.2, 707.2]
cards:
  - name: Pupil
    layout: flip
    cost: "{G}"
    type: Creature — Monk
    pt: 1/1
    text: "{0}: Flip this creature."
    back: {name: Master, type: Legendary Creature — Spirit, pt: 4/4, text: Other creatures you control have flying.}
  - {name: Echo, cost: "{0}", type: Sorcery, text: Create a token that's a copy of target creature.}
players:
  - {name: A, battlefield: [{card: Pupil, counters: {"+1/+1": 1}}], hand: [Echo]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Master}]}
  - {activate: "{0}"}
  - {cast: Echo, targets: [Master]}
expect:
  - {card: Master, pt: 5/5, is: [green, legendary], is_not: [Monk]}
  - {card: Pupil, token: true, pt: 1/1, has: [flying]}
---
name: Station puts on charge counters, and the last symbol makes a creature
rules: [702.184a, 721.2a, 721.2b]
cards:
  - name: Skiff
    type: Artifact — Spacecraft
    pt: 5/6
    text: "Station\n2+ | Other creatures you control get +1/+0.\n7+ | Flying\nVigilance"
players:
  - {name: A, battlefield: [Skiff, Grizzly Bears, Air Elemental], choices: [Grizzly Bears]}
  - {name: B}
script:
  - {activate: Station}
  - {resolve: all}
  - {expect: [{card: Skiff, counters: {charge: 2}, is_not: [creature], lacks: [flying, vigilance]}, {card: Air Elemental, pt: 5/4}]}
  - {activate: Station}
expect:
  - {card: Skiff, counters: {charge: 7}, pt: 5/6, is: [artifact, creature], has: [flying, vigilance]}
---
name: An Equipment with reconfigure is no creature while it is attached, even without its abilities
rules: [702.151a, 702.151b, 301.5c]
cards:
  - {name: Sash, type: Artifact Creature — Equipment Cat, pt: 1/1, text: "Equipped creature gets +2/+2.\nReconfigure {0}"}
  - {name: Rust, cost: "{0}", type: Sorcery, text: Target artifact loses all abilities until end of turn.}
players:
  - {name: A, battlefield: [Sash, Grizzly Bears], hand: [Rust]}
  - {name: B}
script:
  - {activate: Reconfigure, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: [{card: Sash, attached_to: Grizzly Bears, is_not: [creature, Cat]}, {card: Grizzly Bears, pt: 4/4}]}
  - {cast: Rust, targets: [Sash]}
expect:
  - {card: Sash, attached_to: Grizzly Bears, is_not: [creature]}
  - {card: Grizzly Bears, pt: 2/2}
---
name: Reconfigure also unattaches
rules: [702.151a]
choices: open
cards:
  - {name: Sash, type: Artifact Creature — Equipment Cat, pt: 1/1, text: "Reconfigure {0}"}
players:
  - {name: A, battlefield: [Sash, Grizzly Bears]}
  - {name: B}
script:
  - {activate: Reconfigure, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: [{card: Sash, is_not: [creature]}]}
  - {activate: Reconfigure}
expect:
  - {card: Sash, is: [creature, Cat], pt: 1/1}
---
name: Only a harnessed permanent has its infinity ability
rules: [701.64a, 702.186b]
cards:
  - {name: Gem, type: Legendary Artifact, text: "{0}: Harness Gem.\n∞ — At the beginning of your end step, you gain 4 life."}
players:
  - {name: A, battlefield: [Gem]}
  - {name: B}
script:
  - {turn: 3, step: main1, player: A, expect: [{player: A, life: 20}]}
  - {activate: "{0}"}
until: {turn: 3, step: end}
expect:
  - {player: A, life: 24}
---
name: An Incubator token transforms, and keeps its counters
rules: [701.53a, 701.53b, 111.10i]
cards:
  - {name: Brood, cost: "{0}", type: Sorcery, text: Incubate 3 twice.}
players:
  - {name: A, battlefield: [2 Forest], hand: [Brood]}
  - {name: B}
script:
  - {cast: Brood}
  - {resolve: all}
  - {activate: "{2}: Transform"}
expect:
  - {card: Incubator, is_not: [creature], counters: {"+1/+1": 3}, count: 1, zone: battlefield}
  - {card: Phyrexian, pt: 3/3, is: [artifact, creature], is_not: [Incubator]}
---
name: A suspected creature has menace and can't block, until it is cleared
rules: [701.60a, 701.60c]
cards:
  - {name: Accuse, cost: "{0}", type: Sorcery, text: Suspect target creature.}
  - {name: Acquit, cost: "{0}", type: Sorcery, text: All suspected creatures are no longer suspected.}
players:
  - {name: A, battlefield: [Rumbling Baloth], hand: [Accuse, Acquit]}
  - {name: B, battlefield: [Grizzly Bears]}
choices: open
script:
  - {cast: Accuse, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, has: [menace]}]}
  - {step: attackers, attack: [Rumbling Baloth]}
  - {step: blockers, player: B, block: [{card: Grizzly Bears, attacker: Rumbling Baloth}]}
  - {step: main2, player: A, cast: Acquit}
expect:
  - {player: B, life: 16}
  - {card: Grizzly Bears, lacks: [menace]}
---
name: Time travel adds a time counter to some things and removes one from others
rules: [701.56a]
cards:
  - {name: Jaunt, cost: "{0}", type: Sorcery, text: Time travel.}
  - {name: Rift, cost: "{9}", type: Sorcery, text: "You gain 1 life.\nSuspend 3—{0}"}
players:
  - name: A
    battlefield: [{card: Grizzly Bears, counters: {time: 1}}, {card: Air Elemental, counters: {time: 1}}]
    hand: [Jaunt, Rift]
    choices: [Grizzly Bears, none, Rift, none]
  - {name: B, battlefield: [{card: Rumbling Baloth, counters: {time: 1}}]}
script:
  - {activate: suspend}
  - {cast: Jaunt}
expect:
  - {card: Grizzly Bears, counters: {time: 2}}
  - {card: Air Elemental, counters: {time: 1}}
  - {zone: exile, card: Rift, counters: {time: 2}}
  - {player: A, never_offered: Rumbling Baloth}
---
name: Converting is transforming, and living metal makes a creature on its controller's turn
rules: [701.28a, 702.161a]
cards:
  - name: Robot
    type: Artifact Creature — Robot
    pt: 2/2
    text: "{0}: Convert this creature."
    back: {name: Truck, type: Artifact — Vehicle, pt: 4/4, text: Living metal}
players:
  - {name: A, battlefield: [Robot]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {expect: [{card: Truck, pt: 4/4, is: [creature]}]}
until: {turn: 2, step: upkeep}
expect:
  - {card: Truck, is_not: [creature]}
---
name: Creatures are put in sectors, and leave them when nothing sculpts space
rules: [702.158b, 702.158c, 702.158d, 704.5u]
cards:
  - {name: Sculptor, cost: "{0}", type: Artifact, text: "Space sculptor\n{0}: Put a +1/+1 counter on each creature in the sector of your choice."}
  - {name: Blink, cost: "{0}", type: Sorcery, text: "Exile target artifact, then return it to the battlefield under its owner's control."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Sculptor, Blink], choices: [alpha sector, mode 1, beta sector, mode 1]}
  - {name: B, battlefield: [Air Elemental], choices: [beta sector, alpha sector]}
script:
  - {cast: Sculptor}
  - {activate: "{0}"}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, pt: 3/3}, {card: Air Elemental, pt: 4/4}]}
  - {cast: Blink}
  - {resolve: all}
  - {activate: "{0}"}
expect:
  - {card: Grizzly Bears, pt: 3/3}
  - {card: Air Elemental, pt: 5/5}
---
name: An Equipment that was attached with reconfigure stays no creature when it becomes a copy of one that lacks it
rules: [702.151b]
cards:
  - {name: Sash, type: Artifact Creature — Equipment Cat, pt: 1/1, text: "Reconfigure {0}"}
  - {name: Golem, type: Artifact Creature — Equipment Golem, pt: 3/3, text: Equipped creature gets +1/+1.}
  - {name: Mold, cost: "{0}", type: Sorcery, text: Target noncreature artifact becomes a copy of target artifact creature.}
players:
  - {name: A, battlefield: [{card: Sash, as: sash}, Golem, Grizzly Bears], hand: [Mold]}
  - {name: B}
script:
  - {activate: Reconfigure, targets: [Grizzly Bears]}
  - {cast: Mold}
expect:
  - {card: "@sash", attached_to: Grizzly Bears, is_not: [creature]}
  - {card: Grizzly Bears, pt: 3/3}
---
name: Turning a permanent face up is no option if it is face up already
rules: [608.2d]
cards:
  - {name: Subject, type: Creature — Elf, pt: 2/2, text: "{0}: Turn this creature face up or put a +1/+1 counter on it."}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B}
script:
  - {activate: "{0}"}
expect:
  - {card: Subject, pt: 3/3}
---
name: An ability cannot choose to transform a permanent that has transformed since it was activated
rules: [608.2d, 701.27f]
cards:
  - name: Pupa
    layout: transform
    type: Creature — Insect
    pt: 1/1
    text: "{0}: You may transform this creature. If you do, you gain 3 life."
    back: {name: Moth, type: Creature — Insect, pt: 2/2, text: Flying}
players:
  - {name: A, battlefield: [Pupa], choices: [true]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {activate: "{0}"}
expect:
  - {card: Moth}
  - {player: A, life: 23}
---
name: A face-down permanent that becomes a copy has the morph cost of what it copies, or none
rules: [707.3, 708.10, 702.37e]
cards:
  - {name: Lurker, cost: "{9}", type: Creature — Beast, pt: 6/6, text: "Morph {0}"}
  - {name: Sprite, cost: "{9}", type: Creature — Faerie, pt: 4/1, text: "Morph {G}"}
  - {name: Mimicry, cost: "{0}", type: Instant, text: Target creature becomes a copy of another target creature.}
players:
  - {name: A, battlefield: [Sprite, Grizzly Bears, 4 Forest], hand: [Lurker, 2 Mimicry]}
  - {name: B}
script:
  - {cast: Lurker, using: morph}
  - {resolve: all}
  - {cast: Mimicry, targets: [face-down, Grizzly Bears]}
  - {resolve: all}
  - {expect: [{player: A, cannot_activate: turn face up}]}
  - {cast: Mimicry, targets: [face-down, Sprite]}
  - {resolve: all}
  - {activate: turn face up}
expect:
  - {card: Sprite, count: 2}
  - {card: Forest, tapped: true, count: 4}
---
name: A face-down permanent or spell is shown to everyone as it goes to a hidden zone
rules: [708.9]
cards:
  - {name: Lurker, cost: "{9}", type: Creature — Beast, pt: 6/6, text: "Morph {0}"}
  - {name: Sprite, cost: "{9}", type: Creature — Faerie, pt: 4/1, text: "Morph {G}"}
  - {name: Bury, cost: "{0}", type: Instant, text: Put target creature on top of its owner's library.}
  - {name: Recall, cost: "{0}", type: Instant, text: Return target spell to its owner's hand.}
players:
  - {name: A, battlefield: [6 Forest], hand: [Lurker, Sprite, Bury, Recall]}
  - {name: B}
script:
  - {cast: Lurker, using: morph}
  - {resolve: all}
  - {cast: Bury, targets: [face-down]}
  - {cast: Sprite, using: morph}
  - {cast: Recall, targets: [face-down]}
expect:
  - {zone: library, card: Lurker, seen_by: [A, B]}
  - {zone: hand, card: Sprite, seen_by: [A, B]}
---
name: A token copy of a double-faced permanent has two faces, even if that permanent is copying a card with one
rules: [707.8a]
cards:
  - {name: Pupa, cost: "{1}", type: Creature — Insect, pt: 0/1, back: {name: Moth, type: Creature — Insect, pt: 3/3}}
  - {name: Mimicry, cost: "{0}", type: Sorcery, text: Target creature becomes a copy of another target creature.}
  - {name: Twin, cost: "{0}", type: Sorcery, text: Create a token that's a copy of target creature. Transform all creatures.}
  - {name: Watcher, type: Enchantment, text: "Whenever a permanent you control transforms, you gain 1 life."}
players:
  - {name: A, battlefield: [{card: Pupa, as: pupa}, Grizzly Bears, Watcher], hand: [Mimicry, Twin]}
  - {name: B}
script:
  - {cast: Mimicry, targets: ["@pupa", Grizzly Bears]}
  - {cast: Twin, targets: ["@pupa"]}
expect:
  - {player: A, life: 22}
  - {card: Grizzly Bears, count: 3}

name: Assimilating a card makes it a Borg artifact creature for good, and keeps its other types
rules: [205.1b, 611.2a]
cards:
  - {name: Conscript, cost: "{0}", type: Sorcery, text: Assimilate target creature card in an opponent's graveyard.}
  - {name: Grove Warden, cost: "{G}", type: Land Creature — Forest Dryad, pt: 1/2, text: Reach}
players:
  - {name: A, hand: [Conscript]}
  - {name: B, graveyard: [Grove Warden]}
script:
  - {cast: Conscript}
until: {turn: 3}
expect:
  - {player: A, card: Grove Warden, pt: 2/3, has: [reach], is: [artifact, land, creature, Forest, Borg], is_not: [Dryad]}
---
name: Assimilating a permanent takes it where it is, with its counter going through replacement effects
rules: [205.1b, 614.16]
cards:
  - {name: Conscript, cost: "{0}", type: Sorcery, text: Assimilate target creature.}
  - {name: Mulch, type: Enchantment, text: "If one or more +1/+1 counters would be put on a creature, twice that many +1/+1 counters are put on that creature instead."}
players:
  - {name: A, battlefield: [Mulch], hand: [Conscript]}
  - {name: B, battlefield: [{card: Elvish Visionary, tapped: true}]}
script:
  - {cast: Conscript}
expect:
  - {player: A, card: Elvish Visionary, pt: 3/3, tapped: true, is: [Borg], is_not: [Elf]}
  - {zone: hand, count: 0}
---
name: Recruit makes a Soldier only if a nonland card is discarded
rules: [701.9a]
cards:
  - {name: Call Up, cost: "{0}", type: Sorcery, text: Recruit.}
players:
  - {name: A, hand: [2 Call Up, Shock], choices: [Wastes, Shock]}
  - {name: B}
script:
  - {cast: Call Up}
  - {cast: Call Up}
  - {expect: [{token: true, count: 0}]}
expect:
  - {token: true, pt: 1/1, is: [white, Human, Soldier], count: 1}
---
name: A keyword action is an event of its own
rules: [701.22a, 701.22d]
cards:
  - {name: Peek Ahead, cost: "{0}", type: Sorcery, text: "Scry 2, then draw a card."}
  - {name: Seer's Lamp, type: Artifact, text: "Whenever you scry, you gain 1 life."}
players:
  - {name: A, battlefield: [Seer's Lamp], hand: [Peek Ahead], library: [Forest, Shock, Island], choices: [Forest]}
  - {name: B}
script:
  - {cast: Peek Ahead}
expect:
  - {zone: hand, card: Shock}
  - {player: A, life: 21}
---
name: Neither creature fights if one is gone
rules: [701.14b]
cards:
  - {name: Brawl, cost: "{0}", type: Sorcery, text: Target creature you control fights target creature you don't control.}
players:
  - {name: A, battlefield: [Centaur Courser], hand: [2 Brawl]}
  - {name: B, battlefield: [Giant Spider, Grizzly Bears, Island], hand: [Unsummon]}
script:
  - {cast: Brawl, targets: [Centaur Courser, Grizzly Bears]}
  - {player: B, cast: Unsummon, targets: [Grizzly Bears]}
  - {player: A, cast: Brawl, targets: [Centaur Courser, Giant Spider]}
expect:
  - {card: Centaur Courser, damage: 2}
  - {card: Giant Spider, damage: 3}
---
name: A search for a kind of card may find nothing
rules: [701.23b]
cards:
  - {name: Scout Out, cost: "{0}", type: Sorcery, text: "Search your library for a basic land card, put it onto the battlefield tapped, then shuffle."}
players:
  - {name: A, hand: [2 Scout Out], library: [Shock, Forest], choices: [none, Forest]}
  - {name: B}
script:
  - {cast: Scout Out}
  - {cast: Scout Out}
  - {expect: [{card: Forest, count: 0}]}
expect:
  - {card: Forest, tapped: true}
  - {player: A, never_offered: Shock}
---
name: A discovered card that is cast as an Adventure has the Adventure's mana value
rules: [701.57c, 400.7h, 715.3b]
cards:
  - {name: Lode, cost: "{0}", type: Sorcery, text: "Discover 10. If the discovered card's mana value is less than 10, create a number of tapped Treasure tokens equal to the difference."}
  - {name: Ogre, cost: "{5}", type: Creature — Ogre, pt: 4/4, layout: adventure, back: {name: Errand, cost: "{2}", type: Sorcery — Adventure, text: You gain 1 life.}}
players:
  - {name: A, hand: [2 Lode], library: [2 Ogre, 5 Wastes], choices: [true, Errand, false]}
  - {name: B}
script:
  - {cast: Lode}
  - {resolve: all}
  - {expect: [{card: Treasure, count: 8}]}
  - {cast: Lode}
expect:
  - {player: A, life: 21}
  - {card: Treasure, count: 13}
---
name: A player has surveilled, or amassed, even if a step of it did nothing
rules: [701.25d, 603.12]
cards:
  - {name: Peer, cost: "{0}", type: Sorcery, text: "Surveil 2. When you do, you gain 1 life."}
  - {name: Muster, cost: "{0}", type: Sorcery, text: "Amass Orcs 1. When you do, you gain 2 life."}
players:
  - {name: A, hand: [Peer, 2 Muster], choices: [none]}
  - {name: B}
script:
  - {cast: Peer}
  - {cast: Muster}
  - {cast: Muster}
expect:
  - {player: A, life: 25}

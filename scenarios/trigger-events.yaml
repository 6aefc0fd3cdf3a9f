name: Becoming attached triggers, and equipping the same creature again does not
rules: [603.2e, 701.3b]
cards:
  - {name: Charm, type: Artifact — Equipment, text: "Whenever this Equipment becomes attached to a creature, you gain 2 life.\nEquip {0}"}
players:
  - {name: A, battlefield: [Charm, Grizzly Bears]}
  - {name: B}
script:
  - {activate: Equip, targets: [Grizzly Bears]}
  - {activate: Equip, targets: [Grizzly Bears]}
expect:
  - {player: A, life: 22}
---
name: Casting a spell and copying it each trigger once
rules: [707.10]
cards:
  - {name: Adept, type: Creature — Wizard, pt: 1/1, text: "Whenever you cast or copy an instant or sorcery spell, put a +1/+1 counter on this creature."}
  - {name: Mirror, type: Artifact, text: "{T}: Copy target instant or sorcery spell you control."}
players:
  - {name: A, battlefield: [Adept, Mirror, Mountain], hand: [Shock]}
  - {name: B}
script:
  - {cast: Shock, targets: [B]}
  - {activate: "{T}: Copy", targets: [Shock]}
expect:
  - {player: B, life: 16}
  - {card: Adept, pt: 3/3}
---
name: Winning and losing a flip trigger different abilities
rules: [705.2]
flips: [win, lose, win]
cards:
  - {name: Coin, type: Artifact, text: "{0}: Flip a coin.\nWhenever you win a coin flip, you gain 5 life.\nWhenever you lose a coin flip, you lose 1 life."}
players:
  - {name: A, battlefield: [Coin]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {activate: "{0}"}
  - {activate: "{0}"}
expect:
  - {player: A, life: 29}
---
name: Rolling a die triggers
rules: [706.1]
rolls: [4]
cards:
  - {name: Die, type: Artifact, text: "{0}: Roll a d6. You gain life equal to the result."}
  - {name: Gambler, type: Creature — Dwarf, pt: 1/1, text: "Whenever you roll a die, put a +1/+1 counter on this creature."}
players:
  - {name: A, battlefield: [Die, Gambler]}
  - {name: B, battlefield: [Gambler]}
script:
  - {activate: "{0}"}
expect:
  - {player: A, life: 24}
  - {player: A, card: Gambler, pt: 2/2}
  - {player: B, card: Gambler, pt: 1/1}
---
name: Playing a land triggers, and putting one onto the battlefield does not
rules: [305.4]
cards:
  - {name: Horn, type: Artifact, text: "Whenever you play a land, you gain 1 life.\n{T}: Put a land card from your hand onto the battlefield."}
players:
  - {name: A, battlefield: [Horn], hand: [Forest, Island]}
  - {name: B}
script:
  - {play: Forest}
  - {activate: "{T}: Put"}
expect:
  - {card: Island}
  - {player: A, life: 21}
---
name: Searching triggers only for an opponent
rules: [701.23a]
cards:
  - {name: Warden, type: Enchantment, text: "Whenever an opponent searches their library, that player loses 3 life."}
  - {name: Tutor, cost: "{0}", type: Sorcery, text: "Search your library for a card, put that card into your hand, then shuffle."}
players:
  - {name: A, battlefield: [Warden], hand: [Tutor], library: [Forest]}
  - {name: B, battlefield: [Warden]}
script:
  - {cast: Tutor}
expect:
  - {player: A, zone: hand, card: Forest}
  - {player: A, life: 17}
  - {player: B, life: 20}
---
name: Becoming tapped triggers, and entering tapped does not
rules: [603.2e]
cards:
  - {name: Drummer, cost: "{0}", type: Creature — Dwarf, pt: 1/1, text: "This creature enters tapped.\nWhenever this creature becomes tapped, you gain 2 life."}
players:
  - {name: A, hand: [Drummer]}
  - {name: B}
script:
  - {cast: Drummer}
  - {step: main2, expect: [{card: Drummer, tapped: true}, {player: A, life: 20}]}
  - {turn: 3, attack: [Drummer]}
expect:
  - {player: A, life: 22}
---
name: An ability counts its own resolutions, afresh each turn
cards:
  - {name: Bell, type: Artifact, text: "{0}: You gain 1 life. If this is the second time this ability has resolved this turn, each opponent loses 5 life."}
players:
  - {name: A, battlefield: [Bell]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {turn: 2, activate: "{0}"}
  - {resolve: all}
  - {expect: [{player: B, life: 20}]}
  - {activate: "{0}"}
  - {activate: "{0}"}
expect:
  - {player: A, life: 24}
  - {player: B, life: 15}

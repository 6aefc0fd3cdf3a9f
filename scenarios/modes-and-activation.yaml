name: A mode is chosen once a turn
rules: [700.2]
cards:
  - {name: Stone, cost: "{3}", type: Artifact, text: "{0}: Choose one that hasn't been chosen this turn —\n• You gain 1 life.\n• You gain 2 life."}
players:
  - {name: A, battlefield: [Stone], choices: [mode 2, mode 1, mode 2]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {activate: "{0}"}
  - {resolve: all}
  - {expect: [{player: A, life: 23}, {player: A, cannot_activate: "{0}"}]}
  - {turn: 2, activate: "{0}"}
  - {resolve: all}
expect:
  - {player: A, life: 25}
---
name: A mode is chosen once for good
rules: [700.2b]
cards:
  - {name: Pact, cost: "{3}", type: Enchantment, text: "At the beginning of each upkeep, choose one that hasn't been chosen —\n• You gain 1 life.\n• You gain 2 life."}
players:
  - {name: A, battlefield: [Pact], choices: [mode 2]}
  - {name: B}
script:
  - {turn: 3, expect: [{player: A, life: 23}]}
---
name: Pawprints add up to at most five
rules: [700.2i]
cards:
  - {name: Season, cost: "{0}", type: Sorcery, text: "Choose up to five {P} worth of modes. You may choose the same mode more than once.\n{P} — You gain 1 life.\n{P}{P} — You gain 10 life.\n{P}{P}{P} — You gain 100 life."}
players:
  - {name: A, hand: [Season], choices: [[mode 1, mode 2, mode 2]]}
  - {name: B}
script:
  - {cast: Season}
  - {resolve: all}
expect:
  - {player: A, life: 41}
---
name: An additional cost brings a second mode
rules: [601.2b]
cards:
  - {name: Strike, cost: "{0}", type: Instant, text: "As an additional cost to cast this spell, you may pay 5 life.\nChoose one. If this spell's additional cost was paid, choose both instead.\n• You gain 1 life.\n• You gain 2 life."}
players:
  - {name: A, hand: [2 Strike], choices: [true, false, mode 1]}
  - {name: B}
script:
  - {cast: Strike}
  - {resolve: all}
  - {expect: [{player: A, life: 18}]}
  - {cast: Strike}
  - {resolve: all}
expect:
  - {player: A, life: 19}
---
name: A kicked spell has any number of modes
rules: [601.2b]
cards:
  - {name: Rune, cost: "{0}", type: Instant, text: "Kicker {0}\nChoose one. If this spell was kicked, choose any number instead.\n• You gain 1 life.\n• You gain 2 life.\n• You gain 4 life."}
players:
  - {name: A, hand: [Rune], choices: [true, [mode 1, mode 2, mode 3]]}
  - {name: B}
script:
  - {cast: Rune}
  - {resolve: all}
expect:
  - {player: A, life: 27}
---
name: A Flagbearer must be targeted if it can be
rules: [601.2c]
cards:
  - {name: Bearer, cost: "{W}", type: Creature — Flagbearer, pt: 1/1, text: "While an opponent is choosing targets as part of casting a spell they control or activating an ability they control, that player must choose at least one Flagbearer on the battlefield if able."}
  - {name: Bear, cost: "{1}{G}", type: Creature — Bear, pt: 2/2, text: ""}
  - {name: Rock, cost: "{1}", type: Artifact, text: ""}
  - {name: Poke, cost: "{0}", type: Instant, text: "Tap target creature."}
  - {name: Smash, cost: "{0}", type: Instant, text: "Destroy target artifact."}
players:
  - {name: A, hand: [Poke, Smash]}
  - {name: B, battlefield: [Bearer, Bear, Rock]}
script:
  - {cast: Poke}
  - {cast: Smash}
  - {resolve: all}
expect:
  - {card: Bearer, tapped: true}
  - {player: A, never_offered: Bear}
  - {zone: graveyard, card: Rock, count: 1}
---
name: Either of two targets may be the Flagbearer
rules: [601.2c]
cards:
  - {name: Bearer, cost: "{W}", type: Creature — Flagbearer, pt: 1/1, text: "While an opponent is choosing targets as part of casting a spell they control or activating an ability they control, that player must choose at least one Flagbearer on the battlefield if able."}
  - {name: Bear, cost: "{1}{G}", type: Creature — Bear, pt: 2/2, text: ""}
  - {name: Poke, cost: "{0}", type: Instant, text: "Tap target creature. Destroy up to one target creature."}
players:
  - {name: A, hand: [Poke], choices: [Bear, Bearer]}
  - {name: B, battlefield: [Bearer, Bear]}
script:
  - {cast: Poke}
  - {resolve: all}
expect:
  - {card: Bear, tapped: true}
  - {zone: graveyard, card: Bearer, count: 1}
---
name: A new creature taps for its abilities as though it had haste
rules: [302.6]
cards:
  - {name: Sip, cost: "{G}", type: Instant, text: "You gain 1 life."}
  - {name: Elf, cost: "{0}", type: Creature — Elf, pt: 1/1, text: "{T}: Add {G}."}
  - {name: Drum, cost: "{1}", type: Artifact, text: "You may activate abilities of creatures you control as though those creatures had haste."}
players:
  - {name: A, battlefield: [Drum], hand: [Elf, Sip]}
  - {name: B}
script:
  - {cast: Elf}
  - {resolve: all}
  - {cast: Sip}
  - {resolve: all}
expect:
  - {player: A, life: 21}
  - {card: Elf, lacks: [haste]}
---
name: A loyalty ability is activated as an instant, still once a turn
rules: [606.3]
cards:
  - {name: Empress, cost: "{0}", type: Legendary Planeswalker, loyalty: 4, text: "Flash\nAs long as Empress entered this turn, you may activate her loyalty abilities any time you could cast an instant.\n+1: You gain 1 life."}
players:
  - {name: A, hand: [Empress]}
  - {name: B}
script:
  - {step: upkeep, cast: Empress}
  - {resolve: all}
  - {activate: "+1"}
  - {resolve: all}
  - {expect: [{player: A, cannot_activate: "+1"}]}
  - {turn: 2, expect: [{player: A, cannot_activate: "+1"}]}
expect:
  - {player: A, life: 21}
---
name: A creature boasts twice
rules: [702.142a]
cards:
  - {name: Skald, cost: "{R}", type: Creature — Dwarf, pt: 1/1, text: "Boast — {0}: You gain 1 life.\nCreatures you control can boast twice during each of your turns rather than once."}
players:
  - {name: A, battlefield: [Skald]}
  - {name: B}
script:
  - {step: attackers, attack: [Skald]}
  - {activate: Boast}
  - {activate: Boast}
  - {resolve: all}
  - {expect: [{player: A, cannot_activate: Boast}]}
expect:
  - {player: A, life: 22}
---
name: Hexproof is ignored, and shroud is not
rules: [702.11e]
cards:
  - {name: Shy, cost: "{G}", type: Creature — Elf, pt: 1/1, text: "Hexproof, hexproof from instants"}
  - {name: Veiled, cost: "{G}", type: Creature — Elf, pt: 1/1, text: "Shroud"}
  - {name: Poke, cost: "{0}", type: Instant, text: "Tap target creature."}
  - {name: Lamp, cost: "{1}", type: Artifact, text: "Creatures your opponents control can be the targets of spells and abilities as though they didn't have hexproof."}
players:
  - {name: A, battlefield: [Lamp], hand: [Poke]}
  - {name: B, battlefield: [Shy, Veiled]}
script:
  - {cast: Poke}
  - {resolve: all}
expect:
  - {card: Shy, tapped: true}
  - {player: A, never_offered: Veiled}

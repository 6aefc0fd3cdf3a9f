name: A land is played, a spell cast and an ability activated, each in its own way
rules: [701.2a, 701.5a, 701.18a]
cards:
  - {name: Watcher, type: Enchantment, text: "Whenever you cast a spell, you gain 1 life.\nWhenever you play a land, you gain 10 life."}
players:
  - {name: A, battlefield: [Watcher, 2 Mountain], hand: [Forest, Bonesplitter, Llanowar Elves]}
  - {name: B}
script:
  - {play: Forest}
  - {cast: Llanowar Elves}
  - {cast: Bonesplitter}
  - {activate: Equip, targets: [Llanowar Elves]}
expect:
  - {player: A, life: 32}
  - {card: Llanowar Elves, pt: 3/1}
---
name: What is destroyed dies, what is exiled does not, and a token is created
rules: [701.7a, 701.8a, 701.13a]
cards:
  - {name: Watcher, type: Enchantment, text: "Whenever a creature dies, create a 1/1 white Spirit creature token."}
players:
  - {name: A, battlefield: [Watcher, Plains, 3 Swamp], hand: [Swords to Plowshares, Murder]}
  - {name: B, battlefield: [Grizzly Bears, Air Elemental]}
script:
  - {cast: Swords to Plowshares, targets: [Grizzly Bears]}
  - {cast: Murder, targets: [Air Elemental]}
expect:
  - {zone: exile, card: Grizzly Bears}
  - {zone: graveyard, card: Air Elemental}
  - {player: A, zone: battlefield, card: Spirit, token: true, count: 1}
---
name: Only an untapped permanent can be tapped, and only a tapped one untapped
rules: [701.26a, 701.26b]
cards:
  - {name: Watcher, type: Enchantment, text: "Whenever a creature becomes tapped, you gain 1 life.\nWhenever a creature becomes untapped, you gain 10 life."}
  - {name: Twiddle Twice, cost: "{0}", type: Sorcery, text: "Tap all creatures. Untap all Elves."}
players:
  - {name: A, battlefield: [Watcher], hand: [Twiddle Twice]}
  - {name: B, battlefield: [{card: Grizzly Bears, tapped: true}, Llanowar Elves]}
script:
  - {cast: Twiddle Twice}
expect:
  - {player: A, life: 31}
---
name: Doubling and tripling add to power and toughness as they are on resolution
rules: [701.10b, 701.11b]
cards:
  - {name: Twofold, cost: "{0}", type: Sorcery, text: "Double target creature's power and toughness until end of turn."}
  - {name: Threefold, cost: "{0}", type: Sorcery, text: "Triple target creature's power and toughness until end of turn."}
players:
  - {name: A, battlefield: [Giant Spider], hand: [Twofold, Threefold]}
  - {name: B}
script:
  - {cast: Twofold}
  - {cast: Threefold}
expect:
  - {card: Giant Spider, pt: 12/24}
---
name: Regeneration heals the damage that is marked
rules: [701.19a, 701.69a]
cards:
  - {name: Troll, type: Creature — Troll, pt: 2/2, text: "{0}: Regenerate this creature."}
players:
  - {name: A, battlefield: [Troll, Mountain], hand: [Shock]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {cast: Shock, targets: [Troll]}
expect:
  - {card: Troll, tapped: true, damage: 0}
---
name: An Aura goes to the graveyard when it could no longer enchant what it is on
rules: [702.5a]
cards:
  - {name: Petrify, cost: "{0}", type: Sorcery, text: "Target creature becomes an enchantment."}
players:
  - {name: A, battlefield: [2 Plains], hand: [Pacifism, Petrify]}
  - {name: B, battlefield: [Grizzly Bears, Bonesplitter]}
script:
  - {cast: Pacifism}
  - {resolve: all}
  - {expect: [{card: Pacifism, attached_to: Grizzly Bears}, {player: A, never_offered: Bonesplitter}]}
  - {cast: Petrify}
expect:
  - {zone: graveyard, card: Pacifism}
---
name: Shroud keeps away its controller's spells too
rules: [702.18a]
cards:
  - {name: Recluse, type: Creature — Elf, pt: 1/1, text: Shroud}
players:
  - {name: A, battlefield: [Recluse, Forest], hand: [Giant Growth]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Giant Growth}]}
expect:
  - {card: Recluse, has: [shroud]}
---
name: Shadow and horsemanship are blocked only by their like, and only shadow limits what it blocks
rules: [702.28b, 702.31b]
choices: open
cards:
  - {name: Shade, type: Creature — Spirit, pt: 1/1, text: Shadow}
  - {name: Rider, type: Creature — Human, pt: 2/2, text: Horsemanship}
  - {name: Gloom, type: Creature — Spirit, pt: 0/9, text: Shadow}
  - {name: Lancer, type: Creature — Human, pt: 0/9, text: Horsemanship}
  - {name: Ox, type: Creature — Ox, pt: 4/4}
players:
  - {name: A, battlefield: [Shade, Rider, Ox]}
  - {name: B, battlefield: [Giant Spider, Gloom, Lancer, Grizzly Bears]}
script:
  - {attack: [Shade, Rider, Ox]}
  - block:
      - {card: Giant Spider, attacker: Shade}
      - {card: Grizzly Bears, attacker: Rider}
      - {card: Gloom, attacker: Rider}
      - {card: Lancer, attacker: Ox}
until: {step: end_combat}
expect:
  - {player: B, life: 17}
  - {card: Lancer, damage: 4}
---
name: Convoke taps creatures for their colours, and delve exiles cards for generic mana only
rules: [702.51a, 702.66a]
cards:
  - {name: Chorus, cost: "{1}{G}", type: Sorcery, text: "Convoke\nYou gain 1 life."}
  - {name: Dig, cost: "{2}{B}", type: Sorcery, text: "Delve\nYou gain 10 life."}
players:
  - {name: A, battlefield: [Grizzly Bears, Elite Vanguard], hand: [Chorus, Dig, Swamp], graveyard: [Murder]}
  - {name: B}
script:
  - {cast: Chorus}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Dig}]}
  - {play: Swamp}
  - {cast: Dig}
expect:
  - {player: A, life: 31}
  - {zone: battlefield, is: [creature], tapped: true, count: 2}
  - {zone: exile, count: 2}
---
name: Under split second nobody casts a spell or activates an ability
rules: [702.61a]
cards:
  - {name: Sudden Gift, cost: "{0}", type: Instant, text: "Split second\nYou gain 1 life."}
  - {name: Font, type: Artifact, text: "{0}: You gain 1 life."}
players:
  - {name: A, hand: [Sudden Gift]}
  - {name: B, battlefield: [Mountain, Font], hand: [Shock]}
script:
  - {cast: Sudden Gift}
  - {player: B, expect: [{zone: stack, count: 1}, {player: B, cannot_cast: Shock}, {player: B, cannot_activate: "{0}"}]}
  - {resolve: all}
  - {player: B, expect: [{player: B, can_cast: Shock}]}
expect:
  - {player: A, life: 21}
---
name: Wither and infect give creatures counters, infect gives players poison for life, and toxic besides it
rules: [702.80a, 702.90b, 702.90c, 702.164c]
cards:
  - {name: Witherer, type: Creature — Elf, pt: 1/5, text: Wither}
  - {name: Infector, type: Creature — Elf, pt: 2/5, text: Infect}
  - {name: Carrier, type: Creature — Elf, pt: 4/5, text: Infect}
  - {name: Stinger, type: Creature — Elf, pt: 1/5, text: Toxic 3}
players:
  - {name: A, battlefield: [Witherer, Infector, Carrier, Stinger]}
  - {name: B, battlefield: [Giant Spider, Air Elemental]}
script:
  - {attack: [Witherer, Infector, Carrier, Stinger]}
  - {block: [{card: Giant Spider, attacker: Witherer}, {card: Air Elemental, attacker: Infector}]}
until: {step: end_combat}
expect:
  - {card: Giant Spider, pt: 1/3, damage: 0}
  - {card: Air Elemental, pt: 2/2, damage: 0}
  - {player: B, life: 19}
  - {player: B, counters: {poison: 7}}
---
name: Disturb casts a card transformed from the graveyard
rules: [702.146a]
cards:
  - name: Mourner
    cost: "{3}"
    type: Creature — Human
    pt: 1/1
    text: Disturb {W}
    back: {name: Mourned, type: Creature — Spirit, pt: 2/2, text: Flying, indicator: W}
players:
  - {name: A, battlefield: [Plains], graveyard: [Mourner]}
  - {name: B}
script:
  - {cast: Mourner, using: disturb}
expect:
  - {card: Mourned, pt: 2/2}
---
name: A solved ability cannot be activated before its Case is solved
rules: [702.169d]
cards:
  - {name: File, type: Enchantment — Case, text: "To solve — You control a Forest.\nSolved — {0}: You gain 1 life."}
players:
  - {name: A, battlefield: [File, Forest]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_activate: "{0}"}]}
  - {turn: 2, activate: "{0}"}
expect:
  - {player: A, life: 21}

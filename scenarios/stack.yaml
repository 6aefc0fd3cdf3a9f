name: The last spell cast resolves first
rules: [405.5]
players:
  - {name: A, battlefield: [Mountain], hand: [Shock]}
  - {name: B, battlefield: [Forest, Grizzly Bears], hand: [Giant Growth]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {player: B, cast: Giant Growth, targets: [Grizzly Bears]}
expect:
  - {card: Grizzly Bears, pt: 5/5, damage: 2}
---
name: A countered counterspell counters nothing
rules: [701.6a]
players:
  - {name: A, battlefield: [2 Forest, 2 Island], hand: [Grizzly Bears, Counterspell]}
  - {name: B, battlefield: [2 Island], hand: [Essence Scatter]}
script:
  - {cast: Grizzly Bears}
  - {player: B, cast: Essence Scatter, targets: [Grizzly Bears]}
  - {player: A, cast: Counterspell, targets: [Essence Scatter]}
expect:
  - {card: Grizzly Bears}
  - {zone: graveyard, count: 2}
  - {player: A, never_offered: Counterspell}
---
name: A spell whose only target is gone does nothing at all
rules: [608.2b]
cards:
  - {name: Leech, cost: "{0}", type: Instant, text: Destroy target creature. You gain 3 life.}
players:
  - {name: A, hand: [Leech]}
  - {name: B, battlefield: [Island, Grizzly Bears], hand: [Unsummon]}
script:
  - {cast: Leech, targets: [Grizzly Bears]}
  - {player: B, cast: Unsummon, targets: [Grizzly Bears]}
expect:
  - {player: A, life: 20}
  - {zone: hand, card: Grizzly Bears}
---
name: A spell with one legal target left affects only that one
rules: [608.2b]
cards:
  - {name: Twin Doom, cost: "{0}", type: Instant, text: Destroy two target creatures. You gain 3 life.}
  - {name: Veil, cost: "{0}", type: Instant, text: Target creature gains hexproof until end of turn.}
players:
  - {name: A, hand: [Twin Doom]}
  - {name: B, battlefield: [Giant Spider, Grizzly Bears], hand: [Veil]}
script:
  - {cast: Twin Doom, targets: [Grizzly Bears, Giant Spider]}
  - {player: B, cast: Veil, targets: [Grizzly Bears]}
expect:
  - {player: A, life: 23}
  - {card: Grizzly Bears}
  - {zone: graveyard, card: Giant Spider}
---
name: A creature that left and came back is not the one that was targeted
rules: [400.7, 608.2b]
cards:
  - {name: Blink, cost: "{0}", type: Instant, text: "Exile target creature, then return that card to the battlefield under its owner's control."}
players:
  - {name: A, battlefield: [Mountain], hand: [Shock]}
  - {name: B, battlefield: [Grizzly Bears], hand: [Blink]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {player: B, cast: Blink, targets: [Grizzly Bears]}
expect:
  - {card: Grizzly Bears, damage: 0}
---
name: An ability outlives its source, which deals the damage as it last was
rules: [113.7a, 608.2h]
cards:
  - {name: Slinger, type: Creature — Goblin, pt: 2/2, text: "Lifelink\n{T}: This creature deals damage equal to its power to any target."}
players:
  - {name: A, battlefield: [{card: Slinger, counters: {"+1/+1": 2}}]}
  - {name: B, battlefield: [3 Swamp], hand: [Murder]}
script:
  - {activate: "{T}", targets: [B]}
  - {player: B, cast: Murder, targets: [Slinger]}
expect:
  - {zone: graveyard, card: Slinger}
  - {player: B, life: 16}
  - {player: A, life: 24}
---
name: The power of a sacrificed creature is its last on the battlefield
rules: [608.2h]
cards:
  - name: Hurl
    cost: "{0}"
    type: Instant
    text: |
      As an additional cost to cast this spell, sacrifice a creature.
      Hurl deals damage equal to the sacrificed creature's power to any target.
players:
  - {name: A, battlefield: [Grizzly Bears, Glorious Anthem], hand: [Hurl]}
  - {name: B}
script:
  - {cast: Hurl, targets: [B]}
expect:
  - {player: B, life: 17}
---
name: A spell that can't be countered can still be targeted
rules: [101.2]
cards:
  - {name: Sure Thing, cost: "{0}", type: Sorcery, text: "This spell can't be countered.\nYou gain 3 life."}
players:
  - {name: A, hand: [Sure Thing]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {cast: Sure Thing}
  - {player: B, cast: Counterspell, targets: [Sure Thing]}
expect:
  - {player: A, life: 23}
---
name: Paying keeps a spell from being countered, and one who cannot pay is not asked
rules: [118.12a]
cards:
  - {name: Toll, cost: "{0}", type: Instant, text: "Counter target spell unless its controller pays {1}."}
players:
  - {name: A, battlefield: [3 Mountain], hand: [2 Shock], choices: [true]}
  - {name: B, hand: [2 Toll]}
script:
  - {cast: Shock, targets: [B]}
  - {player: B, cast: Toll, targets: [Shock]}
  - {resolve: all}
  - {player: A, cast: Shock, targets: [B]}
  - {player: B, cast: Toll, targets: [Shock]}
expect:
  - {player: B, life: 18}
---
name: A spell no longer targets a creature that has left the battlefield
rules: [115.9b]
cards:
  - {name: Sting, cost: "{0}", type: Instant, text: "Sting deals 1 damage to target creature."}
  - {name: Guard, cost: "{0}", type: Instant, text: "Counter target spell that targets a creature you control."}
  - {name: Martyr, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Sacrifice this creature: You gain 1 life."}
players:
  - {name: A, battlefield: [Martyr], hand: [Sting, Guard]}
  - {name: B}
script:
  - {cast: Sting, targets: [Martyr]}
  - {expect: [{player: A, can_cast: Guard}]}
  - {activate: Sacrifice}
  - {expect: [{player: A, cannot_cast: Guard}]}
expect:
  - {player: A, life: 21}
---
name: Spells you cast can't be countered from the moment that the ability works, and only until it stops
rules: [611.3a]
cards:
  - {name: Warder, cost: "{0}", type: Creature — Ox, pt: 2/2, text: "Flash\nGreen spells you cast cost {1} less to cast and can't be countered."}
  - {name: Calf, cost: "{G}", type: Creature — Ox, pt: 1/1}
  - {name: Heifer, cost: "{G}", type: Creature — Ox, pt: 1/1}
  - {name: Refuse, cost: "{0}", type: Instant, text: Counter target spell.}
  - {name: Slay Ox, cost: "{0}", type: Instant, text: Destroy target creature.}
players:
  - {name: A, battlefield: [2 Forest], hand: [Calf, Heifer, Warder]}
  - {name: B, hand: [2 Refuse, Slay Ox]}
script:
  - {cast: Calf}
  - {player: B, cast: Refuse, targets: [Calf]}
  - {player: A, cast: Warder}
  - {resolve: all}
  - {cast: Heifer}
  - {player: B, cast: Refuse, targets: [Heifer]}
  - {cast: Slay Ox, targets: [Warder]}
expect:
  - {zone: battlefield, card: Calf}
  - {zone: graveyard, card: Heifer}

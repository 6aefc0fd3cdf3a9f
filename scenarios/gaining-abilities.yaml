name: What can't have an ability does not gain it, even once it could
rules: [113.11]
cards:
  - {name: Pattern, type: Enchantment, text: Creatures your opponents control lose flying and can't have or gain flying.}
  - {name: Leap, cost: "{0}", type: Sorcery, text: Target creature gets +1/+1 and gains flying until end of turn.}
  - {name: Wings, cost: "{0}", type: Enchantment, text: Green creatures you control have flying.}
  - {name: Purge, cost: "{0}", type: Sorcery, text: Destroy all enchantments.}
players:
  - {name: A, battlefield: [Grizzly Bears, Air Elemental], hand: [Leap, Wings, Purge]}
  - {name: B, battlefield: [Pattern]}
script:
  - {cast: Wings}
  - {cast: Leap, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: [{zone: battlefield, has: [flying], count: 0}]}
  - {cast: Purge}
expect:
  - {card: Grizzly Bears, pt: 3/3, lacks: [flying]}
  - {card: Air Elemental, has: [flying]}
---
name: Protection that spares its Aura removes others, and another protection removes it too
rules: [702.16n]
cards:
  - {name: Ward, cost: "{W}", type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature has protection from white. This effect doesn't remove this Aura."}
  - {name: Halo, cost: "{W}", type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature gets +1/+1."}
  - {name: Shelter, cost: "{0}", type: Sorcery, text: Target creature gains protection from white until end of turn.}
players:
  - {name: A, battlefield: [Grizzly Bears, 2 Plains], hand: [Ward, Halo, Shelter]}
  - {name: B}
script:
  - {cast: Halo}
  - {cast: Ward}
  - {resolve: all}
  - {expect: [{card: Ward, attached_to: Grizzly Bears}, {zone: graveyard, card: Halo}]}
  - {cast: Shelter}
expect:
  - {zone: graveyard, card: Ward}
---
name: A borrowed ability is limited for each card that lends it
rules: [602.5c, 613.1f]
cards:
  - {name: Ooze, type: Creature — Ooze, pt: 1/1, text: This creature has all activated abilities of all creature cards in all graveyards.}
  - {name: Root, type: Creature — Wall, pt: 0/5, text: "Flying\n{0}: This creature gets +1/+1 until end of turn. Activate only once each turn."}
players:
  - {name: A, battlefield: [Ooze], graveyard: [Root]}
  - {name: B, graveyard: [Root]}
script:
  - {activate: "{0}"}
  - {activate: "{0}"}
  - {expect: [{player: A, cannot_activate: "{0}"}]}
expect:
  - {card: Ooze, pt: 3/3, lacks: [flying]}
---
name: Hexproof from a colour protects a player, and hexproof from abilities does not stop spells
rules: [702.11d]
cards:
  - {name: Veil, cost: "{0}", type: Instant, text: You and permanents you control gain hexproof from blue and from black until end of turn.}
  - {name: Drake, type: Creature — Drake, pt: 3/2, text: Hexproof from activated and triggered abilities}
  - {name: Drain, cost: "{B}", type: Instant, text: Target opponent loses 1 life.}
  - {name: Rod, type: Artifact, text: "{0}: Tap target creature."}
  - {name: Trip, cost: "{0}", type: Instant, text: Tap target creature.}
players:
  - {name: A, battlefield: [Drake], hand: [Veil]}
  - {name: B, battlefield: [Swamp, Rod], hand: [Drain, Trip]}
script:
  - {player: B, step: upkeep, expect: [{player: B, can_cast: Drain}, {player: B, cannot_activate: "{0}: Tap"}]}
  - {player: A, step: main1, cast: Veil}
  - {player: B, step: end, expect: [{player: B, cannot_cast: Drain}, {player: B, can_cast: Trip}]}
expect:
  - {player: A, life: 20}
---
name: A spell that blue spells can't counter can be countered by a blue spell's ability
rules: [701.6a, 113.7]
cards:
  - {name: Veil, cost: "{0}", type: Instant, text: Spells you control can't be countered by blue or black spells this turn.}
  - {name: Deny, cost: "{U}", type: Instant, text: Counter target spell.}
  - {name: Snub, cost: "{U}", type: Instant, text: "When you cast this spell, counter target creature spell.\nYou gain 1 life."}
players:
  - {name: A, battlefield: [2 Forest], hand: [Veil, Grizzly Bears]}
  - {name: B, battlefield: [2 Island], hand: [Deny, Snub]}
script:
  - {cast: Veil}
  - {cast: Grizzly Bears}
  - {player: B, cast: Deny, targets: [Grizzly Bears]}
  - {resolve: 1}
  - {expect: [{zone: stack, card: Grizzly Bears}]}
  - {cast: Snub}
expect:
  - {zone: graveyard, card: Grizzly Bears}
---
name: A Saga gains an ability that quotes another, and a token calls itself by its name
rules: [714.2b, 111.9]
cards:
  - name: Tale
    cost: "{0}"
    type: Enchantment — Saga
    text: |-
      I — This Saga gains "{0}: Create a 0/0 colorless Construct artifact creature token with 'This token gets +1/+1 for each land you control.'"
      II — Create Ox, Friend to All, a legendary blue Ox creature token with "Ox's power and toughness are each equal to the number of lands you control."
players:
  - {name: A, battlefield: [3 Forest], hand: [Tale]}
  - {name: B}
script:
  - {cast: Tale}
  - {activate: "{0}"}
until: {turn: 3, step: main1}
expect:
  - {card: Construct, pt: 3/3}
  - {card: "Ox, Friend to All", pt: 3/3}
---
name: Mana for Class levels pays for nothing else
rules: [716.2c]
cards:
  - {name: Study, type: Enchantment — Class, text: "{1}: Level 2\nCreatures you control get +1/+1."}
  - {name: Tutor, type: Creature — Human, pt: 1/1, text: "{T}: Add {U}. Spend this mana only to gain a Class level.\n{1}: You gain 1 life."}
players:
  - {name: A, battlefield: [Study, Tutor]}
  - {name: B}
script:
  - {expect: [{player: A, zone: battlefield, card: Tutor, pt: 1/1}]}
  - {activate: "{1}: Level 2"}
expect:
  - {card: Tutor, pt: 2/2, tapped: true}
---
name: Counters are removed from among several permanents as a cost
rules: [118.3]
cards:
  - {name: Bowl, type: Artifact, text: "Remove three oil counters from among creatures you control: You gain 5 life."}
players:
  - name: A
    battlefield: [Bowl, {card: Grizzly Bears, counters: {oil: 2}}, {card: Air Elemental, counters: {oil: 3}}]
    choices: [Grizzly Bears, Grizzly Bears]
  - {name: B}
script:
  - {activate: Remove three}
  - {expect: [{player: A, cannot_activate: Remove three}]}
expect:
  - {player: A, life: 25}
  - {card: Air Elemental, counters: {oil: 2}}

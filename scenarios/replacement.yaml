name: A creature that is exiled instead did not die
rules: [614.6]
cards:
  - {name: Void Ward, type: Enchantment, text: "If a creature would die, exile it instead."}
players:
  - {name: A, battlefield: [Void Ward, Mountain, Doomed Traveler], hand: [Shock]}
  - {name: B}
script:
  - {cast: Shock, targets: [Doomed Traveler]}
expect:
  - {zone: exile, card: Doomed Traveler}
  - {token: true, count: 0}
---
name: Each replacement applies once, in the order that the affected player chooses
rules: [614.5, 616.1]
cards:
  - {name: Bellows, type: Enchantment, text: "If a source would deal damage to a permanent or player, it deals double that damage to that permanent or player instead."}
  - {name: Padding, type: Artifact, text: "If a source would deal damage to you, prevent 1 of that damage."}
players:
  - {name: A, battlefield: [Bellows, 2 Mountain], hand: [2 Lightning Bolt]}
  - {name: B, battlefield: [Padding], choices: [Padding, Bellows]}
script:
  - {cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: [{player: B, life: 16}]}
  - {cast: Lightning Bolt, targets: [B]}
expect:
  - {player: B, life: 11}
---
name: A shield is used up point by point
rules: [615.7]
cards:
  - {name: Salve, cost: "{0}", type: Instant, text: Prevent the next 3 damage that would be dealt to any target this turn.}
players:
  - {name: A, battlefield: [2 Mountain], hand: [2 Shock]}
  - {name: B, hand: [Salve]}
script:
  - {cast: Shock, targets: [B]}
  - {cast: Shock, targets: [B]}
  - {player: B, cast: Salve, targets: [B]}
expect:
  - {player: B, life: 19}
---
name: Prevented damage gains no life and triggers nothing
rules: [615.6]
cards:
  - {name: Mist, cost: "{0}", type: Instant, text: Prevent all combat damage that would be dealt this turn.}
  - {name: Spy, type: Creature — Rogue, pt: 2/2, text: "Lifelink\nWhenever this creature deals combat damage to a player, draw a card."}
players:
  - {name: A, battlefield: [Spy, Mountain], hand: [Shock]}
  - {name: B, hand: [Mist]}
script:
  - {attack: [Spy]}
  - {player: B, cast: Mist}
  - {step: main2, player: A, cast: Shock, targets: [B]}
expect:
  - {player: A, life: 20}
  - {player: A, zone: hand, count: 0}
  - {player: B, life: 18}
---
name: A shield does not stop damage that can't be prevented
rules: [615.12]
cards:
  - {name: Salve, cost: "{0}", type: Instant, text: Prevent the next 3 damage that would be dealt to any target this turn.}
  - {name: Pierce, cost: "{0}", type: Sorcery, text: Damage can't be prevented this turn. Pierce deals 2 damage to any target.}
players:
  - {name: A, hand: [Pierce]}
  - {name: B, hand: [Salve]}
script:
  - {cast: Pierce, targets: [B]}
  - {player: B, cast: Salve, targets: [B]}
expect:
  - {player: B, life: 18}
---
name: Counters that a permanent enters with can be multiplied
rules: [614.1c, 122.6]
cards:
  - {name: Sprout, cost: "{X}", type: Creature — Hydra, pt: 0/0, text: This creature enters with X +1/+1 counters on it.}
  - {name: Mulch, type: Enchantment, text: "If one or more +1/+1 counters would be put on a creature you control, twice that many +1/+1 counters are put on that creature instead."}
players:
  - {name: A, battlefield: [Mulch, 2 Wastes], hand: [Sprout], choices: [2]}
  - {name: B}
script:
  - {cast: Sprout}
expect:
  - {card: Sprout, pt: 4/4}
---
name: A permanent's rule for all that enter does not apply to itself
rules: [614.12]
cards:
  - {name: Torpor, cost: "{0}", type: Artifact, text: Artifacts enter tapped.}
players:
  - {name: A, hand: [2 Torpor]}
  - {name: B}
script:
  - {cast: Torpor}
  - {cast: Torpor}
expect:
  - {card: Torpor, tapped: true, count: 1}
---
name: A choice made on entering is there for the permanent's other abilities
rules: [614.12a, 607.2d]
cards:
  - {name: Totem, cost: "{0}", type: Artifact, text: "As this artifact enters, choose a creature type.\nCreatures you control of the chosen type get +1/+1."}
players:
  - {name: A, battlefield: [Grizzly Bears, Giant Spider], hand: [Totem], choices: [Bear]}
  - {name: B}
script:
  - {cast: Totem}
expect:
  - {card: Grizzly Bears, pt: 3/3}
  - {card: Giant Spider, pt: 2/4}
---
name: Each draw is replaced by itself
rules: [121.2, 614.11]
cards:
  - {name: Echo Glass, type: Artifact, text: "If you would draw a card, draw two cards instead."}
players:
  - {name: A, battlefield: [2 Echo Glass, 3 Island], hand: [Divination]}
  - {name: B}
script:
  - {cast: Divination}
expect:
  - {player: A, zone: hand, count: 8}
---
name: A regeneration shield replaces one destruction
rules: [701.19a]
cards:
  - {name: Bones, type: Creature — Skeleton, pt: 1/1, text: "{0}: Regenerate this creature."}
players:
  - {name: A, battlefield: [Bones, 2 Mountain], hand: [2 Shock]}
  - {name: B}
script:
  - {cast: Shock, targets: [Bones]}
  - {activate: "{0}"}
  - {resolve: all}
  - {expect: [{card: Bones, tapped: true, damage: 0}]}
  - {cast: Shock, targets: [Bones]}
expect:
  - {zone: graveyard, card: Bones}
---
name: What can't happen is not replaced either
rules: [614.17c, 119.7]
cards:
  - {name: Famine, type: Enchantment, text: Players can't gain life.}
  - {name: Study, type: Enchantment, text: "If you would gain life, draw that many cards instead."}
  - {name: Sip, cost: "{0}", type: Instant, text: You gain 2 life.}
players:
  - {name: A, battlefield: [Famine, Study], hand: [Sip]}
  - {name: B}
script:
  - {cast: Sip}
expect:
  - {player: A, life: 20}
  - {player: A, zone: hand, count: 0}
---
name: A permanent does not add to the counters that it enters with
rules: [122.6, 614.12]
cards:
  - {name: Grower, cost: "{0}", type: Creature — Fungus, pt: 1/1, text: "This creature enters with a +1/+1 counter on it.\nIf one or more +1/+1 counters would be put on a creature you control, twice that many +1/+1 counters are put on it instead."}
players:
  - {name: A, hand: [2 Grower]}
  - {name: B}
script:
  - {cast: Grower}
  - {cast: Grower}
expect:
  - {zone: battlefield, card: Grower, pt: 2/2, count: 1}
  - {zone: battlefield, card: Grower, pt: 3/3, count: 1}
---
name: What doubles the counters of effects doubles loyalty on entering, but not a loyalty cost
rules: [306.5b, 606.4]
cards:
  - {name: Plenty, type: Enchantment, text: "If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead."}
  - {name: Sage, cost: "{0}", type: Legendary Planeswalker — Jace, loyalty: 3, text: "+1: You gain 1 life."}
players:
  - {name: A, battlefield: [Plenty], hand: [Sage]}
  - {name: B}
script:
  - {cast: Sage}
  - {activate: "+1"}
expect:
  - {card: Sage, counters: {loyalty: 7}}
---
name: A type chosen on entering counts for the replacement effects that come after
rules: [614.12, 616.1f]
cards:
  - {name: Mimic, cost: "{0}", type: Creature — Shapeshifter, pt: 1/1, text: "As this creature enters, choose a creature type.\nThis creature is the chosen type in addition to its other types."}
  - {name: Warren, type: Enchantment, text: Each Goblin creature you control enters with an additional +1/+1 counter on it.}
players:
  - {name: A, battlefield: [Warren], hand: [Mimic], choices: [Goblin]}
  - {name: B}
script:
  - {cast: Mimic}
expect:
  - {card: Mimic, pt: 2/2, is: [Goblin]}
---
name: An entering permanent is not another spell than the one that it was
rules: [400.7d]
cards:
  - {name: Hothead, cost: "{0}", type: Creature — Giant, pt: 4/4, text: "This creature enters with two -1/-1 counters on it unless you've cast another creature spell this turn."}
players:
  - {name: A, hand: [2 Hothead]}
  - {name: B}
script:
  - {cast: Hothead}
  - {cast: Hothead}
expect:
  - {zone: battlefield, card: Hothead, pt: 2/2, count: 1}
  - {zone: battlefield, card: Hothead, pt: 4/4, count: 1}
---
name: The next time that a chosen source deals damage is all that it deals at once
rules: [609.7a, 615.8]
cards:
  - {name: Deflect, cost: "{0}", type: Instant, text: "The next time a source of your choice would deal damage this turn, prevent that damage."}
  - {name: Quake, cost: "{0}", type: Sorcery, text: Quake deals 2 damage to each creature and each player.}
players:
  - {name: A, hand: [Quake]}
  - {name: B, battlefield: [2 Grizzly Bears], hand: [Deflect], choices: [Quake]}
script:
  - {cast: Quake}
  - {player: B, cast: Deflect}
expect:
  - {zone: battlefield, card: Grizzly Bears, count: 2}
  - {player: B, life: 20}
---
name: Prevention for a creature spell goes on for the creature
rules: [400.7c]
cards:
  - {name: Deflect, cost: "{0}", type: Instant, text: "The next time a source of your choice would deal damage to you this turn, prevent that damage."}
  - {name: Raider, cost: "{0}", type: Creature — Orc, pt: 3/3, text: Haste}
players:
  - {name: A, hand: [Raider]}
  - {name: B, hand: [Deflect], choices: [Raider]}
script:
  - {cast: Raider}
  - {player: B, cast: Deflect}
  - {player: A, step: attackers, attack: [Raider]}
until: {step: main2}
expect:
  - {card: Raider, tapped: true}
  - {player: B, life: 20}
---
name: A shield counter stops the damage of several sources at once
rules: [122.1c]
cards:
  - {name: Hill Giant, cost: "{3}{R}", type: Creature — Giant, pt: 3/3}
players:
  - {name: A, battlefield: [{card: Hill Giant, counters: {shield: 2}}]}
  - {name: B, battlefield: [2 Grizzly Bears]}
script:
  - {step: attackers, attack: [Hill Giant]}
  - {step: blockers, block: [{card: Grizzly Bears, attacker: Hill Giant}, {card: Grizzly Bears, attacker: Hill Giant}]}
until: {step: main2}
expect:
  - {card: Hill Giant, damage: 0, counters: {shield: 1}}
---
name: A player chooses which of several sources a shield stops
rules: [615.7]
cards:
  - {name: Salve, cost: "{0}", type: Instant, text: Prevent the next 2 damage that would be dealt to any target this turn.}
  - {name: Leech, type: Creature — Leech, pt: 2/2, text: Lifelink}
players:
  - {name: A, battlefield: [Grizzly Bears, Leech]}
  - {name: B, hand: [Salve], choices: [Leech]}
script:
  - {step: attackers, attack: [Grizzly Bears, Leech]}
  - {player: B, cast: Salve, targets: [B]}
until: {step: main2}
expect:
  - {player: A, life: 20}
  - {player: B, life: 18}
---
name: A card that is exiled instead is exiled with the source of that effect
rules: [607.2b]
cards:
  - name: Vault
    type: Artifact
    text: |-
      If a creature would die, exile it instead.
      {0}: You gain 1 life for each card exiled with this artifact.
      {9}: Exile target land.
players:
  - {name: A, battlefield: [Vault, Mountain, Grizzly Bears], hand: [Shock]}
  - {name: B}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all}
  - {activate: "{0}"}
expect:
  - {player: A, life: 21}

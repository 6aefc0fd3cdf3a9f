name: Mill and surveil fill the graveyard
rules: [701.17a, 701.25a]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Each opponent mills two cards. Surveil 2, then draw a card."}
players:
  - {name: A, hand: [Trick], library: [Forest, Island, Swamp], choices: [Forest]}
  - {name: B}
script:
  - {cast: Trick}
expect:
  - {player: B, zone: graveyard, count: 2}
  - {zone: graveyard, card: Forest}
  - {zone: hand, card: Island}
---
name: Investigating twice makes two Clues
rules: [701.16a]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Investigate twice."}
players:
  - {name: A, hand: [Trick], battlefield: [2 Forest]}
  - {name: B}
script:
  - {cast: Trick}
  - {resolve: all}
  - {activate: "{2}, Sacrifice"}
expect:
  - {is: [Clue], count: 1}
  - {zone: hand, count: 1}
---
name: Proliferate adds to the chosen only
rules: [701.34a]
cards:
  - {name: Hill Giant, cost: "{3}{R}", type: Creature — Giant, pt: 3/3}
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Proliferate."}
players:
  - {name: A, hand: [Trick], battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 1, charge: 2}}, {card: Hill Giant, counters: {"+1/+1": 1}}], choices: [[Grizzly Bears]]}
  - {name: B}
script:
  - {cast: Trick}
expect:
  - {card: Grizzly Bears, counters: {"+1/+1": 2, charge: 3}}
  - {card: Hill Giant, pt: 4/4}
---
name: Amass reuses the Army, which populate copies
rules: [701.36a, 701.47a]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Amass Zombies 2. You gain life equal to the amassed Army's power. Populate."}
  - {name: Mourner, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Whenever a creature dies, you gain 1 life."}
  - {name: Muster, cost: "{0}", type: Sorcery, text: "Amass Orcs 1."}
players:
  - {name: A, hand: [Muster, Trick], battlefield: [Mourner]}
  - {name: B}
script:
  - {cast: Muster}
  - {cast: Trick}
expect:
  - {is: [Orc, Zombie, Army], pt: 3/3}
  - {token: true, count: 1}
  - {player: A, life: 24}
---
name: Monstrosity and adapt work once
rules: [701.37a, 701.46a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "{0}: Monstrosity 2.\nWhen this creature becomes monstrous, you gain 1 life."}
  - {name: Other, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "{0}: Adapt 3."}
players:
  - {name: A, battlefield: [Subject, Other]}
  - {name: B}
script:
  - {activate: "{0}: Monstrosity"}
  - {activate: "{0}: Monstrosity"}
  - {activate: "{0}: Adapt"}
  - {activate: "{0}: Adapt"}
expect:
  - {card: Subject, pt: 4/4}
  - {card: Other, pt: 5/5}
  - {player: A, life: 21}
---
name: Bolster picks the least toughness, support targets, and blight is chosen
rules: [701.39a, 701.41a, 701.68a]
cards:
  - {name: Hill Giant, cost: "{3}{R}", type: Creature — Giant, pt: 3/3}
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Bolster 3. Support 2. Blight 1."}
players:
  - {name: A, hand: [Trick], battlefield: [Grizzly Bears, Hill Giant], choices: [Hill Giant]}
  - {name: B}
script:
  - {cast: Trick, targets: [Grizzly Bears, Hill Giant]}
expect:
  - {card: Grizzly Bears, pt: 6/6}
  - {card: Hill Giant, pt: 3/3}
---
name: A creature explores its controller's library
rules: [701.44a]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Target creature explores. That creature explores."}
players:
  - {name: A, hand: [Trick]}
  - {name: B, battlefield: [Grizzly Bears], library: [Forest, Shock], choices: [true]}
script:
  - {cast: Trick}
expect:
  - {player: B, zone: hand, card: Forest}
  - {zone: graveyard, card: Shock}
  - {card: Grizzly Bears, pt: 3/3}
---
name: Conniving counts the nonland cards discarded
rules: [701.50a, 701.50d]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Target creature connives 2. That creature connives."}
players:
  - {name: A, hand: [Trick], battlefield: [Grizzly Bears], library: [Forest, Shock, Shock]}
  - {name: B}
script:
  - {cast: Trick}
expect:
  - {card: Grizzly Bears, pt: 4/4}
  - {zone: hand, count: 0}
---
name: Endure makes a Spirit if the counters are declined
rules: [701.63a]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Target creature endures 3."}
players:
  - {name: A, hand: [Trick], battlefield: [Grizzly Bears], choices: [false]}
  - {name: B}
script:
  - {cast: Trick}
expect:
  - {token: true, pt: 3/3}
---
name: Collecting evidence, foraging and beholding are costs
rules: [701.4a, 701.59a, 701.61a]
cards:
  - {name: Hill Giant, cost: "{3}{R}", type: Creature — Giant, pt: 3/3}
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Collect evidence 4: You gain 1 life.\nForage: You gain 2 life.\nBehold an Elf: You gain 4 life."}
players:
  - {name: A, battlefield: [Subject], graveyard: [Hill Giant, 3 Forest], choices: [[Hill Giant]]}
  - {name: B}
script:
  - {activate: Collect}
  - {activate: Forage}
  - {activate: Behold}
  - {expect: [{player: A, cannot_activate: Collect}, {player: A, cannot_activate: Forage}]}
expect:
  - {player: A, life: 27}
  - {zone: exile, count: 4}
---
name: Manifested and cloaked cards are face-down creatures
rules: [701.40a, 701.58a, 701.62a]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Manifest the top card of your library. Cloak the top card of your library. Manifest dread, then put a +1/+1 counter on that creature."}
players:
  - {name: A, hand: [Trick], battlefield: [2 Forest], library: [Grizzly Bears, Island, Swamp, Shock], choices: [Swamp]}
  - {name: B}
script:
  - {cast: Trick}
  - {resolve: all}
  - {activate: turn face up}
expect:
  - {card: Grizzly Bears}
  - {card: face-down, has: [ward], count: 1}
  - {card: face-down, pt: 3/3, count: 1}
  - {zone: graveyard, card: Shock}
---
name: A discovered card is cast or put into the hand
rules: [701.57a]
cards:
  - {name: Hill Giant, cost: "{3}{R}", type: Creature — Giant, pt: 3/3}
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Discover 3. Discover 4."}
players:
  - {name: A, hand: [Trick], library: [Forest, Grizzly Bears, Hill Giant, Island], choices: [true, false]}
  - {name: B}
script:
  - {cast: Trick}
expect:
  - {card: Grizzly Bears}
  - {zone: hand, card: Hill Giant}
  - {zone: exile, count: 0}
---
name: An earthbent land comes back
rules: [701.66a]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Earthbend 2."}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target creature."}
players:
  - {name: A, hand: [Trick], battlefield: [Forest]}
  - {name: B, hand: [Slay]}
script:
  - {cast: Trick}
  - {resolve: all}
  - {expect: [{card: Forest, pt: 2/2, has: [haste]}]}
  - {player: B, cast: Slay}
expect:
  - {card: Forest, tapped: true, is_not: [creature]}
---
name: An airbent card is cast again for {2}
rules: [701.65a]
cards:
  - {name: Hill Giant, cost: "{3}{R}", type: Creature — Giant, pt: 3/3}
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Airbend target creature."}
players:
  - {name: A, hand: [Trick], battlefield: [Hill Giant, 2 Forest]}
  - {name: B}
script:
  - {cast: Trick}
  - {resolve: all}
  - {cast: Hill Giant}
expect:
  - {card: Hill Giant}
  - {tapped: true, count: 2}
---
name: The Treasure token
rules: [111.10]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Treasure token."}
players:
  - {name: A, hand: [Trick, Shock]}
  - {name: B}
script:
  - {cast: Trick}
  - {resolve: all}
  - {cast: Shock, targets: [B]}
expect:
  - {player: B, life: 18}
  - {token: true, count: 0}
---
name: The Gold token
rules: [111.10]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Gold token."}
players:
  - {name: A, hand: [Trick, Shock]}
  - {name: B}
script:
  - {cast: Trick}
  - {resolve: all}
  - {cast: Shock, targets: [B]}
expect:
  - {player: B, life: 18}
  - {token: true, count: 0}
---
name: The Food token
rules: [111.10]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Food token."}
players:
  - {name: A, hand: [Trick], battlefield: [2 Forest]}
  - {name: B}
script:
  - {cast: Trick}
  - {resolve: all}
  - {activate: "{2}"}
expect:
  - {player: A, life: 23}
---
name: The Shard token
rules: [111.10]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Shard token."}
players:
  - {name: A, hand: [Trick], battlefield: [2 Forest], library: [Island, Swamp], choices: [Island]}
  - {name: B}
script:
  - {cast: Trick}
  - {resolve: all}
  - {activate: "{2}"}
expect:
  - {zone: hand, card: Swamp}
---
name: The Blood token
rules: [111.10]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Blood token."}
players:
  - {name: A, hand: [Trick, Shock], battlefield: [2 Forest]}
  - {name: B}
script:
  - {cast: Trick}
  - {resolve: all}
  - {activate: "{1}"}
expect:
  - {zone: hand, card: Wastes}
  - {zone: graveyard, card: Shock}
---
name: The Map token
rules: [111.10]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Map token."}
players:
  - {name: A, hand: [Trick], battlefield: [Forest, Grizzly Bears]}
  - {name: B}
script:
  - {cast: Trick}
  - {resolve: all}
  - {activate: "{1}"}
expect:
  - {zone: hand, card: Wastes}
---
name: The Junk token
rules: [111.10]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Junk token."}
players:
  - {name: A, hand: [Trick]}
  - {name: B}
script:
  - {cast: Trick}
  - {resolve: all}
  - {activate: "{T}, Sacrifice"}
  - {resolve: all}
  - {play: Wastes}
expect:
  - {card: Wastes}
---
name: The Lander token
rules: [111.10]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Lander token."}
players:
  - {name: A, hand: [Trick], battlefield: [2 Forest], library: [Island], choices: [Island]}
  - {name: B}
script:
  - {cast: Trick}
  - {resolve: all}
  - {activate: "{2}"}
expect:
  - {card: Island, tapped: true}
---
name: The Mutagen token
rules: [111.10]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Mutagen token."}
players:
  - {name: A, hand: [Trick], battlefield: [Forest, Grizzly Bears]}
  - {name: B}
script:
  - {cast: Trick}
  - {resolve: all}
  - {activate: "{1}"}
expect:
  - {card: Grizzly Bears, pt: 3/3}
---
name: The Powerstone token pays only for artifacts
rules: [111.10]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Powerstone token."}
  - {name: Subject, cost: "{1}", type: Creature — Elf, pt: 2/2, text: "Reach"}
  - {name: Relic, cost: "{1}", type: Artifact Creature — Golem, pt: 2/2, text: "Reach"}
players:
  - {name: A, hand: [Trick, Subject, Relic]}
  - {name: B}
script:
  - {cast: Trick}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Subject}]}
  - {cast: Relic}
expect:
  - {card: Relic}
---
name: The Vibranium token pays only for artifacts
rules: [111.10]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Vibranium token."}
  - {name: Subject, cost: "{1}", type: Creature — Elf, pt: 2/2, text: "Reach"}
  - {name: Relic, cost: "{1}", type: Artifact Creature — Golem, pt: 2/2, text: "Reach"}
players:
  - {name: A, hand: [Trick, Subject, Relic]}
  - {name: B}
script:
  - {cast: Trick}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Subject}]}
  - {cast: Relic}
expect:
  - {card: Relic}
---
name: The Walker token
rules: [111.10d]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Walker token."}
players:
  - {name: A, hand: [Trick]}
  - {name: B}
script:
  - {cast: Trick}
expect:
  - {card: Walker, pt: 2/2, is: [black, Zombie]}
---
name: The Cursed Role
rules: [111.10]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Cursed Role token attached to target creature."}
players:
  - {name: A, hand: [Trick], battlefield: [Grizzly Bears]}
  - {name: B}
script:
  - {cast: Trick}
  - {attack: [Grizzly Bears]}
until: {step: damage}
expect:
  - {card: Grizzly Bears, pt: 1/1}
---
name: The Monster Role
rules: [111.10]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Monster Role token attached to target creature."}
players:
  - {name: A, hand: [Trick], battlefield: [Grizzly Bears]}
  - {name: B}
script:
  - {cast: Trick}
  - {attack: [Grizzly Bears]}
until: {step: damage}
expect:
  - {card: Grizzly Bears, pt: 3/3, has: [trample]}
---
name: The Royal Role
rules: [111.10]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Royal Role token attached to target creature."}
players:
  - {name: A, hand: [Trick], battlefield: [Grizzly Bears]}
  - {name: B}
script:
  - {cast: Trick}
  - {attack: [Grizzly Bears]}
until: {step: damage}
expect:
  - {card: Grizzly Bears, pt: 3/3, has: [ward]}
---
name: The Sorcerer Role
rules: [111.10]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Sorcerer Role token attached to target creature."}
players:
  - {name: A, hand: [Trick], battlefield: [Grizzly Bears], choices: [none]}
  - {name: B}
script:
  - {cast: Trick}
  - {attack: [Grizzly Bears]}
until: {step: damage}
expect:
  - {card: Grizzly Bears, pt: 3/3}
---
name: The Virtuous Role
rules: [111.10]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Virtuous Role token attached to target creature."}
players:
  - {name: A, hand: [Trick], battlefield: [Grizzly Bears]}
  - {name: B}
script:
  - {cast: Trick}
  - {attack: [Grizzly Bears]}
until: {step: damage}
expect:
  - {card: Grizzly Bears, pt: 3/3}
---
name: The Young Hero Role
rules: [111.10]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Young Hero Role token attached to target creature."}
players:
  - {name: A, hand: [Trick], battlefield: [Grizzly Bears]}
  - {name: B}
script:
  - {cast: Trick}
  - {attack: [Grizzly Bears]}
until: {step: damage}
expect:
  - {card: Grizzly Bears, counters: {"+1/+1": 1}}
---
name: A Wicked Role drains when another Role replaces it
rules: [111.10q, 704.5y]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Create a Wicked Role token attached to target creature. Create a Cursed Role token attached to that creature."}
players:
  - {name: A, hand: [Trick], battlefield: [Grizzly Bears]}
  - {name: B}
script:
  - {cast: Trick}
expect:
  - {player: B, life: 19}
  - {card: Grizzly Bears, pt: 1/1}

name: A counter that is put on triggers once for each, and the fourth counter once
rules: [603.2c, 122.7]
cards:
  - {name: Sage, type: Creature — Wizard, pt: 1/1, text: "Whenever a +1/+1 counter is put on this creature, you gain 1 life.\nWhen the fourth +1/+1 counter is put on this creature, each opponent loses 5 life.\n{0}: Put three +1/+1 counters on this creature."}
players:
  - {name: A, battlefield: [Sage]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {expect: [{player: A, life: 23}, {player: B, life: 20}]}
  - {activate: "{0}"}
  - {resolve: all}
  - {activate: "{0}"}
expect:
  - {player: A, life: 29}
  - {player: B, life: 15}
---
name: Losing exactly 1 life is judged of all the combat damage together
cards:
  - {name: Boss, type: Enchantment, text: "Whenever one or more opponents each lose exactly 1 life, you gain 5 life.\n{0}: Each opponent loses 1 life."}
  - {name: Imp, type: Creature — Imp, pt: 1/1}
players:
  - {name: A, battlefield: [Boss, 2 Imp]}
  - {name: B}
  - {name: C}
script:
  - {activate: "{0}"}
  - {step: attackers, attack: [Imp, Imp]}
until: {turn: 1, step: main2}
expect:
  - {player: A, life: 25}
  - {player: B, life: 17}
---
name: A least amount of damage is of all that is dealt at once
cards:
  - {name: Witness, type: Creature — Human, pt: 0/9, text: "Whenever this creature is dealt 3 or more damage, you gain 1 life."}
players:
  - {name: A, battlefield: [Witness, 2 Mountain], hand: [2 Shock]}
  - {name: B, battlefield: [2 Grizzly Bears]}
script:
  - {cast: Shock, targets: [Witness]}
  - {cast: Shock, targets: [Witness]}
  - {step: attackers, attack: [Witness]}
  - {step: blockers, player: B, block: [{card: Grizzly Bears, attacker: Witness}, {card: Grizzly Bears, attacker: Witness}]}
until: {turn: 1, step: main2}
expect:
  - {player: A, life: 21}
---
name: The first discard of a turn is all the cards that are discarded together
cards:
  - {name: Seer, type: Enchantment, text: "Whenever you discard one or more cards for the first time each turn, you gain that much life.\n{0}: Discard two cards at random."}
players:
  - {name: A, battlefield: [Seer], hand: [4 Forest]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {activate: "{0}"}
expect:
  - {player: A, life: 22}
---
name: Cards that are exiled until one fits are exiled one at a time
cards:
  - {name: Blade, type: Enchantment, text: "Whenever one or more cards are put into exile from your library and/or your graveyard, you gain 1 life.\n{0}: Exile the top two cards of your library.\n{T}: Exile cards from the top of your library until you exile a nonland card."}
players:
  - {name: A, battlefield: [Blade], library: [4 Forest, Shock, 5 Forest]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {activate: "{T}"}
expect:
  - {player: A, life: 24}
---
name: A land that is played does not enter without being played
cards:
  - {name: Gnome, type: Enchantment, text: "Whenever one or more lands enter under an opponent's control without being played, you gain 1 life."}
  - {name: Spade, type: Artifact, text: "{T}: Return target land card from your graveyard to the battlefield."}
players:
  - {name: A, battlefield: [Spade], hand: [Forest], graveyard: [Island]}
  - {name: B, battlefield: [Gnome]}
script:
  - {play: Forest}
  - {activate: "{T}: Return", targets: [Island]}
expect:
  - {player: B, life: 21}
---
name: What an ability puts onto the battlefield does not trigger it again
cards:
  - {name: Tree, type: Enchantment, text: "Whenever another permanent you control enters, if it wasn't put onto the battlefield with this ability, you may put a land card from your hand onto the battlefield."}
players:
  - {name: A, battlefield: [Tree], hand: [Forest, Island, Swamp], choices: [true, Island]}
  - {name: B}
script:
  - {play: Forest}
expect:
  - {card: Island}
  - {player: A, zone: hand, count: 1}
---
name: Only an opponent's spell or ability causes a land to be lost
cards:
  - {name: Ground, type: Enchantment, text: "Whenever a spell or ability an opponent controls causes a land to be put into your graveyard from the battlefield, return that card to the battlefield."}
  - {name: Drill, type: Artifact, text: "{T}: Destroy target land."}
players:
  - {name: A, battlefield: [Ground, Drill, Forest, Island]}
  - {name: B, battlefield: [Drill]}
script:
  - {activate: "{T}: Destroy", targets: [Forest]}
  - {player: B, activate: "{T}: Destroy", targets: [Island]}
expect:
  - {card: Island}
  - {zone: graveyard, card: Forest}
---
name: Tapping for one type of mana adds more only for that type
rules: [106.12a]
cards:
  - {name: Monument, type: Artifact, text: "Whenever you tap a permanent for {C}, add an additional {C}."}
  - {name: Three, cost: "{3}", type: Artifact}
  - {name: Four, cost: "{4}", type: Artifact}
players:
  - {name: A, battlefield: [Monument, Wastes, Forest], hand: [Three, Four]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Four}]}
  - {cast: Three}
expect:
  - {card: Three}
---
name: A land's ability adds more of the chosen colour though it does not tap
rules: [605.1b]
cards:
  - {name: Sun, type: Artifact, text: "As this artifact enters, choose a color.\nWhenever a land's ability causes you to add one or more mana of the chosen color, add one additional mana of that color."}
  - {name: Spring, type: Land, text: "Sacrifice this land: Add {G}."}
  - {name: Five, cost: "{5}", type: Artifact}
  - {name: Six, cost: "{6}", type: Artifact}
players:
  - {name: A, battlefield: [Sun, Spring, Forest, Island], hand: [Five, Six], choices: [green]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Six}]}
  - {cast: Five}
expect:
  - {card: Five}
---
name: Only a spell that a land's own mana pays for is cast using it
cards:
  - {name: Barracks, type: Land, text: "{T}: Add {W}.\nWhenever you cast a creature spell using mana produced by this land, you gain 1 life."}
  - {name: Squire, cost: "{W}", type: Creature — Human, pt: 1/1}
  - {name: Elf, cost: "{G}", type: Creature — Elf, pt: 1/1}
players:
  - {name: A, battlefield: [Barracks, Forest], hand: [Squire, Elf]}
  - {name: B}
script:
  - {cast: Elf}
  - {cast: Squire}
expect:
  - {player: A, life: 21}
---
name: An ability of the equipped creature is copied unless the creature is sacrificed for it
cards:
  - {name: Bracers, type: Artifact — Equipment, text: "Whenever an ability of equipped creature is activated, if it isn't a mana ability, copy that ability.\nEquip {0}"}
  - {name: Healer, type: Creature — Cleric, pt: 1/1, text: "{T}: You gain 1 life.\nSacrifice this creature: You gain 5 life."}
players:
  - {name: A, battlefield: [Bracers, Healer]}
  - {name: B}
script:
  - {activate: Equip, targets: [Healer]}
  - {resolve: all}
  - {activate: "{T}: You"}
  - {resolve: all}
  - {activate: Sacrifice}
expect:
  - {player: A, life: 27}
---
name: A creature crews only the Vehicle for which it is tapped
rules: [702.122b]
cards:
  - {name: Pilot, type: Creature — Pilot, pt: 2/2, text: "Whenever this creature saddles a Mount or crews a Vehicle during your main phase, that Mount or Vehicle gets +2/+0 until end of turn."}
  - {name: Cart, type: Artifact — Vehicle, pt: 3/3, text: "Whenever this Vehicle attacks, put a +1/+1 counter on target creature that crewed it this turn.\nCrew 1"}
players:
  - {name: A, battlefield: [Pilot, Cart, Grizzly Bears], choices: [Pilot, none]}
  - {name: B}
script:
  - {activate: Crew}
  - {step: attackers, attack: [Cart]}
expect:
  - {card: Cart, pt: 5/3}
  - {card: Pilot, pt: 3/3}
---
name: Exploring a land card and a nonland card trigger different abilities
cards:
  - {name: Scout, type: Creature — Scout, pt: 1/1, text: "Whenever a creature you control explores a land card, you gain 1 life.\nWhenever a creature you control explores a nonland card, you gain 5 life.\n{0}: This creature explores."}
players:
  - {name: A, battlefield: [Scout], library: [Forest, Shock], choices: [true]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {expect: [{player: A, life: 21}]}
  - {activate: "{0}"}
  - {resolve: all}
  - {activate: "{0}"}
expect:
  - {player: A, life: 26}
---
name: Only the counter of training trains a creature
rules: [702.149c]
cards:
  - {name: Pupil, type: Creature — Human, pt: 0/2, text: "Training\nWhenever this creature trains, you gain 1 life.\n{0}: Put a +1/+1 counter on this creature."}
players:
  - {name: A, battlefield: [Pupil, Grizzly Bears]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {step: attackers, attack: [Pupil, Grizzly Bears]}
expect:
  - {player: A, life: 21}
---
name: A permanent that is exiled for a craft ability can tell
cards:
  - {name: Gnome, type: Artifact Creature — Gnome, pt: 0/3, text: "When this creature is exiled from the battlefield while you're activating a craft ability, you gain 1 life."}
  - {name: Bin, type: Artifact, text: "Exile a creature you control: Draw a card."}
  - {name: Kit, type: Artifact, layout: transform, text: "Craft with creature {0}", back: {name: Engine, type: Artifact}}
players:
  - {name: A, battlefield: [2 Gnome, Bin, Kit], choices: [Gnome]}
  - {name: B}
script:
  - {activate: Exile}
  - {resolve: all}
  - {expect: [{player: A, life: 20}]}
  - {activate: Craft}
expect:
  - {player: A, life: 21}
---
name: A permanent was the second spell even if a third was cast in response
cards:
  - {name: Cleric, cost: "{0}", type: Creature — Cleric, pt: 1/1, text: "When this creature enters, if it was the second spell you cast this turn, you gain 1 life."}
players:
  - {name: A, battlefield: [Mountain], hand: [3 Cleric, Shock]}
  - {name: B}
script:
  - {cast: Cleric}
  - {cast: Cleric}
  - {cast: Shock, targets: [B]}
  - {cast: Cleric}
expect:
  - {player: A, life: 21}
---
name: Base power is set by effects, and not changed by bonuses
rules: [208.4b]
cards:
  - {name: Hall, type: Enchantment, text: "Creatures you control get +1/+1.\n{0}: You gain 1 life for each creature you control with base power and toughness 2/2.\n{T}: Target creature has base power and toughness 2/2 until end of turn."}
  - {name: Imp, type: Creature — Imp, pt: 1/1}
players:
  - {name: A, battlefield: [Hall, 2 Imp, {card: Grizzly Bears, counters: {"+1/+1": 1}}, Grizzly Bears]}
  - {name: B}
script:
  - {activate: "{T}: Target", targets: [Imp]}
  - {resolve: all}
  - {activate: "{0}"}
expect:
  - {player: A, life: 23}
---
name: A spell is warped only if it is cast for its warp cost
rules: [702.185c]
cards:
  - {name: Void, type: Enchantment, text: "At the beginning of your end step, if a spell was warped this turn, you gain 1 life."}
  - {name: Drifter, cost: "{0}", type: Creature — Alien, pt: 1/1, text: "Warp {0}"}
players:
  - {name: A, battlefield: [Void], hand: [2 Drifter]}
  - {name: B}
script:
  - {cast: Drifter}
  - {turn: 3, cast: Drifter, using: warp}
until: {turn: 3, step: end}
expect:
  - {player: A, life: 21}
---
name: Phasing out triggers an ability, unless it is forbidden
rules: [603.10b]
cards:
  - {name: Wisp, type: Creature — Illusion, pt: 1/1, text: "When this creature phases out, you gain 1 life.\n{0}: This creature can't phase out this turn.\n{1}: This creature phases out."}
players:
  - {name: A, battlefield: [Wisp, Island]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {activate: "{1}"}
  - {resolve: all}
  - {expect: [{card: Wisp}, {player: A, life: 20}]}
  - {turn: 3, activate: "{1}"}
expect:
  - {card: Wisp, count: 0, zone: battlefield}
  - {player: A, life: 21}
---
name: The end step of your next turn is not that of this one
cards:
  - {name: Scout, type: Artifact, text: "{0}: At the beginning of the end step on your next turn, you gain 1 life."}
players:
  - {name: A, battlefield: [Scout]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {turn: 3, expect: [{player: A, life: 20}]}
until: {turn: 5, step: end}
expect:
  - {player: A, life: 21}
---
name: Attacking two opponents is one attack, and each defends against one creature
cards:
  - {name: Queen, type: Enchantment, text: "Whenever a player attacks one or more of your opponents, that attacking player gains 1 life."}
  - {name: Tyrant, type: Enchantment, text: "Whenever a creature an opponent controls attacks, if you're the defending player, you gain 5 life."}
players:
  - {name: A, battlefield: [Queen, 2 Grizzly Bears]}
  - {name: B, battlefield: [Tyrant]}
  - {name: C}
script:
  - {step: attackers, attack: [{card: Grizzly Bears, at: B}, {card: Grizzly Bears, at: C}]}
expect:
  - {player: A, life: 21}
  - {player: B, life: 25}

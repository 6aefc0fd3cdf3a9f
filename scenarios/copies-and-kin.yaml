name: Amplify counts the cards that share a type, but not those that enter with it
rules: [702.38a]
cards:
  - {name: Loud, cost: "{0}", type: Creature — Bear, pt: 1/1, text: Amplify 2}
  - {name: Pour, cost: "{0}", type: Sorcery, text: Put each creature card with mana value 2 or less from your hand onto the battlefield.}
  - {name: Big, cost: "{5}", type: Creature — Bear, pt: 5/5}
players:
  - {name: A, hand: [Pour, Loud, Grizzly Bears, 2 Big, Giant Spider], choices: [[Big, Big]]}
  - {name: B}
script: [{cast: Pour}]
expect: [{card: Loud, pt: 5/5}, {player: A, never_offered: Grizzly Bears}, {player: A, never_offered: Loud}, {player: A, never_offered: Giant Spider}]
---
name: A provoked creature untaps and must block
rules: [702.39a]
cards:
  - {name: Bully, type: Creature — Beast, pt: 3/3, text: Provoke}
players:
  - {name: A, battlefield: [Bully], choices: [true]}
  - {name: B, battlefield: [{card: Grizzly Bears, tapped: true}]}
script: [{step: attackers, attack: [Bully]}]
until: {turn: 1, step: main2}
expect: [{zone: graveyard, card: Grizzly Bears}, {player: B, life: 20}]
---
name: Ripple casts the cards of the same name, which ripple in turn
rules: [702.60a]
cards:
  - {name: Surge, cost: "{1}", type: Instant, text: "Ripple 2\nYou gain 1 life."}
players:
  - {name: A, battlefield: [Wastes], hand: [Surge], library: [Shock, Surge, Surge], choices: [true, true, Surge, true, true, Surge, false]}
  - {name: B}
script: [{cast: Surge}]
expect: [{player: A, life: 23}, {player: A, zone: library, count: 1}]
---
name: An epic spell is copied once each upkeep, and no more spells are cast
rules: [702.50a, 702.50b]
cards:
  - {name: Legend, cost: "{0}", type: Sorcery, text: "Target player loses 1 life.\nEpic"}
players:
  - {name: A, battlefield: [Mountain], hand: [Legend, Shock], choices: [B, A]}
  - {name: B}
script: [{cast: Legend, targets: [B]}, {turn: 5, expect: [{player: A, cannot_cast: Shock}]}]
expect: [{player: B, life: 18}, {player: A, life: 19}]
---
name: A copy of an encoded card is cast, and is not itself encoded
rules: [702.99a]
cards:
  - {name: Code, cost: "{1}", type: Sorcery, text: "You gain 3 life.\nCipher"}
players:
  - {name: A, battlefield: [Wastes, Grizzly Bears, Centaur Courser], hand: [Code], choices: [true, Grizzly Bears, true, true]}
  - {name: B}
script: [{cast: Code}, {turn: 3, step: attackers, attack: [Grizzly Bears, Centaur Courser]}]
until: {turn: 3, step: main2}
expect: [{player: A, life: 26}, {zone: exile, count: 1}, {zone: graveyard, count: 0}]
---
name: The encoded ability belongs to whoever controls the creature
rules: [702.99c]
cards:
  - {name: Code, cost: "{0}", type: Sorcery, text: "You gain 3 life.\nCipher"}
  - {name: Steal, cost: "{0}", type: Sorcery, text: Gain control of target creature. It gains haste.}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Code], choices: [true]}
  - {name: B, hand: [Steal], choices: [true, true]}
script: [{cast: Code}, {turn: 2, player: B, cast: Steal, targets: [Grizzly Bears]}, {step: attackers, attack: [Grizzly Bears]}]
until: {turn: 2, step: main2}
expect: [{player: A, life: 21}, {player: B, life: 23}]
---
name: Demonstrate gives a copy to one opponent
rules: [702.144a]
cards:
  - {name: Lesson, cost: "{0}", type: Sorcery, text: "Demonstrate\nYou gain 2 life."}
players: [{name: A, hand: [Lesson], choices: [true, C]}, {name: B}, {name: C}]
script: [{cast: Lesson}]
expect: [{player: A, life: 24}, {player: B, life: 20}, {player: C, life: 22}]
---
name: Forecast is once in each of the owner's upkeeps
rules: [702.57a, 702.57b]
cards:
  - {name: Omen, cost: "{5}", type: Sorcery, text: "Draw a card.\nForecast — {0}, Reveal this card from your hand: You gain 1 life."}
players: [{name: A, hand: [Omen]}, {name: B}]
script:
  - {step: upkeep, activate: Forecast}
  - {expect: [{player: A, cannot_activate: Forecast}]}
  - {turn: 2, step: upkeep, expect: [{player: A, cannot_activate: Forecast}]}
  - {turn: 3, step: upkeep, expect: [{player: A, can_activate: Forecast}]}
  - {step: main1, expect: [{player: A, cannot_activate: Forecast}]}
expect: [{player: A, life: 21}, {zone: hand, card: Omen}]
---
name: Transfigure finds a creature of the same mana value
rules: [702.71a]
cards:
  - {name: Writher, cost: "{3}", type: Creature — Horror, pt: 1/1, text: "Transfigure {0}"}
players:
  - {name: A, battlefield: [Writher], library: [Grizzly Bears, Centaur Courser, Divination], choices: [Centaur Courser]}
  - {name: B}
script: [{activate: Transfigure}]
expect: [{card: Centaur Courser}, {zone: graveyard, card: Writher}, {player: A, never_offered: Grizzly Bears}, {player: A, never_offered: Divination}]
---
name: An Aura is swapped only for one that can enchant its host
rules: [702.65a, 702.65b]
cards:
  - {name: Wings, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nAura swap {0}"}
  - {name: Moss, type: Enchantment — Aura, text: Enchant land}
players:
  - {name: A, battlefield: [Grizzly Bears, Giant Spider, Forest], hand: [Wings, Moss, Oakenform], choices: [true]}
  - {name: B}
script: [{cast: Wings, targets: [Grizzly Bears]}, {resolve: all}, {activate: Aura swap}]
expect: [{card: Oakenform, attached_to: Grizzly Bears}, {zone: hand, card: Wings}, {zone: hand, card: Moss}]
---
name: With no Aura to swap for, nothing happens
rules: [702.65b]
cards:
  - {name: Wings, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nAura swap {0}"}
  - {name: Moss, type: Enchantment — Aura, text: Enchant land}
players: [{name: A, battlefield: [Grizzly Bears, Forest], hand: [Wings, Moss]}, {name: B}]
script: [{cast: Wings, targets: [Grizzly Bears]}, {resolve: all}, {activate: Aura swap}]
expect: [{card: Wings, attached_to: Grizzly Bears}]
---
name: Myriad tokens enter together, attack the other opponents and are exiled
rules: [702.116a]
cards:
  - {name: Host, type: Creature — Spirit, pt: 2/2, text: "Myriad\nWhenever another creature enters, you gain 1 life."}
players:
  - {name: A, battlefield: [Host], choices: [true, true, Jace Beleren]}
  - {name: B}
  - {name: C}
  - {name: D, battlefield: [Jace Beleren]}
script: [{step: attackers, attack: [{card: Host, at: B}]}]
until: {turn: 1, step: main2}
expect:
  - {player: A, life: 24}
  - {player: B, life: 18}
  - {player: C, life: 18}
  - {player: D, life: 20}
  - {card: Jace Beleren, counters: {loyalty: 1}}
  - {card: Host, count: 1}
---
name: Each encore token must attack its own opponent, and is sacrificed
rules: [702.141a]
cards:
  - {name: Star, type: Creature — Bard, pt: 2/2, text: "Encore {0}"}
players: [{name: A, graveyard: [Star]}, {name: B}, {name: C}]
script: [{activate: Encore}]
until: {turn: 1, step: end}
expect: [{player: B, life: 18}, {player: C, life: 18}, {card: Star, count: 0}, {zone: exile, card: Star}]
---
name: Snow landwalk needs one land that is both
rules: [702.14c]
cards:
  - {name: Dryad, type: Creature — Dryad, pt: 1/1, text: Snow forestwalk}
  - {name: Frost, type: Snow Land — Forest}
  - {name: Floe, type: Snow Land — Island}
players:
  - {name: A, battlefield: [Dryad]}
  - {name: B, battlefield: [Frost, Grizzly Bears]}
  - {name: C, battlefield: [Floe, Forest, Centaur Courser]}
script:
  - {step: attackers, attack: [{card: Dryad, at: B}]}
  - {step: main2, expect: [{player: B, never_offered: Grizzly Bears}, {player: B, life: 19}]}
  - {turn: 4, step: attackers, attack: [{card: Dryad, at: C}]}
  - {step: blockers, block: [{card: Centaur Courser, attacker: Dryad}]}
until: {turn: 4, step: main2}
expect: [{zone: graveyard, card: Dryad}]
---
name: A permission for once a turn starts afresh when its permanent becomes a copy again
rules: [707.2, 613.1a]
cards:
  - {name: Mimic, type: Creature, pt: 1/1}
  - {name: Sexton, type: Creature, pt: 2/2, text: "Once during each of your turns, you may cast an artifact spell from your graveyard."}
  - {name: Mask, type: Artifact, text: "{0}: Target creature you control becomes a copy of target creature you don't control until end of turn."}
  - {name: Trinket, cost: "{0}", type: Artifact}
players:
  - {name: A, battlefield: [Mimic, Mask], graveyard: [3 Trinket]}
  - {name: B, battlefield: [Sexton]}
script:
  - {activate: "{0}", of: Mask}
  - {cast: Trinket}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Trinket}]}
  - {activate: "{0}", of: Mask}
  - {cast: Trinket}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Trinket}]}
expect:
  - {card: Trinket, count: 2}
---
name: Resolutions are counted for the copy that an ability came from
rules: [707.2, 113.7a]
cards:
  - {name: Mimic, type: Creature, pt: 1/1}
  - {name: Chanter, type: Creature, pt: 2/2, text: "{0}: You gain 1 life. If this is the second time this ability has resolved this turn, you gain 10 life."}
  - {name: Mask, type: Artifact, text: "{0}: Target creature you control becomes a copy of target creature you don't control until end of turn."}
players:
  - {name: A, battlefield: [{card: Mimic, as: mimic}, Mask]}
  - {name: B, battlefield: [Chanter]}
script:
  - {activate: "{0}", of: Mask}
  - {resolve: all}
  - {activate: "{0}", of: "@mimic"}
  - {resolve: all}
  - {activate: "{0}", of: "@mimic"}
  - {activate: "{0}", of: Mask}
  - {resolve: all}
  - {expect: [{player: A, life: 32}]}
  - {activate: "{0}", of: "@mimic"}
  - {activate: "{0}", of: "@mimic"}
expect:
  - {player: A, life: 44}
---
name: A mode and an action for once a turn can be had again from a new copy
rules: [707.2, 603.2h]
cards:
  - {name: Mimic, type: Creature, pt: 1/1}
  - {name: Chanter, type: Creature, pt: 2/2, text: "{0}: Choose one that hasn't been chosen —\n• You gain 1 life.\n• You gain 5 life.\nWhenever you gain life, you may draw a card. Do this only once each turn."}
  - {name: Mask, type: Artifact, text: "{0}: Target creature you control becomes a copy of target creature you don't control until end of turn."}
players:
  - {name: A, battlefield: [{card: Mimic, as: mimic}, Mask], choices: [mode 1, true, mode 1, true]}
  - {name: B, battlefield: [Chanter]}
script:
  - {activate: "{0}", of: Mask}
  - {resolve: all}
  - {activate: "{0}", of: "@mimic"}
  - {resolve: all}
  - {activate: "{0}", of: Mask}
  - {resolve: all}
  - {activate: "{0}", of: "@mimic"}
expect:
  - {player: A, life: 22}
  - {player: A, zone: hand, count: 2}

name: A creature that enters triggers nothing, but its leaving the graveyard does
rules: [603.2]
cards:
  - {name: Orb, cost: "{0}", type: Artifact, text: "Creatures entering or dying don't cause abilities to trigger."}
  - {name: Healer, cost: "{0}", type: Creature — Elf, pt: "1/1", text: "When this creature enters, you gain 1 life."}
  - {name: Raise, cost: "{0}", type: Sorcery, text: "Return target creature card from your graveyard to the battlefield."}
  - {name: Vigil, cost: "{0}", type: Enchantment, text: "Whenever a card leaves your graveyard, you gain 5 life."}
players:
  - {name: A, battlefield: [Orb, Vigil], hand: [Raise], graveyard: [Healer]}
  - {name: B}
script:
  - {cast: Raise, targets: [Healer]}
expect:
  - {card: Healer}
  - {player: A, life: 25}
---
name: A creature that is sacrificed triggers only what asks for a sacrifice
rules: [603.2]
cards:
  - {name: Orb, cost: "{0}", type: Artifact, text: "Creatures entering or dying don't cause abilities to trigger."}
  - {name: Altar, cost: "{0}", type: Artifact, text: "Sacrifice a creature: Draw a card.\nWhenever you sacrifice a creature, you gain 1 life."}
players:
  - {name: A, battlefield: [Orb, Altar, Doomed Traveler]}
  - {name: B}
script:
  - {activate: Sacrifice a creature}
expect:
  - {token: true, count: 0}
  - {player: A, life: 21}
---
name: An ability that doesn't trigger doesn't trigger an additional time
rules: [603.2d]
cards:
  - {name: Matron, cost: "{0}", type: Enchantment, text: "If a permanent entering causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.\nPermanents entering don't cause abilities of permanents your opponents control to trigger."}
  - {name: Echo, cost: "{0}", type: Enchantment, text: "If a triggered ability of a creature you control triggers, it triggers an additional time."}
  - {name: Healer, cost: "{0}", type: Creature — Elf, pt: "1/1", text: "When this creature enters, you gain 1 life."}
players:
  - {name: A, battlefield: [Matron], hand: [Healer]}
  - {name: B, battlefield: [Echo], hand: [Healer]}
script:
  - {cast: Healer}
  - {turn: 2, player: B, cast: Healer}
expect:
  - {player: A, life: 22}
  - {player: B, life: 20}
---
name: Ward does not trigger
rules: [702.21a]
cards:
  - {name: Glare, cost: "{0}", type: Enchantment, text: "Creatures your opponents control can be the targets of spells and abilities as though they didn't have hexproof. Ward abilities of those creatures don't trigger."}
  - {name: Turtle, cost: "{0}", type: Creature — Turtle, pt: "1/1", text: "Ward {2}\nWhenever this creature becomes the target of a spell, you gain 1 life."}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target creature."}
players:
  - {name: A, battlefield: [Glare], hand: [Slay]}
  - {name: B, battlefield: [Turtle]}
script:
  - {cast: Slay, targets: [Turtle]}
expect:
  - {zone: graveyard, card: Turtle}
  - {player: B, life: 21}
---
name: What is done only once each turn is offered until it is done
rules: [603.2h]
cards:
  - {name: Horn, cost: "{0}", type: Artifact, text: "Whenever you cast a spell, you may gain 1 life. Do this only once each turn."}
  - {name: Blink, cost: "{0}", type: Instant, text: "Draw a card."}
players:
  - {name: A, battlefield: [Horn], hand: [5 Blink], choices: [false, true, true]}
  - {name: B}
script:
  - {cast: Blink}
  - {resolve: all}
  - {cast: Blink}
  - {cast: Blink}
  - {resolve: all}
  - {cast: Blink}
  - {resolve: all}
  - {expect: [{player: A, life: 21}]}
  - {turn: 2, cast: Blink}
expect:
  - {player: A, life: 22}
---
name: Only a target of an opponent's makes a crime, once for the spell
rules: [700.13]
cards:
  - {name: Outlaw, cost: "{0}", type: Enchantment, text: "Whenever you commit a crime, you gain 1 life."}
  - {name: Tap, cost: "{0}", type: Instant, text: "Tap up to two target creatures."}
  - {name: Rod, cost: "{0}", type: Artifact, text: "{0}: Target player mills a card."}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Healer, cost: "{0}", type: Creature — Elf, pt: "1/1", text: "When this creature enters, you gain 1 life."}
players:
  - {name: A, battlefield: [Outlaw, Ox, Rod], hand: [2 Tap], choices: [none]}
  - {name: B, battlefield: [Grizzly Bears, Healer]}
script:
  - {cast: Tap, targets: [Ox]}
  - {resolve: all}
  - {expect: [{player: A, life: 20}]}
  - {cast: Tap, targets: [Grizzly Bears, Healer]}
  - {activate: "{0}", targets: [B]}
expect:
  - {player: A, life: 22}
---
name: Expending is the spell that reaches the total
rules: [700.14]
cards:
  - {name: Till, cost: "{0}", type: Artifact, text: "Whenever you expend 4, you gain 1 life."}
  - {name: Study, cost: "{3}", type: Sorcery, text: "Draw a card."}
players:
  - {name: A, battlefield: [Till, 9 Forest], hand: [3 Study]}
  - {name: B}
script:
  - {cast: Study}
  - {resolve: all}
  - {expect: [{player: A, life: 20}]}
  - {cast: Study}
  - {cast: Study}
expect:
  - {player: A, life: 21}
---
name: Each opponent's first spell of the game triggers it
rules: [603.7]
cards:
  - {name: Censor, cost: "{7}", type: Creature — Angel, pt: "1/1", text: "You may reveal this card from your opening hand. If you do, when each opponent casts their first spell of the game, counter that spell unless that player pays {1}."}
  - {name: Balm, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, hand: [Censor], choices: [true]}
  - {name: B, hand: [2 Balm]}
  - {name: C, hand: [Balm]}
script:
  - {player: B, cast: Balm}
  - {resolve: all}
  - {player: B, cast: Balm}
  - {resolve: all}
  - {player: C, cast: Balm}
expect:
  - {player: B, life: 21}
  - {player: C, life: 20}
---
name: An instruction to draw is changed once, before its draws are
rules: [121.2a]
cards:
  - {name: Riddle, cost: "{0}", type: Enchantment, text: "If you would draw one or more cards, you draw that many cards plus one instead."}
  - {name: Glass, cost: "{0}", type: Artifact, text: "If you would draw a card, draw two cards instead."}
  - {name: Study, cost: "{0}", type: Sorcery, text: "Draw two cards."}
players:
  - {name: A, battlefield: [Riddle, Glass], hand: [Study]}
  - {name: B}
script:
  - {cast: Study}
  - {resolve: all}
  - {expect: [{player: A, zone: hand, count: 6}]}
until: {turn: 3, step: draw}
expect:
  - {player: A, zone: hand, count: 10}
---
name: Only a player's own effect is kept from having them search
rules: [101.2]
cards:
  - {name: Veil, cost: "{0}", type: Enchantment, text: "Spells and abilities your opponents control can't cause their controller to search their library."}
  - {name: Seek, cost: "{0}", type: Instant, text: "Target player searches their library for a land card, puts it into their hand, then shuffles."}
players:
  - {name: A, battlefield: [Veil], hand: [Seek]}
  - {name: B, hand: [Seek], library: [Forest], choices: [Forest]}
script:
  - {player: B, cast: Seek, targets: [B]}
  - {resolve: all}
  - {expect: [{player: B, zone: hand, count: 0}]}
  - {step: main2, player: A, cast: Seek, targets: [B]}
expect:
  - {player: B, zone: hand, card: Forest}
---
name: Any player may pay, whatever the others do
cards:
  - {name: Demand, cost: "{0}", type: Sorcery, text: "When you cast this spell, any player may pay half their life, rounded up. If a player does, counter Demand.\nDraw a card."}
players:
  - {name: A, hand: [Demand], choices: [false]}
  - {name: B, life: 7, choices: [true]}
  - {name: C, choices: [true]}
script:
  - {cast: Demand}
expect:
  - {player: B, life: 3}
  - {player: C, life: 10}
  - {player: A, zone: hand, count: 1}
---
name: The player whose creatures go unblocked keeps what they gain
cards:
  - {name: Jewel, cost: "{0}", type: Artifact, text: "Whenever one or more creatures an opponent controls attack you and aren't blocked, that player draws three cards and gains control of this artifact. Untap it."}
players:
  - {name: A, battlefield: [2 Grizzly Bears]}
  - {name: B, battlefield: [Jewel]}
script:
  - {step: attackers, attack: [Grizzly Bears, Grizzly Bears]}
until: {turn: 2, step: upkeep}
expect:
  - {player: A, zone: hand, count: 3}
  - {player: A, card: Jewel}
---
name: A replaced draw is a discard and a draw, or else a mill
rules: [614.11]
cards:
  - {name: Chains, cost: "{0}", type: Enchantment, text: "If a player would draw a card except the first one they draw in each of their draw steps, that player discards a card instead. If the player discards a card this way, they draw a card. If the player doesn't discard a card this way, they mill a card."}
  - {name: Study, cost: "{0}", type: Sorcery, text: "Target player draws a card."}
players:
  - {name: A, battlefield: [Chains], hand: [2 Study, Forest], choices: [Forest]}
  - {name: B}
script:
  - {cast: Study, targets: [A]}
  - {cast: Study, targets: [B]}
expect:
  - {player: A, zone: hand, card: Wastes, count: 1}
  - {player: A, zone: graveyard, card: Forest}
  - {player: B, zone: hand, count: 0}
  - {player: B, zone: graveyard, count: 1}
---
name: A state trigger sees the graveyard that a spell empties, before the spell goes there
rules: [603.8, 608.2n]
cards:
  - {name: Urn, type: Artifact, text: "When there are no cards in your graveyard, sacrifice this artifact."}
  - {name: Sweep, cost: "{0}", type: Instant, text: "Exile target card from a graveyard."}
players:
  - {name: A, battlefield: [Urn], hand: [Sweep], graveyard: [Forest]}
  - {name: B}
script: [{cast: Sweep}]
expect: [{card: Urn, zone: graveyard}]
---
name: Copying a card again gives new abilities, whose limits start afresh
rules: [602.5c, 707.4]
cards:
  - {name: Mimic, type: Creature, pt: 1/1, text: "{0}: This creature becomes a copy of target creature card in your graveyard, except it has this ability."}
  - {name: Lizard, type: Creature, pt: 1/1, text: "Pay 1 life: This creature gets +2/+2 until end of turn. Activate only once each turn.\nWhenever you lose life, draw a card. This ability triggers only once each turn."}
players:
  - {name: A, battlefield: [Mimic], graveyard: [Lizard]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {activate: Pay 1 life}
  - {resolve: all}
  - {expect: [{player: A, cannot_activate: Pay 1 life}]}
  - {activate: "{0}"}
  - {resolve: all}
  - {activate: Pay 1 life}
  - {resolve: all}
  - {expect: [{player: A, cannot_activate: Pay 1 life}]}
expect: [{card: Lizard, pt: 5/5}, {player: A, zone: hand, count: 2}]

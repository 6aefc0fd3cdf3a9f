name: The rest leaves out a card that was exiled on its way to the graveyard
rules: [614.6]
cards:
  - {name: Sift, cost: "{0}", type: Sorcery, text: Look at the top three cards of your library. Put one of them into your graveyard and the rest into your hand.}
  - {name: Void, type: Enchantment, text: "If a card would be put into a graveyard from anywhere, exile it instead."}
players:
  - {name: A, battlefield: [Void], hand: [Sift], library: [Forest, Island, Swamp, 5 Wastes], choices: [Island]}
  - {name: B}
script:
  - {cast: Sift}
expect:
  - {player: A, zone: exile, card: Island}
  - {player: A, zone: hand, count: 2}
---
name: A card that has been dealt out of a group cannot be picked from it again
cards:
  - {name: Sort, cost: "{0}", type: Sorcery, text: "Look at the top three cards of your library. Put one of those cards into your hand, one on top of your library, and one on the bottom of your library."}
players:
  - {name: A, hand: [Sort], library: [Forest, Island, Swamp, 5 Wastes], choices: [Forest, Swamp]}
  - {name: B}
script:
  - {cast: Sort}
until: {turn: 3}
expect:
  - {player: A, zone: hand, card: Forest}
  - {player: A, zone: hand, card: Swamp}
  - {player: A, zone: library, card: Island}
---
name: Revealing until a card is found stops at it
cards:
  - {name: Dig, cost: "{0}", type: Sorcery, text: Reveal cards from the top of your library until you reveal a creature card. Put that card onto the battlefield tapped and the rest into your graveyard.}
  - {name: Mole, type: Creature — Mole, pt: 1/1}
players:
  - {name: A, hand: [Dig], library: [2 Forest, 2 Mole, Island]}
  - {name: B}
script:
  - {cast: Dig}
expect:
  - {card: Mole, tapped: true, count: 1}
  - {zone: graveyard, card: Forest, count: 2}
  - {player: A, zone: library, count: 2}
---
name: Each player draws as many cards as they shuffled away
rules: [101.4, 701.24a]
cards:
  - {name: Gust, cost: "{0}", type: Sorcery, text: "Each player shuffles the cards from their hand into their library, then draws that many cards."}
players:
  - {name: A, hand: [Gust, Forest]}
  - {name: B, hand: [3 Island]}
script:
  - {cast: Gust}
expect:
  - {player: A, zone: hand, count: 1}
  - {player: B, zone: hand, count: 3}
---
name: Each player keeps what they chose and sacrifices the rest
rules: [101.4, 701.21a]
cards:
  - {name: Cull, cost: "{0}", type: Sorcery, text: "Each player chooses a land they control, then sacrifices the rest."}
players:
  - {name: A, battlefield: [Forest, Plains], hand: [Cull], choices: [Plains]}
  - {name: B, battlefield: [Island, 2 Swamp], choices: [Island]}
script:
  - {cast: Cull}
expect:
  - {zone: battlefield, count: 2}
  - {card: Plains}
  - {card: Island}
---
name: Each player's sacrifice is their own, even if another owns it
rules: [608.2h]
cards:
  - {name: Toll, cost: "{0}", type: Sorcery, text: "Each player sacrifices a creature of their choice, then loses life equal to its toughness."}
  - {name: Seize, cost: "{0}", type: Sorcery, text: Gain control of target creature.}
  - {name: Mole, type: Creature — Mole, pt: 1/1}
  - {name: Ox, type: Creature — Ox, pt: 2/4}
players:
  - {name: A, hand: [Seize, Toll]}
  - {name: B, battlefield: [Mole, Ox]}
script:
  - {cast: Seize, targets: [Ox]}
  - {cast: Toll}
expect:
  - {player: A, life: 16}
  - {player: B, life: 19}
---
name: Each player puts only what they found onto the battlefield
rules: [110.2a, 701.23a]
cards:
  - {name: Bounty, cost: "{0}", type: Sorcery, text: "Each player searches their library for a basic land card, puts it onto the battlefield, then shuffles."}
players:
  - {name: A, hand: [Bounty], library: [Forest, Plains], choices: [Forest]}
  - {name: B, library: [Island, Swamp], choices: [Swamp]}
script:
  - {cast: Bounty}
expect:
  - {player: A, card: Forest}
  - {player: B, card: Swamp}
  - {zone: battlefield, count: 2}
---
name: A search for two sorts of card finds one of each
rules: [701.23a]
cards:
  - {name: Survey, cost: "{0}", type: Sorcery, text: "Search your library for a Forest card and a Plains card, put them onto the battlefield tapped, then shuffle."}
players:
  - {name: A, hand: [Survey], library: [2 Forest, Plains, Island], choices: [Forest, Plains]}
  - {name: B}
script:
  - {cast: Survey}
expect:
  - {zone: battlefield, tapped: true, count: 2}
  - {card: Plains}
  - {player: A, never_offered: Island}
---
name: Only the cards that were exiled from the hand are replaced
rules: [701.23b]
cards:
  - {name: Purge, cost: "{0}", type: Sorcery, text: "Search target opponent's graveyard, hand, and library for all cards named Island and exile them. That player shuffles, then draws a card for each card exiled from their hand this way."}
players:
  - {name: A, hand: [Purge], choices: [[Island, Island, Island]]}
  - {name: B, hand: [2 Island], graveyard: [Island], library: [Island, 5 Wastes]}
script:
  - {cast: Purge}
expect:
  - {zone: exile, count: 4}
  - {player: B, zone: hand, count: 2}
---
name: One player makes the piles and another takes one
rules: [700.3]
choices: open
cards:
  - {name: Split, cost: "{0}", type: Sorcery, text: Reveal the top three cards of your library. An opponent separates those cards into two piles. Put one pile into your hand and the other into your graveyard.}
players:
  - {name: A, hand: [Split], library: [Forest, Island, Swamp, Wastes]}
  - {name: B, choices: [[Island]]}
script:
  - {cast: Split}
expect:
  - {player: A, zone: hand, card: Forest}
  - {player: A, zone: hand, card: Swamp}
  - {player: A, zone: graveyard, card: Island}
---
name: A card that was not returned is not exiled later
rules: [603.7c]
cards:
  - {name: Rouse, cost: "{0}", type: Sorcery, text: You may return target creature card from your graveyard to the battlefield. Exile it at the beginning of the next end step.}
  - {name: Mole, type: Creature — Mole, pt: 1/1}
  - {name: Ox, type: Creature — Ox, pt: 2/4}
players:
  - {name: A, hand: [2 Rouse], graveyard: [Mole, Ox], choices: [false, true]}
  - {name: B}
script:
  - {cast: Rouse, targets: [Mole]}
  - {cast: Rouse, targets: [Ox]}
until: {turn: 2}
expect:
  - {zone: graveyard, card: Mole}
  - {zone: exile, card: Ox}
---
name: A creature that is sacrificed to its own ability is not found by it
rules: [400.7]
cards:
  - {name: Wisp, type: Creature — Spirit, pt: 1/1, text: "Sacrifice a creature: Return this creature to its owner's hand."}
players:
  - {name: A, battlefield: [Wisp]}
  - {name: B}
script:
  - {activate: Sacrifice a creature}
expect:
  - {zone: graveyard, card: Wisp}
---
name: A card that has left the graveyard cannot be exiled from it, so the rest is not done
rules: [118.12, 400.7]
cards:
  - {name: Hoard, type: Enchantment, text: "Whenever you discard a card, you may exile that card from your graveyard. If you do, you gain 2 life."}
  - {name: Slip, cost: "{0}", type: Instant, text: Discard a land card.}
  - {name: Regrow, cost: "{0}", type: Instant, text: Return target land card from your graveyard to your hand.}
players:
  - {name: A, battlefield: [Hoard], hand: [2 Slip, Regrow, Forest], choices: [true]}
  - {name: B}
script:
  - {cast: Slip}
  - {cast: Regrow, while_on_stack: Hoard}
  - {resolve: all}
  - {expect: [{player: A, life: 20}, {zone: hand, card: Forest}]}
  - {cast: Slip}
expect:
  - {player: A, life: 22}
  - {zone: exile, card: Forest}
---
name: The controller of an enchanted creature that survives is still its controller
rules: [702.12b]
cards:
  - {name: Hex, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\n{0}: Destroy enchanted creature. Its controller loses 2 life."}
  - {name: Idol, type: Creature — Golem, pt: 1/1, text: Indestructible}
players:
  - {name: A, hand: [Hex]}
  - {name: B, battlefield: [Idol]}
script:
  - {cast: Hex}
  - {activate: "{0}: Destroy"}
expect:
  - {card: Idol}
  - {player: B, life: 18}
---
name: A countered spell goes where the counterspell says
rules: [614.15, 701.6a]
cards:
  - {name: Lapse, cost: "{0}", type: Instant, text: "Counter target spell. If that spell is countered this way, put it on top of its owner's library instead of into that player's graveyard."}
  - {name: Mole, cost: "{0}", type: Creature — Mole, pt: 1/1}
players:
  - {name: A, hand: [Mole]}
  - {name: B, hand: [Lapse]}
script:
  - {cast: Mole}
  - {cast: Lapse, player: B}
expect:
  - {player: A, zone: library, card: Mole}
---
name: A condition on the spell is judged of the spell that the card would be
rules: [601.3e, 608.2g]
cards:
  - {name: Peek, cost: "{0}", type: Sorcery, text: Exile the top card of your library. You may cast it without paying its mana cost if it's an instant or sorcery spell.}
  - {name: Balm, cost: "{5}", type: Sorcery, text: You gain 3 life.}
  - {name: Mole, cost: "{0}", type: Creature — Mole, pt: 1/1}
players:
  - {name: A, hand: [2 Peek], library: [Mole, Balm, Wastes], choices: [true]}
  - {name: B}
script:
  - {cast: Peek}
  - {cast: Peek}
expect:
  - {zone: exile, card: Mole}
  - {player: A, life: 23}
---
name: A copy of an exiled card can be cast
rules: [707.12]
cards:
  - {name: Echo, cost: "{0}", type: Sorcery, text: Exile target sorcery card from your graveyard. Copy it. You may cast the copy without paying its mana cost.}
  - {name: Balm, cost: "{5}", type: Sorcery, text: You gain 3 life.}
players:
  - {name: A, hand: [Echo], graveyard: [Balm], choices: [true]}
  - {name: B}
script:
  - {cast: Echo}
expect:
  - {player: A, life: 23}
  - {zone: exile, card: Balm, count: 1}
  - {zone: graveyard, card: Balm, count: 0}
---
name: A stolen creature is shuffled into its owner's library
rules: [400.3, 701.24a]
cards:
  - {name: Banish, cost: "{0}", type: Sorcery, text: Shuffle target creature into its owner's library.}
  - {name: Seize, cost: "{0}", type: Sorcery, text: Gain control of target creature.}
  - {name: Probe, type: Enchantment, text: "Whenever a player shuffles their library, that player loses 1 life."}
  - {name: Mole, type: Creature — Mole, pt: 1/1}
players:
  - {name: A, battlefield: [Probe], hand: [Seize, Banish]}
  - {name: B, battlefield: [Mole]}
script:
  - {cast: Seize}
  - {cast: Banish}
expect:
  - {player: B, zone: library, card: Mole}
  - {player: A, life: 20}
  - {player: B, life: 19}
---
name: Each owner of an exiled card may cast only their own
rules: [607.3]
cards:
  - {name: Boon, cost: "{9}", type: Sorcery, text: You gain 1 life.}
  - {name: Gift, cost: "{9}", type: Sorcery, text: You gain 5 life.}
  - name: Jailer
    type: Creature — Spirit
    pt: 1/1
    text: |-
      {0}: Exile target card from a graveyard.
      When this creature leaves the battlefield, the exiled card's owner may cast that card without paying its mana cost.
players:
  - {name: A, battlefield: [Jailer, Mountain], hand: [Shock], graveyard: [Boon], choices: [false]}
  - {name: B, graveyard: [Gift], choices: [true]}
script:
  - {activate: "{0}", targets: [Boon]}
  - {activate: "{0}", targets: [Gift]}
  - {resolve: all}
  - {cast: Shock, targets: [Jailer]}
expect:
  - {player: A, life: 20}
  - {player: B, life: 25}
  - {zone: exile, card: Boon}
---
name: A source that was exiled to pay for its own ability is not returned from the graveyard
rules: [400.7]
cards:
  - {name: Scrap, type: Artifact, text: "Exile an artifact card from your graveyard: Return this card from your graveyard to your hand."}
players:
  - {name: A, graveyard: [Scrap]}
  - {name: B}
script:
  - {activate: Exile an artifact}
expect:
  - {zone: exile, card: Scrap}
---
name: A target that the ability has exiled by choice is not returned from the graveyard
rules: [400.7]
cards:
  - {name: Barter, cost: "{0}", type: Sorcery, text: "You may exile a creature card from your graveyard. If you do, return target artifact card from your graveyard to your hand."}
  - {name: Golem, type: Artifact Creature — Golem, pt: 1/1}
players:
  - {name: A, hand: [Barter], graveyard: [Golem], choices: [true]}
  - {name: B}
script:
  - {cast: Barter, targets: [Golem]}
expect:
  - {zone: exile, card: Golem}
---
name: A player may shuffle no targets into their library, and so shuffle it
rules: [701.24d]
cards:
  - {name: Tidy, cost: "{0}", type: Instant, text: You may shuffle up to two target cards from your graveyard into your library.}
  - {name: Onlooker, type: Artifact, text: "Whenever an opponent shuffles their library, you gain 1 life."}
players:
  - {name: A, hand: [Tidy], choices: [true]}
  - {name: B, battlefield: [Onlooker]}
script:
  - {cast: Tidy}
expect:
  - {player: B, life: 21}
---
name: A player who must destroy a land of their own cannot choose an indestructible one
rules: [608.2d]
cards:
  - {name: Scorched Retreat, cost: "{0}", type: Sorcery, text: Target opponent destroys two lands they control.}
  - {name: Bedrock, type: Land, text: Indestructible}
players:
  - {name: A, hand: [Scorched Retreat]}
  - {name: B, battlefield: [Bedrock, Forest, Island]}
script:
  - {cast: Scorched Retreat, targets: [B]}
expect:
  - {player: B, zone: graveyard, count: 2}
  - {player: B, never_offered: Bedrock}
---
name: The power of a card returned to a hand is what it was in the graveyard
rules: [608.2h]
cards:
  - {name: Heap, type: Creature — Ooze, pt: "*/1", text: Heap's power is equal to the number of creature cards in your graveyard.}
  - {name: Exhume and Hurl, cost: "{0}", type: Sorcery, text: Return target creature card from your graveyard to your hand. Exhume and Hurl deals damage to any target equal to the power of the card returned this way.}
players:
  - {name: A, hand: [Exhume and Hurl], graveyard: [Heap, Grizzly Bears]}
  - {name: B}
script:
  - {cast: Exhume and Hurl, targets: [Heap, B]}
expect:
  - {player: B, life: 18}
---
name: A permanent that is exiled instead was returned this way, but not to a hand
rules: [614.6]
cards:
  - {name: Wisp, type: Creature — Spirit, pt: 1/1, text: "If this creature would leave the battlefield, exile it instead of putting it anywhere else."}
  - {name: Ebb, cost: "{0}", type: Sorcery, text: "Return all creatures to their owners' hands. You gain 1 life for each creature returned this way."}
  - {name: Recall Home, cost: "{0}", type: Sorcery, text: "Return all artifacts to their owners' hands. You gain 10 life for each card returned to your hand this way."}
  - {name: Mirage, type: Artifact, text: "If this artifact would leave the battlefield, exile it instead of putting it anywhere else."}
  - {name: Pebble, type: Artifact}
players:
  - {name: A, battlefield: [Wisp, Grizzly Bears, Mirage, Pebble], hand: [Ebb, Recall Home]}
  - {name: B}
script:
  - {cast: Ebb}
  - {resolve: all}
  - {cast: Recall Home}
expect:
  - {zone: exile, count: 2}
  - {player: A, life: 32}

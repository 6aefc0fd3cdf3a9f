name: Each source of an alternative cost for once a turn gives one spell
rules: [118.9]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "Once each turn, you may pay {0} rather than pay the mana cost for a spell you cast with mana value 2 or less."}
  - {name: Sip, cost: "{1}{W}", type: Instant, text: "You gain 1 life."}
  - {name: Gulp, cost: "{2}{W}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [2 Charm], hand: [4 Sip, Gulp]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Gulp}]}
  - {cast: Sip}
  - {cast: Sip}
  - {expect: [{player: A, cannot_cast: Sip}]}
  - {turn: 2, cast: Sip}
  - {resolve: all}
expect:
  - {player: A, life: 23}
---
name: Life is paid for one spell in each of your turns
rules: [118.9]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "Once during each of your turns, you may cast an instant spell by paying life equal to its mana value rather than paying its mana cost."}
  - {name: Sip, cost: "{3}{W}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [Charm], hand: [2 Sip]}
  - {name: B}
script:
  - {cast: Sip}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Sip}]}
  - {turn: 2, expect: [{player: A, cannot_cast: Sip}]}
expect:
  - {player: A, life: 17}
---
name: Only the first spell of a player's own turn is free
rules: [118.9]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "The first spell each player casts during each of their turns may be cast without paying its mana cost."}
  - {name: Sip, cost: "{W}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [Charm], hand: [2 Sip]}
  - {name: B, hand: [Sip]}
script:
  - {cast: Sip}
  - {expect: [{player: A, cannot_cast: Sip}]}
  - {turn: 2, step: upkeep, expect: [{player: A, cannot_cast: Sip}]}
  - {step: main1, player: B, cast: Sip}
  - {resolve: all}
expect:
  - {player: A, life: 21}
  - {player: B, life: 21}
---
name: One free spell comes from the hand or the top of the library
rules: [601.3]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "Once during each of your turns, you may cast a spell from your hand or the top of your library without paying its mana cost."}
  - {name: Sip, cost: "{W}", type: Instant, text: "You gain 1 life."}
  - {name: Gulp, cost: "{W}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [Charm], hand: [Sip], library: [Gulp, 5 Wastes]}
  - {name: B}
script:
  - {expect: [{player: A, can_cast: Sip}]}
  - {cast: Gulp}
  - {expect: [{player: A, cannot_cast: Sip}]}
  - {resolve: all}
expect:
  - {player: A, life: 21}
---
name: An artifact creature can count as either permanent type
rules: [601.3]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "During each of your turns, you may play a land and cast a permanent spell of each permanent type from your graveyard."}
  - {name: Golem, cost: "{0}", type: Artifact Creature — Golem, pt: 2/2}
players:
  - {name: A, battlefield: [Charm], graveyard: [3 Golem, Forest]}
  - {name: B}
script:
  - {cast: Golem}
  - {cast: Golem}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Golem}]}
  - {play: Forest}
expect:
  - {card: Golem, zone: battlefield, count: 2}
---
name: Only a card that was milled this turn may be cast
rules: [701.17a]
cards:
  - {name: Charm, cost: "{3}", type: Artifact, text: "Once during each of your turns, you may cast a spell from among cards in your graveyard that were milled this turn.\n{T}: Mill a card."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Gulp, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [Charm], graveyard: [Gulp], library: [Sip, 5 Wastes]}
  - {name: B}
script:
  - {activate: "{T}"}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Gulp}]}
  - {cast: Sip}
  - {resolve: all}
expect:
  - {player: A, life: 21}
---
name: Only a card that came from a library this turn may be cast
rules: [601.3]
cards:
  - {name: Charm, cost: "{3}", type: Artifact, text: "During each of your turns, you may play a land and cast a spell from among cards in graveyards that were put there from libraries this turn.\n{T}: Each player mills a card."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Gulp, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [Charm], graveyard: [Gulp], library: [Forest, 5 Wastes]}
  - {name: B, library: [Sip, 5 Wastes]}
script:
  - {activate: "{T}"}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Gulp}]}
  - {play: Forest}
  - {cast: Sip}
  - {resolve: all}
expect:
  - {player: A, life: 21}
---
name: Mana of one colour stays from turn to turn
rules: [106.4]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "You don't lose unspent red mana as steps and phases end."}
players:
  - {name: A, battlefield: [Charm, Mountain, Forest]}
  - {name: B}
script:
  - {mana: "{R}"}
  - {mana: "{G}"}
  - {turn: 2, expect: [{player: A, mana: {R: 1}}]}
expect:
  - {player: A, life: 20}
---
name: Life pays for black and hybrid symbols, and not for generic mana
rules: [118.3]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "For each {B} in a cost, you may pay 2 life rather than pay that mana."}
  - {name: Sip, cost: "{1}{B}{B/R}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [Charm, Island], hand: [2 Sip]}
  - {name: B}
script:
  - {cast: Sip}
  - {expect: [{player: A, cannot_cast: Sip}]}
  - {resolve: all}
expect:
  - {player: A, life: 17}
---
name: Life pays for the black mana of an ability, as far as it goes
rules: [119.4]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "For each {B} in a cost, you may pay 2 life rather than pay that mana."}
  - {name: Tome, cost: "{3}", type: Artifact, text: "{B}{B}: Draw a card."}
players:
  - {name: A, life: 7, battlefield: [Charm, Tome]}
  - {name: B}
script:
  - {activate: "{B}{B}"}
  - {expect: [{player: A, cannot_activate: "{B}{B}"}]}
  - {resolve: all}
expect:
  - {player: A, life: 3}
---
name: Nothing but a land can be sacrificed to a spell or ability
rules: [118.3]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "Players can't pay life or sacrifice nonland permanents to cast spells or activate abilities."}
  - {name: Petal, cost: "{3}", type: Artifact, text: "Sacrifice this artifact: Add {W}."}
  - {name: Spring, cost: "", type: Land, text: "Pay 1 life: Add {W}.\nSacrifice this land: You gain 2 life."}
  - {name: Sip, cost: "{W}", type: Instant, text: "You gain 1 life."}
  - {name: Purge, cost: "{0}", type: Sorcery, text: "Sacrifice an artifact."}
players:
  - {name: A, battlefield: [Charm, Petal, Spring], hand: [Sip, Purge]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Sip}]}
  - {activate: Sacrifice this land}
  - {cast: Purge}
  - {resolve: all}
expect:
  - {player: A, life: 22}
  - {card: Petal, zone: graveyard, count: 1}
---
name: Only mana of the chosen colour pays for the ability
rules: [106.6]
cards:
  - {name: Charm, cost: "{3}", type: Artifact, text: "As this artifact enters, choose a color.\n{2}: You gain 1 life. Spend only mana of the chosen color to activate this ability."}
players:
  - {name: A, battlefield: [Charm, 2 Island, 3 Mountain], choices: [red]}
  - {name: B}
script:
  - {activate: "{2}"}
  - {expect: [{player: A, cannot_activate: "{2}"}]}
  - {resolve: all}
expect:
  - {player: A, life: 21}
  - {card: Island, zone: battlefield, tapped: false, count: 2}
---
name: Creatures are tapped for the mana of an ability
rules: [602.2b]
cards:
  - {name: Charm, cost: "{3}", type: Artifact, text: "{2}: You gain 1 life. For each mana in this ability's activation cost, you may tap an untapped creature you control rather than pay that mana."}
players:
  - {name: A, battlefield: [Charm, Island, Grizzly Bears]}
  - {name: B}
script:
  - {activate: "{2}"}
  - {resolve: all}
expect:
  - {player: A, life: 21}
  - {card: Grizzly Bears, tapped: true}
---
name: X is no more than the life that was gained
rules: [107.3f]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "Whenever you gain life, you may pay {X}, where X is less than or equal to the amount of life you gained. If you do, draw X cards."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 2 life."}
players:
  - {name: A, battlefield: [Charm, 4 Island], hand: [Sip], choices: [true, 2]}
  - {name: B}
script:
  - {cast: Sip}
  - {resolve: all}
expect:
  - {player: A, never_offered: 3}
  - {player: A, zone: hand, count: 2}
---
name: Each payment of life takes off one green symbol
rules: [601.2f]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "As an additional cost to cast green permanent spells, you may pay 2 life. Those spells cost {G} less to cast if you paid life this way. This effect reduces only the amount of green mana you pay."}
  - {name: Cub, cost: "{G}{G}", type: Creature — Bear, pt: 2/2}
  - {name: Sow, cost: "{1}{G}", type: Creature — Bear, pt: 2/2}
players:
  - {name: A, battlefield: [2 Charm], hand: [Cub, Sow]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Sow}]}
  - {cast: Cub}
  - {resolve: all}
expect:
  - {player: A, life: 16}
  - {card: Cub}
---
name: The first equip ability of your turn is free, and can be activated as an instant
rules: [118.9, 602.5d]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "During your turn, you may activate equip abilities any time you could cast an instant.\nYou may pay {0} rather than pay the equip cost of the first equip ability you activate during each of your turns."}
  - {name: Blade, cost: "{3}", type: Artifact — Equipment, text: "Equipped creature gets +1/+1.\nEquip {3}"}
players:
  - {name: A, battlefield: [Charm, Blade, Grizzly Bears]}
  - {name: B}
script:
  - {step: upkeep, activate: Equip}
  - {resolve: all}
  - {expect: [{player: A, cannot_activate: Equip}]}
  - {turn: 2, expect: [{player: A, cannot_activate: Equip}]}
expect:
  - {card: Grizzly Bears, pt: 3/3}
---
name: A card that is cycled for nothing is still discarded
rules: [702.29a]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "As long as you have two or more cards in hand, you may pay {0} rather than pay cycling costs."}
  - {name: Cub, cost: "{G}", type: Creature — Bear, text: "Cycling {2}", pt: 2/2}
players:
  - {name: A, battlefield: [Charm], hand: [Cub, Island]}
  - {name: B}
script:
  - {activate: Cycling}
  - {resolve: all}
expect:
  - {card: Cub, zone: graveyard}
  - {player: A, zone: hand, count: 2}
---
name: An exhaust ability can be used again once in each of your turns
rules: [702.177a]
cards:
  - {name: Cub, cost: "{G}", type: Creature — Bear, text: "During your turn, as long as you haven't activated an exhaust ability this turn, you may activate exhaust abilities as though they haven't been activated.\nExhaust — {0}: You gain 1 life.", pt: 2/2}
players:
  - {name: A, battlefield: [Cub]}
  - {name: B}
script:
  - {activate: Exhaust}
  - {resolve: all}
  - {expect: [{player: A, cannot_activate: Exhaust}]}
  - {turn: 2, expect: [{player: A, cannot_activate: Exhaust}]}
  - {turn: 3, activate: Exhaust}
  - {resolve: all}
expect:
  - {player: A, life: 22}
---
name: Mana from a Treasure is counted
rules: [106.3]
cards:
  - {name: Coin, cost: "{0}", type: Artifact — Treasure, text: "{T}, Sacrifice this artifact: Add {W}{W}."}
  - {name: Cub, cost: "{3}", type: Creature — Bear, text: "When this creature enters, you gain 1 life for each mana from a Treasure spent to cast it.", pt: 2/2}
players:
  - {name: A, battlefield: [Coin, Island], hand: [Cub]}
  - {name: B}
script:
  - {cast: Cub}
  - {resolve: all}
expect:
  - {player: A, life: 22}
---
name: The first spell that a Treasure pays for has cascade
rules: [106.3, 702.85a]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "The first spell you cast each turn that mana from a Treasure was spent to cast has cascade."}
  - {name: Coin, cost: "{0}", type: Artifact — Treasure, text: "{T}, Sacrifice this artifact: Add {W}{W}."}
  - {name: Sip, cost: "{U}", type: Instant, text: "You gain 1 life."}
  - {name: Gulp, cost: "{W}{W}", type: Instant, text: "You gain 1 life."}
  - {name: Feast, cost: "{0}", type: Instant, text: "You gain 10 life."}
players:
  - {name: A, battlefield: [Charm, 2 Coin, Island], hand: [Sip, 2 Gulp], library: [3 Feast], choices: [true]}
  - {name: B}
script:
  - {cast: Sip}
  - {resolve: all}
  - {expect: [{player: A, life: 21}]}
  - {cast: Gulp}
  - {resolve: all}
  - {cast: Gulp}
  - {resolve: all}
expect:
  - {player: A, life: 33}
---
name: Creatures that enter together draw a card only if no mana was spent on them
rules: [603.4]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "Whenever one or more nontoken creatures you control enter, if none of them were cast or no mana was spent to cast them, you gain 1 life."}
  - {name: Cub, cost: "{0}", type: Creature — Bear, pt: 2/2}
  - {name: Sow, cost: "{G}", type: Creature — Bear, pt: 2/2}
players:
  - {name: A, battlefield: [Charm, Forest], hand: [Cub, Sow]}
  - {name: B}
script:
  - {cast: Sow}
  - {resolve: all}
  - {expect: [{player: A, life: 20}]}
  - {cast: Cub}
  - {resolve: all}
expect:
  - {player: A, life: 21}
---
name: An opponent draws only if the alternative cost was paid
rules: [118.9]
cards:
  - {name: Sip, cost: "{U}", type: Instant, text: "You may pay {W} rather than pay this spell's mana cost.\nIf the {W} cost was paid, an opponent draws a card.\nYou gain 1 life."}
players:
  - {name: A, battlefield: [Island, Plains], hand: [2 Sip]}
  - {name: B}
script:
  - {cast: Sip}
  - {cast: Sip, using: alternative}
  - {resolve: all}
expect:
  - {player: A, life: 22}
  - {player: B, zone: hand, count: 1}
---
name: A search finds only a card with a mana ability
rules: [605.1a]
cards:
  - {name: Seek, cost: "{0}", type: Sorcery, text: "Search your library for an artifact card with a mana ability, put it into your hand, then shuffle."}
  - {name: Coin, cost: "{0}", type: Artifact — Treasure, text: "{T}, Sacrifice this artifact: Add {W}{W}."}
  - {name: Tome, cost: "{3}", type: Artifact, text: "{T}: Draw a card."}
players:
  - {name: A, hand: [Seek], library: [Tome, Coin], choices: [Coin]}
  - {name: B}
script:
  - {cast: Seek}
  - {resolve: all}
expect:
  - {card: Coin, zone: hand}
  - {player: A, never_offered: Tome}
---
name: Activations count before they resolve
rules: [602.2]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "{0}: If this ability has been activated two or more times this turn, you gain 1 life."}
players:
  - {name: A, battlefield: [Charm]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {activate: "{0}"}
  - {resolve: all}
  - {turn: 2, activate: "{0}"}
  - {resolve: all}
expect:
  - {player: A, life: 22}
---
name: A permission ends when another card is exiled
rules: [611.2a]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "{0}: Exile the top card of your library. You may play it until you exile another card with this enchantment."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Gulp, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [Charm], library: [Sip, Gulp, 5 Wastes]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {expect: [{player: A, can_cast: Sip}]}
  - {activate: "{0}"}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Sip}]}
  - {turn: 2, cast: Gulp}
  - {resolve: all}
expect:
  - {player: A, life: 21}
---
name: A discount of X is fixed as the ability resolves
rules: [608.2h]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "{0}: Spells you cast this turn cost {X} less to cast, where X is the amount of life you gained this turn."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Gulp, cost: "{1}", type: Instant, text: "You gain 1 life."}
  - {name: Swig, cost: "{2}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [Charm], hand: [Sip, Gulp, Swig]}
  - {name: B}
script:
  - {cast: Sip}
  - {resolve: all}
  - {activate: "{0}"}
  - {resolve: all}
  - {cast: Gulp}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Swig}]}
expect:
  - {player: A, life: 22}
---
name: Plotting costs less, and other special actions do not
rules: [116.2k]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "Plotting cards from your hand costs {2} less."}
  - {name: Cub, cost: "{5}", type: Creature — Bear, text: "Plot {2}{G}", pt: 2/2}
  - {name: Sow, cost: "{5}", type: Creature — Bear, text: "Foretell {G}", pt: 2/2}
players:
  - {name: A, battlefield: [Charm, Forest], hand: [Cub, Sow]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_activate: foretell}]}
  - {activate: plot}
expect:
  - {card: Cub, zone: exile}
---
name: A disguise cost is reduced
rules: [702.168d]
cards:
  - {name: Cub, cost: "{5}", type: Creature — Bear, text: "Disguise {2}{G}. This cost is reduced by {1} for each land card in your graveyard.", pt: 2/2}
players:
  - {name: A, battlefield: [4 Forest], hand: [Cub], graveyard: [2 Island]}
  - {name: B}
script:
  - {cast: Cub, using: disguise}
  - {resolve: all}
  - {activate: turn face up}
expect:
  - {card: Cub}
---
name: An equip cost depends on the colours of its target
rules: [601.2f]
cards:
  - {name: Blade, cost: "{3}", type: Artifact — Equipment, text: "Equipped creature gets +1/+1.\nEquip {2}. This ability costs {1} less to activate for each color of the creature it targets."}
  - {name: Cub, cost: "{G}{W}", type: Creature — Bear, pt: 2/2}
players:
  - {name: A, battlefield: [Blade, Cub, Grizzly Bears]}
  - {name: B}
script:
  - {activate: Equip}
  - {resolve: all}
expect:
  - {card: Cub, pt: 3/3}
  - {player: A, never_offered: Grizzly Bears}
---
name: Each target costs life
rules: [601.2f]
cards:
  - {name: Purge, cost: "{0}", type: Sorcery, text: "This spell costs 3 life more to cast for each target.\nDestroy any number of target creatures."}
players:
  - {name: A, hand: [Purge]}
  - {name: B, battlefield: [2 Grizzly Bears]}
script:
  - {cast: Purge, targets: [Grizzly Bears, Grizzly Bears]}
  - {resolve: all}
expect:
  - {player: A, life: 14}
---
name: Restricted mana pays a cost that contains its symbol
rules: [106.6]
cards:
  - {name: Charm, cost: "{3}", type: Artifact, text: "{T}: Add {C}. Spend this mana only to cast a creature spell or pay a cost that contains {C}."}
  - {name: Sip, cost: "{C}", type: Instant, text: "You gain 1 life."}
  - {name: Gulp, cost: "{1}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [Charm], hand: [Sip, Gulp]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Gulp}]}
  - {cast: Sip}
  - {resolve: all}
expect:
  - {player: A, life: 21}
---
name: A card is warped from the graveyard
rules: [702.185a]
cards:
  - {name: Cub, cost: "{G}", type: Creature — Bear, text: "You may cast this card from your graveyard using its warp ability.\nWarp {U}", pt: 2/2}
players:
  - {name: A, battlefield: [Forest], hand: [Island], graveyard: [Cub]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Cub}]}
  - {play: Island}
  - {cast: Cub}
  - {resolve: all}
until: {turn: 1, step: end}
expect:
  - {card: Cub, zone: exile}
---
name: A card may be played in each turn in which its Saga gets a lore counter
rules: [714.2b]
cards:
  - {name: Tale, cost: "{0}", type: Enchantment — Saga, text: "I — Exile the top card of your library. During any turn you put a lore counter on this Saga, you may play that card.\nII, III — You gain 5 life."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, hand: [Tale], library: [Sip, 5 Wastes]}
  - {name: B}
script:
  - {cast: Tale}
  - {resolve: all}
  - {expect: [{player: A, can_cast: Sip}]}
  - {turn: 2, expect: [{player: A, cannot_cast: Sip}]}
  - {turn: 3, cast: Sip}
  - {resolve: all}
expect:
  - {player: A, life: 26}
---
name: Only mana from creatures pays for the spell
rules: [106.3]
cards:
  - {name: Myr, cost: "{2}", type: Creature — Bear, text: "Spend only mana produced by creatures to cast this spell.", pt: 2/2}
  - {name: Elf, cost: "{G}", type: Creature — Bear, text: "{T}: Add {G}.", pt: 2/2}
players:
  - {name: A, battlefield: [3 Forest, 3 Elf], hand: [2 Myr]}
  - {name: B}
script:
  - {cast: Myr}
  - {resolve: all}
  - {mana: "{G}", of: Forest}
  - {expect: [{player: A, cannot_cast: Myr}]}
expect:
  - {card: Myr, zone: battlefield, count: 1}
---
name: A spell from your graveyard costs less, and one from your hand does not
rules: [601.2f]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "Spells you cast from your graveyard or from exile cost {2} less to cast."}
  - {name: Sip, cost: "{2}", type: Instant, text: "You gain 1 life.\nFlashback {2}"}
players:
  - {name: A, battlefield: [Charm], hand: [Sip], graveyard: [Sip]}
  - {name: B}
script:
  - {cast: Sip}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Sip}]}
expect:
  - {player: A, life: 21}
---
name: Only a card that was exiled this turn may be cast
rules: [607.2a]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "{0}: Exile the top card of your library.\nOnce each turn, you may cast a spell from among cards exiled with this enchantment this turn."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [Charm], library: [Sip, 5 Wastes]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {expect: [{player: A, can_cast: Sip}]}
  - {turn: 2, expect: [{player: A, cannot_cast: Sip}]}
expect:
  - {card: Sip, zone: exile}
---
name: Unlocking a door costs less, and casting the Room does not
rules: [709.5e]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "Unlock costs you pay cost {1} less."}
  - name: Porch
    layout: split
    cost: "{G}"
    type: Enchantment — Room
    text: When you unlock this door, you gain 1 life.
    back: {name: Vault, cost: "{1}{W}", type: Enchantment — Room, text: "When you unlock this door, you gain 10 life."}
players:
  - {name: A, battlefield: [Charm, Plains], hand: [Porch, Forest]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Vault}]}
  - {play: Forest}
  - {cast: Porch}
  - {activate: unlock}
  - {resolve: all}
expect:
  - {player: A, life: 31}

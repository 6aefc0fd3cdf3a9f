name: Leave to play a card keeps its cost, its timing and the land limit, and ends with the turn
rules: [601.3, 305.2, 514.2]
cards:
  - {name: Glimpse, cost: "{0}", type: Instant, text: Exile the top four cards of your library. You may play those cards this turn.}
players:
  - {name: A, hand: [Glimpse], library: [2 Mountain, Goblin Arsonist, Shock, 5 Wastes], exile: [Lightning Bolt]}
  - {name: B}
script:
  - {cast: Glimpse}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Shock}]}
  - {play: Mountain}
  - {expect: [{player: A, can_cast: Goblin Arsonist, cannot_cast: Lightning Bolt, cannot_play: Mountain}]}
  - {step: end, expect: [{player: A, can_cast: Shock, cannot_cast: Goblin Arsonist}]}
  - {turn: 2, step: upkeep, expect: [{player: A, cannot_cast: Shock}]}
---
name: Leave to play a milled card finds it wherever it went, and is spent once the card moves on
rules: [701.17c, 400.7]
cards:
  - {name: Sieve, type: Artifact, text: "{0}: Mill a card. You may play that card this turn."}
  - {name: Oblivion, cost: "{0}", type: Enchantment, text: "If a card would be put into a graveyard from anywhere, exile it instead."}
players:
  - {name: A, battlefield: [Sieve, 3 Mountain], hand: [Oblivion], library: [Shock, Lightning Bolt, 5 Wastes]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {cast: Shock, targets: [B]}
  - {cast: Oblivion}
  - {resolve: all}
  - {activate: "{0}"}
  - {resolve: all}
  - {expect: [{zone: exile, card: Lightning Bolt}, {player: A, cannot_cast: Shock}]}
  - {cast: Lightning Bolt, targets: [B]}
expect:
  - {player: B, life: 15}
---
name: Leave to cast a card does not cover a land
rules: [305.9]
cards:
  - {name: Glimpse, cost: "{0}", type: Instant, text: Exile the top card of your library. You may cast that card this turn.}
players:
  - {name: A, hand: [Glimpse, Island], library: [Forest]}
  - {name: B}
script:
  - {cast: Glimpse}
  - {resolve: all}
  - {expect: [{zone: exile, card: Forest}, {player: A, can_play: Island, cannot_play: Forest}]}
---
name: A standing permission follows the top of the library
rules: [601.3]
cards:
  - {name: Periscope, type: Artifact, text: You may cast creature spells from the top of your library.}
players:
  - {name: A, battlefield: [Periscope, 4 Forest], library: [Grizzly Bears, Giant Growth, Llanowar Elves]}
  - {name: B}
script:
  - {cast: Grizzly Bears}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Giant Growth}, {player: A, cannot_cast: Llanowar Elves}]}
---
name: A prohibition beats a permission
rules: [101.2]
cards:
  - {name: Crypt Key, type: Artifact, text: You may play lands and cast spells from your graveyard.}
  - {name: Crypt Lock, cost: "{0}", type: Artifact, text: Players can't cast spells from graveyards.}
players:
  - {name: A, battlefield: [Crypt Key, Mountain], hand: [Crypt Lock], graveyard: [Shock, Forest]}
  - {name: B}
script:
  - {expect: [{player: A, can_cast: Shock}]}
  - {cast: Crypt Lock}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Shock, can_play: Forest}]}
---
name: A card cast during a resolution ignores timing, has X of 0 if it is free, and goes back to its owner
rules: [608.2g, 107.3b, 404.1]
cards:
  - {name: Plagiarize Spell, cost: "{0}", type: Instant, text: You may cast target sorcery card from an opponent's graveyard without paying its mana cost.}
players:
  - {name: A, battlefield: [3 Mountain], hand: [2 Plagiarize Spell], choices: [true, true, B]}
  - {name: B, graveyard: [Dragon Fodder, Blaze]}
script:
  - {step: upkeep, cast: Plagiarize Spell, targets: [Dragon Fodder]}
  - {resolve: all}
  - {cast: Plagiarize Spell, targets: [Blaze]}
expect:
  - {player: A, card: Goblin, count: 2}
  - {player: B, life: 20}
  - {player: B, zone: graveyard, count: 2}
  - {player: A, never_offered: 1}
---
name: A free spell's X is 0, though an additional cost mentions it
rules: [107.3b]
cards:
  - {name: Gift, cost: "{0}", type: Sorcery, text: You may cast a spell from your hand without paying its mana cost.}
  - name: Bargain
    cost: "{X}{B}"
    type: Sorcery
    text: "As an additional cost to cast this spell, pay X life.\nDraw X cards."
players:
  - {name: A, hand: [Gift, Bargain], choices: [true]}
  - {name: B}
script:
  - {cast: Gift}
expect:
  - {player: A, zone: graveyard, card: Bargain, count: 1}
  - {player: A, never_offered: 1}
  - {player: A, life: 20}
---
name: A revealed card that is shuffled away can no longer be played
rules: [701.20d]
cards:
  - {name: Peek, cost: "{0}", type: Instant, text: Reveal the top card of your library. You may play that card this turn.}
  - {name: Stir, cost: "{0}", type: Instant, text: Shuffle your library.}
players:
  - {name: A, battlefield: [Mountain], hand: [Peek, Stir], library: [Shock]}
  - {name: B}
script:
  - {cast: Peek}
  - {resolve: all}
  - {expect: [{player: A, can_cast: Shock}]}
  - {cast: Stir}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Shock}]}
---
name: Lands and spells that cannot be played from the hand can be from elsewhere
cards:
  - {name: Mania, cost: "{0}", type: Enchantment, text: "You may play lands from your graveyard.\nYou can't play lands or cast spells from your hand."}
players:
  - {name: A, battlefield: [Mania], hand: [Island], graveyard: [Forest]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_play: Island}]}
  - {play: Forest}
expect:
  - {card: Forest}

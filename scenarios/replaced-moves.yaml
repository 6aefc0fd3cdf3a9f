name: A spell that is exiled as it resolves comes back later
rules: [608.2n]
cards:
  - {name: Quill, type: Enchantment, text: "Whenever you cast an instant or sorcery spell, exile that card instead of putting it into your graveyard as it resolves. If you do, return it to your hand at the beginning of the next end step."}
players:
  - {name: A, battlefield: [Quill, Mountain], hand: [Shock]}
  - {name: B}
script:
  - {cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: [{zone: exile, card: Shock}]}
until: {turn: 1, step: end}
expect:
  - {player: A, zone: hand, card: Shock}
  - {player: B, life: 18}
---
name: A countered spell is not exiled as it resolves
rules: [608.2n]
cards:
  - {name: Quill, type: Enchantment, text: "Whenever you cast an instant or sorcery spell, exile that card instead of putting it into your graveyard as it resolves. If you do, return it to your hand at the beginning of the next end step."}
  - {name: Deny, cost: "{0}", type: Instant, text: "Counter target spell."}
players:
  - {name: A, battlefield: [Quill, Mountain], hand: [Shock]}
  - {name: B, hand: [Deny]}
script:
  - {cast: Shock, targets: [B]}
  - {resolve: 1}
  - {player: B, cast: Deny, targets: [Shock]}
until: {turn: 1, step: end}
expect:
  - {player: A, zone: graveyard, card: Shock}
---
name: Only the next spell goes back to the hand
rules: [608.2n]
cards:
  - {name: Echo, type: Artifact, text: "{T}: The next time you cast an instant or sorcery spell from your hand this turn, put that card into your hand instead of into your graveyard as it resolves."}
players:
  - {name: A, battlefield: [Echo, 2 Mountain], hand: [Shock]}
  - {name: B}
script:
  - {activate: "{T}"}
  - {resolve: all}
  - {cast: Shock, targets: [B]}
  - {resolve: all}
  - {cast: Shock, targets: [B]}
expect:
  - {player: A, zone: graveyard, card: Shock}
  - {player: B, life: 16}
---
name: A card that an opponent makes you discard enters, and one that you discard does not
rules: [701.9]
cards:
  - {name: Liege, cost: "{9}", type: Creature — Elf, pt: "4/4", text: "If a spell or ability an opponent controls causes you to discard this card, put it onto the battlefield instead of putting it into your graveyard."}
  - {name: Purge, cost: "{0}", type: Sorcery, text: "Each player discards their hand."}
players:
  - {name: A, hand: [Purge, Liege]}
  - {name: B, hand: [Liege]}
script:
  - {cast: Purge}
expect:
  - {player: A, zone: graveyard, card: Liege}
  - {player: B, card: Liege}
---
name: A creature that is to be exiled later is exiled if it dies first
rules: [614.1a]
cards:
  - {name: Lash, type: Artifact, text: "{T}: Return target creature card from your graveyard to the battlefield. It gains haste. Exile it at the beginning of the next end step. If it would leave the battlefield, exile it instead of putting it anywhere else."}
players:
  - {name: A, battlefield: [Lash, Mountain], graveyard: [Grizzly Bears], hand: [Shock]}
  - {name: B}
script:
  - {activate: "{T}: Return", targets: [Grizzly Bears]}
  - {resolve: all}
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - {zone: exile, card: Grizzly Bears}
---
name: An opponent's card that you controlled goes to the graveyard
rules: [108.4]
cards:
  - {name: Maw, type: Enchantment, text: "If a card you didn't control would be put into an opponent's graveyard from anywhere, exile it instead."}
  - {name: Seize, cost: "{0}", type: Sorcery, text: "Gain control of target creature. Destroy all creatures."}
players:
  - {name: A, battlefield: [Maw], hand: [Seize]}
  - {name: B, battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {cast: Seize, targets: [Grizzly Bears]}
expect:
  - {zone: graveyard, card: Grizzly Bears}
  - {zone: exile, card: Llanowar Elves}
---
name: A spell that is exiled as it resolves can be plotted
rules: [702.170c]
cards:
  - {name: Quill, type: Enchantment, text: "Whenever you cast an instant or sorcery spell from your hand, exile that spell instead of putting it into your graveyard as it resolves. If you do, it becomes plotted."}
players:
  - {name: A, battlefield: [Quill, Mountain], hand: [Shock]}
  - {name: B}
script:
  - {cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Shock}]}
  - {turn: 3, step: main1, cast: Shock, targets: [B]}
expect:
  - {player: B, life: 16}
  - {card: Mountain, tapped: false}
---
name: The controller of an Adventure may have another effect say where it goes
rules: [616.1, 715.3d]
cards:
  - {name: Echo, type: Artifact, text: "{T}: The next time you cast an instant or sorcery spell from your hand this turn, put that card into your hand instead of into your graveyard as it resolves."}
  - {name: Page, cost: "{9}", type: Creature — Human, pt: "1/1", layout: adventure, back: {name: Errand, cost: "{0}", type: Sorcery — Adventure, text: "You gain 1 life."}}
players:
  - {name: A, battlefield: [Echo], hand: [Page], choices: [true]}
  - {name: B}
script:
  - {activate: "{T}"}
  - {resolve: all}
  - {cast: Errand}
expect:
  - {player: A, zone: hand, card: Page}
---
name: Of the spells cast this way, only those that fit are exiled
rules: [614.1a]
cards:
  - {name: Trove, type: Artifact, text: "{0}: You may cast target instant or artifact card from your graveyard without paying its mana cost. If an instant spell cast this way would be put into your graveyard, exile it instead."}
  - {name: Trinket, cost: "{1}", type: Artifact}
  - {name: Deny, cost: "{0}", type: Instant, text: "Counter target spell."}
players:
  - {name: A, battlefield: [Trove], graveyard: [Shock, Trinket], choices: [true, B, true]}
  - {name: B, hand: [Deny]}
script:
  - {activate: "{0}", targets: [Shock]}
  - {resolve: all}
  - {activate: "{0}", targets: [Trinket]}
  - {resolve: 1}
  - {player: B, cast: Deny, targets: [Trinket]}
expect:
  - {zone: exile, card: Shock}
  - {zone: graveyard, card: Trinket}
---
name: A spell that is exiled instead of being countered was never countered
rules: [614.6]
cards:
  - {name: Wile, cost: "{0}", type: Enchantment, text: "If a spell or ability you control would counter a spell, instead exile that spell and you may play that card without paying its mana cost."}
  - {name: Gloat, cost: "{0}", type: Enchantment, text: "Whenever a spell or ability you control counters a spell, you gain 5 life."}
  - {name: Deny, cost: "{0}", type: Instant, text: Counter target spell.}
  - {name: Snack, cost: "{0}", type: Instant, text: You gain 1 life.}
players:
  - {name: A, battlefield: [Wile, Gloat], hand: [Deny], choices: [true]}
  - {name: B, hand: [Snack]}
script:
  - {player: B, cast: Snack}
  - {player: A, cast: Deny, targets: [Snack]}
expect:
  - {player: A, life: 21}
  - {player: B, life: 20}
---
name: The bottom card of a library is found in exile when it goes there instead of the graveyard
rules: [400.7j]
cards:
  - {name: Trapdoor, type: Artifact, text: "{0}: Put the bottom card of your library into your graveyard. If it's a creature card, put it onto the battlefield."}
  - {name: Void, type: Enchantment, text: "If a card would be put into a graveyard from anywhere, exile it instead."}
players:
  - {name: A, battlefield: [Trapdoor, Void], library: [Forest, Grizzly Bears]}
  - {name: B}
script: [{activate: "{0}"}]
expect: [{card: Grizzly Bears}]
---
name: A card put on top of a library stays there when another is shuffled in at the same time
rules: [701.24g]
cards:
  - {name: Clinger, type: Creature — Zombie, pt: 1/1, text: "If this creature would die, put it on top of its owner's library instead."}
  - {name: Drifter, type: Creature — Golem, pt: 1/1, text: "If this creature would be put into a graveyard from anywhere, reveal it and shuffle it into its owner's library instead."}
  - {name: Purge, cost: "{0}", type: Sorcery, text: Destroy all creatures. Draw a card.}
players:
  - {name: A, battlefield: [Clinger, Drifter], hand: [Purge]}
  - {name: B}
script:
  - {cast: Purge}
expect:
  - {zone: hand, card: Clinger}
  - {zone: library, card: Drifter, seen_by: []}

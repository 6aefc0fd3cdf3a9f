name: A player who may look at their top card sees only that one, and alone
rules: [401.5]
cards:
  - {name: Lens, cost: "{0}", type: Artifact, text: You may look at the top card of your library any time.}
players:
  - {name: A, hand: [Lens], library: [Forest, Island]}
  - {name: B}
script:
  - {expect: [{zone: library, card: Forest, seen_by: []}]}
  - {cast: Lens}
expect:
  - {zone: library, card: Forest, seen_by: [A]}
  - {zone: library, card: Island, seen_by: []}
---
name: Each new top card of a library is revealed
rules: [401.5]
cards:
  - {name: Beacon, type: Artifact, text: "Play with the top card of your library revealed.\n{T}: Draw a card."}
players:
  - {name: A, battlefield: [Beacon], library: [Forest, Island, Swamp]}
  - {name: B}
script:
  - {expect: [{zone: library, card: Forest, seen_by: [A, B]}, {zone: library, card: Island, seen_by: []}]}
  - {activate: "{T}: Draw"}
expect:
  - {zone: library, card: Island, seen_by: [A, B]}
  - {zone: library, card: Swamp, seen_by: []}
---
name: Only opponents play with their hands revealed
rules: [701.20a]
cards:
  - {name: Insight, type: Enchantment, text: Your opponents play with their hands revealed.}
players:
  - {name: A, battlefield: [Insight], hand: [Forest]}
  - {name: B, hand: [Island]}
until: {turn: 1, step: main1}
expect:
  - {zone: hand, card: Island, seen_by: [A, B]}
  - {zone: hand, card: Forest, seen_by: [A]}
---
name: Of two who would control a search, the later does, and picks whose exile applies
rules: [616.1, 723.1a]
cards:
  - {name: Spy, type: Enchantment, text: &spy "You control your opponents while they're searching their libraries.\nWhile an opponent is searching their library, they exile each card they find. You may play those cards for as long as they remain exiled, and you may spend mana as though it were mana of any color to cast them."}
  - {name: Mole, type: Enchantment, text: *spy}
  - {name: Seek, cost: "{0}", type: Sorcery, text: "Search your library for a card, put it into your hand, then shuffle."}
  - {name: Trick, cost: "{0}", type: Instant, text: You gain 1 life.}
players:
  - {name: A, hand: [Seek], library: [Wastes, Trick, 5 Wastes]}
  - {name: B, battlefield: [Spy]}
  - {name: C, battlefield: [Mole], choices: [Trick, Mole]}
script:
  - {cast: Seek}
expect:
  - {zone: exile, card: Trick}
  - {player: C, can_cast: Trick}
  - {player: B, cannot_cast: Trick}
---
name: A revealed card that is put in a new order is a new object
rules: [701.20d]
cards:
  - {name: Lens, cost: "{0}", type: Sorcery, text: "Reveal the top card of your library. You may play that card this turn."}
  - {name: Stack, cost: "{0}", type: Sorcery, text: "Look at the top two cards of your library, then put them back in any order."}
  - {name: Trick, cost: "{0}", type: Instant, text: You gain 1 life.}
players:
  - {name: A, hand: [Lens, Stack], library: [Trick, 5 Wastes]}
  - {name: B}
script:
  - {cast: Lens}
  - {resolve: all}
  - {expect: [{player: A, can_cast: Trick}]}
  - {cast: Stack}
expect:
  - {player: A, cannot_cast: Trick}
  - {player: A, zone: library, count: 6}
---
name: Others lose track of the revealed cards among which one is picked in secret
rules: [401.2]
cards:
  - {name: Glimpse, cost: "{0}", type: Sorcery, text: Reveal the top two cards of your library.}
  - {name: Take, cost: "{0}", type: Sorcery, text: Look at the top two cards of your library. Put one of them into your hand and the other on the bottom of your library.}
players:
  - {name: A, hand: [Glimpse, Take], library: [Forest, Island, 5 Wastes], choices: [Island]}
  - {name: B}
script:
  - {cast: Glimpse}
  - {resolve: all}
  - {expect: [{zone: library, card: Island, seen_by: [A, B]}]}
  - {cast: Take}
expect:
  - {zone: hand, card: Island, seen_by: [A]}
  - {zone: library, card: Forest, seen_by: [A]}
---
name: A delayed trigger loses a revealed card that is put in a new order
rules: [701.20d]
cards:
  - {name: Lens, cost: "{0}", type: Sorcery, text: "Reveal the top card of your library. At the beginning of the next end step, put that card into your hand."}
  - {name: Stack, cost: "{0}", type: Sorcery, text: "Look at the top two cards of your library, then put them back in any order."}
players:
  - {name: A, hand: [Lens, Stack], library: [Forest, 5 Wastes]}
  - {name: B}
script:
  - {cast: Lens}
  - {cast: Stack}
until: {turn: 1, step: end}
expect:
  - {zone: library, card: Forest}
---
name: Revealed cards that have been put on the bottom can still be counted
rules: [701.20d, 608.2h]
cards:
  - {name: Survey, cost: "{0}", type: Sorcery, text: "Reveal the top three cards of your library. Put them on the bottom of your library in a random order. You gain 1 life for each land card revealed this way."}
players:
  - {name: A, hand: [Survey]}
  - {name: B}
script:
  - {cast: Survey}
expect:
  - {player: A, life: 23}
---
name: A revealed card that a search finds and puts back on top is a new object
rules: [701.20d, 701.24b]
cards:
  - {name: Lens, cost: "{0}", type: Sorcery, text: "Reveal the top card of your library. You may play that card this turn."}
  - {name: Tutor, cost: "{0}", type: Sorcery, text: "Search your library for an instant card, reveal it, then shuffle and put that card on top."}
  - {name: Trick, cost: "{0}", type: Instant, text: You gain 1 life.}
players:
  - {name: A, hand: [Lens, Tutor], library: [Trick, 5 Wastes], choices: [Trick]}
  - {name: B}
script:
  - {cast: Lens}
  - {resolve: all}
  - {expect: [{player: A, can_cast: Trick}]}
  - {cast: Tutor}
expect:
  - {player: A, cannot_cast: Trick}
  - {zone: library, card: Trick, seen_by: [A, B]}
---
name: A delayed trigger loses a revealed card when the library is searched and shuffled
rules: [701.20d]
cards:
  - {name: Lens, cost: "{0}", type: Sorcery, text: "Reveal the top card of your library. At the beginning of the next end step, put that card into your hand."}
  - {name: Tutor, cost: "{0}", type: Sorcery, text: "Search your library for a card, put that card into your hand, then shuffle."}
players:
  - {name: A, hand: [Lens, Tutor], library: [Forest, Island, 5 Wastes], choices: [Island]}
  - {name: B}
script:
  - {cast: Lens}
  - {cast: Tutor}
until: {turn: 1, step: end}
expect:
  - {zone: library, card: Forest}

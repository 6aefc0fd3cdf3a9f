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

# Fliers, protected by counterspells and bounce, and cards to spare.
cards:
  - {count: 24, name: Island, type: Basic Land — Island, text: "({T}: Add {U}.)"}
  - count: 3
    name: Spectral Sailor
    cost: "{U}"
    type: Creature — Spirit Pirate
    pt: 1/1
    text: |
      Flash
      Flying
      {3}{U}: Draw a card.
  - count: 3
    name: Omenspeaker
    cost: "{1}{U}"
    type: Creature — Human Wizard
    pt: 1/3
    text: When this creature enters, scry 2.
  - count: 4
    name: Man-o'-War
    cost: "{2}{U}"
    type: Creature — Jellyfish
    pt: 2/2
    text: When this creature enters, return target creature to its owner's hand.
  - count: 4
    name: Cloudkin Seer
    cost: "{2}{U}"
    type: Creature — Elemental Wizard
    pt: 2/1
    text: |
      Flying
      When this creature enters, draw a card.
  - {count: 4, name: Air Elemental, cost: "{3}{U}{U}", type: Creature — Elemental, pt: 4/4, text: Flying}
  - {count: 2, name: Mahamoti Djinn, cost: "{4}{U}{U}", type: Creature — Djinn, pt: 5/6, text: Flying}
  - {count: 3, name: Counterspell, cost: "{U}{U}", type: Instant, text: Counter target spell.}
  - {count: 3, name: Essence Scatter, cost: "{1}{U}", type: Instant, text: Counter target creature spell.}
  - {count: 2, name: Unsummon, cost: "{U}", type: Instant, text: Return target creature to its owner's hand.}
  - count: 3
    name: Talrand's Invocation
    cost: "{2}{U}{U}"
    type: Sorcery
    text: Create two 2/2 blue Drake creature tokens with flying.
  - {count: 2, name: Divination, cost: "{2}{U}", type: Sorcery, text: Draw two cards.}
  - count: 2
    name: Favorable Winds
    cost: "{1}{U}"
    type: Enchantment
    text: Creatures you control with flying get +1/+1.
  - count: 1
    name: Jace Beleren
    cost: "{1}{U}{U}"
    type: Legendary Planeswalker — Jace
    loyalty: 3
    text: |
      +2: Each player draws a card.
      −1: Target player draws a card.
      −10: Target player mills twenty cards.

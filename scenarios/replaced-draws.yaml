name: Cards drawn instead of a draw count among those drawn this way
rules: [614.11]
cards:
  - {name: Echo Glass, type: Artifact, text: "If you would draw a card, draw two cards instead."}
  - {name: Study, cost: "{0}", type: Sorcery, text: "Draw two cards, then you gain 1 life for each card drawn this way."}
players:
  - {name: A, battlefield: [Echo Glass], hand: [Study]}
  - {name: B}
script:
  - {cast: Study}
expect:
  - {player: A, zone: hand, count: 4}
  - {player: A, life: 24}
---
name: Only what a player really draws instead of several cards is drawn this way
rules: [121.2a, 614.6]
cards:
  - {name: Tithe, type: Enchantment, text: "If an opponent would draw two or more cards, instead you and that player each draw a card."}
  - {name: Study, cost: "{0}", type: Sorcery, text: "Draw three cards, then you gain 1 life for each card drawn this way."}
players:
  - {name: A, hand: [Study]}
  - {name: B, battlefield: [Tithe]}
script:
  - {cast: Study}
expect:
  - {player: A, zone: hand, count: 1}
  - {player: B, zone: hand, count: 1}
  - {player: A, life: 21}
---
name: A draw is replaced by digging for the kind of card that is chosen
rules: [614.11]
cards:
  - {name: Plenty, type: Enchantment, text: "If you would draw a card, you may instead choose land or nonland and reveal cards from the top of your library until you reveal a card of the chosen kind. Put that card into your hand and put all other cards revealed this way on the bottom of your library in any order."}
  - {name: Study, cost: "{0}", type: Sorcery, text: "Draw three cards."}
players:
  - {name: A, battlefield: [Plenty], hand: [Study], library: [Wastes, Shock, Grizzly Bears, Forest, Island, Plains], choices: [true, nonland, true, land, false]}
  - {name: B}
script:
  - {cast: Study}
expect:
  - {zone: hand, card: Shock}
  - {zone: hand, card: Forest}
  - {zone: hand, card: Island}
  - {player: A, zone: hand, count: 3}
---
name: A player who can draw only one card cannot choose to draw two and discard that many
rules: [121.2b]
cards:
  - {name: Limit, cost: "{0}", type: Enchantment, text: "Each player can't draw more than one card each turn."}
  - {name: Sift, cost: "{0}", type: Sorcery, text: "You may draw cards equal to the number of lands you control. If you do, discard that many cards."}
players:
  - {name: A, battlefield: [Limit, 2 Island], hand: [Sift]}
  - {name: B}
script:
  - {cast: Sift}
expect:
  - {player: A, zone: graveyard, card: Sift}
  - {player: A, zone: hand, count: 0}
---
name: A player who can draw only one card cannot choose to draw two
rules: [121.2b]
cards:
  - {name: Limit, cost: "{0}", type: Enchantment, text: "Each player can't draw more than one card each turn."}
  - {name: Two, cost: "{0}", type: Sorcery, text: "You may draw two cards."}
  - {name: One, cost: "{0}", type: Sorcery, text: "You may draw a card."}
players:
  - {name: A, battlefield: [Limit], hand: [Two, One], choices: [true]}
  - {name: B}
script:
  - {cast: Two}
  - {resolve: all}
  - {expect: [{player: A, zone: hand, card: Wastes, count: 0}]}
  - {cast: One}
expect:
  - {player: A, zone: hand, card: Wastes, count: 1}

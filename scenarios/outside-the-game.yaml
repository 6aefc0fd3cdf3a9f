name: A wish finds only its player's own cards outside the game, and not exiled ones
rules: [400.11a, 400.11b]
cards:
  - {name: Fond Hope, cost: "{0}", type: Sorcery, text: You may reveal an instant card you own from outside the game and put it into your hand. Exile ~.}
  - {name: Lost Spark, cost: "{0}", type: Instant, text: You gain 1 life.}
  - {name: Their Spark, cost: "{0}", type: Instant, text: You gain 1 life.}
  - {name: Other Spark, cost: "{0}", type: Instant, text: You gain 1 life.}
players:
  - {name: A, hand: [Fond Hope], exile: [Lost Spark], sideboard: [Shock, Other Spark, Forest], choices: [true, Shock]}
  - {name: B, sideboard: [Their Spark]}
script:
  - {cast: Fond Hope}
expect:
  - {player: A, zone: hand, card: Shock, count: 1}
  - {player: A, zone: sideboard, count: 2}
  - {player: A, never_offered: Lost Spark}
  - {player: A, never_offered: Their Spark}
  - {player: A, never_offered: Forest}
---
name: That card is the one from outside the game or the one from exile
rules: [400.11b]
cards:
  - {name: Fetcher, cost: "{0}", type: Sorcery, text: You may reveal an artifact card you own from outside the game or choose a face-up artifact card you own in exile. Put that card into your hand.}
players:
  - {name: A, hand: [2 Fetcher], exile: [Mind Stone], sideboard: [Sol Ring], choices: [true, mode 1, true]}
  - {name: B}
script:
  - {cast: Fetcher}
  - {resolve: all}
  - {expect: [{player: A, zone: hand, card: Sol Ring}, {zone: exile, card: Mind Stone}]}
  - {cast: Fetcher}
expect:
  - {player: A, zone: hand, card: Mind Stone}
---
name: One card may be played from outside the game, and it is not cast from the hand
rules: [400.11b, 601.3]
cards:
  - {name: Whim, cost: "{0}", type: Sorcery, text: You may play a card you own from outside the game this turn.}
  - {name: Spark, cost: "{0}", type: Instant, text: You gain 1 life.}
  - {name: Watcher, type: Enchantment, text: "Whenever you cast a spell from anywhere other than your hand, you gain 10 life."}
players:
  - {name: A, battlefield: [Watcher], hand: [Whim], sideboard: [2 Spark, Forest]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Spark}]}
  - {cast: Whim}
  - {resolve: all}
  - {expect: [{player: A, can_play: Forest}]}
  - {cast: Spark}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Spark}, {player: A, cannot_play: Forest}]}
expect:
  - {player: A, life: 31}
  - {player: A, zone: graveyard, card: Spark}
---
name: To learn is to discard and draw, or else to fetch a Lesson
rules: [701.48a]
cards:
  - {name: Study, cost: "{0}", type: Sorcery, text: Learn.}
  - {name: First Lesson, cost: "{9}", type: Sorcery — Lesson, text: You gain 1 life.}
players:
  - {name: A, hand: [2 Study, Forest], library: [Island, 5 Wastes], sideboard: [First Lesson, Shock], choices: [true, Forest, false, true]}
  - {name: B}
script:
  - {cast: Study}
  - {resolve: all}
  - {expect: [{zone: hand, card: Island}, {zone: graveyard, card: Forest}, {zone: hand, card: First Lesson, count: 0}]}
  - {cast: Study}
expect:
  - {player: A, zone: hand, card: First Lesson}
  - {player: A, zone: hand, count: 2}
---
name: A companion is put into the hand for {3} as a sorcery, if the deck meets its condition
rules: [702.139a, 103.2b, 116.2g]
cards:
  - {name: Small Friend, cost: "{9}", type: Creature — Cat, pt: 1/1, text: Companion — Each permanent card in your starting deck has mana value 2 or less.}
  - {name: Big Friend, cost: "{9}", type: Creature — Cat, pt: 1/1, text: Companion — Your starting deck contains at least twenty cards more than the minimum deck size.}
  - {name: Even Friend, cost: "{9}", type: Creature — Cat, pt: 1/1, text: Companion — Your starting deck contains only cards with even mana values.}
  - {name: Like Friend, cost: "{9}", type: Creature — Cat, pt: 1/1, text: Companion — Each nonland card in your starting deck shares a card type.}
players:
  - {name: A, battlefield: [6 Forest], hand: [Mind Stone, Shock], sideboard: [Small Friend, Big Friend, Even Friend, Like Friend], choices: [Small Friend]}
  - {name: B, battlefield: [3 Forest], hand: [Solemn Simulacrum], library: [76 Wastes], sideboard: [Small Friend, Big Friend, Even Friend, Like Friend], choices: [Big Friend]}
script:
  - {step: upkeep, expect: [{player: A, cannot_activate: companion}]}
  - {step: main1, activate: companion}
  - {expect: [{player: A, zone: hand, card: Small Friend}, {zone: stack, count: 0}, {player: A, cannot_activate: companion}]}
  - {turn: 2, player: B, activate: companion}
expect:
  - {player: B, zone: hand, card: Big Friend}
  - {card: Forest, player: B, tapped: true, count: 3}
  - {player: A, never_offered: Big Friend}
  - {player: A, never_offered: Even Friend}
  - {player: A, never_offered: Like Friend}
  - {player: B, never_offered: Small Friend}
---
name: In Commander only its own special action brings a companion in, and the commander is part of the deck
rules: [903.11, 702.139b, 702.139d]
format: commander
cards:
  - {name: Small Friend, cost: "{9}", type: Creature — Cat, pt: 1/1, text: Companion — Each permanent card in your starting deck has mana value 2 or less.}
  - {name: Small Chief, cost: "{2}", type: Legendary Creature — Cat, pt: 1/1}
  - {name: Big Chief, cost: "{3}", type: Legendary Creature — Cat, pt: 1/1}
  - {name: Fond Hope, cost: "{0}", type: Sorcery, text: You may put a card you own from outside the game into your hand.}
players:
  - {name: A, command: [Small Chief], battlefield: [3 Wastes], hand: [Fond Hope], sideboard: [Small Friend, Shock], choices: [Small Friend]}
  - {name: B, command: [Big Chief], sideboard: [Small Friend]}
script:
  - {cast: Fond Hope}
  - {resolve: all}
  - {expect: [{player: A, zone: hand, count: 0}]}
  - {activate: companion}
expect:
  - {player: A, zone: hand, card: Small Friend}
  - {player: B, never_offered: Small Friend}

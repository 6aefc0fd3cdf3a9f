name: A player who can cast spells only from their hand cannot cast one from another's
rules: [101.2, 400.1]
choices: open
cards:
  - {name: Puppeteer, cost: "{0}", type: Sorcery, text: "Choose target opponent. You may play lands and cast spells from that player's hand this turn."}
  - {name: Spark, cost: "{0}", type: Instant, text: You gain 1 life.}
  - {name: Ember, cost: "{0}", type: Instant, text: You gain 2 life.}
  - {name: Judge, type: Enchantment, text: "Your opponents can't cast spells from anywhere other than their hands."}
  - {name: Watcher, type: Enchantment, text: "Whenever you play a land or cast a spell from anywhere other than your hand, you gain 10 life."}
players:
  - {name: A, battlefield: [Watcher], hand: [Puppeteer, Ember]}
  - {name: B, battlefield: [Judge], hand: [Spark, Forest]}
script:
  - {cast: Puppeteer}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Spark}, {player: A, can_cast: Ember}]}
  - {play: Forest}
expect:
  - {player: A, life: 30}
---
name: Discounts, mana and grants for spells from anywhere other than your hand reach another's hand
rules: [400.1, 601.2f]
cards:
  - {name: Puppeteer, cost: "{0}", type: Sorcery, text: "Choose target opponent. You may play lands and cast spells from that player's hand this turn."}
  - {name: Spark, cost: "{2}", type: Instant, text: You gain 1 life.}
  - {name: Ember, cost: "{1}", type: Instant, text: You gain 2 life.}
  - {name: Jolt, cost: "{0}", type: Instant, text: Jolt deals 3 damage to each opponent.}
  - {name: Trader, type: Enchantment, text: "Spells you cast from anywhere other than your hand cost {1} less to cast."}
  - {name: Tutor, type: Enchantment, text: "The first spell you cast from anywhere other than your hand each turn has lifelink."}
  - {name: Well, type: Artifact, text: "{T}: Add {U}. Spend this mana only to cast a spell from anywhere other than your hand."}
players:
  - {name: A, battlefield: [Trader, Tutor, Well], hand: [Puppeteer, Ember]}
  - {name: B, hand: [Spark, 2 Jolt]}
script:
  - {cast: Puppeteer}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Ember}]}
  - {cast: Jolt}
  - {resolve: all}
  - {cast: Jolt}
  - {resolve: all}
  - {cast: Spark}
expect:
  - {player: A, life: 24}
  - {player: B, life: 14}

name: A discarded card returns from the graveyard only if that is where it went
rules: [701.9a, 614.6]
cards:
  - {name: Stray, type: Creature — Golem, pt: 1/1, text: "When you discard this card, you gain 1 life. Return this card from your graveyard to the battlefield at the beginning of the next end step."}
  - {name: Sieve, type: Artifact, text: "{0}: Each player discards a card."}
  - {name: Void, type: Enchantment, text: "If a card would be put into an opponent's graveyard from anywhere, exile it instead."}
players:
  - {name: A, battlefield: [Sieve, Void], hand: [Stray]}
  - {name: B, hand: [Stray]}
script:
  - {activate: "{0}"}
until: {turn: 2, step: upkeep}
expect:
  - {player: B, life: 21}
  - {player: A, zone: battlefield, card: Stray, count: 1}
  - {player: B, zone: exile, card: Stray, count: 1}
---
name: A copy of the card of a creature that died is not a copy of what that creature was copying
rules: [707.2, 400.7]
cards:
  - {name: Keeper, type: Enchantment, text: "Whenever a nontoken creature you control dies, you may exile it. If you do, create a token that's a copy of that card."}
  - {name: Mimic, type: Creature — Shapeshifter, pt: 1/1, text: "{0}: This creature becomes a copy of target creature."}
  - {name: Ox, type: Creature — Ox, pt: 2/4}
  - {name: Altar, type: Artifact, text: "Sacrifice a creature: You gain 1 life."}
players:
  - {name: A, battlefield: [Keeper, Mimic, Altar], choices: [true]}
  - {name: B, battlefield: [Ox]}
script:
  - {activate: "{0}", targets: [Ox]}
  - {resolve: all}
  - {expect: [{player: A, card: Ox}]}
  - {activate: Sacrifice a creature}
expect:
  - {player: A, card: Mimic, token: true}

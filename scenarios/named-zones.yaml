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

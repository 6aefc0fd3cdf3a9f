name: Spells you cast can be countered once the permanent that shields them has left
rules: [611.3b]
cards:
  - {name: Night Warden, cost: "{0}", type: Creature — Rogue, pt: 1/1, text: "Flash\nCreature spells you cast cost {1} less to cast and can't be countered."}
  - {name: Cub, cost: "{1}", type: Creature — Bear, pt: 2/2}
  - {name: Refuse, cost: "{0}", type: Instant, text: Counter target spell.}
  - {name: Smite Down, cost: "{0}", type: Instant, text: Destroy target creature.}
players:
  - {name: A, battlefield: [Night Warden], hand: [Cub]}
  - {name: B, hand: [2 Refuse, Smite Down]}
script:
  - {cast: Cub}
  - {player: B, cast: Refuse, targets: [Cub]}
  - {resolve: 1}
  - {expect: [{zone: stack, card: Cub}]}
  - {player: B, cast: Smite Down, targets: [Night Warden]}
  - {resolve: 1}
  - {player: B, cast: Refuse, targets: [Cub]}
expect:
  - {zone: graveyard, card: Cub}
---
name: A permanent that shields the spells you cast shields one that was cast before it entered
rules: [611.3a]
cards:
  - {name: Night Warden, cost: "{0}", type: Creature — Rogue, pt: 1/1, text: "Flash\nCreature spells you cast cost {1} less to cast and can't be countered."}
  - {name: Cub, cost: "{0}", type: Creature — Bear, pt: 2/2}
  - {name: Refuse, cost: "{0}", type: Instant, text: Counter target spell.}
players:
  - {name: A, hand: [Cub, Night Warden]}
  - {name: B, hand: [Refuse]}
script:
  - {cast: Cub}
  - {player: B, cast: Refuse, targets: [Cub]}
  - {player: A, cast: Night Warden}
expect:
  - {card: Cub}
  - {zone: graveyard, card: Refuse}

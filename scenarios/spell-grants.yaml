name: What a spell has by its mana value takes X into account
rules: [611.3a, 202.3e, 601.2i]
cards:
  - {name: Big Sky, type: Enchantment, text: Spells you cast with mana value 3 or greater have storm.}
  - {name: Breath, cost: "{0}", type: Instant, text: You gain 1 life.}
  - {name: Swell, cost: "{X}", type: Instant, text: You gain 10 life.}
players:
  - {name: A, battlefield: [Big Sky, 3 Forest], hand: [Breath, Swell], choices: [3]}
  - {name: B}
script:
  - {cast: Breath}
  - {cast: Swell}
expect:
  - {player: A, life: 41}
---
name: A spell that X makes too big does not have what small spells have
rules: [611.3a, 202.3e, 601.2i]
cards:
  - {name: Low Sky, type: Enchantment, text: Spells you cast with mana value 2 or less have storm.}
  - {name: Breath, cost: "{0}", type: Instant, text: You gain 1 life.}
  - {name: Swell, cost: "{X}", type: Instant, text: You gain 10 life.}
players:
  - {name: A, battlefield: [Low Sky, 3 Forest], hand: [Breath, Swell], choices: [3]}
  - {name: B}
script:
  - {cast: Breath}
  - {cast: Swell}
expect:
  - {player: A, life: 31}
---
name: A spell has storm from a creature that is freed as it is paid for
rules: [611.3a, 601.2i]
cards:
  - {name: Gale Caller, type: Creature — Wizard, pt: 1/1, text: Sorcery spells you cast have storm.}
  - {name: Gag, cost: "{0}", type: Artifact, text: Creatures lose all abilities.}
  - {name: Offering, cost: "{0}", type: Sorcery, text: "As an additional cost to cast this spell, sacrifice an artifact.\nYou gain 10 life."}
players:
  - {name: A, battlefield: [Gale Caller], hand: [Gag, Offering]}
  - {name: B}
script:
  - {cast: Gag}
  - {cast: Offering}
expect:
  - {player: A, life: 40}
---
name: A spell loses offspring with its source, and a permanent keeps it
rules: [611.3b, 400.7b]
cards:
  - {name: Nest, type: Artifact, text: "Creature spells you cast have offspring {1}.\nSacrifice this artifact: You gain 1 life."}
  - {name: Chick, cost: "{0}", type: Creature — Bird, pt: 2/2}
  - {name: Cub, cost: "{0}", type: Creature — Bear, pt: 2/2}
players:
  - {name: A, battlefield: [Nest, 2 Forest], hand: [Chick, Cub], choices: [true, true]}
  - {name: B}
script:
  - {cast: Chick}
  - {cast: Cub}
  - {activate: Sacrifice, of: Nest}
expect:
  - {zone: battlefield, card: Chick, count: 2}
  - {card: Chick, token: false, has: [offspring]}
  - {zone: battlefield, card: Cub, count: 1}
---
name: The first spell of the turn has lifelink from a source that arrives while it is on the stack
rules: [611.3a]
cards:
  - {name: Halo, cost: "{0}", type: Creature — Spirit, pt: 1/1, text: "Flash\nThe first instant spell you cast each turn has lifelink."}
players:
  - {name: A, battlefield: [2 Mountain], hand: [2 Shock, Halo]}
  - {name: B}
script:
  - {cast: Shock, targets: [B]}
  - {cast: Shock, targets: [B]}
  - {cast: Halo}
expect:
  - {player: A, life: 22}
  - {player: B, life: 16}
---
name: A permanent does not keep what worked only for its spell
rules: [400.7b]
cards:
  - {name: Stage, type: Enchantment, text: "Creature spells you cast have convoke.\nCreature spells you cast have affinity for artifacts.\nCreature spells you cast have storm."}
  - {name: Plain Living, type: Enchantment, text: Creatures with no abilities get +2/+2.}
  - {name: Cub, cost: "{0}", type: Creature — Bear, pt: 2/2}
players:
  - {name: A, battlefield: [Stage, Plain Living], hand: [Cub]}
  - {name: B}
script:
  - {cast: Cub}
expect:
  - {card: Cub, pt: 4/4}
---
name: What gives a spell convoke cannot be sacrificed for mana before the others convoke it
rules: [611.3b, 601.2g, 601.2h]
cards:
  - {name: Stage, type: Artifact, text: Creature spells you cast have convoke.}
  - {name: Smelter, type: Enchantment, text: "Sacrifice an artifact: Add {C}{C}."}
  - {name: Ox, cost: "{3}", type: Creature — Ox, pt: 2/2}
  - {name: Calf, cost: "{2}", type: Creature — Ox, pt: 1/1}
players:
  - {name: A, battlefield: [Stage, Smelter, Grizzly Bears], hand: [Ox, Calf]}
  - {name: B}
script:
  - expect: [{player: A, cannot_cast: Ox}, {player: A, can_cast: Calf}]
---
name: Two loans from one permanent keep their payments apart
rules: [611.3a, 702.175b]
cards:
  - {name: Nest, type: Artifact, text: "Creature spells you cast have offspring {1}.\nBird spells you cast have offspring {2}."}
  - {name: Chick, cost: "{0}", type: Creature — Bird, pt: 2/2}
players:
  - {name: A, battlefield: [Nest, 3 Forest], hand: [Chick], choices: [true, false]}
  - {name: B}
script: [{cast: Chick}]
expect: [{zone: battlefield, card: Chick, count: 2}]
---
name: Moving the Equipment that lends offspring does not forget the payment
rules: [611.3a, 702.175b]
cards:
  - {name: Nest, type: Artifact — Equipment, text: "Creature spells you cast have offspring {1}.\n{0}: Attach this Equipment to target creature you control."}
  - {name: Chick, cost: "{0}", type: Creature — Bird, pt: 2/2}
players:
  - {name: A, battlefield: [Nest, Grizzly Bears, Forest], hand: [Chick], choices: [true]}
  - {name: B}
script:
  - {cast: Chick}
  - {activate: "{0}", of: Nest, targets: [Grizzly Bears]}
expect: [{zone: battlefield, card: Chick, count: 2}]

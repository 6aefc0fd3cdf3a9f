name: A permanent spell's X is doubled, also for its cast trigger
rules: [107.3e]
cards:
  - {name: Bloom, cost: "{0}", type: Enchantment, text: "Whenever you cast a permanent spell with a mana cost that contains {X}, double the value of X.\nWhenever you cast an instant or sorcery spell or activate an ability, if that spell's mana cost or that ability's activation cost contains {X}, copy that spell or ability. You may choose new targets for the copy."}
  - {name: Hydra, cost: "{X}", type: Creature — Hydra, pt: "0/0", text: "When you cast this spell, you gain X life.\nThis creature enters with X +1/+1 counters on it."}
players:
  - {name: A, battlefield: [Bloom, 2 Forest], hand: [Hydra], choices: [2, "When you cast"]}
  - {name: B}
script:
  - {cast: Hydra}
expect:
  - {card: Hydra, pt: "4/4"}
  - {player: A, life: 24}
---
name: Only an ability with {X} in its cost is copied
cards:
  - {name: Bloom, cost: "{0}", type: Enchantment, text: "Whenever you cast a permanent spell with a mana cost that contains {X}, double the value of X.\nWhenever you cast an instant or sorcery spell or activate an ability, if that spell's mana cost or that ability's activation cost contains {X}, copy that spell or ability. You may choose new targets for the copy."}
  - {name: Font, cost: "{0}", type: Artifact, text: "{X}: You gain X life.\n{0}: Draw a card."}
players:
  - {name: A, battlefield: [Bloom, Font, 2 Forest], choices: [2]}
  - {name: B}
script:
  - {activate: "{X}"}
  - {activate: "{0}"}
expect:
  - {player: A, life: 24}
  - {player: A, zone: hand, count: 1}
---
name: What is divided depends on X
rules: [601.2d]
cards:
  - {name: Smash, cost: "{X}", type: Sorcery, text: "Smash deals X damage divided as you choose among up to two target creatures and/or planeswalkers. If X is 6 or more, Smash deals twice X damage divided as you choose among them instead."}
  - {name: Wall, cost: "{0}", type: Creature — Wall, pt: "0/30"}
players:
  - {name: A, battlefield: [11 Forest], hand: [2 Smash], choices: [5, 6]}
  - {name: B, battlefield: [Wall]}
script:
  - {cast: Smash, targets: [Wall]}
  - {cast: Smash, targets: [Wall]}
expect:
  - {card: Wall, damage: 17}
---
name: X to be paid is about what would otherwise be sacrificed
cards:
  - {name: Toll, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nAt the beginning of the upkeep of enchanted creature's controller, that player sacrifices it unless they pay {X}, where X is its mana value."}
players:
  - {name: A, hand: [Toll]}
  - {name: B, battlefield: [Grizzly Bears, 3 Forest], choices: [true]}
script:
  - {cast: Toll, targets: [Grizzly Bears]}
until: {turn: 2, step: upkeep}
expect:
  - {zone: battlefield, card: Forest, tapped: true, count: 2}
---
name: The X that limits a free spell is that of the spell which allows it
rules: [107.3a]
cards:
  - {name: Invitation, cost: "{X}", type: Sorcery, text: "You may cast a spell with mana value X or less from your hand without paying its mana cost."}
  - {name: Calf, cost: "{1}{G}", type: Creature, pt: 1/1}
  - {name: Ox, cost: "{2}{G}", type: Creature, pt: 2/2}
players:
  - {name: A, hand: [Invitation, Calf, Ox], battlefield: [2 Island], choices: [2, true]}
  - {name: B}
script:
  - {cast: Invitation}
expect:
  - {card: Calf}
  - {player: A, never_offered: Ox}
---
name: An X that sets a power and toughness may be negative
rules: [107.1b]
cards:
  - {name: Sulker, type: Creature, pt: 0/3, text: "This creature gets -1/-0.\n{0}: Target land becomes an X/X Elemental creature until end of turn, where X is this creature's power. It's still a land."}
  - {name: Banner, type: Enchantment, text: "Elementals you control get +3/+3."}
players:
  - {name: A, battlefield: [Sulker, Banner, Forest]}
  - {name: B}
script:
  - {activate: "{0}", targets: [Forest]}
expect:
  - {card: Forest, pt: 2/2}
---
name: An X that sets a base size in a static ability may be negative
rules: [107.1b]
cards:
  - {name: Mirror, type: Enchantment, text: "You can't lose the game.\nCreatures you control have base power and toughness X/X, where X is your life total.\nCreatures you control get +3/+3.\n{0}: You lose 2 life."}
players:
  - {name: A, life: 1, battlefield: [Mirror, Grizzly Bears]}
  - {name: B}
script:
  - {activate: "{0}"}
expect:
  - {card: Grizzly Bears, pt: 2/2}

name: A resolved boost leaves out a later creature, and a resolved rule does not
rules: [611.2c]
cards:
  - {name: Rally, cost: "{0}", type: Sorcery, text: "Creatures you control get +1/+1 until end of turn and can't be blocked this turn."}
  - {name: Runner, cost: "{0}", type: Creature — Elf, pt: "1/1", text: "Haste"}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Rally, Runner]}
  - {name: B, battlefield: [Air Elemental]}
choices: open
until: {turn: 1, step: damage}
script:
  - {cast: Rally}
  - {cast: Runner}
  - {step: attackers, attack: [Runner]}
  - {step: blockers, player: B, block: [{card: Air Elemental, attacker: Runner}]}
expect:
  - {card: Runner, pt: 1/1}
  - {card: Grizzly Bears, pt: 3/3}
  - {player: B, life: 19}
---
name: A creature misses one untap step of its controller
rules: [502.3]
cards:
  - {name: Chill, cost: "{0}", type: Sorcery, text: "Tap target creature. It doesn't untap during its controller's next untap step."}
players:
  - {name: A, hand: [Chill]}
  - {name: B, battlefield: [Grizzly Bears]}
until: {turn: 4, step: upkeep}
script:
  - {cast: Chill, targets: [Grizzly Bears]}
  - {turn: 2, expect: [{card: Grizzly Bears, tapped: true}]}
expect:
  - {card: Grizzly Bears, tapped: false}
---
name: Control is exchanged at once
rules: [701.12b]
cards:
  - {name: Swap, cost: "{0}", type: Sorcery, text: "Exchange control of two target creatures."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Swap]}
  - {name: B, battlefield: [Air Elemental]}
script:
  - {cast: Swap, targets: [Grizzly Bears, Air Elemental]}
expect:
  - {card: Grizzly Bears, player: B}
  - {card: Air Elemental, player: A}
---
name: No part of an exchange happens if one permanent has gone
rules: [701.12a]
cards:
  - {name: Swap, cost: "{0}", type: Sorcery, text: "Exchange control of target creature you control and target creature you don't control."}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target creature."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Swap, Slay]}
  - {name: B, battlefield: [Air Elemental]}
script:
  - {cast: Swap, targets: [Grizzly Bears, Air Elemental]}
  - {cast: Slay, targets: [Grizzly Bears]}
expect:
  - {card: Air Elemental, player: B}
  - {card: Grizzly Bears, zone: graveyard}
---
name: A limit on spells counts those cast before it arrived
rules: [101.2]
cards:
  - {name: Law, cost: "{0}", type: Enchantment, text: "Each player can't cast more than one spell each turn."}
  - {name: Trick, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, hand: [Law, 2 Trick]}
  - {name: B, hand: [2 Trick]}
script:
  - {cast: Trick}
  - {resolve: all}
  - {cast: Law}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Trick}]}
  - {player: B, cast: Trick}
  - {resolve: all}
  - {expect: [{player: B, cannot_cast: Trick}]}
expect:
  - {player: B, life: 21}
---
name: A limit on draws stops the second card of one instruction
rules: [121.2b]
cards:
  - {name: Maze, cost: "{0}", type: Enchantment, text: "Each player can't draw more than one card each turn."}
  - {name: Study, cost: "{0}", type: Sorcery, text: "Draw three cards."}
players:
  - {name: A, battlefield: [Maze], hand: [Study]}
  - {name: B}
script:
  - {cast: Study}
expect:
  - {player: A, zone: hand, count: 1}
---
name: A card has flash only while the condition holds
rules: [113.6e]
cards:
  - {name: Sprite, cost: "{0}", type: Creature — Faerie, pt: "1/1", text: "This spell has flash as long as you control an Island."}
players:
  - {name: A, battlefield: [Island], hand: [Sprite]}
  - {name: B, hand: [Sprite]}
script:
  - {step: upkeep, expect: [{player: A, can_cast: Sprite}]}
  - {player: B, expect: [{player: B, cannot_cast: Sprite}]}
---
name: Spells that are given lifelink gain life
rules: [702.15b]
cards:
  - {name: Chalice, cost: "{0}", type: Artifact, text: "Instant and sorcery spells you control have lifelink."}
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
players:
  - {name: A, battlefield: [Chalice], hand: [Zap]}
  - {name: B}
script:
  - {cast: Zap, targets: [B]}
expect:
  - {player: A, life: 22}
  - {player: B, life: 18}
---
name: A player with protection is dealt no damage
rules: [702.16j]
cards:
  - {name: Veil, cost: "{0}", type: Instant, text: "You gain protection from everything until your next turn."}
  - {name: Quake, cost: "{0}", type: Sorcery, text: "Quake deals 2 damage to each player."}
players:
  - {name: A, hand: [Veil, Quake]}
  - {name: B}
script:
  - {cast: Veil}
  - {cast: Quake}
expect:
  - {player: A, life: 20}
  - {player: B, life: 18}
---
name: A card in a hand has the ability that it is given
rules: [702.8a]
cards:
  - {name: Ambush, cost: "{0}", type: Enchantment, text: Each creature card in your hand has flash.}
players:
  - {name: A, battlefield: [Ambush, 2 Forest], hand: [Grizzly Bears]}
  - {name: B, battlefield: [2 Forest], hand: [Grizzly Bears]}
script:
  - {step: upkeep, expect: [{player: A, can_cast: Grizzly Bears}]}
  - {player: B, expect: [{player: B, cannot_cast: Grizzly Bears}]}
---
name: A card that cannot enter stays where it is
rules: [101.2]
cards:
  - {name: Cage, cost: "{0}", type: Artifact, text: "Creature cards in graveyards and libraries can't enter the battlefield."}
  - {name: Raise, cost: "{0}", type: Sorcery, text: "Return target creature card from your graveyard to the battlefield."}
players:
  - {name: A, battlefield: [Cage], hand: [Raise], graveyard: [Grizzly Bears]}
  - {name: B}
script:
  - {cast: Raise, targets: [Grizzly Bears]}
expect:
  - {card: Grizzly Bears, zone: graveyard}
---
name: What a returned permanent is holds as it enters
rules: [611.2e]
cards:
  - {name: Raise, cost: "{0}", type: Sorcery, text: "Return target creature card from your graveyard to the battlefield. It's a black Zombie in addition to its other colors and types."}
  - {name: Bell, cost: "{0}", type: Enchantment, text: "Whenever a Zombie enters, you gain 3 life."}
players:
  - {name: A, battlefield: [Bell], hand: [Raise], graveyard: [Grizzly Bears]}
  - {name: B}
script:
  - {cast: Raise, targets: [Grizzly Bears]}
expect:
  - {card: Grizzly Bears, is: [Zombie, Bear, black, green]}
  - {player: A, life: 23}
---
name: Each land stays changed for as long as it keeps its own counter
rules: [611.2b]
cards:
  - {name: Flood, cost: "{0}", type: Sorcery, text: "Put a flood counter on up to two target lands. Each of those lands is an Island for as long as it has a flood counter on it."}
  - {name: Drain, cost: "{0}", type: Sorcery, text: "Remove a flood counter from target land."}
players:
  - {name: A, battlefield: [Forest, Swamp], hand: [Flood, Drain]}
  - {name: B}
script:
  - {cast: Flood, targets: [Forest, Swamp]}
  - {cast: Drain, targets: [Forest]}
expect:
  - {card: Forest, is_not: [Island]}
  - {card: Swamp, is: [Island], is_not: [Swamp]}
---
name: The defending player is the one who would be attacked
rules: [508.5]
cards:
  - {name: Serpent, cost: "{0}", type: Creature — Serpent, pt: "3/3", text: "This creature attacks each combat if able.\nThis creature can't attack unless defending player controls an Island."}
players:
  - {name: A, battlefield: [Serpent]}
  - {name: B}
  - {name: C, battlefield: [Island]}
until: {turn: 1, step: damage}
expect:
  - {player: B, life: 20}
  - {player: C, life: 17}
---
name: A life total that cannot change cannot be paid from
rules: [119.8]
cards:
  - {name: Idol, cost: "{0}", type: Artifact, text: "Your life total can't change.\nPay 1 life: Draw a card."}
  - {name: Quake, cost: "{0}", type: Sorcery, text: "Quake deals 2 damage to each player."}
players:
  - {name: A, battlefield: [Idol], hand: [Quake]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_activate: Pay 1 life}]}
  - {cast: Quake}
expect:
  - {player: A, life: 20}
  - {player: B, life: 18}
---
name: A permanent that cannot be sacrificed pays no such cost
rules: [101.2]
cards:
  - {name: Relic, cost: "{0}", type: Artifact, text: "This artifact can't be sacrificed.\nSacrifice an artifact: Draw a card."}
players:
  - {name: A, battlefield: [Relic]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_activate: Sacrifice an artifact}]}
---
name: Abilities that cannot be activated include mana abilities
rules: [602.5]
cards:
  - {name: Rod, cost: "{0}", type: Artifact, text: "Activated abilities of artifacts can't be activated."}
  - {name: Stone, cost: "{0}", type: Artifact, text: "{T}: Add {G}."}
players:
  - {name: A, battlefield: [Rod, Stone, Forest], hand: [Grizzly Bears]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Grizzly Bears}]}
---
name: A death triggers an ability an additional time
rules: [603.2d]
cards:
  - {name: Echo, cost: "{0}", type: Enchantment, text: "If a creature dying causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time."}
  - {name: Martyr, cost: "{0}", type: Creature — Human, pt: "0/0", text: "When this creature dies, you gain 2 life."}
players:
  - {name: A, battlefield: [Echo], hand: [Martyr]}
  - {name: B}
script:
  - {cast: Martyr}
expect:
  - {player: A, life: 24}
---
name: Each grant of protection keeps the color that was chosen for it
rules: [702.16e]
cards:
  - {name: Warden, cost: "{0}", type: Artifact, text: "{0}: Target creature gains protection from the color of your choice until end of turn."}
  - {name: Quake, cost: "{R}", type: Sorcery, text: Quake deals 2 damage to each creature.}
players:
  - {name: A, battlefield: [Warden, Grizzly Bears, Llanowar Elves, Mountain], hand: [Quake], choices: [red, blue]}
  - {name: B}
script:
  - {activate: "{0}", targets: [Grizzly Bears]}
  - {resolve: all}
  - {activate: "{0}", targets: [Llanowar Elves]}
  - {cast: Quake}
expect:
  - {card: Grizzly Bears, damage: 0}
  - {card: Llanowar Elves, zone: graveyard}
---
name: A copy that keeps the ability can copy again
rules: [707.9a]
cards:
  - {name: Mimic, cost: "{0}", type: Creature — Shapeshifter, pt: 0/1, text: "{0}: This creature becomes a copy of target creature, except it has this ability."}
players:
  - {name: A, battlefield: [Mimic]}
  - {name: B, battlefield: [Grizzly Bears, Air Elemental]}
script:
  - {activate: "{0}", targets: [Grizzly Bears]}
  - {resolve: all}
  - {activate: "{0}", targets: [Air Elemental]}
expect:
  - {player: A, card: Air Elemental, pt: 4/4}

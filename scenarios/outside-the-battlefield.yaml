name: A colour given to everything counts in a hand, for the cost of a spell and on the battlefield
rules: [613.1e, 601.3e]
cards:
  - {name: Dye, type: Artifact, text: "All cards that aren't on the battlefield, spells, and permanents are blue in addition to their other colors."}
  - {name: Medal, type: Artifact, text: "Blue spells you cast cost {1} less to cast."}
players:
  - {name: A, battlefield: [Dye, Medal, Forest], hand: [Grizzly Bears, Plains], graveyard: [Swamp]}
  - {name: B}
script:
  - {cast: Grizzly Bears}
expect:
  - {card: Grizzly Bears, is: [green, blue]}
  - {zone: hand, card: Plains, is: [blue]}
  - {zone: graveyard, card: Swamp, is: [blue]}
---
name: A card that is a creature outside the battlefield is cast as a creature spell, and enters as none
rules: [113.6c, 601.3e]
cards:
  - name: Hive
    cost: "{1}"
    type: Legendary Planeswalker — Grist
    loyalty: 3
    text: As long as Hive isn't on the battlefield, it's a 1/1 Insect creature in addition to its other types.
  - {name: Toll, type: Enchantment, text: "Noncreature spells cost {1} more to cast."}
players:
  - {name: A, battlefield: [Toll, Forest], hand: [Hive], graveyard: [Hive]}
  - {name: B}
script:
  - {cast: Hive}
expect:
  - {card: Hive, is_not: [creature, Insect], counters: {loyalty: 3}}
  - {zone: graveyard, card: Hive, pt: 1/1, is: [creature, Insect, planeswalker]}
---
name: Cards in graveyards that lose their abilities still trigger on dying, but not on arriving
rules: [613.1f, 603.10a]
cards:
  - {name: Jailer, type: Enchantment, text: Cards in graveyards lose all abilities.}
  - {name: Again, cost: "{0}", type: Sorcery, text: "Destroy target creature.\nFlashback {0}"}
  - name: Martyr
    type: Creature — Human
    pt: 1/1
    text: "When this creature dies, you gain 1 life.\nWhen this card is put into a graveyard from anywhere, you gain 10 life."
players:
  - {name: A, battlefield: [Jailer, Martyr, Grizzly Bears], hand: [Again]}
  - {name: B}
script:
  - {cast: Again, targets: [Martyr]}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Again}]}
expect:
  - {player: A, life: 21}
---
name: The same is true for spells and for cards elsewhere
rules: [613.1d]
cards:
  - name: Plot
    type: Enchantment
    text: Creatures you control are Goblins in addition to their other types. The same is true for creature spells you control and creature cards you own that aren't on the battlefield.
  - {name: Drum, type: Artifact, text: "Whenever you cast a Goblin spell, you gain 2 life."}
players:
  - {name: A, battlefield: [Plot, Drum, 2 Forest], hand: [Grizzly Bears], graveyard: [Air Elemental]}
  - {name: B, graveyard: [Rumbling Baloth]}
script:
  - {cast: Grizzly Bears}
expect:
  - {player: A, life: 22}
  - {zone: graveyard, card: Air Elemental, is: [Goblin, Elemental]}
  - {zone: graveyard, card: Rumbling Baloth, is_not: [Goblin]}
---
name: An ability that says so works from the command zone, but not for the commander's own cost
rules: [113.6b]
format: commander
cards:
  - name: Elder
    cost: "{2}"
    type: Legendary Creature — Bear
    pt: 2/2
    text: "As long as Elder is in the command zone or on the battlefield, other Bear spells you cast cost {1} less to cast."
players:
  - {name: A, command: [Elder], battlefield: [Forest], hand: [Grizzly Bears]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Elder}]}
  - {cast: Grizzly Bears}
expect:
  - {card: Grizzly Bears}
---
name: What a card is outside the battlefield, it is outside the game too
rules: [113.6c]
cards:
  - name: Hive
    cost: "{1}"
    type: Legendary Planeswalker — Grist
    loyalty: 3
    text: As long as Hive isn't on the battlefield, it's a 1/1 Insect creature in addition to its other types.
  - {name: Wish, cost: "{0}", type: Sorcery, text: You may reveal a creature card you own from outside the game and put it into your hand.}
choices: open
players:
  - {name: A, hand: [Wish], sideboard: [Hive]}
  - {name: B}
script:
  - {cast: Wish}
expect:
  - {zone: hand, card: Hive}
---
name: A card is judged as the spell that it would be, with effects in the order of their dependency
rules: [601.3e, 613.8a]
cards:
  - {name: Dye, type: Enchantment, text: Artifact spells you control are enchantments in addition to their other types.}
  - {name: Forge, type: Enchantment, text: Creature spells you control are artifacts in addition to their other types.}
  - {name: Shrine, type: Enchantment, text: "Enchantment spells you cast cost {1} less to cast."}
  - {name: Cub, cost: "{1}", type: Creature — Bear, pt: 1/1}
players:
  - {name: A, battlefield: [Dye, Forge, Shrine], hand: [Cub]}
  - {name: B}
script:
  - {cast: Cub}
expect:
  - {card: Cub}
---
name: A loop of three effects on spells goes by timestamps
rules: [613.8b, 601.3e]
cards:
  - {name: Tint, type: Enchantment, text: Green spells you control are black.}
  - {name: Wash, type: Enchantment, text: White spells you control are blue.}
  - {name: Stain, type: Enchantment, text: Blue spells you control are red.}
  - {name: Bleach, type: Enchantment, text: Red spells you control are green.}
  - {name: Shrine, type: Enchantment, text: "Green spells you cast cost {1} less to cast."}
  - {name: Cub, cost: "{1}", indicator: WUR, type: Creature — Bear, pt: 1/1}
players:
  - {name: A, battlefield: [Tint, Wash, Stain, Bleach, Shrine], hand: [Cub]}
  - {name: B}
script:
  - {cast: Cub}
expect:
  - {card: Cub}

name: Payment counts the counter that a mana ability puts on its source
rules: [601.2g, 605.3b]
cards:
  - {name: Dynamo, type: Artifact, text: "{T}: Put a charge counter on this artifact. Add X mana of any one color, where X is the number of charge counters on this artifact."}
players:
  - {name: A, battlefield: [Dynamo], hand: [Shock, Grizzly Bears]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Grizzly Bears}]}
  - {cast: Shock, targets: [B]}
expect:
  - {card: Dynamo, counters: {charge: 1}}
  - {player: B, life: 18}
---
name: Payment picks the land whose mana a cost needs
rules: [601.2g, 106.7]
cards:
  - {name: Siphon, type: Artifact, text: "{T}, Untap a tapped land an opponent controls: Add one mana of any type that land could produce."}
players:
  - {name: A, battlefield: [Siphon], hand: [Shock]}
  - {name: B, battlefield: [{card: Island, tapped: true}, {card: Mountain, tapped: true}]}
script:
  - {cast: Shock, targets: [B]}
expect:
  - {card: Mountain, tapped: false}
  - {card: Island, tapped: true}
  - {player: B, life: 18}
---
name: A permanent that untaps itself for a cost is not also one of those that the cost untaps
rules: [118.3]
cards:
  - {name: Spring, type: Artifact, text: "{Q}, Untap a tapped artifact you control: You gain 1 life."}
  - {name: Cog, type: Artifact, text: "{T}: You gain 2 life."}
  - {name: Jam, cost: "{0}", type: Instant, text: Tap target artifact.}
players:
  - {name: A, battlefield: [Spring, Cog], hand: [Jam]}
  - {name: B}
script:
  - {cast: Jam, targets: [Spring]}
  - {resolve: all}
  - {expect: [{player: A, cannot_activate: "{Q}"}]}
  - {activate: "{T}: You gain"}
  - {activate: "{Q}"}
expect:
  - {player: A, life: 23}
---
name: A player may pay life for mana that they could have made
rules: [118.3]
cards:
  - {name: Charm, type: Enchantment, text: "For each {B} in a cost, you may pay 2 life rather than pay that mana."}
  - {name: Sip, cost: "{B}{B}", type: Instant, text: "Draw a card."}
players:
  - {name: A, battlefield: [Charm, 2 Swamp], hand: [Sip], choices: [1]}
  - {name: B}
script:
  - {cast: Sip}
expect:
  - {player: A, life: 18}
  - {card: Swamp, tapped: true, count: 1}
---
name: A player may keep floating snow mana for a snow symbol
rules: [106.4, 107.4h]
cards:
  - {name: Glacier, type: Snow Land, text: "{T}: Add {G}."}
  - {name: Sip, cost: "{G}", type: Instant, text: "You gain 1 life."}
  - {name: Chill, cost: "{S}", type: Instant, text: "You gain 2 life."}
players:
  - {name: A, battlefield: [Glacier, Forest], hand: [Sip, Chill], choices: ["{G} from Forest"]}
  - {name: B}
script:
  - {mana: "{G}"}
  - {mana: "{G}"}
  - {cast: Sip}
  - {cast: Chill}
expect:
  - {player: A, life: 23}
---
name: A player chooses which spell gets the floating mana that does something when it is spent
rules: [106.6]
cards:
  - {name: Font, type: Land, text: "{T}: Add {G}. When that mana is spent to cast a creature spell, you gain 3 life."}
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 1/1}
  - {name: Sip, cost: "{G}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [Font, Forest], hand: [Sip, Cub], choices: ["{G} from Forest"]}
  - {name: B}
script:
  - {mana: "{G}"}
  - {mana: "{G}"}
  - {cast: Sip}
  - {cast: Cub}
expect:
  - {player: A, life: 24}
---
name: A player chooses whether floating mana from a Treasure is spent
rules: [106.4]
cards:
  - {name: Hoard, type: Artifact — Treasure, text: "{T}, Sacrifice this artifact: Add {G}."}
  - {name: Sip, cost: "{G}", type: Instant, text: "If mana from a Treasure was spent to cast this spell, you gain 4 life."}
players:
  - {name: A, battlefield: [Forest, Hoard], hand: [Sip], choices: ["{G} from Hoard"]}
  - {name: B}
script:
  - {mana: "{G}"}
  - {mana: "{G}"}
  - {cast: Sip}
expect:
  - {player: A, life: 24}
---
name: A player chooses the colour that pays a generic cost
rules: [106.4a]
cards:
  - {name: Sip, cost: "{1}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [Island, Forest], hand: [Sip], choices: ["{U} from Island"]}
  - {name: B}
script:
  - {mana: "{G}"}
  - {mana: "{U}"}
  - {cast: Sip}
  - {expect: [{player: A, mana: {G: 1}}]}
expect:
  - {player: A, life: 21}
---
name: A mana move takes a source that costs only tapping before one that costs more
cards:
  - {name: Creek, type: Land, text: "{T}, Pay 1 life: Add {G}."}
players:
  - {name: A, battlefield: [Creek, Forest]}
  - {name: B}
script:
  - {mana: "{G}"}
expect:
  - {card: Creek, tapped: false}
---
name: A player may pay the generic half of a symbol while its colour is floating
rules: [601.2b, 107.4e]
cards:
  - {name: Sip, cost: "{2/G}{2/U}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [Forest, Island, 2 Wastes], hand: [Sip], choices: ["{2}", "{C} from Wastes", "{C} from Wastes", "{U} from Island"]}
  - {name: B}
script:
  - {mana: "{G}"}
  - {mana: "{U}"}
  - {mana: "{C}"}
  - {mana: "{C}"}
  - {cast: Sip}
  - {expect: [{player: A, mana: {G: 1}}]}
expect:
  - {player: A, life: 21}
---
name: A creature cannot be tapped both for its mana and for another source's, so the cost goes unpaid
rules: [118.3, 118.12a]
cards:
  - {name: Drum, type: Artifact, text: "{T}, Tap an untapped creature you control: Add one mana of any color."}
  - {name: Toll, cost: "{0}", type: Sorcery, text: "Target player loses 5 life unless they pay {2}."}
players:
  - {name: A, hand: [Toll]}
  - {name: B, battlefield: [Drum, Llanowar Elves]}
script:
  - {cast: Toll, targets: [B]}
expect:
  - {player: B, life: 15}
  - {card: Llanowar Elves, tapped: false}
---
name: A payment that falls short is not paid
rules: [118.3, 118.12a]
cards:
  - {name: Drum, type: Artifact, text: "{T}, Tap an untapped creature you control: Add {R}."}
  - {name: Fife, type: Artifact, text: "{T}, Sacrifice an untapped creature: Add {G}."}
  - {name: Toll, cost: "{0}", type: Sorcery, text: "Target player loses 5 life unless they pay {2}."}
players:
  - {name: A, hand: [Toll]}
  - {name: B, battlefield: [Drum, Fife, Grizzly Bears], choices: [true]}
script:
  - {cast: Toll, targets: [B]}
expect:
  - {player: B, life: 15}
---
name: Payment passes over a source that would need the creature which makes the other mana
rules: [601.2g, 118.3]
cards:
  - {name: Drum, type: Artifact, text: "{T}, Tap an untapped creature you control: Add one mana of any color."}
  - {name: Coin, type: Artifact, text: "{T}, Sacrifice this artifact: Add {C}."}
  - {name: Idol, cost: "{2}", type: Artifact}
players:
  - {name: A, battlefield: [Drum, Llanowar Elves, Coin], hand: [Idol]}
  - {name: B}
script:
  - {cast: Idol}
expect:
  - {card: Idol}
  - {card: Coin, zone: graveyard}
---
name: A source that is needed again is not offered as its own sacrifice
rules: [601.2g]
cards:
  - {name: Furnace, type: Artifact, text: "Sacrifice an artifact: Add {C}{C}."}
  - {name: Trinket, type: Artifact}
  - {name: Idol, cost: "{4}", type: Artifact}
players:
  - {name: A, battlefield: [Furnace, Trinket], hand: [Idol]}
  - {name: B}
script:
  - {cast: Idol}
expect:
  - {card: Idol}
  - {player: A, zone: graveyard, count: 2}
---
name: A creature that is sacrificed for its own mana is not counted as a sacrifice for another source
rules: [118.3]
cards:
  - {name: Slab, type: Artifact, text: "Sacrifice a creature: Add {C}{C}."}
  - {name: Mite, type: Creature — Insect, pt: 1/1, text: "Sacrifice this creature: Add {B}."}
  - {name: Idol, cost: "{3}", type: Artifact}
  - {name: Bead, cost: "{2}", type: Artifact}
players:
  - {name: A, battlefield: [Slab, Mite], hand: [Idol, Bead]}
  - {name: B}
expect:
  - {player: A, cannot_cast: Idol}
  - {player: A, can_cast: Bead}
---
name: Two different mana abilities cannot sacrifice the same creature
rules: [118.3, 601.2g]
cards:
  - {name: Bone Altar, type: Enchantment, text: "Sacrifice a creature: Add {B}."}
  - {name: Ash Altar, type: Enchantment, text: "Sacrifice a creature: Add {R}."}
  - {name: Pair, cost: "{B}{R}", type: Sorcery, text: You gain 1 life.}
players:
  - {name: A, battlefield: [Bone Altar, Ash Altar, Grizzly Bears], hand: [Pair]}
  - {name: B}
script:
  - expect: [{player: A, cannot_cast: Pair}]
---
name: A creature is tapped for one mana ability before it is sacrificed for another
rules: [601.2g]
cards:
  - {name: Spire, type: Land, text: "{T}: Add {C}.\n{T}, Sacrifice a creature: Add {B}{B}."}
  - {name: Drum, type: Artifact, text: "{T}, Tap an untapped creature you control: Add {G}."}
  - {name: Trio, cost: "{B}{B}{G}", type: Sorcery, text: You gain 1 life.}
players:
  - {name: A, battlefield: [Spire, Drum, Grizzly Bears], hand: [Trio]}
  - {name: B}
script:
  - {cast: Trio}
expect:
  - {player: A, life: 21}
---
name: A source of mana is used before another source sacrifices it
rules: [601.2g]
cards:
  - {name: Smelter, type: Enchantment, text: "Sacrifice an artifact: Add {R}."}
  - {name: Bone Altar, type: Artifact, text: "Sacrifice a creature: Add {B}."}
  - {name: Pair, cost: "{B}{R}", type: Sorcery, text: You gain 1 life.}
players:
  - {name: A, battlefield: [Smelter, Bone Altar, Grizzly Bears], hand: [Pair]}
  - {name: B}
script:
  - {cast: Pair}
expect:
  - {player: A, life: 21}
---
name: The same evidence is not collected for two mana abilities, nor also delved
rules: [701.59a, 118.3]
cards:
  - {name: Casebook, type: Artifact, text: "{T}, Collect evidence 2: Add {U}."}
  - {name: Pair, cost: "{U}{U}", type: Sorcery, text: You gain 1 life.}
  - {name: Dig, cost: "{2}{U}", type: Sorcery, text: "Delve\nYou gain 1 life."}
  - {name: Scratch, cost: "{1}{U}", type: Sorcery, text: "Delve\nYou gain 1 life."}
players:
  - {name: A, battlefield: [2 Casebook], graveyard: [Grizzly Bears, Forest], hand: [Pair, Dig, Scratch]}
  - {name: B}
script:
  - expect: [{player: A, cannot_cast: Pair}, {player: A, cannot_cast: Dig}, {player: A, can_cast: Scratch}]
---
name: A player is not asked for mana that two abilities could make only from the same creature
rules: [118.3, 118.12]
cards:
  - {name: Bone Altar, type: Enchantment, text: "Sacrifice a creature: Add {B}."}
  - {name: Ash Altar, type: Enchantment, text: "Sacrifice a creature: Add {R}."}
  - {name: Toll Gate, type: Land, text: "As this land enters, you may pay {B}{R}. If you don't, it enters tapped."}
players:
  - {name: A, battlefield: [Bone Altar, Ash Altar, Grizzly Bears], hand: [Toll Gate]}
  - {name: B}
script:
  - {play: Toll Gate}
expect:
  - {card: Toll Gate, tapped: true}
  - {card: Grizzly Bears}
---
name: A source that takes mana is used before the altar that sacrifices it, though the altar is sacrificed too
rules: [601.2g]
cards:
  - {name: Filterer, type: Creature — Elf, pt: 2/3, text: "{G}, {T}: Add {G}{G}."}
  - {name: Altar, type: Artifact, text: "Sacrifice a creature: Add {C}{C}."}
  - {name: Smelter, type: Enchantment, text: "Sacrifice an artifact: Add {C}{C}."}
  - {name: Idol, cost: "{6}", type: Enchantment}
players:
  - {name: A, battlefield: [Filterer, Altar, Smelter, Forest], hand: [Idol]}
  - {name: B}
script: [{cast: Idol}]
expect: [{card: Idol}]

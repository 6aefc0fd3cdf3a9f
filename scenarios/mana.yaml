name: A mana ability skips the stack, and unspent mana is lost when the step ends
rules: [605.3b, 106.4]
players:
  - {name: A, battlefield: [Forest, Mountain]}
  - {name: B}
script:
  - {step: upkeep, mana: "{R}"}
  - {expect: [{player: A, mana: {R: 1}}, {zone: stack, count: 0}]}
  - {step: main1, expect: [{player: A, mana: {}}, {card: Forest, tapped: false}]}
---
name: Payment finds the one way in which dual lands cover a cost
rules: [601.2g]
cards:
  - {name: Shore, type: Land — Plains Island}
  - {name: Bog, type: Land — Island Swamp}
  - {name: Tricolour, cost: "{W}{U}{B}", type: Sorcery, text: You gain 1 life.}
  - {name: Twice Black, cost: "{B}{B}", type: Sorcery, text: You gain 1 life.}
players:
  - {name: A, battlefield: [Shore, Bog, Plains], hand: [Tricolour, Twice Black]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Twice Black}]}
  - {cast: Tricolour}
expect:
  - {player: A, life: 21}
---
name: Restricted mana pays only for what it names
rules: [106.6]
cards:
  - {name: Nursery, type: Land, text: "{T}: Add one mana of any color. Spend this mana only to cast a creature spell."}
players:
  - {name: A, battlefield: [Nursery], hand: [Shock, Goblin Arsonist]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Shock}]}
  - {mana: "{R}"}
  - {expect: [{player: A, cannot_cast: Shock}]}
  - {cast: Goblin Arsonist}
expect:
  - {card: Goblin Arsonist}
---
name: A source that itself costs mana is paid for on the way
rules: [605.3a]
cards:
  - {name: Prism Ring, type: Artifact, text: "{1}, {T}: Add {W}{U}."}
  - {name: Accord, cost: "{W}{U}", type: Sorcery, text: You gain 1 life.}
players:
  - {name: A, battlefield: [Prism Ring], hand: [Accord, Wastes]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Accord}]}
  - {play: Wastes}
  - {cast: Accord}
expect:
  - {player: A, life: 21}
---
name: A trigger that adds mana when a land is tapped for mana resolves at once
rules: [605.1b, 605.4a]
cards:
  - {name: Overgrow, type: Enchantment — Aura, text: "Enchant land\nWhenever enchanted land is tapped for mana, its controller adds an additional {G}."}
players:
  - {name: A, battlefield: [Mountain, Overgrow], hand: [Grizzly Bears]}
  - {name: B}
script:
  - {cast: Grizzly Bears}
expect:
  - {card: Grizzly Bears}
---
name: Hybrid mana takes either colour, and Phyrexian mana takes life only when it must
rules: [107.4e, 107.4f]
cards:
  - {name: Graft, cost: "{R/G}{U/P}", type: Instant, text: Draw a card.}
players:
  - {name: A, battlefield: [2 Forest, Island], hand: [2 Graft]}
  - {name: B}
script:
  - {cast: Graft}
  - {expect: [{player: A, life: 20}]}
  - {cast: Graft}
expect:
  - {player: A, life: 18}
---
name: The colourless symbol takes only colourless mana
rules: [107.4c]
cards:
  - {name: Void Tap, cost: "{C}", type: Instant, text: Draw a card.}
players:
  - {name: A, battlefield: [Forest], hand: [Void Tap, Wastes]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Void Tap}]}
  - {play: Wastes}
  - {expect: [{player: A, can_cast: Void Tap}]}
---
name: Devotion counts mana symbols on permanents, hybrid ones too
rules: [700.5]
cards:
  - {name: Idol, cost: "{2}{G/W}{G}", type: Artifact}
  - {name: Praise, cost: "{0}", type: Sorcery, text: You gain life equal to your devotion to green.}
players:
  - {name: A, battlefield: [Idol, Grizzly Bears, Forest], hand: [Praise, Giant Growth]}
  - {name: B, battlefield: [Giant Spider]}
script:
  - {cast: Praise}
expect:
  - {player: A, life: 23}
---
name: A reduction applies to a hybrid symbol that is paid as generic mana
rules: [601.2b, 601.2f]
cards:
  - {name: Stair, cost: "{1}", type: Artifact, text: "Spells you cast cost {1} less to cast."}
  - {name: Parade, cost: "{2/W}{2/W}", type: Sorcery, text: You gain 1 life.}
players:
  - {name: A, battlefield: [Stair, 3 Forest], hand: [Parade]}
  - {name: B}
script:
  - {cast: Parade}
expect:
  - {player: A, life: 21}
---
name: A land could produce what its triggered ability would add
rules: [106.7]
cards:
  - {name: Echo Stone, type: Artifact, text: "{T}: Add one mana of any color that a land an opponent controls could produce."}
  - {name: Green Gate, type: Land, text: "When Green Gate enters, you may add {G}."}
  - {name: Idle Gate, type: Land, text: "At the beginning of your upkeep, if you control a creature, add {R}."}
players:
  - {name: A, battlefield: [Echo Stone], hand: [Llanowar Elves, Shock]}
  - {name: B, battlefield: [Green Gate, Idle Gate]}
expect:
  - {player: A, can_cast: Llanowar Elves}
  - {player: A, cannot_cast: Shock}
---
name: A land could produce each colour that would give mana if it were chosen
rules: [106.7]
cards:
  - {name: Echo Stone, type: Artifact, text: "{T}: Add one mana of any color that a land an opponent controls could produce."}
  - {name: Old Shrine, type: Land, text: "{2}, {T}: Choose a color. Add an amount of mana of that color equal to your devotion to that color."}
players:
  - {name: A, battlefield: [Echo Stone], hand: [Llanowar Elves, Shock]}
  - {name: B, battlefield: [Old Shrine, Grizzly Bears]}
expect:
  - {player: A, can_cast: Llanowar Elves}
  - {player: A, cannot_cast: Shock}
---
name: A land could produce mana whose amount depends on what is paid
rules: [106.7]
cards:
  - {name: Echo Stone, type: Artifact, text: "{T}: Add one mana of any color that a land an opponent controls could produce."}
  - {name: Green Silo, type: Land, text: "{T}, Remove X storage counters from Green Silo: Add X {G}."}
  - {name: Red Silo, type: Land, text: "{T}, Remove any number of storage counters from Red Silo: Add {R} for each storage counter removed this way."}
players:
  - {name: A, battlefield: [Echo Stone], hand: [Llanowar Elves, Shock]}
  - {name: B, battlefield: [{card: Green Silo, counters: {storage: 2}}, {card: Red Silo, counters: {storage: 2}}]}
expect:
  - {player: A, can_cast: Llanowar Elves}
  - {player: A, can_cast: Shock}

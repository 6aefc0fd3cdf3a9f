name: A floor comes after reductions, and life is not mana
rules: [601.2f]
cards:
  - {name: Sphere, cost: "{3}", type: Artifact, text: "Each spell that would cost less than three mana to cast costs three mana to cast."}
  - {name: Sip, cost: "{1}{B/P}{B/P}", type: Instant, text: "You gain 1 life."}
  - {name: Lens, cost: "{1}", type: Artifact, text: "Spells you cast cost {1} less to cast."}
players:
  - {name: A, battlefield: [Sphere, Lens, 2 Island], hand: [Sip, Island]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Sip}]}
  - {play: Island}
  - {cast: Sip}
  - {resolve: all}
expect:
  - {player: A, life: 17}
  - {card: Island, zone: battlefield, tapped: true, count: 3}
---
name: A floor raises a free spell
rules: [601.2f]
cards:
  - {name: Sphere, cost: "{3}", type: Artifact, text: "Each spell that would cost less than three mana to cast costs three mana to cast."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [Sphere, 4 Island], hand: [2 Sip]}
  - {name: B}
script:
  - {cast: Sip}
  - {expect: [{player: A, cannot_cast: Sip}]}
expect:
  - {card: Island, zone: battlefield, tapped: true, count: 3}
---
name: Targeting may cost life
rules: [601.2f]
cards:
  - {name: Terror, cost: "{5}", type: Creature — Dragon, pt: 5/4, text: "Spells your opponents cast that target this creature cost an additional 3 life to cast."}
  - {name: Poke, cost: "{0}", type: Instant, text: "Tap target creature."}
players:
  - {name: A, life: 5, hand: [2 Poke]}
  - {name: B, battlefield: [Terror]}
script:
  - {cast: Poke, targets: [Terror]}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Poke}]}
expect:
  - {player: A, life: 2}
---
name: Life that cannot be paid for spells can still be paid for mana
rules: [118.3]
cards:
  - {name: Sip, cost: "{B/P}", type: Instant, text: "You gain 1 life."}
  - {name: Pact, cost: "{0}", type: Instant, text: "As an additional cost to cast this spell, pay 1 life.\nDraw a card."}
  - {name: Sylex, cost: "{3}", type: Artifact, text: "Players can't pay life to cast spells or to activate abilities that aren't mana abilities.\nPay 1 life: Draw a card."}
  - {name: Spring, type: Land, text: "{T}, Pay 1 life: Add {B}."}
players:
  - {name: A, battlefield: [Sylex], hand: [Sip, Pact, Spring]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Sip}, {player: A, cannot_cast: Pact}, {player: A, cannot_activate: Pay 1 life}]}
  - {play: Spring}
  - {cast: Sip}
  - {resolve: all}
expect:
  - {player: A, life: 20}
  - {card: Spring, tapped: true}
---
name: No amount of life can be paid for a spell where paying life is forbidden
rules: [118.3]
choices: open
cards:
  - {name: Pact, cost: "{0}", type: Instant, text: "As an additional cost to cast this spell, pay any amount of life.\nDraw a card."}
  - {name: Sylex, cost: "{3}", type: Artifact, text: "Players can't pay life to cast spells."}
players:
  - {name: A, battlefield: [Sylex], hand: [Pact], choices: [3]}
  - {name: B}
script:
  - {cast: Pact}
  - {resolve: all}
expect:
  - {player: A, life: 20}
  - {player: A, zone: hand, card: Wastes, count: 1}
---
name: A spell on which no mana may be spent is paid by convoke and delve
rules: [702.51a, 702.66a]
cards:
  - {name: Bear, cost: "{1}{G}", type: Creature — Bear, pt: 2/2, text: ""}
  - {name: Hulk, cost: "{1}{B/G}{B/G}", type: Creature — Avatar, pt: 8/8, text: "You can't spend mana to cast this spell.\nConvoke, delve"}
players:
  - {name: A, battlefield: [6 Forest, Bear], hand: [Hulk, Bear], graveyard: [Forest]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Hulk}]}
  - {cast: Bear}
  - {cast: Hulk}
  - {resolve: all}
expect:
  - {card: Hulk}
  - {card: Forest, zone: battlefield, tapped: true, count: 2}
  - {zone: exile, count: 1}
---
name: Only black mana pays for X
rules: [107.3a]
cards:
  - {name: Rats, cost: "{B}", type: Creature — Rat, pt: 1/1, text: "{X}: You gain X life. Spend only black mana on X."}
players:
  - {name: A, battlefield: [Rats, 2 Swamp, 2 Forest], choices: [2]}
  - {name: B}
script:
  - {activate: "{X}"}
  - {resolve: all}
expect:
  - {player: A, life: 22}
  - {player: A, never_offered: 3}
  - {card: Forest, zone: battlefield, tapped: true, count: 0}
---
name: X has a limit
rules: [107.3a]
cards:
  - {name: Way, cost: "{X}", type: Sorcery, text: "X can't be greater than the number of players in the game.\nYou gain X life."}
players:
  - {name: A, battlefield: [4 Forest], hand: [Way], choices: [2]}
  - {name: B}
script:
  - {cast: Way}
  - {resolve: all}
expect:
  - {player: A, life: 22}
  - {player: A, never_offered: 3}
---
name: Any mana pays for colors, in mana abilities too, but not for colorless
rules: [609.4b]
cards:
  - {name: Sip, cost: "{U}{U}", type: Instant, text: "You gain 1 life."}
  - {name: Void, cost: "{C}", type: Instant, text: "You gain 1 life."}
  - {name: Orrery, cost: "{7}", type: Artifact, text: "You may spend mana as though it were mana of any color.\n{W}, {T}: Add {R}{R}."}
players:
  - {name: A, battlefield: [Orrery, Forest], hand: [Sip, Void]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Void}]}
  - {cast: Sip}
  - {resolve: all}
expect:
  - {player: A, life: 21}
---
name: Any mana pays only for what the effect says
rules: [609.4b]
cards:
  - {name: Sip, cost: "{U}", type: Instant, text: "You gain 1 life."}
  - {name: Adept, cost: "{U}", type: Creature — Human, pt: 1/1, text: "{U}: You gain 2 life."}
  - {name: Pot, cost: "{2}", type: Artifact, text: "You may spend mana as though it were mana of any color to activate abilities of creatures you control."}
players:
  - {name: A, battlefield: [Pot, Adept, Forest], hand: [Sip]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Sip}]}
  - {activate: "{U}"}
  - {resolve: all}
expect:
  - {player: A, life: 22}
---
name: A reduction of colored mana leaves the generic mana
rules: [118.7]
cards:
  - {name: Sip, cost: "{2}{W}{W}", type: Instant, text: "You gain 1 life."}
  - {name: Lens, cost: "{1}", type: Artifact, text: "Spells you cast cost {W}{U}{B}{R}{G} less to cast. This effect reduces only the amount of colored mana you pay."}
players:
  - {name: A, battlefield: [Lens, 4 Plains], hand: [Sip]}
  - {name: B}
script:
  - {cast: Sip}
expect:
  - {card: Plains, zone: battlefield, tapped: true, count: 3}
---
name: Cards exiled as a cost make a spell affordable
rules: [601.2b, 601.2f]
cards:
  - {name: Sip, cost: "{W}", type: Instant, text: "You gain 1 life."}
  - {name: March, cost: "{4}{W}", type: Instant, text: "As an additional cost to cast this spell, you may exile any number of white cards from your hand. This spell costs {2} less to cast for each card exiled this way.\nYou gain 5 life."}
players:
  - {name: A, battlefield: [Plains], hand: [March, 2 Sip, Plains]}
  - {name: B}
script:
  - {cast: March}
  - {resolve: all}
expect:
  - {player: A, life: 25}
  - {zone: exile, card: Sip, count: 2}
---
name: Paying an additional cost triggers an ability
rules: [603.12]
cards:
  - {name: Bear, cost: "{1}{G}", type: Creature — Bear, pt: 2/2, text: ""}
  - {name: Plumb, cost: "{B}", type: Instant, text: "As an additional cost to cast this spell, you may sacrifice one or more creatures. When you do, copy this spell for each creature sacrificed this way.\nYou gain 1 life."}
players:
  - {name: A, battlefield: [Swamp, 2 Bear], hand: [Plumb], choices: [true, [Bear, Bear]]}
  - {name: B}
script:
  - {cast: Plumb}
  - {resolve: all}
expect:
  - {player: A, life: 23}
---
name: A mana cost is paid with a reduction on resolution
rules: [118.7]
cards:
  - {name: Giant, cost: "{3}{G}", type: Creature — Giant, pt: 4/4, text: ""}
  - {name: Blink, cost: "{0}", type: Instant, text: "You may put a creature card from your hand onto the battlefield. If you do, sacrifice it unless you pay its mana cost reduced by {2}."}
players:
  - {name: A, battlefield: [3 Forest], hand: [Blink, Giant], choices: [true, true]}
  - {name: B}
script:
  - {cast: Blink}
  - {resolve: all}
expect:
  - {card: Giant}
  - {card: Forest, zone: battlefield, tapped: true, count: 2}
---
name: Spells cost more outside their controller's turn, and for earlier spells
rules: [601.2f]
cards:
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Grid, cost: "{2}", type: Artifact, text: "Each spell costs {3} more to cast except during its controller's turn.\nEach spell a player casts costs {1} more to cast for each other spell that player has cast this turn."}
players:
  - {name: A, battlefield: [Grid, 4 Island], hand: [2 Sip]}
  - {name: B, battlefield: [5 Forest], hand: [Sip]}
script:
  - {cast: Sip}
  - {cast: Sip}
  - {player: B, cast: Sip}
expect:
  - {card: Island, zone: battlefield, tapped: true, count: 1}
  - {card: Forest, zone: battlefield, tapped: true, count: 3}
---
name: A spell makes those that target it cost more
rules: [601.2f]
cards:
  - {name: Torch, cost: "{0}", type: Sorcery, text: "As long as Torch is on the stack, spells that target it cost {2} more to cast.\nYou gain 1 life."}
  - {name: Nay, cost: "{U}", type: Instant, text: "Counter target spell."}
players:
  - {name: A, hand: [Torch]}
  - {name: B, battlefield: [4 Island], hand: [Nay]}
script:
  - {cast: Torch}
  - {player: B, cast: Nay, targets: [Torch]}
  - {resolve: all}
expect:
  - {card: Island, zone: battlefield, tapped: true, count: 3}
  - {player: A, life: 20}
---
name: A land that would make two mana makes one colorless
rules: [106.12b]
cards:
  - {name: Sip, cost: "{2}", type: Instant, text: "You gain 1 life."}
  - {name: Leaf, cost: "{G}", type: Instant, text: "You gain 1 life."}
  - {name: Void, cost: "{C}", type: Instant, text: "You gain 1 life."}
  - {name: Grove, type: Land, text: "{T}: Add {G}{G}."}
  - {name: Damper, cost: "{2}", type: Artifact, text: "If a land is tapped for two or more mana, it produces {C} instead of any other type and amount."}
players:
  - {name: A, battlefield: [Damper, Grove], hand: [Sip, Leaf, Void]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Sip}, {player: A, cannot_cast: Leaf}]}
  - {cast: Void}
  - {expect: [{player: A, mana: {}}]}
expect:
  - {player: A, life: 21}
---
name: Mana gives a creature haste for the turn
rules: [106.6, 400.7a]
cards:
  - {name: Bear, cost: "{1}{G}", type: Creature — Bear, pt: 2/2, text: ""}
  - {name: Arena, type: Land, text: "{T}: Add {G}{G}. If that mana is spent on a creature spell, it gains haste until end of turn."}
players:
  - {name: A, battlefield: [Arena], hand: [Bear]}
  - {name: B}
script:
  - {cast: Bear}
  - {resolve: all}
  - {expect: [{card: Bear, has: [haste]}]}
  - {turn: 2, expect: [{card: Bear, lacks: [haste]}]}
---
name: Each mana that is spent triggers its ability
rules: [106.6, 603.7a]
cards:
  - {name: Sip, cost: "{R}{R}", type: Instant, text: "You gain 1 life."}
  - {name: Goggles, cost: "{5}", type: Artifact, text: "{T}: Add {R}{R}. When that mana is spent to cast a red instant or sorcery spell, copy that spell and you may choose new targets for the copy."}
players:
  - {name: A, battlefield: [Goggles], hand: [Sip]}
  - {name: B}
script:
  - {cast: Sip}
  - {resolve: all}
expect:
  - {player: A, life: 23}
---
name: Mana spent on a commander gives it counters and triggers
rules: [106.6, 903.8]
format: commander
cards:
  - {name: Chief, cost: "{G}{G}", type: Legendary Creature — Elf, pt: 1/1, text: ""}
  - {name: Palace, type: Land, text: "{T}: Add {G}. If you spend this mana to cast your commander, it enters with a number of additional +1/+1 counters on it equal to the number of times it's been cast from the command zone this game."}
  - {name: Path, type: Land, text: "{T}: Add {G}. When that mana is spent to cast a creature spell that shares a creature type with your commander, you gain 1 life."}
players:
  - {name: A, battlefield: [Palace, Path], command: [Chief]}
  - {name: B}
script:
  - {cast: Chief}
  - {resolve: all}
expect:
  - {card: Chief, pt: 2/2}
  - {player: A, life: 41}
---
name: Mana for costs with X pays for any part of one
rules: [106.6]
cards:
  - {name: Sip, cost: "{1}", type: Instant, text: "You gain 1 life."}
  - {name: Surge, cost: "{X}{1}", type: Instant, text: "You gain X life."}
  - {name: Palette, cost: "{3}", type: Artifact, text: "{T}: Add {C}{C}. Spend this mana only on costs that contain {X}."}
players:
  - {name: A, battlefield: [Palette], hand: [Sip, Surge], choices: [1]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Sip}]}
  - {cast: Surge}
  - {resolve: all}
expect:
  - {player: A, life: 21}
---
name: Each mana of a choice of two types is chosen apart
rules: [106.4]
cards:
  - {name: Rock, cost: "{1}", type: Artifact, text: ""}
  - {name: Cull, cost: "{0}", type: Sorcery, text: "Destroy each artifact. Add {B} or {G} for each permanent destroyed this way."}
players:
  - {name: A, battlefield: [2 Rock], hand: [Cull], choices: [black, green]}
  - {name: B}
script:
  - {cast: Cull}
  - {resolve: all}
  - {expect: [{player: A, mana: {B: 1, G: 1}}]}
---
name: A reduction comes off whichever hybrid symbol leaves a cost that can be paid
rules: [118.7, 601.2b]
cards:
  - {name: Altar, type: Enchantment, text: "Spells you cast cost {W} less to cast."}
  - {name: Mongrel, cost: "{W/U}{W/B}", type: Creature — Dog, pt: 1/1}
players:
  - {name: A, battlefield: [Altar, Island], hand: [Mongrel]}
  - {name: B}
script:
  - {cast: Mongrel}
expect:
  - {card: Mongrel}
  - {card: Island, tapped: true}
---
name: The player chooses the half of a hybrid reduction
rules: [118.7e]
cards:
  - {name: Altar, type: Enchantment, text: "Spells you cast cost {W/U} less to cast."}
  - {name: Envoy, cost: "{W}{U}", type: Creature — Bird, pt: 1/1}
players:
  - {name: A, battlefield: [Altar, Island, Plains], hand: [Envoy], choices: ["{W}"]}
  - {name: B}
script:
  - {cast: Envoy}
expect:
  - {card: Plains, tapped: true}
  - {card: Island, tapped: false}
---
name: A helper may pay with mana from a card in their hand
rules: [702.132a]
cards:
  - {name: Ally, cost: "{1}{G}", type: Creature — Elf, pt: 3/3, text: Assist}
  - {name: Wisp, type: Creature — Spirit, pt: 1/1, text: "Exile this card from your hand: Add {R}."}
players:
  - {name: A, battlefield: [Forest], hand: [Ally]}
  - {name: B, hand: [Wisp], choices: [1]}
script:
  - {cast: Ally}
expect:
  - {card: Ally}
  - {zone: exile, card: Wisp}
---
name: A hybrid symbol is announced as its other half, so that the reduction is of generic mana
rules: [118.7b, 601.2b]
cards:
  - {name: Altar, type: Enchantment, text: "Spells you cast cost {W} less to cast."}
  - {name: Mongrel, cost: "{1}{W/U}", type: Creature — Dog, pt: 1/1}
players:
  - {name: A, battlefield: [Altar, Island, Forest], hand: [Mongrel], choices: ["{U}"]}
  - {name: B}
script:
  - {cast: Mongrel}
expect:
  - {card: Island, tapped: true}
  - {card: Forest, tapped: false}
---
name: Life pays for a Phyrexian symbol, so that the reduction is of generic mana
rules: [118.7b, 601.2b]
cards:
  - {name: Altar, type: Enchantment, text: "Spells you cast cost {W} less to cast."}
  - {name: Husk, cost: "{1}{W/P}", type: Creature — Dog, pt: 1/1}
players:
  - {name: A, battlefield: [Altar], hand: [Husk]}
  - {name: B}
script:
  - {cast: Husk}
expect:
  - {card: Husk}
  - {player: A, life: 18}
---
name: The absent half of a hybrid reduction comes off generic mana
rules: [118.7b, 118.7e]
cards:
  - {name: Altar, type: Enchantment, text: "Spells you cast cost {W/U} less to cast."}
  - {name: Envoy, cost: "{1}{W}", type: Creature — Bird, pt: 1/1}
players:
  - {name: A, battlefield: [Altar, Forest, Plains], hand: [Envoy], choices: ["{W}"]}
  - {name: B}
script:
  - {cast: Envoy}
expect:
  - {card: Plains, tapped: true}
  - {card: Forest, tapped: false}
---
name: A player who must pay may decline to make the mana
rules: [118.3c, 118.12]
cards:
  - {name: Bargain, cost: "{0}", type: Instant, text: "At the beginning of your next upkeep, pay {2}. If you don't, you lose 5 life."}
players:
  - {name: A, battlefield: [2 Forest], hand: [Bargain], choices: [false]}
  - {name: B}
script:
  - {cast: Bargain}
until: {turn: 3, step: draw}
expect:
  - {player: A, life: 15}
  - {card: Forest, tapped: false, count: 2}

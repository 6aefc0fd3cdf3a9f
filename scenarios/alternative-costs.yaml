name: The first card drawn in a turn is a miracle, and the second is not
rules: [702.94a]
cards:
  - {name: Wonder Cure, cost: "{7}{W}", type: Sorcery, text: "You gain 7 life.\nMiracle {W}"}
  - {name: Glance, cost: "{W}", type: Instant, text: Draw two cards.}
players:
  - {name: A, battlefield: [3 Plains], hand: [Glance], library: [2 Wonder Cure, 9 Wastes], choices: [true, true]}
  - {name: B}
script:
  - {step: upkeep, cast: Glance}
expect:
  - {player: A, life: 27}
  - {zone: hand, card: Wonder Cure, count: 1}
---
name: A creature that sneaks in attacks whom the returned one did
rules: [702.190a, 702.190b]
cards:
  - {name: Ninja, cost: "{5}{B}", type: Creature — Ninja, pt: 4/4, text: "Sneak {B}"}
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 2/2}
players:
  - {name: A, battlefield: [Swamp, Cub], hand: [Ninja]}
  - {name: B, life: 20}
  - {name: C, life: 20}
script:
  - {expect: [{player: A, cannot_cast: Ninja}]}
  - {step: attackers, attack: [{card: Cub, at: C}]}
  - {step: blockers, cast: Ninja, using: sneak}
until: {turn: 1, step: main2}
expect:
  - {player: C, life: 16}
  - {player: B, life: 20}
  - {zone: hand, card: Cub}
  - {card: Ninja, tapped: true}
---
name: Mayhem is only for a card that was discarded this turn
rules: [702.187b]
cards:
  - {name: Imp, cost: "{5}{B}", type: Creature — Imp, pt: 2/2, text: "Mayhem {B}"}
  - {name: Rummage, cost: "{B}", type: Sorcery, text: Discard a card.}
players:
  - {name: A, battlefield: [3 Swamp], hand: [Rummage, Imp], graveyard: [Imp]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Imp}]}
  - {cast: Rummage}
  - {cast: Imp, using: mayhem}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Imp}]}
expect:
  - {card: Imp, count: 1}
---
name: Harmonize costs less by the tapped creature's power, and exiles the card
rules: [702.180a, 702.180b]
cards:
  - {name: Song, cost: "{G}", type: Sorcery, text: "You gain 3 life.\nHarmonize {3}{G}"}
  - {name: Ox, cost: "{3}{G}", type: Creature — Ox, pt: 3/3}
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 2/2}
players:
  - {name: A, battlefield: [Forest, Cub, Ox], graveyard: [Song]}
  - {name: B}
script:
  - {cast: Song, using: harmonize}
expect:
  - {player: A, life: 23}
  - {card: Ox, tapped: true}
  - {zone: exile, card: Song}
  - {player: A, never_offered: Cub}
---
name: Freerunning needs an Assassin to have hit, and prowl a shared type
rules: [702.173a, 702.76a]
cards:
  - {name: Killer, cost: "{B}", type: Creature — Assassin, pt: 1/1}
  - {name: Getaway, cost: "{5}{B}", type: Sorcery, text: "Freerunning {B}\nYou gain 3 life."}
  - {name: Prowler, cost: "{5}{B}", type: Creature — Bear, pt: 3/3, text: "Prowl {B}"}
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 2/2}
players:
  - {name: A, battlefield: [2 Swamp, Killer, Cub], hand: [2 Getaway, Prowler]}
  - {name: B}
script:
  - {step: attackers, attack: [Killer]}
  - {step: main2, expect: [{player: A, cannot_cast: Prowler}]}
  - {cast: Getaway, using: freerunning}
  - {turn: 3, step: attackers, attack: [Cub]}
  - {step: main2, expect: [{player: A, cannot_cast: Getaway}]}
  - {cast: Prowler, using: prowl}
expect:
  - {player: A, life: 23}
  - {card: Prowler}
---
name: An impending permanent is no creature until its counters are gone
rules: [702.176a]
cards:
  - {name: Looming Lord, cost: "{5}{B}", type: Enchantment Creature — Avatar, pt: 5/5, text: "Impending 2—{B}"}
players:
  - {name: A, battlefield: [Swamp], hand: [Looming Lord]}
  - {name: B}
script:
  - {cast: Looming Lord, using: impending}
  - {turn: 2, step: upkeep, expect: [{card: Looming Lord, is_not: [creature], counters: {time: 1}}]}
until: {turn: 3, step: end}
expect:
  - {card: Looming Lord, pt: 5/5}
---
name: Emerge costs less by the mana value of what is sacrificed
rules: [702.119a, 702.119c]
cards:
  - {name: Deep Horror, cost: "{8}", type: Creature — Eldrazi, pt: 5/5, text: "Emerge {4}{U}"}
  - {name: Ox, cost: "{3}{G}", type: Creature — Ox, pt: 3/3}
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 2/2}
players:
  - {name: A, battlefield: [Island, Cub, Ox], hand: [Deep Horror]}
  - {name: B}
script:
  - {cast: Deep Horror, using: emerge}
expect:
  - {card: Deep Horror}
  - {zone: graveyard, card: Ox}
  - {player: A, never_offered: Cub}
---
name: An offering takes off coloured mana too, at the speed of an instant
rules: [702.48a, 702.48c]
cards:
  - {name: Patron, cost: "{4}{G}{G}", type: Creature — Spirit, pt: 6/6, text: Ox offering}
  - {name: Ox, cost: "{3}{G}", type: Creature — Ox, pt: 3/3}
players:
  - {name: A, battlefield: [Forest, Island, Ox], hand: [Patron]}
  - {name: B}
script:
  - {step: upkeep, cast: Patron, using: offering}
expect:
  - {card: Patron}
  - {zone: graveyard, card: Ox}
---
name: Granted flashback costs the mana cost, X included
rules: [702.34a]
cards:
  - {name: Relive, cost: "{U}", type: Instant, text: Target instant or sorcery card in your graveyard gains flashback until end of turn. The flashback cost is equal to its mana cost.}
  - {name: Flare, cost: "{X}{R}", type: Sorcery, text: Flare deals X damage to any target.}
players:
  - {name: A, battlefield: [Island, 3 Mountain], hand: [Relive], graveyard: [Flare], choices: [2]}
  - {name: B}
script:
  - {cast: Relive, targets: [Flare]}
  - {cast: Flare, using: flashback, targets: [B]}
expect:
  - {player: B, life: 18}
  - {zone: exile, card: Flare}
---
name: Granted escape costs the mana cost and other cards
rules: [702.138a]
cards:
  - {name: Breach, cost: "{R}", type: Enchantment, text: "Each nonland card in your graveyard has escape. The escape cost is equal to the card's mana cost plus exile two other cards from your graveyard."}
  - {name: Zap, cost: "{R}", type: Instant, text: Zap deals 2 damage to any target.}
players:
  - {name: A, battlefield: [Breach, 2 Mountain], graveyard: [Zap, 2 Wastes]}
  - {name: B}
script:
  - {cast: Zap, using: escape, targets: [B]}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Zap}]}
expect:
  - {player: B, life: 18}
  - {zone: exile, count: 2}
---
name: A card discarded for one part of a cost can be exiled for another
rules: [601.2h]
cards:
  - {name: Hunch, cost: "{U}", type: Instant, text: "As an additional cost to cast this spell, discard a card.\nYou gain 3 life.\nEscape—{U}, Exile two other cards from your graveyard."}
players:
  - {name: A, battlefield: [Island], graveyard: [Hunch, Wastes], hand: [Forest]}
  - {name: B}
script:
  - {cast: Hunch, using: escape}
  - {resolve: all}
expect:
  - {player: A, life: 23}
  - {card: Forest, zone: exile, count: 1}
  - {card: Wastes, zone: exile, count: 1}
---
name: What is sacrificed for one part of a cost counts for another only if it would fit
rules: [601.2h]
cards:
  - {name: Rite, cost: "{B}", type: Instant, text: "As an additional cost to cast this spell, sacrifice a creature.\nYou gain 3 life.\nEscape—{B}, Exile a land card from your graveyard."}
  - {name: Plea, cost: "{B}", type: Instant, text: "As an additional cost to cast this spell, sacrifice a creature.\nYou gain 3 life.\nEscape—{B}, Exile a creature card from your graveyard."}
  - {name: Ox, cost: "{G}", type: Creature — Ox, pt: 2/2}
players:
  - {name: A, battlefield: [Swamp, Ox], graveyard: [Rite, Plea]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Rite}]}
  - {cast: Plea, using: escape}
  - {resolve: all}
expect:
  - {player: A, life: 23}
  - {card: Ox, zone: exile, count: 1}
---
name: Each instance of casualty copies only for its own payment
rules: [702.153b]
cards:
  - {name: Dean, cost: "{W}", type: Enchantment, text: Each instant and sorcery spell you cast has casualty 1.}
  - {name: Chat, cost: "{W}", type: Sorcery, text: "Casualty 2\nYou gain 1 life."}
  - {name: Ghost, cost: "{U}", type: Creature — Spirit, pt: 1/1, text: Hexproof}
players:
  - {name: A, battlefield: [Dean, Plains, Ghost], hand: [Chat], choices: [true]}
  - {name: B}
script:
  - {cast: Chat}
expect:
  - {player: A, life: 22}
---
name: Paradigm repeats a spell once a turn, however often it resolves
rules: [702.192a]
cards:
  - {name: Lecture, cost: "{W}", type: Sorcery, text: "You gain 2 life.\nParadigm"}
players:
  - {name: A, battlefield: [2 Plains], hand: [2 Lecture], choices: [true, true]}
  - {name: B}
script:
  - {cast: Lecture}
  - {cast: Lecture}
until: {turn: 5, step: main1}
expect:
  - {player: A, life: 28}
  - {zone: exile, count: 2}
---
name: A card triggers on becoming plotted
rules: [702.170a]
cards:
  - {name: Plotter, cost: "{3}{G}", type: Creature — Plant, pt: 1/1, text: "When this card becomes plotted, you gain 3 life.\nPlot {G}"}
players:
  - {name: A, battlefield: [Forest], hand: [Plotter]}
  - {name: B}
script:
  - {activate: plot}
expect:
  - {player: A, life: 23}
---
name: Life equal to a spell's mana value is that of the half that is cast
rules: [118.9, 709.3a]
cards:
  - {name: Ebb, cost: "{1}{U}", type: Instant, text: Draw a card., layout: split, back: {name: Flow, cost: "{4}{U}", type: Instant, text: Draw two cards.}}
  - {name: Delve Deep, cost: "{0}", type: Sorcery, text: "Exile cards from the top of your library until you exile a nonland card. You may cast that card by paying life equal to the spell's mana value rather than paying its mana cost."}
players:
  - {name: A, hand: [Delve Deep], library: [Ebb, 5 Wastes], choices: [true, Flow]}
  - {name: B}
script:
  - {cast: Delve Deep}
expect:
  - {player: A, life: 15}
  - {player: A, zone: hand, count: 2}
---
name: Energy equal to its mana value is that of the Adventure or back face that is cast
rules: [118.9, 712.11b, 715.3a]
cards:
  - {name: Giant, cost: "{6}", type: Creature — Giant, pt: 6/6, layout: adventure, back: {name: Errand, cost: "{1}", type: Instant — Adventure, text: You gain 1 life.}}
  - {name: Sage, cost: "{7}", type: Creature — Elf, pt: 1/1, layout: modal_dfc, back: {name: Staff, cost: "{2}", type: Artifact}}
  - {name: Spark, cost: "{0}", type: Sorcery, text: "You get {E}{E}. Exile cards from the top of your library until you exile a nonland card. You may cast that card by paying an amount of {E} equal to its mana value rather than paying its mana cost."}
players:
  - {name: A, hand: [2 Spark], library: [Giant, Sage, 5 Wastes], choices: [true, true]}
  - {name: B}
script:
  - {cast: Spark}
  - {resolve: all}
  - {expect: [{player: A, life: 21}, {player: A, counters: {energy: 1}}]}
  - {cast: Spark}
expect:
  - {card: Staff}
  - {player: A, counters: {energy: 1}}
---
name: Of the cards that may be cast up to a mana value, a dearer one is not offered
rules: [601.3e, 608.2g]
cards:
  - {name: Fang, type: Creature — Zombie, pt: 2/1, text: "Whenever this creature deals combat damage to a player, exile the top X cards of their library, where X is the amount of damage dealt. You may cast any number of spells with mana value X or less from among them without paying their mana costs."}
  - {name: Cub, cost: "{2}", type: Creature — Bear, pt: 1/1}
  - {name: Ox, cost: "{3}", type: Creature — Ox, pt: 1/1}
players:
  - {name: A, battlefield: [Fang], choices: [true, Cub]}
  - {name: B, library: [Ox, Cub, 5 Wastes]}
script:
  - {step: attackers, attack: [Fang]}
until: {turn: 1, step: main2}
expect:
  - {player: A, card: Cub}
  - {zone: exile, card: Ox}
  - {player: A, never_offered: Ox}
---
name: Each instance of miracle is revealed for apart, and triggers only its own ability
rules: [603.11, 702.94a]
cards:
  - {name: Wonder, cost: "{9}", type: Sorcery, text: "You gain 1 life.\nMiracle {1}"}
  - {name: Seer, type: Enchantment, text: "Each sorcery card in your hand has miracle {2}."}
  - {name: Peek, cost: "{0}", type: Sorcery, text: Draw a card.}
players:
  - {name: A, battlefield: [Seer, 2 Wastes], hand: [Peek], library: [Wonder, 5 Wastes], choices: [false, true, true]}
  - {name: B}
script:
  - {cast: Peek}
  - {resolve: 1}
  - {expect: [{zone: stack, count: 1}]}
expect:
  - {player: A, life: 21}
  - {card: Wastes, tapped: true, count: 2}
---
name: Energy that must be paid is paid in full or not at all
rules: [118.3]
cards:
  - {name: Thirsty Ox, cost: "{0}", type: Creature — Ox, pt: 2/2, text: "When this creature enters, pay {E}{E}. If you can't, you get {E}."}
players:
  - {name: A, hand: [3 Thirsty Ox]}
  - {name: B}
script:
  - {cast: Thirsty Ox}
  - {cast: Thirsty Ox}
  - {resolve: all}
  - {expect: [{player: A, counters: {energy: 2}}]}
  - {cast: Thirsty Ox}
expect:
  - {player: A, counters: {energy: 0}}
---
name: Flash that depends on the target goes with an alternative cost
rules: [601.3b, 118.9a]
cards:
  - {name: Largesse, type: Enchantment, text: "You may pay {0} rather than pay the mana cost for spells you cast."}
  - {name: Late Charm, cost: "{3}", type: Sorcery, text: "You may cast this spell as though it had flash if it targets a permanent you control.\nPut a +1/+1 counter on target creature."}
  - {name: Ox, type: Creature — Ox, pt: 2/2}
players:
  - {name: A, battlefield: [Largesse, Grizzly Bears], hand: [Late Charm]}
  - {name: B, battlefield: [Ox]}
script:
  - {step: upkeep, cast: Late Charm}
expect:
  - {card: Grizzly Bears, pt: 3/3}
  - {player: A, never_offered: Ox}
---
name: Flash that is paid for goes with an alternative cost, and is still paid for
rules: [601.3c, 118.9d]
cards:
  - {name: Largesse, type: Enchantment, text: "You may pay {0} rather than pay the mana cost for spells you cast."}
  - {name: Late Meal, cost: "{5}", type: Sorcery, text: "You may cast this spell as though it had flash if you pay {2} more to cast it.\nYou gain 3 life."}
players:
  - {name: A, battlefield: [Largesse, 3 Forest], hand: [2 Late Meal]}
  - {name: B}
script:
  - {step: upkeep, cast: Late Meal}
  - {expect: [{player: A, cannot_cast: Late Meal}]}
expect:
  - {player: A, life: 23}
  - {card: Forest, tapped: true, count: 2}

name: A keyword's X is worked out as its ability resolves
rules: [702.181a, 702.86a]
cards:
  - {name: Rallier, type: Creature — Human, pt: 2/2, text: "Mobilize X, where X is this creature's power."}
  - {name: Horror, type: Creature — Horror, pt: 1/1, text: "This creature has annihilator X, where X is the number of +1/+1 counters on it."}
players:
  - {name: A, battlefield: [Rallier, Forest, {card: Horror, counters: {"+1/+1": 2}}], hand: [Giant Growth]}
  - {name: B, battlefield: [2 Island]}
script:
  - {step: attackers, attack: [Rallier, Horror]}
  - {cast: Giant Growth, targets: [Rallier]}
expect: [{card: Warrior, count: 5}, {card: Island, count: 0}]
---
name: Enduring X
rules: [701.63a]
cards:
  - {name: Elder, cost: "{0}", type: Creature — Elf, pt: 1/1, text: "When this creature enters, it endures X, where X is the number of lands you control."}
players:
  - {name: A, battlefield: [3 Forest], hand: [Elder], choices: [false]}
  - {name: B}
script: [{cast: Elder}]
expect: [{card: Spirit, pt: 3/3}]
---
name: The first of two spells with one name counts although it is countered
cards:
  - {name: Dawn, cost: "{0}", type: Sorcery, text: "If you've cast another spell named Dawn this game, you gain 10 life. Otherwise, you gain 1 life."}
  - {name: Deny, cost: "{0}", type: Instant, text: Counter target spell.}
players:
  - {name: A, hand: [2 Dawn]}
  - {name: B, hand: [Deny, Dawn]}
script:
  - {cast: Dawn}
  - {player: B, cast: Deny, targets: [Dawn]}
  - {turn: 2, step: main1, cast: Dawn}
  - {turn: 3, step: main1, player: A, cast: Dawn}
expect: [{player: A, life: 30}, {player: B, life: 21}]
---
name: Creatures untap at the beginning of the added combat and not of the usual one
rules: [500.8]
cards:
  - name: Warlord
    type: Creature — Minotaur
    pt: 2/2
    text: |-
      Each creature you control gets +1/+0 for each time it has attacked this turn.
      Whenever a land you control enters, there's an additional combat phase after this phase. At the beginning of that combat, untap all creatures you control.
players:
  - {name: A, battlefield: [Warlord, {card: Grizzly Bears, tapped: true}], hand: [Forest]}
  - {name: B}
script:
  - {play: Forest}
  - {step: attackers, attack: [Grizzly Bears]}
until: {turn: 1, step: main2}
expect: [{card: Grizzly Bears, tapped: true, pt: 3/2}, {card: Warlord, pt: 2/2}, {player: B, life: 17}]
---
name: Only what got a counter during the resolution is found, even if proliferating is replaced
rules: [701.34a]
cards:
  - {name: Ripple, cost: "{0}", type: Instant, text: "Proliferate, then tap each creature that had a counter put on it this way."}
  - {name: Doubler, type: Enchantment, text: "If you would proliferate, proliferate twice instead."}
players:
  - {name: A, battlefield: [Doubler, Grizzly Bears, Llanowar Elves], hand: [Ripple], choices: [[Grizzly Bears], [Grizzly Bears]]}
  - {name: B}
script:
  - {add_counters: {card: Grizzly Bears, kind: "+1/+1", count: 1}}
  - {add_counters: {card: Llanowar Elves, kind: "+1/+1", count: 1}}
  - {cast: Ripple}
expect: [{card: Grizzly Bears, tapped: true, pt: 5/5}, {card: Llanowar Elves, tapped: false}]
---
name: Life lost in an exchange leaves out what was lost before
rules: [701.12c]
cards:
  - {name: Swap, cost: "{0}", type: Sorcery, text: "Exchange life totals with target opponent. If you lost life this way, draw that many cards."}
players:
  - {name: A, battlefield: [Mountain], hand: [Shock, Swap]}
  - {name: B, life: 15}
script: [{cast: Shock, targets: [A]}, {cast: Swap, targets: [B]}]
expect: [{player: A, life: 15}, {player: A, zone: hand, count: 3}]
---
name: A copy is made for each other creature that the spell could target
rules: [707.10d]
cards:
  - {name: Prism, type: Creature — Goblin, pt: 1/1, text: "Whenever you cast an instant spell that targets only this creature, copy that spell for each other creature you control that the spell could target. Each copy targets a different one of those creatures."}
  - {name: Recluse, type: Creature — Elf, pt: 1/1, text: Shroud}
  - {name: Cheer, cost: "{0}", type: Instant, text: Target creature gets +1/+1 until end of turn. You gain 1 life.}
players:
  - {name: A, battlefield: [Prism, Recluse, Grizzly Bears, Llanowar Elves], hand: [Cheer]}
  - {name: B}
script: [{cast: Cheer, targets: [Prism]}]
expect: [{card: Prism, pt: 2/2}, {card: Recluse, pt: 1/1}, {card: Grizzly Bears, pt: 3/3}, {card: Llanowar Elves, pt: 2/2}, {player: A, life: 23}]
---
name: Only a permanent cast out of time by its own ability is sacrificed
cards:
  - name: Recall
    cost: "{0}"
    type: Enchantment
    text: |-
      You may cast this spell as though it had flash. If you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step.
      When this enchantment enters, if it's on the battlefield, it becomes an Aura with "enchant creature put onto the battlefield with Recall." Put target creature card from a graveyard onto the battlefield under your control and attach this enchantment to it. When this enchantment leaves the battlefield, that creature's controller sacrifices it.
players:
  - {name: A, hand: [2 Recall], graveyard: [Grizzly Bears, Llanowar Elves], choices: [Grizzly Bears]}
  - {name: B}
script:
  - {cast: Recall}
  - {step: main2, expect: [{card: Grizzly Bears}]}
  - {step: end, cast: Recall}
  - {resolve: all}
  - {expect: [{card: Llanowar Elves}]}
until: {turn: 2, step: upkeep}
expect: [{card: Recall, attached_to: Grizzly Bears}, {card: Recall, count: 1}, {zone: graveyard, card: Llanowar Elves}]
---
name: A spell that has flash from another effect need not use its own
cards:
  - {name: Haste Charm, cost: "{0}", type: Enchantment, text: "You may cast this spell as though it had flash. If you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step."}
  - {name: Clockwork, type: Artifact, text: You may cast spells as though they had flash.}
players:
  - {name: A, battlefield: [Clockwork], hand: [2 Haste Charm], choices: [false, true]}
  - {name: B}
script: [{step: end, cast: Haste Charm}, {cast: Haste Charm}]
until: {turn: 2, step: upkeep}
expect: [{card: Haste Charm, count: 1}]
---
name: A creature that can't become suspected does not
rules: [701.60a]
cards:
  - {name: Saint, type: Creature — Human, pt: 1/1, text: This creature can't become suspected.}
  - {name: Accuse, cost: "{0}", type: Sorcery, text: Suspect each creature.}
players:
  - {name: A, battlefield: [Saint, Grizzly Bears], hand: [Accuse]}
  - {name: B}
script: [{cast: Accuse}]
expect: [{card: Saint, lacks: [menace]}, {card: Grizzly Bears, has: [menace]}]
---
name: The discovered card is the one that was put into the hand
rules: [701.57c]
cards:
  - {name: Dig, cost: "{0}", type: Sorcery, text: "Discover 5. If the discovered card's mana value is less than 5, you gain life equal to the difference."}
players:
  - {name: A, hand: [2 Dig], library: [Forest, Grizzly Bears, 3 Forest], choices: [false]}
  - {name: B}
script: [{cast: Dig}, {cast: Dig}]
expect: [{player: A, life: 23}]
---
name: Returned permanents are judged as they last were
cards:
  - {name: Tide, cost: "{0}", type: Sorcery, text: "Return all creatures to their owners' hands. You gain 1 life for each opponent who controlled a creature returned this way."}
  - {name: Borrow, cost: "{0}", type: Sorcery, text: Gain control of target creature.}
players:
  - {name: A, hand: [Borrow, Tide]}
  - {name: B, battlefield: [2 Grizzly Bears]}
  - {name: C, battlefield: [Llanowar Elves]}
script: [{cast: Borrow, targets: [Llanowar Elves]}, {cast: Tide}]
expect: [{player: A, life: 21}]
---
name: Cards that were shuffled away are counted
cards:
  - {name: Tonic, cost: "{0}", type: Sorcery, text: Shuffle all nonland cards from your graveyard into your library. You gain life equal to the number of cards shuffled into your library this way.}
players:
  - {name: A, hand: [Tonic], graveyard: [2 Shock, Forest]}
  - {name: B}
script: [{cast: Tonic}]
expect: [{player: A, life: 22}]
---
name: A card that has been played is no longer exiled
cards:
  - {name: Gamble Twice, cost: "{0}", type: Sorcery, text: "Exile the top three cards of your library. You may play those cards this turn. At the beginning of your next end step, you gain 1 life for each of those cards that are still exiled."}
players:
  - {name: A, hand: [Gamble Twice]}
  - {name: B}
script: [{cast: Gamble Twice}, {play: Wastes}]
until: {turn: 1, step: end}
expect: [{player: A, life: 22}]
---
name: Damage is divided evenly among the targets that are left
cards:
  - {name: Spray, cost: "{0}", type: Sorcery, text: "Spray deals 5 damage divided evenly, rounded down, among any number of targets."}
players:
  - {name: A, battlefield: [Mountain, Llanowar Elves], hand: [Spray, Shock]}
  - {name: B}
script: [{cast: Spray, targets: [A, B, Llanowar Elves]}, {cast: Shock, targets: [Llanowar Elves]}]
expect: [{player: A, life: 18}, {player: B, life: 18}]
---
name: An offer to search is repeated for each opponent who takes it
cards:
  - {name: Tempt, cost: "{0}", type: Sorcery, text: "Search your library for a land card and put it onto the battlefield. Each opponent may search their library for a land card and put it onto the battlefield. For each opponent who searches a library this way, search your library for a land card and put it onto the battlefield. Then each player who searched a library this way shuffles."}
players:
  - {name: A, hand: [Tempt], choices: [Wastes, Wastes]}
  - {name: B, choices: [true, Wastes]}
  - {name: C, choices: [false]}
script: [{cast: Tempt}]
expect: [{player: A, card: Wastes, count: 2}, {player: B, card: Wastes, count: 1}, {player: C, card: Wastes, count: 0}]
---
name: A penalty for each counter can be avoided one at a time
cards:
  - {name: Blight Idol, type: Artifact, text: "{T}: For each charge counter on this artifact, each opponent loses 4 life unless that player discards a card."}
players:
  - {name: A, battlefield: [{card: Blight Idol, counters: {charge: 3}}]}
  - {name: B, hand: [Forest], choices: [true]}
script: [{activate: "{T}"}]
expect: [{player: B, life: 12}, {player: B, zone: hand, count: 0}]
---
name: A token's size is the total power of creatures as they last were
cards:
  - {name: Mound, type: Artifact, text: "Whenever one or more nontoken creatures you control die, create a green Fungus creature token with base power and toughness each equal to the total power of those creatures."}
  - {name: Purge, cost: "{0}", type: Sorcery, text: Destroy all creatures.}
players:
  - {name: A, battlefield: [Mound, {card: Grizzly Bears, counters: {"+1/+1": 2}}, Llanowar Elves], hand: [Purge]}
  - {name: B}
script: [{cast: Purge}]
expect: [{card: Fungus, pt: 5/5}]
---
name: A creature that has been exerted is not offered it again
rules: [701.43d]
choices: strict
cards:
  - {name: Reveller, type: Creature — Human, pt: 1/1, text: "Vigilance\nIf this creature hasn't been exerted this turn, you may exert it as it attacks. When you do, after this phase, there is an additional combat phase.\nThis creature attacks each combat if able."}
players:
  - {name: A, battlefield: [Reveller], choices: [true]}
  - {name: B}
until: {turn: 1, step: end}
expect: [{player: B, life: 18}]
---
name: Each creature counts the others that share a type with it
cards:
  - {name: Banner, type: Artifact, text: Each creature gets +1/+1 for each other creature on the battlefield that shares at least one creature type with it.}
players:
  - {name: A, battlefield: [Banner, 2 Grizzly Bears, Llanowar Elves]}
  - {name: B, battlefield: [Grizzly Bears]}
expect: [{card: Grizzly Bears, pt: 4/4, count: 3}, {card: Llanowar Elves, pt: 1/1}]
---
name: What was controlled as the spell was cast still counts, but not for a copy
cards:
  - {name: Boast, cost: "{0}", type: Sorcery, text: "You gain X life, where X is the greatest power among creatures you controlled as you cast this spell."}
  - {name: Echo Spell, cost: "{0}", type: Instant, text: Copy target sorcery spell.}
players:
  - {name: A, battlefield: [Grizzly Bears, Mountain], hand: [Boast, Shock, Echo Spell]}
  - {name: B}
script: [{cast: Boast}, {cast: Echo Spell, targets: [Boast]}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{player: A, life: 22}]
---
name: The creatures that crewed a Vehicle are counted although one has died
rules: [702.122b]
cards:
  - {name: Wagon, type: Artifact — Vehicle, pt: 1/1, text: "Whenever this Vehicle attacks, you gain 1 life for each creature that crewed it this turn.\nCrew 3"}
players:
  - {name: A, battlefield: [Wagon, Grizzly Bears, Llanowar Elves, Mountain], hand: [Shock], choices: [[Grizzly Bears, Llanowar Elves]]}
  - {name: B}
script: [{activate: Crew}, {cast: Shock, targets: [Grizzly Bears]}, {step: attackers, attack: [Wagon]}]
expect: [{player: A, life: 22}]
---
name: Up to X modes are chosen, and no more than there are
cards:
  - {name: Sage, cost: "{0}", type: Creature — Human, pt: 1/1, text: "When this creature enters, choose up to X, where X is the number of lands you control —\n• You gain 1 life.\n• You gain 2 life."}
players:
  - {name: A, battlefield: [3 Forest], hand: [Sage], choices: [[mode 1, mode 2]]}
  - {name: B, hand: [Sage]}
script: [{cast: Sage}, {turn: 2, player: B, cast: Sage}]
expect: [{player: A, life: 23}, {player: B, life: 20}]
---
name: A card that was put onto the battlefield is not put into the hand
cards:
  - {name: Peek Ahead, cost: "{0}", type: Sorcery, text: "Look at the top card of your library. If it's a land card, you may put it onto the battlefield. If you don't put the card onto the battlefield, put it into your hand."}
players:
  - {name: A, hand: [3 Peek Ahead], library: [Forest, Shock, Island, 3 Wastes], choices: [true, false]}
  - {name: B}
script: [{cast: Peek Ahead}, {cast: Peek Ahead}, {cast: Peek Ahead}]
expect: [{card: Forest}, {zone: hand, card: Shock}, {zone: hand, card: Island}]
---
name: Each creature gets counters for its own excess over its base power
cards:
  - {name: Crown, cost: "{0}", type: Sorcery, text: "For each creature you control with power greater than that creature's base power, put a number of +1/+1 counters on that creature equal to the difference."}
players:
  - {name: A, battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 1}}, Llanowar Elves, Forest], hand: [Giant Growth, Crown]}
  - {name: B}
script: [{cast: Giant Growth, targets: [Llanowar Elves]}, {cast: Crown}]
expect: [{card: Grizzly Bears, pt: 4/4}, {card: Llanowar Elves, pt: 7/7}]
---
name: Only a card of the kind named enters tapped
cards:
  - {name: Call Forth, cost: "{0}", type: Sorcery, text: "You may put a creature card from your hand onto the battlefield. If that card is an Elf card, it enters tapped."}
players:
  - {name: A, hand: [2 Call Forth, Grizzly Bears, Llanowar Elves], choices: [true, Grizzly Bears, true]}
  - {name: B}
script: [{cast: Call Forth}, {cast: Call Forth}]
expect: [{card: Grizzly Bears, tapped: false}, {card: Llanowar Elves, tapped: true}]
---
name: Counters of several kinds are moved at once
rules: [122.5]
cards:
  - {name: Shift, cost: "{0}", type: Sorcery, text: Move any number of counters from target permanent to another target permanent.}
players:
  - {name: A, battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 1, charge: 2}}, Llanowar Elves], hand: [Shift], choices: [3]}
  - {name: B}
script: [{cast: Shift, targets: [Grizzly Bears, Llanowar Elves]}]
expect: [{card: Grizzly Bears, pt: 2/2}, {card: Llanowar Elves, pt: 2/2, counters: {charge: 2}}]
---
name: A spell cast by a permission enters tapped, as the permission says
cards:
  - {name: Salvager, type: Enchantment, text: "Once during each of your turns, you may cast an artifact spell from your graveyard. If you cast a spell this way, that artifact enters tapped."}
  - {name: Trinket, cost: "{0}", type: Artifact}
  - {name: Bauble, cost: "{0}", type: Artifact}
players:
  - {name: A, battlefield: [Salvager], graveyard: [Trinket], hand: [Bauble]}
  - {name: B}
script: [{cast: Trinket}, {cast: Bauble}]
expect: [{card: Trinket, tapped: true}, {card: Bauble, tapped: false}]
---
name: A token's base size can be negative
rules: [107.1b]
cards:
  - {name: Shade Maker, cost: "{0}", type: Sorcery, text: "Target creature gets -3/-0 until end of turn. Create a green Fungus creature token with base power and toughness each equal to that creature's power."}
  - {name: Hymn, type: Enchantment, text: Tokens you control get +3/+3.}
players:
  - {name: A, battlefield: [Hymn, Grizzly Bears], hand: [Shade Maker]}
  - {name: B}
script: [{cast: Shade Maker, targets: [Grizzly Bears]}]
expect: [{card: Fungus, pt: 2/2}]
---
name: Creatures you control that entered this turn leave out those that have gone
cards:
  - {name: Gnat, cost: "{0}", type: Creature — Insect, pt: 1/1}
  - {name: Mayfly, cost: "{0}", type: Creature — Insect, pt: 0/0}
  - {name: Census, cost: "{0}", type: Sorcery, text: "You gain life equal to the number of creatures you control that entered this turn."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Gnat, Mayfly, Census]}
  - {name: B}
script: [{cast: Gnat}, {cast: Mayfly}, {cast: Census}]
expect: [{player: A, life: 21}]
---
name: A card that goes from a graveyard to a hidden zone is measured as it last was, and one that is exiled as it is now
rules: [608.2h]
cards:
  - {name: Heap, type: Creature — Horror, pt: "*/*", text: "Heap's power and toughness are each equal to the number of cards in your graveyard."}
  - {name: Recall, cost: "{0}", type: Sorcery, text: "Return target creature card from your graveyard to your hand. You gain life equal to that card's power."}
  - {name: Banish, cost: "{0}", type: Sorcery, text: "Exile target creature card from your graveyard. Each opponent loses life equal to the exiled card's power."}
players:
  - {name: A, hand: [Recall, Banish], graveyard: [2 Heap, Wastes]}
  - {name: B}
script: [{cast: Recall, targets: [Heap]}, {cast: Banish, targets: [Heap]}]
expect: [{player: A, life: 23}, {player: B, life: 18}]
---
name: The opponent whose permanent or spell triggered an ability stays "that player" when control of it changes
rules: [603.2]
cards:
  - {name: Toll, type: Enchantment, text: "Whenever a land an opponent controls enters, that player loses 2 life."}
  - {name: Thorn, type: Creature — Elf, pt: 1/1, text: "Whenever this creature becomes the target of a spell an opponent controls, that player loses 5 life."}
  - {name: Poke, cost: "{0}", type: Instant, text: "Tap target creature."}
  - {name: Grab, cost: "{0}", type: Instant, text: "Gain control of target land."}
  - {name: Snatch, cost: "{0}", type: Instant, text: "Gain control of target spell."}
players:
  - {name: A, hand: [Forest, Poke]}
  - {name: B, battlefield: [Toll, Thorn], hand: [Grab, Snatch]}
script:
  - {play: Forest}
  - {player: B, cast: Grab, targets: [Forest]}
  - {resolve: all}
  - {player: A, cast: Poke, targets: [Thorn]}
  - {player: B, cast: Snatch, targets: [Poke]}
expect: [{player: A, life: 13}, {player: B, life: 20}, {player: B, card: Forest}]

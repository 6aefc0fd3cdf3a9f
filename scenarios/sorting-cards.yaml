name: A card that is hidden away can be played by the permanent's other ability
rules: [702.75a, 406.3a, 607.2a]
cards:
  - {name: Secret Ford, type: Land, text: "Hideaway 3\n{T}: You may play the exiled card without paying its mana cost if you have 20 or more life."}
  - {name: Giant, cost: "{9}", type: Creature — Giant, pt: 9/9}
players:
  - {name: A, hand: [Secret Ford], library: [Forest, Giant, Island, Shock], choices: [Giant, true]}
  - {name: B}
script:
  - {play: Secret Ford}
  - {resolve: all}
  - {expect: [{zone: exile, card: face-down, count: 1}]}
  - {activate: "{T}"}
until: {turn: 3}
expect:
  - {card: Giant, pt: 9/9}
  - {player: A, zone: hand, card: Shock}
---
name: A clash is won only with the greater mana value, and each player may put their card on the bottom
rules: [701.30a, 701.30b, 701.30d]
cards:
  - {name: Contest, cost: "{0}", type: Sorcery, text: "Clash with an opponent. If you win, you gain 5 life. Otherwise, you lose 1 life."}
players:
  - {name: A, hand: [2 Contest], library: [Mind Stone, Sol Ring, 3 Wastes], choices: [Mind Stone, none]}
  - {name: B, library: [Shock, 3 Wastes], choices: [none, none]}
script:
  - {cast: Contest}
  - {resolve: all}
  - {expect: [{player: A, life: 25}]}
  - {cast: Contest}
expect:
  - {player: A, life: 24}
---
name: Fateseal arranges an opponent's library
rules: [701.29a]
cards:
  - {name: Seal, cost: "{0}", type: Sorcery, text: Fateseal 2.}
players:
  - {name: A, hand: [Seal], choices: [Shock]}
  - {name: B, library: [Shock, Forest, Island]}
script:
  - {cast: Seal}
until: {turn: 2}
expect:
  - {player: B, zone: hand, card: Forest}
---
name: Cards from the library and the graveyard are stacked in one order, and the rest are exiled
rules: [701.23d, 401.4]
cards:
  - {name: Last Day, cost: "{0}", type: Sorcery, text: Search your library and graveyard for three cards and exile the rest. Put the chosen cards on top of your library in any order. Draw a card.}
players:
  - {name: A, hand: [Last Day], library: [Forest, Island, 4 Wastes], graveyard: [Shock, Swamp], choices: [[Forest, Shock, Island], [Island, Shock, Forest]]}
  - {name: B}
script:
  - {cast: Last Day}
  - {resolve: all}
  - {expect: [{player: A, zone: hand, card: Island}, {zone: exile, count: 5}]}
until: {turn: 3}
expect:
  - {player: A, zone: hand, card: Shock}
---
name: All the other revealed cards are all of them if none fits
rules: [701.20a]
cards:
  - {name: Dig, cost: "{0}", type: Sorcery, text: Reveal cards from the top of your library until you reveal a basic land card. Put that card into your hand and all other cards revealed this way into your graveyard.}
players:
  - {name: A, hand: [2 Dig], library: [2 Shock, Forest, 3 Sol Ring]}
  - {name: B}
script:
  - {cast: Dig}
  - {resolve: all}
  - {expect: [{zone: hand, card: Forest}, {zone: graveyard, card: Shock, count: 2}]}
  - {cast: Dig}
expect:
  - {zone: graveyard, card: Sol Ring, count: 3}
---
name: Exiling stops once the total is reached
rules: [202.3]
cards:
  - {name: Dig, cost: "{0}", type: Sorcery, text: Exile cards from the top of your library until you exile cards with total mana value 4 or greater.}
players:
  - {name: A, hand: [Dig], library: [Mind Stone, Forest, Shock, Mind Stone, 3 Shock]}
  - {name: B}
script:
  - {cast: Dig}
expect:
  - {zone: exile, count: 4}
---
name: One permanent may be kept for two of its types
rules: [101.4]
cards:
  - {name: Cull, cost: "{0}", type: Sorcery, text: "Each opponent chooses an artifact and a creature from among the nonland permanents they control, then sacrifices the rest."}
  - {name: Golem, type: Artifact Creature — Golem, pt: 1/1}
  - {name: Bear, type: Creature — Bear, pt: 2/2}
players:
  - {name: A, hand: [Cull], battlefield: [2 Bear]}
  - {name: B, battlefield: [Golem, Bear, Sol Ring, Forest], choices: [Golem, Golem]}
  - {name: C, battlefield: [Golem, Bear, Sol Ring], choices: [Sol Ring, Bear]}
script:
  - {cast: Cull}
expect:
  - {player: A, zone: battlefield, count: 2}
  - {player: B, zone: graveyard, count: 2}
  - {player: C, zone: graveyard, count: 1}
  - {player: C, zone: graveyard, card: Golem}
---
name: A revealed land creature card goes to the battlefield and stays there
rules: [400.7]
cards:
  - {name: Trial, cost: "{0}", type: Sorcery, text: "Look at the top three cards of your library. You may reveal up to two creature and/or land cards from among them, then put the rest on the bottom of your library in a random order. Put all land cards revealed this way onto the battlefield tapped and put all creature cards revealed this way into your hand."}
  - {name: Grove, type: Land Creature — Dryad, pt: 1/1}
  - {name: Bear, type: Creature — Bear, pt: 2/2}
players:
  - {name: A, hand: [Trial], library: [Grove, Shock, Bear, Island], choices: [true, [Grove, Bear]]}
  - {name: B}
script:
  - {cast: Trial}
until: {turn: 3}
expect:
  - {card: Grove}
  - {zone: hand, card: Bear}
  - {zone: hand, card: Island}
---
name: The two moves of one verb happen together
rules: [608.2f, 603.6a]
cards:
  - {name: Both Ways, cost: "{0}", type: Sorcery, text: Return target creature to its owner's hand and target creature card from your graveyard to the battlefield.}
  - {name: Greeter, type: Creature — Elf, pt: 1/1, text: "Other creatures enter tapped."}
  - {name: Bear, type: Creature — Bear, pt: 2/2}
players:
  - {name: A, hand: [Both Ways], battlefield: [Greeter], graveyard: [Bear]}
  - {name: B}
script:
  - {cast: Both Ways}
expect:
  - {card: Bear, tapped: true}
  - {zone: hand, card: Greeter}
---
name: A library that may not be searched is not shuffled for a search of it and/or the graveyard
rules: [701.23a, 101.2]
cards:
  - {name: Seek, cost: "{0}", type: Sorcery, text: "Search your library and/or graveyard for an instant card and put it into your hand. If you search your library this way, shuffle."}
  - {name: Ban, type: Enchantment, text: "Players can't search libraries.\nWhenever a player shuffles their library, you gain 1 life."}
players:
  - {name: A, hand: [Seek], graveyard: [Shock], choices: [Shock]}
  - {name: B, battlefield: [Ban]}
script:
  - {cast: Seek}
expect:
  - {zone: hand, card: Shock}
  - {player: B, life: 20}
---
name: A revealed card that is shuffled is a new object
rules: [701.20d]
cards:
  - {name: Promise, cost: "{0}", type: Sorcery, text: "Reveal the top card of your library. At the beginning of the next end step, put that card into your hand."}
  - {name: Stir, cost: "{0}", type: Sorcery, text: Shuffle your library.}
players:
  - {name: A, hand: [Promise, Stir]}
  - {name: B}
script:
  - {cast: Promise}
  - {cast: Stir}
until: {step: end}
expect:
  - {player: A, zone: hand, count: 0}
---
name: A pile goes back on top only if all of it was exiled
rules: [701.24a, 118.12]
cards:
  - {name: Martyr, type: Creature — Human, pt: 1/1, text: "{0}: Sacrifice this creature.\nWhen this creature dies, exile it and the top two cards of your library in a face-down pile. If you do, shuffle that pile and put it back on top of your library."}
players:
  - {name: A, battlefield: [Martyr], library: [2 Forest, Island]}
  - {name: B}
script:
  - {activate: "{0}"}
expect:
  - {player: A, zone: library, count: 4}
  - {zone: exile, count: 0}
---
name: An opponent can win a clash too
rules: [701.30d]
cards:
  - {name: Contest, cost: "{0}", type: Sorcery, text: "Clash with an opponent. If you win, you gain 5 life."}
  - {name: Echo, type: Enchantment, text: "Whenever you clash and win, you gain 1 life."}
players:
  - {name: A, hand: [Contest], battlefield: [Echo], choices: [none]}
  - {name: B, library: [Shock, 3 Wastes], battlefield: [Echo], choices: [Shock]}
script:
  - {cast: Contest}
expect:
  - {player: A, life: 20}
  - {player: B, life: 21}
---
name: Counters are divided among other creatures as the ability resolves
rules: [122.5]
cards:
  - {name: Giver, type: Creature — Elemental, pt: 0/3, text: "{0}: You may move any number of +1/+1 counters from this creature onto other creatures."}
  - {name: Bear, type: Creature — Bear, pt: 2/2}
  - {name: Elk, type: Creature — Elk, pt: 3/3}
players:
  - {name: A, battlefield: [{card: Giver, counters: {"+1/+1": 4}}, Bear], choices: [true, 3, [Bear, Elk], {Bear: 2, Elk: 1}]}
  - {name: B, battlefield: [Elk]}
script:
  - {activate: "{0}"}
expect:
  - {card: Giver, pt: 1/4}
  - {card: Bear, pt: 4/4}
  - {card: Elk, pt: 4/4}
---
name: A cost may ask for a variety of card types
rules: [118.3]
cards:
  - {name: Altar, type: Artifact, text: "Exile any number of cards from your graveyard with three or more card types among them: You gain 1 life."}
players:
  - {name: A, battlefield: [Altar], graveyard: [2 Shock, Solemn Simulacrum, Forest], choices: [[Shock, Solemn Simulacrum]]}
  - {name: B}
script:
  - {activate: Exile any}
  - {expect: [{player: A, cannot_activate: Exile any}]}
expect:
  - {player: A, life: 21}
---
name: A revealed card that is not put onto the battlefield has no haste when it is cast
rules: [400.7]
cards:
  - {name: Burst, cost: "{0}", type: Sorcery, text: "Look at the top six cards of your library. You may reveal a creature card from among them. If that card has mana value 2 or less, you may put it onto the battlefield and it gains haste until end of turn. If you didn't put the revealed card onto the battlefield this way, put it into your hand. Put the rest on the bottom of your library in a random order."}
  - {name: Cub, cost: "{0}", type: Creature — Bear, pt: 1/1}
  - {name: Pup, cost: "{0}", type: Creature — Dog, pt: 1/1}
players:
  - {name: A, hand: [2 Burst], library: [Cub, 5 Wastes, Pup, 9 Wastes], choices: [true, false, true, true]}
  - {name: B}
script:
  - {cast: Burst}
  - {resolve: all}
  - {expect: [{zone: hand, card: Cub, lacks: [haste]}]}
  - {cast: Cub}
  - {cast: Burst}
expect:
  - {card: Cub, lacks: [haste]}
  - {card: Pup, has: [haste]}
---
name: One of them and the rest move at once
rules: [608.2f]
cards:
  - {name: Sift, cost: "{0}", type: Sorcery, text: Look at the top three cards of your library. Put one of them onto the battlefield and the rest into your graveyard.}
  - {name: Void, type: Enchantment, text: "If a card would be put into a graveyard from anywhere, exile it instead."}
players:
  - {name: A, hand: [Sift], library: [Forest, Void, Island, Swamp], choices: [Void]}
  - {name: B}
script:
  - {cast: Sift}
expect:
  - {card: Void}
  - {zone: graveyard, card: Forest}
  - {zone: graveyard, card: Island}
  - {zone: exile, card: Sift}
  - {zone: library, player: A, count: 1}
---
name: The rest go to the bottom before a new top card is revealed
rules: [608.2f, 401.5]
cards:
  - {name: Seer, cost: "{0}", type: Creature — Elf, pt: 1/1, text: Play with the top card of your library revealed.}
  - {name: Call, cost: "{0}", type: Sorcery, text: Look at the top two cards of your library. Put one of them onto the battlefield and the other on the bottom of your library.}
players:
  - {name: A, hand: [Call], library: [Seer, Island, Forest, 5 Wastes], choices: [Seer]}
  - {name: B}
script:
  - {cast: Call}
expect:
  - {card: Seer}
  - {zone: library, card: Island, seen_by: [A]}
  - {zone: library, card: Forest, seen_by: [A, B]}
---
name: An Aura that cannot enter goes to the bottom with the rest
rules: [303.4g, 608.2f]
cards:
  - {name: Halo, cost: "{0}", type: Enchantment — Aura, text: Enchant creature}
  - {name: Call, cost: "{0}", type: Sorcery, text: Look at the top two cards of your library. Put one of them onto the battlefield and the rest on the bottom of your library in a random order. Draw a card.}
players:
  - {name: A, hand: [Call], library: [2 Halo, Forest, 5 Wastes]}
  - {name: B}
script:
  - {cast: Call}
expect:
  - {zone: hand, card: Forest}
---
name: A card goes to the bottom as the rest leave, so none of those is ever revealed on top
rules: [608.2f, 401.5]
cards:
  - {name: Seer, type: Creature — Elf, pt: 1/1, text: Play with the top card of your library revealed.}
  - {name: Sift, cost: "{0}", type: Sorcery, text: Look at the top two cards of your library. Put one of them on the bottom of your library and the rest into your hand.}
players:
  - {name: A, battlefield: [Seer], hand: [Sift], library: [Forest, Island, 5 Wastes], choices: [Forest]}
  - {name: B}
script:
  - {cast: Sift}
expect:
  - {zone: hand, card: Island, seen_by: [A]}
  - {zone: library, card: Forest}
---
name: Cards that are put back on top stay there when one of the rest is shuffled in instead
rules: [608.2f, 701.24g]
cards:
  - {name: Titan, type: Creature — Giant, pt: 1/1, text: "If this creature would be put into a graveyard from anywhere, reveal it and shuffle it into its owner's library instead."}
  - {name: Sift, cost: "{0}", type: Sorcery, text: "Look at the top three cards of your library, then put up to two of them back on top of your library in any order and the rest into your graveyard. Draw two cards."}
players:
  - {name: A, hand: [Sift], library: [Forest, Titan, Island, 40 Wastes], choices: [[Forest, Island]]}
  - {name: B}
script:
  - {cast: Sift}
expect:
  - {zone: hand, card: Forest}
  - {zone: hand, card: Island}
  - {zone: library, card: Titan}
---
name: With nothing said of the rest, "those cards" are all that were revealed
cards:
  - name: Deep Drain
    cost: "{0}"
    type: Sorcery
    text: Target player reveals cards from the top of their library until they reveal two land cards, then puts those cards into their graveyard.
  - {name: Ox, cost: "{1}", type: Creature — Ox, pt: 2/2}
players:
  - {name: A, hand: [Deep Drain]}
  - {name: B, library: [Ox, Plains, Ox, Plains, Ox]}
script:
  - {cast: Deep Drain, targets: [B]}
expect:
  - {player: B, zone: graveyard, count: 4}
---
name: The card that was found and not cast is not among the rest
rules: [608.2c]
cards:
  - {name: Delve Deep, cost: "{0}", type: Sorcery, text: "Exile cards from the top of your library until you exile a nonland card. You may cast that card without paying its mana cost. Put the rest on the bottom of your library in a random order."}
players:
  - {name: A, hand: [Delve Deep], library: [Forest, Grizzly Bears, Island], choices: [false]}
  - {name: B}
script:
  - {cast: Delve Deep}
expect:
  - {card: Grizzly Bears, zone: exile}
  - {player: A, zone: library, count: 2}

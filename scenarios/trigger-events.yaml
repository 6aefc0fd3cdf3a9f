name: Becoming attached triggers, and equipping the same creature again does not
rules: [603.2e, 701.3b]
cards:
  - {name: Charm, type: Artifact — Equipment, text: "Whenever this Equipment becomes attached to a creature, you gain 2 life.\nEquip {0}"}
players:
  - {name: A, battlefield: [Charm, Grizzly Bears]}
  - {name: B}
script:
  - {activate: Equip, targets: [Grizzly Bears]}
  - {activate: Equip, targets: [Grizzly Bears]}
expect:
  - {player: A, life: 22}
---
name: Casting a spell and copying it each trigger once
rules: [707.10]
cards:
  - {name: Adept, type: Creature — Wizard, pt: 1/1, text: "Whenever you cast or copy an instant or sorcery spell, put a +1/+1 counter on this creature."}
  - {name: Mirror, type: Artifact, text: "{T}: Copy target instant or sorcery spell you control."}
players:
  - {name: A, battlefield: [Adept, Mirror, Mountain], hand: [Shock]}
  - {name: B}
script:
  - {cast: Shock, targets: [B]}
  - {activate: "{T}: Copy", targets: [Shock]}
expect:
  - {player: B, life: 16}
  - {card: Adept, pt: 3/3}
---
name: Winning and losing a flip trigger different abilities
rules: [705.2]
flips: [win, lose, win]
cards:
  - {name: Coin, type: Artifact, text: "{0}: Flip a coin.\nWhenever you win a coin flip, you gain 5 life.\nWhenever you lose a coin flip, you lose 1 life."}
players:
  - {name: A, battlefield: [Coin]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {activate: "{0}"}
  - {activate: "{0}"}
expect:
  - {player: A, life: 29}
---
name: Rolling a die triggers
rules: [706.1]
rolls: [4]
cards:
  - {name: Die, type: Artifact, text: "{0}: Roll a d6. You gain life equal to the result."}
  - {name: Gambler, type: Creature — Dwarf, pt: 1/1, text: "Whenever you roll a die, put a +1/+1 counter on this creature."}
players:
  - {name: A, battlefield: [Die, Gambler]}
  - {name: B, battlefield: [Gambler]}
script:
  - {activate: "{0}"}
expect:
  - {player: A, life: 24}
  - {player: A, card: Gambler, pt: 2/2}
  - {player: B, card: Gambler, pt: 1/1}
---
name: Playing a land triggers, and putting one onto the battlefield does not
rules: [305.4]
cards:
  - {name: Horn, type: Artifact, text: "Whenever you play a land, you gain 1 life.\n{T}: Put a land card from your hand onto the battlefield."}
players:
  - {name: A, battlefield: [Horn], hand: [Forest, Island]}
  - {name: B}
script:
  - {play: Forest}
  - {activate: "{T}: Put"}
expect:
  - {card: Island}
  - {player: A, life: 21}
---
name: Searching triggers only for an opponent
rules: [701.23a]
cards:
  - {name: Warden, type: Enchantment, text: "Whenever an opponent searches their library, that player loses 3 life."}
  - {name: Tutor, cost: "{0}", type: Sorcery, text: "Search your library for a card, put that card into your hand, then shuffle."}
players:
  - {name: A, battlefield: [Warden], hand: [Tutor], library: [Forest]}
  - {name: B, battlefield: [Warden]}
script:
  - {cast: Tutor}
expect:
  - {player: A, zone: hand, card: Forest}
  - {player: A, life: 17}
  - {player: B, life: 20}
---
name: Becoming tapped triggers, and entering tapped does not
rules: [603.2e]
cards:
  - {name: Drummer, cost: "{0}", type: Creature — Dwarf, pt: 1/1, text: "This creature enters tapped.\nWhenever this creature becomes tapped, you gain 2 life."}
players:
  - {name: A, hand: [Drummer]}
  - {name: B}
script:
  - {cast: Drummer}
  - {step: main2, expect: [{card: Drummer, tapped: true}, {player: A, life: 20}]}
  - {turn: 3, attack: [Drummer]}
expect:
  - {player: A, life: 22}
---
name: An ability counts its own resolutions, afresh each turn
cards:
  - {name: Bell, type: Artifact, text: "{0}: You gain 1 life. If this is the second time this ability has resolved this turn, each opponent loses 5 life."}
players:
  - {name: A, battlefield: [Bell]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {turn: 2, activate: "{0}"}
  - {resolve: all}
  - {expect: [{player: B, life: 20}]}
  - {activate: "{0}"}
  - {activate: "{0}"}
expect:
  - {player: A, life: 24}
  - {player: B, life: 15}
---
name: Becoming the monarch triggers only for a player who was not
rules: [725.3]
cards:
  - {name: Court, type: Enchantment, text: "Whenever you become the monarch, you gain 1 life.\nWhenever an opponent becomes the monarch, gain control of target creature that player controls for as long as they're the monarch."}
  - {name: Crown, cost: "{0}", type: Sorcery, text: Target player becomes the monarch.}
  - {name: Cub, type: Creature — Bear, pt: 1/1}
players:
  - {name: A, battlefield: [Court], hand: [3 Crown]}
  - {name: B, battlefield: [Cub]}
script:
  - {cast: Crown, targets: [B]}
  - {resolve: all}
  - {expect: [{player: A, card: Cub}]}
  - {cast: Crown, targets: [A]}
  - {cast: Crown, targets: [A]}
expect: [{player: A, life: 21}, {player: B, card: Cub}]
---
name: The player who inherits the crown becomes the monarch
rules: [725.4]
cards:
  - {name: Court, type: Enchantment, text: "Whenever you become the monarch, you gain 1 life."}
  - {name: Crown, cost: "{0}", type: Sorcery, text: Target player becomes the monarch. That player loses 20 life.}
players:
  - {name: A, battlefield: [Court], hand: [Crown]}
  - {name: B}
  - {name: C}
script: [{cast: Crown, targets: [B]}]
expect: [{player: A, life: 21}]
---
name: Milling triggers once for each player, wherever the cards go, and no other move from a library does
rules: [701.17a]
cards:
  - {name: Flayer, type: Enchantment, text: "Whenever a player mills one or more creature cards, you gain 1 life."}
  - {name: Void, type: Enchantment, text: "If a card would be put into an opponent's graveyard from anywhere, exile it instead."}
  - {name: Grind, cost: "{0}", type: Sorcery, text: Each player mills two cards. Put the top card of your library into your graveyard.}
  - {name: Cub, type: Creature — Bear, pt: 1/1}
players:
  - {name: A, battlefield: [Flayer, Void], hand: [Grind], library: [4 Cub]}
  - {name: B, library: [Cub, 3 Forest]}
  - {name: C, library: [4 Forest]}
script: [{cast: Grind}]
expect: [{player: A, life: 22}]
---
name: A card that was milled can be found by the ability that it triggered
cards:
  - {name: Dredger, type: Enchantment, text: "Whenever you mill a creature card, return it to your hand."}
  - {name: Grind, cost: "{0}", type: Sorcery, text: Each player mills two cards.}
  - {name: Cub, type: Creature — Bear, pt: 1/1}
players:
  - {name: A, battlefield: [Dredger], hand: [Grind], library: [Cub, 3 Forest]}
  - {name: B, library: [Cub, 3 Forest]}
script: [{cast: Grind}]
expect: [{player: A, zone: hand, card: Cub}, {player: B, zone: graveyard, card: Cub}]
---
name: Combat damage from two creatures removes a planeswalker's counters at once, and no more than it has
rules: [120.3c, 510.2]
cards:
  - {name: Artisan, type: Planeswalker — Jace, loyalty: 3, text: "Whenever one or more loyalty counters are removed from Artisan, you gain that much life and draw a card."}
  - {name: Cub, type: Creature — Bear, pt: 2/2}
  - {name: Elk, type: Creature — Elk, pt: 2/2}
players:
  - {name: A, battlefield: [Cub, Elk]}
  - {name: B, battlefield: [Artisan]}
script: [{attack: [{card: Cub, at: Artisan}, {card: Elk, at: Artisan}]}]
until: {turn: 1, step: main2}
expect: [{player: B, life: 23}, {player: B, zone: hand, count: 1}]
---
name: Each counter that is removed triggers, by a cost, an effect or a state-based action
rules: [704.5q]
cards:
  - {name: Hydra, type: Creature — Hydra, pt: 1/1, text: "Whenever a +1/+1 counter is removed from this creature, you gain 1 life.\nRemove two +1/+1 counters from this creature: Scry 0."}
  - {name: Strip, cost: "{0}", type: Sorcery, text: Remove five +1/+1 counters from target creature.}
players:
  - {name: A, battlefield: [{card: Hydra, counters: {+1/+1: 4}}], hand: [Strip]}
  - {name: B}
script:
  - {activate: Remove}
  - {resolve: all}
  - {add_counters: {card: Hydra, kind: -1/-1, count: 1}}
  - {cast: Strip, targets: [Hydra]}
expect: [{player: A, life: 24}]
---
name: A suspended card sees each of its time counters go, the last included
rules: [702.62a]
cards:
  - {name: Ship, cost: "{9}", type: Creature — Dinosaur, pt: 1/1, text: "Suspend 2—{0}\nWhenever a time counter is removed from this card while it's exiled, you gain 1 life."}
players:
  - {name: A, hand: [Ship], choices: [Suspend, Whenever, true]}
  - {name: B}
choices: open
script: [{activate: suspend}]
until: {turn: 5, step: main1}
expect: [{player: A, life: 22}, {card: Ship}]
---
name: Both creatures of a fight have fought, and neither if one is gone
rules: [701.14b]
cards:
  - {name: Arena, type: Enchantment, text: "Whenever a creature you control fights, you gain 1 life.\nWhenever one or more creatures you control fight or become blocked, draw a card."}
  - {name: Brawl, cost: "{0}", type: Sorcery, text: Target creature fights another target creature.}
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
  - {name: Ox, type: Creature — Ox, pt: 1/4}
  - {name: Elk, type: Creature — Elk, pt: 1/4}
players:
  - {name: A, battlefield: [Arena, Ox, Elk], hand: [2 Brawl, Slay]}
  - {name: B}
script: [{cast: Brawl, targets: [Ox, Elk]}, {cast: Brawl, targets: [Ox, Elk]}, {cast: Slay, targets: [Elk]}]
expect: [{player: A, life: 22}, {player: A, zone: hand, count: 1}]

name: Players who reach 0 life together draw the game
rules: [704.5a, 104.4a]
cards:
  - {name: Quake, cost: "{0}", type: Sorcery, text: Quake deals 4 damage to each player.}
players:
  - {name: A, life: 4, hand: [Quake]}
  - {name: B, life: 1}
script:
  - {cast: Quake}
expect:
  - {player: A, result: lost}
  - {player: B, result: lost}
  - {player: A, result: not_won}
---
name: An empty library loses only when it is drawn from
rules: [704.5b]
players:
  - {name: A}
  - {name: B, library: []}
script:
  - {turn: 2, step: upkeep, expect: [{player: B, result: not_lost}]}
until: {step: draw}
expect:
  - {player: A, result: won}
---
name: Ten poison counters lose
rules: [704.5c]
cards:
  - {name: Toxin, cost: "{0}", type: Sorcery, text: Target player gets five poison counters.}
players:
  - {name: A, hand: [2 Toxin]}
  - {name: B}
script:
  - {cast: Toxin, targets: [B]}
  - {cast: Toxin, targets: [B]}
  - {expect: [{player: B, counters: {poison: 5}}]}
expect:
  - {player: B, result: lost}
---
name: Indestructible survives damage and destruction, but not a toughness of 0
rules: [704.5f, 702.12b]
cards:
  - {name: Anvil Imp, type: Creature — Imp, pt: 2/2, text: Indestructible}
players:
  - {name: A, battlefield: [Mountain, 4 Swamp], hand: [Shock, Murder, Disfigure]}
  - {name: B, battlefield: [Anvil Imp]}
script:
  - {cast: Shock, targets: [Anvil Imp]}
  - {cast: Murder, targets: [Anvil Imp]}
  - {resolve: all}
  - {cast: Disfigure, targets: [Anvil Imp]}
expect:
  - {zone: graveyard, card: Anvil Imp}
---
name: Nothing is checked in the middle of a resolution
rules: [704.4]
cards:
  - {name: Brink, cost: "{0}", type: Sorcery, text: You lose 5 life. You gain 7 life.}
players:
  - {name: A, life: 3, hand: [Brink]}
  - {name: B}
script:
  - {cast: Brink}
expect:
  - {player: A, life: 5, result: not_lost}
---
name: The checks repeat until nothing more happens
rules: [704.3]
players:
  - {name: A, battlefield: [2 Mountain], hand: [2 Shock]}
  - {name: B, battlefield: [Goblin Chieftain, Boggart Brute]}
script:
  - {cast: Shock, targets: [Boggart Brute]}
  - {resolve: all}
  - {cast: Shock, targets: [Goblin Chieftain]}
  - {resolve: 1}
  - {expect: [{player: B, zone: graveyard, count: 2}]}
---
name: The legend rule keeps one for each player
rules: [704.5j]
cards:
  - {name: Old King, cost: "{0}", type: Legendary Creature — Human, pt: 1/1}
players:
  - {name: A, battlefield: [Old King], hand: [{card: Old King, as: heir}], choices: ["@heir"]}
  - {name: B, battlefield: [Old King]}
script:
  - {cast: Old King}
expect:
  - {card: "@heir"}
  - {card: Old King, count: 2}
  - {player: A, zone: graveyard, count: 1}
---
name: Opposite counters cancel
rules: [704.5q]
players:
  - {name: A, battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 3}}]}
  - {name: B}
script:
  - {add_counters: {card: Grizzly Bears, kind: "-1/-1", count: 2}}
expect:
  - {card: Grizzly Bears, pt: 3/3, counters: {"+1/+1": 1, "-1/-1": 0}}
---
name: A creature dies with lethal damage as its owner loses, and does not just leave the game
rules: [704.3, 800.4a]
cards:
  - {name: Tremor Wave, cost: "{0}", type: Sorcery, text: Tremor Wave deals 2 damage to each creature and each player.}
  - {name: Tally Stone, type: Artifact, text: "Whenever a creature dies, you gain 5 life."}
  - {name: Hill Giant, cost: "{3}{R}", type: Creature — Giant, pt: 3/3}
players:
  - {name: A, battlefield: [Tally Stone], hand: [Tremor Wave]}
  - {name: B, life: 2, battlefield: [Grizzly Bears, Hill Giant, Tally Stone]}
  - {name: C}
script:
  - {cast: Tremor Wave}
  - {resolve: all}
expect:
  - {player: B, result: lost}
  - {player: A, life: 23}
  - {player: B, zone: graveyard, count: 0}
---
name: A loser's replacement effect applies to what dies at the same time
rules: [704.3, 800.4a]
cards:
  - {name: Tremor Wave, cost: "{0}", type: Sorcery, text: Tremor Wave deals 2 damage to each creature and each player.}
  - {name: Pyre, type: Enchantment, text: "If a creature would die, exile it instead."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Tremor Wave]}
  - {name: B, life: 2, battlefield: [Pyre]}
  - {name: C}
script:
  - {cast: Tremor Wave}
  - {resolve: all}
expect:
  - {player: B, result: lost}
  - {zone: exile, card: Grizzly Bears}
---
name: A permanent that dies as its effect would exile it may go to the graveyard
rules: [400.6]
cards:
  - {name: Tremor Wave, cost: "{0}", type: Sorcery, text: Tremor Wave deals 2 damage to each creature and each player.}
  - {name: Last Warden, type: Creature — Angel, pt: 2/2, text: "If you would lose the game, instead exile this creature and your life total becomes 7."}
players:
  - {name: A, life: 2, battlefield: [Last Warden], hand: [Tremor Wave], choices: [true]}
  - {name: B}
script:
  - {cast: Tremor Wave}
expect:
  - {player: A, life: 7}
  - {zone: graveyard, card: Last Warden}

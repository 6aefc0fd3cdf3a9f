name: Effects that multiply mana multiply each other, for their controller only
rules: [106.12b]
cards:
  - {name: Spring, type: Enchantment, text: "If you tap a permanent for mana, it produces twice as much of that mana instead."}
  - {name: Flood, type: Enchantment, text: "If you tap a basic land for mana, it produces three times as much of that mana instead."}
players:
  - {name: A, battlefield: [Spring, Flood, Forest]}
  - {name: B, battlefield: [Forest]}
script:
  - {mana: "{G}"}
  - {expect: [{player: A, mana: {G: 6}}]}
  - {player: B, mana: "{G}"}
  - {expect: [{player: B, mana: {G: 1}}]}
expect:
  - {card: Forest, tapped: true, count: 2}
---
name: Mana of a chosen colour is doubled in that colour
rules: [106.12b]
cards:
  - {name: Spring, type: Enchantment, text: "If you tap a permanent for mana, it produces twice as much of that mana instead."}
  - {name: Prism, type: Land, text: "{T}: Add one mana of any color."}
  - {name: Pair, cost: "{R}{R}", type: Sorcery, text: "You gain 1 life."}
  - {name: Odd, cost: "{W}{U}", type: Sorcery, text: "You gain 5 life."}
players:
  - {name: A, battlefield: [Spring, Prism], hand: [Pair, Odd]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Odd}]}
  - {cast: Pair}
expect:
  - {player: A, life: 21}
---
name: Mana that a trigger adds is not doubled
rules: [605.1b]
cards:
  - {name: Spring, type: Enchantment, text: "If you tap a permanent for mana, it produces twice as much of that mana instead."}
  - {name: Surge, type: Enchantment, text: "Whenever you tap a land for mana, add one mana of any color."}
  - {name: Trio, cost: "{G}{G}{R}", type: Sorcery, text: "You gain 1 life."}
  - {name: Four, cost: "{4}", type: Sorcery, text: "You gain 5 life."}
players:
  - {name: A, battlefield: [Spring, Surge, Forest], hand: [Trio, Four]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Four}]}
  - {cast: Trio}
expect:
  - {player: A, life: 21}
---
name: A land whose mana is doubled is then tapped for two or more
rules: [616.1]
cards:
  - {name: Spring, type: Enchantment, text: "If you tap a permanent for mana, it produces twice as much of that mana instead."}
  - {name: Damper, type: Artifact, text: "If a land is tapped for two or more mana, it produces {C} instead of any other type and amount."}
players:
  - {name: A, battlefield: [Spring, Damper, Forest], hand: [Giant Growth]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {expect: [{player: A, cannot_cast: Giant Growth}]}
expect:
  - {card: Forest, tapped: false}
---
name: Only a player's own counters are changed by who puts them
rules: [122.6]
cards:
  - {name: Blight, type: Enchantment, text: "If an opponent would put one or more counters on a permanent or player, they put half that many of each of those kinds of counters on that permanent or player instead, rounded down."}
  - {name: Grow, cost: "{0}", type: Sorcery, text: "Put three +1/+1 counters on target creature."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Grow]}
  - {name: B, battlefield: [Blight]}
script:
  - {cast: Grow, targets: [Grizzly Bears]}
expect:
  - {card: Grizzly Bears, pt: "3/3"}
---
name: Small damage is raised to a creature's power, and other damage is left
rules: [614.1a]
cards:
  - {name: Idol, type: Creature — God, pt: "4/4", text: "If a red source you control would deal an amount of noncombat damage less than this creature's power to an opponent, that source deals damage equal to this creature's power instead."}
  - {name: Nick, cost: "{R}", type: Sorcery, text: "Nick deals 1 damage to any target."}
  - {name: Hew, cost: "{R}", type: Sorcery, text: "Hew deals 5 damage to any target."}
players:
  - {name: A, battlefield: [Idol, 2 Mountain], hand: [Nick, Hew]}
  - {name: B}
script:
  - {cast: Nick, targets: [B]}
  - {cast: Hew, targets: [B]}
expect:
  - {player: B, life: 11}
---
name: Combat damage that can't be prevented leaves other damage preventable
rules: [615.12]
cards:
  - {name: Rage, type: Enchantment, text: "Combat damage can't be prevented."}
  - {name: Wall, type: Enchantment, text: "Prevent all damage that would be dealt to you."}
players:
  - {name: A, battlefield: [Rage, Grizzly Bears, Mountain], hand: [Shock]}
  - {name: B, battlefield: [Wall]}
script:
  - {cast: Shock, targets: [B]}
  - {step: attackers, attack: [Grizzly Bears]}
until: {turn: 1, step: main2}
expect:
  - {player: B, life: 18}
---
name: A spell's damage can't be prevented only while its condition holds
rules: [615.12]
cards:
  - {name: Scorch, cost: "{X}", type: Sorcery, text: "Scorch deals X damage to any target.\nIf X is 2 or more, this spell can't be countered and the damage can't be prevented."}
  - {name: Wall, type: Enchantment, text: "Prevent all damage that would be dealt to you."}
players:
  - {name: A, battlefield: [3 Mountain], hand: [2 Scorch], choices: [1, 2]}
  - {name: B, battlefield: [Wall]}
script:
  - {cast: Scorch, targets: [B]}
  - {cast: Scorch, targets: [B]}
expect:
  - {player: B, life: 18}
---
name: Preventing damage triggers what is done when it is prevented
rules: [603.12]
cards:
  - {name: Turn, cost: "{0}", type: Instant, text: "The next time a source of your choice would deal damage to you this turn, prevent that damage. When damage is prevented this way, Turn deals that much damage to that source's controller and you draw that many cards."}
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, hand: [Turn], choices: [Grizzly Bears]}
script:
  - {player: B, cast: Turn}
  - {player: A, step: attackers, attack: [Grizzly Bears]}
until: {turn: 1, step: main2}
expect:
  - {player: A, life: 18}
  - {player: B, life: 20}
  - {player: B, zone: hand, count: 2}
---
name: A search of the top cards finds nothing below them, whatever it is for
rules: [701.23f]
cards:
  - {name: Censor, type: Enchantment, text: "If an opponent would search a library, that player searches the top two cards of that library instead."}
  - {name: Seek, cost: "{0}", type: Sorcery, text: "Search your library for a Forest card and a Plains card, put them into your hand, then shuffle."}
  - {name: Grove, type: Land — Forest}
players:
  - {name: A, hand: [Seek], library: [Wastes, Forest, Plains, Grove], choices: [Forest]}
  - {name: B, battlefield: [Censor]}
script:
  - {cast: Seek}
expect:
  - {player: A, zone: hand, count: 1}
  - {player: A, never_offered: Plains}
  - {player: A, never_offered: Grove}

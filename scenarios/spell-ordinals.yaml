name: An ordinal in a cost change counts only the spells that fit, afresh each turn
rules: [601.2f]
cards:
  - {name: Metronome, type: Artifact, text: "The second instant spell you cast each turn costs {1} less to cast."}
  - {name: Nibble, cost: "{1}", type: Instant, text: You gain 1 life.}
  - {name: Pebble, cost: "{0}", type: Artifact}
players:
  - {name: A, battlefield: [Metronome, 3 Wastes], hand: [Pebble, 5 Nibble]}
  - {name: B}
script:
  - {cast: Pebble}
  - {cast: Nibble}
  - {expect: [{card: Wastes, tapped: true, count: 1}]}
  - {cast: Nibble}
  - {expect: [{card: Wastes, tapped: true, count: 1}]}
  - {cast: Nibble}
  - {expect: [{card: Wastes, tapped: true, count: 2}]}
  - {turn: 2, cast: Nibble}
  - {cast: Nibble}
expect:
  - {player: A, life: 25}
---
name: Each opponent's spells are counted apart
rules: [601.2f]
cards:
  - {name: Turnstile, type: Artifact, text: "The first spell each opponent casts each turn costs {1} more to cast."}
  - {name: Nibble, cost: "{0}", type: Instant, text: You gain 1 life.}
players:
  - {name: A, battlefield: [Turnstile], hand: [Nibble]}
  - {name: B, battlefield: [Wastes], hand: [2 Nibble]}
  - {name: C, hand: [Nibble]}
script:
  - {cast: Nibble}
  - {player: B, cast: Nibble}
  - {cast: Nibble}
  - {player: C, expect: [{card: Wastes, tapped: true}, {player: C, cannot_cast: Nibble}]}
---
name: An ordinal in a trigger counts spells from before its source arrived, and countered ones
rules: [603.2, 601.2i]
cards:
  - {name: Tally Imp, cost: "{0}", type: Creature — Imp, pt: 1/1, text: "Whenever you cast your third spell each turn, each opponent loses 2 life."}
  - {name: Pebble, cost: "{0}", type: Artifact}
players:
  - {name: A, hand: [Tally Imp, 3 Pebble]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {cast: Pebble}
  - {player: B, cast: Counterspell, targets: [Pebble]}
  - {player: A, cast: Tally Imp}
  - {cast: Pebble}
  - {expect: [{zone: stack, count: 2}]}
  - {cast: Pebble}
expect:
  - {player: B, life: 18}
---
name: An ordinal grants a keyword to that spell alone
rules: [702.126a]
cards:
  - {name: Workbench, type: Artifact, text: The first creature spell you cast each turn has improvise.}
  - {name: Puppet, cost: "{1}", type: Creature — Construct, pt: 1/1}
  - {name: Pebble, cost: "{1}", type: Artifact}
players:
  - {name: A, battlefield: [Workbench, Pebble], hand: [2 Puppet, Pebble]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Pebble}]}
  - {cast: Puppet}
  - {resolve: all}
  - {expect: [{is: [artifact], tapped: true, count: 1}, {player: A, cannot_cast: Puppet}]}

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

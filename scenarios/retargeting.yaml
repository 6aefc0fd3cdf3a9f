name: A spell's target is changed
rules: [115.7a]
cards:
  - {name: Swerve, cost: "{0}", type: Instant, text: Change the target of target spell with a single target.}
players:
  - {name: A, battlefield: [Mountain, Grizzly Bears], hand: [Shock]}
  - {name: B, hand: [Swerve], choices: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [B]}
  - {player: B, cast: Swerve, targets: [Shock]}
expect:
  - {player: B, life: 20}
  - {zone: graveyard, card: Grizzly Bears}
---
name: A spell with two targets has not a single one, but new ones can be chosen for it
rules: [115.7d, 115.9a]
cards:
  - {name: Swerve, cost: "{0}", type: Instant, text: Change the target of target spell with a single target.}
  - {name: Reroute, cost: "{0}", type: Instant, text: You may choose new targets for target spell.}
  - {name: Fork, cost: "{0}", type: Instant, text: "Target player loses 3 life. Target player gains 1 life."}
players:
  - {name: A, hand: [Fork]}
  - {name: B, hand: [Swerve, Reroute], choices: [true, A, A]}
script:
  - {cast: Fork, targets: [B, A]}
  - {player: B, expect: [{player: B, cannot_cast: Swerve}]}
  - {cast: Reroute, targets: [Fork]}
expect:
  - {player: A, life: 18}
  - {player: B, life: 20}

name: Targets that no longer have different controllers are both illegal
rules: [608.2b]
cards:
  - {name: Elope, cost: "{0}", type: Instant, text: Destroy two target creatures controlled by different players.}
  - {name: Lure, cost: "{0}", type: Instant, text: Gain control of target creature.}
players:
  - {name: A, battlefield: [Goblin Arsonist], hand: [Elope, Lure]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {cast: Elope, targets: [Goblin Arsonist, Grizzly Bears]}
  - {cast: Lure, targets: [Grizzly Bears]}
expect:
  - {card: Goblin Arsonist, zone: battlefield}
  - {card: Grizzly Bears, zone: battlefield}
  - {card: Elope, zone: graveyard}
---
name: A target that is gone is compared as it last was
rules: [608.2b]
cards:
  - {name: Elope, cost: "{0}", type: Instant, text: Destroy two target creatures controlled by different players.}
  - {name: Recall, cost: "{0}", type: Instant, text: Return target creature to its owner's hand.}
players:
  - {name: A, battlefield: [Goblin Arsonist], hand: [Elope, Recall]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {cast: Elope, targets: [Goblin Arsonist, Grizzly Bears]}
  - {cast: Recall, targets: [Goblin Arsonist]}
expect:
  - {card: Goblin Arsonist, zone: hand}
  - {card: Grizzly Bears, zone: graveyard}
---
name: Targets whose total has grown too great are all illegal
rules: [608.2b]
cards:
  - {name: Cull, cost: "{0}", type: Instant, text: Destroy any number of target creatures with total power 3 or less.}
  - {name: Swell, cost: "{0}", type: Instant, text: Target creature gets +1/+1 until end of turn.}
players:
  - {name: A, hand: [Cull, Swell]}
  - {name: B, battlefield: [Goblin Arsonist, Grizzly Bears]}
script:
  - {cast: Cull, targets: [Goblin Arsonist, Grizzly Bears]}
  - {cast: Swell, targets: [Goblin Arsonist]}
expect:
  - {card: Goblin Arsonist, zone: battlefield}
  - {card: Grizzly Bears, zone: battlefield}
  - {card: Cull, zone: graveyard}
---
name: What must be targeted may be the last of three targets that depend on each other
rules: [601.2c]
cards:
  - {name: Bearer, type: Creature — Flagbearer, pt: 1/9, text: "While an opponent is choosing targets as part of casting a spell they control or activating an ability they control, that player must choose at least one Flagbearer on the battlefield if able."}
  - {name: Cone, cost: "{0}", type: Sorcery, text: "Cone deals 1 damage to any target. Target player loses 2 life. Cone deals 3 damage to any other target."}
players:
  - {name: A, hand: [Cone]}
  - {name: B, battlefield: [Bearer]}
script:
  - {cast: Cone, targets: [A, B, Bearer]}
expect:
  - {card: Bearer, damage: 3}
  - {player: B, life: 18}

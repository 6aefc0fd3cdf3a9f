name: Each opponent loses one creature at most
rules: [601.2c]
cards:
  - {name: Sweep, cost: "{0}", type: Sorcery, text: "For each opponent, destroy up to one target creature that player controls."}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 2/2}
  - {name: Yak, cost: "{0}", type: Creature — Ox, pt: 2/2}
players:
  - {name: A, battlefield: [Yak], hand: [Sweep], choices: [[Grizzly Bears, Ox]]}
  - {name: B, battlefield: [Grizzly Bears, Goblin Arsonist]}
  - {name: C, battlefield: [Ox]}
script:
  - {cast: Sweep}
expect:
  - {card: Grizzly Bears, zone: graveyard}
  - {card: Ox, zone: graveyard}
  - {card: Goblin Arsonist}
  - {player: A, never_offered: Yak}
---
name: A target that passes to another opponent is illegal, and that opponent's own is still legal
rules: [608.2b]
cards:
  - {name: Sweep, cost: "{0}", type: Sorcery, text: "For each opponent, destroy up to one target creature that player controls."}
  - {name: Lure, cost: "{0}", type: Instant, text: Gain control of target creature.}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 2/2}
players:
  - {name: A, hand: [Sweep]}
  - {name: B, battlefield: [Grizzly Bears]}
  - {name: C, battlefield: [Ox], hand: [Lure]}
script:
  - {cast: Sweep, targets: [Grizzly Bears, Ox]}
  - {cast: Lure, player: C, targets: [Grizzly Bears]}
expect:
  - {card: Grizzly Bears, player: C}
  - {card: Ox, zone: graveyard}
---
name: A new target must be the same player's
rules: [115.7d]
cards:
  - {name: Sweep, cost: "{0}", type: Sorcery, text: "For each opponent, destroy up to one target creature that player controls."}
  - {name: Veer, cost: "{0}", type: Instant, text: Change the target of target spell with a single target.}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 2/2}
  - {name: Yak, cost: "{0}", type: Creature — Ox, pt: 2/2}
players:
  - {name: A, hand: [Sweep], choices: [[Grizzly Bears]]}
  - {name: B, battlefield: [Grizzly Bears, Yak], hand: [Veer]}
  - {name: C, battlefield: [Ox]}
script:
  - {cast: Sweep}
  - {cast: Veer, player: B, targets: [Sweep]}
expect:
  - {card: Yak, zone: graveyard}
  - {player: B, never_offered: Ox}
---
name: What may be done to a target for each opponent may be done to only some
cards:
  - {name: Raise, cost: "{0}", type: Sorcery, text: "For each opponent, you may put up to one target creature card from that player's graveyard onto the battlefield under your control."}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 2/2}
players:
  - {name: A, hand: [Raise], choices: [true, [Ox]]}
  - {name: B, graveyard: [Grizzly Bears]}
  - {name: C, graveyard: [Ox]}
script:
  - {cast: Raise, targets: [Grizzly Bears, Ox]}
expect:
  - {card: Ox, player: A}
  - {card: Grizzly Bears, zone: graveyard}
---
name: A spell has one more target than the times that it was kicked
cards:
  - {name: Hail, cost: "{0}", type: Instant, text: "Multikicker {1}\nChoose any target, then choose another target for each time this spell was kicked. Hail deals 2 damage to each of them."}
players:
  - {name: A, battlefield: [2 Forest], hand: [Hail], choices: [1]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {cast: Hail, targets: [Grizzly Bears, B]}
expect:
  - {card: Grizzly Bears, zone: graveyard}
  - {player: B, life: 18}

name: A haunting creature card triggers from exile
rules: [702.55a, 702.55c]
cards:
  - {name: Wraith, cost: "{0}", type: Creature — Spirit, pt: "1/1", text: "Haunt\nWhen this creature enters or the creature it haunts dies, you gain 2 life."}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target creature."}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
players:
  - {name: A, battlefield: [Wraith], hand: [3 Slay], choices: [Ox]}
  - {name: B, battlefield: [Ox, Grizzly Bears]}
script:
  - {cast: Slay, targets: [Wraith]}
  - {resolve: all}
  - {cast: Slay, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: [{player: A, life: 20}]}
  - {cast: Slay, targets: [Ox]}
expect:
  - {zone: exile, card: Wraith}
  - {player: A, life: 22}
---
name: A spell haunts if it resolves, and not if it is countered
rules: [702.55a]
cards:
  - {name: Blessing, cost: "{0}", type: Sorcery, text: "You gain 1 life.\nHaunt\nWhen the creature this card haunts dies, you gain 5 life."}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target creature."}
  - {name: Deny, cost: "{0}", type: Instant, text: "Counter target spell."}
players:
  - {name: A, hand: [2 Blessing, Deny, Slay]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {cast: Blessing}
  - {cast: Deny, targets: [Blessing]}
  - {resolve: all}
  - {cast: Blessing}
  - {resolve: all}
  - {cast: Slay, targets: [Grizzly Bears]}
expect:
  - {zone: exile, card: Blessing, count: 1}
  - {player: A, life: 26}
---
name: A pair ends for good when one of them changes controller
rules: [702.95a, 702.95e]
cards:
  - {name: Mate, cost: "{0}", type: Creature — Elf, pt: "1/1", text: "Soulbond\nAs long as this creature is paired with another creature, each of those creatures gets +1/+1."}
  - {name: Borrow, cost: "{0}", type: Instant, text: "Gain control of target creature until end of turn."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Mate], choices: [true]}
  - {name: B, hand: [Borrow]}
script:
  - {cast: Mate}
  - {resolve: all}
  - {expect: [{card: Mate, pt: "2/2"}, {card: Grizzly Bears, pt: "3/3"}]}
  - {player: B, cast: Borrow, targets: [Grizzly Bears]}
until: {turn: 2, step: upkeep}
expect:
  - {card: Mate, pt: "1/1"}
  - {card: Grizzly Bears, player: A, pt: "2/2"}
---
name: A paired creature pairs again only once its partner has left
rules: [702.95a, 702.95d]
cards:
  - {name: Mate, cost: "{0}", type: Creature — Elf, pt: "1/1", text: "Soulbond\nAs long as this creature is paired with another creature, both creatures have flying."}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Healer, cost: "{0}", type: Creature — Elf, pt: "1/1", text: "When this creature enters, you gain 1 life."}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target creature."}
  - {name: Cub, cost: "{0}", type: Creature — Bear, pt: "1/1"}
players:
  - {name: A, battlefield: [Mate], hand: [Ox, Cub, Slay, Healer], choices: [true, "Soulbond", true]}
  - {name: B}
script:
  - {cast: Ox}
  - {cast: Cub}
  - {resolve: all}
  - {expect: [{card: Ox, has: flying}, {card: Cub, lacks: flying}]}
  - {cast: Slay, targets: [Ox]}
  - {resolve: all}
  - {expect: [{card: Mate, lacks: flying}]}
  - {cast: Healer}
expect:
  - {card: Healer, has: flying}
  - {card: Mate, has: flying}
---
name: A champion exiles a creature of its kind until it leaves
rules: [702.72a, 702.72c]
cards:
  - {name: Hero, cost: "{0}", type: Creature — Elf, pt: "4/4", text: "Champion an Elf\nWhen an Elf is championed with this creature, draw a card."}
  - {name: Healer, cost: "{0}", type: Creature — Elf, pt: "1/1", text: "When this creature enters, you gain 1 life."}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target creature."}
players:
  - {name: A, battlefield: [Healer, Grizzly Bears], hand: [Hero, Slay], choices: [true]}
  - {name: B}
script:
  - {cast: Hero}
  - {resolve: all}
  - {expect: [{zone: exile, card: Healer}, {player: A, zone: hand, count: 2}]}
  - {cast: Slay, targets: [Hero]}
expect:
  - {card: Healer}
  - {player: A, life: 21}
---
name: A champion with nothing to exile is sacrificed
rules: [702.72a]
cards:
  - {name: Hero, cost: "{0}", type: Creature — Elf, pt: "4/4", text: "Champion an Elf"}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Hero]}
  - {name: B}
script:
  - {cast: Hero}
expect:
  - {zone: graveyard, card: Hero}
---
name: Backup gives another creature only the abilities printed below it
rules: [702.165a]
cards:
  - {name: Aide, cost: "{0}", type: Creature — Elf, pt: "1/1", text: "Vigilance\nBackup 2\nFlying\n{0}: You gain 1 life."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Aide], choices: [Grizzly Bears]}
  - {name: B}
script:
  - {cast: Aide}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, has: flying, lacks: vigilance}]}
  - {activate: "{0}", of: Grizzly Bears}
until: {turn: 2, step: upkeep}
expect:
  - {card: Grizzly Bears, pt: "4/4", lacks: flying}
  - {player: A, life: 21}
---
name: Backup gives its own creature no second ability
rules: [702.165a]
cards:
  - {name: Aide, cost: "{0}", type: Creature — Elf, pt: "1/1", text: "Backup 1\nWhenever you cast a spell, you gain 1 life."}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
players:
  - {name: A, hand: [Aide, Ox]}
  - {name: B}
script:
  - {cast: Aide}
  - {cast: Ox}
expect:
  - {card: Aide, pt: "2/2"}
  - {player: A, life: 21}

name: Control of a permanent that has gone cannot be given, so nothing follows from giving it
rules: [608.2d, 603.12]
cards:
  - {name: Host, type: Artifact, text: "{0}: You may have target opponent gain control of target creature you control. When you do, you gain 3 life."}
  - {name: Exit, type: Artifact, text: "Pay 1 life: Exile target creature."}
  - {name: Ox, type: Creature — Ox, pt: 2/4}
  - {name: Yak, type: Creature — Ox, pt: 2/4}
players:
  - {name: A, battlefield: [Host, Exit, Ox, Yak], choices: [true]}
  - {name: B}
script:
  - {activate: "{0}", targets: [B, Ox]}
  - {activate: Pay 1 life, targets: [Ox]}
  - {resolve: all}
  - {expect: [{player: A, life: 19}]}
  - {activate: "{0}", targets: [B, Yak]}
expect:
  - {player: A, life: 22}
  - {player: B, card: Yak}
---
name: A creature that is untapped already may still be untapped and taken
rules: [609.3]
cards:
  - {name: Lure Stone, type: Artifact, text: "At the beginning of your upkeep, you may untap target creature and gain control of it until end of turn."}
  - {name: Ox, type: Creature, pt: 2/2}
players:
  - {name: A, battlefield: [Lure Stone], choices: [true]}
  - {name: B, battlefield: [Ox]}
script:
  - {resolve: all}
expect:
  - {card: Ox, player: A}
---
name: An attacker with vigilance may still be untapped and removed from combat
rules: [609.3]
cards:
  - {name: Dodger, type: Creature, pt: 1/1, text: "Vigilance\nWhenever this creature becomes blocked, you may untap it and remove it from combat."}
  - {name: Ox, type: Creature, pt: 2/2}
players:
  - {name: A, battlefield: [Dodger], choices: [true]}
  - {name: B, battlefield: [Ox]}
script:
  - {step: attackers, attack: [Dodger]}
  - {step: blockers, block: [{card: Ox, attacker: Dodger}]}
until: {turn: 1, step: main2}
expect:
  - {card: Dodger, damage: 0}
---
name: A player cannot choose to have a permanent that has gone change
rules: [608.2d]
cards:
  - {name: Mimic, cost: "{0}", type: Creature — Shapeshifter, pt: 1/1, text: "When this creature enters, you may have it get +2/+0 until end of turn. If you do, you gain 2 life."}
  - {name: Flick, cost: "{0}", type: Instant, text: "Exile target creature."}
players:
  - {name: A, hand: [Mimic, Flick]}
  - {name: B}
script:
  - {cast: Mimic}
  - {resolve: 1}
  - {cast: Flick, targets: [Mimic]}
expect:
  - {player: A, life: 20}
---
name: A player who has become an illegal target has not gained control
rules: [608.2b, 118.12]
cards:
  - {name: Handover, cost: "{0}", type: Sorcery, text: "Target opponent gains control of target creature you control. If they do, you gain 5 life."}
  - {name: Veil, cost: "{0}", type: Instant, text: You gain hexproof until end of turn.}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Handover]}
  - {name: B, hand: [Veil]}
script:
  - {cast: Handover, targets: [B, Grizzly Bears]}
  - {player: B, cast: Veil}
expect:
  - {player: A, card: Grizzly Bears}
  - {player: A, life: 20}
---
name: A player who has left the game has not gained control
rules: [800.4b, 118.12]
cards:
  - {name: Turncoat, type: Creature — Knight, pt: 2/2, text: "Whenever this creature deals combat damage to a player, that player gains control of this creature. If they do, you gain 5 life."}
players:
  - {name: A, battlefield: [Turncoat]}
  - {name: B, life: 2}
  - {name: C}
script:
  - {step: attackers, attack: [Turncoat]}
until: {turn: 1, step: main2}
expect:
  - {player: A, card: Turncoat}
  - {player: A, life: 20}

name: A creature phases out with its Equipment, and in at its controller's untap step
rules: [702.26a, 702.26g]
cards:
  - {name: Ghost, type: Creature — Spirit, pt: 1/1, text: "{0}: This creature phases out.\nWhen this creature enters, you gain 5 life."}
players:
  - {name: A, battlefield: [Ghost, Bonesplitter, Plains]}
  - {name: B}
script:
  - {activate: Equip, targets: [Ghost]}
  - {resolve: all}
  - {activate: "{0}"}
  - {turn: 2, expect: [{card: Ghost, count: 0}, {card: Bonesplitter, count: 0}]}
until: {turn: 3, step: upkeep}
expect:
  - {card: Ghost, pt: 3/1}
  - {player: A, life: 20}
---
name: A creature turned face down is a 2/2 with no text, and keeps its counters
rules: [708.2a]
cards:
  - {name: Veil, cost: "{0}", type: Instant, text: Turn target creature face down.}
players:
  - {name: A, battlefield: [{card: Shivan Dragon, counters: {"+1/+1": 1}}], hand: [Veil]}
  - {name: B}
script:
  - {cast: Veil, targets: [Shivan Dragon]}
expect:
  - {card: face-down, pt: 3/3, lacks: [flying], is_not: [red, Dragon]}
---
name: A creature that can't be regenerated dies in spite of its shield
rules: [701.19c]
cards:
  - {name: Troll, type: Creature — Troll, pt: 2/2, text: "{0}: Regenerate this creature."}
  - {name: Brand, cost: "{0}", type: Instant, text: Target creature can't be regenerated this turn.}
players:
  - {name: A, battlefield: [Troll, 2 Mountain], hand: [Brand, 2 Shock]}
  - {name: B}
script:
  - {cast: Shock, targets: [Troll]}
  - {activate: "{0}"}
  - {resolve: all}
  - {expect: [{card: Troll, tapped: true, damage: 0}]}
  - {cast: Shock, targets: [Troll]}
  - {cast: Brand, targets: [Troll]}
  - {activate: "{0}"}
expect:
  - {zone: graveyard, card: Troll}
---
name: Transforming triggers an ability of the new face, and makes no new object
rules: [701.27a, 712.18]
cards:
  - name: Pup
    type: Creature — Wolf
    pt: 1/1
    text: "{0}: Transform this creature."
    back: {name: Howler, type: Creature — Werewolf, pt: 4/4, text: "When this creature transforms into Howler, you gain 3 life."}
players:
  - {name: A, battlefield: [{card: Pup, counters: {"+1/+1": 1}}]}
  - {name: B}
script:
  - {activate: "{0}"}
expect:
  - {card: Howler, pt: 5/5}
  - {player: A, life: 23}
---
name: A creature whose damage is removed survives more
cards:
  - {name: Mender, type: Creature — Troll, pt: 3/3, text: "{0}: Remove all damage from this creature."}
players:
  - {name: A, battlefield: [Mender, 2 Mountain], hand: [2 Shock]}
  - {name: B}
script:
  - {cast: Shock, targets: [Mender]}
  - {resolve: all}
  - {expect: [{card: Mender, damage: 2}]}
  - {cast: Shock, targets: [Mender]}
  - {activate: "{0}"}
expect:
  - {card: Mender, damage: 2}
  - {zone: graveyard, card: Shock, count: 2}
---
name: A copy with a name of its own
rules: [707.9b]
cards:
  - {name: Mimic, cost: "{0}", type: Sorcery, text: "Create a token that's a copy of target creature, except its name is Grizzly Bears."}
players:
  - {name: A, battlefield: [Shivan Dragon], hand: [Mimic]}
  - {name: B}
script:
  - {cast: Mimic, targets: [Shivan Dragon]}
expect:
  - {card: Grizzly Bears, token: true, pt: 5/5, has: [flying]}
  - {card: Shivan Dragon, count: 1}
---
name: What a permanent is put down as is copied, and ends when it is turned up
rules: [708.2, 708.8]
cards:
  - {name: Convert, cost: "{0}", type: Sorcery, text: "Put the top two cards of your library onto the battlefield face down. They're 5/5 artifact creatures."}
  - {name: Mimic, cost: "{0}", type: Sorcery, text: "Create a token that's a copy of target creature."}
  - {name: Lurker, cost: "{9}", type: Creature — Beast, pt: 1/3, text: "Morph {0}"}
players:
  - {name: A, hand: [Convert, Mimic], library: [2 Lurker]}
  - {name: B}
choices: open
script:
  - {cast: Convert}
  - {cast: Mimic, targets: [face-down]}
  - {resolve: all}
  - {activate: turn face up}
expect:
  - {card: Lurker, pt: 1/3, is_not: artifact, count: 1}
  - {pt: 5/5, is: artifact, token: false, count: 1}
  - {pt: 5/5, is: artifact, token: true, count: 1}
---
name: Untapping a source in response ends "as long as it remains tapped", though it is tapped again
rules: [611.2b]
cards:
  - {name: Fetter, type: Artifact, text: "{T}: Gain control of target creature for as long as this artifact remains tapped."}
  - {name: Jolt, cost: "{0}", type: Instant, text: "Untap target artifact, then tap it."}
players:
  - {name: A, battlefield: [Fetter]}
  - {name: B, battlefield: [Grizzly Bears], hand: [Jolt]}
script:
  - {activate: "{T}", targets: [Grizzly Bears]}
  - {player: B, cast: Jolt, targets: [Fetter]}
expect:
  - {card: Fetter, tapped: true}
  - {card: Grizzly Bears, player: B}
---
name: Losing a source and winning it back in response ends "as long as you control it"
rules: [611.2b]
cards:
  - {name: Lure Stone, type: Artifact, text: "{0}: Gain control of target creature for as long as you control this artifact."}
  - {name: Filch, cost: "{0}", type: Instant, text: Gain control of target artifact.}
  - {name: Hill Giant, cost: "{3}{R}", type: Creature — Giant, pt: 3/3}
players:
  - {name: A, battlefield: [Lure Stone], hand: [Filch]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant], hand: [Filch]}
script:
  - {activate: "{0}", targets: [Grizzly Bears]}
  - {player: B, cast: Filch, targets: [Lure Stone]}
  - {resolve: 1}
  - {player: A, cast: Filch, targets: [Lure Stone]}
  - {resolve: 1}
  - {activate: "{0}", targets: [Hill Giant]}
expect:
  - {card: Grizzly Bears, player: B}
  - {card: Hill Giant, player: A}

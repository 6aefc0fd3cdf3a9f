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

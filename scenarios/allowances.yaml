name: A stolen spell is aimed by the thief, and goes to its owner's graveyard
rules: [112.2]
cards:
  - {name: Zap, cost: "{R}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Seize, cost: "{U}", type: Instant, text: Gain control of target spell. You may choose new targets for it.}
players:
  - {name: A, battlefield: [Mountain], hand: [Zap]}
  - {name: B, battlefield: [Island], hand: [Seize], choices: [true, A]}
script:
  - {cast: Zap, targets: [B]}
  - {player: B, cast: Seize, targets: [Zap]}
expect:
  - {player: A, life: 18}
  - {player: A, zone: graveyard, card: Zap}
---
name: A stolen permanent spell enters under the thief's control
rules: [110.2b, 400.7a]
cards:
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 2/2}
  - {name: Seize, cost: "{U}", type: Instant, text: Gain control of target spell. You may choose new targets for it.}
players:
  - {name: A, battlefield: [Forest], hand: [Cub]}
  - {name: B, battlefield: [Island], hand: [Seize], choices: [false]}
script:
  - {cast: Cub}
  - {player: B, cast: Seize, targets: [Cub]}
expect:
  - {player: B, card: Cub}
---
name: A spell is copied an additional time
rules: [707.10]
cards:
  - {name: Staff, cost: "{3}", type: Artifact, text: "If you would copy a spell one or more times, instead copy it that many times plus an additional time. You may choose new targets for the additional copy."}
  - {name: Zap, cost: "{R}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Twin, cost: "{U}", type: Instant, text: Copy target spell you control. You may choose new targets for the copy.}
players:
  - {name: A, battlefield: [Staff, Mountain, Island], hand: [Zap, Twin], choices: [B, A]}
  - {name: B}
script:
  - {cast: Zap, targets: [B]}
  - {cast: Twin, targets: [Zap]}
expect:
  - {player: B, life: 16}
  - {player: A, life: 18}
---
name: Only one more spell is counted from the resolution
rules: [601.3]
cards:
  - {name: Feat, cost: "{R}", type: Sorcery, text: You can cast only one more spell this turn.}
  - {name: Zap, cost: "{R}", type: Instant, text: Zap deals 2 damage to any target.}
players:
  - {name: A, battlefield: [4 Mountain], hand: [Feat, 3 Zap]}
  - {name: B}
script:
  - {cast: Feat}
  - {cast: Zap, targets: [B]}
  - {resolve: all}
  - {cast: Zap, targets: [B]}
  - {expect: [{player: A, cannot_cast: Zap}]}
expect:
  - {player: B, life: 16}
---
name: One spell of each card type may be cast
rules: [601.3]
cards:
  - {name: Omen Reading, cost: "{U}", type: Sorcery, text: "Exile the top four cards of your library. Until end of turn, for each nonland card type, you may cast a spell of that type from among the exiled cards without paying its mana cost."}
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 2/2}
  - {name: Ox, cost: "{3}{G}", type: Creature — Ox, pt: 3/3}
  - {name: Chat, cost: "{W}", type: Sorcery, text: "Casualty 2\nYou gain 1 life."}
players:
  - {name: A, battlefield: [Island], hand: [Omen Reading], library: [Cub, Ox, Chat, 9 Wastes], choices: [false]}
  - {name: B}
script:
  - {cast: Omen Reading}
  - {cast: Ox}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Cub}]}
  - {cast: Chat}
expect:
  - {player: A, life: 21}
  - {card: Ox}
---
name: Up to two of the cards may be played
rules: [601.3]
cards:
  - {name: Spree of Joy, cost: "{R}", type: Sorcery, text: "Exile the top three cards of your library. You may play up to two of those cards until the end of your next turn."}
  - {name: Zap, cost: "{R}", type: Instant, text: Zap deals 2 damage to any target.}
players:
  - {name: A, battlefield: [4 Mountain], hand: [Spree of Joy], library: [3 Zap, 9 Wastes]}
  - {name: B}
script:
  - {cast: Spree of Joy}
  - {cast: Zap, targets: [B]}
  - {cast: Zap, targets: [B]}
  - {expect: [{player: A, cannot_cast: Zap}]}
expect:
  - {player: B, life: 16}
---
name: A permission says how the permanent enters
rules: [611.2e]
cards:
  - {name: Crypt, type: Land, text: "{T}: You may cast a creature spell from your graveyard this turn. If you do, it enters with a finality counter on it and is a Vampire in addition to its other types."}
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 2/2}
players:
  - {name: A, battlefield: [Crypt, Forest], graveyard: [Cub]}
  - {name: B}
script:
  - {activate: "{T}: You may cast"}
  - {cast: Cub}
  - {expect: [{card: Cub, zone: stack, is: [Vampire]}]}
expect:
  - {card: Cub, is: [Bear, Vampire], counters: {finality: 1}}
---
name: A permission holds only in turns in which a Rogue attacked
rules: [601.3]
cards:
  - {name: Thief, cost: "{R}", type: Creature — Rogue, pt: 1/1, text: "Whenever this creature attacks, exile the top card of defending player's library. During any turn you attacked with a Rogue, you may cast that card and you may spend mana as though it were mana of any color to cast that spell."}
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 2/2}
players:
  - {name: A, battlefield: [Thief, Mountain]}
  - {name: B, library: [Cub, 9 Wastes]}
script:
  - {step: attackers, attack: [Thief]}
  - {turn: 3, step: main1, expect: [{player: A, cannot_cast: Cub}]}
  - {step: attackers, attack: [Thief]}
  - {step: main2, cast: Cub}
expect:
  - {player: A, card: Cub}
---
name: The additional copy may go on the stack below the one that keeps its target
rules: [707.10]
cards:
  - {name: Staff, cost: "{3}", type: Artifact, text: "If you would copy a spell one or more times, instead copy it that many times plus an additional time. You may choose new targets for the additional copy."}
  - {name: Zap, cost: "{R}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Echoing, cost: "{U}", type: Instant, text: Copy target spell you control.}
players:
  - {name: A, battlefield: [Staff, Mountain, Island], hand: [Zap, Echoing], choices: [true, A]}
  - {name: B}
script:
  - {cast: Zap, targets: [B]}
  - {cast: Echoing, targets: [Zap]}
  - {resolve: 2}
  - {expect: [{player: A, life: 20}, {player: B, life: 18}]}
expect:
  - {player: A, life: 18}
  - {player: B, life: 16}

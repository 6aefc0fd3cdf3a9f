name: Each player gets a token for each of their creatures that was destroyed
rules: [608.2f]
cards:
  - {name: Dirge, cost: "{0}", type: Sorcery, text: "Destroy all creatures. For each creature destroyed this way, its controller creates a 1/1 white Spirit creature token."}
  - {name: Theft, cost: "{0}", type: Sorcery, text: Gain control of target creature.}
  - {name: Ox, type: Creature — Ox, pt: 2/2}
  - {name: Elk, type: Creature — Elk, pt: 2/2}
players:
  - {name: A, battlefield: [Ox], hand: [Theft, Dirge]}
  - {name: B, battlefield: [Ox, Elk]}
script:
  - {cast: Theft, targets: [Elk]}
  - {cast: Dirge}
expect:
  - {player: A, card: Spirit, count: 2}
  - {player: B, card: Spirit, count: 1}
---
name: Tokens of two kinds enter together
rules: [603.2c]
cards:
  - {name: Herd, cost: "{0}", type: Sorcery, text: Create a 1/1 green Snake creature token and a 2/2 green Wolf creature token.}
  - {name: Gate, type: Artifact, text: "Whenever one or more tokens you control enter, you gain 1 life."}
  - {name: Tally, type: Artifact, text: "Whenever you create a token, each opponent loses 1 life."}
players:
  - {name: A, battlefield: [Gate, Tally], hand: [Herd]}
  - {name: B}
script:
  - {cast: Herd}
expect:
  - {token: true, count: 2}
  - {player: A, life: 21}
  - {player: B, life: 18}
---
name: Flipping until a flip is lost counts the flips that were won
rules: [705.2]
flips: [win, win, win, lose]
cards:
  - {name: Streak, cost: "{0}", type: Sorcery, text: Flip a coin until you lose a flip. You gain 1 life for each flip you won.}
players:
  - {name: A, hand: [Streak]}
  - {name: B}
script:
  - {cast: Streak}
expect:
  - {player: A, life: 23}
---
name: Only the row for the result is followed
rules: [706.3a]
rolls: [12]
cards:
  - {name: Cast Lots, cost: "{0}", type: Sorcery, text: "Roll a d20.\n1—9 | You lose 1 life.\n10—19 | You gain life equal to the result.\n20 | Draw a card."}
players:
  - {name: A, hand: [Cast Lots]}
  - {name: B}
script:
  - {cast: Cast Lots}
expect:
  - {player: A, life: 32}
  - {player: A, zone: hand, count: 0}
---
name: The first draw of a draw step is neither replaced nor a trigger, and the second is both
rules: [614.1a]
cards:
  - {name: Insight, type: Enchantment, text: "If you would draw a card except the first one you draw in each of your draw steps, draw two cards instead."}
  - {name: Toll, type: Enchantment, text: "Whenever an opponent draws a card except the first one they draw in each of their draw steps, they lose 1 life."}
  - {name: Peek, cost: "{0}", type: Instant, text: Draw a card.}
players:
  - {name: A, battlefield: [Toll]}
  - {name: B, battlefield: [Insight], hand: [Peek]}
script:
  - {turn: 2, step: draw, player: B, expect: [{player: B, zone: hand, count: 2}, {zone: stack, count: 0}]}
  - {cast: Peek}
expect:
  - {player: B, zone: hand, count: 3}
  - {player: B, life: 18}
---
name: A cast trigger changes how that spell enters, and no other
rules: [614.1c]
cards:
  - {name: Nurse, type: Enchantment, text: "Whenever you cast an Ox spell, that creature enters with an additional +1/+1 counter on it."}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 2/2}
  - {name: Elk, cost: "{0}", type: Creature — Elk, pt: 2/2, text: Flash}
players:
  - {name: A, battlefield: [Nurse], hand: [Ox, Elk]}
  - {name: B}
script:
  - {cast: Ox}
  - {resolve: 1}
  - {cast: Elk}
expect:
  - {card: Ox, pt: 3/3}
  - {card: Elk, pt: 2/2}
---
name: Life is gained for the damage that a shield prevents, when it does
rules: [615.5]
cards:
  - {name: Balm, cost: "{0}", type: Instant, text: Prevent the next 3 damage that would be dealt to target creature this turn. You gain life equal to the damage prevented this way.}
  - {name: Jab, cost: "{0}", type: Sorcery, text: Jab deals 2 damage to any target.}
  - {name: Ox, type: Creature — Ox, pt: 2/2}
players:
  - {name: A, battlefield: [Ox], hand: [Balm, 2 Jab]}
  - {name: B}
script:
  - {cast: Balm, targets: [Ox]}
  - {resolve: all}
  - {expect: [{player: A, life: 20}]}
  - {cast: Jab, targets: [Ox]}
  - {cast: Jab, targets: [Ox]}
expect:
  - {player: A, life: 23}
  - {card: Ox, damage: 1}
---
name: Damage from two blockers costs one counter
rules: [615.5]
cards:
  - {name: Wraith, type: Creature — Spirit, pt: 0/1, text: "This creature enters with three +1/+1 counters on it.\nIf damage would be dealt to this creature, prevent that damage. Remove a +1/+1 counter from this creature."}
  - {name: Ox, type: Creature — Ox, pt: 2/5}
  - {name: Elk, type: Creature — Elk, pt: 2/5}
players:
  - {name: A, battlefield: [Wraith]}
  - {name: B, battlefield: [Ox, Elk]}
script:
  - {step: attackers, attack: [Wraith]}
  - {step: blockers, player: B, block: [{card: Ox, attacker: Wraith}, {card: Elk, attacker: Wraith}]}
until: {turn: 1, step: main2}
expect:
  - {card: Wraith, damage: 0, counters: {"+1/+1": 2}}
---
name: A shield against a chosen source lets another source through
rules: [609.7a]
cards:
  - {name: Circle, type: Enchantment, text: "{0}: The next time a source of your choice would deal damage to you this turn, prevent that damage."}
  - {name: Sling, type: Artifact, text: "{0}: This artifact deals 1 damage to you."}
  - {name: Cannon, type: Artifact, text: "{0}: This artifact deals 5 damage to you."}
players:
  - {name: A, battlefield: [Circle, Sling, Cannon], choices: [Cannon]}
  - {name: B}
script:
  - {activate: "{0}", of: Circle}
  - {resolve: all}
  - {activate: "{0}", of: Sling}
  - {resolve: all}
  - {activate: "{0}", of: Cannon}
  - {resolve: all}
  - {expect: [{player: A, life: 19}]}
  - {activate: "{0}", of: Cannon}
expect:
  - {player: A, life: 14}
---
name: A spell's damage that can't be prevented leaves other damage preventable
rules: [615.12]
cards:
  - {name: Pierce, cost: "{0}", type: Sorcery, text: Pierce deals 2 damage to any target. The damage can't be prevented.}
  - {name: Jab, cost: "{0}", type: Sorcery, text: Jab deals 3 damage to any target.}
  - {name: Aegis, type: Artifact, text: Prevent all damage that would be dealt to you.}
players:
  - {name: A, hand: [Pierce, Jab]}
  - {name: B, battlefield: [Aegis]}
script:
  - {cast: Pierce, targets: [B]}
  - {cast: Jab, targets: [B]}
expect:
  - {player: B, life: 18}
---
name: A card that is shuffled in instead never reaches the graveyard
rules: [614.6]
cards:
  - {name: Colossus, type: Creature — Golem, pt: 9/9, text: "If this creature would be put into a graveyard from anywhere, reveal this creature and shuffle it into its owner's library instead."}
  - {name: Lapse, cost: "{0}", type: Sorcery, text: Discard your hand. Destroy all creatures.}
players:
  - {name: A, battlefield: [Colossus], hand: [Lapse, Colossus]}
  - {name: B}
script:
  - {cast: Lapse}
expect:
  - {zone: library, card: Colossus, count: 2}
---
name: A returned creature that would leave is exiled
rules: [400.7, 614.1a]
cards:
  - {name: Exhume, cost: "{0}", type: Sorcery, text: "Return target creature card from your graveyard to the battlefield. If it would leave the battlefield, exile it instead of putting it anywhere else."}
  - {name: Ebb, cost: "{0}", type: Sorcery, text: Return all creatures to their owners' hands.}
  - {name: Ox, type: Creature — Ox, pt: 2/2}
  - {name: Elk, type: Creature — Elk, pt: 2/2}
players:
  - {name: A, battlefield: [Elk], graveyard: [Ox], hand: [Exhume, Ebb]}
  - {name: B}
script:
  - {cast: Exhume, targets: [Ox]}
  - {cast: Ebb}
expect:
  - {zone: exile, card: Ox}
  - {zone: hand, card: Elk}
---
name: A permanent whose price is not paid never enters
rules: [614.1a]
cards:
  - {name: Gem, cost: "{0}", type: Artifact, text: "If this artifact would enter, you may discard a land card instead. If you do, put this artifact onto the battlefield. If you don't, put it into its owner's graveyard."}
  - {name: Gate, type: Enchantment, text: "Whenever an artifact enters, you gain 1 life."}
players:
  - {name: A, battlefield: [Gate], hand: [2 Gem, Forest], choices: [true]}
  - {name: B}
script:
  - {cast: Gem}
  - {cast: Gem}
expect:
  - {card: Gem, count: 1}
  - {zone: graveyard, card: Gem, count: 1}
  - {player: A, life: 21}
---
name: A creature that was not cast is exiled instead of entering
rules: [614.1a]
cards:
  - {name: Warden, type: Enchantment, text: "If a nontoken creature would enter and it wasn't cast, exile it instead."}
  - {name: Exhume, cost: "{0}", type: Sorcery, text: Return target creature card from your graveyard to the battlefield.}
  - {name: Ox, type: Creature — Ox, pt: 2/2}
  - {name: Elk, cost: "{0}", type: Creature — Elk, pt: 2/2}
players:
  - {name: A, battlefield: [Warden], graveyard: [Ox], hand: [Exhume, Elk]}
  - {name: B}
script:
  - {cast: Exhume, targets: [Ox]}
  - {cast: Elk}
expect:
  - {zone: exile, card: Ox}
  - {card: Elk}
---
name: An attacker that has left combat still knows whom it was attacking
rules: [608.2h]
cards:
  - {name: Raider, type: Creature — Goblin, pt: 0/1, text: "Whenever this creature attacks, it deals 3 damage to the player or planeswalker it's attacking."}
  - {name: Jab, cost: "{0}", type: Instant, text: Jab deals 2 damage to any target.}
players:
  - {name: A, battlefield: [Raider]}
  - {name: B, hand: [Jab]}
script:
  - {step: attackers, attack: [Raider]}
  - {player: B, cast: Jab, targets: [Raider]}
expect:
  - {player: B, life: 17}
---
name: Each of two skipped draw steps is a different one
rules: [614.10a]
cards:
  - {name: Daze, cost: "{0}", type: Sorcery, text: Target player skips their next draw step.}
players:
  - {name: A, hand: [2 Daze]}
  - {name: B}
script:
  - {cast: Daze, targets: [B]}
  - {cast: Daze, targets: [B]}
choices: open
until: {turn: 6, step: main1}
expect:
  - {player: B, zone: hand, count: 1}
---
name: Counters that were on a creature that died are put on another
rules: [122.8]
cards:
  - {name: Urn, type: Artifact, text: "Whenever a creature you control dies, if it had counters on it, put those counters on this artifact."}
  - {name: Doom, cost: "{0}", type: Sorcery, text: Destroy all creatures.}
  - {name: Ox, type: Creature — Ox, pt: 2/2}
players:
  - {name: A, battlefield: [Urn, {card: Ox, counters: {"+1/+1": 2, oil: 1}}], hand: [Doom]}
  - {name: B}
script:
  - {cast: Doom}
expect:
  - {card: Urn, counters: {"+1/+1": 2, oil: 1}}
---
name: Damage that is redirected up to a limit leaves the rest where it was going
rules: [614.9]
cards:
  - {name: Nomad, type: Creature — Kor, pt: 1/3, text: "{0}: The next 1 damage that would be dealt to this creature this turn is dealt to target creature instead."}
  - {name: Ox, type: Creature — Ox, pt: 2/5}
  - {name: Jab, cost: "{0}", type: Sorcery, text: Jab deals 3 damage to any target.}
players:
  - {name: A, battlefield: [Nomad, Ox], hand: [Jab]}
  - {name: B}
script:
  - {activate: "{0}", targets: [Ox]}
  - {cast: Jab, targets: [Nomad]}
expect:
  - {card: Nomad, damage: 2}
  - {card: Ox, damage: 1}
---
name: Counters go on each of some permanents that are chosen on resolution, or number up to a limit
rules: [608.2d]
cards:
  - {name: Drill, cost: "{0}", type: Sorcery, text: Put a +1/+1 counter on each of up to two Soldiers you control.}
  - {name: Feed, cost: "{0}", type: Sorcery, text: Put up to three +1/+1 counters on target creature.}
  - {name: Pike, type: Creature — Soldier, pt: 1/1}
  - {name: Bow, type: Creature — Soldier, pt: 1/1}
  - {name: Axe, type: Creature — Soldier, pt: 1/1}
players:
  - {name: A, battlefield: [Pike, Bow, Axe], hand: [Drill, Feed], choices: [[Pike, Bow], 2]}
  - {name: B}
script: [{cast: Drill}, {cast: Feed, targets: [Axe]}]
expect: [{card: Pike, pt: 2/2}, {card: Bow, pt: 2/2}, {card: Axe, pt: 3/3}]

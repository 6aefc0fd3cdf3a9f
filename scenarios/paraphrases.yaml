name: An opponent who had nothing to discard did not discard a large card
cards:
  - {name: Raid, cost: "{0}", type: Sorcery, text: "Any number of target opponents each discard a card. For each of those opponents who didn't discard a card with mana value 2 or greater, draw a card."}
players:
  - {name: A, hand: [Raid]}
  - {name: B, hand: [Grizzly Bears]}
  - {name: C, hand: [Shock]}
  - {name: D}
  - {name: E}
script: [{cast: Raid, targets: [B, C, D]}]
expect: [{player: A, zone: hand, count: 3}]
---
name: A destroyed permanent is judged by who controlled it and whether it was a token
cards:
  - {name: Shatter Own, cost: "{0}", type: Sorcery, text: "Destroy target creature. If a permanent you controlled or a token was destroyed this way, you gain 1 life."}
  - {name: Gift Elf, cost: "{0}", type: Sorcery, text: Target opponent creates a 1/1 green Soldier creature token.}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [3 Shatter Own, Gift Elf]}
  - {name: B, battlefield: [Llanowar Elves]}
script:
  - {cast: Gift Elf, targets: [B]}
  - {cast: Shatter Own, targets: [Grizzly Bears]}
  - {cast: Shatter Own, targets: [Llanowar Elves]}
  - {cast: Shatter Own, targets: [Soldier]}
expect: [{player: A, life: 22}]
---
name: Only the fastest player is slowed, and not to a stop
rules: [702.179]
cards:
  - {name: Racer, type: Creature — Human, pt: 1/1, text: "Start your engines!\nThis creature gets +X/+0, where X is your speed."}
  - {name: Brake, cost: "{0}", type: Instant, text: "Tap target creature an opponent controls. If that opponent's speed is greater than each other player's speed, reduce that opponent's speed by 1. This effect can't reduce their speed below 1."}
players:
  - {name: A, battlefield: [Racer, Mountain], hand: [Shock]}
  - {name: B, hand: [2 Brake]}
script:
  - {cast: Shock, targets: [B]}
  - {step: main2, expect: [{card: Racer, pt: 3/1}]}
  - {player: B, cast: Brake, targets: [Racer]}
  - {cast: Brake, targets: [Racer]}
expect: [{card: Racer, pt: 2/1}]
---
name: What a creature is paired with is that creature
rules: [702.95b]
cards:
  - {name: Mate, cost: "{0}", type: Creature — Elf, pt: "1/1", text: "Soulbond"}
  - {name: Rally, cost: "{0}", type: Instant, text: "Target creature gets +2/+2 until end of turn. If it's paired with a creature, that creature also gets +2/+2 until end of turn."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Mate, Rally], choices: [true]}
  - {name: B}
script:
  - {cast: Mate}
  - {resolve: all}
  - {cast: Rally, targets: [Mate]}
expect:
  - {card: Mate, pt: "3/3"}
  - {card: Grizzly Bears, pt: "4/4"}
---
name: Only a creature spell that is cast from the library enters with the counter
rules: [614.1c]
cards:
  - {name: Planner, type: Enchantment, text: "You may play lands and cast green spells from the top of your library. If you cast a creature spell this way, that creature enters with an additional +1/+1 counter on it."}
  - {name: Charm, cost: "{G}", type: Enchantment}
players:
  - {name: A, battlefield: [Planner, 2 Forest], library: [Forest, Grizzly Bears, Charm, Wastes]}
  - {name: B}
script:
  - {play: Forest}
  - {cast: Grizzly Bears}
  - {cast: Charm}
expect:
  - {card: Grizzly Bears, pt: "3/3"}
  - {card: Charm, counters: {"+1/+1": 0}}
---
name: One spell is cast from an opponent's graveyard
rules: [608.2g]
cards:
  - {name: Loot, cost: "{0}", type: Sorcery, text: "You may cast a spell from each opponent's graveyard without paying its mana cost. If a spell cast this way would be put into a graveyard, exile it instead."}
  - {name: Sip, cost: "{W}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, hand: [Loot], choices: [true, Sip]}
  - {name: B, graveyard: [2 Sip]}
script:
  - {cast: Loot}
  - {resolve: all}
expect:
  - {player: A, life: 21}
  - {card: Sip, zone: exile, count: 1}
---
name: An exiled card is cast for its mana value, by waterbending, in your turn
rules: [701.67a]
cards:
  - {name: Charm, cost: "{3}", type: Enchantment, text: "{0}: Exile target card from a graveyard. For as long as you control this enchantment, you may cast the exiled card during your turn by waterbending {X} rather than paying its mana cost, where X is its mana value."}
  - {name: Sip, cost: "{W}{W}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [Charm, Island, Grizzly Bears], graveyard: [Sip]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {turn: 2, expect: [{player: A, cannot_cast: Sip}]}
  - {turn: 3, cast: Sip}
  - {resolve: all}
expect:
  - {player: A, life: 21}
  - {card: Grizzly Bears, tapped: true}
---
name: The greatest power is among that player's creatures, those that die with it included
cards:
  - {name: Hunt, cost: "{0}", type: Enchantment, text: "Whenever a creature an opponent controls with the greatest power among creatures that player controls dies, you gain 1 life."}
  - {name: Doom, cost: "{0}", type: Sorcery, text: Destroy all creatures.}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
players:
  - {name: A, battlefield: [Hunt], hand: [Doom]}
  - {name: B, battlefield: [Ox, Grizzly Bears]}
  - {name: C, battlefield: [Grizzly Bears]}
script:
  - {cast: Doom}
expect:
  - {player: A, life: 22}
---
name: A spell and its copy both gain an ability
cards:
  - {name: Spire, cost: "{0}", type: Enchantment, text: "Whenever you cast an instant spell, you may copy it. If you do, those spells gain wither. You may choose new targets for the copy."}
  - {name: Jab, cost: "{0}", type: Instant, text: Jab deals 1 damage to target creature.}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
players:
  - {name: A, battlefield: [Spire], hand: [Jab], choices: [true]}
  - {name: B, battlefield: [Ox]}
script:
  - {cast: Jab}
expect:
  - {card: Ox, pt: 2/2}
---
name: Damage to a creature that the spell does not target is not damage to that creature
cards:
  - {name: Anvil, cost: "{0}", type: Enchantment, text: "Whenever an instant or sorcery spell you control that targets only a single creature deals damage to that creature, this enchantment deals that much damage to each opponent."}
  - {name: Splash, cost: "{0}", type: Instant, text: "Splash deals 1 damage to target creature and 3 damage to each other creature."}
players:
  - {name: A, battlefield: [Anvil], hand: [Splash]}
  - {name: B, battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {cast: Splash, targets: [Grizzly Bears]}
expect:
  - {player: B, life: 19}
  - {card: Llanowar Elves, zone: graveyard}
---
name: The second spell of the turn is counted among those that have resolved
cards:
  - {name: Doubt, cost: "{0}", type: Instant, text: "Counter target spell that's the second spell cast this turn."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Gulp, cost: "{0}", type: Instant, text: "You gain 5 life."}
players:
  - {name: A, hand: [Sip, Gulp]}
  - {name: B, hand: [Doubt]}
script:
  - {cast: Sip}
  - {resolve: all}
  - {cast: Gulp}
  - {player: B, cast: Doubt, targets: [Gulp]}
expect: [{player: A, life: 21}]

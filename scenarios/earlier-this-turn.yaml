name: Only what went from the battlefield to the graveyard this turn comes back
cards:
  - {name: Recall, cost: "{0}", type: Instant, text: Return to your hand all creature cards in your graveyard that were put there from the battlefield this turn.}
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
  - {name: Dig, cost: "{0}", type: Instant, text: Mill a card.}
  - {name: Early, type: Creature — Elf, pt: 1/1}
  - {name: Late, type: Creature — Elf, pt: 1/1}
  - {name: Milled, type: Creature — Elf, pt: 1/1}
players:
  - {name: A, battlefield: [Early, Late], hand: [2 Slay, Dig, Recall], library: [Milled, Forest]}
  - {name: B}
script:
  - {cast: Slay, targets: [Early]}
  - {turn: 2, player: A, cast: Slay, targets: [Late]}
  - {cast: Dig}
  - {resolve: all}
  - {cast: Recall}
expect: [{card: Late, zone: hand}, {card: Early, zone: graveyard}, {card: Milled, zone: graveyard}]
---
name: Tokens that were created count even if they are gone, and a copy of a spell was not created
rules: [111.13]
cards:
  - {name: Muster, cost: "{0}", type: Instant, text: Create two 1/1 white Soldier creature tokens and a Treasure token.}
  - {name: Twice, type: Enchantment, text: "If an effect would create one or more tokens under your control, it creates twice that many of those tokens instead."}
  - {name: Sweep, cost: "{0}", type: Sorcery, text: Destroy all creatures.}
  - {name: Cub, cost: "{0}", type: Creature — Bear, pt: 1/1}
  - {name: Mimic, cost: "{0}", type: Instant, text: Copy target creature spell you control.}
  - {name: Tally, cost: "{0}", type: Sorcery, text: "You gain life equal to the number of tokens you created this turn. Each opponent loses life equal to the number of Treasure tokens you created this turn."}
players:
  - {name: A, battlefield: [Twice], hand: [Muster, Cub, Mimic, Sweep, Tally]}
  - {name: B, hand: [Muster]}
script:
  - {cast: Muster}
  - {player: B, cast: Muster}
  - {player: A, cast: Cub}
  - {cast: Mimic, targets: [Cub]}
  - {cast: Sweep}
  - {cast: Tally}
expect: [{player: A, life: 26}, {player: B, life: 18}]
---
name: The total power of an attack is what it was when attackers were declared
cards:
  - {name: Leader, type: Creature — Wolf, pt: 3/3, text: "Whenever this creature attacks, if you attacked with creatures with total power 6 or greater this combat, you gain 5 life."}
  - {name: Ox, type: Creature — Ox, pt: 3/3}
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
players:
  - {name: A, battlefield: [Leader, Ox, Forest], hand: [Slay, Giant Growth]}
  - {name: B}
script:
  - {step: attackers, attack: [Leader, Ox]}
  - {cast: Slay, targets: [Ox]}
  - {turn: 3, step: attackers, attack: [Leader]}
  - {cast: Giant Growth, targets: [Leader]}
expect: [{player: A, life: 25}]
---
name: Each of two kickers has its own ability, and either makes the spell kicked
rules: [702.33d, 702.33f]
cards:
  - name: Mage
    cost: "{0}"
    type: Creature — Wizard
    pt: 1/1
    text: |-
      Kicker {G} and/or {1}{G}
      When this creature enters, if it was kicked with its {G} kicker, you gain 3 life.
      If this creature was kicked with its {1}{G} kicker, it enters with two +1/+1 counters on it.
  - {name: Fan, type: Enchantment, text: "Whenever you cast a kicked spell, each opponent loses 1 life."}
players:
  - {name: A, battlefield: [3 Forest, Fan], hand: [2 Mage], choices: [false, true, true]}
  - {name: B}
script:
  - {cast: Mage}
  - {resolve: all}
  - {expect: [{card: Mage, pt: 3/3}, {player: A, life: 20}]}
  - {cast: Mage}
expect: [{player: A, life: 23}, {player: B, life: 18}, {card: Mage, pt: 1/1}]
---
name: X is what it was as the creature became monstrous, even once it has gone
rules: [701.37c]
cards:
  - {name: Brood, type: Creature — Beast, pt: 1/1, text: "{X}: Monstrosity X.\nWhen this creature becomes monstrous, create X X/X green Hydra creature tokens."}
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
players:
  - {name: A, battlefield: [Brood, 2 Forest], hand: [Slay], choices: [2]}
  - {name: B}
script:
  - {activate: "{X}"}
  - {resolve: 1}
  - {cast: Slay, targets: [Brood]}
expect: [{card: Hydra, count: 2, pt: 2/2}, {card: Brood, zone: graveyard}]
---
name: A card enters attacking the player who was attacked
rules: [508.4]
cards:
  - {name: Herald, type: Creature — Cleric, pt: 1/1, text: "Whenever this creature attacks an opponent, you may put a creature card from your hand onto the battlefield tapped and attacking that opponent."}
players:
  - {name: A, battlefield: [Herald], hand: [Grizzly Bears], choices: [true]}
  - {name: B}
  - {name: C}
script: [{step: attackers, attack: [{card: Herald, at: C}]}]
until: {turn: 1, step: main2}
expect: [{player: B, life: 20}, {player: C, life: 17}]
---
name: Creatures put into your graveyard are those that you owned, tokens included
cards:
  - {name: Muster, cost: "{0}", type: Instant, text: Create two 1/1 white Soldier creature tokens.}
  - {name: Sweep, cost: "{0}", type: Sorcery, text: Destroy all creatures.}
  - {name: Mourn, cost: "{0}", type: Sorcery, text: You gain 1 life for each creature put into your graveyard from the battlefield this turn.}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Muster, Sweep, Mourn]}
  - {name: B, battlefield: [Grizzly Bears]}
script: [{cast: Muster}, {cast: Sweep}, {cast: Mourn}]
expect: [{player: A, life: 23}]
---
name: A size follows the highest life total
cards:
  - {name: Shade, type: Creature — Shade, pt: "*/*", text: "Shade's power and toughness are each equal to 20 minus the highest life total among players."}
players:
  - {name: A, life: 10, battlefield: [Shade, Mountain], hand: [Shock]}
  - {name: B, life: 15}
script: [{cast: Shock, targets: [B]}]
expect: [{card: Shade, pt: 7/7}]
---
name: A spell must share a creature type with none of your creatures
cards:
  - {name: Guide, type: Creature — Elf, pt: 1/1, text: "Whenever you cast a creature spell that doesn't share a creature type with a creature you control, you gain 1 life."}
  - {name: Cub, cost: "{0}", type: Creature — Bear, pt: 1/1}
players:
  - {name: A, battlefield: [Guide], hand: [2 Cub]}
  - {name: B}
script: [{cast: Cub}, {cast: Cub}]
expect: [{player: A, life: 21}]
---
name: Damage to each opponent counts only that opponent's own draws
rules: [608.2h]
cards:
  - {name: Headache, cost: "{0}", type: Instant, text: Headache deals damage to each opponent equal to the number of cards that player has drawn this turn.}
  - {name: Study, cost: "{0}", type: Instant, text: Draw two cards.}
players:
  - {name: A, hand: [Headache]}
  - {name: B, hand: [Study]}
  - {name: C}
script:
  - {player: B, cast: Study}
  - {resolve: all}
  - {player: A, cast: Headache}
expect:
  - {player: B, life: 18}
  - {player: C, life: 20}
---
name: Creatures that were dealt damage are counted, and not the sources
cards:
  - {name: Hail, cost: "{0}", type: Instant, text: Hail deals 1 damage to each creature.}
  - {name: Tally, cost: "{0}", type: Sorcery, text: You gain 1 life for each creature that was dealt damage this turn.}
  - {name: Ox, type: Creature — Ox, pt: 0/4}
players:
  - {name: A, battlefield: [3 Ox], hand: [2 Hail, Tally]}
  - {name: B}
script: [{cast: Hail}, {cast: Hail}, {cast: Tally}]
expect: [{player: A, life: 23}]
---
name: A creature that you tapped twice is one creature
cards:
  - {name: Spin, cost: "{0}", type: Instant, text: "Tap target creature, then untap it."}
  - {name: Tally, cost: "{0}", type: Sorcery, text: You gain 1 life for each creature you tapped this turn.}
  - {name: Ox, type: Creature — Ox, pt: 0/4}
players:
  - {name: A, battlefield: [Ox], hand: [2 Spin, Tally]}
  - {name: B}
script: [{cast: Spin, targets: [Ox]}, {cast: Spin, targets: [Ox]}, {cast: Tally}]
expect: [{player: A, life: 21}]
---
name: Spells that were cast are measured as they were on the stack
rules: [202.3e]
cards:
  - {name: Surge, cost: "{X}{R}", type: Sorcery, text: Scry 0.}
  - {name: Spark, cost: "{R}", type: Sorcery, text: Scry 0.}
  - {name: Tally, cost: "{R}", type: Sorcery, text: "You gain life equal to the total mana value of other spells you've cast this turn. Each opponent loses life equal to the greatest mana value among spells you've cast this turn."}
players:
  - {name: A, battlefield: [6 Mountain], hand: [Surge, Spark, Tally], choices: [3]}
  - {name: B}
script: [{cast: Surge}, {cast: Spark}, {cast: Tally}]
expect: [{player: A, life: 25}, {player: B, life: 16}]
---
name: Creatures that died are measured as they last were on the battlefield
rules: [608.2h]
cards:
  - {name: Sweep, cost: "{0}", type: Sorcery, text: Destroy all creatures. You gain life equal to the total power of creatures that died this turn.}
  - {name: Lord, type: Creature — Elf, pt: 1/1, text: Other creatures get +2/+0.}
  - {name: Cub, type: Creature — Bear, pt: 1/1}
players:
  - {name: A, battlefield: [Lord, {card: Cub, counters: {+1/+1: 1}}], hand: [Sweep]}
  - {name: B}
script: [{cast: Sweep}]
expect: [{player: A, life: 25}]
---
name: Opponents who were attacked or lost life count after they have left the game
rules: [800.4i]
cards:
  - {name: Cub, type: Creature — Bear, pt: 1/1}
  - {name: Elk, type: Creature — Elk, pt: 1/1}
  - {name: Ox, type: Creature — Ox, pt: 1/1}
  - {name: Tally, cost: "{0}", type: Sorcery, text: You gain 1 life for each opponent you attacked this turn. Draw a card for each of your opponents who lost life this turn. Create a Food token for each opponent who was dealt combat damage this turn.}
players:
  - {name: A, battlefield: [Cub, Elk, Ox], hand: [Tally]}
  - {name: B, life: 1}
  - {name: C}
  - {name: D}
script:
  - {attack: [{card: Cub, at: B}, {card: Elk, at: C}, {card: Ox, at: C}]}
  - {step: main2, cast: Tally}
expect: [{player: A, life: 22}, {player: A, zone: hand, count: 3}, {card: Food, count: 2}]
---
name: The counters that a permanent entered with were put on it
rules: [122.6]
cards:
  - {name: Sprout, cost: "{0}", type: Creature — Plant, pt: 0/0, text: "This creature enters with a +1/+1 counter on it.\nAt the beginning of each end step, if a counter was put on this creature this turn, you gain 1 life."}
players:
  - {name: A, hand: [Sprout]}
  - {name: B}
script: [{cast: Sprout}]
until: {turn: 2, step: end}
expect: [{player: A, life: 21}]
---
name: Surveilling and what you had enter are remembered for the turn
cards:
  - {name: Agent, type: Creature — Human, pt: 1/1, text: "As long as you've surveilled this turn, this creature has deathtouch."}
  - {name: Peek, cost: "{0}", type: Sorcery, text: Create two Food tokens. Surveil 1. You gain 1 life for each artifact you had enter the battlefield under your control this turn.}
players:
  - {name: A, battlefield: [Agent], hand: [Peek], choices: [none]}
  - {name: B}
script: [{expect: [{card: Agent, lacks: [deathtouch]}]}, {cast: Peek}]
expect: [{card: Agent, has: [deathtouch]}, {player: A, life: 22}]

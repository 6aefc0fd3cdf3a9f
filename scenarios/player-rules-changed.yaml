name: An opponent's maximum hand size is reduced
rules: [402.2, 514.1]
cards:
  - {name: Miser, type: Enchantment, text: Each opponent's maximum hand size is reduced by two.}
players:
  - {name: A, battlefield: [Miser], hand: [7 Forest]}
  - {name: B, hand: [6 Wastes], choices: [Wastes, Wastes]}
until: {turn: 3, step: upkeep}
expect:
  - {player: A, zone: hand, count: 7}
  - {player: B, zone: hand, count: 5}
---
name: Effects on a maximum hand size apply in timestamp order
rules: [613.11]
cards:
  - {name: Satchel, type: Artifact, text: You have no maximum hand size.}
  - {name: Profusion, type: Enchantment, text: Your maximum hand size is two.}
players:
  - {name: A, battlefield: [Satchel, Profusion], hand: [4 Wastes], choices: [[Wastes, Wastes]]}
  - {name: B, battlefield: [Profusion, Satchel], hand: [4 Wastes]}
until: {turn: 3, step: upkeep}
expect:
  - {player: A, zone: hand, count: 2}
  - {player: B, zone: hand, count: 5}
---
name: A permanent sets a maximum hand size after a spell has removed it
rules: [613.11]
cards:
  - {name: Plenty, cost: "{0}", type: Sorcery, text: You have no maximum hand size for the rest of the game.}
  - {name: Profusion, cost: "{0}", type: Enchantment, text: Your maximum hand size is two.}
players:
  - {name: A, hand: [Plenty, Profusion, 4 Wastes], choices: [[Wastes, Wastes]]}
  - {name: B}
script:
  - {cast: Plenty}
  - {cast: Profusion}
until: {turn: 2, step: upkeep}
expect:
  - {player: A, zone: hand, count: 2}
---
name: A maximum hand size is set
rules: [402.2, 514.1]
cards:
  - {name: Profusion, type: Enchantment, text: Your maximum hand size is two.}
players:
  - {name: A, battlefield: [Profusion], hand: [3 Forest], choices: [Forest]}
  - {name: B}
until: {turn: 2, step: upkeep}
expect:
  - {player: A, zone: hand, count: 2}
---
name: Only the player with no maximum hand size keeps their cards
rules: [402.2, 514.1]
cards:
  - {name: Satchel, type: Artifact, text: You have no maximum hand size.}
players:
  - {name: A, battlefield: [Satchel], hand: [9 Forest]}
  - {name: B, hand: [7 Wastes], choices: [Wastes]}
until: {turn: 3, step: upkeep}
expect:
  - {player: A, zone: hand, count: 9}
  - {player: B, zone: hand, count: 7}
---
name: An opponent casts instants only when they could cast a sorcery
rules: [307.5]
cards:
  - {name: Slowness, type: Enchantment, text: Each opponent can cast spells only any time they could cast a sorcery.}
players:
  - {name: A, battlefield: [Slowness, Mountain], hand: [Shock]}
  - {name: B, battlefield: [Mountain], hand: [Shock]}
script:
  - {step: upkeep, expect: [{player: A, can_cast: Shock}]}
  - {step: main1, player: B, expect: [{player: B, cannot_cast: Shock}]}
  - {turn: 2, step: upkeep, expect: [{player: B, cannot_cast: Shock}]}
  - {step: main1, cast: Shock, targets: [A]}
expect:
  - {player: A, life: 18}
---
name: The legend rule applies again once the exemption is gone
rules: [704.5j]
cards:
  - {name: Gallery, type: Artifact, text: "The \"legend rule\" doesn't apply to permanents you control.\nSacrifice this artifact: You gain 1 life."}
  - {name: Hero, cost: "{0}", type: Legendary Creature — Human, pt: 1/1}
players:
  - {name: A, battlefield: [Gallery, Hero], hand: [Hero], choices: [Hero]}
  - {name: B}
script:
  - {cast: Hero}
  - {resolve: all}
  - {expect: [{card: Hero, count: 2}]}
  - {activate: Sacrifice}
expect:
  - {card: Hero, count: 1}
---
name: A permanent is left tapped in one untap step, and untapped in the next
rules: [502.3]
cards:
  - {name: Clamp, type: Artifact, text: You may choose not to untap this artifact during your untap step.}
players:
  - {name: A, battlefield: [{card: Clamp, tapped: true}, {card: Forest, tapped: true}], choices: [Clamp, none]}
  - {name: B}
script:
  - {expect: [{card: Clamp, tapped: true}, {card: Forest, tapped: false}]}
until: {turn: 3, step: upkeep}
expect:
  - {card: Clamp, tapped: false}
---
name: Creatures untap in another player's untap step, and lands do not
rules: [502.3]
cards:
  - {name: Muse, type: Enchantment, text: Untap all creatures you control during each other player's untap step.}
players:
  - {name: A}
  - {name: B, battlefield: [Muse, {card: Grizzly Bears, tapped: true}, {card: Forest, tapped: true}]}
until: {turn: 1, step: upkeep}
expect:
  - {card: Grizzly Bears, tapped: false}
  - {card: Forest, tapped: true}
---
name: A player untaps only the one land that they choose
rules: [502.3]
cards:
  - {name: Frost, type: Artifact, text: Players can't untap more than one land during their untap steps.}
players:
  - name: A
    battlefield: [{card: Forest, tapped: true}, {card: Island, tapped: true}, {card: Grizzly Bears, tapped: true}]
    choices: [Island]
  - {name: B, battlefield: [Frost]}
until: {turn: 1, step: upkeep}
expect:
  - {card: Island, tapped: false}
  - {card: Forest, tapped: true}
  - {card: Grizzly Bears, tapped: false}
---
name: A player can't lose with no life, until the effect ends
rules: [104.3b, 101.2]
cards:
  - {name: Halo, type: Artifact, text: "You can't lose the game.\nSacrifice this artifact: Draw a card."}
players:
  - {name: A, life: 2, battlefield: [Halo, Mountain], hand: [Shock]}
  - {name: B}
script:
  - {cast: Shock, targets: [A]}
  - {resolve: all}
  - {expect: [{player: A, life: 0}, {player: A, result: not_lost}]}
  - {activate: Sacrifice}
expect:
  - {player: A, result: lost}
---
name: An effect can't make an opponent win
rules: [104.2b, 101.2]
cards:
  - {name: Halo, type: Artifact, text: Your opponents can't win the game.}
  - {name: Triumph, cost: "{0}", type: Sorcery, text: You win the game.}
players:
  - {name: A, hand: [Triumph]}
  - {name: B, battlefield: [Halo], hand: [Triumph]}
script:
  - {cast: Triumph}
  - {resolve: all}
  - {expect: [{player: A, result: not_won}, {zone: graveyard, card: Triumph}]}
  - {turn: 2, player: B, cast: Triumph}
expect:
  - {player: B, result: won}
---
name: Life totals are exchanged by gaining and losing life
rules: [701.12c]
cards:
  - {name: Swap, cost: "{0}", type: Sorcery, text: Exchange life totals with target opponent.}
  - {name: Pridemate, type: Creature — Cat, pt: 1/1, text: "Whenever you gain life, put that many +1/+1 counters on this creature."}
players:
  - {name: A, life: 5, battlefield: [Pridemate], hand: [Swap]}
  - {name: B, life: 12}
script:
  - {cast: Swap, targets: [B]}
expect:
  - {player: A, life: 12}
  - {player: B, life: 5}
  - {card: Pridemate, pt: 8/8}

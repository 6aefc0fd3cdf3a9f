name: A granted ability's name for the Equipment means the one that grants it
rules: [201.5a]
cards:
  - {name: Cub, type: Creature — Bear, pt: 2/2}
  - {name: Dart, type: Artifact — Equipment, text: "Equipped creature has \"{T}, Sacrifice Dart: Dart deals 2 damage to any target.\"\nEquip {0}"}
players:
  - {name: A, battlefield: [Cub, {card: Dart, as: idle}, {card: Dart, as: held}]}
  - {name: B}
script:
  - {activate: Equip, of: "@held", targets: [Cub]}
  - {resolve: all}
  - {activate: "{T}, Sacrifice", targets: [B]}
expect:
  - {player: B, life: 18}
  - {zone: graveyard, card: "@held"}
  - {card: "@idle"}
  - {card: Cub, tapped: true}
---
name: A borrowed ability still names what granted it, and may be paid for with any colour
rules: [201.5a, 609.4b]
cards:
  - {name: Cub, type: Creature — Bear, pt: 2/2}
  - {name: Yoyo, type: Artifact — Equipment, text: "Equipped creature has \"{U}: Return Yoyo to its owner's hand.\"\nEquip {0}"}
  - {name: Mimic, type: Creature — Shapeshifter, pt: 1/1, text: "{B}: You gain 1 life.\nThis creature has all activated abilities of all creatures your opponents control. You may spend mana as though it were mana of any color to activate those abilities."}
players:
  - {name: A, battlefield: [Cub, Yoyo]}
  - {name: B, battlefield: [Mimic, Forest]}
script:
  - {activate: Equip, targets: [Cub]}
  - {resolve: all}
  - {player: B, expect: [{player: B, cannot_activate: "{B}: You gain"}]}
  - {player: B, activate: "{U}: Return"}
expect:
  - {player: A, zone: hand, card: Yoyo}
  - {card: Mimic}
---
name: A copy keeps its other abilities, and an ability that names it
rules: [707.9a]
cards:
  - {name: Cub, type: Creature — Bear, pt: 2/2}
  - {name: Double, cost: "{0}", type: Creature — Rogue, pt: 3/1, text: "You may have Double enter as a copy of another creature you control, except it has Double's other abilities.\nFlying"}
  - {name: Mask, cost: "{0}", type: Creature — Rogue, pt: 3/1, text: "You may have Mask enter as a copy of any creature on the battlefield, except it has \"{0}: Return Mask to its owner's hand.\""}
players:
  - {name: A, battlefield: [Cub], hand: [{card: Double, as: double}, Mask], choices: [true, true, "@double"]}
  - {name: B}
script:
  - {cast: Double}
  - {cast: Mask}
  - {resolve: all}
  - {expect: [{card: Cub, has: flying, count: 2, zone: battlefield}]}
  - {activate: "{0}: Return"}
expect:
  - {player: A, zone: hand, card: Mask}
  - {card: "@double", pt: 2/2, has: flying}
---
name: Sharing hexproof from a colour does not share all of hexproof
rules: [702.11e]
cards:
  - {name: Cub, type: Creature — Bear, pt: 2/2}
  - {name: Knight, type: Creature — Knight, pt: 2/2, text: "Reach, hexproof from black"}
  - {name: Marshal, cost: "{0}", type: Sorcery, text: "Creatures you control gain flying until end of turn if a creature you control has flying. The same is true for reach, hexproof, and trample."}
  - {name: Blight, cost: "{B}", type: Instant, text: Destroy target creature.}
  - {name: Zap, cost: "{R}", type: Instant, text: Zap deals 1 damage to target creature.}
players:
  - {name: A, battlefield: [Cub, Knight], hand: [Marshal]}
  - {name: B, battlefield: [Swamp, Mountain], hand: [Blight, Zap]}
script:
  - {cast: Marshal}
  - {resolve: all}
  - {player: B, expect: [{player: B, cannot_cast: Blight}]}
  - {player: B, cast: Zap, targets: [Cub]}
expect:
  - {card: Cub, has: reach, lacks: [flying, trample], damage: 1}
---
name: Protection from the colours outside a commander's identity
format: commander
rules: [903.4]
cards:
  - {name: Chief, cost: "{R}", type: Legendary Creature — Goblin, pt: 1/1}
  - {name: Cub, type: Creature — Bear, pt: 2/2}
  - {name: Plate, type: Artifact — Equipment, text: "Equipped creature has protection from each color that's not in your commander's color identity.\nEquip {0}"}
  - {name: Blight, cost: "{B}", type: Instant, text: Destroy target creature.}
  - {name: Zap, cost: "{R}", type: Instant, text: Zap deals 1 damage to target creature.}
players:
  - {name: A, battlefield: [Cub, Plate], command: [Chief]}
  - {name: B, battlefield: [Swamp, Mountain], hand: [Blight, Zap]}
script:
  - {activate: Equip, targets: [Cub]}
  - {resolve: all}
  - {player: B, expect: [{player: B, cannot_cast: Blight}, {player: B, can_cast: Zap}]}
---
name: With no commander no colour is outside the identity
rules: [903.4f]
cards:
  - {name: Cub, type: Creature — Bear, pt: 2/2, text: "This creature has protection from each color that's not in your commander's color identity."}
players:
  - {name: A, battlefield: [Cub]}
  - {name: B}
expect:
  - {card: Cub, lacks: protection}
---
name: A countered spell that gains suspend counts down and is cast
rules: [702.62a]
cards:
  - {name: Cub, cost: "{0}", type: Creature — Bear, pt: 2/2}
  - {name: Stall, cost: "{0}", type: Instant, text: "Counter target spell. If the spell is countered this way, exile it with a time counter on it instead of putting it into its owner's graveyard. If it doesn't have suspend, it gains suspend."}
players:
  - {name: A, hand: [Cub], choices: [true]}
  - {name: B, hand: [Stall]}
script:
  - {cast: Cub}
  - {player: B, cast: Stall, targets: [Cub]}
until: {turn: 3, step: main1}
expect:
  - {card: Cub, has: haste, lacks: suspend}
---
name: A permanent that arrives with no abilities neither enters tapped nor triggers
rules: [611.2e, 614.12]
cards:
  - {name: Sloth, type: Creature — Sloth, pt: 2/2, text: "This creature enters tapped.\nWhen this creature enters, you gain 3 life."}
  - {name: Raise, cost: "{0}", type: Sorcery, text: "Return target creature card from your graveyard to the battlefield. It's a Skeleton in addition to its other types and has no abilities."}
players:
  - {name: A, graveyard: [Sloth], hand: [Raise]}
  - {name: B}
script:
  - {cast: Raise, targets: [Sloth]}
expect:
  - {card: Sloth, is: Skeleton, tapped: false}
  - {player: A, life: 20}
---
name: What the copy of a creature spell gains passes to the token
rules: [400.7a]
cards:
  - {name: Cub, cost: "{0}", type: Creature — Bear, pt: 2/2}
  - {name: Echo, cost: "{0}", type: Instant, text: "Copy target creature spell you control. The copy gains haste and \"At the beginning of the end step, sacrifice this token.\""}
players:
  - {name: A, hand: [Cub, Echo]}
  - {name: B}
script:
  - {cast: Cub}
  - {cast: Echo, targets: [Cub]}
  - {resolve: all}
  - {expect: [{card: Cub, token: true, has: haste}]}
until: {turn: 2, step: upkeep}
expect:
  - {zone: battlefield, card: Cub, count: 1}
---
name: Only the controller of the Equipment can sacrifice it for the ability that it grants
rules: [201.5a, 701.21a]
cards:
  - {name: Cub, type: Creature — Bear, pt: 2/2}
  - {name: Dart, type: Artifact — Equipment, text: "Equipped creature has \"Sacrifice Dart: You gain 2 life.\"\nEquip {0}"}
  - {name: Seize, cost: "{0}", type: Instant, text: Gain control of target creature.}
players:
  - {name: A, battlefield: [Cub, Dart]}
  - {name: B, hand: [Seize]}
script:
  - {activate: Equip, targets: [Cub]}
  - {resolve: all}
  - {expect: [{player: A, can_activate: Sacrifice}]}
  - {player: B, cast: Seize, targets: [Cub]}
  - {resolve: all}
  - {expect: [{player: B, cannot_activate: Sacrifice}]}
---
name: A suspended card may be played as its land face
choices: open
rules: [702.62a]
cards:
  - {name: Cub, cost: "{0}", type: Creature — Bear, pt: 2/2, layout: modal_dfc, back: {name: Den, type: Land}}
  - {name: Stall, cost: "{0}", type: Instant, text: "Counter target spell. If the spell is countered this way, exile it with a time counter on it instead of putting it into its owner's graveyard. If it doesn't have suspend, it gains suspend."}
players:
  - {name: A, hand: [Cub]}
  - {name: B, hand: [Stall]}
script:
  - {cast: Cub}
  - {player: B, cast: Stall, targets: [Cub]}
until: {turn: 3, step: main1}
expect:
  - {card: Den}
---
name: An ability that two objects grant is limited once for each
rules: [113.2c, 602.5c]
cards:
  - {name: Totem, cost: "{0}", type: Artifact, text: "Creatures you control have \"{0}: You gain 1 life. Activate only once each turn.\""}
  - {name: Elk, cost: "{2}{G}", type: Creature — Elk, pt: 3/3}
players:
  - {name: A, battlefield: [2 Totem, Elk]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {activate: "{0}"}
  - {resolve: all}
expect:
  - {player: A, life: 22}
  - {player: A, cannot_activate: "{0}"}
---
name: A limited trigger that a new object grants starts afresh
rules: [113.2c, 400.7]
cards:
  - {name: Totem, cost: "{0}", type: Artifact, text: "Creatures you control have \"Whenever you cast a spell, you gain 1 life. This ability triggers only once each turn.\""}
  - {name: Elk, cost: "{2}{G}", type: Creature — Elk, pt: 3/3}
  - {name: Flick, cost: "{0}", type: Sorcery, text: "Exile target artifact, then return it to the battlefield under its owner's control."}
  - {name: Ponder On, cost: "{0}", type: Sorcery, text: "Draw a card."}
players:
  - {name: A, battlefield: [Totem, Elk], hand: [Flick, 2 Ponder On]}
  - {name: B}
script:
  - {cast: Flick, targets: [Totem]}
  - {cast: Ponder On}
  - {cast: Ponder On}
expect:
  - {player: A, life: 22}
---
name: Each resolution of an ability grants a limited ability of its own
rules: [113.2c]
cards:
  - {name: Totem, cost: "{0}", type: Artifact, text: "{0}: Until end of turn, target creature gains \"Whenever you cast a spell, you may gain 1 life. Do this only once each turn.\""}
  - {name: Elk, cost: "{2}{G}", type: Creature — Elk, pt: 3/3}
  - {name: Ponder On, cost: "{0}", type: Sorcery, text: "Draw a card."}
players:
  - {name: A, battlefield: [Totem, Elk], hand: [2 Ponder On], choices: [true, true]}
  - {name: B}
script:
  - {activate: "{0}", targets: [Elk]}
  - {activate: "{0}", targets: [Elk]}
  - {cast: Ponder On}
  - {cast: Ponder On}
expect:
  - {player: A, life: 22}
---
name: Two granted instances of an ability count their resolutions apart
rules: [113.2c]
cards:
  - {name: Totem, cost: "{0}", type: Artifact, text: "Creatures you control have \"Whenever you cast a spell, you gain 1 life if this is the first time this ability has resolved this turn.\""}
  - {name: Elk, cost: "{2}{G}", type: Creature — Elk, pt: 3/3}
  - {name: Ponder On, cost: "{0}", type: Sorcery, text: "Draw a card."}
players:
  - {name: A, battlefield: [2 Totem, Elk], hand: [2 Ponder On]}
  - {name: B}
script:
  - {cast: Ponder On}
  - {cast: Ponder On}
expect:
  - {player: A, life: 22}

name: What is not paid for is sacrificed at once
rules: [608.2f]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "For each creature, its controller sacrifices it unless they pay 15 life."}
  - {name: Cub, cost: "{1}", type: Creature — Bear, pt: 2/2}
  - {name: Watcher, cost: "{0}", type: Enchantment, text: "Whenever one or more creatures die, you gain 1 life."}
players:
  - {name: A, hand: [Spell], battlefield: [Watcher]}
  - {name: B, battlefield: [3 Cub], choices: [true]}
script:
  - {cast: Spell}
expect:
  - {player: A, life: 21}
  - {player: B, life: 5}
  - {player: B, zone: graveyard, card: Cub, count: 2}
---
name: No permanent is chosen for two sacrifices
rules: [608.2f]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "For each creature, its controller sacrifices a permanent of their choice unless they pay {1}."}
  - {name: Cub, cost: "{1}", type: Creature — Bear, pt: 2/2}
players:
  - {name: A, hand: [Spell]}
  - {name: B, battlefield: [2 Cub], choices: [Cub]}
script:
  - {cast: Spell}
expect:
  - {player: B, zone: graveyard, card: Cub, count: 2}
---
name: Tokens for several things are created at once
rules: [608.2f]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Choose any number of target creatures. For each of them, create a token that's a copy of that creature. Those tokens gain haste."}
  - {name: Cub, cost: "{1}", type: Creature — Bear, pt: 2/2}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
  - {name: Watcher, cost: "{0}", type: Enchantment, text: "Whenever you create one or more tokens, you gain 1 life."}
players:
  - {name: A, hand: [Spell], battlefield: [Watcher, Cub, Elk]}
  - {name: B}
script:
  - {cast: Spell, targets: [Cub, Elk]}
expect:
  - {player: A, life: 21}
  - {zone: battlefield, token: true, has: haste, count: 2}
---
name: Life that one player gains for several things is one gain
rules: [608.2f]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Destroy all artifacts. The controller of each artifact destroyed this way gains life equal to its mana value."}
  - {name: Relic, cost: "{1}", type: Artifact}
  - {name: Watcher, cost: "{0}", type: Enchantment, text: "Whenever you gain life, draw a card."}
players:
  - {name: A, hand: [Spell], battlefield: [Watcher, 2 Relic]}
  - {name: B}
script:
  - {cast: Spell}
expect:
  - {player: A, life: 22}
  - {player: A, zone: hand, card: Wastes, count: 1}
---
name: Each token fights a creature of its own
rules: [608.2f]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "For each creature your opponents control, create a 4/4 green Phyrexian Beast creature token. Each of those tokens fights a different one of those creatures."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
  - {name: Ox, cost: "{3}{G}", type: Creature — Bear, pt: 4/4}
players:
  - {name: A, hand: [Spell], choices: [Elk]}
  - {name: B, battlefield: [Elk, Ox]}
script:
  - {cast: Spell}
expect:
  - {player: B, zone: graveyard, card: "*", count: 2}
  - {player: A, zone: battlefield, token: true, damage: 3, count: 1}
  - {zone: battlefield, count: 1}
---
name: Drawn cards are paid for or put back in any order
rules: [401.4]
cards:
  - {name: Grove, cost: "{0}", type: Enchantment, text: "At the beginning of your draw step, you may draw two additional cards. If you do, choose two cards in your hand drawn this turn. For each of those cards, pay 4 life or put the card on top of your library."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
  - {name: Ox, cost: "{3}{G}", type: Creature — Bear, pt: 4/4}
  - {name: Cub, cost: "{1}", type: Creature — Bear, pt: 2/2}
players:
  - {name: A}
  - {name: B, battlefield: [Grove], hand: [Wastes], library: [Cub, Elk, Ox, Wastes], life: 3, choices: [true, [Elk, Ox], [Ox, Elk]]}
script:
  - {turn: 4, player: B, step: upkeep, expect: [{player: B, zone: hand, count: 2}]}
expect:
  - {player: B, zone: hand, card: Cub, count: 1}
  - {player: B, never_offered: Wastes}
---
name: A card of two types is taken for one of them
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Reveal the top three cards of your library. For each card type, you may put a card of that type from among the revealed cards into your hand. Put the rest into your graveyard."}
  - {name: Golem, cost: "{1}", type: Artifact Creature — Golem, pt: 2/2}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
  - {name: Ox, cost: "{3}{G}", type: Creature — Bear, pt: 4/4}
players:
  - {name: A, hand: [Spell], library: [Golem, Elk, Ox], choices: [Golem, Elk]}
  - {name: B}
script:
  - {cast: Spell}
expect:
  - {player: A, zone: hand, card: "*", count: 2}
  - {player: A, zone: graveyard, card: Ox, count: 1}
---
name: A permanent that goes elsewhere is not put into a graveyard this way
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Destroy up to three target noncreature permanents. For each permanent put into a graveyard this way, its controller creates a 3/3 green Elephant creature token."}
  - {name: Relic, cost: "{1}", type: Artifact}
  - {name: Charm, cost: "{0}", type: Artifact, text: "If this artifact would be put into a graveyard from anywhere, exile it instead."}
players:
  - {name: A, hand: [Spell]}
  - {name: B, battlefield: [Relic, Charm]}
script:
  - {cast: Spell, targets: [Relic, Charm]}
expect:
  - {player: B, zone: battlefield, card: Elephant, count: 1}
---
name: Halves of a creature that died
rules: [107.1a]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Destroy target creature. If that creature dies this way, its controller creates two tokens that are copies of that creature, except their power is half that creature's power and their toughness is half that creature's toughness. Round up each time."}
  - {name: Giant, cost: "{1}", type: Creature — Bear, pt: 3/5}
players:
  - {name: A, hand: [Spell]}
  - {name: B, battlefield: [Giant]}
script:
  - {cast: Spell, targets: [Giant]}
expect:
  - {player: B, zone: battlefield, card: Giant, pt: 2/3, count: 2}
---
name: A sacrifice and a return are one event
cards:
  - {name: Forge, cost: "{0}", type: Enchantment, text: "{T}: Choose target artifact a player controls and target artifact card in that player's graveyard. If both targets are still legal as this ability resolves, that player simultaneously sacrifices the artifact and returns the artifact card to the battlefield."}
  - {name: Watcher, cost: "{0}", type: Artifact, text: "Whenever another artifact enters, you gain 1 life."}
  - {name: Relic, cost: "{1}", type: Artifact}
players:
  - {name: A, battlefield: [Forge, Watcher], graveyard: [Relic]}
  - {name: B}
script:
  - {activate: "{T}", targets: [Watcher, Relic]}
expect:
  - {player: A, life: 20}
  - {player: A, zone: battlefield, card: Relic, count: 1}
  - {player: A, zone: graveyard, card: Watcher, count: 1}
---
name: Those who could not discard
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Each opponent discards a card. Each opponent who can't loses 3 life."}
players:
  - {name: A, hand: [Spell]}
  - {name: B, hand: [Wastes]}
  - {name: C}
script:
  - {cast: Spell}
expect:
  - {player: A, life: 20}
  - {player: B, life: 20}
  - {player: C, life: 17}
---
name: Those who discarded no nonland card
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Each opponent discards a card, then each opponent who didn't discard a nonland card this way loses 3 life."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
players:
  - {name: A, hand: [Spell]}
  - {name: B, hand: [Wastes]}
  - {name: C, hand: [Elk]}
  - {name: D}
script:
  - {cast: Spell}
expect:
  - {player: B, life: 17}
  - {player: C, life: 20}
  - {player: D, life: 17}
---
name: The kept creature cannot attack the caster
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Each player puts a vow counter on a creature they control and sacrifices the rest. Each of those creatures can't attack you or planeswalkers you control for as long as it has a vow counter on it."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
  - {name: Ox, cost: "{3}{G}", type: Creature — Bear, pt: 4/4}
players:
  - {name: A, hand: [Spell]}
  - {name: B, battlefield: [Elk, Ox], choices: [Ox]}
script:
  - {cast: Spell}
expect:
  - {player: B, zone: graveyard, card: Elk, count: 1}
  - {card: Ox, counters: {vow: 1}}
---
name: Several owners manifest dread at once
rules: [608.2e, 701.62a]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Each player manifests dread."}
  - {name: Watcher, cost: "{0}", type: Enchantment, text: "Whenever one or more creatures enter, you gain 1 life."}
players:
  - {name: A, hand: [Spell], battlefield: [Watcher], choices: [Wastes]}
  - {name: B, choices: [Wastes]}
script:
  - {cast: Spell}
expect:
  - {player: A, life: 21}
  - {zone: battlefield, card: face-down, count: 2}
  - {zone: graveyard, card: Wastes, count: 2}
---
name: That player stays the same when the target changes hands
choices: open
until: {turn: 1, step: end}
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Tap target creature an opponent controls. Creatures that player controls can't block this turn."}
  - {name: Theft, cost: "{0}", type: Sorcery, text: "Gain control of target creature."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
  - {name: Ox, cost: "{3}{G}", type: Creature — Bear, pt: 4/4}
  - {name: Cub, cost: "{1}", type: Creature — Bear, pt: 2/2}
players:
  - {name: A, hand: [Spell, Theft], battlefield: [Cub]}
  - {name: B, battlefield: [Elk, Ox]}
script:
  - {cast: Spell, targets: [Elk]}
  - {cast: Theft, targets: [Elk]}
  - {step: attackers, attack: [Cub]}
  - {step: blockers, block: [{card: Ox, attacker: Cub}]}
expect:
  - {player: B, life: 18}
---
name: That player is who controlled it before
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Gain control of target creature an opponent controls. That player loses 2 life."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
players:
  - {name: A, hand: [Spell]}
  - {name: B, battlefield: [Elk]}
script:
  - {cast: Spell, targets: [Elk]}
expect:
  - {player: B, life: 18}
  - {player: A, life: 20}
---
name: An exchange whose target has gone is not made
rules: [608.2b]
cards:
  - {name: Drake, cost: "{0}", type: Creature — Drake, pt: 3/3, text: "When this creature enters, exchange control of this creature and up to one target creature an opponent controls. If you don't or can't make an exchange, sacrifice this creature. This ability still resolves if its target becomes illegal."}
  - {name: Flick, cost: "{0}", type: Instant, text: "Exile target creature."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
players:
  - {name: A, hand: [Drake], choices: [Elk]}
  - {name: B, battlefield: [Elk], hand: [Flick]}
script:
  - {cast: Drake}
  - {resolve: 1}
  - {player: B, cast: Flick, targets: [Elk]}
expect:
  - {player: A, zone: graveyard, card: Drake, count: 1}
---
name: The permanent whose ability is countered loses its abilities
cards:
  - {name: Binder, cost: "{0}", type: Creature — Merfolk, pt: 3/2, text: "Flash\nWhen this creature enters, counter up to one target activated or triggered ability. If an ability of an artifact, creature, or planeswalker is countered this way, that permanent loses all abilities for as long as this creature remains on the battlefield."}
  - {name: Bird, cost: "{0}", type: Creature — Bird, pt: 1/1, text: "Flying\n{0}: You gain 1 life."}
players:
  - {name: A, battlefield: [Bird]}
  - {name: B, hand: [Binder], choices: [Bird]}
script:
  - {activate: "{0}"}
  - {player: B, cast: Binder}
expect:
  - {player: A, life: 20}
  - {card: Bird, lacks: flying}
---
name: The player who is behind chooses the target and digs
cards:
  - {name: Oath, cost: "{0}", type: Enchantment, text: "At the beginning of each player's upkeep, that player chooses target player who controls more creatures than they do and is their opponent. The first player may reveal cards from the top of their library until they reveal a creature card. If the first player does, that player puts that card onto the battlefield and all other cards revealed this way into their graveyard."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
  - {name: Ox, cost: "{3}{G}", type: Creature — Bear, pt: 4/4}
players:
  - {name: A, battlefield: [Oath, Elk]}
  - {name: B, library: [Wastes, Ox, 5 Wastes], choices: [true]}
script:
  - {turn: 2, player: B, step: draw, resolve: all}
expect:
  - {player: B, zone: battlefield, card: Ox, count: 1}
  - {player: B, zone: graveyard, card: Wastes, count: 1}
---
name: An emblem plays what its maker exiled, even once that has gone
rules: [607.2a]
cards:
  - {name: Idol, cost: "{0}", type: Legendary Artifact, text: "As Idol enters, you get an emblem with \"You may play cards exiled with Idol.\"\n{0}: Exile the top card of your library."}
  - {name: Crush, cost: "{0}", type: Sorcery, text: "Destroy target artifact."}
  - {name: Imp, cost: "{0}", type: Creature — Bear, pt: 2/2}
players:
  - {name: A, hand: [Idol, Crush], library: [Imp, 5 Wastes]}
  - {name: B}
script:
  - {cast: Idol}
  - {resolve: all}
  - {activate: "{0}"}
  - {cast: Crush, targets: [Idol]}
  - {cast: Imp}
expect:
  - {player: A, zone: battlefield, card: Imp, count: 1}
---
name: A face-down pile is chosen unseen
rules: [700.3]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Exile the top four cards of your library in a face-down pile, then exile the top four cards of your library in a face-up pile. An opponent chooses one of those piles. Put that pile into your graveyard. Look at the cards in the other pile. You may cast a spell from among them without paying its mana cost. Put the rest into your hand."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
players:
  - {name: A, hand: [Spell], library: [3 Wastes, Elk, 6 Wastes], choices: [true]}
  - {name: B, choices: [mode 2]}
script:
  - {cast: Spell}
expect:
  - {player: A, zone: battlefield, card: Elk, count: 1}
  - {player: A, zone: hand, card: Wastes, count: 3}
  - {player: A, zone: graveyard, card: Wastes, count: 4}
---
name: The owner of what an Aura enchanted is still known once it has left
cards:
  - {name: Grasp, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\n{0}: Enchanted creature's owner shuffles it into their library."}
  - {name: Watcher, type: Enchantment, text: "Whenever an opponent shuffles their library, you gain 1 life."}
  - {name: Cub, cost: "{1}", type: Creature — Bear, pt: 2/2}
players:
  - {name: A, battlefield: [Watcher], hand: [Grasp]}
  - {name: B, battlefield: [Cub]}
script:
  - {cast: Grasp, targets: [Cub]}
  - {activate: "{0}"}
expect:
  - {player: B, zone: library, card: Cub, count: 1}
  - {player: A, life: 21}
---
name: An offer's effect happens again for each opponent who accepted
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Each opponent may create a Treasure token. For each opponent who does, you create a Treasure token."}
  - {name: Watcher, type: Enchantment, text: "Whenever one or more artifacts enter, you gain 1 life."}
players:
  - {name: A, battlefield: [Watcher], hand: [Spell]}
  - {name: B, choices: [true]}
  - {name: C, choices: [true]}
script:
  - {cast: Spell}
expect:
  - {player: A, zone: battlefield, card: Treasure, count: 2}
  - {player: A, life: 23}
---
name: An exchange with a source that has gone is not made
rules: [701.12a]
cards:
  - {name: Drake, cost: "{0}", type: Creature — Drake, pt: 3/3, text: "When this creature enters, exchange control of this creature and target creature an opponent controls. If you do, you gain 1 life."}
  - {name: Flick, cost: "{0}", type: Instant, text: "Exile target creature."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
players:
  - {name: A, hand: [Drake, Flick]}
  - {name: B, battlefield: [Elk]}
script:
  - {cast: Drake}
  - {resolve: 1}
  - {cast: Flick, targets: [Drake]}
expect:
  - {player: B, card: Elk}
  - {player: A, life: 20}

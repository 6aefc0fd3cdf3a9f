name: The active player's triggers go on the stack first, and so resolve last
rules: [603.3b]
cards:
  - {name: Drain Post, type: Enchantment, text: "At the beginning of each upkeep, each opponent loses 1 life."}
players:
  - {name: A, life: 1, battlefield: [Drain Post]}
  - {name: B, life: 1, battlefield: [Drain Post]}
expect:
  - {player: B, result: won}
---
name: A player orders their own triggers
rules: [603.3b]
cards:
  - {name: Muster, type: Enchantment, text: "At the beginning of your upkeep, create a 1/1 white Soldier creature token."}
  - {name: Drill, type: Enchantment, text: "At the beginning of your upkeep, put a +1/+1 counter on each creature you control."}
players:
  - {name: A, battlefield: [Muster, Drill], choices: [Drill, Muster, Muster, Drill]}
  - {name: B}
script:
  - {expect: [{card: Soldier, pt: 2/2}]}
until: {turn: 3}
expect:
  - {card: Soldier, pt: 3/3}
  - {card: Soldier, pt: 1/1}
---
name: An intervening if is checked on triggering and again on resolution
rules: [603.4]
cards:
  - {name: Laurels, type: Enchantment, text: "At the beginning of your upkeep, if you have 20 or more life, draw a card."}
players:
  - {name: A, battlefield: [Laurels]}
  - {name: B, battlefield: [Mountain], hand: [Shock]}
script:
  - {step: upkeep, player: B, cast: Shock, targets: [A], while_on_stack: Laurels}
  - {step: main1, player: A, expect: [{player: A, zone: hand, count: 0}]}
  - {turn: 3, step: upkeep, expect: [{zone: stack, count: 0}]}
---
name: A creature sees the others that die with it
rules: [603.10a]
cards:
  - {name: Mourner, type: Creature — Cleric, pt: 1/1, text: "Whenever another creature dies, you gain 1 life."}
  - {name: Purge, cost: "{0}", type: Sorcery, text: Destroy all creatures.}
players:
  - {name: A, battlefield: [Mourner, Grizzly Bears], hand: [Purge]}
  - {name: B, battlefield: [Giant Spider]}
script:
  - {cast: Purge}
expect:
  - {player: A, life: 22}
---
name: Creatures that enter together see each other, and one or more triggers once
rules: [603.6a, 603.2c]
cards:
  - {name: Greeter, type: Creature — Cleric, pt: 1/1, text: "Whenever another creature enters, you gain 1 life."}
  - {name: Gong, type: Artifact, text: "Whenever one or more creatures you control enter, each opponent loses 1 life."}
  - {name: Rise, cost: "{0}", type: Sorcery, text: Return all creature cards from your graveyard to the battlefield.}
players:
  - {name: A, battlefield: [Gong], hand: [Rise], graveyard: [2 Greeter]}
  - {name: B}
script:
  - {cast: Rise}
expect:
  - {player: A, life: 22}
  - {player: B, life: 19}
---
name: A creature that had lost its abilities has no trigger when it dies
rules: [603.10a]
cards:
  - {name: Dull, cost: "{0}", type: Instant, text: Target creature loses all abilities until end of turn.}
players:
  - {name: A, battlefield: [Doomed Traveler, Mountain], hand: [Dull, Shock]}
  - {name: B}
script:
  - {cast: Shock, targets: [Doomed Traveler]}
  - {cast: Dull, targets: [Doomed Traveler]}
expect:
  - {zone: graveyard, card: Doomed Traveler}
  - {token: true, count: 0}
---
name: A delayed trigger fires once, and does not follow its object to a new existence
rules: [603.7b, 603.7c]
cards:
  - {name: Borrow, cost: "{0}", type: Instant, text: Return target creature card from your graveyard to the battlefield. Exile it at the beginning of the next end step.}
  - {name: Blink, cost: "{0}", type: Instant, text: "Exile target creature, then return that card to the battlefield under its owner's control."}
players:
  - {name: A, hand: [2 Borrow, Blink], graveyard: [Grizzly Bears, Giant Spider]}
  - {name: B}
script:
  - {cast: Borrow, targets: [Grizzly Bears]}
  - {cast: Borrow, targets: [Giant Spider]}
  - {cast: Blink, targets: [Giant Spider]}
  - {turn: 2, step: end, expect: [{zone: stack, count: 0}]}
expect:
  - {card: Giant Spider}
  - {zone: exile, card: Grizzly Bears}
---
name: A reflexive trigger chooses its target only after the deed
rules: [603.12]
cards:
  - {name: Catapult, type: Artifact, text: "At the beginning of your upkeep, you may sacrifice a creature. When you do, this artifact deals 3 damage to any target."}
players:
  - {name: A, battlefield: [Catapult, Grizzly Bears], choices: [false, true, Grizzly Bears, B]}
  - {name: B}
script:
  - {turn: 3, step: upkeep, resolve: 1}
  - {expect: [{zone: stack, count: 1}, {player: B, life: 20}]}
expect:
  - {player: B, life: 17}
---
name: A state trigger does not trigger again while it is on the stack
rules: [603.8]
cards:
  - {name: Reef Eel, cost: "{0}", type: Creature — Fish, pt: 3/3, text: "When you control no Islands, sacrifice this creature."}
players:
  - {name: A, hand: [Reef Eel]}
  - {name: B}
script:
  - {cast: Reef Eel}
  - {resolve: 1}
  - {player: B, expect: [{zone: stack, count: 1}]}
expect:
  - {zone: graveyard, card: Reef Eel}
---
name: Exile until a permanent leaves ends when it does, and never starts if it has left already
rules: [610.3, 610.3b]
cards:
  - {name: Jailer, cost: "{0}", type: Creature — Cleric, pt: 1/1, text: "When this creature enters, exile target creature an opponent controls until this creature leaves the battlefield."}
players:
  - {name: A, battlefield: [2 Mountain], hand: [2 Jailer, 2 Shock]}
  - {name: B, battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 1}}]}
script:
  - {cast: Jailer}
  - {cast: Shock, targets: [Jailer], while_on_stack: When ~ enters}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, pt: 3/3}]}
  - {cast: Jailer}
  - {resolve: all}
  - {expect: [{zone: exile, card: Grizzly Bears}]}
  - {cast: Shock, targets: [Jailer]}
expect:
  - {player: B, card: Grizzly Bears, pt: 2/2}
---
name: A permanent that has left does not trigger on the damage that it deals
rules: [603.2, 113.6]
cards:
  - {name: Cinder, type: Creature — Elemental, pt: 1/1, text: "Whenever this creature deals damage, you gain 5 life.\n{T}: This creature deals 1 damage to any target.\nSacrifice this creature: It deals 1 damage to any target."}
players:
  - {name: A, battlefield: [Cinder]}
  - {name: B}
script:
  - {activate: "{T}", targets: [B]}
  - {resolve: all}
  - {activate: Sacrifice, targets: [B]}
expect:
  - {player: A, life: 25}
  - {player: B, life: 18}
---
name: A state that lasts only during a resolution triggers
rules: [603.8]
cards:
  - {name: Miser, type: Enchantment, text: "When you have no cards in hand, you gain 3 life."}
  - {name: Rethink, cost: "{0}", type: Sorcery, text: "Discard your hand, then draw two cards."}
players:
  - {name: A, battlefield: [Miser], hand: [Rethink, Forest]}
  - {name: B}
script:
  - {cast: Rethink}
expect:
  - {player: A, life: 23}
  - {player: A, zone: hand, count: 2}
---
name: A creature that dies together with its Aura was enchanted
rules: [603.10a]
cards:
  - {name: Mourner, type: Artifact, text: "Whenever an enchanted creature dies, you gain 1 life."}
  - {name: Ribbon, type: Enchantment — Aura, text: Enchant creature}
  - {name: Purge, cost: "{0}", type: Sorcery, text: Destroy all enchantments and all creatures.}
players:
  - {name: A, battlefield: [Mourner, Grizzly Bears, Ribbon], hand: [Purge]}
  - {name: B}
script:
  - {cast: Purge}
expect:
  - {player: A, life: 21}
---
name: An ability triggers an additional time only for the stated cause
rules: [603.2d]
cards:
  - {name: Organ, type: Artifact, text: "If a creature entering causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time."}
  - {name: Greeter, cost: "{0}", type: Creature — Human, pt: 1/1, text: "When this creature enters, you gain 1 life.\nWhen this creature dies, you gain 10 life."}
players:
  - {name: A, battlefield: [Organ, Mountain], hand: [Greeter, Shock]}
  - {name: B}
script:
  - {cast: Greeter}
  - {resolve: all}
  - {cast: Shock, targets: [Greeter]}
expect:
  - {player: A, life: 32}
---
name: The life that was gained is still known to a reflexive trigger
rules: [603.12]
cards:
  - {name: Hive, cost: "{0}", type: Enchantment, text: "Whenever you gain life, you may pay 1 life. When you do, target opponent loses X life, where X is the amount of life you gained."}
  - {name: Balm, cost: "{0}", type: Sorcery, text: "You gain 3 life."}
players:
  - {name: A, battlefield: [Hive], hand: [Balm], choices: [true]}
  - {name: B}
script:
  - {cast: Balm}
  - {resolve: all}
expect:
  - {player: A, life: 22}
  - {player: B, life: 17}
---
name: A state trigger does not trigger again once its intervening "if" is false
rules: [603.4, 603.8]
cards:
  - {name: Last Guard, cost: "{1}", type: Enchantment, text: "When you have 10 or less life, if this permanent is an enchantment, it becomes a 3/5 Soldier creature."}
players:
  - {name: A, life: 10, battlefield: [Last Guard]}
  - {name: B}
script:
  - {step: attackers, attack: [Last Guard]}
until: {turn: 1, step: main2}
expect:
  - {player: B, life: 17}
---
name: A reflexive ability that follows drawing triggers only if all the cards were drawn
rules: [121.2b, 603.12]
cards:
  - {name: Cram, cost: "{0}", type: Sorcery, text: "Draw two cards. When you do, you gain 5 life."}
  - {name: Curfew, cost: "{0}", type: Enchantment, text: Each opponent can't draw more than one card each turn.}
players:
  - {name: A, battlefield: [Curfew], hand: [Cram]}
  - {name: B, hand: [Cram]}
script:
  - {cast: Cram}
  - {turn: 2, player: B, cast: Cram}
expect:
  - {player: A, life: 25}
  - {player: B, life: 20}
---
name: A permanent that watches for cards going into libraries sees itself go
rules: [603.10a]
cards:
  - {name: Archivist, type: Creature — Owl, pt: 1/1, text: "Whenever one or more cards are put into a library from anywhere, you gain 1 life."}
  - {name: Shelve, cost: "{0}", type: Instant, text: Put target creature on top of its owner's library.}
players:
  - {name: A, battlefield: [Archivist], hand: [Shelve]}
  - {name: B}
script:
  - {cast: Shelve, targets: [Archivist]}
expect:
  - {player: A, life: 21}

name: A token dies, triggers abilities, and then ceases to exist
rules: [111.7, 704.5d]
cards:
  - {name: Bell, type: Artifact, text: "Whenever a creature you control dies, you gain 1 life."}
players:
  - {name: A, battlefield: [Bell, 3 Mountain], hand: [Dragon Fodder, Shock]}
  - {name: B}
script:
  - {cast: Dragon Fodder}
  - {cast: Shock, targets: [Goblin], once_resolved: Dragon Fodder}
expect:
  - {player: A, life: 21}
  - {zone: graveyard, token: true, count: 0}
  - {card: Goblin, count: 1}
---
name: A token that has left the battlefield does not come back
rules: [111.8]
cards:
  - {name: Blink, cost: "{0}", type: Instant, text: "Exile target creature, then return that card to the battlefield under its owner's control."}
players:
  - {name: A, battlefield: [2 Mountain], hand: [Dragon Fodder, Blink]}
  - {name: B}
script:
  - {cast: Dragon Fodder}
  - {cast: Blink, targets: [Goblin]}
expect:
  - {card: Goblin, count: 1}
  - {zone: exile, count: 0}
---
name: A copy has the printed values and the enters trigger, but no counters, boosts or status
rules: [707.2, 707.5]
cards:
  - {name: Mimic, cost: "{0}", type: Creature — Shapeshifter, pt: 0/0, text: You may have this creature enter as a copy of any creature on the battlefield.}
players:
  - {name: A, hand: [Mimic], choices: [true]}
  - {name: B, battlefield: [{card: Cloudkin Seer, tapped: true, counters: {"+1/+1": 2}}, Glorious Anthem]}
script:
  - {cast: Mimic}
expect:
  - {player: A, card: Cloudkin Seer, pt: 2/1, tapped: false, has: [flying], is: [blue]}
  - {player: A, zone: hand, count: 1}
---
name: An exception to a copy is copied in turn
rules: [707.9b, 707.3]
cards:
  - {name: Cast in Tin, cost: "{0}", type: Sorcery, text: "Create a token that's a copy of target creature, except it's an artifact in addition to its other types."}
  - {name: Twin, cost: "{0}", type: Sorcery, text: Create a token that's a copy of target creature you control.}
players:
  - {name: A, hand: [Cast in Tin, Twin]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {cast: Cast in Tin, targets: [Grizzly Bears]}
  - {cast: Twin}
expect:
  - {player: A, card: Grizzly Bears, token: true, is: [artifact, Bear], count: 2}
---
name: A copy of a spell keeps X, may get a new target, and is not cast
rules: [707.10, 707.10c]
cards:
  - {name: Echo, cost: "{0}", type: Instant, text: Copy target instant or sorcery spell. You may choose new targets for the copy.}
  - {name: Tally, type: Artifact, text: "Whenever a player casts a sorcery spell, you gain 1 life."}
players:
  - {name: A, battlefield: [4 Mountain], hand: [Blaze], choices: [3]}
  - {name: B, battlefield: [Tally], hand: [Echo], choices: [A]}
script:
  - {cast: Blaze, targets: [B]}
  - {player: B, cast: Echo, targets: [Blaze]}
expect:
  - {player: A, life: 17}
  - {player: B, life: 18}
  - {zone: graveyard, count: 2}
---
name: A predefined token has its ability
rules: [111.10a]
cards:
  - {name: Windfall Coin, cost: "{0}", type: Sorcery, text: Create a Treasure token.}
players:
  - {name: A, hand: [Windfall Coin, Shock]}
  - {name: B}
script:
  - {cast: Windfall Coin}
  - {cast: Shock, targets: [B]}
expect:
  - {player: B, life: 18}
  - {card: Treasure, count: 0}
---
name: Two kinds of token enter at the same time
rules: [603.2c]
cards:
  - {name: Picnic, cost: "{0}", type: Sorcery, text: Create a 1/1 white Soldier creature token and a Food token.}
  - {name: Host, type: Enchantment, text: "Whenever one or more tokens you control enter, you gain 1 life."}
players:
  - {name: A, battlefield: [Host], hand: [Picnic]}
  - {name: B}
script:
  - {cast: Picnic}
expect:
  - {zone: battlefield, token: true, count: 2}
  - {player: A, life: 21}
---
name: Half of a negative power is negative, and is rounded up
rules: [107.1a, 107.1b]
cards:
  - {name: Weakling, type: Creature — Rat, pt: 0/5}
  - {name: Sap, cost: "{0}", type: Sorcery, text: Target creature gets -3/-0 until end of turn.}
  - {name: Halve, cost: "{0}", type: Sorcery, text: "Destroy target creature. If that creature dies this way, its controller creates two tokens that are copies of that creature, except their power is half that creature's power and their toughness is half that creature's toughness. Round up each time."}
players:
  - {name: A, battlefield: [Weakling], hand: [Sap, Halve]}
  - {name: B}
script:
  - {cast: Sap}
  - {cast: Halve}
expect:
  - {card: Weakling, token: true, pt: -1/3, count: 2}
---
name: An Aura that outlives its creature has nothing to copy, unless its own leaving triggered it
rules: [608.2h, 704.5m]
cards:
  - {name: Echoes, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nAt the beginning of your end step, create a token that's a copy of enchanted creature."}
  - {name: Shade, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nWhen this Aura is put into a graveyard from the battlefield, create a token that's a copy of enchanted creature, except the token is black."}
  - {name: Martyr, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Sacrifice this creature: You gain 1 life."}
players:
  - {name: A, battlefield: [Martyr], hand: [Echoes, Shade]}
  - {name: B}
script:
  - {cast: Echoes}
  - {cast: Shade}
  - {step: end, activate: Sacrifice, while_on_stack: Echoes}
expect:
  - {zone: battlefield, card: Martyr, count: 1}
  - {card: Martyr, is: [black]}

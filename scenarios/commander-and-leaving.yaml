name: Each of two commanders has its own tax, and may go home from the graveyard or instead of to the hand
rules: [903.8, 903.9a, 903.9b, 702.124d, 702.124h]
format: commander
cards:
  - {name: Castor, cost: "{0}", type: Legendary Creature — Human, pt: 1/1, text: "Partner\n{0}: Return Castor to its owner's hand."}
  - {name: Pollux, cost: "{0}", type: Legendary Creature — Human, pt: 0/0, text: Partner}
players:
  - {name: A, command: [Castor, Pollux], battlefield: [2 Forest], choices: [true, true, true]}
  - {name: B}
script:
  - {cast: Castor}
  - {activate: "{0}"}
  - {cast: Pollux}
  - {resolve: all}
  - {expect: [{zone: command, count: 2}, {card: Forest, tapped: false, count: 2}]}
  - {cast: Pollux}
  - {resolve: all}
  - {turn: 3, expect: [{player: A, cannot_cast: Pollux}, {player: A, can_cast: Castor}]}
expect:
  - {player: A, life: 40}
---
name: Combat damage is counted for each commander apart, whoever controls it
rules: [903.10a, 702.124d, 702.124k]
format: commander
cards:
  - {name: Hero, cost: "{0}", type: Legendary Creature — Human, pt: 10/10, text: "Haste\nChoose a Background"}
  - {name: Upbringing, cost: "{0}", type: Legendary Enchantment — Background, text: "Commander creatures you own get +1/+1."}
  - {name: Theft, cost: "{0}", type: Sorcery, text: "Gain control of target creature until end of turn. Untap it."}
players:
  - {name: A, command: [Hero, Upbringing]}
  - {name: B, hand: [Theft]}
  - {name: C}
script:
  - {cast: Hero}
  - {cast: Upbringing}
  - {step: attackers, attack: [{card: Hero, at: C}]}
  - {turn: 2, step: main1, player: B, cast: Theft, targets: [Hero]}
  - {step: attackers, attack: [{card: Hero, at: C}]}
until: {turn: 2, step: main2}
expect:
  - {player: C, result: lost}
  - {player: C, life: 18}
  - {player: A, result: not_lost}
---
name: Several players are attacked at once, and each blocks only what attacks them
rules: [802.2, 802.3, 802.4a]
cards:
  - {name: Fence, type: Creature — Wall, pt: 0/9}
  - {name: Raider, type: Creature — Human, pt: 3/3, text: "Whenever this creature attacks, defending player loses 1 life."}
players:
  - {name: A, battlefield: [Grizzly Bears, Raider]}
  - {name: B, battlefield: [Fence]}
  - {name: C}
  - {name: D}
  - {name: E}
  - {name: F}
script:
  - {step: attackers, attack: [{card: Grizzly Bears, at: B}, {card: Raider, at: F}]}
  - {step: blockers, player: B, block: [{card: Fence, attacker: Grizzly Bears}]}
until: {turn: 1, step: main2}
expect:
  - {player: B, life: 20}
  - {player: F, life: 16}
  - {player: B, never_offered: Raider}
---
name: A player who leaves takes their cards, gives back what they took, and has the rest exiled
rules: [800.4a, 800.4j, 800.4k]
cards:
  - {name: Theft, cost: "{0}", type: Instant, text: Gain control of target permanent.}
  - {name: Raising, cost: "{0}", type: Instant, text: Put target creature card from a graveyard onto the battlefield under your control.}
  - {name: Blast, cost: "{0}", type: Instant, text: Each opponent loses 5 life.}
players:
  - {name: A, hand: [Theft, Raising, Blast], battlefield: [Swamp]}
  - {name: B, battlefield: [Forest], graveyard: [Grizzly Bears]}
  - {name: C}
script:
  - {cast: Theft, targets: [Forest]}
  - {cast: Raising, targets: [Grizzly Bears]}
  - {resolve: all}
  - {cast: Blast}
  - {concede: true}
until: {turn: 4, step: draw}
expect:
  - {player: B, card: Forest}
  - {card: Swamp, count: 0}
  - {zone: exile, card: Grizzly Bears}
  - {player: B, life: 20}
  - {player: B, zone: hand, count: 2}
---
name: What would go back to a player who has left is exiled
rules: [800.4c]
cards:
  - {name: Loan, cost: "{0}", type: Instant, text: Gain control of target creature until end of turn.}
  - {name: Raising, cost: "{0}", type: Instant, text: Put target creature card from a graveyard onto the battlefield under your control.}
players:
  - {name: A, hand: [Raising]}
  - {name: B, graveyard: [Grizzly Bears]}
  - {name: C, hand: [Loan]}
script:
  - {cast: Raising, targets: [Grizzly Bears]}
  - {resolve: all}
  - {player: C, cast: Loan, targets: [Grizzly Bears]}
  - {resolve: all}
  - {player: A, concede: true}
  - {player: C, step: end, expect: [{player: C, card: Grizzly Bears}]}
until: {turn: 2, step: upkeep}
expect:
  - {zone: exile, card: Grizzly Bears}
---
name: What was to last until or through a departed player's next turn lasts until that turn would have begun
rules: [800.4m]
cards:
  - {name: Blessing, cost: "{0}", type: Instant, text: "Until your next turn, target creature gets +1/+0."}
  - {name: Boon, cost: "{0}", type: Instant, text: "Until the end of your next turn, target creature gets +0/+1."}
players:
  - {name: A, hand: [Blessing, Boon]}
  - {name: B, battlefield: [Grizzly Bears]}
  - {name: C}
script:
  - {cast: Blessing, targets: [Grizzly Bears]}
  - {cast: Boon, targets: [Grizzly Bears]}
  - {resolve: all}
  - {concede: true}
  - {turn: 3, step: end, player: C, expect: [{card: Grizzly Bears, pt: 3/3}]}
until: {turn: 4, step: upkeep}
expect:
  - {card: Grizzly Bears, pt: 2/2}
---
name: A player who has left is dealt no combat damage, pays no cost and controls nobody
rules: [800.4b, 800.4e, 800.4f]
cards:
  - {name: Leech, type: Creature — Leech, pt: 2/2, text: "Lifelink\nWhenever this creature attacks, you gain 5 life unless defending player pays {0}."}
  - {name: Slaver, cost: "{0}", type: Instant, text: "You control target player during that player's next turn."}
players:
  - {name: A, battlefield: [Leech]}
  - {name: B, hand: [Slaver]}
  - {name: C, hand: [Forest]}
script:
  - {player: B, cast: Slaver, targets: [C]}
  - {player: A, step: attackers, attack: [{card: Leech, at: B}]}
  - {player: B, concede: true}
until: {turn: 2, step: main1}
expect:
  - {player: A, life: 25}
  - {zone: hand, card: Forest, seen_by: [C]}
---
name: A planeswalker that changes control is no longer attacked
rules: [506.4, 506.4c]
cards:
  - {name: Walker, type: Planeswalker — Jace, loyalty: 5}
  - {name: Theft, cost: "{0}", type: Instant, text: Gain control of target permanent.}
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, battlefield: [Walker]}
  - {name: C, hand: [Theft]}
script:
  - {step: attackers, attack: [{card: Grizzly Bears, at: Walker}]}
  - {player: C, cast: Theft, targets: [Walker]}
until: {turn: 1, step: main2}
expect:
  - {player: C, card: Walker, counters: {loyalty: 5}}
---
name: Another opponent makes the choice of one who has left
rules: [800.4g]
cards:
  - {name: Raider, type: Creature — Human, pt: 1/1, text: "Whenever this creature attacks, destroy a land of defending player's choice."}
players:
  - {name: A, battlefield: [Raider, Forest, Island]}
  - {name: B}
  - {name: C, choices: [Island]}
script:
  - {step: attackers, attack: [{card: Raider, at: B}]}
  - {player: B, concede: true}
expect:
  - {zone: graveyard, card: Island}
---
name: Another opponent chooses the target for one who has left
rules: [800.4g]
cards:
  - {name: Curse, type: Enchantment, text: "Whenever a player loses the game, destroy target land of that player's choice."}
players:
  - {name: A, battlefield: [Curse, Forest, Island]}
  - {name: B}
  - {name: C, choices: [Island]}
script:
  - {player: B, concede: true}
expect:
  - {zone: graveyard, card: Island}
---
name: What would go back to a player who has left is exiled before the next instruction
rules: [800.4c]
cards:
  - {name: Leash, cost: "{0}", type: Enchantment — Aura, text: "Flash\nEnchant creature\nYou control enchanted creature."}
  - {name: Raising, cost: "{0}", type: Instant, text: Put target creature card from a graveyard onto the battlefield under your control.}
  - {name: Purge, cost: "{0}", type: Instant, text: Destroy all enchantments. Destroy all creatures.}
players:
  - {name: A, hand: [Raising]}
  - {name: B, graveyard: [Grizzly Bears]}
  - {name: C, hand: [Leash, Purge]}
script:
  - {cast: Raising, targets: [Grizzly Bears]}
  - {resolve: all}
  - {player: C, cast: Leash, targets: [Grizzly Bears]}
  - {resolve: all}
  - {player: A, concede: true}
  - {player: C, step: end, cast: Purge}
expect:
  - {zone: exile, card: Grizzly Bears}
---
name: What a cost sends back to a player who has left is exiled before the spell is cast
rules: [800.4c]
cards:
  - {name: Leash, cost: "{0}", type: Enchantment — Aura, text: "Flash\nEnchant creature\nYou control enchanted creature."}
  - {name: Raising, cost: "{0}", type: Instant, text: Put target creature card from a graveyard onto the battlefield under your control.}
  - {name: Rite, cost: "{0}", type: Instant, text: "As an additional cost to cast this spell, sacrifice an enchantment.\nYou gain 1 life."}
  - {name: Watch, type: Artifact, text: "Whenever a player casts a spell, if there are no creatures on the battlefield, you gain 1 life."}
players:
  - {name: A, hand: [Raising]}
  - {name: B, battlefield: [Watch], graveyard: [Grizzly Bears]}
  - {name: C, hand: [Leash, Rite]}
script:
  - {cast: Raising, targets: [Grizzly Bears]}
  - {resolve: all}
  - {player: C, cast: Leash, targets: [Grizzly Bears]}
  - {resolve: all}
  - {player: A, concede: true}
  - {player: C, step: end, cast: Rite}
expect:
  - {zone: exile, card: Grizzly Bears}
  - {player: B, life: 22}
---
name: The steps of a turn still begin after its player has left
rules: [800.4j]
cards:
  - {name: Bell, type: Artifact, text: "At the beginning of each end step, you gain 1 life."}
  - {name: Loan, cost: "{0}", type: Instant, text: "At the beginning of the next end step, you gain 2 life."}
players:
  - {name: A}
  - {name: B, battlefield: [Bell], hand: [Loan]}
  - {name: C}
script:
  - {player: B, cast: Loan}
  - {resolve: all}
  - {player: A, concede: true}
until: {turn: 2, step: upkeep}
expect:
  - {player: B, life: 23}
---
name: What each attacking creature gets is measured against the player whom it attacks
rules: [802.2a, 508.5a]
cards:
  - {name: Sack, cost: "{0}", type: Instant, text: Each attacking creature gets +1/+0 until end of turn for each land defending player controls.}
players:
  - {name: A, battlefield: [{card: Grizzly Bears, as: one}, {card: Grizzly Bears, as: two}], hand: [Sack]}
  - {name: B, battlefield: [Forest]}
  - {name: C, battlefield: [3 Forest]}
script:
  - {attack: [{card: "@one", at: B}, {card: "@two", at: C}]}
  - {cast: Sack}
until: {turn: 1, step: main2}
expect:
  - {player: B, life: 17}
  - {player: C, life: 15}
---
name: A condition for activating needs to hold of only one of the defending players
rules: [802.2a]
cards:
  - {name: Banner, type: Artifact, text: "{0}: You gain 1 life. Activate only during combat and only if defending player controls no Forests."}
  - {name: Horn, type: Artifact, text: "{T}: You gain 5 life. Activate only during combat and only if defending player controls two or more lands."}
players:
  - {name: A, battlefield: [Banner, Horn]}
  - {name: B, battlefield: [Forest]}
  - {name: C, battlefield: [Island]}
script:
  - {step: begin_combat, expect: [{player: A, cannot_activate: "{T}: You gain"}]}
  - {activate: "{0}"}
expect:
  - {player: A, life: 21}

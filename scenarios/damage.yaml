name: Umbra armor destroys the Aura and removes the damage
rules: [702.89a]
cards:
  - {name: Umbra, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nUmbra armor"}
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 3 damage to any target."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Umbra, Zap]}
  - {name: B}
script:
  - {cast: Umbra, targets: [Grizzly Bears]}
  - {resolve: all}
  - {cast: Zap, targets: [Grizzly Bears]}
expect:
  - {card: Grizzly Bears, damage: 0}
  - {zone: graveyard, card: Umbra}
---
name: Umbra armor saves a creature that is destroyed together with the Aura
rules: [702.89a]
cards:
  - {name: Umbra, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nUmbra armor"}
  - {name: Purge, cost: "{0}", type: Sorcery, text: "Destroy all creatures and enchantments."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Umbra, Purge]}
  - {name: B}
script:
  - {cast: Umbra, targets: [Grizzly Bears]}
  - {cast: Purge}
expect:
  - {card: Grizzly Bears}
  - {zone: graveyard, card: Umbra, count: 1}
---
name: Absorb prevents some damage each time
rules: [702.64a, 702.64b]
cards:
  - {name: Sponge, cost: "{0}", type: Creature — Ooze, pt: "1/9", text: "Absorb 1"}
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 3 damage to any target."}
players:
  - {name: A, battlefield: [Sponge], hand: [2 Zap]}
  - {name: B}
script:
  - {cast: Zap, targets: [Sponge]}
  - {cast: Zap, targets: [Sponge]}
expect:
  - {card: Sponge, damage: 4}
---
name: Excess damage goes to the controller, counting damage already marked
rules: [120.4a]
cards:
  - {name: Spill, cost: "{0}", type: Instant, text: "Spill deals 6 damage to target creature. Excess damage is dealt to that creature's controller instead."}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 1 damage to any target."}
players:
  - {name: A, hand: [Zap, Spill]}
  - {name: B, battlefield: [Ox]}
script:
  - {cast: Zap, targets: [Ox]}
  - {resolve: all}
  - {cast: Spill, targets: [Ox]}
expect:
  - {player: B, life: 17}
  - {zone: graveyard, card: Ox}
---
name: Excess damage is that of all sources together
rules: [120.10]
cards:
  - {name: Glee, cost: "{0}", type: Enchantment, text: "Whenever a creature an opponent controls is dealt excess damage, you gain that much life."}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Brute, cost: "{0}", type: Creature — Ogre, pt: "3/3"}
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
players:
  - {name: A, battlefield: [Glee, 2 Brute], hand: [Zap]}
  - {name: B, battlefield: [Ox, Grizzly Bears]}
script:
  - {cast: Zap, targets: [Grizzly Bears]}
  - {turn: 2, step: attackers, player: B, attack: [Ox]}
  - {step: blockers, player: A, block: [{card: Brute, attacker: Ox}, {card: Brute, attacker: Ox}]}
until: {turn: 2, step: damage}
expect:
  - {player: A, life: 22}
---
name: A shield is divided once every source's damage has been doubled
rules: [615.7, 616.1]
cards:
  - {name: Bellows, cost: "{0}", type: Enchantment, text: "If a source would deal damage to a permanent or player, it deals double that damage to that permanent or player instead."}
  - {name: Salve, cost: "{0}", type: Instant, text: "Prevent the next 3 damage that would be dealt to any target this turn."}
  - {name: Leech, cost: "{0}", type: Creature — Leech, pt: "1/1", text: "Lifelink"}
players:
  - {name: A, battlefield: [Bellows, Grizzly Bears, Leech]}
  - {name: B, hand: [Salve], choices: [Bellows, Bellows, 1]}
script:
  - {player: B, cast: Salve, targets: [B]}
  - {step: attackers, player: A, attack: [Grizzly Bears, Leech]}
until: {turn: 1, step: damage}
expect:
  - {player: B, life: 17}
  - {player: A, life: 20}
---
name: Life is gained once for all that a spell would deal at a time
rules: [615.5]
cards:
  - {name: Ward, cost: "{0}", type: Instant, text: "Prevent all damage target spell would deal this turn. You gain life equal to the damage prevented this way."}
  - {name: Quake, cost: "{0}", type: Sorcery, text: "Quake deals 2 damage to each player."}
  - {name: Bell, cost: "{0}", type: Artifact, text: "Whenever you gain life, draw a card."}
players:
  - {name: A, hand: [Quake]}
  - {name: B, battlefield: [Bell], hand: [Ward]}
script:
  - {cast: Quake}
  - {player: B, cast: Ward, targets: [Quake]}
expect:
  - {player: B, life: 24}
  - {player: B, zone: hand, count: 1}
---
name: Each part of the damage has its own condition
cards:
  - {name: Spout, cost: "{1}", type: Sorcery, text: "Spout deals 3 damage to each creature without flying if {R} was spent to cast this spell and 3 damage to each creature with flying if {G} was spent to cast this spell."}
  - {name: Kite, cost: "{0}", type: Creature — Bird, pt: "1/1", text: "Flying"}
players:
  - {name: A, battlefield: [Forest], hand: [Spout]}
  - {name: B, battlefield: [Kite, Grizzly Bears]}
script:
  - {cast: Spout}
expect:
  - {card: Grizzly Bears}
  - {zone: graveyard, card: Kite}
---
name: A player who is dealt the damage gains no more life
cards:
  - {name: Fury, cost: "{0}", type: Creature — Spirit, pt: "1/1", text: "Whenever this creature is dealt damage, it deals that much damage to any other target. If a player is dealt damage this way, they can't gain life for the rest of the game."}
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Healer, cost: "{0}", type: Creature — Elf, pt: "1/1", text: "When this creature enters, you gain 1 life."}
players:
  - {name: A, battlefield: [Fury], hand: [Zap], choices: [B]}
  - {name: B, hand: [Healer]}
script:
  - {cast: Zap, targets: [Fury]}
  - {turn: 2, player: B, cast: Healer}
expect:
  - {player: B, life: 18}
---
name: Only what the spell damaged is exiled instead
cards:
  - {name: Torch, cost: "{0}", type: Instant, text: "Torch deals 2 damage to target creature.\nIf a permanent dealt damage by Torch would die this turn, exile it instead."}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target creature."}
players:
  - {name: A, hand: [Torch, 2 Slay]}
  - {name: B, battlefield: [Ox, Grizzly Bears]}
script:
  - {cast: Torch, targets: [Ox]}
  - {resolve: all}
  - {cast: Slay, targets: [Ox]}
  - {cast: Slay, targets: [Grizzly Bears]}
expect:
  - {zone: exile, card: Ox}
  - {zone: graveyard, card: Grizzly Bears}
---
name: With deathtouch, all but 1 of the damage at a time is excess
rules: [120.10]
cards:
  - {name: Glee, cost: "{0}", type: Enchantment, text: "Whenever a creature an opponent controls is dealt excess damage, you gain that much life."}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Asp, cost: "{0}", type: Creature — Snake, pt: "1/1", text: "Deathtouch"}
players:
  - {name: A, battlefield: [Glee, Grizzly Bears, Asp]}
  - {name: B, battlefield: [Ox]}
script:
  - {turn: 2, step: attackers, player: B, attack: [Ox]}
  - {step: blockers, player: A, block: [{card: Grizzly Bears, attacker: Ox}, {card: Asp, attacker: Ox}]}
until: {turn: 2, step: damage}
expect:
  - {player: A, life: 22}
---
name: Excess damage draws only if a Giant or spell that you controlled has dealt damage to the creature this turn
rules: [120.10, 603.4]
cards:
  - {name: Flame, type: Enchantment, text: "Whenever a creature or planeswalker an opponent controls is dealt excess damage, if a Giant, Wizard, or spell you controlled dealt damage to it this turn, you gain 1 life."}
  - {name: Ox, type: Creature — Ox, pt: 2/2}
  - {name: Yak, type: Creature — Ox, pt: 2/2}
  - {name: Elk, type: Creature — Elk, pt: 2/2}
  - {name: Giant Cub, type: Creature — Giant, pt: 1/1, text: "Sacrifice this creature: It deals 3 damage to target creature."}
  - {name: Nick, cost: "{0}", type: Instant, text: Nick deals 1 damage to target creature.}
  - {name: Blast, cost: "{0}", type: Instant, text: Blast deals 3 damage to target creature.}
players:
  - {name: A, battlefield: [Flame, Giant Cub], hand: [Nick]}
  - {name: B, battlefield: [Ox, Yak, Elk], hand: [2 Blast]}
script:
  - {cast: Nick, targets: [Ox]}
  - {resolve: all}
  - {player: B, cast: Blast, targets: [Yak]}
  - {resolve: all}
  - {expect: [{player: A, life: 20}]}
  - {cast: Blast, targets: [Ox]}
  - {resolve: all}
  - {player: A, expect: [{player: A, life: 21}]}
  - {activate: Sacrifice, targets: [Elk]}
expect:
  - {player: A, life: 22}

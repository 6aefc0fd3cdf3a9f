name: One of several targets is changed to a given creature, and only if that is legal
rules: [115.7b]
cards:
  - {name: Cub, type: Creature — Bear, pt: 2/2}
  - {name: Calf, type: Creature — Ox, pt: 2/2}
  - {name: Decoy, type: Creature — Horror, pt: 0/4, text: "{0}: Change a target of target spell or ability to this creature."}
  - {name: Volley, cost: "{0}", type: Instant, text: Volley deals 1 damage to each of two target creatures.}
  - {name: Jab, cost: "{0}", type: Instant, text: Jab deals 1 damage to target player.}
players:
  - {name: A, hand: [Volley, Jab]}
  - {name: B, battlefield: [Cub, Calf, Decoy], choices: [Calf]}
script:
  - {cast: Volley, targets: [Cub, Calf]}
  - {player: B, activate: "{0}", targets: [Volley]}
  - {activate: "{0}", targets: [Volley]}
  - {resolve: all}
  - {player: A, cast: Jab, targets: [B]}
  - {player: B, activate: "{0}", targets: [Jab]}
expect:
  - {card: Cub, damage: 1}
  - {card: Calf, damage: 0}
  - {card: Decoy, damage: 1}
  - {player: B, life: 19}
---
name: A number chosen at random is no die roll, and a card that is cast is no longer among the exiled cards
cards:
  - {name: Cub, cost: "{5}", type: Creature — Bear, pt: 2/2}
  - {name: Dud, cost: "{0}", type: Sorcery, text: You gain 9 life.}
  - {name: Gambler, type: Enchantment, text: "Whenever you roll a die, you gain 1 life."}
  - {name: Trick, cost: "{0}", type: Instant, text: "Counter target spell. Choose 1 or 2 at random. Its controller mills that many cards, then exiles cards from the top of their library until they exile a nonland card with a different name than that spell. They may cast that card without paying its mana cost. Then they put the exiled cards on the bottom of their library in a random order."}
players:
  - {name: A, battlefield: [Gambler], hand: [Dud, Trick], library: [Island, Island, Dud, Cub, Forest], choices: [true]}
  - {name: B}
script:
  - {cast: Dud}
  - {cast: Trick, targets: [Dud]}
expect:
  - {card: Cub}
  - {player: A, life: 20}
  - {zone: exile, count: 0}
  - {zone: library, card: Dud, count: 1}
---
name: Creatures explore in the order that their controller chooses
rules: [701.44d]
cards:
  - {name: Cub, type: Creature — Bear, pt: 2/2}
  - {name: Calf, type: Creature — Ox, pt: 2/2}
  - {name: Survey, cost: "{0}", type: Sorcery, text: Each creature you control explores.}
players:
  - {name: A, battlefield: [Cub, Calf], hand: [Survey], library: [Forest, Survey], choices: [Calf, false]}
  - {name: B}
script:
  - {cast: Survey}
expect:
  - {card: Cub, pt: 3/3}
  - {card: Calf, pt: 2/2}
---
name: A creature has hexproof until it first deals damage, and keeps its own through cleanup
rules: [514.2]
cards:
  - {name: Wyrm, type: Creature — Dragon, pt: 1/5, text: "This creature has hexproof if it hasn't dealt damage yet.\nDamage isn't removed from this creature during cleanup steps."}
  - {name: Cub, type: Creature — Bear, pt: 2/2}
players:
  - {name: A, battlefield: [Wyrm]}
  - {name: B, battlefield: [Cub]}
script:
  - {expect: [{card: Wyrm, has: hexproof}]}
  - {step: attackers, attack: [Wyrm]}
  - {step: blockers, block: [{card: Cub, attacker: Wyrm}]}
until: {turn: 2, step: main1}
expect:
  - {card: Wyrm, lacks: hexproof, damage: 2}
  - {card: Cub, damage: 0}
---
name: A player who does not lose for having no life still loses to poison
rules: [704.5a, 704.5c]
cards:
  - {name: Tome, type: Artifact, text: You don't lose the game for having 0 or less life.}
  - {name: Drain, cost: "{0}", type: Sorcery, text: You lose 25 life.}
  - {name: Venom, cost: "{0}", type: Sorcery, text: You get ten poison counters.}
players:
  - {name: A, battlefield: [Tome], hand: [Drain, Venom]}
  - {name: B}
script:
  - {cast: Drain}
  - {cast: Venom}
expect:
  - {player: A, life: -5}
  - {player: A, counters: {poison: 10}}
  - {player: A, result: lost}
---
name: A spell that can't be copied is not
cards:
  - {name: Balm, cost: "{0}", type: Instant, text: "This spell can't be copied.\nYou gain 1 life."}
  - {name: Echo, cost: "{0}", type: Instant, text: Copy target spell.}
players:
  - {name: A, hand: [Balm, Echo]}
  - {name: B}
script:
  - {cast: Balm}
  - {cast: Echo, targets: [Balm]}
expect:
  - {player: A, life: 21}
---
name: A face-down card in exile is turned up, and is then judged as it is
cards:
  - {name: Cub, type: Creature — Bear, pt: 2/2}
  - {name: Egg, cost: "{0}", type: Artifact, text: "When this artifact enters, exile a card from your hand face down.\n{T}: Turn the exiled card face up. If it's a creature card, put it onto the battlefield under your control."}
players:
  - {name: A, hand: [Egg, Cub]}
  - {name: B}
script:
  - {cast: Egg}
  - {resolve: all}
  - {activate: "{T}"}
expect:
  - {card: Cub, pt: 2/2}
---
name: An ability that triggers only once does not trigger in a later turn
cards:
  - {name: Charm, type: Enchantment, text: "At the beginning of each upkeep, you gain 1 life. This ability triggers only once."}
players:
  - {name: A, battlefield: [Charm]}
  - {name: B}
until: {turn: 3, step: main1}
expect:
  - {player: A, life: 21}
---
name: A later row of results makes the same tokens, and may roll again
rules: [706.3]
rolls: [20, 20, 3]
cards:
  - {name: Swarm, cost: "{0}", type: Sorcery, text: "Roll a d20.\n1—14 | Create a 1/1 red Goblin creature token.\n15—20 | Create two of those tokens. You may roll again."}
players:
  - {name: A, hand: [Swarm], choices: [true, true]}
  - {name: B}
script:
  - {cast: Swarm}
expect:
  - {zone: battlefield, card: Goblin, count: 5}
---
name: Every player's chosen type counts for all players
cards:
  - {name: Cub, type: Creature — Bear, pt: 2/2}
  - {name: Calf, type: Creature — Ox, pt: 2/2}
  - {name: Imp, type: Creature — Imp, pt: 1/1}
  - {name: Bidding, cost: "{0}", type: Sorcery, text: Each player chooses a creature type. Each player returns all creature cards of a type chosen this way from their graveyard to the battlefield.}
players:
  - {name: A, hand: [Bidding], graveyard: [Cub, Calf, Imp], choices: [Bear]}
  - {name: B, graveyard: [Cub], choices: [Ox]}
script:
  - {cast: Bidding}
expect:
  - {player: A, zone: battlefield, count: 2}
  - {player: B, card: Cub}
  - {zone: graveyard, card: Imp}
---
name: Two cards from different zones enter together, and a delayed trigger waits for a token in a later turn
cards:
  - {name: Cub, type: Creature — Bear, pt: 2/2}
  - {name: Hearth, cost: "{0}", type: Sorcery, text: "Exile up to one target creature you own, then search your library for a basic land card. Put both cards onto the battlefield under your control, then shuffle."}
  - {name: Shrine, type: Artifact, text: "{T}: Exile the top card of your library face down and look at it. Create a 2/2 colorless Spirit creature token. When that token leaves the battlefield, put the exiled card into your hand."}
  - {name: Blight, cost: "{0}", type: Instant, text: Destroy target creature.}
players:
  - {name: A, battlefield: [{card: Cub, tapped: true}, Shrine], hand: [Hearth], library: [Island, Forest], choices: [Forest]}
  - {name: B, hand: [Blight]}
script:
  - {cast: Hearth, targets: [Cub]}
  - {resolve: all}
  - {activate: "{T}"}
  - {turn: 2, player: B, cast: Blight, targets: [Spirit]}
expect:
  - {card: Cub}
  - {card: Forest}
  - {player: A, zone: hand, card: Island}
---
name: A kicker's X can't be 0, and is known to the permanent as it enters
rules: [107.3m]
cards:
  - {name: Diver, cost: "{0}", type: Creature — Rogue, pt: 2/1, text: "Kicker {X}. X can't be 0.\nWhen this creature enters, if it was kicked, you gain X life."}
players:
  - {name: A, battlefield: [2 Island], hand: [2 Diver], choices: [true, 2]}
  - {name: B}
script:
  - {cast: Diver}
  - {cast: Diver}
expect:
  - {player: A, life: 22}
  - {player: A, never_offered: 0}
  - {zone: battlefield, card: Diver, count: 2}
---
name: What is done as a permanent transforms is done only for the face that says so
cards:
  - name: Cub
    type: Creature — Bear
    pt: 2/2
    layout: transform
    text: "{0}: Transform this creature."
    back: {name: Brute, type: Creature — Bear, pt: 4/4, text: "As this creature transforms into Brute, you gain 3 life.\n{0}: Transform this creature."}
players:
  - {name: A, battlefield: [Cub]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: 1}
  - {expect: [{player: A, life: 23}]}
  - {activate: "{0}"}
expect:
  - {player: A, life: 23}
  - {card: Cub}
---
name: A player may look at the face-down creatures of others
rules: [708.5]
cards:
  - {name: Lurker, cost: "{5}", type: Creature — Beast, pt: 4/4, text: "Morph {2}"}
  - {name: Lens, cost: "{0}", type: Artifact, text: "Flash\nYou may look at face-down creatures your opponents control any time."}
players:
  - {name: A, battlefield: [3 Forest], hand: [Lurker]}
  - {name: B, hand: [Lens]}
script:
  - {cast: Lurker, using: morph}
  - {resolve: all}
  - {expect: [{card: face-down, seen_by: [A]}]}
  - {player: B, cast: Lens}
expect:
  - {card: face-down, seen_by: [A, B]}
---
name: An ability that can't be copied is not
cards:
  - {name: Well, type: Artifact, text: "{X}: You gain X life. This ability can't be copied and X can't be 0."}
  - {name: Echo, cost: "{0}", type: Instant, text: Copy target activated ability.}
players:
  - {name: A, battlefield: [Well, Forest], hand: [Echo]}
  - {name: B}
script:
  - {activate: "{X}"}
  - {cast: Echo, targets: [Well]}
expect:
  - {player: A, life: 21}
---
name: The copy of an Omen ceases to exist although the library is shuffled
rules: [704.5e, 720.3d]
cards:
  - {name: Drake, cost: "{9}", type: Creature — Dragon, pt: 1/1, layout: adventure, back: {name: Portent, cost: "{0}", type: Sorcery — Omen, text: You gain 1 life.}}
  - {name: Echo, cost: "{0}", type: Instant, text: Copy target sorcery spell.}
players:
  - {name: A, hand: [Drake, Echo], library: [5 Wastes]}
  - {name: B}
script:
  - {cast: Portent}
  - {cast: Echo, targets: [Portent]}
expect:
  - {player: A, life: 22}
  - {player: A, zone: library, count: 6}
---
name: Devour takes only what it names, and a creature endures for X
cards:
  - {name: Maw, cost: "{0}", type: Creature — Beast, pt: 1/1, text: "Devour artifact 2\n{X}, {T}: This creature endures X.\nHaste"}
  - {name: Cog, type: Artifact}
  - {name: Cub, type: Creature — Bear, pt: 2/2}
players:
  - {name: A, battlefield: [Cog, Cub, 3 Forest], hand: [Maw], choices: [Cog, 3, true]}
  - {name: B}
script:
  - {cast: Maw}
  - {resolve: all}
  - {expect: [{card: Maw, pt: 3/3}, {card: Cub}]}
  - {activate: "{X}"}
expect:
  - {card: Maw, pt: 6/6}
---
name: Protection from each opponent leaves a player's own spells alone
cards:
  - {name: Ward, type: Artifact, text: You have protection from each of your opponents.}
  - {name: Blast, cost: "{0}", type: Instant, text: Blast deals 2 damage to each player.}
players:
  - {name: A, battlefield: [Ward], hand: [Blast]}
  - {name: B, hand: [Blast]}
script:
  - {cast: Blast}
  - {player: B, cast: Blast}
expect:
  - {player: A, life: 18}
  - {player: B, life: 16}

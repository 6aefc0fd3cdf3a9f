name: Buyback returns a spell only if it resolves
rules: [702.27a]
cards:
  - {name: Trick, cost: "{0}", type: Instant, text: "Target creature gets +1/+1 until end of turn.\nBuyback {0}"}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target creature."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Trick, Slay], choices: [true, true]}
  - {name: B}
script:
  - {cast: Trick}
  - {resolve: all}
  - {cast: Trick}
  - {cast: Slay}
expect:
  - {zone: graveyard, card: Trick}
---
name: Kickers are counted
rules: [702.33b, 702.33c]
cards:
  - {name: Trick, cost: "{0}", type: Instant, text: "Kicker {0} and/or {0}\nIf this spell was kicked twice, you gain 10 life."}
  - {name: Many, cost: "{0}", type: Instant, text: "Multikicker {1}\nYou gain 1 life for each time this spell was kicked."}
  - {name: Once, cost: "{0}", type: Instant, text: "Kicker—Pay 1 life.\nIf this spell was kicked, draw a card."}
players:
  - {name: A, battlefield: [3 Forest], hand: [Trick, Many, Once], choices: [true, true, 3, true]}
  - {name: B}
script:
  - {cast: Trick}
  - {cast: Many}
  - {cast: Once}
expect:
  - {player: A, life: 32}
  - {zone: hand, count: 1}
---
name: A spell cast with flashback is exiled even if it is returned to hand
rules: [702.34a]
cards:
  - {name: Trick, cost: "{9}", type: Instant, text: "You gain 1 life.\nFlashback {0}"}
  - {name: Undo, cost: "{0}", type: Instant, text: "Return target spell to its owner's hand."}
players:
  - {name: A, graveyard: [2 Trick], hand: [Undo]}
  - {name: B}
script:
  - {cast: Trick, using: flashback}
  - {resolve: all}
  - {cast: Trick, using: flashback}
  - {cast: Undo}
expect:
  - {zone: exile, card: Trick, count: 2}
  - {player: A, life: 21}
---
name: Madness casts the card or puts it into the graveyard
rules: [702.35a]
cards:
  - {name: Trick, cost: "{9}", type: Sorcery, text: "You gain 1 life.\nMadness {0}"}
  - {name: Dump, cost: "{0}", type: Instant, text: "Discard your hand."}
players:
  - {name: A, hand: [2 Trick, Dump], choices: [true, false]}
  - {name: B}
script:
  - {cast: Dump}
expect:
  - {player: A, life: 21}
  - {zone: graveyard, card: Trick, count: 2}
---
name: Morph casts a card face down and turns it up
rules: [702.37a]
cards:
  - {name: Subject, cost: "{9}", type: Creature — Elf, pt: 5/5, text: "Morph {0}"}
players:
  - {name: A, battlefield: [3 Forest], hand: [Subject]}
  - {name: B}
script:
  - {cast: Subject, using: morph}
  - {resolve: all}
  - {expect: [{card: face-down, pt: 2/2, lacks: [ward]}]}
  - {activate: turn face up}
expect:
  - {card: Subject, pt: 5/5}
---
name: Megamorph casts a card face down and turns it up
rules: [702.37b]
cards:
  - {name: Subject, cost: "{9}", type: Creature — Elf, pt: 5/5, text: "Megamorph {0}"}
players:
  - {name: A, battlefield: [3 Forest], hand: [Subject]}
  - {name: B}
script:
  - {cast: Subject, using: morph}
  - {resolve: all}
  - {expect: [{card: face-down, pt: 2/2, lacks: [ward]}]}
  - {activate: turn face up}
expect:
  - {card: Subject, pt: 6/6}
---
name: Disguise casts a card face down and turns it up
rules: [702.168a]
cards:
  - {name: Subject, cost: "{9}", type: Creature — Elf, pt: 5/5, text: "Disguise {0}"}
players:
  - {name: A, battlefield: [3 Forest], hand: [Subject]}
  - {name: B}
script:
  - {cast: Subject, using: disguise}
  - {resolve: all}
  - {expect: [{card: face-down, pt: 2/2, has: [ward]}]}
  - {activate: turn face up}
expect:
  - {card: Subject, pt: 5/5}
---
name: Storm counts only the spells cast before it
rules: [702.40a]
cards:
  - {name: Trick, cost: "{0}", type: Instant, text: "You gain 1 life.\nStorm"}
  - {name: Peek, cost: "{0}", type: Instant, text: "Draw a card."}
players:
  - {name: A, hand: [Trick, 3 Peek]}
  - {name: B}
script:
  - {cast: Peek}
  - {cast: Peek}
  - {cast: Trick}
  - {cast: Peek}
expect:
  - {player: A, life: 23}
---
name: Gravestorm counts the permanents that died
rules: [702.69a]
cards:
  - {name: Trick, cost: "{0}", type: Instant, text: "You gain 1 life.\nGravestorm"}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target creature."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Trick, Slay]}
  - {name: B}
script:
  - {cast: Slay}
  - {resolve: all}
  - {cast: Trick}
expect:
  - {player: A, life: 22}
---
name: Affinity and undaunted reduce the cost
rules: [702.41a, 702.125a]
cards:
  - {name: Ornithopter, cost: "{0}", type: Artifact Creature — Thopter, pt: 0/2, text: Flying}
  - {name: Subject, cost: "{3}", type: Creature — Elf, pt: 2/2, text: "Affinity for artifacts\nUndaunted"}
players:
  - {name: A, battlefield: [2 Ornithopter], hand: [Subject]}
  - {name: B}
script:
  - {cast: Subject}
expect:
  - {card: Subject}
---
name: Replicate, conspire and casualty copy the spell
rules: [702.56a, 702.78a, 702.153a]
cards:
  - {name: Hill Giant, cost: "{3}{R}", type: Creature — Giant, pt: 3/3}
  - {name: Trick, cost: "{0}", type: Instant, text: "You gain 1 life.\nReplicate {1}"}
  - {name: Plot, cost: "{G}", type: Instant, text: "You gain 10 life.\nConspire"}
  - {name: Loss, cost: "{0}", type: Instant, text: "Casualty 3\nYou gain 100 life."}
players:
  - {name: A, battlefield: [3 Forest, 2 Grizzly Bears, Hill Giant], hand: [Trick, Plot, Loss], choices: [2, true, true]}
  - {name: B}
script:
  - {cast: Trick}
  - {cast: Plot}
  - {cast: Loss}
expect:
  - {player: A, life: 243}
---
name: A suspended creature is cast when its time is up, with haste
rules: [702.62a]
cards:
  - {name: Subject, cost: "{9}", type: Creature — Elf, pt: 2/2, text: "Suspend 2—{0}"}
players:
  - {name: A, hand: [Subject], choices: [true]}
  - {name: B}
script:
  - {activate: suspend}
  - {turn: 3, step: main1, expect: [{zone: exile, card: Subject, counters: {time: 1}}]}
  - {turn: 5, attack: [Subject]}
until: {turn: 5, step: damage}
expect:
  - {player: B, life: 18}
---
name: A sorcery is suspended only when it could be cast
rules: [702.62a]
cards:
  - {name: Trick, cost: "{9}", type: Sorcery, text: "You gain 1 life.\nSuspend 1—{0}"}
players:
  - {name: A, hand: [Trick], choices: [true]}
  - {name: B}
script:
  - {step: upkeep, expect: [{player: A, cannot_activate: suspend}]}
  - {step: main1, activate: suspend}
until: {turn: 3, step: upkeep}
expect:
  - {player: A, life: 21}
---
name: An evoked creature is sacrificed
rules: [702.74a]
cards:
  - {name: Subject, cost: "{1}", type: Creature — Elf, pt: 2/2, text: "Evoke {0}"}
players:
  - {name: A, battlefield: [Forest], hand: [2 Subject]}
  - {name: B}
script:
  - {cast: Subject, using: evoke}
  - {cast: Subject}
expect:
  - {card: Subject, count: 1}
  - {zone: graveyard, card: Subject, count: 1}
---
name: Retrace and jump-start discard a card, and only jump-start exiles
rules: [702.81a, 702.133a]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "You gain 1 life.\nRetrace"}
  - {name: Jolt, cost: "{0}", type: Sorcery, text: "You gain 1 life.\nJump-start"}
players:
  - {name: A, graveyard: [Trick, Jolt], hand: [Forest, Shock]}
  - {name: B}
script:
  - {cast: Trick, using: retrace}
  - {cast: Jolt, using: jump-start}
expect:
  - {zone: hand, count: 0}
  - {zone: graveyard, card: Trick}
  - {zone: exile, card: Jolt}
  - {player: A, life: 22}
---
name: Cascade casts the first cheaper card and buries the rest
rules: [702.85a]
cards:
  - {name: Hill Giant, cost: "{3}{R}", type: Creature — Giant, pt: 3/3}
  - {name: Subject, cost: "{3}", type: Creature — Elf, pt: 2/2, text: "Cascade"}
players:
  - {name: A, battlefield: [3 Forest], hand: [Subject], library: [Island, Hill Giant, Grizzly Bears, Swamp], choices: [true]}
  - {name: B}
script:
  - {cast: Subject}
expect:
  - {card: Grizzly Bears}
  - {zone: exile, count: 0}
  - {player: A, zone: library, count: 3}
---
name: Rebound casts the spell once more
rules: [702.88a]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "You gain 1 life.\nRebound"}
players:
  - {name: A, hand: [Trick], choices: [true]}
  - {name: B}
script:
  - {cast: Trick}
until: {turn: 5, step: upkeep}
expect:
  - {player: A, life: 22}
  - {zone: graveyard, card: Trick}
---
name: Dash returns the creature and blitz sacrifices it
rules: [702.109a, 702.152a]
cards:
  - {name: Subject, cost: "{9}", type: Creature — Elf, pt: 2/2, text: "Dash {0}"}
  - {name: Other, cost: "{9}", type: Creature — Elf, pt: 2/2, text: "Blitz {0}"}
players:
  - {name: A, hand: [Subject, Other]}
  - {name: B}
script:
  - {cast: Subject, using: dash}
  - {cast: Other, using: blitz}
  - {attack: [Subject, Other]}
until: {step: end}
expect:
  - {player: B, life: 16}
  - {zone: hand, card: Subject}
  - {zone: graveyard, card: Other}
  - {zone: hand, card: Wastes}
---
name: Awaken adds a target
rules: [702.113a]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "You gain 1 life.\nAwaken 3—{0}"}
players:
  - {name: A, battlefield: [Forest], hand: [2 Trick]}
  - {name: B}
script:
  - {cast: Trick}
  - {cast: Trick, using: awaken}
expect:
  - {card: Forest, pt: 3/3, is: [land, Elemental], has: [haste]}
  - {player: A, life: 22}
---
name: Surge and spectacle need something to have happened
rules: [702.117a, 702.137a]
cards:
  - {name: Subject, cost: "{9}", type: Creature — Elf, pt: 2/2, text: "Surge {0}"}
  - {name: Other, cost: "{9}", type: Creature — Elf, pt: 2/2, text: "Spectacle {0}"}
players:
  - {name: A, battlefield: [Mountain], hand: [Subject, Other, Shock]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Subject}, {player: A, cannot_cast: Other}]}
  - {cast: Shock, targets: [B]}
  - {cast: Subject}
  - {cast: Other}
expect:
  - {is: [Elf], count: 2}
---
name: Aftermath is cast only from a graveyard
rules: [702.127a]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "Aftermath\nYou gain 1 life."}
players:
  - {name: A, hand: [Trick], graveyard: [Trick]}
  - {name: B}
script:
  - {cast: Trick}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Trick}]}
expect:
  - {zone: exile, card: Trick}
---
name: A creature escapes with counters
rules: [702.138a, 702.138c]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Escape—{0}, Exile two other cards from your graveyard.\nThis creature escapes with a +1/+1 counter on it."}
players:
  - {name: A, hand: [Subject], graveyard: [Subject, 2 Forest]}
  - {name: B}
script:
  - {cast: Subject, using: escape}
  - {cast: Subject}
expect:
  - {card: Subject, pt: 3/3, count: 1}
  - {card: Subject, pt: 2/2, count: 1}
  - {zone: exile, count: 2}
---
name: Foretold and plotted cards wait for a later turn, and a plotted one for a main phase
rules: [702.143a, 702.170d]
cards:
  - {name: Trick, cost: "{9}", type: Instant, text: "You gain 1 life.\nForetell {0}"}
  - {name: Plan, cost: "{9}", type: Instant, text: "You gain 1 life.\nPlot {0}"}
players:
  - {name: A, battlefield: [2 Forest], hand: [Trick, Plan]}
  - {name: B}
script:
  - {activate: foretell}
  - {activate: plot}
  - {expect: [{player: A, cannot_cast: Trick}, {player: A, cannot_cast: Plan}]}
  - {turn: 2, cast: Trick}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Plan}]}
  - {turn: 3, cast: Plan}
expect:
  - {player: A, life: 22}
---
name: Squad and offspring make copies that make no more
rules: [702.157a, 702.175a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Squad {1}"}
  - {name: Other, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Offspring {0}"}
players:
  - {name: A, battlefield: [2 Forest], hand: [Subject, Other], choices: [2, true]}
  - {name: B}
script:
  - {cast: Subject}
  - {cast: Other}
expect:
  - {card: Subject, count: 3}
  - {card: Other, count: 2}
  - {token: true, pt: 1/1, count: 1}
---
name: Bargain sacrifices an artifact
rules: [702.166a]
cards:
  - {name: Ornithopter, cost: "{0}", type: Artifact Creature — Thopter, pt: 0/2, text: Flying}
  - {name: Trick, cost: "{0}", type: Instant, text: "Bargain\nIf this spell was bargained, you gain 3 life."}
players:
  - {name: A, battlefield: [Ornithopter], hand: [2 Trick], choices: [true]}
  - {name: B}
script:
  - {cast: Trick}
  - {cast: Trick}
expect:
  - {player: A, life: 23}
---
name: A warped creature is exiled, and stays when it is cast again
rules: [702.185a]
cards:
  - {name: Subject, cost: "{1}", type: Creature — Elf, pt: 2/2, text: "Warp {0}"}
players:
  - {name: A, battlefield: [Forest], hand: [Subject]}
  - {name: B}
script:
  - {cast: Subject, using: warp}
  - {turn: 3, expect: [{zone: exile, card: Subject}, {player: A, cannot_cast: Subject, using: warp}]}
  - {cast: Subject}
until: {turn: 4}
expect:
  - {card: Subject}
---
name: Web-slinging returns a tapped creature
rules: [702.188a]
cards:
  - {name: Hill Giant, cost: "{3}{R}", type: Creature — Giant, pt: 3/3}
  - {name: Subject, cost: "{9}", type: Creature — Elf, pt: 2/2, text: "Web-slinging {0}"}
players:
  - {name: A, battlefield: [Hill Giant, Grizzly Bears], hand: [Subject]}
  - {name: B}
script:
  - {attack: [Grizzly Bears]}
  - {step: main2, cast: Subject}
expect:
  - {card: Subject}
  - {zone: hand, card: Grizzly Bears}
---
name: Entwine and escalate charge for more modes
rules: [702.42a, 702.120a]
cards:
  - {name: Trick, cost: "{0}", type: Instant, text: "Choose one —\n• You gain 1 life.\n• You gain 10 life.\nEntwine—Pay 2 life."}
  - {name: More, cost: "{0}", type: Instant, text: "Escalate—Pay 4 life.\nChoose one or both —\n• You gain 1 life.\n• You gain 10 life."}
players:
  - {name: A, hand: [Trick, More], choices: [true, mode 1, mode 2]}
  - {name: B}
script:
  - {cast: Trick}
  - {cast: More}
expect:
  - {player: A, life: 36}
---
name: Spree and tiered modes have costs of their own
rules: [702.172a, 702.183a]
cards:
  - {name: Trick, cost: "{0}", type: Instant, text: "Spree\n+ {1} — You gain 1 life.\n+ {2} — You gain 10 life."}
  - {name: Tier, cost: "{0}", type: Instant, text: "Tiered\n• {1} — Draw a card.\n• {2} — Draw two cards."}
players:
  - {name: A, battlefield: [6 Forest], hand: [Trick, Tier], choices: [[mode 1, mode 2], mode 2]}
  - {name: B}
script:
  - {cast: Trick}
  - {cast: Tier}
expect:
  - {player: A, life: 31}
  - {zone: hand, count: 2}
  - {tapped: true, count: 5}
---
name: A foretold card was foretold whatever it is cast for
rules: [702.143c]
cards:
  - {name: Omen, cost: "{9}", type: Sorcery, text: "You gain 1 life. If this spell was foretold, you gain 5 life.\nForetell {9}"}
  - {name: Unseal, cost: "{0}", type: Sorcery, text: You may cast a card you own in exile without paying its mana cost.}
players:
  - {name: A, battlefield: [2 Forest], hand: [Omen, Unseal], choices: [true]}
  - {name: B}
script:
  - {activate: foretell}
  - {cast: Unseal}
expect:
  - {player: A, life: 26}
---
name: A card that could not be unearthed stays in the graveyard
rules: [702.84a]
cards:
  - {name: Crawler, cost: "{1}", type: Creature — Zombie, pt: 1/1, text: "Unearth {0}"}
  - {name: Cage, type: Artifact, text: Creature cards in graveyards can't enter the battlefield.}
players:
  - {name: A, battlefield: [Cage], graveyard: [Crawler]}
  - {name: B}
script:
  - {activate: Unearth}
until: {turn: 2, step: upkeep}
expect:
  - {zone: graveyard, card: Crawler}
---
name: A megamorph has its counter by the time that it is face up
rules: [702.37b]
cards:
  - {name: Lurker, cost: "{9}", type: Creature — Beast, pt: 3/3, text: "Megamorph {0}"}
  - {name: Watcher, type: Enchantment, text: "Whenever a creature with power 4 or greater is turned face up, you gain 1 life."}
players:
  - {name: A, battlefield: [Watcher, 3 Forest], hand: [Lurker]}
  - {name: B}
script:
  - {cast: Lurker, using: morph}
  - {resolve: all}
  - {activate: turn face up}
expect:
  - {card: Lurker, pt: 4/4}
  - {player: A, life: 21}
---
name: A spell has no storm from a creature that was sacrificed to pay for it
rules: [601.2i, 611.3b]
cards:
  - {name: Gale Caller, type: Creature — Wizard, pt: 1/1, text: Sorcery spells you cast have storm.}
  - {name: Breath, cost: "{0}", type: Instant, text: You gain 1 life.}
  - {name: Offering, cost: "{0}", type: Sorcery, text: "As an additional cost to cast this spell, sacrifice a creature.\nYou gain 10 life."}
players:
  - {name: A, battlefield: [Gale Caller], hand: [Breath, Offering]}
  - {name: B}
script:
  - {cast: Breath}
  - {cast: Offering}
expect:
  - {zone: graveyard, card: Gale Caller}
  - {player: A, life: 31}
---
name: A discard trigger finds a card with madness that was not cast
rules: [400.7k, 702.35c]
cards:
  - {name: Mad Imp, cost: "{B}", type: Creature — Imp, text: "Madness {0}", pt: 1/1}
  - {name: Shredder, type: Artifact, text: "Discard a card: You gain 1 life."}
  - {name: Scavenger Shrine, type: Enchantment, text: "Whenever a player discards a creature card, put that card from a graveyard onto the battlefield under your control."}
players:
  - {name: A, battlefield: [Scavenger Shrine]}
  - {name: B, battlefield: [Shredder], hand: [Mad Imp], choices: [false]}
script:
  - {player: B, activate: Discard a card}
expect:
  - {player: A, card: Mad Imp}

name: An unearthed creature that has phased out and in is still exiled when it leaves
rules: [702.84a, 702.26d]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Unearth {0}"}
  - {name: Fade, cost: "{0}", type: Instant, text: "Target creature phases out."}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target creature."}
players:
  - {name: A, graveyard: [Subject], hand: [Fade, Slay]}
  - {name: B}
script:
  - {activate: Unearth}
  - {cast: Fade, targets: [Subject]}
  - {turn: 3, cast: Slay, targets: [Subject]}
expect:
  - {card: Subject, zone: exile}
---
name: An opponent who was dealt damage counts after leaving the game
rules: [800.4i, 702.54a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Bloodthirst 1"}
  - {name: Blast, cost: "{0}", type: Sorcery, text: "Blast deals 20 damage to target player."}
players:
  - {name: A, hand: [Blast, Subject]}
  - {name: B}
  - {name: C}
script:
  - {cast: Blast, targets: [B]}
  - {cast: Subject}
expect:
  - {player: B, result: lost}
  - {card: Subject, pt: 3/3}
---
name: A tenth permanent has what the city's blessing gives it when triggers look at it
rules: [702.131d]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Ascend\nThis creature gets +2/+2 as long as you have the city's blessing."}
  - {name: Watcher, cost: "{0}", type: Enchantment, text: "Whenever a creature you control with power 4 or greater enters, you gain 1 life."}
players:
  - {name: A, battlefield: [8 Forest, Watcher], hand: [Subject]}
  - {name: B}
script:
  - {cast: Subject}
expect:
  - {player: A, life: 21}
---
name: World permanents that enter together all go to the graveyard
rules: [704.5k]
cards:
  - {name: Dawn World, cost: "{0}", type: World Enchantment, text: "All creatures have haste."}
  - {name: Dusk World, cost: "{0}", type: World Enchantment, text: "All creatures have reach."}
  - {name: Renew, cost: "{0}", type: Sorcery, text: "Return all enchantment cards from your graveyard to the battlefield. You gain 1 life for each enchantment you control."}
players:
  - {name: A, graveyard: [Dawn World, Dusk World], hand: [Renew]}
  - {name: B}
script:
  - {cast: Renew}
expect:
  - {player: A, life: 22}
  - {is: [enchantment], count: 0}
---
name: A land that asks about life totals does not see life paid for a land that enters with it
rules: [614.12]
cards:
  - {name: Toll Road, type: Land, text: "As this land enters, you may pay 2 life. If you don't, it enters tapped."}
  - {name: Hovel, type: Land, text: "This land enters tapped unless a player has 13 or less life."}
  - {name: Renew, cost: "{0}", type: Sorcery, text: "Return all land cards from your graveyard to the battlefield."}
players:
  - {name: A, life: 14, graveyard: [Toll Road, Hovel], hand: [Renew], choices: [true]}
  - {name: B}
script:
  - {cast: Renew}
expect:
  - {player: A, life: 12}
  - {card: Hovel, tapped: true}
---
name: Scavenge uses the power that the card last had in the graveyard
rules: [702.97a, 113.7a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: "*/*", text: "Subject's power and toughness are each equal to the number of other creature cards in your graveyard.\nScavenge {0}"}
  - {name: Purge, cost: "{0}", type: Instant, text: "Exile all graveyards."}
players:
  - {name: A, battlefield: [Grizzly Bears], graveyard: [Subject, 2 Grizzly Bears], hand: [Purge]}
  - {name: B}
script:
  - {activate: Scavenge, targets: [Grizzly Bears]}
  - {cast: Purge}
expect:
  - {card: Grizzly Bears, pt: 4/4}
---
name: A discarded card with madness that is not cast is found in the graveyard
rules: [400.7k, 702.35c]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Madness {5}"}
  - {name: Pouch, cost: "{0}", type: Artifact, text: "Whenever you discard a card, exile that card from your graveyard.\n{0}: Discard a card."}
players:
  - {name: A, battlefield: [Pouch], hand: [Subject], choices: [Pouch]}
  - {name: B}
script:
  - {activate: "{0}"}
expect:
  - {card: Subject, zone: exile}
---
name: A copy of a spell that was cast with escape has not escaped
rules: [702.138b, 707.10]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Escape—{0}, Exile one other card from your graveyard.\nThis creature escapes with a +1/+1 counter on it."}
  - {name: Twin, cost: "{0}", type: Instant, text: Copy target creature spell.}
players:
  - {name: A, graveyard: [Subject, Forest], hand: [Twin]}
  - {name: B}
script:
  - {cast: Subject, using: escape}
  - {cast: Twin, targets: [Subject]}
expect:
  - {card: Subject, token: true, pt: 2/2}
  - {card: Subject, token: false, pt: 3/3}
---
name: Trample counts on what an attacker that was declared later assigns to a shared blocker
rules: [702.19b]
cards:
  - {name: Boar, cost: "{0}", type: Creature — Boar, pt: 3/3, text: Trample}
  - {name: Cub, cost: "{0}", type: Creature — Bear, pt: 1/1}
  - {name: Guard, cost: "{0}", type: Creature — Elf, pt: 0/2, text: This creature can block an additional creature each combat.}
players:
  - {name: A, battlefield: [Boar, Cub]}
  - {name: B, battlefield: [Guard]}
script:
  - {step: attackers, attack: [Boar, Cub]}
  - {step: blockers, player: B, block: [{card: Guard, attacker: Boar}, {card: Guard, attacker: Cub}]}
until: {turn: 1, step: main2}
expect:
  - {player: B, life: 18}
---
name: A creature that loses banding loses bands with other
rules: [702.22b]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: Bands with other legendary creatures}
  - {name: Disband, cost: "{0}", type: Instant, text: Target creature loses banding until end of turn.}
players:
  - {name: A, battlefield: [Subject], hand: [Disband]}
  - {name: B}
script:
  - {cast: Disband, targets: [Subject]}
expect:
  - {card: Subject, lacks: [bands with other]}

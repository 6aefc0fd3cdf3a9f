name: Equip, with and without a quality
rules: [702.6a, 702.6c]
cards:
  - {name: Gear, cost: "{0}", type: Artifact — Equipment, text: "Equip Elf {0}\nEquip {1}. Activate only once each turn."}
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Reach"}
players:
  - {name: A, battlefield: [Gear, Subject, Grizzly Bears, 2 Forest]}
  - {name: B}
script:
  - {activate: Equip Elf}
  - {resolve: all}
  - {expect: [{card: Gear, attached_to: Subject}]}
  - {activate: "Equip {1}", targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: [{player: A, cannot_activate: "Equip {1}"}]}
expect:
  - {card: Gear, attached_to: Grizzly Bears}
---
name: Fortify attaches to a land
rules: [702.67a]
cards:
  - {name: Fort, cost: "{0}", type: Artifact — Fortification, text: "Fortify {0}"}
players:
  - {name: A, battlefield: [Fort, Forest]}
  - {name: B}
script:
  - {activate: Fortify}
expect:
  - {card: Fort, attached_to: Forest}
---
name: Living weapon makes a token to carry the Equipment
rules: [702.92a]
cards:
  - {name: Gear, cost: "{0}", type: Artifact — Equipment, text: "Living weapon\nEquipped creature gets +7/+7."}
players:
  - {name: A, hand: [Gear]}
  - {name: B}
script:
  - {cast: Gear}
expect:
  - {token: true, is: [Germ], pt: 7/7}
---
name: For Mirrodin! makes a token to carry the Equipment
rules: [702.163a]
cards:
  - {name: Gear, cost: "{0}", type: Artifact — Equipment, text: "For Mirrodin!\nEquipped creature gets +7/+7."}
players:
  - {name: A, hand: [Gear]}
  - {name: B}
script:
  - {cast: Gear}
expect:
  - {token: true, is: [Rebel], pt: 9/9}
---
name: Job select makes a token to carry the Equipment
rules: [702.182a]
cards:
  - {name: Gear, cost: "{0}", type: Artifact — Equipment, text: "Job select\nEquipped creature gets +7/+7."}
players:
  - {name: A, hand: [Gear]}
  - {name: B}
script:
  - {cast: Gear}
expect:
  - {token: true, is: [Hero], pt: 8/8}
---
name: Ward makes an opponent pay, from their own hand
rules: [702.21a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Ward—Discard a card."}
  - {name: Trick, cost: "{0}", type: Instant, text: "Put a +1/+1 counter on target creature."}
players:
  - {name: A, battlefield: [Subject], hand: [Trick, Island]}
  - {name: B, hand: [2 Trick, Forest], choices: [false, true]}
script:
  - {cast: Trick}
  - {resolve: all}
  - {player: B, cast: Trick}
  - {resolve: all}
  - {player: A, step: main2, expect: [{card: Subject, pt: 3/3}]}
  - {player: B, cast: Trick}
expect:
  - {card: Subject, pt: 4/4}
  - {zone: graveyard, card: Forest}
  - {zone: hand, card: Island}
---
name: Protection and hexproof from a colour stop its spells
rules: [702.11d, 702.16b]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Protection from red"}
  - {name: Other, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Hexproof from red"}
players:
  - {name: A, battlefield: [Subject, Other, Grizzly Bears]}
  - {name: B, battlefield: [Mountain], hand: [Shock]}
script:
  - {player: B, cast: Shock, targets: [Grizzly Bears]}
expect:
  - {player: B, never_offered: Subject}
  - {player: B, never_offered: Other}
---
name: Cumulative upkeep grows until it is not paid
rules: [702.24a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Cumulative upkeep—Pay 2 life."}
players:
  - {name: A, battlefield: [Subject], choices: [true, true, false]}
  - {name: B}
until: {turn: 5, step: upkeep}
expect:
  - {player: A, life: 14}
  - {zone: graveyard, card: Subject}
---
name: Echo is asked for once
rules: [702.30a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Echo—Pay 2 life."}
  - {name: Other, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Echo {5}"}
players:
  - {name: A, hand: [Subject, Other], choices: [true]}
  - {name: B}
script:
  - {cast: Subject}
  - {cast: Other}
until: {turn: 5, step: upkeep}
expect:
  - {player: A, life: 18}
  - {card: Subject}
  - {zone: graveyard, card: Other}
---
name: Fading lasts one upkeep longer than vanishing
rules: [702.32a, 702.63a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Fading 1"}
  - {name: Other, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Vanishing 1"}
players:
  - {name: A, battlefield: [Subject, Other]}
  - {name: B}
script:
  - {expect: [{card: Subject}, {card: Other, count: 0}]}
until: {turn: 3, step: upkeep}
expect:
  - {zone: graveyard, card: Subject}
---
name: Modular, soulshift and afterlife trigger on death
rules: [702.43a, 702.46a, 702.135a]
cards:
  - {name: Ornithopter, cost: "{0}", type: Artifact Creature — Thopter, pt: 0/2, text: Flying}
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Modular 2, soulshift 2, afterlife 1"}
  - {name: Ghost, cost: "{0}", type: Creature — Spirit, pt: 2/2, text: "Flying"}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target creature."}
players:
  - {name: A, battlefield: [Subject, Ornithopter], hand: [Slay], graveyard: [Ghost], choices: [true, true]}
  - {name: B}
script:
  - {cast: Slay, targets: [Subject]}
expect:
  - {card: Ornithopter, pt: 2/4}
  - {zone: hand, card: Ghost}
  - {token: true, has: [flying], count: 1}
---
name: Persist returns a creature once
rules: [702.79a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Persist"}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target creature."}
players:
  - {name: A, battlefield: [Subject], hand: [2 Slay]}
  - {name: B}
script:
  - {cast: Slay}
  - {resolve: all}
  - {expect: [{card: Subject, pt: 1/1}]}
  - {cast: Slay}
expect:
  - {zone: graveyard, card: Subject}
---
name: Undying returns a creature once
rules: [702.93a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Undying"}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target creature."}
players:
  - {name: A, battlefield: [Subject], hand: [2 Slay]}
  - {name: B}
script:
  - {cast: Slay}
  - {resolve: all}
  - {expect: [{card: Subject, pt: 3/3}]}
  - {cast: Slay}
expect:
  - {zone: graveyard, card: Subject}
---
name: Bloodthirst, sunburst and ravenous enter with counters
rules: [702.44a, 702.54a, 702.156a]
cards:
  - {name: Subject, cost: "{X}", type: Creature — Elf, pt: 2/2, text: "Bloodthirst 1, sunburst, ravenous"}
players:
  - {name: A, battlefield: [4 Mountain, 2 Forest], hand: [Shock, Subject], choices: [5]}
  - {name: B}
script:
  - {cast: Shock, targets: [B]}
  - {cast: Subject}
expect:
  - {card: Subject, counters: {"+1/+1": 8}}
  - {zone: hand, count: 1}
---
name: Graft moves a counter, and evolve sees a bigger creature
rules: [702.58a, 702.100a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 9/9, text: "Graft 1"}
  - {name: Other, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Evolve"}
  - {name: Big, cost: "{0}", type: Creature — Elf, pt: 1/3, text: "Reach"}
players:
  - {name: A, battlefield: [Subject, Other], hand: [2 Big], choices: [true]}
  - {name: B}
script:
  - {cast: Big}
  - {cast: Big}
expect:
  - {card: Subject, pt: 9/9}
  - {card: Big, pt: 2/4, count: 1}
---
name: Evolve needs more power or toughness
rules: [702.100a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Evolve"}
  - {name: Big, cost: "{0}", type: Creature — Elf, pt: 1/3, text: "Reach"}
players:
  - {name: A, battlefield: [Subject], hand: [2 Big]}
  - {name: B}
script:
  - {cast: Big}
  - {cast: Big}
expect:
  - {card: Subject, pt: 3/3}
---
name: Devour, unleash and riot are chosen as it enters
rules: [702.82a, 702.98a, 702.136a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Devour 2"}
  - {name: Wild, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Unleash"}
  - {name: Rioter, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Riot"}
players:
  - {name: A, battlefield: [2 Grizzly Bears], hand: [Subject, Wild, Rioter], choices: [[Grizzly Bears, Grizzly Bears], true, false]}
  - {name: B}
script:
  - {cast: Subject}
  - {cast: Wild}
  - {cast: Rioter}
expect:
  - {card: Subject, pt: 6/6}
  - {card: Wild, pt: 3/3}
  - {card: Rioter, pt: 2/2, has: [haste]}
---
name: Changeling and devoid work in every zone
rules: [702.73a, 702.114a]
cards:
  - {name: Subject, cost: "{G}", type: Creature — Elf, pt: 2/2, text: "Changeling, devoid"}
players:
  - {name: A, graveyard: [Subject]}
  - {name: B}
expect:
  - {zone: graveyard, card: Subject, is: [Goblin], is_not: [green]}
---
name: Level up and outlast are activated as sorceries
rules: [702.87a, 702.107a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Level up {0}\nOutlast {0}"}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B}
script:
  - {activate: Level up}
  - {expect: [{player: A, cannot_activate: Outlast}]}
  - {activate: Outlast}
expect:
  - {card: Subject, tapped: true, counters: {level: 1, "+1/+1": 1}}
---
name: Prowess, extort and increment trigger on casting
rules: [702.101a, 702.108a, 702.191a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Prowess, extort"}
  - {name: Other, cost: "{0}", type: Creature — Elf, pt: 0/5, text: "Increment"}
  - {name: Trick, cost: "{1}", type: Instant, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [Subject, Other, 2 Plains], hand: [Trick], choices: [true]}
  - {name: B}
script:
  - {cast: Trick}
expect:
  - {card: Subject, pt: 3/3}
  - {card: Other, pt: 1/6}
  - {player: A, life: 22}
  - {player: B, life: 19}
---
name: Crew needs enough power, and living metal none
rules: [702.122a, 702.161a]
cards:
  - {name: Cart, cost: "{0}", type: Artifact — Vehicle, pt: 2/2, text: "Crew 3"}
  - {name: Robot, cost: "{0}", type: Artifact — Vehicle, pt: 2/2, text: "Living metal"}
players:
  - {name: A, battlefield: [Cart, Robot, Grizzly Bears], choices: [[Robot, Grizzly Bears]]}
  - {name: B}
script:
  - {activate: Crew}
  - {resolve: all}
  - {expect: [{card: Cart, is: [creature]}, {tapped: true, count: 2}]}
until: {turn: 2}
expect:
  - {is: [creature], count: 1}
---
name: Fabricate makes Servos if the counters are declined
rules: [702.123a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Fabricate 2"}
players:
  - {name: A, hand: [Subject], choices: [false]}
  - {name: B}
script:
  - {cast: Subject}
expect:
  - {is: [Servo], count: 2}
---
name: Exploit sees the creature itself sacrificed
rules: [702.110b]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Exploit\nWhen this creature exploits a creature, you gain 3 life."}
players:
  - {name: A, hand: [Subject], choices: [true]}
  - {name: B}
script:
  - {cast: Subject}
expect:
  - {player: A, life: 23}
---
name: A creature that has left exploits nothing, though a creature can still be sacrificed
rules: [702.110a, 702.110b]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: Exploit}
  - {name: Witness, type: Enchantment, text: "Whenever a creature you control exploits a creature, you gain 3 life."}
  - {name: Fodder, type: Creature — Goat, pt: 0/1}
  - {name: Recall, cost: "{0}", type: Instant, text: Return target creature to its owner's hand.}
players:
  - {name: A, battlefield: [Witness, Fodder], hand: [Subject, Recall], choices: [true]}
  - {name: B}
script:
  - {cast: Subject}
  - {resolve: 1}
  - {cast: Recall, targets: [Subject]}
expect:
  - {zone: graveyard, card: Fodder}
  - {player: A, life: 20}
---
name: Partner with searches, and the other partner abilities do nothing in a game
rules: [702.124j]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Partner with Other\nPartner\nFriends forever\nChoose a Background\nDoctor's companion"}
  - {name: Other, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Reach"}
players:
  - {name: A, hand: [Subject], library: [Forest, Other], choices: [A, true, Other]}
  - {name: B}
script:
  - {cast: Subject}
expect:
  - {zone: hand, card: Other}
---
name: Ascend gives the blessing, from a permanent or a spell
rules: [702.131a, 702.131b]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Ascend\nThis creature gets +2/+2 as long as you have the city's blessing."}
  - {name: Trick, cost: "{0}", type: Instant, text: "Ascend\nIf you have the city's blessing, you gain 5 life."}
players:
  - {name: A, battlefield: [9 Forest], hand: [Subject]}
  - {name: B, battlefield: [10 Forest], hand: [Trick]}
script:
  - {cast: Subject}
  - {player: B, cast: Trick}
expect:
  - {card: Subject, pt: 4/4}
  - {player: B, life: 25}
---
name: Speed rises once a turn to its maximum
rules: [702.178a, 702.179d]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Start your engines!\nMax speed — This creature has flying."}
players:
  - {name: A, battlefield: [Subject]}
  - {name: B}
script:
  - {attack: [Subject]}
  - {turn: 3, attack: [Subject]}
  - {turn: 5, step: main1, expect: [{card: Subject, lacks: [flying]}]}
  - {attack: [Subject]}
until: {turn: 5, step: main2}
expect:
  - {card: Subject, has: [flying]}
---
name: A Case is solved in the end step
rules: [719.3a]
cards:
  - {name: File, cost: "{0}", type: Enchantment — Case, text: "To solve — You control a Forest.\nSolved — Creatures you control get +1/+1."}
players:
  - {name: A, battlefield: [File, Forest, Grizzly Bears]}
  - {name: B}
script:
  - {expect: [{card: Grizzly Bears, pt: 2/2}]}
until: {step: end}
expect:
  - {card: Grizzly Bears, pt: 3/3}
---
name: Cycling draws, and typecycling searches
rules: [702.29a, 702.29e]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Cycling {0}\nWhen you cycle this card, you gain 1 life."}
  - {name: Other, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Forestcycling {0}\nWhen you cycle this card, you gain 1 life."}
players:
  - {name: A, hand: [Subject, Other], library: [Island, Swamp, Forest], choices: [Forest]}
  - {name: B}
script:
  - {activate: Cycling}
  - {resolve: all}
  - {activate: Forestcycling}
expect:
  - {zone: hand, card: Island}
  - {zone: hand, card: Forest}
  - {player: A, life: 22}
---
name: Dredge replaces a draw only with enough cards
rules: [702.52a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Dredge 2"}
  - {name: Trick, cost: "{0}", type: Instant, text: "Draw two cards."}
players:
  - {name: A, hand: [Trick], graveyard: [2 Subject], library: [3 Forest], choices: [true]}
  - {name: B}
script:
  - {cast: Trick}
expect:
  - {zone: hand, card: Subject, count: 1}
  - {zone: hand, card: Forest, count: 1}
---
name: Transmute and reinforce discard the card
rules: [702.53a, 702.77a]
cards:
  - {name: Hill Giant, cost: "{3}{R}", type: Creature — Giant, pt: 3/3}
  - {name: Subject, cost: "{4}", type: Creature — Elf, pt: 2/2, text: "Transmute {0}"}
  - {name: Other, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Reinforce 2—{0}"}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Subject, Other], library: [Shock, Hill Giant], choices: [Hill Giant]}
  - {name: B}
script:
  - {activate: Transmute}
  - {activate: Reinforce}
expect:
  - {zone: hand, card: Hill Giant}
  - {card: Grizzly Bears, pt: 4/4}
  - {player: A, never_offered: Shock}
---
name: Recover exiles the card unless it is paid for
rules: [702.59a]
cards:
  - {name: Trick, cost: "{0}", type: Sorcery, text: "You gain 1 life.\nRecover {0}"}
  - {name: Dear, cost: "{0}", type: Sorcery, text: "You gain 1 life.\nRecover {5}"}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target creature."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Slay], graveyard: [Trick, Dear], choices: [true]}
  - {name: B}
script:
  - {cast: Slay}
expect:
  - {zone: hand, card: Trick}
  - {zone: exile, card: Dear}
---
name: An unearthed creature is exiled however it leaves
rules: [702.84a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Unearth {0}"}
players:
  - {name: A, graveyard: [2 Subject], battlefield: [Island], hand: [Unsummon]}
  - {name: B}
script:
  - {activate: Unearth}
  - {resolve: all}
  - {cast: Unsummon}
  - {activate: Unearth}
  - {attack: [Subject]}
until: {step: end}
expect:
  - {zone: exile, card: Subject, count: 2}
  - {player: B, life: 18}
---
name: Scavenge, embalm and eternalize exile the card
rules: [702.97a, 702.128a, 702.129a]
cards:
  - {name: Subject, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Scavenge {0}"}
  - {name: Mummy, cost: "{G}", type: Creature — Elf, pt: 2/2, text: "Embalm {0}"}
  - {name: Eternal, cost: "{G}", type: Creature — Elf, pt: 2/2, text: "Eternalize {0}"}
players:
  - {name: A, battlefield: [Grizzly Bears], graveyard: [Subject, Mummy, Eternal]}
  - {name: B}
script:
  - {activate: Scavenge}
  - {activate: Embalm}
  - {activate: Eternalize}
expect:
  - {card: Grizzly Bears, pt: 4/4}
  - {card: Mummy, is: [white, Elf, Zombie], is_not: [green]}
  - {card: Eternal, pt: 4/4, is: [black, Zombie]}
  - {zone: exile, count: 3}
---
name: A creature with riot that cannot have a counter gains haste
rules: [702.136a, 608.2d]
cards:
  - {name: Rioter, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Riot"}
  - {name: Hush, cost: "{0}", type: Enchantment, text: "Counters can't be put on artifacts, creatures, enchantments, or lands."}
players:
  - {name: A, battlefield: [Hush], hand: [Rioter]}
  - {name: B}
script:
  - {cast: Rioter}
expect:
  - {card: Rioter, pt: 2/2, has: [haste]}

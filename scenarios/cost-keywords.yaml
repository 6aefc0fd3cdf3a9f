name: Artifacts and creatures pay for waterbending, but not one that the cost taps
rules: [701.67a]
cards:
  - {name: Rock, cost: "{1}", type: Artifact, text: ""}
  - {name: Bear, cost: "{1}{G}", type: Creature — Bear, pt: 2/2, text: ""}
  - {name: Bender, cost: "{U}", type: Creature — Human, pt: 1/1, text: "Waterbend {3}, {T}: You gain 1 life."}
players:
  - {name: A, battlefield: [Bender, Bear, Rock], hand: [Island]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_activate: Waterbend}]}
  - {play: Island}
  - {activate: Waterbend}
  - {resolve: all}
expect:
  - {player: A, life: 21}
  - {zone: battlefield, tapped: true, count: 4}
---
name: Tapping pays only for the waterbend part of a total cost
rules: [701.67b, 701.67c]
cards:
  - {name: Rock, cost: "{1}", type: Artifact, text: ""}
  - {name: Wave, cost: "{1}{U}", type: Sorcery, text: "As an additional cost to cast this spell, waterbend {2}.\nYou gain 1 life."}
  - {name: Pupil, cost: "{U}", type: Enchantment, text: "Whenever you waterbend, you gain 5 life."}
players:
  - {name: A, battlefield: [Island, 4 Rock, Pupil], hand: [Wave, Island]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Wave}]}
  - {play: Island}
  - {cast: Wave}
  - {resolve: all}
expect:
  - {player: A, life: 26}
  - {card: Rock, zone: battlefield, tapped: true, count: 2}
---
name: A promised gift goes to the chosen opponent, and brings the other target
rules: [702.174a, 702.174f, 702.174m]
cards:
  - {name: Rock, cost: "{1}", type: Artifact, text: ""}
  - {name: Flood, cost: "{U}", type: Instant, text: "Gift a tapped Fish\nReturn target creature an opponent controls to its owner's hand. If the gift was promised, instead return target nonland permanent an opponent controls to its owner's hand."}
players:
  - {name: A, battlefield: [Island], hand: [Flood], choices: [true, C]}
  - {name: B, battlefield: [Rock]}
  - {name: C}
script:
  - {cast: Flood, targets: [Rock]}
  - {resolve: all}
expect:
  - {player: B, zone: hand, card: Rock, count: 1}
  - {player: C, card: Fish, tapped: true}
  - {zone: battlefield, card: Fish, count: 1}
---
name: With no gift promised, only the first target is chosen
rules: [702.174m]
cards:
  - {name: Rock, cost: "{1}", type: Artifact, text: ""}
  - {name: Bear, cost: "{1}{G}", type: Creature — Bear, pt: 2/2, text: ""}
  - {name: Flood, cost: "{U}", type: Instant, text: "Gift a tapped Fish\nReturn target creature an opponent controls to its owner's hand. If the gift was promised, instead return target nonland permanent an opponent controls to its owner's hand."}
players:
  - {name: A, battlefield: [Island], hand: [Flood], choices: [false]}
  - {name: B, battlefield: [Rock, Bear]}
script:
  - {cast: Flood, targets: [Bear]}
  - {resolve: all}
expect:
  - {player: A, never_offered: Rock}
  - {zone: battlefield, card: Fish, count: 0}
  - {zone: hand, card: Bear, count: 1}
---
name: A permanent gives its gift when it enters
rules: [702.174b, 702.174c, 702.174e]
cards:
  - {name: Giver, cost: "{G}", type: Creature — Elf, pt: 1/1, text: "Gift a card\nWhenever you give a gift, you gain 3 life."}
players:
  - {name: A, battlefield: [Forest], hand: [Giver], choices: [true]}
  - {name: B}
script:
  - {cast: Giver}
  - {resolve: all}
expect:
  - {player: B, zone: hand, count: 1}
  - {player: A, life: 23}
---
name: Teamwork taps creatures with enough power
rules: [702.194a, 702.194b]
cards:
  - {name: Bear, cost: "{1}{G}", type: Creature — Bear, pt: 2/2, text: ""}
  - {name: Rally, cost: "{G}", type: Instant, text: "Teamwork 3\nYou gain 1 life. If this spell was cast using teamwork, you gain 4 life instead."}
players:
  - {name: A, battlefield: [Forest, 2 Bear], hand: [Rally], choices: [true, [Bear, Bear]]}
  - {name: B}
script:
  - {cast: Rally}
  - {resolve: all}
expect:
  - {player: A, life: 24}
  - {card: Bear, zone: battlefield, tapped: true, count: 2}
---
name: A permanent knows that evidence was collected
rules: [701.59a, 701.59c]
cards:
  - {name: Bear, cost: "{1}{G}", type: Creature — Bear, pt: 2/2, text: ""}
  - {name: Sleuth, cost: "{G}", type: Creature — Elf, pt: 1/1, text: "As an additional cost to cast this spell, you may collect evidence 4.\nWhen this creature enters, if evidence was collected, you gain 2 life."}
players:
  - {name: A, battlefield: [Forest], hand: [Sleuth], graveyard: [2 Bear], choices: [true, [Bear, Bear]]}
  - {name: B}
script:
  - {cast: Sleuth}
  - {resolve: all}
expect:
  - {player: A, life: 22}
  - {zone: exile, count: 2}
---
name: The evidence to collect may depend on the targets
rules: [701.59a, 601.2f]
cards:
  - {name: Bear, cost: "{1}{G}", type: Creature — Bear, pt: 2/2, text: ""}
  - {name: Rock, cost: "{1}", type: Artifact, text: ""}
  - {name: Giant, cost: "{5}", type: Creature — Giant, pt: 5/5, text: ""}
  - {name: Autopsy, cost: "{B}", type: Instant, text: "As an additional cost to cast this spell, collect evidence X, where X is the total mana value of the permanents this spell targets.\nDestroy up to one target artifact and up to one target creature."}
players:
  - {name: A, battlefield: [Swamp], hand: [Autopsy], graveyard: [Bear, Rock], choices: [[Bear, Rock]]}
  - {name: B, battlefield: [Bear, Rock, Giant]}
script:
  - {cast: Autopsy, targets: [Rock, Bear]}
  - {resolve: all}
expect:
  - {player: A, never_offered: Giant}
  - {player: B, zone: graveyard, count: 2}
  - {player: A, zone: exile, count: 2}
---
name: A spell knows that a Dragon was beheld
rules: [701.4a, 701.4b]
cards:
  - {name: Wyrm, cost: "{5}", type: Creature — Dragon, pt: 5/5, text: ""}
  - {name: Exhale, cost: "{W}", type: Instant, text: "As an additional cost to cast this spell, you may behold a Dragon.\nYou gain 1 life. If a Dragon was beheld, you gain 2 life."}
players:
  - {name: A, battlefield: [Plains], hand: [Exhale, Wyrm], choices: [true]}
  - {name: B}
script:
  - {cast: Exhale}
  - {resolve: all}
expect:
  - {player: A, life: 23}
---
name: A permanent is crafted from a permanent or a card, and returns transformed
rules: [702.167a, 702.167b]
cards:
  - {name: Bear, cost: "{1}{G}", type: Creature — Bear, pt: 2/2, text: ""}
  - {name: Kit, cost: "{1}", type: Artifact, text: "Craft with two creatures {1}", layout: transform, back: {name: Golem, type: Artifact Creature — Golem, pt: 3/3}}
players:
  - {name: A, battlefield: [Kit, Bear, Forest], graveyard: [Bear]}
  - {name: B}
script:
  - {activate: Craft}
  - {resolve: all}
expect:
  - {card: Golem, pt: 3/3}
  - {zone: exile, card: Bear, count: 2}
---
name: Mana for turning face up pays for nothing else
rules: [106.6, 116.2b]
cards:
  - {name: Lurker, cost: "{1}", type: Creature — Elf, pt: 4/4, text: "Morph {G}"}
  - {name: Shrine, type: Land, text: "{T}: Add {G}. Spend this mana only to turn permanents face up."}
players:
  - {name: A, battlefield: [Shrine, 3 Island], hand: [2 Lurker]}
  - {name: B}
script:
  - {cast: Lurker, using: morph}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Lurker}]}
  - {activate: turn face up}
expect:
  - {card: Lurker, pt: 4/4}
---
name: Permanents and cards in hand are beheld together
rules: [701.4a]
cards:
  - {name: Bear, cost: "{1}{G}", type: Creature — Bear, pt: 2/2, text: ""}
  - {name: Growl, cost: "{0}", type: Instant, text: "As an additional cost to cast this spell, behold two Bears.\nYou gain 1 life."}
players:
  - {name: A, battlefield: [Bear], hand: [Growl, Bear]}
  - {name: B, hand: [Growl, Bear]}
script:
  - {cast: Growl}
  - {resolve: all}
  - {expect: [{player: B, cannot_cast: Growl}]}
expect:
  - {player: A, life: 21}
---
name: A crafted permanent enters knowing its materials
rules: [702.167c]
cards:
  - {name: Bear, cost: "{1}{G}", type: Creature — Bear, pt: 2/2, text: ""}
  - {name: Kit, cost: "{1}", type: Artifact, text: "Craft with one or more creatures {1}", layout: transform, back: {name: Golem, type: Artifact Creature — Golem, pt: "*/3", text: "Golem's power is equal to the total power of the exiled cards used to craft it."}}
  - {name: Totem, cost: "{1}", type: Enchantment, text: "Whenever a creature you control with power 4 or greater enters, you gain 1 life."}
players:
  - {name: A, battlefield: [Kit, Bear, Forest, Totem], graveyard: [Bear], choices: [[Bear, Bear]]}
  - {name: B}
script:
  - {activate: Craft}
  - {resolve: all}
expect:
  - {card: Golem, pt: 4/3}
  - {player: A, life: 21}
---
name: A permanent returns the card that was exiled to cast it
rules: [607.2q]
cards:
  - {name: Bear, cost: "{1}{G}", type: Creature — Bear, pt: 2/2, text: ""}
  - {name: Champion, cost: "{0}", type: Creature — Elf, pt: 5/5, text: "As an additional cost to cast this spell, behold a Bear and exile it.\nWhen this creature leaves the battlefield, return the exiled card to its owner's hand.\n{0}: Sacrifice this creature."}
players:
  - {name: A, battlefield: [Bear], hand: [Champion]}
  - {name: B}
script:
  - {cast: Champion}
  - {resolve: all}
  - {expect: [{zone: exile, card: Bear, count: 1}]}
  - {activate: "{0}"}
  - {resolve: all}
expect:
  - {zone: hand, card: Bear, count: 1}
---
name: A creature crews as though its power were greater, but does not saddle so
rules: [702.122a, 702.171a]
cards:
  - {name: Pilot, cost: "{1}", type: Creature — Pilot, pt: 1/1, text: "This creature crews Vehicles as though its power were 2 greater."}
  - {name: Cart, cost: "{1}", type: Artifact — Vehicle, pt: 4/4, text: "Crew 3"}
  - {name: Pony, cost: "{1}", type: Creature — Mount, pt: 0/1, text: "Saddle 2"}
players:
  - {name: A, battlefield: [Pilot, Cart, Pony], choices: [[Pilot]]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_activate: Saddle}]}
  - {activate: Crew}
  - {resolve: all}
expect:
  - {card: Cart, is: [creature]}
  - {card: Pilot, pt: 1/1, tapped: true}
---
name: A creature saddles as though its power were greater
rules: [702.171a]
cards:
  - {name: Pilot, cost: "{1}", type: Creature — Pilot, pt: 1/1, text: "This creature saddles Mounts and crews Vehicles as though its power were 2 greater."}
  - {name: Pony, cost: "{1}", type: Creature — Mount, pt: 0/1, text: "Saddle 3\nWhenever this creature attacks while saddled, you gain 3 life."}
players:
  - {name: A, battlefield: [Pilot, Pony], choices: [[Pilot]]}
  - {name: B}
script:
  - {activate: Saddle}
  - {attack: [Pony]}
until: {turn: 1, step: damage}
expect:
  - {player: A, life: 23}
  - {card: Pilot, pt: 1/1, tapped: true}
---
name: Another player pays generic mana for a spell with assist
rules: [702.132a]
cards:
  - {name: Ally, cost: "{3}{G}", type: Creature — Elf, pt: 3/3, text: "Assist"}
players:
  - {name: A, battlefield: [2 Forest], hand: [2 Ally]}
  - {name: B, battlefield: [3 Island], choices: [2]}
script:
  - {cast: Ally}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Ally}]}
expect:
  - {player: A, zone: battlefield, card: Ally, count: 1}
  - {card: Island, zone: battlefield, tapped: true, count: 2}
---
name: Power-up costs less on the turn that the permanent entered, and is used once
rules: [702.193a, 702.193b]
cards:
  - {name: Hero, cost: "{1}{G}", type: Creature — Hero, pt: 1/1, text: "Power-up — {3}{G}: Put a +1/+1 counter on this creature."}
players:
  - {name: A, battlefield: [2 Forest, 6 Island], hand: [Hero]}
  - {name: B}
script:
  - {mana: "{G}"}
  - {mana: "{G}"}
  - {cast: Hero}
  - {resolve: all}
  - {activate: Power-up}
  - {resolve: all}
  - {expect: [{player: A, cannot_activate: Power-up}]}
expect:
  - {card: Hero, pt: 2/2}
  - {card: Island, zone: battlefield, tapped: true, count: 2}
---
name: Power-up costs in full on a later turn
rules: [702.193a]
cards:
  - {name: Hero, cost: "{1}{G}", type: Creature — Hero, pt: 1/1, text: "Power-up — {3}{G}: Put a +1/+1 counter on this creature."}
players:
  - {name: A, battlefield: [3 Forest, Hero]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_activate: Power-up}]}
---
name: What is no Mount or Vehicle is saddled or crewed with the creature's own power
rules: [702.122a, 702.171a]
cards:
  - {name: Pilot, cost: "{1}", type: Creature — Pilot, pt: 1/1, text: "This creature saddles Mounts and crews Vehicles as though its power were 2 greater."}
  - {name: Crate, cost: "{1}", type: Artifact, pt: 4/4, text: "Crew 3"}
  - {name: Mule, cost: "{1}", type: Creature — Horse, pt: 0/1, text: "Saddle 3"}
players:
  - {name: A, battlefield: [Pilot, Crate, Mule]}
  - {name: B}
expect:
  - {player: A, cannot_activate: Saddle}
  - {player: A, cannot_activate: Crew}

name: An Aura spell whose target is gone never enters
rules: [303.4a, 608.3b]
players:
  - {name: A, battlefield: [3 Forest, Grizzly Bears], hand: [Oakenform]}
  - {name: B, battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Oakenform, targets: [Grizzly Bears]}
  - {player: B, cast: Shock, targets: [Grizzly Bears]}
expect:
  - {zone: graveyard, card: Oakenform}
---
name: When a creature leaves, its Aura is put into the graveyard and its Equipment stays
rules: [704.5m, 704.5n, 702.6a]
players:
  - {name: A, battlefield: [2 Island, Grizzly Bears, Oakenform, Bonesplitter], hand: [Unsummon]}
  - {name: B}
script:
  - {activate: Equip}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, pt: 7/5}, {card: Bonesplitter, attached_to: Grizzly Bears}]}
  - {cast: Unsummon}
expect:
  - {zone: graveyard, card: Oakenform}
  - {card: Bonesplitter}
  - {attached_to: "*", count: 0}
---
name: An Aura that is not cast chooses its host without targeting, and stays put if there is none
rules: [303.4f, 303.4g]
cards:
  - {name: Unearth Charm, cost: "{0}", type: Sorcery, text: Return target enchantment card from your graveyard to the battlefield.}
  - {name: Hermit, type: Creature — Troll, pt: 1/1, text: Hexproof}
  - {name: Rust, type: Enchantment — Aura, text: Enchant artifact}
players:
  - {name: A, hand: [2 Unearth Charm], graveyard: [Pacifism, Rust]}
  - {name: B, battlefield: [Hermit]}
script:
  - {cast: Unearth Charm, targets: [Pacifism]}
  - {cast: Unearth Charm, targets: [Rust]}
expect:
  - {player: A, card: Pacifism, attached_to: Hermit}
  - {zone: graveyard, card: Rust}
---
name: Protection sheds Auras, and stops targeting and damage
rules: [702.16b, 702.16c, 702.16e]
cards:
  - {name: Ward Off, cost: "{0}", type: Instant, text: Target creature gains protection from green until end of turn.}
  - {name: Gale, cost: "{G}", type: Sorcery, text: Gale deals 3 damage to each creature.}
players:
  - {name: A, battlefield: [Forest, Elite Vanguard, Oakenform], hand: [Ward Off, Giant Growth, Gale]}
  - {name: B}
script:
  - {cast: Ward Off}
  - {resolve: all}
  - {expect: [{zone: graveyard, card: Oakenform}, {player: A, cannot_cast: Giant Growth}]}
  - {cast: Gale}
expect:
  - {card: Elite Vanguard, damage: 0}

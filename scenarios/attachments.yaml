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
---
name: An Equipment is no longer a legal target once the creature that it had to be attached to has left
rules: [608.2b]
cards:
  - {name: Disarm Roughly, cost: "{0}", type: Instant, text: Tap target creature. Exile up to one target Equipment attached to that creature.}
  - {name: Recall Ox, cost: "{0}", type: Instant, text: Return target creature to its owner's hand.}
  - {name: Yoke, cost: "{0}", type: Artifact — Equipment, text: "Equip {0}"}
  - {name: Ox, cost: "{1}", type: Creature — Ox, pt: 2/2}
players:
  - {name: A, battlefield: [Ox, {card: Yoke, as: first}, {card: Yoke, as: second}], hand: [2 Disarm Roughly, Recall Ox]}
  - {name: B}
script:
  - {activate: Equip, of: "@first"}
  - {activate: Equip, of: "@second"}
  - {resolve: all}
  - {cast: Disarm Roughly, targets: [Ox, "@first"]}
  - {resolve: all}
  - {cast: Disarm Roughly, targets: [Ox, "@second"]}
  - {cast: Recall Ox}
expect:
  - {zone: exile, card: "@first"}
  - {zone: battlefield, card: "@second"}
---
name: The defending player is still known when the equipped creature dies as it deals damage
rules: [508.5]
cards:
  - name: Long Chain
    cost: "{0}"
    type: Artifact — Equipment
    text: |-
      Whenever equipped creature deals damage to a blocking creature, defending player loses that much life.
      Equip {0}
  - {name: Ox, cost: "{1}", type: Creature — Ox, pt: 2/2}
  - {name: Bull, cost: "{1}", type: Creature — Ox, pt: 3/3}
players:
  - {name: A, battlefield: [Ox, Long Chain]}
  - {name: B, battlefield: [Bull]}
script:
  - {activate: Equip}
  - {step: attackers, attack: [Ox]}
  - {step: blockers, block: [{card: Bull, attacker: Ox}]}
until: {turn: 1, step: main2}
expect:
  - {player: A, zone: graveyard, card: Ox}
  - {player: B, life: 18}
---
name: A condition on the enchanted creature fails once the Aura has outlived it
rules: [603.4, 608.2h, 704.5m]
cards:
  - {name: Lore, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nAt the beginning of each end step, if enchanted creature is an Elf, draw a card."}
  - {name: Martyr, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "Sacrifice this creature: You gain 1 life."}
players:
  - {name: A, battlefield: [Martyr], hand: [Lore]}
  - {name: B}
script:
  - {cast: Lore}
  - {turn: 2, step: end, activate: Sacrifice, while_on_stack: Lore}
expect:
  - {player: A, zone: hand, count: 1}
---
name: A player cannot choose to attach when there is nothing to attach
rules: [608.2d]
cards:
  - {name: Squire, cost: "{0}", type: Creature — Human, pt: 1/1, text: "When this creature enters, you may attach an Equipment you control to it. If you do, you gain 2 life."}
players:
  - {name: A, hand: [Squire]}
  - {name: B}
script:
  - {cast: Squire}
expect:
  - {player: A, life: 20}

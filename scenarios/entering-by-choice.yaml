name: A permanent has only the ability of the anchor word that was chosen for it
rules: [614.12c]
cards:
  - {name: Standoff, cost: "{0}", type: Enchantment, text: "As this enchantment enters, choose Sun or Moon.\n• Sun — Creatures you control get +1/+0.\n• Moon — At the beginning of your end step, you gain 2 life."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [3 Standoff], choices: [Sun, Moon, Moon]}
  - {name: B}
script:
  - {cast: Standoff}
  - {cast: Standoff}
  - {cast: Standoff}
until: {turn: 1, step: end}
expect:
  - {card: Grizzly Bears, pt: "3/2"}
  - {player: A, life: 24}
---
name: The size that is chosen as a creature enters is copied, and chosen again by a copy that enters
rules: [707.2]
cards:
  - {name: Lump, cost: "{0}", type: Artifact Creature — Shapeshifter, pt: "*/*", text: "As this creature enters, it becomes your choice of a 3/3 artifact creature or a 1/6 Wall artifact creature with defender in addition to its other types."}
  - {name: Twin, cost: "{0}", type: Sorcery, text: "Create a token that's a copy of target creature."}
players:
  - {name: A, hand: [Lump, Twin], choices: [mode 2, mode 1]}
  - {name: B}
script:
  - {cast: Lump}
  - {cast: Twin, targets: [Lump]}
expect:
  - {card: Lump, token: false, pt: "1/6"}
  - {card: Lump, token: true, pt: "3/3", has: [defender], is: [Wall, Shapeshifter]}
---
name: A permanent that enters as a copy for a turn enters as that would, and is itself again afterwards
rules: [614.12]
cards:
  - {name: Glass, cost: "{0}", type: Artifact, text: "{T}: Add {R}.\nAs this artifact enters, you may have it become a copy of any creature on the battlefield until end of turn, except it has haste."}
  - {name: Herald, type: Creature — Elf, pt: "1/1", text: "This creature enters with a +1/+1 counter on it.\nWhen this creature enters, you gain 3 life."}
players:
  - {name: A, hand: [Glass], choices: [true]}
  - {name: B, battlefield: [Herald]}
script:
  - {cast: Glass}
  - {resolve: all}
  - {expect: [{player: A, card: Herald, pt: "2/2", has: [haste]}, {player: A, life: 23}]}
until: {turn: 2, step: upkeep}
expect:
  - {card: Glass, counters: {"+1/+1": 1}, is_not: [creature]}
---
name: Angels that enter together do not count each other
rules: [614.12]
cards:
  - {name: Font, type: Creature — Angel, pt: "2/2", text: "Each other Angel you control enters with an additional +1/+1 counter on it for each Angel you already control."}
  - {name: Host, cost: "{0}", type: Sorcery, text: "Create two 4/4 white Angel creature tokens."}
players:
  - {name: A, battlefield: [Font], hand: [Host]}
  - {name: B}
script:
  - {cast: Host}
expect:
  - {token: true, pt: "5/5", count: 2}
---
name: The other case of a condition on entering
rules: [614.1c]
cards:
  - {name: Forge, type: Enchantment, text: "Each creature you control enters with an additional +1/+1 counter on it if its mana value is 1 or less. Otherwise, it enters with three additional +1/+1 counters on it."}
players:
  - {name: A, battlefield: [Forge, 3 Forest], hand: [Grizzly Bears, Llanowar Elves]}
  - {name: B}
script:
  - {cast: Grizzly Bears}
  - {cast: Llanowar Elves}
expect:
  - {card: Grizzly Bears, pt: "5/5"}
  - {card: Llanowar Elves, pt: "2/2"}

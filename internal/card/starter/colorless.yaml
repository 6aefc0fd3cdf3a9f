# Cards of no colour, which the decks share.
cards:
  - {name: Wastes, type: Basic Land, text: "{T}: Add {C}."}
  - {name: Command Tower, type: Land, text: "{T}: Add one mana of any color in your commander's color identity."}
  - name: Evolving Wilds
    type: Land
    text: "{T}, Sacrifice this land: Search your library for a basic land card, put it onto the battlefield tapped, then shuffle."
  - {name: Sol Ring, cost: "{1}", type: Artifact, text: "{T}: Add {C}{C}."}
  - {name: Arcane Signet, cost: "{2}", type: Artifact, text: "{T}: Add one mana of any color in your commander's color identity."}
  - {name: Mind Stone, cost: "{2}", type: Artifact, text: "{T}: Add {C}.\n{1}, {T}, Sacrifice this artifact: Draw a card."}
  - name: Commander's Sphere
    cost: "{3}"
    type: Artifact
    text: |
      {T}: Add one mana of any color in your commander's color identity.
      Sacrifice this artifact: Draw a card.
  - {name: Swiftfoot Boots, cost: "{2}", type: Artifact — Equipment, text: "Equipped creature has hexproof and haste.\nEquip {1}"}
  - name: Solemn Simulacrum
    cost: "{4}"
    type: Artifact Creature — Golem
    pt: 2/2
    text: |
      When this creature enters, you may search your library for a basic land card, put that card onto the battlefield tapped, then shuffle.
      When this creature dies, you may draw a card.

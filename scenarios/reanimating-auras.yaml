name: An Aura raises the card that it enchants, and the creature is sacrificed when the Aura leaves
rules: [303.4a, 603.7]
cards:
  - {name: Raise, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature card in a graveyard\nWhen this Aura enters, if it's on the battlefield, it loses \"enchant creature card in a graveyard\" and gains \"enchant creature put onto the battlefield with this Aura.\" Return enchanted creature card to the battlefield under your control and attach this Aura to it. When this Aura leaves the battlefield, that creature's controller sacrifices it.\nEnchanted creature gets -1/-0."}
  - {name: Bear, type: Creature — Bear, pt: 2/2}
  - {name: Unmake, cost: "{0}", type: Instant, text: Destroy target enchantment.}
players:
  - {name: A, hand: [2 Raise, 2 Unmake]}
  - {name: B, graveyard: [Bear]}
script:
  - {cast: Raise}
  - {resolve: all}
  - {expect: [{player: A, card: Bear, pt: 1/2}, {card: Raise, attached_to: Bear}]}
  - {cast: Unmake}
  - {resolve: all}
  - {expect: [{player: B, zone: graveyard, card: Bear}]}
  - {cast: Raise}
  - {resolve: 1}
  - {expect: [{zone: graveyard, card: Bear, pt: 2/2}]}
  - {cast: Unmake}
expect:
  - {player: B, zone: graveyard, card: Bear}
---
name: An Aura that cannot enchant the creature that it has raised loses it again
rules: [704.5m, 702.16c]
cards:
  - {name: Raise, cost: "{B}", type: Enchantment — Aura, text: "Enchant creature card in a graveyard\nWhen this Aura enters, if it's on the battlefield, it loses \"enchant creature card in a graveyard\" and gains \"enchant creature put onto the battlefield with this Aura.\" Return enchanted creature card to the battlefield under your control and attach this Aura to it. When this Aura leaves the battlefield, that creature's controller sacrifices it."}
  - {name: Knight, type: Creature — Knight, pt: 2/2, text: "Protection from black\nWhen this creature enters, you gain 1 life."}
players:
  - {name: A, battlefield: [Swamp], hand: [Raise], graveyard: [Knight]}
  - {name: B}
script:
  - {cast: Raise}
expect:
  - {player: A, life: 21}
  - {zone: graveyard, count: 2}
---
name: Returned Auras that may enchant only creatures stay behind if they cannot
rules: [303.4f, 303.4g]
cards:
  - {name: Rebind, cost: "{0}", type: Sorcery, text: Return each Aura card from your graveyard to the battlefield. Only creatures can be enchanted this way.}
  - {name: Any Charm, type: Enchantment — Aura, text: Enchant permanent}
  - {name: Land Charm, type: Enchantment — Aura, text: Enchant land}
  - {name: Bear, type: Creature — Bear, pt: 2/2}
players:
  - {name: A, battlefield: [Bear, Forest], hand: [Rebind], graveyard: [Any Charm, Land Charm]}
  - {name: B}
script:
  - {cast: Rebind}
expect:
  - {card: Any Charm, attached_to: Bear}
  - {zone: graveyard, card: Land Charm}

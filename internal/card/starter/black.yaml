# Removal, and creatures that are worth a second card.
cards:
  - {count: 24, name: Swamp, type: Basic Land — Swamp, text: "({T}: Add {B}.)"}
  - {count: 3, name: Typhoid Rats, cost: "{B}", type: Creature — Rat, pt: 1/1, text: Deathtouch}
  - {count: 4, name: Diregraf Ghoul, cost: "{B}", type: Creature — Zombie, pt: 2/2, text: This creature enters tapped.}
  - count: 4
    name: Doomed Dissenter
    cost: "{1}{B}"
    type: Creature — Human
    pt: 1/1
    text: When this creature dies, create a 2/2 black Zombie creature token.
  - count: 3
    name: Vampire Nighthawk
    cost: "{1}{B}{B}"
    type: Creature — Vampire Shaman
    pt: 2/3
    text: |
      Flying
      Deathtouch
      Lifelink
  - count: 3
    name: Phyrexian Rager
    cost: "{2}{B}"
    type: Creature — Phyrexian Horror
    pt: 2/2
    text: When this creature enters, you draw a card and you lose 1 life.
  - count: 3
    name: Gravedigger
    cost: "{3}{B}"
    type: Creature — Zombie
    pt: 2/2
    text: When this creature enters, you may return target creature card from your graveyard to your hand.
  - count: 2
    name: Ravenous Chupacabra
    cost: "{2}{B}{B}"
    type: Creature — Beast Horror
    pt: 2/2
    text: When this creature enters, destroy target creature an opponent controls.
  - count: 2
    name: Bloodgift Demon
    cost: "{3}{B}{B}"
    type: Creature — Demon
    pt: 5/4
    text: |
      Flying
      At the beginning of your upkeep, target player draws a card and loses 1 life.
  - {count: 3, name: Disfigure, cost: "{B}", type: Instant, text: Target creature gets -2/-2 until end of turn.}
  - {count: 3, name: Murder, cost: "{1}{B}{B}", type: Instant, text: Destroy target creature.}
  - {count: 2, name: Sign in Blood, cost: "{B}{B}", type: Sorcery, text: Target player draws two cards and loses 2 life.}
  - {count: 2, name: Mind Rot, cost: "{2}{B}", type: Sorcery, text: Target player discards two cards.}
  - count: 2
    name: Mark of the Vampire
    cost: "{3}{B}"
    type: Enchantment — Aura
    text: |
      Enchant creature
      Enchanted creature gets +2/+2 and has lifelink.

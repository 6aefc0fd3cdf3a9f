# Elves for mana, then the largest creatures on the table.
cards:
  - {count: 23, name: Forest, type: Basic Land — Forest, text: "({T}: Add {G}.)"}
  - {count: 4, name: Llanowar Elves, cost: "{G}", type: Creature — Elf Druid, pt: 1/1, text: "{T}: Add {G}."}
  - {count: 3, name: Grizzly Bears, cost: "{1}{G}", type: Creature — Bear, pt: 2/2}
  - count: 3
    name: Elvish Visionary
    cost: "{1}{G}"
    type: Creature — Elf Shaman
    pt: 1/1
    text: When this creature enters, draw a card.
  - count: 2
    name: Imperious Perfect
    cost: "{2}{G}"
    type: Creature — Elf Warrior
    pt: 2/2
    text: |
      Other Elves you control get +1/+1.
      {G}, {T}: Create a 1/1 green Elf Warrior creature token.
  - {count: 4, name: Centaur Courser, cost: "{2}{G}", type: Creature — Centaur Warrior, pt: 3/3}
  - {count: 3, name: Giant Spider, cost: "{3}{G}", type: Creature — Spider, pt: 2/4, text: Reach}
  - {count: 3, name: Rumbling Baloth, cost: "{2}{G}{G}", type: Creature — Beast, pt: 4/4}
  - {count: 2, name: Colossal Dreadmaw, cost: "{4}{G}{G}", type: Creature — Dinosaur, pt: 6/6, text: Trample}
  - count: 2
    name: Pelakka Wurm
    cost: "{4}{G}{G}{G}"
    type: Creature — Wurm
    pt: 7/7
    text: |
      Trample
      When this creature enters, you gain 7 life.
      When this creature dies, draw a card.
  - {count: 3, name: Giant Growth, cost: "{G}", type: Instant, text: Target creature gets +3/+3 until end of turn.}
  - count: 4
    name: Rabid Bite
    cost: "{1}{G}"
    type: Sorcery
    text: Target creature you control deals damage equal to its power to target creature you don't control.
  - count: 2
    name: Oakenform
    cost: "{2}{G}"
    type: Enchantment — Aura
    text: |
      Enchant creature
      Enchanted creature gets +3/+3.
  - count: 2
    name: Garruk Wildspeaker
    cost: "{2}{G}{G}"
    type: Legendary Planeswalker — Garruk
    loyalty: 3
    text: |
      +1: Untap two target lands.
      −1: Create a 3/3 green Beast creature token.
      −4: Creatures you control get +3/+3 and gain trample until end of turn.

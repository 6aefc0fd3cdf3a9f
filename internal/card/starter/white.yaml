# Soldiers in numbers, made larger by a lord and an anthem, with Angels to finish.
cards:
  - {count: 24, name: Plains, type: Basic Land — Plains, text: "({T}: Add {W}.)"}
  - {count: 3, name: Elite Vanguard, cost: "{W}", type: Creature — Human Soldier, pt: 2/1}
  - count: 4
    name: Doomed Traveler
    cost: "{W}"
    type: Creature — Human Soldier
    pt: 1/1
    text: When this creature dies, create a 1/1 white Spirit creature token with flying.
  - {count: 3, name: Youthful Knight, cost: "{1}{W}", type: Creature — Human Knight, pt: 2/1, text: First strike}
  - count: 3
    name: Veteran Swordsmith
    cost: "{2}{W}"
    type: Creature — Human Soldier
    pt: 3/2
    text: Other Soldier creatures you control get +1/+0.
  - count: 3
    name: Attended Knight
    cost: "{2}{W}"
    type: Creature — Human Knight
    pt: 2/2
    text: |
      First strike
      When this creature enters, create a 1/1 white Soldier creature token.
  - count: 3
    name: Serra Angel
    cost: "{3}{W}{W}"
    type: Creature — Angel
    pt: 4/4
    text: |
      Flying
      Vigilance
  - count: 1
    name: Captain of the Watch
    cost: "{4}{W}{W}"
    type: Creature — Human Soldier
    pt: 3/3
    text: |
      Vigilance
      Other Soldier creatures you control get +1/+1 and have vigilance.
      When this creature enters, create three 1/1 white Soldier creature tokens.
  - {count: 4, name: Raise the Alarm, cost: "{1}{W}", type: Instant, text: Create two 1/1 white Soldier creature tokens.}
  - count: 2
    name: Swords to Plowshares
    cost: "{W}"
    type: Instant
    text: Exile target creature. Its controller gains life equal to its power.
  - count: 2
    name: Inspired Charge
    cost: "{2}{W}{W}"
    type: Instant
    text: Creatures you control get +2/+1 until end of turn.
  - count: 4
    name: Pacifism
    cost: "{1}{W}"
    type: Enchantment — Aura
    text: |
      Enchant creature
      Enchanted creature can't attack or block.
  - {count: 2, name: Glorious Anthem, cost: "{1}{W}{W}", type: Enchantment, text: Creatures you control get +1/+1.}
  - count: 2
    name: Bonesplitter
    cost: "{1}"
    type: Artifact — Equipment
    text: |
      Equipped creature gets +2/+0.
      Equip {1}

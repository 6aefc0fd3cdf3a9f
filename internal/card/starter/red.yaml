# Fast Goblins, burn to clear the way, and a Dragon.
cards:
  - {count: 23, name: Mountain, type: Basic Land — Mountain, text: "({T}: Add {R}.)"}
  - count: 3
    name: Goblin Arsonist
    cost: "{R}"
    type: Creature — Goblin Shaman
    pt: 1/1
    text: When this creature dies, you may have it deal 1 damage to any target.
  - count: 4
    name: Goblin Instigator
    cost: "{1}{R}"
    type: Creature — Goblin Rogue
    pt: 1/1
    text: When this creature enters, create a 1/1 red Goblin creature token.
  - count: 3
    name: Borderland Marauder
    cost: "{1}{R}"
    type: Creature — Human Warrior
    pt: 1/2
    text: Whenever this creature attacks, it gets +2/+0 until end of turn.
  - count: 4
    name: Goblin Chieftain
    cost: "{1}{R}{R}"
    type: Creature — Goblin
    pt: 2/2
    text: |
      Haste
      Other Goblin creatures you control get +1/+1 and have haste.
  - {count: 3, name: Boggart Brute, cost: "{2}{R}", type: Creature — Goblin Warrior, pt: 3/2, text: Menace}
  - count: 3
    name: Beetleback Chief
    cost: "{2}{R}{R}"
    type: Creature — Goblin Warrior
    pt: 2/2
    text: When this creature enters, create two 1/1 red Goblin creature tokens.
  - count: 2
    name: Flametongue Kavu
    cost: "{3}{R}"
    type: Creature — Kavu
    pt: 4/2
    text: When this creature enters, it deals 4 damage to target creature.
  - count: 2
    name: Shivan Dragon
    cost: "{4}{R}{R}"
    type: Creature — Dragon
    pt: 5/5
    text: |
      Flying
      {R}: This creature gets +1/+0 until end of turn.
  - {count: 4, name: Lightning Bolt, cost: "{R}", type: Instant, text: Lightning Bolt deals 3 damage to any target.}
  - {count: 3, name: Shock, cost: "{R}", type: Instant, text: Shock deals 2 damage to any target.}
  - count: 2
    name: Sure Strike
    cost: "{1}{R}"
    type: Instant
    text: Target creature gets +3/+0 and gains first strike until end of turn.
  - {count: 2, name: Dragon Fodder, cost: "{1}{R}", type: Sorcery, text: Create two 1/1 red Goblin creature tokens.}
  - {count: 2, name: Blaze, cost: "{X}{R}", type: Sorcery, text: Blaze deals X damage to any target.}

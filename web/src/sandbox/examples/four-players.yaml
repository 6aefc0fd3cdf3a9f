# One attack can be split among several opponents.
name: A war on three fronts
rules: [802.3]
players:
  - name: Ada
    battlefield: [7 Mountain, Shivan Dragon, Goblin Chieftain, 2 Boggart Brute, Goblin Arsonist]
    hand: [Lightning Bolt, Beetleback Chief, Blaze]
    library: [Flametongue Kavu, Shock, 20 Mountain]
  - name: Ben
    battlefield: [5 Plains, Glorious Anthem, Youthful Knight, 2 Elite Vanguard]
    hand: [Serra Angel, Pacifism]
    library: [Raise the Alarm, 20 Plains]
  - name: Cleo
    battlefield: [5 Island, Jace Beleren, Omenspeaker]
    hand: [Air Elemental, Unsummon]
    library: [Man-o'-War, 20 Island]
  - name: Dev
    life: 14
    battlefield: [6 Forest, Llanowar Elves, Giant Spider]
    hand: [Pelakka Wurm]
    library: [Rabid Bite, 20 Forest]
script:
  - {cast: Lightning Bolt, targets: [Youthful Knight]}
  - attack:
      - {card: Shivan Dragon, at: Dev}
      - {card: Boggart Brute, at: Jace Beleren}
  - {block: [{card: Giant Spider, attacker: Shivan Dragon}]}
  - {step: main2, player: Ada, cast: Beetleback Chief}
  - {resolve: all}
expect:
  - {zone: graveyard, card: Jace Beleren}
  - {zone: graveyard, card: Giant Spider}
  - {card: Goblin, pt: 2/2, count: 2}

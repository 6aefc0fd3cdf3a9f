name: Burn goes to the face past tempting creatures
players:
  - {name: Me, battlefield: [2 Mountain], hand: [Lightning Bolt, Shock]}
  - {name: Opp, life: 5, battlefield: [Vampire Nighthawk, Imperious Perfect]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Attack, and burn for the rest
players:
  - {name: Me, battlefield: [Mountain, Grizzly Bears, Centaur Courser], hand: [Lightning Bolt]}
  - {name: Opp, life: 8, battlefield: [{card: Vampire Nighthawk, tapped: true}]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Pump whichever attacker is not blocked
players:
  - {name: Me, battlefield: [Forest, 3 Grizzly Bears], hand: [Giant Growth]}
  - {name: Opp, life: 5, battlefield: [2 Giant Spider]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Kill the only blocker with reach, not the best creature
players:
  - {name: Me, battlefield: [3 Swamp, Air Elemental], hand: [Murder]}
  - {name: Opp, life: 4, battlefield: [Giant Spider, Colossal Dreadmaw]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Bounce the chump blocker
players:
  - {name: Me, battlefield: [Island, Rumbling Baloth], hand: [Unsummon]}
  - {name: Opp, life: 4, battlefield: [Elvish Visionary, {card: Shivan Dragon, tapped: true}]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Pacify the small untapped creature
players:
  - {name: Me, battlefield: [2 Plains, Rumbling Baloth], hand: [Pacifism]}
  - {name: Opp, life: 4, battlefield: [Llanowar Elves, {card: Colossal Dreadmaw, tapped: true}]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: The anthem before combat, not the Angel
players:
  - {name: Me, battlefield: [5 Plains, 3 Elite Vanguard], hand: [Glorious Anthem, Serra Angel]}
  - {name: Opp, life: 9}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Tokens and a lord that gives them haste
players:
  - {name: Me, battlefield: [5 Mountain], hand: [Flametongue Kavu, Dragon Fodder, Goblin Chieftain]}
  - {name: Opp, life: 6, battlefield: [{card: Serra Angel, tapped: true}]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Keep all the mana for firebreathing
players:
  - {name: Me, battlefield: [6 Mountain, Shivan Dragon], hand: [Beetleback Chief]}
  - {name: Opp, life: 11, battlefield: [Rumbling Baloth]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: A land and both Elves make X large enough
players:
  - {name: Me, battlefield: [4 Mountain, 2 Llanowar Elves], hand: [Blaze, Mountain]}
  - {name: Opp, life: 6, battlefield: [Serra Angel, Giant Spider]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Aim the draw spell at the opponent
players:
  - {name: Me, battlefield: [2 Swamp], hand: [Sign in Blood]}
  - {name: Opp, life: 2, battlefield: [Serra Angel]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Overrun is exactly enough through two blockers
players:
  - {name: Me, battlefield: [6 Forest, 3 Grizzly Bears], hand: [Overrun, Colossal Dreadmaw]}
  - {name: Opp, life: 9, battlefield: [2 Centaur Courser]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Equip the flier
players:
  - {name: Me, battlefield: [Island, Bonesplitter, Rumbling Baloth, Cloudkin Seer]}
  - {name: Opp, life: 4, battlefield: [Colossal Dreadmaw]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Guttersnipe before the spells
players:
  - {name: Me, battlefield: [5 Mountain], hand: [2 Shock, Guttersnipe]}
  - {name: Opp, life: 8, battlefield: [Imperious Perfect]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Sweep away your own Arsonists
players:
  - {name: Me, battlefield: [2 Mountain, 2 Goblin Arsonist], hand: [Pyroclasm]}
  - {name: Opp, life: 2, battlefield: [2 Giant Spider]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: One blocker fewer lets menace through
players:
  - {name: Me, battlefield: [Mountain, Boggart Brute], hand: [Shock]}
  - {name: Opp, life: 3, battlefield: [Giant Spider, Elvish Visionary]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Untap the lands between two burn spells
players:
  - {name: Me, battlefield: [2 Mountain, Garruk Wildspeaker], hand: [2 Lightning Strike]}
  - {name: Opp, life: 6, battlefield: [Centaur Courser]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Spend the planeswalker on its last ability
players:
  - {name: Me, battlefield: [{card: Garruk Wildspeaker, counters: {loyalty: 1}}, 2 Grizzly Bears]}
  - {name: Opp, life: 8, battlefield: [Grizzly Bears]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Attack first, and throw the attacker afterwards
players:
  - {name: Me, battlefield: [2 Mountain, Rumbling Baloth], hand: [Hurl]}
  - {name: Opp, life: 8}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Pump, attack and throw
players:
  - {name: Me, battlefield: [2 Mountain, Forest, Centaur Courser], hand: [Hurl, Giant Growth]}
  - {name: Opp, life: 12}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Borrow the blocker
players:
  - {name: Me, battlefield: [3 Mountain, Grizzly Bears], hand: [Borrow]}
  - {name: Opp, life: 8, battlefield: [Colossal Dreadmaw]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Sacrifice the whole board to drain
players:
  - {name: Me, battlefield: [Mourner, Gravetender, 3 Grizzly Bears]}
  - {name: Opp, life: 5, battlefield: [4 Giant Spider]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Take back the Bolt and not the Dragon
players:
  - name: Me
    battlefield: [3 Forest, Mountain]
    hand: [Eternal Witness]
    graveyard: [Shivan Dragon, Lightning Bolt, Pelakka Wurm]
  - {name: Opp, life: 3, battlefield: [Giant Spider]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: The discount first, then three spells
players:
  - {name: Me, battlefield: [4 Mountain, Island], hand: [3 Lightning Strike, Goblin Electromancer]}
  - {name: Opp, life: 9, battlefield: [Vampire Nighthawk]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Attack with everything, and charge after blocks
players:
  - {name: Me, battlefield: [4 Plains, 4 Elite Vanguard], hand: [Inspired Charge]}
  - {name: Opp, life: 8, battlefield: [2 Rumbling Baloth]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Tap the blocker on your own turn
players:
  - {name: Me, battlefield: [Plains, Constable, Rumbling Baloth]}
  - {name: Opp, life: 4, battlefield: [Colossal Dreadmaw]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Free the pacified Dragon
players:
  - {name: Opp, life: 5, battlefield: [2 Plains, Glorious Anthem, Elite Vanguard], hand: [Pacifism]}
  - {name: Me, battlefield: [{card: Forest, count: 2, tapped: true}, Shivan Dragon], hand: [Naturalize]}
script:
  - {cast: Pacifism, targets: [Shivan Dragon]}
until: {turn: 2, step: end}
expect: [{player: Me, result: won}]
---
name: Mill out a short library
players:
  - {name: Me, battlefield: [{card: Jace Beleren, counters: {loyalty: 7}}]}
  - {name: Opp, battlefield: [2 Serra Angel], library: [18 Plains]}
until: {turn: 2, step: end}
expect: [{player: Me, result: won}]
---
name: Bite the blocker, then attack with the biter
players:
  - {name: Me, battlefield: [2 Forest, Rumbling Baloth], hand: [Rabid Bite]}
  - {name: Opp, life: 4, battlefield: [Typhoid Rats, {card: Serra Angel, tapped: true}]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Copy your own burn spell
players:
  - {name: Me, battlefield: [3 Mountain], hand: [Lightning Bolt, Echo Back]}
  - {name: Opp, life: 6, battlefield: [Vampire Nighthawk]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: A ritual pays for the last points of X
players:
  - {name: Me, battlefield: [2 Mountain, Swamp], hand: [Blaze, Dark Rite]}
  - {name: Opp, life: 4, battlefield: [Serra Angel]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Attack, sweep and finish with the Arsonist
players:
  - {name: Me, battlefield: [4 Mountain, Goblin Arsonist, Boggart Brute, Guttersnipe], hand: [Pyroclasm, Shock]}
  - {name: Opp, life: 10, battlefield: [Giant Spider]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Untap the pinger for the last point
players:
  - {name: Me, battlefield: [Island, Mountain, Spark Mage], hand: [Rouse, Shock]}
  - {name: Opp, life: 4, battlefield: [Llanowar Elves, Youthful Knight]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]

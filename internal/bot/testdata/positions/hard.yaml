# The search finds this on most seeds, but not on all.
name: Search for two cards that only win together
players:
  - name: Me
    battlefield: [3 Swamp, 2 Mountain, Forest, Centaur Courser]
    hand: [Seek Twice]
    library: [10 Swamp, Grave Titan, Shivan Dragon, Hurl, Murder, Serra Angel, Giant Growth, 10 Swamp]
  - {name: Opp, life: 6, battlefield: [2 Colossal Dreadmaw]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]

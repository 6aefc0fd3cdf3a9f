# The search finds this on most seeds, but not on all.
name: Lion's Eye Diamond in response to Burning Wish
players:
  - name: Me
    battlefield: [Badlands]
    hand: [3 Lotus Petal, Lion's Eye Diamond, Mox Opal, Burning Wish]
    library: [10 Badlands, 4 Silence, 4 Chrome Mox]
    sideboard: [Thoughtseize, Tendrils of Agony, Echo of Eons]
  - {name: Opp, life: 14, battlefield: [Plains, Elite Vanguard]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]

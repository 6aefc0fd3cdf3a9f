# With no script, "Play from here" starts in Ada's first turn.
name: My position
players:
  - name: Ada
    life: 20
    battlefield: [3 Forest, Llanowar Elves]
    hand: [Forest, Rumbling Baloth, Giant Growth]
    library: [Colossal Dreadmaw, 20 Forest]
    graveyard: []
  - name: Ben
    life: 20
    battlefield: [3 Swamp, Typhoid Rats]
    hand: [Swamp, Gravedigger]
    library: [Murder, 20 Swamp]

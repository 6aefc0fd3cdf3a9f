# The last spell cast is the first to resolve.
name: A duel on the stack
rules: [405.5]
players:
  - name: Ada
    battlefield: [2 Mountain, 2 Island]
    hand: [Shock, Counterspell, Lightning Bolt]
  - name: Ben
    battlefield: [2 Forest, Grizzly Bears]
    hand: [Giant Growth, Llanowar Elves]
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {player: Ben, cast: Giant Growth, targets: [Grizzly Bears]}
  # Take over here: Lightning Bolt would do as well.
  - {player: Ada, cast: Counterspell, targets: [Giant Growth]}
  - {resolve: all}
expect:
  - {zone: graveyard, card: Grizzly Bears}
  - {zone: graveyard, card: Giant Growth}

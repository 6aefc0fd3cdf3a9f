# A made-up card plays from its text, like any other.
name: A milled card can be cast from the graveyard
cards:
  - name: Grave Lantern
    cost: "{2}"
    type: Artifact
    text: "{T}: Mill a card. You may play that card this turn."
players:
  - name: Ada
    battlefield: [Grave Lantern, 3 Forest]
    library: [Centaur Courser, 20 Forest]
    graveyard: [Grizzly Bears]
  - name: Ben
script:
  - {activate: "{T}: Mill a card"}
  - {resolve: all}
  - expect:
      - {player: Ada, can_cast: Centaur Courser}
      - {player: Ada, cannot_cast: Grizzly Bears}
  - {cast: Centaur Courser}
  - {resolve: all}
expect:
  - {card: Centaur Courser, player: Ada}

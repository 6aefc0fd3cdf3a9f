# Cards that are in no starter deck.
cards:
  - {name: Wastes, type: Basic Land, text: "{T}: Add {C}."}

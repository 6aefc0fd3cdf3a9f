name: Another player's hand is anywhere other than your hand
cards:
  - {name: Scholar, type: Enchantment, text: "Whenever you cast a spell from anywhere other than your hand, you gain 3 life."}
  - {name: Pilfer, cost: "{0}", type: Sorcery, text: "Look at target opponent's hand. You may cast a spell from among those cards without paying its mana cost."}
players:
  - {name: A, battlefield: [Scholar], hand: [Pilfer]}
  - {name: B, hand: [Grizzly Bears]}
choices: open
script: [{cast: Pilfer, targets: [B]}, {resolve: all}]
expect: [{card: Grizzly Bears, player: A}, {player: A, life: 23}]
---
name: A card that has exiled itself is not returned as a target of the same ability (CR 400.7)
cards:
  - name: Porter
    type: Creature - Bear
    pt: 1/1
    text: When this creature dies, exile it, then return up to two target Bear cards from your graveyard to the battlefield.
players:
  - {name: A, battlefield: [Porter, Mountain], hand: [Shock], graveyard: [Grizzly Bears], choices: [[Porter, Grizzly Bears]]}
  - {name: B}
script: [{cast: Shock, targets: [Porter]}, {resolve: all}]
expect: [{card: Grizzly Bears}, {card: Porter, zone: exile}]

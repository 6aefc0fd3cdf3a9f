name: A Room enters with the half that was cast unlocked, and the other can be unlocked as a special action
rules: [709.5d, 709.5e, 709.5h, 709.5i, 116.2m]
cards:
  - name: Porch
    layout: split
    cost: "{G}"
    type: Enchantment — Room
    text: When you unlock this door, you gain 1 life.
    back: {name: Vault, cost: "{1}{W}", type: Enchantment — Room, text: "When you unlock this door, you gain 10 life.\nCreatures you control get +1/+1."}
  - {name: Warden, type: Creature — Spirit, pt: 1/1, text: "Whenever you fully unlock a Room, each opponent loses 3 life."}
players:
  - {name: A, battlefield: [Warden, Forest, 2 Plains], hand: [Porch]}
  - {name: B}
script:
  - {cast: Porch}
  - {expect: [{player: A, cannot_activate: unlock}]}
  - {resolve: all}
  - {expect: [{player: A, life: 21}, {player: B, life: 20}, {card: Warden, pt: 1/1}, {card: Porch, is: [green], is_not: [white]}]}
  - {activate: unlock}
  - {expect: [{card: Warden, pt: 2/2}]}
  - {resolve: all}
expect:
  - {player: A, life: 31}
  - {player: B, life: 17}
  - {card: Vault, is: [green, white]}
---
name: A Room that was not cast has no name and no abilities, and effects unlock and lock its doors
rules: [709.5, 709.5d, 709.5f, 709.5g]
choices: open
cards:
  - name: Porch
    layout: split
    cost: "{G}"
    type: Enchantment — Room
    text: When you unlock this door, you gain 1 life.
    back: {name: Vault, cost: "{1}{W}", type: Enchantment — Room, text: Creatures you control get +1/+1.}
  - {name: Rebuild, cost: "{0}", type: Sorcery, text: Return target enchantment card from your graveyard to the battlefield.}
  - {name: Pick, cost: "{0}", type: Sorcery, text: Unlock a locked door of a Room you control.}
  - {name: Key, cost: "{0}", type: Sorcery, text: Lock or unlock a door of target Room you control.}
players:
  - {name: A, battlefield: [Grizzly Bears], graveyard: [Porch], hand: [Rebuild, Pick, Key], choices: [Vault, Vault]}
  - {name: B}
script:
  - {cast: Rebuild, targets: [Porch]}
  - {resolve: all}
  - {expect: [{player: A, life: 20}, {zone: battlefield, is: [Room], is_not: [green, white], count: 1}, {card: Grizzly Bears, pt: 2/2}]}
  - {cast: Pick}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, pt: 3/3}]}
  - {cast: Key}
expect:
  - {card: Grizzly Bears, pt: 2/2}
  - {player: A, life: 20}
---
name: A copy of a Room has both halves, and none of its unlocked designations
rules: [709.5, 709.5c, 707.9b]
cards:
  - name: Porch
    layout: split
    cost: "{0}"
    type: Enchantment — Room
    text: Creatures you control get +1/+0.
    back: {name: Vault, cost: "{9}", type: Enchantment — Room, text: Creatures you control get +0/+1.}
  - {name: Echo, cost: "{0}", type: Sorcery, text: "Create a token that's a copy of target enchantment, except it's an artifact in addition to its other types."}
  - {name: Pick, cost: "{0}", type: Sorcery, text: Unlock a locked door of an artifact you control.}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Porch, Echo, Pick], choices: [Vault]}
  - {name: B}
script:
  - {cast: Porch}
  - {cast: Echo}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, pt: 3/2}]}
  - {cast: Pick}
expect:
  - {card: Grizzly Bears, pt: 3/3}
  - {card: Vault, token: true, is: [artifact, Room]}
---
name: The right half can be cast, and then the left is locked
rules: [709.3, 709.5d]
cards:
  - name: Porch
    layout: split
    cost: "{G}"
    type: Enchantment — Room
    text: Creatures you control get +1/+0.
    back: {name: Vault, cost: "{W}", type: Enchantment — Room, text: "When you unlock this door, you gain 10 life."}
players:
  - {name: A, battlefield: [Grizzly Bears, Plains], hand: [Porch]}
  - {name: B}
script:
  - {cast: Vault}
expect:
  - {player: A, life: 30}
  - {card: Vault, is: [white], is_not: [green]}
  - {card: Grizzly Bears, pt: 2/2}
---
name: A Room shares the name of each of its unlocked doors, and of no locked one
rules: [709.4a, 709.5]
choices: open
cards:
  - name: Porch
    layout: split
    cost: "{0}"
    type: Enchantment — Room
    text: Creatures you control get +1/+0.
    back: {name: Vault, cost: "{W}", type: Enchantment — Room, text: Creatures you control get +0/+1.}
  - {name: Echo, cost: "{0}", type: Sorcery, text: Destroy target enchantment and all other enchantments with the same name as that enchantment.}
players:
  - {name: A, battlefield: [Grizzly Bears, 2 Plains], hand: [{card: Porch, as: both}, {card: Porch, as: left}, {card: Porch, as: right}, Echo]}
  - {name: B}
script:
  - {cast: Porch}
  - {activate: unlock}
  - {cast: Porch}
  - {cast: Vault}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, pt: 4/4}]}
  - {cast: Echo, targets: ["@right"]}
expect:
  - {card: Grizzly Bears, pt: 3/2}
  - {zone: graveyard, is: [Room], count: 2}

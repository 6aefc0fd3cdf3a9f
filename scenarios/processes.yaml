name: A process is repeated for as long as its player chooses
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Reveal the top card of your library and put that card into your hand. You lose life equal to its mana value. You may repeat this process any number of times."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
  - {name: Ox, cost: "{3}{G}", type: Creature — Bear, pt: 4/4}
players:
  - {name: A, hand: [Spell], library: [Elk, Ox, Elk], choices: [true, false]}
  - {name: B}
script:
  - {cast: Spell}
expect:
  - {player: A, life: 13}
  - {player: A, zone: library, card: Elk, count: 1}
---
name: A process that changes nothing is not offered again
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Reveal the top card of your library and put that card into your hand. You lose life equal to its mana value. You may repeat this process any number of times."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
players:
  - {name: A, hand: [Spell], library: [Elk], choices: [true]}
  - {name: B}
script:
  - {cast: Spell}
expect:
  - {player: A, life: 17}
---
name: A process goes on while the cards share a colour
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Target player mills two cards. If two cards that share a color were milled this way, repeat this process."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
  - {name: Ox, cost: "{3}{G}", type: Creature — Bear, pt: 4/4}
players:
  - {name: A, hand: [Spell]}
  - {name: B, library: [Elk, Ox, 10 Wastes]}
script:
  - {cast: Spell, targets: [B]}
expect:
  - {player: B, zone: graveyard, card: "*", count: 4}
---
name: A mandatory process with no end is a draw
rules: [104.4b]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Reveal the top card of your library. If it's a land card, repeat this process."}
players:
  - {name: A, hand: [Spell]}
  - {name: B}
script:
  - {cast: Spell}
expect:
  - {player: A, result: not_won}
  - {player: A, zone: stack, card: Spell, count: 1}
---
name: A name that was exiled in an earlier round ends the process
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Exile the top card of your library. You may put that card into your hand unless it has the same name as another card exiled this way. Repeat this process until you put a card into your hand or you exile two cards with the same name, whichever comes first."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
  - {name: Ox, cost: "{3}{G}", type: Creature — Bear, pt: 4/4}
players:
  - {name: A, hand: [Spell], library: [Elk, Ox, Elk, Wastes], choices: [false, false]}
  - {name: B}
script:
  - {cast: Spell}
expect:
  - {player: A, zone: exile, card: "*", count: 3}
  - {player: A, zone: hand, card: "*", count: 0}
---
name: Taking a card ends the process
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Exile the top card of your library. You may put that card into your hand unless it has the same name as another card exiled this way. Repeat this process until you put a card into your hand or you exile two cards with the same name, whichever comes first."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
  - {name: Ox, cost: "{3}{G}", type: Creature — Bear, pt: 4/4}
players:
  - {name: A, hand: [Spell], library: [Elk, Ox, Wastes], choices: [false, true]}
  - {name: B}
script:
  - {cast: Spell}
expect:
  - {player: A, zone: exile, card: "*", count: 1}
  - {player: A, zone: hand, card: Ox, count: 1}
---
name: A process is repeated for other types
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Target opponent sacrifices a creature of their choice. If they can't, they lose 2 life and you draw a card. Then repeat this process for an enchantment and a planeswalker."}
  - {name: Cub, cost: "{1}", type: Creature — Bear, pt: 2/2}
  - {name: Shrine, cost: "{0}", type: Enchantment, text: ""}
players:
  - {name: A, hand: [Spell]}
  - {name: B, battlefield: [Cub, Shrine]}
script:
  - {cast: Spell, targets: [B]}
expect:
  - {player: B, life: 18}
  - {player: B, zone: graveyard, card: "*", count: 2}
  - {player: A, zone: hand, card: Wastes, count: 1}
---
name: In each round all opponents choose, and then act at once
rules: [101.4]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Repeat the following process two times. Each opponent loses 3 life unless that player sacrifices a nonland permanent of their choice or discards a card."}
  - {name: Cub, cost: "{1}", type: Creature — Bear, pt: 2/2}
  - {name: Watcher, cost: "{0}", type: Enchantment, text: "Whenever one or more creatures die, you gain 1 life."}
players:
  - {name: A, hand: [Spell], battlefield: [Watcher]}
  - {name: B, battlefield: [Cub], choices: [true]}
  - {name: C, battlefield: [Cub], choices: [true]}
script:
  - {cast: Spell}
expect:
  - {player: A, life: 21}
  - {player: B, life: 17}
  - {player: C, life: 17}
---
name: Those who decline are told apart in each round
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Each opponent may discard a card. If they don't, they lose 3 life. Repeat this process two more times."}
players:
  - {name: A, hand: [Spell]}
  - {name: B, hand: [Wastes], choices: [true]}
  - {name: C}
script:
  - {cast: Spell}
expect:
  - {player: B, life: 14}
  - {player: C, life: 11}
---
name: Later words mean what all rounds did
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Exile cards from the top of your library until you exile a nonland card, then put that card into your hand. If the card's mana value is 4 or greater, repeat this process. You lose 1 life for each card put into your hand this way."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
  - {name: Ox, cost: "{3}{G}", type: Creature — Bear, pt: 4/4}
players:
  - {name: A, hand: [Spell], library: [Ox, Wastes, Ox, Elk, Ox]}
  - {name: B}
script:
  - {cast: Spell}
expect:
  - {player: A, life: 17}
---
name: Players take turns until nobody does
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Starting with you, each player may put a permanent card from their hand onto the battlefield. Repeat this process until no one puts a card onto the battlefield."}
  - {name: Elk, cost: "{2}{G}", type: Creature — Bear, pt: 3/3}
  - {name: Ox, cost: "{3}{G}", type: Creature — Bear, pt: 4/4}
players:
  - {name: A, hand: [Spell, Elk], choices: [false, true]}
  - {name: B, hand: [Ox], choices: [true]}
script:
  - {cast: Spell}
expect:
  - {player: A, zone: battlefield, card: Elk, count: 1}
  - {player: B, zone: battlefield, card: Ox, count: 1}
---
name: An artifact whose difference is not paid goes to the graveyard
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Sacrifice an artifact. If you do, search your library for an artifact card. If that card's mana value is less than or equal to the sacrificed artifact's mana value, put it onto the battlefield. If it's greater, you may pay {X}, where X is the difference. If you do, put it onto the battlefield. If you don't, put it into its owner's graveyard. Then shuffle."}
  - {name: Relic, cost: "{1}", type: Artifact}
  - {name: Engine, cost: "{3}", type: Artifact}
players:
  - {name: A, hand: [Spell], battlefield: [Relic, Wastes], library: [Engine, Wastes], choices: [Engine]}
  - {name: B}
script:
  - {cast: Spell}
expect:
  - {player: A, zone: graveyard, card: Engine, count: 1}
---
name: An artifact whose difference is paid enters
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Sacrifice an artifact. If you do, search your library for an artifact card. If that card's mana value is less than or equal to the sacrificed artifact's mana value, put it onto the battlefield. If it's greater, you may pay {X}, where X is the difference. If you do, put it onto the battlefield. If you don't, put it into its owner's graveyard. Then shuffle."}
  - {name: Relic, cost: "{1}", type: Artifact}
  - {name: Engine, cost: "{3}", type: Artifact}
players:
  - {name: A, hand: [Spell], battlefield: [Relic, 2 Wastes], library: [Engine, Wastes], choices: [Engine, true]}
  - {name: B}
script:
  - {cast: Spell}
expect:
  - {player: A, zone: battlefield, card: Engine, count: 1}
  - {card: Wastes, zone: battlefield, tapped: true, count: 2}
---
name: Choosing none of any number is doing it
rules: [107.1c, 603.12]
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Tap any number of untapped creatures you control. When you do, you gain 2 life."}
players:
  - {name: A, hand: [Spell]}
  - {name: B}
script:
  - {cast: Spell}
expect:
  - {player: A, life: 22}
---
name: A card that is not put onto the battlefield goes where "otherwise" says
cards:
  - {name: Spell, cost: "{0}", type: Sorcery, text: "Look at the top card of your library. If it's a land card, you may put it onto the battlefield tapped. Otherwise, put it into your hand."}
players:
  - {name: A, hand: [Spell], choices: [false]}
  - {name: B}
script:
  - {cast: Spell}
expect:
  - {player: A, zone: hand, card: Wastes, count: 1}
---
name: A process that has only flipped a coin can be repeated
flips: [lose, win]
cards:
  - name: Loaded Balance
    cost: "{1}"
    type: Artifact
    text: "{T}: Flip a coin. If you win the flip, destroy target creature an opponent controls. If you lose the flip, destroy target creature you control unless you pay {1} and repeat this process."
  - {name: Ox, cost: "{1}", type: Creature — Ox, pt: 2/2}
players:
  - {name: A, battlefield: [Loaded Balance, Ox, Plains], choices: [true]}
  - {name: B, battlefield: [Ox]}
script:
  - {activate: "{T}: Flip"}
expect:
  - {player: A, card: Ox}
  - {player: B, zone: graveyard, card: Ox}

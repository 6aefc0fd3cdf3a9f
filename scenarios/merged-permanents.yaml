name: A melded permanent is one object that enters, with the mana value of both cards, and dies once as two cards
rules: [701.42a, 712.8g, 712.21, 712.21e]
cards:
  - &left {name: Left Half, cost: "{1}", type: Creature — Rat, pt: 1/1, layout: meld, text: "{0}: If you both own and control this creature and a creature named Right Half, exile them, then meld them into Whole Beast.", back: {name: Whole Beast, type: Creature — Horror, pt: 5/6, text: "Haste\nWhen this creature enters, you gain 1 life."}}
  - {name: Right Half, cost: "{2}", type: Creature — Rat, pt: 1/1, layout: meld}
  - {name: Weigh, cost: "{0}", type: Sorcery, text: Destroy target creature. You gain life equal to its mana value.}
  - {name: Mourner, type: Enchantment, text: "Whenever a creature dies, you gain 10 life.\nWhenever a creature card is put into a graveyard from anywhere, you gain 100 life."}
players:
  - {name: A, battlefield: [Left Half, Right Half], hand: [Weigh]}
  - {name: B, battlefield: [Mourner]}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {expect: [{card: Whole Beast, pt: 5/6, has: [haste]}, {zone: battlefield, is: [creature], count: 1}, {zone: exile, count: 0}]}
  - {cast: Weigh}
expect:
  - {player: A, life: 24}
  - {player: B, life: 230}
  - {zone: graveyard, card: Left Half}
  - {zone: graveyard, card: Right Half}
---
name: What finds a melded permanent after it has left finds both cards
rules: [712.21c]
cards:
  - {name: Left Half, cost: "{1}", type: Creature — Rat, pt: 1/1, layout: meld, text: "{0}: If you both own and control this creature and a creature named Right Half, exile them, then meld them into Whole Beast.", back: {name: Whole Beast, type: Creature — Horror, pt: 5/6}}
  - {name: Right Half, cost: "{2}", type: Creature — Rat, pt: 1/1, layout: meld}
  - {name: Blink, cost: "{0}", type: Sorcery, text: "Exile target creature, then return that card to the battlefield under its owner's control."}
  - {name: Cell, cost: "{0}", type: Enchantment, text: "When this enchantment enters, exile target creature until this enchantment leaves the battlefield.\n{1}: Sacrifice this enchantment."}
players:
  - {name: A, battlefield: [Left Half, Right Half, Wastes], hand: [Blink, Cell]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {cast: Blink}
  - {resolve: all}
  - {expect: [{card: Left Half}, {card: Right Half}]}
  - {activate: "{0}"}
  - {cast: Cell}
  - {resolve: all}
  - {expect: [{zone: exile, count: 2}]}
  - {activate: "{1}"}
expect:
  - {card: Left Half}
  - {card: Right Half}
---
name: A card that only copies half of a meld pair stays in exile, with the other half
rules: [701.42b, 701.42c]
cards:
  - {name: Left Half, cost: "{1}", type: Creature — Rat, pt: 1/1, layout: meld, text: "At the beginning of your end step, if you both own and control this creature and a creature named Right Half, exile them, then meld them into Whole Beast.", back: {name: Whole Beast, type: Creature — Horror, pt: 5/6}}
  - {name: Right Half, cost: "{2}", type: Creature — Rat, pt: 1/1, layout: meld}
  - {name: Mimic, cost: "{0}", type: Creature — Shapeshifter, pt: 0/0, text: You may have this creature enter as a copy of any creature on the battlefield.}
players:
  - {name: A, battlefield: [Left Half], hand: [Mimic], choices: [true, Right Half]}
  - {name: B, battlefield: [Right Half]}
script:
  - {cast: Mimic}
until: {step: end}
expect:
  - {player: A, zone: exile, count: 2}
  - {card: Whole Beast, count: 0}
---
name: A mutated permanent is the same object, with the top card's characteristics and the abilities of all
rules: [702.140a, 702.140c, 702.140d, 702.140e, 730.2c, 730.3]
cards:
  - {name: Shifter, cost: "{9}", type: Creature — Beast, pt: 4/4, text: "Mutate {0}\nTrample\nWhenever this creature mutates, you gain X life, where X is the number of times this creature has mutated."}
  - {name: Hawk, type: Creature — Bird, pt: 1/1, text: Flying}
  - {name: Greeter, type: Enchantment, text: "Whenever a creature enters, you gain 100 life."}
  - {name: Blink, cost: "{0}", type: Sorcery, text: "Exile target creature, then return that card to the battlefield under its owner's control."}
players:
  - {name: A, battlefield: [{card: Hawk, tapped: true, counters: {"+1/+1": 1}}], hand: [2 Shifter, Blink], choices: [false, true]}
  - {name: B, battlefield: [Greeter]}
script:
  - {cast: Shifter, using: mutate}
  - {resolve: all}
  - {expect: [{card: Hawk, pt: 2/2, has: [flying, trample]}, {player: A, life: 21}]}
  - {cast: Shifter, using: mutate}
  - {resolve: all}
  - {expect: [{card: Shifter, pt: 5/5, has: [flying], is_not: [Bird]}, {is: [creature], zone: battlefield, count: 1}, {player: A, life: 25}, {player: B, life: 20}]}
  - {cast: Blink}
expect:
  - {card: Shifter, pt: 4/4, lacks: [flying], zone: battlefield, count: 2}
  - {card: Hawk, pt: 1/1}
---
name: A card on top of a token is no token, and only the card reaches the hand
rules: [730.2d, 730.3]
cards:
  - {name: Shifter, cost: "{9}", type: Creature — Beast, pt: 4/4, text: "Mutate {0}"}
  - {name: Hatch, cost: "{0}", type: Sorcery, text: Create a 1/1 white Bird creature token with flying.}
  - {name: Bounce, cost: "{0}", type: Sorcery, text: Return target nontoken creature to its owner's hand.}
players:
  - {name: A, hand: [Hatch, Shifter, Bounce], choices: [true]}
  - {name: B}
script:
  - {cast: Hatch}
  - {cast: Shifter, using: mutate}
  - {resolve: all}
  - {expect: [{card: Shifter, token: false, has: [flying]}]}
  - {cast: Bounce}
expect:
  - {player: A, zone: hand, count: 1}
  - {player: A, zone: hand, card: Shifter}
---
name: Only the commander among a merged permanent's cards goes to the command zone
rules: [903.9c]
format: commander
cards:
  - {name: Shifter, cost: "{9}", type: Creature — Beast, pt: 4/4, text: "Mutate {0}"}
  - {name: Chief, cost: "{0}", type: Legendary Creature — Cat, pt: 1/1}
  - {name: Bounce, cost: "{0}", type: Sorcery, text: Return target creature to its owner's hand.}
players:
  - {name: A, command: [Chief], hand: [Shifter, Bounce], choices: [true, true]}
  - {name: B}
script:
  - {cast: Chief}
  - {cast: Shifter, using: mutate}
  - {cast: Bounce}
expect:
  - {zone: command, card: Chief}
  - {zone: hand, card: Shifter}
---
name: What exiles cards instead takes the card under a token, and the token still dies
rules: [730.3e]
cards:
  - {name: Shifter, cost: "{9}", type: Creature — Beast, pt: 4/4, text: "Mutate {0}"}
  - {name: Hatch, cost: "{0}", type: Sorcery, text: Create a 1/1 white Bird creature token.}
  - {name: Slay, cost: "{0}", type: Sorcery, text: Destroy target creature.}
  - {name: Void, type: Enchantment, text: "If a card would be put into an opponent's graveyard from anywhere, exile it instead.\nWhenever a creature dies, you gain 1 life."}
players:
  - {name: A, hand: [Hatch, Shifter, Slay], choices: [false]}
  - {name: B, battlefield: [Void]}
script:
  - {cast: Hatch}
  - {cast: Shifter, using: mutate}
  - {cast: Slay}
expect:
  - {zone: exile, card: Shifter}
  - {player: B, life: 21}
---
name: Of the cards that a melded permanent has become, only those described are returned
rules: [712.21c]
cards:
  - {name: Left Half, type: Land, layout: meld, text: "{0}: If you both own and control this land and a creature named Right Half, exile them, then meld them into Whole Beast.", back: {name: Whole Beast, type: Creature — Horror, pt: 5/6}}
  - {name: Right Half, cost: "{2}", type: Creature — Rat, pt: 1/1, layout: meld}
  - {name: Sift, cost: "{0}", type: Sorcery, text: Exile all creatures. Put each Rat card exiled this way onto the battlefield.}
players:
  - {name: A, battlefield: [Left Half, Right Half], hand: [Sift]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {cast: Sift}
expect:
  - {card: Right Half}
  - {zone: exile, card: Left Half}
---
name: A merged permanent is one creature exiled, and two cards
rules: [712.21e, 730.3]
cards:
  - {name: Shifter, cost: "{9}", type: Creature — Beast, pt: 4/4, text: "Mutate {0}"}
  - {name: Hawk, type: Creature — Bird, pt: 1/1}
  - {name: Sweep, cost: "{0}", type: Sorcery, text: "Exile all creatures. You gain 1 life for each creature exiled this way. Each opponent loses 1 life for each card exiled this way."}
players:
  - {name: A, battlefield: [Hawk], hand: [Shifter, Sweep], choices: [true]}
  - {name: B}
script:
  - {cast: Shifter, using: mutate}
  - {cast: Sweep}
expect:
  - {player: A, life: 21}
  - {player: B, life: 18}
---
name: Each card of a merged permanent adds to the mana value of the cards exiled
rules: [712.21e, 730.3c]
cards:
  - {name: Shifter, cost: "{9}", type: Creature — Beast, pt: 4/4, text: "Mutate {0}"}
  - {name: Hawk, cost: "{2}", type: Creature — Bird, pt: 1/1}
  - {name: Sweep, cost: "{0}", type: Sorcery, text: "Exile all creatures. You gain life equal to the total mana value of cards exiled this way. Each opponent loses life equal to the total mana value of creatures exiled this way."}
players:
  - {name: A, battlefield: [Hawk], hand: [Shifter, Sweep], choices: [true]}
  - {name: B}
script:
  - {cast: Shifter, using: mutate}
  - {cast: Sweep}
expect:
  - {player: A, life: 31}
  - {player: B, life: 11}
---
name: A total over "those cards" takes in each card of a merged permanent
rules: [712.21c, 730.3c]
cards:
  - {name: Shifter, cost: "{9}", type: Creature — Beast, pt: 4/4, text: "Mutate {0}"}
  - {name: Hawk, cost: "{2}", type: Creature — Bird, pt: 1/1}
  - {name: Urn, type: Artifact, text: "Whenever one or more creatures die, you gain life equal to the total power of those cards."}
  - {name: Sweep, cost: "{0}", type: Sorcery, text: "Destroy all creatures. You gain life equal to the total mana value of those cards."}
players:
  - {name: A, battlefield: [Hawk], hand: [Shifter, Sweep], choices: [true]}
  - {name: B, battlefield: [Urn]}
script:
  - {cast: Shifter, using: mutate}
  - {cast: Sweep}
expect:
  - {player: A, life: 31}
  - {player: B, life: 25}
---
name: The cards that permanents have become are measured as cards
rules: [400.7, 730.3c]
cards:
  - {name: Shifter, cost: "{9}", type: Artifact Creature — Beast, pt: 4/4, text: "Mutate {0}"}
  - {name: Hawk, cost: "{2}", type: Enchantment Creature — Bird, pt: 1/1}
  - {name: Ox, type: Creature — Ox, pt: 2/2}
  - {name: Sweep, cost: "{0}", type: Sorcery, text: "Exile all creatures. You gain life equal to the total power of the exiled cards. Each opponent loses 1 life for each card type among cards exiled this way."}
players:
  - {name: A, battlefield: [Hawk], hand: [Shifter, Sweep], choices: [true]}
  - {name: B, battlefield: [{card: Ox, counters: {"+1/+1": 5}}]}
script:
  - {cast: Shifter, using: mutate}
  - {cast: Sweep}
expect:
  - {player: A, life: 27}
  - {player: B, life: 17}
---
name: Each card of a merged permanent that died and was then exiled is counted once
rules: [607.2a, 730.3c]
cards:
  - {name: Shifter, cost: "{9}", type: Creature — Beast, pt: 4/4, text: "Mutate {0}"}
  - {name: Ox, type: Creature — Ox, pt: 2/2}
  - {name: Slay, cost: "{0}", type: Sorcery, text: Destroy target Beast.}
  - {name: Glutton, type: Creature — Human, pt: 1/1, text: "Whenever another creature dies, exile it. You gain 1 life for each card exiled this way.\nThis creature gets +1/+1 for each card exiled with it."}
players:
  - {name: A, battlefield: [Ox, Glutton], hand: [Shifter, Slay], choices: [true]}
  - {name: B}
script:
  - {cast: Shifter, using: mutate}
  - {cast: Slay}
expect:
  - {card: Glutton, pt: 3/3}
  - {player: A, life: 22}

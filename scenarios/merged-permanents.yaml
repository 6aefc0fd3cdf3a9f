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

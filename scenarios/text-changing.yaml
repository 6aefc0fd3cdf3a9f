name: A changed colour word changes protection, and not a granted ability, fear or the permanent's colour
rules: [612.2, 612.3]
cards:
  - {name: Dye, cost: "{0}", type: Instant, text: "Change the text of target spell or permanent by replacing all instances of one color word with another."}
  - {name: Black Rider, cost: "{B}", type: Creature — Knight, pt: 2/2, text: "Fear, protection from black\nBlack Rider can't block."}
  - {name: Ward Song, cost: "{0}", type: Instant, text: "Target creature gains protection from black until end of turn."}
  - {name: Gloom Dart, cost: "{B}", type: Instant, text: "Destroy target creature."}
  - {name: Ember Dart, cost: "{R}", type: Instant, text: "Destroy target creature."}
players:
  - {name: A, battlefield: [Black Rider, Swamp, Mountain], hand: [Dye, Ward Song, Gloom Dart, Ember Dart], choices: [black, red]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Gloom Dart}, {player: A, can_cast: Ember Dart}]}
  - {cast: Dye, targets: [Black Rider]}
  - {resolve: all}
  - {expect: [{player: A, can_cast: Gloom Dart}, {player: A, cannot_cast: Ember Dart}, {card: Black Rider, is: [black]}]}
  - {cast: Ward Song, targets: [Black Rider]}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Gloom Dart}]}
expect:
  - {card: Black Rider, has: [fear]}
---
name: Fear has no colour word to change, and an ability granted earlier keeps its own
rules: [612.2, 612.3]
cards:
  - {name: Dye, cost: "{0}", type: Instant, text: "Change the text of target spell or permanent by replacing all instances of one color word with another."}
  - {name: Dread, cost: "{B}", type: Creature — Horror, pt: 2/2, text: "Fear"}
  - {name: Banner, cost: "{0}", type: Artifact, text: "Horrors you control have \"This creature gets +1/+1 for each black creature you control.\""}
  - {name: Sentry, cost: "{G}", type: Creature — Bear, pt: 2/2, text: "This creature blocks each combat if able."}
players:
  - {name: A, battlefield: [Dread, Banner], hand: [Dye], choices: [black, green]}
  - {name: B, battlefield: [Sentry]}
script:
  - {cast: Dye, targets: [Dread]}
  - {resolve: all}
  - {step: attackers, attack: [Dread]}
until: {turn: 1, step: main2}
expect:
  - {player: B, life: 17}
---
name: Changes to a static ability apply in order, and one of them ends with the turn
rules: [612.1, 613.1c, 613.7]
cards:
  - {name: Dye, cost: "{0}", type: Instant, text: "Change the text of target spell or permanent by replacing all instances of one color word with another."}
  - {name: Rinse, cost: "{0}", type: Instant, text: "Change the text of target permanent by replacing all instances of one color word with another or one basic land type with another until end of turn."}
  - {name: Banner, cost: "{0}", type: Artifact, text: "White creatures get +1/+1.\nNonred creatures get +0/+2."}
players:
  - {name: A, battlefield: [Banner, Grizzly Bears], hand: [Dye, Rinse], choices: [white, red, red, green]}
  - {name: B}
script:
  - {cast: Dye, targets: [Banner]}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, pt: 2/4}]}
  - {cast: Rinse, targets: [Banner]}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, pt: 3/3}]}
until: {turn: 2, step: upkeep}
expect:
  - {card: Grizzly Bears, pt: 2/4}
---
name: A land type changes in a type line, with its mana, and in landwalk
rules: [612.1, 305.6]
cards:
  - {name: Survey, cost: "{0}", type: Instant, text: "Change the text of target spell or permanent by replacing all instances of one basic land type with another."}
  - {name: Wader, cost: "{B}", type: Creature — Wraith, pt: 3/3, text: "Swampwalk"}
players:
  - {name: A, battlefield: [Forest, Wader], hand: [2 Survey, Shock, Giant Growth], choices: [Forest, Mountain, Swamp, Island]}
  - {name: B}
script:
  - {cast: Survey, targets: [Forest]}
  - {resolve: all}
  - {cast: Survey, targets: [Wader]}
  - {resolve: all}
  - {expect: [{player: A, can_cast: Shock}, {player: A, cannot_cast: Giant Growth}]}
expect:
  - {card: Forest, is: [Mountain], is_not: [Forest]}
  - {card: Wader, has: [islandwalk], lacks: [swampwalk]}
---
name: A spell whose target no longer fits its text does not resolve, and its copy has the printed text
rules: [612.1, 608.2b, 707.2]
cards:
  - {name: Dye, cost: "{0}", type: Instant, text: "Change the text of target spell or permanent by replacing all instances of one color word with another."}
  - {name: Cull, cost: "{0}", type: Instant, text: "Target green creature gets +1/+1 until end of turn. You gain 3 life."}
  - {name: Twin, cost: "{0}", type: Instant, text: "Copy target instant spell."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Cull, Dye, Twin], choices: [green, red]}
  - {name: B}
script:
  - {cast: Cull, targets: [Grizzly Bears]}
  - {cast: Dye, targets: [Cull]}
  - {resolve: 1}
  - {cast: Twin, targets: [Cull]}
expect:
  - {card: Grizzly Bears, pt: 3/3}
  - {player: A, life: 23}
---
name: A spell's changed creature type makes and names its tokens, whose own text can be changed in turn
rules: [612.2a, 612.4]
cards:
  - {name: Evolve, cost: "{0}", type: Instant, text: "Change the text of target spell or permanent by replacing all instances of one creature type with another. The new creature type can't be Wall."}
  - {name: Muster, cost: "{0}", type: Sorcery, text: "Create a 1/1 red Goblin creature token with \"Other Goblins get +1/+1.\""}
  - {name: Scout, cost: "{G}", type: Creature — Elf, pt: 1/1}
players:
  - {name: A, battlefield: [Grizzly Bears, Scout], hand: [Muster, 2 Evolve], choices: [Goblin, Elf, Elf, Bear]}
  - {name: B}
script:
  - {cast: Muster}
  - {cast: Evolve, targets: [Muster]}
  - {resolve: all}
  - {expect: [{card: Scout, pt: 2/2}, {card: Elf Token, is: [Elf], is_not: [Goblin]}]}
  - {cast: Evolve, targets: [Elf Token]}
expect:
  - {card: Elf Token, is: [Bear, red], is_not: [Elf]}
  - {card: Scout, pt: 1/1}
  - {card: Grizzly Bears, pt: 3/3}
---
name: A permanent spell's change holds as it enters and afterwards, and a copy of the permanent lacks it
rules: [400.7a, 707.2]
cards:
  - {name: Evolve, cost: "{0}", type: Instant, text: "Change the text of target spell or permanent by replacing all instances of one creature type with another."}
  - {name: Goblin Chief, cost: "{0}", type: Creature — Goblin, pt: 1/1, text: "Goblin Chief enters with a +1/+1 counter on it for each other Goblin you control.\nWhen Goblin Chief enters, you gain 1 life for each Goblin you control."}
  - {name: Mirror, cost: "{0}", type: Sorcery, text: "Create a token that's a copy of target creature."}
players:
  - {name: A, battlefield: [2 Grizzly Bears], hand: [Goblin Chief, Evolve, Mirror], choices: [Goblin, Bear]}
  - {name: B}
script:
  - {cast: Goblin Chief}
  - {cast: Evolve, targets: [Goblin Chief]}
  - {resolve: all}
  - {expect: [{card: Goblin Chief, pt: 3/3, is: [Bear], is_not: [Goblin]}, {player: A, life: 23}]}
  - {cast: Mirror, targets: [Goblin Chief]}
expect:
  - {card: Goblin Chief, token: true, pt: 1/1, is: [Goblin]}
  - {player: A, life: 24}
---
name: A changed ability keeps its chosen value and its count of uses, and one on the stack keeps its words
rules: [612.1, 607.2d, 602.5b, 113.7a]
cards:
  - {name: Dye, cost: "{0}", type: Instant, text: "Change the text of target spell or permanent by replacing all instances of one color word with another."}
  - name: Prism
    cost: "{0}"
    type: Artifact
    text: |-
      As Prism enters, choose a color.
      Creatures of the chosen color get +1/+1.
      {0}: You gain 1 life for each green creature you control. Activate only once each turn.
players:
  - {name: A, battlefield: [Prism, Grizzly Bears], hand: [Dye], choices: [green, green, red]}
  - {name: B}
script:
  - {activate: "{0}", of: Prism}
  - {cast: Dye, targets: [Prism]}
  - {resolve: all}
  - {expect: [{player: A, cannot_activate: "{0}"}, {player: A, life: 21}]}
  - {turn: 2, step: upkeep, player: A, activate: "{0}", of: Prism}
expect:
  - {card: Grizzly Bears, pt: 3/3}
  - {player: A, life: 21}
---
name: A set new word replaces the chosen one, and a dying creature triggers with its changed text
rules: [612.1, 603.10a]
cards:
  - {name: Turn, cost: "{0}", type: Sorcery, text: "Gain control of target creature. Change the text of that creature by replacing all instances of one creature type with Vampire."}
  - {name: Rat King, cost: "{B}", type: Creature — Rat Vampire, pt: 1/1, text: "When Rat King dies, create two 1/1 black Rat creature tokens."}
players:
  - {name: A, battlefield: [Mountain], hand: [Turn, Shock], choices: [Rat]}
  - {name: B, battlefield: [Rat King]}
script:
  - {cast: Turn, targets: [Rat King]}
  - {resolve: all}
  - {expect: [{card: Rat King, player: A, is: [Vampire], is_not: [Rat]}]}
  - {cast: Shock, targets: [Rat King]}
expect:
  - {card: Vampire Token, player: A, count: 2}
---
name: A face-down permanent's morph cost has the changed word, and a defined colour changes
rules: [702.37e, 604.3]
cards:
  - {name: Dye, cost: "{0}", type: Instant, text: "Change the text of target spell or permanent by replacing all instances of one color word with another."}
  - {name: Lurker, cost: "{9}", type: Creature — Horror, pt: 4/4, text: "Lurker is blue.\nMorph—Reveal a blue card in your hand."}
players:
  - {name: A, battlefield: [3 Island], hand: [Lurker, Dye, Shock], choices: [blue, red]}
  - {name: B}
script:
  - {cast: Lurker, using: morph}
  - {resolve: all}
  - {cast: Dye, targets: [face-down]}
  - {resolve: all}
  - {activate: turn face up}
expect:
  - {card: Lurker, pt: 4/4, is: [red], is_not: [blue]}

name: A commander that has phased out keeps its colour identity
rules: [903.4a]
format: commander
cards:
  - {name: Chief, cost: "{0}", type: Legendary Creature — Elf, pt: 1/1, text: "{0}: Chief phases out.\n{G}{G}{G}: You gain 9 life."}
  - {name: Tower, type: Land, text: "{T}: Add one mana of any color in your commander's color identity."}
  - {name: Snack, cost: "{G}", type: Instant, text: You gain 1 life.}
players:
  - {name: A, command: [Chief], battlefield: [Tower], hand: [Snack]}
  - {name: B}
script:
  - {cast: Chief}
  - {activate: "{0}"}
  - {resolve: all}
  - {expect: [{zone: battlefield, card: Chief, count: 0}]}
  - {cast: Snack}
expect:
  - {player: A, life: 41}

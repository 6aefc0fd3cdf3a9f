name: Venturing follows the arrows, and the last room completes the dungeon once its ability has resolved
rules: [701.49a, 701.49b, 309.6, 309.7]
cards:
  - {name: Map, type: Artifact, text: "{0}: Venture into the dungeon.\nWhenever you complete a dungeon, you gain 10 life."}
  - {name: Veteran, type: Creature — Human, pt: 1/1, text: "As long as you've completed a dungeon, this creature has flying."}
players:
  - {name: A, battlefield: [Map, Veteran], choices: [Lost Mine of Phandelver, none, Mine Tunnels, Dark Pool]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {activate: "{0}"}
  - {resolve: all}
  - {activate: "{0}"}
  - {resolve: all}
  - {activate: "{0}"}
  - {resolve: 1}
  - {expect: [{card: Veteran, lacks: [flying]}, {zone: command, count: 1}]}
expect:
  - {card: Treasure}
  - {player: A, life: 31}
  - {player: B, life: 19}
  - {player: A, zone: hand, count: 1}
  - {card: Veteran, has: [flying]}
  - {zone: command, count: 0}
  - {player: A, never_offered: Undercity}
---
name: The initiative ventures when taken and at each upkeep, and goes to whoever deals combat damage
rules: [726.2, 726.3, 701.49d]
cards:
  - {name: Sally, cost: "{0}", type: Sorcery, text: You take the initiative.}
  - {name: Banner, type: Creature — Wall, pt: 0/1, text: "As long as you have the initiative, this creature has flying."}
players:
  - {name: A, hand: [Sally], battlefield: [Banner], choices: [Wastes]}
  - {name: B, battlefield: [Grizzly Bears, {card: Grizzly Bears, as: bear}], choices: [none, Forge, "@bear"]}
script:
  - {cast: Sally}
  - {resolve: all}
  - {expect: [{card: Banner, has: [flying]}, {player: A, zone: hand, count: 1}]}
  - {turn: 2, step: attackers, player: B, attack: [Grizzly Bears, Grizzly Bears]}
  - {step: main2, expect: [{card: Banner, lacks: [flying]}, {zone: command, card: Undercity, count: 2}, {card: Grizzly Bears, pt: 2/2, count: 2}]}
until: {turn: 4, step: upkeep}
expect:
  - {card: Grizzly Bears, pt: 4/4, count: 1}
---
name: The initiative passes to the active player when its holder leaves the game
rules: [726.4]
cards:
  - {name: Sally, cost: "{0}", type: Instant, text: You take the initiative.}
players:
  - {name: A, choices: [Wastes]}
  - {name: B, hand: [Sally], choices: [none]}
  - {name: C}
script:
  - {player: B, cast: Sally}
  - {resolve: all}
  - {player: B, concede: true}
expect:
  - {player: A, zone: command, card: Undercity, count: 1}
---
name: A player who is in one dungeon goes on in it, whatever they venture into, and room abilities can trigger twice
rules: [701.49d, 309.4c]
cards:
  - {name: Map, type: Artifact, text: "{0}: Venture into the dungeon.\n{T}: You take the initiative.\nRoom abilities of dungeons you own trigger an additional time."}
players:
  - {name: A, battlefield: [Map], choices: [Tomb of Annihilation, Veils of Fear]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {activate: "{T}"}
expect:
  - {player: B, life: 14}
  - {zone: command, card: Undercity, count: 0}

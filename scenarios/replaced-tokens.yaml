name: A further token is added once, however many kinds are created
rules: [614.1a]
cards:
  - {name: Larder, type: Enchantment, text: "If one or more tokens would be created under your control, those tokens plus an additional Food token are created instead."}
  - {name: Haul, cost: "{0}", type: Sorcery, text: "Create a Treasure token and two 1/1 white Soldier creature tokens."}
players:
  - {name: A, battlefield: [Larder], hand: [Haul]}
  - {name: B}
script:
  - {cast: Haul}
expect:
  - {card: Food, count: 1}
  - {token: true, count: 4}
---
name: Tokens that are created for each opponent at once are one event
rules: [608.2f]
cards:
  - {name: Larder, type: Enchantment, text: "If one or more tokens would be created under your control, those tokens plus an additional Food token are created instead."}
  - {name: Levy, cost: "{0}", type: Sorcery, text: "For each opponent, create a 1/1 white Soldier creature token that's tapped and attacking that player."}
players:
  - {name: A, battlefield: [Larder], hand: [Levy]}
  - {name: B}
  - {name: C}
script:
  - {cast: Levy}
expect:
  - {card: Food, count: 1}
  - {card: Soldier, count: 2}
---
name: A doubling that is applied later doubles the further token too
rules: [616.1]
cards:
  - {name: Larder, type: Enchantment, text: "If one or more tokens would be created under your control, those tokens plus an additional Food token are created instead."}
  - {name: Twinning, type: Enchantment, text: "If one or more tokens would be created under your control, twice that many of those tokens are created instead."}
  - {name: Muster, cost: "{0}", type: Sorcery, text: "Create two 1/1 white Soldier creature tokens."}
players:
  - {name: A, battlefield: [Larder, Twinning], hand: [Muster], choices: [Larder]}
  - {name: B}
script:
  - {cast: Muster}
expect:
  - {card: Food, count: 2}
  - {card: Soldier, count: 4}
---
name: Further tokens arrive as the others do, and what is said of those is said of them
rules: [614.1a]
cards:
  - {name: Drey, type: Enchantment, text: "If one or more tokens would be created under your control, those tokens plus that many 1/1 green Squirrel creature tokens are created instead."}
  - {name: Muster, cost: "{0}", type: Sorcery, text: "Create two tapped 1/1 white Soldier creature tokens with flying. They gain haste until end of turn."}
players:
  - {name: A, battlefield: [Drey], hand: [Muster]}
  - {name: B}
script:
  - {cast: Muster}
expect:
  - {card: Squirrel, count: 2, tapped: true, has: [haste], lacks: [flying]}
  - {card: Soldier, count: 2}
---
name: Two effects that make one of each give three of each
rules: [614.5]
cards:
  - {name: Mint, type: Enchantment, text: "If you would create a Clue, Food, or Treasure token, instead create one of each."}
  - {name: Find, cost: "{0}", type: Sorcery, text: "Create a Clue token and a 1/1 white Soldier creature token."}
players:
  - {name: A, battlefield: [2 Mint], hand: [Find]}
  - {name: B}
script:
  - {cast: Find}
expect:
  - {card: Clue, count: 3}
  - {card: Food, count: 3}
  - {card: Treasure, count: 3}
  - {card: Soldier, count: 1}
---
name: Only the tokens that fit become other tokens
rules: [614.1a]
cards:
  - {name: Halo, type: Enchantment, text: "If one or more creature tokens would be created under your control, that many 4/4 white Angel creature tokens with flying are created instead."}
  - {name: Haul, cost: "{0}", type: Sorcery, text: "Create a Treasure token and two 1/1 white Soldier creature tokens."}
players:
  - {name: A, battlefield: [Halo], hand: [Haul]}
  - {name: B}
script:
  - {cast: Haul}
expect:
  - {card: Angel, count: 2}
  - {card: Treasure, count: 1}
  - {token: true, count: 3}
---
name: Only the first tokens of a turn can be copies instead
rules: [614.1a]
cards:
  - {name: Crown, type: Artifact — Equipment, text: "As long as this Equipment is attached to a creature, the first time you would create one or more tokens each turn, you may instead create that many tokens that are copies of equipped creature.\nEquip {0}"}
  - {name: Muster, cost: "{0}", type: Sorcery, text: "Create two 1/1 white Soldier creature tokens."}
players:
  - {name: A, battlefield: [Crown, Grizzly Bears], hand: [2 Muster], choices: [true]}
  - {name: B}
script:
  - {activate: Equip, targets: [Grizzly Bears]}
  - {cast: Muster}
  - {cast: Muster}
expect:
  - {card: Grizzly Bears, count: 3}
  - {card: Soldier, count: 2}
---
name: Where the token has become several, its player chooses which to equip
rules: [702.92a]
cards:
  - {name: Drey, type: Enchantment, text: "If one or more tokens would be created under your control, those tokens plus a 1/1 green Frog creature token are created instead."}
  - {name: Husk, cost: "{0}", type: Artifact — Equipment, text: "Living weapon\nEquipped creature gets +1/+1."}
players:
  - {name: A, battlefield: [Drey], hand: [Husk], choices: [Frog]}
  - {name: B}
script:
  - {cast: Husk}
expect:
  - {card: Frog, pt: "2/2"}
---
name: Each token of a doubled one gets its own choice of counter
rules: [608.2d, 614.16]
cards:
  - {name: Twin Grove, type: Enchantment, text: "If an effect would create one or more tokens under your control, it creates twice that many of those tokens instead."}
  - {name: Whelp Call, cost: "{0}", type: Sorcery, text: "Create a 3/3 green Beast creature token. Put your choice of a vigilance counter or a reach counter on it."}
players:
  - {name: A, battlefield: [Twin Grove], hand: [Whelp Call], choices: [mode 1, mode 2]}
  - {name: B}
script:
  - {cast: Whelp Call}
expect:
  - {card: Beast, has: [vigilance], lacks: [reach], count: 1}
  - {card: Beast, has: [reach], lacks: [vigilance], count: 1}

name: Setting comes before boosts and counters, and switching comes last, whatever the timestamps
rules: [613.4b, 613.4c, 613.4d]
cards:
  - {name: Flip, cost: "{0}", type: Sorcery, text: Switch target creature's power and toughness until end of turn.}
  - {name: Brace, cost: "{0}", type: Sorcery, text: Target creature gets +0/+3 until end of turn.}
  - {name: Shrink, cost: "{0}", type: Sorcery, text: Target creature has base power and toughness 0/1 until end of turn.}
players:
  - {name: A, battlefield: [{card: Rumbling Baloth, counters: {"+1/+1": 1}}], hand: [Flip, Brace, Shrink]}
  - {name: B}
script:
  - {cast: Flip, targets: [Rumbling Baloth]}
  - {cast: Brace, targets: [Rumbling Baloth]}
  - {cast: Shrink, targets: [Rumbling Baloth]}
expect:
  - {card: Rumbling Baloth, pt: 5/1}
---
name: Within a layer the later effect wins
rules: [613.7, 613.9]
cards:
  - {name: Gravity, type: Enchantment, text: All creatures lose flying.}
  - {name: Leap, cost: "{0}", type: Sorcery, text: Target creature gains flying until end of turn.}
players:
  - {name: A, battlefield: [Gravity, Grizzly Bears, Air Elemental], hand: [Leap]}
  - {name: B}
script:
  - {cast: Leap, targets: [Grizzly Bears]}
expect:
  - {card: Grizzly Bears, has: [flying]}
  - {card: Air Elemental, lacks: [flying]}
---
name: A later layer sees what an earlier one did
rules: [613.1e, 613.1g]
cards:
  - {name: White Banner, type: Enchantment, text: White creatures get +1/+1.}
  - {name: Bleach, cost: "{0}", type: Sorcery, text: Target creature becomes white until end of turn.}
players:
  - {name: A, battlefield: [White Banner, Grizzly Bears], hand: [Bleach]}
  - {name: B}
script:
  - {cast: Bleach, targets: [Grizzly Bears]}
expect:
  - {card: Grizzly Bears, pt: 3/3, is: [white], is_not: [green]}
---
name: An effect waits for the one that decides what it applies to
rules: [613.8a, 613.8b]
cards:
  - {name: Gilding, type: Enchantment, text: Creatures you control are artifacts in addition to their other types.}
  - {name: Awakening, type: Enchantment, text: All lands are 1/1 creatures that are still lands.}
players:
  - {name: A, battlefield: [Gilding, Awakening, Forest]}
  - {name: B}
expect:
  - {card: Forest, pt: 1/1, is: [artifact, creature, land]}
---
name: An effect that has begun to apply goes on in later layers though its ability is lost
rules: [613.6]
cards:
  - {name: Meek Idol, type: Creature — Spirit, pt: 5/5, text: All creatures lose all abilities and have base power and toughness 1/1.}
players:
  - {name: A, battlefield: [Serra Angel, Goblin Chieftain, Boggart Brute, Meek Idol]}
  - {name: B}
expect:
  - {is: [creature], pt: 1/1, lacks: [flying, haste, menace], count: 4}
---
name: A basic land type replaces a land's own types and abilities
rules: [305.7]
cards:
  - {name: Red Sky, type: Enchantment, text: Nonbasic lands are Mountains.}
  - {name: Spa, type: Land — Island, text: "{T}: You gain 1 life."}
players:
  - {name: A, battlefield: [Spa, Red Sky], hand: [Shock, Spectral Sailor]}
  - {name: B}
script:
  - expect:
      - {card: Spa, is: [Mountain], is_not: [Island, basic]}
      - {player: A, cannot_activate: "{T}: You gain", can_cast: Shock, cannot_cast: Spectral Sailor}
---
name: A defining ability works in every zone and keeps up with the game
rules: [604.3, 613.4a]
cards:
  - {name: Hillock, type: Creature — Elemental, pt: "*/*", text: Hillock's power and toughness are each equal to the number of lands you control.}
players:
  - {name: A, battlefield: [Hillock, 2 Forest], hand: [Forest], graveyard: [Hillock]}
  - {name: B}
script:
  - {play: Forest}
expect:
  - {card: Hillock, pt: 3/3}
  - {zone: graveyard, card: Hillock, pt: 3/3}
---
name: A spell's boost misses creatures that come later, and a static ability's does not
rules: [611.2c, 611.3a]
players:
  - {name: A, battlefield: [6 Plains, Glorious Anthem, Grizzly Bears], hand: [Inspired Charge, Raise the Alarm]}
  - {name: B}
script:
  - {cast: Raise the Alarm}
  - {cast: Inspired Charge}
expect:
  - {card: Grizzly Bears, pt: 5/4}
  - {card: Soldier, pt: 2/2, count: 2}
---
name: When the later change of control ends, the earlier one shows again
rules: [613.1b, 613.7]
cards:
  - {name: Leash, type: Enchantment — Aura, text: "Enchant creature\nYou control enchanted creature."}
  - {name: Snatch, cost: "{0}", type: Instant, text: Gain control of target creature until end of turn.}
players:
  - {name: A, hand: [Snatch]}
  - {name: B, battlefield: [Leash]}
  - {name: C, battlefield: [Grizzly Bears, Glorious Anthem]}
script:
  - {cast: Snatch, targets: [Grizzly Bears]}
  - {step: end, expect: [{player: A, card: Grizzly Bears, pt: 2/2}]}
until: {step: cleanup}
expect:
  - {player: B, card: Grizzly Bears}
---
name: An effect whose duration is over before it starts does nothing
rules: [611.2b]
cards:
  - {name: Tempter, cost: "{0}", type: Creature — Faerie, pt: 1/1, text: "When this creature enters, gain control of target creature for as long as this creature remains on the battlefield."}
players:
  - {name: A, hand: [Tempter], choices: [Grizzly Bears]}
  - {name: B, battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
script:
  - {cast: Tempter}
  - {player: B, cast: Shock, targets: [Tempter]}
expect:
  - {player: B, card: Grizzly Bears}
---
name: An effect does not remove the ability that it gives
rules: [613.1f]
cards:
  - {name: Feathers, type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature has flying and loses all other abilities."}
  - {name: Brute, type: Creature — Ogre, pt: 3/3, text: Trample}
players:
  - {name: A, battlefield: [Brute, Feathers]}
  - {name: B}
expect:
  - {card: Brute, has: [flying], lacks: [trample]}
---
name: A permanent that is no longer a creature has no power or toughness
rules: [208.3]
cards:
  - {name: Hill Giant, cost: "{3}{R}", type: Creature — Giant, pt: 3/3}
  - {name: Root, cost: "{0}", type: Enchantment — Aura, text: "Enchant permanent\nEnchanted permanent is a colorless Forest land."}
players:
  - {name: A, battlefield: [Hill Giant], hand: [Root]}
  - {name: B}
script:
  - {cast: Root, targets: [Hill Giant]}
expect:
  - {card: Hill Giant, pt: 0/0, is: [land], is_not: [creature]}
---
name: An emblem's ability applies to what comes later, and outlasts its source
rules: [114.4]
cards:
  - {name: Marshal, type: Legendary Planeswalker — Gideon, loyalty: 4, text: "−4: You get an emblem with \"Creatures you control get +1/+1.\""}
players:
  - {name: A, battlefield: [Marshal, 2 Forest], hand: [Grizzly Bears]}
  - {name: B}
script:
  - {activate: "-4"}
  - {cast: Grizzly Bears}
expect:
  - {zone: graveyard, card: Marshal}
  - {card: Grizzly Bears, pt: 3/3}
---
name: A granted ability keeps the colour that was chosen for it
rules: [702.16b]
cards:
  - {name: Shelter, cost: "{0}", type: Instant, text: Target creature gains protection from the color of your choice until end of turn.}
players:
  - {name: A, battlefield: [Mountain], hand: [Shock]}
  - {name: B, battlefield: [Grizzly Bears], hand: [Shelter], choices: [red]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {player: B, cast: Shelter, targets: [Grizzly Bears]}
expect:
  - {card: Grizzly Bears, damage: 0}
  - {zone: graveyard, card: Shock}
---
name: Hexproof from a colour is lost with hexproof
rules: [702.11e]
cards:
  - {name: Wary, type: Creature — Knight, pt: 2/2, text: Hexproof from red}
  - {name: Expose, cost: "{0}", type: Instant, text: Creatures your opponents control lose hexproof until end of turn.}
  - {name: Singe, cost: "{R}", type: Instant, text: Singe deals 2 damage to target creature.}
players:
  - {name: A, battlefield: [Mountain], hand: [Expose, Singe]}
  - {name: B, battlefield: [Wary]}
script:
  - {expect: [{player: A, cannot_cast: Singe}]}
  - {cast: Expose}
  - {resolve: all}
  - {cast: Singe, targets: [Wary]}
expect:
  - {zone: graveyard, card: Wary}
---
name: Counters change a card in exile
rules: [122.1a, 122.1b]
cards:
  - {name: Stash, cost: "{0}", type: Instant, text: Exile target creature. Put a +1/+1 counter and a flying counter on that card.}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Stash]}
  - {name: B}
script:
  - {cast: Stash, targets: [Grizzly Bears]}
expect:
  - {zone: exile, card: Grizzly Bears, pt: 3/3, has: [flying]}
---
name: A dependency loop of three goes by timestamps
rules: [613.8b]
cards:
  - {name: Tint, type: Enchantment, text: Green creatures are black.}
  - {name: Wash, type: Enchantment, text: White creatures are blue.}
  - {name: Stain, type: Enchantment, text: Blue creatures are red.}
  - {name: Bleach, type: Enchantment, text: Red creatures are green.}
  - {name: Cub, cost: "{W}{U}{R}", type: Creature — Bear, pt: 1/1}
players:
  - {name: A, battlefield: [Tint, Wash, Stain, Bleach, Cub]}
  - {name: B}
expect:
  - {card: Cub, is: [green]}
---
name: A player orders the timestamps of their permanents that enter together
rules: [613.7m]
cards:
  - {name: Updraft, type: Enchantment, text: All creatures have flying.}
  - {name: Downdraft, type: Enchantment, text: All creatures lose flying.}
  - {name: Restore, cost: "{0}", type: Sorcery, text: Return all enchantment cards from your graveyard to the battlefield.}
players:
  - {name: A, battlefield: [Grizzly Bears], graveyard: [Updraft, Downdraft], hand: [Restore], choices: [Downdraft, Updraft]}
  - {name: B}
script:
  - {cast: Restore}
expect:
  - {card: Grizzly Bears, has: [flying]}
---
name: Of permanents that enter together, the active player's are the older
rules: [613.7m]
cards:
  - {name: Updraft, type: Enchantment, text: All creatures have flying.}
  - {name: Downdraft, type: Enchantment, text: All creatures lose flying.}
  - {name: Restore, cost: "{0}", type: Sorcery, text: Return all enchantment cards from all graveyards to the battlefield under their owners' control.}
players:
  - {name: A, battlefield: [Grizzly Bears], graveyard: [Updraft]}
  - {name: B, graveyard: [Downdraft], hand: [Restore]}
script:
  - {turn: 2, step: main1, player: B, cast: Restore}
expect:
  - {card: Grizzly Bears, has: [flying]}

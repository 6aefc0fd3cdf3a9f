name: Reanimator discards to its own Thoughtseize
players:
  - name: Me
    hand: [Swamp, Dark Ritual, Thoughtseize, Reanimate, Griselbrand]
    library: [8 Swamp, 4 Badlands, 4 Polluted Delta, 3 Animate Dead, 4 Unmask, 4 Shallow Grave, 4 Thoughtseize]
  - {name: Opp, battlefield: [Plains, Elite Vanguard]}
until: {turn: 1, step: end}
expect:
  - {player: Me, result: not_lost}
  - {player: Me, card: Griselbrand, count: 1}
---
name: Reanimator loots, then animates
players:
  - name: Me
    hand: [Badlands, Lotus Petal, Dark Ritual, Faithless Looting, Animate Dead, Archon of Cruelty]
    library: [8 Swamp, 4 Badlands, 4 Polluted Delta, 3 Animate Dead, 4 Unmask, 4 Shallow Grave, 4 Thoughtseize]
  - {name: Opp, battlefield: [Plains, Elite Vanguard]}
until: {turn: 1, step: end}
expect: [{player: Me, card: Archon of Cruelty, count: 1}]
---
name: Sneak Attack with mana to spare for one creature
players:
  - name: Me
    battlefield: [Ancient Tomb, Volcanic Island]
    hand: [Mountain, Lotus Petal, Sneak Attack, "Emrakul, the Aeons Torn"]
    library: [10 Island, 4 Brainstorm, 4 Force of Will, 4 Scalding Tarn, 2 Spell Pierce]
  - {name: Opp, life: 15, battlefield: [3 Plains, Serra Angel]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Show and Tell, Omniscience and an extra turn
players:
  - name: Me
    battlefield: [Ancient Tomb]
    hand: [Island, Show and Tell, Omniscience, "Emrakul, the Aeons Torn"]
    library: [10 Island, 4 Brainstorm, 4 Force of Will, 4 Scalding Tarn, 2 Spell Pierce]
  - {name: Opp, life: 15, battlefield: [3 Plains, Serra Angel]}
until: {turn: 2, step: end}
expect: [{player: Me, result: won}]
---
name: Painter's Servant and Grindstone
players:
  - name: Me
    battlefield: [2 Ancient Tomb]
    hand: [Urza's Tower, Grim Monolith, Painter's Servant, Grindstone]
    library: [10 Urza's Tower, 4 Lotus Petal, 4 Manifold Key]
  - {name: Opp, battlefield: [3 Plains, Serra Angel], library: [20 Plains, 20 Elite Vanguard]}
until: {turn: 2, step: end}
expect: [{player: Me, result: won}]
---
name: Crop Rotation for Dark Depths, copied by Thespian's Stage
players:
  - name: Me
    battlefield: [3 Forest, Thespian's Stage]
    hand: [Crop Rotation]
    library: [8 Forest, 4 Wasteland, Karakas, Maze of Ith, Bojuka Bog, 3 Dark Depths, 4 Exploration, 4 Life from the Loam]
  - {name: Opp, battlefield: [Plains, Elite Vanguard]}
until: {turn: 3, step: end}
expect: [{player: Me, result: won}]
---
name: Thassa's Oracle and Demonic Consultation
players:
  - name: Me
    battlefield: [2 Underground Sea]
    hand: [Swamp, Thassa's Oracle, Demonic Consultation]
    library: [10 Island, 10 Swamp, 4 Brainstorm, 4 Force of Will, 4 Dark Ritual, 4 Ponder]
  - {name: Opp, battlefield: [Plains, Elite Vanguard]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Rituals into Goblin Charbelcher
players:
  - name: Me
    battlefield: [3 Mountain]
    hand: [Pyretic Ritual, Irencrag Feat, Goblin Charbelcher, Strike It Rich]
    library: [4 Desperate Ritual, 4 Manamorphose, 4 Shatterskull Smashing, 4 Sundering Eruption, 4 Stormscale Scion, 4 Orim's Chant, 4 Pinnacle Monk]
  - {name: Opp, battlefield: [Plains, Elite Vanguard]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Oops, All Spells mills itself and returns the Oracle
players:
  - name: Me
    hand: [Lotus Petal, Dark Ritual, Elvish Spirit Guide, Balustrade Spy, Pact of Negation]
    library: [Dread Return, 3 Narcomoeba, Thassa's Oracle, Bridge from Below, 2 Cabal Therapy, 2 Poxwalkers, 4 Undercity Informer, 4 Simian Spirit Guide, 3 Balustrade Spy, 4 Thoughtseize, 3 Cabal Ritual, 4 Agadeem's Awakening]
  - {name: Opp, battlefield: [Plains, Elite Vanguard]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Storm casts everything before Tendrils of Agony
players:
  - name: Me
    battlefield: [Underground Sea]
    hand: [3 Lotus Petal, 2 Dark Ritual, Mox Opal, Lion's Eye Diamond, Tendrils of Agony]
    library: [10 Badlands, 4 Silence, 4 Chrome Mox]
  - {name: Opp, life: 16, battlefield: [Plains, Elite Vanguard]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Storm wishes for Tendrils of Agony
players:
  - name: Me
    battlefield: [Underground Sea, Badlands]
    hand: [2 Lotus Petal, 2 Dark Ritual, Mox Opal, Burning Wish]
    library: [10 Badlands, 4 Silence, 4 Chrome Mox]
    sideboard: [Thoughtseize, Empty the Warrens, Tendrils of Agony, Echo of Eons]
  - {name: Opp, life: 14, battlefield: [Plains, Elite Vanguard]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Ruby Storm replays its rituals before Grapeshot
players:
  - name: Me
    battlefield: [2 Mountain, Ruby Medallion]
    hand: [2 Pyretic Ritual, Desperate Ritual, Past in Flames, Grapeshot]
    library: [20 Mountain]
  - {name: Opp, life: 14, battlefield: [Plains, Elite Vanguard]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Basking Broodscale loops with Blade of the Bloodchief
players:
  - name: Me
    battlefield: [4 Forest, Basking Broodscale, Glaring Fleshraker]
    hand: [Blade of the Bloodchief]
    library: [10 Forest, 4 Ancient Stirrings, 4 Malevolent Rumble]
  - {name: Opp, battlefield: [3 Plains, 2 Serra Angel]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Goryo's Vengeance after a discard to Psychic Frog
players:
  - {name: Me, battlefield: [2 Swamp, Psychic Frog], hand: [Goryo's Vengeance, Griselbrand], library: [20 Swamp]}
  - {name: Opp, life: 7, battlefield: [Plains, Elite Vanguard]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]
---
name: Greasefang returns and crews Parhelion II
players:
  - name: Me
    battlefield: [3 Swamp, 2 Plains]
    hand: [Raffine's Informant, "Greasefang, Okiba Boss", Parhelion II]
    library: [20 Plains]
  - {name: Opp, life: 13, battlefield: [Plains, Elite Vanguard]}
until: {turn: 1, step: end}
expect: [{player: Me, result: won}]

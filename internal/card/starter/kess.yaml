# A Commander deck: instants and sorceries, each cast twice.
commander: Kess, Dissident Mage
also:
  Island: 11
  Swamp: 10
  Mountain: 10
  Spectral Sailor: 1
  Omenspeaker: 1
  Man-o'-War: 1
  Cloudkin Seer: 1
  Air Elemental: 1
  Mahamoti Djinn: 1
  Counterspell: 1
  Essence Scatter: 1
  Talrand's Invocation: 1
  Divination: 1
  Jace Beleren: 1
  Typhoid Rats: 1
  Vampire Nighthawk: 1
  Phyrexian Rager: 1
  Gravedigger: 1
  Ravenous Chupacabra: 1
  Bloodgift Demon: 1
  Disfigure: 1
  Murder: 1
  Sign in Blood: 1
  Beetleback Chief: 1
  Flametongue Kavu: 1
  Shivan Dragon: 1
  Lightning Bolt: 1
  Dragon Fodder: 1
  Blaze: 1
  Sol Ring: 1
  Arcane Signet: 1
  Commander's Sphere: 1
  Mind Stone: 1
  Swiftfoot Boots: 1
  Solemn Simulacrum: 1
  Command Tower: 1
  Evolving Wilds: 1
cards:
  - name: Kess, Dissident Mage
    cost: "{1}{U}{B}{R}"
    type: Legendary Creature — Human Wizard
    pt: 3/4
    text: |
      Flying
      Once during each of your turns, you may cast an instant or sorcery spell from your graveyard. If a spell cast this way would be put into your graveyard, exile it instead.
  - {count: 1, name: Crumbling Necropolis, type: Land, text: "This land enters tapped.\n{T}: Add {U}, {B}, or {R}."}
  - {count: 1, name: Drowned Catacomb, type: Land, text: "This land enters tapped unless you control an Island or a Swamp.\n{T}: Add {U} or {B}."}
  - {count: 1, name: Sulfur Falls, type: Land, text: "This land enters tapped unless you control an Island or a Mountain.\n{T}: Add {U} or {R}."}
  - {count: 1, name: Dragonskull Summit, type: Land, text: "This land enters tapped unless you control a Swamp or a Mountain.\n{T}: Add {B} or {R}."}
  - count: 1
    name: Young Pyromancer
    cost: "{1}{R}"
    type: Creature — Human Shaman
    pt: 2/1
    text: Whenever you cast an instant or sorcery spell, create a 1/1 red Elemental creature token.
  - count: 1
    name: Goblin Electromancer
    cost: "{U}{R}"
    type: Creature — Goblin Wizard
    pt: 2/2
    text: Instant and sorcery spells you cast cost {1} less to cast.
  - count: 1
    name: Guttersnipe
    cost: "{2}{R}"
    type: Creature — Goblin Shaman
    pt: 2/2
    text: Whenever you cast an instant or sorcery spell, this creature deals 2 damage to each opponent.
  - count: 1
    name: Talrand, Sky Summoner
    cost: "{2}{U}{U}"
    type: Legendary Creature — Merfolk Wizard
    pt: 2/2
    text: Whenever you cast an instant or sorcery spell, create a 2/2 blue Drake creature token with flying.
  - count: 1
    name: Archaeomancer
    cost: "{2}{U}{U}"
    type: Creature — Human Wizard
    pt: 1/2
    text: When this creature enters, return target instant or sorcery card from your graveyard to your hand.
  - {count: 1, name: Baleful Strix, cost: "{U}{B}", type: Artifact Creature — Bird, pt: 1/1, text: "Flying, deathtouch\nWhen this creature enters, draw a card."}
  - {count: 1, name: Mulldrifter, cost: "{4}{U}", type: Creature — Elemental, pt: 2/2, text: "Flying\nWhen this creature enters, draw two cards.\nEvoke {2}{U}"}
  - count: 1
    name: Grave Titan
    cost: "{4}{B}{B}"
    type: Creature — Giant
    pt: 6/6
    text: |
      Deathtouch
      Whenever this creature enters or attacks, create two 2/2 black Zombie creature tokens.
  - count: 1
    name: Niv-Mizzet, the Firemind
    cost: "{2}{U}{U}{R}{R}"
    type: Legendary Creature — Dragon Wizard
    pt: 4/4
    text: |
      Flying
      Whenever you draw a card, Niv-Mizzet deals 1 damage to any target.
      {T}: Draw a card.
  - {count: 1, name: Dimir Signet, cost: "{2}", type: Artifact, text: "{1}, {T}: Add {U}{B}."}
  - {count: 1, name: Izzet Signet, cost: "{2}", type: Artifact, text: "{1}, {T}: Add {U}{R}."}
  - {count: 1, name: Rakdos Signet, cost: "{2}", type: Artifact, text: "{1}, {T}: Add {B}{R}."}
  - {count: 1, name: Phyrexian Arena, cost: "{1}{B}{B}", type: Enchantment, text: "At the beginning of your upkeep, you draw a card and you lose 1 life."}
  - {count: 1, name: Opt, cost: "{U}", type: Instant, text: "Scry 1.\nDraw a card."}
  - {count: 1, name: Preordain, cost: "{U}", type: Sorcery, text: "Scry 2, then draw a card."}
  - {count: 1, name: Night's Whisper, cost: "{1}{B}", type: Sorcery, text: You draw two cards and lose 2 life.}
  - {count: 1, name: Concentrate, cost: "{2}{U}{U}", type: Sorcery, text: Draw three cards.}
  - {count: 1, name: Negate, cost: "{1}{U}", type: Instant, text: Counter target noncreature spell.}
  - {count: 1, name: Terminate, cost: "{B}{R}", type: Instant, text: Destroy target creature. It can't be regenerated.}
  - {count: 1, name: Go for the Throat, cost: "{1}{B}", type: Instant, text: Destroy target nonartifact creature.}
  - {count: 1, name: Bedevil, cost: "{B}{B}{R}", type: Instant, text: "Destroy target artifact, creature, or planeswalker."}
  - {count: 1, name: Abrade, cost: "{1}{R}", type: Instant, text: "Choose one —\n• Abrade deals 3 damage to target creature.\n• Destroy target artifact."}
  - {count: 1, name: Electrolyze, cost: "{1}{U}{R}", type: Instant, text: "Electrolyze deals 2 damage divided as you choose among one or two targets.\nDraw a card."}
  - {count: 1, name: Pyroclasm, cost: "{1}{R}", type: Sorcery, text: Pyroclasm deals 2 damage to each creature.}
  - {count: 1, name: Damnation, cost: "{2}{B}{B}", type: Sorcery, text: Destroy all creatures. They can't be regenerated.}
  - {count: 1, name: Zombify, cost: "{3}{B}", type: Sorcery, text: Return target creature card from your graveyard to the battlefield.}
  - {count: 1, name: Rise from the Tides, cost: "{5}{U}", type: Sorcery, text: Create a tapped 2/2 black Zombie creature token for each instant and sorcery card in your graveyard.}
  - {count: 1, name: Exsanguinate, cost: "{X}{B}{B}", type: Sorcery, text: Each opponent loses X life. You gain life equal to the life lost this way.}
  - {count: 1, name: Temple of Epiphany, type: Land, text: "This land enters tapped.\nWhen this land enters, scry 1.\n{T}: Add {U} or {R}."}
  - {count: 1, name: Lightning Strike, cost: "{1}{R}", type: Instant, text: Lightning Strike deals 3 damage to any target.}

name: The made-up cards that the positions share
players: [{name: Me}, {name: Opp}]
cards:
  - {name: Hill Wurm, cost: "{4}{G}{G}", type: Creature — Wurm, pt: 6/4}
  - {name: Venom Wurm, cost: "{4}{B}{G}", type: Creature — Wurm, pt: 5/5, text: "Deathtouch, trample"}
  - {name: Colossus, cost: "{G}{G}", type: Legendary Creature — Giant, pt: 15/15, text: Haste}
  - {name: Constable, cost: "{W}", type: Creature — Human, pt: 1/1, text: "{W}, {T}: Tap target creature."}
  - {name: Spark Mage, cost: "{2}{R}", type: Creature — Wizard, pt: 1/1, text: "{T}: This creature deals 1 damage to any target."}
  - {name: Zealot, cost: "{R}", type: Creature — Goblin, pt: 1/1, text: "Sacrifice this creature: It deals 1 damage to any target."}
  - {name: Gravetender, cost: "{B}", type: Creature — Vampire, pt: 1/1, text: "Sacrifice a creature: Scry 1."}
  - name: Mourner
    cost: "{1}{B}"
    type: Creature — Vampire
    pt: 0/1
    text: Whenever this creature or another creature dies, target player loses 1 life and you gain 1 life.
  - name: Censor
    cost: "{1}{W}"
    type: Creature — Wizard
    pt: 2/2
    text: |
      As this creature enters, choose a nonland card name.
      Spells with the chosen name can't be cast.
  - name: Pin
    cost: "{1}"
    type: Artifact
    text: |
      As this artifact enters, choose a card name.
      Activated abilities of sources with the chosen name can't be activated unless they're mana abilities.
  - {name: Open Minds, cost: "{U}", type: Enchantment, text: Your opponents play with their hands revealed.}
  - {name: Morning Prayer, cost: "{1}{W}", type: Enchantment, text: "At the beginning of your upkeep, you gain 1 life."}
  - {name: Enthrall, cost: "{2}{U}{U}", type: Enchantment — Aura, text: "Enchant creature\nYou control enchanted creature."}
  - {name: Mist, cost: "{G}", type: Instant, text: Prevent all combat damage that would be dealt this turn.}
  - name: Hurl
    cost: "{1}{R}"
    type: Instant
    text: |
      As an additional cost to cast this spell, sacrifice a creature.
      Hurl deals damage equal to the sacrificed creature's power to any target.
  - name: Borrow
    cost: "{2}{R}"
    type: Sorcery
    text: Gain control of target creature until end of turn. Untap that creature. It gains haste until end of turn.
  - name: Pry
    cost: "{B}"
    type: Sorcery
    text: Target opponent reveals their hand. You choose a nonland card from it. That player discards that card.
  - name: Interrogate
    cost: "{B}"
    type: Sorcery
    text: Choose a nonland card name. Target player reveals their hand and discards all cards with that name.
  - {name: Seek, cost: "{1}{B}", type: Sorcery, text: "Search your library for a card, put that card into your hand, then shuffle."}
  - {name: Seek Twice, cost: "{2}{B}", type: Sorcery, text: "Search your library for two cards, put them into your hand, then shuffle."}
  - {name: Rummage, cost: "{R}", type: Sorcery, text: "Draw two cards, then discard two cards."}
  - name: Foresee
    cost: "{U}"
    type: Sorcery
    text: Look at the top three cards of your library, then put them back in any order. Draw a card.
  - {name: Echo Back, cost: "{R}{R}", type: Instant, text: Copy target instant or sorcery spell. You may choose new targets for the copy.}
  - {name: Dark Rite, cost: "{B}", type: Instant, text: "Add {B}{B}{B}."}
  - {name: Rouse, cost: "{U}", type: Instant, text: Untap target creature.}

# A Commander deck: tokens, and ways to make them all larger.
commander: Trostani Discordant
also:
  Plains: 14
  Forest: 16
  Doomed Traveler: 1
  Veteran Swordsmith: 1
  Attended Knight: 1
  Serra Angel: 1
  Captain of the Watch: 1
  Raise the Alarm: 1
  Swords to Plowshares: 1
  Inspired Charge: 1
  Pacifism: 1
  Glorious Anthem: 1
  Bonesplitter: 1
  Llanowar Elves: 1
  Elvish Visionary: 1
  Imperious Perfect: 1
  Giant Spider: 1
  Rumbling Baloth: 1
  Colossal Dreadmaw: 1
  Pelakka Wurm: 1
  Rabid Bite: 1
  Garruk Wildspeaker: 1
  Sol Ring: 1
  Arcane Signet: 1
  Commander's Sphere: 1
  Mind Stone: 1
  Swiftfoot Boots: 1
  Solemn Simulacrum: 1
  Command Tower: 1
  Evolving Wilds: 1
cards:
  - name: Trostani Discordant
    cost: "{3}{G}{W}"
    type: Legendary Creature — Dryad
    pt: 1/4
    text: |
      Other creatures you control get +1/+1.
      When Trostani enters, create two 1/1 white Soldier creature tokens with lifelink.
      At the beginning of your end step, each player gains control of all creatures they own.
  - {count: 1, name: Selesnya Guildgate, type: Land — Gate, text: "This land enters tapped.\n{T}: Add {G} or {W}."}
  - {count: 1, name: Blossoming Sands, type: Land, text: "This land enters tapped.\nWhen this land enters, you gain 1 life.\n{T}: Add {G} or {W}."}
  - {count: 1, name: Sunpetal Grove, type: Land, text: "This land enters tapped unless you control a Forest or a Plains.\n{T}: Add {G} or {W}."}
  - {count: 1, name: Gavony Township, type: Land, text: "{T}: Add {C}.\n{2}{G}{W}, {T}: Put a +1/+1 counter on each creature you control."}
  - {count: 1, name: "Vitu-Ghazi, the City-Tree", type: Land, text: "{T}: Add {C}.\n{2}{G}{W}, {T}: Create a 1/1 green Saproling creature token."}
  - {count: 1, name: Elvish Mystic, cost: "{G}", type: Creature — Elf Druid, pt: 1/1, text: "{T}: Add {G}."}
  - {count: 1, name: Avacyn's Pilgrim, cost: "{G}", type: Creature — Human Monk, pt: 1/1, text: "{T}: Add {W}."}
  - {count: 1, name: Soul Warden, cost: "{W}", type: Creature — Human Cleric, pt: 1/1, text: "Whenever another creature enters, you gain 1 life."}
  - {count: 1, name: Watchwolf, cost: "{G}{W}", type: Creature — Wolf, pt: 3/3}
  - count: 1
    name: Sakura-Tribe Elder
    cost: "{1}{G}"
    type: Creature — Snake Shaman
    pt: 1/1
    text: "Sacrifice this creature: Search your library for a basic land card, put that card onto the battlefield tapped, then shuffle."
  - count: 1
    name: Emmara, Soul of the Accord
    cost: "{G}{W}"
    type: Legendary Creature — Elf Cleric
    pt: 2/2
    text: Whenever Emmara becomes tapped, create a 1/1 white Soldier creature token with lifelink.
  - count: 1
    name: Eternal Witness
    cost: "{1}{G}{G}"
    type: Creature — Human Shaman
    pt: 2/1
    text: When this creature enters, you may return target card from your graveyard to your hand.
  - count: 1
    name: Reclamation Sage
    cost: "{2}{G}"
    type: Creature — Elf Shaman
    pt: 2/1
    text: When this creature enters, you may destroy target artifact or enchantment.
  - count: 1
    name: Mentor of the Meek
    cost: "{2}{W}"
    type: Creature — Human Soldier
    pt: 2/2
    text: Whenever another creature you control with power 2 or less enters, you may pay {1}. If you do, draw a card.
  - {count: 1, name: Beast Whisperer, cost: "{2}{G}{G}", type: Creature — Elf Druid, pt: 2/3, text: "Whenever you cast a creature spell, draw a card."}
  - count: 1
    name: Palace Sentinels
    cost: "{3}{W}"
    type: Creature — Human Soldier
    pt: 2/4
    text: When this creature enters, you become the monarch.
  - count: 1
    name: Acidic Slime
    cost: "{3}{G}{G}"
    type: Creature — Ooze
    pt: 2/2
    text: |
      Deathtouch
      When this creature enters, destroy target artifact, enchantment, or land.
  - count: 1
    name: Thragtusk
    cost: "{4}{G}"
    type: Creature — Beast
    pt: 5/3
    text: |
      When this creature enters, you gain 5 life.
      When this creature leaves the battlefield, create a 3/3 green Beast creature token.
  - count: 1
    name: Geist-Honored Monk
    cost: "{3}{W}{W}"
    type: Creature — Human Monk
    pt: "*/*"
    text: |
      Vigilance
      Geist-Honored Monk's power and toughness are each equal to the number of creatures you control.
      When this creature enters, create two 1/1 white Spirit creature tokens with flying.
  - count: 1
    name: Armada Wurm
    cost: "{2}{G}{G}{W}{W}"
    type: Creature — Wurm
    pt: 5/5
    text: |
      Trample
      When this creature enters, create a 5/5 green Wurm creature token with trample.
  - count: 1
    name: Sun Titan
    cost: "{4}{W}{W}"
    type: Creature — Giant
    pt: 6/6
    text: |
      Vigilance
      Whenever this creature enters or attacks, you may return target permanent card with mana value 3 or less from your graveyard to the battlefield.
  - count: 1
    name: Hornet Queen
    cost: "{4}{G}{G}{G}"
    type: Creature — Insect
    pt: 2/2
    text: |
      Flying, deathtouch
      When this creature enters, create four 1/1 green Insect creature tokens with flying and deathtouch.
  - count: 1
    name: Verdant Force
    cost: "{5}{G}{G}{G}"
    type: Creature — Elemental
    pt: 7/7
    text: At the beginning of each upkeep, create a 1/1 green Saproling creature token.
  - {count: 1, name: Selesnya Signet, cost: "{2}", type: Artifact, text: "{1}, {T}: Add {G}{W}."}
  - {count: 1, name: Intangible Virtue, cost: "{1}{W}", type: Enchantment, text: Creature tokens you control get +1/+1 and have vigilance.}
  - count: 1
    name: Banishing Light
    cost: "{2}{W}"
    type: Enchantment
    text: When this enchantment enters, exile target nonland permanent an opponent controls until this enchantment leaves the battlefield.
  - {count: 1, name: Rampant Growth, cost: "{1}{G}", type: Sorcery, text: "Search your library for a basic land card, put that card onto the battlefield tapped, then shuffle."}
  - {count: 1, name: Explosive Vegetation, cost: "{3}{G}", type: Sorcery, text: "Search your library for up to two basic land cards, put them onto the battlefield tapped, then shuffle."}
  - {count: 1, name: Harmonize, cost: "{2}{G}{G}", type: Sorcery, text: Draw three cards.}
  - {count: 1, name: Call of the Conclave, cost: "{G}{W}", type: Sorcery, text: Create a 3/3 green Centaur creature token.}
  - {count: 1, name: Call of the Herd, cost: "{2}{G}", type: Sorcery, text: "Create a 3/3 green Elephant creature token.\nFlashback {3}{G}"}
  - {count: 1, name: Midnight Haunting, cost: "{2}{W}", type: Instant, text: Create two 1/1 white Spirit creature tokens with flying.}
  - {count: 1, name: Secure the Wastes, cost: "{X}{W}", type: Instant, text: Create X 1/1 white Warrior creature tokens.}
  - {count: 1, name: Advent of the Wurm, cost: "{1}{G}{G}{W}", type: Instant, text: Create a 5/5 green Wurm creature token with trample.}
  - {count: 1, name: Beast Within, cost: "{2}{G}", type: Instant, text: Destroy target permanent. Its controller creates a 3/3 green Beast creature token.}
  - {count: 1, name: Generous Gift, cost: "{2}{W}", type: Instant, text: Destroy target permanent. Its controller creates a 3/3 green Elephant creature token.}
  - {count: 1, name: Naturalize, cost: "{1}{G}", type: Instant, text: Destroy target artifact or enchantment.}
  - {count: 1, name: Heroic Intervention, cost: "{1}{G}", type: Instant, text: Permanents you control gain hexproof and indestructible until end of turn.}
  - {count: 1, name: Day of Judgment, cost: "{2}{W}{W}", type: Sorcery, text: Destroy all creatures.}
  - {count: 1, name: Overrun, cost: "{2}{G}{G}{G}", type: Sorcery, text: Creatures you control get +3/+3 and gain trample until end of turn.}
  - {count: 1, name: Shamanic Revelation, cost: "{3}{G}{G}", type: Sorcery, text: "Draw a card for each creature you control.\nFerocious — You gain 4 life for each creature you control with power 4 or greater."}

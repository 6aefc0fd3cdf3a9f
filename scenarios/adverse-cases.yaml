name: A player who has left the game has sacrificed nothing
rules: [800.4f, 118.12]
cards:
  - name: Raider
    type: Creature — Cat
    pt: 3/3
    text: Whenever this creature deals combat damage to a player, that player sacrifices a creature of their choice. If the player can't, you gain 5 life.
players:
  - {name: A, battlefield: [Raider]}
  - {name: B, life: 3}
  - {name: C}
script:
  - {attack: [{card: Raider, at: B}]}
until: {turn: 1, step: main2}
expect:
  - {player: B, result: lost}
  - {player: A, life: 25}
---
name: A choice that a player who has left was to make is made by another opponent
rules: [800.4g]
cards:
  - name: Digger
    type: Creature — Mole
    pt: 3/3
    text: Whenever this creature deals combat damage to a player, that player chooses a card in your graveyard. Return that card to your hand.
players:
  - {name: A, battlefield: [Digger], graveyard: [Shock, Forest]}
  - {name: B, life: 3}
  - {name: C, choices: [Forest]}
script:
  - {attack: [{card: Digger, at: B}]}
until: {turn: 1, step: main2}
expect:
  - {player: A, zone: hand, card: Forest}
---
name: A creature that has phased out is known as it last was, and comes back as it now is
rules: [608.2h, 702.26b, 702.26f]
cards:
  - {name: Archer, type: Creature — Elf, pt: 1/1, text: "{0}: This creature deals damage equal to its power to target player."}
  - {name: Tonic, type: Artifact, text: "{1}: Target creature gets +3/+0 and gains lifelink until end of turn."}
  - {name: Veil, type: Artifact, text: "Pay 1 life: Target creature phases out."}
players:
  - {name: A, battlefield: [Archer, Tonic, Veil, Forest]}
  - {name: B}
script:
  - {activate: "{1}", targets: [Archer]}
  - {resolve: all}
  - {activate: "{0}", targets: [B]}
  - {activate: Pay 1 life, targets: [Archer]}
until: {turn: 3, step: upkeep}
expect:
  - {player: B, life: 16}
  - {player: A, life: 23}
  - {card: Archer, pt: 1/1, lacks: [lifelink]}
---
name: Discovering 0 is discovering, and scrying 0 is nothing
rules: [701.57b, 701.22b]
cards:
  - {name: Map, type: Artifact, text: "{X}: Discover X. Scry X."}
  - {name: Scholar, type: Enchantment, text: "Whenever you discover, you gain 1 life.\nWhenever you scry, you gain 10 life."}
players:
  - {name: A, battlefield: [Map, Scholar], library: [3 Forest], choices: [0]}
  - {name: B}
script:
  - {activate: "{X}"}
expect:
  - {player: A, life: 21}
---
name: Collecting evidence 0 is collecting evidence
rules: [701.59a]
cards:
  - {name: Inquest, type: Artifact, text: "{0}: You may collect evidence X."}
  - {name: Clerk, type: Enchantment, text: "Whenever you collect evidence, you gain 1 life."}
players:
  - {name: A, battlefield: [Inquest, Clerk], choices: [true]}
  - {name: B}
script:
  - {activate: "{0}"}
expect:
  - {player: A, life: 21}
---
name: A creature that has gone can neither fight nor be shuffled away, so nothing follows
rules: [608.2d, 118.12]
cards:
  - name: Brawler
    type: Creature — Ape
    pt: 2/2
    text: |-
      {0}: You may have this creature fight target Ox. If you do, you gain 3 life.
      Pay 1 life: You may shuffle this creature into its owner's library. If you do, you gain 5 life.
      Sacrifice this creature: You gain 1 life.
  - {name: Ox, type: Creature — Ox, pt: 2/4}
players:
  - {name: A, battlefield: [Brawler]}
  - {name: B, battlefield: [Ox]}
script:
  - {activate: "{0}", targets: [Ox]}
  - {activate: Pay 1 life}
  - {activate: Sacrifice}
expect:
  - {player: A, life: 20}
---
name: A draw or a gain of life that is forbidden has not been done
rules: [118.12, 119.7]
cards:
  - {name: Ban, type: Enchantment, text: "Players can't draw cards.\nPlayers can't gain life."}
  - {name: Well, type: Artifact, text: "{0}: Draw a card. If you do, you lose 1 life.\n{T}: You gain 1 life. If you do, you lose 5 life."}
players:
  - {name: A, battlefield: [Ban, Well]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {activate: "{T}"}
expect:
  - {player: A, life: 20}
---
name: One cannot choose to have a player lose life who can't, but can if another would lose some
rules: [608.2d, 119.8]
cards:
  - {name: Idol, type: Artifact, text: "Your life total can't change."}
  - {name: Leech, type: Artifact, text: "{0}: You may have target player lose 3 life. If you do, you gain 3 life.\n{T}: You may have each opponent lose 1 life."}
players:
  - {name: A, battlefield: [Leech], choices: [true]}
  - {name: B, battlefield: [Idol]}
  - {name: C}
script:
  - {activate: "{0}", targets: [B]}
  - {resolve: all}
  - {activate: "{T}"}
expect:
  - {player: A, life: 20}
  - {player: C, life: 19}
---
name: A player who has left the game does not gain control, so nothing follows
rules: [800.4b, 118.12]
cards:
  - name: Turncoat
    type: Creature — Human
    pt: 3/3
    text: Whenever this creature deals combat damage to a player, that player gains control of this creature. If they do, you lose that much life.
players:
  - {name: A, battlefield: [Turncoat]}
  - {name: B, life: 3}
  - {name: C}
script:
  - {attack: [{card: Turncoat, at: B}]}
until: {turn: 1, step: main2}
expect:
  - {player: B, result: lost}
  - {player: A, life: 20}
  - {player: A, card: Turncoat}
---
name: A token that is put into a library is not among its cards
rules: [111.6, 111.8, 121.1]
cards:
  - {name: Nest, type: Artifact, text: "{0}: Create two 1/1 white Bird creature tokens."}
  - name: Gust
    type: Artifact
    text: |-
      Pay 1 life: Put target creature on top of its owner's library. Draw a card.
      Pay 2 life: Put target creature on top of its owner's library. Mill a card.
players:
  - {name: A, battlefield: [Nest, Gust], library: [Plains, Shock, Forest, Island]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {activate: Pay 1 life, targets: [Bird]}
  - {resolve: all}
  - {activate: Pay 2 life, targets: [Bird]}
expect:
  - {zone: library, player: A, count: 2}
---
name: Nothing can be exiled until a permanent leaves that has left, so nothing follows
rules: [610.3a, 608.2d]
cards:
  - name: Jailer
    type: Creature — Human
    pt: 2/2
    text: |-
      {0}: You may exile target Ox until this creature leaves the battlefield. If you do, you gain 3 life.
      Sacrifice this creature: You gain 1 life.
  - {name: Ox, type: Creature — Ox, pt: 2/4}
players:
  - {name: A, battlefield: [Jailer]}
  - {name: B, battlefield: [Ox]}
script:
  - {activate: "{0}", targets: [Ox]}
  - {activate: Sacrifice}
expect:
  - {player: A, life: 21}
  - {card: Ox}
---
name: A token that is shuffled into a library is never drawn in the place of a card
rules: [111.6, 121.1]
cards:
  - {name: Nest, type: Artifact, text: "{0}: Create a 1/1 white Bird creature token."}
  - {name: Offering, cost: "{0}", type: Instant, text: "The owner of target nonland permanent shuffles it into their library, then draws three cards."}
players:
  - {name: A, battlefield: [Nest], hand: [Offering], library: [3 Forest]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {cast: Offering, targets: [Bird]}
expect:
  - {zone: hand, player: A, card: Forest, count: 3}
---
name: Of several milled cards, "its" is the one that the condition looked for
rules: [701.17d, 608.2c]
cards:
  - {name: Orator, type: Creature — Advisor, pt: 1/4, text: "If an opponent would mill one or more cards, they mill twice that many cards instead."}
  - {name: Sift, cost: "{0}", type: Instant, text: "Target player mills a card. If a creature card was milled this way, you gain life equal to its mana value."}
players:
  - {name: A, battlefield: [Orator], hand: [Sift]}
  - {name: B, library: [Grizzly Bears, Shock, Forest]}
script:
  - {cast: Sift, targets: [B]}
expect:
  - {zone: graveyard, player: B, count: 2}
  - {player: A, life: 22}
---
name: Of spells cast during a resolution, a later one can target an earlier one
rules: [608.2g, 601.2c]
cards:
  - {name: Spree, cost: "{0}", type: Sorcery, text: Exile the top three cards of your library. You may cast any number of spells from among them without paying their mana costs.}
  - {name: Mend, cost: "{3}", type: Sorcery, text: You gain 1 life.}
  - {name: Echo, cost: "{3}", type: Instant, text: Copy target spell with mana value 3.}
players:
  - {name: A, hand: [Spree], library: [Echo, Mend, Forest], choices: [true, Mend, Echo]}
  - {name: B}
script:
  - {cast: Spree}
expect:
  - {player: A, life: 22}
---
name: A spell that becomes castable during a resolution is not offered once enough have been cast
rules: [608.2g]
cards:
  - {name: Spree, cost: "{0}", type: Sorcery, text: Exile the top three cards of your library. You may cast up to two spells from among them without paying their mana costs.}
  - {name: Mend, cost: "{3}", type: Sorcery, text: You gain 1 life.}
  - {name: Echo, cost: "{3}", type: Instant, text: Copy target spell with mana value 3.}
players:
  - {name: A, hand: [Spree], library: [Echo, 2 Mend], choices: [true, Mend, Mend, Mend]}
  - {name: B}
script:
  - {cast: Spree}
expect:
  - {player: A, life: 22}
  - {zone: exile, card: Echo}
---
name: A token in an empty library has no place to change
rules: [111.6, 111.8]
cards:
  - {name: Nest, type: Artifact, text: "{0}: Create a 1/1 white Bird creature token."}
  - {name: Gust, cost: "{0}", type: Instant, text: "Put target creature on top of its owner's library. You may put it on the bottom of its owner's library. You gain 1 life."}
players:
  - {name: A, battlefield: [Nest], hand: [Gust], library: [], choices: [true]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {cast: Gust, targets: [Bird]}
expect:
  - {player: A, life: 21}

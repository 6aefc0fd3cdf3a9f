name: Other lands of a type are other than the one that entered
cards:
  - {name: Grove, type: Land, text: "Whenever a Forest you control enters, if you control at least two other Forests, you gain 3 life."}
players:
  - {name: A, battlefield: [Grove, Forest], hand: [2 Forest]}
  - {name: B}
script:
  - {play: Forest}
  - {turn: 3, step: main1, play: Forest}
expect:
  - {player: A, life: 23}
---
name: The card that was just exiled stays, and the one before goes back
cards:
  - {name: Jar, cost: "{0}", type: Artifact, text: "Whenever a nontoken creature dies, you may exile that card. If you do, return each other card exiled with this artifact to its owner's graveyard."}
  - {name: Slay, cost: "{0}", type: Sorcery, text: Destroy target creature.}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 2/2}
players:
  - {name: A, battlefield: [Jar], hand: [2 Slay], choices: [true, true]}
  - {name: B, battlefield: [Grizzly Bears, Ox]}
script:
  - {cast: Slay, targets: [Ox]}
  - {cast: Slay, targets: [Grizzly Bears]}
expect:
  - {card: Ox, zone: graveyard}
  - {card: Grizzly Bears, zone: exile}
---
name: The creature that you sacrificed cannot be the other card
cards:
  - {name: Brew, cost: "{0}", type: Sorcery, text: "Each player sacrifices a creature of their choice. If you sacrificed a creature this way, you may return another permanent card from your graveyard to your hand."}
  - {name: Lure, cost: "{0}", type: Instant, text: Gain control of target creature.}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 2/2}
players:
  - {name: A, battlefield: [Grizzly Bears, Ox], hand: [Brew], graveyard: [Forest], choices: [true, Ox]}
  - {name: B, hand: [Lure]}
script:
  - {cast: Brew}
  - {cast: Lure, player: B, targets: [Ox]}
expect:
  - {card: Ox, zone: hand}
  - {card: Grizzly Bears, zone: graveyard}
---
name: The creature that you sacrificed is not offered back
cards:
  - {name: Brew, cost: "{0}", type: Sorcery, text: "Each player sacrifices a creature of their choice. If you sacrificed a creature this way, you may return another permanent card from your graveyard to your hand."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Brew]}
  - {name: B}
script:
  - {cast: Brew}
expect:
  - {card: Grizzly Bears, zone: graveyard}
---
name: Attackers are counted as they last were
cards:
  - {name: Envoy, cost: "{0}", type: Enchantment, text: "Whenever an opponent attacks with creatures, if two or more of those creatures are attacking you and/or planeswalkers you control, draw a card."}
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 2/2}
players:
  - {name: A, battlefield: [Grizzly Bears, Ox]}
  - {name: B, battlefield: [Envoy], hand: [Slay]}
script:
  - {step: attackers, attack: [Grizzly Bears, Ox]}
  - {cast: Slay, player: B, targets: [Ox], while_on_stack: Envoy}
expect:
  - {player: B, zone: hand, count: 1}
---
name: Either of two things that die is what a lesser card is compared with
cards:
  - {name: Dredger, cost: "{3}", type: Artifact Creature — Construct, pt: 1/1, text: "Whenever this creature dies or another artifact you control is put into a graveyard from the battlefield, return to your hand target artifact card in your graveyard with lesser mana value."}
  - {name: Cog, cost: "{1}", type: Artifact}
  - {name: Gear, cost: "{2}", type: Artifact}
  - {name: Smash, cost: "{0}", type: Sorcery, text: Destroy target artifact.}
players:
  - {name: A, battlefield: [Dredger, Gear], graveyard: [Cog], hand: [2 Smash]}
  - {name: B}
script:
  - {cast: Smash, targets: [Gear]}
  - {cast: Smash, targets: [Dredger]}
expect:
  - {card: Cog, zone: hand}
  - {card: Gear, zone: hand}
---
name: That card is whichever was sacrificed or discarded
cards:
  - {name: Dread, cost: "{0}", type: Enchantment, text: "Whenever an opponent sacrifices a nontoken permanent or discards a permanent card, put that card from a graveyard onto the battlefield under your control."}
  - {name: Woe, cost: "{0}", type: Sorcery, text: "Each opponent sacrifices a creature of their choice, then discards a card."}
players:
  - {name: A, battlefield: [Dread], hand: [Woe]}
  - {name: B, battlefield: [Grizzly Bears], hand: [Forest]}
script:
  - {cast: Woe}
expect:
  - {card: Grizzly Bears, player: A}
  - {card: Forest, player: A}
---
name: Each opponent digs through their own library
cards:
  - {name: Grind, cost: "{0}", type: Sorcery, text: "Each opponent reveals cards from the top of their library until they reveal a land card, then puts those cards into their graveyard."}
players:
  - {name: A, hand: [Grind]}
  - {name: B, library: [2 Grizzly Bears, 5 Forest]}
  - {name: C}
script:
  - {cast: Grind}
expect:
  - {player: A, zone: graveyard, count: 1}
  - {player: B, zone: graveyard, count: 3}
  - {player: C, zone: graveyard, count: 1}
---
name: X is chosen as the creatures are tapped
rules: [107.3f]
cards:
  - {name: Orb, cost: "{0}", type: Creature — Construct, pt: 1/1, text: "Whenever this creature attacks, you may tap X untapped Bears you control. If you do, this creature deals X damage to the player or planeswalker it's attacking."}
players:
  - {name: A, battlefield: [Orb, 2 Grizzly Bears], choices: [true, 2]}
  - {name: B}
script:
  - {step: attackers, attack: [Orb]}
expect:
  - {player: B, life: 18}
  - {player: A, never_offered: 3}
---
name: A trigger on cycling has the X that was paid
rules: [107.3e]
cards:
  - {name: Squall, cost: "{9}", type: Enchantment, text: "Cycling {X}{G}\nWhen you cycle this card, you gain X life."}
players:
  - {name: A, battlefield: [4 Forest], hand: [Squall], choices: [3]}
  - {name: B}
script:
  - {activate: Cycling}
expect:
  - {player: A, life: 23}
---
name: A spell that targets one creature twice targets only a single creature
rules: [115.9c]
cards:
  - {name: Anvil, cost: "{0}", type: Enchantment, text: "Whenever an instant or sorcery spell you control that targets only a single creature deals damage to that creature, this enchantment deals that much damage to each opponent."}
  - {name: Jab, cost: "{0}", type: Instant, text: "Tap target creature. Jab deals 1 damage to target creature and 1 damage to you."}
players:
  - {name: A, battlefield: [Anvil], hand: [Jab]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {cast: Jab}
expect:
  - {player: B, life: 19}
---
name: Only the opponents who could draw are counted
cards:
  - {name: Deal, cost: "{0}", type: Sorcery, text: "Each opponent draws a card, then you draw a card for each opponent who drew a card this way."}
  - {name: Fast, cost: "{0}", type: Enchantment, text: "You can't draw cards."}
players:
  - {name: A, hand: [Deal]}
  - {name: B, battlefield: [Fast]}
  - {name: C}
  - {name: D}
script:
  - {cast: Deal}
expect:
  - {player: A, zone: hand, count: 3}
---
name: What is done for each opponent who declines is done as often
cards:
  - {name: Toll, cost: "{0}", type: Sorcery, text: "You may sacrifice a creature. If you do, each opponent may sacrifice a permanent of their choice that shares a card type with it. For each opponent who doesn't, that player loses 2 life and you draw a card."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Toll], choices: [true]}
  - {name: B, battlefield: [Grizzly Bears], choices: [true]}
  - {name: C, battlefield: [Forest]}
  - {name: D}
script:
  - {cast: Toll}
expect:
  - {player: A, zone: hand, count: 3}
  - {player: B, life: 20}
  - {player: C, life: 18}
---
name: Counters go on all that were manifested, and on a land that was bent
cards:
  - {name: Horde, cost: "{0}", type: Sorcery, text: "Manifest dread two times, then put a +1/+1 counter on each of those creatures."}
  - {name: Mound, cost: "{0}", type: Sorcery, text: "Earthbend 1. Put a +1/+1 counter on that land."}
players:
  - {name: A, battlefield: [Forest], hand: [Horde, Mound], choices: [Wastes, Wastes]}
  - {name: B}
script:
  - {cast: Horde}
  - {cast: Mound}
expect:
  - {zone: battlefield, pt: 3/3, count: 2}
  - {card: Forest, pt: 2/2}
---
name: The rest are those that were neither cloaked nor cast
cards:
  - {name: Lurk, cost: "{0}", type: Sorcery, text: "Look at the top three cards of your library, cloak two of them, and put the rest into your graveyard."}
  - {name: Flare, cost: "{0}", type: Sorcery, text: "Reveal the top two cards of your library. You may cast a spell from among cards revealed this way without paying its mana cost. Put the rest into your graveyard."}
players:
  - {name: A, hand: [Lurk, Flare], library: [2 Wastes, Forest, Grizzly Bears, Forest, 5 Wastes], choices: [[Wastes, Wastes], true, Grizzly Bears]}
  - {name: B}
script:
  - {cast: Lurk}
  - {cast: Flare}
expect:
  - {zone: battlefield, pt: 2/2, count: 3}
  - {zone: graveyard, card: Forest, count: 2}
---
name: That many is the life that was paid, though paying changes the power
cards:
  - {name: Broker, cost: "{0}", type: Enchantment, text: "Whenever a creature you control enters, you may pay life equal to its power. If you do, put that many +1/+1 counters on it."}
  - {name: Avatar, cost: "{0}", type: Creature — Avatar, pt: "*/*", text: "Avatar's power and toughness are each equal to your life total minus 15."}
players:
  - {name: A, battlefield: [Broker], hand: [Avatar], choices: [true]}
  - {name: B}
script:
  - {cast: Avatar}
expect:
  - {player: A, life: 15}
  - {card: Avatar, counters: {"+1/+1": 5}}
---
name: The X of an additional cost is limited
cards:
  - {name: Pyre, cost: "{0}", type: Sorcery, text: "As an additional cost to cast this spell, blight X. X can't be greater than the greatest toughness among creatures you control.\nPyre deals X damage to each opponent."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Pyre], choices: [2]}
  - {name: B}
script:
  - {cast: Pyre}
expect:
  - {player: B, life: 18}
  - {player: A, never_offered: 3}
---
name: The ability that is next activated is the one that is copied
cards:
  - {name: Echo, cost: "{0}", type: Sorcery, text: "When you next activate an exhaust ability that isn't a mana ability this turn, copy it."}
  - {name: Kart, cost: "{0}", type: Artifact, text: "Exhaust — {0}: You gain 2 life."}
players:
  - {name: A, battlefield: [Kart], hand: [Echo]}
  - {name: B}
script:
  - {cast: Echo}
  - {resolve: all}
  - {activate: Exhaust}
expect:
  - {player: A, life: 24}
---
name: Counters are distributed among creatures that are not targets
rules: [608.2d]
cards:
  - {name: Wake, cost: "{0}", type: Enchantment, text: "At the beginning of your end step, if one or more creatures died this turn, you gain that much life and distribute that many +1/+1 counters among creatures you control."}
  - {name: Doom, cost: "{0}", type: Sorcery, text: Destroy all Bears.}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 2/2}
  - {name: Yak, cost: "{0}", type: Creature — Ox, pt: 2/2, text: Shroud}
players:
  - {name: A, battlefield: [Wake, Ox, Yak], hand: [Doom], choices: [[Ox, Yak], {Ox: 1, Yak: 2}]}
  - {name: B, battlefield: [3 Grizzly Bears]}
script:
  - {cast: Doom}
until: {turn: 1, step: end}
expect:
  - {player: A, life: 23}
  - {card: Ox, pt: 3/3}
  - {card: Yak, pt: 4/4}
---
name: Each player keeps what they revealed of what they looked at
cards:
  - {name: Survey, cost: "{0}", type: Sorcery, text: "Each player looks at the top two cards of their library and may reveal a land card from among them. Each player puts the cards they revealed this way into their hand and the rest on the bottom of their library in a random order. Each player draws a card."}
players:
  - {name: A, hand: [Survey], library: [Forest, Grizzly Bears, 5 Wastes], choices: [true]}
  - {name: B, library: [Island, Grizzly Bears, 5 Wastes], choices: [false]}
script:
  - {cast: Survey}
expect:
  - {card: Forest, zone: hand}
  - {card: Wastes, zone: hand, count: 2}
  - {zone: hand, count: 3}
---
name: A card that is exiled from a hand comes from neither place
cards:
  - {name: Vigil, cost: "{0}", type: Enchantment, text: "Whenever one or more creatures you control and/or creature cards in your graveyard are put into exile, you gain 1 life."}
  - {name: Purge, cost: "{0}", type: Sorcery, text: "Exile all cards from your hand. Exile all creatures. Exile all cards from your graveyard."}
players:
  - {name: A, battlefield: [Vigil, Grizzly Bears], graveyard: [Grizzly Bears], hand: [Purge, Grizzly Bears]}
  - {name: B}
script:
  - {cast: Purge}
expect:
  - {player: A, life: 22}
---
name: Only the excess damage to the creature that is fought counts
rules: [120.4a]
cards:
  - {name: Duel, cost: "{0}", type: Instant, text: "Target creature you control fights target creature an opponent controls. If the creature the opponent controls is dealt excess damage this way, you gain that much life."}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 5/1}
players:
  - {name: A, battlefield: [Ox], hand: [Duel]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {cast: Duel}
expect:
  - {player: A, life: 23}
---
name: That much is the number stated, though the damage is prevented
cards:
  - {name: Levy, cost: "{0}", type: Sorcery, text: "Levy deals damage to target player equal to the number of lands that player controls and you gain that much life."}
  - {name: Aegis, cost: "{0}", type: Enchantment, text: "Prevent all damage that would be dealt to you."}
players:
  - {name: A, hand: [Levy]}
  - {name: B, battlefield: [Aegis, 3 Forest]}
script:
  - {cast: Levy, targets: [B]}
expect:
  - {player: A, life: 23}
  - {player: B, life: 20}
---
name: Their total power includes that of creatures that survive
cards:
  - {name: Reckoning, cost: "{0}", type: Sorcery, text: "Destroy all creatures target opponent controls. Reckoning deals damage to that player equal to their total power."}
  - {name: Idol, cost: "{0}", type: Creature — Golem, text: Indestructible, pt: 5/5}
  - {name: Banner, cost: "{0}", type: Enchantment, text: "Bears you control get +1/+1."}
players:
  - {name: A, hand: [Reckoning]}
  - {name: B, battlefield: [Idol, Grizzly Bears, Banner]}
script:
  - {cast: Reckoning, targets: [B]}
expect:
  - {player: B, life: 12}
---
name: It is the creature chosen for a counter, though it cannot get one
cards:
  - {name: Rally, cost: "{0}", type: Sorcery, text: "Put a +1/+1 counter on a creature you control. It gains vigilance until end of turn."}
  - {name: Stillness, cost: "{0}", type: Enchantment, text: "Counters can't be put on artifacts, creatures, enchantments, or lands."}
players:
  - {name: A, battlefield: [Grizzly Bears, Stillness], hand: [Rally]}
  - {name: B}
script:
  - {cast: Rally}
expect:
  - {card: Grizzly Bears, pt: 2/2, has: [vigilance]}
---
name: The mana value of a card that is put onto the battlefield is not that of what it copies
cards:
  - {name: Raise, cost: "{0}", type: Sorcery, text: "Return target creature card from your graveyard to the battlefield. You lose life equal to its mana value."}
  - {name: Mimic, cost: "{5}", type: Creature — Shapeshifter, pt: 0/0, text: You may have this creature enter as a copy of any creature on the battlefield.}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Raise], graveyard: [Mimic], choices: [true]}
  - {name: B}
script:
  - {cast: Raise}
expect:
  - {zone: battlefield, card: Grizzly Bears, count: 2}
  - {player: A, life: 15}
---
name: Whether it is a creature card is asked of the card, and not of the permanent that it was
cards:
  - {name: Wake, cost: "{0}", type: Sorcery, text: All lands you control become 2/2 creatures until end of turn. They're still lands.}
  - {name: Banish, cost: "{0}", type: Sorcery, text: "Exile target creature. If the exiled card is a creature card, you gain 1 life."}
  - {name: Sweep, cost: "{0}", type: Sorcery, text: Exile all creatures. You gain 10 life for each creature card exiled this way.}
players:
  - {name: A, battlefield: [Forest, Island, Grizzly Bears], hand: [Wake, Banish, Sweep]}
  - {name: B}
script:
  - {cast: Wake}
  - {cast: Banish, targets: [Forest]}
  - {cast: Sweep}
expect:
  - {zone: exile, count: 3}
  - {player: A, life: 30}
---
name: Whether a face-down permanent is a creature card is asked of its face
cards:
  - {name: Veil, cost: "{0}", type: Sorcery, text: Manifest the top card of your library.}
  - {name: Peek, cost: "{0}", type: Sorcery, text: "Reveal target face-down permanent. If it's a creature card, turn it face up."}
players:
  - {name: A, hand: [2 Veil, 2 Peek], library: [Grizzly Bears, Forest]}
  - {name: B}
script:
  - {cast: Veil}
  - {cast: Peek}
  - {cast: Veil}
  - {cast: Peek}
expect:
  - {card: Grizzly Bears}
  - {card: face-down}
---
name: Nothing is exiled until a target leaves the battlefield if that has left already
rules: [610.3a]
cards:
  - {name: Bind, cost: "{0}", type: Sorcery, text: Exile target creature until target land you control leaves the battlefield.}
  - {name: Quake, cost: "{0}", type: Instant, text: Destroy target land.}
players:
  - {name: A, battlefield: [Forest], hand: [Bind, Quake]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {cast: Bind}
  - {cast: Quake}
expect:
  - {card: Grizzly Bears}
---
name: Whoever may act unless another pays is asked only once the payment is declined
rules: [118.12a]
cards:
  - {name: Toll Study, type: Enchantment, text: "Whenever an opponent casts a spell, you may draw a card unless that player pays {1}."}
  - {name: Trifle, cost: "{0}", type: Sorcery, text: "You gain 1 life."}
players:
  - {name: A, battlefield: [2 Forest], hand: [2 Trifle], choices: [true, false]}
  - {name: B, battlefield: [Toll Study], choices: [true]}
script:
  - {cast: Trifle}
  - {cast: Trifle}
expect:
  - {card: Forest, tapped: true, zone: battlefield, count: 1}
  - {player: B, zone: hand, count: 1}
---
name: An ability that triggers while its card is exiled works in exile
rules: [113.6b]
cards:
  - {name: Late Herald, cost: "{9}", type: Creature — Human, pt: "1/1", text: "Suspend 1—{0}\nWhen the last time counter is removed from this card while it's exiled, you gain 3 life."}
players:
  - {name: A, hand: [Late Herald], choices: [true]}
  - {name: B}
script:
  - {activate: suspend}
until: {turn: 3, step: main1}
expect:
  - {player: A, life: 23}
---
name: Damage that is prevented for several creatures at once is dealt back as one amount
rules: [615.5]
cards:
  - {name: Turn Aside, cost: "{0}", type: Instant, text: "Prevent the next 4 damage that would be dealt to you and/or permanents you control this turn. If damage is prevented this way, Turn Aside deals that much damage to any target."}
  - {name: Thin Ward, type: Enchantment, text: "If a source would deal damage to you, prevent 1 of that damage."}
  - {name: Cinders, cost: "{0}", type: Sorcery, text: "Cinders deals 2 damage to each creature."}
players:
  - {name: A, battlefield: [2 Grizzly Bears], hand: [Turn Aside, Cinders]}
  - {name: B, battlefield: [Thin Ward]}
script:
  - {cast: Turn Aside, targets: [B]}
  - {cast: Cinders}
expect:
  - {player: B, life: 17}
---
name: What follows a delayed action with "then" is delayed too
rules: [603.7a]
cards:
  - {name: Rover, cost: "{0}", type: Creature — Elf, pt: 2/2, text: "When this creature attacks, exile it at end of combat, then return it to the battlefield under your control."}
players:
  - {name: A, battlefield: [Rover]}
  - {name: B}
script:
  - {step: attackers, attack: [Rover]}
until: {turn: 1, step: main2}
expect:
  - {player: B, life: 18}
  - {card: Rover, tapped: false}
---
name: To share a type with each creature is to share one with every one of them
cards:
  - name: Kin Gate
    cost: "{1}"
    type: Artifact
    text: "Tap two untapped creatures you control: Put each creature card in your graveyard that shares a creature type with each creature tapped this way onto the battlefield."
  - {name: Ox, cost: "{1}", type: Creature — Ox, pt: 2/2}
  - {name: Elf, cost: "{1}", type: Creature — Elf, pt: 1/1}
  - {name: Calf, cost: "{1}", type: Creature — Ox, pt: 1/1}
  - {name: Hybrid, cost: "{1}", type: Creature — Elf Ox, pt: 1/1}
players:
  - {name: A, battlefield: [Kin Gate, Ox, Elf], graveyard: [Calf, Hybrid]}
  - {name: B}
script:
  - {activate: Tap two}
expect:
  - {zone: battlefield, card: Hybrid}
  - {zone: graveyard, card: Calf}
---
name: If one of several exiled cards is a creature card, each is put onto the battlefield that can be
rules: [607.3, 400.4a]
cards:
  - name: Clutch
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Exile a card from your hand face down.
      {T}: Turn the exiled card face up. If it's a creature card, put it onto the battlefield under your control.
  - {name: Ox, cost: "{1}", type: Creature — Ox, pt: 2/2}
players:
  - {name: A, battlefield: [Clutch], hand: [Ox, Plains, Shock], choices: [Ox, Plains]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {activate: "{0}"}
  - {activate: "{0}"}
  - {resolve: all}
  - {activate: "{T}"}
expect:
  - {zone: battlefield, card: Ox}
  - {zone: battlefield, card: Plains}
  - {zone: exile, card: Shock}
---
name: '"You control" after two kinds of permanent is said of both'
cards:
  - {name: Drover, cost: "{1}", type: Creature — Elf, pt: 1/1, text: "Whenever an Ox or another Elf you control dies, you gain 1 life."}
  - {name: Ox, cost: "{1}", type: Creature — Ox, pt: 2/2}
  - {name: Murrain, cost: "{0}", type: Sorcery, text: Destroy each Ox.}
players:
  - {name: A, battlefield: [Drover, Ox], hand: [Murrain]}
  - {name: B, battlefield: [Ox]}
script:
  - {cast: Murrain}
expect:
  - {player: A, life: 21}
---
name: '"That much life" after several players lose some is the total'
cards:
  - {name: Sap, cost: "{0}", type: Sorcery, text: Each opponent loses 2 life and you gain that much life.}
players:
  - {name: A, hand: [Sap]}
  - {name: B}
  - {name: C}
script:
  - {cast: Sap}
expect:
  - {player: A, life: 24}
---
name: '"If you can''t" after "then" asks only about the last action'
cards:
  - {name: Delve Deep, cost: "{0}", type: Sorcery, text: "Mill three cards, then return a land card from your graveyard to your hand. If you can't, you gain 1 life."}
players:
  - {name: A, hand: [Delve Deep], library: [], graveyard: [Plains]}
  - {name: B}
script:
  - {cast: Delve Deep}
expect:
  - {player: A, zone: hand, card: Plains}
  - {player: A, life: 20}
---
name: A card that fails to enter the battlefield is not "that creature"
rules: [109.2]
cards:
  - {name: Unearthing, cost: "{0}", type: Sorcery, text: "Return target creature card from your graveyard to the battlefield. You gain life equal to that creature's toughness."}
  - {name: Lid, type: Artifact, text: "Creature cards in graveyards and libraries can't enter the battlefield."}
players:
  - {name: A, hand: [Unearthing], graveyard: [Grizzly Bears], battlefield: [Lid]}
  - {name: B}
script:
  - {cast: Unearthing, targets: [Grizzly Bears]}
expect:
  - {player: A, life: 20}
  - {zone: graveyard, card: Grizzly Bears}

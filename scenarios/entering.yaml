name: Tribute that is paid is counters that the opponent puts
rules: [702.104a, 122.6a]
cards:
  - {name: Idol, cost: "{0}", type: Creature — Beast, pt: "1/1", text: "Tribute 2\nWhen this creature enters, if tribute wasn't paid, you gain 4 life."}
  - {name: Pride, cost: "{0}", type: Enchantment, text: "Whenever you put one or more +1/+1 counters on a creature, you gain 1 life."}
players:
  - {name: A, hand: [Idol]}
  - {name: B, battlefield: [Pride], choices: [true]}
script:
  - {cast: Idol}
expect:
  - {card: Idol, pt: "3/3"}
  - {player: A, life: 20}
  - {player: B, life: 21}
---
name: Tribute that is declined triggers the ability
rules: [702.104b]
cards:
  - {name: Idol, cost: "{0}", type: Creature — Beast, pt: "1/1", text: "Tribute 2\nWhen this creature enters, if tribute wasn't paid, you gain 4 life."}
players:
  - {name: A, hand: [Idol]}
  - {name: B, choices: [false]}
script:
  - {cast: Idol}
expect:
  - {card: Idol, pt: "1/1"}
  - {player: A, life: 24}
---
name: Tribute can't be paid if counters can't be put
rules: [702.104b]
cards:
  - {name: Idol, cost: "{0}", type: Creature — Beast, pt: "1/1", text: "Tribute 2\nWhen this creature enters, if tribute wasn't paid, you gain 4 life."}
  - {name: Calm, cost: "{0}", type: Enchantment, text: "Counters can't be put on creatures."}
players:
  - {name: A, battlefield: [Calm], hand: [Idol]}
  - {name: B}
script:
  - {cast: Idol}
expect:
  - {player: A, life: 24}
---
name: A compleated planeswalker paid for with life has less loyalty, as it enters only
rules: [702.150a]
cards:
  - {name: Convert, cost: "{U/P}", type: Planeswalker — Jace, loyalty: 5, text: "Compleated\n+1: You gain 1 life."}
players:
  - {name: A, hand: [Convert]}
  - {name: B}
script:
  - {cast: Convert}
  - {activate: "+1"}
expect:
  - {card: Convert, counters: {loyalty: 4}}
  - {player: A, life: 19}
---
name: A compleated planeswalker paid for with mana has all its loyalty
rules: [702.150a]
cards:
  - {name: Convert, cost: "{U/P}", type: Planeswalker — Jace, loyalty: 5, text: "Compleated"}
players:
  - {name: A, battlefield: [Island], hand: [Convert], choices: [0]}
  - {name: B}
script:
  - {cast: Convert}
expect:
  - {card: Convert, counters: {loyalty: 5}}
---
name: Read ahead skips the earlier chapters
rules: [702.155a, 702.155b]
cards:
  - {name: Tale, cost: "{0}", type: Enchantment — Saga, text: "Read ahead\nI — You gain 1 life.\nII — You gain 2 life.\nIII — You gain 4 life."}
players:
  - {name: A, hand: [Tale], choices: [2]}
  - {name: B}
script:
  - {cast: Tale}
  - {resolve: all}
  - {expect: [{player: A, life: 22}]}
until: {turn: 3, step: main1}
expect:
  - {player: A, life: 26}
---
name: A copy's extra counter depends on what it is
rules: [707.9f]
cards:
  - {name: Twin, cost: "{0}", type: Creature — Illusion, pt: "0/0", text: "You may have this creature enter as a copy of a creature or planeswalker you control, except it enters with an additional +1/+1 counter on it if it's a creature, it enters with an additional loyalty counter on it if it's a planeswalker, and it isn't legendary."}
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Twin], choices: [true]}
  - {name: B}
script:
  - {cast: Twin}
expect:
  - {card: Grizzly Bears, pt: "3/3", counters: {loyalty: 0}}
---
name: A later copy effect cancels the counters of an earlier one
rules: [707.9e]
cards:
  - {name: Twin, cost: "{0}", type: Creature — Illusion, pt: "0/0", text: "You may have this creature enter as a copy of a creature or planeswalker you control, except it enters with an additional +1/+1 counter on it if it's a creature, it enters with an additional loyalty counter on it if it's a planeswalker, and it isn't legendary."}
  - {name: Mimic, cost: "{0}", type: Creature — Illusion, pt: "1/1", text: "You may have this creature enter as a copy of any creature on the battlefield."}
players:
  - {name: A, battlefield: [Mimic], hand: [Twin], choices: [true, true, Grizzly Bears]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {cast: Twin}
expect:
  - {player: A, card: Grizzly Bears, pt: "2/2"}
---
name: Entering as a copy can have a reflexive trigger
rules: [603.12]
cards:
  - {name: Heir, cost: "{0}", type: Creature — Illusion, pt: "1/1", text: "You may have this creature enter as a copy of any creature card in a graveyard. When you do, exile that card."}
players:
  - {name: A, hand: [Heir], choices: [true]}
  - {name: B, graveyard: [Grizzly Bears]}
script:
  - {cast: Heir}
expect:
  - {player: A, card: Grizzly Bears}
  - {player: B, zone: exile, card: Grizzly Bears}
---
name: Only what comes back as a creature gets the counter
rules: [614.12]
cards:
  - {name: Twist, cost: "{0}", type: Instant, text: "Exile target permanent you control. Return that card to the battlefield under its owner's control at the beginning of the next end step. If it enters as a creature, it enters with an additional +1/+1 counter on it."}
players:
  - {name: A, battlefield: [Grizzly Bears, Forest], hand: [2 Twist]}
  - {name: B}
script:
  - {cast: Twist, targets: [Forest]}
  - {cast: Twist, targets: [Grizzly Bears]}
until: {turn: 1, step: end}
expect:
  - {card: Grizzly Bears, pt: "3/3"}
  - {card: Forest, counters: {"+1/+1": 0}}
---
name: A card is judged before it is put onto the battlefield
cards:
  - {name: Graft, cost: "{0}", type: Sorcery, text: "Look at the top two cards of your library. You may put a creature card from among them onto the battlefield. If that card has mana value 3 or less, it enters with three additional +1/+1 counters on it."}
  - {name: Whale, cost: "{6}", type: Creature — Whale, pt: "6/6"}
players:
  - {name: A, hand: [2 Graft], library: [Grizzly Bears, Whale, 5 Wastes], choices: [true, Whale, true]}
  - {name: B}
script:
  - {cast: Graft}
  - {cast: Graft}
expect:
  - {card: Grizzly Bears, pt: "5/5"}
  - {card: Whale, pt: "6/6"}
---
name: Two sentences say how a permanent enters
rules: [614.1c]
cards:
  - {name: Sleeper, cost: "{X}", type: Creature — Plant, pt: "6/6", text: "This creature enters with a number of stun counters on it equal to three minus X. If X is 2 or less, it enters tapped."}
players:
  - {name: A, battlefield: [Forest], hand: [Sleeper], choices: [1]}
  - {name: B}
script:
  - {cast: Sleeper}
expect:
  - {card: Sleeper, tapped: true, counters: {stun: 2}}
---
name: The controller puts the other counters that a creature with tribute enters with
rules: [702.104a, 122.6a]
cards:
  - {name: Idol, cost: "{0}", type: Creature — Beast, pt: "1/1", text: "Tribute 2\nThis creature enters with a +1/+1 counter on it."}
  - {name: Pride, type: Enchantment, text: "Whenever you put one or more +1/+1 counters on a creature, you gain that much life."}
players:
  - {name: A, battlefield: [Pride], hand: [Idol]}
  - {name: B, battlefield: [Pride], choices: [true]}
choices: open
script:
  - {cast: Idol}
expect:
  - {card: Idol, pt: "4/4"}
  - {player: A, life: 21}
  - {player: B, life: 22}
---
name: Counters that two players put on an entering creature are added to once, and trigger once
rules: [702.104a, 122.6a, 614.5]
cards:
  - {name: Idol, cost: "{0}", type: Creature — Beast, pt: "1/1", text: "Tribute 2\nThis creature enters with a +1/+1 counter on it."}
  - {name: Scales, type: Enchantment, text: "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead."}
  - {name: Pride, type: Enchantment, text: "Whenever one or more +1/+1 counters are put on a creature you control, you gain 1 life."}
players:
  - {name: A, battlefield: [Scales, Pride], hand: [Idol]}
  - {name: B, choices: [true]}
choices: open
script:
  - {cast: Idol}
expect:
  - {card: Idol, pt: "5/5"}
  - {player: A, life: 21}
---
name: An effect that takes from the counters on an entering creature takes from those of both players together
rules: [702.104a, 122.6a]
cards:
  - {name: Idol, cost: "{0}", type: Creature — Beast, pt: "1/1", text: "Tribute 1\nThis creature enters with a +1/+1 counter on it."}
  - {name: Rust, type: Enchantment, text: "If one or more +1/+1 counters would be put on a creature, that many +1/+1 counters minus two are put on it instead."}
players:
  - {name: A, battlefield: [Rust], hand: [Idol]}
  - {name: B, choices: [true]}
script:
  - {cast: Idol}
expect:
  - {card: Idol, pt: "1/1"}
---
name: The controller puts on the counter that an effect adds to a tribute and their own
rules: [702.104a, 122.6a]
cards:
  - {name: Idol, cost: "{0}", type: Creature — Beast, pt: "1/1", text: "Tribute 3\nThis creature enters with a +1/+1 counter on it."}
  - {name: Scales, type: Enchantment, text: "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead."}
  - {name: Pride, type: Enchantment, text: "Whenever you put one or more +1/+1 counters on a creature, you gain that much life."}
players:
  - {name: A, battlefield: [Scales, Pride], hand: [Idol]}
  - {name: B, battlefield: [Pride], choices: [true]}
script:
  - {cast: Idol}
expect:
  - {card: Idol, pt: "6/6"}
  - {player: A, life: 22}
  - {player: B, life: 23}
---
name: Effects on one player's counters and on all of them apply in the order that the controller chooses
rules: [702.104a, 616.1]
cards:
  - {name: Idol, cost: "{0}", type: Creature — Beast, pt: "1/1", text: "Tribute 3\nThis creature enters with a +1/+1 counter on it."}
  - {name: Season, type: Enchantment, text: "If one or more +1/+1 counters would be put on a creature you control, twice that many +1/+1 counters are put on it instead."}
  - {name: Raider, type: Enchantment, text: "If an opponent would put one or more counters on a permanent or player, they put half that many of each of those kinds of counters on that permanent or player instead, rounded down."}
players:
  - {name: A, battlefield: [Raider, Season], hand: [Idol], choices: [Season]}
  - {name: B, choices: [true]}
script:
  - {cast: Idol}
expect:
  - {card: Idol, pt: "6/6"}
---
name: Each player who puts counters on an entering creature triggers what asks who puts them
rules: [702.104a, 603.2c]
cards:
  - {name: Idol, cost: "{0}", type: Creature — Beast, pt: "1/1", text: "Tribute 2\nThis creature enters with a +1/+1 counter on it."}
  - {name: Pride, type: Enchantment, text: "Whenever a player puts one or more +1/+1 counters on a creature, you gain 1 life."}
  - {name: Debut, type: Enchantment, text: "Whenever one or more +1/+1 counters are put on a creature for the first time each turn, you gain that much life."}
players:
  - {name: A, battlefield: [Pride], hand: [Idol]}
  - {name: B, battlefield: [Debut], choices: [true]}
script:
  - {cast: Idol}
expect:
  - {card: Idol, pt: "4/4"}
  - {player: A, life: 22}
  - {player: B, life: 23}
---
name: A player cannot choose to put onto the battlefield an Aura that has nothing to enchant
rules: [303.4g, 608.2d]
cards:
  - {name: Seek Charm, cost: "{0}", type: Sorcery, text: "Reveal cards from the top of your library until you reveal an Aura card. You may put that card onto the battlefield. If you don't, put it into your hand. Put the rest on the bottom of your library in a random order."}
  - {name: Yoke, cost: "{1}", type: Enchantment — Aura, text: "Enchant creature you control"}
players:
  - {name: A, hand: [Seek Charm], library: [Forest, Yoke, Island]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {cast: Seek Charm}
expect:
  - {card: Yoke, zone: hand}
---
name: An Aura is among the choices only if its new controller could attach it
rules: [303.4g, 608.2d]
cards:
  - {name: Unearth Charm, cost: "{0}", type: Sorcery, text: "Put an enchantment card from a graveyard onto the battlefield under your control."}
  - {name: Yoke, cost: "{1}", type: Enchantment — Aura, text: "Enchant creature you control"}
  - {name: Moss, cost: "{1}", type: Enchantment — Aura, text: "Enchant land you control"}
players:
  - {name: A, battlefield: [Forest], hand: [Unearth Charm]}
  - {name: B, battlefield: [Grizzly Bears], graveyard: [Yoke, Moss]}
script:
  - {cast: Unearth Charm}
expect:
  - {card: Moss, attached_to: Forest}
---
name: What is exiled as a permanent enters can't be a card that enters with it
rules: [614.13a]
cards:
  - {name: Graverobber, type: Artifact, text: "As this artifact enters, exile a creature card from your graveyard."}
  - {name: Restore, cost: "{0}", type: Sorcery, text: Return all permanent cards from your graveyard to the battlefield.}
players:
  - {name: A, graveyard: [Graverobber, Grizzly Bears], hand: [Restore]}
  - {name: B}
script:
  - {cast: Restore}
expect:
  - {card: Graverobber}
  - {card: Grizzly Bears}
---
name: The active player makes their choices first for permanents that enter together
rules: [101.4, 616.1]
cards:
  - {name: Mimic, type: Creature — Shapeshifter, pt: 1/1, text: You may have this creature enter as a copy of any creature on the battlefield.}
  - {name: Glutton, type: Creature — Beast, pt: 1/1, text: Devour 1}
  - {name: Restore, cost: "{0}", type: Sorcery, text: Return all creature cards from all graveyards to the battlefield under their owners' control.}
players:
  - {name: A, graveyard: [Mimic]}
  - {name: B, battlefield: [Grizzly Bears], graveyard: [Glutton], hand: [Restore], choices: [Grizzly Bears]}
script:
  - {turn: 2, step: main1, player: B, cast: Restore}
expect:
  - {card: Glutton, pt: 2/2}
  - {card: Mimic}
---
name: A land card that would be manifested is a creature card to an effect that keeps those out
rules: [701.40a, 701.40f]
cards:
  - {name: Grate, type: Artifact, text: Creature cards in graveyards and libraries can't enter the battlefield.}
  - {name: Conjuring, cost: "{0}", type: Sorcery, text: Manifest the top card of your library.}
players:
  - {name: A, battlefield: [Grate], hand: [Conjuring], library: [Forest]}
  - {name: B}
script:
  - {cast: Conjuring}
expect:
  - {zone: library, card: Forest}

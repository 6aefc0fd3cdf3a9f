name: Only the next fitting spell is cheaper
rules: [601.2f]
cards:
  - {name: Head Start, cost: "{0}", type: Instant, text: "The next artifact spell you cast this turn costs {2} less to cast."}
  - {name: Trinket, cost: "{2}", type: Artifact}
  - {name: Sip, cost: "{0}", type: Instant, text: You gain 1 life.}
players:
  - {name: A, hand: [Head Start, Sip, 2 Trinket]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Trinket}]}
  - {cast: Head Start}
  - {resolve: all}
  - {cast: Sip}
  - {cast: Trinket}
  - {resolve: all}
  - {expect: [{card: Trinket}, {player: A, cannot_cast: Trinket}]}
---
name: The next spell can't be countered, and the one after it can
rules: [101.2]
cards:
  - {name: Resolve, cost: "{0}", type: Instant, text: The next spell you cast this turn can't be countered.}
  - {name: Sip, cost: "{0}", type: Instant, text: You gain 1 life.}
  - {name: Deny, cost: "{0}", type: Instant, text: Counter target spell.}
players:
  - {name: A, hand: [Resolve, 2 Sip]}
  - {name: B, hand: [2 Deny]}
script:
  - {cast: Resolve}
  - {resolve: all}
  - {cast: Sip}
  - {player: B, cast: Deny, targets: [Sip]}
  - {resolve: all}
  - {player: A, cast: Sip}
  - {player: B, cast: Deny, targets: [Sip]}
expect:
  - {player: A, life: 21}
---
name: A spell's own flash depends on its condition, and bought flash on the surcharge
rules: [601.3d]
cards:
  - {name: Ambusher, cost: "{0}", type: Artifact, text: You may cast this spell as though it had flash if you control a Forest.}
  - {name: Laggard, cost: "{0}", type: Artifact, text: You may cast this spell as though it had flash if you control a Swamp.}
  - {name: Rush Job, cost: "{0}", type: Sorcery, text: "You may cast this spell as though it had flash if you pay {2} more to cast it.\nYou gain 1 life."}
players:
  - {name: A, battlefield: [3 Forest], hand: [Ambusher, Laggard, 2 Rush Job]}
  - {name: B}
script:
  - {step: upkeep, expect: [{player: A, can_cast: Ambusher, cannot_cast: Laggard}]}
  - {cast: Rush Job}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Rush Job}]}
  - {step: main1, cast: Rush Job}
expect:
  - {player: A, life: 22}
---
name: Leave to play one of several cards is spent on the first
rules: [601.3]
cards:
  - {name: Glimpse, cost: "{0}", type: Instant, text: "Exile the top two cards of your library. Until end of turn, you may play one of those cards."}
  - {name: Sip, cost: "{0}", type: Instant, text: You gain 1 life.}
players:
  - {name: A, hand: [Glimpse], library: [Sip, Forest, 5 Wastes]}
  - {name: B}
script:
  - {cast: Glimpse}
  - {resolve: all}
  - {expect: [{player: A, can_play: Forest}]}
  - {cast: Sip}
  - {resolve: all}
  - {expect: [{player: A, cannot_play: Forest}]}
---
name: Cards that remain exiled can still be cast after another of them has been
rules: [611.2b, 609.4b]
cards:
  - name: Plunder
    cost: "{0}"
    type: Instant
    text: >-
      Exile the top two cards of target opponent's library. You may cast spells from among those cards for as long as they
      remain exiled, and mana of any type can be spent to cast them.
  - {name: Sip, cost: "{W}", type: Instant, text: You gain 1 life.}
players:
  - {name: A, battlefield: [3 Swamp], hand: [Plunder]}
  - {name: B, library: [2 Sip, 5 Wastes]}
script:
  - {cast: Plunder, targets: [B]}
  - {resolve: all}
  - {cast: Sip}
  - {resolve: all}
  - {turn: 2, cast: Sip}
  - {resolve: all}
  - {expect: [{player: A, life: 22, cannot_cast: Sip}]}
---
name: A permission's own cost is worked out from the card that is cast
rules: [118.9]
cards:
  - name: Dark Tower
    type: Artifact
    text: You may cast spells from the top of your library. If you cast a spell this way, pay life equal to its mana value rather than pay its mana cost.
  - {name: Monument, cost: "{7}", type: Artifact}
players:
  - {name: A, battlefield: [Dark Tower], library: [3 Monument, 5 Wastes]}
  - {name: B}
script:
  - {cast: Monument}
  - {cast: Monument}
  - {resolve: all}
  - {expect: [{player: A, life: 6, cannot_cast: Monument}]}
---
name: A card is cast from the graveyard at an additional cost, which it does not have in the hand
rules: [118.8]
cards:
  - {name: Returner, cost: "{0}", type: Artifact, text: You may cast this card from your graveyard by discarding a card in addition to paying its other costs.}
players:
  - {name: A, graveyard: [2 Returner], hand: [Forest]}
  - {name: B}
script:
  - {cast: Returner}
  - {resolve: all}
  - {expect: [{zone: graveyard, card: Forest}, {player: A, cannot_cast: Returner}]}
---
name: A card cannot pay its own alternative cost
rules: [601.2a, 118.9]
cards:
  - {name: Pitch, cost: "{4}{U}", type: Instant, text: "You may exile a blue card from your hand rather than pay this spell's mana cost.\nYou gain 1 life."}
players:
  - {name: A, hand: [3 Pitch], choices: [Pitch]}
  - {name: B}
script:
  - {cast: Pitch}
  - {resolve: all}
  - {expect: [{player: A, life: 21, cannot_cast: Pitch}, {zone: hand, player: A, count: 1}]}
---
name: A spell can mention what its additional cost sacrificed, and whether an optional one was paid
rules: [601.2h, 608.2h]
cards:
  - {name: Feast, cost: "{0}", type: Instant, text: "As an additional cost to cast this spell, sacrifice a creature.\nYou gain life equal to the sacrificed creature's power."}
  - name: Tithe
    cost: "{0}"
    type: Instant
    text: "As an additional cost to cast this spell, you may pay 1 life.\nIf this spell's additional cost was paid, each opponent loses 5 life."
  - {name: Ox, type: Creature — Ox, pt: 4/4}
players:
  - {name: A, battlefield: [Ox], hand: [2 Feast, 2 Tithe], choices: [true, false]}
  - {name: B}
script:
  - {cast: Feast}
  - {expect: [{player: A, cannot_cast: Feast}]}
  - {cast: Tithe}
  - {cast: Tithe}
expect:
  - {player: A, life: 23}
  - {player: B, life: 15}
---
name: Any player may pay to stop an effect
rules: [118.12a]
cards:
  - {name: Gamble, cost: "{0}", type: Instant, text: "You gain 5 life unless any player pays {1}."}
players:
  - {name: A, hand: [2 Gamble]}
  - {name: B, battlefield: [Wastes], choices: [true]}
script:
  - {cast: Gamble}
  - {resolve: all}
  - {expect: [{player: A, life: 20}]}
  - {cast: Gamble}
expect:
  - {player: A, life: 25}
---
name: X is chosen when it is paid, and so is any amount of life
rules: [107.3f]
cards:
  - {name: Offering, cost: "{0}", type: Instant, text: "You may pay {X}. If you do, each opponent loses X life."}
  - {name: Bargain, cost: "{0}", type: Instant, text: Pay any amount of life. Draw that many cards.}
players:
  - {name: A, battlefield: [3 Wastes], hand: [Offering, Bargain], choices: [true, 2, 4]}
  - {name: B}
script:
  - {cast: Offering}
  - {resolve: all}
  - {cast: Bargain}
expect:
  - {player: B, life: 18}
  - {player: A, life: 16}
  - {player: A, zone: hand, count: 4}
---
name: Each target beyond the first costs more
rules: [601.2f]
cards:
  - {name: Sweep, cost: "{1}", type: Instant, text: "This spell costs {2} more to cast for each target beyond the first.\nTap any number of target creatures."}
  - {name: Ox, type: Creature — Ox, pt: 4/4}
  - {name: Elk, type: Creature — Elk, pt: 3/3}
players:
  - {name: A, battlefield: [4 Wastes], hand: [Sweep]}
  - {name: B, battlefield: [Ox, Elk]}
script:
  - {cast: Sweep, targets: [Ox, Elk]}
expect:
  - {zone: battlefield, card: Wastes, tapped: true, count: 3}
  - {zone: battlefield, player: B, tapped: true, count: 2}
---
name: A time in combat that is skipped never comes
rules: [506.7f]
cards:
  - {name: Late, cost: "{0}", type: Instant, text: "Cast this spell only during combat after blockers are declared.\nYou gain 1 life."}
  - {name: Early, cost: "{0}", type: Instant, text: "Cast this spell only before attackers are declared.\nYou gain 1 life."}
  - name: Riposte
    cost: "{0}"
    type: Instant
    text: "Cast this spell only during the declare attackers step and only if you've been attacked this step.\nYou gain 1 life."
  - {name: Ox, type: Creature — Ox, pt: 4/4}
players:
  - {name: A, hand: [Late, Early, Riposte]}
  - {name: B, battlefield: [Ox]}
script:
  - {step: begin_combat, expect: [{player: A, can_cast: Early, cannot_cast: Late}]}
  - {step: attackers, expect: [{player: A, cannot_cast: Early}, {player: A, cannot_cast: Riposte}]}
  - {step: end_combat, expect: [{player: A, cannot_cast: Late}]}
  - {turn: 2, step: attackers, player: B, attack: [Ox]}
  - {player: A, expect: [{player: A, can_cast: Riposte}]}
  - {step: end_combat, expect: [{player: A, can_cast: Late}]}
---
name: A card revealed from the opening hand acts in the first upkeep only
rules: [103.6b]
cards:
  - {name: Herald, cost: "{9}", type: Artifact, text: "You may reveal this card from your opening hand. If you do, at the beginning of the first upkeep, you gain 3 life."}
players:
  - {name: A}
  - {name: B, hand: [Herald], choices: [true]}
until: {turn: 2, step: main1}
expect:
  - {player: B, life: 23}
---
name: Any number of counters are removed as the cost of mana
rules: [605.1a]
cards:
  - {name: Vault, type: Land, text: "{T}, Remove any number of storage counters from this land: Add {W} for each storage counter removed this way."}
players:
  - {name: A, battlefield: [{card: Vault, counters: {storage: 3}}], choices: [2]}
  - {name: B}
script:
  - {mana: "{W}{W}"}
  - {expect: [{player: A, mana: {W: 2}}, {card: Vault, counters: {storage: 1}}]}
---
name: A keyword action is a cost only if it can be done in full
rules: [701.17b, 118.3]
cards:
  - {name: Grinder, type: Artifact, text: "Mill two cards: You gain 1 life."}
players:
  - {name: A, battlefield: [Grinder], library: [3 Wastes]}
  - {name: B}
script:
  - {activate: Mill}
  - {resolve: all}
  - {expect: [{player: A, life: 21, cannot_activate: Mill}]}
---
name: Abilities cost more, except for mana abilities
rules: [601.2f, 602.2b]
cards:
  - {name: Damper, type: Enchantment, text: "Activated abilities cost {2} more to activate unless they're mana abilities."}
  - {name: Cup, type: Artifact, text: "{0}: You gain 1 life."}
players:
  - {name: A, battlefield: [Damper, Cup, 3 Wastes]}
  - {name: B}
script:
  - {activate: "{0}"}
  - {resolve: all}
  - {expect: [{player: A, life: 21, cannot_activate: "{0}"}]}
---
name: Flash for the next sorcery ends with that spell, or else with the turn
rules: [611.2f]
cards:
  - {name: Hurry, cost: "{0}", type: Instant, text: The next sorcery spell you cast this turn can be cast as though it had flash.}
  - {name: Rest, cost: "{0}", type: Sorcery, text: You gain 1 life.}
players:
  - {name: A, hand: [2 Hurry, 2 Rest]}
  - {name: B}
script:
  - {step: upkeep, cast: Hurry}
  - {resolve: all}
  - {cast: Rest}
  - {resolve: all}
  - {expect: [{player: A, life: 21, cannot_cast: Rest}]}
  - {cast: Hurry}
  - {resolve: all}
  - {step: end, expect: [{player: A, can_cast: Rest}]}
  - {turn: 2, step: upkeep, expect: [{player: A, cannot_cast: Rest}]}
---
name: Restricted mana shields the spell that it pays for
rules: [106.6]
cards:
  - {name: Cave, type: Land, text: "{T}: Add one mana of any color. Spend this mana only to cast a creature spell, and that spell can't be countered."}
  - {name: Ox, cost: "{G}", type: Creature — Ox, pt: 4/4}
  - {name: Sip, cost: "{G}", type: Instant, text: You gain 1 life.}
  - {name: Deny, cost: "{0}", type: Instant, text: Counter target spell.}
players:
  - {name: A, battlefield: [Cave], hand: [Ox, Sip]}
  - {name: B, hand: [Deny]}
script:
  - {expect: [{player: A, cannot_cast: Sip}]}
  - {cast: Ox}
  - {player: B, cast: Deny, targets: [Ox]}
expect:
  - {card: Ox}
  - {zone: graveyard, card: Deny}
---
name: A keyword's ability takes the restrictions that follow it
rules: [602.5b]
cards:
  - {name: Strap, type: Artifact — Equipment, text: "Equip {0}. Activate only once each turn."}
  - {name: Ox, type: Creature — Ox, pt: 4/4}
players:
  - {name: A, battlefield: [Strap, Ox]}
  - {name: B}
script:
  - {activate: Equip, targets: [Ox]}
  - {resolve: all}
  - {expect: [{card: Strap, attached_to: Ox}, {player: A, cannot_activate: Equip}]}
---
name: A cost that takes more cards than there are cannot be paid
rules: [118.3]
cards:
  - {name: Furnace, type: Artifact, text: "Exile the top two cards of your library: You gain 1 life."}
  - {name: Prism, type: Artifact, text: "Sacrifice a green creature and a white creature: You gain 1 life."}
  - {name: Hybrid, cost: "{G}{W}", type: Creature — Elf, pt: 1/1}
players:
  - {name: A, battlefield: [Furnace, Prism, Hybrid], library: [3 Wastes]}
  - {name: B}
script:
  - {activate: Exile the top}
  - {resolve: all}
  - {expect: [{player: A, life: 21, cannot_activate: Exile the top}, {player: A, cannot_activate: Sacrifice a green}]}
---
name: A cost for each target counts an object each time that it is targeted
rules: [115.9a]
cards:
  - {name: Twice, cost: "{0}", type: Instant, text: "This spell costs {1} more to cast for each target.\nTarget creature gets +1/+0 until end of turn.\nTarget creature gets +0/+1 until end of turn."}
players:
  - {name: A, battlefield: [Grizzly Bears, 2 Forest], hand: [Twice]}
  - {name: B}
script:
  - {cast: Twice, targets: [Grizzly Bears, Grizzly Bears]}
expect:
  - {zone: battlefield, card: Forest, tapped: true, count: 2}
---
name: Flash that depends on the target is had with such a target only
rules: [601.3d]
cards:
  - {name: Snapshot, cost: "{0}", type: Sorcery, text: "You may cast this spell as though it had flash if it targets a permanent you control.\nTap target permanent."}
players:
  - {name: A, battlefield: [Forest, Island], hand: [2 Snapshot]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {step: upkeep, cast: Snapshot, targets: [Forest]}
  - {resolve: all}
  - {expect: [{card: Forest, tapped: true}, {player: A, never_offered: Grizzly Bears}]}
  - {step: main1, cast: Snapshot, targets: [Grizzly Bears]}
expect:
  - {card: Grizzly Bears, tapped: true}
---
name: A player who can't pay life has paid none, whatever the number chosen
rules: [119.8]
cards:
  - {name: Colossus, type: Artifact, text: "Your life total can't change."}
  - {name: Bargain, cost: "{0}", type: Instant, text: Pay any amount of life. Draw that many cards.}
players:
  - {name: A, battlefield: [Colossus], hand: [Bargain], choices: [4]}
  - {name: B}
script: [{cast: Bargain}]
expect: [{player: A, zone: hand, count: 0}]

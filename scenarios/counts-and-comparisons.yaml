name: A half is rounded as the later sentence says
rules: [107.1a]
cards:
  - {name: Halve, cost: "{X}", type: Sorcery, text: You gain half X life and draw half X cards. Round down each time.}
  - {name: Feast, cost: "{X}", type: Sorcery, text: "Create half X Food tokens, rounded up."}
players:
  - {name: A, battlefield: [8 Wastes], hand: [Halve, Feast], choices: [5, 3]}
  - {name: B}
script: [{cast: Halve}, {cast: Feast}]
expect: [{player: A, life: 22}, {player: A, zone: hand, count: 2}, {card: Food, count: 2}]
---
name: Two to the power of X
cards:
  - {name: Doubling, cost: "{X}", type: Sorcery, text: Target player draws 2ˣ cards.}
players:
  - {name: A, battlefield: [3 Wastes], hand: [Doubling], choices: [3]}
  - {name: B}
script: [{cast: Doubling, targets: [B]}]
expect: [{player: B, zone: hand, count: 8}]
---
name: X is that of the spell which triggered the ability
rules: [107.3e]
cards:
  - {name: Scope, type: Artifact, text: "{T}: Add {C}{C}. When you next cast a spell with {X} in its mana cost this turn, you draw a card and gain half X life, rounded down."}
players:
  - {name: A, battlefield: [Scope, 4 Mountain], hand: [Blaze], choices: [5]}
  - {name: B}
script: [{cast: Blaze, targets: [B]}]
expect: [{player: A, life: 22}, {player: A, zone: hand, count: 1}, {player: B, life: 15}]
---
name: The difference is worked out as the ability resolves
cards:
  - {name: Refill, type: Artifact, text: "At the beginning of your end step, if you have fewer than four cards in hand, draw cards equal to the difference."}
players:
  - {name: A, battlefield: [Refill, Mountain], hand: [Shock, Forest]}
  - {name: B}
script: [{step: end, cast: Shock, targets: [B], while_on_stack: Refill}]
expect: [{player: A, zone: hand, count: 4}, {player: A, zone: library, count: 37}]
---
name: Everyone draws as many as the player who discarded most
cards:
  - {name: Gust, cost: "{0}", type: Sorcery, text: "Each player discards their hand, then draws cards equal to the greatest number of cards a player discarded this way."}
players:
  - {name: A, hand: [Gust, Forest]}
  - {name: B, hand: [3 Island]}
  - {name: C, hand: [2 Swamp]}
script: [{cast: Gust}]
expect: [{player: A, zone: hand, count: 3}, {player: B, zone: hand, count: 3}, {player: C, zone: hand, count: 3}]
---
name: Zero is even
cards:
  - {name: Parity, cost: "{0}", type: Sorcery, text: Choose odd or even. Exile each creature with mana value of the chosen quality.}
  - {name: Naught, type: Creature — Elf, pt: 1/1}
players:
  - {name: A, battlefield: [Naught, Grizzly Bears, Llanowar Elves], hand: [Parity], choices: [even]}
  - {name: B}
script: [{cast: Parity}]
expect: [{zone: exile, count: 2}, {card: Llanowar Elves}]
---
name: A chosen number is compared with each of three numbers
rules: [607.2d]
cards:
  - {name: Lord, type: Creature — Faerie, pt: 3/4, text: "As this creature enters, choose a number between 1 and 10.\nWhenever an opponent casts a spell with mana value, power, or toughness equal to the chosen number, that player loses 2 life."}
players:
  - {name: A, battlefield: [8 Forest], hand: [Giant Spider, Centaur Courser, Llanowar Elves]}
  - {name: B, battlefield: [Lord], choices: [2]}
script: [{cast: Giant Spider}, {cast: Centaur Courser}, {cast: Llanowar Elves}]
expect: [{player: A, life: 18}]
---
name: The creatures that convoked a spell are remembered by the permanent
rules: [702.51c]
cards:
  - {name: Elder, cost: "{2}", type: Creature — Elephant, pt: 4/4, text: "Convoke\nWhen this creature enters, put a +1/+1 counter on each creature that convoked it."}
players:
  - {name: A, battlefield: [Grizzly Bears, Wastes, {card: Giant Spider, tapped: true}], hand: [Elder]}
  - {name: B, battlefield: [Centaur Courser]}
script: [{cast: Elder}]
expect: [{card: Grizzly Bears, pt: 3/3}, {card: Elder, pt: 4/4}, {card: Centaur Courser, pt: 3/3}]
---
name: A creature that convoked a spell is counted though it has died
cards:
  - {name: Errant, cost: "{2}", type: Creature — Knight, pt: 4/4, text: "Convoke\nWhen this creature enters, you gain X life, where X is the number of creatures that convoked this creature."}
players:
  - {name: A, battlefield: [2 Grizzly Bears], hand: [Errant]}
  - {name: B, battlefield: [Mountain], hand: [Shock]}
script: [{cast: Errant}, {player: B, cast: Shock, targets: [Grizzly Bears]}]
expect: [{player: A, life: 22}, {card: Grizzly Bears, count: 1}]
---
name: The cards delved for a spell were exiled with the permanent
rules: [607.2q]
cards:
  - {name: Regent, cost: "{3}", type: Creature — Dragon, pt: 3/3, text: "Delve\nThis creature enters with a +1/+1 counter on it for each instant and sorcery card exiled with it."}
players:
  - {name: A, graveyard: [Shock, Divination, Forest], exile: [Murder], hand: [Regent]}
  - {name: B}
script: [{cast: Regent}]
expect: [{card: Regent, pt: 5/5}]
---
name: A land is untapped only in its controller's first turns
cards:
  - {name: Town, type: Land, text: "This land enters tapped unless it's your first, second, or third turn of the game."}
players:
  - {name: A}
  - {name: B, hand: [2 Town]}
script:
  - {turn: 6, player: B, play: Town}
  - {expect: [{card: Town, tapped: false}]}
  - {turn: 8, play: Town}
expect: [{card: Town, tapped: true, count: 1}]
---
name: Only the first spell of the game is free
cards:
  - {name: Tale, cost: "{1}{G}", type: Instant, text: "If this spell is the first spell you've cast this game, you may cast it without paying its mana cost.\nYou gain 1 life."}
players:
  - {name: A, hand: [2 Tale]}
  - {name: B}
script: [{cast: Tale}, {turn: 3, expect: [{player: A, cannot_cast: Tale}]}]
expect: [{player: A, life: 21}]
---
name: Casts of a commander, its mana value and its colours
format: commander
rules: [903.4]
cards:
  - {name: Chief, cost: "{W}{U}", type: Legendary Creature — Human, pt: 2/2}
  - {name: Insight, cost: "{0}", type: Instant, text: Target player draws a card plus an additional card for each time they've cast a commander from the command zone this game.}
  - {name: Study, cost: "{0}", type: Instant, text: "You gain X life, where X is the mana value of a commander you own on the battlefield or in the command zone."}
  - {name: Room, type: Artifact, text: "{T}, Pay life equal to the number of colors in your commanders' color identity: Each opponent loses 1 life."}
players:
  - {name: A, command: [Chief], battlefield: [Plains, Island, Room], hand: [Insight, 2 Study]}
  - {name: B}
script: [{cast: Study}, {cast: Chief}, {resolve: all}, {cast: Study}, {cast: Insight, targets: [A]}, {activate: "{T}, Pay"}]
expect: [{player: A, life: 42}, {player: B, life: 39}, {player: A, zone: hand, count: 2}]
---
name: With no commander, a cost that counts its colours cannot be paid
rules: [903.4f]
cards:
  - {name: Room, type: Artifact, text: "{T}, Pay life equal to the number of colors in your commanders' color identity: Draw a card."}
players: [{name: A, battlefield: [Room]}, {name: B}]
script: [{expect: [{player: A, cannot_activate: "{T}, Pay"}]}]
---
name: Commanders come from the command zone and the graveyard together
format: commander
cards:
  - {name: Chief, cost: "{W}{U}", type: Legendary Creature — Human, pt: 2/2}
  - {name: Fire, type: Artifact, text: "{T}: Put all commanders you own from the command zone and from your graveyard into your hand."}
players:
  - {name: A, command: [Chief], battlefield: [Fire], graveyard: [Shock], choices: [false]}
  - {name: B, command: [Chief]}
script: [{activate: "{T}"}]
expect: [{player: A, zone: hand, count: 1}, {player: B, zone: command, count: 1}]
---
name: The second creature spell stays the second when more are cast
cards:
  - {name: Vine, type: Creature — Elemental, pt: 4/3, text: "Whenever you cast a spell, if it's the second creature spell you cast this turn, you may return this card from your graveyard to the battlefield."}
  - {name: Sprite, cost: "{0}", type: Creature — Faerie, pt: 1/1, text: Flash}
  - {name: Blip, cost: "{0}", type: Instant, text: You gain 1 life.}
players:
  - {name: A, graveyard: [Vine], hand: [3 Sprite, Blip], choices: [true]}
  - {name: B}
script:
  - {cast: Sprite}
  - {cast: Blip}
  - {expect: [{zone: stack, count: 2}]}
  - {cast: Sprite}
  - {cast: Sprite}
  - {expect: [{zone: stack, count: 5}]}
expect: [{card: Vine}]
---
name: Each land but the first hurts
cards:
  - {name: Bond, type: Enchantment, text: "You may play any number of lands on each of your turns.\nWhenever you play a land, if it wasn't the first land you played this turn, this enchantment deals 1 damage to you."}
players: [{name: A, battlefield: [Bond], hand: [3 Forest]}, {name: B}]
script: [{play: Forest}, {play: Forest}, {play: Forest}]
expect: [{player: A, life: 18}, {card: Forest, count: 3}]
---
name: Spells cast in response are not cast before
cards:
  - {name: Tempest, type: Enchantment, text: "Whenever you cast an instant or sorcery spell, copy it for each other instant and sorcery spell you've cast before it this turn. You may choose new targets for the copies."}
  - {name: Blip, cost: "{0}", type: Instant, text: You gain 1 life.}
players: [{name: A, battlefield: [Tempest], hand: [3 Blip]}, {name: B}]
script: [{cast: Blip}, {cast: Blip}, {cast: Blip}]
expect: [{player: A, life: 26}]
---
name: Mana that was declined in one main phase can be added in the next, but not twice
cards:
  - {name: Carpet, type: Enchantment, text: "At the beginning of each of your main phases, if you haven't added mana with this ability this turn, you may add X mana of any one color, where X is the number of Islands target opponent controls."}
players:
  - {name: A, battlefield: [Carpet], choices: [false, true, green, true, red]}
  - {name: B, battlefield: [2 Island]}
script:
  - {step: main2, resolve: all}
  - {expect: [{player: A, mana: {G: 2}}]}
  - {turn: 3, step: main1, resolve: all}
  - {expect: [{player: A, mana: {R: 2}}]}
  - {step: main2, expect: [{zone: stack, count: 0}]}
---
name: Only the first counters of the turn on each permanent count
cards:
  - {name: Brawler, type: Creature — Elemental, pt: 2/2, text: "Whenever one or more +1/+1 counters are put on another permanent you control, if it's the first time +1/+1 counters have been put on that permanent this turn, put a +1/+1 counter on this creature."}
players: [{name: A, battlefield: [Brawler, Grizzly Bears, Forest]}, {name: B, battlefield: [Island]}]
script:
  - {add_counters: {card: Grizzly Bears, kind: "+1/+1", count: 2}}
  - {add_counters: {card: Grizzly Bears, kind: "+1/+1", count: 1}}
  - {add_counters: {card: Forest, kind: "+1/+1", count: 1}}
  - {add_counters: {card: Island, kind: "+1/+1", count: 1}}
expect: [{card: Brawler, pt: 4/4}]
---
name: The owner orders cards that reach a graveyard together, and the top creature card is found
rules: [404.3]
cards:
  - {name: Sift, cost: "{0}", type: Sorcery, text: Mill three cards.}
  - {name: Dig, cost: "{0}", type: Sorcery, text: Return the top creature card of your graveyard to the battlefield.}
players:
  - {name: A, hand: [Sift, Dig], library: [Grizzly Bears, Giant Spider, Forest, 5 Wastes], choices: [[Forest, Grizzly Bears, Giant Spider]]}
  - {name: B}
script: [{cast: Sift}, {cast: Dig}]
expect: [{card: Grizzly Bears}, {zone: graveyard, card: Giant Spider}]
---
name: Of creatures tied for least power, one that can be destroyed must be
cards:
  - {name: Honey, type: Enchantment, text: "At the beginning of your upkeep, destroy the creature with the least power. It can't be regenerated. If two or more creatures are tied for least power, you choose one of them."}
  - {name: Stone, type: Creature — Golem, pt: 1/1, text: Indestructible}
players:
  - {name: A, battlefield: [Honey, Stone, Grizzly Bears]}
  - {name: B, battlefield: [Llanowar Elves]}
until: {turn: 3, step: upkeep}
expect: [{zone: graveyard, card: Llanowar Elves}, {card: Grizzly Bears}]
---
name: Each player's token grows by the power that their creatures last had
cards:
  - {name: Simplify, cost: "{0}", type: Sorcery, text: Exile all creatures. Each player creates a 0/0 green and blue Fractal creature token and puts a number of +1/+1 counters on it equal to the total power of creatures they controlled that were exiled this way.}
players:
  - {name: A, battlefield: [Glorious Anthem, 2 Grizzly Bears], hand: [Simplify]}
  - {name: B, battlefield: [Centaur Courser]}
script: [{cast: Simplify}]
expect: [{player: A, card: Fractal, counters: {"+1/+1": 6}}, {player: B, card: Fractal, pt: 3/3}]
---
name: A creature fills one role of a party, whichever makes it largest
rules: [700.8b]
cards:
  - {name: Both, type: Creature — Cleric Rogue, pt: 1/1}
  - {name: Priest, type: Creature — Cleric, pt: 1/1}
  - {name: Any, type: Creature — Shapeshifter, pt: 1/1, text: Changeling}
  - {name: Rest, cost: "{0}", type: Sorcery, text: "You gain 1 life for each creature in your party. If you have a full party, draw a card."}
players: [{name: A, battlefield: [Both, 2 Priest, Any], hand: [Rest]}, {name: B, battlefield: [Any]}]
script: [{cast: Rest}]
expect: [{player: A, life: 23}, {player: A, zone: hand, count: 0}]
---
name: Protection from coloured spells does not stop an ability, and protection from a chosen type covers a player
rules: [702.16b]
cards:
  - {name: Titan, type: Creature — Eldrazi, pt: 1/1, text: Protection from spells that are one or more colors}
  - {name: Envoy, type: Creature — Angel, pt: 7/7, text: "As this creature enters, choose a card type.\nYou and creatures you control have protection from the chosen card type."}
players:
  - {name: A, battlefield: [Titan, 7 Mountain], hand: [Shock, Pyroclasm, Flametongue Kavu], choices: [Titan]}
  - {name: B, battlefield: [Envoy], choices: [instant]}
script:
  - {cast: Shock, targets: [A]}
  - {resolve: all}
  - {expect: [{player: A, never_offered: B}, {player: A, never_offered: Envoy}, {player: A, never_offered: Titan}]}
  - {cast: Pyroclasm}
  - {resolve: all}
  - {expect: [{card: Titan}]}
  - {cast: Flametongue Kavu}
expect: [{zone: graveyard, card: Titan}]
---
name: Three cards into one opponent's graveyard spring the trap
cards:
  - {name: Trap, cost: "{4}", type: Instant, text: "If an opponent had three or more cards put into their graveyard from anywhere this turn, you may pay {0} rather than pay this spell's mana cost.\nYou gain 1 life."}
  - {name: Sift, cost: "{0}", type: Sorcery, text: Each opponent mills two cards.}
players: [{name: A, hand: [Trap, 2 Sift]}, {name: B}, {name: C}]
script: [{cast: Sift}, {resolve: all}, {expect: [{player: A, cannot_cast: Trap}]}, {cast: Sift}, {resolve: all}, {cast: Trap}]
expect: [{player: A, life: 21}]
---
name: Symbols, heads, different powers and what a land could produce are counted
rules: [106.7, 705.2]
flips: [win, lose, win]
cards:
  - {name: Prince, type: Creature — Merfolk, pt: 2/2, text: "Whenever you cast a noncreature spell with one or more blue mana symbols in its mana cost, you gain that much life."}
  - {name: Toss, cost: "{3}{U}{U/R}", type: Sorcery, text: "This spell costs {1} less to cast for each land your opponents control that could produce {C}.\nFlip three coins. Each opponent loses X life, where X is the number of coins that came up heads. If you control two or more creatures with different powers, draw a card."}
players: [{name: A, battlefield: [Prince, Grizzly Bears, 3 Island], hand: [Toss]}, {name: B, battlefield: [2 Wastes, Forest]}]
script: [{cast: Toss}]
expect: [{player: A, life: 22}, {player: B, life: 18}, {player: A, zone: hand, count: 0}, {card: Island, tapped: true, count: 3}]
---
name: Devotion to a colour that is chosen
rules: [700.5]
cards:
  - {name: Prayer, cost: "{0}", type: Sorcery, text: Choose a color. You gain life equal to your devotion to that color.}
players: [{name: A, battlefield: [Serra Angel, Grizzly Bears], hand: [Prayer], choices: [white]}, {name: B}]
script: [{cast: Prayer}]
expect: [{player: A, life: 22}]
---
name: A spell paid for with colourless mana alone is countered
cards:
  - {name: Mirror, type: Artifact, text: "Whenever a player casts a spell, if no colored mana was spent to cast it, counter that spell."}
players: [{name: A, battlefield: [Mirror, Forest, 2 Wastes], hand: [Llanowar Elves, Mind Stone]}, {name: B}]
script: [{cast: Llanowar Elves}, {cast: Mind Stone}]
expect: [{card: Llanowar Elves}, {zone: graveyard, card: Mind Stone}]
---
name: A creature that enters from the graveyard brings another back, and one from the hand does not
cards:
  - {name: Amalgam, type: Creature — Zombie, pt: 3/3, text: "Whenever a creature enters, if it entered from your graveyard or you cast it from your graveyard, return this card from your graveyard to the battlefield tapped at the beginning of the next end step."}
  - {name: Crawler, cost: "{0}", type: Creature — Zombie, pt: 1/1, text: You may cast this card from your graveyard.}
  - {name: Pup, cost: "{0}", type: Creature — Dog, pt: 1/1}
players:
  - {name: A, graveyard: [Amalgam, Crawler], hand: [Pup]}
  - {name: B, battlefield: [4 Swamp], graveyard: [Amalgam, Grizzly Bears], hand: [Zombify]}
script:
  - {cast: Pup}
  - {turn: 2, player: B, cast: Zombify, targets: [Grizzly Bears]}
  - {turn: 3, player: A, expect: [{player: A, zone: graveyard, card: Amalgam}, {player: B, card: Amalgam, tapped: true}]}
  - {cast: Crawler}
until: {turn: 3, step: end}
expect: [{player: A, card: Amalgam, tapped: true}]
---
name: Protection from a chosen name stops that card alone
rules: [201.4]
cards:
  - {name: Halo, type: Enchantment, text: "As this enchantment enters, choose a card name.\nYou have protection from the chosen card name."}
players:
  - {name: A, battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
  - {name: B, battlefield: [Halo], choices: [Shock]}
script:
  - {cast: Shock, targets: [A]}
  - {expect: [{player: A, never_offered: B}]}
  - {cast: Lightning Bolt, targets: [B]}
expect: [{player: B, life: 17}]
---
name: What your opponents control is added up
cards:
  - {name: Fen, type: Land, text: This land enters tapped unless your opponents control three or more lands.}
players:
  - {name: A, hand: [Fen]}
  - {name: B, battlefield: [2 Forest]}
  - {name: C, battlefield: [Island]}
script: [{play: Fen}]
expect: [{card: Fen, tapped: false}]
---
name: Players who are described by what they have lose together
rules: [104.4a]
cards:
  - {name: Dread, cost: "{0}", type: Sorcery, text: Each player with exactly 13 life loses the game.}
players:
  - {name: A, life: 13, hand: [Dread]}
  - {name: B, life: 13}
script: [{cast: Dread}]
expect: [{player: A, result: not_won}, {player: B, result: not_won}, {player: B, result: lost}, {player: A, result: lost}]
---
name: Rounding that is said afterwards applies to each player's own half
rules: [107.1a]
cards:
  - {name: Blight, cost: "{0}", type: Sorcery, text: "Each player loses half their life, then discards half the cards in their hand, then sacrifices half the lands they control of their choice. Round up each time."}
players:
  - {name: A, life: 7, hand: [Blight, Island], battlefield: [3 Forest], choices: [[Forest, Forest]]}
  - {name: B, hand: [3 Swamp], battlefield: [Plains], choices: [[Swamp, Swamp]]}
script: [{cast: Blight}]
expect: [{player: A, life: 3}, {player: A, count: 1}, {player: A, zone: hand, count: 0}, {player: B, zone: hand, count: 1}, {player: B, count: 0}]
---
name: A maximum hand size follows its amount
rules: [402.2]
cards:
  - {name: Oil, type: Enchantment, text: Your maximum hand size is equal to the number of hour counters on this enchantment.}
players:
  - {name: A, battlefield: [{card: Oil, counters: {hour: 1}}], hand: [3 Forest], choices: [Forest]}
  - {name: B}
script: [{add_counters: {card: Oil, kind: hour, count: 1}}]
until: {turn: 2, step: upkeep}
expect: [{player: A, zone: hand, count: 2}]
---
name: What is said to be in each graveyard must be in every one
cards:
  - {name: Survey, cost: "{0}", type: Sorcery, text: "If there is a land card in each graveyard, you gain 1 life. If there are two or more cards in each opponent's graveyard, you gain 10 life."}
players:
  - {name: A, hand: [Survey]}
  - {name: B, graveyard: [2 Forest]}
  - {name: C, graveyard: [2 Forest]}
script: [{cast: Survey}]
expect: [{player: A, life: 30}]

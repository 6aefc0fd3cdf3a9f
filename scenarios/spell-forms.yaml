name: An overloaded spell has no targets, and so gets past hexproof
rules: [702.96a, 702.96b]
cards:
  - {name: Sweep, cost: "{U}", type: Instant, text: "Return target creature you don't control to its owner's hand.\nOverload {2}{U}"}
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 2/2}
  - {name: Ghost, cost: "{U}", type: Creature — Spirit, pt: 1/1, text: Hexproof}
players:
  - {name: A, battlefield: [3 Island, Cub], hand: [Sweep]}
  - {name: B, battlefield: [Cub, Ghost]}
script:
  - {cast: Sweep, using: overload}
expect:
  - {player: B, zone: hand, count: 2}
  - {player: A, card: Cub}
---
name: Copies of several cards are cast in the order that their player likes
rules: [608.2f]
cards:
  - {name: Mastery, cost: "{R}", type: Sorcery, text: "Exile target card that's an instant or sorcery from your graveyard. For each card exiled this way, copy it, and you may cast the copy without paying its mana cost.\nOverload {1}{R}"}
  - {name: Zap, cost: "{R}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Chat, cost: "{W}", type: Sorcery, text: "Casualty 2\nYou gain 1 life."}
players:
  - {name: A, battlefield: [2 Mountain], hand: [Mastery], graveyard: [Zap, Chat], choices: [[Zap, Chat], Chat, B]}
  - {name: B}
script:
  - {cast: Mastery, using: overload}
  - {resolve: 2}
  - {expect: [{player: B, life: 18}, {player: A, life: 20}]}
expect:
  - {player: A, life: 21}
  - {zone: exile, count: 2}
---
name: An overloaded spell lets a creature that comes later go unblocked
rules: [611.2c]
cards:
  - {name: Portal, cost: "{U}", type: Sorcery, text: "Target creature you control gets +1/+0 until end of turn and can't be blocked this turn.\nOverload {U}"}
  - {name: Racer, cost: "{U}", type: Creature — Bird, pt: 1/1, text: Haste}
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 2/2}
  - {name: Ox, cost: "{3}{G}", type: Creature — Ox, pt: 3/3}
players:
  - {name: A, battlefield: [2 Island, Cub], hand: [Portal, Racer]}
  - {name: B, battlefield: [Ox]}
script:
  - {cast: Portal, using: overload}
  - {cast: Racer}
  - {step: attackers, attack: [Cub, Racer]}
until: {turn: 1, step: main2}
expect:
  - {player: B, life: 16}
  - {player: B, never_offered: Ox}
---
name: Both halves of a fused spell have their own targets
rules: [702.102a, 702.102c, 702.102d]
cards:
  - {name: Burn, cost: "{R}", type: Instant, text: "Burn deals 2 damage to target player.\nFuse", layout: split, back: {name: Mend, cost: "{W}", type: Instant, text: "Target player gains 3 life.\nFuse"}}
players:
  - {name: A, battlefield: [Mountain, Plains], hand: [Burn], choices: [B, A]}
  - {name: B}
script:
  - {cast: Burn, using: fuse}
expect:
  - {player: A, life: 23}
  - {player: B, life: 18}
---
name: Casting the copy of a prepare spell unprepares the permanent
rules: [722.3a, 722.3c]
cards:
  - {name: Pupil, cost: "{W}", type: Creature — Wizard, pt: 1/1, text: "This creature enters prepared.\n{1}: This creature becomes prepared.", layout: prepare, back: {name: Homework, cost: "{W}", type: Instant, text: You gain 2 life.}}
players:
  - {name: A, battlefield: [6 Plains], hand: [Pupil]}
  - {name: B}
script:
  - {expect: [{player: A, cannot_cast: Homework}]}
  - {cast: Pupil}
  - {cast: Homework}
  - {resolve: all}
  - {expect: [{player: A, cannot_cast: Homework}]}
  - {activate: "{1}"}
  - {activate: "{1}"}
  - {resolve: all}
  - {expect: [{zone: exile, count: 1}]}
  - {cast: Homework}
expect:
  - {player: A, life: 24}
  - {zone: exile, count: 0}
  - {zone: graveyard, count: 0}
---
name: The copy of a prepare spell goes with the permanent
rules: [722.3c]
cards:
  - {name: Pupil, cost: "{W}", type: Creature — Wizard, pt: 1/1, text: "This creature enters prepared.\n{1}: This creature becomes prepared.", layout: prepare, back: {name: Homework, cost: "{W}", type: Instant, text: You gain 2 life.}}
  - {name: Steal, cost: "{U}", type: Instant, text: Gain control of target creature.}
  - {name: Zap, cost: "{R}", type: Instant, text: Zap deals 2 damage to any target.}
players:
  - {name: A, battlefield: [2 Plains, Mountain], hand: [Pupil, Zap]}
  - {name: B, battlefield: [Island, Plains], hand: [Steal]}
script:
  - {cast: Pupil}
  - {resolve: all}
  - {player: B, cast: Steal, targets: [Pupil]}
  - {resolve: all}
  - {player: A, expect: [{player: A, cannot_cast: Homework}, {player: B, can_cast: Homework}]}
  - {cast: Zap, targets: [Pupil]}
expect:
  - {zone: exile, count: 0}
---
name: More than meets the eye casts the back face
rules: [702.162a]
cards:
  - {name: Robot, cost: "{6}", type: Artifact Creature — Robot, pt: 5/5, text: "More Than Meets the Eye {1}", layout: transform, back: {name: Truck, type: Artifact Creature — Construct, pt: 1/2}}
players:
  - {name: A, battlefield: [Wastes], hand: [Robot]}
  - {name: B}
script:
  - {cast: Truck}
expect:
  - {card: Truck, pt: 1/2}
---
name: An overloaded requirement to attack is not for a creature that comes later
rules: [702.96a]
cards:
  - {name: Trick, cost: "{U}", type: Instant, text: "Target creature you don't control gets -1/-0 until end of turn and attacks this turn if able.\nOverload {U}"}
  - {name: Racer, cost: "{U}", type: Creature — Bird, pt: 1/1, text: Haste}
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 2/2}
players:
  - {name: A, battlefield: [Island, Cub], hand: [Racer]}
  - {name: B, battlefield: [Island], hand: [Trick]}
script:
  - {step: upkeep, player: B, cast: Trick, using: overload}
  - {step: main1, player: A, cast: Racer}
until: {turn: 1, step: main2}
expect:
  - {player: B, life: 19}
  - {card: Racer, tapped: false}
---
name: A mutating spell whose target is gone resolves as a creature
rules: [702.140a, 702.140b]
cards:
  - {name: Shifter, cost: "{4}{G}", type: Creature — Beast, pt: 4/4, text: "Mutate {G}"}
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 2/2}
  - {name: Ox, cost: "{3}{G}", type: Creature — Ox, pt: 3/3}
  - {name: Zap, cost: "{R}", type: Instant, text: Zap deals 2 damage to any target.}
players:
  - {name: A, battlefield: [Forest, Cub], hand: [Shifter]}
  - {name: B, battlefield: [Mountain, Ox], hand: [Zap]}
script:
  - {cast: Shifter, using: mutate, targets: [Cub]}
  - {expect: [{player: A, never_offered: Ox}]}
  - {player: B, cast: Zap, targets: [Cub]}
expect:
  - {card: Shifter, pt: 4/4}
---
name: Cleave removes the words in brackets
rules: [702.148a]
cards:
  - {name: Cull, cost: "{B}", type: Sorcery, text: "Cleave {2}{B}\nDestroy target creature [with mana value 2 or less]."}
  - {name: Ox, cost: "{3}{G}", type: Creature — Ox, pt: 3/3}
players:
  - {name: A, battlefield: [3 Swamp], hand: [Cull]}
  - {name: B, battlefield: [Ox]}
script:
  - {cast: Cull, targets: [Ox]}
expect:
  - {player: B, zone: graveyard, card: Ox}
  - {card: Swamp, tapped: true, count: 3}
---
name: Spliced text has its own targets, and the card stays in hand
rules: [702.47a, 702.47d]
cards:
  - {name: Rite, cost: "{R}", type: Instant — Arcane, text: "As an additional cost to cast this spell, sacrifice a creature.\nTarget player gains life equal to the sacrificed creature's power."}
  - {name: Ray, cost: "{R}", type: Instant — Arcane, text: "Ray deals 2 damage to any target.\nSplice onto Arcane {1}"}
  - {name: Ox, cost: "{3}{G}", type: Creature — Ox, pt: 3/3}
players:
  - {name: A, battlefield: [2 Mountain, Ox], hand: [Rite, Ray], choices: [Ray, A, B]}
  - {name: B}
script:
  - {cast: Rite}
expect:
  - {player: A, life: 23}
  - {player: B, life: 18}
  - {zone: hand, card: Ray}
  - {card: Mountain, tapped: true, count: 2}
---
name: Nothing is spliced onto a spell that is not Arcane
rules: [702.47a]
cards:
  - {name: Zap, cost: "{R}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Ray, cost: "{R}", type: Instant — Arcane, text: "Ray deals 2 damage to any target.\nSplice onto Arcane {1}"}
players:
  - {name: A, battlefield: [2 Mountain], hand: [Zap, Ray]}
  - {name: B}
script:
  - {cast: Zap, targets: [B]}
expect:
  - {player: B, life: 18}
  - {player: A, never_offered: Ray}
---
name: A bestowed Aura becomes a creature when its host dies
rules: [702.103b, 702.103f]
cards:
  - {name: Nymph, cost: "{G}", type: Enchantment Creature — Nymph, pt: 1/1, text: "Bestow {1}{G}\nEnchanted creature gets +1/+1."}
  - {name: Ghost, cost: "{U}", type: Creature — Spirit, pt: 1/1, text: Hexproof}
  - {name: Zap, cost: "{R}", type: Instant, text: Zap deals 2 damage to any target.}
players:
  - {name: A, battlefield: [2 Forest, Mountain, Ghost], hand: [Nymph, Zap]}
  - {name: B}
script:
  - {cast: Nymph, using: bestow, targets: [Ghost]}
  - {resolve: all}
  - {expect: [{card: Ghost, pt: 2/2}, {card: Nymph, is: [Aura], is_not: [creature]}]}
  - {cast: Zap, targets: [Ghost]}
expect:
  - {card: Nymph, pt: 1/1, is: [creature, Nymph], is_not: [Aura]}
---
name: A bestowed Aura that is attached illegally falls off and stays
rules: [702.103f]
cards:
  - {name: Nymph, cost: "{G}", type: Enchantment Creature — Nymph, pt: 1/1, text: "Bestow {1}{G}\nEnchanted creature gets +1/+1."}
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 2/2}
  - {name: Ward Off, cost: "{G}", type: Instant, text: Target creature gains protection from green until end of turn.}
players:
  - {name: A, battlefield: [3 Forest, Cub], hand: [Nymph, Ward Off]}
  - {name: B}
script:
  - {cast: Nymph, using: bestow, targets: [Cub]}
  - {resolve: all}
  - {cast: Ward Off, targets: [Cub]}
expect:
  - {card: Nymph, is: [creature]}
  - {card: Cub, pt: 2/2}
---
name: A bestowed spell whose target is gone resolves as a creature
rules: [702.103e]
cards:
  - {name: Nymph, cost: "{G}", type: Enchantment Creature — Nymph, pt: 1/1, text: "Bestow {1}{G}\nEnchanted creature gets +1/+1."}
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 2/2}
  - {name: Zap, cost: "{R}", type: Instant, text: Zap deals 2 damage to any target.}
players:
  - {name: A, battlefield: [2 Forest, Cub], hand: [Nymph]}
  - {name: B, battlefield: [Mountain], hand: [Zap]}
script:
  - {cast: Nymph, using: bestow, targets: [Cub]}
  - {player: B, cast: Zap, targets: [Cub]}
expect:
  - {card: Nymph, is: [creature]}
---
name: A copy of a bestowed spell is bestowed
rules: [702.103c]
cards:
  - {name: Nymph, cost: "{G}", type: Enchantment Creature — Nymph, pt: 1/1, text: "Bestow {1}{G}\nEnchanted creature gets +1/+1."}
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 2/2}
  - {name: Twin, cost: "{U}", type: Instant, text: Copy target spell you control. You may choose new targets for the copy.}
players:
  - {name: A, battlefield: [2 Forest, Island, Cub], hand: [Nymph, Twin]}
  - {name: B}
script:
  - {cast: Nymph, using: bestow, targets: [Cub]}
  - {cast: Twin, targets: [Nymph]}
expect:
  - {card: Cub, pt: 4/4}
  - {card: Nymph, token: true, is: [Aura]}
---
name: A bestowed permanent copies its host, and one that is not attached does the other thing
rules: [702.103b]
cards:
  - {name: Mantis, cost: "{G}", type: Enchantment Creature — Insect, pt: 1/1, text: "Bestow {G}\nWhenever a land you control enters, you may pay {G} if this permanent is attached to a creature you control. If you do, create a token that's a copy of that creature. If you didn't create a token this way, gain 1 life."}
  - {name: Ox, cost: "{3}{G}", type: Creature — Ox, pt: 3/3}
players:
  - {name: A, battlefield: [Forest, Ox, Mantis], hand: [Mantis, Forest], choices: [true]}
  - {name: B}
script:
  - {cast: Mantis, using: bestow, targets: [Ox]}
  - {play: Forest}
expect:
  - {card: Ox, count: 2, zone: battlefield}
  - {player: A, life: 21}
---
name: A prototyped permanent is copied as it is, and comes back full size
rules: [702.160a, 718.3b, 718.3d, 718.4]
cards:
  - {name: Golem, cost: "{7}", type: Artifact Creature — Golem, pt: 6/5, text: "Prototype {1}{G} — 2/3"}
  - {name: Mimicry, cost: "{G}", type: Sorcery, text: "Create a token that's a copy of target creature."}
  - {name: Blink, cost: "{G}", type: Instant, text: "Exile target creature, then return it to the battlefield under its owner's control."}
players:
  - {name: A, battlefield: [4 Forest], hand: [Golem, Mimicry, Blink]}
  - {name: B}
script:
  - {cast: Golem, using: prototype}
  - {cast: Mimicry, targets: [Golem]}
  - {resolve: all}
  - {expect: [{card: Golem, pt: 2/3, is: [green], count: 2}]}
  - {cast: Blink, targets: [Golem]}
expect:
  - {card: Golem, token: false, pt: 6/5, is_not: [green]}

# How large is the Angel at the end?
# Ask "Why?" of it on the table after each step.
name: A Frog with its wings clipped
rules: [613.4]
cards:
  - name: Frog Hex
    cost: "{U}"
    type: Instant
    text: Until end of turn, target creature loses all abilities and has base power and toughness 1/1.
  - name: Topsy-Turvy
    cost: "{U}"
    type: Instant
    text: Switch target creature's power and toughness until end of turn.
players:
  - name: Ada
    battlefield:
      - 3 Plains
      - {card: Serra Angel, counters: {"+1/+1": 1}}
      - Glorious Anthem
      - Favorable Winds
      - Bonesplitter
  - name: Ben
    battlefield: [2 Island]
    hand: [Topsy-Turvy, Frog Hex]
script:
  - {activate: Equip, targets: [Serra Angel]}
  - {resolve: all}
  - {expect: [{card: Serra Angel, pt: 9/7}]}
  - {player: Ben, cast: Topsy-Turvy, targets: [Serra Angel]}
  - {resolve: all}
  - {cast: Frog Hex, targets: [Serra Angel]}
  - {resolve: all}
expect:
  # Base 1/1, then the bonuses. The switch is always last.
  - {card: Serra Angel, pt: 3/5, lacks: [flying]}

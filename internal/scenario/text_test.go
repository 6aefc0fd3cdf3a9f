package scenario

import "testing"

func TestATextThatCannotBePlayedStopsTheGame(t *testing.T) {
	run(t, `
cards:
  - name: Evolve
    cost: "{0}"
    type: Instant
    text: Change the text of target permanent by replacing all instances of one creature type with another.
  - name: Rider
    cost: "{0}"
    type: Creature — Pilot
    pt: 1/1
    text: This creature saddles Mounts and crews Vehicles as though its power were 2 greater.
players:
  - {name: A, battlefield: [Rider], hand: [Evolve], choices: [Mount, Bear]}
  - {name: B}
script:
  - {cast: Evolve, targets: [Rider]}
expect:
  - {card: Rider}
`, Fail, "Rider is not supported with Bear in the place of Mount")
}

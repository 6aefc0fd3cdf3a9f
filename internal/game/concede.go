package game

import "fmt"

// concession begins a recorded answer that is no answer, but a list of the seats that concede.
const concession = -1

func (g *Game) checkConcession(who []Seat) error {
	for _, s := range who {
		if s < 0 || int(s) >= len(g.players) || g.players[s].lost || g.players[s].conceded {
			return fmt.Errorf("seat %d is not in the game, and cannot concede", s)
		}
	}
	return nil
}

// concedeAt has players concede while a question is open, and returns its answer. Unless that ends the game, they leave
// before anyone next has priority, and until then give the default answers.
func (g *Game) concedeAt(q *Question, who []int) []int {
	g.expose()
	for _, s := range who {
		g.players[s].conceded = true
		g.outside = with(g.outside, outsideAct{object: Seat(s).ID(), concedes: true})
	}
	var leaving seats
	staying := 0
	for s := range g.inTurnOrder {
		if g.players[s].conceded {
			leaving |= s.bit()
		} else {
			staying++
		}
	}
	if staying < 2 {
		g.leave(leaving, "104.3a", "concedes")
	}
	if q.Kind == Priority {
		return q.Default
	}
	return g.ask(q)
}

// concessionsSince is the concessions recorded from the mark on, as one answer, or nil. They outlast a rewind.
func (g *Game) concessionsSince(mark int) (answer []int) {
	for i := mark; i < len(g.recorded); i += 1 + g.recorded[i] {
		if picks := g.recorded[i+1:][:g.recorded[i]]; len(picks) > 0 && picks[0] == concession {
			if answer == nil {
				answer = []int{concession}
			}
			answer = append(answer, picks[1:]...)
		}
	}
	return answer
}

package table

import (
	"errors"
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/scenario"
)

// Staging opens a table on a scenario. Bots take the other seats once it is taken over.
type Staging struct {
	Source    string `json:"source"`   // YAML
	Document  int    `json:"document"` // which scenario of Source, from 0
	Seat      int    `json:"seat"`     // the person's
	Steps     int    `json:"steps"`    // how many have been played
	TakenOver bool   `json:"taken_over"`
}

func (t *Table) stage(s Staging, habits *Habits) error {
	recording, err := scenario.Record(t.cards, s.Source, s.Document)
	if err != nil {
		return err
	}
	if err := CheckSeats(len(recording.Players)); err != nil {
		return err
	}
	if s.Seat < 0 || s.Seat >= len(recording.Players) {
		return fmt.Errorf("the scenario has no seat %d", s.Seat)
	}
	d := &deal{Scenario: &s, recording: recording}
	for seat, name := range recording.Players {
		c := &chair{Name: name}
		if seat != s.Seat {
			c.Bot = bot.Heuristic.String()
		}
		t.addChair(c, habits)
		d.Seats = append(d.Seats, dealtSeat{Name: name, Bot: c.Bot})
	}
	t.BestOf, t.tally = 1, newTally(len(t.Chairs), 0, 0)
	return t.begin(d)
}

// scripted says whether the scenario still makes the moves.
func (d *deal) scripted() bool { return d.Scenario != nil && !d.Scenario.TakenOver }

// restage goes some steps forward or back in the scenario, and may take it over there.
func (t *Table) restage(steps int, takeOver bool) error {
	d := *t.play.deal
	if !d.scripted() {
		return errors.New("no scenario is being stepped through")
	}
	s := *d.Scenario
	if s.Steps += steps; s.Steps < 0 || s.Steps > len(d.recording.Steps) {
		return errors.New("the scenario has no more steps in that direction")
	}
	s.TakenOver, d.Scenario = takeOver, &s
	return t.playFrom(&d, nil, nil)
}

func (d *deal) script() *Script {
	s := &Script{Name: d.recording.Name, Steps: append([]string{}, d.recording.Steps...), Done: d.Scenario.Steps}
	if s.Done == len(s.Steps) {
		s.Verdict = d.recording.Verdict
	}
	return s
}

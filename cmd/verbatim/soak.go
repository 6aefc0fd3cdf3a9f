package main

import (
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/sim"
)

type soakCommand struct {
	seriesFlags

	Around []string `help:"Build the decks around this card (repeatable), two cards to a game and in turn." placeholder:"NAME" sep:"none"`
}

type soakReport struct {
	seriesReport
	Attempts     int         `json:"attempts"`
	Rewinds      int         `json:"rewinds"`
	ByFault      []sim.Group `json:"by_fault"`
	ByUnfinished []sim.Group `json:"by_unfinished"`
	ByRewound    []sim.Group `json:"by_rewound"`
}

func (c *soakCommand) Validate() error { return c.validate() }

func (c *soakCommand) Run(a *app) error {
	cards, err := a.catalog()
	if err != nil {
		return err
	}
	dealer, err := sim.NewSoak(cards)
	if err != nil {
		return err
	}
	command := []string{"soak"}
	for _, name := range c.Around {
		e, err := cards.Find(name)
		if err != nil {
			return err
		}
		if !e.Supported() {
			return fmt.Errorf("%s is not supported: %w", e.Card.Name, e.Refusal)
		}
		dealer.Around, command = append(dealer.Around, e), append(command, "--around", name)
	}
	played := c.play(a, dealer, sim.Options{Blame: true})
	c.warnOfTrouble(a, played, command...)
	report := soakReport{
		seriesReport: newSeriesReport(played), Attempts: played.Attempts, Rewinds: played.Rewinds,
		ByFault:      played.Faults.Commonest(shownGroups),
		ByUnfinished: played.Unfinished.Commonest(shownGroups),
		ByRewound:    played.Rewound.Commonest(shownGroups),
	}
	if c.JSON {
		if err := a.printJSON(report); err != nil {
			return err
		}
		return report.status()
	}
	report.print(a)
	a.printf("%d of %d casts and activations were rewound (CR 733)\n", report.Rewinds, report.Attempts)
	for _, g := range report.ByRewound {
		a.printf("%8d  %s, first in game %d\n", g.Count, g.What, g.Game)
	}
	return report.status()
}

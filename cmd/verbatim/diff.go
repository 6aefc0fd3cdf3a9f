package main

import (
	"errors"

	"github.com/verbatim-mtg/verbatim/internal/diff"
)

type diffCommand struct {
	Old string `arg:"" help:"The earlier output of verbatim export."`
	New string `arg:"" help:"The later one."`

	Examples int  `help:"Show this many cards of each group; 0 for all." default:"3" placeholder:"N"`
	Top      int  `help:"Show this many groups of each section; 0 for all." placeholder:"N"`
	Markdown bool `help:"Print Markdown." xor:"output"`
	JSON     bool `help:"Print JSON, with every card." xor:"output"`
}

func (c *diffCommand) Validate() error {
	if c.Examples < 0 || c.Top < 0 {
		return errors.New("--examples and --top cannot be negative")
	}
	return nil
}

func (c *diffCommand) Run(a *app) error {
	before, err := diff.ReadFile(c.Old)
	if err != nil {
		return err
	}
	after, err := diff.ReadFile(c.New)
	if err != nil {
		return err
	}
	report := diff.Compare(before, after)
	if c.JSON {
		return a.printJSON(report)
	}
	a.printf("%s", report.Format(diff.Layout{Markdown: c.Markdown, Groups: c.Top, Examples: c.Examples}))
	return nil
}

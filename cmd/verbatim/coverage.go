package main

import (
	"errors"

	"github.com/verbatim-mtg/verbatim/internal/coverage"
)

type coverageCommand struct {
	selection

	Top   int  `help:"List this many missing phrases; 0 for all." default:"30" placeholder:"N"`
	Sets  int  `help:"List this many sets, the largest first; 0 for all. JSON has them all." default:"10" placeholder:"N"`
	Rules bool `help:"Also list the grammar rules that serve only one card. Takes twice as long."`
	JSON  bool `help:"Print JSON."`
}

func (c *coverageCommand) Validate() error {
	if c.Top < 0 || c.Sets < 0 {
		return errors.New("--top and --sets cannot be negative")
	}
	return nil
}

func (c *coverageCommand) Run(a *app) error {
	entries, err := c.compile(a)
	if err != nil {
		return err
	}
	report := coverage.Measure(entries)
	report.Missing = leading(report.Missing, c.Top)
	if c.Rules {
		bar := a.progress("Tracing rules", int64(len(entries)))
		report.Grammar = new(coverage.MeasureGrammar(entries, func() { _ = bar.Add(1) }))
		if err := bar.Finish(); err != nil {
			return err
		}
	}
	if c.JSON {
		return a.printJSON(report)
	}
	a.printf("%d of %d cards are supported (%.1f%%).\n", report.Total.Supported, report.Total.Cards, report.Total.Percent())
	a.printShares("format", report.Formats)
	a.printShares("set", leading(report.Sets, c.Sets))
	if len(report.Missing) > 0 {
		a.printf("\nunlocks  blocks  missing (example)\n")
	}
	for _, p := range report.Missing {
		a.printf("%7d %7d  %s (%s)\n", p.Unlocks, p.Blocks, p.Text, p.Example)
	}
	if g := report.Grammar; g != nil {
		a.printf("\nOf %d grammar rules, %d serve no card and %d serve only one:\n", g.Rules, len(g.Unused), len(g.Lone))
		for _, lone := range g.Lone {
			a.printf("  %s (%s)\n", lone.Rule, lone.Card)
		}
	} else {
		a.printf("\nAdd --rules to list the grammar rules that serve only one card.\n")
	}
	return nil
}

func (a *app) printShares(heading string, shares []coverage.Share) {
	if len(shares) > 0 {
		a.printf("\n%-16s %9s %7s\n", heading, "supported", "cards")
	}
	for _, s := range shares {
		a.printf("%-16s %9d %7d %6.1f%%\n", s.Name, s.Supported, s.Cards, s.Percent())
	}
}

// leading is the first n of a list, or all of it if n is 0.
func leading[T any](list []T, n int) []T {
	if n == 0 {
		return list
	}
	return list[:min(n, len(list))]
}

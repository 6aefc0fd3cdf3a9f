package main

import (
	"fmt"
	"os"

	"github.com/verbatim-mtg/verbatim/internal/lab"
)

type mergeCommand struct {
	Files []string `arg:"" name:"file" help:"What each shard printed with --json."`
	JSON  bool     `help:"Print JSON." xor:"output"`
	printFlags
}

func (c *mergeCommand) Run(a *app) error {
	var shards lab.Merger
	for _, name := range c.Files {
		report, err := readShard(name)
		if err != nil {
			return err
		}
		if err := shards.Add(name, report); err != nil {
			return err
		}
	}
	report := shards.Report()
	if c.ByCard && len(report.Decks[0].Cards) == 0 {
		return fmt.Errorf("%s has no results by card; run the shards with --by-card", c.Files[0])
	}
	return c.print(a, report, c.JSON)
}

func readShard(name string) (*lab.Report, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	report, err := lab.ReadReport(f)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return report, nil
}

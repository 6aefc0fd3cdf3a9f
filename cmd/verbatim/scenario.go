package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/scenario"
)

type scenarioCommand struct {
	Paths   []string      `arg:"" name:"path" help:"Scenario files, or folders of them."`
	Name    string        `help:"Run only the scenarios whose name contains this." placeholder:"TEXT"`
	Log     bool          `help:"Print every game's log, with rule numbers." xor:"detail"`
	Brief   bool          `help:"Print one line for each failure or error, and only count the unsupported." xor:"detail"`
	Timeout time.Duration `help:"Count a scenario that runs this long as an error; 0 for no limit." default:"1m"`
	JSON    bool          `help:"Print a line of JSON for each scenario."`
}

func (c *scenarioCommand) Run(a *app) error {
	cards, err := a.catalog()
	if err != nil {
		return err
	}
	scenarios := slices.DeleteFunc(scenario.Load(c.Paths...), func(s *scenario.Scenario) bool {
		return s.Err == nil && !strings.Contains(strings.ToLower(s.Name), strings.ToLower(c.Name))
	})
	if len(scenarios) == 0 {
		return fmt.Errorf("no scenario has %q in its name", c.Name)
	}
	runner := scenario.NewRunner(cards)
	runner.Timeout = c.Timeout
	counts := map[scenario.Status]int{}
	for result := range runner.RunAll(scenarios) {
		counts[result.Status]++
		if err := c.print(a, result); err != nil {
			return err
		}
	}
	if !c.JSON {
		a.printf("%d passed, %d failed, %d unsupported, %d errors\n",
			counts[scenario.Pass], counts[scenario.Fail], counts[scenario.Unsupported], counts[scenario.Error])
	}
	if counts[scenario.Pass] < len(scenarios) {
		return errFailed
	}
	return nil
}

func (c *scenarioCommand) print(a *app, r scenario.Result) error {
	title := strings.ToUpper(string(r.Status)) + " " + r.File
	if r.Name != "" {
		title += ": " + r.Name
	}
	switch {
	case c.JSON:
		if !c.Log {
			r.Log = ""
		}
		return a.printJSON(r)
	case r.Status == scenario.Pass && !c.Log, r.Status == scenario.Unsupported && c.Brief:
	case c.Brief:
		first, _, _ := strings.Cut(r.Detail, "\n")
		a.printf("%s: %s\n", title, first)
	default:
		a.printf("%s\n%s%s\n", title, indent(r.Detail, "  "), indent(r.Log, "    "))
	}
	return nil
}

// indent begins each line with a prefix, and ends the last.
func indent(text, prefix string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		b.WriteString(prefix + strings.TrimSuffix(line, "\n") + "\n")
	}
	return b.String()
}

package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/verbatim-mtg/verbatim/internal/lab"
)

// printFlags choose what to print of a run.
type printFlags struct {
	ByCard bool `help:"Give the results of each card."`
	CSV    bool `name:"csv" help:"Print the main table as CSV, or with --by-card the one by card." xor:"output"`
}

// print fails if the report is not the whole of what was asked for, or has a fault.
func (f *printFlags) print(a *app, r *lab.Report, asJSON bool) (err error) {
	switch {
	case asJSON:
		err = a.printJSON(r)
	case f.CSV:
		err = r.WriteCSV(a.stdout, f.ByCard)
	default:
		f.printText(a, r)
	}
	return cmp.Or(errors.Join(err, missingFrom(r), stoppedAfter(r.Games, r.Planned)), statusOf(&r.Summary))
}

func missingFrom(r *lab.Report) error {
	if len(r.Missing) == 0 {
		return nil
	}
	var names []string
	for _, s := range r.Missing[:min(len(r.Missing), shownGroups)] {
		names = append(names, s.String())
	}
	if more := len(r.Missing) - len(names); more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	return fmt.Errorf("the results lack %d of %d shards: %s", len(r.Missing), r.Missing[0].Of, strings.Join(names, ", "))
}

func (f *printFlags) printText(a *app, r *lab.Report) {
	switch r.Run.Kind {
	case lab.Sim:
		a.printRows(simRows(r))
	case lab.Gauntlet:
		a.printRows(gauntletRows(&r.Decks[0]))
	case lab.Compare:
		a.printRows(compareRows(r))
		a.printf("%s\n\n", r.Difference.Verdict)
	case lab.Goldfish:
		a.printGoldfish(r.Goldfish, r.Decks[0].All.Games)
	}
	for i, s := range r.Decks {
		if f.ByCard {
			a.printRows(cardRows(&s))
		}
		if i == 0 || f.ByCard || r.Run.Kind != lab.Compare {
			a.printWarnings(&s, nil)
		} else {
			a.printWarnings(&s, r.Decks[0].Cards)
		}
	}
	a.printSummary(&r.Summary)
	if r.Goldfish == nil {
		a.printf("half of the games took from %d to %d turns, counting every player's\n", lab.Quantile(r.Lengths, 0.25), lab.Quantile(r.Lengths, 0.75))
	}
	a.printBlanks(r)
}

// printRows prints rows whose cells are separated by tabs.
func (a *app) printRows(rows []string) {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, strings.Join(rows, "\n"))
	_ = columns.Flush() // a Builder takes all
	for line := range strings.Lines(text.String()) {
		a.printf("%s\n", strings.TrimRight(line, " \n"))
	}
	a.printf("\n")
}

func percent(part, whole int) string {
	if whole == 0 {
		return "     -"
	}
	return fmt.Sprintf("%5.1f%%", 100*float64(part)/float64(whole))
}

// rateCells are a rate and its interval.
func rateCells(r lab.Rate) string {
	if r.Games == 0 {
		return "     -\t"
	}
	return fmt.Sprintf("%5.1f%%\t%.1f%% to %.1f%%", 100*r.Rate, 100*r.Low, 100*r.High)
}

// briefRate is a rate and its interval in one cell.
func briefRate(r lab.Rate) string {
	if r.Games == 0 {
		return "     -"
	}
	return fmt.Sprintf("%5.1f%% (%.0f to %.0f)", 100*r.Rate, 100*r.Low, 100*r.High)
}

// bar is a share of 20 cells.
func bar(share float64) string {
	const cells = 20
	full := max(0, min(int(math.Round(share*cells)), cells))
	return strings.Repeat("█", full) + strings.Repeat("·", cells-full)
}

func simRows(r *lab.Report) []string {
	rows := []string{"deck\tbot\twins\twin rate\t95% interval\ton the play\ton the draw"}
	for _, s := range r.Decks {
		rows = append(rows, fmt.Sprintf("%s\t%s\t%d\t%s\t%s\t%s", s.Name, s.Bot, s.All.Wins, rateCells(s.All), briefRate(s.OnPlay), briefRate(s.OnDraw)))
	}
	return rows
}

func gauntletRows(s *lab.Standing) []string {
	rows := []string{s.Name + " against\tshare\tgames\twin rate\t95% interval\t\ton the play\ton the draw\tturns"}
	add := func(name string, share float64, r *lab.Record) {
		rows = append(rows, fmt.Sprintf("%s\t%3.0f%%\t%d\t%s\t%s\t%s\t%s\t%.1f",
			name, 100*share, r.All.Games, rateCells(r.All), bar(r.All.Rate), briefRate(r.OnPlay), briefRate(r.OnDraw), r.MeanTurns))
	}
	for _, m := range slices.SortedStableFunc(slices.Values(s.Against), func(a, b lab.Matchup) int { return cmp.Compare(b.All.Rate, a.All.Rate) }) {
		add(m.Name, m.Weight, &m.Record)
	}
	add("the field", 1, &s.Record)
	return rows
}

func compareRows(r *lab.Report) []string {
	old, changed := &r.Decks[0], &r.Decks[1]
	rows := []string{fmt.Sprintf("against\tshare\tpairs\t%s\t%s\tdifference\t95%% interval", old.Name, changed.Name)}
	add := func(name string, share float64, before, after lab.Rate, g lab.Gap) {
		rows = append(rows, fmt.Sprintf("%s\t%3.0f%%\t%d\t%s\t%s\t%+5.1f\t%+.1f to %+.1f",
			name, 100*share, g.Pairs, briefRate(before), briefRate(after), 100*g.Difference, 100*g.Low, 100*g.High))
	}
	for i, m := range old.Against {
		add(m.Name, m.Weight, m.All, changed.Against[i].All, r.Difference.Against[i])
	}
	add("the field", 1, old.All, changed.All, r.Difference.Gap)
	return rows
}

func (a *app) printGoldfish(s *lab.Solitaire, games int) {
	rows, sofar, most := []string{"kill turn\tgames\tby then\t"}, 0, float64(max(slices.Max(s.Kills[:]), s.NoKill, 1))
	for i, kills := range s.Kills {
		if kills > 0 || sofar > 0 && sofar < games-s.NoKill {
			sofar += kills
			rows = append(rows, fmt.Sprintf("%d\t%s\t%s\t%s", i+1, percent(kills, games), percent(sofar, games), bar(float64(kills)/most)))
		}
	}
	if s.NoKill > 0 {
		rows = append(rows, fmt.Sprintf("none by %d\t%s\t\t%s", lab.KillTurns, percent(s.NoKill, games), bar(float64(s.NoKill)/most)))
	}
	a.printRows(rows)
	if s.MedianKill > 0 {
		a.printf("Half of the games were won by turn %d.\n\n", s.MedianKill)
	}
	rows = []string{"mulligans\tgames"}
	for n, taken := range s.Mulligans {
		if taken > 0 {
			rows = append(rows, fmt.Sprintf("%d\t%s", n, percent(taken, games)))
		}
	}
	a.printRows(rows)
	rows = []string{"turn\tgames\tmissed land drop\tcolour trouble"}
	for i, t := range s.Turns {
		rows = append(rows, fmt.Sprintf("%d\t%d\t%s\t%s", i+1, t.Games, percent(t.MissedLand, t.Games), percent(t.ColourTrouble, t.Games)))
	}
	a.printRows(rows)
}

func cardRows(s *lab.Standing) []string {
	rows := []string{s.Name + "\tdrawn in\twon when drawn\twon when not\tplayed\tstuck in hand"}
	for _, c := range s.Cards {
		rows = append(rows, fmt.Sprintf("%d %s\t%d\t%s\t%s\t%s\t%s",
			c.Copies, c.Name, c.Drawn.Games, briefRate(c.Drawn), briefRate(c.NotDrawn), percent(c.Played, c.Drawn.Games), percent(c.Stuck, c.Drawn.Games)))
	}
	return rows
}

// printWarnings leaves out the cards that have been warned of.
func (a *app) printWarnings(s *lab.Standing, earlier []lab.CardRecord) {
	rows := []string{"The bot hardly used these cards of " + s.Name + ", so the results say more about the bot than about them:"}
	for _, c := range s.Cards {
		if c.Warning != "" && !slices.ContainsFunc(earlier, func(e lab.CardRecord) bool { return e.Name == c.Name && e.Warning != "" }) {
			rows = append(rows, "  "+c.Name+"\t"+c.Warning)
		}
	}
	if len(rows) > 1 {
		a.printRows(rows)
	}
}

func (a *app) printBlanks(r *lab.Report) {
	var names []string
	for _, s := range r.Decks {
		names = append(names, s.Name)
	}
	for _, m := range r.Decks[0].Against {
		names = append(names, m.Name)
	}
	for i, blanks := range r.Blanks[:min(len(r.Blanks), len(names))] {
		if len(blanks) > 0 && !slices.Contains(names[:i], names[i]) {
			a.printf("%s was played with blanks, which have no text, for: %s\n", names[i], strings.Join(blanks, "; "))
		}
	}
}

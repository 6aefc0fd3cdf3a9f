package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/audit"
	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/lab"
)

type auditCommand struct {
	Names  []string `arg:"" optional:"" name:"card" help:"Audit these cards, each in quotes; by default all that are loaded."`
	Decks  string   `help:"Use the decks in and under a folder for more positions. If no card is named, audit theirs." placeholder:"FOLDER"`
	Sample int      `help:"Audit only this many supported cards, drawn by the seed." placeholder:"N"`
	Seed   uint64   `help:"Choose the sample, the positions and the games." placeholder:"S"`
	Games  *int     `help:"Play this many whole games; by default one for every 25 cards, and at least 20." placeholder:"N"`
	Top    int      `help:"List this many findings of each kind; 0 for all." default:"20" placeholder:"N"`
	JSON   bool     `help:"Print JSON, with all the findings."`
}

// auditGarbage trades memory for time: the compiled cards stay, and every collection would walk them.
const auditGarbage = 300

// auditReport counts cards, and then lists what was found about them.
type auditReport struct {
	Cards        int `json:"cards"`
	IgnoredWords int `json:"ignored_words"`
	NeverRan     int `json:"never_ran"`
	Faults       int `json:"faults"`
	Attempts     int `json:"attempts"`
	Rewinds      int `json:"rewinds"`

	Findings struct {
		IgnoredWords []audit.Finding `json:"ignored_words"`
		NeverRan     []audit.Finding `json:"never_ran"`
		Faults       []audit.Finding `json:"faults"`
	} `json:"findings"`
}

func (c *auditCommand) Validate() error {
	switch {
	case c.Sample < 0 || c.Top < 0:
		return errors.New("--sample and --top cannot be negative")
	case c.Games != nil && (*c.Games < 0 || *c.Games > lab.MaxGames):
		return fmt.Errorf("--games must be from 0 to %d", lab.MaxGames)
	}
	return nil
}

func (c *auditCommand) Run(a *app) error {
	cards, err := a.catalog()
	if err != nil {
		return err
	}
	decks, err := decksUnder(c.Decks, cards.Pool())
	if err != nil {
		return err
	}
	players := make([]game.Player, len(decks))
	for i, d := range decks {
		if players[i], _, err = cards.Seat(d, true); err != nil {
			return err
		}
	}
	entries, err := c.chosen(a, cards, a.cardsOf(decks))
	if err != nil {
		return err
	}
	games := max(len(entries)/25, 20)
	if c.Games != nil {
		games = *c.Games
	}
	debug.SetGCPercent(auditGarbage)
	bar := a.progress("Auditing", int64(len(entries)+games))
	found := audit.Run(cards, entries, audit.Options{Seed: c.Seed, Games: games, Decks: players, Progress: func() { _ = bar.Add(1) }})
	if err := bar.Finish(); err != nil {
		return err
	}
	report := auditReport{
		Cards: found.Cards, IgnoredWords: audit.CountCards(found.IgnoredWords), NeverRan: audit.CountCards(found.NeverRan),
		Faults: audit.CountCards(found.Faults), Attempts: found.Attempts, Rewinds: found.Rewinds,
	}
	report.Findings.IgnoredWords = c.reproducible(a, found.IgnoredWords)
	report.Findings.NeverRan = c.reproducible(a, found.NeverRan)
	report.Findings.Faults = c.reproducible(a, found.Faults)
	if !c.JSON {
		c.print(a, &report)
	} else if err := a.printJSON(report); err != nil {
		return err
	}
	if report.IgnoredWords+report.Faults > 0 {
		return errFailed
	}
	return nil
}

// chosen lists the supported cards that the user asked for.
func (c *auditCommand) chosen(a *app, cards *catalog.Catalog, played map[*card.Card]bool) ([]*catalog.Entry, error) {
	names := c.Names
	for _, printed := range cards.Pool().All() {
		if played[printed] && len(c.Names) == 0 {
			names = append(names, printed.Name)
		}
	}
	var entries []*catalog.Entry
	for _, name := range names {
		e, err := cards.Find(name)
		if err != nil {
			return nil, err
		}
		if !e.Supported() {
			return nil, fmt.Errorf("%s is not supported, so there is nothing to audit: %w", e.Card.Name, e.Refusal)
		}
		if !slices.Contains(entries, e) {
			entries = append(entries, e)
		}
	}
	all := cards.Pool().All()
	switch {
	case len(names) > 0:
	case c.Sample > 0:
		for _, i := range rand.New(rand.NewPCG(c.Seed, 0)).Perm(len(all)) {
			if e := cards.Compile(all[i]); e.Supported() {
				entries = append(entries, e)
			}
			if len(entries) == c.Sample {
				break
			}
		}
	default:
		bar := a.progress("Compiling cards", int64(len(all)))
		entries = cards.CompileEach(all, func() { _ = bar.Add(1) })
		return slices.DeleteFunc(entries, func(e *catalog.Entry) bool { return !e.Supported() }), bar.Finish()
	}
	return entries, nil
}

// reproducible gives each finding the whole command that shows it again.
func (c *auditCommand) reproducible(a *app, findings []audit.Finding) []audit.Finding {
	list := []audit.Finding{}
	for _, f := range findings {
		switch {
		case f.Reproduce != nil:
		case f.Card == "":
			f.Reproduce = append([]string{"audit", "--seed", strconv.FormatUint(c.Seed, 10), "--sample", strconv.Itoa(c.Sample)}, c.Names...)
		default:
			f.Reproduce = []string{"audit", f.Card, "--seed", strconv.FormatUint(c.Seed, 10), "--games", "0"}
		}
		if c.Decks != "" && f.Reproduce[0] == "audit" {
			f.Reproduce = append(f.Reproduce, "--decks", c.Decks)
		}
		for _, file := range a.cardFiles {
			f.Reproduce = append(f.Reproduce, "--cards", file)
		}
		list = append(list, f)
	}
	return list
}

func (c *auditCommand) print(a *app, r *auditReport) {
	section := func(title string, findings []audit.Finding, withCommand bool) {
		if len(findings) == 0 {
			return
		}
		a.printf("%s\n", title)
		for i, f := range findings {
			if i == c.Top && c.Top > 0 {
				a.printf("  and %d more; --top 0 lists all\n", len(findings)-i)
				break
			}
			a.printf("  %s\n", strings.TrimPrefix(f.Card+": "+f.What, ": "))
			if withCommand {
				words := slices.Clone(f.Reproduce)
				for j := range words {
					words[j] = shellWord(words[j])
				}
				a.printf("    verbatim %s\n", strings.Join(words, " "))
			}
		}
		a.printf("\n")
	}
	section("Words that change nothing", r.Findings.IgnoredWords, true)
	section("Never seen to work", r.Findings.NeverRan, false)
	section("Faults", r.Findings.Faults, true)
	a.printf("%d cards: %d with an ignored word, %d (%.1f%%) with an ability never seen to work, %d with a fault\n",
		r.Cards, r.IgnoredWords, r.NeverRan, 100*float64(r.NeverRan)/float64(max(r.Cards, 1)), r.Faults)
	a.printf("%d of %d casts and activations in whole games were rewound (CR 733)\n", r.Rewinds, r.Attempts)
}

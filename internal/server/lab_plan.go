package server

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/lab"
	"github.com/verbatim-mtg/verbatim/internal/lobby"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

// NewLabRun asks for a run.
type NewLabRun struct {
	Kind  lab.Kind   `json:"kind" oneof:"sim gauntlet compare goldfish"`
	Decks []string   `json:"decks"` // their ids
	Field []LabRival `json:"field,omitempty"`
	Bots  []string   `json:"bots,omitempty"` // as in lab.Plan; "heuristic" if left out
	Games int        `json:"games"`          // of each deck, against each rival
	Seed  uint32     `json:"seed"`
}

// LabRival is a deck of the field.
type LabRival struct {
	Deck   string   `json:"deck"`
	Weight *float64 `json:"weight,omitempty"` // 1 if left out
}

func (in *NewLabRun) check(most LabLimits) error {
	switch round := max(1, len(in.Decks)*len(in.Field)); {
	case len(in.Decks) > table.MaxSeats || len(in.Bots) > table.MaxSeats:
		return fmt.Errorf("a run in the browser has at most %d decks beside its field, and as many bots", table.MaxSeats)
	case len(in.Field) > most.Field:
		return fmt.Errorf("the field has %d decks, and this browser's limit is %d; take some out", len(in.Field), most.Field)
	case in.Games < 1 || in.Games > most.Games/round:
		return fmt.Errorf("the number of games must be from 1 to %d, since this browser's runs have at most %d in all", most.Games/round, most.Games)
	}
	return nil
}

// planLab checks a request. It also gives the rules of their formats that the tested decks break.
func (s *Server) planLab(who lobby.Browser, in NewLabRun) (run *lab.Run, problems []string, err error) {
	if err := in.check(s.limits.lab.of(who)); err != nil {
		return nil, nil, err
	}
	plan := lab.Plan{Kind: in.Kind, Bots: []bot.Kind{bot.Heuristic}, ByCard: true, Seed: uint64(in.Seed), Games: in.Games}
	for i, name := range in.Bots {
		kind, err := bot.Named(name)
		if err != nil {
			return nil, nil, err
		}
		plan.Bots = append(plan.Bots[:i], kind)
	}
	ids := slices.Clone(in.Decks)
	for _, rival := range in.Field {
		ids = append(ids, rival.Deck)
	}
	cards, refusals := s.Cards(), []error{}
	var tested, field distinctNames
	for i, id := range ids {
		d, err := s.findDeck(who, id)
		if err != nil {
			return nil, nil, err
		}
		if err := admitToLab(cards, d); err != nil && slices.Index(ids, id) == i {
			refusals = append(refusals, err)
		}
		plan.Blanks = plan.Blanks || d.Blanks
		if i < len(in.Decks) {
			d.list.Source = tested.add(d.Name)
			plan.Decks, problems = append(plan.Decks, d.list), append(problems, brokenRules(d)...)
			continue
		}
		rival := lab.Rival{Name: field.add(d.Name), Deck: d.list, Weight: 1}
		if weight := in.Field[i-len(in.Decks)].Weight; weight != nil {
			rival.Weight = *weight
		}
		plan.Field = append(plan.Field, rival)
	}
	if err := errors.Join(refusals...); err != nil {
		return nil, nil, err
	}
	run, err = lab.New(cards, plan)
	return run, problems, err
}

// labLines is the most lines that are said of one deck.
const labLines = 5

func abridged(d *savedDeck, lines []string) []string {
	if len(lines) <= labLines {
		return lines
	}
	return append(lines[:labLines-1], fmt.Sprintf("%s: and %d more", d.Name, len(lines)-labLines+1))
}

// admitToLab holds a deck to its own choice about blanks, since a plan has one choice for all.
func admitToLab(cards *catalog.Catalog, d *savedDeck) error {
	if err := table.CheckDeck(d.list); err != nil {
		return fmt.Errorf("%s: %w", d.Name, err)
	}
	_, _, err := cards.Seat(d.list, d.Blanks)
	if err == nil {
		return nil
	}
	lines := abridged(d, strings.Split(err.Error(), "\n"))
	if errors.Is(err, catalog.ErrUnsupported) && !d.Blanks {
		lines = append(lines, fmt.Sprintf("take those cards out of %s, or choose in the deck builder to play them as blanks", d.Name))
	}
	return errors.New(strings.Join(lines, "\n"))
}

func brokenRules(d *savedDeck) (lines []string) {
	if format, err := deck.FormatNamed(d.Format); err == nil {
		problems, _ := format.Check(d.list)
		for _, problem := range problems {
			lines = append(lines, d.list.Source+": "+problem)
		}
	}
	return abridged(d, lines)
}

// distinctNames numbers the names that come again.
type distinctNames []string

func (taken *distinctNames) add(name string) string {
	free := name
	for n := 2; slices.Contains(*taken, free); n++ {
		free = fmt.Sprintf("%s (%d)", name, n)
	}
	*taken = append(*taken, free)
	return free
}

package sim

import (
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

// Inspector checks the invariants of one game at each of its questions. The zero value is ready to use.
type Inspector struct {
	// View is the code that shows a seat the game. If nil, it is view.Of.
	View func(*game.Game, game.Seat) *view.Table

	viewed uint32 // the version of the game whose views were last checked
}

// Check says which invariant is broken while this question is open, or returns nil.
func (in *Inspector) Check(g *game.Game, q *game.Question) error {
	if err := g.Verify(); err != nil {
		return fmt.Errorf("broken invariant: %w", err)
	}
	if q.Kind != game.Name {
		if err := q.Check(q.Default); err != nil {
			return fmt.Errorf("the default answer to %q is illegal: %w", q.Why, err)
		}
	}
	if err := checkOffers(g, q); err != nil || in.viewed == g.Version() {
		return err
	}
	in.viewed = g.Version()
	show := in.View
	if show == nil {
		show = view.Of
	}
	for s := range game.Seat(g.Seats()) {
		if err := g.VerifyBlind(s, func() { show(g, s) }); err != nil {
			return fmt.Errorf("a view holds a card that its seat has not seen: %w", err)
		}
	}
	return nil
}

// checkOffers looks for a card that a question would give away.
func checkOffers(g *game.Game, q *game.Question) error {
	leak := func(id game.ID) error {
		return fmt.Errorf("the question %q of %s offers a card in %v that its seat has not seen", q.Why, g.Describe(q.Source), g.Object(id).Zone())
	}
	for _, a := range q.Actions {
		if (a.Kind == game.Cast || a.Kind == game.PlayLand) && !g.Object(a.Object).SeenBy(q.Seat) {
			return leak(a.Object)
		}
	}
	for _, option := range q.Options {
		switch o := g.Object(option.Object); {
		case option.Object == 0 || o.SeenBy(q.Seat):
		case q.Why == game.WhySearch: // the searcher looks at the whole zone (CR 701.23a)
		case o.Zone()&(mtg.HiddenZones|mtg.Outside) != 0, q.Why == game.WhyPlay: // what is face down can be pointed at, but not named
			return leak(option.Object)
		}
	}
	return nil
}

package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/scenario"
)

// ErrParted is why a stored game does not go on: this program would not play it as it was played.
var ErrParted = errors.New("this game was begun by another version of Verbatim, and this one cannot reproduce it")

// ErrDamaged is why a match whose journal makes no sense does not go on.
var ErrDamaged = errors.New("this game's journal is damaged")

// ErrNewer is why a journal of a later version is not read.
var ErrNewer = errors.New("this game was stored by a newer Verbatim; upgrade to go on with it")

// Resume opens a match from the entries of its journal, at the question that was open. The match keeps the cards that it
// began with. If the game does not come out as it did, the keeper is given it as cut short, and the error is ErrParted.
func Resume(cards *catalog.Catalog, journal [][]byte, keeper Keeper) (*Table, error) {
	t := &Table{cards: cards, keeper: keeper, printed: map[string]*card.Card{}}
	stored, err := t.read(journal)
	if err != nil {
		return nil, err
	}
	if err := t.guard(func() error { return t.restore(stored) }); err != nil {
		t.Close()
		keeper.Ended(Ending{
			Game: t.Number, Decks: t.decks(), Record: t.record(stored.deal, stored.moves, stored.at), MatchOver: true,
			Why: "This game was begun by another version of Verbatim, and this one cannot reproduce it past this point.",
		})
		return nil, fmt.Errorf("%w: %w", ErrParted, err)
	}
	if err := t.store(); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// read adds up a journal.
func (t *Table) read(journal [][]byte) (c checkpoint, _ error) {
	for i, data := range journal {
		var e entry
		err := json.Unmarshal(data, &e)
		switch {
		case i == 0 && e.Version > journalVersion:
			return c, ErrNewer
		case err != nil || e.From < 0 || e.From > len(c.moves) || slices.ContainsFunc(e.Cards, faceless):
			return c, fmt.Errorf("%w: entry %d cannot be read", ErrDamaged, i+1)
		}
		for _, printed := range e.Cards {
			t.printed[printed.Name] = loadedTwin(t.cards.Pool(), printed)
		}
		if e.Match != nil {
			c.match = e.Match
		}
		if e.Deal != nil {
			c.deal, e.Deal.cards = e.Deal, t.printed
		}
		c.moves, c.tally, c.at, c.means = append(c.moves[:e.From], e.Moves...), e.Tally, e.At, e.Means
	}
	var m match
	if c.deal == nil || json.Unmarshal(c.match, &m) != nil || len(m.Chairs) != len(c.deal.Seats) || slices.Contains(m.Chairs, nil) {
		return c, fmt.Errorf("%w: it has no whole match", ErrDamaged)
	}
	return c, nil
}

func faceless(c *card.Card) bool { return c == nil || len(c.Faces) == 0 }

// loadedTwin is the loaded card that reads as the stored one does, if there is one, so that it is compiled only once.
func loadedTwin(pool *card.Pool, stored *card.Card) *card.Card {
	loaded, ok := pool.Lookup(stored.Name)
	if ok && loaded.Layout == stored.Layout && slices.Equal(loaded.Faces, stored.Faces) && reflect.DeepEqual(loaded.Melded, stored.Melded) {
		return loaded
	}
	return stored
}

// restore makes the table what a checkpoint says.
func (t *Table) restore(c checkpoint) (err error) {
	t.match, t.tally = match{}, tally{}
	if err := errors.Join(json.Unmarshal(c.match, &t.match), json.Unmarshal(c.tally, &t.tally)); err != nil {
		return err
	}
	if s := c.deal.Scenario; s != nil && c.deal.recording == nil {
		if c.deal.recording, err = scenario.Record(t.cards, s.Source, s.Document); err != nil {
			return err
		}
	}
	t.forgetViews()
	p := t.newPlay(c.deal, slices.Clip(c.moves))
	p.resumes = &c
	if err := p.start(); err != nil {
		return err
	}
	if p.resumes != nil && p.parted == nil { // the game is over, or a scenario makes the moves
		p.arrive(nil)
	}
	c.play = p
	t.kept = c
	t.wake(c.tally)
	return p.parted
}

// retraces says whether a game that is being restored is still the one that was stored, as it asks a question.
func (p *play) retraces(q *game.Question) bool {
	switch {
	case q.Rejected != nil:
		p.parted = fmt.Errorf("move %d is no longer legal: %w", p.made, q.Rejected)
	case p.made == len(p.moves):
		p.arrive(q)
		p.returns, p.keeps = q.Answerer, game.NoSeat
	default:
		if err := p.moves[p.made].differs(p.game, q); err != nil {
			p.parted = fmt.Errorf("at move %d, %w", p.made+1, err)
		}
	}
	return p.parted == nil
}

// arrive checks the position after the last move, where q is asked. The table may have stopped without asking it.
func (p *play) arrive(q *game.Question) {
	g, c := p.game, p.resumes
	if p.made < len(p.moves) || g.Fingerprint() != c.at || c.means != meaning(g, q) && c.means != meaning(g, nil) {
		p.parted = fmt.Errorf("the position differs after move %d", p.made)
	}
	p.resumes = nil
}

package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"runtime/debug"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/build"
	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/scenario"
)

const (
	reportFormat  = "verbatim-report"
	reportVersion = 1
	// partialVersion is of a report that has only Seen, which a reader of the first version would take for an empty game.
	partialVersion = 2

	// maxReport is the most bytes that a report may have.
	maxReport = 32 << 20
)

// ErrPartial is why a report that has only Seen cannot be played again.
var ErrPartial = errors.New("the report holds only what one player or spectator saw, so its game cannot be played again")

// Report is one game, with all that is needed to play it again; or else only what was Seen of it.
type Report struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Build   string `json:"build"`           // of the program that wrote it
	Fault   string `json:"fault,omitempty"` // the panic that ended the game
	Stack   string `json:"stack,omitempty"`

	Seen *Frame `json:"seen,omitempty"` // the latest frame, with the whole log, in place of all that follows

	Deal        deal   `json:"deal,omitzero"`
	Moves       []move `json:"moves,omitzero"`
	Fingerprint uint64 `json:"fingerprint,string"` // after the last move; 0 after a fault

	Cards []*card.Card `json:"cards,omitzero"`
	// Subtypes are those that the program knew, by card type. They decide what "choose a creature type" offers.
	Subtypes map[string][]string `json:"subtypes,omitzero"`
}

var subtypeKinds = map[string]mtg.Types{
	"creature": mtg.CreatureKind, "spell": mtg.SpellKind, "land": mtg.Land, "artifact": mtg.Artifact, "enchantment": mtg.Enchantment,
	"planeswalker": mtg.Planeswalker,
}

// Report describes the game in hand, hidden cards included, so it is not for a player. It works after a fault too.
func (t *Table) Report() *Report {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.report()
}

// ReportFor is the report that a seat, or a Spectator, may have. A seat's is whole if it is of a scenario, or once the match
// cannot go on. Any other holds only what they have been shown.
func (t *Table) ReportFor(seat int) (*Report, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer t.deliver()
	w, err := t.watcher(seat)
	if err != nil {
		return nil, err
	}
	if !w.spectates() && t.disclose() {
		return t.report(), nil
	}
	r := &Report{Format: reportFormat, Version: partialVersion, Build: build.Version()}
	return r, t.attempt(func() error { r.Seen = t.frame(w); return nil })
}

// Disclose says whether the players may know everything, and if so sees to it that the match never goes on.
func (t *Table) Disclose() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer t.deliver()
	return t.disclose()
}

func (t *Table) disclose() bool {
	switch {
	case t.play.deal.Scenario != nil:
		return true
	case t.fault != nil:
		if !t.faultNoted { // it came after a game's end, and the match would resume from its journal
			t.noteEnd()
		}
		return true
	case !t.play.over() || !t.decided():
		return false
	}
	return t.Disclosed || t.change(func() error { t.Disclosed = true; return nil }) == nil
}

func (t *Table) report() *Report {
	p := t.play
	if t.fault == nil {
		return t.record(p.deal, p.moves, p.game.Fingerprint())
	}
	r := t.record(p.deal, p.moves, 0)
	r.Fault, r.Stack = fmt.Sprint(t.fault.cause), string(t.fault.stack)
	return r
}

func (t *Table) record(d *deal, moves []move, fingerprint uint64) *Report {
	r := &Report{
		Format: reportFormat, Version: reportVersion, Build: build.Version(), Deal: *d, Moves: append([]move{}, moves...),
		Fingerprint: fingerprint, Subtypes: map[string][]string{},
	}
	cards := map[string]*card.Card{}
	for _, name := range namesUsed(d, moves) {
		if c, ok := t.cards.Pool().Lookup(name); ok {
			cards[c.Name] = c
		}
	}
	maps.Copy(cards, d.cards)
	for _, name := range slices.Sorted(maps.Keys(cards)) {
		r.Cards = append(r.Cards, cards[name])
	}
	for word, kind := range subtypeKinds {
		for _, s := range mtg.SubtypesOf(kind) {
			r.Subtypes[word] = append(r.Subtypes[word], s.String())
		}
	}
	return r
}

// namesUsed lists the cards beyond the decks that the game has looked up: those of a scenario, and those that were named.
func namesUsed(d *deal, moves []move) (names []string) {
	if d.recording != nil {
		start, _ := d.recording.Position(0, nil) // it cannot fail, since a later position did not
		for o := range everyCard(start) {
			names = append(names, o.Def().Name)
		}
	}
	for _, m := range moves {
		if m.Name != "" {
			names = append(names, m.Name)
		}
	}
	return names
}

// ReadReport reads a report's JSON.
func ReadReport(from io.Reader) (*Report, error) {
	data, err := io.ReadAll(io.LimitReader(from, maxReport+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxReport {
		return nil, fmt.Errorf("a report has at most %d MB", maxReport>>20)
	}
	var head struct {
		Format  string
		Version int
	}
	switch {
	case json.Unmarshal(data, &head) != nil || head.Format != reportFormat:
		return nil, errors.New(`this is not a file that "Report a problem" saved`)
	case head.Version != reportVersion && head.Version != partialVersion:
		return nil, fmt.Errorf("the report is of version %d, and this Verbatim reads versions %d and %d", head.Version, reportVersion, partialVersion)
	}
	r := &Report{}
	if err := json.Unmarshal(data, r); err != nil {
		return nil, fmt.Errorf("the report is damaged: %w", err)
	}
	if slices.ContainsFunc(r.Cards, faceless) {
		return nil, errors.New("the report is damaged: it has a card with no face")
	}
	if (r.Version == partialVersion) != (r.Seen != nil) || r.Seen != nil && r.Seen.Table == nil {
		return nil, errors.New("the report is damaged: it does not hold what its version says")
	}
	return r, nil
}

// Replayed is where a report's game got to.
type Replayed struct {
	Game  *game.Game
	Fault string // the report's fault with its stack, if that happened again
}

// Replay plays the game again from the report alone, and fails if it is not the same game. log, if not nil, is told all.
func (r *Report) Replay(log func(game.LogEntry)) (out Replayed, err error) {
	if r.Seen != nil {
		return out, ErrPartial
	}
	defer func() {
		if cause := recover(); cause != nil {
			if out.Fault = fmt.Sprintf("%v\n%s", cause, debug.Stack()); fmt.Sprint(cause) != r.Fault {
				err = fmt.Errorf("the replay met a fault that the game did not: %s", out.Fault)
			}
		}
	}()
	if err := r.teachSubtypes(); err != nil {
		return out, err
	}
	if out.Game, err = r.newGame(catalog.New(card.NewPool(r.Cards)), func(g *game.Game) { g.Log = log }); err != nil {
		return out, err
	}
	again := &repeater{moves: r.Moves, last: out.Game.Fingerprint()}
	if !r.Deal.scripted() && out.Game.Run(again).Outcome != game.Playing {
		again.last = out.Game.Fingerprint()
	}
	switch {
	case again.parted != nil:
		return out, fmt.Errorf("the game differs at move %d of %d, in turn %d: %w", again.made+1, len(r.Moves), out.Game.Turn(), again.parted)
	case again.made < len(r.Moves):
		return out, fmt.Errorf("the game differs: it ended after move %d of %d", again.made, len(r.Moves))
	case r.Fault == "" && again.last != r.Fingerprint:
		return out, errors.New("the game differs after its last move")
	}
	return out, nil
}

func (r *Report) teachSubtypes() error {
	for word, names := range r.Subtypes {
		for _, name := range names {
			if _, err := mtg.LearnSubtype(name, subtypeKinds[word]); err != nil {
				return err
			}
		}
	}
	return nil
}

// newGame makes the report's game with its own cards, and calls prepare before anything happens in it.
func (r *Report) newGame(cards *catalog.Catalog, prepare func(*game.Game)) (_ *game.Game, err error) {
	d := r.Deal
	d.cards = map[string]*card.Card{}
	for _, c := range r.Cards {
		d.cards[c.Name] = loadedTwin(cards.Pool(), c)
	}
	if d.Scenario != nil {
		if d.recording, err = scenario.Record(cards, d.Scenario.Source, d.Scenario.Document); err != nil {
			return nil, err
		}
	}
	return d.newGame(cards, prepare)
}

// repeater gives a game the moves of a report, for as long as it asks the same questions.
type repeater struct {
	moves  []move
	made   int
	last   uint64 // the fingerprint at the latest question
	parted error
}

func (a *repeater) Answer(g *game.Game, q *game.Question) game.Answer {
	a.last = g.Fingerprint()
	switch {
	case q.Rejected != nil:
		a.made--
		a.parted = fmt.Errorf("the answer is illegal: %w", q.Rejected)
	case a.made < len(a.moves):
		if a.parted = a.moves[a.made].differs(g, q); a.parted == nil {
			a.made++
			return a.moves[a.made-1].answer()
		}
	}
	return game.Answer{Stop: true}
}

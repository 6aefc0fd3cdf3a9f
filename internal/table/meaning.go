package table

import (
	"errors"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/prompt"
)

// differs says why a game that asks a question is not the one in which the move was made, or returns nil. A move of an old
// report has no Means.
func (m move) differs(g *game.Game, q *game.Question) error {
	switch {
	case m.Check != uint32(g.Fingerprint()):
		return errors.New("the position is not the one that was recorded")
	case m.Means != 0 && m.Means != meaning(g, q):
		return errors.New("the question, or the board, is not the one that was recorded")
	}
	return nil
}

// meaning is a hash of what an answer would mean, which is never 0: the options in their order and words, and the board.
// The game's fingerprint has to be cheap, and knows only how many options there were and where the cards are. q may be nil.
//
// It takes words where the engine has numbers, so that a program that renumbers something still agrees. Changing what it
// reads cuts short every stored game.
func meaning(g *game.Game, q *game.Question) uint32 {
	d := digest{g: g}
	d.board()
	if q != nil {
		d.question(q)
	}
	return max(uint32(d.sum>>32), 1)
}

type digest struct {
	g   *game.Game
	sum uint64
}

func (d *digest) numbers(list ...int) {
	for _, n := range list {
		d.sum = (d.sum ^ d.sum>>29 + uint64(n) + 1) * 0x9e3779b97f4a7c15
	}
}

func (d *digest) words(list ...string) {
	for _, word := range list {
		n := uint64(len(word))
		for i := range len(word) {
			n = n*131 + uint64(word[i])
		}
		d.numbers(int(n>>33), int(n&(1<<31-1)))
	}
}

func (d *digest) flags(list ...bool) {
	bits := 0
	for i, set := range list {
		if set {
			bits |= 1 << i
		}
	}
	d.numbers(bits)
}

// object tells a card by its number in the deal, and anything else by its place in its zone.
func (d *digest) object(id game.ID) {
	switch o := d.g.Object(id); {
	case id == 0:
		d.numbers(0)
	case o.IsPlayer():
		d.numbers(1, int(o.Owner()))
	case o.Card() != 0 || o.Gone():
		d.numbers(2, o.Card())
	case o.Zone() == mtg.Battlefield || o.Zone() == mtg.Stack:
		d.numbers(3, slices.Index(d.g.Zone(o.Zone(), 0), id))
	default:
		d.numbers(4)
	}
}

func (d *digest) question(q *game.Question) {
	d.words(prompt.KindName(q.Kind), string(q.Why), q.Cost)
	d.numbers(int(q.Seat), int(q.Answerer), q.Min, q.Max)
	d.object(q.Source)
	for i := range q.Actions {
		a := &q.Actions[i]
		d.words(prompt.ActionKindName(a.Kind), a.Using(), a.Text())
		if d.object(a.Object); a.Face != nil {
			d.words(a.Face.Name)
		}
	}
	for _, o := range q.Options {
		if d.words(o.Word); o.Word == "" {
			d.numbers(o.N)
		}
		d.numbers(len(o.Against))
		d.object(o.Object)
		for _, id := range o.Against {
			d.object(id)
		}
	}
}

func (d *digest) board() {
	g := d.g
	d.words(g.Step().String())
	d.numbers(int(g.Active()))
	for s := range game.Seat(g.Seats()) {
		for _, n := range g.Pool(s) {
			d.numbers(n)
		}
		d.marks(g.Object(s.ID()))
	}
	for _, id := range g.Zone(mtg.Battlefield, 0) {
		o := g.Object(id)
		t := o.Traits()
		d.words(t.Name)
		d.numbers(int(t.Types), int(t.Colors)) // the bits of these follow the rules' own lists
		for _, s := range t.Subtypes {
			d.words(s.String())
		}
		for line := range t.Lines() {
			d.words(line.Keyword)
		}
		d.flags(o.FaceDown(), o.Attacking(), o.Blocking(), o.SummoningSick())
		d.object(o.Host())
		d.object(o.Attacks())
		d.marks(o)
	}
}

func (d *digest) marks(o *game.Object) {
	for _, p := range o.Piles() {
		d.words(p.Kind.String())
		d.numbers(p.Count)
	}
	d.words(o.Chosen()...)
}

package game

import (
	"iter"
	"slices"
	"strconv"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Version changes whenever an object or a player does.
func (g *Game) Version() uint32 { return g.version }

// PhasedOut lists the permanents that are phased out. The caller must not change or keep the slice.
func (g *Game) PhasedOut() []ID { return g.phased }

// Designations yields the name and value of each designation of an object or player. One with no number has the value 1.
func (g *Game) Designations(id ID) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		if g.monarch != NoSeat && g.monarch.ID() == id && !yield(string(ir.IsMonarch), 1) {
			return
		}
		for _, n := range g.Object(id).notes() {
			if name, ok := n.key.(designation); ok && n.n != 0 && !yield(string(name), n.n) {
				return
			}
		}
	}
}

// Gone says whether the object has left its zone, and is only last known information.
func (o *Object) Gone() bool { return o.is(gone) }

// IsCopy says whether the object is a copy of a spell, ability or card.
func (o *Object) IsCopy() bool { return o.is(isCopy) }

// IsEmblem says whether the object is an emblem.
func (o *Object) IsEmblem() bool {
	return o.zone == mtg.Command && o.card == 0 && !o.is(isToken|isCopy)
}

// Chosen lists the colours, types and names that were chosen for the object, and that it remembers.
func (o *Object) Chosen() (words []string) {
	for _, n := range o.notes() {
		switch key, _ := n.key.(*linkKey); {
		case key == nil:
		case n.name != nil:
			words = append(words, n.name.Name)
		case n.n == 0:
		case key.aspect == ir.Colors:
			words = append(words, mtg.Colors(n.n).String())
		case key.aspect == ir.CardTypes:
			words = append(words, mtg.Types(n.n).String())
		case key.aspect == ir.Parities:
			words = append(words, parityWords[n.n])
		case key.aspect == ir.Numbers:
			words = append(words, strconv.Itoa(n.n-chosenZero))
		case key.aspect != "":
			words = append(words, mtg.Subtype(n.n).String())
		}
	}
	return words
}

var parityWords = [...]string{odd: "odd", even: "even"}

// Exilers yields each card in exile that a permanent refers to or will return, and that permanent.
func (g *Game) Exilers() iter.Seq2[ID, ID] {
	return func(yield func(card, by ID) bool) {
		visit := func(cards []ID, by ID) bool {
			return !slices.ContainsFunc(cards, func(id ID) bool {
				o := g.Object(id)
				return o.present() && o.zone == mtg.Exile && g.Object(by).onBattlefield() && !yield(id, by)
			})
		}
		for _, id := range g.battlefield() {
			for _, n := range g.Object(id).notes() {
				if _, linked := n.key.(*linkKey); linked && !visit(n.ids, id) {
					return
				}
			}
		}
		for i := range g.effects {
			if e := &g.effects[i]; e.class == returns && !visit(e.affected, e.context.self) {
				return
			}
		}
	}
}

// IsCommander says whether the card is a commander.
func (o *Object) IsCommander() bool { return o.is(isCommander) }

// CommanderTax is what casting a commander from the command zone would cost more now (CR 903.8).
func (g *Game) CommanderTax(o *Object) int { return 2 * g.tally(o.card, NoSeat) }

// Commander is a card that everyone knows to be a player's commander.
type Commander struct {
	Def   *Def
	Owner Seat
}

// CommanderDamage yields each commander that has dealt combat damage to a player, and how much (CR 903.10a).
func (g *Game) CommanderDamage(s Seat) iter.Seq2[Commander, int] {
	return func(yield func(Commander, int) bool) {
		for _, t := range g.tallies {
			if t.seat == s && !yield(Commander{t.def, t.owner}, t.n) {
				return
			}
		}
	}
}

// Printed is the characteristics of the card or token's face before any effect, even if it is face down. It is nil for a
// player or an ability. The caller must not change them.
func (o *Object) Printed() *Traits {
	switch {
	case o.def == nil:
		return nil
	case o.zone&(mtg.Battlefield|mtg.Stack) != 0:
		return o.def.faces[o.face]
	}
	return o.def.whole
}

// Line is one ability as a player reads it.
type Line struct {
	Text    string
	Keyword string // its lower-case name, if it is a keyword
	Granted bool   // by an effect
}

// prints says whether an ability is among these characteristics, or those that a status would give in their place.
func (t *Traits) prints(h held) bool {
	has := func(t *Traits) bool { return t != nil && slices.Contains(t.abilities, h) }
	return has(t) || t.variants != nil && slices.ContainsFunc(t.variants.traits, has)
}

// Lines yields the abilities, leaving out those that a keyword stands for.
func (t *Traits) Lines() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for _, h := range t.abilities {
			if !h.shows() {
				continue
			}
			if !yield(Line{Text: h.words(), Keyword: h.keyword(), Granted: !t.copiableValues().prints(h)}) {
				return
			}
		}
	}
}

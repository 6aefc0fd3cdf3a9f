package game

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// particulars are what few spells have to remember of how they were cast. They are replaced, never changed.
type particulars struct {
	added   int          // see spell.added
	attacks ID           // whom it enters attacking (CR 702.190b)
	arrives *destination // what the permission to cast it says of its entering
	funders []ID         // the source of each mana that was spent on it
	granted []grantedPayment

	producers []*Traits // those of the funders that were permanents, as they were when they produced the mana
}

// grantedPayment is one payment of the additional cost of a keyword that the spell was given.
type grantedPayment struct {
	name  string
	grant int32
}

// note gives the spell particulars of its own to change.
func (sp *spell) note() *particulars {
	m := &particulars{}
	if sp.particulars != nil {
		*m = *sp.particulars
	}
	sp.particulars = m
	return m
}

// notePayments records which of the costs that were paid belong to granted keywords.
func (p *proposal) notePayments() {
	for i := range p.parts {
		if of := &p.parts[i].of; of.continuous != nil && of.class == extraCosts && of.from.grant != nil {
			m := p.o.spell.note()
			m.granted = with(m.granted, grantedPayment{of.name, of.from.grant.stamp})
		}
	}
}

// timesPaid counts the payments of a named cost. The triggered ability of a keyword counts only those for its own
// instance of the keyword (CR 607.2i).
func (g *Game) timesPaid(o *Object, name string) (n int) {
	sp := o.spell
	if sp == nil {
		return 0
	}
	for _, paid := range sp.paid {
		if rest, ok := strings.CutPrefix(paid, name); ok && (rest == "" || strings.HasPrefix(rest, " {")) { // "kicker {G}" is a kicker
			n++
		}
	}
	if n == 0 || g.depth == 0 {
		return n
	}
	f := g.frames[g.depth-1]
	if f.ability == nil || f.ability.kind != triggeredAbility || !slices.Contains(f.ability.keywords, name) {
		return n
	}
	own := 0
	for i := 0; sp.particulars != nil && i < len(sp.particulars.granted); i++ {
		if paid := sp.particulars.granted[i]; paid.name == name {
			if n--; f.grant != nil && paid.grant == f.grant.stamp {
				own++
			}
		}
	}
	if f.grant != nil {
		return own
	}
	return n
}

// manaFrom links how much of the mana that was spent on a spell came from permanents of a subtype (CR 106.3).
func (l *linker) manaFrom(name string) func(*spell) int {
	subtype, known := mtg.LookupSubtype(name)
	need(known, "mana from what is no subtype")
	l.read(readFunders)
	return func(sp *spell) (n int) {
		for i := 0; sp.from != 0 && sp.particulars != nil && i < len(sp.particulars.producers); i++ {
			if sp.particulars.producers[i].HasSubtype(subtype) {
				n++
			}
		}
		return n
	}
}

// producer is what mana remembers of its source: nil unless that is a permanent, and some card asks.
func (g *Game) producer(source *Object) *Traits {
	if g.uses.reads&readFunders == 0 || source.zone != mtg.Battlefield {
		return nil
	}
	return source.now
}

// changeAsPermitted makes the changes of "if you do, it … is a Vampire" to the spell as it becomes cast. They pass to the
// permanent (CR 400.7a).
func (p *proposal) changeAsPermitted() {
	if m := p.o.spell.particulars; m != nil && m.arrives != nil && m.arrives.as != nil {
		g, saved := p.g, p.g.save(p.f)
		g.lockIn(lasting{continuous: m.arrives.as, context: &saved, until: until{duration: forever}, stamp: g.tick()}, p.f)
		g.recompute()
	}
}

// directEntry has a permanent spell enter as the way in which it was cast says.
func (g *Game) directEntry(f *frame, e *event, m *particulars) {
	if m.attacks != 0 {
		e.arrival.tapped, e.arrival.attacking, e.arrival.attacks = true, true, m.attacks
	}
	if m.arrives != nil {
		to := *m.arrives
		to.as = nil
		g.direct(f, e, &to)
	}
}

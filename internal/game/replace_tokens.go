package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Replacement effects on creating tokens. All that one player creates at once is one event, however many kinds it has.

// lot is some tokens of one kind that are to be created.
type lot struct {
	kind tokenKind
	n    int
	to   *destination
	fits bool // the effect that is being applied is about them
}

// verdict is how an effect was applied to a player's tokens in one part of a meeting, which holds for the other parts.
type verdict struct {
	of       applied
	seat     Seat
	accepted bool
}

// model is a token as it would be created, before any effect applies to it.
func (k tokenKind) model(s Seat) Object {
	token := Object{
		def: k.def, base: k.def.faces[k.face], flags: isToken, zone: mtg.Battlefield,
		owner: s, controller: s, baseController: s, lastController: s,
	}
	token.now = token.unmodified()
	return token
}

// addLot adds some tokens, if there can be such (CR 111.5).
func addLot(lots []lot, more lot) []lot {
	if more.n <= 0 || more.kind.def.faces[more.kind.face].Types&mtg.SpellKind != 0 {
		return lots
	}
	if i := slices.IndexFunc(lots, func(l lot) bool { return l.kind == more.kind && l.to == more.to }); i >= 0 {
		lots[i].n = min(lots[i].n+more.n, MaxNumber)
		return lots
	}
	return append(lots, more)
}

// screenCreation applies replacement effects to the tokens that a player is to create (CR 616.1).
func (g *Game) screenCreation(s Seat, proposed []lot) []lot {
	b := g.newBatch()
	defer g.release(b)
	b.lots = append([]lot(nil), proposed...)
	for passed := g.inherited; ; {
		var candidates []active
		g.eachReplacementOfLots(b, s, func(a *active, _ *lot, _ *event) {
			id := a.identity()
			if !slices.Contains(passed, id) && !slices.ContainsFunc(candidates, func(c active) bool { return c.identity() == id }) {
				candidates = append(candidates, *a)
			}
		})
		if len(candidates) == 0 {
			return b.lots
		}
		a := g.chooseReplacement(&event{kind: evCreates, player: s}, nil, candidates)
		g.replaceLots(b, s, a, passed)
		passed = with(passed, a.identity())
	}
}

func (g *Game) eachReplacementOfLots(b *batch, s Seat, visit func(*active, *lot, *event)) {
	for i := range b.lots {
		l := &b.lots[i]
		e := event{kind: evCreates, player: s, object: g.frozen.one(l.kind.model(s)), amount: l.n, byEffect: !g.paying()}
		l.fits = false
		g.eachApplying(replaces, &e, e.object, func(a *active, _ *frame) bool { visit(a, l, &e); return true })
	}
}

// replaceLots applies one effect to all the tokens that it is about.
func (g *Game) replaceLots(b *batch, s Seat, a active, passed []applied) {
	var whole event
	g.eachReplacementOfLots(b, s, func(other *active, l *lot, e *event) {
		if other.identity() != a.identity() {
			return
		}
		if l.fits = true; whole.kind == 0 {
			whole = *e
		} else {
			whole.amount += l.n
		}
	})
	m, earlier := g.meeting, -1
	if m != nil {
		earlier = slices.IndexFunc(m.verdicts, func(v verdict) bool { return v.of == a.identity() && v.seat == s })
	}
	if b.again = earlier >= 0; b.again && !m.verdicts[earlier].accepted {
		b.again = false
		return
	}
	whole.applied = passed
	accepted := g.applyReplacement(b, a, &whole, whole.object)
	if m != nil && !b.again {
		m.verdicts = append(m.verdicts, verdict{a.identity(), s, accepted})
	}
	b.again = false
}

// amendTokens links a change to how many tokens are created, or which.
func (l *linker) amendTokens(m ir.Amend) effect {
	need((m.Amount == nil) != (m.Tokens == nil) && (m.Tokens != nil || !m.Besides), "changing tokens in this way")
	count, total := l.optionalAmount(m.Amount), l.replacing.qualifiers.Bind.Amount
	var parts []creation
	if m.Tokens != nil {
		parts = l.creations(*m.Tokens)
		for _, part := range parts {
			need(string(ir.JSON(part.to.Destination)) == string(ir.JSON(ir.Destination{Zone: mtg.Battlefield})), "other tokens that arrive in a way of their own")
		}
	}
	once := m.Besides && !contains[ir.Result](m)
	return effect{can: always, do: func(g *Game, f *frame) {
		b := f.event.within
		var lots []lot
		added := once && b.again
		for _, old := range b.lots {
			if f.set(total, value{n: old.n, done: true}); old.fits && count != nil {
				old.n = count(g, f)
			}
			if !old.fits || count != nil || m.Besides {
				lots = addLot(lots, old)
			}
			if !old.fits || added {
				continue
			}
			for _, part := range parts {
				for _, kind := range part.kinds(g, f) {
					lots = addLot(lots, lot{kind: kind, n: part.count(g, f), to: old.to})
				}
			}
			added = once
		}
		b.lots = lots
	}}
}

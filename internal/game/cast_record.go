package game

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// castRecords is what is recorded when a card is cast, because that card asks about it.
type castRecords struct {
	ownFlash, counted bool
	afterwards        []func(g *Game, s Seat, o *Object)
}

func (l *linker) asCast(m ir.AsCast) amount {
	of := l.amount(m.Of)
	var key any = &m
	l.casting.afterwards = append(l.casting.afterwards, func(g *Game, _ Seat, o *Object) {
		n := of(g, g.pushOwn(held{}, o))
		g.pop()
		o.setNote(note{key: key, n: n})
	})
	return func(g *Game, f *frame) int { return g.Object(f.self).note(key).n }
}

// namesakes is the key of a player's note that counts the spells with a name that they have cast.
type namesakes string

func (l *linker) namesakesCast(name string) stat {
	need(name == l.faceName && l.faceIndex == 0, "counting the spells with another card's name")
	l.read(readCards)
	var key any = namesakes(name)
	if !l.casting.counted {
		l.casting.afterwards = append(l.casting.afterwards, func(g *Game, s Seat, o *Object) {
			if p := g.player(s); o.named(name) {
				p.setNote(note{key: key, n: p.note(key).n + 1})
			}
		})
	}
	l.casting.counted = true
	return func(g *Game, o *Object) int { return g.player(o.controller).note(key).n }
}

// WhyOwnFlash asks which permission is used, where another effect gives the spell flash too.
const WhyOwnFlash Why = "cast the spell by its own ability to be cast as though it had flash"

// noteOwnFlash records that a spell which has just moved to the stack is cast out of time by its own ability.
func (p *proposal) noteOwnFlash(a *Action) {
	g, s, o := p.g, p.f.you, p.o
	if g.resolving != 0 || s == g.active && g.step&mtg.MainPhases != 0 && len(g.stack()) == 1 {
		return
	}
	otherwise := o.has(Flash) || a.form != nil && a.form.Flash
	for _, w := range a.ways() {
		otherwise = otherwise || w != nil && w.Flash
	}
	g.eachRule(castWithFlash, g.player(s), func(c *continuous, f *frame) {
		otherwise = otherwise || f.self != o.id && (c.other == nil || c.other(g, f, o))
	})
	if !otherwise || g.confirm(WhyOwnFlash, s, p.f, nil) {
		o.spell.paid = append(o.spell.paid, ir.OwnFlash)
	}
}

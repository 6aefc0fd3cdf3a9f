package game

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// tokenKinds gives the tokens that an effect creates: one kind, or one for each object that is copied.
type tokenKinds func(g *Game, f *frame) []tokenKind

type tokenKind struct {
	def  *Def
	face uint8
}

func tokenDef(faces ...*Traits) *Def {
	def := &Def{Name: faces[0].Name, layout: ir.Single, faces: faces, whole: faces[0]}
	if len(faces) > 1 {
		def.layout = ir.Transforming
	}
	return def
}

// creation is one part of a linked ir.Create.
type creation struct {
	kinds tokenKinds
	count amount
	to    *destination
}

func (l *linker) creations(m ir.Create) []creation {
	need((m.Token == nil) != (m.CopyOf == nil) && m.To.Zone == mtg.Battlefield, "creating this")
	c := creation{count: l.count(m.Count)}
	c.to, _ = l.destination(m.To, false)
	if m.Token != nil {
		need(len(m.Except) == 0, "an exception to what is not a copy")
		c.kinds = l.token(m.Token)
	} else {
		c.kinds = l.tokenCopies(m)
	}
	return append([]creation{c}, slices.Concat(linkEach(m.Also, l.creations)...)...)
}

func (l *linker) create(m ir.Create) effect {
	by, parts := l.ref(m.By), l.creations(m)
	return effect{can: always, do: func(g *Game, f *frame) {
		b := g.newBatch()
		g.eachActor(f, by, func(s Seat) {
			var buffer [4]lot
			lots := buffer[:0]
			for _, part := range parts {
				for _, kind := range part.kinds(g, f) {
					lots = addLot(lots, lot{kind: kind, n: part.count(g, f), to: part.to})
				}
			}
			if g.events[replaces]&evCreates.bit() != 0 {
				lots = g.screenCreation(s, lots)
			}
			for _, l := range lots {
				g.proposeTokens(b, f, s, l.kind, l.n, l.to)
			}
		})
		g.happen(b)
		created := g.newBatch()
		start := len(g.found)
		for i := range b.events {
			if e := &b.events[i]; !e.dropped {
				g.found = append(g.found, e.after.id)
				created.add(event{kind: evCreates, player: e.player, object: e.after, amount: 1, byEffect: e.byEffect})
			}
		}
		ids := g.keepFound(start)
		g.commit(created)
		g.did(f, ids, len(ids), len(ids) > 0)
		g.release(created)
		g.release(b)
	}}
}

func (g *Game) proposeTokens(b *batch, f *frame, s Seat, kind tokenKind, n int, to *destination) {
	token := kind.model(s)
	for range n {
		o := g.newRow()
		token.id, token.stamp, token.arrived = o.id, o.stamp, o.arrived
		*o = token
		o.flags |= entering
		e := g.proposeMove(b, o, mtg.Battlefield, s)
		e.from, e.name, e.other, e.arrival.face = 0, f.action, g.Object(f.self), kind.face
		e.byEffect = !g.paying()
		g.direct(f, e, to)
	}
}

// tokenFace is a token's characteristics, but for its size.
func (l *linker) tokenFace(m *ir.Token) *Traits {
	t := &Traits{Name: m.Name, Types: m.Types, Subtypes: withoutRepeats(m.Subtypes), Colors: m.Colors}
	need(m.Types&mtg.PermanentTypes != 0 && m.Types&(mtg.Battle|mtg.SpellKind) == 0, "a token of this type")
	if t.Name == "" {
		t.Name = strings.Join(append(linkEach(m.Subtypes, mtg.Subtype.String), "Token"), " ") // CR 111.4
	}
	l.giveAbilities(t, m.Abilities)
	return t
}

// fixSize gives a token its size, unless that has to be worked out as it is created.
func fixSize(t *Traits, m *ir.Token) bool {
	power, fixedPower := m.Power.(ir.Number)
	toughness, fixedToughness := m.Toughness.(ir.Number)
	t.Power, t.Toughness = power.N, toughness.N
	return m.Power == nil && m.Toughness == nil || fixedPower && fixedToughness
}

func (l *linker) token(m *ir.Token) tokenKinds {
	t := l.tokenFace(m)
	faces, fixed := []*Traits{t}, fixSize(t, m)
	if m.Back != nil {
		faces = append(faces, l.tokenFace(m.Back))
		need(fixed && fixSize(faces[1], m.Back) && m.Back.Back == nil, "this double-faced token")
	}
	if fixed {
		kinds := []tokenKind{{def: tokenDef(faces...)}}
		return func(*Game, *frame) []tokenKind { return kinds }
	}
	p, q := l.amount(m.Power), l.amount(m.Toughness) // they may be negative (CR 107.1b)
	return func(g *Game, f *frame) []tokenKind {
		sized := *t
		sized.Power, sized.Toughness = p(g, f), q(g, f)
		return []tokenKind{{def: tokenDef(&sized)}}
	}
}

func (l *linker) tokenCopies(m ir.Create) tokenKinds {
	picks, except := l.selection(m.CopyOf, m), l.exceptions(m.Except)
	ofHost := isOwnHost(m.CopyOf)
	return func(g *Game, f *frame) []tokenKind {
		if ofHost && g.enchantedNothing(f) {
			return nil
		}
		var kinds []tokenKind
		for _, id := range g.chooseOrRecall(&picks, f) {
			o := g.look(f, id)
			switch {
			case o.def == nil:
			case o.def.doubleFaced() && o.now.copiableValues() == o.def.faces[o.face]: // CR 707.8a
				faces := linkEach(o.def.faces, func(t *Traits) *Traits { return g.copyOf(&Object{now: t}, except, f) })
				kinds = append(kinds, tokenKind{tokenDef(faces...), o.face})
			case o.def.doubleFaced() && o.zone == mtg.Battlefield && !o.is(faceDown) && o.components() == nil: // a copy effect covers both faces
				kinds = append(kinds, tokenKind{tokenDef(g.copyOf(o, except, f), g.copyOf(o, except, f)), o.face})
			default:
				kinds = append(kinds, tokenKind{def: tokenDef(g.copyOf(o, except, f))})
			}
		}
		return kinds
	}
}

func (l *linker) emblem(m ir.Emblem) effect {
	t := &Traits{Name: m.Name}
	if t.Name == "" {
		t.Name = "Emblem"
	}
	l.giveAbilities(t, linkEach(m.Abilities, inCommandZone))
	by, def := l.ref(m.By), tokenDef(t)
	return effect{can: always, do: func(g *Game, f *frame) {
		g.eachActor(f, by, func(s Seat) {
			o := g.newRow()
			o.def, o.base, o.now, o.zone = def, t, t, mtg.Command
			o.owner, o.controller, o.baseController, o.lastController = s, s, s, s
			if contains[ir.Linked](m) {
				o.setNote(note{key: madeBy{}, ids: only(f.self)})
			}
			g.place(o)
			if g.logging() {
				g.logf("114.2", "%v gets an emblem", s)
			}
		})
		g.refresh()
	}}
}

// inCommandZone makes an ability one of an emblem (CR 114.4).
func inCommandZone(a ir.Ability) ir.Ability {
	switch a := a.(type) {
	case ir.Static:
		a.Zones = mtg.Command
		return a
	case ir.Triggered:
		a.Zones = mtg.Command
		return a
	case ir.Activated:
		a.Zones = mtg.Command
		return a
	}
	refuse("an emblem with the ability %T", a)
	return nil
}

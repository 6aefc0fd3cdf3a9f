package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// ref is a linked ir.Ref that involves no choice. The list is immutable. Its members may be gone: read them through
// look, and act on them through find.
type ref func(g *Game, f *frame) []ID

func (l *linker) optionalRef(r ir.Ref) ref {
	if r == nil {
		return nil
	}
	return l.ref(r)
}

func (l *linker) ref(r ir.Ref) ref {
	switch r := r.(type) {
	case ir.Self:
		return func(_ *Game, f *frame) []ID { return only(f.self) }
	case ir.Grantor:
		return func(_ *Game, f *frame) []ID { return onlyIfAny(f.grant.grantor()) }
	case ir.You:
		l.read(readControl)
		return func(_ *Game, f *frame) []ID { return only(f.you.ID()) }
	case ir.Actor:
		return func(_ *Game, f *frame) []ID { return only(f.actor.ID()) }
	case ir.Bound:
		slot := l.slot(r.Slot)
		return func(_ *Game, f *frame) []ID { return f.get(slot).ids }
	case ir.Linked:
		key := l.link(r.Link)
		l.read(readCards)
		return func(g *Game, f *frame) []ID { return g.where(g.linked(f, key).ids, (*Object).present) }
	case ir.All:
		q := l.query(r.Filter)
		return func(g *Game, f *frame) []ID { return g.all(q, f) }
	case ir.Related:
		related, of := l.relation(r.Relation), l.ref(r.Of)
		return func(g *Game, f *frame) []ID {
			subjects := of(g, f)
			if len(subjects) == 1 {
				return related(g, g.look(f, subjects[0]))
			}
			start := len(g.found)
			for _, id := range subjects {
				more := related(g, g.look(f, id))
				g.found = append(g.found, more...)
			}
			return g.distinct(g.keepFound(start))
		}
	case ir.Top:
		return l.top(r)
	case ir.TopUntil:
		return l.topUntil(r)
	case ir.Union:
		parts := linkEach(r.Of, l.ref)
		return func(g *Game, f *frame) (ids []ID) {
			for _, part := range parts {
				ids = g.union(ids, part(g, f))
			}
			return ids
		}
	case ir.Pick:
		refuse("a choice in this place")
	}
	refuse("the reference %T", r)
	return nil
}

// linked reads what a linked ability stored: on this object or, for a granted ability, on the one that grants it.
func (g *Game) linked(f *frame, key *linkKey) note {
	n := g.Object(f.self).note(key)
	if o := g.Object(f.self); o.zone == mtg.Command && len(o.note(madeBy{}).ids) > 0 {
		return g.Object(o.note(madeBy{}).ids[0]).note(key)
	}
	if f.grant != nil && n.ids == nil && n.n == 0 && n.name == nil {
		return g.Object(f.grant.source).note(key)
	}
	return n
}

func (g *Game) union(a, b []ID) []ID {
	if len(a) == 0 {
		return b
	}
	if min(len(a), len(b)) > long {
		return g.concat(a, g.unseen(a, b, false))
	}
	return g.concat(a, g.where(b, func(o *Object) bool { return !slices.Contains(a, o.id) }))
}

// distinct is a list with nothing in it twice.
func (g *Game) distinct(ids []ID) []ID {
	if len(ids) < 2 {
		return ids
	}
	if len(ids) > long {
		return g.unseen(nil, ids, true)
	}
	start := len(g.found)
	for _, id := range ids {
		if !slices.Contains(g.found[start:], id) {
			g.found = append(g.found, id)
		}
	}
	return g.keepFound(start)
}

func (l *linker) top(r ir.Top) ref {
	l.read(readCards)
	count, whose := l.amount(r.Count), l.ref(r.Of)
	return func(g *Game, f *frame) []ID {
		n, players := count(g, f), whose(g, f)
		start := len(g.found)
		for _, id := range players {
			library := g.Zone(mtg.Library, g.Object(id).owner)
			for i := range min(n, len(library)) {
				if !r.Bottom {
					i = len(library) - 1 - i
				}
				g.found = append(g.found, library[i])
			}
		}
		return g.keepFound(start)
	}
}

func (l *linker) topUntil(r ir.TopUntil) ref {
	l.read(readCards)
	count, fits, whose := l.amount(r.Count), l.filter(r.Filter), l.ref(r.Of)
	worth := func(*Game, *Object) int { return 1 }
	if r.Total.Kind != "" {
		worth = l.stat(r.Total)
	}
	return func(g *Game, f *frame) []ID {
		n, players := count(g, f), whose(g, f)
		start := len(g.found)
		for _, id := range players {
			library := g.Zone(mtg.Library, g.Object(id).owner)
			for i, left := len(library)-1, n; i >= 0 && left > 0; i-- {
				if fits(g, f, g.Object(library[i])) {
					left -= worth(g, g.Object(library[i]))
				}
				g.found = append(g.found, library[i])
			}
		}
		return g.keepFound(start)
	}
}

func isOwnHost(r ir.Ref) bool {
	related, _ := r.(ir.Related)
	_, own := related.Of.(ir.Self)
	return own && related.Relation == ir.Host
}

// enchantedNothing says whether an ability's source was last an Aura attached to nothing (CR 608.2h). An ability that
// triggers on something leaving the battlefield still knows what it was attached to before.
func (g *Game) enchantedNothing(f *frame) bool {
	return g.Object(f.self).note(outlivedHost{}).n > 0 && f.ability != nil &&
		!slices.ContainsFunc(f.ability.triggers, func(t trigger) bool { return t.lookBack })
}

func onlyIfAny(id ID) []ID {
	if id == 0 {
		return nil
	}
	return only(id)
}

func (l *linker) relation(r ir.Relation) func(*Game, *Object) []ID {
	switch r {
	case ir.Controller:
		l.read(readControl)
		return func(_ *Game, o *Object) []ID { return onlyIfAny(o.controller.ID()) }
	case ir.Owner:
		return func(_ *Game, o *Object) []ID { return onlyIfAny(o.owner.ID()) }
	case ir.Opponents:
		return func(g *Game, o *Object) []ID { return g.opponents(o.controller) }
	case ir.Host:
		return func(_ *Game, o *Object) []ID { return onlyIfAny(o.host) }
	case ir.Materials:
		l.read(readCards)
		return (*Game).materials
	case ir.Attachments:
		l.read(readAttachments)
		return (*Game).attachments
	case ir.Targets:
		l.read(readTargets | readCards | readStack)
		return func(g *Game, o *Object) []ID {
			if o.zone != mtg.Stack {
				return nil
			}
			return g.distinct(g.targetsOf(o.spell)) // CR 115.9c
		}
	case ir.Source:
		return func(g *Game, o *Object) []ID { return only(g.sourceOf(o).id) }
	case ir.Attacked:
		l.read(readStatus)
		return func(g *Game, o *Object) []ID {
			if !o.is(attacking) || !g.Object(o.attacks).present() { // CR 506.4, 506.4c
				return nil
			}
			return only(o.attacks)
		}
	case ir.Defender:
		l.read(readStatus | readTime)
		return (*Game).defendingPlayers
	case ir.Protector:
		l.read(readControl | readTypes | readStatus)
		return func(_ *Game, o *Object) []ID { return onlyIfAny(defenderOf(o).ID()) }
	case ir.BlockersOf:
		l.read(readStatus)
		return func(g *Game, o *Object) []ID { return g.blockersOf(o.id) }
	case ir.BlockedBy:
		l.read(readStatus)
		return func(g *Game, o *Object) []ID { return g.blockedBy(o.id) }
	case ir.PossibleHosts:
		l.read(readTypes | readColors | readAbilities | readControl)
		return func(g *Game, o *Object) []ID {
			return g.where(g.concat(g.everyPlayer(), g.battlefield()), func(host *Object) bool { return g.canAttach(o, host) })
		}
	case ir.Caster:
		return func(_ *Game, o *Object) []ID {
			if o.spell == nil || o.spell.from == 0 {
				return nil
			}
			return only(o.spell.you.ID())
		}
	case ir.Funders:
		l.read(readFunders)
		return funders
	case ir.FormerSpell:
		return formerSpell
	case ir.Convokers:
		return helpersThat(func(o *Object) bool { return o.zone == mtg.Battlefield })
	case ir.Delved:
		l.read(readCards)
		return helpersThat(func(o *Object) bool { return o.zone == mtg.Exile && o.present() })
	}
	if related := l.tie(r); related != nil {
		return related
	}
	refuse("the relation %q", r)
	return nil
}

func helpersThat(pass func(*Object) bool) func(*Game, *Object) []ID {
	return func(g *Game, o *Object) []ID {
		if o.spell == nil {
			return nil
		}
		return g.where(o.spell.helpers, pass)
	}
}

// noteHelpers records on a spell what the batch has tapped or exiled to pay for it.
func (g *Game) noteHelpers(sp *spell, b *batch) {
	start := len(g.found)
	for i := range b.events {
		switch e := &b.events[i]; {
		case e.dropped:
		case e.kind == evTaps && e.object.isType(mtg.Creature):
			g.found = append(g.found, e.object.id)
		case e.kind == evMoves && e.to == mtg.Exile:
			g.found = append(g.found, e.after.id)
		}
	}
	sp.helpers = g.keepFound(start)
}

func (g *Game) opponents(of Seat) []ID {
	start := len(g.found)
	for s := range g.inTurnOrder {
		if s != of {
			g.found = append(g.found, s.ID())
		}
	}
	return g.keepFound(start)
}

func (g *Game) sourceOf(o *Object) *Object {
	if o.is(isAbility) {
		return g.Object(o.spell.self)
	}
	return o
}

// lastAttachments is the key of the note that keeps what was attached to a permanent when it left.
type lastAttachments struct{}

func (g *Game) attachments(host *Object) []ID {
	if g.Object(host.id).is(gone) {
		return g.Object(host.id).note(lastAttachments{}).ids
	}
	return g.where(g.battlefield(), func(o *Object) bool { return o.host == host.id })
}

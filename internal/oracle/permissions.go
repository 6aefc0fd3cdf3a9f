package oracle

import (
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Permissions to play cards (CR 601.3). One names the cards, not a zone, so it finds them wherever they went. As an
// instruction it must have a duration: without one, the card is played during resolution (CR 608.2g).

// permission is an ir.Permit, as far as it has been read.
type permission struct {
	ir.Permit
	pool     ir.Ref // the particular cards that it is about, or nil
	single   bool   // "a creature spell": it can be used only once
	duration ir.Duration
}

// wayOption is one detail of how a card is played: "without paying its mana cost".
type wayOption func(w *ir.Way)

var (
	playing       = newCategory[permission]("playing") // what follows "may"
	playable      = newCategory[permission]("playable")
	cardSource    = newCategory[objects]("card source") // what follows "cast spells from"
	wayOptions    = newCategory[wayOption]("way option")
	wayRider      = newCategory[wayOption]("way rider") // a later sentence, without its full stop
	anyManaPhrase = newCategory[wayOption]("any mana")
	spellsPlayed  = newCategory[struct{}]("spells played")
)

func wayWith(w ir.Way, options []wayOption) ir.Way {
	for _, option := range options {
		option(&w)
	}
	return w
}

// Which cards.
func init() {
	named := func(way ir.Way) any {
		return func(s *scope, o objects, from []place) permission { return s.permitted(way, o, from) }
	}
	playing.rule("play {objects} [from {place,or from}]", named(ir.Way{Spells: true, Lands: true}))
	playing.rule("cast {objects} [from {place,or from}]", named(ir.Way{Spells: true}))
	playing.rule("{playable,and} from {card source}", func(s *scope, parts []permission, source objects) permission {
		s.need(len(parts) == 1 || !parts[0].single, "each of them can be done once")
		return s.permittedFrom(parts, source)
	})
	playing.rule("{playable;or} from {card source}", (*scope).permittedFrom)

	playable.rule("cast [?a] {noun}", func(s *scope, single bool, n noun) permission {
		s.agree(n.head == spellHead && !n.placed && single != n.plural && !n.summed)
		s.plain(n)
		return permission{Permit: ir.Permit{Way: ir.Way{Spells: true, Spell: n.description()}}, single: single}
	})
	playable.rule("play [?a] {noun}", func(s *scope, single bool, n noun) permission {
		s.agree(!n.placed && single != n.plural && !n.summed)
		s.plain(n)
		if n.head == cardHead && len(n.filters) == 0 {
			return permission{Permit: ir.Permit{Way: ir.Way{Spells: true, Lands: true}}, single: single}
		}
		s.agree(n.head == permanentHead && n.types == mtg.Land)
		return permission{Permit: ir.Permit{Way: ir.Way{Lands: true, Spell: n.description()}}, single: single}
	})

	cardSource.rule("among {objects}", nil)
	cardSource.rule("{place}", func(s *scope, p place) objects {
		s.need(!p.single, "nobody chooses the graveyard")
		return s.every(false, noun{head: cardHead, zones: p.zones, owner: p.owner(s)})
	})
	cardSource.rule("the top of {whose} library", func(s *scope, p objects) objects {
		return objects{noun: noun{head: cardHead, zones: mtg.Library}, det: definite, ref: ir.Top{Count: one, Of: s.refOf(p)}}
	})
}

// permitted is "play that card", "cast this card from your graveyard".
func (s *scope) permitted(way ir.Way, o objects, from []place) permission {
	s.agree(o.head != spellHead && o.head != abilityHead)
	s.agree(o.det == definite || o.within != nil || o.head == cardHead && o.zones&mtg.Library == 0)
	s.agree(o.ref == self || o.zones != mtg.Battlefield && o.zones != mtg.Stack)
	p := permission{Permit: ir.Permit{Way: way}, pool: o.within, single: o.det == indefinite}
	if p.single {
		most, fixed := o.max.(ir.Number)
		s.need(fixed && (most.N == 1 || isNumber(o.min, 0)), "it is limited to some number of the cards")
		o.det, p.Again = every, most.N-1
	}
	if p.Cards = s.refOf(o); o.det == definite {
		p.pool = o.ref
	}
	if len(from) == 0 {
		return p
	}
	s.agree(o.det == definite)
	var where ir.Filter
	var zones mtg.Zones
	for _, place := range from {
		where, zones = or(where, noun{zones: place.zones, owner: place.owner(s)}.filter()), zones|place.zones
	}
	if p.Cards = all(among(p.Cards), where); o.ref == self && s.subject.ref == you && len(s.steps) == 0 && o.zones == 0 { // CR 113.6b
		s.zones = zones
	}
	return p
}

// permittedFrom is "play lands and cast spells from the top of your library". What is asked of a spell is asked of it
// as it would be on the stack (CR 601.3e).
func (s *scope) permittedFrom(parts []permission, source objects) permission {
	p := parts[0]
	for _, part := range parts[1:] {
		s.need(part.single == p.single && part.Way.Spell != nil && p.Way.Spell != nil, "the two permissions differ")
		p.Way = ir.Way{Spells: p.Way.Spells || part.Way.Spells, Lands: p.Way.Lands || part.Way.Lands, Spell: or(p.Way.Spell, part.Way.Spell)}
	}
	if p.Cards, p.pool = s.refOf(source), source.within; source.det == definite {
		p.pool = source.ref
	}
	return p
}

// How, and for how long.
func init() {
	playing.rule("{playing} {way option}", func(p permission, option wayOption) permission { option(&p.Way); return p })
	playing.rule("{playing} [,] and {any mana}", func(p permission, option wayOption) permission { option(&p.Way); return p })
	playing.rule("{playing} {duration}", func(s *scope, p permission, d ir.Duration) permission {
		s.agree(p.duration.Kind == "")
		p.duration = d
		return p
	})

	// The condition is judged whenever the card would be played, and does not end the permission.
	playing.rule("{playing} while {condition}", func(s *scope, p permission, c phrase[ir.Cond]) permission {
		p.Cards = all(among(p.Cards), ir.Where{Slot: s.newSlot(), Cond: quietly(s, c)})
		return p
	}).inPrelude()

	wayOptions.rule("without paying (its|their) mana cost(s)", paying(ir.Seq{}))
	wayOptions.rule("as though (it|they) had flash", wayOption(func(w *ir.Way) { w.Flash = true }))
	wayOptions.rule("by {way cost} rather than paying (its|their) mana cost(s)", nil)
	wayOptions.rule("by {way cost} in addition to [paying] (its|their) other costs", func(option wayOption) wayOption {
		return func(w *ir.Way) {
			instead := w.Cost
			option(w)
			w.Cost, w.Extra = instead, w.Cost
		}
	})
	wayCost := newCategory[wayOption]("way cost")
	wayCost.rule("{act,and}", func(s *scope, list []phrase[ir.Effect]) wayOption {
		return s.wayCost(func() ir.Effect {
			return seq(mapped(list, func(p phrase[ir.Effect]) ir.Effect { return s.costIn(gerund, p) })...)
		})
	})
	wayCost.rule("{act}, where x is {amount},", func(s *scope, p phrase[ir.Effect], x phrase[ir.Amount]) wayOption {
		defer func(keep, has bool) { s.keepEach, s.hasX = keep, has }(s.keepEach, s.hasX)
		s.keepEach = true
		return s.wayCost(func() ir.Effect { return withX(s.costIn(gerund, p), nonNegative(quietly(s, x))) })
	}).inPrelude()
	wayOptions.rule("if you pay {mana cost} more to cast it", (*scope).surcharge)
	wayRider.rule("(a|each) spell cast this way costs {mana cost} more to cast", (*scope).surcharge)

	spellsPlayed.rule("(it|them|that spell|those spells|spells this way)", struct{}{})
	anyMana := func(types mtg.ManaTypes, _ struct{}) wayOption { return func(w *ir.Way) { w.AnyMana = types } }
	anyManaPhrase.rule("(you|they) may spend mana as though it were mana {any sort} to cast {spells played}", anyMana)
	anyManaPhrase.rule("mana {any sort} can be spent to cast {spells played}", anyMana)

	wayRider.rule("[if you cast a spell this way,] {any mana}", nil)
	wayRider.rule("if you cast a spell this way, you may cast it as though it had flash", wayOption(func(w *ir.Way) { w.Flash = true }))
	wayRider.rule("if you cast a spell this way, {cost actions} rather than (pay|paying) its mana cost", func(s *scope, p phrase[ir.Effect]) wayOption {
		return s.wayCost(func() ir.Effect { return p.bind(s) })
	})
	wayRider.rule("if (a spell cast this way|that spell) would be put into [a] [?your] graveyard, exile it instead", func(s *scope, yours bool) wayOption {
		s.need(!yours || s.saidBefore("from", "your"), "the card may not be yours")
		return func(w *ir.Way) { w.ThenExile = true }
	})
}

func (s *scope) surcharge(mana mtg.Cost) wayOption {
	s.need(mana.Xs() == 0, undefinedX)
	return func(w *ir.Way) { w.Extra = seq(w.Extra, ir.PayMana{By: you, Mana: mana}) }
}

func paying(c ir.Effect) wayOption { return func(w *ir.Way) { w.Cost = c } }

// wayCost binds a cost in which "it" is the card that is being cast.
func (s *scope) wayCost(bind func() ir.Effect) wayOption {
	defer s.about(yourself, infinitive)()
	mentions, deeds, zones, slot := slices.Clone(s.mentions), len(s.deeds), s.zones, s.newSlot()
	s.mentions = nil
	s.mention(objects{noun: noun{head: spellHead, zones: mtg.Stack, words: []string{"spell"}, wasCard: true}}.as(bound(slot)))
	c := bind()
	s.mentions, s.deeds, s.zones = mentions, s.deeds[:deeds], zones
	return func(w *ir.Way) { w.Cost, w.Card = c, slot }
}

// Whole permissions.
func init() {
	permit := newCategory[permission]("permission")
	permit.rule("{player} may {playing}", func(s *scope, who objects, p phrase[permission]) permission {
		s.need(who.det == definite && !who.many, "each player would need cards of their own")
		defer s.about(who, infinitive)()
		granted := p.bind(s)
		granted.Who, granted.Way.Name = who.ref, s.keyword
		return granted
	})

	standing := func(s *scope, p permission, once bool, when ir.Cond) ir.Static {
		s.agree(p.duration.Kind == "" && p.single == once && p.Again == 0)
		s.need(p.Cards != self, "it does not say from where")
		p.OncePerTurn = once
		return ir.Static{If: when, Effects: []ir.Continuous{p.Permit}}
	}
	static.rule("{permission} [(if|as long as) {condition}]", func(s *scope, p permission, when ir.Cond) ir.Static {
		s.need(when == nil || s.zones != 0, "the condition could be about each card")
		return standing(s, p, false, when)
	})
	static.rule("once each turn, {permission}", func(s *scope, p permission) ir.Static { return standing(s, p, true, nil) })
	static.rule("once during each of your turns, {permission}", func(s *scope, p permission) ir.Static {
		return standing(s, p, true, during(mtg.WholeTurn, among(you)))
	})
	ability.rule("{static}. {way rider}.", func(s *scope, a ir.Static, option wayOption) []ir.Ability {
		s.need(contains[ir.Way](a), "no card is played")
		return s.staticAbility(withWay(a, option))
	})

	clause.rule("{permission}", func(s *scope, p phrase[permission]) ir.Effect {
		zones := s.zones
		granted := p.bind(s)
		s.zones = zones
		return s.permit(granted)
	})
	// Whoever may look at an exiled card once may do so for as long as it is exiled (CR 406.3).
	clause.rule("you may look at and {playing}", func(s *scope, p phrase[permission]) ir.Effect {
		defer s.about(yourself, infinitive)()
		granted := p.bind(s)
		granted.Who = you
		s.need(granted.pool != nil, "it is not about particular cards")
		return seq(ir.Show{What: granted.Cards, Viewer: you}, s.permit(granted))
	})
	static.rule("{continuous}, and {permission}", func(s *scope, effects []ir.Continuous, p permission) ir.Static {
		a := standing(s, p, false, nil)
		a.Effects = slices.Concat(effects, a.Effects)
		return a
	})
	term.rule("those {done} {simple noun}", func(s *scope, verb string, n noun) objects { s.agree(n.plural); return s.theOneDone(verb, n) })
	rider.rule("{way rider}", func(s *scope, option wayOption) struct{} {
		s.agree(contains[ir.Permit](s.lastStep()))
		return amend(s, func(apply ir.Apply) ir.Effect { return withWay(apply, option) })
	})
}

func withWay[T any](root T, option wayOption) T {
	return rewrite(root, func(w ir.Way) ir.Way { option(&w); return w })
}

// permit is a permission that a spell or ability creates.
func (s *scope) permit(p permission) ir.Effect {
	s.agree(p.duration.Kind != "" || s.duration != nil)
	p.Once = p.single
	s.need(!s.keepEach, "X could be worked out now or later")
	d := s.lasts(p.duration)
	if d.Kind == ir.AsLongAs && p.pool != nil { // of several cards, it is said of each
		if exiled := in(mtg.Exile); reflect.DeepEqual(d.Cond, ir.Compare{A: ir.Count{Of: all(among(p.pool), not(exiled))}, Op: ir.Equal, B: zero}) {
			d.Cond, p.Cards = still(p.pool, exiled), all(among(p.Cards), exiled)
		}
		s.need(!contains[ir.Count](d.Cond), "it could last for each card or for all together")
	}
	b := s.did("permit", ir.Apply{Effects: []ir.Continuous{p.Permit}, Duration: d})
	s.lastDeed().optional, s.lastDeed().by = true, nil // "if you do" would be about playing the card, which comes later
	return b
}

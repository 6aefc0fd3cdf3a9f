package game

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// aspect appends an object's values of one ir.Aspect, as numbers. Names are not numbers, and are handled apart.
type aspect func(values []int, o *Object) []int

func appendBits(values []int, mask uint32) []int {
	for ; mask != 0; mask &= mask - 1 {
		values = append(values, int(mask&-mask))
	}
	return values
}

func subtypesWhere(pass func(mtg.Subtype) bool) aspect {
	return func(values []int, o *Object) []int {
		list := o.now.Subtypes
		if o.now.AllCreatureTypes {
			list = append(mtg.SubtypesOf(mtg.Creature), slices.DeleteFunc(slices.Clone(list), isCreatureType)...)
		}
		for _, s := range list {
			if pass(s) {
				values = append(values, int(s))
			}
		}
		return values
	}
}

// The values of ir.Parities. A chosen value is never 0.
const (
	odd = iota + 1
	even
)

func parity(o *Object) int { return even - o.manaValue()%2 }

// chosenZero is the value that stands for a chosen 0.
const chosenZero = 1

func isBasicLandType(s mtg.Subtype) bool { return slices.Contains(mtg.BasicLandTypes[:], s) }

func isCreatureType(s mtg.Subtype) bool { return s.Kind() == mtg.CreatureKind }

func (l *linker) aspect(a ir.Aspect) aspect {
	switch a {
	case ir.Colors:
		l.read(readColors)
		return func(values []int, o *Object) []int { return appendBits(values, uint32(o.now.Colors)) }
	case ir.CardTypes:
		l.read(readTypes)
		return func(values []int, o *Object) []int { return appendBits(values, uint32(o.now.Types&mtg.CardTypes)) }
	case ir.CreatureTypes:
		l.read(readTypes)
		return subtypesWhere(isCreatureType)
	case ir.LandTypes:
		l.read(readTypes)
		return subtypesWhere(func(s mtg.Subtype) bool { return s.Kind() == mtg.Land })
	case ir.BasicLandTypes:
		l.read(readTypes)
		return subtypesWhere(isBasicLandType)
	case ir.ManaValues:
		return func(values []int, o *Object) []int { return append(values, o.manaValue()) }
	case ir.Parities:
		l.read(readManaValue)
		return func(values []int, o *Object) []int { return append(values, parity(o)) }
	case ir.Powers:
		l.read(readSize)
		return func(values []int, o *Object) []int { return append(values, o.now.Power) }
	case ir.Controllers:
		l.read(readControl)
		return func(values []int, o *Object) []int { return append(values, int(o.controller)) }
	case ir.Owners:
		return func(values []int, o *Object) []int { return append(values, int(o.owner)) }
	case ir.CounterKinds:
		return func(values []int, o *Object) []int {
			for _, p := range o.Piles() {
				values = append(values, int(p.Kind))
			}
			return values
		}
	default:
		refuse("the aspect %q here", a)
		return nil
	}
}

// sharing tests whether two objects have a value of the aspect in common.
func (l *linker) sharing(a ir.Aspect) func(a, b *Object) bool {
	if a == ir.Names {
		l.read(readName)
		return func(a, b *Object) bool {
			return a.named(b.now.Name) || b.named(a.now.Name) || a.now.Name != "" && a.now.Name == b.now.Name
		}
	}
	values := l.aspect(a)
	return func(x, y *Object) bool {
		if a == ir.CreatureTypes && (x.now.AllCreatureTypes || y.now.AllCreatureTypes) {
			return hasCreatureType(x) && hasCreatureType(y)
		}
		theirs := values(nil, y)
		return slices.ContainsFunc(values(nil, x), func(v int) bool { return slices.Contains(theirs, v) })
	}
}

func hasCreatureType(o *Object) bool {
	return o.now.AllCreatureTypes || slices.ContainsFunc(o.now.Subtypes, isCreatureType)
}

func (l *linker) variety(m ir.Variety) amount {
	of := l.cardsOf(m.Of)
	if m.Aspect == ir.Names && !m.Commonest {
		l.read(readName)
		return func(g *Game, f *frame) int {
			var names []string
			for _, id := range of(g, f) {
				if name := g.look(f, id).now.Name; name != "" && !slices.Contains(names, name) {
					names = append(names, name)
				}
			}
			return len(names)
		}
	}
	values := l.aspect(m.Aspect)
	return func(g *Game, f *frame) int {
		ids := of(g, f)
		all := g.numbers[:0]
		for _, id := range ids {
			all = values(all, g.look(f, id))
		}
		g.numbers = all
		if slices.Sort(all); m.Commonest {
			return longestRun(all)
		}
		return len(slices.Compact(all))
	}
}

func longestRun(sorted []int) (longest int) {
	for i := range sorted {
		if sorted[i] == sorted[i-longest] {
			longest++
		}
	}
	return longest
}

// chosen reads a value that ChooseValue stored. Its chosen field is false if none was (CR 607.5a).
func (l *linker) chosen(c ir.Choice) func(*Game, *frame) value {
	if c.Granted {
		return func(_ *Game, f *frame) value {
			if f.grant == nil || len(f.grant.slots) == 0 {
				return value{}
			}
			return f.grant.slots[0]
		}
	}
	if c.Link != 0 {
		key := l.link(c.Link)
		return func(g *Game, f *frame) value {
			n := g.linked(f, key)
			return value{n: n.n, name: n.name, chosen: n.n != 0 || n.name != nil}
		}
	}
	slot := l.slot(c.Slot)
	return func(_ *Game, f *frame) value { return f.get(slot) }
}

func (l *linker) ofChosen(m ir.OfChosen) test {
	c := m.Choice
	need((m.Anchor != "") == (c.Aspect == ir.Anchors), "an anchor word that is not chosen")
	chosen := l.chosen(c)
	var fits func(v value, o *Object) bool
	switch c.Aspect {
	case ir.Anchors:
		l.read(readBoard)
		fits = func(v value, _ *Object) bool { return v.name.Name == m.Anchor }
	case ir.Names:
		l.read(readName)
		fits = func(v value, o *Object) bool { return o.named(v.name.Name) }
	case ir.Colors:
		l.read(readColors)
		fits = func(v value, o *Object) bool { return o.now.Colors&mtg.Colors(v.n) != 0 }
	case ir.CardTypes:
		l.read(readTypes)
		fits = func(v value, o *Object) bool { return o.isType(mtg.Types(v.n)) }
	case ir.CreatureTypes, ir.LandTypes, ir.BasicLandTypes:
		l.read(readTypes)
		fits = func(v value, o *Object) bool { return o.now.HasSubtype(mtg.Subtype(v.n)) }
	case ir.Parities:
		l.read(readManaValue)
		fits = func(v value, o *Object) bool { return parity(o) == v.n }
	default:
		refuse("a chosen %s", c.Aspect)
	}
	return func(g *Game, f *frame, o *Object) bool {
		v := chosen(g, f)
		return v.chosen && fits(v, o)
	}
}

// valueOptions lists what can be chosen of an aspect.
func valueOptions(a ir.Aspect) func() []Option {
	subtypes := func(list []mtg.Subtype) []Option {
		return linkEach(list, func(s mtg.Subtype) Option { return Option{Word: s.String(), N: int(s)} })
	}
	switch a {
	case ir.Colors:
		return func() []Option {
			return linkEach(appendBits(nil, uint32(mtg.AllColors)), func(c int) Option { return Option{Word: mtg.Colors(c).String(), N: c} })
		}
	case ir.CardTypes:
		return func() []Option {
			return linkEach(appendBits(nil, uint32(mtg.CardTypes)), func(t int) Option { return Option{Word: mtg.Types(t).String(), N: t} })
		}
	case ir.CreatureTypes:
		return func() []Option { return subtypes(mtg.SubtypesOf(mtg.Creature)) }
	case ir.LandTypes:
		return func() []Option { return subtypes(mtg.SubtypesOf(mtg.Land)) }
	case ir.BasicLandTypes:
		return func() []Option { return subtypes(mtg.BasicLandTypes[:]) }
	case ir.Parities:
		return func() []Option { return []Option{{Word: "odd", N: odd}, {Word: "even", N: even}} }
	default:
		refuse("choosing a %s", a)
		return nil
	}
}

func limitedOptions(m ir.ChooseValue) func() []Option {
	all := valueOptions(m.Into.Aspect)
	m.Among, m.Except = withoutRepeats(m.Among), withoutRepeats(m.Except)
	if len(m.Among)+len(m.Except) == 0 {
		return all
	}
	listed := func(words []string, o Option) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, o.Word) })
	}
	limited := func() []Option {
		return slices.DeleteFunc(all(), func(o Option) bool { return len(m.Among) > 0 && !listed(m.Among, o) || listed(m.Except, o) })
	}
	need(len(limited()) == cmp.Or(len(m.Among), len(all()))-len(m.Except), "a choice among values of another kind")
	return limited
}

func (l *linker) chooseValue(m ir.ChooseValue) effect {
	by, fits := l.ref(m.By), l.optionalFilter(m.Filter)
	var ask func(g *Game, f *frame, s Seat) value
	switch m.Into.Aspect {
	case ir.Numbers:
		ask = numberChoice(m)
	case ir.Anchors:
		ask = anchorChoice(m)
	case ir.Names:
		need(len(m.Among)+len(m.Except) == 0, "a list of names to choose from")
		ask = func(g *Game, f *frame, s Seat) value { return g.askName(f, s, fits, m) }
	default:
		need(fits == nil, "a limit on this choice")
		options := limitedOptions(m)
		ask = func(g *Game, f *frame, s Seat) value {
			q := g.question(Pick, WhyValue, s, f)
			q.Effect, q.Options = m, append(q.Options, options()...)
			option := q.Options[g.pickOne(q)]
			if g.logging() {
				g.logf("608.2d", "%v chooses %v", s, option.Word)
			}
			return value{n: option.N, chosen: true, done: true}
		}
	}
	var key *linkKey
	if m.Into.Link != 0 {
		if key = l.link(m.Into.Link); key.aspect == "" { // another edition's is in use already
			key.aspect = m.Into.Aspect
		}
	}
	return effect{can: always, do: func(g *Game, f *frame) {
		g.eachActor(f, by, func(s Seat) {
			v := ask(g, f, s)
			f.set(m.Into.Slot, v)
			if key != nil {
				g.Object(f.self).setNote(note{key: key, n: v.n, name: v.name})
				g.changed(readBoard)
				if source := g.Object(f.self); source.flags&(entering|gone) == entering { // it may be of the chosen type (CR 614.12)
					g.preview(source)
				}
			}
		})
	}}
}

// anchorChoice asks for one of the words listed, which is kept as a name is.
func anchorChoice(m ir.ChooseValue) func(g *Game, f *frame, s Seat) value {
	need(m.Filter == nil && len(m.Except) == 0 && len(m.Among) > 0, "a limit on this choice")
	names := linkEach(m.Among, func(word string) *Traits { return &Traits{Name: word} })
	return func(g *Game, f *frame, s Seat) value {
		q := g.question(Pick, WhyValue, s, f)
		q.Effect = m
		for i, word := range m.Among {
			q.Options = append(q.Options, Option{Word: word, N: i + 1})
		}
		chosen := names[g.pickOne(q)]
		if g.logging() {
			g.logf("614.12c", "%v chooses %v", s, chosen.Name)
		}
		return value{name: chosen, chosen: true, done: true}
	}
}

// numberChoice asks for one of the numbers listed, or for any that X could be.
func numberChoice(m ir.ChooseValue) func(g *Game, f *frame, s Seat) value {
	need(m.Filter == nil && len(m.Except) == 0, "a limit on this choice")
	allowed := linkEach(m.Among, func(word string) int {
		n, err := strconv.Atoi(word)
		need(err == nil && n >= 0, "a choice among values of another kind")
		return n
	})
	need(slices.IsSorted(allowed), "numbers out of order")
	return func(g *Game, f *frame, s Seat) value {
		var q *Question
		if len(allowed) == 0 {
			q = g.numberQuestion(WhyNumber, s, f, 0, maxX)
		} else {
			q = g.numberAmong(WhyNumber, s, f, allowed)
		}
		q.Effect = m
		n := g.ask(q)[0]
		if g.logging() {
			g.logf("608.2d", "%v chooses %d", s, n)
		}
		return value{n: n + chosenZero, chosen: true, done: true}
	}
}

var errBadName = errors.New("that is not the name of a card that can be chosen here")

func (g *Game) askName(f *frame, s Seat, fits test, cause ir.Effect) value {
	allowed := func(def *Def, t *Traits) bool {
		return fits == nil || fits(g, f, &Object{now: t, base: t, def: def, card: -1, owner: s, controller: s})
	}
	g.nameFits = allowed
	if g.LegalName() == "" && g.cfg.CardNamed == nil {
		return value{}
	}
	q := g.question(Name, WhyValue, s, f)
	q.Effect = cause
	q.checkName = func(name string) error {
		if g.faceNamed(name) == nil && (name != "" || g.LegalName() != "") {
			return errBadName
		}
		return nil
	}
	picks := g.ask(q)
	if len(picks) == 0 {
		return value{}
	}
	t := g.faceNamed(g.names[picks[0]])
	if g.logging() && t != nil {
		g.logf("201.4", "%v names %v", s, t.Name)
	}
	return value{name: t, chosen: t != nil, done: true}
}

// faceNamed finds the face with this name, if the open Name question allows it.
func (g *Game) faceNamed(name string) *Traits {
	if t := g.nameable(func(_ *Object, t *Traits) bool { return t.Name == name }); t != nil || g.cfg.CardNamed == nil {
		return t
	}
	def := g.cfg.CardNamed(name)
	if def == nil {
		return nil
	}
	t := def.faces[max(0, slices.IndexFunc(def.faces, func(t *Traits) bool { return t.Name == name }))]
	if !g.nameFits(def, t) {
		return nil
	}
	return t
}

// nameable finds a face, among the cards in the game, that passes and that the open Name question allows.
func (g *Game) nameable(pass func(*Object, *Traits) bool) *Traits {
	for _, zone := range g.zones {
		for _, id := range zone {
			o := g.Object(id)
			if o.card == 0 {
				continue
			}
			for _, t := range o.def.faces {
				if pass(o, t) && g.nameFits(o.def, t) {
					return t
				}
			}
		}
	}
	return nil
}

// LegalName is a legal answer to the open Name question. It is "" if no card in the game can be named, and that is then
// accepted as naming a card that is not in the game. Where any card can be named, it is of one that everyone can see, since
// the answer is announced.
func (g *Game) LegalName() string {
	if t := g.nameable(func(o *Object, _ *Traits) bool { return g.cfg.CardNamed == nil || o.seen == everyone }); t != nil {
		return t.Name
	}
	return ""
}

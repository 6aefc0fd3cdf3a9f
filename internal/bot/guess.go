package bot

import (
	"math/bits"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// slots holds one object for each of an ability's first slots. The bot weighs several targets one at a time.
type slots [12]game.ID

func (s *slots) set(slot ir.Slot, id game.ID) {
	if slot > 0 && int(slot) < len(s) {
		s[slot] = id
	}
}

func (s *slots) get(slot ir.Slot) game.ID {
	if int(slot) < len(s) {
		return s[slot]
	}
	return 0
}

// scope is one ability as the bot imagines it resolving.
type scope struct {
	*heuristic
	self       *game.Object
	you, actor game.Seat
	slots      slots
	x          int
	result     int    // any number that an earlier instruction yields
	undone     uint64 // by slot, the optional actions that were declined
	shared     int    // what is divided among the targets

	entering bool    // self is supposed to be on the battlefield
	host     game.ID // what self is supposed to be attached to
	picked   game.ID // what a Pick is supposed to choose
	patient  bool    // it could wait until blockers are declared

	offer    ir.Effect // the option that the bot is being asked about
	accepts  bool
	declined bool // the latest optional action was

	latest game.ID // the object that the latest instruction was about
	trail

	casting  bool          // self is a card that is being cast
	using    string        // the way in which it is cast, or an optional cost that is paid
	added    int           // the mana that the bot gets
	colors   mtg.ManaTypes // of that mana
	seeking  sought        // the latest search
	standIn  game.ID       // for whatever it finds
	round    ir.Effect     // the process that can be repeated
	spent    int           // the mana that its cost takes
	generous bool          // the bot pays any optional price, for the sake of what follows
	bleeds   bool          // the bot loses life
}

// trail is the first few things that the instructions so far have done.
type trail struct {
	named   [20]game.ID                            // what was affected while a slot was being filled
	spans   [len(slots{})]struct{ from, to uint8 } // of named, by slot
	moved   [10]game.ID
	movedTo [10]mtg.Zones

	nameCount, moveCount, binding uint8
}

// affect notes that an instruction is about an object.
func (s *scope) affect(id game.ID) {
	if s.latest = id; s.binding > 0 && int(s.nameCount) < len(s.named) {
		s.named[s.nameCount] = id
		s.nameCount++
	}
}

func (t *trail) move(id game.ID, to mtg.Zones) {
	t.moveCount = min(t.moveCount+1, uint8(len(t.moved)))
	t.moved[t.moveCount-1], t.movedTo[t.moveCount-1] = id, to
}

// eachBound visits what a slot holds.
func (s *scope) eachBound(slot ir.Slot, do func(*game.Object)) {
	id := s.slots.get(slot)
	if id == 0 {
		return
	}
	span := s.spans[slot]
	all := s.named[span.from:span.to]
	if len(all) < 2 || all[len(all)-1] != id {
		s.visit(id, do)
		return
	}
	for i, id := range all {
		if !slices.Contains(all[:i], id) {
			s.visit(id, do)
		}
	}
}

// typicalNumber stands for a number that the bot cannot work out.
const typicalNumber = 2

func (h *heuristic) scope(self game.ID, you game.Seat) scope {
	return scope{heuristic: h, self: h.g.Object(self), you: you, actor: you, result: typicalNumber, shared: typicalNumber}
}

// zone is where an object is supposed to be by now.
func (s *scope) zone(o *game.Object) mtg.Zones {
	for i := int(s.moveCount) - 1; i >= 0; i-- {
		if s.moved[i] == o.ID() {
			return s.movedTo[i]
		}
	}
	switch {
	case o != s.self:
	case s.entering:
		return mtg.Battlefield
	case s.casting:
		return mtg.Stack
	}
	return o.Zone()
}

func isSelf(r ir.Ref) bool {
	_, ok := r.(ir.Self)
	return ok
}

func isHost(r ir.Ref) bool {
	related, ok := r.(ir.Related)
	return ok && related.Relation == ir.Host && isSelf(related.Of)
}

// among finds the objects to which a filter is confined, or returns nil.
func among(f ir.Filter) ir.Ref {
	switch f := f.(type) {
	case ir.Among:
		return f.Ref
	case ir.And:
		for _, part := range f.Of {
			if r := among(part); r != nil {
				return r
			}
		}
	}
	return nil
}

// zonesIn are the zones in which a filter looks.
func zonesIn(f ir.Filter) (zones mtg.Zones) {
	var parts []ir.Filter
	switch f := f.(type) {
	case ir.In:
		return f.Zones
	case ir.And:
		parts = f.Of
	case ir.Or:
		parts = f.Of
	}
	for _, part := range parts {
		zones |= zonesIn(part)
	}
	return zones
}

func (s *scope) visit(id game.ID, do func(*game.Object)) {
	if s.effort--; id != 0 && s.effort > 0 {
		do(s.g.Object(id))
	}
}

// each visits whatever a reference is likely to name. A Pick names all that could be picked.
func (s *scope) each(r ir.Ref, do func(*game.Object)) {
	switch r := r.(type) {
	case ir.Self:
		s.visit(s.self.ID(), do)
	case ir.You:
		s.visit(s.you.ID(), do)
	case ir.Actor:
		s.visit(s.actor.ID(), do)
	case ir.Bound:
		s.eachBound(r.Slot, do)
	case ir.All:
		s.eachFitting(r.Filter, do)
	case ir.Related:
		s.each(r.Of, func(o *game.Object) { s.eachRelated(r.Relation, o, do) })
	case ir.Top:
		s.eachOnTop(r.Of, s.amount(r.Count), do)
	case ir.TopUntil:
		s.eachOnTop(r.Of, s.amount(r.Count), do)
	case ir.Pick:
		s.each(r.From, do)
	case ir.Union:
		for _, part := range r.Of {
			s.each(part, do)
		}
	}
}

func (s *scope) eachOnTop(whose ir.Ref, n int, do func(*game.Object)) {
	s.each(whose, func(p *game.Object) {
		library := s.g.Zone(mtg.Library, p.Controller())
		for _, id := range library[len(library)-max(min(n, len(library)), 0):] {
			s.visit(id, do)
		}
	})
}

func (s *scope) eachFitting(f ir.Filter, do func(*game.Object)) {
	lucky := false // every other unseen card of a library is taken to fit
	try := func(o *game.Object) {
		switch s.fits(f, o) {
		case yes:
			do(o)
		case maybe:
			if lucky = !lucky; lucky || o.Zone() != mtg.Library {
				do(o)
			}
		}
	}
	if r := among(f); r != nil {
		s.each(r, try)
		return
	}
	for seat := range game.Seat(s.g.Seats()) {
		if !s.g.Lost(seat) {
			s.visit(seat.ID(), try)
		}
	}
	zones := zonesIn(f)
	if s.entering && zones&s.self.Zone() == 0 {
		s.visit(s.self.ID(), try)
	}
	for ; zones != 0; zones &= zones - 1 {
		zone, copies := zones&-zones, 1
		if zone < mtg.Exile {
			copies = s.g.Seats()
		}
		for seat := range game.Seat(copies) {
			for _, id := range s.g.Zone(zone, seat) {
				s.visit(id, try)
			}
		}
	}
}

// eachRelated returns false for a relation that the bot does not follow.
func (s *scope) eachRelated(relation ir.Relation, o *game.Object, do func(*game.Object)) bool {
	switch relation {
	case ir.Controller:
		s.visit(o.Controller().ID(), do)
	case ir.Owner:
		s.visit(o.Owner().ID(), do)
	case ir.Opponents, ir.Defender:
		for seat := range game.Seat(s.g.Seats()) {
			if seat != o.Controller() && !s.g.Lost(seat) {
				s.visit(seat.ID(), do)
			}
		}
	case ir.Host:
		if o == s.self && s.host != 0 {
			s.visit(s.host, do)
		} else {
			s.visit(o.Host(), do)
		}
	case ir.Attacked:
		s.visit(o.Attacks(), do)
	default:
		return false
	}
	return true
}

// first is one of the objects that a reference names, or nil.
func (s *scope) first(r ir.Ref) (found *game.Object) {
	s.each(r, func(o *game.Object) {
		if found == nil {
			found = o
		}
	})
	return found
}

// truth is ordered so that "and" is the least of its parts and "or" the greatest.
type truth int8

const (
	no truth = iota - 1
	maybe
	yes
)

func truthOf(b bool) truth {
	if b {
		return yes
	}
	return no
}

func (s *scope) fits(f ir.Filter, o *game.Object) truth {
	switch f := f.(type) {
	case nil:
		return yes
	case ir.And:
		t := yes
		for i := 0; i < len(f.Of) && t != no; i++ {
			t = min(t, s.fits(f.Of[i], o))
		}
		return t
	case ir.Or:
		t := no
		for i := 0; i < len(f.Of) && t != yes; i++ {
			t = max(t, s.fits(f.Of[i], o))
		}
		return t
	case ir.Not:
		return -s.fits(f.Of, o)
	case ir.In:
		return truthOf(s.zone(o)&f.Zones != 0)
	case ir.Is:
		return s.is(f.Quality, o)
	case ir.Among:
		found := false
		s.each(f.Ref, func(other *game.Object) { found = found || other == o })
		return truthOf(found)
	case ir.Where:
		was := s.slots.get(f.Slot)
		s.slots.set(f.Slot, o.ID())
		t := max(s.holds(f.Cond), maybe) // it is often about a history that the bot does not follow
		s.slots.set(f.Slot, was)
		return t
	case ir.Has:
		t := no
		if !s.eachRelated(f.Relation, o, func(other *game.Object) { t = max(t, s.fits(f.Filter, other)) }) {
			return maybe
		}
		return t
	}
	if !s.known(o) {
		return maybe
	}
	if f, ok := f.(ir.Measures); ok {
		return compare(s.stat(f.Stat, o), f.Op, s.amount(f.Bound))
	}
	return traitsFit(f, o.Traits())
}

// traitsFit judges a filter that asks for one characteristic.
func traitsFit(f ir.Filter, t *game.Traits) truth {
	switch f := f.(type) {
	case ir.HasType:
		return truthOf(t.Types&f.Types != 0)
	case ir.HasSubtype:
		return truthOf(t.HasSubtype(f.Subtype))
	case ir.HasColor:
		return truthOf(t.Colors&f.Colors != 0)
	case ir.HasKeyword:
		return truthOf(t.HasKeyword(f.Keyword))
	case ir.Named:
		return truthOf(t.Name == f.Name)
	}
	return maybe
}

func (s *scope) is(quality ir.Quality, o *game.Object) truth {
	switch quality {
	case ir.IsPlayer:
		return truthOf(o.IsPlayer())
	case ir.IsActive:
		return truthOf(o.ID() == s.g.Active().ID())
	case ir.IsCard:
		return truthOf(o.Card() != 0)
	case ir.IsToken:
		return truthOf(o.IsToken())
	case ir.IsSpell:
		return truthOf(o.Zone() == mtg.Stack && !o.IsAbility())
	case ir.IsActivated, ir.IsTriggered:
		return min(maybe, truthOf(o.IsAbility()))
	case ir.IsTapped:
		return truthOf(o.Tapped())
	case ir.IsAttacking:
		return truthOf(o.Attacking())
	case ir.IsBlocking:
		return truthOf(o.Blocking())
	case ir.IsBlocked:
		return truthOf(o.Blocked())
	case ir.WasCast:
		return max(maybe, truthOf(o == s.self && s.casting))
	case ir.IsUnblocked:
		return truthOf(o.Attacking() && !o.Blocked() && s.g.Step() >= mtg.Blockers)
	case ir.IsCommander:
		return truthOf(o.IsCommander())
	case ir.IsFaceDown:
		return truthOf(o.FaceDown())
	}
	return maybe
}

func compare(a int, op ir.Op, b int) truth {
	switch op {
	case ir.Less:
		return truthOf(a < b)
	case ir.AtMost:
		return truthOf(a <= b)
	case ir.AtLeast:
		return truthOf(a >= b)
	case ir.Greater:
		return truthOf(a > b)
	}
	return truthOf(a == b)
}

func (s *scope) holds(c ir.Cond) truth {
	switch c := c.(type) {
	case nil:
		return yes
	case ir.Compare:
		return compare(s.amount(c.A), c.Op, s.amount(c.B))
	case ir.Done:
		return truthOf(s.undone>>c.Slot&1 == 0)
	case ir.During:
		return min(truthOf(c.Steps&s.g.Step() != 0), s.fits(c.Whose, s.g.Object(s.g.Active().ID())))
	case ir.Unless:
		return -s.holds(c.Cond)
	case ir.Fits:
		t := no
		s.each(c.Ref, func(o *game.Object) { t = max(t, s.fits(c.Filter, o)) })
		return t
	case ir.Both:
		t := yes
		for _, part := range c.Of {
			t = min(t, s.holds(part))
		}
		return t
	case ir.Either:
		t := no
		for _, part := range c.Of {
			t = max(t, s.holds(part))
		}
		return t
	}
	return maybe
}

func (s *scope) amount(a ir.Amount) int {
	n := 0
	switch a := a.(type) {
	case ir.Number:
		n = a.N
	case ir.X:
		n = s.x
	case ir.Result:
		n = s.result
	case ir.Count:
		s.each(a.Of, func(*game.Object) { n++ })
	case ir.Measure:
		s.each(a.Of, func(o *game.Object) {
			switch stat := s.stat(a.Stat, o); {
			case a.Fold == ir.Sum:
				n += stat
			case n == 0, (stat > n) == (a.Fold == ir.Greatest):
				n = stat
			}
		})
	case ir.Calc:
		n = calculate(s.amount(a.A), a.Op, s.amount(a.B))
	case ir.Variety:
		n = s.variety(a)
	case ir.ChosenNumber:
		n = typicalNumber
	}
	return capped(n)
}

func (s *scope) variety(a ir.Variety) int {
	var types mtg.Types
	var colors mtg.Colors
	n := 0
	s.each(a.Of, func(o *game.Object) {
		if n++; s.known(o) {
			types, colors = types|o.Traits().Types, colors|o.Traits().Colors
		}
	})
	switch a.Aspect {
	case ir.CardTypes:
		return bits.OnesCount(uint(types & (mtg.PermanentTypes | mtg.Instant | mtg.Sorcery)))
	case ir.Colors:
		return colors.Count()
	}
	return min(n, 2*typicalNumber)
}

func calculate(a int, op ir.Arithmetic, b int) int {
	switch op {
	case ir.Plus:
		return a + b
	case ir.Minus:
		return a - b
	case ir.Times:
		return a * b
	case ir.Max:
		return max(a, b)
	case ir.Min:
		return min(a, b)
	}
	return a / max(b, 1)
}

func (s *scope) stat(stat ir.Stat, o *game.Object) int {
	if !s.known(o) {
		return typicalNumber
	}
	switch t := o.Traits(); stat.Kind {
	case ir.Power:
		return t.Power
	case ir.Toughness:
		return t.Toughness
	case ir.ManaValue, ir.CardManaValue:
		return t.ManaValue
	case ir.Life:
		return s.g.Life(o.Controller())
	case ir.Counters:
		return o.Counters(stat.Counter)
	case ir.Pips, ir.ColorCount:
		return t.Colors.Count()
	case ir.Damage:
		return o.Damage()
	case ir.CrewPower, ir.SaddlePower:
		return t.Power
	case ir.AllCounters:
		n := 0
		for _, pile := range o.Piles() {
			n += pile.Count
		}
		return n
	case ir.TimesPaid:
		if o == s.self && s.using == stat.Name {
			return 1
		}
		return s.g.TimesPaid(o, stat.Name)
	case ir.CastFrom:
		return max(int(truthOf(s.casting && o.Zone()&stat.Zones != 0)), 0)
	case ir.ManaSpent, ir.ColorsSpent:
		return min(t.ManaValue, typicalNumber)
	case ir.Marked:
		for name, n := range s.g.Designations(o.ID()) {
			if name == stat.Name {
				return n
			}
		}
	}
	return 0
}

package bot

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// ranked is an option and its score.
type ranked struct{ option, score int }

func bestFirst(list []ranked) []ranked {
	slices.SortStableFunc(list, func(a, b ranked) int { return cmp.Compare(b.score, a.score) })
	return list
}

// asking is the scope of the ability that asks, with its whole effect if it is resolving.
func (h *heuristic) asking(q *game.Question) (scope, ir.Effect) {
	if id := h.g.Resolving(); id != 0 {
		if item := h.g.StackItem(id); item.Source == q.Source && item.Text == q.Text {
			s, whole := h.onStack(id)
			s.actor = h.me
			return s, whole
		}
	}
	s := h.scope(q.Source, h.me)
	if s.x = typicalNumber; h.plan.text == q.Text {
		s.x, s.slots = h.plan.x, h.plan.slots
	}
	return s, nil
}

func (h *heuristic) confirm(q *game.Question) bool {
	switch q.Why {
	case game.WhyMulligan:
		return h.mulligans()
	case game.WhyCommander, game.WhyMiracle, game.WhyMergeOnTop:
		return true
	}
	s, whole := h.asking(q)
	if q.Why == game.WhyExtraCost {
		return s.gain(q.Effect) > -cardWorth/2
	}
	// A price is worth paying for what follows, so the whole ability is weighed both ways.
	s.offer = q.Effect
	without := s.imagine(whole)
	s.accepts = true
	if with := s.imagine(whole); with != without {
		return with > without
	}
	return s.gain(q.Effect) >= -trifle
}

// mulligans throws back a hand with too few lands or too few spells, down to five cards.
func (h *heuristic) mulligans() bool {
	spells := len(h.g.Zone(mtg.Hand, h.me)) - h.handLands
	switch h.g.Mulligans(h.me) {
	case 0:
		return h.handLands < 2 || spells < 2
	case 1:
		return h.handLands < 2 || spells < 1
	}
	return false
}

func (h *heuristic) number(q *game.Question) int {
	s, whole := h.asking(q)
	switch {
	case q.Why == game.WhyX && h.plan.text == q.Text && q.Text != "":
		return max(q.Min, min(h.plan.x, q.Max))
	case q.Why == game.WhyAssist, q.Why == game.WhyChapter:
		return q.Min
	case q.Why != game.WhyNumber && q.Why != game.WhyX, whole == nil:
		return min(q.Max, max(q.Min, maxAmount))
	}
	const tried = 12
	best, most := q.Min, 0
	for n := q.Min; n <= min(q.Max, q.Min+tried); n++ {
		s.x, s.result = n, n
		if gain := s.imagine(whole); n == q.Min || gain >= most {
			best, most = n, gain
		}
	}
	return best
}

// pick takes the best options: as many as it must, and then those that gain something.
func (h *heuristic) pick(q *game.Question) {
	s, _ := h.asking(q)
	h.ranking = h.ranking[:0]
	for i := range q.Options {
		h.ranking = append(h.ranking, ranked{i, s.score(q, &q.Options[i])})
	}
	bestFirst(h.ranking)
	most := q.Max
	if q.Why == game.WhyTarget && dividesDamage(q.Effect) {
		most = max(q.Min, 1)
	}
	h.take(q, most)
	// Under a constraint, the best choice that is allowed is usually a shorter one, a longer one or one without the favourite.
	for len(h.ranking) > 0 && q.Check(h.picks) != nil && len(q.Options)-len(h.ranking) < 8 {
		for size := min(q.Max, len(h.ranking)); size >= q.Min; size-- {
			if h.takeFirst(size); q.Check(h.picks) == nil && (size == q.Min || h.ranking[size-1].score > 0) {
				return
			}
		}
		for size := q.Min; size <= min(q.Max, len(h.ranking)); size++ {
			if h.takeFirst(size); q.Check(h.picks) == nil {
				return
			}
		}
		h.ranking = h.ranking[1:]
	}
	if q.Why == game.WhyTarget && len(h.picks) > 0 {
		s.slots.set(q.Slot, q.Options[h.picks[0]].Object)
		h.plan.text, h.plan.x, h.plan.slots = q.Text, s.x, s.slots
	}
}

func (h *heuristic) take(q *game.Question, most int) {
	size := 0
	for size < min(most, len(h.ranking)) && (size < q.Min || h.ranking[size].score > 0) {
		size++
	}
	h.takeFirst(size)
	for q.Repeats && size > 0 && len(h.picks) < q.Min {
		h.picks = append(h.picks, h.picks[0])
	}
}

func (h *heuristic) takeFirst(n int) {
	h.picks = h.picks[:0]
	for _, r := range h.ranking[:n] {
		h.picks = append(h.picks, r.option)
	}
}

func dividesDamage(e ir.Effect) bool {
	deal, _ := e.(ir.Deal)
	return len(deal.Hits) > 0 && deal.Hits[0].Amount == nil
}

// score is what the bot gains by picking an option.
func (s *scope) score(q *game.Question, option *game.Option) int {
	o := s.g.Object(option.Object)
	switch q.Why {
	case game.WhyBottom, game.WhyHandSize:
		return -s.desire(o)
	case game.WhyLibraryOrder:
		return s.side(o.Owner()) * s.desire(o)
	case game.WhySearch:
		s.found = o
		return s.desire(o) + s.colorNeed(s.profile(o).mana)/4
	case game.WhyLegend:
		return s.worth(o)
	case game.WhyHost:
		return s.attachGain(s.self, o.ID())
	case game.WhyMana:
		return s.colorNeed(mtg.ManaTypes(option.N))
	case game.WhyValue:
		return s.commonness(option.Word)
	case game.WhyOption:
		return s.imagine(option.Effect)
	case game.WhyMode:
		return s.modeScore(q, option)
	case game.WhyPlay, game.WhyCompanion:
		return 1
	case game.WhyTarget, game.WhyNewTargets:
		return s.targetScore(q, o)
	case game.WhyObjects:
		s.picked = o.ID()
		if gain := s.imagine(q.Effect); gain != 0 {
			return gain
		}
		// What is chosen for a purpose that is not yet known is usually kept if it is one's own, and lost if not.
		return s.worthIn(o, max(o.Zone(), mtg.Hand), false)
	}
	return 0
}

func (s *scope) targetScore(q *game.Question, o *game.Object) int {
	if q.Effect == nil {
		return s.attachGain(s.self, o.ID())
	}
	s.slots.set(q.Slot, 0)
	untargeted := s.imagine(q.Effect)
	s.slots.set(q.Slot, o.ID())
	if gain := s.imagine(q.Effect) - untargeted; gain != 0 {
		return gain
	}
	if s.self.Traits().HasSubtype(mtg.Aura) && s.self.Zone() == mtg.Stack {
		return s.attachGain(s.self, o.ID())
	}
	return 0
}

func (s *scope) modeScore(q *game.Question, option *game.Option) int {
	for a := range s.self.Traits().Abilities() {
		if body, text := bodyOf(a); text == q.Text && option.N >= 1 && option.N <= len(body.Modes) {
			mode := *s
			return mode.modeGain(&body.Modes[option.N-1])
		}
	}
	return s.imagine(option.Effect)
}

// commonness counts the bot's cards in hand and its permanents that are of a colour or subtype.
func (h *heuristic) commonness(word string) int {
	color, _ := mtg.ParseColor(word)
	subtype, isSubtype := mtg.LookupSubtype(word)
	n := 0
	for _, zone := range []mtg.Zones{mtg.Hand, mtg.Battlefield} {
		for _, id := range h.g.Zone(zone, h.me) {
			o := h.g.Object(id)
			if t := o.Traits(); o.Controller() == h.me && (t.Colors&color != 0 || isSubtype && t.HasSubtype(subtype)) {
				n++
			}
		}
	}
	return n
}

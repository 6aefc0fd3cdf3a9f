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
		return s.gain(q.Effect)+s.extraGain(q.Keyword) > -cardWorth/2
	}
	if life, ok := q.Effect.(ir.ChangeLife); ok && life.How == ir.Pay && whole == nil && isType(s.self, mtg.Land) {
		return h.paysForLand(s.amount(life.Amount))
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

// extraGain is what the spell that is being cast gains by the optional cost with this name.
func (s *scope) extraGain(name string) (gain int) {
	for a := range s.self.Traits().Abilities() {
		if spell, ok := a.(ir.Spell); ok {
			with, without := *s, *s
			with.using = name
			gain += with.bodyGain(spell.Body) - without.bodyGain(spell.Body)
		}
	}
	return gain
}

// mulligans throws back a hand with too little mana, too few spells or nothing to cast early, down to five cards.
func (h *heuristic) mulligans() bool {
	hand, taken := h.g.Zone(mtg.Hand, h.me), h.g.Mulligans(h.me)
	var makers [mtg.NumManaTypes]int
	lands, helpers := 0, 0
	for _, id := range hand {
		o := h.g.Object(id)
		faces := o.Def().Faces()
		p := h.faceProfile(faces[len(faces)-1])
		mana := p.mana
		if p.fetches || p.findsLand {
			mana = mtg.AnyColor
		}
		switch {
		case isType(o, mtg.Land), faces[len(faces)-1].Types&mtg.Land != 0 && o.Def().Meaning.Layout == ir.Modal:
			lands++
		case p.findsLand, (mana != 0 || p.ritual > 0) && o.Traits().ManaValue <= 1:
			helpers++
		default:
			continue
		}
		for ; mana != 0; mana &= mana - 1 {
			makers[mana.Index()]++
		}
	}
	early := slices.ContainsFunc(hand, func(id game.ID) bool {
		t := h.g.Object(id).Traits()
		return t.Types&mtg.Land == 0 && t.ManaValue <= lands+helpers+1 && affords(t.Cost, &makers)
	})
	short, spells := lands == 0 || lands+helpers < 2, len(hand)-h.handLands
	switch taken {
	case 0:
		return short || spells < 2 || lands < 3 && !early
	case 1:
		return short || spells < 1
	}
	return false
}

// paysForLand says whether a land is worth some life to have untapped.
func (h *heuristic) paysForLand(life int) bool {
	const reserve = 4
	return h.g.Life(h.me)-life > reserve && h.g.Active() == h.me && h.g.Step() <= mtg.Main2 && h.wantsOneMore(h.untappedLands(h.me))
}

// name is that of the opponents' card that the bot has seen and fears most. For a permanent that asks, it is one that has
// abilities to activate if there is any; otherwise one in a hand comes first.
func (h *heuristic) name(q *game.Question) string {
	stays := q.Source != 0 && isType(h.g.Object(q.Source), mtg.PermanentTypes)
	name, most := h.g.LegalName(), 0
	for s := range h.opponents {
		for _, zone := range [...]mtg.Zones{mtg.Hand, mtg.Battlefield, mtg.Graveyard} {
			for _, id := range h.g.Zone(zone, s) {
				o := h.g.Object(id)
				if o.Owner() != s || o.Card() == 0 || o.FaceDown() || !h.known(o) || isType(o, mtg.Land) && !activates(o.Traits()) {
					continue
				}
				score := h.worth(o) + h.profile(o).once
				if stays && zone == mtg.Battlefield && activates(o.Traits()) || !stays && zone == mtg.Hand {
					score += gameWorth
				}
				if score > most && q.CheckName(o.Traits().Name) == nil {
					name, most = o.Traits().Name, score
				}
			}
		}
	}
	return name
}

// activates says whether there is an activated ability that is not for mana.
func activates(t *game.Traits) bool {
	for a := range t.Abilities() {
		if a, ok := a.(ir.Activated); ok && (a.Loyalty || manaMade(a.Body) == 0) {
			return true
		}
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
	s, whole := h.asking(q)
	h.ranking = h.ranking[:0]
	for i := range q.Options {
		h.ranking = append(h.ranking, ranked{i, s.score(q, &q.Options[i], whole)})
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
func (s *scope) score(q *game.Question, option *game.Option, whole ir.Effect) int {
	o := s.g.Object(option.Object)
	switch q.Why {
	case game.WhyBottom:
		return s.surplus(o) - s.desire(o)
	case game.WhyHandSize:
		return s.worthIn(o, mtg.Graveyard, false) + s.corpseWorth(o) - s.desire(o)
	case game.WhyLibraryOrder:
		return s.side(o.Owner()) * s.desire(o)
	case game.WhySearch:
		s.found = o
		return s.searchScore(o, whole)
	case game.WhyBearer:
		return s.worth(o)
	case game.WhyLegend:
		return s.worth(o)
	case game.WhyHost:
		return s.attachGain(s.self, o.ID())
	case game.WhyMana:
		return s.colorNeed(mtg.ManaTypes(option.N))
	case game.WhyValue:
		return s.commonness(option.Word, s.profile(s.self).protected != nil || has[ir.Prevent](whole) || has[ir.Rule](whole))
	case game.WhyOption:
		return s.imagine(option.Effect)
	case game.WhyMode:
		return s.modeScore(q, option)
	case game.WhyPlay, game.WhyCompanion:
		return 1
	case game.WhyTarget, game.WhyNewTargets:
		score := s.targetScore(q, o)
		return score - s.wardCost(o)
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

// surplus is positive for a land in a hand that has more than it needs.
func (h *heuristic) surplus(o *game.Object) int {
	if isType(o, mtg.Land) && h.handLands > 3 {
		return cardWorth
	}
	return 0
}

// searchScore judges a card that a search shows by what the whole effect would do with it. It is positive, since to find
// something is nearly always better than not to.
func (s *scope) searchScore(o *game.Object, whole ir.Effect) int {
	p := s.profile(o)
	score := gameWorth + s.desire(o)/4 + max(s.imagine(whole), -gameWorth/2)
	if isType(o, mtg.Land) {
		if score += s.colorNeed(p.mana)/4 + p.mana.Count(); p.tapped && s.g.Active() == s.me && s.wantsOneMore(s.untappedLands(s.me)) {
			score -= cardWorth / 2
		}
	}
	if o.Traits().Types&mtg.Legendary != 0 && s.controlsNamed(o.Traits().Name) {
		score -= gameWorth / 2
	}
	return score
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

// commonness counts the cards in hand and the permanents that are of a colour or subtype: the bot's or, for a choice that
// guards against them, the opponents' that it can see.
func (h *heuristic) commonness(word string, guards bool) int {
	color, _ := mtg.ParseColor(word)
	subtype, isSubtype := mtg.LookupSubtype(word)
	n := 0
	for _, zone := range []mtg.Zones{mtg.Hand, mtg.Battlefield, mtg.Stack} {
		for _, id := range h.g.Zone(zone, h.me) {
			o := h.g.Object(id)
			if t := o.Traits(); (o.Controller() == h.me) != guards && (t.Colors&color != 0 || isSubtype && t.HasSubtype(subtype)) {
				if n++; guards && (zone == mtg.Stack || o.Attacking()) {
					n += 4
				}
			}
		}
	}
	return n
}

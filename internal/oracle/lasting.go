package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// A lasting verb phrase says what is so of the scope's subject: "gets +1/+1", "can't block". The same phrases make up
// static abilities and, with a duration, acts.

// lasting is the meaning of some lasting verb phrases.
type lasting struct {
	changes []ir.Change     // to the subject's characteristics
	rules   []ir.Continuous // to the rules of the game
	others  loss            // "loses all other …"
	tense   tense           // of the first phrase
}

// tense tells the verbs that describe from those that make something happen.
type tense uint8

const (
	neutral tense = iota // "gets", "can't"
	stative              // "is", "has"
	dynamic              // "becomes"
)

var (
	lastingPhrase = newCategory[lasting]("lasting")
	statement     = newCategory[[]ir.Continuous]("statement") // what is so, but not of a subject: "damage can't be prevented"
)

func changing(changes ...ir.Change) lasting { return lasting{changes: changes} }

func ruling(rules ...ir.Continuous) lasting { return lasting{rules: rules} }

func (l lasting) in(t tense) lasting { l.tense = t; return l }

// allOf binds phrases that share a subject.
func (s *scope) allOf(phrases ...phrase[lasting]) lasting {
	return joined(mapped(phrases, func(p phrase[lasting]) lasting { return p.bind(s) })...)
}

func joined(list ...lasting) lasting {
	var sum lasting
	for _, l := range list {
		if sum.changes == nil && sum.rules == nil {
			sum.tense = l.tense
		}
		sum.changes, sum.rules = slices.Concat(sum.changes, l.changes), slices.Concat(sum.rules, l.rules)
		sum.others = sum.others.and(l.others)
	}
	return sum
}

// effectsOf makes the changes one effect, which keeps its objects from layer to layer (CR 613.6).
func (s *scope) effectsOf(l lasting, static bool) []ir.Continuous {
	changes := s.changesOf(l)
	if len(changes) == 0 {
		return l.rules
	}
	if !static || !changeableAnywhere(s.subject, changes) {
		s.changeable(s.subject, changes)
	}
	return append([]ir.Continuous{ir.Modify{What: s.refOf(s.subject), Each: s.subject.slot, Changes: changes}}, l.rules...)
}

// playerKeywords are those that mean something on a player.
var playerKeywords = []string{"hexproof", "hexproof from", "shroud", "protection"}

// resolutionKeywords are those that mean something on a spell that has been cast already.
var resolutionKeywords = []string{"lifelink", "deathtouch", "wither", "infect", "rebound"}

// givesOnly reports whether a change only grants some of these keywords.
func givesOnly(c ir.Change, names ...string) bool {
	added, adds := c.(ir.AddAbilities)
	return adds && added.Of == nil && !slices.ContainsFunc(added.Abilities, func(a ir.Ability) bool {
		k, _ := a.(ir.Keyword)
		return !slices.Contains(names, k.Name)
	})
}

func isFlash(c ir.Change) bool { return givesOnly(c, "flash") }

// changeableAnywhere reports whether a static ability can make the changes to the things in whatever zone they are.
func changeableAnywhere(o objects, changes []ir.Change) bool {
	if o.det == several {
		return !slices.ContainsFunc(o.parts, func(part objects) bool { return !changeableAnywhere(part, changes) })
	}
	return o.det == every && !o.mayBePlayer() && o.head != abilityHead && o.zones != 0 && !slices.ContainsFunc(changes, func(c ir.Change) bool {
		switch c := c.(type) {
		case ir.ChangeColors:
			return false
		case ir.ChangeTypes: // a card type could change how a card is played
			return o.head == cardHead && (c.Add|c.Remove)&mtg.CardTypes != 0
		case ir.RemoveAbilities:
			return o.zones != mtg.Graveyard
		}
		return true
	})
}

// changeable refuses changes that the things cannot undergo.
func (s *scope) changeable(o objects, changes []ir.Change) {
	for _, part := range o.parts {
		s.changeable(part, changes)
	}
	if o.det == several {
		return
	}
	for _, c := range changes {
		added, adds := c.(ir.AddAbilities)
		for _, a := range added.Abilities {
			k, _ := a.(ir.Keyword)
			for _, part := range k.Abilities {
				static, _ := part.(ir.Static)
				s.need(!static.Defining, "the keyword would be gained too late to change a color or a type") // CR 613.1
				s.need(o.zones != mtg.Battlefield || !contains[ir.AltCost](static), "it would have to work off the battlefield")
			}
		}
		_, colors := c.(ir.ChangeColors)
		_, control := c.(ir.SetController)
		switch {
		case o.mayBePlayer():
			s.need(givesOnly(c, playerKeywords...), "a player has no such characteristic")
		case o.ref == self && colors, o.ref == self && isFlash(c):
		case o.zones == mtg.Stack && o.det == definite && o.ref != self && o.head == spellHead && (control || adds): // CR 400.7a
		case o.zones&mtg.Stack != 0:
			s.need(o.det == definite && (colors || control && o.zones != mtg.Stack) || o.det == every && o.controller != nil && givesOnly(c, resolutionKeywords...),
				"it changes a spell")
		case o.head == cardHead && o.zones&mtg.Battlefield == 0 && o.located():
			s.need(adds, "it changes a card that is not on the battlefield")
		default:
			s.onBattlefield(o)
		}
	}
}

// fixed is something particular as it is now: the creature that is enchanted as the ability resolves.
func (s *scope) fixed(o objects) objects {
	if o.det == several {
		o.parts = mapped(o.parts, s.fixed)
	}
	if _, slotted := o.ref.(ir.Bound); o.det != definite || slotted || o.ref == self || o.ref == you || sameRef(o.ref, opponents) {
		return o
	}
	return s.unmentioned(o)
}

// unmentioned notes some things, and leaves pronouns as they were.
func (s *scope) unmentioned(o objects) objects {
	mentions := len(s.mentions)
	noted := s.note(o, s.refOf(o))
	s.mentions = s.mentions[:mentions]
	noted.slot = o.slot
	return noted
}

// individually gives several things a slot for one of them at a time, if they have none.
func (s *scope) individually(o objects) objects {
	if o.many && o.slot == 0 && o.head != playerHead {
		o.slot = s.newSlot()
	}
	return o
}

// oneOfSubject is each of the subject in turn, or the subject if it is only one.
func (s *scope) oneOfSubject() ir.Ref {
	if s.subject.many {
		s.agree(s.subject.slot != 0)
		return bound(s.subject.slot)
	}
	return s.refOf(s.subject)
}

// isSubject reports whether a phrase means the subject, or each of the subject in turn.
func (s *scope) isSubject(o objects) bool {
	return o.det == definite && (sameRef(o.ref, s.subject.ref) || s.subject.slot != 0 && sameRef(o.ref, bound(s.subject.slot)))
}

// refersTo reports whether root has a certain reference.
func refersTo(root any, ref ir.Ref) bool {
	found := false
	inspect(root, func(n any) {
		r, ok := n.(ir.Ref)
		found = found || ok && sameRef(r, ref)
	})
	return found
}

// follows reports whether root follows a relation.
func follows(root any, relation ir.Relation) bool {
	found := false
	inspect(root, func(n any) {
		r, _ := n.(ir.Related)
		found = found || r.Relation == relation
	})
	return found
}

// applied is the act that makes something so of the subject for a while.
func (s *scope) applied(until phrase[ir.Duration], bind func() lasting) ir.Effect {
	defer s.about(s.individually(s.subject), s.form)()
	subject := s.subject
	s.need(!s.offering || subject.head != playerHead, "what lasts is not a choice")
	l := bind()
	d := until.bind(s)
	s.need(!subject.many || subject.det != definite || d.Cond == nil || !refersTo(d, subject.ref), "it could last for each apart or for all")
	resized := len(l.changes) == 1 && contains[ir.SetSize](l.changes) && len(s.steps) == 0 && subject.det == definite && len(l.rules) == 0
	s.need(l.tense != stative || resized || d.Kind != "" || s.duration != nil, "it says how something is, and not for how long")
	if noted := s.rulesAbout(subject, l); noted != nil {
		l.rules = rewrite(l.rules, noted)
	}
	effects := s.effectsOf(l, false)
	if len(l.changes) > 0 && subject.det == every && subject.head != playerHead {
		s.note(subject, s.refOf(subject))
	}
	if subject.slot != 0 && reads(d, func(slot ir.Slot) bool { return slot == subject.slot }) { // each has a duration of its own
		s.need(len(l.rules) == 0, "each would need a rule of its own")
		each := ir.Modify{What: bound(subject.slot), Changes: s.changesOf(l)}
		return ir.ForEach{Over: s.refOf(subject), Slot: subject.slot, Do: ir.Apply{Effects: []ir.Continuous{each}, Duration: s.lasts(d)}}
	}
	return s.applying(effects, d)
}

// rulesAbout gives the rewriting that ties rules to a particular subject as it is now, or nil if they need none.
func (s *scope) rulesAbout(subject objects, l lasting) func(ir.Filter) ir.Filter {
	if len(l.rules) == 0 {
		return nil
	}
	was, now := s.matching(subject), s.matching(s.fixed(subject))
	if sameFilter(was, now) {
		return nil
	}
	return func(f ir.Filter) ir.Filter {
		if sameFilter(f, was) {
			return now
		}
		return f
	}
}

// applying creates effects. Those that change the rules go on applying to whatever fits (CR 611.2c), so they must not
// contain what should be worked out only once (CR 608.2h).
func (s *scope) applying(effects []ir.Continuous, d ir.Duration) ir.Effect {
	for _, e := range effects {
		if _, modifies := e.(ir.Modify); modifies {
			continue
		}
		s.need(s.nextWord() != "unless", `"unless" could be judged now or later`)
		s.need(!contains[ir.Measure](e) && !contains[ir.Count](e) && (!s.keepEach || !contains[ir.X](e)) && !follows(e, ir.Host),
			"it could be worked out now or later")
	}
	return s.did("apply", ir.Apply{Effects: effects, Duration: s.lasts(d)})
}

// oneOfThese lets you choose, as the ability resolves, which of several things becomes so.
func (s *scope) oneOfThese(until phrase[ir.Duration], options []lasting) ir.Effect {
	deeds := len(s.deeds)
	choice := ir.OneOf{By: you, Options: mapped(options, func(l lasting) ir.Effect {
		return s.applied(until, func() lasting { return l })
	})}
	s.deeds = s.deeds[:deeds]
	return s.did("choose between", choice)
}

// Each act is reluctant, so that "gets +1/+1 and gains flying" is one effect and not two.
func init() {
	act.rule("{lasting,and} [{duration}]", func(s *scope, list []phrase[lasting], d phrase[ir.Duration]) ir.Effect {
		return s.applied(d, func() lasting { return s.allOf(list...) })
	}).reluctantly()
	clause.rule("{statement} [{duration}]", (*scope).applying).reluctantly()
	clause.rule("{subject} {lasting,and} and {subject} {lasting,and} {duration}",
		func(s *scope, a phrase[objects], first []phrase[lasting], b phrase[objects], second []phrase[lasting], d phrase[ir.Duration]) ir.Effect {
			part := func(subject phrase[objects], list []phrase[lasting]) ir.Effect {
				defer s.expire(len(s.mentions))
				defer s.about(subject.bind(s), present)()
				return s.applied(d, func() lasting { return s.allOf(list...) })
			}
			return seq(part(a, first), part(b, second))
		}).reluctantly().reluctantly()

	// "It's a Zombie" after "return it to the battlefield" holds as it arrives (CR 611.2e).
	rider.rule("{subject} {lasting,and} [, and it {lasting,and}]", func(s *scope, o objects, list, more []phrase[lasting]) struct{} {
		s.agree(len(more) == 0 || !o.many)
		defer s.about(o, present)()
		l := s.allOf(slices.Concat(list, more)...)
		s.agree(l.tense == stative && len(l.rules) == 0 && o.det == definite)
		changes, found := s.changesOf(l), false
		s.need(!contains[ir.Bound](changes), "it depends on what is arriving")
		steps := rewrite(s.steps, func(e ir.Effect) ir.Effect {
			b, _ := e.(ir.Bind)
			move, ok := b.Do.(ir.Move)
			if !ok || move.To.Zone != mtg.Battlefield || !sameRef(o.ref, move.What) && !sameRef(o.ref, bound(b.Slot)) {
				return e
			}
			move.To.As, found = slices.Concat(move.To.As, changes), true
			b.Do = move
			return b
		})
		s.agree(found)
		s.steps = steps
		return struct{}{}
	})
}

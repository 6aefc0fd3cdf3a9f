package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// fitting lists the actions that a deed can mean, by index, the likeliest first. If byCost, an ability with the same
// cost stands in for one whose text is not found.
func (p *play) fitting(d *deed, seat game.Seat, actions []game.Action, byCost bool) []int {
	var found []int
	for i := range actions {
		if p.fits(d, &actions[i]) {
			found = append(found, i)
		}
	}
	if cost, _, hasCost := strings.Cut(d.ability, ":"); found == nil && byCost && d.verb == activate && hasCost && p.sourcesOf(d, seat) == nil {
		return p.fitting(&deed{verb: activate, card: d.card, ability: cost + ":", keywordCost: cost}, seat, actions, false)
	}
	oddness := func(i int) int {
		if a := &actions[i]; d.verb == cast && a.Using() != "" || d.verb == addMana && !strings.HasPrefix(a.Text(), "{T}:") {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(found, func(a, b int) int { return oddness(a) - oddness(b) })
	return found
}

func (p *play) fits(d *deed, a *game.Action) bool {
	if d.verb == cast || d.verb == playLand {
		if d.verb == cast && a.Kind != game.Cast || d.verb == playLand && a.Kind != game.PlayLand {
			return false
		}
		if d.using != "" && p.key(a.Using()) != d.using {
			return false
		}
		// The name of a face means that face, unless the way of casting decides which face is cast.
		faces := p.g.Object(a.Object).Def().Faces()
		isFace := slices.ContainsFunc(faces, func(face *game.Traits) bool { return p.key(face.Name) == d.card.key })
		return p.key(a.Face.Name) == d.card.key || (!isFace || d.using != "") && p.answersTo(a.Object, d.card)
	}
	if a.Ability() == nil || d.card.given() && !p.answersTo(a.Object, d.card) {
		return false
	}
	if d.verb == addMana {
		return a.Kind == game.ActivateMana
	}
	if d.keywordCost != "" && a.Using() != "" && strings.HasSuffix(p.key(a.Text()), " "+p.key(d.keywordCost)) {
		return true
	}
	return p.key(a.Using()) == p.key(d.ability) || p.beginsWith(a.Text(), d.ability, a.Object) ||
		p.beginsWith(ir.TextOf(a.Ability()), d.ability, a.Object)
}

// sourcesOf lists the objects that a deed is about, whether or not it can be done now.
func (p *play) sourcesOf(d *deed, seat game.Seat) []game.ID {
	var ids []game.ID
	for o := range p.objectsIn(mtg.Anywhere) {
		named := p.answersTo(o.ID(), d.card)
		switch {
		case o.IsAbility():
		case d.verb == cast || d.verb == playLand:
			if named || slices.ContainsFunc(o.Def().Faces(), func(face *game.Traits) bool { return p.key(face.Name) == d.card.key }) {
				ids = append(ids, o.ID())
			}
		case o.Controller() == seat && (named || !d.card.given()):
			for ability := range o.Traits().Abilities() {
				if p.beginsWith(ir.TextOf(ability), d.ability, o.ID()) {
					ids = append(ids, o.ID())
					break
				}
			}
		}
	}
	return ids
}

// whyNot explains why no action fits a deed.
func (p *play) whyNot(d *deed, seat game.Seat) string {
	if !p.careful {
		return ""
	}
	var reasons []string
	for _, id := range p.sourcesOf(d, seat) {
		if reason := p.g.WhyNot(seat, id); reason != "" && !slices.Contains(reasons, reason) && len(reasons) < 3 {
			reasons = append(reasons, reason)
		}
	}
	var possible []string
	for _, a := range p.g.Legal(seat) {
		if a.Kind != game.Pass && (a.Kind != game.ActivateMana || d.verb == addMana) {
			possible = append(possible, p.describeAction(&a))
		}
	}
	return fmt.Sprintf("%s; what they can do is: %s", cmp.Or(strings.Join(reasons, "; "), "no action fits"), tally(possible))
}

func (p *play) describeAction(a *game.Action) string {
	switch {
	case a.Kind == game.PlayLand:
		return "play " + a.Face.Name
	case a.Kind == game.Cast && a.Using() == "":
		return "cast " + a.Face.Name
	case a.Kind == game.Cast:
		return "cast " + a.Face.Name + " using " + a.Using()
	}
	return fmt.Sprintf("activate %q of %s", a.Text(), p.g.Describe(a.Object))
}

// could says whether a player's being able to do a deed is as wanted, and what was found.
func (p *play) could(seat game.Seat, d *deed, want bool) (holds bool, found string) {
	actions := p.g.Legal(seat)
	if fitting := p.fitting(d, seat, actions, want); fitting != nil {
		return want, "that they can " + p.describeAction(&actions[fitting[0]])
	}
	if !want {
		return true, ""
	}
	return false, "that they cannot: " + p.whyNot(d, seat)
}

// attempt is a move that is being tried, one fitting action after another, at one moment of priority.
type attempt struct {
	untried  []int // indices of actions
	underWay bool  // one has been chosen

	// What to go back to.
	before *game.Game
	unused [][]*entry
	logged int
	taped  tape

	targets []name                // those not yet chosen
	mana    [mtg.NumManaTypes]int // the types not yet chosen
}

// begin tries to make a move that casts, plays or activates something.
func (p *play) begin(m *move, q *game.Question) game.Answer {
	fitting := p.fitting(&m.deed, m.seat, q.Actions, true)
	if fitting == nil {
		if p.obstacle == "" || len(p.g.Zone(mtg.Stack, 0)) == 0 {
			p.obstacle = p.whyNot(&m.deed, m.seat)
		}
		return pass
	}
	first, _ := decide(p, 0, p.otherActions(q.Actions, fitting))
	p.attempt = &attempt{
		untried: slices.Concat(fitting[first:], fitting[:first]),
		before:  p.g.Clone(nil), unused: slices.Clone(p.unused), logged: len(p.log), taped: p.tape.mark(),
	}
	answer, _ := p.pursue(q)
	return answer
}

// pursue goes on with an attempt when a player has priority. It is over if the move has been made.
func (p *play) pursue(q *game.Question) (answer game.Answer, over bool) {
	a, m := p.attempt, p.due()
	switch {
	case a.underWay:
		if flaw := p.flaw(a, m); flaw != "" {
			return p.abandon(flaw), false
		}
		p.advance()
		return answer, true
	case len(a.untried) == 0:
		p.attempt = nil
		return pass, false
	}
	answer.Picks, a.untried = a.untried[:1], a.untried[1:]
	a.underWay, a.targets, a.mana = true, m.targets, m.mana
	return answer, false
}

// flaw says how a finished action falls short of the move, or is empty.
func (p *play) flaw(a *attempt, m *move) string {
	_, rewound := p.g.Attempts()
	if _, before := a.before.Attempts(); rewound > before {
		return "it could not be completed (CR 733.1)"
	}
	if len(a.targets) > 0 {
		return a.targets[0].text + " could not be targeted"
	}
	if m.verb == addMana {
		now, before := p.g.Pool(m.seat), a.before.Pool(m.seat)
		for i, wanted := range m.mana {
			if wanted > 0 && now[i]-before[i] < wanted {
				return "no mana ability adds that"
			}
		}
	}
	return ""
}

// abandon gives up the action that is under way, and puts the game back to before it.
func (p *play) abandon(why string) game.Answer {
	a := p.attempt
	p.obstacle, a.underWay = why, false
	p.outside = func() error {
		p.adopt(a.before.Clone(nil))
		p.unused, p.log = slices.Clone(a.unused), p.log[:a.logged]
		p.tape.rewind(a.taped)
		return nil
	}
	return stop
}

// moving is the attempt whose own question this is, or nil. Triggered abilities ask theirs before it is over.
func (p *play) moving(q *game.Question) *attempt {
	a := p.attempt
	if a == nil || !a.underWay {
		return nil
	}
	if stack := p.g.Zone(mtg.Stack, 0); len(stack) > len(a.before.Zone(mtg.Stack, 0)) {
		if _, triggered := p.g.StackItem(stack[len(stack)-1]).Meaning.(ir.Triggered); triggered {
			return nil
		}
	}
	return a
}

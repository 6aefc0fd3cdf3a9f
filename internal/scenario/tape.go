package scenario

import (
	"fmt"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// act is an answer, or else a change to the stopped game.
type act struct {
	answer game.Answer
	change func(*game.Game) error
}

// cut is the end of a step of a recording.
type cut struct {
	text string
	acts int // how many lead to it
}

// tape notes what a run does. A nil tape notes nothing.
type tape struct {
	acts     []act
	cuts     []cut  // the first is the opening position, and has no text
	handover int    // the cut at which the last move so far was made
	ended    moment // the step whose end stopped the run, if one did

	// As of the last priority.
	when     moment
	resolved int
	top      string // what was next to resolve

	cutTurn int
}

// mark is the tape as it stands, for rewind.
func (t *tape) mark() tape {
	if t == nil {
		return tape{}
	}
	return *t
}

func (t *tape) rewind(to tape) {
	if t != nil {
		*t = to
	}
}

func (t *tape) cut(p *play, text string) {
	if t.cuts == nil {
		t.cuts, t.cutTurn = []cut{{}}, 1
	}
	if turn := p.g.Turn(); turn > t.cutTurn {
		text, t.cutTurn = fmt.Sprintf("Turn %d: %s", turn, text), turn
	}
	t.cuts = append(t.cuts, cut{text, len(t.acts)})
}

// noteQuestion cuts where something has happened that was no move.
func (t *tape) noteQuestion(p *play, q *game.Question) {
	if t == nil || q.Kind != game.Priority {
		return
	}
	now, stack := p.now(), p.g.Zone(mtg.Stack, 0)
	switch {
	case t.cuts == nil:
		// The empty steps before the first main phase are not worth seeing.
		if m := p.due(); len(stack) > 0 || now.turn > 1 || now.step >= mtg.Main1 || m != nil && m.when == now {
			t.cuts, t.cutTurn = []cut{{acts: len(t.acts)}}, now.turn
		}
	case p.g.Resolved() > t.resolved:
		t.cut(p, "Resolve "+t.top)
	case now != t.when && (now.step == mtg.FirstStrikeDamage || now.step == mtg.CombatDamage):
		t.cut(p, capitalized(stepWords[now.step]))
	case now != t.when && len(stack) > 0 && now.step != mtg.Attackers && now.step != mtg.Blockers:
		t.cut(p, stackWords(p.g, stack[len(stack)-1])+" triggers")
	}
	t.when, t.resolved = now, p.g.Resolved()
	if len(stack) > 0 {
		t.top = stackWords(p.g, stack[len(stack)-1])
	}
}

func (t *tape) noteAnswer(a game.Answer) {
	if t != nil && !a.Stop {
		t.acts = append(t.acts, act{answer: game.Answer{Picks: slices.Clone(a.Picks), Name: a.Name}})
	}
}

func (t *tape) noteChange(change func(*game.Game) error) {
	if t != nil {
		t.acts = append(t.acts, act{change: change})
	}
}

// noteMove cuts after the move that was due. Each resolution has had a cut of its own.
func (t *tape) noteMove(p *play) {
	if t == nil {
		return
	}
	switch m := p.due(); {
	case m.verb != resolve:
		t.cut(p, p.moveWords(m))
	case p.g.Resolved() > t.resolved || p.g.Result().Outcome != game.Playing && t.cuts != nil && t.cuts[len(t.cuts)-1].acts < len(t.acts):
		t.cut(p, "Resolve "+t.top)
		t.resolved = p.g.Resolved()
	}
	t.handover = max(len(t.cuts)-1, 0)
}

func (t *tape) noteStepEnd(p *play, ended moment) {
	if t != nil && p.status != "" {
		t.ended = ended
	}
}

// finish adds the last step, to where the run stopped.
func (t *tape) finish(p *play) {
	if t.cuts == nil {
		t.cuts = []cut{{acts: len(t.acts)}}
	}
	text := "Play on to the end of the game"
	switch m := p.due(); {
	case m != nil:
		text = p.moveWords(m)
	case t.ended.step != 0:
		text = "Play to the end of " + stepWords[t.ended.step]
	case p.g.Result().Outcome == game.Playing:
		text = "Play on to the next question"
	}
	if p.due() == nil && len(p.expect) > 0 {
		text += ", and check"
	}
	t.cut(p, text)
}

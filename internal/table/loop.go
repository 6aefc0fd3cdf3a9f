package table

import (
	"errors"
	"fmt"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/prompt"
)

const (
	// maxRepeats is the most times that one request repeats a sequence.
	maxRepeats = 1000
	// maxStarts is how many of a person's last actions a sequence can begin with.
	maxStarts = 12
)

// loop is a sequence that a person has played once and asked for again (CR 732.2). Each round is really played, so it can
// do nothing illegal. It ends early when an opponent acts, or when the game asks something else than it did the first time.
type loop struct {
	seat        game.Seat
	steps       []step
	next        int // of steps
	done, times int
	allowed     []int // by seat: the rounds that a person has agreed to pass through (CR 732.2b)
}

// starts lists the actions with which the seat could begin a sequence that ends now, the earliest first.
func (p *play) starts(s game.Seat) (starts []int) {
	if q := p.table.asked(s); q == nil || q.Kind != game.Priority || p.loop != nil {
		return nil
	}
	now := momentOf(p.game)
	for i, st := range p.trails[s] {
		if st.label != "" && st.moment == now {
			starts = append(starts, i)
		}
	}
	return starts[max(len(starts)-maxStarts, 0):]
}

func actionsOf(steps []step) (labels []string) {
	for _, st := range steps {
		if st.label != "" {
			labels = append(labels, st.label)
		}
	}
	return labels
}

func (p *play) sequences(s game.Seat) (list [][]string) {
	for _, from := range p.starts(s) {
		list = append(list, actionsOf(p.trails[s][from:]))
	}
	return list
}

func (t *Table) repeat(s game.Seat, r Request) error {
	p, starts := t.play, t.play.starts(s)
	switch {
	case t.asked(s) == nil:
		return errStale
	case r.Sequence < 0 || r.Sequence >= len(starts):
		return errors.New("there is no such sequence to repeat")
	}
	steps := slices.Clone(p.trails[s][starts[r.Sequence]:])
	// Half of the answers that the game has left are kept for the rest of it.
	most := min(maxRepeats, (game.MaxAnswers-len(p.moves))/2/(len(p.moves)-steps[0].move))
	if r.Times < 1 || r.Times > most {
		return fmt.Errorf("this sequence can be repeated from 1 to %d times", most)
	}
	l := &loop{seat: s, steps: steps, times: r.Times, allowed: make([]int, len(t.Chairs))}
	m, ok := l.answer(p.game, p.open)
	if !ok {
		return fmt.Errorf("%q cannot be done now", steps[0].label)
	}
	p.announce(s, fmt.Sprintf("asks to repeat a sequence %s", prompt.Count(r.Times, "time")), "732.2")
	p.loop = l
	p.choose(m)
	return nil
}

// allow has an opponent pass until so many more rounds are over.
func (t *Table) allow(s game.Seat, r Request) error {
	q, l := t.asked(s), t.play.loop
	switch {
	case q == nil:
		return errStale
	case l == nil || q.Kind != game.Priority:
		return errors.New("nothing is being repeated")
	case r.Times < 1 || r.Times > l.times-l.done:
		return fmt.Errorf("from 1 to %d rounds can be let through", l.times-l.done)
	}
	l.allowed[s] = l.done + r.Times
	t.play.choose(move{Seat: s, Picks: q.Default})
	return nil
}

// answer repeats the next step, if the question is the one that it answered.
func (l *loop) answer(g *game.Game, q *game.Question) (m move, ok bool) {
	if q.Why.IsPayment() && (l.next == len(l.steps) || l.steps[l.next].why != q.Why) {
		return move{Seat: l.seat, Picks: q.Default}, true
	}
	if l.next == len(l.steps) {
		return m, false
	}
	if m, ok = l.steps[l.next].again(g, q); ok {
		l.next++
	}
	m.Seat = l.seat
	return m, ok
}

// byLoop answers for the person whose loop it is, and for the people who have let it run.
func (p *play) byLoop(s game.Seat, q *game.Question) (m move, ok bool) {
	l := p.loop
	if s != l.seat {
		return move{Seat: s, Picks: q.Default}, q.Kind == game.Priority && l.done < l.allowed[s]
	}
	if l.next == len(l.steps) && q.Kind == game.Priority {
		if l.next, l.done = 0, l.done+1; l.done == l.times {
			p.endLoop("")
			return m, false
		}
	}
	if m, ok = l.answer(p.game, q); !ok {
		p.endLoop(", since it cannot go on as it was shown")
	}
	return m, ok
}

// interrupt ends the loop if a move is an opponent's action or a concession.
func (p *play) interrupt(q *game.Question, m move) {
	if m.Concede || m.Seat != p.loop.seat && q.Kind == game.Priority && m.Picks[0] != 0 {
		p.endLoop(", since " + p.deal.Seats[m.Seat].Name + " interrupts")
	}
}

func (p *play) endLoop(why string) {
	l := p.loop
	p.loop, p.keeps = nil, l.seat
	p.announce(l.seat, fmt.Sprintf("stops after %s%s", prompt.Count(l.done, "repeat"), why), "732.2")
}

// announce tells everyone of something that the table does, and not the game.
func (p *play) announce(s game.Seat, text, rule string) {
	line := Line{Turn: p.game.Turn(), Seat: int(s), Text: p.deal.Seats[s].Name + " " + text, Rule: rule}
	for seat, b := range p.bots {
		if b == nil {
			p.logs[seat].add(line)
		}
	}
	p.publicLog.add(line)
}

func (l *loop) shown() *Loop {
	if l == nil {
		return nil
	}
	return &Loop{Seat: int(l.seat), Done: l.done, Times: l.times}
}

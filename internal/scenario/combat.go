package scenario

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// declaration is a legal answer to a question of attackers or blockers.
type declaration struct {
	picks []int
	kept  []int // which of the move's pairs it has
}

// declare answers with the declaration that keeps the most of what the script lists. Whether that is enough is settled
// when the move's turn comes.
func (p *play) declare(q *game.Question) game.Answer {
	var pairs []pair
	for i := p.next; i < len(p.script) && p.script[i].when == p.now(); i++ {
		if m := &p.script[i]; m.verb == attack || m.verb == block {
			pairs = m.pairs
			break
		}
	}
	if p.made == nil {
		p.made = make([]bool, len(pairs))
	}
	s := declaring{q: q, ways: make([][][2]int, len(pairs))}
	for i, listed := range pairs {
		if !p.made[i] {
			s.ways[i] = p.waysToDeclare(q, listed)
		}
	}
	found := s.best()
	d, departed := decide(p, found[0], slices.Values(found[1:]))
	if departed {
		p.notef("%s tries another way to %s", p.players[q.Seat].name, q.Why)
	}
	for _, i := range d.kept {
		p.made[i] = true
	}
	if s.objection != nil {
		p.obstacle = s.objection.Error()
	}
	return game.Answer{Picks: d.picks}
}

// waysToDeclare lists the picks that a listed pair can mean.
func (p *play) waysToDeclare(q *game.Question, listed pair) [][2]int {
	next := q.Seat
	for next == q.Seat || p.g.Lost(next) {
		next = (next + 1) % game.Seat(len(p.players))
	}
	var ways [][2]int
	for c, option := range q.Options {
		for at, id := range option.Against {
			if p.answersTo(option.Object, listed.creature) && (p.answersTo(id, listed.against) || !listed.against.given() && id == next.ID()) {
				ways = append(ways, [2]int{c, at})
			}
		}
	}
	return ways
}

// settleDeclaration ends an attack or block move. With strict choices, all that it lists must have been declared.
func (p *play) settleDeclaration(m *move) bool {
	for i, listed := range m.pairs {
		if !p.open && (i >= len(p.made) || !p.made[i]) {
			p.obstacle = cmp.Or(p.obstacle, fmt.Sprintf("%s cannot %s %s", listed.creature, m.verb, cmp.Or(listed.against.text, "the next opponent")))
			p.failMove(m, "")
			return false
		}
	}
	p.declared, p.made = true, nil
	return true
}

// declaring is the search for legal declarations.
type declaring struct {
	q    *game.Question
	ways [][][2]int // for each listed pair

	tried     int
	found     []declaration
	objection error // to the first declaration that was illegal
}

// best lists the legal declarations that keep the most listed pairs, and add others only if they must.
func (s *declaring) best() []declaration {
	possible := 0
	for _, ways := range s.ways {
		possible += min(len(ways), 1)
	}
	for keep := possible; keep >= 0 && s.found == nil; keep-- {
		for _, add := range []func(declaration){s.try, s.addFewest, s.addDefault} {
			if s.tried = 0; s.found == nil {
				s.keep(declaration{}, 0, keep, add)
			}
		}
	}
	if s.found == nil {
		return []declaration{{picks: slices.Clone(s.q.Default)}}
	}
	return s.found
}

func (s *declaring) exhausted() bool { return s.tried > maxTried || len(s.found) > maxAlternatives }

func (s *declaring) try(d declaration) {
	s.tried++
	same := func(other declaration) bool { return slices.Equal(pairsOf(other.picks), pairsOf(d.picks)) }
	if err := s.q.Check(d.picks); err != nil {
		s.objection = cmp.Or(s.objection, err)
	} else if !slices.ContainsFunc(s.found, same) {
		s.found = append(s.found, d)
	}
}

func pairsOf(picks []int) [][2]int {
	var pairs [][2]int
	for pair := range slices.Chunk(picks, 2) {
		pairs = append(pairs, [2]int(pair))
	}
	slices.SortFunc(pairs, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	return pairs
}

// uses counts a creature's pairs in a declaration, and says whether this one is among them.
func (d declaration) uses(way [2]int) (count int, has bool) {
	for pair := range slices.Chunk(d.picks, 2) {
		if pair[0] == way[0] {
			count, has = count+1, has || pair[1] == way[1]
		}
	}
	return count, has
}

func (d declaration) with(way [2]int) declaration {
	return declaration{append(slices.Clip(d.picks), way[:]...), d.kept}
}

// keep visits the ways to declare so many more of the listed pairs, from one on. A creature that is already declared is
// the last resort: only some blockers can be declared twice.
func (s *declaring) keep(d declaration, from, more int, visit func(declaration)) {
	if s.tried++; more == 0 {
		visit(d)
		return
	}
	for i := from; i+more <= len(s.ways); i++ {
		for _, again := range []bool{false, true} {
			for _, way := range s.ways[i] {
				count, has := d.uses(way)
				if s.exhausted() || has || again != (count > 0) || again && s.q.Kind == game.Attackers {
					continue
				}
				next := d.with(way)
				next.kept = append(slices.Clip(d.kept), i)
				s.keep(next, i+1, more-1, visit)
			}
		}
	}
}

// addFewest adds one or two creatures that were not listed, but only those that a requirement calls for: with nothing
// listed, the declaration must be illegal too.
func (s *declaring) addFewest(d declaration) {
	if len(s.q.Default) == 0 {
		return
	}
	var free [][2]int
	for c, option := range s.q.Options {
		for at := range option.Against {
			if count, _ := d.uses([2]int{c, at}); count == 0 {
				free = append(free, [2]int{c, at})
			}
		}
	}
	for _, way := range free {
		s.try(d.with(way))
	}
	for i := 0; i < len(free) && s.found == nil && !s.exhausted(); i++ {
		for _, second := range free[i+1:] {
			s.try(d.with(free[i]).with(second))
		}
	}
}

// addDefault adds the creatures of the engine's own declaration, which obeys every requirement that it can.
func (s *declaring) addDefault(d declaration) {
	listed := d
	for way := range slices.Chunk(s.q.Default, 2) {
		if count, _ := listed.uses([2]int(way)); count == 0 {
			d = d.with([2]int(way))
		}
	}
	s.try(d)
}

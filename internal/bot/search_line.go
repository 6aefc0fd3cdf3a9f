package bot

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// line is one seat's answers in a row. It names cards and not options, so it can be followed in any deal.
type line []move

// move is an answer.
type move struct {
	moment
	parts []part
}

// moment is when a question is asked.
type moment struct {
	why   game.Why
	step  mtg.Steps
	stack int
}

// part is an action, an option, a number or a name.
type part struct {
	row  game.ID   // 0 for a card that is seen in a hand, library or graveyard, since its copies are alike
	card *game.Def // if it is seen
	zone mtg.Zones
	seat game.Seat
	face *game.Traits
	word string
	text string
	n    int
}

func momentOf(g *game.Game, q *game.Question) moment {
	return moment{q.Why, g.Step(), len(g.Zone(mtg.Stack, q.Seat))}
}

func objectPart(g *game.Game, me game.Seat, id game.ID) part {
	o := g.Object(id)
	switch {
	case id == 0, !o.SeenBy(me), o.Def() == nil:
		return part{row: id}
	case o.Zone()&(mtg.Hand|mtg.Library|mtg.Graveyard) != 0:
		return part{card: o.Def(), zone: o.Zone(), seat: o.Owner()}
	}
	return part{row: id, card: o.Def(), zone: o.Zone(), seat: o.Controller()}
}

// kind is the part without what tells it from another copy of the same card.
func (p part) kind() part {
	if p.card != nil {
		p.row = 0
	}
	return p
}

// among finds the part among n others. What a line makes can have another row in another deal, so a copy will do.
func (p part) among(n int, other func(int) (part, bool)) int {
	found := -1
	for i := range n {
		switch o, free := other(i); {
		case !free:
		case o == p:
			return i
		case found < 0 && o.kind() == p.kind():
			found = i
		}
	}
	return found
}

func actionPart(g *game.Game, me game.Seat, a *game.Action) part {
	p := objectPart(g, me, a.Object)
	p.face, p.word, p.text, p.n = a.Face, a.Using(), a.Text(), int(a.Kind)
	return p
}

func optionPart(g *game.Game, me game.Seat, o *game.Option) part {
	p := objectPart(g, me, o.Object)
	p.word, p.n = o.Word, o.N
	return p
}

func moveOf(g *game.Game, q *game.Question, a game.Answer) move {
	if q.Kind == game.Name {
		return move{momentOf(g, q), []part{{word: a.Name}}}
	}
	picks := a.Picks
	m := move{momentOf(g, q), make([]part, len(picks))}
	for i, pick := range picks {
		switch q.Kind {
		case game.Priority:
			m.parts[i] = actionPart(g, q.Seat, &q.Actions[pick])
		case game.Pick, game.Order:
			m.parts[i] = optionPart(g, q.Seat, &q.Options[pick])
		case game.Attackers, game.Blockers:
			if i%2 == 0 {
				m.parts[i], m.parts[i+1] = part{row: q.Options[pick].Object}, part{row: q.Options[pick].Against[picks[i+1]]}
			}
		default:
			m.parts[i].n = pick
		}
	}
	return m
}

func (m move) passes() bool { return m.why == game.WhyPriority && m.parts[0].n == int(game.Pass) }

// acts says whether the move casts a spell or activates an ability.
func (m move) acts() bool {
	return m.why == game.WhyPriority && !m.passes() && m.parts[0].n != int(game.PlayLand)
}

func (m move) same(other move) bool {
	return m.moment == other.moment && slices.Equal(m.parts, other.parts)
}

// answer gives the move as an answer to a question, if it is a legal one.
func (m move) answer(g *game.Game, q *game.Question) (game.Answer, bool) {
	if q.Kind == game.Name {
		if len(m.parts) != 1 {
			return game.Answer{}, false
		}
		return game.Answer{Name: m.parts[0].word}, q.CheckName(m.parts[0].word) == nil
	}
	picks := slices.Repeat([]int{-1}, len(m.parts))
	for i, p := range m.parts {
		switch q.Kind {
		case game.Priority:
			picks[i] = p.among(len(q.Actions), func(j int) (part, bool) { return actionPart(g, q.Seat, &q.Actions[j]), true })
		case game.Pick, game.Order:
			picks[i] = p.among(len(q.Options), func(j int) (part, bool) {
				return optionPart(g, q.Seat, &q.Options[j]), q.Repeats || !slices.Contains(picks, j)
			})
		case game.Attackers, game.Blockers:
			if i%2 == 0 {
				picks[i] = slices.IndexFunc(q.Options, func(o game.Option) bool { return o.Object == p.row })
			} else {
				picks[i] = slices.Index(q.Options[picks[i-1]].Against, p.row)
			}
		default:
			picks[i] = p.n
		}
		if picks[i] < 0 {
			return game.Answer{}, false
		}
	}
	return game.Answer{Picks: picks}, q.Check(picks) == nil
}

// follow gives the line's answer to a question, and what is left of the line. A question that the line did not foresee
// leaves it whole, and one that it foresaw in vain is skipped. An action or a target that is no longer possible ends it.
func (l line) follow(g *game.Game, q *game.Question) (a game.Answer, rest line, ok bool) {
	now := momentOf(g, q)
	for i, m := range l {
		if m.moment == now {
			if a, ok = m.answer(g, q); !ok && (isDecision(q) || q.Why == game.WhyTarget) {
				return a, nil, false
			}
			return a, l[i+1:], ok
		}
		if overtaken := q.Kind == game.Priority && m.why != game.WhyPriority && m.step == now.step && m.stack > now.stack; !overtaken && !m.passes() {
			break
		}
	}
	return a, l, false
}

// digest hashes the move by its kind of parts, the same on any machine.
func (m move) digest(hash uint64) uint64 {
	for _, p := range m.parts {
		hash = p.digest(hash)
	}
	return hash
}

func (p part) digest(hash uint64) uint64 {
	if p.card != nil {
		hash = stirText(hash, p.card.Name)
	}
	if p.face != nil {
		hash = stirText(hash, p.face.Name)
	}
	hash = stir(stir(hash, uint64(p.kind().row)<<32^uint64(p.zone)<<8^uint64(p.seat)), uint64(p.n))
	return stirText(stirText(hash, p.word), p.text)
}

// topic hashes what a question is about, whenever it is asked.
func topic(q *game.Question) uint64 { return stirText(stirText(uint64(q.Slot), string(q.Why)), q.Text) }

// stir is a step of SplitMix64.
func stir(hash, n uint64) uint64 {
	hash += n + 0x9e3779b97f4a7c15
	hash = (hash ^ hash>>30) * 0xbf58476d1ce4e5b9
	hash = (hash ^ hash>>27) * 0x94d049bb133111eb
	return hash ^ hash>>31
}

func stirText(hash uint64, text string) uint64 {
	for i := range len(text) {
		hash = hash*131 + uint64(text[i])
	}
	return stir(hash, 0)
}

// steering is how the seat plays the rest of the turn once its line has run out, and what is noted of that.
type steering struct {
	notes    bool // note the answers
	branches bool // and the others that could have been given
	holds    bool // cast nothing more in a main phase
	whim     whim

	made  line
	forks []fork
	steps int  // how much there was to do: see step
	named bool // a card was named
	wins  bool
	short int // the life that the opponents had left

	deeds []uint64 // the digest of each action taken
	mana  int      // what was available before the last of them, while its yield is still to be seen
}

// fork is a question of a simulation that had other answers.
type fork struct {
	after    int    // how many moves
	position uint64 // tells it from the same question reached another way
	topic    uint64
	mana     int // available then
	others   []move
}

// steer answers for the searching seat in the first turn.
func (p *simulator) steer(g *game.Game, q *game.Question, h *heuristic) game.Answer {
	a, left, planned := p.left.follow(g, q)
	chosen := planned
	if p.left = left; !planned && len(left) == 0 && atLeisure(g, q.Kind, q.Seat) {
		a, chosen = p.ownAction(g, q)
	}
	if chosen {
		h.adopt(g, q, a.Picks)
	} else if a = h.Answer(g, q); p.whim.steps > 0 {
		a = p.whim.amend(g, q, a)
	}
	if !p.notes {
		return a
	}
	m := moveOf(g, q, a)
	// A set of things is improved one thing at a time, so the line's last answer may be changed again.
	again := q.Kind == game.Attackers || q.Kind == game.Blockers || q.Kind == game.Order || q.Kind == game.Pick && q.Max > 1
	if p.branches && (len(left) == 0 && (!planned || again) || p.whim.steps > 0) && len(p.deeds) <= maxForkSteps && hasChoice(g, q) {
		f := fork{after: len(p.made), position: g.Position(q), others: alternatives(g, q, a)}
		if p.whim.seed != 0 { // only a search with whims needs these
			f.topic, f.mana = topic(q), g.Available(q.Seat)
		}
		p.forks = append(p.forks, f)
	}
	p.step(g, q, m)
	p.made, p.named = append(p.made, m), p.named || q.Kind == game.Name
	return a
}

// finish notes how the simulation ended.
func (s *steering) finish(g *game.Game, me game.Seat) {
	s.wins = g.Result().Outcome == game.Won && g.Result().Winner == me
	for other := range game.Seat(g.Seats()) {
		if other != me && !g.Lost(other) {
			s.short += g.Life(other)
		}
	}
}

// maxForkSteps is the most actions after which a line still branches. Past it the line is a loop.
const maxForkSteps = 24

// atLeisure says whether a question is for an action in the seat's own main phase, with the stack empty.
func atLeisure(g *game.Game, kind game.Kind, me game.Seat) bool {
	return kind == game.Priority && g.Active() == me && g.Step()&mtg.MainPhases != 0 && len(g.Zone(mtg.Stack, me)) == 0
}

// ownAction chooses an action, unless that is left to the heuristic.
func (p *simulator) ownAction(g *game.Game, q *game.Question) (game.Answer, bool) {
	if p.holds {
		land := slices.IndexFunc(q.Actions, func(a game.Action) bool { return a.Kind == game.PlayLand })
		return game.Answer{Picks: []int{max(land, pass)}}, true
	}
	if p.whim.steps == 0 {
		return game.Answer{}, false
	}
	return game.Answer{Picks: []int{p.whim.act(g, q, p.deeds)}}, true
}

// step counts each action, but no more than twice, and once more if it leaves more mana than there was. A card
// that is searched for counts twice, unless only plain lands could be found.
func (s *steering) step(g *game.Game, q *game.Question, m move) {
	if s.mana > 0 && q.Kind == game.Priority && m.stack == 0 {
		if g.Available(q.Seat) >= s.mana {
			s.steps++
		}
		s.mana = 0
	}
	if q.Why == game.WhySearch && slices.ContainsFunc(q.Options, func(o game.Option) bool { return !isPlainLand(g.Object(o.Object)) }) {
		s.steps += 2 * len(m.parts)
	}
	if !m.acts() {
		return
	}
	deed := m.digest(0)
	if s.deeds = append(s.deeds, deed); s.whim.seed != 0 && count(s.deeds, deed) <= 2 {
		s.steps, s.mana = s.steps+1, g.Available(q.Seat)+1
	}
}

// isPlainLand says whether a card is a land that is basic or has a land type, and so is likely to be only for mana.
func isPlainLand(o *game.Object) bool {
	return isType(o, mtg.Land) && (isType(o, mtg.Basic) || len(o.Traits().Subtypes) > 0)
}

func count(deeds []uint64, deed uint64) (n int) {
	for _, d := range deeds {
		if d == deed {
			n++
		}
	}
	return n
}

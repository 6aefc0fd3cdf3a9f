package bot

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// heuristic plays by rules of thumb. It uses no chance, so it ignores its seed.
type heuristic struct {
	memory
	survey
	profiles map[*game.Traits]*profile // by printed face

	tweaks  []tweak
	plays   []play
	ranking []ranked
	picks   []int
	field   field
}

// memory is what the bot carries from one question to the next.
type memory struct {
	turn, actions int // how often it has acted in that turn
	accepted      int // optional effects, in that turn
	plan          plan
	reach, stock  int // the damage to a player that it could deal from its hand: with the mana that it has, and with any
}

// plan is what the bot had in mind for the spell or ability that it is putting on the stack.
type plan struct {
	text     string
	resolved int // Game.Resolved at the time; the plan is stale once that moves on
	x        int
	slots    slots
}

// survey is what the bot has worked out about the position in which it is asked.
type survey struct {
	g          *game.Game
	me         game.Seat
	responding bool    // an opponent's spell or ability is about to resolve, after what the bot is doing
	threat     game.ID // that one
	effort     int     // what is left of maxEffort

	found *game.Object // the card that a search is showing it

	lands     [game.MaxPlayers]int
	handLands int
	sources   [mtg.NumManaTypes]int // its permanents that make each type of mana
	shackled  []tweak               // what attached permanents forbid

	watchers int // its permanents that trigger on spells

	victim    game.ID // what the threat would take from it
	hasVictim bool
	rescues   bool // the play being judged makes use of the victim

	baseline    int // outlook with no tweaks
	hasBaseline bool
	looking     bool // outlook is being worked out
	timely      bool // the play being judged matters to the combat or the stack as they are now
}

// maxEffort bounds the objects looked at for one question, so that a huge board makes the bot careless and not slow.
const maxEffort = 100_000

// maxAccepted bounds the optional effects accepted in one turn, so that the bot leaves a loop that it gains by.
const maxAccepted = 100

func (h *heuristic) Reset(uint64) { h.memory = memory{} }

func (h *heuristic) Clone() Bot { return &heuristic{memory: h.memory} }

func (h *heuristic) Answer(g *game.Game, q *game.Question) game.Answer {
	if h.turn != g.Turn() {
		h.memory = memory{turn: g.Turn()}
	}
	if h.plan.resolved != g.Resolved() {
		h.plan = plan{resolved: g.Resolved()}
	}
	if q.Answerer != q.Seat && q.Kind != game.Name { // for an opponent whom it controls, it does as little as it can
		return game.Answer{Picks: q.Default}
	}
	h.picks = h.picks[:0]
	if q.Kind == game.Priority {
		h.picks = append(h.picks, h.act(g, q))
		return game.Answer{Picks: h.picks}
	}
	h.look(g, q.Seat)
	switch q.Kind {
	case game.Confirm:
		optional := q.Why == game.WhyMay
		if h.picks = append(h.picks, 0); (!optional || h.accepted < maxAccepted) && h.confirm(q) {
			if h.picks[0] = 1; optional {
				h.accepted++
			}
		}
	case game.Number:
		h.picks = append(h.picks, h.number(q))
	case game.Pick, game.Order:
		h.pick(q)
	case game.Divide:
		h.divide(q)
	case game.Attackers:
		h.attack(q)
	case game.Blockers:
		h.block(q)
	case game.Name:
		return game.Answer{Name: h.name(q)}
	}
	return legal(q, h.picks)
}

// look takes stock of the position.
func (h *heuristic) look(g *game.Game, me game.Seat) {
	h.survey = survey{g: g, me: me, effort: maxEffort, shackled: h.shackled[:0]}
	for _, id := range g.Zone(mtg.Battlefield, me) {
		o := g.Object(id)
		p := h.profile(o)
		if isType(o, mtg.Land) {
			h.lands[o.Controller()]++
		}
		if o.Controller() == me {
			if p.watchesSpells {
				h.watchers++
			}
			for rest := p.mana; rest != 0; rest &= rest - 1 {
				h.sources[rest.Index()]++
			}
		}
		if o.Host() != 0 && p.hostLimits != 0 {
			h.shackled = append(h.shackled, tweak{id: o.Host(), limits: p.hostLimits})
		}
	}
	for _, id := range g.Zone(mtg.Hand, me) {
		if isType(g.Object(id), mtg.Land) {
			h.handLands++
		}
	}
	stack := g.Zone(mtg.Stack, me)
	for i := len(stack) - 1; i >= max(len(stack)-2, 0) && !h.responding; i-- {
		if id := stack[i]; g.Object(id).Controller() != me && id != g.Resolving() {
			h.responding, h.threat = true, id
		}
	}
}

func (h *heuristic) hasPermanent(s game.Seat) bool {
	return slices.ContainsFunc(h.g.Zone(mtg.Battlefield, s), func(id game.ID) bool { return h.g.Object(id).Controller() == s })
}

// side is 1 for the bot's own seat and -1 for any other.
func (h *heuristic) side(s game.Seat) int {
	if s == h.me {
		return 1
	}
	return -1
}

// known says whether the bot may read an object's characteristics. Every look at a card that can be hidden asks here first.
func (h *heuristic) known(o *game.Object) bool {
	hidden := o.Zone()&(mtg.HiddenZones|mtg.Outside) != 0 || o.Zone() == mtg.Exile && o.FaceDown()
	return !hidden || o.SeenBy(h.me) || o == h.found
}

// opponents yields the other players who are still in the game.
func (h *heuristic) opponents(yield func(game.Seat) bool) {
	for s := range game.Seat(h.g.Seats()) {
		if s != h.me && !h.g.Lost(s) && !yield(s) {
			return
		}
	}
}

func isType(o *game.Object, t mtg.Types) bool { return o.Traits().Types&t != 0 }

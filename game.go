package verbatim

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// The errors that a caller may want to tell apart, with [errors.Is].
var (
	// ErrIllegal is in the error for an answer that was refused. The game has not changed.
	ErrIllegal = errors.New("illegal answer")
	// ErrOver is the error for playing on in a game that has ended.
	ErrOver = errors.New("the game is over")
	// ErrFault is in the error of a game in which the engine has gone wrong. The game's outcome is [Faulted].
	ErrFault = errors.New("the engine has met a fault")
)

// Setup is all that decides a game, apart from its answers.
type Setup struct {
	Decks []*Deck // by seat: from 2 to 16, of the same Cards. If any has a commander, the game is Commander.
	Seed  uint64  // of all shuffles, flips and rolls
	First int     // the seat that takes the first turn
}

// Game is a game that stands at a question, or has ended. Only one goroutine may use it at a time, even to read it. Its
// clones are independent of it.
type Game struct {
	engine *game.Game
	asked  game.Seat // who answers the open question
	midway bool      // it is not one of priority, so the engine gets back to it by replaying
	fault  error
}

// NewGame shuffles and deals, and stops at the first question.
func NewGame(setup Setup) (*Game, error) {
	if n := len(setup.Decks); n < 2 || n > game.MaxPlayers {
		return nil, fmt.Errorf("a game has from 2 to %d decks; this has %d", game.MaxPlayers, n)
	}
	if err := checkSeat(setup.First, len(setup.Decks)); err != nil {
		return nil, fmt.Errorf("who goes first: %w", err)
	}
	cfg := &game.Config{Seed: setup.Seed, First: game.Seat(setup.First)}
	for seat, d := range setup.Decks {
		if d == nil || d.cards == nil || d.cards != setup.Decks[0].cards {
			return nil, fmt.Errorf("seat %d needs a deck, from the same Cards as the others", seat)
		}
		player := d.player
		player.Name = "Seat " + strconv.Itoa(seat)
		cfg.Players, cfg.Commander = append(cfg.Players, player), cfg.Commander || len(player.Commanders) > 0
	}
	cfg.CardNamed = setup.Decks[0].cards.catalog.Named
	g := &Game{engine: &game.Game{}}
	var refusal error
	if err := errors.Join(g.guard(func() { refusal = g.engine.Reset(cfg) }), refusal); err != nil {
		return nil, err
	}
	if err := g.visit(func(*game.Question) {}); err != nil {
		return nil, err
	}
	return g, nil
}

func checkSeat(seat, seats int) error {
	if seat < 0 || seat >= seats {
		return fmt.Errorf("there is no seat %d; the seats are 0 to %d", seat, seats-1)
	}
	return nil
}

// guard turns a panic into the game's fault. The engine may then be in any state, so it is not used again.
func (g *Game) guard(work func()) (err error) {
	defer func() {
		if r := recover(); r != nil {
			g.fault = fmt.Errorf("%w: %v", ErrFault, r)
		}
		err = g.fault
	}()
	if g.fault == nil {
		work()
	}
	return nil
}

// agent is a game.Agent.
type agent func(*game.Question) game.Answer

func (a agent) Answer(_ *game.Game, q *game.Question) game.Answer { return a(q) }

var stop = game.Answer{Stop: true}

// run asks the open question again, and goes on until the agent stops or the game ends.
func (g *Game) run(oftenCloned bool, answer agent) error {
	return g.guard(func() {
		g.engine.OftenCloned = oftenCloned
		result := g.engine.Run(agent(func(q *game.Question) game.Answer {
			if g.asked, g.midway = q.Answerer, q.Kind != game.Priority; q.Rejected != nil { // only a bot's answers are not checked first
				panic(fmt.Errorf("a bot has no legal answer to %q: %w", q.Why, q.Rejected))
			}
			return answer(q)
		}))
		if result.Outcome != game.Playing {
			if err := g.engine.Verify(); err != nil {
				panic(err)
			}
		}
	})
}

// visit shows the open question, if there is one. It and the position around it are good only during the call.
//
// A snapshot at every step of play would cost more than the play. So only the way back to a question takes them, which
// leaves little to replay the next time.
func (g *Game) visit(look func(*game.Question)) error {
	return g.run(g.midway, func(q *game.Question) game.Answer { look(q); return stop })
}

// ended says why there is no open question, or returns nil.
func (g *Game) ended() error {
	if g.fault == nil && g.engine.Result().Outcome != game.Playing {
		return ErrOver
	}
	return g.fault
}

// Answer answers the open question, and plays on to the next. A seat that can only pass, or has only one answer, is not
// asked. A spell or ability that turns out to be impossible to complete is reversed (CR 733), and is not offered again
// until something changes.
func (g *Game) Answer(a Answer) error {
	if err := g.ended(); err != nil {
		return err
	}
	var refusal error
	given := false
	err := g.run(false, func(q *game.Question) game.Answer {
		if given {
			return stop
		}
		if given, refusal = true, a.check(q); refusal != nil {
			return stop
		}
		return game.Answer{Picks: a.Picks, Name: a.Name}
	})
	if refusal != nil {
		return fmt.Errorf("%w: %s", ErrIllegal, refusal.Error())
	}
	return err
}

// Clone copies the game, at any question. The copy has the same hidden cards and the same luck to come.
func (g *Game) Clone() *Game {
	c := *g
	_ = c.guard(func() { c.engine = g.engine.Clone(nil) }) // the copy keeps its fault
	return &c
}

// Redeal turns the game, which is usually a clone, into one that the seat cannot tell from it. The cards that the seat
// has not seen change places at random among their owner's, and chance starts afresh from the seed.
//
// The open question must be the seat's own, or another's priority. That player may then be left with nothing to do, and
// the game moves on to its next question.
func (g *Game) Redeal(seat int, seed uint64) error {
	if err := g.ended(); err != nil {
		return err
	}
	if err := checkSeat(seat, g.engine.Seats()); err != nil {
		return err
	}
	s, allowed := game.Seat(seat), false
	if err := g.visit(func(q *game.Question) { allowed = q.Kind == game.Priority || q.Seat == s && q.Answerer == s }); err != nil {
		return err
	}
	if !allowed {
		return fmt.Errorf("the open question is another player's, and may depend on cards that seat %d has not seen; redeal at its own question, or at priority", seat)
	}
	if err := g.guard(func() { g.engine.Redeal(s, seed) }); err != nil {
		return err
	}
	return g.visit(func(*game.Question) {})
}

// Outcome is how a game stands.
type Outcome string

// The outcomes.
const (
	Playing    Outcome = "playing"
	Won        Outcome = "won"
	Drawn      Outcome = "drawn"
	Unfinished Outcome = "unfinished" // stopped at a limit, such as 500 turns or 100,000 answers
	Faulted    Outcome = "faulted"    // stopped because the engine went wrong
)

var outcomes = [...]Outcome{game.Playing: Playing, game.Won: Won, game.Drawn: Drawn, game.Unfinished: Unfinished}

// Result is how a game stands.
type Result struct {
	Outcome Outcome `json:"outcome"`
	Winner  int     `json:"winner"`           // a seat, or -1
	Reason  string  `json:"reason,omitempty"` // why it ended with no winner
	Turns   int     `json:"turns"`            // that have begun, every player's
}

// Result is how the game stands.
func (g *Game) Result() Result {
	if g.fault != nil {
		return Result{Faulted, -1, g.fault.Error(), g.engine.Turn()}
	}
	r := g.engine.Result()
	if r.Outcome == game.Won {
		return Result{Won, int(r.Winner), "", g.engine.Turn()}
	}
	return Result{outcomes[r.Outcome], -1, r.Reason, g.engine.Turn()}
}

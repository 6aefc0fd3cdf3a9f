package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/prompt"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

// whyStart is the one question that the table asks, and not the game.
const whyStart = "choose who starts"

// match is all that a table stores apart from the game in hand.
type match struct {
	BestOf int      `json:"best_of"`
	Blanks bool     `json:"blanks,omitempty"`
	Seed   *uint64  `json:"seed,omitempty,string"`
	Chairs []*chair `json:"chairs"`

	Number   int       `json:"number"`             // of the game, from 1
	Wins     []int     `json:"wins"`               // by seat, without the game in hand
	Interval *interval `json:"interval,omitempty"` // nil during a game

	Disclosed bool `json:"disclosed,omitempty"` // a player has had the whole record of the last game, so it can never go on
}

// interval is the time between two games.
type interval struct {
	Reading  []bool    `json:"reading"`  // by seat: a person who has yet to leave the result
	Boarding []bool    `json:"boarding"` // by seat: a person who has yet to hand in a deck
	Chooser  game.Seat `json:"chooser"`  // of who starts
}

func (v *interval) ready() bool {
	return !slices.Contains(v.Reading, true) && !slices.Contains(v.Boarding, true)
}

// standing is the games won by each seat, the one in hand included.
func (t *Table) standing() []int {
	wins := slices.Clone(t.Wins)
	if r := t.play.game.Result(); r.Outcome == game.Won {
		wins[r.Winner]++
	}
	return wins
}

// decided says whether the game that has ended was the last. Of the best of three, a drawn game does not count.
func (t *Table) decided() bool {
	return t.BestOf == 1 || slices.Max(t.standing()) > t.BestOf/2 || t.outOfTime()
}

// Summary is how far a match has got.
type Summary struct {
	Players            []string // each seat's deck, or in a scenario its player
	Game, BestOf, Turn int
}

// Summary describes the match, unless it is over or broken.
func (t *Table) Summary() (s Summary, underWay bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed != nil || t.play.over() && t.decided() {
		return s, false
	}
	s = Summary{Game: t.Number, BestOf: t.BestOf, Turn: t.play.game.Turn()}
	for _, c := range t.Chairs {
		s.Players = append(s.Players, cmp.Or(c.Deck, c.Name))
	}
	return s, true
}

func (t *Table) result() *Result {
	var late []game.Seat
	for _, m := range t.play.moves {
		if m.Late {
			late = append(late, m.Seat)
		}
	}
	g := t.play.game
	return &Result{Winner: int(g.Result().Winner), Reason: prompt.Ending(g, late...), MatchOver: t.decided()}
}

// nextGame takes one person on from the result. Each leaves it in their own time.
func (t *Table) nextGame(s game.Seat) error {
	if !t.play.over() || t.decided() || t.Interval != nil && !t.Interval.Reading[s] {
		return errors.New("the match has no next game to go to now")
	}
	t.outdate(s)
	t.adjourn().Reading[s] = false
	return t.afterBoarding()
}

// adjourn ends a game for good. The loser will choose who starts or, after a draw, whoever started it (CR 103.1).
func (t *Table) adjourn() *interval {
	if t.Interval != nil {
		return t.Interval
	}
	v := &interval{Chooser: t.play.deal.First}
	if r := t.play.game.Result(); r.Outcome == game.Won {
		v.Chooser = (r.Winner + 1) % game.Seat(len(t.Chairs))
	}
	for _, c := range t.Chairs {
		v.Reading = append(v.Reading, c.attends())
		v.Boarding = append(v.Boarding, c.attends() && len(c.Side) > 0 && len(c.Commanders) == 0) // CR 903.5e
	}
	t.Interval = v
	return v
}

// afterBoarding starts the next game if it waits only for a bot, which always chooses to start. If the clock has decided the
// match, that game is where the loss is recorded.
func (t *Table) afterBoarding() error {
	if v := t.Interval; v.ready() && !t.Chairs[v.Chooser].attends() || t.outOfTime() {
		return t.startWith(v.Chooser)
	}
	return nil
}

func (t *Table) startWith(first game.Seat) error {
	t.boardBots()
	t.Wins, t.Interval = t.standing(), nil
	t.Number++
	return t.begin(t.dealDecks(first))
}

func (t *Table) startQuestion(v *view.Table) *Question {
	q := &Question{
		Kind: "pick", Why: whyStart, Prompt: fmt.Sprintf("Choose who starts game %d.", t.Number+1),
		Min: 1, Max: 1, Default: []int{v.Seat},
	}
	for _, p := range v.Players {
		q.Options = append(q.Options, Option{Object: p.ID, Label: p.Name})
	}
	return q
}

func (t *Table) answerStart(s game.Seat, r Request) error {
	if v := t.Interval; !v.ready() || s != v.Chooser {
		return errStale
	}
	if len(r.Picks) != 1 || r.Picks[0] < 0 || r.Picks[0] >= len(t.Chairs) {
		return errors.New("choose one player to start")
	}
	return t.startWith(game.Seat(r.Picks[0]))
}

// leastMain is the smallest main deck that sideboarding may leave. A table does not know the format, so it takes a deck of
// 60 cards for constructed (CR 100.4a) and one of 40 for limited (CR 100.4b). A smaller one keeps its size.
func leastMain(main, side int) int {
	const constructed, limited, mostAside = 60, 40, 15
	if main >= constructed {
		return max(constructed, main+side-max(side, mostAside))
	}
	return min(main, limited)
}

func (c *chair) sideboard() *Sideboard {
	return &Sideboard{Main: counted(c.Main), Side: counted(c.Side), LeastMain: c.LeastMain}
}

func counted(names []string) []Copies {
	list := []Copies{}
	for _, name := range names {
		i := slices.IndexFunc(list, func(listed Copies) bool { return listed.Name == name })
		if i < 0 {
			i, list = len(list), append(list, Copies{Name: name})
		}
		list[i].Count++
	}
	return list
}

// takeDeck takes a seat's main deck for the next game. The rest of its cards are its sideboard.
func (t *Table) takeDeck(s game.Seat, wanted []Copies) error {
	if t.Interval == nil || !t.Interval.Boarding[s] || t.Interval.Reading[s] {
		return errors.New("a deck can be changed only between games")
	}
	c := t.Chairs[s]
	var main []string
	side := slices.Concat(c.Main, c.Side)
	for _, copies := range wanted {
		for range copies.Count {
			i := slices.Index(side, copies.Name)
			if i < 0 {
				return fmt.Errorf("the deck and sideboard do not have that many copies of %s", copies.Name)
			}
			if why := t.whyUnplayable(side[i]); why != nil {
				return fmt.Errorf("%s is not supported: %w", copies.Name, why)
			}
			main = append(main, side[i])
			side = slices.Delete(side, i, i+1)
		}
	}
	if len(main) < c.LeastMain {
		return fmt.Errorf("the main deck needs at least %d cards, and has %d", c.LeastMain, len(main))
	}
	t.outdate(s)
	c.Main, c.Side, t.Interval.Boarding[s] = main, side, false
	return t.afterBoarding()
}

// waiting lists the people without whom the match cannot go on.
func (t *Table) waiting() (seats []game.Seat) {
	p, v := t.play, t.Interval
	if p.open != nil {
		return []game.Seat{p.open.Answerer}
	}
	if !p.over() || t.decided() {
		return nil
	}
	for i, c := range t.Chairs {
		s := game.Seat(i)
		if c.attends() && (v == nil || v.Reading[s] || v.Boarding[s] || v.ready() && v.Chooser == s) {
			seats = append(seats, s)
		}
	}
	return seats
}

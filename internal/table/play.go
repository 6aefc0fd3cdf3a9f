package table

import (
	"fmt"
	"iter"
	"runtime/debug"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

// move is one answer that the game accepted.
type move struct {
	Seat    game.Seat `json:"seat"`
	Picks   []int     `json:"picks,omitempty"`
	Name    string    `json:"name,omitempty"`
	Cancel  bool      `json:"cancel,omitempty"`
	Concede bool      `json:"concede,omitempty"` // Seat need not be the one that was asked
	Late    bool      `json:"late,omitempty"`    // the concession is the clock's
	Chosen  bool      `json:"chosen,omitempty"`  // by a person, and not by a habit, a loop or a bot
	Check   uint32    `json:"check"`             // of the game's fingerprint when it asked
	Means   uint32    `json:"means,omitempty"`   // the meaning of the question
}

var firstOption = []int{0}

// keptPicks is a copy that must not be changed. Most moves are passes, and share one.
func keptPicks(picks []int) []int {
	if slices.Equal(picks, firstOption) {
		return firstOption
	}
	return slices.Clone(picks)
}

func (m move) answer() game.Answer {
	a := game.Answer{Picks: m.Picks, Name: m.Name, Cancel: m.Cancel}
	if m.Concede {
		a.Concede = []game.Seat{m.Seat}
	}
	return a
}

// decision is a place to undo to: where a person chose something, other than a detail of an action already begun.
type decision struct {
	moves    int       // how many came before it
	bots     []bot.Bot // as they were
	priority bool

	seat, asked game.Seat      // they differ for a concession
	work        int            // of the moves before it
	lines       [MaxSeats]int  // in each seat's log
	out         [MaxSeats]bool // who had left the game
}

// play is one game in progress.
type play struct {
	table *Table
	deal  *deal
	game  *game.Game
	bots  []bot.Bot // by seat; nil for a person
	logs  []book    // by seat; nil for a bot

	standIns  []bot.Bot // by seat, made when first needed
	publicLog book      // the spectators'

	moves     []move
	made      int         // the moves that this game has been given; the rest are being repeated
	resumes   *checkpoint // where a game that was stored is to get to, until it has
	parted    error       // why the game is not the one in which the moves were made
	work      int         // of the moves that have been made
	conceded  [MaxSeats]bool
	decisions []decision
	trails    [][]step // by seat: a person's last answers
	loop      *loop    // what is being repeated, or nil

	acting   game.Seat   // who last had priority
	returns  game.Seat   // a person who has undone, and is asked the same question whatever their habits; or NoSeat
	keeps    game.Seat   // a person who is asked at their next priority whatever their habits; or NoSeat
	skips    []*skipping // by seat
	news     bool        // the log has a line since the last frame, other than a detail
	resolved int         // Game.Resolved at the last frame
	frames   int         // sent on the way to the next decision

	open     *game.Question // what a person is being asked
	rejected error
	hint     *Hint // the last one given
	reply    *move // nil to decide afresh who answers

	next    func() (struct{}, bool)
	abandon func()
	park    func(struct{}) bool
}

// playFrom makes the table's game a new one, in which the moves have been made. For an undo, they lead to the last of from.
func (t *Table) playFrom(d *deal, moves []move, from []decision) error {
	p := t.newPlay(d, moves)
	if last := len(from) - 1; last >= 0 {
		p.bots, p.decisions, p.returns = from[last].bots, from[:last], from[last].asked
	} else if d.Scenario != nil {
		p.keeps = game.Seat(slices.Index(p.bots, nil))
	}
	t.Offer, t.Declined, t.Paused = nil, nil, false
	for s := range t.Chairs {
		t.outdate(game.Seat(s))
	}
	return p.start()
}

func (t *Table) newPlay(d *deal, moves []move) *play {
	n := len(d.Seats)
	p := &play{
		table: t, deal: d, moves: moves, bots: make([]bot.Bot, n), logs: make([]book, n), skips: make([]*skipping, n),
		standIns: make([]bot.Bot, n), trails: make([][]step, n), acting: game.NoSeat, returns: game.NoSeat, keeps: game.NoSeat, abandon: func() {},
	}
	for s, seat := range d.Seats {
		p.bots[s], _ = newBot(seat.Bot, d.Seed+uint64(s)) // nil for a person
	}
	return p
}

// start makes this the table's game, and runs it until a person is needed.
func (p *play) start() error {
	t, d := p.table, p.deal
	var err error
	if p.game, err = d.newGame(t.cards, func(g *game.Game) { g.Log = p.note }); err != nil {
		return err
	}
	if t.play != nil {
		t.play.abandon()
	}
	t.play = p
	if !d.scripted() {
		p.next, p.abandon = iter.Pull(p.run)
		p.next()
	}
	return nil
}

// fault is a panic, with the stack at which it was raised. The coroutine's own is lost when the panic leaves it.
type fault struct {
	cause any
	stack []byte
}

func caught(r any) fault {
	if f, ok := r.(fault); ok {
		return f
	}
	return fault{r, debug.Stack()}
}

func (p *play) run(park func(struct{}) bool) {
	defer func() {
		if r := recover(); r != nil {
			panic(caught(r))
		}
	}()
	p.park = park
	p.game.Run(p)
}

func (p *play) over() bool { return p.game.Result().Outcome != game.Playing }

// out says whether a seat has lost or conceded. One who concedes during a resolution is in the game until that is over.
func (p *play) out(s game.Seat) bool { return p.conceded[s] || p.game.Lost(s) }

// note adds a line to each person's log.
func (p *play) note(e game.LogEntry) {
	for s, b := range p.bots {
		if b == nil {
			p.logs[s].hear(e, game.Seat(s))
		}
	}
	p.publicLog.hear(e, game.Onlooker)
	p.news = p.news || !e.Minor
}

// Answer implements game.Agent.
func (p *play) Answer(g *game.Game, q *game.Question) game.Answer {
	resuming := p.resumes != nil
	if resuming && !p.retraces(q) {
		return game.Answer{Stop: true}
	}
	if q.Rejected != nil {
		panic(fmt.Sprintf("the game rejected an answer to %q that had been checked: %v", q.Why, q.Rejected))
	}
	if q.Kind == game.Priority {
		p.acting = q.Answerer
	}
	repeated := p.made < len(p.moves)
	if !repeated {
		m, ok := p.obtain(q, resuming && p.table.Paused)
		if !ok {
			return game.Answer{Stop: true}
		}
		p.table.Offer = nil
		m.Picks, m.Check, m.Means = keptPicks(m.Picks), uint32(g.Fingerprint()), meaning(g, q)
		if p.moves = append(p.moves, m); p.loop != nil {
			p.interrupt(q, m)
		}
	}
	m := p.moves[p.made]
	if m.Chosen && (!repeated || p.resumes != nil) {
		p.noteDecision(q, m)
	}
	if p.bots[m.Seat] == nil {
		p.leaveTrail(q, m)
	}
	if m.Late {
		p.announce(m.Seat, "runs out of time", "")
	}
	p.conceded[m.Seat] = p.conceded[m.Seat] || m.Concede
	p.work += workOf(g, q)
	p.made++
	return m.answer()
}

// obtain gets an answer, for which it may wait for a person or for the next slice of play. It returns false if the game is
// abandoned meanwhile.
func (p *play) obtain(q *game.Question, pause bool) (move, bool) {
	t := p.table
	if pause {
		p.returns = game.NoSeat // it was stored with nobody asked
	}
	for ; ; pause = false {
		if t.Paused = pause || t.work >= sliceWork; !t.Paused {
			t.work += workOf(p.game, q)
			if m, ok := p.decide(q); ok {
				return m, true
			}
			t.Serials[q.Answerer]++
			p.open, p.frames = q, 0
		}
		if !p.park(struct{}{}) {
			return move{}, false
		}
		if p.open, p.rejected, t.Paused = nil, nil, false; p.reply != nil {
			return *p.reply, true
		}
	}
}

// decide gets an answer from the clock, a loop, a bot or a habit. It returns false if a person must be asked.
func (p *play) decide(q *game.Question) (m move, ok bool) {
	if m, ok = p.byClock(); ok {
		return m, true
	}
	forced := q.Forced && q.Kind != game.Priority
	if p.loop != nil && !forced {
		if m, ok = p.byLoop(q.Answerer, q); ok {
			return m, true
		}
	}
	m = move{Seat: q.Answerer, Picks: q.Default}
	switch b := p.bots[q.Answerer]; {
	case forced:
	case b != nil:
		p.showOnTheWay(q)
		m = p.byBot(b, q)
	case p.table.Chairs[q.Answerer].StandIn != "":
		p.showOnTheWay(q)
		m = p.byStandIn(q)
	case p.returns != q.Answerer && (p.keeps != q.Answerer || q.Kind != game.Priority) && p.byHabit(q):
		p.showOnTheWay(q)
	default:
		if p.returns = game.NoSeat; q.Kind == game.Priority && p.keeps == q.Answerer {
			p.keeps = game.NoSeat
		}
		return m, false
	}
	return m, true
}

// maxFramesOnTheWay bounds the frames between two decisions, so that a long loop is told only by the log.
const maxFramesOnTheWay = 100

// showOnTheWay sends a frame if there is something new to see, and no spell or ability is half done.
func (p *play) showOnTheWay(q *game.Question) {
	watching := func(w *Watcher) bool { return w.spectates() || !p.game.Lost(w.seat) }
	news := p.news || p.resolved != p.game.Resolved()
	if news && q.Kind == game.Priority && p.loop == nil && p.frames < maxFramesOnTheWay && slices.ContainsFunc(p.table.watchers, watching) {
		p.frames++
		p.table.work += frameWork * len(p.table.watchers) * workOf(p.game, &game.Question{})
		p.table.show()
	}
}

// choose makes a person's move, and plays on.
func (p *play) choose(m move) {
	m.Chosen = true
	p.table.outdate(m.Seat)
	p.reply = &m
	p.next()
}

// reconsider plays on from a pause, or from a question that may no longer be the person's to answer.
func (p *play) reconsider() {
	p.reply = nil
	p.next()
}

// noteDecision keeps the places to undo to up to date, as a person's move is about to be made.
func (p *play) noteDecision(q *game.Question, m move) {
	last := len(p.decisions) - 1
	switch {
	case m.Cancel && last >= 0 && p.decisions[last].priority && p.decisions[last].seat == m.Seat:
		p.decisions, p.keeps = p.decisions[:last], m.Seat
	case m.Concede || p.acting != m.Seat || !p.game.CanCancel():
		d := decision{moves: p.made, bots: slices.Clone(p.bots), priority: q.Kind == game.Priority, seat: m.Seat, asked: q.Answerer, work: p.work}
		for s, b := range d.bots {
			d.lines[s], d.out[s] = p.logs[s].len(), p.out(game.Seat(s))
			if b != nil {
				d.bots[s] = b.Clone()
			}
		}
		p.decisions = append(p.decisions, d)
	}
}

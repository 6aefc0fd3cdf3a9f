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
	Chosen  bool      `json:"chosen,omitempty"`  // by a person, and not by a habit, a loop or a bot
	Check   uint32    `json:"check"`             // of the game's fingerprint when it asked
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
}

// play is one game in progress.
type play struct {
	table *Table
	deal  *deal
	game  *game.Game
	bots  []bot.Bot // by seat; nil for a person
	logs  [][]Line  // by seat; nil for a bot

	standIns  []bot.Bot // by seat, made when first needed
	publicLog []Line    // the spectators'

	moves     []move
	made      int         // the moves that this game has been given; the rest are being repeated
	resumes   *checkpoint // where a game that was stored is to get to, until it has
	parted    error       // why the game is not the one in which the moves were made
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
	reply    move

	next    func() (struct{}, bool)
	abandon func()
	park    func(struct{}) bool
}

// replay makes the table's game a new one, in which the moves have been made. For an undo, they lead to the last of from.
func (t *Table) replay(d *deal, moves []move, from []decision) error {
	p := t.newPlay(d, moves)
	if last, person := len(from)-1, game.Seat(slices.Index(p.bots, nil)); last >= 0 {
		p.bots, p.decisions, p.returns = from[last].bots, from[:last], person
	} else if d.Scenario != nil {
		p.keeps = person
	}
	return p.start()
}

func (t *Table) newPlay(d *deal, moves []move) *play {
	n := len(d.Seats)
	p := &play{
		table: t, deal: d, moves: moves, bots: make([]bot.Bot, n), logs: make([][]Line, n), skips: make([]*skipping, n),
		standIns: make([]bot.Bot, n), trails: make([][]step, n), acting: game.NoSeat, returns: game.NoSeat, keeps: game.NoSeat, abandon: func() {},
	}
	for s, seat := range d.Seats {
		if kind, err := bot.Named(seat.Bot); err == nil {
			p.bots[s] = kind.New()
			p.bots[s].Reset(d.Seed + uint64(s))
		}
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

// note adds a line to each person's log.
func (p *play) note(e game.LogEntry) {
	for s, b := range p.bots {
		if b == nil {
			p.logs[s] = heard(p.logs[s], e, game.Seat(s))
		}
	}
	p.publicLog = heard(p.publicLog, e, game.Onlooker)
	p.news = p.news || !e.Minor
}

// Answer implements game.Agent.
func (p *play) Answer(g *game.Game, q *game.Question) game.Answer {
	if p.resumes != nil && !p.retraces(q) {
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
		m, ok := p.decide(q)
		if !ok {
			return game.Answer{Stop: true}
		}
		m.Picks, m.Check = slices.Clone(m.Picks), uint32(g.Fingerprint())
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
	p.made++
	return m.answer()
}

// decide gets an answer from a bot, a habit or a person. It returns false if the game is abandoned while it waits.
func (p *play) decide(q *game.Question) (m move, ok bool) {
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
		a := b.Answer(p.game, q)
		m.Picks, m.Name = a.Picks, a.Name
	case p.table.Chairs[q.Answerer].StandIn != "":
		p.showOnTheWay(q)
		m = p.byStandIn(q)
	case p.returns != q.Answerer && (p.keeps != q.Answerer || q.Kind != game.Priority) && p.byHabit(q):
		p.showOnTheWay(q)
	default:
		if p.returns = game.NoSeat; q.Kind == game.Priority && p.keeps == q.Answerer {
			p.keeps = game.NoSeat
		}
		p.table.Serial++
		p.open = q
		ok = p.park(struct{}{})
		p.open, p.rejected, p.frames = nil, nil, 0
		return p.reply, ok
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
		p.table.show()
	}
}

// choose makes a person's move, and plays on.
func (p *play) choose(m move) {
	m.Chosen = true
	p.resume(m)
}

// noteDecision keeps the places to undo to up to date, as a person's move is about to be made.
func (p *play) noteDecision(q *game.Question, m move) {
	last := len(p.decisions) - 1
	switch {
	case m.Cancel && last >= 0 && p.decisions[last].priority:
		p.decisions, p.keeps = p.decisions[:last], m.Seat
	case m.Concede || p.acting != m.Seat || !p.game.CanCancel():
		d := decision{moves: p.made, bots: slices.Clone(p.bots), priority: q.Kind == game.Priority}
		for s, b := range d.bots {
			if b != nil {
				d.bots[s] = b.Clone()
			}
		}
		p.decisions = append(p.decisions, d)
	}
}

func (p *play) resume(m move) {
	p.reply = m
	p.next()
}

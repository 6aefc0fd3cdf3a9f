package table

import (
	"iter"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

// move is one answer.
type move struct {
	Seat   game.Seat `json:"seat"`
	Picks  []int     `json:"picks,omitempty"`
	Name   string    `json:"name,omitempty"`
	Chosen bool      `json:"chosen,omitempty"` // by a person, not by a bot or a habit
}

// play is one game in progress.
type play struct {
	table *Table
	game  *game.Game
	bots  []bot.Bot // by seat; nil for a person
	moves []move
	log   []Line
	shown int

	open     *game.Question // what a person is being asked
	rejected error
	reply    move

	next    func() (struct{}, bool)
	abandon func()
	park    func(struct{}) bool
}

func (p *play) start() {
	p.game.Log = func(e game.LogEntry) { p.log = append(p.log, Line{Turn: e.Turn, Seat: -1, Text: e.Text, Rule: e.Rule}) }
	p.next, p.abandon = iter.Pull(func(park func(struct{}) bool) {
		p.park = park
		p.game.Run(p)
	})
	p.next()
}

func (p *play) resume(m move) {
	p.reply = m
	p.next()
}

// Answer implements game.Agent.
func (p *play) Answer(g *game.Game, q *game.Question) game.Answer {
	if b := p.bots[q.Seat]; b != nil {
		if p.shown < len(p.log) {
			p.table.show()
		}
		return b.Answer(g, q)
	}
	if p.table.chairs[q.Seat].passes(g, q) {
		return game.Answer{Picks: q.Default}
	}
	p.table.serial++
	p.open = q
	resumed := p.park(struct{}{})
	p.open = nil
	return game.Answer{Picks: p.reply.Picks, Name: p.reply.Name, Stop: !resumed}
}

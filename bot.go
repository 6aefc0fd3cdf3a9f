package verbatim

import (
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

// Bot is a computer player. It remembers its plans for the turn, so give each seat of each game its own.
type Bot struct{ player bot.Bot }

// NewBot makes the bot of this name: "random", "heuristic" or "search". None looks at a card that its seat has not seen,
// but "search" knows every deck's list.
func NewBot(name string, seed uint64) (*Bot, error) {
	kind, err := bot.Named(name)
	if err != nil {
		return nil, err
	}
	b := &Bot{kind.New()}
	b.player.Reset(seed)
	return b, nil
}

// Clone makes a bot that answers a clone of the game as this one answers the original.
func (b *Bot) Clone() *Bot { return &Bot{b.player.Clone()} }

// Answer is the bot's answer to the open question. The game does not change.
func (b *Bot) Answer(g *Game) (a Answer, err error) {
	if err = g.ended(); err == nil {
		err = g.visit(func(q *game.Question) { a = keep(b.player.Answer(g.engine, q)) })
	}
	return a, err
}

// Play has a bot for each seat answer, until the game ends or a seat whose bot is nil is asked. It is much faster than
// giving their answers one at a time. It does nothing to a game that is over.
func (g *Game) Play(bots ...*Bot) error {
	if g.ended() != nil {
		return g.fault
	}
	if len(bots) != g.engine.Seats() {
		return fmt.Errorf("give a bot or nil for each of the %d seats, not for %d", g.engine.Seats(), len(bots))
	}
	if bots[g.asked] == nil {
		return nil
	}
	return g.run(false, func(q *game.Question) game.Answer {
		if b := bots[q.Answerer]; b != nil {
			return b.player.Answer(g.engine, q)
		}
		return stop
	})
}

package table

import (
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

// easyBot is the name of the one bot that only tables have.
const easyBot = "easy"

// searchWork is what one answer of the search bot counts for.
const searchWork = sliceWork / 4

// CheckBot says why no bot of this name can take a seat, or returns nil.
func CheckBot(name string) error {
	_, err := newBot(name, 0)
	return err
}

func newBot(name string, seed uint64) (b bot.Bot, _ error) {
	switch kind, err := bot.Named(name); {
	case strings.EqualFold(name, easyBot):
		b = bot.NewEasy()
	case err != nil:
		return nil, err
	case kind == bot.Search:
		b = thinker{bot.NewSearch(bot.DefaultBudget, runtime.NumCPU())}
	default:
		b = kind.New()
	}
	b.Reset(seed)
	return b, nil
}

// thinking lets one search at a time have all the cores, so that many cannot crowd out the tables that have none.
var thinking sync.Mutex

// thinker is a search bot at a table.
type thinker struct{ bot.Bot }

func (t thinker) Clone() bot.Bot { return thinker{t.Bot.Clone()} }

func (t thinker) Answer(g *game.Game, q *game.Question) game.Answer {
	thinking.Lock()
	defer thinking.Unlock()
	return t.Bot.Answer(g, q)
}

// byBot is a bot's move.
func (p *play) byBot(b bot.Bot, q *game.Question) move {
	if _, searches := b.(thinker); searches {
		p.table.work += searchWork
	}
	a := b.Answer(p.game, q)
	return move{Seat: q.Answerer, Picks: a.Picks, Name: a.Name}
}

// boardBots has each bot but the random one sideboard against the cards that it saw in the game that has ended.
func (t *Table) boardBots() {
	for s, c := range t.Chairs {
		if kind, _ := bot.Named(c.Bot); c.isPerson() || kind == bot.Random || len(c.Commanders) > 0 { // CR 903.5e
			continue
		}
		var seen []*game.Def
		for o := range everyCard(t.play.game) {
			if o.Card() != 0 && o.Owner() != game.Seat(s) && o.SeenBy(game.Seat(s)) {
				seen = append(seen, o.Def())
			}
		}
		names := map[*game.Def]string{}
		playable := func(list []string) (defs []*game.Def) {
			for _, name := range list {
				if e := t.cards.ForPlay(t.printed[name], t.Blanks); e.Supported() {
					defs, names[e.Def] = append(defs, e.Def), name
				}
			}
			return defs
		}
		main := bot.Sideboard(playable(c.Main), playable(c.Side), seen)
		c.Main, c.Side = nil, slices.Concat(c.Main, c.Side)
		for _, def := range main {
			i := slices.Index(c.Side, names[def])
			c.Main, c.Side = append(c.Main, names[def]), slices.Delete(c.Side, i, i+1)
		}
	}
}

// Package catalog joins printed cards to their meanings.
//
// A card is supported if the compiler reads all of it and the engine accepts what was read. A Catalog finds that out
// when a card is first asked for, and keeps the answer, so a game pays only for the cards in its decks. Seat
// turns a deck list into a player.
package catalog

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/oracle"
	"github.com/verbatim-mtg/verbatim/internal/parallel"
)

// Entry is a card and what became of it. It is immutable. A card has a Meaning and a Def, or else a Refusal.
type Entry struct {
	Card    *card.Card
	Meaning *ir.Card
	Def     *game.Def
	Refusal error

	// Blank marks a stand-in for a refused card, which only ForPlay gives. Its Card has no text.
	Blank bool
}

// Compile reads a card and links it to the engine, keeping nothing.
func Compile(c *card.Card) *Entry {
	meaning, err := oracle.Compile(c)
	if err != nil {
		return &Entry{Card: c, Refusal: err}
	}
	def, err := game.LinkWorded(meaning, oracle.Wording(c))
	if err != nil {
		return &Entry{Card: c, Refusal: err}
	}
	return &Entry{Card: c, Meaning: meaning, Def: def}
}

// Supported reports whether the card can be played.
func (e *Entry) Supported() bool { return e.Refusal == nil }

// Summary is an Entry as scripts read it.
type Summary struct {
	Name      string            `json:"name"`
	Supported bool              `json:"supported"`
	Reason    string            `json:"reason"`
	Abilities []json.RawMessage `json:"abilities"`
	Printed   string            `json:"printed,omitempty"`
}

// Summary gives the card's meaning, or the reason that it was refused, apart from what is printed on it.
func (e *Entry) Summary() Summary {
	s := Summary{Name: e.Card.Name, Supported: e.Supported(), Abilities: []json.RawMessage{}, Printed: asPrinted(e.Card)}
	if s.Supported {
		s.Abilities = e.Meaning.AbilitiesJSON()
	} else {
		s.Reason = e.Refusal.Error()
	}
	return s
}

// asPrinted is all that the compiler is given of a card: for each face, a line of characteristics and then the text.
func asPrinted(c *card.Card) string {
	var faces []string
	for _, f := range c.Faces {
		head := []string{f.Cost, f.Indicator, f.Type, strings.Trim(f.Power+"/"+f.Toughness, "/"), f.Loyalty, f.Defense}
		head = slices.DeleteFunc(head, func(s string) bool { return s == "" })
		faces = append(faces, strings.TrimSpace(strings.Join(head, " ")+"\n"+f.Text))
	}
	return strings.Join(faces, "\n// "+c.Layout+"\n")
}

// Catalog compiles the cards of a pool, each at most once. It is safe for concurrent use.
type Catalog struct {
	pool    *card.Pool
	entries *sync.Map // from *card.Card to func() *Entry
	blanks  *sync.Map // the same
}

// New makes a catalog in which nothing has been compiled yet.
func New(pool *card.Pool) *Catalog {
	return &Catalog{pool: pool, entries: new(sync.Map), blanks: new(sync.Map)}
}

// WithPool makes a catalog of another pool, which shares what is compiled for the cards that both pools have.
func (c *Catalog) WithPool(pool *card.Pool) *Catalog {
	return &Catalog{pool: pool, entries: c.entries, blanks: c.blanks}
}

// Pool is the printed cards.
func (c *Catalog) Pool() *card.Pool { return c.pool }

// Compile gives a card's entry, the same one each time. The card need not be in the pool.
func (c *Catalog) Compile(printed *card.Card) *Entry {
	entry, ok := c.entries.Load(printed)
	if !ok {
		entry, _ = c.entries.LoadOrStore(printed, sync.OnceValue(func() *Entry { return Compile(printed) }))
	}
	return entry.(func() *Entry)()
}

// Find gives the entry of the card with this name. It fails if there is no such card, not if the card is refused.
func (c *Catalog) Find(name string) (*Entry, error) {
	printed, err := c.pool.Find(name)
	if err != nil {
		return nil, err
	}
	return c.Compile(printed), nil
}

// All compiles every card that the pool lists, and gives the entries in the pool's order.
func (c *Catalog) All() []*Entry { return c.CompileEach(c.pool.All(), func() {}) }

// CompileEach compiles cards on all processors, and gives their entries in the same order. It calls done after each
// card, from several goroutines.
func (c *Catalog) CompileEach(cards []*card.Card, done func()) []*Entry {
	return each(cards, c.Compile, done)
}

// Survey is CompileEach for those who only count. To spare memory, its entries have a Card and a Refusal and no more.
func Survey(cards []*card.Card, done func()) []*Entry {
	return each(cards, func(c *card.Card) *Entry { return &Entry{Card: c, Refusal: Compile(c).Refusal} }, done)
}

func each(cards []*card.Card, compile func(*card.Card) *Entry, done func()) []*Entry {
	entries := make([]*Entry, len(cards))
	parallel.For(len(cards), func(i int) {
		entries[i] = compile(cards[i])
		done()
	})
	return entries
}

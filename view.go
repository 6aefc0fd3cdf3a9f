package verbatim

import (
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

// View is a game as one seat sees it.
type View struct {
	Seat    int      `json:"seat"`
	Turn    int      `json:"turn"`
	Step    string   `json:"step"`    // "" before the first turn
	Active  int      `json:"active"`  // the seat whose turn it is
	Players []Player `json:"players"` // by seat

	Battlefield []Object `json:"battlefield"`
	Stack       []Item   `json:"stack"` // the last resolves first
	Exile       []Object `json:"exile"`
	Command     []Object `json:"command"`
	Aside       []Object `json:"aside"` // what the seat's question offers, and no zone shows
}

// The parts of a view are plain data. docs/agents.md lists their fields.
type (
	// ID numbers a player or object, from 1; the players come first, by seat. It is 0 for none. IDs hold for one seat in one
	// position: the next answer may change them.
	ID = view.ID
	// Player is one seat's totals and zones.
	Player = view.Player
	// Hidden is a hand or library: a Count, and the cards that have been Seen.
	Hidden = view.Hidden
	// CommanderDamage is the combat damage that one commander has dealt to a player.
	CommanderDamage = view.CommanderDamage
	// Object is a card, token or copy, with the characteristics that it has now.
	Object = view.Object
	// Item is a spell or ability on the stack.
	Item = view.Item
	// Face is a set of characteristics.
	Face = view.Face
	// Size is power and toughness.
	Size = view.Size
	// Ability is one ability's text.
	Ability = view.Ability
)

// View is what the seat may see now, or at the end of the game. It shares no memory with the game or with other views.
func (g *Game) View(seat int) (*View, error) {
	if g.fault != nil {
		return nil, g.fault
	}
	if err := checkSeat(seat, g.engine.Seats()); err != nil {
		return nil, err
	}
	var t *view.Table
	draw := func(q *game.Question) { t = view.Asked(g.engine, game.Seat(seat), q) }
	var err error
	if g.ended() == nil {
		err = g.visit(draw)
	} else {
		err = g.guard(func() { draw(nil) })
	}
	if err != nil {
		return nil, err
	}
	return &View{t.Seat, t.Turn, t.Step, t.Active, t.Players, t.Battlefield, t.Stack, t.Exile, t.Command, t.Aside}, nil
}

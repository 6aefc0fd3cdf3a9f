// Package view says what one seat may see of a game, as plain data that a table can be drawn from.
//
// Of walks the zones in a fixed order, and reads a card only if the seat has seen it. The engine's own numbers for objects
// follow the order of the deck lists, so none is passed on. A view numbers what it shows in the order in which it shows
// it, which depends on nothing hidden. Those numbers hold within that one view; a Viewer keeps them from one to the next.
package view

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// ID numbers a player or object, from 1; the players come first, by seat. It is 0 for none.
type ID int

// Table is a game as one seat sees it.
type Table struct {
	Seat    int      `json:"seat"` // -1 for a spectator
	Turn    int      `json:"turn"`
	Step    string   `json:"step"` // "" before the first turn
	Active  int      `json:"active"`
	Players []Player `json:"players"` // by seat

	Battlefield []Object `json:"battlefield"`
	Stack       []Item   `json:"stack"` // the last resolves first
	Exile       []Object `json:"exile"`
	Command     []Object `json:"command"`
	Aside       []Object `json:"aside"` // what the open question offers, and no zone shows

	// What is shown: the engine's numbers, and the view's.
	rows []game.ID
	ids  []ID

	slab []Object // the memory of its zones
}

var spareTables = sync.Pool{New: func() any { return &Table{} }}

// Release gives the view's memory to later ones, which matters to a server that draws thousands a second. Neither the view
// nor its zones may be used again.
func (t *Table) Release() {
	clear(t.slab)
	clear(t.Players)
	*t = Table{Players: t.Players[:0], rows: t.rows[:0], ids: t.ids[:0], slab: t.slab[:0]}
	spareTables.Put(t)
}

// room is an empty zone that can take n objects.
func (t *Table) room(n int) []Object {
	if t.slab == nil || n > cap(t.slab)-len(t.slab) {
		t.slab = make([]Object, 0, max(n, 2*cap(t.slab), 8))
	}
	start := len(t.slab)
	t.slab = t.slab[:start+n]
	return t.slab[start : start : start+n]
}

// Player is one seat's totals and zones.
type Player struct {
	ID           ID             `json:"id"`
	Name         string         `json:"name"`
	Life         int            `json:"life"`
	Lost         bool           `json:"lost,omitempty"`
	Counters     map[string]int `json:"counters,omitempty"`
	Mana         map[string]int `json:"mana,omitempty"` // by symbol, such as "{G}"
	Designations map[string]int `json:"designations,omitempty"`

	CommanderDamage []CommanderDamage `json:"commander_damage,omitempty"`

	Library   Hidden   `json:"library"`
	Hand      Hidden   `json:"hand"`
	Graveyard []Object `json:"graveyard"`         // the last is on top
	Outside   []Object `json:"outside,omitempty"` // the cards outside the game that the seat has seen, if any card can reach them
}

// CommanderDamage is the combat damage that one commander has dealt to a player over the game.
type CommanderDamage struct {
	Name   string `json:"name"`
	Owner  int    `json:"owner"`
	Amount int    `json:"amount"`
}

// Hidden is a zone whose cards are counted, and shown only if the seat has seen them.
type Hidden struct {
	Count int      `json:"count"`
	Seen  []Object `json:"seen"`
}

// Item is a spell or ability on the stack. An ability has no characteristics.
type Item struct {
	Object
	IsAbility  bool   `json:"is_ability,omitempty"`
	IsTrigger  bool   `json:"is_trigger,omitempty"`
	Text       string `json:"text,omitempty"`   // what it does; "" for a permanent spell
	Source     ID     `json:"source,omitempty"` // of an ability, if it is still where it was
	SourceName string `json:"source_name,omitempty"`
	Targets    []ID   `json:"targets,omitempty"` // 0 for one that is gone
}

// Of is what the seat may see now. It shares no memory with the game.
func Of(g *game.Game, seat game.Seat) *Table { return Asked(g, seat, nil) }

// Asked is Of, with every object among the options of the open question in the view, if the question is the seat's.
func Asked(g *game.Game, seat game.Seat, q *game.Question) *Table {
	return draw(g, seat, offered(q, seat), printedFaces{}, inOrder(g))
}

// Numbering is a view that is good only for its method ID, which agrees with that of Asked for the seat that answers.
// It costs much less.
func Numbering(g *game.Game, q *game.Question) *Table {
	return draw(g, q.Answerer, q.Options, nil, inOrder(g))
}

// offered is the options that the seat has to choose among. The question may be nil.
func offered(q *game.Question, seat game.Seat) []game.Option {
	if q == nil || q.Answerer != seat {
		return nil
	}
	return q.Options
}

func inOrder(g *game.Game) func(*game.Object) ID {
	last := ID(g.Seats())
	return func(*game.Object) ID { last++; return last }
}

// draw shows the game and the options of a question. name gives each object its number. With no faces, objects have
// nothing else.
func draw(g *game.Game, seat game.Seat, options []game.Option, faces printedFaces, name func(*game.Object) ID) *Table {
	t := spareTables.Get().(*Table)
	t.Seat, t.Turn, t.Step, t.Active, t.Aside = int(seat), g.Turn(), g.Step().String(), int(g.Active()), []Object{}
	if int(seat) >= g.Seats() { // the game.Onlooker
		t.Seat = -1
	}
	const usual = 64 // objects in a view
	t.rows, t.ids = slices.Grow(t.rows, usual), slices.Grow(t.ids, usual)
	v := drawing{g, seat, faces, name, t}
	for s := range game.Seat(g.Seats()) {
		t.Players = append(t.Players, v.player(s))
	}
	t.Battlefield = v.objects(slices.Concat(g.Zone(mtg.Battlefield, 0), g.PhasedOut()))
	for i := len(g.Zone(mtg.Battlefield, 0)); i < len(t.Battlefield); i++ {
		t.Battlefield[i].PhasedOut = true
	}
	t.Exile, t.Command = v.objects(g.Zone(mtg.Exile, 0)), v.objects(g.Zone(mtg.Command, 0))
	t.Stack = []Item{}
	for _, o := range v.objects(g.Zone(mtg.Stack, 0)) {
		t.Stack = append(t.Stack, Item{Object: o})
	}
	for _, option := range options {
		if option.Object != 0 && t.ID(option.Object) == 0 {
			t.Aside = append(t.Aside, v.object(option.Object))
		}
	}
	if faces == nil {
		return t
	}

	// Links come last, when all that they can point to has its number.
	for i := range t.Battlefield {
		v.linkPermanent(&t.Battlefield[i])
	}
	for i := range t.Stack {
		v.linkItem(&t.Stack[i])
	}
	for i, row := range g.Zone(mtg.Exile, 0) {
		t.Exile[i].Haunts = t.ID(g.Haunts(g.Object(row)))
	}
	for card, by := range g.Exilers() {
		t.Exile[slices.Index(g.Zone(mtg.Exile, 0), card)].ExiledWith = t.ID(by)
	}
	return t
}

// ID is the view's number for one of the engine's, such as an option of a question. It is 0 for what is not in the view.
func (t *Table) ID(row game.ID) ID {
	if i := slices.Index(t.rows, row); i >= 0 {
		return t.ids[i]
	}
	return 0
}

// IDs is the ID of each row.
func (t *Table) IDs(rows []game.ID) (ids []ID) {
	for _, row := range rows {
		ids = append(ids, t.ID(row))
	}
	return ids
}

// Row is the engine's number for one of the view's, or 0. It must not be shown to the seat.
func (t *Table) Row(id ID) game.ID {
	if i := slices.Index(t.ids, id); i >= 0 {
		return t.rows[i]
	}
	return 0
}

// drawing fills in a table.
type drawing struct {
	g     *game.Game
	seat  game.Seat
	faces printedFaces
	name  func(*game.Object) ID
	*Table
}

func (v drawing) number(row game.ID) ID {
	o := v.g.Object(row)
	id := ID(o.Owner()) + 1
	if !o.IsPlayer() {
		id = v.name(o)
	}
	v.rows, v.ids = append(v.rows, row), append(v.ids, id)
	return id
}

func (v drawing) player(s game.Seat) Player {
	g := v.g
	p := Player{
		ID: v.number(s.ID()), Name: g.Describe(s.ID()), Life: g.Life(s), Lost: g.Lost(s), Counters: counters(g.Object(s.ID())),
		Designations: v.designations(s.ID()),
		Library:      v.hidden(mtg.Library, s), Hand: v.hidden(mtg.Hand, s), Graveyard: v.objects(g.Zone(mtg.Graveyard, s)),
	}
	for _, row := range g.Zone(mtg.Outside, 0) {
		if o := g.Object(row); o.Owner() == s && o.SeenBy(v.seat) && g.AtHand(o) {
			p.Outside = append(p.Outside, v.object(row))
		}
	}
	for c, n := range g.CommanderDamage(s) {
		p.CommanderDamage = append(p.CommanderDamage, CommanderDamage{c.Def.Faces()[0].Name, int(c.Owner), n})
	}
	slices.SortFunc(p.CommanderDamage, func(a, b CommanderDamage) int { return cmp.Or(a.Owner-b.Owner, strings.Compare(a.Name, b.Name)) })
	for i, n := range g.Pool(s) {
		if n > 0 {
			put(&p.Mana, mtg.ManaTypes(1<<i).String(), n)
		}
	}
	return p
}

func (v drawing) designations(row game.ID) (all map[string]int) {
	for name, n := range v.g.Designations(row) {
		put(&all, name, n)
	}
	return all
}

func (v drawing) hidden(z mtg.Zones, owner game.Seat) Hidden {
	rows := v.g.Zone(z, owner)
	h := Hidden{Count: len(rows), Seen: []Object{}}
	if z == mtg.Hand && owner != v.seat { // its own order would tell when each card was drawn
		rows = slices.DeleteFunc(slices.Clone(rows), func(row game.ID) bool { return !v.g.Object(row).SeenBy(v.seat) })
		slices.SortStableFunc(rows, func(a, b game.ID) int { return strings.Compare(v.g.Object(a).Def().Name, v.g.Object(b).Def().Name) })
	}
	if z == mtg.Hand {
		h.Seen = v.room(len(rows))
	}
	for i, row := range rows {
		if !v.g.Object(row).SeenBy(v.seat) {
			continue
		}
		o := v.object(row)
		if z == mtg.Library {
			o.FromTop = len(rows) - i
		}
		h.Seen = append(h.Seen, o)
	}
	return h
}

func (v drawing) linkPermanent(shown *Object) {
	o := v.g.Object(v.Row(shown.ID))
	shown.Host, shown.Attacks = v.ID(o.Host()), v.ID(o.Attacks())
	shown.PairedWith = v.ID(v.g.PairedWith(o))
	if o.Attacking() {
		shown.BlockedBy = v.IDs(v.g.Blockers(o.ID()))
	}
}

func (v drawing) linkItem(shown *Item) {
	row := v.Row(shown.ID)
	item := v.g.StackItem(row)
	shown.IsAbility, shown.Targets = v.g.Object(row).IsAbility(), v.IDs(item.Targets)
	_, shown.IsTrigger = item.Meaning.(ir.Triggered)
	source, name := v.g.Object(item.Source), "this card"
	if shown.IsAbility {
		shown.Source = v.ID(item.Source)
	}
	if source.SeenBy(v.seat) {
		if name = item.Card; shown.IsAbility {
			shown.SourceName = source.Traits().Name
		}
	}
	shown.Text = strings.ReplaceAll(item.Text, "~", name)
}

func put(m *map[string]int, key string, n int) {
	if *m == nil {
		*m = map[string]int{}
	}
	(*m)[key] = n
}

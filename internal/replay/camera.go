package replay

import (
	"encoding/json"
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

// camera makes one Track.
type camera struct {
	Track
	eye    game.Seat
	viewer *view.Viewer
	used   *size
	news   bool // the log has a line since the last step, other than a detail

	// Indexes, by the JSON of what is there.
	objects, players, lists map[string]int
	latest                  map[view.ID]int // most objects are as they were, and comparing is quicker than encoding
}

// size is how large a replay has grown.
type size struct {
	bytes, entries int
	crowded        bool // a zone has more than maxZone objects
}

// fits leaves a quarter of each limit for one more step, and for the cards.
func (s *size) fits() bool { return s.bytes < MaxUnpacked/4*3 && s.entries < maxEntries/4*3 }

func (s *size) add(data []byte) {
	entries, _ := measure(data)
	s.bytes, s.entries = s.bytes+len(data)+1, s.entries+entries+1
}

func newCamera(seat int, used *size) *camera {
	eye := game.Seat(seat)
	if seat == Spectator {
		eye = game.Onlooker
	}
	c := &camera{
		Track: Track{Seat: seat}, eye: eye, viewer: view.NewViewer(eye), used: used,
		objects: map[string]int{}, players: map[string]int{}, lists: map[string]int{}, latest: map[view.ID]int{},
	}
	c.list([]int{})
	return c
}

func encode(value any) []byte {
	data, _ := json.Marshal(value) // the values are plain data
	return data
}

// intern gives the index of a value, which is added if it is new.
func intern[T any](c *camera, values *[]T, indexes map[string]int, value T) int {
	data := encode(value)
	i, ok := indexes[string(data)]
	if !ok {
		i = len(*values)
		*values, indexes[string(data)] = append(*values, value), i
		c.used.add(data)
	}
	return i
}

func (c *camera) note(e game.LogEntry) {
	if !c.used.fits() {
		return
	}
	if text := e.For(c.eye); text != "" {
		line := LogLine{Turn: e.Turn, Seat: int(e.Seat), Text: text, Rule: e.Rule, Minor: e.Minor}
		c.Log, c.news = append(c.Log, line), c.news || !e.Minor
		c.used.add(encode(line))
	}
}

// shoot adds a step, unless the seat would see nothing new in it.
func (c *camera) shoot(g *game.Game, moment int) bool {
	t := c.viewer.Look(g)
	defer t.Release()
	s := Shot{
		Turn: t.Turn, Step: t.Step, Active: t.Active,
		Battlefield: c.zone(t.Battlefield), Exile: c.zone(t.Exile), Command: c.zone(t.Command),
	}
	var stack, players []int
	for i := range t.Stack {
		stack = append(stack, c.object(&t.Stack[i]))
	}
	for _, p := range t.Players {
		players = append(players, intern(c, &c.Players, c.players, Standing{
			Life: p.Life, Lost: p.Lost, Counters: p.Counters, Mana: p.Mana, Designations: p.Designations, CommanderDamage: p.CommanderDamage,
			InLibrary: p.Library.Count, InHand: p.Hand.Count,
			Library: c.zone(p.Library.Seen), Hand: c.zone(p.Hand.Seen), Graveyard: c.zone(p.Graveyard), Outside: c.zone(p.Outside),
		}))
	}
	if s.Stack, s.Players = c.list(stack), c.list(players); c.used.crowded {
		return false
	}
	if len(c.Steps) > 0 && !c.news {
		last := c.Steps[len(c.Steps)-1]
		if last.At, last.Log = 0, 0; last == s {
			return false
		}
	}
	s.At, s.Log, c.news = moment, len(c.Log), false
	c.Steps = append(c.Steps, s)
	c.used.add(encode(s))
	return true
}

func (c *camera) zone(objects []view.Object) int {
	if len(objects) > maxZone {
		c.used.crowded = true
		return 0
	}
	indexes, item := make([]int, len(objects)), new(view.Item)
	for i := range objects {
		item.Object = objects[i]
		indexes[i] = c.object(item)
	}
	return c.list(indexes)
}

func (c *camera) object(o *view.Item) int {
	i, ok := c.latest[o.ID]
	if !ok || !reflect.DeepEqual(&c.Objects[i], o) {
		i = intern(c, &c.Objects, c.objects, *o)
		c.latest[o.ID] = i
	}
	return i
}

func (c *camera) list(indexes []int) int {
	switch {
	case len(indexes) == 0 && len(c.Lists) > 0:
		return 0
	case len(indexes) > maxZone:
		c.used.crowded = true
		return 0
	}
	before := len(c.Lists)
	i := intern(c, &c.Lists, c.lists, slices.Clip(indexes))
	if len(c.Lists) > before {
		c.used.entries -= len(indexes) // the numbers of a list in a list are not entries
	}
	return i
}

package view

import (
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Viewer shows one game to one seat, time after time. An object keeps its ID for as long as the seat can follow it, from
// zone to zone too. A card that has been out of sight comes back with a new one, so IDs tell nothing of hidden cards. The
// game may be taken back to an earlier position, or be another that was played from the same Config.
type Viewer struct {
	seat   game.Seat
	last   ID                   // the highest so far
	shown  []sighting           // the last view
	public map[game.Identity]ID // all that has been shown in a public zone, which an undo may bring back
	faces  printedFaces
}

// sighting is an object of a view.
type sighting struct {
	id       ID
	identity game.Identity
	card     int   // which card, if the seat knew
	among    alike // if it was in another player's hand
}

// alike is the copies of a card in one hand. Other players cannot tell them apart, so their IDs go to whichever are seen next.
type alike struct {
	def   *game.Def
	owner game.Seat
}

// NewViewer makes a viewer for a game that the seat has seen nothing of.
func NewViewer(seat game.Seat) *Viewer {
	return &Viewer{seat: seat, public: map[game.Identity]ID{}, faces: printedFaces{}}
}

// Look is what the seat may see now. It shares no memory with the game, but may share faces with the viewer's other looks.
func (v *Viewer) Look(g *game.Game) *Table { return v.look(g, nil) }

// Ask is Look, with every object among the options of the open question in the view, if the question is the seat's.
func (v *Viewer) Ask(g *game.Game, q *game.Question) *Table { return v.look(g, offered(q, v.seat)) }

// leads is what one look knows of the last. A server looks thousands of times a second, so the maps are used again.
type leads struct {
	followed map[game.ID]ID
	known    map[int]ID
	taken    map[ID]bool
}

var spareLeads = sync.Pool{New: func() any { return &leads{map[game.ID]ID{}, map[int]ID{}, map[ID]bool{}} }}

func (v *Viewer) look(g *game.Game, options []game.Option) *Table {
	l := spareLeads.Get().(*leads)
	defer spareLeads.Put(l)
	followed, known, taken := l.followed, l.known, l.taken
	clear(followed)
	clear(known)
	clear(taken)
	spare := map[alike][]ID{}
	for _, s := range v.shown {
		if s.among.def != nil {
			spare[s.among] = append(spare[s.among], s.id)
			continue
		}
		if row := g.Follow(v.seat, s.identity); row != 0 && (followed[row] == 0 || g.Object(row).Identity() == s.identity) {
			followed[row] = s.id
		}
		if s.card != 0 {
			known[s.card] = s.id
		}
	}
	v.last, v.shown = max(v.last, ID(g.Seats())), v.shown[:0]
	return draw(g, v.seat, options, v.faces, func(o *game.Object) ID {
		s := sighting{identity: o.Identity()}
		if o.SeenBy(v.seat) && !o.Gone() {
			s.card = o.Card()
		}
		for _, id := range [...]ID{followed[o.ID()], known[s.card], v.public[s.identity]} {
			if s.id == 0 && !taken[id] {
				s.id = id
			}
		}
		if s.card != 0 && o.Zone() != mtg.Library {
			copies := alike{o.Def(), o.Owner()}
			if ids := spare[copies]; s.id == 0 && len(ids) > 0 && !taken[ids[0]] {
				s.id, spare[copies] = ids[0], ids[1:]
			}
			if o.Zone() == mtg.Hand && o.Owner() != v.seat {
				s.among = copies
			}
		}
		if s.id == 0 {
			v.last++
			s.id = v.last
		}
		if taken[s.id] = true; o.Gone() { // only last known information, which goes nowhere
			return s.id
		}
		if v.shown = append(v.shown, s); o.Zone()&(mtg.HiddenZones|mtg.Outside) == 0 {
			v.public[s.identity] = s.id
		}
		return s.id
	})
}

package game

import (
	"cmp"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// redealing begins a recorded answer that is no answer, but a seat and the two halves of a seed for dealAgain.
const redealing = -2

// Redeal turns a game that is not running, such as a clone, into one that the seat cannot tell from it. Each player's cards
// that the seat has not seen change places at random, the others' secret votes are drawn by lot, and chance starts afresh.
// The outcome depends on the seed and on which cards those are, and not on where each was. The open question must be the
// seat's own, or one of priority.
//
// In mid-resolution the answers since the snapshot fit only the true cards. So the deal is recorded like one more answer,
// and is made when the game has been played again as far as the open question.
func (g *Game) Redeal(s Seat, seed uint64) {
	if !g.midway {
		g.dealAgain(s, seed)
		return
	}
	g.record(redealing, int(s), int(int32(seed>>32)), int(int32(seed)))
	g.exchangeUnseen(s, seed) // for whoever looks before it runs
}

// takeRedeals makes the deals that come next among the recorded answers.
func (g *Game) takeRedeals() {
	for g.replaying() && g.recorded[g.cursor] > 0 && g.recorded[g.cursor+1] == redealing {
		r := g.nextRecorded()
		g.dealAgain(Seat(r[1]), uint64(uint32(r[2]))<<32|uint64(uint32(r[3])))
	}
}

// redealsSince is the deals recorded from the mark on, as they were recorded. They outlast a rewind.
func (g *Game) redealsSince(mark int) (entries []int) {
	for i := mark; i < len(g.recorded); i += 1 + g.recorded[i] {
		if n := g.recorded[i]; n > 0 && g.recorded[i+1] == redealing {
			entries = append(entries, g.recorded[i:][:1+n]...)
		}
	}
	return entries
}

func (g *Game) dealAgain(s Seat, seed uint64) {
	was := g.version
	if g.exchangeUnseen(s, seed) {
		g.recompute()
	}
	g.recastSealed(s)
	if len(g.refused) > 0 && g.refused[0].version == was {
		g.refused = linkEach(g.refused, func(r refusal) refusal { return refusal{g.version, r.action} })
	}
	g.forgetListings()
}

// dealt is what moves with a card when it is dealt to another place.
type dealt struct {
	def       *Def
	card      int32
	commander flags
}

// dealing is the working memory of exchangeUnseen.
type dealing struct {
	places  []ID
	cards   []dealt
	becomes []dealt // by the card that was in the place
}

// exchangeUnseen does the dealing, and says whether the layers or the index may have changed.
func (g *Game) exchangeUnseen(s Seat, seed uint64) (matters bool) {
	g.rng = rng{}
	g.rng.pcg.Seed(mix(0, seed), mix(1, seed))
	d := &g.dealing
	d.becomes = append(d.becomes[:0], make([]dealt, g.cards+1)...)
	for owner := range Seat(len(g.players)) {
		g.gatherUnseen(s, owner)
		slices.SortFunc(d.cards, func(a, b dealt) int {
			if a.def == b.def {
				return cmp.Compare(a.card, b.card)
			}
			return strings.Compare(a.def.Name, b.def.Name)
		})
		for i := len(d.cards) - 1; i > 0; i-- {
			j := g.rng.below(i + 1)
			d.cards[i], d.cards[j] = d.cards[j], d.cards[i]
		}
		for i, id := range d.places {
			o := g.Object(id)
			if o.is(faceDown) {
				j := i + max(0, slices.IndexFunc(d.cards[i:], func(c dealt) bool { return couldBeFaceDown(c.def, o) }))
				d.cards[i], d.cards[j] = d.cards[j], d.cards[i]
			}
			d.becomes[o.card] = d.cards[i]
		}
	}
	g.sources = slices.DeleteFunc(g.sources, func(id ID) bool {
		o := g.Object(id)
		if o.SeenBy(s) || o.is(faceDown) || d.becomes[o.card].def == nil {
			return false
		}
		o.flags, matters = o.flags&^indexed, true
		return true
	})
	for id := ID(1); id < ID(g.rows); id++ { // last known information too
		if o := g.Object(id); !o.SeenBy(s) && o.card != 0 && d.becomes[o.card].def != nil {
			o.become(d.becomes[o.card])
			matters = matters || o.is(layered)
		}
	}
	for _, zone := range g.zones {
		for _, id := range zone {
			if o := g.Object(id); !o.SeenBy(s) && !o.is(indexed) && o.unmodified().indexedIn&o.zone != 0 {
				o.flags, g.sources, matters = o.flags|indexed, append(g.sources, id), true
			}
		}
	}
	return matters || g.layerReads&zoneReads(mtg.Hand|mtg.Library) != 0
}

// gatherUnseen lists an owner's cards that the seat has not seen, with those that are face down first.
func (g *Game) gatherUnseen(s, owner Seat) {
	d := &g.dealing
	d.places, d.cards = d.places[:0], d.cards[:0]
	for _, zone := range [...][]ID{
		g.battlefield(), g.phased, g.stack(), g.Zone(mtg.Exile, owner), g.Zone(mtg.Hand, owner), g.Zone(mtg.Library, owner),
	} {
		for _, id := range zone {
			// Everyone knows which permanent is a commander (CR 903.3), and a merged one is no single card.
			o := g.Object(id)
			pinned := o.is(faceDown) && (o.is(isCommander) || o.components() != nil)
			if o.owner == owner && !o.SeenBy(s) && o.card != 0 && !pinned {
				d.places, d.cards = append(d.places, id), append(d.cards, dealt{o.def, o.card, o.flags & isCommander})
			}
		}
	}
}

// couldBeFaceDown says whether a card has a way of its own to be face down where the object is.
func couldBeFaceDown(def *Def, o *Object) bool {
	switch t := def.whole; {
	case o.zone == mtg.Exile:
		return o.details == nil || t.HasKeyword("foretell")
	case o.is(manifested):
		return true
	case o.unmodified().HasKeyword("ward"):
		return t.HasKeyword("disguise")
	default:
		return t.HasKeyword("morph") || t.HasKeyword("megamorph")
	}
}

func (o *Object) become(c dealt) {
	o.def, o.card, o.flags, o.base = c.def, c.card, o.flags&^isCommander|c.commander, c.def.whole
	if o.zone&(mtg.Battlefield|mtg.Stack) != 0 {
		o.base = c.def.faces[0]
	}
	if !o.is(faceDown) {
		o.now = o.base
	}
}

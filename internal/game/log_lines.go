package game

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// moved names a card that has changed zones, for whoever saw it on either side.
type moved struct {
	mention
	controller Seat
}

func (g *Game) moved(e *event) moved {
	o, n := e.object, cmp.Or(e.after, e.object)
	if o.is(isAbility) {
		return moved{g.mention(o), o.controller}
	}
	m := moved{mention{name: o.now.Name, veil: veil(o), hiddenFrom: ^(o.seen | n.seen)}, o.controller}
	if e.to == mtg.Battlefield {
		m.name, m.controller = n.now.Name, n.controller
	}
	m.name = cmp.Or(m.name, o.def.whole.Name, "a nameless token")
	return m
}

// logMove tells of a zone change that has just been made.
func (g *Game) logMove(e *event) {
	card, owner, by := g.moved(e), e.object.owner, e.player
	switch {
	case e.to == mtg.Stack || e.arrival.beforeGame:
	case e.from == 0:
		g.logf("111.2", "%v creates %v", by, card)
	case e.verb == ir.Counter:
		g.logf("701.6a", "%v is countered%v", card, instead(e))
	case e.to == 0 && e.from != mtg.Stack:
		g.detailf("800.4a", "%v leaves the game", card)
	case e.to == 0:
		g.detailf("400.7", "%v leaves the stack", card)
	case e.verb == ir.Destroy:
		g.logf("701.8a", "%v is destroyed%v", card, instead(e))
	case e.verb == ir.Sacrifice:
		g.logf("701.21a", "%v sacrifices %v%v", by, card, instead(e))
	case e.verb == ir.Discard:
		g.logf("701.9a", "%v discards %v%v", by, card, instead(e))
	case e.from == mtg.Library && e.to == mtg.Hand && e.other == nil: // an effect's move has its source as the other party
		g.logf("121.1", "%v draws %v", owner, card)
	case e.to == mtg.Battlefield && !e.after.is(faceDown) && e.after.base.Name != e.after.Printed().Name:
		g.logf("707.5", "%v enters as a copy of %v", moved{mention{name: e.after.Printed().Name}, card.controller}, card)
	case e.name == "mill":
		g.logf("701.17a", "%v mills %v%v", owner, card, instead(e))
	case e.from == mtg.Battlefield && e.to == mtg.Graveyard && e.object.isType(mtg.Creature):
		g.logf("700.4", "%v dies", card)
	default:
		// A spell that resolves, and a land that is played, have had their line.
		expected := !e.replaced && (e.name == ir.Resolution || e.other == nil && e.to == mtg.Battlefield && e.object.isType(mtg.Land))
		from, to := zoneOf(e.from, owner), zoneOf(e.to, owner)
		if e.to == mtg.Battlefield {
			g.write(expected, "400.7", "%v enters from %v%v%v", card, from[0], from[1], manner(e.after))
			return
		}
		g.write(expected, "400.7", "%v goes from %v%v to %v%v%v%v", card, from[0], from[1], depth(e), to[0], to[1], manner(e.after))
	}
}

// zoneOf is the two arguments that name a zone.
func zoneOf(z mtg.Zones, owner Seat) [2]any {
	switch z {
	case mtg.Library, mtg.Hand, mtg.Graveyard:
		return [2]any{possessive{owner, NoSeat}, " " + z.String()}
	case mtg.Exile:
		return [2]any{"", "exile"}
	case mtg.Command:
		return [2]any{"", "the command zone"}
	default:
		return [2]any{"the ", z.String()}
	}
}

func depth(e *event) string {
	switch {
	case e.to != mtg.Library:
		return ""
	case e.arrival.position == 1:
		return "the top of "
	case e.arrival.position < 0:
		return "the bottom of "
	}
	return "place " + strconv.Itoa(int(e.arrival.position)) + " from the top of "
}

func manner(o *Object) (text string) {
	if o.is(faceDown) {
		text += ", face down"
	}
	if o.is(tapped) {
		text += ", tapped"
	}
	return text
}

// instead says where a card went, if that was not the graveyard.
func instead(e *event) string {
	switch e.to {
	case 0, mtg.Graveyard:
		return ""
	case mtg.Exile:
		return " (into exile)"
	default:
		return " (to the " + e.to.String() + ")"
	}
}

func (g *Game) logActivation(s Seat, source *Object, a *ability, sp *spell) {
	text := g.quote(source.id, a)
	switch {
	case a.isMana:
		g.detailf("605.3a", "%v activates %v%v", s, source, text)
	case a.special != "" && source.zone == mtg.Hand: // the card is not shown, even to those who have seen the hand
		card := g.mention(source)
		card.hiddenFrom, text.hiddenFrom = ^s.bit(), ^s.bit()
		g.logf("116.2", "%v takes a special action with %v%v", s, card, text)
	case a.special != "":
		g.logf("116.2", "%v takes a special action with %v%v", s, source, text)
	default:
		g.logf("602.2", "%v activates %v%v%v%v", s, source, choices(sp), g.targeting(sp), text)
	}
}

func (g *Game) logCounters(o *Object, kind mtg.Counter, n int) {
	switch noun := kind.String() + " counter"; {
	case n > 0:
		g.logf("122.1", "%v gets %v (now %d)", o, counted(n, noun), o.Counters(kind))
	case n < 0:
		g.logf("122.1", "%v loses %v (now %d)", o, counted(-n, noun), o.Counters(kind))
	}
}

// logAction tells of a keyword action, done with o unless that is nil.
func (g *Game) logAction(s Seat, a *keywordAction, o *Object, n int) {
	amount := ""
	if a.amount != nil {
		amount = " " + strconv.Itoa(n)
	}
	switch verb := thirdPerson(a.Name); {
	case a.Name == "monstrosity": // it is no verb
		g.logf("701.37a", "%v performs monstrosity"+amount, s)
	case o == nil:
		g.write(a.move != nil, "701.1", "%v "+verb+amount, s)
	case slices.Contains(performedInTurn, a.Name) || a.Name == "endure" || strings.HasPrefix(a.Name, "become "):
		g.logf("701.1", "%v "+verb+amount, o)
	default:
		g.logf("701.1", "%v "+verb+" %v"+amount, s, o)
	}
}

// choices is what was chosen for a spell or ability, but for its targets, in brackets.
func choices(sp *spell) string {
	var words []string
	if sp.x > 0 {
		words = append(words, "X = "+strconv.Itoa(sp.x))
	}
	for _, name := range slices.Compact(slices.Clone(sp.paid)) {
		words = append(words, "with "+name)
	}
	if a := sp.ability; a != nil && a.body.min != nil {
		for _, m := range sp.modes {
			words = append(words, quoted(a.named(m.meaning.Text)))
		}
	}
	if len(words) == 0 {
		return ""
	}
	return " (" + strings.Join(words, ", ") + ")"
}

func (g *Game) logCast(s Seat, o *Object) {
	chosen := ""
	if !o.is(faceDown) {
		chosen = choices(o.spell)
	}
	g.logf("601.2i", "%v casts %v%v%v", s, o, chosen, g.targeting(o.spell))
}

// logTaps tells of the permanents that an effect has tapped or untapped.
func (g *Game) logTaps(b *batch) {
	for i := range b.events {
		switch e := &b.events[i]; {
		case e.dropped:
		case e.kind == evTaps:
			g.logf("701.26a", "%v becomes tapped", e.object)
		case e.kind == evUntaps:
			g.logf("701.26b", "%v untaps", e.object)
		}
	}
}

func (g *Game) logShown(ids []ID, audience seats) {
	if audience != everyone {
		for s := range g.inTurnOrder {
			if audience&s.bit() != 0 {
				g.detailf("701.20e", "%v looks at %v", s, g.series("", ids))
			}
		}
		return
	}
	for s := range g.inTurnOrder {
		if theirs := g.where(ids, func(o *Object) bool { return o.owner == s }); len(theirs) > 0 {
			g.logf("701.20a", "%v reveals %v", s, g.series("", theirs))
		}
	}
}

// logRepositioned tells of a card that has moved within its library.
func (g *Game) logRepositioned(by Seat, o *Object, position int) {
	place := depth(&event{to: mtg.Library, arrival: arrival{position: int16(position)}})
	g.logf("401.4", "%v moves %v to %v%v library", by, o, place, possessive{o.owner, by})
}

func (g *Game) logDesignation(o *Object, name string, n int) {
	switch n {
	case 0:
		g.logf("109.3", "%v loses the designation %v", o, quoted(name))
	case 1:
		g.logf("109.3", "%v gets the designation %v", o, quoted(name))
	default:
		g.logf("109.3", "%v has %v %d", o, name, n)
	}
}

var alterationLines = map[ir.Alteration]struct{ rule, format string }{
	ir.Transform:        {"701.27a", "%v transforms"},
	ir.TurnFaceUp:       {"708.8", "%v is turned face up"},
	ir.TurnFaceDown:     {"708.2a", "a permanent is turned over, and is now %v"},
	ir.PhaseOut:         {"702.26b", "%v phases out"},
	ir.RemoveFromCombat: {"506.4", "%v is removed from combat"},
	ir.RemoveDamage:     {"120.6", "%v has all its damage removed"},
	ir.Regenerate:       {"701.19a", "%v gets a regeneration shield"},
}

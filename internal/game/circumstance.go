package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What a trigger may ask about how its event came about.

// played is the name of the move of a land that is played.
const played = "played"

// manaEvents are those that can trigger a mana ability (CR 605.1b).
var manaEvents = maskOf(evTapsForMana, evAddsMana)

func isThisAbility(_ *Game, f *frame, o *Object) bool {
	return o.is(isAbility) && o.spell.self == f.self && o.spell.ability.asPrinted() == f.ability.asPrinted()
}

func isCrafting(g *Game, _ *frame, o *Object) bool {
	return g.resolving == 0 && slices.ContainsFunc(g.frames[:g.depth], func(f *frame) bool {
		return f.you.ID() == o.id && f.ability != nil && f.ability.kind == activatedAbility && f.ability.keyword() == "craft"
	})
}

func funders(_ *Game, o *Object) []ID {
	if o.spell == nil || o.spell.particulars == nil {
		return nil
	}
	return o.spell.particulars.funders
}

// noteFunder records where one of the mana that pays for a spell came from.
func (g *Game) noteFunder(purpose *event, m mana) {
	if g.uses.reads&readFunders != 0 && purpose != nil && purpose.kind == evCasts {
		noted := purpose.object.spell.note()
		if noted.funders = with(noted.funders, ID(m.source)); m.from != nil {
			noted.producers = with(noted.producers, m.from)
		}
	}
}

func formerSpell(_ *Game, o *Object) []ID {
	if o.spell == nil || o.zone != mtg.Battlefield {
		return nil
	}
	return onlyIfAny(o.spell.self)
}

// announceMana tells each player's share of the mana that an ability of the source has added.
func (g *Game) announceMana(source *Object, added []mana) {
	if !g.noticed(evAddsMana) {
		return
	}
	var types [MaxPlayers]mtg.ManaTypes
	for _, m := range added {
		types[m.seat] |= m.types
	}
	for s := range g.inTurnOrder {
		if types[s] != 0 {
			g.announce(event{kind: evAddsMana, player: s, object: source, mana: types[s]})
		}
	}
}

// riding is the keyword whose cost it is to tap these creatures (CR 702.122b, 702.171c), or "".
func riding(m ir.Tap) string {
	pick, _ := m.What.(ir.Pick)
	return map[ir.StatKind]string{ir.CrewPower: "crew", ir.SaddlePower: "saddle"}[pick.Group.Total.Kind]
}

// explored is the card that a player reveals if a permanent of theirs explores now, or nil.
func (g *Game) explored(s Seat) *Object {
	if library := g.Zone(mtg.Library, s); len(library) > 0 {
		return g.Object(library[len(library)-1])
	}
	return nil
}

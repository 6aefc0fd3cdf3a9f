package audit

import (
	"slices"
	"strings"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What helpers do. A helper is a card in exile with one free ability, so that it causes events but fits few filters.
const (
	doDestroy    = "Destroy target permanent."
	doSacrifice  = "Sacrifice a permanent."
	doExile      = "Exile target permanent."
	doBounce     = "Return target permanent to its owner's hand."
	doFlicker    = "Exile target permanent, then return it to the battlefield under its owner's control."
	doDiscard    = "Discard a card."
	doDiscardOf  = "Target opponent discards a card."
	doMill       = "Mill three cards."
	doCounter    = "Counter target spell."
	doRegrow     = "Return target card from your graveyard to your hand."
	doReanimate  = "Return target permanent card from your graveyard to the battlefield."
	doExileCard  = "Exile target card from a graveyard."
	doDraw       = "Draw a card."
	doDamage     = "This permanent deals 2 damage to any target."
	doFight      = "Target creature deals 1 damage to any target."
	doGain       = "You gain 4 life."
	doLose       = "You lose 2 life."
	doDrain      = "Each opponent loses 1 life."
	doGrow       = "Put a +1/+1 counter on target permanent."
	doRemove     = "Remove a counter from target permanent."
	doTap        = "Tap target permanent."
	doUntap      = "Untap target permanent."
	doToken      = "Create a 1/1 white Soldier creature token."
	doTreasure   = "Create a Treasure token."
	doCopyToken  = "Create a token that's a copy of target permanent."
	doCopySpell  = "Copy target instant or sorcery spell."
	doTransform  = "Transform target permanent."
	doManifest   = "Manifest the top card of your library."
	doSearch     = "Search your library for a card, put it into your hand, then shuffle."
	doFlip       = "Flip a coin. If you win the flip, you gain 1 life."
	doRoll       = "Roll a six-sided die. You gain life equal to the result."
	doAttach     = "Attach target Equipment to target creature."
	doRegenerate = "Regenerate target creature."
	doPrevent    = "Prevent all damage that would be dealt this turn."
	doLoseGame   = "You lose the game."
	doWinGame    = "You win the game."
	doMonarch    = "You become the monarch."
	doPump       = "Target creature gets +3/+3 until end of turn."
	doImpulse    = "Exile the top card of your library. You may play that card this turn."
	doTrigger    = "When you next cast a spell this turn, you gain 1 life."
)

// causes is what brings about each kind of event, besides playing props and fighting with them.
var causes = map[ir.EventKind][]string{
	ir.Copies: {doCopySpell}, ir.BecomesTarget: {doPump, doDamage, doExileCard}, ir.Draws: {doDraw}, ir.Creates: {doToken, doTreasure},
	ir.Damages: {doDamage, doFight}, ir.GainsLife: {doGain}, ir.LosesLife: {doLose}, ir.GetsCounters: {doGrow},
	ir.Taps: {doTap}, ir.Untaps: {doTap, doUntap}, ir.Attaches: {doAttach}, ir.Transforms: {doTransform},
	ir.TurnsFaceUp: {doManifest}, ir.Regenerates: {doRegenerate, doDestroy}, ir.Searches: {doSearch}, ir.Shuffles: {doSearch},
	ir.WinsFlip: {doFlip}, ir.LosesFlip: {doFlip}, ir.Rolls: {doRoll}, ir.WinsGame: {doWinGame}, ir.LosesGame: {doLoseGame},
}

// qualityCauses is what makes something that has a quality.
var qualityCauses = map[ir.Quality][]string{
	ir.IsToken: {doToken, doCopyToken}, ir.IsMonarch: {doMonarch}, ir.IsFaceDown: {doManifest}, ir.IsTapped: {doTap},
	ir.IsActivated: {doGain}, ir.IsTriggered: {doTrigger}, ir.IsBackFace: {doTransform},
}

// ruleCauses is what makes a changed rule matter.
var ruleCauses = map[ir.RuleKind][]string{
	ir.NoHandSize: {doDraw}, ir.HandSize: {doDraw}, ir.HandSizeIs: {doDraw}, ir.CantBeTargeted: {doPump, doExileCard},
	ir.SearchesTop: {doSearch}, ir.CombatUnpreventable: {doPrevent},
	ir.Unpreventable: {doPrevent, doFight}, ir.MayStayTapped: {doTap}, ir.UntapsAlways: {doTap}, ir.NoLegendRule: {doCopyToken},
}

// moveCauses is what makes such a move.
func moveCauses(e ir.Event) []string {
	switch e.Verb {
	case ir.Destroy:
		return []string{doDestroy}
	case ir.Sacrifice:
		return []string{doSacrifice}
	case ir.Discard:
		return []string{doDiscard, doDiscardOf}
	case ir.Counter:
		return []string{doCounter}
	default:
	}
	var list []string
	for _, m := range moves {
		if (e.From == 0 && m.to != mtg.Battlefield || e.From&m.from != 0) && (e.To == 0 || e.To&m.to != 0) {
			list = append(list, m.do)
		}
	}
	return list
}

var moves = []struct {
	from, to mtg.Zones
	do       string
}{
	{mtg.Battlefield, mtg.Graveyard, doDestroy}, {mtg.Battlefield, mtg.Exile, doExile}, {mtg.Battlefield, mtg.Hand, doBounce},
	{mtg.Exile, mtg.Battlefield, doFlicker}, {mtg.Hand, mtg.Graveyard, doDiscard}, {mtg.Library, mtg.Graveyard, doMill},
	{mtg.Graveyard, mtg.Hand, doRegrow}, {mtg.Graveyard, mtg.Battlefield, doReanimate}, {mtg.Graveyard, mtg.Exile, doExileCard},
}

// actionCauses is the ways in which a keyword action might be worded. Those that the grammar refuses are left out.
func actionCauses(name string) []string {
	return []string{name + ".", name + " 2.", name + " two cards.", "Target creature " + name + "s.", name + " target creature.", name + " a Food."}
}

func counterCauses(kind mtg.Counter) []string {
	switch kind {
	case 0:
		return nil
	case mtg.Energy:
		return []string{"You get {E}{E}{E}{E}."}
	}
	return []string{"Put a " + kind.String() + " counter on target permanent.", "Target player gets three " + kind.String() + " counters."}
}

// made makes each card once.
func (r *Runs) made(key any, build func() *game.Def) *game.Def {
	def, ok := r.defs.Load(key)
	if !ok {
		def, _ = r.defs.LoadOrStore(key, sync.OnceValue(build))
	}
	return def.(func() *game.Def)()
}

// madeUp compiles a card, or returns nil if it is refused.
func (r *Runs) madeUp(typeLine, text string) *game.Def {
	return r.made([2]string{typeLine, text}, func() *game.Def {
		m := card.MadeUp{Name: "Stage Prop", Type: typeLine, Text: strings.ToUpper(text[:1]) + text[1:]}
		switch typeLine {
		case "Creature":
			m.Cost, m.PT = "{1}", "2/2"
		case "Instant":
			m.Cost = "{1}"
		case "Planeswalker":
			m.Loyalty = "5"
		}
		printed, err := m.Card()
		if err != nil {
			return nil
		}
		return catalog.Compile(printed).Def
	})
}

// read is the abilities that a text gives a card of some type, or nil if it is refused.
func (r *Runs) read(typeLine, text string) []ir.Ability {
	if def := r.madeUp(typeLine, text); def != nil {
		return def.Meaning.Faces[0].Abilities
	}
	return nil
}

// helper makes the helper that does what the sentence says, or returns nil if that is refused.
func (r *Runs) helper(sentence string) *game.Def {
	return r.made(sentence, func() *game.Def {
		abilities := slices.Clone(r.read("Enchantment", "{0}: "+strings.ToUpper(sentence[:1])+sentence[1:]))
		if len(abilities) == 0 {
			return nil
		}
		ability, _ := abilities[0].(ir.Activated)
		ability.Zones = mtg.Exile
		face := ir.Face{Name: helperName, Types: mtg.Enchantment, Abilities: []ir.Ability{ability}}
		def, _ := game.Link(&ir.Card{Name: helperName, Layout: ir.Single, Faces: []ir.Face{face}})
		return def
	})
}

const (
	helperName = "Stagehand"
	sourceName = "Stage Floor"
)

// source makes the land that pays for everything: it is snow, and makes mana of any type.
func (r *Runs) source() *game.Def { return r.sourceOf(mtg.AnyMana) }

func (r *Runs) sourceOf(types mtg.ManaTypes) *game.Def {
	return r.made(types, func() *game.Def {
		const name = sourceName
		add := ir.AddMana{By: ir.You{}, Parts: []ir.ManaPart{{Count: ir.Number{N: 1}, Types: types}}}
		def, _ := game.Link(&ir.Card{Name: name, Layout: ir.Single, Faces: []ir.Face{{
			Name: name, Types: mtg.Snow | mtg.Land, Abilities: []ir.Ability{ir.Activated{
				Text: "{T}: Add " + types.String() + ".", Zones: mtg.Battlefield,
				Cost: ir.Tap{By: ir.You{}, What: ir.Self{}, Symbol: true}, Body: ir.Body{Modes: []ir.Mode{{Do: add}}},
			}},
		}}})
		return def
	})
}

package bot

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Features describe one player's side against one opponent. More of each is better, so no weight is negative.
type Features [NumFeatures]int

// The features, which FeatureNames describes.
const (
	featureMove = iota
	featureLife
	featureLowLife
	featureLibrary
	featureCreatures
	featureFirstCreatures
	featureBodies
	featureToughness
	featureAbilities
	featureCreatureCost
	featureWalkers
	featureLoyalty
	featureOthers
	featureOthersCost
	featureOthersAbilities
	featureTrinkets
	featureDesignations
	featureFirstMana
	featureMoreMana
	featureLands
	featureColors
	featureLandDrop
	featureSpareLands
	featureSpells
	featureCastable
	featureCastableCost
	featureEffects
	featureSpellsInTime
	featureBuried
	featureEvasive
	featureSafe
	featureClock
	featureEvasiveClock
	featureSafeClock
	featureBreach
	featureLethal

	// NumFeatures sizes arrays that are indexed by feature.
	NumFeatures = iota
)

// FeatureNames says what each feature counts.
var FeatureNames = [NumFeatures]string{
	featureMove:            "moving sooner",
	featureLife:            "tenths of life, less for poison and commander damage",
	featureLowLife:         "the logarithm of that life",
	featureLibrary:         "distance from an empty library",
	featureCreatures:       "creatures that can attack or block",
	featureFirstCreatures:  "the first two of them",
	featureBodies:          "the heuristic's worth of creatures",
	featureToughness:       "toughness of blockers",
	featureAbilities:       "the worth of creatures' lasting abilities",
	featureCreatureCost:    "mana value of creatures",
	featureWalkers:         "planeswalkers",
	featureLoyalty:         "their loyalty",
	featureOthers:          "other nonland cards on the battlefield",
	featureOthersCost:      "their mana value",
	featureOthersAbilities: "the worth of their lasting abilities",
	featureTrinkets:        "other tokens",
	featureDesignations:    "emblems, and being the monarch or the like",
	featureFirstMana:       "sources of mana, the first few counting most",
	featureMoreMana:        "sources of mana, up to seven",
	featureLands:           "lands",
	featureColors:          "colours of mana",
	featureLandDrop:        "sources of mana and lands in hand, up to five",
	featureSpareLands:      "lands in hand or played",
	featureSpells:          "spells in hand or the command zone",
	featureCastable:        "those that can be cast next turn",
	featureCastableCost:    "their mana value",
	featureEffects:         "the worth of what spells in hand do at once",
	featureSpellsInTime:    "spells in hand, by the time left to cast them",
	featureBuried:          "the worth of what works from the graveyard",
	featureEvasive:         "power that nothing can block",
	featureSafe:            "power that no blocker can kill",
	featureClock:           "power, in hundredths of the opponent's life",
	featureEvasiveClock:    "likewise, power that nothing can block",
	featureSafeClock:       "likewise, power that no blocker can kill",
	featureBreach:          "likewise, what an attack with everything gets through",
	featureLethal:          "that attack is lethal",
}

const (
	// maxFeature caps a feature, so that no board outweighs the end of the game by overflowing.
	maxFeature = 20_000
	// maxGuards is how many blockers each attacker is compared with.
	maxGuards = 24
)

// standing is what one player has, whoever the opponent is.
type standing struct {
	Features
	life      int // in tenths
	creatures []fighter
}

func (j *Judge) survey(g *game.Game) {
	if len(j.sides) != g.Seats() {
		j.sides = make([]standing, g.Seats())
	}
	for s := range game.Seat(g.Seats()) {
		if side := &j.sides[s]; !g.Lost(s) {
			j.h.look(g, s)
			*side = standing{life: vitality(g, s), creatures: j.h.muster(side.creatures, s)}
			side.count(&j.h)
		}
	}
}

// vitality is tenths of life, less the share of the way that the player has come to losing by poison or to a commander.
func vitality(g *game.Game, s game.Seat) int {
	const poison, commander = 10, 21 // CR 704.5c, 704.6c
	life := 10 * max(capped(g.Life(s)), 0)
	least := life * (poison - capped(g.Object(s.ID()).Counters(mtg.Poison))) / poison
	for _, damage := range g.CommanderDamage(s) {
		least = min(least, life*(commander-capped(damage))/commander)
	}
	return max(least, 10)
}

// logTable is a hundred times the sum of the reciprocals of 2 to n+1.
var logTable = func() (table [maxAmount + 2]int) {
	for n, sum := 1, 0; n < len(table); n++ {
		sum += 100_000 / (n + 1)
		table[n] = sum / 1000
	}
	return table
}()

// count fills in the features of the seat that the heuristic has looked for.
func (side *standing) count(h *heuristic) {
	g, f := h.g, &side.Features
	whole, tenths := side.life/10, side.life%10
	f[featureLife] = min(side.life, 600)
	f[featureLowLife] = logTable[whole] + (logTable[whole+1]-logTable[whole])*tenths/10
	f[featureLibrary] = logTable[min(len(g.Zone(mtg.Library, h.me)), 12)]
	for i := range side.creatures {
		c := &side.creatures[i]
		if f[featureBodies] += c.worth; c.limits&cantBlock == 0 {
			f[featureToughness] += min(c.toughness, 6)
		}
		if o := g.Object(c.id); c.limits&(cantAttack|cantBlock) != cantAttack|cantBlock {
			f[featureCreatures]++
			f[featureCreatureCost] += min(o.Traits().ManaValue, 7)
			f[featureAbilities] += h.profile(o).lasting
		}
	}
	f[featureFirstCreatures] = min(f[featureCreatures], 2)
	for range g.Designations(h.me.ID()) {
		f[featureDesignations]++
	}
	for _, id := range g.Zone(mtg.Graveyard, h.me) {
		f[featureBuried] += h.profile(g.Object(id)).buried
	}
	sources, colors := f.countPermanents(h)
	f.countHand(h, sources, colors)
	f[featureSpellsInTime] = f[featureSpells] * min(whole, 12)
}

func (f *Features) countPermanents(h *heuristic) (sources int, colors mtg.ManaTypes) {
	for _, id := range h.g.Zone(mtg.Battlefield, h.me) {
		o := h.g.Object(id)
		if o.Controller() != h.me {
			continue
		}
		p := h.profile(o)
		if isType(o, mtg.Land) || p.mana != 0 && (!o.IsToken() || isType(o, mtg.Creature)) {
			sources, colors = sources+1, colors|p.mana
		}
		switch {
		case isType(o, mtg.Land):
			f[featureLands]++
		case isType(o, mtg.Creature):
		case isType(o, mtg.Planeswalker):
			f[featureWalkers]++
			f[featureLoyalty] += min(o.Counters(mtg.Loyalty), 12)
		case o.IsToken():
			f[featureTrinkets]++
		default:
			f[featureOthers]++
			f[featureOthersCost] += min(o.Traits().ManaValue, 7)
			f[featureOthersAbilities] += p.lasting
		}
	}
	f[featureFirstMana], f[featureMoreMana], f[featureColors] = logTable[min(sources, 5)], min(sources, 7), (colors & mtg.AnyColor).Count()
	return sources, colors
}

func (f *Features) countHand(h *heuristic, sources int, colors mtg.ManaTypes) {
	hand, lands := h.g.Zone(mtg.Hand, h.me), 0
	for _, id := range hand {
		if o := h.g.Object(id); isType(o, mtg.Land) {
			lands, colors = lands+1, colors|h.profile(o).mana
		}
	}
	// A land goes on counting once it is played, so that no weights can make it better to hold.
	f[featureLandDrop], f[featureSpareLands] = min(sources+lands, 5), f[featureLands]+lands
	sources += min(lands, 1)
	spell := func(o *game.Object, tax int) {
		t := o.Traits()
		f[featureSpells]++
		f[featureEffects] += h.profile(o).once
		offColor := func(s mtg.Symbol) bool { return s.Types != 0 && s.Types&colors == 0 && s.Generic == 0 && !s.Phyrexian }
		if t.ManaValue+tax <= sources && !slices.ContainsFunc(t.Cost, offColor) {
			f[featureCastable]++
			f[featureCastableCost] += min(t.ManaValue, 7)
		}
	}
	for _, id := range hand {
		if o := h.g.Object(id); !isType(o, mtg.Land) {
			spell(o, 0)
		}
	}
	for _, id := range h.g.Zone(mtg.Command, h.me) {
		switch o := h.g.Object(id); {
		case o.Owner() != h.me:
		case o.IsCommander():
			spell(o, h.g.CommanderTax(o))
		case o.IsEmblem():
			f[featureDesignations]++
		}
	}
}

// against adds what the side's creatures can do to an opponent. If the side moves sooner, tapped creatures cannot block.
func (side *standing) against(other *standing, sooner bool) Features {
	f := side.Features
	guards, ready := make([]*fighter, 0, maxGuards), 0
	for i := range other.creatures {
		if b := &other.creatures[i]; b.limits&cantBlock == 0 {
			if b.ready || !sooner {
				ready++
			}
			if len(guards) < maxGuards {
				guards = append(guards, b)
			}
		}
	}
	power, blockable := 0, make([]int, 0, maxGuards)
	for i := range side.creatures {
		a := &side.creatures[i]
		if a.has(game.Defender) || a.limits&cantAttack != 0 {
			continue
		}
		evasive, safe, stoppable := true, true, false
		for _, b := range guards {
			if !a.evades(b) {
				evasive, stoppable = false, stoppable || b.ready || !sooner
				safe = safe && !clash(a, gang{}.with(b)).dies
			}
		}
		if power += a.punch(); evasive {
			f[featureEvasive] += a.punch()
		}
		if safe {
			f[featureSafe] += a.punch()
		}
		if stoppable {
			blockable = append(blockable, a.punch())
		}
	}
	through := power
	slices.Sort(blockable)
	for _, stopped := range blockable[max(len(blockable)-ready, 0):] {
		through -= stopped
	}
	share := func(damage int) int { return min(1000*capped(damage)/other.life, 100) }
	f[featureClock], f[featureBreach] = share(power), share(through)
	f[featureEvasiveClock], f[featureSafeClock] = share(f[featureEvasive]), share(f[featureSafe])
	if f[featureLethal] = f[featureBreach] / 100; sooner {
		f[featureMove] = 1
	}
	for i := range f {
		f[i] = min(f[i], maxFeature)
	}
	return f
}

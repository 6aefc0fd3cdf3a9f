package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Ability is one ability (CR 113.3). Its Text is the card text that it came from, with "~" wherever the card names
// itself and without reminder text or ability word. Text is for people: it is no part of the meaning.
type Ability interface{ ability() }

type (
	// Spell is the instructions of an instant or sorcery, all its paragraphs together. A face has at most one. Its slots
	// are shared with the face's ExtraCost abilities, so that it can mention "the sacrificed creature".
	Spell struct {
		Text string
		Body Body
	}

	// Static is an ability that is simply true (CR 604). One about the card's own casting or entering has Zones of
	// mtg.Anywhere.
	Static struct {
		Text     string
		Zones    mtg.Zones
		If       Cond // "as long as", or nil
		Defining bool // CR 604.3
		Effects  []Continuous
	}

	// Enchant is "enchant creature" (CR 702.5). It stands inside the Keyword "enchant".
	Enchant struct{ Filter Filter }

	// Opening is "if this card is in your opening hand, you may …" (CR 103.6).
	Opening struct {
		Text     string
		Do       Effect
		Mulligan bool // it is done "any time you could mulligan" instead (CR 103.5b)
	}

	// Keyword is a keyword ability, such as "flying" or "equip {2}", and the Abilities that the prelude says it stands for.
	// Name is in lower case and has no parameter. One that the rules consult is in BuiltIn and needs no Abilities.
	Keyword struct {
		Text      string
		Name      string
		N         int // the number of a built-in keyword: "toxic 2"
		Abilities []Ability
	}
)

// BuiltIn lists the keywords that the engine itself consults.
var BuiltIn = []string{
	"flying", "reach", "first strike", "double strike", "deathtouch", "trample", "lifelink", "vigilance", "haste", "menace",
	"defender", "indestructible", "hexproof", "shroud", "flash", "infect", "wither", "toxic", "shadow", "horsemanship",
	"convoke", "improvise", "delve", "split second", "phasing",
}

// The keywords by which the rules give a permanent's controller a designation, and the names of those for Marked. Like
// those of BuiltIn they need no Abilities.
const (
	Ascend        = "ascend" // CR 702.131b
	CitysBlessing = "city's blessing"

	StartYourEngines = "start your engines!" // CR 702.179
	Speed            = "speed"
)

func (Spell) ability()     {}
func (Activated) ability() {}
func (Triggered) ability() {}
func (Static) ability()    {}
func (Enchant) ability()   {}
func (Opening) ability()   {}
func (Keyword) ability()   {}

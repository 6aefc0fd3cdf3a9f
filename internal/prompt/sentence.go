package prompt

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

var (
	zoneWords = map[mtg.Zones]string{
		mtg.Library: "the library", mtg.Hand: "hand", mtg.Graveyard: "the graveyard", mtg.Exile: "exile", mtg.Command: "the command zone",
		mtg.Outside: "outside the game",
	}
	stepWords = map[mtg.Steps]string{
		mtg.Upkeep: "upkeep", mtg.Draw: "draw step", mtg.Main1: "main phase", mtg.BeginCombat: "beginning of combat",
		mtg.Attackers: "declare attackers step", mtg.Blockers: "declare blockers step", mtg.FirstStrikeDamage: "first-strike damage step",
		mtg.CombatDamage: "combat damage step", mtg.EndCombat: "end of combat", mtg.Main2: "second main phase", mtg.End: "end step",
		mtg.Cleanup: "cleanup step",
	}
)

// prompt is a sentence that says what is being asked. It says no more than it is sure of; the card text is shown beside it.
func (a asking) prompt() string {
	q := a.q
	forSource, from := "", ""
	if name := a.source(); name != "" {
		forSource, from = " for "+name, name+": "
		if q.Keyword != "" && !strings.EqualFold(q.Keyword, name) {
			from = fmt.Sprintf("%s (%s): ", name, q.Keyword)
		}
	}
	switch q.Why {
	case game.WhyPriority:
		return a.priorityPrompt()
	case game.WhyMulligan:
		return a.mulliganPrompt()
	case game.WhyBottom:
		return fmt.Sprintf("Choose %s to put on the bottom of your library.", a.some("card"))
	case game.WhyMay:
		return from + capital(cmp.Or(a.offer(), deed(q.Effect, a.concerned()), "do this")) + "?"
	case game.WhyOption:
		return "Choose what to do" + forSource + "."
	case game.WhyMode:
		return fmt.Sprintf("Choose %s%s.", a.some("mode"), forSource)
	case game.WhyTarget:
		return fmt.Sprintf("Choose %s%s.", cmp.Or(a.whichTarget(), a.some("target")), forSource)
	case game.WhyNewTargets:
		return fmt.Sprintf("Choose %s%s, new or the same.", a.some("target"), forSource)
	case game.WhyX:
		return "Choose X" + forSource + "."
	case game.WhyNumber:
		return "Choose a number" + forSource + "."
	case game.WhyExtraCost:
		return a.extraCostPrompt(forSource)
	case game.WhyPayment:
		return fmt.Sprintf("Choose what pays %s%s.", q.Cost, forSource)
	case game.WhyFloating:
		return fmt.Sprintf("Choose the mana in your pool that pays %s%s.", q.Cost, forSource)
	case game.WhyMakeMana:
		return fmt.Sprintf("%sPay %s?", from, q.Cost)
	case game.WhyHalf:
		return fmt.Sprintf("Choose how to pay a hybrid symbol of %s%s.", q.Cost, forSource)
	case game.WhyLifeForMana:
		return fmt.Sprintf("How much of the colored mana in %s will you pay with 2 life each?", q.Cost)
	case game.WhyPhyrexian:
		return "How many Phyrexian symbols will you pay with 2 life each?"
	case game.WhyObjects:
		return fmt.Sprintf("%sChoose %s%s.", from, a.some(a.noun())+total(q.Effect), purpose(q.Effect))
	case game.WhySearch:
		return fmt.Sprintf("%sSearch for %s.", from, cmp.Or(a.sought(), a.some("card")))
	case game.WhyValue:
		return fmt.Sprintf("Choose %s%s.", valueWords(q.Effect), forSource)
	case game.WhyMana:
		return from + "Choose the mana to add."
	case game.WhyCounterKind:
		return "Choose a kind of counter" + forSource + "."
	case game.WhyPlay:
		return from + "Choose what to play."
	case game.WhyShare:
		return fmt.Sprintf("%sDivide %d among the targets.", from, q.Max)
	case game.WhyTriggerOrder:
		return "Order your triggered abilities. The first goes on the stack first, and so resolves last."
	case game.WhyCopyOrder:
		return from + "Order the copies by their targets. The first goes on the stack first, and so resolves last."
	case game.WhyOwnFlash:
		return from + "Cast it by its own ability, and so have it sacrificed?"
	case game.WhyReplacement:
		return a.replacementPrompt(from)
	case game.WhyLibraryOrder, game.WhyGraveyardOrder, game.WhyExileOrder:
		return from + "Order these cards. The first ends up on top of the others."
	case game.WhyTimestampOrder:
		return "Order these permanents, which enter together. Where their effects conflict, a later one wins."
	case game.WhyGraveyardInstead:
		return from + "It is about to die, and also to be moved elsewhere. Put it into the graveyard?"
	case game.WhyCompanion:
		return "Reveal a companion, or choose none."
	case game.WhyMergeOnTop:
		return from + "Put it on top of the creature? If not, it goes under."
	case game.WhyLegend:
		return fmt.Sprintf("Choose the %s to keep. The legend rule puts the rest into the graveyard.", a.name(q.Options[0].Object))
	case game.WhyHost:
		return from + "Choose what it is attached to."
	case game.WhyDefender:
		return from + "Choose what it attacks."
	case game.WhyHandSize:
		return fmt.Sprintf("Choose %s to discard, down to your maximum hand size.", a.some("card"))
	case game.WhyStayTapped:
		return fmt.Sprintf("Choose %s to leave tapped.", a.some(a.noun()))
	case game.WhyUntap:
		return fmt.Sprintf("Choose %s to untap.", a.some(a.noun()))
	case game.WhyCommander:
		return fmt.Sprintf("Put %s into the command zone?", cmp.Or(a.source(), "your commander"))
	case game.WhyAttack:
		return "Choose attackers."
	case game.WhyBlock:
		return "Choose blockers."
	case game.WhyCombatDamage:
		if q.Kind == game.Confirm {
			return from + "Assign its combat damage as though it weren't blocked?"
		}
		return fmt.Sprintf("%sAssign %d combat damage.", from, q.Max)
	}
	if q.Kind == game.Confirm {
		return from + capital(string(q.Why)) + "?"
	}
	return from + capital(string(q.Why)) + "."
}

func (a asking) priorityPrompt() string {
	g := a.g
	switch top := TopOfStack(g); {
	case top != nil && top.IsAbility():
		return fmt.Sprintf("Respond to the ability of %s, or let it resolve.", a.name(g.StackItem(top.ID()).Source))
	case top != nil:
		return fmt.Sprintf("Respond to %s, or let it resolve.", a.name(top.ID()))
	case g.Active() == a.q.Seat:
		return fmt.Sprintf("Your %s.", stepWords[g.Step()])
	}
	return fmt.Sprintf("%s's %s.", a.name(g.Active().ID()), stepWords[g.Step()])
}

func (a asking) mulliganPrompt() string {
	starts := a.name(a.g.Active().ID()) + " goes first."
	if a.g.Active() == a.q.Seat {
		starts = "You go first."
	}
	if a.g.Seats() > 2 && a.g.Mulligans(a.q.Seat) == 0 { // CR 103.5c
		return starts + " Take a free mulligan?"
	}
	return fmt.Sprintf("%s Take a mulligan, to %s?", starts, Count(len(a.g.Zone(mtg.Hand, a.q.Seat))-1, "card"))
}

func (a asking) extraCostPrompt(forSource string) string {
	q, cost := a.q, "the additional cost"
	if q.Keyword != "" {
		cost = "the " + q.Keyword + " cost"
	}
	switch what := deed(q.Effect, ""); {
	case q.Source == 0 && a.g.Step() == mtg.Attackers:
		return "Pay the cost of attacking?"
	case q.Source == 0:
		return "Pay the cost of blocking?"
	case strings.HasPrefix(what, "pay ") && what != paying:
		cost += " of " + strings.TrimPrefix(what, "pay ")
	}
	if q.Kind == game.Number {
		return fmt.Sprintf("How many times will you pay %s%s?", cost, forSource)
	}
	return fmt.Sprintf("Pay %s%s?", cost, forSource)
}

func (a asking) replacementPrompt(from string) string {
	switch a.q.Kind {
	case game.Number:
		return from + "Choose how much of this damage it applies to."
	case game.Order:
		return "Order the damage. The shield is used on the first, then on the next."
	default:
		return "Choose the replacement effect to apply next."
	}
}

// some is how many things the question wants: "a card", "up to 2 cards", "any number of cards".
func (a asking) some(noun string) string {
	switch q := a.q; {
	case q.Min == 1 && q.Max == 1:
		return article(noun) + noun
	case q.Min == q.Max:
		return Count(q.Max, noun)
	case q.Min == 0 && q.Check(nil) != nil: // the limit is not one of number, as with crew
		return plural(noun)
	case q.Min == 0 && q.Max > 1 && q.Max == len(q.Options) && q.Why == game.WhyObjects:
		return "any number of " + plural(noun)
	case q.Min == 0:
		return "up to " + Count(q.Max, noun)
	}
	return fmt.Sprintf("from %d to %s", a.q.Min, Count(a.q.Max, noun))
}

// Count is a number with its noun: "1 card", "2 cards".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %s", n, plural(noun))
}

func plural(noun string) string { return strings.ReplaceAll(noun, " or ", "s or ") + "s" }

func article(noun string) string {
	if strings.ContainsAny(noun[:1], "aeiou") {
		return "an "
	}
	return "a "
}

// noun is a word for all of the options.
func (a asking) noun() string {
	all := func(fits func(*game.Object) bool) bool {
		return !slices.ContainsFunc(a.q.Options, func(o game.Option) bool { return !fits(a.g.Object(o.Object)) })
	}
	switch {
	case all((*game.Object).IsPlayer):
		return "player"
	case a.allIn(mtg.Library | mtg.Hand | mtg.Graveyard | mtg.Exile | mtg.Command | mtg.Outside):
		return "card"
	case !a.allIn(mtg.Battlefield):
		return "object or player"
	case all(func(o *game.Object) bool { return o.Traits().Types&mtg.Creature != 0 }):
		return "creature"
	case all(func(o *game.Object) bool { return o.Traits().Types&mtg.Land != 0 }):
		return "land"
	}
	return "permanent"
}

// purpose is what a choice of objects is for: " to sacrifice".
func purpose(e ir.Effect) string {
	switch e := e.(type) {
	case ir.Move:
		verb, where := moving(e)
		return " to " + verb + where
	case ir.Tap:
		return " to " + tapping(e)
	case ir.Show:
		if e.Viewer == nil {
			return " to reveal"
		}
	case ir.Play:
		return " to play"
	case ir.ChooseSource:
		return " as the source"
	}
	return ""
}

func tapping(e ir.Tap) string {
	if e.Untap {
		return "untap"
	}
	return "tap"
}

func moving(m ir.Move) (verb, where string) {
	switch to := m.To; {
	case m.Verb != ir.Put:
		return string(m.Verb), ""
	case to.Zone == mtg.Exile:
		return "exile", ""
	case to.Zone == mtg.Hand:
		return "put", " into its owner's hand"
	case to.Zone == mtg.Battlefield:
		return "put", " onto the battlefield"
	case to.Zone == mtg.Library && to.Position == 1:
		return "put", " on top of the library"
	case to.Zone == mtg.Library && to.Position == -1:
		return "put", " on the bottom of the library"
	}
	return "put", " into " + zoneWords[m.To.Zone]
}

var (
	optional = regexp.MustCompile(`\b(may|unless)\b`)
	offered  = regexp.MustCompile(`\b(?:may|unless you|unless they) ([^.]+)\.(?:\s|$)`)
)

// offer is the card's own words for what may be done, if its text has only one thing that they could be.
func (a asking) offer() string {
	text := a.g.Asking(a.q)
	words := offered.FindStringSubmatch(text)
	_, paid := a.q.Effect.(ir.PayMana)
	if words == nil || len(optional.FindAllString(text, 2)) > 1 || a.q.Keyword != "" || paid && deed(a.q.Effect, "") != paying || strings.Contains(text, `"`) {
		return ""
	}
	return words[1]
}

var searched = regexp.MustCompile(`(?i)\bsearch(?:es)? [^.]*? for ([^.]+?)(?:\.|,? (?:and |then )?(?:reveals?|puts?|exiles?|shuffles?)\b)`)

// sought is the card's own words for what is searched for, if its text has one search.
func (a asking) sought() string {
	if all := searched.FindAllStringSubmatch(a.g.Asking(a.q), 2); len(all) == 1 {
		return all[0][1]
	}
	return ""
}

var targetPhrase = regexp.MustCompile(`(?i)\btargets?\b`)

// whichTarget tells apart the single targets of a text that has several: "the second target".
func (a asking) whichTarget() (words string) {
	top, ordinals := TopOfStack(a.g), []string{"first", "second", "third", "fourth"}
	if top == nil || a.q.Min != 1 || a.q.Max != 1 {
		return ""
	}
	phrases := len(targetPhrase.FindAllString(a.g.Asking(a.q), -1))
	ir.Walk(a.g.StackItem(top.ID()).Meaning, func(node any) bool {
		mode, ok := node.(ir.Mode)
		if ok && len(mode.Targets) > 1 && len(mode.Targets) == phrases && reflect.DeepEqual(mode.Do, a.q.Effect) {
			if i := slices.IndexFunc(mode.Targets, func(t ir.Target) bool { return t.Slot == a.q.Slot }); i >= 0 && i < len(ordinals) {
				words = "the " + ordinals[i] + " target"
			}
		}
		return !ok
	})
	return words
}

// total is what the objects to tap must add up to, as for crew: " with total power 2 or more".
func total(e ir.Effect) string {
	tap, _ := e.(ir.Tap)
	pick, _ := tap.What.(ir.Pick)
	if n, ok := pick.Group.Bound.(ir.Number); ok && pick.Group.Op == ir.AtLeast {
		return fmt.Sprintf(" with total %s %d or more", pick.Group.Total.Kind, n.N)
	}
	return ""
}

// concerned names the objects that an optional effect would act on, if they are settled.
func (a asking) concerned() string {
	var names []string
	for _, row := range a.g.Concerns(a.q) {
		names = append(names, a.name(row))
	}
	return strings.Join(names, " and ")
}

// deed says in a few words what an optional effect does, or is empty if it cannot be said both briefly and in full.
// whom names what it would act on, or is empty.
func deed(e ir.Effect, whom string) string {
	on := func(verb string) string { return strings.TrimSpace(verb + " " + whom) }
	switch e := e.(type) {
	case ir.Bind:
		return deed(e.Do, whom)
	case ir.Seq:
		if len(e.Steps) == 1 {
			return deed(e.Steps[0], whom)
		}
		if len(e.Steps) > 0 && deed(e.Steps[0], whom) == searching { // what follows a search only finishes it
			return searching
		}
	case ir.PayMana:
		if e.Times == nil && e.ManaCostOf == nil {
			return "pay " + e.Mana.String()
		}
		return paying
	case ir.Repeat:
		if strings.HasPrefix(deed(e.Do, whom), "pay ") {
			return paying
		}
	case ir.ChangeLife:
		if n, ok := e.Amount.(ir.Number); ok && e.How != ir.SetLife && isOneself(e.By) {
			return fmt.Sprintf("%s %d life", e.How, n.N)
		}
	case ir.Draw:
		if n, ok := e.Count.(ir.Number); ok && isOneself(e.By) {
			return "draw " + Count(n.N, "card")
		}
	case ir.Move:
		if verb, where := moving(e); isOneself(e.By) {
			return on(verb) + where
		}
	case ir.Tap:
		return on(tapping(e))
	case ir.Search:
		return searching
	case ir.Shuffle:
		return "shuffle"
	case ir.Play:
		return "play " + cmp.Or(whom, "it")
	case ir.Amend:
		if e.CopyOf != nil {
			return "enter as a copy"
		}
		if c := e.To.Counters; len(c) == 1 && c[0].Count == ir.Amount(ir.Number{N: 1}) && !e.To.Tapped {
			return fmt.Sprintf("enter with %s%s counter", article(c[0].Counter.String()), c[0].Counter)
		}
	case ir.Retarget:
		return "choose new targets"
	}
	return ""
}

const (
	searching = "search"
	paying    = "pay the cost" // where its amount depends on the game
)

func isOneself(r ir.Ref) bool {
	switch r.(type) {
	case ir.You, ir.Actor:
		return true
	}
	return false
}

func valueWords(e ir.Effect) string {
	choice, _ := e.(ir.ChooseValue)
	return cmp.Or(map[ir.Aspect]string{
		ir.Colors: "a colour", ir.CardTypes: "a card type", ir.CreatureTypes: "a creature type", ir.LandTypes: "a land type",
		ir.BasicLandTypes: "a basic land type", ir.Names: "a card name",
	}[choice.Into.Aspect], "one")
}

func capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}

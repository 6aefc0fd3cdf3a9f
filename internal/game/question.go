package game

import (
	"errors"
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Agent answers the questions of every seat. It may read the game and clone it, but not change it. The question is
// valid only during the call.
type Agent interface {
	Answer(g *Game, q *Question) Answer
}

// Kind is the shape of a question, and so of its answer's Picks.
type Kind uint8

// The kinds of question.
const (
	Priority  Kind = iota + 1 // one index into Actions; the first action is always to pass
	Confirm                   // 1 for yes, 0 for no
	Pick                      // from Min to Max indices into Options, all different unless Repeats
	Order                     // every index into Options, in the order that Why describes
	Number                    // one number from Min to Max
	Divide                    // a number for each of Options, each at least Min, that add up to Max
	Attackers                 // pairs: an index into Options, then an index into its Against
	Blockers                  // pairs, likewise; a creature that can block several may appear in several
	Name                      // no picks, but a card's Name
)

// Why is what a question is for.
type Why string

// The reasons for asking.
const (
	WhyPriority     Why = "priority"
	WhyMulligan     Why = "take a mulligan"
	WhyBottom       Why = "put on the bottom after a mulligan"
	WhyMay          Why = "do this"
	WhyOption       Why = "choose what to do" // options have a Word and an Effect
	WhyMode         Why = "choose modes"      // options have the printed number in N, and a Word and an Effect
	WhyTarget       Why = "choose targets"
	WhyX            Why = "choose X"
	WhyNumber       Why = "choose a number"
	WhyExtraCost    Why = "pay an optional cost"                            // Confirm, or Number if it can be paid many times
	WhyPayment      Why = "choose what pays"                                // the sources that may pay mana; only of a Manual seat
	WhyPhyrexian    Why = "choose how many Phyrexian symbols life pays for" // only of a Manual seat
	WhyObjects      Why = "choose"
	WhySearch       Why = "search"
	WhyValue        Why = "choose a colour, type or name"
	WhyMana         Why = "choose mana" // options have the colour's name in Word, and an mtg.ManaTypes in N
	WhyCounterKind  Why = "choose a kind of counter"
	WhyPlay         Why = "choose what to play" // options have the face's name in Word
	WhyShare        Why = "divide among the targets"
	WhyTriggerOrder Why = "order triggered abilities" // the first goes on the stack first; options have a source and text
	WhyReplacement  Why = "choose the replacement effect to apply next"
	WhyLibraryOrder Why = "order cards in a library" // the first ends up nearest the top
	WhyLegend       Why = "choose the legendary permanent to keep"
	WhyHost         Why = "choose what to attach to"
	WhyDefender     Why = "choose what to attack"
	WhyHandSize     Why = "discard to hand size"
	WhyStayTapped   Why = "choose permanents to leave tapped"
	WhyUntap        Why = "choose permanents to untap"
	WhyNewTargets   Why = "choose new targets"
	WhyCommander    Why = "put the commander into the command zone"
	WhyAttack       Why = "declare attackers"
	WhyBlock        Why = "declare blockers"     // options have how many they may block in N
	WhyCombatDamage Why = "assign combat damage" // creatures have what is lethal to them in N
)

// Question is a decision that one player has to make.
type Question struct {
	Kind   Kind
	Why    Why
	Seat   Seat
	Source ID     // the object that asks, or 0
	Text   string // its card text

	// Answerer makes the decision for Seat. It is another player only while that one controls Seat (CR 723).
	Answerer Seat

	// Effect is what is being offered, paid or chosen for; for targets, what the mode does, with Slot holding them. Keyword
	// is the keyword action under way, such as "scry".
	Effect  ir.Effect
	Slot    ir.Slot
	Keyword string
	Cost    string // of a question about payment: the mana to pay
	Helpers bool   // of WhyPayment: convoke, improvise or delve could use one of the options

	Actions  []Action
	Options  []Option
	Min, Max int
	Repeats  bool

	Default  []int // one legal answer
	Forced   bool  // it is the only one; asked only with Config.AskAll, or at priority of a Manual seat
	Rejected error // why the last answer was not accepted

	asker     *ability // whose Text it is
	frame     *frame
	piles     []*selection            // by the N of an option: the cards that it stands for, or nil
	check     func(picks []int) error // constraints beyond the shape
	checkName func(string) error
}

// Option is one thing that can be picked: an object or player, a word, or both.
type Option struct {
	Object  ID
	Word    string
	N       int
	Effect  ir.Effect
	Against []ID // what this creature may attack or block
}

// Answer answers a Question. The engine does not keep Picks, so an agent may use the slice again.
type Answer struct {
	Picks []int
	Name  string

	// Stop makes Run return, with the question still open. Another Run asks it again.
	Stop bool
	// Cancel takes back the action that is under way, and asks for an action again. It is rejected unless CanCancel.
	Cancel bool
	// Concede has players concede, whoever is asked (CR 104.3a). The question is then asked again, if it still stands.
	Concede []Seat
}

// ActionKind is a kind of thing to do with priority.
type ActionKind uint8

// The kinds of action.
const (
	Pass ActionKind = iota + 1
	PlayLand
	Cast
	Activate
	ActivateMana // unless the seat is Manual, listed only if automatic payment could not make full use of it
	Special      // CR 116.2
)

// Action is one thing that a player with priority can do.
type Action struct {
	Kind   ActionKind
	Object ID
	Face   *Traits // of PlayLand and Cast: the printed face that is played

	face    uint8
	ability held
	permit  active  // what allows the card to be played, unless the rules do
	alt     active  // the alternative cost, if any
	flash   *active // a way to cast it as though it had flash, if alt is something else; or nil
	form    *way    // a choice that is no alternative cost and can go with one, such as prototype; or nil
}

// Using names the way in which a card is cast: its keyword, "alternative" for a cost that has none, or "" if it is cast
// at its usual cost. Of an ability it is the keyword or the special action's name, if any.
func (a *Action) Using() string {
	if a.ability.ability != nil {
		if a.ability.special != "" {
			return a.ability.special
		}
		return a.ability.keyword()
	}
	using := ""
	for _, w := range a.ways() {
		switch {
		case w == nil:
		case w.Name != "":
			using = w.Name
		case (w.cost != nil || w == a.ways()[1]) && using == "":
			using = "alternative"
		}
	}
	if a.form != nil {
		return a.form.Name
	}
	return using
}

// Text is the text of the ability that is activated. That of a keyword's ability is the keyword as printed.
func (a *Action) Text() string {
	if a.ability.ability == nil {
		return ""
	}
	return a.ability.text
}

// Ability is the meaning of the ability that is activated, or nil.
func (a *Action) Ability() ir.Ability {
	if a.ability.ability == nil {
		return nil
	}
	return a.ability.meaning
}

// CheckName says why a name is not a legal answer to the open Name question, or returns nil.
func (q *Question) CheckName(name string) error { return q.checkName(name) }

// Check says why an answer to the open question is illegal, or returns nil.
func (q *Question) Check(picks []int) error {
	if err := q.checkShape(picks); err != nil || q.check == nil {
		return err
	}
	return q.check(picks)
}

func (q *Question) checkShape(picks []int) error {
	switch q.Kind {
	case Priority:
		return checkOne(picks, 0, len(q.Actions)-1)
	case Confirm:
		return checkOne(picks, 0, 1)
	case Number:
		return checkOne(picks, q.Min, q.Max)
	case Pick, Order:
		return q.checkIndices(picks)
	case Divide:
		return q.checkShares(picks)
	case Attackers, Blockers:
		return q.checkPairs(picks)
	case Name:
	}
	return nil
}

func checkOne(picks []int, least, most int) error {
	if len(picks) != 1 || picks[0] < least || picks[0] > most {
		return fmt.Errorf("answer with one number from %d to %d", least, most)
	}
	return nil
}

func (q *Question) checkIndices(picks []int) error {
	if len(picks) < q.Min || len(picks) > q.Max {
		return fmt.Errorf("choose from %d to %d, not %d", q.Min, q.Max, len(picks))
	}
	var chosen tally[int]
	for _, p := range picks {
		if p < 0 || p >= len(q.Options) {
			return fmt.Errorf("there is no option %d", p)
		}
		if !q.Repeats && chosen.add(p, 1) > 1 {
			return fmt.Errorf("option %d is chosen twice", p)
		}
	}
	return nil
}

func (q *Question) checkShares(picks []int) error {
	total := 0
	for _, n := range picks {
		if n < q.Min || n > q.Max {
			return fmt.Errorf("each share is from %d to %d", q.Min, q.Max)
		}
		total += n
	}
	if len(picks) != len(q.Options) || total != q.Max {
		return fmt.Errorf("give %d shares that add up to %d", len(q.Options), q.Max)
	}
	return nil
}

var errNotPairs = errors.New("answer with pairs of a creature and one of the things that it may attack or block")

func (q *Question) checkPairs(picks []int) error {
	if len(picks)%2 != 0 {
		return errNotPairs
	}
	for i := 0; i < len(picks); i += 2 {
		c, at := picks[i], picks[i+1]
		if c < 0 || c >= len(q.Options) || at < 0 || at >= len(q.Options[c].Against) {
			return errNotPairs
		}
	}
	return nil
}

package verbatim

import (
	"errors"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/prompt"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

// Kind is the shape of a question, and so of its answer.
type Kind string

// The kinds of question, each with the Picks that answer it.
const (
	Priority  Kind = "priority"  // one index into Actions; 0 passes
	Confirm   Kind = "confirm"   // 1 for yes, 0 for no
	Pick      Kind = "pick"      // from Min to Max indices into Options, all different unless Repeats
	Order     Kind = "order"     // every index into Options, in the order that Prompt describes
	Number    Kind = "number"    // one number from Min to Max
	Divide    Kind = "divide"    // a number for each of Options, each at least Min, that add up to Max
	Attackers Kind = "attackers" // pairs, one after another: an index into Options, then an index into its Against
	Blockers  Kind = "blockers"  // pairs, likewise; a creature that can block several may be in several
	Name      Kind = "name"      // no picks, but a card's Name
)

// Question is a decision that one seat has to make. It says nothing that the seat may not know, and its IDs are those of
// the seat's [View]. An answer of the right shape may still break a rule, such as menace; Default never does.
type Question struct {
	Seat   int    `json:"seat"` // who answers, which may be for a player whom it controls (CR 723)
	Kind   Kind   `json:"kind"`
	Why    string `json:"why"`    // a fixed phrase, such as "choose targets"
	Prompt string `json:"prompt"` // a sentence: "Choose a target for Shock."

	Source     ID     `json:"source,omitempty"` // the object that asks, if it is in view
	SourceName string `json:"source_name,omitempty"`
	Text       string `json:"text,omitempty"` // the card text that asks

	Actions []Action `json:"actions,omitempty"`
	Options []Option `json:"options,omitempty"`
	Min     int      `json:"min"`
	Max     int      `json:"max"`
	Repeats bool     `json:"repeats,omitempty"`
	Default Answer   `json:"default"` // one legal answer
}

// Action is one thing to do with priority. Mana is paid automatically, so a mana ability is listed only if automatic
// payment could not make full use of it.
type Action struct {
	Kind   string `json:"kind"` // pass, land, cast, activate, mana or special
	Object ID     `json:"object,omitempty"`
	Label  string `json:"label"`          // "Cast Think Twice with flashback"
	Cost   string `json:"cost,omitempty"` // the mana that it would take, before any choice that changes that
}

// Option is one thing that can be picked: an object or player, some words, or both.
type Option struct {
	Object  ID     `json:"object,omitempty"`
	Label   string `json:"label"`
	Against []ID   `json:"against,omitempty"` // what this creature may attack or block
	Most    int    `json:"most,omitempty"`    // how many attackers it may block, if more than 1
	Lethal  int    `json:"lethal,omitempty"`  // of combat damage: how much is lethal to it
}

// Answer answers a [Question], as its [Kind] says.
type Answer struct {
	Picks []int  `json:"picks"`
	Name  string `json:"name,omitempty"`
}

// keep copies an answer out of the engine's or a bot's memory.
func keep(a game.Answer) Answer { return Answer{append([]int{}, a.Picks...), a.Name} }

func (a Answer) check(q *game.Question) error {
	switch {
	case q.Kind == game.Name && len(a.Picks) > 0:
		return errors.New("answer with a name and no picks")
	case q.Kind == game.Name:
		return q.CheckName(a.Name)
	case a.Name != "":
		return errors.New("answer with picks and no name")
	}
	return q.Check(a.Picks)
}

// Question is the open question, or nil if the game has ended. It is the caller's to keep.
func (g *Game) Question() *Question {
	var out *Question
	if g.ended() != nil || g.visit(func(q *game.Question) { out = word(g.engine, q) }) != nil {
		return nil
	}
	return out
}

func word(g *game.Game, q *game.Question) *Question {
	numbers := view.Numbering(g, q)
	defer numbers.Release()
	p := prompt.Of(g, q, numbers)
	out := &Question{
		Seat: int(q.Answerer), Kind: Kind(p.Kind), Why: p.Why, Prompt: p.Prompt, Source: p.Source, SourceName: p.SourceName, Text: p.Text,
		Min: p.Min, Max: p.Max, Repeats: p.Repeats, Default: Answer{Picks: p.Default},
	}
	if q.Kind == game.Name {
		out.Default.Name = g.LegalName()
	}
	for _, a := range p.Actions {
		out.Actions = append(out.Actions, Action{a.Kind, a.Object, a.Label, a.Cost})
	}
	for _, o := range p.Options {
		out.Options = append(out.Options, Option{o.Object, o.Label, o.Against, o.Most, o.Lethal})
	}
	return out
}

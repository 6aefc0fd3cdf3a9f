package prompt

import "github.com/verbatim-mtg/verbatim/internal/view"

// A table sends these types as they are, and the client's are generated from them.

// Question is a game.Question in words, and with the view's numbers. Picks are as for its Kind in package game.
type Question struct {
	Serial int    `json:"serial"` // an answer must repeat it
	Kind   string `json:"kind" oneof:"priority confirm pick order number divide attackers blockers name"`
	Why    string `json:"why"`    // a game.Why
	Prompt string `json:"prompt"` // a sentence for the player: "Choose a target for Shock."

	Source     view.ID `json:"source,omitempty"`
	SourceName string  `json:"source_name,omitempty"`
	Text       string  `json:"text,omitempty"` // the card text that asks

	Actions []Action `json:"actions,omitempty"`
	Next    string   `json:"next,omitempty"` // what passing leads to: "To combat", "Resolve Shock", "End turn"

	Options  []Option `json:"options,omitempty"`
	Min      int      `json:"min"`
	Max      int      `json:"max"`
	Repeats  bool     `json:"repeats,omitempty"`
	Default  []int    `json:"default"`            // one legal answer
	Rejected string   `json:"rejected,omitempty"` // why the last answer was not accepted
}

// Action is one thing to do with priority. The first is always to pass.
type Action struct {
	Kind   string    `json:"kind" oneof:"pass land cast activate mana special"`
	Object view.ID   `json:"object,omitempty"`
	Label  string    `json:"label"`          // "Cast Think Twice with flashback"
	Cost   string    `json:"cost,omitempty"` // the mana that it would take, before any choice that changes that
	Pays   []view.ID `json:"pays,omitempty"` // what automatic payment would tap

	Routine bool `json:"routine,omitempty"` // it passes, or is of use only for its mana
}

// Option is one thing that can be picked: an object or player of the view, some words, or both.
type Option struct {
	Object  view.ID   `json:"object,omitempty"`
	Label   string    `json:"label"`
	Against []view.ID `json:"against,omitempty"` // what this creature may attack or block
	Most    int       `json:"most,omitempty"`    // how many attackers it may block, if more than 1
	Lethal  int       `json:"lethal,omitempty"`  // of combat damage: how much is lethal to it
}

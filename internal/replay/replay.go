// Package replay is a finished game as it was shown.
//
// Film plays a game's answers again, and keeps what each seat and a spectator saw at every visible step. From then on
// nothing needs the engine or the card data. Little changes between steps, so each Track holds every distinct object, player
// and zone once, and its steps refer to them by index. A file is that as JSON, compressed with gzip. Read trusts nothing
// in it.
package replay

import (
	"slices"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/view"
)

// Spectator is the Seat of the track that shows only what is public.
const Spectator = -1

// Replay is one game.
type Replay struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Billing
	Cards  []Card  `json:"cards,omitempty"`
	Tracks []Track `json:"tracks,omitempty"` // none if the game could not be started again
}

// Billing is who played, and how it ended.
type Billing struct {
	Ended   time.Time    `json:"ended"`
	Game    int          `json:"game"` // its number in the match, from 1
	Players []Contestant `json:"players"`
	Outcome *Outcome     `json:"outcome,omitempty"` // nil if the game was cut short
	Cut     string       `json:"cut,omitempty"`     // why the replay stops before the game's end
}

// Contestant is who sat at a seat.
type Contestant struct {
	Name string `json:"name"`
	Deck string `json:"deck,omitempty"`
	Bot  bool   `json:"bot,omitempty"`
}

// Outcome is how a game ended.
type Outcome struct {
	Winner int    `json:"winner"` // -1 for none
	Reason string `json:"reason"`
}

// Card is a printed card that some track shows.
type Card struct {
	Name  string     `json:"name"`
	Faces []CardFace `json:"faces"`
}

// CardFace is what a card frame shows.
type CardFace struct {
	Name   string `json:"name"`
	Cost   string `json:"cost,omitempty"`
	Type   string `json:"type"`
	Text   string `json:"text,omitempty"`
	Corner string `json:"corner,omitempty"` // power and toughness, or loyalty
	Colors string `json:"colors,omitempty"` // letters of WUBRG
	Image  string `json:"image,omitempty"`  // the address of Scryfall's picture of the whole face
}

// Track is the game as one seat saw it. It has nothing of any other track's.
type Track struct {
	Seat    int         `json:"seat"`
	Steps   []Shot      `json:"steps"`
	Log     []LogLine   `json:"log,omitempty"`
	Lists   [][]int     `json:"lists"` // of indexes into Objects, or for a Shot's Players into Players; the first is empty
	Objects []view.Item `json:"objects,omitempty"`
	Players []Standing  `json:"players"`
}

// Shot is one step. Players and the zones are indexes into the track's Lists.
type Shot struct {
	At     int    `json:"at"`  // steps of different tracks with the same number show the same moment
	Log    int    `json:"log"` // how many lines there are so far
	Turn   int    `json:"turn"`
	Step   string `json:"step"`
	Active int    `json:"active"`

	Players     int `json:"players"`
	Battlefield int `json:"battlefield,omitempty"`
	Stack       int `json:"stack,omitempty"`
	Exile       int `json:"exile,omitempty"`
	Command     int `json:"command,omitempty"`
}

// Standing is a player at some step. The zones are indexes into the track's Lists.
type Standing struct {
	Life            int                    `json:"life"`
	Lost            bool                   `json:"lost,omitempty"`
	Counters        map[string]int         `json:"counters,omitempty"`
	Mana            map[string]int         `json:"mana,omitempty"`
	Designations    map[string]int         `json:"designations,omitempty"`
	CommanderDamage []view.CommanderDamage `json:"commander_damage,omitempty"`

	InLibrary int `json:"in_library"`
	InHand    int `json:"in_hand"`
	Library   int `json:"library,omitempty"` // the cards of it that the seat has seen
	Hand      int `json:"hand,omitempty"`    // likewise
	Graveyard int `json:"graveyard,omitempty"`
	Outside   int `json:"outside,omitempty"`
}

// LogLine is a line of a seat's log.
type LogLine struct {
	Turn  int    `json:"turn"`
	Seat  int    `json:"seat"` // who did it, or -1
	Text  string `json:"text"`
	Rule  string `json:"rule,omitempty"`
	Minor bool   `json:"minor,omitempty"`
}

// KeepOnly drops all that these seats did not see: the other tracks, the cards that only those show, the moments at which
// only those change, and the names of the other decks.
func (r *Replay) KeepOnly(seats []int) {
	r.Billing = r.SeenBy(seats)
	r.Tracks = slices.DeleteFunc(r.Tracks, func(t Track) bool { return !slices.Contains(seats, t.Seat) })
	var moments []int
	for _, t := range r.Tracks {
		for _, s := range t.Steps {
			moments = append(moments, s.At)
		}
	}
	slices.Sort(moments)
	moments = slices.Compact(moments)
	for _, t := range r.Tracks {
		for i := range t.Steps {
			t.Steps[i].At, _ = slices.BinarySearch(moments, t.Steps[i].At)
		}
	}
	cards := map[string]Card{}
	for _, c := range r.Cards {
		for _, f := range c.Faces {
			cards[f.Name] = c
		}
	}
	for _, c := range r.Cards {
		cards[c.Name] = c
	}
	r.illustrate(func(name string) (Card, bool) { c, ok := cards[name]; return c, ok })
}

// SeenBy is the billing with the names of only these seats' decks.
func (b Billing) SeenBy(seats []int) Billing {
	b.Players = slices.Clone(b.Players)
	for s := range b.Players {
		if !slices.Contains(seats, s) {
			b.Players[s].Deck = ""
		}
	}
	return b
}

// Blank is a replay with nothing to show, and the reason.
func Blank(known Billing, why string) *Replay {
	known.Cut = why
	return &Replay{Format: format, Version: version, Billing: known}
}

package table

import (
	"encoding/json"

	"github.com/verbatim-mtg/verbatim/internal/prompt"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

// What a seat and its table say to each other. The client's types are generated from these.

// Protocol is the version of these types. Adding a field or a kind of request does not change it.
const Protocol = 1

// Message is one thing that a table tells a seat.
type Message struct {
	Protocol int `json:"protocol,omitempty"` // in the first message

	Frame *Frame `json:"frame,omitempty"`
	Why   *Why   `json:"why,omitempty"`
	Hint  *Hint  `json:"hint,omitempty"`
	Error string `json:"error,omitempty"` // why a request was refused; nothing has changed

	Ack     int `json:"ack,omitempty"`     // the ID of a request that has been carried out and stored
	Refused int `json:"refused,omitempty"` // the ID of the request that Error is about

	encoded func() ([]byte, error) // of a message that many are sent
}

// JSON is the message as it is sent. One that goes to many spectators is encoded once, so the bytes must not be changed.
func (m Message) JSON() ([]byte, error) {
	if m.encoded != nil {
		return m.encoded()
	}
	return json.Marshal(m)
}

// Frame is all that a seat's client shows. Frames with no Question, Result or Sideboard are steps on the way to one that
// has, so that the client can show what happened.
type Frame struct {
	Table    *view.Table `json:"table"`
	Question *Question   `json:"question,omitempty"`

	// Log replaces the lines from LogFrom on. An undo makes LogFrom go back.
	Log     []Line `json:"log"`
	LogFrom int    `json:"log_from"`

	// Serial is repeated in a request, so that it is refused if it comes twice or too late. A Question has the same one.
	Serial int `json:"serial,omitempty"`

	Waiting  []int     `json:"waiting,omitempty"`   // the people without whom the match cannot go on
	Clocks   []int     `json:"clocks,omitempty"`    // by seat, the milliseconds left, or -1 for a bot; those of Waiting are running
	StandIns []int     `json:"stand_ins,omitempty"` // the people for whom a bot plays
	Busy     bool      `json:"busy,omitempty"`      // long play has paused, and will go on by itself
	TakeBack *TakeBack `json:"take_back,omitempty"`
	UndoAsks bool      `json:"undo_asks,omitempty"` // an undo needs other people to agree

	Match     Match      `json:"match"`
	Habits    Habits     `json:"habits"`
	CanUndo   bool       `json:"can_undo"`
	CanCancel bool       `json:"can_cancel"` // a spell or ability is half cast
	CanHint   bool       `json:"can_hint,omitempty"`
	Result    *Result    `json:"result,omitempty"`
	Sideboard *Sideboard `json:"sideboard,omitempty"` // between games; answered by a request of kind "sideboard"
	Script    *Script    `json:"script,omitempty"`    // while a scenario is being stepped through

	// Sequences are the seat's last actions, by their labels, that a request of kind "repeat" can ask for again. The longest
	// comes first.
	Sequences [][]string `json:"sequences,omitempty"`
	Loop      *Loop      `json:"loop,omitempty"`
}

// TakeBack is an undo that has been asked for. Each seat in Waiting may accept or decline it, and Seat may withdraw it.
type TakeBack struct {
	Serial  int   `json:"serial"` // those requests must repeat it
	Seat    int   `json:"seat"`
	Waiting []int `json:"waiting"`
	Lines   int   `json:"lines"` // how many of the last lines of a seat's log it would undo
}

// Loop is a sequence that is being repeated. An opponent who has priority may act, which ends it, or pass, or let some
// rounds through with a request of kind "allow".
type Loop struct {
	Seat  int `json:"seat"`
	Done  int `json:"done"`
	Times int `json:"times"`
}

// Line is a line of the log, with nothing in it that the seat has not seen.
type Line struct {
	Turn  int    `json:"turn"`
	Seat  int    `json:"seat"` // who did it, or -1
	Text  string `json:"text"`
	Rule  string `json:"rule,omitempty"`
	Minor bool   `json:"minor,omitempty"` // detail, such as mana, that the log folds away
}

// Match is where a game stands among the games that were asked for.
type Match struct {
	BestOf int      `json:"best_of"`
	Game   int      `json:"game"`             // from 1
	Wins   []int    `json:"wins"`             // by seat
	Blanks []string `json:"blanks,omitempty"` // those that the seat has or has seen; once the match is over, all
}

// Result is how a game ended.
type Result struct {
	Winner    int    `json:"winner"` // -1 for none
	Reason    string `json:"reason"`
	MatchOver bool   `json:"match_over"`
}

// Sideboard is a deck between games.
type Sideboard struct {
	Main      []Copies `json:"main"`
	Side      []Copies `json:"side"`
	LeastMain int      `json:"least_main"`
}

// Copies is some copies of a card.
type Copies struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// Script is how far a scenario has been played.
type Script struct {
	Name    string   `json:"name"`
	Steps   []string `json:"steps"`
	Done    int      `json:"done"`
	Verdict string   `json:"verdict,omitempty"` // once it has ended: "pass", or what went wrong
}

// Habits say when a seat wants priority. A seat with nothing to do passes by itself, unless it has FullControl.
type Habits struct {
	OwnStops    []string `json:"own_stops"` // steps, as the view names them
	OtherStops  []string `json:"other_stops"`
	FullControl bool     `json:"full_control"`
	PayByHand   bool     `json:"pay_by_hand"`
	Yields      []string `json:"yields"` // the texts of triggered abilities that are never responded to
}

type (
	// Question is what a seat is asked.
	Question = prompt.Question
	// Action is one thing to do with priority.
	Action = prompt.Action
	// Option is one thing that can be picked.
	Option = prompt.Option
)

// Why explains one object.
type Why struct {
	Object   view.ID  `json:"object"`
	Name     string   `json:"name"`
	Playable bool     `json:"playable"`
	Hindered []Reason `json:"hindered"` // why it cannot be played, or its abilities activated, or attack or block, now
	Layers   []Reason `json:"layers"`   // how it came to be what it is, from its printed values on
}

// Reason is one line of a Why.
type Reason struct {
	Layer  string `json:"layer,omitempty"` // "7c: power and toughness"
	Text   string `json:"text"`
	Source string `json:"source,omitempty"`
	Rule   string `json:"rule,omitempty"`
}

// Request is one thing that a seat asks of its table.
type Request struct {
	Kind string `json:"kind" oneof:"answer pass_turn repeat allow undo accept decline withdraw cancel concede habits why hint sideboard next_game step take_over"`

	ID     int     `json:"id,omitempty"`     // any number but 0 asks for an acknowledgement
	Serial int     `json:"serial,omitempty"` // the frame's, or its TakeBack's; what answers no question may leave it out
	Picks  []int   `json:"picks,omitempty"`
	Name   string  `json:"name,omitempty"`
	Object view.ID `json:"object,omitempty"` // of why

	Sequence int `json:"sequence,omitempty"` // of repeat: an index into the frame's Sequences
	Times    int `json:"times,omitempty"`    // of repeat and allow

	Habits *Habits  `json:"habits,omitempty"`
	Main   []Copies `json:"main,omitempty"` // of sideboard: the next game's main deck
}

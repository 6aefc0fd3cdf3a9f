package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Cond is true or false.
type Cond interface{ cond() }

type (
	// Compare is "you control three or more artifacts".
	Compare struct {
		A  Amount
		Op Op
		B  Amount
	}

	// Fits is "it's a creature card", "an opponent has 10 or less life": at least one of Ref fits. A permanent or spell
	// that has left is judged as it last was, so "this creature is on the battlefield" needs Present, which counts only
	// objects that are still where they were.
	Fits struct {
		Ref     Ref
		Filter  Filter
		Present bool
	}

	// Done is "if you do": the action that Bind stored in the slot was done.
	Done struct{ Slot Slot }

	// During is "during your upkeep", "it's your turn": one of these steps, in the turn of a player who fits.
	During struct {
		Steps mtg.Steps
		Whose Filter
	}

	// Both is "… and …".
	Both struct{ Of []Cond }

	// Either is "… or …".
	Either struct{ Of []Cond }

	// Unless is "unless …", "if you don't".
	Unless struct{ Cond Cond }
)

func (Compare) cond() {}
func (Fits) cond()    {}
func (Done) cond()    {}
func (During) cond()  {}
func (Both) cond()    {}
func (Either) cond()  {}
func (Unless) cond()  {}

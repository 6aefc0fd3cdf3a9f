package table

import (
	"errors"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// offer is a person's wish to take back their last decision. The game does not wait for it, and any move ends it.
type offer struct {
	Seat    game.Seat   `json:"seat"`
	Waiting []game.Seat `json:"waiting"` // who has yet to agree
}

var errNoUndo = errors.New("there is nothing that can be undone")

// canUndo says whether the game in hand can go back at all. Once it has ended, people can see all of each other's cards.
func (t *Table) canUndo() bool {
	p := t.play
	if p.deal.scripted() {
		return p.deal.Scenario.Steps > 0
	}
	first := slices.IndexFunc(t.Chairs, (*chair).isPerson)
	alone := !slices.ContainsFunc(t.Chairs[first+1:], (*chair).isPerson)
	return t.Interval == nil && !t.Disclosed && (alone || !p.over())
}

// lastDecision is the place among the decisions of the seat's last, or -1.
func (p *play) lastDecision(s game.Seat) int {
	for i, d := range slices.Backward(p.decisions) {
		if d.seat == s {
			return i
		}
	}
	return -1
}

// undoable finds the decision that a seat can take back, and who must agree: since everyone keeps what they have seen, all
// the other people who were then in the game.
func (t *Table) undoable(s game.Seat) (at int, voters []game.Seat, _ error) {
	p := t.play
	at = p.lastDecision(s)
	switch {
	case !t.canUndo() || !t.Chairs[s].attends() || at < 0 && !p.deal.scripted():
		return 0, nil, errNoUndo
	case p.deal.scripted():
		return 0, nil, nil
	case t.Offer != nil:
		return 0, nil, errors.New("a take-back is already being asked for")
	case slices.Contains(t.Declined, p.decisions[at].moves):
		return 0, nil, errors.New("that take-back has been declined")
	case p.decisions[at].work > maxReplayWork:
		return 0, nil, errors.New("this game has grown too large for a move to be taken back")
	}
	absent := false
	for i, c := range t.Chairs {
		switch other := game.Seat(i); {
		case other == s || !c.isPerson() || c.Late || p.decisions[at].out[other]:
		case c.attends():
			voters = append(voters, other)
		default:
			absent = true
		}
	}
	if absent && voters == nil {
		return 0, nil, errors.New("a bot that plays for a person cannot agree to a take-back")
	}
	return at, voters, nil
}

func (t *Table) undo(s game.Seat) error {
	at, voters, err := t.undoable(s)
	switch {
	case err != nil:
		return err
	case t.play.deal.scripted():
		return t.restage(-1, false)
	case voters == nil:
		return t.takeBack(at)
	}
	t.outdate(s)
	t.Offer = &offer{Seat: s, Waiting: voters}
	t.Offers++
	return nil
}

func (t *Table) takeBack(at int) error {
	p := t.play
	return t.playFrom(p.deal, slices.Clip(p.moves[:p.decisions[at].moves]), p.decisions[:at+1])
}

// vote accepts or declines the offer.
func (t *Table) vote(s game.Seat, agrees bool) error {
	o := t.Offer
	i, at := slices.Index(o.Waiting, s), t.play.lastDecision(o.Seat)
	switch {
	case i < 0:
		return errors.New("you are not being asked to agree to a take-back")
	case !agrees:
		t.Offer, t.Declined = nil, append(t.Declined[max(len(t.Declined)+1-MaxSeats, 0):], t.play.decisions[at].moves)
	case len(o.Waiting) > 1:
		o.Waiting = slices.Delete(o.Waiting, i, i+1)
	default:
		return t.takeBack(at)
	}
	return nil
}

func (t *Table) withdraw(s game.Seat) error {
	if t.Offer.Seat != s {
		return errors.New("only the player who asked for a take-back can withdraw it")
	}
	t.Offer = nil
	return nil
}

func (t *Table) offerShown(s game.Seat) *TakeBack {
	o, p := t.Offer, t.play
	if o == nil {
		return nil
	}
	shown := &TakeBack{Serial: t.Offers, Seat: int(o.Seat), Waiting: numbers(o.Waiting)}
	if s != game.Onlooker {
		shown.Lines = p.logs[s].len() - p.decisions[p.lastDecision(o.Seat)].lines[s]
	}
	return shown
}

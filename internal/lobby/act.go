package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/refusal"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

// usualBot plays a seat when no other is asked for.
const usualBot = "heuristic"

// Act is one thing that a browser asks of a room.
type Act struct {
	Kind string `json:"kind" oneof:"sit ready unready leave bot remove start hand_over take_back say"`

	Seat int    `json:"seat,omitempty"` // of sit, bot, remove and hand_over
	Name string `json:"name,omitempty"` // of sit; and of say, by someone with no seat
	Deck string `json:"deck,omitempty"` // of ready, where the last one is kept if it is left out; and of bot
	Bot  string `json:"bot,omitempty"`  // of bot and hand_over
	Text string `json:"text,omitempty"` // of say
}

// condition is what an act needs.
type condition int

const (
	seated   condition = 1 << iota // the browser holds a seat
	hosting                        // it is the host
	between                        // no match is under way
	underWay                       // one is
	aimed                          // the act names a seat
)

// acts must each change nothing if they fail, other than by save.
var acts = map[string]struct {
	needs condition
	do    func(*Room, Browser, Act) error
}{
	"sit":       {between | aimed, (*Room).sit},
	"ready":     {between | seated, (*Room).ready},
	"unready":   {between | seated, (*Room).unready},
	"leave":     {between | seated, (*Room).leave},
	"bot":       {between | hosting | aimed, (*Room).seatBot},
	"remove":    {between | hosting | aimed, (*Room).vacate},
	"start":     {between | hosting, func(r *Room, _ Browser, _ Act) error { return r.start() }},
	"hand_over": {underWay | hosting | aimed, (*Room).handOver},
	"take_back": {underWay | seated, (*Room).takeBack},
	"say":       {0, (*Room).say},
}

// Do carries out an act, and gives the room as the browser then sees it.
func (r *Room) Do(who Browser, a Act) (RoomView, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	act, known := acts[a.Kind]
	switch {
	case r.closed != nil:
		return RoomView{}, r.closed
	case !known:
		return RoomView{}, fmt.Errorf("there is no act of kind %.40q", a.Kind)
	case r.Rules == nil:
		return RoomView{}, errors.New("this table is one player's own; open one in the lobby to play with friends")
	case !r.paceOf(who).acts.Allow():
		return RoomView{}, refusal.New(http.StatusTooManyRequests, "that is too many requests to this table; wait a moment")
	}
	err := r.meets(act.needs, who, a)
	if err == nil {
		r.touch()
		err = act.do(r, who, a)
	}
	if err != nil {
		return RoomView{}, err
	}
	return r.view(who), nil
}

func (r *Room) meets(needs condition, who Browser, a Act) error {
	if needs&(between|underWay) != 0 {
		if r.playing() {
			_, _ = r.current() // a match that cannot be resumed is over
		}
		if err := r.settle(); err != nil {
			return err
		}
	}
	switch {
	case needs&hosting != 0 && who != r.Host:
		return refusal.New(http.StatusForbidden, "only the table's host can do that")
	case needs&seated != 0 && r.seatOf(who) < 0:
		return refusal.New(http.StatusForbidden, "you have no seat at this table")
	case needs&between != 0 && r.playing():
		return refusal.New(http.StatusConflict, "that has to wait until the match is over")
	case needs&underWay != 0 && !r.playing():
		return refusal.New(http.StatusConflict, "no match is under way")
	case needs&aimed != 0 && (a.Seat < 0 || a.Seat >= len(r.Seats)):
		return fmt.Errorf("the seats are numbered from 0 to %d, not %d", len(r.Seats)-1, a.Seat)
	}
	return nil
}

var errTaken = refusal.New(http.StatusConflict, "that seat is taken; choose another")

// sit takes a free seat, moves to one, or changes the name at one's own.
func (r *Room) sit(who Browser, a Act) error {
	name, err := line("a player's name", a.Name, maxName)
	if err != nil {
		return err
	}
	if s := r.Seats[a.Seat]; !s.free() && s.Holder != who {
		return errTaken
	}
	if r.hasName(name, who) {
		return fmt.Errorf("someone at this table is called %s; choose another name", name)
	}
	s := seat{Holder: who}
	if old := r.seatOf(who); old >= 0 {
		s, r.Seats[old] = r.Seats[old], seat{}
	}
	s.Name = name
	r.Seats[a.Seat] = s
	return r.save()
}

func (r *Room) hasName(name string, but Browser) bool {
	return slices.ContainsFunc(r.Seats, func(s seat) bool { return s.Holder != but && strings.EqualFold(s.Name, name) })
}

// ready offers a deck. The host starts the first match, and a rematch starts once everyone has agreed to it in this way.
func (r *Room) ready(who Browser, a Act) error {
	s := &r.Seats[r.seatOf(who)]
	id := cmp.Or(a.Deck, s.Deck)
	if id == "" {
		return errors.New("choose a deck first")
	}
	_, unrated, err := r.checkedDeck(who, id)
	if err != nil {
		return err
	}
	s.Deck, s.Owner, s.Unrated, s.Ready = id, who, unrated, true
	if err := r.save(); err != nil || r.Match == 0 || r.awaited() != nil {
		return err
	}
	return r.start()
}

func (r *Room) unready(who Browser, _ Act) error {
	r.Seats[r.seatOf(who)].Ready = false
	return r.save()
}

// leave frees a seat. The next person becomes the host in a host's place, and the last to leave closes the room.
func (r *Room) leave(who Browser, _ Act) error {
	other := slices.IndexFunc(r.Seats, func(s seat) bool { return s.Holder != "" && s.Holder != who })
	if other < 0 {
		return r.delete()
	}
	if r.Seats[r.seatOf(who)] = (seat{}); who == r.Host {
		r.Host = r.Seats[other].Holder
	}
	return r.save()
}

func (r *Room) seatBot(who Browser, a Act) error {
	if r.Seats[a.Seat].Holder != "" {
		return errTaken
	}
	kind := cmp.Or(a.Bot, usualBot)
	if err := table.CheckBot(kind); err != nil {
		return err
	}
	_, unrated, err := r.checkedDeck(who, a.Deck)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("Bot %d", a.Seat+1)
	r.Seats[a.Seat] = seat{Name: name, Bot: kind, Deck: a.Deck, Owner: who, Unrated: unrated, Ready: true}
	return r.save()
}

func (r *Room) vacate(who Browser, a Act) error {
	if r.Seats[a.Seat].Holder == who {
		return errors.New("that is your own seat; leave the table to give it up")
	}
	r.Seats[a.Seat] = seat{}
	return r.save()
}

// awaited says what keeps a match from starting.
func (r *Room) awaited() error {
	for i, s := range r.Seats {
		if s.free() {
			return refusal.New(http.StatusConflict, "seat %d is free; wait for a player, or seat a bot there", i+1)
		}
		if !s.Ready {
			return refusal.New(http.StatusConflict, "%s is not ready", s.Name)
		}
	}
	return nil
}

// start plays the decks as they now are, so it checks them again.
func (r *Room) start() error {
	if err := r.awaited(); err != nil {
		return err
	}
	setup := table.Setup{BestOf: r.Rules.BestOf, Blanks: r.Rules.Blanks, Clock: time.Duration(r.Rules.Clock) * time.Minute}
	for i, s := range r.Seats {
		d, unrated, err := r.checkedDeck(s.Owner, s.Deck)
		if err != nil || unrated && !s.Unrated {
			if r.Seats[i].Ready = false; s.Bot != "" {
				r.Seats[i] = seat{}
			}
			return cmp.Or(r.save(), refusal.New(http.StatusConflict, "the deck of %s has changed, and must be chosen again", s.Name))
		}
		e := table.Entrant{Name: s.Name, Deck: d, Bot: s.Bot}
		if s.Holder != "" {
			e.Habits = r.lobby.Habits(s.Holder)
		}
		setup.Players = append(setup.Players, e)
	}
	return r.begin(setup)
}

// patience is for how long someone who is connected may hold a match up before a bot can be given their seat.
const patience = 2 * time.Minute

// handOver lets a bot play for someone who is not connected, or does not move.
func (r *Room) handOver(who Browser, a Act) error {
	t, err := r.current()
	if err != nil {
		return err
	}
	stalls := r.Rules.Clock == 0 && t.Waited(a.Seat) >= patience // with a clock, a player's time is their own
	switch s := r.Seats[a.Seat]; {
	case s.Holder == "":
		return errors.New("a bot has that seat already")
	case s.Holder == who || (r.connected(s.Holder) || t.Present()[a.Seat]) && !stalls:
		return refusal.New(http.StatusConflict, "%s is connected; a bot can play only for a guest who is absent, or who has not moved for two minutes at a table with no clock", s.Name)
	}
	defer r.announce()
	return t.HandOver(a.Seat, cmp.Or(a.Bot, usualBot))
}

func (r *Room) takeBack(who Browser, _ Act) error {
	t, err := r.current()
	if err != nil {
		return err
	}
	defer r.announce()
	return t.HandOver(r.seatOf(who), "")
}

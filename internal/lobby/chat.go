package lobby

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"github.com/verbatim-mtg/verbatim/internal/refusal"
)

const (
	maxChatLine = 500 // characters
	keptChat    = 200 // lines
)

// ChatLine is something that was said at a table.
type ChatLine struct {
	Number int    `json:"number"` // from 1
	Seat   int    `json:"seat"`   // -1 for someone who had none
	Name   string `json:"name"`
	Text   string `json:"text"`
}

// pace is how fast someone may go.
type pace struct{ acts, lines *rate.Limiter }

// paceOf is a player's own. Those who have no seat share one, so that their number changes nothing for the players.
func (r *Room) paceOf(who Browser) *pace {
	if r.seatOf(who) < 0 {
		who = ""
	}
	if r.paces == nil {
		r.paces = map[Browser]*pace{}
	}
	if r.paces[who] == nil {
		maps.DeleteFunc(r.paces, func(b Browser, _ *pace) bool { return b != "" && r.seatOf(b) < 0 })
		r.paces[who] = &pace{acts: rate.NewLimiter(4, 20), lines: rate.NewLimiter(rate.Every(2*time.Second), 5)}
	}
	return r.paces[who]
}

func (r *Room) loadChat() error {
	if r.chat != nil || r.Rules == nil {
		return nil
	}
	stored, err := r.lobby.Games.Chat(r.ID)
	if err != nil {
		return fmt.Errorf("the table's chat cannot be read: %w", err)
	}
	r.chat = []ChatLine{}
	for _, data := range stored {
		if l := (ChatLine{}); json.Unmarshal(data, &l) == nil {
			r.chat = append(r.chat, l)
		}
	}
	return nil
}

func (r *Room) say(who Browser, a Act) (err error) {
	l := ChatLine{Number: 1, Seat: r.seatOf(who)}
	if l.Seat >= 0 {
		l.Name = r.Seats[l.Seat].Name
	} else if l.Name, err = line("a name", cmp.Or(a.Name, "Someone"), maxName); err != nil {
		return err
	}
	if l.Text, err = line("a message", a.Text, maxChatLine); err != nil {
		return err
	}
	if !r.paceOf(who).lines.Allow() {
		return refusal.New(http.StatusTooManyRequests, "that is too many messages at once; wait two seconds")
	}
	if err := r.loadChat(); err != nil {
		return err
	}
	if len(r.chat) > 0 {
		l.Number += r.chat[len(r.chat)-1].Number
	}
	data, err := json.Marshal(l)
	if err == nil {
		err = r.lobby.Games.Say(r.ID, l.Number, data, keptChat)
	}
	if err != nil {
		return fmt.Errorf("the message could not be stored, so it was not sent: %w", err)
	}
	r.chat = append(r.chat[max(0, len(r.chat)+1-keptChat):], l)
	r.announce()
	return nil
}

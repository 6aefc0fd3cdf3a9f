package server

import (
	"errors"
	"io/fs"
	"net/http"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/replay"
)

// CardInfo is a printed card, and whether it can be played.
type CardInfo struct {
	Name      string        `json:"name"`
	Faces     []PrintedFace `json:"faces"`
	Supported bool          `json:"supported"`
	Reason    string        `json:"reason,omitempty"`
	MadeUp    bool          `json:"made_up,omitempty"`
	ManaValue int           `json:"mana_value"`
	Rarity    string        `json:"rarity,omitempty"`
	Rulings   []string      `json:"rulings,omitempty"`
}

// PrintedFace is what a card frame shows.
type PrintedFace replay.CardFace

func init() { handle("GET /api/card", (*Server).getCard) }

// getCard gives no faces for an unknown name. That is no error, since the table asks about tokens too.
func (s *Server) getCard(r *http.Request, _ none) (CardInfo, error) {
	name := r.URL.Query().Get("name")
	printed, ok := s.Cards().Pool().Lookup(name)
	if !ok || printed.Token {
		return CardInfo{Name: name, Faces: []PrintedFace{}}, nil
	}
	info := s.cardInfo(printed)
	info.Rulings = s.rulings.Load().(func() card.Rulings)().Of(printed)
	return info, nil
}

// forgetRulings has the stored rulings read when they are next wanted.
func (s *Server) forgetRulings() {
	s.rulings.Store(sync.OnceValue(func() card.Rulings {
		rulings, err := card.OpenRulings(s.config.Home)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			s.config.Log.Warn("no rulings are shown", "error", err)
		}
		return rulings
	}))
}

// cardInfo describes a card of the pool, without its rulings.
func (s *Server) cardInfo(printed *card.Card) CardInfo {
	cards := s.Cards()
	info := entryInfo(cards.Compile(printed))
	info.MadeUp = cards.Pool().IsMadeUp(printed)
	return info
}

// entryInfo describes a compiled card, which need not be in the pool.
func entryInfo(entry *catalog.Entry) CardInfo {
	printed := entry.Card
	info := CardInfo{Name: printed.Name, Supported: entry.Supported(), Rarity: printed.Rarity}
	if !info.Supported {
		info.Reason = entry.Refusal.Error()
	}
	for i, face := range printed.Faces {
		cost, _ := mtg.ParseCost(face.Cost)      // a card with a cost that cannot be read is refused, and says so
		if i == 0 || printed.Layout == "split" { // CR 709.4b
			info.ManaValue += cost.Value()
		}
		info.Faces = append(info.Faces, PrintedFace(replay.FaceOf(face)))
	}
	return info
}

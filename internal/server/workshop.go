package server

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/refusal"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

// WorkshopCard is a made-up card in the store.
type WorkshopCard struct {
	ID    int64       `json:"id"`
	Typed card.MadeUp `json:"typed"`
	Info  CardInfo    `json:"info"`
}

func init() {
	handle("GET /api/workshop/cards", (*Server).listMadeUp, costly)
	handle("POST /api/workshop/cards", (*Server).saveMadeUp, hostOnly)
	handle("DELETE /api/workshop/cards/{id}", (*Server).deleteMadeUp, hostOnly)
}

func workshopCard(saved store.SavedCard) WorkshopCard {
	shown := WorkshopCard{ID: saved.ID, Typed: saved.Card}
	if printed, err := printTyped(saved.Card); err != nil {
		shown.Info = sketch(saved.Card, err)
	} else {
		shown.Info = entryInfo(catalog.Compile(printed))
	}
	shown.Info.MadeUp = true
	return shown
}

func (s *Server) listMadeUp(*http.Request, none) ([]WorkshopCard, error) {
	saved, err := s.store.Cards()
	all := []WorkshopCard{}
	for _, c := range saved {
		all = append(all, workshopCard(c))
	}
	return all, err
}

func (s *Server) findMadeUp(id string) (store.SavedCard, error) {
	saved, err := s.store.Cards()
	if err != nil {
		return store.SavedCard{}, err
	}
	i := slices.IndexFunc(saved, func(c store.SavedCard) bool { return strconv.FormatInt(c.ID, 10) == id })
	if i < 0 {
		return store.SavedCard{}, refusal.NotFound("there is no made-up card %s", id)
	}
	return saved[i], nil
}

// checkName refuses a name that another card has, since decks find their cards by name.
func (s *Server) checkName(c store.SavedCard) error {
	saved, err := s.store.Cards()
	if err != nil {
		return err
	}
	pool := s.Cards().Pool()
	for face := &c.Card; face != nil; face = face.Back {
		holder, taken := pool.Lookup(face.Name)
		switch {
		case !taken:
		case !pool.IsMadeUp(holder):
			return fmt.Errorf("%q is the name of a real card; choose another", face.Name)
		case !slices.ContainsFunc(saved, func(old store.SavedCard) bool {
			return old.ID == c.ID && card.Key(old.Card.Name) == card.Key(holder.Faces[0].Name)
		}):
			return fmt.Errorf("there is a made-up card named %q already; choose another name, or edit that card", holder.Name)
		}
	}
	return nil
}

// saveMadeUp adds a card if its ID is 0. A card whose text is refused may be saved, to be worked on later.
func (s *Server) saveMadeUp(_ *http.Request, in store.SavedCard) (WorkshopCard, error) {
	s.editingCards.Lock()
	defer s.editingCards.Unlock()
	in.Card = tidyTyped(in.Card)
	printed, err := printTyped(in.Card)
	if err != nil {
		return WorkshopCard{}, err
	}
	var before *card.Card
	if in.ID != 0 {
		old, err := s.findMadeUp(strconv.FormatInt(in.ID, 10))
		if err != nil {
			return WorkshopCard{}, err
		}
		before, _ = s.Cards().Pool().Lookup(old.Card.Name)
	}
	if err := s.checkName(in); err != nil {
		return WorkshopCard{}, err
	}
	renamed := before != nil && s.Cards().Pool().IsMadeUp(before) && before.Name != printed.Name
	if in, err = s.store.SaveCard(in); err != nil {
		return WorkshopCard{}, err
	}
	if err := s.reloadCards(); err != nil {
		return WorkshopCard{}, err
	}
	if renamed {
		err = s.renameInDecks(before.Name, printed.Name)
	}
	return workshopCard(in), err
}

// renameInDecks keeps a renamed card in the stored decks that have it, whoever's they are.
func (s *Server) renameInDecks(from, to string) error {
	s.editingDecks.Lock()
	defer s.editingDecks.Unlock()
	owners, err := s.store.DeckOwners()
	if err != nil {
		return err
	}
	for _, owner := range owners {
		rows, err := s.store.Decks(owner)
		if err != nil {
			return err
		}
		for _, row := range rows {
			d, err := s.decodeDeck(row)
			if err != nil || !d.renameCard(from, to) {
				continue // a damaged deck is reported when it is opened
			}
			row.List = d.encode()
			if _, err := s.store.SaveDeck(row); err != nil {
				return err
			}
		}
	}
	return nil
}

// renameCard reports whether the deck has the card.
func (d *savedDeck) renameCard(from, to string) (found bool) {
	for _, section := range d.sections() {
		for i, e := range *section {
			if e.Name == from {
				(*section)[i].Name, found = to, true
			}
		}
	}
	return found
}

func (s *Server) deleteMadeUp(r *http.Request, _ none) (none, error) {
	s.editingCards.Lock()
	defer s.editingCards.Unlock()
	saved, err := s.findMadeUp(r.PathValue("id"))
	if err != nil {
		return none{}, err
	}
	if err := s.store.DeleteCard(saved.ID); err != nil {
		return none{}, err
	}
	return none{}, s.reloadCards()
}

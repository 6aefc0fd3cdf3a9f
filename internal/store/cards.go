package store

import (
	"database/sql"
	"encoding/json"
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// SavedCard is a made-up card, as it was typed.
type SavedCard struct {
	ID   int64       `json:"id"`
	Card card.MadeUp `json:"card"`
}

// Cards lists the made-up cards, the newest first.
func (s *Store) Cards() ([]SavedCard, error) {
	return list(&s.database, func(row *sql.Rows, c *SavedCard) error {
		var typed []byte
		if err := row.Scan(&c.ID, &typed); err != nil {
			return err
		}
		return json.Unmarshal(typed, &c.Card)
	}, "SELECT id, card FROM cards ORDER BY id DESC")
}

// SaveCard replaces the made-up card of this ID, or adds one if the ID is 0. It gives the card with its ID. The card's
// characteristics must be well formed, but its text need not be supported.
func (s *Store) SaveCard(c SavedCard) (SavedCard, error) {
	if _, err := c.Card.Card(); err != nil {
		return c, err
	}
	typed, err := json.Marshal(c.Card)
	if err != nil {
		return c, err
	}
	if c.ID == 0 {
		c.ID, err = s.insert("INSERT INTO cards (card) VALUES (?)", string(typed))
	} else {
		err = s.change("made-up card", c.ID, "UPDATE cards SET card = ? WHERE id = ?", string(typed))
	}
	return c, err
}

// DeleteCard deletes a made-up card. If there is none, the error is fs.ErrNotExist.
func (s *Store) DeleteCard(id int64) error {
	return s.change("made-up card", id, "DELETE FROM cards WHERE id = ?")
}

// Extend gives a pool with the made-up cards beside its own. Those that are malformed are described in skipped.
func (s *Store) Extend(pool *card.Pool) (extended *card.Pool, skipped []error, err error) {
	saved, err := s.Cards()
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read the made-up cards: %w", err)
	}
	var cards []*card.Card
	for _, typed := range saved {
		if c, err := typed.Card.Card(); err != nil {
			skipped = append(skipped, err)
		} else {
			cards = append(cards, c)
		}
	}
	return pool.WithMadeUp(cards), skipped, nil
}

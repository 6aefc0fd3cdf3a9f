package store

import "database/sql"

// Deck is a saved deck.
type Deck struct {
	ID     int64  `json:"id"` // never used again once the deck is deleted
	Owner  string `json:"-"`
	Name   string `json:"name"`
	Format string `json:"format"`
	List   string `json:"list"`   // its cards, by the names that the user wrote
	Blanks bool   `json:"blanks"` // play its unsupported cards as blanks
}

const selectDecks = "SELECT id, owner, name, format, list, blanks FROM decks "

func scanDeck(row *sql.Rows, d *Deck) error {
	return row.Scan(&d.ID, &d.Owner, &d.Name, &d.Format, &d.List, &d.Blanks)
}

// Decks lists an owner's decks, the newest first.
func (s *Store) Decks(owner string) ([]Deck, error) {
	return list(&s.database, scanDeck, selectDecks+"WHERE owner = ? ORDER BY id DESC", owner)
}

// DeckOwners lists everyone who has a deck.
func (s *Store) DeckOwners() ([]string, error) {
	return list(&s.database, func(row *sql.Rows, owner *string) error { return row.Scan(owner) }, "SELECT DISTINCT owner FROM decks")
}

// Deck gives one deck. If the owner has no such deck, the error is fs.ErrNotExist.
func (s *Store) Deck(owner string, id int64) (Deck, error) {
	decks, err := list(&s.database, scanDeck, selectDecks+"WHERE owner = ? AND id = ?", owner, id)
	if err != nil {
		return Deck{}, err
	}
	if len(decks) == 0 {
		return Deck{}, missing("deck", id)
	}
	return decks[0], nil
}

// SaveDeck replaces its owner's deck of this ID, or adds one if the ID is 0. It gives the deck with its ID.
func (s *Store) SaveDeck(d Deck) (Deck, error) {
	var err error
	values := []any{d.Name, d.Format, d.List, d.Blanks, d.Owner}
	if d.ID == 0 {
		d.ID, err = s.insert("INSERT INTO decks (name, format, list, blanks, owner) VALUES (?, ?, ?, ?, ?)", values...)
	} else {
		err = s.change("deck", d.ID, "UPDATE decks SET name = ?, format = ?, list = ?, blanks = ? WHERE owner = ? AND id = ?", values...)
	}
	return d, err
}

// DeleteDeck deletes a deck. If the owner has no such deck, the error is fs.ErrNotExist.
func (s *Store) DeleteDeck(owner string, id int64) error {
	return s.change("deck", id, "DELETE FROM decks WHERE owner = ? AND id = ?", owner)
}

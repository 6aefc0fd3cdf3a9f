package store

import "database/sql"

// Deck is a saved deck.
type Deck struct {
	ID     int64  `json:"id"` // never used again once the deck is deleted
	Name   string `json:"name"`
	Format string `json:"format"`
	List   string `json:"list"`   // its cards, by the names that the user wrote
	Blanks bool   `json:"blanks"` // play its unsupported cards as blanks
}

const selectDecks = "SELECT id, name, format, list, blanks FROM decks "

func scanDeck(row *sql.Rows, d *Deck) error {
	return row.Scan(&d.ID, &d.Name, &d.Format, &d.List, &d.Blanks)
}

// Decks lists the decks, the newest first.
func (s *Store) Decks() ([]Deck, error) {
	return list(&s.database, scanDeck, selectDecks+"ORDER BY id DESC")
}

// Deck gives one deck. If there is none, the error is fs.ErrNotExist.
func (s *Store) Deck(id int64) (Deck, error) {
	decks, err := list(&s.database, scanDeck, selectDecks+"WHERE id = ?", id)
	if err != nil {
		return Deck{}, err
	}
	if len(decks) == 0 {
		return Deck{}, missingError{"deck", id}
	}
	return decks[0], nil
}

// SaveDeck replaces the deck of this ID, or adds one if the ID is 0. It gives the deck with its ID.
func (s *Store) SaveDeck(d Deck) (Deck, error) {
	var err error
	if d.ID == 0 {
		d.ID, err = s.insert("INSERT INTO decks (name, format, list, blanks) VALUES (?, ?, ?, ?)", d.Name, d.Format, d.List, d.Blanks)
	} else {
		err = s.change("deck", d.ID, "UPDATE decks SET name = ?, format = ?, list = ?, blanks = ? WHERE id = ?", d.Name, d.Format, d.List, d.Blanks)
	}
	return d, err
}

// DeleteDeck deletes a deck. If there is none, the error is fs.ErrNotExist.
func (s *Store) DeleteDeck(id int64) error {
	return s.change("deck", id, "DELETE FROM decks WHERE id = ?")
}

package store

import (
	"errors"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Host is the owner who runs the server. Every other owner is a guest.
const Host = "host"

// ownersSchema gives the host all that was stored when there was only one person.
const ownersSchema = `
	ALTER TABLE decks ADD COLUMN owner TEXT NOT NULL DEFAULT 'host';
	CREATE INDEX decks_by_owner ON decks (owner);
	ALTER TABLE settings RENAME TO unowned;
	CREATE TABLE settings (owner TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (owner, name)) STRICT;
	INSERT INTO settings SELECT 'host', name, value FROM unowned;
	DROP TABLE unowned;
	CREATE TABLE server (id TEXT NOT NULL, claimed INTEGER NOT NULL) STRICT;
	INSERT INTO server VALUES (lower(hex(randomblob(4))), 0);`

// ServerID tells this database from the others on a machine. It is no secret.
func (s *Store) ServerID() (id string, err error) {
	err = s.db.QueryRow("SELECT id FROM server").Scan(&id)
	return id, err
}

// Claim records that a browser has become the host, and reports whether it is the first.
func (s *Store) Claim() (first bool, err error) {
	result, err := s.db.Exec("UPDATE server SET claimed = 1 WHERE NOT claimed")
	if err != nil {
		return false, err
	}
	n, err := result.RowsAffected()
	return n > 0, err
}

// Transfer gives one owner's decks and settings to another. Where both have a setting, the receiver's is kept.
func (s *Store) Transfer(from, to string) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	for _, statement := range []string{
		"UPDATE decks SET owner = ?2 WHERE owner = ?1",
		"UPDATE OR IGNORE settings SET owner = ?2 WHERE owner = ?1",
		"DELETE FROM settings WHERE owner = ?1 AND owner != ?2",
	} {
		if _, err := tx.Exec(statement, from, to); err != nil {
			return err
		}
	}
	return tx.Commit()
}

// Count is how many there are of something that guests store.
type Count struct{ Own, Guests int }

// CountDecks counts an owner's decks, and those of all guests.
func (s *Store) CountDecks(owner string) (Count, error) { return s.count("decks", owner) }

// CountSettings counts an owner's settings, and those of all guests.
func (s *Store) CountSettings(owner string) (Count, error) { return s.count("settings", owner) }

func (s *Store) count(table, owner string) (c Count, err error) {
	query := "SELECT count(*) FILTER (WHERE owner = ?), count(*) FILTER (WHERE owner != ?) FROM " + table
	err = s.db.QueryRow(query, owner, Host).Scan(&c.Own, &c.Guests)
	return c, err
}

// Failed reports whether an error is a database's own and not its caller's, and if so whether the disk is full.
func Failed(err error) (failed, full bool) {
	_, failed = errors.AsType[*sqlite.Error](err)
	return failed, hasCode(err, sqlite3.SQLITE_FULL)
}

package store

import (
	"database/sql"
	"errors"
)

// Setting gives the value of an owner's setting, or "" if it has none.
func (s *Store) Setting(owner, name string) (string, error) {
	var value string
	err := s.db.QueryRow("SELECT value FROM settings WHERE owner = ? AND name = ?", owner, name).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return value, err
}

// SetSetting gives an owner's setting a value. The value "" takes no room.
func (s *Store) SetSetting(owner, name, value string) error {
	if value == "" {
		_, err := s.db.Exec("DELETE FROM settings WHERE owner = ? AND name = ?", owner, name)
		return err
	}
	_, err := s.db.Exec("INSERT OR REPLACE INTO settings (owner, name, value) VALUES (?, ?, ?)", owner, name, value)
	return err
}

package store

import (
	"database/sql"
	"errors"
)

// Setting gives the value of a setting, or "" if it has none.
func (s *Store) Setting(name string) (string, error) {
	var value string
	err := s.db.QueryRow("SELECT value FROM settings WHERE name = ?", name).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return value, err
}

// SetSetting gives a setting a value.
func (s *Store) SetSetting(name, value string) error {
	_, err := s.db.Exec("INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)", name, value)
	return err
}

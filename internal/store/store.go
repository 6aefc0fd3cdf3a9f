// Package store keeps what players make in the browser. Decks, made-up cards and settings are in one SQLite file in the
// data folder, and tables and replays in another.
//
// A file's schema is a list of steps, and the file records how many of them it has taken. Opening it takes the rest in
// one transaction. A file that has taken more steps than this program knows is refused and left as it is.
package store

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/verbatim-mtg/verbatim/internal/refusal"
)

// File is the name of the database in the data folder.
const File = "verbatim.db"

// schema is only ever appended to, since users hold files at every version.
var schema = []string{`
	CREATE TABLE decks (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		name TEXT NOT NULL,
		format TEXT NOT NULL,
		list TEXT NOT NULL,
		blanks INTEGER NOT NULL
	) STRICT;
	CREATE TABLE cards (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		card TEXT NOT NULL
	) STRICT;
	CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;`,
	ownersSchema,
}

// database is an open SQLite file.
type database struct {
	db     *sql.DB
	schema []string
}

// Store is the open File. It is safe for concurrent use, also by several processes.
type Store struct{ database }

// Open opens the database in a folder, and makes both if need be.
func Open(home string) (*Store, error) {
	d, err := openDatabase(home, File, schema, "_pragma=busy_timeout(5000)")
	if err != nil {
		return nil, err
	}
	return &Store{d}, nil
}

func openDatabase(home, file string, schema []string, pragmas string) (database, error) {
	path, err := filepath.Abs(filepath.Join(home, file))
	if err == nil {
		err = os.MkdirAll(home, 0o755)
	}
	if err != nil {
		return database{}, fmt.Errorf("cannot make the data folder: %w; set VERBATIM_HOME to a folder that you can write to", err)
	}
	// SQLite would make the file readable by all, and gives its log the file's mode. It reports whatever fails here.
	// A file that exists is not opened, since closing it would release this process's locks on it.
	if made, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = made.Close()
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: pragmas + "&_txlock=immediate"}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return database{}, err
	}
	db.SetMaxOpenConns(1)
	d := database{db, schema}
	if err = d.migrate(); err == nil {
		if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o077 != 0 {
			_ = os.Chmod(path, info.Mode().Perm()&0o700) // a file in a read-only folder is still of use
		}
		return d, nil
	}
	_ = db.Close()
	switch {
	case errors.Is(err, errNewer):
		return d, fmt.Errorf("%s %w. It is unchanged; upgrade Verbatim, or set VERBATIM_HOME to another folder", path, err)
	case hasCode(err, sqlite3.SQLITE_BUSY):
		return d, fmt.Errorf("%s is in use by another Verbatim; stop that one, or set VERBATIM_HOME to another folder", path)
	}
	return d, fmt.Errorf("cannot open %s: %w; move it away, or set VERBATIM_HOME to another folder", path, err)
}

func hasCode(err error, code int) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && failure.Code()&0xff == code
}

// Exists reports whether a folder holds a database.
func Exists(home string) bool {
	_, err := os.Stat(filepath.Join(home, File))
	return err == nil
}

// Close closes the database.
func (s *database) Close() error { return s.db.Close() }

var errNewer = errors.New("was written by a newer Verbatim")

func (s *database) migrate() error {
	// The usual case takes no write lock, so it works in a read-only folder.
	if steps, err := s.stepsLeft(s.db.QueryRow(versionQuery)); err != nil || len(steps) == 0 {
		return err
	}
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	steps, err := s.stepsLeft(tx.QueryRow(versionQuery))
	if err != nil {
		return err
	}
	if _, err := tx.Exec(fmt.Sprintf("%s\nPRAGMA user_version = %d", strings.Join(steps, "\n"), len(s.schema))); err != nil {
		return err
	}
	return tx.Commit()
}

const versionQuery = "PRAGMA user_version"

func (s *database) stepsLeft(row *sql.Row) ([]string, error) {
	var version uint
	if err := row.Scan(&version); err != nil {
		return nil, err
	}
	if version > uint(len(s.schema)) {
		return nil, fmt.Errorf("%w (its schema is version %d, and this program knows up to %d)", errNewer, version, len(s.schema))
	}
	return s.schema[version:], nil
}

func missing(what string, id int64) error {
	return refusal.NotFound("there is no %s number %d; it may have been deleted", what, id)
}

// change runs a statement that must touch the row of this id, which is its last parameter.
func (s *database) change(what string, id int64, statement string, values ...any) error {
	result, err := s.db.Exec(statement, append(values, id)...)
	if err != nil {
		return err
	}
	if n, err := result.RowsAffected(); err != nil || n > 0 {
		return err
	}
	return missing(what, id)
}

func (s *database) insert(statement string, values ...any) (int64, error) {
	result, err := s.db.Exec(statement, values...)
	if err != nil {
		return 0, err
	}
	return result.LastInsertId()
}

// list gives what scan makes of each row. The slice is never nil.
func list[T any](s *database, scan func(*sql.Rows, *T) error, query string, values ...any) ([]T, error) {
	rows, err := s.db.Query(query, values...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	all := []T{}
	for rows.Next() {
		var item T
		if err := scan(rows, &item); err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

package store

import (
	"database/sql"
	"fmt"
	"sync"

	sqlite3 "modernc.org/sqlite/lib"
)

// GamesFile is the name of the database of tables and replays in the data folder.
const GamesFile = "games.db"

// gamesSchema is only ever appended to. All the parts of its one step make version 1.
var gamesSchema = []string{roomsSchema + replaysSchema}

// Games is the open GamesFile, which one process holds at a time. It is safe for concurrent use.
//
// A write returns once it is on the disk. Writes that arrive while another is being flushed share the next transaction, so
// that many tables wait for the disk once.
type Games struct {
	database

	mu       sync.Mutex
	queue    []*write
	flushing bool
}

// statement is SQL and its parameters.
type statement struct {
	sql    string
	values []any
}

func exec(sql string, values ...any) statement { return statement{sql, values} }

type write struct {
	statements []statement
	done       chan error
}

// OpenGames opens the database in a folder, and makes both if need be.
func OpenGames(home string) (*Games, error) {
	d, err := openDatabase(home, GamesFile, gamesSchema, "_pragma=locking_mode(exclusive)&_pragma=journal_mode(wal)&_pragma=synchronous(full)")
	if err != nil {
		return nil, err
	}
	return &Games{database: d}, nil
}

// write runs all of the statements, or none.
func (g *Games) write(statements ...statement) error {
	w := &write{statements, make(chan error, 1)}
	g.mu.Lock()
	if g.queue = append(g.queue, w); !g.flushing {
		g.flushing = true
		go g.flush()
	}
	g.mu.Unlock()
	err := <-w.done
	if hasCode(err, sqlite3.SQLITE_FULL) {
		return fmt.Errorf("the server's disk is full: %w", err)
	}
	return err
}

func (g *Games) flush() {
	for {
		g.mu.Lock()
		batch := g.queue
		g.queue, g.flushing = nil, len(batch) > 0
		g.mu.Unlock()
		if len(batch) == 0 {
			return
		}
		err := g.commit(batch)
		for i, w := range batch {
			if err != nil && len(batch) > 1 { // one write's failure is not the others'
				w.done <- g.commit(batch[i : i+1])
			} else {
				w.done <- err
			}
		}
	}
}

func (g *Games) commit(batch []*write) error {
	tx, err := g.db.Begin()
	if err != nil {
		return err
	}
	for _, w := range batch {
		for _, s := range w.statements {
			if _, err := tx.Exec(s.sql, s.values...); err != nil {
				_ = tx.Rollback() // SQLite may have done so already
				return err
			}
		}
	}
	return tx.Commit()
}

func scanBytes(row *sql.Rows, data *[]byte) error { return row.Scan(data) }

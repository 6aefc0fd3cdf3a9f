package store

import (
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"net/http"
	"slices"
	"sync"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/verbatim-mtg/verbatim/internal/refusal"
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
	d, err := openDatabase(home, GamesFile, gamesSchema, "_pragma=locking_mode(exclusive)&_pragma=synchronous(full)")
	if err != nil {
		return nil, err
	}
	// The driver would run this before the locking mode. The log's index would then be a file, which a full disk has no room for.
	if _, err := d.db.Exec("PRAGMA journal_mode = wal"); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s in %s: %w", GamesFile, home, err), d.Close())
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
	switch {
	case hasCode(err, sqlite3.SQLITE_FULL):
		return refusal.New(http.StatusInsufficientStorage, "the server's disk is full; try again once its host has made room")
	case hasCode(err, sqlite3.SQLITE_IOERR):
		return refusal.New(http.StatusInsufficientStorage, "the server cannot write to its disk, which may be full (%v); try again once its host has seen to that", err)
	}
	return err
}

// ErrDamaged is why a journal that is not as it was written cannot be read.
var ErrDamaged = errors.New("this game's journal is damaged")

// seal adds a checksum to a journal's entry, since SQLite keeps none. It covers the position, so a gap shows too.
func seal(position int, entry []byte) []byte {
	return binary.BigEndian.AppendUint32(slices.Clip(entry), checksum(position, entry))
}

func checksum(position int, entry []byte) uint32 {
	return crc32.Update(uint32(position)+1, crc32.IEEETable, entry)
}

// unseal checks the entries of a whole journal, and takes their checksums off.
func unseal(entries [][]byte, err error) ([][]byte, error) {
	if hasCode(err, sqlite3.SQLITE_CORRUPT) {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	for i, sealed := range entries {
		n := len(sealed) - crc32.Size
		if n < 0 || binary.BigEndian.Uint32(sealed[n:]) != checksum(i, sealed[:n]) {
			return nil, fmt.Errorf("%w: entry %d is not as it was written", ErrDamaged, i+1)
		}
		entries[i] = sealed[:n]
	}
	return entries, err
}

// flushPause lets writes gather between transactions, each of which costs as much processor time as several writes.
const flushPause = 3 * time.Millisecond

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
		time.Sleep(flushPause)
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

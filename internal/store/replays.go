package store

import (
	"database/sql"
	"encoding/json"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/refusal"
)

// A replay that everyone has deleted keeps its row, without its data, for as long as its match might end it again.
// The files are apart, so that listing and marking replays neither reads nor rewrites them.
const replaysSchema = `
	CREATE TABLE replays (
		id TEXT PRIMARY KEY,
		room TEXT NOT NULL,
		match INTEGER NOT NULL,
		match_over INTEGER NOT NULL,
		take TEXT NOT NULL,
		added INTEGER NOT NULL,
		state TEXT NOT NULL CHECK (state IN ('pending', 'filmed', 'deleted')),
		billing BLOB NOT NULL
	) STRICT;
	CREATE INDEX replays_by_room ON replays (room, match);
	CREATE INDEX replays_by_state ON replays (state, added);
	CREATE TABLE replay_files (id TEXT PRIMARY KEY, record BLOB, film BLOB) STRICT;
	CREATE TABLE replay_holders (
		browser TEXT NOT NULL,
		replay TEXT NOT NULL,
		seat INTEGER NOT NULL,
		deleted INTEGER NOT NULL DEFAULT 0,
		PRIMARY KEY (browser, replay, seat)
	) STRICT;
	CREATE INDEX holders_by_replay ON replay_holders (replay);`

// Record is a game that has stopped, and is yet to be filmed.
type Record struct {
	ID        string
	Room      string
	Match     int
	MatchOver bool
	Take      string   // tells apart the ways in which one game has ended, with an undo between them
	Holders   []string // by seat; "" for a bot
	Billing   []byte
	Data      []byte
}

// Replay is a game of the history, as one browser stands to it.
type Replay struct {
	ID      string
	Take    string
	Billing []byte
	Seats   []int  // that the browser held; for one that it imported, -1
	InHand  string // the room whose latest match it is of, or ""
	Match   int    // which of its room's

	Imported  bool
	Pending   bool // it is yet to be filmed
	HasRecord bool
	MatchOn   bool // its match has not ended, and still has a journal
	Listed    bool // in the browser's history
}

// SaveRecord keeps a record in place of another take of the same game. The same take again changes only MatchOver.
func (g *Games) SaveRecord(r Record) error {
	const fresh = "NOT EXISTS (SELECT 1 FROM replays WHERE id = ?1 AND take = ?2)"
	var all []statement
	for seat, browser := range r.Holders {
		if browser != "" {
			all = append(all, exec("INSERT OR REPLACE INTO replay_holders (replay, browser, seat) SELECT ?1, ?3, ?4 WHERE "+fresh, r.ID, r.Take, browser, seat))
		}
	}
	return g.write(append(all,
		exec("INSERT OR REPLACE INTO replay_files (id, record) SELECT ?1, ?3 WHERE "+fresh, r.ID, r.Take, r.Data),
		exec("INSERT OR REPLACE INTO replays SELECT ?1, ?3, ?4, 0, ?2, ?5, 'pending', ?6 WHERE "+fresh,
			r.ID, r.Take, r.Room, r.Match, time.Now().UnixNano(), r.Billing),
		exec("UPDATE replays SET match_over = ?1 WHERE room = ?2 AND match = ?3 AND match_over != ?1", r.MatchOver, r.Room, r.Match),
	)...)
}

// SaveFilm stores what was filmed of a take, unless that has been replaced or deleted meanwhile.
func (g *Games) SaveFilm(id, take string, billing, film []byte, keepRecord bool) error {
	const pending = "id = ?1 AND take = ?2 AND state = 'pending'"
	return g.write(
		exec("UPDATE replay_files SET film = ?3, record = iif(?4, record, NULL) WHERE id IN (SELECT id FROM replays WHERE "+pending+")", id, take, film, keepRecord),
		exec("UPDATE replays SET state = 'filmed', billing = ?3 WHERE "+pending, id, take, billing),
	)
}

// SaveImport adds a film to a browser's history.
func (g *Games) SaveImport(id, browser string, billing, film []byte) error {
	return g.write(
		exec("INSERT OR REPLACE INTO replays VALUES (?, '', 0, 1, '', ?, 'filmed', ?)", id, time.Now().UnixNano(), billing),
		exec("INSERT OR REPLACE INTO replay_files (id, film) VALUES (?, ?)", id, film),
		exec("INSERT OR REPLACE INTO replay_holders (browser, replay, seat) VALUES (?, ?, -1)", browser, id),
	)
}

// Imports is how many replays a browser has imported, and the bytes of all that any browser has.
func (g *Games) Imports(browser string) (own, allBytes int, err error) {
	err = g.db.QueryRow(`SELECT
		(SELECT count(*) FROM replay_holders WHERE browser = ? AND seat = -1 AND NOT deleted),
		(SELECT coalesce(sum(length(film)), 0) FROM replays JOIN replay_files USING (id) WHERE room = '')`, browser).Scan(&own, &allBytes)
	return own, allBytes, err
}

// DeleteReplay takes a replay out of a browser's history, and out of the file once it is in nobody's.
func (g *Games) DeleteReplay(id, browser string) error {
	const unheld = "id = ?1 AND NOT EXISTS (SELECT 1 FROM replay_holders WHERE replay = ?1 AND NOT deleted)"
	const forgotten = "SELECT id FROM replays r WHERE state = 'deleted' AND NOT " + hasJournal
	return g.write(
		exec("UPDATE replay_holders SET deleted = 1 WHERE replay = ? AND browser = ?", id, browser),
		exec("DELETE FROM replay_files WHERE "+unheld, id),
		exec("UPDATE replays SET state = 'deleted', billing = x'' WHERE "+unheld, id),
		exec("DELETE FROM replay_holders WHERE replay IN ("+forgotten+")"),
		exec("DELETE FROM replays WHERE id IN ("+forgotten+")"),
	)
}

// TransferReplays gives one browser's history to another.
func (g *Games) TransferReplays(from, to string) error {
	return g.write(exec("UPDATE OR REPLACE replay_holders SET browser = ? WHERE browser = ?", to, from))
}

const hasJournal = "EXISTS (SELECT 1 FROM journal j WHERE j.room = r.room AND j.match = r.match)"

// replays selects replays as the browser that is the first value stands to them.
func (g *Games) replays(condition string, values ...any) ([]Replay, error) {
	return list(&g.database, func(row *sql.Rows, r *Replay) error {
		var seats []byte
		if err := row.Scan(&r.ID, &r.Take, &r.Billing, &r.Imported, &r.Pending, &r.HasRecord, &r.MatchOn, &r.InHand, &r.Match, &seats, &r.Listed); err != nil {
			return err
		}
		return json.Unmarshal(seats, &r.Seats)
	}, `SELECT id, take, billing, room = '', state = 'pending',
			(SELECT length(record) IS NOT NULL FROM replay_files f WHERE f.id = r.id),
			NOT match_over AND `+hasJournal+`, iif(`+hasJournal+`, room, ''), match,
			(SELECT json_group_array(seat) FROM replay_holders WHERE browser = ?1 AND replay = r.id),
			EXISTS (SELECT 1 FROM replay_holders WHERE browser = ?1 AND replay = r.id AND NOT deleted)
		FROM replays r WHERE state != 'deleted' AND `+condition, values...)
}

// History is some of a browser's replays, the newest first.
func (g *Games) History(browser string, skip, most int) ([]Replay, error) {
	return g.replays("id IN (SELECT replay FROM replay_holders WHERE browser = ?1 AND NOT deleted) ORDER BY added DESC LIMIT ?2 OFFSET ?3", browser, most, skip)
}

// ReplaysOf is some of a room's replays, the newest first.
func (g *Games) ReplaysOf(room, browser string, skip, most int) ([]Replay, error) {
	return g.replays("room = ?2 AND room != '' ORDER BY added DESC LIMIT ?3 OFFSET ?4", browser, room, most, skip)
}

func oneReplay[T any](found []T, err error) (first T, _ error) {
	if err != nil {
		return first, err
	}
	if len(found) == 0 {
		return first, refusal.NotFound("there is no such replay; it may have been deleted")
	}
	return found[0], nil
}

// Replay finds a game that was played here, or that this browser imported. If there is none, the error is fs.ErrNotExist.
func (g *Games) Replay(id, browser string) (Replay, error) {
	return oneReplay(g.replays("id = ?2 AND (room != '' OR id IN (SELECT replay FROM replay_holders WHERE browser = ?1))", browser, id))
}

// NextToFilm is the replay that has been pending longest. If there is none, the error is fs.ErrNotExist.
func (g *Games) NextToFilm() (Replay, error) {
	return oneReplay(g.replays("state = 'pending' ORDER BY added LIMIT 1", ""))
}

// RecordOf is the Data of a take's Record. If it is gone, the error is fs.ErrNotExist.
func (g *Games) RecordOf(r Replay) ([]byte, error) { return g.replayFile("record", r) }

// FilmOf is a take's film. If it has none, the error is fs.ErrNotExist.
func (g *Games) FilmOf(r Replay) ([]byte, error) { return g.replayFile("film", r) }

func (g *Games) replayFile(column string, r Replay) ([]byte, error) {
	query := "SELECT " + column + " FROM replays JOIN replay_files USING (id) WHERE id = ? AND take = ? AND " + column + " IS NOT NULL"
	return oneReplay(list(&g.database, scanBytes, query, r.ID, r.Take))
}

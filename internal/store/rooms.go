package store

const roomsSchema = `
	CREATE TABLE rooms (id TEXT PRIMARY KEY, room BLOB NOT NULL) STRICT;
	CREATE TABLE journal (
		room TEXT NOT NULL,
		match INTEGER NOT NULL,
		position INTEGER NOT NULL,
		entry BLOB NOT NULL,
		PRIMARY KEY (room, match, position)
	) STRICT;
	CREATE TABLE chat (room TEXT NOT NULL, number INTEGER NOT NULL, line BLOB NOT NULL, PRIMARY KEY (room, number)) STRICT;`

// Rooms gives what was last saved of each room.
func (g *Games) Rooms() ([][]byte, error) {
	return list(&g.database, scanBytes, "SELECT room FROM rooms")
}

// SaveRoom adds or replaces a room, and forgets the journals of its matches before this one.
func (g *Games) SaveRoom(id string, match int, room []byte) error {
	return g.write(
		exec("INSERT OR REPLACE INTO rooms (id, room) VALUES (?, ?)", id, room),
		exec("DELETE FROM journal WHERE room = ? AND match < ?", id, match),
	)
}

// DeleteRoom forgets a room, its journals and its chat.
func (g *Games) DeleteRoom(id string) error {
	return g.write(
		exec("DELETE FROM rooms WHERE id = ?", id),
		exec("DELETE FROM journal WHERE room = ?", id),
		exec("DELETE FROM chat WHERE room = ?", id),
	)
}

// Say adds a line to a room's chat, of which only the last few are kept.
func (g *Games) Say(room string, number int, line []byte, kept int) error {
	return g.write(
		exec("INSERT OR REPLACE INTO chat (room, number, line) VALUES (?, ?, ?)", room, number, line),
		exec("DELETE FROM chat WHERE room = ? AND number <= ?", room, number-kept),
	)
}

// Chat gives the lines of a room's chat, in order.
func (g *Games) Chat(room string) ([][]byte, error) {
	return list(&g.database, scanBytes, "SELECT line FROM chat WHERE room = ? ORDER BY number", room)
}

// Append makes an entry the last of a match's journal, at this position.
func (g *Games) Append(room string, match, position int, entry []byte) error {
	add := exec("INSERT OR REPLACE INTO journal (room, match, position, entry) VALUES (?, ?, ?, ?)", room, match, position, seal(position, entry))
	if position == 0 { // a match that failed to begin may have left entries
		return g.write(exec("DELETE FROM journal WHERE room = ? AND match = ?", room, match), add)
	}
	return g.write(add)
}

// Journal gives the entries of a match, in order.
func (g *Games) Journal(room string, match int) ([][]byte, error) {
	return unseal(list(&g.database, scanBytes, "SELECT entry FROM journal WHERE room = ? AND match = ? ORDER BY position", room, match))
}

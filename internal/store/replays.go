package store

const replaysSchema = `
	CREATE TABLE replays (id TEXT PRIMARY KEY, record BLOB NOT NULL) STRICT;`

// SaveRecord keeps the record of a game that has ended.
func (g *Games) SaveRecord(id string, record []byte) error {
	return g.write(exec("INSERT OR REPLACE INTO replays (id, record) VALUES (?, ?)", id, record))
}

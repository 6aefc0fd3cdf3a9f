package table

import (
	"bytes"
	"encoding/binary"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// book is a log. A busy server holds a million lines, so they are packed where the garbage collector need not look. A copy
// of a book stays as it was when more is added to the original.
type book struct {
	packed []byte
	starts []int32 // of each line
}

func (b book) len() int { return len(b.starts) }

func (b *book) add(line Line) {
	b.starts = append(b.starts, int32(len(b.packed)))
	var minor byte
	if line.Minor {
		minor = 1
	}
	b.packed = binary.AppendUvarint(append(b.packed, byte(line.Seat), minor, byte(len(line.Rule))), uint64(line.Turn))
	b.packed = append(append(b.packed, line.Rule...), line.Text...)
}

func (b book) packedLine(i int) []byte {
	if i+1 < len(b.starts) {
		return b.packed[b.starts[i]:b.starts[i+1]]
	}
	return b.packed[b.starts[i]:]
}

// from gives the lines from this one on. The slice is never nil.
func (b book) from(first int) []Line {
	lines := make([]Line, 0, b.len()-first)
	for i := first; i < b.len(); i++ {
		p := b.packedLine(i)
		turn, size := binary.Uvarint(p[3:])
		words := string(p[3+size:])
		lines = append(lines, Line{Turn: int(turn), Seat: int(int8(p[0])), Minor: p[1] == 1, Rule: words[:p[2]], Text: words[p[2]:]})
	}
	return lines
}

// common is how many lines two books begin with alike.
func (b book) common(other book) (n int) {
	for n < min(b.len(), other.len()) && bytes.Equal(b.packedLine(n), other.packedLine(n)) {
		n++
	}
	return n
}

// hear adds an entry, as the seat may read it.
func (b *book) hear(e game.LogEntry, s game.Seat) {
	if text := e.For(s); text != "" {
		b.add(Line{Turn: e.Turn, Seat: int(e.Seat), Text: text, Rule: e.Rule, Minor: e.Minor})
	}
}

package table

import (
	"slices"
	"testing"
)

func TestABookGivesBackItsLines(t *testing.T) {
	lines := []Line{{Turn: 300, Seat: -1, Text: "Æther —", Rule: "704.5a"}, {}, {Turn: 1, Seat: 5, Text: "You add {R}", Minor: true}}
	var b book
	b.add(lines[0])
	earlier := b
	b.add(lines[1])
	b.add(lines[2])
	if !slices.Equal(b.from(0), lines) || !slices.Equal(b.from(2), lines[2:]) || !slices.Equal(earlier.from(0), lines[:1]) || b.common(earlier) != 1 {
		t.Errorf("got %+v, and earlier %+v", b.from(0), earlier.from(0))
	}
}

package deck

import (
	"fmt"
	"strings"
)

// Arena writes the deck as text that MTG Arena imports, and that Read gives the same deck from. Unknown names are kept.
func (d *Deck) Arena() string {
	var blocks []string
	if title := strings.Join(strings.Fields(d.Title), " "); title != "" {
		blocks = append(blocks, "About\nName "+title+"\n")
	}
	add := func(header string, s Section) {
		if len(s) == 0 {
			return
		}
		lines := []string{header}
		for _, e := range s.Distinct() {
			lines = append(lines, fmt.Sprintf("%d %s", e.Count, e.arenaName()))
		}
		blocks = append(blocks, strings.Join(lines, "\n")+"\n")
	}
	add("Commander", d.Commander)
	add("Deck", d.Main)
	add("Sideboard", d.Sideboard)
	return strings.Join(blocks, "\n")
}

// arenaName is both halves of a split card, and the front face of any other.
func (e Entry) arenaName() string {
	switch {
	case e.Card == nil:
		return e.Name
	case e.Card.Layout == "split":
		return e.Card.Name
	}
	return e.Card.Faces[0].Name
}

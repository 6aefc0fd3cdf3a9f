package catalog

import (
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/deck"
)

// A wish could otherwise bring in a blank that no result names.
func TestASideboardHasNoBlanks(t *testing.T) {
	cards := testCatalog(t)
	d, err := deck.Read(strings.NewReader("40 Mountain\nSideboard\n1 Gulp\n1 Sip"), "list", cards.Pool())
	if err != nil {
		t.Fatal(err)
	}
	player, blanked, err := cards.Seat(d, true)
	if err != nil || blanked != nil || len(player.Sideboard) != 1 || player.Sideboard[0].Name != "Sip" {
		t.Errorf("got %d cards in the sideboard and the blanks %q (%v), want only Sip", len(player.Sideboard), blanked, err)
	}
}

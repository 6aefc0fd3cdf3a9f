package oracle_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/audit"
	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/oracle"
)

// The test is here, and not with the audit, because only this package's tests can spoil a rule.
func TestAuditCatchesARuleThatDropsItsCondition(t *testing.T) {
	check := func() []audit.Finding {
		e := catalog.Compile(&card.Card{Name: "Subject", Layout: "normal", Faces: []card.Face{
			{Name: "Subject", Cost: "{U}", Type: "Sorcery", Text: "Scry 1. If you control a red creature, draw two cards."},
		}})
		if !e.Supported() {
			t.Fatal(e.Refusal)
		}
		return audit.NewWords().Check(e)
	}
	if found := check(); len(found) > 0 {
		t.Fatalf("with a sound grammar, found %v", found)
	}
	oracle.DropCondition(t)
	found := check()
	for _, want := range []string{`without "If you control a red creature,"`, `without "red"`, `with "green" for "red"`} {
		if !slices.ContainsFunc(found, func(f audit.Finding) bool { return strings.Contains(f.What, want) }) {
			t.Errorf("no finding says %s: %v", want, found)
		}
	}
}

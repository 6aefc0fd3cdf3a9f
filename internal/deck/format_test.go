package deck

import (
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

func TestCheck(t *testing.T) {
	const lead = "Commander\n"
	for _, test := range []struct{ format, list, want string }{
		{"Modern", "4 Zap\n9 Wraith\n20 99 Rats\n27 Mountain\n\n15 Mountain", ""},
		{"modern", "59 Mountain", "the deck has 59 cards, and modern needs at least 60"},
		{"modern", "60 Mountain\n\n16 Mountain", "the sideboard has 16 cards, and modern allows 15"},
		{"modern", "4 Hot\n60 Mountain\n\n1 Cold", "there are 5 copies of Hot // Cold, and modern allows 4"},
		{"modern", "10 Wraith\n60 Mountain", "there are 10 copies of Wraith, and modern allows 9"},
		{"modern", "1 Jewel\n60 Mountain", "Jewel is banned in modern"},
		{"modern", "1 Jötun's Suit (Used)\n60 Mountain", "Jötun's Suit (Used) is not legal in modern"},
		{"modern", lead + "1 Queen\n\n60 Mountain", "the deck has a commander, and modern has none"},
		{"vintage", "1 Jewel\n60 Mountain", ""},
		{"vintage", "2 Jewel\n60 Mountain", "there are 2 copies of Jewel, and vintage allows 1"},
		{"limited", "40 Jewel", ""},

		{"commander", lead + "1 Queen\n\n1 Zap\n98 Mountain\nSideboard\n2 Ebb", ""},
		{"commander", lead + "1 Queen\n1 Tutor\n\n1 Ebb\n97 Mountain", ""},
		{"commander", lead + "1 Twin\n1 Other Twin\n\n98 Mountain", ""},
		{"commander", lead + "1 Past\n1 Orphan\n\n98 Mountain", ""},
		{"commander", lead + "1 Piper\n\n99 Mountain", ""},
		{"commander", lead + "1 Tutor\n\n99 99 Rats", ""},
		{"commander", "100 Mountain", `the deck has no commander; list it under "Commander"`},
		{"commander", lead + "1 Queen\n\n100 Mountain", "the deck has 101 cards, and commander needs exactly 100"},
		{"commander", lead + "1 Queen\n\n1 Queen\n98 Mountain", "there are 2 copies of Queen, and commander allows 1"},
		{"commander", lead + "1 Queen\n\n1 Ebb\n98 Mountain", "Ebb is outside the commander's colour identity (red)"},
		{"commander", lead + "1 Past\n\n99 Mountain", "Past cannot be a commander"},
		{"commander", lead + "1 Twin\n1 Queen\n\n98 Mountain", "Twin and Queen cannot be commanders together"},
	} {
		format, err := FormatNamed(test.format)
		if err != nil {
			t.Fatal(err)
		}
		if problems, _ := format.Check(read(t, test.list)); strings.Join(problems, "; ") != test.want {
			t.Errorf("%q in %s: got %q, want %q", test.list, test.format, problems, test.want)
		}
	}
}

func TestCardsWithoutLegalitiesAreReportedApart(t *testing.T) {
	problems, unrated := constructed.listed("modern").Check(read(t, "60 Wastes"))
	if problems != nil || !slices.Equal(unrated, []string{"Wastes"}) {
		t.Errorf("got %q and %q", problems, unrated)
	}
}

func TestTheCommanderStarterDecksAreLegalAndCasualTakesAnything(t *testing.T) {
	commander, _ := FormatNamed("commander")
	casual, _ := FormatNamed("casual")
	for _, name := range []string{"trostani", "kess"} {
		d, err := Load(name, card.NewPool())
		if err != nil {
			t.Fatal(err)
		}
		if problems, _ := commander.Check(d); len(problems) > 0 || d.CheckNames(card.NewPool()) != nil {
			t.Errorf("%s: %q, %v", name, problems, d.CheckNames(card.NewPool()))
		}
		d.Main = Section{{Count: 9, Name: d.Main[0].Name, Card: d.Main[0].Card}}
		if problems, _ := casual.Check(d); len(problems) > 0 {
			t.Errorf("casual refuses a deck: %q", problems)
		}
	}
}

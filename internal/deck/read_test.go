package deck

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func made(name, typeLine, text string, identity mtg.Colors, legalities card.Legalities) *card.Card {
	c := &card.Card{Name: name, Identity: identity, Legalities: legalities}
	for face := range strings.SplitSeq(name, " // ") {
		c.Faces = append(c.Faces, card.Face{Name: face, Type: typeLine, Text: text})
	}
	return c
}

var (
	legal = card.Legalities{"modern": card.Legal, "vintage": card.Legal, "commander": card.Legal}
	pool  = card.NewPool([]*card.Card{
		made("Mountain", "Basic Land — Mountain", "", mtg.Red, legal),
		made("Zap", "Instant", "", mtg.Red, legal),
		made("Ebb", "Instant", "", mtg.Blue, legal),
		made("Hot // Cold", "Instant", "", mtg.Red, legal),
		made("Jötun's Suit (Used)", "Artifact", "", 0, card.Legalities{}),
		made("99 Rats", "Creature — Rat", "A deck can have any number of cards named 99 Rats.", 0, legal),
		made("Wraith", "Creature — Wraith", "A deck can have up to nine cards named Wraith.", 0, legal),
		made("Jewel", "Artifact", "", 0, card.Legalities{"modern": card.Banned, "vintage": card.Restricted}),
		made("Queen", "Legendary Creature — Noble", "Partner (Two can lead.)", mtg.Red, legal),
		made("Tutor", "Legendary Planeswalker", "Partner\nTutor can be your commander.", mtg.Blue, legal),
		made("Twin", "Legendary Creature — Elf", "Partner with Other Twin", mtg.Red, legal),
		made("Other Twin", "Legendary Creature — Elf", "Partner with Twin", 0, legal),
		made("Orphan", "Legendary Creature — Elf", "Choose a Background", 0, legal),
		made("Past", "Legendary Enchantment — Background", "", mtg.Red, legal),
		made("Piper", "Legendary Creature — Elf", "If Piper is your commander, choose a color before the game begins.", 0, legal),
	})
)

func read(t *testing.T, text string) *Deck {
	t.Helper()
	d, err := Read(strings.NewReader(text), "list", pool)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return d
}

// summary writes a deck as "main | sideboard | commander", with a ? on unknown names and a ! for each note.
func summary(d *Deck) string {
	var parts []string
	for _, section := range []Section{d.Main, d.Sideboard, d.Commander} {
		var entries []string
		for _, e := range section.Distinct() {
			name := e.Name + "?"
			if e.Card != nil {
				name = e.Card.Name
			}
			entries = append(entries, fmt.Sprint(e.Count, " ", name))
		}
		parts = append(parts, strings.Join(entries, ", "))
	}
	return strings.TrimRight(strings.Join(parts, " | "), " |") + strings.Repeat("!", len(d.Notes))
}

func TestWaysToWriteOneDeck(t *testing.T) {
	const plain = "4 Zap\n2 Hot // Cold\n\n1 Ebb\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	for _, text := range []string{
		plain, utf16, "\ufeff" + plain, strings.ReplaceAll(plain, "\n", "\r\n"), strings.ReplaceAll(plain, "\n", "\r"),
		strings.ReplaceAll(plain, " ", "\u00a0"), strings.ToUpper(plain), "\n\n" + plain + "\n\n",
		"My best deck\n\n" + plain, "# a comment\n// another\n" + plain,
		"About\nName Sparks\n\nDeck\n4 Zap (M21) 159\n2 Hot /// Cold (PLST) MH2-290\n\nSideboard\n1 Ebb (M21) 1\n",
		"Companion\n1 Ebb\n\nDeck\n4 Zap\n2 Hot\n\nSideboard\n1 Ebb",
		"Companion\n1 Ebb\n\n4 Zap\n2 Hot",
		"4x Zap *F*\n2 x Hot/Cold <foil> [MH2]\nSIDEBOARD (1):\nEbb\nMaybeboard\n3 Jewel",
		"Zap x4\nx2 Cold # the back\nSB: 1 Ebb // for control",
		"4\tZap\n2;\"Hot // Cold\";\n;;\n1,Ebb",
		"Instants (6)\n- 3 Zap\n\n\n- 1 Zap\n0 Jewel\n- 2 Hot\n\n// Sideboard\nSpells:\n- 1 Ebb",
		"6 INSTANTS\n4 Zap\n2 Hot\n-----\n1 Ebb\nTotal: 7",
		"Zap\nZap\nZap\nZap\nHot\nHot\n\nEbb",
		"Jewel\n4x Zap (m21) 1 [Jewel]\n\nTokens\n2x Hot [Tokens,Sideboard] ^Have,#37d67a^\n1x Ebb [Sideboard]\n1x Jewel [Later{noDeck}]",
	} {
		if got := summary(read(t, text)); got != "4 Zap, 2 Hot // Cold | 1 Ebb" {
			t.Errorf("%q was read as %s", text, got)
		}
	}
}

func TestRead(t *testing.T) {
	for text, want := range map[string]string{
		// Names.
		"1 jotun’s suit (used) (UST) 57\n99 Rats\n2 99 Rats": "1 Jötun's Suit (Used), 3 99 Rats",
		"4 Zapp (M21) 1\nEbbb\n1 Up // Down [X]":             "4 Zapp?, 1 Ebbb?, 1 Up // Down?",

		// Lines without a count.
		"Zap\n4 Ebb":             "4 Ebb!",
		"4 Zap\n\nTricks\n4 Ebb": "4 Zap, 4 Ebb!",

		// Blank lines.
		"36 Zap\n\n24 Mountain":           "36 Zap, 24 Mountain",
		"40 Mountain\n\n25 Zap":           "40 Mountain | 25 Zap",
		"36 Zap\n\n24 Mountain\n\n15 Ebb": "36 Zap, 24 Mountain | 15 Ebb!",
		"30 Zap\n\n20 Mountain\n\n15 Ebb": "30 Zap, 20 Mountain, 15 Ebb!",
		"60 Mountain\n\n40 99 Rats":       "60 Mountain, 40 99 Rats",

		// Commanders.
		"Commander\n1 Queen\n\n9 Mountain":                  "9 Mountain |  | 1 Queen",
		"Commander\n\nQueen\n\n1 Tutor\n\nDeck\n9 Mountain": "9 Mountain |  | 1 Queen, 1 Tutor",
		"1 Queen # !Commander\n9 Mountain":                  "9 Mountain |  | 1 Queen",
		"99 Mountain\n\n1 Queen":                            "99 Mountain |  | 1 Queen!",
		"1 Queen\n1 Tutor\n98 Mountain":                     "98 Mountain |  | 1 Queen, 1 Tutor!!",
		"1 Orphan\n1 Zap\n98 Mountain":                      "1 Orphan, 1 Zap, 98 Mountain",
		"1 Queen\n4 Ebb\n95 Mountain":                       "1 Queen, 4 Ebb, 95 Mountain",
	} {
		if got := summary(read(t, text)); got != want {
			t.Errorf("%q was read as %s, want %s", text, got, want)
		}
	}
}

func TestTitle(t *testing.T) {
	for _, top := range []string{"Sparks", "About\nName Sparks", "// NAME : Sparks"} {
		if d := read(t, top+"\n4 Zap"); d.Title != "Sparks" || d.Main.Count() != 4 {
			t.Errorf("%q gave the title %q and %s", top, d.Title, summary(d))
		}
	}
}

func TestMisspeltFirstCard(t *testing.T) {
	for _, top := range []string{"Mountian", "Mountai", "Sparks\nMountian (M21) 1"} {
		if d := read(t, top+"\n4 Zap"); len(d.Notes) != 1 || !strings.Contains(d.Notes[0], `did you mean "1 Mountain"?`) {
			t.Errorf("%q gave the notes %q", top, d.Notes)
		}
	}
	for _, top := range []string{"Sparks", "Jotun's"} {
		if d := read(t, top+"\n4 Zap"); d.Notes != nil {
			t.Errorf("%q gave the notes %q", top, d.Notes)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, why := range map[string]string{
		"":                              "lists no cards",
		"Dear Ann,\nHow are you?":       "lists no cards",
		"<?xml version=\"1.0\"?>":       "list:1: this is XML",
		`{"main": []}`:                  "JSON",
		"[metadata]\nName=A":            "Forge",
		"NAME:A\n4 [M21:159] Zap":       "list:2: this is the format of XMage",
		"Name,Quantity\nZap,4":          "CSV",
		"4\x00 \x00Z\x00":               "not UTF-8",
		"4 Zap\n1 J\xf6tun":             "list:2: the name",
		"4 Zap\n-1 Ebb":                 "negative",
		"99999999999999999999 Zap":      "limit of 10000 cards",
		"6000 Zap\n6000 Ebb":            "list:2: the deck has more",
		strings.Repeat("a", maxLine+1):  "longer than the limit",
		strings.Repeat("\n", maxFile+1): "larger than the limit",
	} {
		if _, err := Read(strings.NewReader(text), "list", pool); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%.40q: got %v, want %q", text, err, why)
		}
	}
}

func TestEveryRealNameIsRead(t *testing.T) {
	if os.Getenv("VERBATIM_CARDS") == "" {
		t.Skip("VERBATIM_CARDS is not set")
	}
	corpus, _, err := card.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range corpus.All() {
		if !c.Playable("vintage") {
			continue
		}
		for _, text := range []string{c.Name, "1 " + c.Name, "1x " + c.Name + " (ABC) 12 *F*"} {
			if l, err := readLine(text, 1, corpus); err != nil || l.Card != c || l.Count != 1 {
				t.Errorf("%q was read as %+v (%v)", text, l, err)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("About\nName A\n\nCommander\n1 Queen\n\n4x Zap (M21) 1 [Burn{top}] #tag\n\nSB: 2 Hot // Cold\nEbb x2")
	f.Add("1 Queen\n99 Mountain\n\n1 Tutor")
	f.Fuzz(func(t *testing.T, text string) {
		d, err := Read(strings.NewReader(text), "list", pool)
		if err != nil {
			return
		}
		all := d.All()
		if n := all.Count(); n < 1 || n > maxCards || n != len(all.Cards())+d.Unknown().Count() {
			t.Errorf("%d cards in %s", n, summary(d))
		}
		for _, format := range formats {
			format.Check(d)
		}
	})
}

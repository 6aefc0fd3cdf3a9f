package deck

import (
	"fmt"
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
		"Zap,4\nHot\t2\n\nEbb;1",
		"[metadata]\nName=A\nDeck Type=constructed\n[Main]\n3 Zap|M21|2\n1 Zap+|M21\n2 Hot // Cold\n[Sideboard]\n1 Ebb+\n[Planes]\n1 Jewel",
		"NAME:A\nAUTHOR:B\n4 [M21:159] Zap\n2 [APC:1*] Hot // Cold\nSB: 1 [M21:1] Ebb\nLAYOUT MAIN:" + strings.Repeat("([M21:1])", maxLine),
		"// NAME : A\n    4 [] Zap (2)\n    2 [APC] Hot/Cold\nSB:  1 [M21] Ebb",
		`<?xml version="1.0" encoding="utf-16"?><Deck><NetDeckID>0</NetDeckID><Cards Quantity="4" Sideboard="false" Name="Zap"/>
			<Cards Quantity="1" Sideboard="true" Name="Ebb"/><Cards Quantity="2" Name="Hot/Cold"/></Deck>`,
		`<cockatrice_deck><zone name="side"><card number="1" name="Ebb"/></zone><zone name="tokens"><card number="1" name="Jewel"/></zone>
			<zone name="main"><card number="4" name="Zap"/><card number="2" name="Hot // Cold"/></zone></cockatrice_deck>`,
		"Card Name,Quantity,Sideboarded\n\"Zap\",4,No\nEbb,1,Yes\n,,\nHot,2.0,No\nTotal,7,",
		"sep=;\nMy cards\n\nmaindeck;count;card\nM;4;Zap\nM;2;Hot\nmaindeck;count;card\nS;1;Ebb",
		"Board\tQty\tTradelist Count\tName\nmain\t4\t\tZap\n\t2\t9\tHot\nside\t1\t0\tEbb\nmaybe\t1\t0\tJewel",
		"Quantity,Name,Category\n4,Zap,Tokens\n2,Hot,\"Burn,Sideboard\"\n1,Ebb,Sideboard",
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

		"4 Zapp|M21\n1 [M21:1] Ebbb": "4 Zapp?, 1 Ebbb?",

		// Tables.
		"Name,Set,Foil\nZap,M21,\nZap,M20,":                  "2 Zap!",
		"Qty,Name,Commander\n1,Queen,True\n9,Mountain,False": "9 Mountain |  | 1 Queen",
		`<cockatrice_deck><bannerCard>Queen</bannerCard><zone name="main"><card number="99" name="Mountain"/>
			<card number="1" name="Queen"/></zone></cockatrice_deck>`: "99 Mountain |  | 1 Queen!",

		// Lines without a count.
		"Sparks, 2024\n4 Ebb":    "4 Ebb",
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
	for _, top := range []string{"Sparks", "About\nName Sparks", "// NAME : Sparks", "[metadata]\nName=Sparks\n[Main]"} {
		if d := read(t, top+"\n4 Zap"); d.Title != "Sparks" || d.Main.Count() != 4 {
			t.Errorf("%q gave the title %q and %s", top, d.Title, summary(d))
		}
	}
}

func TestArenaTextIsReadBack(t *testing.T) {
	d := read(t, "// NAME: Sparks\nCommander\n1 queen\n\n2 Zap (M21) 1\n1 Zapp\n2 Zap\n3 99 Rats\nSB: 1 Hot/Cold")
	const want = "About\nName Sparks\n\nCommander\n1 Queen\n\nDeck\n4 Zap\n1 Zapp\n3 99 Rats\n\nSideboard\n1 Hot\n"
	if got := d.Arena(); got != want {
		t.Errorf("wrote %q, want %q", got, want)
	}
	if again := read(t, d.Arena()); summary(again) != summary(d) || again.Title != d.Title {
		t.Errorf("%s came back as %s", summary(d), summary(again))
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
		"":                        "lists no cards",
		"Dear Ann,\nHow are you?": "lists no cards",
		`{"main": []}`:            "JSON",
		"<html>":                  "list:1: this XML begins with <html>",
		"<Deck>\n<Cards Name='Zap' Quantity='4'/>":                "list:2: the XML is damaged",
		"<Deck><Cards Name='Zap'/></Deck>":                        `the count of "Zap" is ""`,
		"<cockatrice_deck><zone name='attic'/></cockatrice_deck>": `no zone is named "attic"`,
		"Qty,Set,Foil\n4,M21,":                                    `no column is headed "Name"`,
		"Name,Quantity\nZap,1.5":                                  `list:2: the count of "Zap" is "1.5"`,
		"Name,Quantity\nZap,1.000":                                "write a whole number",
		"Qty,Name\n1,Zap\n1,Queen, the Odd":                       "list:3: the row has 3 cells",
		"Qty,Name\n1,\"Zap\n1,Ebb":                                "list:2: the row is not valid CSV",
		"Qty,Name,Board\n1,Zap,attic":                             `"attic" under "Board"`,
		"deck,qty,card\nA,1,Zap\nB,1,Ebb":                         "one deck in a file",
		"4\x00 \x00Z\x00":                                         "not UTF-8",
		"4 Zap\n1 J\xf6tun":                                       "list:2: the name",
		"4 Zap\n-1 Ebb":                                           "negative",
		"99999999999999999999 Zap":                                "limit of 10000 cards",
		"6000 Zap\n6000 Ebb":                                      "list:2: the deck has more",
		strings.Repeat("a", maxLine+1):                            "longer than the limit",
		strings.Repeat("\n", maxFile+1):                           "larger than the limit",
	} {
		if _, err := Read(strings.NewReader(text), "list", pool); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%.40q: got %v, want %q", text, err, why)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("About\nName A\n\nCommander\n1 Queen\n\n4x Zap (M21) 1 [Burn{top}] #tag\n\nSB: 2 Hot // Cold\nEbb x2")
	f.Add("1 Queen\n99 Mountain\n\n1 Tutor")
	f.Add("deck;Qty;Name;Board\nA;4;\"Zap\";side\n")
	f.Add(`<Deck><Cards Quantity="4" Sideboard="true" Name="Zap"/></Deck>`)
	f.Add(`<cockatrice_deck><bannerCard>Queen</bannerCard><zone name="main"><card number="100" name="Zap"/></zone></cockatrice_deck>`)
	f.Add("[metadata]\nName=A\n[Main]\n4 Zap+|M21\nSB: 1 [M21:1] Ebb")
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

package card

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The same two cards as each source writes them.
var (
	scryfallRecords = []string{
		`{"object":"card","name":"Sage","layout":"normal","mana_cost":"{U}","type_line":"Legendary Planeswalker — Jace","oracle_text":"+1: Scry 1.\n−X: Mill X cards.","loyalty":"3","color_identity":["U"],"legalities":{"modern":"banned","vintage":"restricted","pauper":"not_legal"},"set":"abc","rarity":"rare","edhrec_rank":7,"oracle_id":"1","artist":"Ann","novel":[{}]}`,
		`{"name":"Pup // Hound","layout":"transform","color_identity":["G","R"],"legalities":{"modern":"legal"},"set":"abc","artist":"Bo","card_faces":[{"name":"Pup","mana_cost":"{G}","type_line":"Creature — Dog","oracle_text":"","power":"1","toughness":"1"},{"name":"Hound","mana_cost":"","type_line":"Creature — Dog","oracle_text":"Haste","power":"*","toughness":"3","color_indicator":["R"]}]}`,
	}
	mtgjsonSage  = `{"name":"Sage","layout":"normal","manaCost":"{U}","type":"Legendary Planeswalker — Jace","text":"[+1]: Scry 1.\n[−X]: Mill X cards.","loyalty":"3","colorIdentity":["U"],"legalities":{"modern":"Banned","vintage":"Restricted"},"setCode":"ABC","rarity":"rare","edhrecRank":7,"identifiers":{"scryfallOracleId":"1"},"artist":"Ann"}`
	mtgjsonPup   = `{"name":"Pup // Hound","faceName":"Pup","side":"a","layout":"transform","manaCost":"{G}","type":"Creature — Dog","power":"1","toughness":"1","colorIdentity":["G","R"],"legalities":{"modern":"Legal"},"setCode":"ABC","artist":"Bo"}`
	mtgjsonHound = `{"name":"Pup // Hound","faceName":"Hound","side":"b","layout":"transform","type":"Creature — Dog","text":"Haste","power":"*","toughness":"3","colorIndicator":["R"],"colorIdentity":["G","R"],"legalities":{"modern":"Legal"},"setCode":"ABC","artist":"Bo"}`

	scryfallLines = strings.Join(scryfallRecords, "\n") + "\n"
	scryfallArray = "[" + strings.Join(scryfallRecords, ",\n") + "]"
	mtgjsonSet    = `{"booster":{"play":{"sheets":[1]}},"cards":[` + mtgjsonSage + "," + mtgjsonHound + "," + mtgjsonPup + "," + mtgjsonSage + `],"code":"ABC","tokens":[{"name":"Dog"}]}`

	sampleCards = []*Card{
		{
			Name: "Sage", Layout: "normal", OracleID: "1", Set: "abc", Rarity: "rare", Rank: 7, Identity: mtg.Blue,
			Legalities: Legalities{"modern": Banned, "vintage": Restricted},
			Faces:      []Face{{Name: "Sage", Cost: "{U}", Type: "Legendary Planeswalker — Jace", Text: "+1: Scry 1.\n−X: Mill X cards.", Loyalty: "3", Artist: "Ann"}},
		},
		{
			Name: "Pup // Hound", Layout: "transform", Set: "abc", Identity: mtg.Red | mtg.Green, Legalities: Legalities{"modern": Legal},
			Faces: []Face{
				{Name: "Pup", Cost: "{G}", Type: "Creature — Dog", Power: "1", Toughness: "1", Artist: "Bo"},
				{Name: "Hound", Type: "Creature — Dog", Text: "Haste", Power: "*", Toughness: "3", Indicator: "R", Artist: "Bo"},
			},
		},
	}
)

func gzipped(text string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return b.String()
}

func indented(text string) string {
	var b bytes.Buffer
	_ = json.Indent(&b, []byte(text), "", "  ")
	return b.String()
}

func readText(t *testing.T, text string) ([]*Card, []error) {
	t.Helper()
	cards, skipped, err := Read(strings.NewReader(text), "data")
	if err != nil {
		t.Fatal(err)
	}
	return cards, skipped
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}

func TestEveryFormatGivesTheSameCards(t *testing.T) {
	for name, text := range map[string]string{
		"lines":          scryfallLines,
		"Windows lines":  "\ufeff\r\n" + strings.Join(scryfallRecords, "\r\n\r\n"),
		"array":          scryfallArray,
		"indented array": indented(scryfallArray),
		"indented cards": indented(scryfallRecords[0]) + indented(scryfallRecords[1]),
		"search page":    `{"object":"list","has_more":false,"data":` + scryfallArray + "}",
		"set":            `{"meta":{"version":"5"},"data":` + mtgjsonSet + "}",
		"indented set":   indented(`{"data":` + mtgjsonSet + `,"meta":{}}`),
		"sets by code":   `{"meta":{},"data":{"ABC":` + mtgjsonSet + "}}",
		"atomic":         `{"meta":{},"data":{"Sage":[` + mtgjsonSage + `],"Pup // Hound":[` + mtgjsonPup + "," + mtgjsonHound + "]}}",
	} {
		t.Run(name, func(t *testing.T) {
			for _, data := range []string{text, gzipped(text)} {
				if cards, skipped := readText(t, data); !reflect.DeepEqual(cards, sampleCards) || skipped != nil {
					got, _ := json.Marshal(cards)
					t.Errorf("got %s, skipping %v", got, skipped)
				}
			}
		})
	}
}

func TestABadRecordCostsOneCard(t *testing.T) {
	for record, why := range map[string]string{
		`{"name":"Odd","type_line":"Instant","oracle_text":"","power":2}`:        `"power"`,
		`{"name":"Odd","type_line":"Instant"}`:                                   "oracle_text",
		`{"name":"Odd","oracle_text":""}`:                                        "no type line",
		`{"name":"Odd","layout":"split","type_line":"Instant","oracle_text":""}`: "second face",
		`{"name":"Odd","type_line":"Instant","oracle_text":"","legalities":[]}`:  "legalities",
		`{}`: "no name",
		`17`: "where a card should be",
	} {
		for _, text := range []string{scryfallRecords[0] + "\n" + record + "\n" + scryfallRecords[1], "[" + record + "," + scryfallArray[1:]} {
			cards, skipped := readText(t, text)
			if !reflect.DeepEqual(cards, sampleCards) || len(skipped) != 1 {
				t.Fatalf("%s: %d cards, skipping %v", record, len(cards), skipped)
			}
			wantError(t, skipped[0], why)
		}
	}
	cards, skipped := readText(t, `{"data":{"cards":[`+mtgjsonSage+","+mtgjsonPup+`,{"name":"Odd","text":1}]}}`)
	if len(cards) != 1 || len(skipped) != 2 {
		t.Fatalf("%d cards, skipping %v", len(cards), skipped)
	}
	wantError(t, skipped[1], `"Hound" is missing`)
}

func TestLayouts(t *testing.T) {
	const side = `{"name":"Twin","layout":"normal","type_line":"Land","oracle_text":""}`
	for text, want := range map[string]string{
		`{"name":"New","layout":"origami","type_line":"Land","oracle_text":""}`:                         "New origami",
		`{"name":"Twin // Twin","layout":"reversible_card","card_faces":[` + side + "," + side + `]}`:   "Twin normal",
		`{"data":{"cards":[{"name":"Half // Whole","faceName":"Half","layout":"meld","type":"Land"}]}}`: "Half meld",
	} {
		if cards, _ := readText(t, text); cards[0].Name+" "+cards[0].Layout != want || len(cards[0].Faces) != 1 {
			t.Errorf("got %+v, want %s", cards[0], want)
		}
	}
}

func TestALandsAdventureHasTheCost(t *testing.T) {
	cards, _ := readText(t, `{"name":"Town // Trip","layout":"adventure","card_faces":[`+
		`{"name":"Town","mana_cost":"{2}{W}","type_line":"Land — Town","oracle_text":""},`+
		`{"name":"Trip","mana_cost":"","type_line":"Sorcery — Adventure","oracle_text":"Draw a card."}]}`)
	if faces := cards[0].Faces; faces[0].Cost != "" || faces[1].Cost != "{2}{W}" {
		t.Errorf("got %+v", faces)
	}
}

func TestBadDataIsRefused(t *testing.T) {
	packed := gzipped(scryfallArray)
	for _, test := range []struct{ text, why string }{
		{"", "holds no cards"},
		{"[]", "holds no cards"},
		{"4 Mountain", "not JSON"},
		{`{"object":"ruling","comment":"No."}`, "no card could be read"},
		{scryfallLines[:len(scryfallLines)-20], "cut short"},
		{scryfallArray[:len(scryfallArray)-1], "cut short"},
		{scryfallArray[:len(scryfallArray)-20], "cut short"},
		{`{"data":` + mtgjsonSet, "cut short"},
		{packed[:len(packed)-4], "cut short"},
		{packed[:len(packed)-8] + "12345678", "checksum"},
		{scryfallArray + "]", "damaged"},
		{`{"meta":` + strings.Repeat("[", 100), "nested deeper"},
		{`{"name":"` + strings.Repeat("a", 2*maxRecord), "larger than the limit"},
		{`[{"name":"` + strings.Repeat("a", 2*maxRecord), "larger than the limit"},
		{"[" + strings.Repeat("1,", 2*maxBad), "not cards"},
	} {
		_, _, err := Read(strings.NewReader(test.text), "data")
		wantError(t, err, test.why)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range []string{scryfallLines, scryfallArray, `{"data":` + mtgjsonSet + "}"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		cards, _, err := Read(strings.NewReader(text), "data")
		if (err == nil) == (len(cards) == 0) {
			t.Fatalf("%d cards and the error %v", len(cards), err)
		}
		for _, c := range cards {
			if c.Name == "" || c.Layout == "" || len(c.Faces) == 0 || strings.ContainsAny(strings.Join(c.names(), ""), "\t\n") {
				t.Errorf("got %+v", c)
			}
		}
	})
}

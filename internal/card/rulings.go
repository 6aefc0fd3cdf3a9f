package card

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The rulings are a file beside the store, so that starting does not wait for them: a line with the version and a
// checksum of the rest, then a line for each card with its Ruling.Card, a tab and a JSON array.
const (
	rulingsFile    = "rulings.store"
	rulingsOpening = "verbatim rulings 1 %08x\n"
)

// Ruling is a note by Wizards of the Coast on how a card works.
type Ruling struct {
	Card string // the card's oracle id, or failing that its full name
	Date string // as in 2010-06-15
	Text string
}

// scryfallRuling is what a record has if it is a ruling and not a card, beside an oracle id or a name.
type scryfallRuling struct {
	Comment *string `json:"comment"`
	Source  string  `json:"source"`
	Date    string  `json:"published_at"`
}

func (r *reader) addRuling(s *scryfallCard) error {
	subject := tidy(cmp.Or(s.OracleID, s.Name))
	if subject == "" {
		return errors.New(`a ruling has no "oracle_id" to say which card it is for`)
	}
	if text := strings.TrimSpace(*s.Comment); text != "" && s.Source != "scryfall" { // its own notes are not official
		r.rulings = append(r.rulings, Ruling{subject, s.Date, text})
	}
	return nil
}

// SaveRulings replaces the rulings in a folder, and returns how many differ. Whatever goes wrong, the folder holds
// either the old ones or the new.
func SaveRulings(home string, rulings []Ruling) (int, error) {
	texts, count := map[string][]string{}, 0
	for _, r := range slices.SortedStableFunc(slices.Values(rulings), func(a, b Ruling) int { return cmp.Compare(a.Date, b.Date) }) {
		if !slices.Contains(texts[r.Card], r.Text) {
			texts[r.Card] = append(texts[r.Card], r.Text)
			count++
		}
	}
	var body bytes.Buffer
	for _, id := range slices.Sorted(maps.Keys(texts)) {
		body.WriteString(id + "\t")
		if err := json.NewEncoder(&body).Encode(texts[id]); err != nil {
			return 0, err
		}
	}
	data := append(fmt.Appendf(nil, rulingsOpening, crc32.ChecksumIEEE(body.Bytes())), body.Bytes()...)
	if err := replaceFile(home, rulingsFile, data); err != nil {
		return 0, fmt.Errorf("cannot store the rulings: %w; set VERBATIM_HOME to a folder that you can write to", err)
	}
	return count, nil
}

// Rulings are the stored rulings by Ruling.Card, still encoded. The nil value has none.
type Rulings map[string][]byte

// OpenRulings reads the rulings in a folder. If there are none, the error is fs.ErrNotExist.
func OpenRulings(home string) (Rulings, error) {
	path := filepath.Join(home, rulingsFile)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	opening, body, _ := bytes.Cut(data, []byte("\n"))
	if string(opening)+"\n" != fmt.Sprintf(rulingsOpening, crc32.ChecksumIEEE(body)) {
		return nil, fmt.Errorf("%s is damaged or in another format; run `verbatim update` to replace it", path)
	}
	rulings := Rulings{}
	for line := range bytes.Lines(body) {
		id, texts, _ := bytes.Cut(line, []byte("\t"))
		rulings[string(id)] = texts
	}
	return rulings, nil
}

// Of gives a card's rulings, the oldest first.
func (r Rulings) Of(c *Card) []string {
	var texts []string
	line, ok := r[c.OracleID]
	if !ok {
		line = r[c.Name]
	}
	_ = json.Unmarshal(line, &texts) // fails only where there is no line, since the file passed its checksum
	return texts
}

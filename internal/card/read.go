package card

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Limits on card data, after decompression.
const (
	maxData   = 4 << 30
	maxRecord = 4 << 20 // one card
	maxBad    = 1000    // unreadable records before the first card
)

const expectedFormats = "give a Scryfall bulk file (JSON Lines or a JSON array) or an MTGJSON set or atomic file, plain or gzipped"

// ReadFile reads a file of card data. See Read.
func ReadFile(path string) (cards []*Card, skipped []error, err error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, nil, err
	}
	defer f.Close()
	return Read(f, path)
}

// Read reads Scryfall JSON Lines, a Scryfall JSON array or an MTGJSON file, plain or gzipped. A record that cannot be
// read is left out and described in skipped. Data that is cut short or holds no card is an error. Messages call the
// data by the given name.
func Read(data io.Reader, name string) (cards []*Card, skipped []error, err error) {
	found, err := ReadData(data, name)
	if err == nil && len(found.Cards) == 0 {
		return nil, nil, fmt.Errorf("%s holds rulings and no cards; %s", name, expectedFormats)
	}
	return found.Cards, found.Skipped, err
}

// Data is what a file holds.
type Data struct {
	Cards   []*Card
	Rulings []Ruling
	Skipped []error // why records were left out
}

// ReadData is Read for data that may hold Scryfall's rulings instead of cards.
func ReadData(data io.Reader, name string) (Data, error) {
	r := &reader{name: name, legalities: map[string]Legalities{}}
	switch err := r.read(data); {
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return Data{}, fmt.Errorf("%s: the data is cut short; download it again", name)
	case err != nil:
		return Data{}, fmt.Errorf("%s: %w", name, err)
	case r.kept() == 0 && len(r.skipped) > 0:
		return Data{}, fmt.Errorf("%w; no card could be read, so %s", r.skipped[0], expectedFormats)
	case r.kept() == 0:
		return Data{}, fmt.Errorf("%s holds no cards; %s", name, expectedFormats)
	}
	return Data{r.cards, r.rulings, r.skipped}, nil
}

// reader gathers the cards of one file.
type reader struct {
	name       string
	cards      []*Card
	rulings    []Ruling
	skipped    []error
	legalities map[string]Legalities // by their JSON; a few hundred serve all cards
}

var (
	gzipMagic    = []byte{0x1f, 0x8b}
	wrapperStart = regexp.MustCompile(`^\{\s*("(meta|data)"\s*:|"object"\s*:\s*"list")`)
	spreadStart  = regexp.MustCompile(`^\{\s*\n`)
)

func (r *reader) read(data io.Reader) error {
	packed := bufio.NewReaderSize(data, 1<<16)
	data = packed
	if start, _ := packed.Peek(len(gzipMagic)); bytes.Equal(start, gzipMagic) {
		unpacked, err := gzip.NewReader(packed)
		if err != nil {
			return err
		}
		data = unpacked
	}
	text := bufio.NewReaderSize(&bounded{transform.NewReader(data, unicode.BOMOverride(transform.Nop)), maxData, errTooLarge}, 1<<16)
	start, err := text.Peek(4096)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	switch start = bytes.TrimSpace(start); {
	case len(start) == 0:
		return nil
	case start[0] != '[' && start[0] != '{':
		return errors.New("this is not JSON; " + expectedFormats)
	case start[0] == '{' && !wrapperStart.Match(start) && !spreadStart.Match(start):
		return r.readLines(text)
	}
	return r.readValues(newStream(text), wrapperStart.Match(start))
}

// readLines reads JSON Lines, where a damaged line costs only its own card.
func (r *reader) readLines(text io.Reader) error {
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, maxRecord)
	cutShort := false
	for n := 1; lines.Scan() && !r.hopeless(); n++ {
		if line := bytes.TrimSpace(lines.Bytes()); len(line) > 0 {
			err := r.addScryfall(line)
			r.skip(err, "%s:%d", n)
			cutShort = err != nil && line[0] == '{' && !json.Valid(line)
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return errLongRecord
	case err == nil && cutShort:
		return io.ErrUnexpectedEOF
	default:
		return err
	}
}

// readValues reads JSON values to the end of the data, which is where gzip checks its checksum.
func (r *reader) readValues(s *stream, wrapped bool) error {
	for s.More() && !r.hopeless() {
		var err error
		switch {
		case wrapped:
			err = r.readWrapper(s)
		case s.next() == '[':
			err = r.readArray(s)
		default:
			err = r.readRecord(s)
		}
		if err != nil {
			return s.explain(err)
		}
	}
	if _, err := s.Token(); !errors.Is(err, io.EOF) {
		return s.explain(err)
	}
	return nil
}

func (r *reader) readArray(s *stream) error {
	return s.elements(func() error { return r.readRecord(s) })
}

func (r *reader) readRecord(s *stream) error {
	record, err := s.record()
	if err != nil {
		return err
	}
	r.skip(r.addScryfall(record), "%s: record %d", r.kept()+len(r.skipped)+1)
	if r.hopeless() {
		return errors.New("its records are not cards; " + expectedFormats)
	}
	return nil
}

// readWrapper reads an object with the cards under "data": an MTGJSON file or a page of Scryfall search results.
func (r *reader) readWrapper(s *stream) error {
	return s.members(func(key string) error {
		switch {
		case key != "data":
			return s.skip()
		case s.next() == '[':
			return r.readArray(s)
		}
		return r.readMTGJSON(s)
	})
}

// skip notes why a record was left out, if it was. The place is a format for the data's name and one more value.
func (r *reader) skip(why error, place string, at any) {
	if why != nil {
		r.skipped = append(r.skipped, fmt.Errorf(place+": %w", r.name, at, why))
	}
}

func (r *reader) kept() int { return len(r.cards) + len(r.rulings) }

func (r *reader) hopeless() bool { return r.kept() == 0 && len(r.skipped) >= maxBad }

// add keeps a card if it is whole.
func (r *reader) add(c *Card, legalities json.RawMessage) error {
	if c.Name = tidy(c.Name); c.Name == "" {
		return errors.New("the record has no name")
	}
	front := c.Faces[0].Type
	switch c.Layout {
	case "token", "double_faced_token", "emblem", "art_series":
		c.Token = true
	case "":
		if len(c.Faces) > 1 {
			return fmt.Errorf("%q has several faces and no layout", c.Name)
		}
		c.Layout = impliedLayout(front)
	}
	c.Token = c.Token || front == "Card" || strings.HasPrefix(front, "Token") || strings.HasPrefix(front, "Emblem")
	err := c.checkFaces()
	if err == nil {
		c.Legalities, err = r.readLegalities(legalities)
	}
	if err != nil {
		return fmt.Errorf("%q: %w", c.Name, err)
	}
	c.Funny = c.Funny && len(c.Legalities) == 0
	c.placeCost()
	r.cards = append(r.cards, c)
	return nil
}

// placeCost gives the one mana cost of a land with an Adventure to the Adventure. Some records have it on the land.
func (c *Card) placeCost() {
	if c.Layout == "adventure" && strings.Contains(c.Faces[0].Type, "Land") && c.Faces[1].Cost == "" {
		c.Faces[0].Cost, c.Faces[1].Cost = "", c.Faces[0].Cost
	}
}

// checkFaces refuses a card with a part missing, which would otherwise pass for a simpler card.
func (c *Card) checkFaces() error {
	for i := range c.Faces {
		face := &c.Faces[i]
		if face.Name = tidy(face.Name); face.Name == "" || face.Type == "" && !c.Token {
			return errors.New("a face has no name or no type line")
		}
	}
	switch c.Layout {
	case "split", "flip", "transform", "modal_dfc", "adventure", "prepare":
		if len(c.Faces) < 2 {
			return fmt.Errorf("the layout %q needs a second face", c.Layout)
		}
	case "normal":
		if len(c.Faces) > 1 {
			return fmt.Errorf("the layout %q has only one face", c.Layout)
		}
	}
	return nil
}

func (r *reader) readLegalities(raw json.RawMessage) (Legalities, error) {
	legalities, seen := r.legalities[string(raw)]
	if seen || raw == nil {
		return legalities, nil
	}
	if err := json.Unmarshal(raw, &legalities); err != nil {
		return nil, errors.New("its legalities are not an object of words")
	}
	for format, status := range legalities {
		switch status = Legality(strings.ToLower(string(status))); status {
		case Legal, Restricted, Banned:
			legalities[format] = status
		default:
			delete(legalities, format)
		}
	}
	r.legalities[string(raw)] = legalities
	return legalities, nil
}

// decode reads one record, with an error in terms of the data.
func decode(record []byte, into any) error {
	err := json.Unmarshal(record, into)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return fmt.Errorf("found a JSON %s where a card should be", mismatch.Value)
		}
		field := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
		return fmt.Errorf("the field %q is an unexpected JSON %s", field, mismatch.Value)
	}
	return err
}

// identityOf reads a colour identity that is written as a list of letters.
func identityOf(letters []string) mtg.Colors {
	colors, _ := mtg.ColorsOfLetters(strings.Join(letters, ""))
	return colors
}

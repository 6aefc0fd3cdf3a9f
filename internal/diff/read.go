package diff

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
)

// maxLine is the most bytes that one card of an export may take.
const maxLine = 4 << 20

// Export is the output of `verbatim export`, by card name.
type Export map[string]Card

// Card is one line of an export.
type Card struct {
	Name      string
	Supported bool
	Reason    string
	Abilities json.RawMessage
	Printed   string // empty if the export does not say
}

// ReadFile reads the export at a path.
func ReadFile(path string) (Export, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return Read(f, path)
}

// Read reads an export. Messages call it by the name of its source.
func Read(r io.Reader, source string) (Export, error) {
	const advice = "make the file with `verbatim export`"
	cards, lines, n := Export{}, bufio.NewScanner(r), 0
	lines.Buffer(nil, maxLine)
	for lines.Scan() {
		n++
		line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\uFEFF")))
		if len(line) == 0 {
			continue
		}
		c, err := readCard(line)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w; %s", source, n, err, advice)
		}
		if _, seen := cards[c.Name]; seen {
			return nil, fmt.Errorf("%s:%d: %q is listed twice; %s", source, n, c.Name, advice)
		}
		cards[c.Name] = c
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("%s:%d: the line is longer than %d MiB; %s", source, n+1, maxLine>>20, advice)
	case err != nil:
		return nil, err
	case len(cards) == 0:
		return nil, fmt.Errorf("%s holds no cards; %s", source, advice)
	}
	return cards, nil
}

func readCard(line []byte) (Card, error) {
	var given struct {
		Card
		Supported *bool
	}
	err := json.Unmarshal(line, &given)
	wrong, wrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case line[0] != '{':
		return Card{}, errors.New("the line is not a JSON object")
	case wrongType:
		return Card{}, fmt.Errorf("a field holds a JSON %s where a %v belongs", wrong.Value, wrong.Type)
	case err != nil:
		return Card{}, fmt.Errorf("the line is not JSON (%w)", err)
	case given.Name == "" || given.Supported == nil:
		return Card{}, errors.New(`a card needs the fields "name" and "supported"`)
	case *given.Supported && given.Abilities == nil:
		return Card{}, errors.New(`a supported card needs the field "abilities"`)
	}
	given.Card.Supported = *given.Supported
	return given.Card, nil
}

package agent

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim"
)

// request is one line of input. What its games are depends on its op.
type request struct {
	Protocol *int            `json:"protocol"`
	Op       string          `json:"op"`
	Games    json.RawMessage `json:"games"`
	View     bool            `json:"view"`
}

// The games of each op.
type (
	toStart struct {
		Decks []deckSource `json:"decks"`
		Bots  []*string    `json:"bots"` // none for self-play
		Seed  uint64       `json:"seed"`
		First int          `json:"first"`
	}
	target struct {
		Game int `json:"game"`
	}
	toStep struct {
		target
		Picks []pick `json:"picks"`
		Name  string `json:"name"`
	}
	toView struct {
		target
		Seat *int `json:"seat"`
	}
	toRedeal struct {
		target
		Seat *int   `json:"seat"`
		Seed uint64 `json:"seed"`
	}
	toSuggest struct {
		target
		Bot  string `json:"bot"`
		Seed uint64 `json:"seed"`
	}
)

func (t target) number() int { return t.Game }

// pick is an int that refuses null, which would otherwise pass for 0.
type pick int

func (p *pick) UnmarshalJSON(data []byte) error {
	n, err := strconv.Atoi(string(data))
	if *p = pick(n); err != nil {
		return fmt.Errorf("picks are whole numbers, and %.40s is not one", data)
	}
	return nil
}

// deckSource is a path or a starter deck's name, or else the text of a list.
type deckSource struct {
	text   string
	isList bool
}

func (d *deckSource) UnmarshalJSON(data []byte) error {
	var inline struct {
		List string `json:"list"`
	}
	if data[0] == '"' {
		return json.Unmarshal(data, &d.text)
	}
	if decode(data, &inline) != nil || inline.List == "" {
		return errors.New(`a deck is a file's path, a starter deck's name, or {"list": "4 Shock\n..."}`)
	}
	*d = deckSource{inline.List, true}
	return nil
}

// report is what a reply says of one game.
type report struct {
	Game     int                `json:"game,omitempty"`
	Error    string             `json:"error,omitempty"`
	Illegal  bool               `json:"illegal,omitempty"` // the error is that the answer was refused
	Warnings []string           `json:"warnings,omitempty"`
	Answer   *verbatim.Answer   `json:"answer,omitempty"`
	Question *verbatim.Question `json:"question,omitempty"`
	Result   *verbatim.Result   `json:"result,omitempty"`
	View     *verbatim.View     `json:"view,omitempty"`
}

func readRequest(line []byte) (r request, _ error) {
	err := decode(line, &r)
	if r.Protocol != nil && *r.Protocol != Protocol { // which explains any field that is not known
		return r, fmt.Errorf("this program speaks protocol %d, not %d", Protocol, *r.Protocol)
	}
	return r, err
}

// readGames reads the list of a request, no further than the limit.
func readGames[T any](list json.RawMessage) (games []T, _ error) {
	d := strict(list)
	if open, _ := d.Token(); open != json.Delim('[') {
		return nil, errors.New(`a request needs "games", a list with an object for each game`)
	}
	for d.More() {
		if len(games) == MaxGames {
			return nil, fmt.Errorf("a request has at most %d games", MaxGames)
		}
		games = append(games, *new(T))
		if err := d.Decode(&games[len(games)-1]); err != nil {
			return nil, fmt.Errorf("games[%d]: %w", len(games)-1, reword(err))
		}
	}
	return games, nil
}

func strict(data []byte) *json.Decoder {
	d := json.NewDecoder(bytes.NewReader(data))
	d.DisallowUnknownFields()
	return d
}

func decode(data []byte, into any) error {
	d := strict(data)
	if err := d.Decode(into); err != nil {
		return reword(err)
	}
	if len(bytes.TrimSpace(data[d.InputOffset():])) > 0 {
		return errors.New("there is more after the request; send one on each line")
	}
	return nil
}

var shapes = map[reflect.Kind]string{
	reflect.Bool: "true or false", reflect.Int: "a whole number", reflect.Uint64: "a whole number from 0 to 2^64-1",
	reflect.String: "a string", reflect.Slice: "a list", reflect.Struct: "an object",
}

// reword takes Go's names out of a decoding error.
func reword(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		what := "it"
		if wrong.Field != "" {
			what = strconv.Quote(wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:])
		}
		return fmt.Errorf("%s must be %s, not this %.40s", what, shapes[wrong.Type.Kind()], wrong.Value)
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("the line is not a JSON object: %w", err)
	}
	return fmt.Errorf("%.200s", strings.TrimPrefix(err.Error(), "json: "))
}

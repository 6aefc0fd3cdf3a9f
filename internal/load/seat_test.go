//go:build linux

package main

import (
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/table"
)

func TestWhatARestartLosesIsNoticed(t *testing.T) {
	log := []table.Line{{Text: "Ann plays Forest"}, {Text: "Ann casts Shock"}}
	asks := func(serial int, label string) *table.Question {
		return &table.Question{Serial: serial, Options: []table.Option{{Label: label}}}
	}
	asked, waiting := memory{question: asks(5, "Bob"), log: log, acknowledged: 4}, memory{log: log, acknowledged: 4}
	for _, c := range []struct {
		was, is memory
		doubt   bool
		want    string
	}{
		{asked, asked, false, ""},
		{asked, memory{question: asks(6, "Ann"), log: log}, true, ""},
		{asked, memory{question: asks(6, "Ann"), log: log}, false, "the question was"},
		{asked, memory{question: asks(5, "Ann"), log: log}, true, "the question was"},
		{waiting, memory{question: asks(4, "Bob"), log: log}, true, "open again"},
		{waiting, memory{log: log[:1]}, true, "the log"},
		{memory{over: true}, memory{}, true, "on again"},
	} {
		if err := c.was.check(c.is, c.doubt); (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("from %+v to %+v: got %v, want %q", c.was, c.is, err, c.want)
		}
	}
}

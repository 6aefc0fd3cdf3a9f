package main

import (
	"bytes"
	"net"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

func TestServeRefusals(t *testing.T) {
	t.Setenv("VERBATIM_HOME", t.TempDir())
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	for _, c := range []struct {
		command, why string
		status       int
	}{
		{"serve --no-open --addr " + taken.Addr().String(), "is in use", exitFailed},
		{"--no-open --addr " + taken.Addr().String(), "is in use", exitFailed},
		{"serve --no-open --addr 8080", "a host and a port", exitUsage},
		{"serve --no-open --url den.test", "a scheme and a host", exitUsage},
		{"serve --no-open --url https://den.test/magic", "no path", exitUsage},
		{"serve --no-open --proxy den.test", "--proxy", exitUsage},
		{"serve --no-open --log loud", "--log", exitUsage},
	} {
		var stdout, stderr bytes.Buffer
		if status := run(strings.Fields(c.command), &stdout, &stderr); status != c.status || !strings.Contains(stderr.String(), c.why) || stdout.Len() > 0 {
			t.Errorf("%s: status %d, output %q and %q", c.command, status, &stdout, &stderr)
		}
	}
}

func TestCommandsSeeMadeUpCards(t *testing.T) {
	home := t.TempDir()
	t.Setenv("VERBATIM_HOME", home)
	t.Setenv("VERBATIM_CARDS", "")
	var output bytes.Buffer
	explain := []string{"explain", "Passing Thought"}
	if run(explain, &output, &output) != exitFailed || store.Exists(home) {
		t.Fatalf("before the card was made, it was found or a database appeared: %s", &output)
	}
	saved, err := store.Open(home)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = saved.Close() }()
	if _, err := saved.SaveCard(store.SavedCard{Card: card.MadeUp{Name: "Passing Thought", Cost: "{U}", Type: "Instant", Text: "Draw a card."}}); err != nil {
		t.Fatal(err)
	}
	if run(explain, &output, &output) != 0 {
		t.Errorf("the made-up card was not explained: %s", &output)
	}
}

package server

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/lab"
	"github.com/verbatim-mtg/verbatim/internal/replay"
)

var (
	briefRun = NewLabRun{Kind: lab.Sim, Decks: []string{"red", "red"}, Games: 1}
	// endlessRun would take hours.
	endlessRun = NewLabRun{Kind: lab.Sim, Decks: []string{"red", "green"}, Bots: []string{"search"}, Games: 50_000}
)

func (s *testServer) startRun(in NewLabRun) (run LabRun) {
	s.t.Helper()
	s.call("POST", "/api/lab", in, &run)
	return run
}

func (s *testServer) endOf(started LabRun) (run LabRun) {
	s.t.Helper()
	for {
		run = LabRun{}
		if s.call("GET", "/api/lab/"+started.ID, nil, &run); run.State == labFinished || run.State == labStopped {
			return run
		}
		time.Sleep(2 * time.Millisecond)
	}
}

func (s *testServer) labRuns() (list LabRuns) {
	s.t.Helper()
	s.call("GET", "/api/lab", nil, &list)
	return list
}

func TestLabPlaysExportsAndFilms(t *testing.T) {
	s := newTestServer(t)
	run := s.endOf(s.startRun(NewLabRun{Kind: lab.Gauntlet, Decks: []string{"red"}, Field: []LabRival{{"green", new(3.0)}, {Deck: "blue"}}, Games: 6, Seed: 4}))
	red, at := run.Report.Decks[0], "/api/lab/"+run.ID
	if run.State != labFinished || run.Played != 12 || red.Against[0].Name != "Green starter" || red.Against[0].Weight != 0.75 || len(red.Cards) == 0 || len(red.Won) == 0 {
		t.Fatalf("got %+v with %+v", run, red)
	}
	if list := s.labRuns().Runs; len(list) != 1 || list[0].Report != nil || list[0].Played != 12 {
		t.Errorf("the list is %+v", list)
	}
	_, file := s.send("GET", at+"/report.json", nil)
	if read, err := lab.ReadReport(bytes.NewReader(file)); err != nil || read.Fingerprint != run.Report.Fingerprint {
		t.Errorf("the export is read as %+v: %v", read, err)
	}
	for name, want := range map[string]string{"results.csv": "\nRed starter,Green starter,0.75,6,", "cards.csv": "\nRed starter,Mountain,"} {
		if _, file := s.send("GET", at+"/"+name, nil); !bytes.Contains(file, []byte(want)) {
			t.Errorf("%s is %s", name, file)
		}
	}
	_, file = s.send("GET", fmt.Sprint(at, "/games/", red.Won[0]), nil)
	if film, err := replay.Read(file); err != nil || film.Outcome == nil || film.Outcome.Winner != 0 {
		t.Errorf("a game that was won is not filmed so: %v", err)
	}
	s.wantRefusal(http.StatusNotFound, "from 0 to 11", "GET", at+"/games/12", nil)
	s.wantRefusal(http.StatusBadRequest, "by its number", "GET", at+"/games/first", nil)

	other := s.as("ben")
	for _, request := range []string{"GET ", "POST /stop", "DELETE ", "GET /cards.csv", "GET /games/0"} {
		method, path, _ := strings.Cut(request, " ")
		other.wantRefusal(http.StatusNotFound, "no such run", method, at+path, nil)
	}
	if s.call("DELETE", at, nil, nil); len(s.labRuns().Runs) != 0 {
		t.Error("a deleted run is listed")
	}
}

func TestLabRefusesWhatItCannotPlay(t *testing.T) {
	s := newTestServer(t, deckCards()...).as("ann")
	deckOf := func(name, text string) string { return s.importedDeck(DeckImport{Name: name, Text: text}).Summary.ID }
	agreed, unasked := deckOf("Agreed", "4 Riddle Beast\n36 Island"), deckOf("Unasked", "4 Riddle Beast\n36 Island")
	s.call("PUT", "/api/decks/"+agreed, DeckEdit{Blanks: new(true)}, nil)
	against := func(games int, field ...LabRival) NewLabRun {
		return NewLabRun{Kind: lab.Gauntlet, Decks: []string{agreed}, Field: field, Games: games}
	}
	red := LabRival{Deck: "red"}
	for want, in := range map[string]NewLabRun{
		"Unasked: Riddle Beast is not supported": against(1, LabRival{Deck: unasked}),
		`Typo: no card named "Forrest"`:          against(1, LabRival{Deck: deckOf("Typo", "40 Forrest")}),
		"Heap: a deck at a table has at most":    against(1, LabRival{Deck: deckOf("Heap", "501 Forest")}),
		"only one has a commander":               against(1, LabRival{Deck: "kess"}),
		"the weight of Red starter":              against(1, LabRival{"red", new(0.0)}),
		"from 1 to 25000":                        against(25_001, red, red),
		"limit is 30":                            against(1, slices.Repeat([]LabRival{red}, 31)...),
		"no bot named":                           {Kind: lab.Goldfish, Decks: []string{"red"}, Bots: []string{"clever"}, Games: 1},
		"no kind of run":                         {Games: 1},
	} {
		s.wantRefusal(http.StatusBadRequest, want, "POST", "/api/lab", in)
	}
	s.as("ben").wantRefusal(http.StatusNotFound, "no deck", "POST", "/api/lab", against(1, red))
	if run := s.endOf(s.startRun(against(1, red))); !slices.Equal(run.Report.Blanks[0], []string{"Riddle Beast"}) || len(run.Problems) != 1 {
		t.Errorf("the blanks are %q, and the problems %q", run.Report.Blanks, run.Problems)
	}
}

func TestLabPlaysOneRunAtATime(t *testing.T) {
	s := sharedServer(t, Config{limits: limited(func(l *limits) { l.lab.guestsOpen, l.lab.guest.Kept = 2, 2 })})
	ann, ben, host := s.as("ann"), s.as("ben"), s.asHost()
	first, second, hosts := ann.startRun(endlessRun), ben.startRun(briefRun), host.startRun(endlessRun)
	if ahead := ben.labRuns().Runs[0].Ahead; first.State != labPlaying || second.State != labWaiting || hosts.Ahead != 1 || ahead != 2 {
		t.Errorf("got %s and %s, with %d ahead of the host and %d of the guest", first.State, second.State, hosts.Ahead, ahead)
	}
	ann.wantRefusal(http.StatusConflict, "this browser has as many runs", "POST", "/api/lab", briefRun)
	s.as("cat").wantRefusal(http.StatusServiceUnavailable, "this server has as many runs", "POST", "/api/lab", briefRun)

	if host.call("POST", "/api/lab/"+hosts.ID+"/stop", nil, &hosts); hosts.State != labStopped || hosts.Played != 0 {
		t.Errorf("a run that waited was stopped as %+v", hosts)
	}
	ann.call("POST", "/api/lab/"+first.ID+"/stop", nil, nil)
	if first = ann.endOf(first); first.State != labStopped || first.OutOfTime || !first.Report.Stopped {
		t.Errorf("a run that played was stopped as %+v", first)
	}
	if second = ben.endOf(second); second.State != labFinished || !slices.Equal(second.Names, []string{"Red starter", "Red starter (2)"}) {
		t.Errorf("the next run is %+v", second)
	}

	kept := ben.endOf(ben.startRun(briefRun))
	last := ben.startRun(endlessRun)
	if list := ben.labRuns().Runs; len(list) != 2 || list[0].ID != last.ID || list[1].ID != kept.ID {
		t.Errorf("the oldest run did not make way: %+v", list)
	}
	ben.call("POST", "/api/host", HostKey{s.hostKey}, nil)
	if s.lab.close(); host.endOf(last).State != labStopped {
		t.Error("a run outlived the server")
	}
}

func TestLabStopsARunThatIsOutOfTime(t *testing.T) {
	s := newTestServer(t)
	run, _, err := s.planLab(theHost, endlessRun)
	if err != nil {
		t.Fatal(err)
	}
	e := &experiment{run: run, going: t.Context(), stop: func() {}, ended: make(chan struct{})}
	if s.lab.play(e, time.Nanosecond); e.shown.State != labStopped || !e.shown.OutOfTime {
		t.Errorf("got %+v", e.shown)
	}
}

func TestLabLeavesACoreToAnyoneAtATable(t *testing.T) {
	s := newTestServer(t)
	c := s.lab.courtesy
	if c.cores = 4; c.Workers() != 4 {
		t.Errorf("with nobody at a table, %d of 4 cores are used", c.Workers())
	}
	client := s.join(s.startTable())
	if client.settled(); c.Workers() != 3 {
		t.Errorf("with someone at a table, %d of 4 cores are used", c.Workers())
	}
	for _ = client.socket.CloseNow(); c.Workers() != 4; time.Sleep(time.Millisecond) {
		if client.ctx.Err() != nil {
			t.Fatal("the core is not taken back when the table is left")
		}
	}
}

func TestLabStandsAsideAndStillAdvances(t *testing.T) {
	const ms = time.Millisecond
	var now, busyUntil time.Duration
	c := &courtesy{busy: func() bool { return now < busyUntil }, clock: func() time.Duration { return now }, sleep: func(d time.Duration) { now += d }}
	for _, step := range []struct{ from, busyUntil, want time.Duration }{
		{1 * ms, 0, 1 * ms},
		{1 * ms, 4 * ms, 4 * ms},
		{4 * ms, time.Hour, 20 * ms},
		{24 * ms, time.Hour, 24 * ms},
		{25 * ms, time.Hour, 45 * ms},
	} {
		now, busyUntil = step.from, step.busyUntil
		if c.Yield(); now != step.want {
			t.Errorf("from %v, with tables busy until %v, the lab waited until %v, not %v", step.from, busyUntil, now, step.want)
		}
	}

	s := newTestServer(t)
	now, busyUntil, c.cores = 0, time.Hour, 1
	s.lab.courtesy = c
	if run := s.endOf(s.startRun(briefRun)); run.Played != 1 || now != 20*ms {
		t.Errorf("beside busy tables, a run played %d games and waited %v", run.Played, now)
	}
}

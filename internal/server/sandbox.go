package server

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/refusal"
	"github.com/verbatim-mtg/verbatim/internal/scenario"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

// SandboxRequest is a scenario to read, or to take to a table.
type SandboxRequest struct {
	Scenario string `json:"scenario"`            // the text of a scenario file
	Document int    `json:"document,omitempty"`  // which of its scenarios, from 0
	Seat     int    `json:"seat,omitempty"`      // the player's; bots take the others
	TakeOver bool   `json:"take_over,omitempty"` // play on from the end of the script, and do not step through it
}

// SandboxReading is what the editor shows of a scenario file.
type SandboxReading struct {
	Scenarios []ScenarioTitle  `json:"scenarios"`
	Document  int              `json:"document"` // the one that is outlined: the nearest to that which was asked for
	Outline   scenario.Outline `json:"outline"`
	MadeUp    []PrintedFace    `json:"made_up"`
}

// ScenarioTitle is one of the scenarios in a file.
type ScenarioTitle struct {
	Name string `json:"name"`
	Line int    `json:"line"`
}

func init() {
	handle("POST /api/sandbox/reading", (*Server).readScenario, costly)
	handle("POST /api/sandbox", (*Server).openScenario, costly)
}

// maxGuestScenario is the most bytes in a guest's scenario file.
const maxGuestScenario = 64 << 10

// readScenario refuses only a guest's scenario that is too much work. What is wrong with the text is the answer.
func (s *Server) readScenario(r *http.Request, in SandboxRequest) (SandboxReading, error) {
	metered := callerOf(r).metered()
	if metered && len(in.Scenario) > maxGuestScenario {
		return SandboxReading{}, refusal.New(http.StatusRequestEntityTooLarge, "the scenario file is larger than the limit of %d KiB; split it", maxGuestScenario>>10)
	}
	all := scenario.ReadTyped(in.Scenario)
	out := SandboxReading{Document: max(0, min(in.Document, len(all)-1)), MadeUp: []PrintedFace{}}
	for _, each := range all {
		out.Scenarios = append(out.Scenarios, ScenarioTitle{each.Name, each.Line})
	}
	chosen := all[out.Document]
	deadline := time.Now().Add(s.limits.scenario)
	chosen.Late = func() bool { return r.Context().Err() != nil || metered && time.Now().After(deadline) }
	if out.Outline = scenario.Describe(s.Cards(), chosen); chosen.Late() {
		return out, refusal.New(http.StatusUnprocessableEntity, "the scenario takes longer than the limit of %v; make it smaller, or run it with `verbatim scenario`", s.limits.scenario)
	}
	if n := len(out.Outline.Players); n > table.MaxSeats {
		text := fmt.Sprintf("a table seats at most %d players, not %d; `verbatim scenario` can run this", table.MaxSeats, n)
		out.Outline.Status, out.Outline.Faults = scenario.Error, append(out.Outline.Faults, scenario.OutlineFault{Text: text})
	}
	for _, c := range chosen.MadeUp() {
		out.MadeUp = append(out.MadeUp, entryInfo(&catalog.Entry{Card: c}).Faces...)
	}
	return out, nil
}

func (s *Server) openScenario(r *http.Request, in SandboxRequest) (OpenedTable, error) {
	if callerOf(r).metered() { // recording takes as long as reading, and has no deadline, since a table must be able to do it again
		if _, err := s.readScenario(r, in); err != nil {
			return OpenedTable{}, err
		}
	}
	recording, err := scenario.Record(s.Cards(), in.Scenario, in.Document)
	if err != nil {
		return OpenedTable{}, err
	}
	if in.TakeOver && !recording.Complete {
		return OpenedTable{}, errors.New("the script cannot be played to its end: " + recording.Verdict)
	}
	staging := &table.Staging{Source: in.Scenario, Document: in.Document, Seat: in.Seat, TakenOver: in.TakeOver}
	if in.TakeOver {
		staging.Steps = recording.Handover
	}
	return s.openTable(visitor(r), table.Setup{Scenario: staging})
}

package server

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/verbatim-mtg/verbatim/internal/catalog"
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

// readScenario never refuses: what is wrong with the text is the answer.
func (s *Server) readScenario(_ *http.Request, in SandboxRequest) (SandboxReading, error) {
	all := scenario.ReadTyped(in.Scenario)
	out := SandboxReading{Document: max(0, min(in.Document, len(all)-1)), MadeUp: []PrintedFace{}}
	for _, each := range all {
		out.Scenarios = append(out.Scenarios, ScenarioTitle{each.Name, each.Line})
	}
	chosen := all[out.Document]
	out.Outline = scenario.Describe(s.Cards(), chosen)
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

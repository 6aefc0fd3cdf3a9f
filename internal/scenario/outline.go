package scenario

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Outline is what an editor shows of a scenario.
type Outline struct {
	Name    string          `json:"name"`
	Status  Status          `json:"status" oneof:"pass fail unsupported error"`
	Faults  []OutlineFault  `json:"faults"`
	Players []OutlinePlayer `json:"players"`
	Steps   []string        `json:"steps"`
	Checks  int             `json:"checks"`

	Complete bool `json:"complete"` // every move can be made
}

// OutlineFault is one reason that a scenario does not pass.
type OutlineFault struct {
	Line int    `json:"line"` // 0 if it is about no one line
	Text string `json:"text"`
}

// OutlinePlayer is a player's part of the opening position.
type OutlinePlayer struct {
	Name  string        `json:"name"`
	Life  int           `json:"life"`
	Cards []OutlineCard `json:"cards"`
}

// OutlineCard is some copies of a card in the opening position.
type OutlineCard struct {
	Name     string `json:"name"`
	Zone     string `json:"zone"`
	Count    int    `json:"count"`
	Line     int    `json:"line"`
	Playable bool   `json:"playable"`
	MadeUp   bool   `json:"made_up,omitempty"` // by this scenario
}

// maxUnplayable bounds the cards that an outline explains, since finding a near name takes milliseconds.
const maxUnplayable = 20

// Describe outlines a scenario and plays it. Unlike a run, it does not stop at the first card that cannot be played.
func Describe(cards *catalog.Catalog, s *Scenario) Outline {
	o := Outline{Name: s.Name, Status: Error, Faults: []OutlineFault{}, Players: []OutlinePlayer{}, Steps: []string{}}
	if s.Err != nil {
		o.addFaults(s.Err.Error())
		return o
	}
	if o.addPosition(cards, s); len(o.Faults) > 0 {
		slices.SortStableFunc(o.Faults, func(a, b OutlineFault) int { return a.Line - b.Line })
		return o
	}
	o.Checks = len(s.expect)
	for _, m := range s.script {
		o.Checks += len(m.checks)
	}
	r, v := record(cards, s)
	if o.Status = v.status; v.status != Pass {
		o.addFaults(v.detail)
	}
	if r != nil {
		o.Steps, o.Complete = r.Steps, r.Complete
	}
	return o
}

// addPosition lists the players' cards, with a fault for each that cannot be played.
func (o *Outline) addPosition(cards *catalog.Catalog, s *Scenario) {
	madeUp := map[string]*catalog.Entry{}
	for i, c := range s.cards {
		if s.late() {
			o.addFaults(tooLate.detail)
			return
		}
		entry := catalog.Compile(c)
		madeUp[card.Key(c.Name)] = entry
		for _, face := range c.Faces {
			madeUp[card.Key(face.Name)] = entry
		}
		if !entry.Supported() {
			o.Status, o.Faults = Unsupported, append(o.Faults, OutlineFault{s.cardLines[i], refused(entry).Error()})
		}
	}
	for _, pl := range s.players {
		seat := OutlinePlayer{Name: pl.name, Life: 20, Cards: []OutlineCard{}}
		if pl.life != nil {
			seat.Life = *pl.life
		} else if s.commander {
			seat.Life = 40 // CR 903.7
		}
		for _, it := range pl.items {
			entry := madeUp[card.Key(it.text)]
			c := OutlineCard{Name: it.text, Zone: it.zone.String(), Count: it.count, Line: it.line, MadeUp: entry != nil}
			if entry == nil {
				entry = o.lookUp(cards, it)
			}
			if entry != nil {
				// The table shows one face, under its printed spelling.
				face := slices.IndexFunc(entry.Card.Faces, func(f card.Face) bool { return card.Key(f.Name) == card.Key(it.text) })
				c.Name, c.Playable = entry.Card.Faces[max(face, 0)].Name, entry.Supported()
			}
			if c.Playable && it.zone == mtg.Battlefield && entry.Def.Faces()[faceNamed(entry.Def, it.text)].Types&mtg.PermanentTypes == 0 {
				o.Faults = append(o.Faults, OutlineFault{it.line, it.text + " is not a permanent card, so it cannot be on the battlefield"})
			}
			seat.Cards = append(seat.Cards, c)
		}
		o.Players = append(o.Players, seat)
	}
}

// lookUp finds a printed card, or returns nil. It adds a fault unless the card can be played.
func (o *Outline) lookUp(cards *catalog.Catalog, it item) *catalog.Entry {
	if _, known := cards.Pool().Lookup(it.text); !known && len(o.Faults) >= maxUnplayable {
		return nil
	}
	entry, err := cards.Find(it.text)
	if err == nil && !entry.Supported() {
		err = refused(entry)
	}
	if err != nil {
		o.Status, o.Faults = Unsupported, append(o.Faults, OutlineFault{it.line, err.Error()})
	}
	return entry
}

// faultLine finds the line that the reader's and the runner's messages begin with.
var faultLine = regexp.MustCompile(`^line (\d+):? `)

// addFaults splits a verdict's detail at each line of it that names a line of the file.
func (o *Outline) addFaults(detail string) {
	for text := range strings.SplitSeq(detail, "\n") {
		switch m := faultLine.FindStringSubmatch(text); {
		case m != nil:
			line, _ := strconv.Atoi(m[1])
			o.Faults = append(o.Faults, OutlineFault{line, text[len(m[0]):]})
		case len(o.Faults) == 0:
			o.Faults = append(o.Faults, OutlineFault{Text: text})
		default:
			o.Faults[len(o.Faults)-1].Text += "\n" + text
		}
	}
}

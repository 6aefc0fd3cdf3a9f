// Package diff compares two exports, so that a change to the grammar can be read card by card.
//
// Cards are paired by name. A card whose printed text differs is set apart, since the compiler may have no part in what
// became of it. Of the rest, those gained or lost are grouped by the refusal, and those that changed in meaning by each
// edit that turns the old tree of abilities into the new one.
package diff

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Report is what differs between two exports.
type Report struct {
	Gained  Section `json:"gained"`  // by the old refusal
	Lost    Section `json:"lost"`    // by the new refusal
	Changed Section `json:"changed"` // by edit; a card is in a group for each of its edits
	Text    Section `json:"text"`    // cards printed differently, by what became of them
	Added   Section `json:"added"`   // cards only in the new export
	Removed Section `json:"removed"` // cards only in the old export
}

// Section is the cards that differ in one way.
type Section struct {
	Count  int     `json:"count"`
	Groups []Group `json:"groups"` // the largest first
}

// Group is the cards that had the same change.
type Group struct {
	Change string    `json:"change"`
	Count  int       `json:"count"`
	Cards  []Example `json:"cards"` // by name
}

// Example is a change as it is on one card.
type Example struct {
	Name    string `json:"name"`
	Printed string `json:"printed,omitempty"`
	Old     string `json:"old,omitempty"`
	New     string `json:"new,omitempty"`
}

// Compare says how the cards differ. Cards that are refused on both sides are the same, whatever the reasons.
func Compare(before, after Export) Report {
	var gained, lost, changed, text, added, removed grouping
	for name, old := range before {
		if _, kept := after[name]; !kept {
			removed.add(old.status(), Example{Name: name})
		}
	}
	for name, now := range after {
		old, known := before[name]
		if !known {
			added.add(now.status(), Example{Name: name})
			continue
		}
		edits := editsOf(old, now)
		switch {
		case old.Printed != now.Printed && old.Printed != "" && now.Printed != "":
			text.add(outcome(old, now, edits), Example{Name: name, Old: old.Printed, New: now.Printed})
		case now.Supported && !old.Supported:
			gained.add(old.cause(), Example{Name: name, Printed: now.Printed})
		case old.Supported && !now.Supported:
			lost.add(now.cause(), Example{Name: name, Printed: now.Printed, New: now.Reason})
		default:
			for _, e := range edits {
				changed.add(e.change, Example{Name: name, Printed: now.Printed, Old: encode(e.old), New: encode(e.now)})
			}
		}
	}
	return Report{gained.section(), lost.section(), changed.section(), text.section(), added.section(), removed.section()}
}

func outcome(old, now Card, edits []edit) string {
	switch {
	case old.Supported != now.Supported:
		return "now " + now.status()
	case !now.Supported:
		return "still refused"
	case len(edits) > 0:
		return "changed in meaning"
	}
	return "the same meaning"
}

func (c Card) status() string {
	if c.Supported {
		return "supported"
	}
	return "refused"
}

// cause is the refusal without what is peculiar to the card: its name, and all but the first words left unread.
func (c Card) cause() string {
	const wordsKept = 3
	reason := c.Reason
	for _, face := range append(strings.Split(c.Name, " // "), c.Name) {
		reason = strings.TrimPrefix(reason, face+": ")
	}
	why, quoted, _ := strings.Cut(reason, `: "`)
	unread, err := strconv.Unquote(`"` + quoted)
	if err != nil {
		return reason
	}
	words := strings.Fields(strings.ToLower(unread))
	return why + ": " + strings.TrimRight(strings.Join(words[:min(len(words), wordsKept)], " "), ".,")
}

// grouping collects a Section: for each change, the first example of it on each card.
type grouping struct{ changes map[string]map[string]Example }

func (g *grouping) add(change string, e Example) {
	if g.changes == nil {
		g.changes = map[string]map[string]Example{}
	}
	if g.changes[change] == nil {
		g.changes[change] = map[string]Example{}
	}
	if _, seen := g.changes[change][e.Name]; !seen {
		g.changes[change][e.Name] = e
	}
}

func (g *grouping) section() Section {
	groups, names := []Group{}, map[string]Example{}
	for change, cards := range g.changes {
		maps.Copy(names, cards)
		byName := slices.SortedFunc(maps.Values(cards), func(a, b Example) int { return cmp.Compare(a.Name, b.Name) })
		groups = append(groups, Group{change, len(cards), byName})
	}
	slices.SortFunc(groups, func(a, b Group) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Change, b.Change)) })
	return Section{len(names), groups}
}

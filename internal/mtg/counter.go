package mtg

import (
	"regexp"
	"strconv"
	"strings"
)

// Counter is a kind of counter (CR 122.1). The zero Counter is no kind in particular.
type Counter uint16

type counterEntry struct {
	name             string
	power, toughness int
}

var counters = newLexicon[counterEntry]()

// The counters that the rules themselves consult.
var (
	PlusOne  = builtInCounter("+1/+1")
	MinusOne = builtInCounter("-1/-1")
	Loyalty  = builtInCounter("loyalty")
	Defense  = builtInCounter("defense")
	Poison   = builtInCounter("poison")
	Energy   = builtInCounter("energy")
	Lore     = builtInCounter("lore")
	Shield   = builtInCounter("shield")
	Stun     = builtInCounter("stun")
	Finality = builtInCounter("finality")
	Rad      = builtInCounter("rad")
)

var sizeCounter = regexp.MustCompile(`^([+-]\d{1,3})/([+-]\d{1,3})$`)

func newCounterEntry(name string) counterEntry {
	entry := counterEntry{name: strings.ToLower(name)}
	if m := sizeCounter.FindStringSubmatch(name); m != nil {
		entry.power, _ = strconv.Atoi(m[1])
		entry.toughness, _ = strconv.Atoi(m[2])
	}
	return entry
}

func builtInCounter(name string) Counter {
	return Counter(counters.builtIn(name, newCounterEntry(name)))
}

// CounterNamed is the kind of counter with this name, such as "charge" or "+1/+0".
func CounterNamed(name string) (Counter, error) {
	n, err := counters.add(name, newCounterEntry(name))
	return Counter(n), err
}

// Boost is what one such counter adds to power and toughness (CR 122.1a).
func (c Counter) Boost() (power, toughness int) {
	entry := &counters.all()[c]
	return entry.power, entry.toughness
}

func (c Counter) String() string { return counters.all()[c].name }

// MarshalText writes the counter's name.
func (c Counter) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

package mtg

import (
	"strings"
	"testing"
)

// checkNames shows that each bit of a set has a name that reads back, and that names line up with constants.
func checkNames[T interface {
	~uint8 | ~uint16 | ~uint32
	String() string
}](t *testing.T, all T, parse func(string) (T, bool), samples map[string]T) {
	t.Helper()
	for bit := T(1); bit&all != 0; bit <<= 1 {
		if got, ok := parse(strings.ToUpper(bit.String())); !ok || got != bit {
			t.Errorf("bit %b is named %q, which reads as %b", bit, bit, got)
		}
	}
	for name, want := range samples {
		if want.String() != name {
			t.Errorf("%q is named %q", name, want)
		}
	}
	if _, ok := parse("nonsense"); ok {
		t.Error("nonsense was accepted")
	}
}

func TestNames(t *testing.T) {
	checkNames(t, AllColors, ParseColor, map[string]Colors{"colorless": 0, "white and green": White | Green})
	checkNames(t, Supertypes|CardTypes, ParseType, map[string]Types{"legendary artifact creature": Creature | Artifact | Legendary, "vanguard": Vanguard})
	parseZone := func(word string) (Zones, bool) { bit, ok := bitNamed(word, zoneNames); return Zones(bit), ok }
	checkNames(t, Anywhere, parseZone, map[string]Zones{"library or hand": HiddenZones, "stack": Stack, "anywhere": Anywhere})
	checkNames(t, WholeTurn, ParseStep, map[string]Steps{"main1 or main2": MainPhases, "damage": CombatDamage, "cleanup": Cleanup})
}

func TestCounters(t *testing.T) {
	for name, want := range map[string][2]int{"+1/+1": {1, 1}, "-0/-2": {0, -2}, "+2/+0": {2, 0}, "charge": {0, 0}} {
		counter, err := CounterNamed(name)
		if power, toughness := counter.Boost(); err != nil || counter.String() != name || [2]int{power, toughness} != want {
			t.Errorf("%s is %s and gives %d/%d (%v)", name, counter, power, toughness, err)
		}
	}
	if counter, _ := CounterNamed("Poison"); counter != Poison {
		t.Errorf("Poison is a new kind of counter, %d", counter)
	}
}

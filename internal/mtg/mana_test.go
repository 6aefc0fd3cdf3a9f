package mtg

import "testing"

func TestParseCost(t *testing.T) {
	for _, test := range []struct {
		text, printed string
		value, xs     int
		colors        Colors
	}{
		{"", "", 0, 0, 0},
		{"{0}", "{0}", 0, 0, 0},
		{"{2}{W}{W}", "{2}{W}{W}", 4, 0, White},
		{" {x} {X}{r} ", "{X}{X}{R}", 1, 2, Red},
		{"{U/B}{C}{S}", "{U/B}{C}{S}", 3, 0, Blue | Black},
		{"{2/G}{2/G}", "{2/G}{2/G}", 4, 0, Green},
		{"{B/P}{W/U/P}", "{B/P}{W/U/P}", 2, 0, White | Blue | Black},
		{"{1000000}", "{1000000}", 1_000_000, 0, 0},
	} {
		cost, err := ParseCost(test.text)
		if err != nil || cost.String() != test.printed || cost.Value() != test.value || cost.Xs() != test.xs || cost.Colors() != test.colors {
			t.Errorf("%q: got %v, value %d, %d Xs, %v, error %v", test.text, cost, cost.Value(), cost.Xs(), cost.Colors(), err)
		}
	}
}

func TestParseCostRefuses(t *testing.T) {
	for _, text := range []string{"2W", "{", "{}", "{W", "W}", "{T}", "{P}", "{W/W}", "{W/2}", "{P/W}", "{-1}", "{½}", "{HW}", "{1000001}", "{W} // {U}"} {
		if cost, err := ParseCost(text); err == nil {
			t.Errorf("%q was read as %v", text, cost)
		}
	}
}

func TestManaTypesAreInTheOrderWUBRGC(t *testing.T) {
	for i, letter := range "WUBRGC" {
		if m, ok := ParseManaType(string(letter)); !ok || m.Index() != i || m.Count() != 1 {
			t.Errorf("%c is %v, at %d", letter, m, m.Index())
		}
	}
	if AnyMana.Colors() != AllColors || ManaC.Colors() != 0 || ManaB.Colors() != Black {
		t.Error("mana types and colours do not share their bits")
	}
}

func FuzzParseCost(f *testing.F) {
	f.Add("{X}{2/W}{G/U/P}{10}{S}")
	f.Fuzz(func(t *testing.T, text string) {
		cost, err := ParseCost(text)
		if err != nil {
			return
		}
		again, err := ParseCost(cost.String())
		if err != nil || again.String() != cost.String() || again.Value() != cost.Value() || again.Colors() != cost.Colors() {
			t.Errorf("%q prints as %q, which reads as %q (%v)", text, cost, again, err)
		}
	})
}

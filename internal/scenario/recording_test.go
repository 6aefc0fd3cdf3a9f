package scenario

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Every rules test must end in the same game when it is played back, and every step on the way must be reachable.
func TestPlaybackIsTheRun(t *testing.T) {
	for _, s := range Load("../../scenarios") {
		r, v := record(starterRunner.cards, s)
		if r == nil || r.Verdict != "pass" || !r.Complete {
			t.Errorf("%s: %s: %v", s.File, s.Name, v)
			continue
		}
		ran, _ := r.table.search(context.Background())
		var g *game.Game
		for steps := range len(r.Steps) + 1 {
			var err error
			if g, err = r.Position(steps, nil); err != nil {
				t.Fatalf("%s: %s: after %d of %q: %v", s.File, s.Name, steps, r.Steps, err)
			}
		}
		if g.Fingerprint() != ran.g.Fingerprint() || g.Step() != ran.g.Step() {
			t.Errorf("%s: %s: the playback ends in another position", s.File, s.Name)
		}
	}
}

const skirmish = `
players:
  - {name: A, battlefield: [Mountain, {card: Shivan Dragon, as: dragon}], hand: [Shock]}
  - {name: B, battlefield: [Forest, Grizzly Bears, Bloodgift Demon], hand: [Giant Growth], choices: [B]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {player: B, cast: Giant Growth, targets: [Grizzly Bears]}
  - {resolve: all}
  - {add_counters: {card: "@dragon", kind: +1/+1, count: 2}}
  - {attack: ["@dragon"]}
  - {turn: 2, step: main1, player: B, expect: [{player: B, life: 12}]}
expect:
  - {player: A, life: 20}
`

func mustRecord(t *testing.T, yaml string) *Recording {
	t.Helper()
	r, err := Record(starterRunner.cards, yaml, 0)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestSteps(t *testing.T) {
	type after struct {
		text        string
		stack, life int
	}
	want := []after{
		{"", 0, 20},
		{"A casts Shock targeting Grizzly Bears", 1, 20},
		{"B casts Giant Growth targeting Grizzly Bears", 2, 20},
		{"Resolve Giant Growth", 1, 20},
		{"Resolve Shock", 0, 20},
		{"Put +1/+1 counters on Shivan Dragon: 2", 0, 20},
		{"Attack with Shivan Dragon", 0, 20},
		{"Combat damage", 0, 13},
		{"Turn 2: Bloodgift Demon's ability triggers", 1, 13},
		{"Resolve Bloodgift Demon's ability", 0, 12},
		{"Check player: B, life: 12", 0, 12},
		{"Play to the end of the first main phase, and check", 0, 12},
	}
	r := mustRecord(t, skirmish)
	var got []after
	for i, text := range append([]string{""}, r.Steps...) {
		g, err := r.Position(i, nil)
		if err != nil {
			t.Fatal(err)
		}
		if i == 0 && g.Step() != mtg.Main1 {
			t.Errorf("the opening position is in %s", g.Step())
		}
		got = append(got, after{text, len(g.Zone(mtg.Stack, 0)), g.Life(1)})
	}
	if !slices.Equal(got, want) || r.Verdict != "pass" || r.Handover != len(r.Steps)-1 {
		t.Errorf("got %v, %q, handover %d\nwant %v", got, r.Verdict, r.Handover, want)
	}
}

func TestAFailureIsRecordedAsFarAsItGot(t *testing.T) {
	r := mustRecord(t, strings.Replace(skirmish, "Forest", "Wastes", 1))
	if r.Complete || r.Handover != 1 || !strings.Contains(r.Verdict, "line 7") || !strings.HasPrefix(r.Steps[len(r.Steps)-1], "B casts Giant Growth") {
		t.Errorf("got %+v", r)
	}
	if _, err := r.Position(len(r.Steps), nil); err != nil {
		t.Error(err)
	}
	if _, err := r.Position(len(r.Steps)+1, nil); err == nil {
		t.Error("there is a position after the last step")
	}
}

func TestOutline(t *testing.T) {
	for _, c := range []struct {
		yaml   string
		status Status
		faults []OutlineFault // with a part of each text
	}{
		{skirmish, Pass, nil},
		{skirmish + "  - {player: A, life: 1}\n  - {player: B, life: 2}", Fail, []OutlineFault{{14, "life 20"}, {15, "life 12"}}},
		{strings.NewReplacer("[Shock]", "[Shok]", "Forest", "Forrest").Replace(skirmish), Unsupported, []OutlineFault{{3, `"Shock"?`}, {4, `"Forest"?`}}},
		{"cards:\n  - {name: X, cost: '{1}', type: Instant, text: Frobnicate.}" + skirmish, Unsupported, []OutlineFault{{2, "Frobnicate"}}},
		{strings.Replace(skirmish, "Mountain", "Murder", 1), Error, []OutlineFault{{3, "not a permanent"}}},
		{strings.Replace(skirmish, "resolve", "resolv", 1), Error, []OutlineFault{{8, `no key "resolv"`}}},
		{strings.Replace(skirmish, "all}", "all", 1), Error, []OutlineFault{{8, "not YAML"}}},
		{"players:\n  - name: A\n   hand: []\n", Error, []OutlineFault{{3, "not YAML"}}},
	} {
		o := Describe(starterRunner.cards, Read("", strings.NewReader(c.yaml))[0])
		if o.Status != c.status || !slices.EqualFunc(o.Faults, c.faults, func(got, want OutlineFault) bool {
			return got.Line == want.Line && strings.Contains(got.Text, want.Text)
		}) {
			t.Errorf("%s\ngot %s %v, want %s %v", c.yaml, o.Status, o.Faults, c.status, c.faults)
		}
	}
}

func TestTypedTextTeachesNoSubtype(t *testing.T) {
	for _, line := range []string{"Creature — Elf Gobl", "Creature - Gobl", "Creature—Gobl", "Land, back: {name: Y, type: Land – Gobl}"} {
		err := ReadTyped("cards: [{name: X, pt: 1/1, type: " + line + "}]" + skirmish)[0].Err
		if _, learned := mtg.LookupSubtype("Gobl"); learned || err == nil || !strings.Contains(err.Error(), `subtype "Gobl"`) {
			t.Fatalf("%s: learned is %v, and the error %v", line, learned, err)
		}
	}
	if err := ReadTyped("cards: [{name: X, pt: 1/1, type: Creature - Time Lord Elf}]" + skirmish)[0].Err; err != nil {
		t.Error(err)
	}
}

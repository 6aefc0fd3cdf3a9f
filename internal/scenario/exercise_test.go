package scenario

import (
	"context"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// enumerations are those of which each value is a mechanic of its own, as a node kind is.
var enumerations = []string{"RuleKind", "EventKind", "Alteration", "DurationKind"}

// TestEveryNodeKindIsExercised fails for a part of the IR that no rules test shows at work.
func TestEveryNodeKindIsExercised(t *testing.T) {
	for _, kind := range unexercised(t, Load("../../scenarios")) {
		t.Errorf("no passing scenario with a check uses an ability that has ir.%s: add one to scenarios/", kind)
	}
}

func TestUnexercisedKindsAreFound(t *testing.T) {
	const position = `
cards:
  - {name: Ghost, type: Creature — Spirit, pt: 1/1, text: "{0}: This creature phases out."}
players: [{name: A, battlefield: [Ghost]}, {name: B}]
`
	const used = "script: [{activate: '{0}'}]\n"
	for _, c := range []struct {
		name, rest string
		exercised  bool
	}{
		{"used and checked", used + "expect: [{card: Ghost, count: 0}]", true},
		{"only present", "until: {turn: 1, step: main1}\nexpect: [{card: Ghost, count: 1}]", false},
		{"with no check", used, false},
		{"failing", used + "expect: [{card: Ghost, count: 1}]", false},
	} {
		scenarios := Read("f.yaml", strings.NewReader(position+c.rest))
		if err := scenarios[0].Err; err != nil {
			t.Fatal(err)
		}
		missing := unexercised(t, scenarios)
		for _, kind := range []string{"Alter", `Alteration("phase out")`} {
			if slices.Contains(missing, kind) == c.exercised {
				t.Errorf("%s: ir.%s counts as exercised: %v, want %v", c.name, kind, !c.exercised, c.exercised)
			}
		}
	}
}

// unexercised lists the kinds that are in no ability that one of the scenarios uses on its way to a checked result.
func unexercised(t *testing.T, scenarios []*Scenario) []string {
	t.Helper()
	missing := declaredKinds(t)
	for _, s := range scenarios {
		if len(s.expect) == 0 && !slices.ContainsFunc(s.script, func(m move) bool { return len(m.checks) > 0 }) {
			continue
		}
		for _, used := range usedBy(s) {
			for _, kind := range kindsIn(used) {
				delete(missing, kind)
			}
		}
	}
	return slices.Sorted(maps.Keys(missing))
}

// usedBy lists the abilities that resolved or applied in the run by which a scenario passes. It is nil for one
// that does not pass.
func usedBy(s *Scenario) (used []ir.Ability) {
	t, _ := starterRunner.lay(s)
	if t == nil {
		return nil
	}
	passing, v := t.search(context.Background())
	if v.status != Pass {
		return nil
	}
	worked := map[game.Part]bool{}
	t.observe = func(g *game.Game) {
		g.Observer = func(part game.Part, how game.Progress) { worked[part] = worked[part] || how == game.Worked }
	}
	t.play(passing.departures, false)
	for part, did := range worked {
		if ability := part.Ability(); did && ability != nil {
			used = append(used, ability)
		}
	}
	for _, entry := range t.entries {
		// A keyword is used when something that it stands for is.
		ir.Walk(entry.Meaning, func(node any) bool {
			keyword, _ := node.(ir.Keyword)
			for _, part := range keyword.Abilities {
				if slices.ContainsFunc(used, func(a ir.Ability) bool { return reflect.DeepEqual(a, part) }) {
					used = append(used, keyword)
				}
			}
			return true
		})
	}
	return used
}

// kindsIn leaves out the abilities that root only grants, which may never have been used.
func kindsIn(root ir.Ability) (kinds []string) {
	ir.Walk(root, func(node any) bool {
		if _, isAbility := node.(ir.Ability); isAbility && len(kinds) > 0 {
			return false
		}
		v := reflect.ValueOf(node)
		kinds = append(kinds, v.Type().Name())
		for _, field := range v.Fields() {
			if name := field.Type().Name(); slices.Contains(enumerations, name) {
				kinds = append(kinds, name+"("+strconv.Quote(field.String())+")")
			}
		}
		return true
	})
	return kinds
}

// declaredKinds reads the IR's source, so that a new kind needs no entry here.
func declaredKinds(t *testing.T) map[string]bool {
	t.Helper()
	paths, err := filepath.Glob("../ir/*.go")
	if err != nil {
		t.Fatal(err)
	}
	kinds := map[string]bool{}
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			switch n := node.(type) {
			case *ast.FuncDecl:
				// The method that makes a type one of a family.
				if n.Recv != nil && (len(n.Body.List) == 0 || n.Name.Name == "effect" || n.Name.Name == "continuous") {
					kinds[n.Recv.List[0].Type.(*ast.Ident).Name] = true
				}
			case *ast.ValueSpec:
				if of, ok := n.Type.(*ast.Ident); ok && len(n.Values) == 1 && slices.Contains(enumerations, of.Name) {
					kinds[of.Name+"("+n.Values[0].(*ast.BasicLit).Value+")"] = true
				}
			}
		}
	}
	return kinds
}

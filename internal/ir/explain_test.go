package ir

import (
	"go/ast"
	"go/parser"
	gotoken "go/token"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

var nodes = []any{
	Spell{}, Activated{}, Triggered{}, Static{}, Enchant{}, Opening{}, Keyword{},
	Self{}, Grantor{}, You{}, Actor{}, Bound{}, Linked{}, All{}, Related{}, Top{}, TopUntil{}, Pick{}, Union{},
	And{}, Or{}, Not{}, In{}, HasType{}, HasSubtype{}, HasColor{}, HasKeyword{}, Named{}, Is{}, Among{}, Has{}, Measures{},
	Shares{}, OfChosen{}, Where{},
	Number{}, X{}, Result{}, Count{}, Measure{}, Variety{}, Calc{}, ChosenNumber{}, History{}, AsCast{}, Resolutions{},
	Compare{}, Fits{}, Done{}, During{}, Both{}, Either{}, Unless{},
	Deal{}, Fight{}, ChangeLife{}, ExchangeLife{}, Amend{}, Prevent{}, OncePerTurn{}, DoubleX{}, Bond{}, Emblem{}, Become{},
	AddPhases{}, Venture{}, Restart{}, Craft{}, Recipient{}, AddMana{}, PayMana{}, Create{}, Tap{}, PutCounters{},
	MoveCounters{}, RemoveCounters{}, Attach{}, Alter{}, Mark{}, Prepare{}, Play{}, Retarget{}, Copy{}, Move{}, Show{},
	Search{}, Remember{}, Draw{}, Shuffle{}, Seq{}, Bind{}, If{}, May{}, OneOf{}, ForEach{}, Repeat{}, Again{}, Action{},
	Later{}, Apply{}, Choose{}, ChooseSource{}, ChooseValue{}, Reword{}, ChooseNumber{}, ChooseX{}, Flip{}, Roll{}, Vote{},
	Modify{}, ExtraCost{}, CostChange{}, Replace{}, Retrigger{}, Forbid{}, Require{}, Rule{}, Splice{}, Permit{}, AltCost{},
	Grant{},
	BecomeCopy{}, SetController{}, SetName{}, RemoveManaCost{}, ChangeTypes{}, ChangeColors{}, AddAbilities{},
	RemoveAbilities{}, SetSize{}, Boost{}, SwitchSize{},
}

func explainNode(node any) string {
	switch n := node.(type) {
	case Card:
		return ExplainCard(&n)
	case Ability:
		return Explain(n)
	case Ref:
		return ref(n)
	case Filter:
		return filter(n)
	case Amount:
		return amount(n)
	case Cond:
		return cond(n)
	case Effect:
		return effect(n)
	case Continuous:
		return continuous(n)
	}
	return change(node.(Change))
}

func TestEveryNodeIsListed(t *testing.T) {
	families := []string{"ability", "ref", "filter", "amount", "cond", "effect", "continuous", "change"}
	paths, _ := filepath.Glob("*.go")
	found := 0
	for _, path := range paths {
		file, err := parser.ParseFile(gotoken.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && f.Recv != nil && slices.Contains(families, f.Name.Name) {
				found++
				name := f.Recv.List[0].Type.(*ast.Ident).Name
				if !slices.ContainsFunc(nodes, func(n any) bool { return reflect.TypeOf(n).Name() == name }) {
					t.Errorf("%s is missing from the list of nodes", name)
				}
			}
		}
	}
	if found != len(nodes) {
		t.Errorf("found %d nodes in the source, and %d are listed", found, len(nodes))
	}
}

// samples are two different values of each family.
var samples = [][2]any{
	{Keyword{Name: "flying"}, Keyword{Name: "haste"}}, {Self{}, You{}}, {Is{IsTapped}, Is{IsToken}}, {Number{7}, X{}},
	{Done{1}, Done{2}}, {Flip{By: You{}}, Shuffle{You{}}}, {Require{}, Forbid{}}, {SwitchSize{}, SetName{"N"}},
	{mtg.Cost{{Generic: 1}}, mtg.Cost{{Generic: 2}}},
}

// fill sets every leaf under v to its first or second sample, and returns the leaves by path.
func fill(v reflect.Value, path string, which int, leaves map[string]reflect.Value) {
	for _, pair := range samples {
		if sample := reflect.ValueOf(pair[which]); v.Kind() != reflect.Struct && sample.Type().AssignableTo(v.Type()) {
			v.Set(sample)
			leaves[path] = v
			return
		}
	}
	for _, inner := range []string{".Also", ".Back"} {
		if outer, ok := strings.CutSuffix(path, inner); ok && strings.Contains(outer, inner) { // a node inside its like
			return
		}
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			if name := v.Type().Field(i).Name; name != "Text" {
				fill(v.Field(i), path+"."+name, which, leaves)
			}
		}
		return
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), path, which, leaves)
		return
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0), path, which, leaves)
		return
	case reflect.Bool:
		v.SetBool(which == 0)
	case reflect.String:
		v.SetString([]string{"first", "second"}[which])
	case reflect.Int:
		v.SetInt(int64(which + 2))
	default:
		v.SetUint(uint64(which + 1))
	}
	leaves[path] = v
}

// With all the other fields set, and with none of them set, each field changes both the explanation and the JSON.
func TestEveryFieldShows(t *testing.T) {
	for _, node := range append([]any{Card{}}, nodes...) {
		kind := reflect.TypeOf(node)
		subject, leaves, others := reflect.New(kind).Elem(), map[string]reflect.Value{}, map[string]reflect.Value{}
		fill(subject, kind.Name(), 0, leaves)
		fill(reflect.New(kind).Elem(), kind.Name(), 1, others)
		shows := func(path string, to reflect.Value) {
			leaf := leaves[path]
			was := reflect.New(leaf.Type()).Elem()
			was.Set(leaf)
			text, meaning := explainNode(subject.Interface()), string(JSON(subject.Interface()))
			leaf.Set(to)
			if explainNode(subject.Interface()) == text {
				t.Errorf("%s does not show in the explanation %q", path, text)
			}
			if string(JSON(subject.Interface())) == meaning {
				t.Errorf("%s does not show in the JSON %s", path, meaning)
			}
			leaf.Set(was)
		}
		if text := explainNode(subject.Interface()); strings.Contains(text, unexplained(node)) {
			t.Errorf("%s has no wording", kind.Name())
		}
		for path := range leaves {
			shows(path, others[path])
		}
		fill(reflect.New(kind).Elem(), kind.Name(), 0, others)
		for _, leaf := range leaves {
			leaf.SetZero()
		}
		for path := range leaves {
			shows(path, others[path])
		}
	}
}

var drain = Triggered{
	Text:  "When ~ dies, target player loses 2 life.",
	Zones: mtg.Battlefield,
	Triggers: []Trigger{{Event: Event{
		Kind: Moves, Object: Among{Self{}}, From: mtg.Battlefield, To: mtg.Graveyard,
	}}},
	Body: Body{Modes: []Mode{{
		Targets: []Target{{Slot: 1, Filter: Is{IsPlayer}, Min: Number{1}, Max: Number{1}}},
		Do:      ChangeLife{By: Bound{1}, How: Lose, Amount: Number{2}},
	}}},
}

func TestExplain(t *testing.T) {
	want := "Triggered, on the battlefield: whenever ‹this dies›: " +
		"target [1] is 1 player; [1] will lose 2 life."
	if got := Explain(drain); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestJSON(t *testing.T) {
	card := Card{Faces: []Face{
		{Abilities: []Ability{Keyword{Text: "Flying", Name: "flying"}}},
		{Abilities: []Ability{Static{Zones: mtg.Anywhere, If: Compare{Number{0}, Equal, X{}}, Effects: []Continuous{}}}},
	}}
	want := []string{
		`{"node":"Keyword","name":"flying"}`,
		`{"face":2,"node":"Static","zones":"anywhere","if":{"node":"Compare","a":{"node":"Number"},"op":"=","b":{"node":"X"}}}`,
	}
	var got []string
	for _, meaning := range card.AbilitiesJSON() {
		got = append(got, string(meaning))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestWalk(t *testing.T) {
	var seen []string
	Walk(&drain, func(node any) bool {
		seen = append(seen, reflect.TypeOf(node).Name())
		_, isTarget := node.(Target)
		return !isTarget
	})
	want := "Triggered Trigger Event Among Self Body Mode Target ChangeLife Bound Number"
	if got := strings.Join(seen, " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

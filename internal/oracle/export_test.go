package oracle

import (
	"reflect"
	"slices"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// DropCondition makes the rule for "if …, …" read its condition and do nothing with it, until the test ends.
func DropCondition(t *testing.T) {
	prepare()
	i := slices.IndexFunc(instructions.rules, func(r *rule) bool { return r.pattern == "if {condition}, {instructions}" })
	if i < 0 {
		t.Fatal("the grammar has no such rule")
	}
	r := instructions.rules[i]
	sound := *r
	t.Cleanup(func() { *r = sound })
	r.build = func(_ ir.Cond, e ir.Effect) ir.Effect { return e }
	if err := r.checkTypes([]reflect.Type{reflect.TypeFor[ir.Cond](), reflect.TypeFor[ir.Effect]()}); err != nil {
		t.Fatal(err)
	}
}

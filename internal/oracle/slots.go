package oracle

import (
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

var (
	abilityType = reflect.TypeFor[ir.Ability]()
	irPackage   = abilityType.PkgPath()
)

// rewrite copies root with f applied to each part whose declared type is N, innermost first. It does not enter the
// abilities that root grants, which have their own "you", X and slots.
func rewrite[N, T any](root T, f func(N) N) T {
	w := rewriter{reflect.TypeFor[N](), func(v reflect.Value) {
		p := v.Addr().Interface().(*N)
		*p = f(*p)
	}}
	w.change(reflect.ValueOf(&root).Elem(), true)
	return root
}

type rewriter struct {
	target reflect.Type
	apply  func(reflect.Value)
}

func (w *rewriter) change(v reflect.Value, root bool) {
	switch t := v.Type(); {
	case v.Kind() != reflect.Struct && v.IsZero():
		return
	case t == abilityType && !root:
	case v.Kind() == reflect.Interface && v.Elem().Type().Size() > 0:
		inner := reflect.New(v.Elem().Type()).Elem()
		inner.Set(v.Elem())
		w.change(inner, false)
		v.Set(inner)
	case v.Kind() == reflect.Pointer:
		inner := reflect.New(t.Elem())
		inner.Elem().Set(v.Elem())
		w.change(inner.Elem(), false)
		v.Set(inner)
	case v.Kind() == reflect.Slice && (t.Elem().PkgPath() == irPackage):
		v.Set(reflect.AppendSlice(reflect.MakeSlice(t, 0, v.Len()), v))
		for i := range v.Len() {
			w.change(v.Index(i), root)
		}
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			w.change(v.Field(i), false)
		}
	}
	if v.Type() == w.target && (!root || w.target != abilityType) && !v.IsZero() {
		w.apply(v)
	}
}

// inspect visits the nodes of root, but not those of the abilities that it grants.
func inspect(root any, visit func(any)) {
	ir.Walk(root, func(n any) bool {
		visit(n)
		switch n := n.(type) {
		case ir.AddAbilities:
			inspect([]any{n.Chosen, n.Of}, visit)
			return false
		case ir.Emblem:
			inspect(n.By, visit)
			return false
		case ir.Keyword:
			return false
		case ir.Token:
			inspect([]ir.Amount{n.Power, n.Toughness}, visit)
			return false
		case ir.Grant:
			inspect(n.Spell, visit)
			return false
		}
		return true
	})
}

// contains reports whether root has a node of type N.
func contains[N any](root any) bool {
	found := false
	inspect(root, func(n any) {
		_, is := n.(N)
		found = found || is
	})
	return found
}

// slotRead is the slot that a node reads, or 0.
func slotRead(n any) ir.Slot {
	switch n := n.(type) {
	case ir.Bound:
		return n.Slot
	case ir.Result:
		return n.Slot
	case ir.Done:
		return n.Slot
	case ir.Choice:
		return n.Slot
	}
	return 0
}

// reads reports whether root reads a slot that passes the test.
func reads(root any, test func(ir.Slot) bool) bool {
	found := false
	inspect(root, func(n any) { found = found || slotRead(n) != 0 && test(slotRead(n)) })
	return found
}

// bindings lists the slots in which root stores outcomes.
func bindings(root any) []ir.Slot {
	var list []ir.Slot
	inspect(root, func(n any) {
		if b, ok := n.(ir.Bind); ok {
			list = append(list, b.Slot)
		}
	})
	return list
}

// tidy drops the slots that nothing reads, and numbers the others from 1. Constructors store everything that a later
// sentence might mention, since they cannot know what it will.
func tidy[T any](root T) T {
	var needed []ir.Slot
	for again := true; again; {
		needed, again = needed[:0], false
		inspect(root, func(n any) {
			slot := slotRead(n)
			switch n := n.(type) {
			case ir.Target:
				slot = n.Slot
			case ir.ForEach:
				slot = n.Slot
			case ir.Where:
				slot = n.Slot
			case ir.Action:
				slot = n.Slot
			}
			needed = append(needed, slot)
		})
		root = rewrite(root, func(e ir.Effect) ir.Effect {
			switch e := e.(type) {
			case ir.Seq:
				if !e.AtOnce {
					return seq(e.Steps...)
				}
			case ir.May: // "… unless they pay {X}, where X is its mana value" needs the note of "it" first
				if steps := stepsOf(e.Else); len(steps) > 1 && isNote(unbind(steps[0])) && readsOutcome(e.Do, steps[0]) {
					e.Else = seq(steps[1:]...)
					return seq(steps[0], e)
				}
			case ir.Bind:
				if slices.Contains(needed, e.Slot) {
					break
				}
				if isNote(e.Do) {
					again = again || reads(e.Do, func(ir.Slot) bool { return true })
					return ir.Seq{}
				}
				return e.Do
			}
			return e
		})
	}
	var order []ir.Slot
	return rewrite(root, func(slot ir.Slot) ir.Slot {
		if !slices.Contains(needed, slot) {
			return 0
		}
		if !slices.Contains(order, slot) {
			order = append(order, slot)
		}
		return ir.Slot(slices.Index(order, slot) + 1)
	})
}

// dangles reports whether root reads a slot that nothing in it fills.
func dangles[T any](root T) bool {
	balance := map[ir.Slot]int{}
	inspect(root, func(n any) {
		if slot := slotRead(n); slot != 0 {
			balance[slot]--
		}
		if c, ok := n.(ir.ChooseValue); ok {
			balance[c.Into.Slot]++
		}
	})
	if len(balance) == 0 {
		return false
	}
	rewrite(root, func(slot ir.Slot) ir.Slot { balance[slot]++; return slot })
	delete(balance, 0)
	for _, writers := range balance {
		if writers <= 0 {
			return true
		}
	}
	return false
}

// writes reports whether something in an effect fills a slot.
func writes(e ir.Effect, slot ir.Slot) bool {
	balance := 0
	inspect(e, func(n any) { balance -= btoi(slotRead(n) == slot) })
	rewrite(e, func(other ir.Slot) ir.Slot { balance += btoi(other == slot); return other })
	return balance > 0
}

// isNote reports whether an effect does nothing but yield something for Bind to store: a choice with only one answer.
func isNote(e ir.Effect) bool {
	switch e := e.(type) {
	case ir.Choose:
		return !contains[ir.Pick](e.What)
	case ir.ChooseNumber:
		return reflect.DeepEqual(e.Min, e.Max)
	}
	return false
}

// sameMeaning reports whether two readings of the same words come to the same thing.
func sameMeaning(a *scope, x any, b *scope, y any) bool {
	if reflect.DeepEqual(x, y) && reflect.DeepEqual(a.targets, b.targets) && reflect.DeepEqual(a.steps, b.steps) {
		return true
	}
	first, ok := x.([]ir.Ability)
	return ok && len(a.steps)+len(b.steps) == 0 && reflect.DeepEqual(tidyEach(first), tidyEach(y.([]ir.Ability)))
}

// tidyEach tidies abilities, and those that they grant.
func tidyEach(abilities []ir.Ability) []ir.Ability {
	var list []ir.Ability
	for _, a := range abilities {
		list = append(list, tidyAbility(a))
	}
	return list
}

func tidyAbility(a ir.Ability) ir.Ability {
	if k, ok := a.(ir.Keyword); ok {
		k.Abilities = tidyEach(k.Abilities)
		return k
	}
	return tidyGranted(tidy(a))
}

func tidyGranted(a ir.Ability) ir.Ability {
	if contains[ir.AddAbilities](a) || contains[ir.Token](a) || contains[ir.Grant](a) || contains[ir.Emblem](a) {
		return rewrite(a, tidyAbility)
	}
	return a
}

// unbind is an effect without the Bind that stores its outcome.
func unbind(e ir.Effect) ir.Effect {
	if b, ok := e.(ir.Bind); ok {
		return b.Do
	}
	return e
}

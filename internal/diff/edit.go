package diff

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// edit is one difference between two trees of JSON. Its change names the nearest node and the field, and leaves out
// numbers and whatever lies deeper, so that one change to a rule reads the same on all the cards that use it.
type edit struct {
	change   string
	old, now any
}

// editsOf lists the differences in meaning of a card that is supported on both sides.
func editsOf(old, now Card) []edit {
	if !old.Supported || !now.Supported || bytes.Equal(old.Abilities, now.Abilities) {
		return nil
	}
	return edits("abilities", decode(old.Abilities), decode(now.Abilities))
}

func edits(place string, old, now any) []edit {
	if reflect.DeepEqual(old, now) {
		return nil
	}
	oldList, wasList := old.([]any)
	nowList, isList := now.([]any)
	oldFields, wasObject := old.(map[string]any)
	nowFields, isObject := now.(map[string]any)
	switch {
	case (wasList || old == nil) && (isList || now == nil) && len(oldList)+len(nowList) > 0:
		return listEdits(place, oldList, nowList)
	case old == nil:
		return []edit{{place + ": added " + sketch(now), old, now}}
	case now == nil:
		return []edit{{place + ": removed " + sketch(old), old, now}}
	case wasObject && isObject && kind(old) == kind(now):
		return fieldEdits(place, oldFields, nowFields)
	case kind(old) != "" && holds(old, now):
		return []edit{{"no longer inside " + kind(old), old, now}}
	case kind(now) != "" && holds(now, old):
		return []edit{{"now inside " + kind(now), old, now}}
	}
	return []edit{{place + ": " + sketch(old) + " → " + sketch(now), old, now}}
}

func fieldEdits(place string, old, now map[string]any) (found []edit) {
	if k := kind(old); k != "" {
		place = k
	}
	both := maps.Clone(old)
	maps.Copy(both, now)
	for _, field := range slices.Sorted(maps.Keys(both)) {
		found = append(found, edits(place+"."+field, old[field], now[field])...)
	}
	return found
}

// listEdits sets aside the items that both lists have, and pairs the others: by position if they are as many, or else by
// kind.
func listEdits(place string, old, now []any) (found []edit) {
	oldShared, gone := partition(old, now)
	nowShared, come := partition(now, old)
	if !slices.Equal(oldShared, nowShared) {
		found = append(found, edit{place + ": reordered", old, now})
	}
	byPosition := len(gone) == len(come)
	for _, item := range gone {
		i := slices.IndexFunc(come, func(other any) bool { return byPosition || kind(other) == kind(item) })
		if i < 0 {
			found = append(found, edit{place + ": removed " + sketch(item), item, nil})
			continue
		}
		found = append(found, edits(place, item, come[i])...)
		come = slices.Delete(come, i, i+1)
	}
	for _, item := range come {
		found = append(found, edit{place + ": added " + sketch(item), nil, item})
	}
	return found
}

// partition divides a list into the JSON of the items that the other list has too, and the rest.
func partition(list, other []any) (shared []string, own []any) {
	unmatched := map[string]int{}
	for _, item := range other {
		unmatched[encode(item)]++
	}
	for _, item := range list {
		if key := encode(item); unmatched[key] > 0 {
			unmatched[key]--
			shared = append(shared, key)
		} else {
			own = append(own, item)
		}
	}
	return shared, own
}

// holds reports whether a field of the node is the value, or is a list with it.
func holds(node, value any) bool {
	same := func(v any) bool { return reflect.DeepEqual(v, value) }
	for _, field := range node.(map[string]any) {
		if list, _ := field.([]any); same(field) || slices.ContainsFunc(list, same) {
			return true
		}
	}
	return false
}

// kind is the kind of an IR node, or empty for any other value.
func kind(value any) string {
	fields, _ := value.(map[string]any)
	name, _ := fields["node"].(string)
	return name
}

func sketch(value any) string {
	switch value.(type) {
	case json.Number:
		return "a number"
	case []any:
		return "a list"
	case map[string]any:
		if k := kind(value); k != "" {
			return k
		}
		return "{…}"
	}
	return encode(value)
}

func decode(data json.RawMessage) (value any) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	_ = decoder.Decode(&value) // it was checked when its line was read
	return value
}

func encode(value any) string {
	if value == nil {
		return ""
	}
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // what was decoded can be encoded
	return strings.TrimSuffix(b.String(), "\n")
}

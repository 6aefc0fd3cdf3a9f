package ir

import (
	"bytes"
	"encoding"
	"encoding/json"
	"reflect"
	"strconv"
	"strings"
)

// JSON is the meaning of a node, or of a slice of them: each node's kind under "node", then those of its fields that are
// set, in order. Text is left out, so two nodes mean the same if they have the same JSON.
func JSON(node any) json.RawMessage {
	var b bytes.Buffer
	writeJSON(&b, reflect.ValueOf(&node).Elem())
	return b.Bytes()
}

// AbilitiesJSON lists the JSON of every ability of a card. Those of a face after the first begin with its number.
func (c *Card) AbilitiesJSON() []json.RawMessage {
	list := []json.RawMessage{}
	for i, face := range c.Faces {
		for _, ability := range face.Abilities {
			meaning := JSON(ability)
			if i > 0 {
				meaning = append([]byte(`{"face":`+strconv.Itoa(i+1)+","), meaning[1:]...)
			}
			list = append(list, meaning)
		}
	}
	return list
}

func writeJSON(b *bytes.Buffer, v reflect.Value) {
	inFamily := v.Kind() == reflect.Interface
	for v.Kind() == reflect.Interface || v.Kind() == reflect.Pointer {
		v = v.Elem()
	}
	if !v.IsValid() {
		b.WriteString("null")
		return
	}
	isWord := v.Type().Implements(reflect.TypeFor[encoding.TextMarshaler]())
	switch {
	case v.Kind() == reflect.Struct && !isWord:
		writeFields(b, v, inFamily)
	case v.Kind() == reflect.Slice && !isWord:
		b.WriteByte('[')
		for i := range v.Len() {
			separate(b, '[')
			writeJSON(b, v.Index(i))
		}
		b.WriteByte(']')
	default:
		leaf, err := json.Marshal(v.Interface())
		if err != nil {
			panic(err) // a leaf is a word, a number or a truth value
		}
		b.Write(leaf)
	}
}

func writeFields(b *bytes.Buffer, v reflect.Value, withKind bool) {
	b.WriteByte('{')
	if withKind {
		b.WriteString(`"node":"` + v.Type().Name() + `"`)
	}
	for i := range v.NumField() {
		name, field := v.Type().Field(i).Name, v.Field(i)
		if name == "Text" || field.IsZero() || field.Kind() == reflect.Slice && field.Len() == 0 {
			continue
		}
		separate(b, '{')
		b.WriteString(`"` + strings.ToLower(name[:1]) + name[1:] + `":`)
		writeJSON(b, field)
	}
	b.WriteByte('}')
}

// separate writes a comma, unless a list or object has only just been opened.
func separate(b *bytes.Buffer, opening byte) {
	if b.Bytes()[b.Len()-1] != opening {
		b.WriteByte(',')
	}
}

// Command wiregen prints the TypeScript types of everything that the server and the client exchange.
package main

import (
	"cmp"
	"fmt"
	"log"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/server"
)

// renamed keeps Go's names from hiding the browser's.
var renamed = map[string]string{"Object": "GameObject", "Request": "TableRequest", "Option": "QuestionOption"}

// prefixes keep some packages' names apart from the others'.
var prefixes = map[string]string{"lab": "Lab", "sim": "Sim"}

type generator struct {
	types map[string]reflect.Type
	texts map[string]string
}

func main() {
	g := generator{map[string]reflect.Type{}, map[string]string{}}
	for _, t := range server.WireTypes {
		g.typeOf(t)
	}
	fmt.Println("// Generated from the Go types by internal/server/wiregen.")
	for _, name := range slices.Sorted(maps.Keys(g.texts)) {
		fmt.Printf("\nexport interface %s {\n%s}\n", name, g.texts[name])
	}
}

func (g generator) typeOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.String:
		return "string"
	case reflect.Pointer:
		return g.typeOf(t.Elem())
	case reflect.Slice, reflect.Array:
		if t.Elem().Kind() == reflect.Uint8 { // bytes travel as base64
			return "string"
		}
		return g.typeOf(t.Elem()) + "[]"
	case reflect.Map:
		return "Record<string, " + g.typeOf(t.Elem()) + ">"
	case reflect.Interface:
		return "unknown"
	case reflect.Struct:
		if t == reflect.TypeFor[time.Time]() { // RFC 3339
			return "string"
		}
		return g.declare(t)
	}
	return "number"
}

func (g generator) declare(t reflect.Type) string {
	if t.NumField() == 0 {
		return "unknown"
	}
	name := prefixes[path.Base(t.PkgPath())] + cmp.Or(renamed[t.Name()], strings.ToUpper(t.Name()[:1])+t.Name()[1:])
	if known, ok := g.types[name]; ok {
		if known != t {
			log.Fatalf("%v and %v would both be called %s", known, t, name)
		}
		return name
	}
	g.types[name] = t
	var text strings.Builder
	for _, f := range reflect.VisibleFields(t) {
		key, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		if !f.IsExported() || f.Anonymous && key == "" || key == "-" {
			continue
		}
		if key = cmp.Or(key, f.Name); strings.Contains(options, "omit") {
			key += "?"
		}
		kind := g.typeOf(f.Type)
		if words := strings.Fields(f.Tag.Get("oneof")); len(words) > 0 {
			kind = `"` + strings.Join(words, `" | "`) + `"`
		}
		fmt.Fprintf(&text, "  %s: %s;\n", key, kind)
	}
	g.texts[name] = text.String()
	return name
}

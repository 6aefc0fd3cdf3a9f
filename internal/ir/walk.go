package ir

import "reflect"

// Walk calls visit for node and for every struct of this package inside it, parents first and fields in order. That
// includes the parts that belong to no family, such as Event and Target, unless they are zero. Each is passed by value.
// If visit returns false, what is inside that one is skipped. Node may also be a pointer or a slice.
//
// It uses reflection, so it is for loading and analysis, not for play.
func Walk(node any, visit func(any) bool) { walk(reflect.ValueOf(node), visit) }

var packagePath = reflect.TypeFor[Card]().PkgPath()

func walk(v reflect.Value, visit func(any) bool) {
	switch v.Kind() {
	case reflect.Interface, reflect.Pointer:
		walk(v.Elem(), visit)
	case reflect.Slice:
		for i := range v.Len() {
			walk(v.Index(i), visit)
		}
	case reflect.Struct:
		if v.Type().PkgPath() != packagePath || !visit(v.Interface()) {
			return
		}
		for i := range v.NumField() {
			if field := v.Field(i); !field.IsZero() {
				walk(field, visit)
			}
		}
	}
}

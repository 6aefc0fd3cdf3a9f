package ir

import (
	"go/ast"
	"go/importer"
	"go/parser"
	gotoken "go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

const engineDir = "../game"

// implied is what the engine has no need to look at, and why.
var implied = map[string]string{
	"Face.HasSize":    "what has no printed power and toughness has 0 for each (CR 208.5)",
	"NoncombatDamage": "what is left of DamageKind",
	"ThisTurn":        "what is left of Period",
}

// TestEngineReadsAllOfTheIR fails for a node kind, field or enumeration value that the engine never looks at. The compiler
// could write it, and the card would then be supported and do less than it says.
func TestEngineReadsAllOfTheIR(t *testing.T) {
	missing := unread(t, engineSource(t))
	for _, name := range missing {
		if implied[name] == "" {
			t.Errorf("the engine never reads ir.%s: carry it out, or remove it", name)
		}
	}
	for name := range implied {
		if !slices.Contains(missing, name) {
			t.Errorf("ir.%s is read or gone: take it off the list of what is implied", name)
		}
	}
}

func TestUnreadIRIsFound(t *testing.T) {
	const header = "package game\nimport \"github.com/verbatim-mtg/verbatim/internal/ir\"\nfunc need(bool, string) {}\n"
	const reads = `func f(e ir.Effect) bool {
		switch m := e.(type) { case ir.Alter: return m.How == ir.PhaseOut }
		return false
	}`
	for _, c := range []struct {
		name, file, source string
		read               bool
	}{
		{"a switch, a selector and a comparison", "effect.go", reads, true},
		{"a check of form", "link_form.go", reads, false},
		{"a refusal", "effect.go", `func f(e ir.Effect) { need(e.(ir.Alter).How != ir.PhaseOut, "") }`, false},
		{"a literal", "effect.go", `var e ir.Effect = ir.Alter{How: ir.PhaseOut}`, false},
		{"an assignment", "effect.go", `func f(m *ir.Alter) { m.How = ir.PhaseOut }`, false},
	} {
		missing := unread(t, map[string]string{c.file: header + c.source})
		for _, name := range []string{"Alter", "Alter.How", "PhaseOut"} {
			if slices.Contains(missing, name) == c.read {
				t.Errorf("%s: ir.%s counts as read: %v, want %v", c.name, name, !c.read, c.read)
			}
		}
		for _, name := range []string{"Tap", "Alter.What", "Transform"} {
			if !slices.Contains(missing, name) {
				t.Errorf("%s: ir.%s counts as read, and is not mentioned", c.name, name)
			}
		}
	}
}

func engineSource(t *testing.T) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(engineDir)
	if err != nil {
		t.Fatal(err)
	}
	source := map[string]string{}
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			text, err := os.ReadFile(filepath.Join(engineDir, name))
			if err != nil {
				t.Fatal(err)
			}
			source[name] = string(text)
		}
	}
	return source
}

// exportFiles finds the compiled form of each package that the engine imports, which is far quicker than checking them
// from source.
var exportFiles = sync.OnceValues(func() (map[string]string, error) {
	list := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", engineDir)
	list.Stderr = os.Stderr
	out, err := list.Output()
	files := map[string]string{}
	for line := range strings.Lines(string(out)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		files[path] = file
	}
	return files, err
})

// unread type-checks a package, given by file name, and lists the parts of the IR that it does not read.
func unread(t *testing.T, source map[string]string) []string {
	t.Helper()
	exports, err := exportFiles()
	if err != nil {
		t.Fatal(err)
	}
	positions := gotoken.NewFileSet()
	imports := importer.ForCompiler(positions, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	var files []*ast.File
	for name, text := range source {
		file, err := parser.ParseFile(positions, name, text, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	r := reading{read: map[types.Object]bool{}}
	r.Uses, r.Types = map[*ast.Ident]types.Object{}, map[ast.Expr]types.TypeAndValue{}
	if _, err := (&types.Config{Importer: imports}).Check("game", positions, files, &r.Info); err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if positions.File(file.Pos()).Name() != "link_form.go" {
			ast.Inspect(file, r.visit)
		}
	}
	ir, err := imports.Import(packagePath)
	if err != nil {
		t.Fatal(err)
	}
	var missing []string
	for name, part := range partsOf(ir) {
		if !r.read[part] {
			missing = append(missing, name)
		}
	}
	slices.Sort(missing)
	return missing
}

// partsOf names the constants, the node kinds and the fields of all structs.
func partsOf(ir *types.Package) map[string]types.Object {
	parts := map[string]types.Object{}
	for _, name := range ir.Scope().Names() {
		object := ir.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		switch object.(type) {
		case *types.Const:
			parts[name] = object
		case *types.TypeName:
			fields, isStruct := object.Type().Underlying().(*types.Struct)
			if !isStruct {
				continue
			}
			if types.NewMethodSet(object.Type()).Len() > 0 { // the method that makes it one of a family
				parts[name] = object
			}
			for field := range fields.Fields() {
				parts[name+"."+field.Name()] = field
			}
		}
	}
	return parts
}

// reading collects what a package reads. Building IR is not reading it, and neither is refusing it.
type reading struct {
	types.Info
	read map[types.Object]bool
}

func (r *reading) visit(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.CallExpr:
		callee, _ := n.Fun.(*ast.Ident)
		return callee == nil || callee.Name != "need" && callee.Name != "refuse"
	case *ast.TypeAssertExpr:
		r.kind(n.Type)
	case *ast.CaseClause:
		for _, e := range n.List {
			r.kind(e)
		}
	case *ast.CompositeLit:
		named, _ := r.TypeOf(n).(*types.Named)
		if named == nil || named.Obj().Pkg().Path() != packagePath {
			return true
		}
		for _, element := range n.Elts {
			if pair, ok := element.(*ast.KeyValueExpr); ok {
				element = pair.Value
			}
			r.stored(element)
		}
		return false
	case *ast.AssignStmt:
		for i, left := range n.Lhs {
			field, _ := left.(*ast.SelectorExpr)
			if field != nil && r.Uses[field.Sel].Pkg().Path() == packagePath && len(n.Lhs) == len(n.Rhs) {
				r.stored(n.Rhs[i])
				continue
			}
			ast.Inspect(left, r.visit)
			ast.Inspect(n.Rhs[min(i, len(n.Rhs)-1)], r.visit)
		}
		return false
	case *ast.SelectorExpr:
		if _, isType := r.Uses[n.Sel].(*types.TypeName); !isType {
			r.read[r.Uses[n.Sel]] = true
		}
	}
	return true
}

// kind notes a test for a node kind.
func (r *reading) kind(e ast.Expr) {
	if named, ok := r.Types[e].Type.(*types.Named); ok && r.Types[e].IsType() {
		r.read[named.Obj()] = true
	}
}

// stored visits a value that is being put into a node.
func (r *reading) stored(e ast.Expr) {
	if r.Types[e].Value == nil {
		ast.Inspect(e, r.visit)
	}
}

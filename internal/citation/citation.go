// Package citation finds the rule numbers that the project's files cite and the Comprehensive Rules lack.
//
// A citation is anything shaped like 613.7n that is not a measurement, or a section after "CR", as in CR 614, 615.
package citation

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	heading  = regexp.MustCompile(`(?m)^(\d{3}(?:\.\d+[a-z]{0,2})?)[.\s]`)
	decimal  = regexp.MustCompile(`(\d+(?:[.,]\d+)*[a-z]*)(%| ?(?:µs|[mn]s|seconds|[kMG]i?B)\b| s\b)?`)
	rule     = regexp.MustCompile(`^[1-9]\d\d\.\d+[a-z]{0,2}$`)
	sections = regexp.MustCompile(`\bCR \d{3}\b[.\w]*(?:(?:,| and| to) \d{3}\b[.\w]*)*|\brules: \[[^]]*\]`)
	section  = regexp.MustCompile(`^\d{3}$`)
)

// citing are the extensions of the files that are searched.
var citing = []string{".go", ".md", ".txt", ".txtar", ".yaml", ".yml", ".ts", ".tsx"}

// Rules is a set of rule and section numbers.
type Rules map[string]bool

// ReadRules finds the numbers that begin lines of the Comprehensive Rules.
func ReadRules(text string) Rules {
	rules := Rules{}
	for _, m := range heading.FindAllStringSubmatch(text, -1) {
		rules[m[1]] = true
	}
	return rules
}

// Check gives the number of citations in a tree of files, and a line for each that is not among the rules.
func (r Rules) Check(tree fs.FS) (cited int, unknown []string, err error) {
	err = fs.WalkDir(tree, ".", func(file string, e fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case e.Name() == ".git" && e.IsDir(), e.Name() == "node_modules":
			return fs.SkipDir
		case e.IsDir() || !slices.Contains(citing, path.Ext(file)):
			return nil
		}
		data, err := fs.ReadFile(tree, file)
		for i, line := range strings.Split(string(data), "\n") {
			for _, number := range citations(line) {
				if cited++; !r[number] {
					unknown = append(unknown, fmt.Sprintf("%s:%d: there is no rule %s", file, i+1, number))
				}
			}
		}
		return err
	})
	return cited, unknown, err
}

func citations(line string) []string {
	found := numbers(line, rule)
	for _, list := range sections.FindAllString(line, -1) {
		found = append(found, numbers(list, section)...)
	}
	return found
}

// numbers lists those of a shape that have no unit after them.
func numbers(text string, shape *regexp.Regexp) (found []string) {
	for _, m := range decimal.FindAllStringSubmatch(text, -1) {
		if m[2] == "" && shape.MatchString(m[1]) {
			found = append(found, m[1])
		}
	}
	return found
}

package citation

import (
	"regexp"
	"slices"
	"strings"
)

// Keyword is a keyword action (CR 701) or a keyword ability (CR 702).
type Keyword struct{ Rule, Name string }

// keywordHeading fits a title, which unlike a rule has no full stop at its end.
var keywordHeading = regexp.MustCompile(`(?m)^(70[12]\.\d+)\. ([^.\r\n]+)\r?$`)

// ReadKeywords lists the keywords of the Comprehensive Rules, in their order.
func ReadKeywords(text string) (list []Keyword) {
	for _, m := range keywordHeading.FindAllStringSubmatch(text, -1) {
		list = append(list, Keyword{m[1], strings.TrimSpace(m[2])})
	}
	return list
}

// Among says whether any of the rule numbers is the keyword's, or one of its subrules.
func (k Keyword) Among(rules []string) bool {
	return slices.ContainsFunc(rules, func(rule string) bool { return strings.TrimRight(rule, "abcdefghijklmnopqrstuvwxyz") == k.Rule })
}

package oracle

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// token is a word, a number, a symbol in braces or a punctuation mark.
type token struct {
	word    string // as patterns spell it: in lower case, and "a" for "an"
	text    string // as written
	at, end int    // in the passage's text
}

func (t token) capitalized() bool {
	r, _ := utf8.DecodeRuneInString(t.text)
	return unicode.IsUpper(r)
}

// passage is some text and its tokens: a paragraph of a card, or a line of the prelude.
type passage struct {
	text    string
	tokens  []token
	names   []string // what the card calls itself, longest first
	prelude bool
}

func newPassage(text string, names []string) *passage {
	return &passage{text: text, tokens: inlineCosts(closeQuotes(lex(text))), names: names}
}

var typography = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "−", "-", "–", "—", "\r", "", "\u00a0", " ")

// paragraphs cuts rules text into abilities, without their reminder text and ability words. A mode, or a row of a
// table of results, stays with the line above it.
func paragraphs(text string) []string {
	var list []string
	text = typography.Replace(text)
	for line := range strings.Lines(text) {
		line, reminders := cutReminders(line)
		if isAnchored(line, text) {
			list = append(list, line)
			continue
		}
		switch line = dropLabel(line, reminders); {
		case line == "":
		case len(list) > 0 && continuation.MatchString(line):
			list[len(list)-1] += "\n" + line
		default:
			list = append(list, line)
		}
	}
	return list
}

var continuation = regexp.MustCompile(`^(•|\{P\}|\+ \{|\d+(—\d+)? \|)`)

// cutReminders separates a line from what it has in parentheses (CR 207.2a). A parenthesis that is never closed
// stays, and no rule reads it.
func cutReminders(line string) (rest, reminders string) {
	for {
		before, after, _ := strings.Cut(line, "(")
		inside, after, closed := strings.Cut(after, ")")
		if !closed {
			return strings.TrimSpace(rest + line), reminders
		}
		rest, reminders, line = rest+strings.TrimRight(before, " "), reminders+inside, after
	}
}

// abilityWords mean nothing (CR 207.2c).
var abilityWords = strings.Split("adamant,addendum,alliance,battalion,bloodrush,celebration,channel,chroma,cohort,"+
	"constellation,converge,corrupted,council's dilemma,coven,delirium,descend 4,descend 8,disappear,domain,eerie,eminence,"+
	"enrage,fateful hour,fathomless descent,ferocious,flurry,formidable,grandeur,hellbent,heroic,imprint,infusion,inspired,"+
	"join forces,kinship,landfall,lieutenant,magecraft,metalcraft,morbid,opus,pack tactics,paradox,parley,radiance,raid,"+
	"rally,renew,repartee,revolt,secret council,spell mastery,strive,survival,sweep,tempting offer,threshold,undergrowth,"+
	"valiant,vivid,void,will of the council", ",")

// keywordLabels stand where an ability word would, but have rules.
var keywordLabels = []string{
	"boast", "companion", "exhaust", "forecast", "max speed", "power-up", "prize", "solved", "to solve", "visit",
	"team cloudspire", "team speed demons", // each applies only to a player on that team
}

var (
	labelled    = regexp.MustCompile(`^(• |[IVX]+(?:, [IVX]+)* — )?([^—"{:•]+) — (.+)$`)
	flavorWords = regexp.MustCompile(`^(\.\.\. ?)?(\p{Lu}|\d+,\d)\S*(( \S+)* [\p{Lu}\d]\S*)?$`)
	numerals    = regexp.MustCompile(`^[IVX]+(, [IVX]+)*$`)
)

// dropLabel removes an ability word or flavor word (CR 207.2d). Flavor words are not listed anywhere, so a label in
// title case is taken for one unless the reminder text explains it, as it would a new keyword.
func dropLabel(line, reminders string) string {
	if !strings.Contains(line, " — ") {
		return line
	}
	m := labelled.FindStringSubmatch(line)
	if m == nil {
		return line
	}
	label := strings.ToLower(m[2])
	flavor := flavorWords.MatchString(m[2]) && !numerals.MatchString(m[2]) && !slices.Contains(keywordLabels, label) && !keywordNames[label] &&
		!strings.Contains(strings.ToLower(reminders), label)
	if flavor || slices.Contains(abilityWords, label) {
		return m[1] + m[3]
	}
	return line
}

// lex cuts text into tokens. "Nonland" is "non" and "land", "owner's" is "owner" and "'s", and "+1/+1" is five tokens.
func lex(text string) []token {
	tokens := make([]token, 0, len(text)/4+1)
	add := func(at, end int) {
		word := strings.ToLower(text[at:end])
		switch word {
		case "an":
			word = "a"
		case "'":
			word = "'s"
		}
		tokens = append(tokens, token{word, text[at:end], at, end})
	}
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		end := at + size
		switch rest := text[at:]; {
		case unicode.IsSpace(r):
			at = end
			continue
		case r == '{':
			end = at + max(size, strings.IndexByte(rest[:min(len(rest), maxSymbol)], '}')+1)
		case strings.HasPrefix(rest, "and/or"):
			end = at + len("and/or")
		case len(rest) > 5 && (strings.HasPrefix(rest, "non") || strings.HasPrefix(rest, "Non")) && !strings.HasPrefix(rest[3:], "e "):
			add(at, at+3)
			if at += 3; text[at] == '-' {
				at++
			}
			continue
		case isWordRune(r) || r == '$' || r == '\'' && clitic(rest):
			end += wordLength(text[end:])
		}
		add(at, end)
		at = end
	}
	return tokens
}

// closeQuotes undoes the typographer's habit of sharing a full stop or comma between a quoted ability and the sentence
// around it: each gets its own.
func closeQuotes(tokens []token) []token {
	open := false
	for i := 0; i < len(tokens); i++ {
		if tokens[i].word != `"` {
			continue
		}
		if open = !open; open {
			continue
		}
		quote := tokens[i]
		after := func(word string) token { return token{word: word, at: quote.end, end: quote.end} }
		if tokens[i-1].text == "'" && tokens[i-2].word == "." { // an ability quoted inside it ends it too
			tokens = slices.Insert(tokens, i, token{word: ".", at: quote.at, end: quote.at})
			i++
		}
		switch tokens[i-1].word {
		case ".":
			if i+1 == len(tokens) || tokens[i+1].capitalized() || tokens[i+1].word == "•" || unicode.IsDigit(rune(tokens[i+1].word[0])) {
				tokens = slices.Insert(tokens, i+1, after("."))
			}
		case ",":
			tokens[i-1].word = "."
			tokens = slices.Insert(tokens, i+1, after(","))
		default:
			tokens = slices.Insert(tokens, i, token{word: ".", at: quote.at, end: quote.at})
			i++
		}
	}
	return tokens
}

const maxSymbol = len("{1000000}")

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// clitic reports whether text starts with an ending that is a token of its own.
func clitic(text string) bool {
	for _, ending := range []string{"'s", "'re", "'ve"} {
		if rest, ok := strings.CutPrefix(text, ending); ok {
			next, _ := utf8.DecodeRuneInString(rest)
			return !isWordRune(next)
		}
	}
	return false
}

// wordLength measures the rest of a word, with the hyphens and apostrophes inside it.
func wordLength(text string) int {
	for i, r := range text {
		if isWordRune(r) {
			continue
		}
		next, _ := utf8.DecodeRuneInString(text[min(i+1, len(text)):])
		if r != '-' && r != '\'' || !unicode.IsLetter(next) || clitic(text[i:]) {
			return i
		}
	}
	return len(text)
}

// selfNames lists what a face may call itself: its name and, if it is legendary, the short forms of it (CR 201.5c).
func selfNames(name string, legendary bool) []string {
	name = typography.Replace(name)
	names := []string{name}
	if !legendary {
		return names
	}
	for i := len(name) - 1; i > 0; i-- {
		if name[i] != ' ' {
			continue
		}
		short := strings.TrimSuffix(name[:i], ",")
		last := short[strings.LastIndexByte(short, ' ')+1:]
		if first, _ := utf8.DecodeRuneInString(last); unicode.IsUpper(first) && last != "The" && !strings.Contains(short, ",") {
			names = append(names, short)
		}
	}
	return names
}

// spells reports how many tokens from at spell exactly this text, or 0.
func (p *passage) spells(at int, text string) int {
	start := p.tokens[at].at
	if !strings.HasPrefix(p.text[start:], text) {
		return 0
	}
	for i := at; i < len(p.tokens) && p.tokens[i].end <= start+len(text); i++ {
		if p.tokens[i].end == start+len(text) {
			return i - at + 1
		}
	}
	return 0
}

// words is the text of some tokens, as written.
func (p *passage) words(start, end int) string {
	if start >= end {
		return ""
	}
	return p.text[p.tokens[start].at:p.tokens[end-1].end]
}

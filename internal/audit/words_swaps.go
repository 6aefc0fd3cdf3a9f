package audit

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/oracle"
)

// rings are lists of phrases that differ in meaning. Each phrase is swapped for the next, and the last for the first.
var rings = []string{
	// Numbers and ordinals.
	"one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,twenty",
	"once,twice", "double,triple", "rounded up,rounded down", "or more,or fewer", "or greater,or less", "more,less",
	"first,second,third,fourth,fifth,sixth,seventh,eighth,ninth,tenth", "top,bottom", "i,ii,iii,iv,v,vi",
	// Colours.
	"white,blue,black,red,green", "colorless,multicolored,monocolored", "{w},{u},{b},{r},{g},{c}", "{t},{q}",
	// Types.
	"creature,artifact,enchantment,land,planeswalker,battle", "creatures,artifacts,enchantments,lands,planeswalkers,battles",
	"instant,sorcery", "instants,sorceries", "legendary,basic,snow", "power,toughness", "tapped,untapped", "attacking,blocking",
	// Zones.
	"hand,graveyard,library", "hands,graveyards,libraries",
	// Players.
	"opponent,player", "opponents,players", "owner,controller", "owners,controllers",
	// Durations and times.
	"until end of turn,until your next turn,until the end of your next turn,until end of combat", "turn,combat",
	"upkeep,end step,draw step,untap step",
}

// oneWay are swaps that have no way back: a phrase, and what is put in its place.
var oneWay = [][2]string{
	{"x", "2"}, {"{x}", "{2}"},
	{"permanent", "creature"}, {"permanents", "creatures"},
	{"the battlefield", "your graveyard"}, {"onto the battlefield", "into your graveyard"}, {"on the battlefield", "in your graveyard"},
	{"exile", "your graveyard"}, {"the command zone", "exile"},
	{"you", "an opponent"}, {"your", "an opponent's"}, {"your", "their"}, {"their", "your"},
	{"an opponent", "you"}, {"each opponent", "you"}, {"target opponent", "you"},
	{"an opponent controls", "you control"}, {"your opponents", "you"}, {"an opponent's", "your"},
	{"may", "must"}, {"must", "may"}, {"can't", "can"}, {"can", "can't"},
	{"this turn", "until your next turn"}, {"this turn", "this game"}, {"for as long as", "until"},
}

// swaps gives, by its first word, each phrase that is swapped and its replacement.
var swaps = func() map[string][][2]string {
	pairs := slices.Clone(oneWay)
	for _, ring := range rings {
		phrases := strings.Split(ring, ",")
		for i, phrase := range phrases {
			pairs = append(pairs, [2]string{phrase, phrases[(i+1)%len(phrases)]})
		}
	}
	table := map[string][][2]string{}
	for _, pair := range pairs {
		first, _, _ := strings.Cut(pair[0], " ")
		table[first] = append(table[first], pair)
	}
	return table
}()

var numeral = regexp.MustCompile(`^(\{?)(\d+)(\}?)$`)

// swapsAt lists the swaps of the phrases that start at a word.
func swapsAt(p *oracle.Paragraph, i int) (list []edit) {
	word := p.Words[i]
	written := p.Text[word.At:word.End]
	lower := strings.ToLower(written)
	swap := func(last int, with string) {
		list = append(list, edit{oracle.Span{At: word.At, End: p.Words[last].End, Rule: word.Rule}, with})
	}
	for _, pair := range swaps[lower] {
		if last := endOf(p, i, pair[0]); last >= 0 {
			swap(last, inCaseOf(written, pair[1]))
		}
	}
	if last, with := keywordAt(p, i); last >= 0 {
		swap(last, with)
	}
	switch m := numeral.FindStringSubmatch(written); {
	case m != nil:
		n, _ := strconv.Atoi(m[2])
		swap(i, m[1]+strconv.Itoa(n+1)+m[3])
	case written[0] == '{' && strings.Contains(written, "/"):
		swap(i, "{C}")
	case lower == "you" && i+1 < len(p.Words) && p.Words[i+1].At == word.End+1: // the verb has to agree
		swap(i+1, "an opponent "+thirdPerson(p.Text[p.Words[i+1].At:p.Words[i+1].End]))
		swap(i+1, "each opponent "+thirdPerson(p.Text[p.Words[i+1].At:p.Words[i+1].End]))
	case written != lower && strings.Contains(word.Rule, "subtype"):
		if with := otherSubtype(written); with != "" {
			swap(i, with)
		}
	}
	return list
}

// endOf gives the last word of a phrase that starts at a word, or -1 if it is not there.
func endOf(p *oracle.Paragraph, first int, phrase string) int {
	at := p.Words[first].At
	last := slices.IndexFunc(p.Words, func(w oracle.Span) bool { return w.End == at+len(phrase) })
	if last < 0 || !strings.EqualFold(p.Text[at:at+len(phrase)], phrase) {
		return -1
	}
	return last
}

// inCaseOf writes a replacement in capitals if the word is a symbol or a Roman numeral.
func inCaseOf(word, with string) string {
	if word == strings.ToUpper(word) {
		return strings.ToUpper(with)
	}
	return with
}

func thirdPerson(verb string) string {
	switch verb {
	case "may", "can", "can't", "would", "could", "and", "or":
		return verb
	case "have":
		return "has"
	case "are":
		return "is"
	case "do", "search":
		return verb + "es"
	case "don't":
		return "doesn't"
	}
	return verb + "s"
}

// keywordAt gives the last word of a keyword's name that starts at a word, or -1, and a keyword that is written like it.
func keywordAt(p *oracle.Paragraph, i int) (last int, with string) {
	category, _, _ := strings.Cut(p.Words[i].Rule, ":")
	if !strings.Contains(category, "keyword") {
		return -1, ""
	}
	for last = min(i+2, len(p.Words)-1); last >= i; last-- {
		name := strings.ToLower(p.Text[p.Words[i].At:p.Words[last].End])
		if !oracle.IsKeyword(name) {
			continue
		}
		others := [2]string{"flying", "trample"}
		if rest := p.Text[p.Words[last].End:]; strings.HasPrefix(rest, " {") || strings.HasPrefix(rest, "—") {
			others = [2]string{"cycling", "kicker"}
		} else if len(rest) > 1 && rest[0] == ' ' && '0' <= rest[1] && rest[1] <= '9' {
			others = [2]string{"bushido", "toxic"}
		}
		if name == others[0] {
			return last, others[1]
		}
		return last, others[0]
	}
	return -1, ""
}

// kindred are pairs of subtypes of one kind.
var kindred = [][2]string{{"Forest", "Island"}, {"Vehicle", "Clue"}, {"Shrine", "Curse"}, {"Goblin", "Wizard"}}

// otherSubtype gives another subtype of the same kind and number.
func otherSubtype(word string) string {
	subtype, singular := mtg.LookupSubtype(word)
	ending := ""
	if !singular {
		subtype, _ = mtg.LookupSubtype(strings.TrimSuffix(word, "s"))
		ending = "s"
	}
	pair := kindred[len(kindred)-1]
	for _, p := range kindred {
		if like, _ := mtg.LookupSubtype(p[0]); subtype != 0 && like.Kind() == subtype.Kind() {
			pair = p
		}
	}
	if strings.HasPrefix(word, pair[0]) {
		return pair[1] + ending
	}
	return pair[0] + ending
}

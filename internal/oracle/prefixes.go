package oracle

// prefix is a node of a tree of productions, in which those that start alike share a path, and so are matched once.
type prefix struct {
	words    map[wordID]*prefix
	sieve    uint64 // a bit for each of the words, which spares most look-ups
	phrases  []branch
	complete []*production
}

type branch struct {
	category *category
	next     *prefix
}

// wordID numbers the words of the grammar from 1. Any other word is 0.
type wordID int32

var wordIDs = map[string]wordID{}

func (w wordID) bit() uint64 { return 1 << (w % 64) }

// insert adds a production, of which these items are left.
func (t *prefix) insert(p *production, items []item) {
	for _, item := range items {
		if item.category != nil {
			t = t.afterPhrase(item.category)
		} else {
			t = t.afterWord(item.word)
		}
	}
	t.complete = append(t.complete, p)
}

func (t *prefix) afterPhrase(c *category) *prefix {
	for _, b := range t.phrases {
		if b.category == c {
			return b.next
		}
	}
	next := &prefix{}
	t.phrases = append(t.phrases, branch{c, next})
	return next
}

func (t *prefix) afterWord(word string) *prefix {
	id, known := wordIDs[word]
	if !known {
		id = wordID(len(wordIDs) + 1)
		wordIDs[word] = id
	}
	if t.words == nil {
		t.words = map[wordID]*prefix{}
	}
	if t.words[id] == nil {
		t.words[id] = &prefix{}
		t.sieve |= id.bit()
	}
	return t.words[id]
}

// productions is a category's productions, as one kind of text may use them.
type productions struct {
	start     prefix
	recursive prefix // what follows, in those that start with the category itself
	count     int
}

func (t *productions) insert(p *production) {
	const group = 1 << 20
	t.count++
	if p.rank = t.count; p.items[0].category != nil {
		p.rank += group
	}
	if p.items[0].category == p.rule.category {
		p.rank += group
		t.recursive.insert(p, p.items[1:])
	} else {
		t.start.insert(p, p.items)
	}
}

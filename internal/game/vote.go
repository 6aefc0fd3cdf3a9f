package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// WhyVote asks for one of the words of a vote.
const WhyVote Why = "vote"

var extraVotes = newRule(ir.ExtraVotes, takesAmount)

// ballot is one vote: for a word, by its index, or for an object or player.
type ballot struct {
	voter  Seat
	word   int
	object ID

	// What it could have been for.
	words   int
	objects []ID
}

// recastSealed draws lots for the secret votes that have been cast, except those that the seat knows of.
func (g *Game) recastSealed(s Seat) {
	for i := range g.sealed {
		switch b := &g.sealed[i]; {
		case b.voter == s || g.Decider(b.voter) == s:
		case b.words > 0:
			b.word = g.rng.below(b.words)
		default:
			b.object = b.objects[g.rng.below(len(b.objects))]
		}
	}
}

// vote is CR 701.38.
func (l *linker) vote(m ir.Vote) effect {
	need((m.For == nil) == (len(m.Words) > 1), "a vote with nothing to vote for")
	var candidates selection
	if m.For != nil {
		candidates = l.selection(m.For, m)
	}
	cast := func(g *Game, f *frame, s Seat) (b ballot, ok bool) {
		if m.For != nil {
			ids, _ := g.choose(&candidates, f, anything)
			if len(ids) == 0 {
				return b, false
			}
			return ballot{voter: s, object: ids[0], objects: g.candidates(&candidates, f, anything)}, true
		}
		q := g.question(Pick, WhyVote, s, f)
		q.Effect = m
		for _, w := range m.Words {
			q.Options = append(q.Options, Option{Word: w.Word})
		}
		return ballot{voter: s, word: g.pickOne(q), words: len(m.Words)}, true
	}
	reveal := func(g *Game, b ballot) {
		switch {
		case !g.logging():
		case m.For != nil:
			g.logf("701.38a", "%v votes for %v", b.voter, g.Object(b.object))
		default:
			g.logf("701.38a", "%v votes for %v", b.voter, m.Words[b.word].Word)
		}
	}
	return effect{can: always, do: func(g *Game, f *frame) {
		var ballots []ballot
		actor := f.actor
		for i := range len(g.players) {
			s := Seat((int(f.you) + i) % len(g.players))
			if g.players[s].lost {
				continue
			}
			f.actor = s
			due, optional := g.votesOf(s)
			for n := 0; n < due || n < due+optional && g.confirm(WhyMay, s, f, m); n++ { // CR 701.38d
				if b, ok := cast(g, f, s); ok {
					if ballots = append(ballots, b); m.Secret {
						g.sealed = ballots
					} else {
						reveal(g, b)
					}
				}
			}
		}
		if f.actor, g.sealed = actor, nil; m.Secret {
			for _, b := range ballots {
				reveal(g, b)
			}
		}
		g.countVotes(f, &m, ballots)
	}}
}

// votesOf is how many times a player votes, and how many more times they may.
func (g *Game) votesOf(s Seat) (due, optional int) {
	g.eachRule(extraVotes, g.player(s), func(c *continuous, f *frame) {
		if c.amount == nil {
			optional++
		} else {
			due += c.amount(g, f)
		}
	})
	return 1 + due, optional
}

func (g *Game) countVotes(f *frame, m *ir.Vote, ballots []ballot) {
	for i, w := range m.Words {
		var voters []ID
		for _, b := range ballots {
			if b.word == i {
				voters = append(voters, b.voter.ID())
			}
		}
		f.set(w.Voters, value{ids: voters, n: len(voters), done: true})
	}
	if m.For == nil {
		return
	}
	votes := linkEach(ballots, func(b ballot) ID { return b.object })
	received := func(id ID) int { return len(g.where(votes, func(o *Object) bool { return o.id == id })) }
	most := slices.Max(append(linkEach(votes, received), 0))
	f.set(m.Votes, value{ids: votes, n: len(votes), done: true})
	g.did(f, g.where(votes, func(o *Object) bool { return received(o.id) == most }), most, most > 0)
}

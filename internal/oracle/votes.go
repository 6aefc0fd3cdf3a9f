package oracle

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Voting (CR 701.38), and villainous choices (CR 701.55).

const voteFor = "vote for " // starts the verb of the deed that keeps the votes for a word

// scanVoteWord reads a word, or a name, that the paragraph lists after "votes for".
func scanVoteWord(p *passage, at int, found func(int, string)) {
	_, list, ok := strings.Cut(p.text, "votes for ")
	if !ok {
		return
	}
	list, _, _ = strings.Cut(list, ".")
	list, _, _ = strings.Cut(list, ",")
	if words := strings.Split(list, " or "); len(words) == 2 {
		for _, word := range words {
			n := len(strings.Fields(word))
			if (n == 1 || word != strings.ToLower(word) && p.tokens[at].capitalized()) && at+n <= len(p.tokens) && p.words(at, at+n) == word {
				found(n, word)
			}
		}
	}
}

func init() {
	scan(newCategory[string]("vote word"), "vote word", scanVoteWord)
	ballot := newCategory[func(secret bool) ir.Effect]("ballot")
	ballot.rule("{vote word} or {vote word}", func(s *scope, a, b string) func(bool) ir.Effect {
		vote := ir.Vote{Words: mapped([]string{a, b}, func(word string) ir.VoteWord {
			return ir.VoteWord{Word: word, Voters: s.did(voteFor+word, nil).Slot}
		})}
		return func(secret bool) ir.Effect { vote.Secret = secret; return vote }
	})
	ballot.rule("{anyone}", func(s *scope, o objects) func(bool) ir.Effect {
		s.need(o.det == indefinite && !o.many, "a vote is for one thing")
		s.need(!s.says("another"), `"another" could be other than the voter or than you`)
		vote := ir.Vote{For: s.pick(o, ir.Actor{}), Votes: s.did("vote", nil).Slot}
		return func(secret bool) ir.Effect {
			vote.Secret = secret
			b := s.did("win a vote", vote)
			o.many = true
			s.lastDeed().what = new(o.as(bound(b.Slot)))
			return b
		}
	})
	clause.rule("starting with you, each player votes for {ballot}", func(vote func(bool) ir.Effect) ir.Effect { return vote(false) })
	clause.rule("each player secretly votes for {ballot}, then those votes are revealed", func(vote func(bool) ir.Effect) ir.Effect { return vote(true) })

	votes := func(s *scope, word string) ir.Amount { return ir.Result{Slot: s.onlyDeed(voteFor + word).slot} }
	tallies := func(s *scope) []ir.Amount {
		list := slices.DeleteFunc(slices.Clone(s.deeds), func(d deed) bool { return !strings.HasPrefix(d.verb, voteFor) })
		s.need(len(list) == 2, "there has been no vote between two words")
		return mapped(list, func(d deed) ir.Amount { return ir.Result{Slot: d.slot} })
	}
	fact.rule("{vote word} gets more votes", func(s *scope, word string) ir.Cond {
		own, list := votes(s, word), tallies(s)
		return ir.Compare{A: own, Op: ir.Greater, B: list[1-slices.Index(list, own)]}
	})
	fact.rule("the vote is tied", func(s *scope) ir.Cond { list := tallies(s); return ir.Compare{A: list[0], Op: ir.Equal, B: list[1]} })
	tally.rule("{vote word} vote(s)", votes)

	received := func(s *scope, who objects) ir.Amount {
		s.need(who.det == definite && !who.many, "it is not one player")
		return ir.Count{Of: all(among(bound(s.onlyDeed("vote").slot)), among(who.ref))}
	}
	forEach.rule("vote {player} received", received)
	state.rule("received no votes", func(s *scope) ir.Cond { return ir.Compare{A: received(s, s.subject), Op: ir.Equal, B: zero} })
	fact.rule("no {simple noun} got votes", func(s *scope, n noun) ir.Cond {
		d := s.onlyDeed("win a vote")
		s.need(sameFilter(n.description(), d.what.description()), "the votes were for other things")
		return unless(ir.Done{Slot: d.slot})
	})
	qualifierPhrase.rule("with the most votes or tied for most votes", func(s *scope) qualifier { return drawnFrom(*s.onlyDeed("win a vote").what) })

	extra := func(n ir.Amount) []ir.Continuous {
		return []ir.Continuous{ir.Rule{Kind: ir.ExtraVotes, For: among(you), Amount: n}}
	}
	continuous.rule("while voting, you get a additional vote", extra(one))
	continuous.rule("while voting, you may vote a additional time", extra(nil))

	act.rule("<face> a villainous choice — {instructions}, or {instructions}", func(s *scope, a, b phrase[ir.Effect]) ir.Effect {
		s.agree(s.nextWord() == "." && s.subject.head == playerHead)
		face := func(who objects) ir.Effect {
			return ir.OneOf{By: who.ref, Freely: true, Options: mapped([]phrase[ir.Effect]{a, b}, func(p phrase[ir.Effect]) ir.Effect {
				was := s.sentenceState
				defer func() { s.sentenceState = was }()
				s.conjoined, s.offered = false, false
				return s.noting(func() ir.Effect { return quietly(s, p) })
			})}
		}
		if s.closed = true; !s.subject.many { // a later sentence could be about either option
			s.clause++
			return face(s.mention(player(s.actor())))
		}
		s.forget(ir.Actor{})
		return s.forEach(ir.ForEach{First: activePlayer}, s.subject, face) // CR 701.55d
	})
}

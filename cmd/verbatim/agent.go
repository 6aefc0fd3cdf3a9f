package main

import (
	"os"

	"github.com/verbatim-mtg/verbatim"
	"github.com/verbatim-mtg/verbatim/internal/agent"
)

type agentCommand struct{}

func (agentCommand) Help() string {
	return `Each line of standard input is a request, and gets one line in reply. To begin:

	{"op":"new","games":[{"decks":["red","green"],"bots":[null,"heuristic"],"seed":1}]}
	{"op":"step","games":[{"game":1,"picks":[0]}],"view":true}

The other ops are clone, redeal, view, suggest and close. See docs/agents.md.`
}

func (agentCommand) Run(a *app) error {
	cards, err := verbatim.LoadCards(a.cardFiles...)
	if err != nil {
		return err
	}
	a.warnEach(cards.Warnings())
	return agent.Serve(cards, os.Stdin, a.stdout)
}

package main

type exportCommand struct {
	selection

	JSON bool `help:"Changes nothing: the output is always JSON Lines."`
}

func (c *exportCommand) Run(a *app) error {
	entries, err := c.compile(a)
	if err != nil {
		return err
	}
	for _, e := range entries {
		if err := a.printJSON(e.Summary()); err != nil {
			return err
		}
	}
	return nil
}

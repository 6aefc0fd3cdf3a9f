package main

type exportCommand struct {
	Format string `help:"Export only the cards that a format allows, such as vintage." placeholder:"FORMAT"`
	JSON   bool   `help:"Changes nothing: the output is always JSON Lines."`
}

func (c *exportCommand) Run(a *app) error {
	entries, err := a.compileAll(c.Format)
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

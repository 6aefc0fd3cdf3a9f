package game

func (g *Game) optionLabel(q *Question, i int) string { return q.Options[i].Word }

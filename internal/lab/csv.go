package lab

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
)

// WriteCSV writes the main table, or the one by card. Rates are from 0 to 1.
func (r *Report) WriteCSV(to io.Writer, byCard bool) error {
	table := r.recordRows
	if byCard {
		table = r.cardRows
	} else if r.Goldfish != nil {
		table = r.goldfishRows
	}
	heading, rows := table()
	lines := [][]string{strings.Fields(heading)}
	for _, row := range rows {
		line := make([]string, len(lines[0]))
		for i, value := range row {
			line[i] = cell(value)
		}
		lines = append(lines, line)
	}
	return csv.NewWriter(to).WriteAll(lines)
}

// cell keeps a spreadsheet from taking a name for a formula.
func cell(value any) string {
	switch v := value.(type) {
	case int:
		return strconv.Itoa(v)
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case string:
		if trimmed := strings.TrimSpace(v); trimmed != "" && strings.ContainsAny(trimmed[:1], "=+-@") {
			return "'" + v
		}
		return v
	}
	return ""
}

func (r Rate) cells() []any {
	if r.Games == 0 {
		return []any{0, 0, nil, nil, nil}
	}
	return []any{r.Games, r.Wins, r.Rate, r.Low, r.High}
}

// recordRows has a row for each deck against each rival, and one with no opponent for its total.
func (r *Report) recordRows() (heading string, rows [][]any) {
	heading = `deck opponent weight games wins rate low high play_games play_wins play_rate play_low play_high
		draw_games draw_wins draw_rate draw_low draw_high mean_turns`
	if r.Difference != nil {
		heading += " difference difference_low difference_high"
	}
	for i, s := range r.Decks {
		add := func(opponent string, weight float64, record *Record, gap func(*Difference) Gap) {
			row := []any{s.Name, opponent, rounded(weight)}
			for _, rate := range []Rate{record.All, record.OnPlay, record.OnDraw} {
				row = append(row, rate.cells()...)
			}
			if row = append(row, record.MeanTurns); r.Difference != nil && i == 1 {
				g := gap(r.Difference)
				row = append(row, g.Difference, g.Low, g.High)
			}
			rows = append(rows, row)
		}
		for j, m := range s.Against {
			add(m.Name, m.Weight, &m.Record, func(d *Difference) Gap { return d.Against[j] })
		}
		add("", 1, &s.Record, func(d *Difference) Gap { return d.Gap })
	}
	return heading, rows
}

func (r *Report) cardRows() (heading string, rows [][]any) {
	for _, s := range r.Decks {
		for _, c := range s.Cards {
			row := append(append([]any{s.Name, c.Name, c.Copies}, c.Drawn.cells()...), c.NotDrawn.cells()...)
			rows = append(rows, append(row, c.Stuck, c.Playable, c.Played, c.Activatable, c.Activated, c.Warning))
		}
	}
	return `deck card copies drawn_games drawn_wins drawn_rate drawn_low drawn_high
		not_drawn_games not_drawn_wins not_drawn_rate not_drawn_low not_drawn_high stuck playable played activatable activated warning`, rows
}

func (r *Report) goldfishRows() (heading string, rows [][]any) {
	s, all := r.Goldfish, r.Decks[0].All.Games
	for i, games := range s.Kills {
		rows = append(rows, []any{"kill_turn", i + 1, games, all})
	}
	rows = append(rows, []any{"no_kill", nil, s.NoKill, all})
	for n, games := range s.Mulligans {
		rows = append(rows, []any{"mulligans", n, games, all})
	}
	for i, t := range s.Turns {
		rows = append(rows, []any{"missed_land_on_turn", i + 1, t.MissedLand, t.Games})
	}
	for i, t := range s.Turns {
		rows = append(rows, []any{"colour_trouble_on_turn", i + 1, t.ColourTrouble, t.Games})
	}
	return "measure number games out_of", rows
}

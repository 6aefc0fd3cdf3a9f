package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"

	"github.com/verbatim-mtg/verbatim/internal/lobby"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

// Setting is a value that the client keeps between visits. It is "" until it is set.
type Setting struct {
	Value string `json:"value"`
}

var settingName = regexp.MustCompile(`^[a-z][a-z_-]{0,39}$`)

func init() {
	handle("GET /api/settings/{name}", (*Server).getSetting)
	handle("PUT /api/settings/{name}", (*Server).putSetting)
}

func (s *Server) getSetting(r *http.Request, _ none) (Setting, error) {
	value, err := s.store.Setting(r.PathValue("name"))
	return Setting{value}, err
}

func (s *Server) putSetting(r *http.Request, in Setting) (Setting, error) {
	name := r.PathValue("name")
	if !settingName.MatchString(name) {
		return in, fmt.Errorf("%q cannot name a setting; use up to 40 lower-case letters, hyphens and underscores", name)
	}
	return in, s.store.SetSetting(name, in.Value)
}

const habitsSetting = "habits"

// habitsOf gives the habits that a browser last had at a table, or nil.
func (s *Server) habitsOf(_ lobby.Browser) *table.Habits {
	habits := table.DefaultHabits()
	if saved, err := s.store.Setting(habitsSetting); err != nil || json.Unmarshal([]byte(saved), &habits) != nil {
		return nil
	}
	return &habits
}

// saveHabits keeps a player's habits for later tables. Full control is for a moment in one game, and is not kept.
func (s *Server) saveHabits(_ lobby.Browser, h table.Habits) error {
	h.FullControl = false
	text, err := json.Marshal(h)
	if err != nil {
		return err
	}
	return s.store.SetSetting(habitsSetting, string(text))
}

package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"

	"github.com/verbatim-mtg/verbatim/internal/lobby"
	"github.com/verbatim-mtg/verbatim/internal/refusal"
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
	value, err := s.store.Setting(string(visitor(r)), r.PathValue("name"))
	return Setting{value}, err
}

func (s *Server) putSetting(r *http.Request, in Setting) (Setting, error) {
	name := r.PathValue("name")
	if !settingName.MatchString(name) {
		return in, fmt.Errorf("%q cannot name a setting; use up to 40 lower-case letters, hyphens and underscores", name)
	}
	return in, s.saveSetting(visitor(r), name, in.Value)
}

// maxSetting is the most bytes in a guest's setting.
const maxSetting = 32 << 10

func (s *Server) saveSetting(who lobby.Browser, name, value string) error {
	if who != theHost && len(value) > maxSetting {
		return refusal.New(http.StatusRequestEntityTooLarge, "the setting %q is larger than the limit of %d KiB", name, maxSetting>>10)
	}
	s.editingSettings.Lock()
	defer s.editingSettings.Unlock()
	old, err := s.store.Setting(string(who), name)
	if err != nil || old == value {
		return err
	}
	if old == "" {
		if err := roomFor("settings", string(who), s.limits.settings, s.store.CountSettings); err != nil {
			return err
		}
	}
	return s.store.SetSetting(string(who), name, value)
}

const habitsSetting = "habits"

// habitsOf gives the habits that a browser last had at a table, or nil.
func (s *Server) habitsOf(who lobby.Browser) *table.Habits {
	habits := table.DefaultHabits()
	if saved, err := s.store.Setting(string(who), habitsSetting); err != nil || json.Unmarshal([]byte(saved), &habits) != nil {
		return nil
	}
	return &habits
}

// saveHabits keeps a player's habits for later tables. Full control is for a moment in one game, and is not kept.
func (s *Server) saveHabits(who lobby.Browser, h table.Habits) error {
	h.FullControl = false
	text, err := json.Marshal(h)
	if err != nil {
		return err
	}
	return s.saveSetting(who, habitsSetting, string(text))
}

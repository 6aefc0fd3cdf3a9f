package server

import (
	"fmt"
	"net/http"
	"regexp"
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

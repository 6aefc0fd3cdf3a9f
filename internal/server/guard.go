package server

import "net/http"

// guarded refuses requests from other origins.
func (s *Server) guarded(next http.Handler) http.Handler {
	return http.NewCrossOriginProtection().Handler(next)
}

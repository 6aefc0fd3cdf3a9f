package server

import (
	"fmt"
	"net/http"
	"time"
)

func init() { routes = append(routes, route{"GET /api/tables/{id}/report", (*Server).tableReport}) }

// tableReport is the file of "Report a problem".
func (s *Server) tableReport(w http.ResponseWriter, r *http.Request) {
	t, seat, err := s.seatAt(r)
	if err != nil {
		fail(w, err)
		return
	}
	report, err := t.ReportFor(seat)
	if err != nil {
		fail(w, err)
		return
	}
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="verbatim-report-%s.json"`, time.Now().Format("2006-01-02-150405")))
	reply(w, http.StatusOK, report)
}

// Package refusal is the error that a player can read, and that says with which HTTP status to answer.
package refusal

import (
	"fmt"
	"io/fs"
	"net/http"
)

// Error is a refusal. One with the status 404 is also fs.ErrNotExist.
type Error struct {
	Status int
	Text   string
}

// New makes a refusal with this status.
func New(status int, format string, args ...any) error {
	return Error{status, fmt.Sprintf(format, args...)}
}

// NotFound makes a refusal with the status 404.
func NotFound(format string, args ...any) error { return New(http.StatusNotFound, format, args...) }

func (e Error) Error() string { return e.Text }

// Is serves errors.Is.
func (e Error) Is(target error) bool {
	return target == fs.ErrNotExist && e.Status == http.StatusNotFound
}

package main

import (
	"compress/gzip"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"verbatim": main})
}

// TestScripts runs testdata/*.txtar. Each script has an empty VERBATIM_HOME, and a Scryfall that serves the script's
// files oracle_cards.jsonl and rulings.jsonl.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"status": status},
		Setup: func(env *testscript.Env) error {
			server := httptest.NewServer(scryfall(env.WorkDir))
			env.Defer(server.Close)
			env.Setenv("VERBATIM_SCRYFALL", server.URL)
			env.Setenv("VERBATIM_HOME", filepath.Join(env.WorkDir, "home"))
			return nil
		},
	})
}

// status runs a command that must fail in a certain way: "status 2 verbatim --wrong".
func status(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

func scryfall(folder string) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /bulk-data/{kind}", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"jsonl_download_uri":"http://%s/file/%s"}`, r.Host, r.PathValue("kind"))
	})
	mux.HandleFunc("GET /file/{kind}", func(w http.ResponseWriter, r *http.Request) {
		data, err := os.ReadFile(filepath.Join(folder, r.PathValue("kind")+".jsonl"))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		packed := gzip.NewWriter(w)
		_, _ = packed.Write(data)
		_ = packed.Close()
	})
	return mux
}

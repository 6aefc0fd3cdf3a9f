version: "2"

linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, intrange, nolintlint, revive, unconvert, usestdlibvars, wastedassign]
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln, os.Remove, (*os.File).Close, (io.ReadCloser).Close]
    revive:
      rules:
        - {name: exported, arguments: [disableStutteringCheck]}
        - {name: package-comments}
        - {name: indent-error-flow}
        - {name: receiver-naming}
    # Imports run one way. The core needs only the standard library, and the rules never see card text.
    depguard:
      rules:
        mtg:
          list-mode: strict
          files: ["**/internal/mtg/*.go", "!$test"]
          allow:
            - $gostd
        ir:
          list-mode: strict
          files: ["**/internal/ir/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/verbatim-mtg/verbatim/internal/mtg
        oracle:
          list-mode: strict
          files: ["**/internal/oracle/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/verbatim-mtg/verbatim/internal/card # for the printed card that it is given
            - github.com/verbatim-mtg/verbatim/internal/ir
            - github.com/verbatim-mtg/verbatim/internal/mtg
        game:
          list-mode: strict
          files: ["**/internal/game/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/verbatim-mtg/verbatim/internal/ir
            - github.com/verbatim-mtg/verbatim/internal/mtg
        printed:
          list-mode: lax
          files: ["**/internal/card/*.go", "**/internal/deck/*.go"]
          deny:
            - {pkg: github.com/verbatim-mtg/verbatim/internal/ir, desc: printed cards and deck lists know nothing of meaning}
            - {pkg: github.com/verbatim-mtg/verbatim/internal/oracle, desc: printed cards and deck lists know nothing of meaning}
            - {pkg: github.com/verbatim-mtg/verbatim/internal/game, desc: printed cards and deck lists know nothing of meaning}

formatters:
  enable: [gofmt]

version: "2"

formatters:
  enable: [gofmt]

linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, exhaustive, forbidigo, gocritic, intrange, modernize, nilerr, revive, unconvert, unparam, wastedassign]
  settings:
    errcheck:
      exclude-functions: [(io.Closer).Close]
    exhaustive:
      default-signifies-exhaustive: true
    forbidigo:
      forbid:
        - pattern: ^time\.Sleep$
          msg: wait for a condition, or use synctest
        - pattern: ^time\.(Now|Since|After|AfterFunc|NewTimer|NewTicker)$
          msg: games take time as an argument
    # Imports run one way: server -> session -> command -> room -> scores -> games.
    depguard:
      rules:
        games:
          files: ["**/games/**", "!$test"]
          list-mode: strict
          allow: [cmp, crypto/sha256, encoding, errors, fmt, iter, math, regexp, slices, strconv, strings, sync, time, unicode, golang.org/x/text, play.example/warren/games$]
        leaves:
          files: ["**/keys/**", "**/internal/text/**", "**/internal/wake/**", "**/internal/quota/**", "**/internal/budget/**", "**/internal/term/**", "!$test"]
          list-mode: lax
          allow: [play.example/warren/internal/text, play.example/warren/internal/quota, play.example/warren/internal/budget]
          deny: [{pkg: play.example/warren, desc: this package is below all others}]
        scores:
          files: ["**/internal/scores/**", "!$test"]
          deny: [{pkg: play.example/warren/internal/room, desc: rooms call scores}]
        engine:
          files: ["**/internal/scores/**", "**/internal/room/**", "**/internal/command/**", "!$test"]
          deny:
            - {pkg: charm.land/bubble, desc: no terminals here}
            - {pkg: charm.land/lipgloss, desc: no terminals here}
            - {pkg: play.example/warren/internal/term, desc: no terminals here}
            - {pkg: play.example/warren/session, desc: sessions call this package}
        ssh:
          files: ["**/internal/scores/**", "**/internal/room/**", "**/internal/command/**", "**/session/**", "!$test"]
          deny:
            - {pkg: charm.land/ssh, desc: SSH stays in internal/server}
            - {pkg: charm.land/wish, desc: SSH stays in internal/server}
            - {pkg: golang.org/x/crypto/ssh, desc: SSH stays in internal/server}
            - {pkg: play.example/warren/cmd/internal/server, desc: the server is on top}
        seam:
          files: ["**/internal/**", "**/session/**", "!**/session/games.go", "!**/session/internal/*view/**", "!$test"]
          deny: [{pkg: play.example/warren/games/, desc: only its view and session/games.go name a game}]
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [forbidigo], text: games take time, path-except: ^games/}
      - {linters: [forbidigo], text: wait for a condition, path-except: _test\.go$}

version: "2"

formatters:
  enable: [gofmt]

linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, exhaustive, forbidigo, gocritic, intrange, lll, modernize, nilerr,
           revive, unconvert, unparam, wastedassign]
  settings:
    errcheck:
      exclude-functions: [(io.Closer).Close]
    lll:
      line-length: 120
      tab-width: 4
    exhaustive:
      default-signifies-exhaustive: true
    forbidigo:
      forbid:
        - pattern: ^time\.Sleep$
          msg: wait for a condition, or use synctest
        - pattern: ^time\.(Now|Since|After|AfterFunc|NewTimer|NewTicker)$
          msg: games take time as an argument
    # Each floor imports only those below it:
    #
    #   cmd/sshd > doors > server > session > command > room > archive > upgrade, rivalry > scores > lease > report > players > store > leaves
    #
    # words stands beside command, and saved beside report. term stands on frame, and both are below session.
    # A floor's rule exempts those who may import it, so a new package starts at the bottom.
    depguard:
      rules:
        doors:
          files: ["$all", "!$test", "!${base-path}/cmd/sshd/**"]
          deny:
            - {pkg: play.example/warren/cmd/internal/sshdoor, desc: "only a program opens a door"}
            - {pkg: play.example/warren/cmd/internal/webdoor, desc: "only a program opens a door"}
        server:
          files: ["$all", "!$test", "!${base-path}/cmd/{sshd,internal/*door,internal/server}/**"]
          deny:
            - {pkg: play.example/warren/cmd/internal/server, desc: "the server is below only its doors"}
        session:
          files: ["$all", "!$test", "!${base-path}/{cmd,session}/**"]
          deny:
            - {pkg: play.example/warren/session, desc: "session is below only the server"}
        command-and-words:
          files: ["$all", "!$test", "!${base-path}/{cmd,session}/**"]
          deny:
            - {pkg: play.example/warren/internal/command, desc: "this is below only session"}
            - {pkg: play.example/warren/internal/words, desc: "this is below only session"}
        room:
          files: ["$all", "!$test", "!${base-path}/{cmd,session}/**", "!${base-path}/internal/{command,words,room}/**"]
          deny:
            - {pkg: play.example/warren/internal/room, desc: "room is above this package"}
        archive:
          files: ["$all", "!$test", "!${base-path}/{cmd,session}/**", "!${base-path}/internal/{room,archive}/**"]
          deny:
            - {pkg: play.example/warren/internal/archive, desc: "archive is above this package"}
            - {pkg: play.example/warren/internal/upgrade, desc: "only archive upgrades a store"}
        rivalry:
          files: ["$all", "!$test", "!${base-path}/{cmd,session}/**", "!${base-path}/internal/{words,room,archive}/**"]
          deny:
            - {pkg: play.example/warren/internal/rivalry, desc: "rivalry is above this package"}
        scores:
          files: ["$all", "!$test", "!${base-path}/{cmd,session}/**",
                  "!${base-path}/internal/{command,words,room,archive,upgrade,rivalry,scores}/**"]
          deny:
            - {pkg: play.example/warren/internal/scores, desc: "scores is above this package"}
        lease:
          files: ["$all", "!$test", "!${base-path}/{cmd,session}/**",
                  "!${base-path}/internal/{command,words,room,archive,upgrade,lease}/**"]
          deny:
            - {pkg: play.example/warren/internal/lease, desc: "lease is above this package"}
        report:
          files: ["$all", "!$test", "!${base-path}/{cmd,session}/**",
                  "!${base-path}/internal/{command,words,room,archive,upgrade,scores,lease,saved,report}/**"]
          deny:
            - {pkg: play.example/warren/internal/report, desc: "report is above this package"}
            - {pkg: play.example/warren/internal/saved, desc: "saved is above this package"}
        players:
          files: ["$all", "!$test", "!${base-path}/{cmd,session}/**",
                  "!${base-path}/internal/{command,words,room,archive,upgrade,rivalry,scores,lease,saved,report,players}/**"]
          deny:
            - {pkg: play.example/warren/internal/players, desc: "players is above this package"}
        store:
          files: ["$all", "!$test", "!${base-path}/{cmd,session}/**",
                  "!${base-path}/internal/{command,words,room,archive,upgrade,rivalry,scores,lease,saved,report,players,backups,store}/**"]
          deny:
            - {pkg: play.example/warren/internal/store, desc: "store is above this package"}
        term:
          files: ["$all", "!$test", "!${base-path}/{cmd,session}/**"]
          deny:
            - {pkg: play.example/warren/internal/term, desc: "no terminals here"}
        frame:
          files: ["$all", "!$test", "!${base-path}/{cmd,session}/**", "!${base-path}/internal/term/**"]
          deny:
            - {pkg: play.example/warren/internal/frame, desc: "nothing is drawn here"}
        bubbletea:
          files: ["$all", "!$test", "!${base-path}/{session,internal/term,cmd/picture,cmd/internal/webdoor}/**"]
          deny:
            - {pkg: charm.land/bubble, desc: "only session, term, picture and webdoor use Bubble Tea"}
            - {pkg: charm.land/lipgloss, desc: "only session and term use Lip Gloss"}
        ssh:
          files: ["$all", "!$test", "!${base-path}/cmd/{internal/sshdoor,loadtest,sshd}/**",
                  "!${base-path}/{internal/sshtest,cmd/internal/server/servertest,keys}/**"]
          deny:
            - {pkg: charm.land/ssh, desc: "SSH stays in sshdoor"}
            - {pkg: charm.land/wish, desc: "SSH stays in sshdoor"}
            - {pkg: golang.org/x/crypto/ssh, desc: "SSH stays in sshdoor"}
        websocket:
          files: ["$all", "!$test", "!${base-path}/cmd/{internal/webdoor,loadtest}/**"]
          deny:
            - {pkg: github.com/coder/websocket, desc: "WebSockets stay in webdoor"}
        leaves:
          files: ["${base-path}/keys/**", "${base-path}/internal/{frame,limits,text,wake}/**", "!$test"]
          list-mode: lax
          allow:
            - play.example/warren/internal/limits
            - play.example/warren/internal/text
          deny:
            - {pkg: play.example/warren, desc: "this package is below all others"}
        games:
          files: ["${base-path}/games/**", "!$test"]
          list-mode: strict
          allow:
            - cmp
            - crypto/sha256
            - encoding
            - errors
            - fmt
            - iter
            - math
            - regexp
            - slices
            - strconv
            - strings
            - sync
            - time
            - unicode
            - golang.org/x/text
            - play.example/warren/games$
        examples:
          files: ["${base-path}/examples/**"]
          list-mode: strict
          allow: [$gostd]
        game-names:
          files: ["${base-path}/cmd/internal/**", "${base-path}/{internal,session}/**",
                  "!${base-path}/session/games.go", "!${base-path}/session/internal/*view/**", "!$test"]
          deny:
            - {pkg: play.example/warren/games/, desc: "only its view and session/games.go name a game"}
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [forbidigo], text: games take time, path-except: ^games/}
      - {linters: [forbidigo], text: wait for a condition, path-except: _test\.go$}
      - {linters: [lll], source: 'help:"'} # a struct tag cannot be wrapped

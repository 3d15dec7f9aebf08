package servertest

import (
	"encoding/json"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
	"play.example/warren/keys"
)

// Try runs a text command on a connection of its own.
func (s *Server) Try(device, line string) sshtest.Output {
	s.t.Helper()
	client := s.Dial(device)
	defer client.Close()
	return client.Run(line)
}

// Run is Try for a command that must succeed. It returns what was printed.
func (s *Server) Run(device, line string) string {
	s.t.Helper()
	return s.mustSucceed(line, s.Try(device, line))
}

// Admin runs an admin command that must succeed, from an address that nobody else has.
func (s *Server) Admin(line string) string {
	s.t.Helper()
	root, err := s.DialFrom("198.51.100.9", CredentialOf("root"))
	must(s.t, err)
	defer root.Close()
	return s.mustSucceed(line, root.Run("admin "+line))
}

func (s *Server) mustSucceed(line string, out sshtest.Output) string {
	s.t.Helper()
	if out.Status != 0 {
		s.t.Fatalf("%q gave %+v", line, out)
	}
	return out.Stdout
}

// LinkCode returns a new code of a device's player.
func (s *Server) LinkCode(device string) string {
	s.t.Helper()
	var made struct{ Code string }
	must(s.t, json.Unmarshal([]byte(s.Run(device, "link --json")), &made))
	return made.Code
}

// Link enters a player's code on another device.
func (s *Server) Link(player, joiner string) {
	s.t.Helper()
	s.Run(joiner, "link --yes "+s.LinkCode(player))
}

// Entry is a row of a printed leaderboard.
type Entry struct {
	Name, Replay string
	MS           int64
	Guest        bool
}

// Leaderboard returns the entries that a viewer is shown.
func (s *Server) Leaderboard(viewer, name string) []Entry {
	s.t.Helper()
	var page struct{ Entries []Entry }
	must(s.t, json.Unmarshal([]byte(s.Run(viewer, "leaderboard --json "+name)), &page))
	return page.Entries
}

// Player returns whom a device stands for. A guest is a new one each time.
func (s *Server) Player(device string) *players.Player {
	credential := CredentialOf(device)
	return s.Config.Archive.Players.Meet(credential, keys.NameIn(credential.Login))
}

// FinishSmallMaze records a ranked win with a chosen time, which real play could not give.
func (s *Server) FinishSmallMaze(device string, took time.Duration) *players.Player {
	s.t.Helper()
	kept := s.Config.Archive.Scores
	maze, err := kept.Games.Find("maze")
	must(s.t, err)
	rules, err := maze.Rules(games.Choices{"size": "small"})
	must(s.t, err)

	player := s.Player(device)
	kept.Record(scores.Result{
		Player: player,
		Run:    games.Run{Rules: rules, Seed: games.Seed("unseen " + took.String())},
		Began:  time.Now(),
		State:  games.Won,
		Time:   took,
		Counts: scores.MainLeaderboard,
	})
	return player
}

// RankGuest gives ~ben a time on maze/small, and returns their ticket.
func (s *Server) RankGuest(took time.Duration) string {
	s.t.Helper()
	ticket, ok := s.Config.Archive.Ticket(s.FinishSmallMaze("~ben", took))
	if !ok {
		s.t.Fatal("the guest has no ticket")
	}
	return ticket.String()
}

// WantName requires that a device's player has a name.
func (s *Server) WantName(device, want string) {
	s.t.Helper()
	WantText(s.t, s.Run(device, "whoami --json"), `"name":"`+want+`"`)
}

// WantOnlyRow requires that maze/small has one row, with this name and time.
func (s *Server) WantOnlyRow(name string, took time.Duration) {
	s.t.Helper()
	rows := s.Leaderboard("reader", "maze/small")
	if len(rows) != 1 || rows[0].Name != name || rows[0].MS != took.Milliseconds() {
		s.t.Errorf("the rows are %+v; want only %s with %v", rows, name, took)
	}
}

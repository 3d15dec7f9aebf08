package scores

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"play.example/warren/games"
	"play.example/warren/games/maze"
)

// laterMaze is the maze at a later version. With keepsFirst, it still has the real one's rules.
type laterMaze struct {
	version    int
	keepsFirst bool
}

type laterRules struct {
	games.Rules
	game laterMaze
}

func (r laterRules) Game() games.Game { return r.game }

func (m laterMaze) Info() games.Info {
	info := maze.Game{}.Info()
	info.Version = m.version
	return info
}

func (m laterMaze) Rules(c games.Choices) (games.Rules, error) {
	rules, err := maze.Game{}.Rules(c)
	return laterRules{Rules: rules, game: m}, err
}

func (m laterMaze) Earlier() []games.Game {
	if m.keepsFirst {
		return []games.Game{maze.Game{}}
	}
	return nil
}

var secondMaze = laterMaze{version: 2, keepsFirst: true}

// upgraded returns the settings of a server with a run of version 1 and one of version 2.
func upgraded(t *testing.T) Config {
	t.Helper()
	c := config(t.TempDir())
	s := open(t, c)
	s.Record(win("old", "x", 5, MainLeaderboard))
	must(t, s.Close())

	c.Games = games.Catalog{secondMaze}
	s = open(t, c)
	result := win("new", "x", 7, MainLeaderboard)
	result.Run.Rules = games.Default(secondMaze)
	s.Record(result)
	must(t, s.Close())
	return c
}

func TestRunsOfAnEarlierVersionKeepTheirRows(t *testing.T) {
	s := open(t, upgraded(t))
	defer s.Close()
	for _, seed := range []games.Seed{"", "x"} {
		wantRows(t, s, Leaderboard{Rules: games.Default(secondMaze), Seed: seed}, "1old5 2new7")
	}
}

func TestARunOfAnEarlierVersionStaysInItsPlayersProfile(t *testing.T) {
	s := open(t, upgraded(t))
	defer s.Close()
	if bests := s.Profile(who("old")).Bests; len(bests) != 1 || bests[0].Rank != 1 {
		t.Errorf("%+v", bests)
	}
}

func TestAMissingVersionIsSaidToBeNewerOrDropped(t *testing.T) {
	c := upgraded(t)
	path := filepath.Join(c.Dir, FileName)
	before := contentsOf(t, path)

	for want, offered := range map[string]games.Catalog{
		`newer Warren, with version 2 of the game "maze"`:                   catalog,
		`version 1 of the game "maze", whose rules this server has dropped`: {laterMaze{version: 2}},
		`the game "maze", which this server does not have`:                  catalog[1:],
	} {
		c.Games = offered
		if _, err := Open(c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
		if !bytes.Equal(contentsOf(t, path), before) {
			t.Errorf("%s: the file changed", want)
		}
	}
}

func TestEachRunReplaysUnderItsOwnVersionEvenFromABackup(t *testing.T) {
	c := upgraded(t)
	s := open(t, c)
	backup := backupOf(t, s)
	must(t, s.Close())
	_, err := Restore(c, bytes.NewReader(backup))
	must(t, err)

	s = open(t, c)
	defer s.Close()
	for name, want := range map[string]games.Rules{"old": medium, "new": games.Default(secondMaze)} {
		replay, err := s.Replay(s.Recent(who(name))[0].ID, who(name))
		must(t, err)
		if replay.Run.Rules != want {
			t.Errorf("%s replays under %s", name, spellRules(replay.Run.Rules))
		}
	}
}

package scores

import (
	"slices"
	"testing"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

func FuzzRecords(f *testing.F) {
	const id players.ID = 1
	account := players.Account{Name: "a", HoldsName: true, Logins: []players.Login{{Key: "a"}}}
	finish := StoredRun{
		RunFigures: RunFigures{ID: 1, State: games.Won, Counts: MainLeaderboard, CountsOnSeed: true},
		Players:    []players.ID{id},
		Rules:      SpellRules(games.Default(maze.Game{})),
		Seed:       "x",
	}
	f.Add(store.JSON(account), finish.Encode(), []byte{5, 3})

	f.Fuzz(func(t *testing.T, account, finish, moves []byte) {
		st := store.New(store.Config{})
		directory := players.NewDirectory(st, 0)
		s := New(st, directory, Config{Games: games.Catalog{maze.Game{}}, Bounds: DefaultBounds})
		values := map[store.Bucket][]byte{store.Players: account, store.Runs: finish, store.Moves: moves}
		for _, reader := range slices.Concat(directory.Parts(), s.Parts()) {
			if reader.Expect != nil {
				reader.Expect(1)
			}
			if value, ok := values[reader.Bucket]; ok && reader.Read([]byte(id.StoreKey()), value) != nil {
				return
			}
		}

		viewer := directory.WithID(id)
		s.Profile(viewer)
		s.Read(s.LastLeaderboard(viewer), viewer, 0, 5)
		for _, r := range s.Runs(viewer) {
			if replay, err := s.Replay(r.ID, viewer); err == nil {
				again, _ := games.UnpackMoves(games.PackMoves(replay.Run.Moves))
				if !slices.Equal(again, replay.Run.Moves) {
					t.Fatalf("%v became %v", replay.Run.Moves, again)
				}
			}
			if err := s.Remove(r.ID); err != nil {
				t.Fatal(err)
			}
		}
	})
}

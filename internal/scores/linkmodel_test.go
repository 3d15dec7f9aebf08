package scores

import (
	"bytes"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// naivePlayer is what every key of one player points at.
type naivePlayer struct{ bestMS int64 }

// linkModel compares scores with a map from each key to its player.
type linkModel struct {
	scores *Scores
	byKey  map[string]*naivePlayer
}

var modelKeys = rapid.SampledFrom([]string{"a", "b", "c", "d"})

func (p *naivePlayer) record(ms int64) {
	if p.bestMS == 0 || ms != 0 && ms < p.bestMS {
		p.bestMS = ms
	}
}

func (m *linkModel) play(t *rapid.T) {
	key := modelKeys.Draw(t, "key")
	ms := rapid.IntRange(1, 999).Draw(t, "ms")
	m.scores.Record(win(key, pickedSeed(ms), ms, FirstSight))
	m.byKey[key].record(int64(ms))
}

func (m *linkModel) claim(t *rapid.T) {
	key := modelKeys.Draw(t, "key")
	result := win("~guest", "one", rapid.IntRange(1, 999).Draw(t, "ms"), FirstSight)
	result.Player.ID = "guest ABCDEFGHIJKLMNOP"
	m.scores.Record(result)
	ticket, _ := m.scores.Ticket(result.Player)
	_, err := m.scores.Claim(who(key), ticket, "here")
	must(t, err)
	m.byKey[key].record(result.Time.Milliseconds())
}

func (m *linkModel) link(t *rapid.T) {
	owner := modelKeys.Draw(t, "owner")
	joiner := modelKeys.Draw(t, "joiner")
	from := m.byKey[joiner]
	if from == m.byKey[owner] {
		t.Skip("they are one player")
	}

	must(t, linkTo(m.scores, owner, joiner))
	m.byKey[owner].record(from.bestMS)
	for key, p := range m.byKey {
		if p == from {
			m.byKey[key] = m.byKey[owner]
		}
	}
}

func (m *linkModel) keysOf(p *naivePlayer) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.byKey)), func(key string) bool { return m.byKey[key] != p })
}

func (m *linkModel) unlink(t *rapid.T) {
	key := modelKeys.Draw(t, "key")
	if len(m.keysOf(m.byKey[key])) == 1 {
		t.Skip("it is the last key")
	}
	must(t, m.scores.Unlink(who(key), keys.Fingerprint(key)))
	m.byKey[key] = &naivePlayer{}
}

func (m *linkModel) delete(t *rapid.T) {
	key := modelKeys.Draw(t, "key")
	must(t, m.scores.Delete(who(key)))
	for _, freed := range m.keysOf(m.byKey[key]) {
		m.byKey[freed] = &naivePlayer{}
	}
}

func (m *linkModel) restart(t *rapid.T) {
	must(t, m.scores.Close())
	m.scores = openUnsynced(t, m.scores.Config)
}

func (m *linkModel) check(t *rapid.T) {
	for key, want := range m.byKey {
		player := m.scores.Players.Resolve(who(key))
		if got := m.scores.Players.KeysOf(player); len(got) != len(m.keysOf(want)) {
			t.Fatalf("%s has the keys %v; want %v", key, got, m.keysOf(want))
		}

		var bestMS int64
		for _, row := range m.scores.Read(mediumTimes, player, 0, 9).Rows {
			if row.Own {
				bestMS = row.Time.Milliseconds()
			}
		}
		if bestMS != want.bestMS {
			t.Fatalf("%s has a best of %d ms; want %d", key, bestMS, want.bestMS)
		}
	}
}

func TestLinksClaimsAndDeletionsAgreeWithANaiveModel(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		m := &linkModel{
			scores: openUnsynced(rt, config(t.TempDir())),
			byKey:  map[string]*naivePlayer{"a": {}, "b": {}, "c": {}, "d": {}},
		}
		defer func() { _ = m.scores.Close() }()
		rt.Repeat(map[string]func(*rapid.T){
			"play":    m.play,
			"claim":   m.claim,
			"link":    m.link,
			"unlink":  m.unlink,
			"delete":  m.delete,
			"restart": m.restart,
			"":        m.check,
		})
	})
}

func TestABackupBegunBeforeAMergeHasBothPlayers(t *testing.T) {
	s := open(t, config(""))
	race(s, "ana", "ben")
	playDaily(s, "ana", 900)
	playDaily(s, "ben", 800)
	want := everything(s)

	snap := s.takeSnapshot()
	must(t, linkTo(s, "ana", "ben"))
	var backup bytes.Buffer
	must(t, s.store.Backup(&backup, func(w store.Writer) { s.writeSnapshot(snap, w) }))

	if got := everythingIn(t, backup.Bytes()); got != want {
		t.Errorf("the backup has\n%s\nwant\n%s", got, want)
	}
}

package archive_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"testing"
	"time"

	"pgregory.net/rapid"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

// naivePlayer is what every key of one player points at. A time of 0 is none.
type naivePlayer struct {
	name       string // that they hold, if any
	bestMS     int64
	seedMS     int64 // on modelSeed
	dailyMS    int64
	dailyOrder int // in which the players made their attempts, from 1
	spent      bool
	races      int
	wins       int
}

// linkModel compares scores with a map from each key to its player.
type linkModel struct {
	world    *world
	byKey    map[string]*naivePlayer
	attempts int
	guests   int
}

const modelSeed = "lunch"

var (
	modelKeys  = rapid.SampledFrom([]string{"a", "b", "c", "d"})
	modelNames = rapid.SampledFrom([]string{"a", "b", "B", "zed", "Zed"})
	modelTimes = rapid.IntRange(1, 999)
)

func faster(ms, otherMS int64) int64 {
	if ms == 0 || otherMS == 0 {
		return max(ms, otherMS)
	}
	return min(ms, otherMS)
}

// holderOf returns nil if the name is free.
func (m *linkModel) holderOf(name string) *naivePlayer {
	for _, p := range m.byKey {
		if text.Fold(p.name) == text.Fold(name) {
			return p
		}
	}
	return nil
}

// named returns a key's player, who from now on holds a name: their login, or else that with a free number.
func (m *linkModel) named(t *rapid.T, key string) *naivePlayer {
	p := m.byKey[key]
	if p.name != "" {
		return p
	}

	name := key
	if m.holderOf(key) != nil {
		name = m.world.Who(key).Name().String()
		if m.holderOf(name) != nil {
			t.Fatalf("%s was given the name %s, which another holds", key, name)
		}
	}
	p.name = name
	return p
}

func (m *linkModel) record(t *rapid.T, key string, result scores.Result) *naivePlayer {
	m.world.Scores.Record(result)
	return m.named(t, key)
}

func (m *linkModel) play(t *rapid.T) {
	key := modelKeys.Draw(t, "key")
	ms := modelTimes.Draw(t, "ms")
	p := m.record(t, key, m.world.Win(key, games.Seed(strconv.Itoa(ms)), ms, scores.MainLeaderboard))
	p.bestMS = faster(p.bestMS, int64(ms))
}

func (m *linkModel) playOnSeed(t *rapid.T) {
	key := modelKeys.Draw(t, "key")
	ms := modelTimes.Draw(t, "ms")
	p := m.record(t, key, m.world.Win(key, modelSeed, ms, scores.SeedOnly))
	p.seedMS = faster(p.seedMS, int64(ms))
}

func (m *linkModel) playDaily(t *rapid.T) {
	key := modelKeys.Draw(t, "key")
	today := scores.DayOf(time.Now())
	try, practice, err := m.world.Scores.Dailies.Begin(m.world.Who(key), "maze", today)
	must(t, err)
	if isSecondTry := practice.Cause == scores.SecondTry; isSecondTry != m.byKey[key].spent {
		t.Fatalf("the daily of %s is practice for the reason %+v", key, practice)
	}
	if m.byKey[key].spent {
		return
	}

	defer m.world.Scores.Dailies.End(try)
	m.attempts++
	ms := modelTimes.Draw(t, "ms")
	result := m.world.Win(key, m.world.Scores.Dailies.Seed("maze", today), ms, scores.DailyAttempt)
	result.Began = result.Began.Add(time.Duration(m.attempts) * time.Millisecond) // No two begin together.
	result.Daily = today

	p := m.record(t, key, result)
	p.spent = true
	p.dailyMS = int64(ms)
	p.dailyOrder = m.attempts
}

func (m *linkModel) race(t *rapid.T) {
	winner := modelKeys.Draw(t, "winner")
	loser := modelKeys.Draw(t, "loser")
	for _, key := range []string{winner, loser} {
		m.record(t, key, m.world.Win(key, "raced", 100, scores.SeedOnly))
	}
	people := []scores.Finish{{Player: m.world.Who(winner), Won: true}, {Player: m.world.Who(loser), Place: 1}}
	_, err := m.world.Scores.EndRound(scores.Round{Game: "maze", People: people})
	must(t, err)

	if m.byKey[winner] != m.byKey[loser] { // Nobody is rated against themselves.
		m.byKey[winner].wins++
		m.byKey[winner].races++
		m.byKey[loser].races++
	}
}

func (m *linkModel) rename(t *rapid.T) {
	key := modelKeys.Draw(t, "key")
	name := modelNames.Draw(t, "name")
	holder := m.holderOf(name)
	isFree := holder == nil || holder == m.byKey[key]
	if err := m.world.Players.ImposeName(m.world.Who(key), name); isFree != (err == nil) {
		t.Fatalf("renaming %s to %s, which %+v holds, gave the error %v", key, name, holder, err)
	}
	if isFree {
		m.byKey[key].name = name
	}
}

func (m *linkModel) claim(t *rapid.T) {
	key := modelKeys.Draw(t, "key")
	m.guests++
	guest := fmt.Sprint("~guest", m.guests)
	result := m.world.Win(guest, "one", modelTimes.Draw(t, "ms"), scores.MainLeaderboard)
	m.world.Scores.Record(result)
	must(t, m.world.ClaimFor(key, guest))

	p := m.named(t, key)
	p.bestMS = faster(p.bestMS, result.Time.Milliseconds())
}

func (m *linkModel) link(t *rapid.T) {
	owner := modelKeys.Draw(t, "owner")
	joiner := modelKeys.Draw(t, "joiner")
	from := m.byKey[joiner]
	if from == m.byKey[owner] {
		t.Skip("they are one player")
	}

	must(t, m.world.LinkTo(owner, joiner))
	into := m.named(t, owner)
	into.absorb(from)
	for _, key := range m.keysOf(from) {
		m.byKey[key] = into
	}
}

func (p *naivePlayer) absorb(other *naivePlayer) {
	p.bestMS = faster(p.bestMS, other.bestMS)
	p.seedMS = faster(p.seedMS, other.seedMS)
	p.races += other.races
	p.wins += other.wins

	// The earlier try stays. Keys that were once one player have the same try, and one of them its result.
	if other.spent && (!p.spent || other.dailyOrder < p.dailyOrder) {
		p.spent = true
		p.dailyMS = other.dailyMS
		p.dailyOrder = other.dailyOrder
	} else if other.dailyOrder == p.dailyOrder {
		p.dailyMS = max(p.dailyMS, other.dailyMS)
	}
}

func (m *linkModel) keysOf(p *naivePlayer) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.byKey)), func(key string) bool { return m.byKey[key] != p })
}

// free makes a key a new player, who has no second try at a daily that it has had.
func (m *linkModel) free(key string) {
	m.byKey[key] = &naivePlayer{spent: m.byKey[key].spent, dailyOrder: m.byKey[key].dailyOrder}
}

func (m *linkModel) unlink(t *rapid.T) {
	key := modelKeys.Draw(t, "key")
	if len(m.keysOf(m.byKey[key])) == 1 {
		t.Skip("it is the last key")
	}
	must(t, m.world.Unlink(m.world.Who(key), keys.Fingerprint(key)))
	m.free(key)
}

func (m *linkModel) delete(t *rapid.T) {
	key := modelKeys.Draw(t, "key")
	must(t, m.world.Delete(m.world.Who(key)))
	for _, freed := range m.keysOf(m.byKey[key]) {
		m.free(freed)
	}
}

func (m *linkModel) restart(*rapid.T) {
	m.world.Restart()
}

// ownRow returns the zero Row if the player has none.
func (m *linkModel) ownRow(t *rapid.T, l scores.Leaderboard, player *players.Player) scores.Row {
	own := slices.DeleteFunc(m.world.Scores.Read(l, player, 0, 9).Rows, func(row scores.Row) bool { return !row.Own })
	if len(own) == 0 {
		return scores.Row{}
	}
	if len(own) > 1 || own[0].Name != player.Name() {
		t.Fatalf("%s has the rows %+v on %s", player.Name(), own, l.Name())
	}
	return own[0]
}

func (m *linkModel) check(t *rapid.T) {
	for _, key := range slices.Sorted(maps.Keys(m.byKey)) {
		want := m.byKey[key]
		player := m.world.Who(key)
		if got := player.Keys(); len(got) != len(m.keysOf(want)) {
			t.Fatalf("%s has the keys %v; want %v", key, got, m.keysOf(want))
		}

		races := m.ownRow(t, mazeRaces, player)
		got := naivePlayer{
			bestMS:     m.ownRow(t, mediumTimes, player).Time.Milliseconds(),
			seedMS:     m.ownRow(t, onSeed(modelSeed), player).Time.Milliseconds(),
			dailyMS:    m.ownRow(t, mazeDaily, player).Time.Milliseconds(),
			dailyOrder: want.dailyOrder,
			spent:      m.world.Scores.Dailies.Tried(player, "maze", scores.DayOf(time.Now())),
			races:      races.Played,
			wins:       races.Won,
		}
		if player.Account().HoldsName {
			got.name = player.Name().String()
		}
		if got != *want {
			t.Fatalf("%s is %+v; want %+v", key, got, *want)
		}
	}
}

func TestLinksClaimsAndDeletionsAgreeWithANaiveModel(t *testing.T) {
	rapid.Check(t, func(check *rapid.T) {
		dir := t.TempDir()
		rapid.SyncTest(check, func(t *rapid.T) { // On its clock, midnight does not come.
			m := &linkModel{
				world: open(t, config(dir)),
				byKey: map[string]*naivePlayer{"a": {}, "b": {}, "c": {}, "d": {}},
			}
			defer func() { _ = m.world.Close() }()
			t.Repeat(map[string]func(*rapid.T){
				"play":           m.play,
				"play on a seed": m.playOnSeed,
				"play the daily": m.playDaily,
				"race":           m.race,
				"rename":         m.rename,
				"claim":          m.claim,
				"link":           m.link,
				"unlink":         m.unlink,
				"delete":         m.delete,
				"restart":        m.restart,
				"":               m.check,
			})

			m.restart(t)
			m.check(t)
		})
	})
}

package scores

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"math"
	"slices"

	"play.example/warren/games"
)

// trendWins is how many of a player's latest ranked wins are kept for each level.
const trendWins = 36

// tally is what is stored of a player's games at one level. Its size is bounded, however many they play.
// Only a ranked win, which counts for a main leaderboard or a daily, adds to a streak, a best or the trend.
type tally struct {
	Games      int       `json:"games"`
	Wins       int       `json:"wins,omitempty"`
	Streak     int       `json:"streak,omitempty"`
	BestStreak int       `json:"bestStreak,omitempty"`
	Shortest   rankedWin `json:"shortest,omitzero"` // the best time
	Speediest  rankedWin `json:"speediest,omitzero"`
	Trend      trend     `json:"trend,omitempty"`
	Seq        uint64    `json:"seq"` // of the latest game
}

// rankedWin is what a tally keeps of a run. The zero one stands for none.
type rankedWin struct {
	Seq    uint64 `json:"seq"`
	MS     uint32 `json:"ms"`
	Work   uint16 `json:"work,omitempty"` // 0 if it is not known
	Clicks uint16 `json:"clicks,omitempty"`
}

func (w rankedWin) speed() float64 { return speedOf(w.Work, int64(w.MS)) }

// trend has the latest ranked wins, oldest first. It is stored in binary, which a start reads much faster.
type trend []rankedWin

func (t trend) MarshalJSON() ([]byte, error) {
	packed, err := binary.Append(nil, binary.BigEndian, []rankedWin(t))
	if err != nil {
		return nil, err
	}
	return json.Marshal(packed)
}

func (t *trend) UnmarshalJSON(encoded []byte) error {
	var packed []byte
	if err := json.Unmarshal(encoded, &packed); err != nil {
		return err
	}
	*t = make(trend, len(packed)/binary.Size(rankedWin{}))
	_, err := binary.Decode(packed, binary.BigEndian, []rankedWin(*t))
	return err
}

// shortCount fits a count into the two bytes that are kept of it.
func shortCount(n int) uint16 { return uint16(min(n, math.MaxUint16)) }

// speedOf returns the work done in a second, or 0 if that is not known.
func speedOf(work uint16, ms int64) float64 {
	if ms == 0 {
		return 0
	}
	return 1000 * float64(work) / float64(ms)
}

func (r *run) speed() float64   { return speedOf(r.work, r.tookMS) }
func (r *run) level() string    { return r.rules.Category().Name }
func (r *run) isRanked() bool   { return r.counts >= MainLeaderboard }
func (r *run) countsWork() bool { return r.rules.Game().Info().WorkName != "" }

// isGame reports whether the run counts as a game played in its player's statistics.
func (r *run) isGame() bool {
	opened := r.state != games.Playing || r.tookMS > 0 && len(r.moves) > 0
	return opened && r.countsWork() && r.mode != games.Together && r.rules.Category().Standard
}

// setEffort keeps the work of a win with its run.
func (r *run) setEffort(effort games.Effort) {
	r.measured = r.countsWork()
	if r.state == games.Won {
		r.work = shortCount(effort.Work)
	}
}

func (r *run) asWin(clicks int) rankedWin {
	return rankedWin{Seq: r.seq, MS: uint32(min(r.tookMS, math.MaxUint32)), Work: r.work, Clicks: shortCount(clicks)}
}

// countGame adds a run that has just ended to the player's statistics, if it belongs there.
func (p *progress) countGame(r *run, clicks int) {
	if r.isGame() {
		p.Tallies = withEntry(p.Tallies, r.level(), p.Tallies[r.level()].withGame(r, clicks))
	}
}

func (t tally) withGame(r *run, clicks int) tally {
	t.Games++
	t.Seq = r.seq
	if r.state != games.Won {
		t.Streak = 0
		return t
	}

	t.Wins++
	if r.isRanked() {
		t.Streak++
		t.BestStreak = max(t.BestStreak, t.Streak)
		t.raiseBests(r.asWin(clicks))
		t.Trend = latestWins(t.Trend, trend{r.asWin(clicks)})
	}
	return t
}

func (t *tally) raiseBests(win rankedWin) {
	if win.Seq != 0 && (t.Shortest.Seq == 0 || win.MS < t.Shortest.MS) {
		t.Shortest = win
	}
	if win.speed() > t.Speediest.speed() {
		t.Speediest = win
	}
}

// latestWins returns a new trend, since a backup may be reading the old ones.
func latestWins(a, b trend) trend {
	wins := slices.Concat(a, b)
	slices.SortFunc(wins, func(x, y rankedWin) int { return cmp.Compare(x.Seq, y.Seq) })
	return wins[max(0, len(wins)-trendWins):]
}

// joinedWith returns the tally of two players who have become one. The streak is that of whoever played last.
func (t tally) joinedWith(other tally) tally {
	if other.Seq > t.Seq {
		t.Seq = other.Seq
		t.Streak = other.Streak
	}
	t.Games += other.Games
	t.Wins += other.Wins
	t.BestStreak = max(t.BestStreak, other.BestStreak)
	t.raiseBests(other.Shortest)
	t.raiseBests(other.Speediest)
	t.Trend = latestWins(t.Trend, other.Trend)
	return t
}

// followedBy is joinedWith for one player's later games. If none of those was lost, the streak goes on.
func (t tally) followedBy(later tally) tally {
	joined := t.joinedWith(later)
	if later.Wins == later.Games {
		joined.Streak = t.Streak + later.Streak
		joined.BestStreak = max(joined.BestStreak, joined.Streak)
	}
	return joined
}

// disqualify takes runs out of the bests and the trends. The best of the trend and the kept runs take their place.
func (p *progress) disqualify(gone, kept []*run) {
	isGone := func(win rankedWin) bool {
		return slices.ContainsFunc(gone, func(r *run) bool { return r.seq == win.Seq })
	}

	for _, r := range gone {
		t, ok := p.Tallies[r.level()]
		if !ok {
			continue
		}
		t.Trend = slices.DeleteFunc(slices.Clone(t.Trend), isGone)
		candidates := slices.Concat(trend{t.Shortest, t.Speediest}, t.Trend)
		for _, other := range kept {
			if other.isRanked() && other.isGame() && other.level() == r.level() {
				candidates = append(candidates, other.asWin(0))
			}
		}

		t.Shortest = rankedWin{}
		t.Speediest = rankedWin{}
		for _, win := range slices.DeleteFunc(candidates, isGone) {
			t.raiseBests(win)
		}
		p.Tallies = withEntry(p.Tallies, r.level(), t)
	}
}

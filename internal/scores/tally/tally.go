// Package tally adds up a player's games at one level. A Tally is a value whose size is bounded,
// however many games it has. Its JSON is stored.
package tally

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"math"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
)

// trendWins is how many of a player's latest ranked wins are kept for each level.
const trendWins = 36

// Tally is a player's games at one level. Only a ranked win adds to a streak, a best or the trend.
type Tally struct {
	Games      int    `json:"games"`
	Wins       int    `json:"wins,omitempty"`
	Streak     int    `json:"streak,omitempty"`
	BestStreak int    `json:"bestStreak,omitempty"`
	Shortest   Win    `json:"shortest,omitzero"` // the best time
	Speediest  Win    `json:"speediest,omitzero"`
	Trend      Trend  `json:"trend,omitempty"`
	Seq        uint64 `json:"seq"` // of the latest game
}

// WinRate returns the percentage of games won. It is rounded down, so that 100 means all.
func (t Tally) WinRate() int { return 100 * t.Wins / max(1, t.Games) }

// Efficiency returns the work for each hundred clicks, over the trend. It is 0 if that is not known.
func (t Tally) Efficiency() int {
	var work, clicks int
	for _, win := range t.Trend {
		work += int(win.Work)
		clicks += int(win.Clicks)
	}
	return 100 * work / max(1, clicks)
}

// Win is what a tally keeps of a run. The zero one stands for none.
type Win struct {
	Seq    uint64 `json:"seq"` // puts runs in order
	MS     uint32 `json:"ms"`
	Work   uint16 `json:"work,omitempty"` // 0 if it is not known
	Clicks uint16 `json:"clicks,omitempty"`
}

// NewWin fits a run's figures into the bytes that are kept of them.
func NewWin(seq uint64, ms int64, effort games.Effort) Win {
	return Win{
		Seq:    seq,
		MS:     uint32(min(ms, math.MaxUint32)),
		Work:   uint16(min(effort.Work, math.MaxUint16)),
		Clicks: uint16(min(effort.Clicks, math.MaxUint16)),
	}
}

// Time returns how long the run took.
func (w Win) Time() time.Duration { return time.Duration(w.MS) * time.Millisecond }

// Speed returns the work done in a second, or 0 if that is not known.
func (w Win) Speed() float64 {
	if w.MS == 0 {
		return 0
	}
	return 1000 * float64(w.Work) / float64(w.MS)
}

// Trend has the latest ranked wins, oldest first. It is stored in binary, which a start reads much faster.
type Trend []Win

// MarshalJSON gives the stored form.
func (t Trend) MarshalJSON() ([]byte, error) {
	packed, err := binary.Append(nil, binary.BigEndian, []Win(t))
	if err != nil {
		return nil, err
	}
	return json.Marshal(packed)
}

// UnmarshalJSON reads the stored form.
func (t *Trend) UnmarshalJSON(encoded []byte) error {
	var packed []byte
	if err := json.Unmarshal(encoded, &packed); err != nil {
		return err
	}
	*t = make(Trend, len(packed)/binary.Size(Win{}))
	_, err := binary.Decode(packed, binary.BigEndian, []Win(*t))
	return err
}

// Outcome is how a game ended, as far as a tally cares.
type Outcome uint8

// The outcomes.
const (
	NotWon Outcome = iota
	UnrankedWin
	RankedWin
)

// With returns the tally after one more game.
func (t Tally) With(outcome Outcome, game Win) Tally {
	t.Games++
	t.Seq = game.Seq
	if outcome == NotWon {
		t.Streak = 0
		return t
	}

	t.Wins++
	if outcome == RankedWin {
		t.Streak++
		t.BestStreak = max(t.BestStreak, t.Streak)
		t.raiseBests(game)
		t.Trend = latestWins(t.Trend, Trend{game})
	}
	return t
}

func (t *Tally) raiseBests(win Win) {
	if win.Seq != 0 && (t.Shortest.Seq == 0 || win.MS < t.Shortest.MS) {
		t.Shortest = win
	}
	if win.Speed() > t.Speediest.Speed() {
		t.Speediest = win
	}
}

// latestWins returns a new trend, since tallies share the old ones.
func latestWins(a, b Trend) Trend {
	wins := slices.Concat(a, b)
	slices.SortFunc(wins, func(x, y Win) int { return cmp.Compare(x.Seq, y.Seq) })
	return lists.Last(wins, trendWins)
}

// JoinedWith returns the tally of two players who have become one. The streak is that of whoever played last.
func (t Tally) JoinedWith(other Tally) Tally {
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

// Without takes a run out of the bests and the trend. The best of the trend and of other wins takes its place.
func (t Tally) Without(seq uint64, others []Win) Tally {
	isGone := func(win Win) bool { return win.Seq == seq }
	t.Trend = slices.DeleteFunc(slices.Clone(t.Trend), isGone)
	candidates := slices.Concat(Trend{t.Shortest, t.Speediest}, t.Trend, others)

	t.Shortest = Win{}
	t.Speediest = Win{}
	for _, win := range slices.DeleteFunc(candidates, isGone) {
		t.raiseBests(win)
	}
	return t
}

package commands

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/rivalry"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
)

// profileJSON is all that anybody may read of a player. It has no keys and no seeds.
type profileJSON struct {
	Name   string       `json:"name"`
	Guest  bool         `json:"guest"`
	Streak int          `json:"streak"`
	Bests  []bestJSON   `json:"bests"`
	Recent []recentJSON `json:"recent"`
	Levels []levelJSON  `json:"levels"`
	Rivals []rivalJSON  `json:"rivals"`
}

type rivalJSON struct {
	Name string `json:"name"`
	Won  int    `json:"won"`
	Lost int    `json:"lost"`
}

func newRivalJSON(rival rivalry.Rival) rivalJSON {
	return rivalJSON{Name: rival.Player.Name().String(), Won: rival.Won, Lost: rival.Lost}
}

type bestJSON struct {
	Board string `json:"board"`
	MS    int64  `json:"ms"`
	Rank  int    `json:"rank"`
	Total int    `json:"total"`
}

func newBestJSON(best scores.Best) bestJSON {
	return bestJSON{Board: best.Leaderboard.Name(), MS: best.Time.Milliseconds(), Rank: best.Rank, Total: best.Of}
}

type recentJSON struct {
	Board   string    `json:"board"`
	Began   time.Time `json:"began"`
	Outcome string    `json:"outcome"`
	MS      int64     `json:"ms"`
	Replay  string    `json:"replay,omitempty"`
	Place   int       `json:"place,omitempty"`
	Racers  int       `json:"racers,omitempty"`
	speedJSON

	raced bool
}

// result is the outcome for people to read, to whom "won" would say that a race was won.
func (r recentJSON) result() string {
	switch {
	case !r.raced || r.Outcome != outcomes[games.Won]:
		return r.Outcome
	case r.Place == 0:
		return "finished"
	}
	return fmt.Sprintf("#%d of %d", r.Place, r.Racers)
}

var outcomes = map[games.State]string{games.Won: "won", games.Lost: "lost", games.Playing: "gave up"}

func (r *Runner) printProfile(v *visit.Visit, cmd command.Command) error {
	return v.PrintWork(func(out *bytes.Buffer) (err error) {
		who := v.Player
		if cmd.Name.Text != "" {
			if who, err = r.Archive.PlayerNamed(cmd.Name, v.Player); err != nil {
				return err
			}
		}
		profile := r.readProfile(who, v.Player)
		if cmd.JSON {
			return json.NewEncoder(out).Encode(profile)
		}
		out.WriteString(profileText(profile))
		return nil
	})
}

func (r *Runner) readProfile(who, viewer *players.Player) profileJSON {
	record := r.Archive.Scores.Profile(who)
	profile := profileJSON{
		Name:   who.Name().String(),
		Guest:  who.Guest(),
		Streak: record.Streak,
		Bests:  lists.Map(record.Bests, newBestJSON),
		Recent: []recentJSON{},
		Levels: lists.Map(record.Levels, newLevelJSON),
		Rivals: lists.Map(r.Archive.Rivals.Of(who), newRivalJSON),
	}

	for _, run := range r.Archive.Scores.Recent(who) {
		recent := recentJSON{
			Board:     run.Leaderboard.Name(),
			Began:     run.Began.UTC(),
			Outcome:   outcomes[run.State],
			MS:        run.Time.Milliseconds(),
			Place:     run.Rank,
			Racers:    run.Racers,
			raced:     run.Raced,
			speedJSON: newSpeedJSON(run.Speed, run.Leaderboard),
		}
		if r.Archive.Scores.OffersReplay(run.ID, viewer) {
			recent.Replay = run.ID.String()
		}
		profile.Recent = append(profile.Recent, recent)
	}
	return profile
}

func profileText(profile profileJSON) string {
	const bestRow = "%-26s%10s  %s\n"
	const recentRow = "%-26s%10s  %-12s%-17s%-15s%s"

	var out strings.Builder
	fmt.Fprintln(&out, profile.Name)
	if len(profile.Recent) == 0 {
		return out.String() + "No runs yet.\n"
	}
	if profile.Streak > 0 {
		fmt.Fprintf(&out, "Daily streak: %d\n", profile.Streak)
	}

	if len(profile.Bests) > 0 {
		fmt.Fprintf(&out, "\n"+bestRow, "bests", "time", "rank")
	}
	for _, best := range profile.Bests {
		fmt.Fprintf(&out, bestRow, best.Board, text.Millis(best.MS), fmt.Sprintf("#%d of %d", best.Rank, best.Total))
	}

	if len(profile.Rivals) > 0 {
		fmt.Fprintln(&out, "\n  won  lost  rivals")
	}
	for _, rival := range profile.Rivals { // The name is last, since its width is not its length.
		fmt.Fprintf(&out, "%5d %5d  %s\n", rival.Won, rival.Lost, rival.Name)
	}

	out.WriteString(statisticsText(profile.Levels))

	speedHeading := ""
	if slices.ContainsFunc(profile.Recent, func(run recentJSON) bool { return run.Speed > 0 }) {
		speedHeading = "speed"
	}
	heading := fmt.Sprintf(recentRow, "recent runs", "time", "outcome", "began (UTC)", "replay", speedHeading)
	fmt.Fprintf(&out, "\n%s\n", strings.TrimSpace(heading))
	for _, run := range profile.Recent {
		began := run.Began.Format("2006-01-02 15:04")
		speed := text.Speed(run.Speed) + " " + run.Unit
		row := fmt.Sprintf(recentRow, run.Board, text.Millis(run.MS), run.result(), began, run.Replay, speed)
		fmt.Fprintln(&out, strings.TrimSpace(row))
	}
	return out.String()
}

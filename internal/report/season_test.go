package report_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"play.example/warren/internal/archive/archivetest"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/scores"
	"play.example/warren/keys"
)

// The model knows racers by these labels. Each event has new guests, who come under the same two names.
var racers = []string{"ana", "ben", "cy", "dee", "~gus", "~jo", "bot", "removed"}

type modelRow struct {
	racer        string
	rank, points int
}

type modelEvent struct {
	rows                      []modelRow
	over, abandoned, teamOnly bool
}

func drawEvent(t *rapid.T) modelEvent {
	event := modelEvent{
		over:      rapid.Bool().Draw(t, "over"),
		abandoned: rapid.IntRange(0, 5).Draw(t, "abandoned") == 5,
		teamOnly:  rapid.IntRange(0, 5).Draw(t, "team only") == 5,
	}
	for _, racer := range rapid.SliceOfNDistinct(rapid.SampledFrom(racers), 1, 6, rapid.ID).Draw(t, "racers") {
		event.rows = append(event.rows, modelRow{racer: racer, points: rapid.IntRange(0, 3).Draw(t, "points")})
	}

	slices.SortStableFunc(event.rows, func(a, b modelRow) int { return b.points - a.points })
	for i, row := range event.rows {
		event.rows[i].rank = 1 + slices.IndexFunc(event.rows, func(r modelRow) bool { return r.points == row.points })
	}
	return event
}

func (e modelEvent) entry(s *archivetest.World, number int) report.Entry {
	r := report.Report{Room: "friday", Event: number, Over: e.over, Abandoned: e.abandoned}
	if !e.teamOnly {
		r.Rounds = []report.Round{{Number: 1}}
	}
	for _, modelled := range e.rows {
		row := report.Row{Rank: modelled.rank, Points: modelled.points}
		switch guest, isGuest := strings.CutPrefix(modelled.racer, "~"); {
		case isGuest:
			row.Player = s.Players.Meet(keys.Credential{Login: guest}, guest)
		case modelled.racer == "bot":
			row.Bot = "Basil"
		case modelled.racer == "removed":
			row.Player = players.Nobody
		default:
			row.Player = s.Who(modelled.racer)
		}
		r.Standings = append(r.Standings, row)
	}
	return report.Entry{Report: r, At: time.Now()}
}

// addUp is the season, one person at a time. People has the racers whom each name stands for.
func addUp(events []modelEvent, first int, people map[string][]string) map[string]report.Row {
	totals := map[string]report.Row{}
	for name, theirs := range people {
		for i, event := range events {
			best := slices.IndexFunc(event.rows, func(row modelRow) bool { return slices.Contains(theirs, row.racer) })
			if best < 0 || event.abandoned || event.teamOnly {
				continue
			}
			total := totals[name]
			total.Points += event.rows[best].points
			total.Events = append(total.Events, report.Earned{Event: first + i, Points: event.rows[best].points})
			if event.over && event.rows[best].points > 0 && event.rows[best].points == event.rows[0].points {
				total.Wins++
			}
			totals[name] = total
		}
	}

	for name, total := range totals {
		total.Rank = 1
		for _, other := range totals {
			if other.Points > total.Points || other.Points == total.Points && other.Wins > total.Wins {
				total.Rank++
			}
		}
		totals[name] = total
	}
	return totals
}

func TestASeasonIsWhatAddingUpByHandGives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := open(t, config(""))
		events := rapid.SliceOfN(rapid.Custom(drawEvent), 0, 6).Draw(t, "events")
		for i, event := range events {
			must(t, s.SaveRoom(nil, event.entry(s, i+1)))
		}

		people := map[string][]string{}
		for _, racer := range racers[:6] {
			people[racer] = []string{racer}
		}
		if rapid.Bool().Draw(t, "link") {
			must(t, s.LinkTo("ana", "ben"))
			people["ana"] = []string{"ana", "ben"}
			delete(people, "ben")
		}
		if rapid.Bool().Draw(t, "delete") {
			must(t, s.Delete(s.Who("cy")))
			delete(people, "cy")
		}

		skipped := rapid.IntRange(0, len(events)).Draw(t, "events of earlier seasons")
		season := s.Reports.Season("friday", skipped+1)
		got := map[string]report.Row{}
		for _, row := range season.Standings {
			name := row.Name().String()
			got[name] = report.Row{Rank: row.Rank, Points: row.Points, Events: row.Events, Wins: row.Wins}
		}
		want := addUp(events[skipped:], skipped+1, people)
		if !reflect.DeepEqual(got, want) || len(season.Standings) != len(want) {
			t.Errorf("got %+v; want %+v", got, want)
		}
		if !slices.IsSortedFunc(season.Standings, func(a, b report.Row) int { return a.Rank - b.Rank }) {
			t.Errorf("the rows are out of order: %+v", season.Standings)
		}

		counted := slices.DeleteFunc(events[skipped:], func(e modelEvent) bool { return e.abandoned || e.teamOnly })
		if len(season.Events) != len(counted) {
			t.Errorf("%d events count; want %d", len(season.Events), len(counted))
		}
	})
}

// win keeps an event that one racer won with 10 points.
func win(t *testing.T, s *archivetest.World, event int, racer string) {
	t.Helper()
	e := numbered(event, roomOf(s.Who(racer)))
	e.Report.Rounds = []report.Round{{Number: 1}}
	e.Report.Standings[0].Points = 10
	must(t, s.SaveRoom(nil, e))
}

func wantStandings(t *testing.T, season report.Season, want string) {
	t.Helper()
	var rows []string
	for _, row := range season.Standings {
		rows = append(rows, fmt.Sprint(row.Name(), " ", row.Points))
	}
	if got := strings.Join(rows, ", "); got != want {
		t.Errorf("got %q; want %q", got, want)
	}
}

func TestAGuestIsKnownByNameInAnyLetterCaseUntilTheyAreClaimed(t *testing.T) {
	s := open(t, config(t.TempDir()))
	s.Play("~Gus", "x", 900, scores.SeedOnly)
	for i, racer := range []string{"~Gus", "~GUS", "~gus", "gus"} {
		win(t, s, i+1, racer)
	}
	wantStandings(t, s.Reports.Season("friday", 1), "~gus 30, gus 10")

	must(t, s.ClaimFor("gus", "~Gus"))
	s.Restart()
	defer s.Close()
	wantStandings(t, s.Reports.Season("friday", 1), "gus 20, ~gus 20")
}

func TestAnEventKeepsItsDateThroughLaterChangesAndARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, config(t.TempDir()))
		began := time.Now()
		for range 3 {
			win(t, s, 1, "ana")
			<-time.After(7 * 24 * time.Hour)
			s.Restart()
		}
		defer s.Close()

		if got := s.Reports.Season("friday", 1).Events[0].Began; !got.Equal(began) {
			t.Errorf("it began at %v; want %v", got, began)
		}
	})
}

func TestASeasonThatAScreenHoldsShowsLaterNames(t *testing.T) {
	s := open(t, config(""))
	win(t, s, 1, "ana")
	season := s.Reports.Season("friday", 1)

	must(t, s.Players.ChooseName(s.Who("ana"), "zed"))
	wantStandings(t, season, "zed 10")
	if got := season.Events[0].Winners[0].Name().Text; got != "zed" {
		t.Errorf("the winner is %s", got)
	}
}

func TestNamesakesOfDifferentEventsAreToldApartInASeason(t *testing.T) {
	s := open(t, config(""))
	win(t, s, 1, "laptop/ana")
	win(t, s, 2, "phone/ana")
	rows := s.Reports.Season("friday", 1).Standings
	if len(rows) != 2 || rows[0].Name() == rows[1].Name() {
		t.Errorf("got %+v", rows)
	}
}

func BenchmarkTheLongestSeasonOfAFullRoom(b *testing.B) {
	s := open(b, config(""))
	e := closedRoom("friday", "here")
	e.Report.Rounds = []report.Round{{Number: 1}}
	e.Report.Standings = nil
	for i := range 128 {
		e.Report.Standings = append(e.Report.Standings, report.Row{Rank: i + 1, Player: s.Who(fmt.Sprint("p", i))})
	}
	for event := range report.MaxEvents {
		must(b, s.SaveRoom(nil, numbered(event+1, e)))
	}
	for b.Loop() {
		s.Reports.Season("friday", 1)
	}
}

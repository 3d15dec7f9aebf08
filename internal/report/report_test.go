package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

func playerNamed(shown string) *players.Player {
	name := players.ParseName(shown)
	credential := keys.Credential{Key: "secret"}
	if name.Guest {
		credential.Key = ""
	}
	return players.NewDirectory(store.New(store.Config{}), 0).Meet(credential, name.Text)
}

// cupOf returns a cup in its second round, whose first the racers finished in order, a second apart.
func cupOf(names ...string) Report {
	r := Report{
		Room:   "friday",
		Format: Cup,
		Target: 3,
		Rounds: []Round{
			{Number: 1, Board: "maze/small", Seed: "x-1"},
			{Number: 2, Board: "maze/small", Running: true},
		},
	}
	for i, name := range names {
		r.Standings = append(r.Standings, Row{
			Rank:   i + 1,
			Player: playerNamed(name),
			Points: len(names) - i,
			MS:     []*int64{new(int64(1000 * (i + 1))), nil},
		})
	}
	return r
}

func written(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func wantText(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestJSONHasNullForNoFinishAndNoHiddenSeed(t *testing.T) {
	wantText(t, written(t, cupOf("~ana").WriteJSON), `{"room":"friday","over":false,"format":"cup","target":3,`+
		`"rounds":[{"number":1,"board":"maze/small","seed":"x-1"},{"number":2,"board":"maze/small","running":true}],`+
		`"standings":[{"rank":1,"name":"~ana","points":1,"ms":[1000,null],`+
		`"wins":0,"guest":true,"bot":false,"out":false}],"event":0,"events":0}`+"\n")
}

func TestJSONHasEmptyListsBeforeTheFirstRound(t *testing.T) {
	got := written(t, Report{Standings: []Row{{Rank: 1}}}.WriteJSON)
	if strings.Contains(got, "null") {
		t.Errorf("got %s", got)
	}
}

func TestNoFormHasAPlayersIDOrKey(t *testing.T) {
	r := cupOf("ana")
	id := r.Standings[0].Player.ID()
	r.Standings[0].ID = id
	secrets := regexp.MustCompile(fmt.Sprintf("secret|%s|%d", id, uint64(id)))
	for _, write := range []func(io.Writer) error{r.WriteTable, r.WriteJSON, r.WriteCSV, r.WriteMarkdown} {
		if got := written(t, write); secrets.MatchString(got) {
			t.Errorf("got %s", got)
		}
	}
}

func TestTheTableAlignsWideNames(t *testing.T) {
	wantText(t, written(t, cupOf("迷路の達人", "ben").WriteTable), `Room friday, a cup of 3 rounds: round 2 is being played

rank  player      points     R1  R2
   1  迷路の達人       2  1.00s   -
   2  ben              1  2.00s   -

R1  maze/small, seed x-1
R2  maze/small, being played
`)
}

func TestASeedCannotSendAnEscapeToTheTerminal(t *testing.T) {
	r := cupOf("ana")
	r.Rounds[0].Seed = "\x1b[2Jx"
	got := written(t, r.WriteTable)
	wantText(t, got, ansi.Strip(got))
}

func TestMarkdownKeepsNamesAndSeedsAsText(t *testing.T) {
	r := cupOf("a|b", "~*c*", "`d", "Zoë 2")
	r.Rounds[0].Seed = "a@b.com"
	want := `**Room friday, a cup of 3 rounds: round 2 is being played**

| rank | player   | points |    R1 | R2 |
| ---: | :------- | -----: | ----: | -: |
|    1 | 'a\|b'   |      4 | 1.00s |  - |
|    2 | '~*c*'   |      3 | 2.00s |  - |
|    3 | '' 'd '' |      2 | 3.00s |  - |
|    4 | Zoë 2    |      1 | 4.00s |  - |

- R1: maze/small, seed 'a@b.com'
- R2: maze/small, being played
`
	wantText(t, written(t, r.WriteMarkdown), strings.ReplaceAll(want, "'", "`"))
}

func TestTheCSVTellsExcelThatItIsUTF8(t *testing.T) {
	if got := written(t, cupOf("Zoë").WriteCSV); !strings.HasPrefix(got, "\xef\xbb\xbfrank,name,") {
		t.Errorf("got %q", got)
	}
}

func TestANameStaysTextInASpreadsheet(t *testing.T) {
	cells := map[string]string{
		"ana":       "ana",
		"~ben":      "~ben",
		"3cats":     "3cats",
		`a,"b"`:     `a,"b"`,
		"=1+1":      "'=1+1",
		"+cmd":      "'+cmd",
		"-2+A1":     "'-2+A1",
		"a;=SUM(1)": "a;'=SUM(1)",
		"007":       "'007",
		"3-1":       "'3-1",
		"€5":        "'€5",
		"5 kr":      "'5 kr",
		"Mar 1":     "'Mar 1",
		"sept2":     "'sept2",
		"1 März":    "'1 März",
		"5 PM":      "'5 PM",
		"1e5":       "'1e5",
		"3月1日":      "'3月1日",
		"１２":        "'１２",
		"#N/A":      "'#N/A",
		"WAHR":      "'WAHR",
		"'tis":      "''tis",
		"Ana2":      "Ana2",
		"Mark 1":    "Mark 1",
		"May":       "May",
		"~5":        "~5",
		"True":      "'True",
	}
	for name, want := range cells {
		records, err := csv.NewReader(strings.NewReader(written(t, cupOf(name).WriteCSV))).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(records[1][1:3], []string{want, "1"}) {
			t.Errorf("%s is written as %q; want %s", name, records[1], want)
		}
	}
}

func TestASummaryHasTheTopTenAndTheReader(t *testing.T) {
	var names []string
	for i := range 24 {
		names = append(names, fmt.Sprint("p", i+1))
	}

	cup := cupOf(names...)
	lines := cup.Summary(cup.Standings[16].Player)
	wantText(t, strings.Join(lines[11:], "\n"), `  10  p10         15
  17  p17          8  (you)
      and 13 more`)
}

func TestTheTitleSaysWhenEarlyRoundsNoLongerCount(t *testing.T) {
	r := Report{Room: "den", Format: Open, Rounds: []Round{{Number: 6}, {Number: 7}}}
	wantText(t, r.heading().Title(), "Room den: standings after 7 rounds, with the points since round 6")
}

func teamEvent() Report {
	team := []Row{{Player: playerNamed("a|b")}, {Player: playerNamed("~jo")}}
	return Report{Room: "den", Format: Open, Event: 2, Events: 3, TeamGames: []TeamGame{
		{Board: "mines/expert", Seed: "x", Cleared: true, MS: 4100, Team: team},
		{Board: "mines/expert", MS: 900, Team: team[:1]},
	}}
}

func TestTeamGamesAreListedBelowTheEventsNumber(t *testing.T) {
	wantText(t, written(t, teamEvent().WriteTable), `Room den, event 2 of 3: 2 team games

T1  mines/expert, seed x, cleared in 4.10s by a|b, ~jo
T2  mines/expert, not cleared after 0.90s by a|b
`)
	wantText(t, written(t, teamEvent().WriteMarkdown), strings.ReplaceAll(`**Room den, event 2 of 3: 2 team games**

- T1: mines/expert, seed 'x', cleared in 4.10s by 'a|b', '~jo'
- T2: mines/expert, not cleared after 0.90s by 'a|b'
`, "'", "`"))
	wantText(t, written(t, teamEvent().WithoutSeeds().WriteJSON),
		`{"room":"den","over":false,"format":"open","rounds":[],"standings":[],"event":2,"events":3,"team_games":[`+
			`{"board":"mines/expert","cleared":true,"ms":4100,"team":["a|b","~jo"]},`+
			`{"board":"mines/expert","cleared":false,"ms":900,"team":["a|b"]}]}`+"\n")
}

func TestAnAbandonedEventSaysSoAndHasNoWinner(t *testing.T) {
	r := cupOf("ana")
	r.Over = true
	r.Abandoned = true
	wantText(t, r.heading().Title(), "Room friday, a cup of 3 rounds: abandoned after 2 rounds")
	if got := written(t, r.WriteJSON); !strings.Contains(got, `"abandoned":true`) || len(r.Winners()) > 0 {
		t.Errorf("got %s, won by %v", got, r.Winners())
	}
}

func TestARemovedRacerIsNotAlsoMarkedAsOut(t *testing.T) {
	wantText(t, Row{Player: players.Nobody, Out: true}.label(asTyped), "[removed]")
	wantText(t, Row{Player: playerNamed("ana"), Out: true}.label(asTyped), "ana [out]")
}

func TestASeasonKeepsNamesAsTextInEveryForm(t *testing.T) {
	sum := playerNamed("=a|b")
	jo := playerNamed("~jo")
	friday := time.Date(2026, time.March, 6, 12, 30, 0, 0, time.UTC)
	tied := Earned{Event: 1, Points: 9}
	s := Season{
		Room: "friday",
		Events: []SeasonEvent{
			{Event: 1, Began: friday, Over: true, Winners: []Row{{Player: sum}, {Player: jo}}},
			{Event: 3, Began: friday.AddDate(0, 0, 7)},
		},
		Standings: []Row{
			{Rank: 1, Player: sum, Points: 47, Events: []Earned{tied, {Event: 3, Points: 38}}, Wins: 1},
			{Rank: 2, Player: jo, Points: 9, Events: []Earned{tied}, Wins: 1},
		},
	}

	wantText(t, written(t, s.WriteJSON),
		`{"room":"friday","events":[{"event":1,"winner":"=a|b, ~jo","began":"2026-03-06T12:30:00Z"},`+
			`{"event":3,"winner":"","began":"2026-03-13T12:30:00Z"}],"standings":[`+
			`{"rank":1,"name":"=a|b","points":47,"events":2,"wins":1,"bot":false},`+
			`{"rank":2,"name":"~jo","points":9,"events":1,"wins":1,"bot":false}]}`+"\n")
	wantText(t, written(t, s.WriteCSV),
		"\uFEFFrank,name,points,events,wins,bot,event_1_2026-03-06,event_3_2026-03-13\n"+
			"1,'=a|b,47,2,1,false,9,38\n2,~jo,9,1,1,false,9,\n")
	wantText(t, written(t, s.WriteTable), `Room friday: a season of 2 events

rank  player  points  events  wins
   1  =a|b        47       2     1
   2  ~jo          9       1     1

Event 1  2026-03-06 12:30 UTC, won by =a|b, ~jo
Event 3  2026-03-13 12:30 UTC, under way
`)
	wantText(t, written(t, s.WriteMarkdown), strings.ReplaceAll(`**Room friday: a season of 2 events**

| rank | player  | points | events | wins |
| ---: | :------ | -----: | -----: | ---: |
|    1 | '=a\|b' |     47 |      2 |    1 |
|    2 | '~jo'   |      9 |      1 |    1 |

- Event 1: 2026-03-06 12:30 UTC, won by '=a|b', '~jo'
- Event 3: 2026-03-13 12:30 UTC, under way
`, "'", "`"))
}

func TestALongSeasonsCSVHasColumnsForItsLatestEvents(t *testing.T) {
	var s Season
	for event := range MaxEvents {
		s.Events = append(s.Events, SeasonEvent{Event: event + 1})
	}
	header := written(t, s.WriteCSV)
	if strings.Count(header, ",event_") != 60 || !strings.Contains(header, ",event_500_") {
		t.Errorf("the header is %s", header)
	}
}

func TestASeasonWithNoEventSaysSoAndHasEmptyLists(t *testing.T) {
	s := Season{Room: "friday"}
	wantText(t, written(t, s.WriteTable), "Room friday: the season has had no event yet\n")
	wantText(t, written(t, s.WriteJSON), `{"room":"friday","events":[],"standings":[]}`+"\n")
}

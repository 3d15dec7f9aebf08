package round

import (
	"fmt"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/roster"
)

// Way is a kind of round: how its racers use the board, and when it ends. A game is told only a games.Mode.
type Way uint8

// The ways. Their numbers are stored, so a new one goes last.
const (
	Race     Way = iota // each racer has a play of their own
	Together            // all are a team on one play
)

// SmallRoom is the most racers who all see each other's every move.
const SmallRoom = 16

// Traits are what a room must know of a Way.
type Traits struct {
	// Name is what a host chooses it by, in the row Play. It is also in the title of a round that is no Race.
	Name string
	// Pitch is that row's help while the way is chosen.
	Pitch string
	// Scored is set if its rounds count towards a series, a cup and ratings. The host is then offered
	// all of a race's options, such as Plan.Grace. Stakes decides what a run counts for on a leaderboard.
	Scored bool
	// Teamwork is set if the racers help each other. They may then chat, come and go during a round,
	// and nothing is kept from them. They are at most a SmallRoom, and bots sit such rounds out.
	Teamwork bool
	// Suits reports whether a board with these rules can be played in this way.
	Suits func(games.Rules) bool

	newConduct func() conduct
}

var traits = [...]Traits{
	Race: {
		Name:       "race",
		Pitch:      "each races alone; or choose another way to play",
		Scored:     true,
		Suits:      func(games.Rules) bool { return true },
		newConduct: func() conduct { return race{} },
	},
	Together: {
		Name:       "together",
		Pitch:      "share one board as a team",
		Teamwork:   true,
		Suits:      games.CanShare,
		newConduct: func() conduct { return new(team) },
	},
}

// WaysFor lists the ways in which a board with some rules can be played.
func WaysFor(rules games.Rules) []Way {
	var ways []Way
	for way := range Way(len(traits)) {
		if way.Traits().Suits(rules) {
			ways = append(ways, way)
		}
	}
	return ways
}

// StoredWay reads a way's number, which a later release may have written.
func StoredWay(number uint8) (Way, error) {
	if int(number) >= len(traits) {
		return Race, fmt.Errorf("this server has no kind of round numbered %d", number)
	}
	return Way(number), nil
}

// Traits returns the way's row of the table.
func (w Way) Traits() *Traits { return &traits[w] }

// conduct is what one Way does differently from another. The Round does all the rest: the clock, the
// entries, the bots, and the steps that a game holds back. A conduct changes runs only through it.
// A variant of the race embeds race, and calls the methods that it overrides.
type conduct interface {
	// adjust changes a plan to suit the way.
	adjust(*Plan)
	// enter adds someone who is there before the countdown ends.
	enter(rd *Round, racer *roster.Entrant)
	// begin is called when the countdown ends.
	begin(rd *Round)
	// arrive is told of a person who has come, or come back, since the round was entered.
	arrive(rd *Round, racer *roster.Entrant)
	// move makes a person's move, unless the game refuses it.
	move(rd *Round, by *entry, move games.TimedMove)
	// runEnded is told of each run that has ended, but for a bot's or a ghost's. A run reaches the leaderboard
	// only if this or conclude has Stakes record it. To end the round sooner, call Timer.stopAt.
	runEnded(rd *Round, e *entry, clock time.Duration)
	// conclude is called once every run has ended. It gives the round its recap, and returns what End does.
	conclude(rd *Round, clock time.Duration) *report.TeamGame
}

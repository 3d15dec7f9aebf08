package saved

import (
	"net/netip"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// Room is an open room as of its latest round that has ended. It is stored as JSON.
type Room struct {
	Code   string        `json:"code"`
	Opener limits.Origin `json:"opener"`
	Opened time.Time     `json:"opened"`

	Options Options    `json:"options"`
	Seed    games.Seed `json:"seed,omitempty"`
	Chooser Who        `json:"chooser,omitzero"` // of the seed

	Roster Roster `json:"roster"`
	// FirstEvent is the number that the room's first event had, or will have.
	FirstEvent int   `json:"first_event"`
	Event      Event `json:"event"`
}

// Who is a player in a record. It is zero if there is none, and is then read back as players.Nobody.
type Who struct {
	Player *players.Player `json:"-"`
	ID     players.ID      `json:"id,omitempty"` // which Rooms fills in
}

// IsZero leaves a Who out of the JSON by its ID alone, so that a record that was read is written as it was.
func (w Who) IsZero() bool { return w.ID == 0 }

// EntrantID tells the entrants of one record apart. 0 is nobody.
type EntrantID int

// Roster is who has a seat in a room, or something there to come back to.
type Roster struct {
	Entrants  []Entrant `json:"entrants"` // those with a seat first, in order of arrival
	Host      EntrantID `json:"host,omitempty"`
	Barred    []Barred  `json:"barred,omitempty"`
	Locked    bool      `json:"locked,omitempty"`
	Muted     []Barred  `json:"muted,omitempty"`
	ChatMuted bool      `json:"chat_muted,omitempty"`
}

// Entrant is a person, a program or a bot.
type Entrant struct {
	ID     EntrantID      `json:"id"`
	Who    Who            `json:"who,omitzero"`
	Number players.Number `json:"number,omitzero"`
	Bot    string         `json:"bot,omitempty"` // its name
	Skill  games.Skill    `json:"skill,omitempty"`

	Program    bool `json:"program,omitempty"`
	Gone       bool `json:"gone,omitempty"`
	Expected   bool `json:"expected,omitempty"`
	Watching   bool `json:"watching,omitempty"`
	SittingOut bool `json:"sitting_out,omitempty"`
	Removed    bool `json:"removed,omitempty"`
	Second     bool `json:"second,omitempty"`

	// Via is the command that led them here.
	Via string `json:"via,omitempty"`
	// A guest is offered their seat by these two.
	Network netip.Prefix `json:"network,omitzero"`
	Login   string       `json:"login,omitempty"`
}

// Barred is someone whom the host has removed, or muted.
type Barred struct {
	Who  Who                `json:"who"`
	Keys []keys.Fingerprint `json:"keys,omitempty"`
}

// Event is the score of a room's latest event. Its team games are in its report.
type Event struct {
	Number int     `json:"number"`
	Plan   Plan    `json:"plan"`
	Played int     `json:"played,omitempty"`
	Rounds []Round `json:"rounds,omitempty"` // that still count
	Rows   []Row   `json:"rows,omitempty"`
	// Knockout is nil unless that is the plan, and it has had a round.
	Knockout *Knockout `json:"knockout,omitempty"`
}

// Round is what a round was played on.
type Round struct {
	Board    string     `json:"board"`
	Variant  string     `json:"variant,omitempty"`
	Standard bool       `json:"standard,omitempty"`
	Seed     games.Seed `json:"seed"`
}

// Row is one racer's score.
type Row struct {
	Entrant EntrantID `json:"entrant"`
	// Scores has one for each of the Rounds, which is nil if they did not start it.
	Scores       []*Score `json:"scores"`
	Wins         int      `json:"wins,omitempty"`
	Disqualified bool     `json:"disqualified,omitempty"`
	// These two say where a knockout put them out.
	OutIn    int `json:"out_in,omitempty"`
	OutPlace int `json:"out_place,omitempty"`
}

// Score is one racer's result in one round.
type Score struct {
	Finished bool          `json:"finished,omitempty"`
	Won      bool          `json:"won,omitempty"`
	Time     time.Duration `json:"time,omitempty"`
	Points   int           `json:"points,omitempty"`
	Withheld int           `json:"withheld,omitempty"`
}

// Knockout is who is still in.
type Knockout struct {
	Alive   []EntrantID `json:"alive"`
	Counted int         `json:"counted"` // rounds that somebody finished
}

// people returns each place in the record that can have a player.
func (r *Room) people() []*Who {
	all := []*Who{&r.Chooser}
	for i := range r.Roster.Entrants {
		all = append(all, &r.Roster.Entrants[i].Who)
	}
	for i := range r.Roster.Barred {
		all = append(all, &r.Roster.Barred[i].Who)
	}
	for i := range r.Roster.Muted {
		all = append(all, &r.Roster.Muted[i].Who)
	}
	return all
}

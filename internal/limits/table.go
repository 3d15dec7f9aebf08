// Package limits keeps one person from spoiling the server for the rest. This file is the table of
// limits, which docs/hosting.md prints. A Quota or a Budget holds an address to them.
//
// Invariant: a Class behind one address, playing honestly, meets none of them.
package limits

import "time"

// Class is how many people one address is taken to have.
const Class = 128

// The rates.
var (
	// Connections gives each of a class four: one to play, two for mistyped commands, and one after a network drop.
	Connections = Rate{Burst: 4 * Class, PerSecond: 10}
	// Requests lets a class load the page, which takes about 30, twice at once.
	Requests = Rate{Burst: 64 * Class, PerSecond: 200}
	// Bytes also bounds what never reaches a command, such as a protocol's own requests, and a mouse's movement.
	Bytes = Rate{Burst: 512 << 10, PerSecond: 32 << 10}
	// Presses are keys and clicks.
	Presses = Rate{Burst: 5000, PerSecond: 300}
	// Rounds are counted against their host's address.
	Rounds = Rate{Burst: 8 * Class, PerSecond: 64}
	// Guesses at a secret let each of a class mistype three times.
	Guesses = Rate{Burst: 400, PerSecond: 1.0 / 3}
	// Remarks are lines of chat and new names, each of which redraws a room.
	Remarks = Rate{Burst: 5, PerSecond: 1}
)

// DefaultShares are those of every server.
var DefaultShares = Shares{
	Address:    Income{PerSecond: 100 * time.Millisecond, Saved: 10 * time.Second},
	Connection: Income{PerSecond: 4 * time.Millisecond, Saved: 200 * time.Millisecond},
	Memory:     384 << 20,
}

// What a connection may hold or take.
const (
	// Pending is for HTTP connections that are not yet playing. A browser opens seven.
	Pending      = 8 * Class
	Consoles     = 8 // commands at once
	LoginKeys    = 40
	CommandBytes = 1024
	// MessageBytes is for a paste, a page's message, and an SSH request before the command.
	MessageBytes = 4 << 10

	// Login is long enough for people to confirm host keys and type passphrases.
	Login = time.Minute
	// Stall is for a write that is not read.
	Stall = 15 * time.Second
	// RollCall is for the answer to a ping, when a newcomer wants the connection's place.
	RollCall = 3 * time.Second
)

// What a room or a player may hold.
const (
	Racers         = 200
	Watchers       = 250
	Moves          = 50_000 // in one run
	ChatLength     = 120    // characters
	RoomsPerPlayer = 8
	PlayersPerKey  = 5
	KeysPerPlayer  = 10
)

// What is kept.
const (
	// These two count the rooms and solo games that are held with nobody connected.
	DesertedPerAddress = 1000
	Deserted           = 20_000

	Guests           = 20_000
	Teams            = 10_000
	SeedLeaderboards = 20_000
	SeedRows         = 200_000
	ReplayBytes      = 128 << 20

	ChallengeKept       = 30 * 24 * time.Hour // and so is an item of news
	Challenges          = 20_000
	ChallengesPerPlayer = 50
	NewsItems           = 50_000
	NewsPerPlayer       = 20
	Rivalries           = 100_000
	RivalsPerPlayer     = 50
	ReportBytes         = 64 << 20
)

package room

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
)

// View is a room at one moment, as one seat may see it. Views share what they point
// to, so nothing in one may be changed. Only one from Seat.Glance is written over.
type View struct {
	*Snapshot
	Setup Setup
	Round Round // zero in the waiting room
	Me    MemberID
	// Silenced is why the host does not let the viewer chat, or nil.
	Silenced error

	IsWatcher bool // the viewer has no seat among the racers
	SitsOut   bool // they have a seat but start no rounds
	Owns      bool // they keep the room
	OwnIndex  int  // theirs among the Racers, or -1

	own *Racer // nil if they have no run
}

// Snapshot is the part of a View that a move does not change.
type Snapshot struct {
	Code     Code
	Kind     *Kind
	Phase    Phase
	Members  []Member
	Watchers []Member
	Host     MemberID
	// StandingIn is set if the Host can only start and end rounds, until the real one is there.
	StandingIn bool
	Champion   *Member // who has just taken the series
	Chat       []Line
	StartsAt   time.Time // of the next round of a quick match or a cup
	Locked     bool
	ChatMuted  bool
	Tally      *Tally // nil unless the Kind is Shared
	Event      int    // the number of the Tally's event
	// ReplyTo is the rival to whom the next finish is owed as a challenge, or nil.
	ReplyTo *players.Player
	// These two are nil unless the room is kept.
	Owner  *players.Player
	Season *report.Season
}

// Line is a line of chat: something that a member said, or a note about one.
type Line struct {
	Member   Member
	Watching bool   // the member is a watcher, whose name is not made unique
	Text     string // what they said, unless this is a note
	Note     chat.Note
}

// Own returns the viewer's run in the round, or nil. In a large round it can be
// a few moves newer than their row among the Racers.
func (v *View) Own() *Racer { return v.own }

// Play returns a racer's position, or nil if the viewer may not see it yet.
func (v *View) Play(of *Racer) games.Play {
	if v.Phase == Counting {
		return nil
	}
	return v.Round.PlayOf(of, v.own)
}

// viewFor builds whatever the audience has out of date, and adds what is the entrant's own.
// The racers of a small round that is being raced go into the copies, unless those are nil.
func (r *room) viewFor(e *roster.Entrant, copies *round.Copies) View {
	shared := r.audience
	hasRound := r.programme.Phase() != Waiting
	if shared.snapshot == nil {
		shared.snapshot = r.takeSnapshot()
		if hasRound {
			shared.round = r.programme.Bulletin().Round()
		}
	}

	view := View{
		Snapshot:  shared.snapshot,
		Setup:     r.planner.Setup().For(e),
		Round:     shared.round,
		Me:        e.ID(),
		Silenced:  r.chair.CheckMayChat(e),
		IsWatcher: e.Watching(),
		SitsOut:   e.SittingOut(),
		Owns:      r.roster.Hosts.IsOwner(e.Player()),
		OwnIndex:  -1,
	}
	switch {
	case copies != nil && view.Phase == Racing && r.programme.Round().Entries.Size() <= SmallRoom:
		r.programme.Bulletin().RankIn(copies, &view.Round)
		view.OwnIndex = view.Round.IndexOf(view.Me)
		if view.OwnIndex >= 0 {
			view.own = &view.Round.Racers[view.OwnIndex]
		}
	case hasRound:
		if shared.round.Racers == nil {
			r.programme.Bulletin().Rank(&shared.round)
		}
		view.Round = shared.round
		view.own, view.OwnIndex = r.programme.Round().Entries.Own(&shared.round, e)
	}
	return view
}

func (r *room) takeSnapshot() *Snapshot {
	bulletin := r.programme.Bulletin()
	snapshot := &Snapshot{
		Code:       r.code,
		Kind:       r.kind,
		Phase:      r.programme.Phase(),
		Members:    lists.Map(r.roster.Racers(), bulletin.Member),
		Watchers:   lists.Map(r.roster.Watchers(), bulletin.Member),
		Champion:   bulletin.Champion(),
		Chat:       lists.Map(r.chat.Lines(), describeLine),
		StartsAt:   r.starter.NextDue(),
		Locked:     r.roster.Guard.Locked,
		ChatMuted:  r.roster.Guard.ChatMuted,
		StandingIn: r.chair.HasStandIn(),
		Event:      r.programme.Events.Current(),
		ReplyTo:    r.replyTo,
		Owner:      r.roster.Hosts.Owner(),
		Season:     r.tenure.Season(),
	}
	if host := r.chair.Host(); host != nil {
		snapshot.Host = host.ID()
	}
	if r.kind.Shared {
		snapshot.Tally = bulletin.Tally()
	}
	return snapshot
}

func describeLine(line chat.Line[*roster.Entrant]) Line {
	return Line{Member: line.Speaker.Member(), Watching: line.Speaker.Watching(), Text: line.Text, Note: line.Note}
}

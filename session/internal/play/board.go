package play

import (
	"fmt"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/teamview"
	"play.example/warren/session/internal/ui"
)

var giveUpKey = ui.Key{Name: "g", Does: "give up"}

// board is the screen of a round under way: the player's own run or, once they
// have none, that of the racer whom they follow.
type board struct {
	seating *seating
	title   string
	own     ui.BoardView

	followed     room.MemberID
	followedView ui.BoardView // nil until the player follows someone else
	scrolled     int          // how far down the standings are, when boards are hidden

	// What Refresh works out for Draw. The slices keep their memory from frame to frame.
	subject *room.Racer
	place   int // the subject's index among the racers
	scene   ui.Scene
	layout  boardLayout
	header  boardHeader
	keys    []ui.Key

	// These are for a shared board.
	team       teamview.Team
	teammates  []ui.Teammate
	teamLayout teamLayout
	listsTeam  bool // the viewer has asked for everyone's name
}

func newBoard(s *seating) *board {
	return &board{seating: s, title: roundTitle(s.view), own: s.newView(s.view.Round.Rules)}
}

func roundTitle(view room.View) string {
	round := &view.Round
	game := round.Rules.Game().Info().Name
	switch {
	case view.Kind.Daily && round.Ranked:
		return fmt.Sprintf("Daily %s, %s", game, round.Daily)
	case view.Kind.Daily:
		return fmt.Sprintf("Daily %s, practice", game)
	case round.Together:
		return words.Rules(round.Rules) + " together, room " + string(view.Code)
	case view.Kind.Shared:
		return words.Rules(round.Rules) + ", room " + string(view.Code)
	}
	return words.Rules(round.Rules)
}

func (b *board) Refresh() {
	b.chooseSubject()
	b.readScene()
	if b.seating.together() {
		b.refreshTogether()
		return
	}
	b.layOut()
	b.wakeForClock()

	b.keys = b.keys[:0]
	if b.scene.Live {
		b.keys = append(b.keys, b.own.Keys(b.scene)...)
		b.keys = b.seating.appendRestartKey(b.keys)
		b.keys = append(b.keys, giveUpKey)
		b.keys = b.seating.appendMenuKey(b.keys)
	} else {
		b.keys = b.seating.appendWaitingKeys(b.keys)
		b.keys = append(b.appendFollowKey(b.keys), timesKey)
		b.keys = b.appendViewKey(b.keys)
	}
	b.keys = append(b.keys, ui.HelpKey, ui.BackKey)
}

// appendViewKey adds the key that changes how much is seen, if there is more to see.
func (b *board) appendViewKey(keys []ui.Key) []ui.Key {
	switch {
	case b.scene.Play != nil:
		return append(keys, ui.ZoomKey)
	case b.layout.standingsRows < b.seating.wholeStandingsRows():
		return append(keys, ui.Key{Name: "up/down", Does: "scroll"})
	}
	return keys
}

func (b *board) wakeForClock() {
	s := b.seating
	if s.view.Phase != room.Racing {
		return
	}
	switch own := s.view.Own(); {
	case own == nil:
		s.clock.WakeEachSecond(s.view.Round.Start)
	case own.Status.Started:
		s.clock.WakeEachSecond(s.view.Round.Start.Add(own.Status.Began))
	}
}

// chooseSubject finds the racer whose board is shown. Someone with no run of their own starts with the leader.
func (b *board) chooseSubject() {
	view := &b.seating.view
	b.place = view.Round.PlaceOf(b.followed)
	if b.place < 0 || b.seating.running() { // A watcher can join a team while following one of it.
		b.place = view.OwnPlace()
	}
	if b.place < 0 {
		b.place = 0
		b.follow(view.Round.Racers[0].ID)
	}

	b.subject = &view.Round.Racers[b.place]
	if b.showsOwnRun() {
		b.subject = view.Own() // which can be newer
	}
}

func (b *board) follow(id room.MemberID) {
	b.followed = id
	b.followedView = b.seating.newView(b.seating.view.Round.Rules)
}

func (b *board) showsOwnRun() bool { return b.subject.ID == b.seating.view.Me }

// subjectView returns the view that shows the subject's run.
func (b *board) subjectView() ui.BoardView {
	if b.showsOwnRun() {
		return b.own
	}
	return b.followedView
}

// readScene gathers what the viewer may see of the round, around the subject.
func (b *board) readScene() {
	s := b.seating
	round := &s.view.Round
	b.scene = ui.Scene{
		Play:    s.view.Play(b.subject),
		Rivals:  b.scene.Rivals[:0],
		Now:     s.clock.Now.Sub(round.Start),
		Subject: s.markerOf(b.subject.Member),
		Live:    b.showsOwnRun() && s.running(),
		Watched: !b.showsOwnRun(),
		Race:    !s.alone(),
		Reveal:  round.Reveal,
		Size:    s.display.BodySize(),
	}
	if s.together() {
		return // Teammates are not rivals.
	}
	for i := range placesInSight(round, b.place) { // the leader is drawn last, on top
		racer := &round.Racers[i]
		play := s.view.Play(racer)
		if racer.ID != b.subject.ID && play != nil && racer.Outcome != room.Left {
			b.scene.Rivals = append(b.scene.Rivals, ui.Rival{Marker: s.markerOf(racer.Member), Play: play})
		}
	}
}

// canFollow reports whether there is another racer whose board may be seen. Either all rivals' may, or none.
func (b *board) canFollow() bool {
	view := &b.seating.view
	racers := view.Round.Racers
	return len(racers) > 1 && !view.Round.Together && view.Play(&racers[0]) != nil && view.Play(&racers[1]) != nil
}

// followNext goes round a small round's racers in an order that the race does not change.
// In a large round it goes through the standings, so that the next is someone on the screen.
func (b *board) followNext(step int) {
	round := &b.seating.view.Round
	if round.IsLarge() {
		b.follow(round.Racers[ui.Cycle(b.place, step, len(round.Racers))].ID)
		return
	}

	var ids []room.MemberID
	for _, racer := range round.Racers {
		ids = append(ids, racer.ID)
	}
	slices.Sort(ids)
	b.follow(ids[ui.Cycle(slices.Index(ids, b.subject.ID), step, len(ids))])
}

func (b *board) appendFollowKey(keys []ui.Key) []ui.Key {
	if !b.canFollow() {
		return keys
	}
	return append(keys, ui.Key{Name: "left/right", Does: "follow"})
}

func (b *board) Update(in ui.Input) {
	s := b.seating
	switch {
	case s.together():
		b.updateTogether(in)
	case s.waitsForOthers() && in.Key == chatKey.Name:
		s.askChat()
	case !b.scene.Live:
		b.watch(in)
	case in.Key == giveUpKey.Name && s.rankedDaily():
		s.status.Confirm("Give up? This is your one ranked try today.", s.seat.GiveUp)
	case in.Key == giveUpKey.Name:
		s.status.Confirm("Give up?", s.seat.GiveUp)
	default:
		if move, ok := b.own.Input(in, b.scene); ok {
			b.move(move)
		}
	}
}

// watch takes the keys of someone who is not racing.
func (b *board) watch(in ui.Input) {
	switch {
	case in.Key == timesKey.Name:
		b.seating.openLeaderboard()
	case in.Step.X != 0 && b.canFollow():
		b.followNext(in.Step.X)
	case b.scene.Play != nil:
		b.subjectView().Input(in, b.scene) // it may scroll
	default:
		hidden := b.seating.wholeStandingsRows() - b.layout.standingsRows
		b.scrolled = ui.Clamp(b.scrolled+in.RowsMoved(b.layout.standingsRows/2), 0, hidden)
	}
}

// move asks first if the move is a hint that would cost a team its rank, or a player the day's one ranked try.
func (b *board) move(move games.Move) {
	s := b.seating
	switch {
	case s.together() && b.bringsAid(move.By(b.subject.Teammate)):
		s.status.Confirm("That would leave the team unranked. Go on?", func() { s.seat.Move(move) })
	case s.rankedDaily() && b.bringsAid(move):
		s.status.Confirm("That would leave today's try unranked. Go on?", func() { s.seat.Move(move) })
	default:
		s.seat.Move(move)
	}
}

// bringsAid reports whether a move would be the first help, such as a hint, that the run has had.
func (b *board) bringsAid(move games.Move) bool {
	if b.subject.Status.Aid != games.NoAid {
		return false
	}
	next, ok := b.scene.Play.Apply(games.TimedMove{Move: move, At: b.scene.Now})
	return ok && next.Status().Aid != games.NoAid
}

func (b *board) Keys() []ui.Key { return b.keys }

func (b *board) Help() ui.Help {
	s := b.seating
	help := b.own.Help()
	switch {
	case s.waitsForOthers():
		return ui.Help{About: help.About} // Only the keys of the footer work.
	case s.together():
		help.Keys = slices.Concat(help.Keys, teamHelp)
	case s.view.Kind.Again == room.NewBoard:
		help.Keys = append(slices.Clip(help.Keys), restartHelp)
	case s.view.Kind.Again == room.SameBoard:
		help.Keys = append(slices.Clip(help.Keys), ghostRestartHelp)
	}
	return help
}

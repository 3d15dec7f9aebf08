package play

import (
	"fmt"

	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// Keys begins with what a newcomer needs most, since a narrow footer drops the last.
func (r *results) Keys() []ui.Key {
	keys := []ui.Key{{Name: "enter", Does: "results"}, timesKey}
	if !r.enterShowsTable() {
		keys = r.appendLesserKeys(r.firstKeys())
	}
	if !r.showsTable {
		keys = r.board.camera.appendKey(keys)
	}
	return append(keys, ui.HelpKey, ui.BackKey)
}

// enterDoes is empty if Enter does nothing.
func (r *results) enterDoes() string {
	s := r.seating
	switch {
	case s.onward != "":
		return s.onward
	case r.reply.canBegin():
		return "send one back"
	case canRaceNow(&s.view):
		return "race now"
	case !s.view.IsHost():
		return ""
	case s.view.Kind.Again == room.NewBoard:
		return "new board"
	case r.cupIsOver():
		return "new " + r.cupNews().kind()
	case r.inCup():
		return "next round"
	case s.view.Round.Together():
		return "play again"
	case s.view.Kind.Shared:
		return "rematch"
	}
	return ""
}

// canRetry is false while a reply is owed: the rival gets one try at an unseen board, and so does the sender.
func (r *results) canRetry() bool {
	view := &r.seating.view
	return view.IsHost() && !r.inCup() && view.ReplyTo == nil
}

// firstKeys fit the footer of a standard window.
func (r *results) firstKeys() []ui.Key {
	var keys []ui.Key
	if does := r.enterDoes(); does != "" {
		keys = append(keys, ui.Key{Name: "enter", Does: does})
	}
	if r.company.Sentence != "" {
		keys = append(keys, visit.JoinKey)
	}
	if r.showsCup() {
		keys = append(keys, ui.Key{Name: cupSwapKey, Does: "this round"})
	} else if r.showsTable && r.inCup() {
		keys = append(keys, ui.Key{Name: cupSwapKey, Does: "standings"})
	}
	if r.hasShare || r.cupIsOver() || r.offersLink() {
		keys = append(keys, ui.Copying(r.textToCopy()))
	}
	keys = challenger{r.seating}.appendKey(keys)
	if r.showsTable {
		return append(keys, ui.Key{Name: swapKey, Does: "board"})
	}
	return append(keys, ui.Key{Name: swapKey, Does: "results"})
}

func (r *results) appendLesserKeys(keys []ui.Key) []ui.Key {
	s := r.seating
	if s.view.Kind.Shared {
		keys = append(keys, chatKey)
	}
	if s.view.Kind.Shared && s.view.IsFullHost() {
		keys = append(keys, optionsKey)
	}
	keys = s.appendMenuKey(keys)
	if r.canRetry() {
		keys = append(keys, ui.Key{Name: "r", Does: "retry"})
	}
	if (playback{s}).isPossible() {
		keys = append(keys, replayKey)
	}
	keys = append(keys, timesKey)
	if s.removal.isPossible() {
		keys = append(keys, removeKey)
	}
	return keys
}

func (r *results) Help() ui.Help {
	s := r.seating
	if s.view.Round.Together() {
		return ui.Help{About: "Each percentage is that player's part of the team's work. " +
			"A time counts for the main leaderboard if two or more played, all from the start, " +
			"on a random board, with no hint and no life lost."}
	}

	help := ui.Help{About: "A time counts for the main leaderboard if it is your first try at a random board " +
		"of a named size, with default rules, no bot or ghost, no hint and no mine hit. " +
		"Most other times are ranked among those on the same seed, which is the name of the board."}
	if r.inCup() {
		help.About = r.cupNews().howItRanks() +
			"To share the standings, " + s.Display.CopyAdvice() + ": " + links{s}.toEvent().InSentence()
	}
	if s.view.Kind.Rolls {
		help.About = quickHelp + help.About
	}
	help.About = standInHelp(&s.view) + help.About
	if r.showsCup() {
		help.Keys = []ui.Key{{Name: "up/down", Does: "scroll the standings"}}
	} else if r.showsTable && !s.view.Kind.Alone {
		help.Keys = []ui.Key{{Name: "up/down", Does: "choose a racer, to see their run, board and replay"}}
	}
	return help
}

// whatComesNext is the status line of a race's results.
func (r *results) whatComesNext() ui.Text {
	s := r.seating
	theme := s.Display.Theme
	next := "a rematch"
	switch {
	case s.view.Round.Together():
		next = "a new game"
	case r.cupIsOver():
		next = "a new " + r.cupNews().kind()
	case r.inCup():
		next = fmt.Sprintf("round %d", s.view.Tally.Played+1)
	}

	switch {
	case s.view.Kind.Rolls:
		return quickStatus(s)
	case !s.view.StartsAt.IsZero():
		sentence := fmt.Sprintf("%s starts in %ds", next, s.Clock.SecondsUntil(s.view.StartsAt))
		return ui.Text{Words: text.Sentence(sentence), Style: theme.Accent}
	case r.reply.canBegin():
		rival := s.view.Round.Ghost.Player.Name().String()
		advice := "Send one back, for " + rival + " to beat."
		return ui.Text{Words: advice, Style: theme.Dim}.Clipped(s.Display.TextWidth())
	case r.cupIsOver() && !s.view.IsHost():
		return ui.Text{}
	case !s.view.IsHost():
		waiting := "Waiting for " + s.view.HostName() + " to start " + next + "."
		return ui.Text{Words: waiting, Style: theme.Dim}.Clipped(s.Display.TextWidth())
	case s.view.IsStandIn():
		return ui.Text{Words: standInNote(&s.view), Style: theme.Dim}.Clipped(s.Display.TextWidth())
	case r.inCup() && !r.cupIsOver():
		advice := s.Display.Wording("Enter starts "+next+"; o changes the game.", "You start "+next+".")
		return ui.Text{Words: advice, Style: theme.Dim}.Clipped(s.Display.TextWidth())
	}
	return ui.Text{}
}

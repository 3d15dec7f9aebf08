package replay

import (
	"cmp"
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefgh"

// run is the replay of one recorded run.
type run struct {
	*screen

	recorded scores.Replay
	makers   []*players.Player // its player, or its team
}

// Load returns a recorded run, at the visit's expense.
func Load(v visit.Visit, id scores.RunID) (run scores.Replay, err error) {
	refusal := v.Player.Budget.LongWork(func() { run, err = v.Server.Scores.Replay(id, v.Player.Identity) })
	return run, cmp.Or(refusal, err)
}

// New returns a screen that plays a recorded run. It is a ui.Holder.
func New(v visit.Visit, id scores.RunID) (ui.Screen, error) {
	recorded, err := Load(v, id)
	if err != nil {
		return nil, err
	}
	board, err := v.Server.Lobby.Dealer.Deal(v.Player.Budget, recorded.Run.Rules, recorded.Run.Seed)
	if err != nil {
		return nil, err
	}
	tape := newTape(recorded.Run.Moves)
	release, err := prepare(v.Player.Budget, board, recorded.Run.Mode, tape)
	if err != nil {
		return nil, err
	}

	r := &run{recorded: recorded, makers: recorded.Team}
	view := room.View{Snapshot: &room.Snapshot{Kind: &room.Kind{Alone: true}, Phase: room.Results}}
	view.Round = room.Round{Rules: recorded.Run.Rules, Way: round.Together, Reveal: recorded.Daily == 0}
	if recorded.Team == nil {
		r.makers = []*players.Player{recorded.Player}
		view.Round.Way = round.Race
		view.Me = 1 // which gives the one racer the viewer's marker
	}

	end := tape.began + recorded.Time
	recording := newRecording(view, runsOf(r.makers, tape, end))
	r.screen = newScreen(v, recording, release, newTransport(v.Clock, tape.began, end), 0)
	r.invite = v.Server.InviteTo(v.Player, command.Replay, id.String())
	if recorded.HasGhost() {
		r.ghost = id
	}
	return r, nil
}

// runsOf seats those who made a tape, with IDs from 1. Each has their initial as a letter, if that is free.
func runsOf(makers []*players.Player, tape *tape, end time.Duration) []recordedRun {
	runs := make([]recordedRun, len(makers))
	var taken string
	for i, player := range makers {
		letter := freeLetter(player.Name().Text, taken)
		taken += string(rune(letter))
		runs[i] = recordedRun{tape: tape, end: end, final: room.Run{Teammate: games.Teammate(i)}}
		runs[i].member = room.Member{ID: room.MemberID(i + 1), Letter: letter, Hue: i}
	}
	return runs
}

// freeLetter prefers the name's initial. Letters are shared only when all are taken.
func freeLetter(name, taken string) byte {
	candidates := letters
	if capitals := strings.ToUpper(name); capitals != "" && strings.Contains(letters, capitals[:1]) {
		candidates = capitals[:1] + letters
	}
	free := strings.IndexFunc(candidates, func(letter rune) bool { return !strings.ContainsRune(taken, letter) })
	return candidates[max(free, 0)]
}

func (r *run) Refresh() {
	r.Clock.WakeOnChange(&r.Server.Scores.Changed) // Its players may be renamed or deleted.
	for i, player := range r.makers {
		r.recording.runs[i].member.Name = player.Name()
	}
	if !r.recording.reveals { // A daily keeps its solution and its seed until it is over.
		r.recording.reveals = r.Server.Scores.Dailies.Over(r.recorded.Run.Rules.Game().Info().Name, r.recorded.Daily)
	}
	r.screen.Refresh()
}

func (r *run) Destination() visit.Destination {
	return visit.Destination{Verb: command.Replay, Argument: r.recorded.ID.String()}
}

func (r *run) Draw(window frame.Area) ui.Page {
	page := r.screen.Draw(window)
	page.Title = "Replay together: " + words.Rules(r.recorded.Run.Rules)
	if r.recorded.Team == nil {
		page.Title = "Replay of " + r.recorded.Player.Name().String() + ": " + words.Rules(r.recorded.Run.Rules)
	}
	page.Corner = r.corner(page.Title)
	return page
}

// corner has the seed and, if there is room beside the title, the game's gauge.
func (r *run) corner(title string) string {
	const gap = "   "
	gauge := r.board.Picture().Gauge
	if !r.recording.reveals {
		return gauge
	}
	seed := "seed " + text.Clean(string(r.recorded.Run.Seed))
	if gauge == "" {
		return seed
	}
	return ui.FirstThatFits(r.Display.TextWidth()-frame.Width(title+gap), gauge+gap+seed, seed)
}

func (r *run) Help() ui.Help {
	about := "This replay has every move of the run. "
	if team := r.recorded.Team; team != nil {
		about = "This board was shared by " + team.String() + ". " +
			"Each cursor is at that player's latest move, and the percentages are their parts of the work so far. "
	}
	return r.help(about + "To share it, " + r.howToShare())
}

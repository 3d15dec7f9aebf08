// Package play holds the screens with a board on them: a room in each of its
// phases, solo games included, and replays.
package play

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

const (
	// afterglow is how long a race's board stays before the results come by themselves.
	afterglow = 3 * time.Second
	// deafness keeps an Enter that was meant for the board from starting the next round.
	deafness = 700 * time.Millisecond
)

// Room is the screen of a seat.
type Room struct {
	*ui.Visit
	seat *room.Seat
	view room.View

	form  ui.Form
	skill games.Skill
	chat  *ui.Entry // the latest, so that a message cut off by the start is not lost

	began     time.Time // of the round that the fields below are about
	title     string
	own       ui.BoardView
	followed  room.MemberID
	other     ui.BoardView // of the followed racer
	endedAt   time.Time
	flipAt    time.Time // when to show the results, unless the player chooses first
	onResults bool
	shared    bool
	scroll    int
	side      []string
	sideUntil time.Time
}

// NewRoom returns the screen for a seat.
func NewRoom(v *ui.Visit, seat *room.Seat) *Room {
	return &Room{Visit: v, seat: seat, skill: games.Steady}
}

// Seat returns the seat, for giving it up when the screen closes.
func (r *Room) Seat() *room.Seat { return r.seat }

// Code returns the room's code, and false for a game that nobody else can join.
func (r *Room) Code() (room.Code, bool) {
	if r.view.Snapshot == nil {
		return "", false
	}
	return r.view.Code, r.view.Code != ""
}

// NoteDifferences tells a player who asked for a race that the room, which was
// open already, is set up for another.
func (r *Room) NoteDifferences(asked command.Command) {
	view, err := r.seat.View()
	if err != nil {
		return // Refresh reports it
	}
	switch setup := view.Setup; {
	case setup.Rules != asked.Rules:
		r.Notice = fmt.Sprintf("Room %s was open already, and plays %s.", view.Code, describe(setup.Rules))
	case asked.Seed != "" && setup.Seed != asked.Seed:
		r.Notice = fmt.Sprintf("Room %s was open already, and does not use your seed.", view.Code)
	}
}

func (r *Room) hosting() bool { return r.view.Host == r.view.Me }

func (r *Room) alone() bool { return r.view.Kind == room.Solo || r.view.Kind == room.Daily }

// live reports whether the player's keys move a board now.
func (r *Room) live() bool {
	own := r.view.Own()
	return r.view.Phase == room.Racing && own != nil && own.Outcome == room.OnCourse
}

// Refresh implements ui.Screen. It is called even while other screens cover this one.
func (r *Room) Refresh() {
	view, err := r.seat.View()
	if err != nil {
		r.Close(r)
		r.Report(err)
		return
	}
	wasRacing := r.view.Snapshot != nil && r.view.Phase == room.Racing
	r.view = view
	round, own := &view.Round, view.Own()
	if view.Phase != room.Waiting && !round.Start.Equal(r.began) {
		r.beginRound()
	}
	if wasRacing && view.Phase == room.Results {
		r.endedAt, r.onResults = r.Now, false
		if _, asking := r.Prompt.(*ui.Confirm); asking {
			r.Prompt = nil
		}
		if !r.alone() || view.Kind == room.Daily && own.Outcome == room.Finished {
			r.flipAt = r.Now.Add(afterglow)
		}
	}
	switch view.Phase {
	case room.Waiting:
		if r.form.Fields = r.setupFields(); !view.StartsAt.IsZero() {
			r.EverySecond(view.StartsAt)
		}
	case room.Counting:
		r.EverySecond(round.Start)
	case room.Racing:
		began := round.Start
		if own != nil {
			began = began.Add(own.Status.Began)
		}
		if own == nil || own.Status.Started {
			r.EverySecond(began)
		}
	case room.Results:
		if r.flipAt.After(r.Now) {
			r.Box.At(r.flipAt)
		} else if !r.flipAt.IsZero() {
			r.onResults, r.flipAt = true, time.Time{}
		}
		r.keepShareLine()
	}
}

func (r *Room) beginRound() {
	round := &r.view.Round
	r.began, r.title, r.own = round.Start, title(r.view), r.ViewOf(round.Rules)
	r.form.Fields = nil // they are made again when the room next waits
	r.followed, r.other, r.flipAt, r.shared, r.scroll = 0, nil, time.Time{}, false, 0
	r.onResults = r.view.Phase == room.Results // for someone who arrives afterwards
	if r.view.Own() != nil && !r.onResults {
		r.Raise(r)
	}
}

// Update implements ui.Screen.
func (r *Room) Update(msg tea.Msg) {
	key := ui.KeyName(msg)
	switch {
	case key == "q" || key == "esc":
		r.leave(key)
	case r.view.Phase == room.Waiting:
		r.updateWaiting(msg, key)
	case r.view.Phase == room.Results:
		r.updateResults(msg, key)
	case r.view.Phase == room.Counting:
	case !r.live():
		r.updateWatching(msg, key)
	case key == "g":
		r.Prompt = &ui.Confirm{Question: "Give up?", Yes: r.seat.GiveUp}
	default:
		if move, ok := r.own.Input(msg, r.scene(r.view.Own())); ok {
			r.move(move)
		}
	}
}

// move asks first if it would cost the day's one ranked try, as a hint does.
func (r *Room) move(m games.Move) {
	if own := r.view.Own(); r.view.Kind == room.Daily && r.view.Round.Ranked && own.Status.Aid == "" {
		if next, _ := r.view.Play(own).Apply(games.TimedMove{Move: m}); next.Status().Aid != "" {
			r.Prompt = &ui.Confirm{Question: "That would leave today's try unranked. Go on?", Yes: func() { r.seat.Move(m) }}
			return
		}
	}
	r.seat.Move(m)
}

// leave asks first if something would be lost. Esc always asks during a run,
// because on a bad link it can be the first byte of an arrow.
func (r *Room) leave(key string) {
	question := "Leave this game?"
	switch {
	case !r.live(), key == "q" && r.view.Kind == room.Solo:
		r.Back()
		return
	case r.view.Kind == room.Daily && r.view.Round.Ranked:
		question = "Leave? This is your one ranked try today."
	case r.view.Code != "":
		question = "Leave the race? It counts as last."
	}
	r.Prompt = &ui.Confirm{Question: question, Yes: r.Back}
}

// View implements ui.Screen.
func (r *Room) View() ui.Page {
	switch {
	case r.view.Phase == room.Waiting:
		return r.waitingPage()
	case r.view.Phase == room.Counting:
		return r.countdownPage()
	case r.view.Phase == room.Results && r.onResults:
		return r.resultsPage()
	}
	return r.boardPage()
}

// Help implements ui.Screen.
func (r *Room) Help() ui.Help {
	switch r.view.Phase {
	case room.Waiting:
		return ui.Help{About: "Send friends the ssh line, or the room's code for Join in their menu. Nothing starts until " +
			"the host presses Enter. To try a race alone, add a bot or run the line in a second terminal."}
	case room.Results:
		return ui.Help{About: "A time ranks on first sight: a named size, default rules, a seed that the server picked, " +
			"and no bot, ghost, hint or mine. Other finishes go on their seed's own board."}
	default:
		return r.own.Help()
	}
}

// scene is what the viewer may see of the round, around one racer.
func (r *Room) scene(subject *room.Racer) ui.Scene {
	round := &r.view.Round
	s := ui.Scene{
		Play: r.view.Play(subject), Now: r.Now.Sub(round.Start), Race: r.view.Code != "", Reveal: round.Reveal,
		Live: subject.ID == r.view.Me && r.live(), Room: image.Pt(r.Width, r.Height),
	}
	s.Rivals = make([]ui.Rival, 0, len(round.Racers)-1)
	if subject.ID != r.view.Me {
		s.Subject, s.Watched = ui.Rival{Letter: subject.Letter, Hue: subject.Hue}, true
	}
	for i := range slices.Backward(round.Racers) { // the leader is drawn last, on top
		racer := &round.Racers[i]
		if play := r.view.Play(racer); racer != subject && play != nil && racer.Outcome != room.Left {
			rival := ui.Rival{Letter: racer.Letter, Hue: racer.Hue, Play: play}
			if racer.ID == r.view.Me {
				rival.Letter = 0
			}
			s.Rivals = append(s.Rivals, rival)
		}
	}
	return s
}

// socialKey handles the keys that the waiting room and the results share.
func (r *Room) socialKey(key string) bool {
	switch {
	case r.view.Code == "":
		return false
	case key == "c":
		r.askChat()
	case key == "x" && r.canRemove():
		r.Ask("Remove whom (letter or name):", "", r.removeNamed)
	default:
		return false
	}
	return true
}

func (r *Room) canRemove() bool { return r.hosting() && len(r.view.Members)+r.view.Watching > 1 }

func (r *Room) askChat() {
	draft := ""
	if r.chat != nil {
		draft = r.chat.Value()
	}
	r.chat = r.Ask("Say:", draft, func(words string) error {
		err := r.seat.Say(words, r.Muted())
		if err == nil {
			r.chat = nil
		}
		return err
	})
}

func (r *Room) removeNamed(typed string) error {
	typed = text.Fold(strings.TrimPrefix(strings.TrimSpace(typed), "~"))
	everyone := slices.Concat(r.view.Members, r.view.Watchers)
	i := slices.IndexFunc(everyone, func(m room.Member) bool { return text.Fold(string(m.Letter)) == typed })
	if i < 0 {
		i = slices.IndexFunc(everyone, func(m room.Member) bool {
			name, _, _ := strings.Cut(strings.TrimPrefix(m.Name, "~"), " [")
			return text.Fold(name) == typed && m.ID != r.view.Me
		})
	}
	switch {
	case i < 0:
		return fmt.Errorf("nobody else here is %q: type the letter beside their name", typed)
	case everyone[i].ID == r.view.Me:
		return errors.New("that is you: press q to leave")
	}
	return r.seat.Remove(everyone[i].ID)
}

func (r *Room) openLeaderboard() {
	c := command.Command{Verb: command.Leaderboard}
	if own := r.view.Own(); own != nil && own.Verdict != nil {
		c.Board, _ = own.Verdict.BoardOn(scores.DayOf(r.Now))
	}
	r.Go(c)
}

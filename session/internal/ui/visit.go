// Package ui is what the screens share: the visit, the page they draw on, the
// theme, and a few widgets.
//
// Invariants:
//   - All that is drawn is ASCII, but for what players typed. Box, block, arrow
//     and dot glyphs are double width on many CJK terminals.
//   - Colour never carries meaning alone.
//   - Screens do not import each other. They go places with a command.Command.
package ui

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"play.example/warren/games"
	"play.example/warren/internal/budget"
	"play.example/warren/internal/command"
	"play.example/warren/internal/quota"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/wake"
	"play.example/warren/keys"
)

// Screen is one place that a player can be.
type Screen interface {
	// Update takes a key, or a mouse event counted from the corner of the Page's Body.
	Update(tea.Msg)
	// Refresh reads the newest state, and asks to be woken when it may change.
	Refresh()
	View() Page
	// Help returns what "?" explains besides the keys of the footer.
	Help() Help
}

// Help is the text behind "?".
type Help struct {
	About string
	Keys  []Key
}

// Navigator moves a visit between screens.
type Navigator interface {
	Open(command.Command) error
	Push(Screen)
	// Back closes the top screen, and Close any.
	Back()
	Close(Screen)
	// Raise closes whatever hides the screen, prompts and help too.
	Raise(Screen)
	Quit()
}

// Game is a game with its view.
type Game struct {
	games.Game
	NewView func(*Visit) BoardView
}

// Visit is one player's stay. It belongs to their program's goroutine.
type Visit struct {
	Navigator
	Lobby   *room.Lobby
	Scores  *scores.Scores
	Games   []Game
	Address command.Address
	Box     *wake.Box

	Player   keys.Player
	Origin   quota.Origin
	Budget   *budget.Account
	Muted    func() bool
	Name     string
	Settings scores.Settings
	Profile  colorprofile.Profile
	Theme    *Theme

	Now           time.Time
	Width, Height int // the most that a Page's Body can take

	// Prompt is the question that has the keyboard, if any.
	Prompt Prompt
	// Notice stands in the status line until the next key.
	Notice string
	// Tip stands there for a few seconds, whatever keys follow.
	Tip Tip
	// Souvenirs stay on the terminal after the visit.
	Souvenirs []string

	toldOfCapsLock bool
}

// Tip is advice about the keyboard.
type Tip struct {
	Words string
	Until time.Time
}

const tipTime = 5 * time.Second

// ShowTip puts advice in the status line.
func (v *Visit) ShowTip(words string) { v.Tip = Tip{Words: words, Until: v.Now.Add(tipTime)} }

// ExplainCapital says, once in a visit, what a direction does as a capital letter.
func (v *Visit) ExplainCapital(direction tea.Msg, does string) {
	if IsCapital(direction) && !v.toldOfCapsLock {
		v.toldOfCapsLock = true
		v.ShowTip("Capitals " + does + ". Is Caps Lock on?")
	}
}

// Report shows an error, if there is one, until the next key.
func (v *Visit) Report(err error) {
	if err != nil {
		v.Notice = Sentence(err.Error())
	}
}

// Go opens a command's screen, or reports why not.
func (v *Visit) Go(c command.Command) { v.Report(v.Open(c)) }

// ViewOf returns a new view for boards under the given rules. A game's view also
// shows the earlier versions of its rules.
func (v *Visit) ViewOf(rules games.Rules) BoardView {
	for _, g := range v.Games {
		now, played := g.Info(), rules.Game().Info()
		earlier := played.Name == now.Name && played.Version < now.Version
		if g.Game == rules.Game() || earlier {
			return g.NewView(v)
		}
	}
	panic("no view for " + rules.Category().Name)
}

// Follow redraws the screen when the topic changes. The more players are online,
// the longer each waits, so that all of them cost about a hundred frames a second.
func (v *Visit) Follow(t *wake.Topic) {
	v.Box.Follow(t, min(max(time.Duration(v.Lobby.Online())*10*time.Millisecond, 100*time.Millisecond), time.Minute))
}

// EverySecond redraws when a whole number of seconds next lies between now and t.
func (v *Visit) EverySecond(t time.Time) {
	wait := t.Sub(v.Now) % time.Second
	if wait <= 0 {
		wait += time.Second
	}
	v.Box.At(v.Now.Add(max(wait, v.Lobby.Gap())))
}

// AtMidnight redraws when the UTC day ends.
func (v *Visit) AtMidnight() { v.Box.At((scores.DayOf(v.Now) + 1).Start()) }

// TextWidth is how wide a screen of text should be.
func (v *Visit) TextWidth() int { return min(v.Width, StandardWidth) - 2 }

// NextGame returns the game that is step places on from that of the rules.
func (v *Visit) NextGame(rules games.Rules, step int) games.Game {
	at := slices.IndexFunc(v.Games, func(g Game) bool { return g.Game == rules.Game() })
	return v.Games[Cycle(at, step, len(v.Games))].Game
}

package menu

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// linkCode shows a link code until it is used or ends.
type linkCode struct {
	visit  visit.Visit
	screen ui.Screen

	code   players.Secret
	ends   time.Time
	logins int // that the player had when the code was made
}

func showLinkCode(v visit.Visit) error {
	player := v.Player
	issuer := players.Issuer{Player: player.Identity, Credential: player.Credential, Sponsor: player.Sponsor}
	code, err := player.Directory.Codes.Issue(issuer)
	if err != nil {
		return err
	}
	logins := len(player.Identity.Account().Logins)
	l := &linkCode{visit: v, code: code, ends: v.Clock.Now.Add(players.CodeLife), logins: logins}
	l.screen = v.NewScreen(l.outline)
	v.Screens.Push(l.screen)
	return nil
}

// line returns what the other device needs. Someone in a browser may have no terminal, so theirs is only the code.
func (l *linkCode) line() string {
	return l.visit.Player.Wording(l.visit.Server.Address.TextLine("link "+l.code.String()), l.code.String())
}

func (l *linkCode) outline() visit.Outline {
	v := l.visit
	switch {
	case len(v.Player.Identity.Account().Logins) > l.logins:
		l.close(fmt.Sprintf("Linked. The other device is now %s too.", v.Player.Name()))
	case !v.Clock.Now.Before(l.ends):
		l.close("The code has expired. Get another when you are ready.")
	default:
		v.Clock.WakeAt(l.ends)
	}
	return visit.Outline{
		Title: "Link code",
		About: words.LinkCodeRule + " It still works if you leave this screen. A new code cancels it.",
		Keys:  ui.Bindings{v.Copying(l.line())},
		Draw:  l.draw,
	}
}

// close puts the reason in place of the code.
func (l *linkCode) close(why string) {
	l.visit.Screens.Close(l.screen)
	l.visit.Screens.Push(newDevicesNote(l.visit, why))
}

// directions say what to do with the code.
func (l *linkCode) directions(width int) []ui.Text {
	line := ui.Text{Words: l.line(), Style: l.visit.Display.Theme.Accent}
	texts := []ui.Text{{Words: "On the other device, run:"}, line, {Words: "or enter it in Settings, under Devices."}}
	if l.visit.Player.InBrowser() {
		texts = []ui.Text{{Words: "On the other device, enter this in Settings, under Devices:"}, line}
	}
	return ui.WrapAll(texts, width)
}

func (l *linkCode) draw(window frame.Area) ui.Page {
	const mostCodeRows = 10
	display := l.visit.Display
	theme := display.Theme
	width := display.TextWidth()

	rule := fmt.Sprintf("Works once, until %s. Keep it safe.", l.ends.UTC().Format("15:04 UTC"))
	steps := append(l.directions(width), ui.Text{Words: rule, Style: ui.Bold}.Wrap(width)...)
	if l.visit.Server.FriendsOnly { // It comes first, so that a low window has it too.
		steps = append(ui.Text{Words: words.CodeOnPrivateServer, Style: ui.Bold}.Wrap(width), steps...)
	}
	outcome := ui.Text{Words: strings.Join(words.BeforeLink(l.visit.Player.Name()), " "), Style: theme.Dim}
	lines := slices.Concat(steps, []ui.Text{{}}, outcome.Wrap(width))

	free := display.BodySize().Y - len(lines) - 1
	space := image.Pt(display.BodySize().X-2, ui.Clamp(free, 1, mostCodeRows))
	code := theme.FitHeadline(l.code.String(), space)
	top := code.Rows + min(1, max(0, free))

	page := ui.NewPage(window, image.Pt(space.X, top+len(lines)), 0)
	code.Draw(page.Body, theme.LargeBlue)
	ui.DrawCentred(page.Body.Below(top), lines)
	page.Body.Rows(0, top+len(steps)).OnClick(ui.Presses(ui.CopyKey.Name))
	return page
}

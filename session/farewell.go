package session

import (
	"fmt"
	"time"

	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/visit"
)

// farewell words what stays on the terminal after a visit.
type farewell struct {
	visit visit.Visit
	stack *stack
}

// keepsakes are what the player takes away, however the visit has ended.
func (f farewell) keepsakes() []string {
	player := f.visit.Player
	server := f.visit.Server
	if player.Deletion != nil {
		return deletionLines(*player.Deletion)
	}

	lines := player.ExitLines(server.Address)
	if ticket, ok := server.Archive.Ticket(player.Identity); ok {
		return append(lines, words.HowToClaim(ticket, server.Address.TextLine("claim "+ticket.String()))...)
	}

	// Someone who is being sent away has more to read than why their name has a number.
	wanted := player.Identity.Account().Wanted
	if wanted == "" || player.ToldWhyNumbered || !f.stack.quit {
		return lines
	}
	advice := player.Wording("If that is you, run this on your other device: "+server.Address.TextLine("link"),
		"If that is you, get a code on your other device in Settings, Devices, and enter it here.")
	return append(lines, words.WhyNumbered(player.Name(), wanted), advice)
}

func deletionLines(deletion visit.Deletion) []string {
	lines := []string{
		fmt.Sprintf("Deleted %s, with all their runs.", deletion.Name),
		"If you come back, you start as a new player.",
	}
	if deletion.Unsaved {
		lines = append(lines, "The server cannot write to its disk, so a restart may bring them back.")
	}
	return lines
}

// afterIdling must be called while the player still has their seat.
func (f farewell) afterIdling(timeout time.Duration) []string {
	input := f.visit.Display.Wording("a key", "a tap")
	goodbye := fmt.Sprintf("You were disconnected after %v without %s.", timeout, input)
	view, inRoom := f.stack.roomView()
	if inRoom && (view.Kind.Shared && !view.IsWatcher || !f.visit.Player.Identity.Guest()) {
		goodbye += fmt.Sprintf(" Your place is held for %.0f minutes.", room.Hold.Minutes())
	}
	where, _ := f.stack.whereabouts()
	return append([]string{goodbye}, f.howToComeBack(where.Command())...)
}

// atShutdown says what outlasts the server's stopping, and how to come back.
func (f farewell) atShutdown() []string {
	where, _ := f.stack.whereabouts()
	line := where.Command()
	view, inRoom := f.stack.roomView()
	if !inRoom {
		return f.howToComeBack(line)
	}

	switch view.Kind { // A shutdown ends these rooms, and only a new command can replace them.
	case room.Solo:
		line = command.SpellSolo(view.Setup.Rules)
	case room.Quick:
		line = fmt.Sprint(command.Quick, " ", view.Setup.Rules.Game().Info().Name)
	}
	return append(whatOutlastsShutdown(view), f.howToComeBack(line)...)
}

// howToComeBack returns nothing for a browser, whose page has a button for that.
func (f farewell) howToComeBack(line string) []string {
	if f.visit.Player.InBrowser() {
		return nil
	}
	return []string{"Come back with: " + f.visit.Server.Address.Line(line)}
}

func whatOutlastsShutdown(view room.View) []string {
	isUnderWay := !view.BetweenRounds()
	goesOn := fmt.Sprintf("Room %s will go on with its points.", view.Code)
	switch {
	case view.Kind.Hosted && isUnderWay:
		return []string{goesOn + " Only this round will be played again."}
	case view.Kind.Hosted:
		return []string{goesOn}
	case !isUnderWay || view.Own() == nil || view.Own().Outcome != room.OnCourse:
		return nil
	case view.Kind.Daily && view.Round.Ranked:
		return []string{"Your try at the daily is not spent: you can play it again."}
	}
	return []string{"The game that you were playing does not count against you."}
}

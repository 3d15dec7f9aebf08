package session

import (
	"fmt"

	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
)

// CloseForShutdown is Close for a server that is stopping. It says what outlasts that, and how to come back.
// The seat stays as it is until the lobby closes, since players who left one by one would decide their round.
func (m *Model) CloseForShutdown() string {
	var goodbye []string
	line := m.commandBack()
	if view, inRoom := m.roomView(); inRoom {
		m.visit.Player.KeepStandings(m.stack.room().Seat())
		goodbye = whatOutlastsShutdown(view)
		if again, ok := commandToPlayAgain(view); ok {
			line = again
		}
	}
	return m.finish(append(goodbye, m.howToComeBack(line)...))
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

// commandToPlayAgain is for the rooms that a shutdown ends, and that only a new command can replace.
func commandToPlayAgain(view room.View) (string, bool) {
	switch view.Kind {
	case room.Solo:
		return command.SpellSolo(view.Setup.Rules), true
	case room.Quick:
		return fmt.Sprint(command.Quick, " ", view.Setup.Rules.Game().Info().Name), true
	}
	return "", false
}

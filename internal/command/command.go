// Package command reads what follows the host on an ssh line. The menu builds the
// same Commands, so each destination has one way in.
//
// Invariants:
//   - A game's commands and flags come from its games.Info. None is named here.
//   - Parsing has no effects, and every error says what would work.
package command

import (
	"fmt"
	"strings"

	"play.example/warren/games"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
)

// Verb is what a Command does.
type Verb string

// The verbs. Solo, Print and Plain follow a game's name; the rest come first.
const (
	Menu        Verb = ""
	Solo        Verb = "solo"
	Print       Verb = "print"
	Plain       Verb = "plain"
	Race        Verb = "race"
	Join        Verb = "join"
	Watch       Verb = "watch"
	Quick       Verb = "quick"
	Daily       Verb = "daily"
	Replay      Verb = "replay"
	Ghost       Verb = "ghost"
	Leaderboard Verb = "leaderboard"
	Profile     Verb = "profile"
	Whoami      Verb = "whoami"
	Help        Verb = "help"
	Admin       Verb = "admin"
)

// Verbs lists every verb.
var Verbs = []Verb{
	Menu, Solo, Print, Plain, Race, Join, Watch, Quick, Daily, Replay, Ghost, Leaderboard, Profile, Whoami, Help, Admin,
}

// Command is a parsed command line. Each verb uses only some of the fields.
type Command struct {
	Verb        Verb
	Rules       games.Rules
	Seed        games.Seed
	Room        room.Code
	Run         scores.RunID
	Leaderboard scores.Leaderboard // its Rules are nil for the board last played
	Page        int                // from 1
	JSON        bool
	Solve       bool
	Rest        string // what follows "admin", as typed
}

// Canonical is the same for all spellings of a command that enters a room.
func (c Command) Canonical() string {
	if c.Verb == Menu {
		return ""
	}
	var category games.Category
	if c.Rules != nil {
		category = c.Rules.Category()
	}
	return fmt.Sprintf("%s %s %q %s %s", c.Verb, category, c.Seed, c.Room.Folded(), c.Run)
}

// Address is where players reach a server.
type Address struct {
	Host string
	Port int
}

// Line returns the ssh line that runs a command with a terminal.
func (a Address) Line(command string) string {
	line := "ssh " + a.Host
	if command != "" {
		line = "ssh -t " + a.Host
	}
	if a.Port != 22 {
		line += fmt.Sprint(" -p ", a.Port)
	}
	return strings.TrimSpace(line + " " + command)
}

// Usage is one line of the help.
type Usage struct{ Syntax, Does string }

// Usages lists every command.
func Usages(catalog games.Catalog) []Usage {
	var play, races, text []Usage
	var names []string
	for _, g := range catalog {
		info := g.Info()
		name, title := string(info.Name), strings.ToLower(info.Title)
		names = append(names, name)
		play = append(play, Usage{name + gameFlags(info, Solo), "play " + title + " alone"})
		races = append(races, Usage{"race " + name + gameFlags(info, Race) + " [--room NAME]", "open a room, or join the one with that name"})
		text = append(text, Usage{name + " print" + gameFlags(info, Print) + " [--solve] [--json]", "print a board"})
		if info.Plain {
			text = append(text, Usage{name + " plain" + gameFlags(info, Plain), "play by typed lines, unranked"})
		}
	}
	anyGame := strings.Join(names, "|")
	usages := append(append(play, races...),
		Usage{"join CODE", "take a seat in a room"},
		Usage{"watch CODE", "watch a room"},
		Usage{"quick " + anyGame, "race whoever is here, or bots"},
		Usage{"daily " + anyGame, "play today's board"},
		Usage{"replay ID", "play a recorded run"},
		Usage{"ghost ID", "race a recorded run"},
		Usage{"profile", "see your bests and recent runs"},
		Usage{"leaderboard [BOARD] [--seed SEED] [--period PERIOD] [--page N] [--json]", "see a board, such as " + scores.Leaderboards(catalog)[0].Name()},
	)
	return append(append(usages, text...),
		Usage{"whoami [--json]", "show your name and key"},
		Usage{"help", "show this"},
		Usage{"admin ...", "run the server, with an admin's key"},
	)
}

func takes(verb Verb, o games.Option) bool { return !o.Solo || verb != Race && verb != Print }

func gameFlags(info games.Info, verb Verb) string {
	var flags strings.Builder
	for _, o := range info.Options {
		switch {
		case !takes(verb, o):
		case o.IsSwitch():
			fmt.Fprintf(&flags, " [--%s]", o.Name)
		default:
			fmt.Fprintf(&flags, " [--%s %s]", o.Name, strings.ToUpper(o.Name))
		}
	}
	return flags.String() + " [--seed SEED]"
}

// HelpText is the output of the help command.
func HelpText(catalog games.Catalog, at Address) string {
	var out strings.Builder
	fmt.Fprintf(&out, "Warren: games over SSH. With no command you get the menu.\n\n  %s\n\n", at.Line("COMMAND"))
	for _, u := range Usages(catalog) {
		const column = 22
		if len(u.Syntax) >= column {
			u.Syntax += "\n" + strings.Repeat(" ", column+2)
		}
		fmt.Fprintf(&out, "  %-*s%s\n", column, u.Syntax, u.Does)
	}
	out.WriteString("\n")
	for _, g := range catalog {
		for _, o := range g.Info().Options {
			if o.IsSwitch() {
				fmt.Fprintf(&out, "  --%-10s%s\n", o.Name, o.Help)
			} else {
				values := strings.TrimSuffix(strings.Join(o.Values, ", ")+", "+o.Custom, ", ")
				fmt.Fprintf(&out, "  --%-10s%s (default %s)\n", o.Name, values, o.Default)
			}
		}
	}
	out.WriteString("  --seed      any text of up to 64 characters; one seed is always one board\n")
	out.WriteString("  --period    today, week or all; for a daily, today or yesterday\n")
	return out.String()
}

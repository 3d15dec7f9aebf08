// Package admin runs the commands that follow the word "admin".
package admin

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"charm.land/log/v2"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/games"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
)

const maxAnnouncement = 150 // characters

// Admin has what the commands read and change.
type Admin struct {
	Archive *archive.Archive
	Lobby   *room.Lobby
	Gate    *admission.Gate
	Visits  *visit.Registry
	Log     *log.Logger
	// Reload reads the server's files again, and says what it read.
	Reload func() (string, error)
	// TermsChanged wakes LapseSanctions. It must have room for one value.
	TermsChanged chan struct{}
}

// adminFunc runs an admin's command. Its answer is printed even if it also returns an error.
type adminFunc func(a *Admin, admin *visit.Visit, argument string) (answer string, err error)

type adminCommand struct {
	name     string
	argument string // its name in the usage; empty if the command takes none
	summary  string
	run      adminFunc

	twoArguments bool // If so, the command itself removes the quotes from each.
}

// onTarget returns the command that runs on its WHO.
func onTarget(run func(*Admin, *visit.Visit, target) (string, error)) adminFunc {
	return func(a *Admin, admin *visit.Visit, who string) (string, error) {
		found, err := a.findTarget(who)
		if err != nil {
			return "", err
		}
		return run(a, admin, found)
	}
}

var adminCommands = []adminCommand{
	{name: "who", summary: "list who is on, and in which room", run: (*Admin).listOnline},
	{name: "rooms", summary: "list the rooms", run: (*Admin).listRooms},
	{name: "chat", argument: "ROOM", summary: "show a room's recent chat, and who said it", run: (*Admin).showChat},
	{name: "close", argument: "ROOM", summary: "end a room, and free it if it is kept", run: (*Admin).closeRoom},
	{name: "kick", argument: "WHO", summary: "disconnect", run: onTarget((*Admin).kick)},
	{name: "ban", argument: "WHO [--for 2h]", summary: "disconnect and keep out", run: forTerm((*Admin).ban)},
	{name: "unban", argument: "WHO", summary: "lift a ban", run: onTarget((*Admin).unban)},
	{name: "mute", argument: "WHO [--for 2h]", summary: "stop from chatting and renaming", run: forTerm((*Admin).mute)},
	{name: "unmute", argument: "WHO", summary: "lift a mute", run: onTarget((*Admin).unmute)},
	{name: "bans", summary: "list bans and mutes, and whom they cover", run: (*Admin).listSanctions},
	{name: "guests", argument: "off|on", summary: "refuse or admit newcomers with no key", run: (*Admin).switchGuests},
	{name: "sweep", argument: "TIME", summary: "disconnect all who came in the last TIME", run: (*Admin).sweep},
	{name: "runs", argument: "NAME", summary: "list a player's runs", run: (*Admin).listRuns},
	{name: "remove", argument: "ID", summary: "remove a run from every leaderboard", run: (*Admin).removeRun},
	{
		name:         "rename",
		argument:     "PLAYER to NAME",
		summary:      "change a player's name everywhere",
		run:          (*Admin).renamePlayer,
		twoArguments: true,
	},
	{name: "delete", argument: "PLAYER", summary: "remove a player, their runs and chat", run: (*Admin).deletePlayer},
	{name: "link", argument: "PLAYER", summary: "make a link code, for a lost key", run: (*Admin).issueLinkCode},
	{name: "announce", argument: "TEXT", summary: "show a line on every screen", run: (*Admin).announce},
	{name: "reload", summary: "read the key files and the welcome again", run: (*Admin).reload},
	{name: "backup", summary: "write a copy of the store to standard output", run: (*Admin).backUp},
}

func adminUsage() string {
	var out strings.Builder
	for _, cmd := range adminCommands {
		fmt.Fprintf(&out, "admin %-22s %s\n", cmd.name+" "+cmd.argument, cmd.summary)
	}
	out.WriteString("PLAYER is a number from admin who, a name, a key's fingerprint or a tag.\n")
	out.WriteString("WHO is a PLAYER, or an address or CIDR, which is everybody who comes from it.\n")
	out.WriteString("A name that several players have is refused, with a tag for each of them.\n")
	out.WriteString("Write name:12 for a name that looks like a number or an address.\n")
	return out.String()
}

// Run runs what follows the word "admin".
func (a *Admin) Run(v *visit.Visit, line string) error {
	v.Console.DiscardInput()
	if !a.Gate.IsAdmin(v.Credential.Key) {
		return errors.New("admin commands need a key from the server's --admin-keys file. " +
			"See which key you used with: whoami")
	}

	name, argument, _ := strings.Cut(text.Clean(line), " ")
	name = strings.ToLower(name)
	if name == "" || name == "help" || name == "--help" || name == "-h" {
		return v.Print(adminUsage())
	}

	index := slices.IndexFunc(adminCommands, func(cmd adminCommand) bool { return cmd.name == name })
	if index < 0 {
		return fmt.Errorf("no admin command %q: list them with: admin help", name)
	}
	cmd := adminCommands[index]
	if !cmd.twoArguments {
		argument = unquote(argument)
	}
	takesArgument := cmd.argument != ""
	hasArgument := argument != ""
	if hasArgument != takesArgument {
		return fmt.Errorf("usage: admin %s %s", cmd.name, cmd.argument)
	}

	a.Log.Warn("admin", "key", v.Credential.Key, "command", cmd.name, "argument", argument)
	answer, runErr := cmd.run(a, v, argument)
	if ambiguous, ok := errors.AsType[*ambiguousError](runErr); ok {
		answer = a.listChoices(ambiguous.choices)
	}
	printErr := v.Print(answer)
	return errors.Join(runErr, printErr)
}

// logAction records whom an admin's command turned out to mean.
func (a *Admin) logAction(admin *visit.Visit, action string, on *players.Player) {
	a.Log.Warn("admin", "key", admin.Credential.Key, "did", action,
		"name", on.Name().String(), "player", tagOf(on), "playerKeys", on.Keys())
}

// unquote removes one pair of matching quotes from around an argument.
func unquote(argument string) string {
	for _, quote := range []string{`"`, `'`} {
		if len(argument) > 1 && strings.HasPrefix(argument, quote) && strings.HasSuffix(argument, quote) {
			return argument[1 : len(argument)-1]
		}
	}
	return argument
}

func (a *Admin) listRuns(_ *visit.Visit, name string) (string, error) {
	var runs []scores.Recent
	for _, p := range a.playersCalled(name) {
		runs = append(runs, a.Archive.Scores.Runs(p)...)
	}

	var out strings.Builder
	for _, run := range runs {
		if run.State == games.Won {
			began := run.Began.UTC().Format(time.DateTime)
			fmt.Fprintf(&out, "%s  %s  %10s  %s\n", run.ID, began, text.Time(run.Time), run.Leaderboard.Name())
		}
	}

	if out.Len() == 0 {
		return "", fmt.Errorf("%q has no finished runs: give the name as the leaderboard shows it", name)
	}
	return out.String(), nil
}

func (a *Admin) removeRun(_ *visit.Visit, typedID string) (string, error) {
	id, err := scores.ParseRunID(typedID)
	if err != nil {
		return "", err
	}
	if err := a.Archive.Scores.Remove(id); err != nil {
		return "", err
	}
	return "removed\n", nil
}

func (a *Admin) announce(_ *visit.Visit, words string) (string, error) {
	if utf8.RuneCountInString(words) > maxAnnouncement {
		return "", fmt.Errorf("an announcement has at most %d characters", maxAnnouncement)
	}

	screens := a.Visits.Screens()
	for _, screen := range screens {
		screen.Announce(words)
	}
	return fmt.Sprintf("shown to %d\n", len(screens)), nil
}

func (a *Admin) backUp(admin *visit.Visit, _ string) (string, error) {
	if admin.HasTerminal() {
		return "", errors.New("a terminal would corrupt the backup: leave out -t, and redirect the output to a file")
	}
	return "", a.Archive.Backup(admin)
}

func (a *Admin) reload(*visit.Visit, string) (string, error) { return a.Reload() }

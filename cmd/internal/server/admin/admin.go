// Package admin runs the commands that follow the word "admin".
package admin

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"charm.land/log/v2"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
)

// Config has what the commands read and change.
type Config struct {
	Archive *archive.Archive
	Lobby   *room.Lobby
	Gate    *admission.Gate
	Visits  *visit.Registry
	Log     *log.Logger
	// Reload reads the server's files again, and says what it read.
	Reload func() (string, error)
}

// Admin hands an admin's line to the command that it names.
type Admin struct {
	// Warden must be set to Watch.
	Warden *Warden

	finder
	commands []adminCommand
}

type adminCommand struct {
	name     string
	argument string // its name in the usage; empty if the command takes none
	summary  string
	run      func(*order) error

	twoArguments bool // If so, the command itself removes the quotes from each.
}

// New returns the commands of a server.
func New(config Config) *Admin {
	find := finder{Config: config}
	warden := &Warden{Config: config, termsChanged: make(chan struct{}, 1)}
	online := online{finder: find}
	bans := sanctions{finder: find, changed: warden.enforce}
	records := records{finder: find}
	reload := func(o *order) error {
		read, err := config.Reload()
		o.say("%s", read)
		return err
	}

	commands := []adminCommand{
		{name: "who", summary: "list who is on, and in which room", run: online.listVisits},
		{name: "rooms", summary: "list the rooms", run: online.listRooms},
		{name: "chat", argument: "ROOM", summary: "show a room's recent chat, and who said it", run: online.showChat},
		{name: "close", argument: "ROOM", summary: "end a room, and free it if it is kept", run: online.closeRoom},
		{name: "kick", argument: "WHO", summary: "disconnect", run: online.kick},
		{name: "ban", argument: "WHO [--for 2h]", summary: "disconnect and keep out", run: bans.impose(players.Ban)},
		{name: "unban", argument: "WHO", summary: "lift a ban", run: bans.lift(players.Ban)},
		{
			name:     "mute",
			argument: "WHO [--for 2h]",
			summary:  "stop from chatting and renaming",
			run:      bans.impose(players.Mute),
		},
		{name: "unmute", argument: "WHO", summary: "lift a mute", run: bans.lift(players.Mute)},
		{name: "bans", summary: "list bans and mutes, and whom they cover", run: bans.list},
		{name: "guests", argument: "off|on", summary: "refuse or admit newcomers with no key", run: bans.switchGuests},
		{name: "sweep", argument: "TIME", summary: "disconnect all who came in the last TIME", run: online.sweep},
		{name: "runs", argument: "NAME", summary: "list a player's runs", run: records.listRuns},
		{name: "remove", argument: "ID", summary: "remove a run from every leaderboard", run: records.removeRun},
		{
			name:         "rename",
			argument:     "PLAYER to NAME",
			summary:      "change a player's name everywhere",
			run:          records.rename,
			twoArguments: true,
		},
		{name: "delete", argument: "PLAYER", summary: "remove a player, their runs and chat", run: records.delete},
		{name: "link", argument: "PLAYER", summary: "make a link code, for a lost key", run: records.issueLinkCode},
		{name: "announce", argument: "TEXT", summary: "show a line on every screen", run: online.announce},
		{name: "reload", summary: "read the key files and the welcome again", run: reload},
		{name: "backup", summary: "write a copy of the store to standard output", run: records.backUp},
	}
	return &Admin{Warden: warden, finder: find, commands: commands}
}

func (a *Admin) usage() string {
	var out strings.Builder
	for _, cmd := range a.commands {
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
		return v.Print(a.usage())
	}

	index := slices.IndexFunc(a.commands, func(cmd adminCommand) bool { return cmd.name == name })
	if index < 0 {
		return fmt.Errorf("no admin command %q: list them with: admin help", name)
	}
	cmd := a.commands[index]
	if !cmd.twoArguments {
		argument = unquote(argument)
	}
	takesArgument := cmd.argument != ""
	hasArgument := argument != ""
	if hasArgument != takesArgument {
		return fmt.Errorf("usage: admin %s %s", cmd.name, cmd.argument)
	}

	a.Log.Warn("admin", "key", v.Credential.Key, "command", cmd.name, "argument", argument)
	o := &order{admin: v, argument: argument, log: a.Log}
	err := cmd.run(o)
	if ambiguous, ok := errors.AsType[*ambiguousError](err); ok {
		a.listChoices(o, ambiguous.choices)
	}
	return errors.Join(err, v.Print(o.answer.String()))
}

// order is one command being run.
type order struct {
	admin    *visit.Visit
	argument string
	answer   strings.Builder // It is printed even if the command fails.
	log      *log.Logger
}

func (o *order) say(format string, args ...any) { fmt.Fprintf(&o.answer, format, args...) }

// logAction records whom the command turned out to mean.
func (o *order) logAction(action string, on *players.Player) {
	o.log.Warn("admin", "key", o.admin.Credential.Key, "did", action,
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

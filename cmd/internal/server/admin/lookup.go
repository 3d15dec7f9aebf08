package admin

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

const (
	// namePrefix marks a name that would otherwise be read as a number or an address.
	namePrefix = "name:"
	// tagPrefix and an ID make a tag, which stands for exactly one player.
	tagPrefix = "player:"
)

func tagOf(p *players.Player) string { return tagPrefix + p.Now().ID().String() }

// describe names a visit for an admin.
func describe(v *visit.Visit) string {
	return fmt.Sprintf("%s (number %d)", v.Player.Name(), v.Number())
}

// finder works out whom an admin's words mean.
type finder struct{ Config }

func (f finder) playersWhere(matches func(*players.Player) bool) []*players.Player {
	return lists.Where(f.Archive.Players.All(), matches)
}

// playersCalled returns the players who have a tag or a name. A guest's mark may be left out,
// since a shell would expand it, unless a player with a key has that name.
func (f finder) playersCalled(who string) []*players.Player {
	lower := strings.ToLower(who)
	if tag, isTag := strings.CutPrefix(lower, tagPrefix); isTag {
		id, _ := strconv.ParseUint(tag, 16, 64) // What cannot be read is 0, which is nobody's.
		return slices.DeleteFunc([]*players.Player{f.Archive.Players.WithID(players.ID(id))}, (*players.Player).Deleted)
	}

	name := who
	if strings.HasPrefix(lower, namePrefix) {
		name = unquote(who[len(namePrefix):])
	}
	folded := players.ParseName(name).Folded()
	called := f.playersWhere(func(p *players.Player) bool {
		return text.Fold(p.Name().Text) == folded.Text && (p.Guest() || !folded.Guest)
	})

	// Someone who only looked in must not make a name ambiguous.
	called = prefer(called, func(p *players.Player) bool {
		return p.Account().HoldsName || f.Archive.Players.VisitsOf(p) > 0 || len(f.Archive.Scores.Recent(p)) > 0
	})
	return prefer(called, func(p *players.Player) bool { return !p.Guest() })
}

// prefer returns the players for whom something holds, or all of them if it holds for none.
func prefer(all []*players.Player, holds func(*players.Player) bool) []*players.Player {
	if !slices.ContainsFunc(all, holds) {
		return all
	}
	return lists.Where(all, holds)
}

// findPlayer reads the PLAYER of an admin command.
func (f finder) findPlayer(who string) (*players.Player, error) {
	if fingerprintPattern.MatchString(who) {
		return onlyPlayer(who, f.playersWhere(func(p *players.Player) bool { return p.HasKey(keys.Fingerprint(who)) }))
	}

	// A number may be a name too, and a guess could delete the wrong player.
	matches := f.playersCalled(who)
	if v := f.visitNumbered(who); v != nil && !slices.ContainsFunc(matches, v.Player.Is) {
		matches = append(matches, v.Player)
	}
	return onlyPlayer(who, matches)
}

// ambiguousError says that an admin's words fit several players.
type ambiguousError struct {
	who     string
	choices []*players.Player
}

func (e *ambiguousError) Error() string {
	return fmt.Sprintf("several players are %q, so nothing was done: give one of the tags above instead", e.who)
}

func onlyPlayer(who string, matches []*players.Player) (*players.Player, error) {
	switch len(matches) {
	case 0:
		return nil, fmt.Errorf("found no player %q: give a name, or a number from admin who", who)
	case 1:
		return matches[0], nil
	default:
		return nil, &ambiguousError{who: who, choices: matches}
	}
}

// listChoices gives each player's tag, and enough to tell them from their namesakes.
func (f finder) listChoices(o *order, choices []*players.Player) {
	for _, p := range choices {
		presence := "offline"
		if visits := f.Visits.Of(p); len(visits) > 0 {
			presence = fmt.Sprintf("number %d, from %s", visits[0].Number(), visits[0].Addr)
		}
		o.say("%s  %s  %s; %s\n", tagOf(p), text.PadName(p.Name().String()), presence, f.latestFinish(p))
	}
}

func (f finder) latestFinish(p *players.Player) string {
	for _, run := range f.Archive.Scores.Recent(p) {
		if run.State == games.Won {
			began := run.Began.UTC().Format(time.DateTime)
			return fmt.Sprintf("%s on %s at %s", text.Time(run.Time), run.Leaderboard.Name(), began)
		}
	}
	return "no recent finish"
}

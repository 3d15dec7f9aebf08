package scores

import (
	"errors"
	"slices"
	"strings"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/quota"
	"play.example/warren/keys"
)

var errWrongTicket = errors.New("that ticket is wrong or has been claimed, or its results are no longer kept")

// Link makes a player, with all their keys and results, part of the player who made the code.
// That player's name stays, and the joiner's is freed. The joiner is the key and login name that
// entered the code, before any earlier link is followed.
func (s *Scores) Link(joiner keys.Player, code players.Secret, from quota.Origin) error {
	if joiner.Guest() {
		return players.ErrGuest
	}

	s.store.Lock()
	defer s.store.Unlock()
	issuer, err := s.Players.Codes.IssuerOf(code, from)
	if err != nil {
		return err
	}
	if s.hasOpenAttempt(joiner) || s.hasOpenAttempt(issuer.Player) {
		return errAttemptOpen
	}

	record, err := s.recordFor(issuer.Player)
	if err != nil {
		return err
	}
	record.Account, err = s.Players.Joined(record.Account, joiner, issuer.Sponsor)
	if err != nil {
		return err
	}

	joinerID := s.Players.Resolve(joiner).ID
	s.Players.Codes.Cancel(issuer.Player.ID)
	s.Players.Codes.Cancel(joinerID)
	s.Players.ClaimName(&record.Account)
	joined := s.byID[joinerID]
	if joined == nil || joinerID == record.ID {
		return s.savePlayer(record)
	}

	secondAttempts := s.secondAttempts(joined, record.Keys())
	if owner := s.byID[record.ID]; owner != nil {
		secondAttempts = append(secondAttempts, s.secondAttempts(owner, record.Keys())...)
	}
	return s.merge(record, joined, secondAttempts)
}

// Unlink takes a key from a player, who keeps their name and results. Their ID may
// change, so every connection of theirs must be resolved again.
func (s *Scores) Unlink(who keys.Player, key keys.Fingerprint) error {
	if who.Guest() {
		return players.ErrGuest
	}

	s.store.Lock()
	defer s.store.Unlock()
	who = s.Players.Resolve(who)
	rest, lost, err := s.Players.Without(who, key)
	if err != nil {
		return err
	}
	if s.hasOpenAttempt(who) {
		return errAttemptOpen
	}

	s.Players.Codes.Cancel(who.ID) // The key that is going may have made it.
	p := s.byID[who.ID]
	spent := s.attemptsOf(p.account.Keys())
	record := s.recordWith(rest)
	record.attempts = spent
	if rest.ID != who.ID {
		return s.commitLeaving(lost, spent, s.queueMerge(record, p, nil))
	}
	s.queuePlayer(record)
	return s.commitLeaving(lost, spent, func() { s.install(record) })
}

// KeysNear is Players.KeysNear, for rooms, which use it to find a racer's second seat.
func (s *Scores) KeysNear(who keys.Player) []keys.Fingerprint { return s.Players.KeysNear(who) }

// Delete forgets a player with all their keys, runs and ratings and their teams' runs, and frees their name.
// Bans and mutes stay, on each of their keys, and so does the fact that their keys have had today's daily.
func (s *Scores) Delete(who keys.Player) error {
	s.store.Lock()
	defer s.store.Unlock()
	who = s.Players.Resolve(who)
	s.Players.Codes.Cancel(who.ID)
	s.moveInReports(who.ID, "", players.Removed)
	s.noteDeparture(who.ID, keys.Player{})
	shared := s.teams.runsWith(who.ID)
	s.deleteStoredRuns(shared...)
	p := s.byID[who.ID]
	if p == nil {
		return s.commit(func() { s.forgetShared(shared) })
	}

	s.deleteStoredRuns(p.runs...)
	s.deleteStoredPlayer(p)
	spent := s.attemptsOf(p.account.Keys())
	s.Players.SpreadSanctions(p.account)
	return s.commitLeaving(p.account.Logins(), spent, func() {
		s.forgetShared(shared)
		s.dropFromLists(p)
		s.forgetPlayer(p)
	})
}

func (s *Scores) deleteStoredRuns(runs ...*run) {
	for _, r := range runs {
		s.deleteStoredRun(r)
		s.deleteStoredMoves(r)
	}
}

// commitLeaving is commit for a change that takes logins from a player. In the same
// transaction, it keeps those logins from having another attempt at today's dailies.
func (s *Scores) commitLeaving(logins []players.Login, spent attempts, apply func()) error {
	todays := attempts{}.withAttemptsSince(DayOf(time.Now()), spent)
	if len(todays.Attempts) == 0 {
		return s.commit(apply)
	}

	// Memory changes first here, since a login can have an account of its own only once it has left.
	s.changeMemory(apply)
	for _, login := range logins {
		if record, ok := s.recordSpending(login.Player(), todays); ok {
			s.queuePlayer(record)
			s.changeMemory(func() { s.install(record) })
		}
	}
	return s.store.Save()
}

// ticketLength is how much of a guest's random ID is their ticket: 80 bits.
const ticketLength = 16

func ticketOf(guest keys.PlayerID) players.Secret {
	_, random, _ := strings.Cut(string(guest), " ")
	return players.Secret(random[:min(len(random), ticketLength)])
}

// Ticket returns what a guest needs to claim their results, if they have a row on any leaderboard.
func (s *Scores) Ticket(who keys.Player) (ticket players.Secret, ok bool) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	p := s.byID[who.ID]
	today := DayOf(time.Now())
	if !who.Guest() || p == nil || !s.isRanked(p, today) {
		return "", false
	}
	return ticketOf(who.ID), true
}

// Claim moves a guest's results to a player with a key. It returns how many runs moved.
func (s *Scores) Claim(who keys.Player, ticket players.Secret, from quota.Origin) (runs int, err error) {
	if who.Guest() {
		return 0, players.ErrGuest
	}

	s.store.Lock()
	defer s.store.Unlock()
	found := -1
	err = s.Players.Codes.Guess(from, errWrongTicket, func() bool {
		found = slices.IndexFunc(s.guests, func(p *player) bool { return ticketOf(p.account.ID) == ticket })
		return found >= 0 && len(ticket) == ticketLength
	})
	if err != nil {
		return 0, err
	}
	guest := s.guests[found]

	record, err := s.recordFor(who)
	if err != nil {
		return 0, err
	}
	s.Players.ClaimName(&record.Account)
	runs = len(guest.runs) + len(s.teams.runsWith(guest.account.ID))
	return runs, s.merge(record, guest, nil)
}

// HasAnythingToLose reports whether a link would take results, other keys or a name from a player.
func (s *Scores) HasAnythingToLose(who keys.Player) bool {
	// A result or a link gives a player their name, but an unranked try at a daily may not have.
	return s.Players.HoldsName(who) || len(s.Recent(who)) > 0
}

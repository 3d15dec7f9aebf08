package scores

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/quota"
	"play.example/warren/keys"
)

var errWrongTicket = errors.New("that ticket is wrong or has been claimed, or its results are no longer kept")

// Link makes a player, with all their keys and results, part of the player who made the code.
// That player's name stays, and the joiner's is freed. It returns who the joiner now is.
func (s *Scores) Link(joiner keys.Player, code players.Secret, from quota.Origin) (keys.Player, error) {
	if joiner.Guest() {
		return keys.Player{}, players.ErrGuest
	}

	s.store.Lock()
	defer s.store.Unlock()
	issuer, err := s.Players.Codes.IssuerOf(code, from)
	if err != nil {
		return keys.Player{}, err
	}
	joiner = s.Players.Resolve(joiner)
	if s.hasOpenAttempt(joiner) || s.hasOpenAttempt(issuer.Player) {
		return keys.Player{}, ErrAttemptOpen
	}

	record, err := s.recordFor(issuer.Player)
	if err != nil {
		return keys.Player{}, err
	}
	record.Account, err = s.Players.Joined(record.Account, joiner, issuer.Sponsor)
	if err != nil {
		return keys.Player{}, err
	}

	s.Players.Codes.Cancel(issuer.Player.ID)
	s.Players.Codes.Cancel(joiner.ID)
	s.Players.ClaimName(&record.Account)
	err = s.merge(record, s.byID[joiner.ID])
	return s.Players.Resolve(joiner), err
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
		return ErrAttemptOpen
	}

	s.Players.Codes.Cancel(who.ID) // The key that is going may have made it.
	p := s.byID[who.ID]
	spent := s.attemptsOfKeys(who)
	record := playerRecord{Account: rest, progress: progress{Attempts: spent}}
	if rest.ID == who.ID {
		record.progress = p.joinedWith(record.progress)
		err = s.merge(record, nil)
	} else {
		err = s.merge(record, p)
	}
	return errors.Join(err, s.rememberAttempts(lost, spent))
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
	s.renameInReports(who.ID, players.Removed)
	s.noteDeparture(who.ID, keys.Player{})
	shared := s.teams.runsWith(who.ID)
	s.deleteStoredRuns(shared)
	p := s.byID[who.ID]
	if p == nil {
		return s.commit(func() { s.forgetShared(shared) })
	}

	s.deleteStoredRuns(p.runs)
	s.deleteStoredPlayer(p)
	spent := s.attemptsOfKeys(who)
	s.Players.SpreadSanctions(p.account)
	err := s.commit(func() {
		s.forgetShared(shared)
		s.dropFromLists(p)
		s.forgetPlayer(p)
	})
	return errors.Join(err, s.rememberAttempts(p.account.Logins(), spent))
}

func (s *Scores) deleteStoredRuns(runs []*run) {
	for _, r := range runs {
		s.deleteStoredRun(r)
		s.deleteStoredMoves(r)
	}
}

// attemptsOfKeys returns the latest daily of each game that one of a player's keys saw, under any login name.
func (s *Scores) attemptsOfKeys(who keys.Player) map[games.Name]Day {
	attempts := map[games.Name]Day{}
	for _, game := range s.Games {
		name := game.Info().Name
		for _, day := range s.latestAttempts(who, name) {
			if day > attempts[name] {
				attempts[name] = day
			}
		}
	}
	return attempts
}

// rememberAttempts keeps logins that have left a player from having another try at a daily
// that is still on. Each gets an account with nothing else in it, until the next day's sweep.
func (s *Scores) rememberAttempts(logins []players.Login, attempts map[games.Name]Day) error {
	today := DayOf(time.Now())
	current := maps.Clone(attempts)
	maps.DeleteFunc(current, func(_ games.Name, day Day) bool { return day < today })
	if len(current) == 0 {
		return nil
	}

	var records []playerRecord
	for _, login := range logins {
		account := players.Account{ID: login.ID, Key: login.Key, Name: login.Name, Since: s.seq}
		record := playerRecord{Account: account, progress: progress{Attempts: current}}
		s.queuePlayer(record)
		records = append(records, record)
	}
	return s.commit(func() {
		for _, record := range records {
			s.install(record)
		}
	})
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
	return runs, s.merge(record, guest)
}

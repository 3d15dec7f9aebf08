package archive

import (
	"fmt"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// Link makes the player who entered a code, with all their keys and results, part of the player
// who made it. That player's name stays, and the joiner's is freed.
func (a *Archive) Link(joiner *players.Player, entered keys.Credential, code players.Secret, from limits.Origin) error {
	if joiner.Guest() {
		return players.ErrGuest
	}

	return a.store.Update(func(tx *store.Tx) error {
		issuer, err := a.Players.Codes.IssuerOf(code, from)
		if err != nil {
			return err
		}
		if a.Scores.Dailies.HasOpenTry(joiner) || a.Scores.Dailies.HasOpenTry(issuer.Player) {
			return scores.ErrTryOpen
		}
		return a.Scores.Merge(tx, issuer.Player, joiner, func() error {
			return a.Players.Link(tx, joiner, entered, issuer)
		})
	})
}

// Unlink takes a key from a player, who keeps their name and results. The key gets no second try at today's dailies.
func (a *Archive) Unlink(p *players.Player, key keys.Fingerprint) error {
	return a.store.Update(func(tx *store.Tx) error {
		if a.Scores.Dailies.HasOpenTry(p) {
			return scores.ErrTryOpen
		}

		had := p.Keys()
		if err := a.Players.Unlink(tx, p, key); err != nil {
			return err
		}
		a.Scores.Dailies.Share(tx, had)
		return nil
	})
}

// Ticket returns what a guest needs to claim their results, if they have a row on any leaderboard.
func (a *Archive) Ticket(guest *players.Player) (ticket players.Secret, ok bool) {
	return guest.Account().Ticket(), guest.Guest() && a.Scores.IsRanked(guest)
}

// Claim moves a guest's results to a player with a key. It returns how many runs moved.
func (a *Archive) Claim(p *players.Player, ticket players.Secret, from limits.Origin) (runs int, err error) {
	if p.Guest() {
		return 0, players.ErrGuest
	}

	err = a.store.Update(func(tx *store.Tx) error {
		guest, err := a.Players.GuestWith(ticket, from)
		if err != nil {
			return err
		}
		runs = len(a.Scores.Runs(guest))
		return a.Scores.Merge(tx, p, guest, func() error { return a.Players.Claim(tx, p, guest) })
	})
	return runs, err
}

// Delete forgets a player with their keys, runs, ratings, news and rivals and their teams' runs,
// and frees their name and rooms.
// Bans and mutes stay, on each of their keys, and so does the fact that their keys have had today's daily.
func (a *Archive) Delete(p *players.Player) error {
	return a.store.Update(func(tx *store.Tx) error {
		if p.Deleted() {
			return players.ErrDeleted
		}
		a.Scores.Dailies.Share(tx, p.Keys())
		a.Scores.Forget(tx, p)
		a.Players.Delete(tx, p)
		a.Leases.Settle(tx)
		return nil
	})
}

// PlayerNamed finds whom a name on a leaderboard stands for. A name that no player with a key holds may be
// a guest's, since a shell would expand the mark. Before their first result, only the viewer can be found by name.
func (a *Archive) PlayerNamed(name players.Name, viewer *players.Player) (*players.Player, error) {
	if holder := a.Players.Named(name.Text); holder != nil && !name.Guest {
		return holder, nil
	}

	own := viewer.Name().Folded()
	if own == name.Folded() && !viewer.Guest() {
		return viewer, nil
	}
	if guest := a.Scores.GuestNamed(name.Text); guest != nil {
		return guest, nil
	}
	if own == (players.Name{Text: name.Text, Guest: true}).Folded() {
		return viewer, nil
	}
	return nil, fmt.Errorf("nobody called %q has a result yet: check the name, or wait for one", name)
}

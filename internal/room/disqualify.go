package room

import "play.example/warren/keys"

// disqualify puts a player who has been removed last in the latest round and in the standings,
// so that they take no title and no step of a podium.
func (r *room) disqualify(player keys.PlayerID) {
	table := r.sheet.table
	for _, c := range r.contestants {
		if c.last.player == player {
			table.Disqualify(c)
		}
	}
	if r.round != nil && r.round.team == nil {
		r.round.disqualify(player)
	}

	if table.Played() > 0 {
		const withRunningRound = false
		r.reported = new(r.makeReport(withRunningRound))
	}
	if table.Over() {
		r.cancelAutoStart() // A knockout that has lost a finalist has no next round.
	}
}

// disqualify counts a player's runs as if they had left the round.
func (rd *round) disqualify(player keys.PlayerID) {
	for _, e := range rd.entries {
		if e.member.player == player && e.beforeRemoval == nil {
			e.beforeRemoval = new(e.Run)
			e.Outcome = Left
		}
	}
	if rd.recap != nil {
		rd.settleOrder()
	}
}

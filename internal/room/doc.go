// Package room holds the lobby, the rooms and the race clock. It knows nothing of
// terminals or SSH, and sees games only through the interfaces in package games.
//
// A Visitor enters a room through the Lobby and gets a Seat. The Seat changes the
// room, and reads it as a View. Inside, a room has members, who keep their places
// from round to round, and a round has an entry for each member who races in it.
// Points and wins belong to a contestant, which outlasts a member who leaves.
//
// Invariants:
//   - A solo game is a room of one, so timing, results and reconnecting have one
//     code path.
//   - A room is a mutex and a timer. Under the mutex nothing waits: not for a
//     client, the disk or a board to be dealt. A room's mutex is taken before the
//     lobby's. Methods of room need the mutex held, unless they say otherwise.
//   - Whoever starts a round pays for its board and its bots. Bots take the mutex
//     for one batch of moves at a time, and rest while that address is in debt.
//   - Every round ends. Each run of a person or a team is recorded at most once,
//     and a finished run is always recorded.
//   - A View never changes, and gives nothing that its viewer may not see yet.
//   - A panic closes one room. A bot's panic ends only that bot's run.
package room

// Package room holds the lobby and its rooms. It knows nothing of terminals or SSH,
// and sees games only through the interfaces in package games.
//
// A Visitor enters a room through the Lobby and gets a Seat. The Seat changes the room, and reads it as a View.
// A host's controls are handles on the Seat, which a screen can be given by themselves.
// A room's parts are packages below this one. Three hold its state: the roster of who is there, the chat, and the
// programme of what is played, which has the round and the event's score sheet. Three act on that state:
// reception lets people in and out, hosting runs the room, and filing stores it.
//
// Invariants:
//   - A solo game is a room of one, so timing, results and reconnecting have one
//     code path. What differs between kinds of room is in kind.go.
//   - A room is a mutex and a timer. Under the mutex nothing waits: not for a
//     client, the disk or a board to be dealt. A room's mutex is taken before any
//     of the lobby's. Methods of room need the mutex held, unless they say otherwise.
//   - A View gives nothing that its viewer may not see yet. It never changes, unless it is from Seat.Glance.
//   - A panic closes one room.
package room

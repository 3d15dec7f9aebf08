package scores

import (
	"maps"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
)

// Tries says which daily of each game a key last had its try at. It is stored as JSON, under the key,
// and so outlasts a deletion or an unlink.
type Tries map[games.Name]SpentTry

// SpentTry is a key's try at one daily.
type SpentTry struct {
	Day Day `json:"day"`
	// Seq puts tries in order. When two players become one, it says who saw the board first. It may be 0 for not known.
	Seq uint64 `json:"seq,omitempty"`
	// Open is set until the try has ended. One that is open when the store is loaded is given back.
	Open bool `json:"open,omitempty"`
}

// With returns tries with another's added. Of two it keeps the later day's, or the first on one day.
func (t Tries) With(other Tries) Tries {
	joined := Tries{}
	maps.Copy(joined, t)
	for game, theirs := range other {
		if own := joined[game]; theirs.Day > own.Day || theirs.Day == own.Day && theirs.Seq < own.Seq {
			joined[game] = theirs
		}
	}
	return joined
}

// isOpenOn reports whether the try at a daily is the latest of its game, and has not ended.
func (t Tries) isOpenOn(on daily) bool { return t[on.game].Day == on.day && t[on.game].Open }

// closed returns the tries with that of a game ended.
func (t Tries) closed(game games.Name) Tries {
	return lists.With(t, game, SpentTry{Day: t[game].Day, Seq: t[game].Seq})
}

func (t Tries) without(game games.Name) Tries {
	t = maps.Clone(t)
	delete(t, game)
	return t
}

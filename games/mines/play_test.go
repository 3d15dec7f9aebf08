package mines

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"play.example/warren/games"
)

func press(p games.Play, at time.Duration, moves ...games.Move) *Play {
	for _, m := range moves {
		p, _ = p.Apply(games.TimedMove{At: at, Move: m})
	}
	return p.(*Play)
}

func shown(p *Play) string {
	var out []byte
	for _, f := range p.faces {
		out = append(out, f.letter())
	}
	return string(out)
}

func TestMoves(t *testing.T) {
	b := drawn("...*", "....", "...*")
	for claim, c := range map[string]struct {
		moves []games.Move
		want  string
		state games.State
	}{
		"a zero floods":                 {[]games.Move{Open(0)}, "..1#..2#..1#", games.Playing},
		"a flag blocks opening":         {[]games.Move{Flag(3), Open(3)}, "###F########", games.Playing},
		"a flag blocks the flood":       {[]games.Move{Flag(8), Open(0)}, "..1#..2#F.1#", games.Playing},
		"a question mark blocks none":   {[]games.Move{Mark(8), Mark(8), Mark(3), Mark(3), Open(0)}, "..1?..2#..1#", games.Playing},
		"a chord needs enough flags":    {[]games.Move{Open(0), Flag(3), Open(6)}, "..1F..2#..1#", games.Playing},
		"a chord needs no more flags":   {[]games.Move{Open(2), Flag(3), Flag(7), Open(2)}, "##1F###F####", games.Playing},
		"a chord wins":                  {[]games.Move{Open(0), Flag(3), Open(2)}, "..1F..22..1#", games.Won},
		"a chord on a wrong flag loses": {[]games.Move{Open(0), Flag(7), Open(2)}, "..1*..2F..1#", games.Lost},
		"flags do not win":              {[]games.Move{Open(0), Flag(3), Flag(11)}, "..1F..2#..1F", games.Playing},
		"nothing moves after the end":   {[]games.Move{Open(3), Open(0)}, "###*########", games.Lost},
	} {
		if p := press(b.Start(games.Solo), 0, c.moves...); shown(p) != c.want || p.Status().State != c.state {
			t.Errorf("%s: got %s in state %d", claim, shown(p), p.Status().State)
		}
	}
}

func TestTheClockRunsFromTheFirstOpenAndPast999Seconds(t *testing.T) {
	p := press(drawn("...*", "....", "...*").Start(games.Solo), time.Second, Flag(3))
	p = press(press(p, 5*time.Second, Open(0)), time.Hour, Open(7))
	if got := p.Status().Clock(2 * time.Hour); got != time.Hour-5*time.Second || p.Stats() != (Stats{BBBV: 2, Solved: 2, Clicks: 3}) {
		t.Errorf("took %v with %+v", got, p.Stats())
	}
}

func TestMinesFreezeARacerForLongerEachTime(t *testing.T) {
	p := deal(t, "beginner", false, "x").Start(games.Race).(*Play)
	var now time.Duration
	var got []time.Duration
	for c := Cell(0); len(got) < 4; c++ {
		if !p.Mined(c) {
			continue
		}
		p = press(p, now, Open(c))
		thaw, _ := p.Thaw()
		if _, ok := p.Apply(games.TimedMove{At: thaw - 1, Move: Flag(0)}); ok {
			t.Fatal("moved while frozen")
		}
		got, now = append(got, thaw-now), thaw
	}
	if s := p.Status(); fmt.Sprint(got) != "[5s 10s 20s 20s]" || s.State != games.Playing || s.Flaw == "" {
		t.Errorf("frozen for %v, then %+v", got, s)
	}
}

func TestALossIsExplained(t *testing.T) {
	for want, p := range map[string]*Play{
		"S was safe: the 3 marked numbers prove it.":                  press(drawn("...*", "....", "...*").Start(games.Solo), 0, Open(0), Open(3)),
		"You chorded on a wrong flag. S was safe":                     press(drawn("...*", "....", "...*").Start(games.Solo), 0, Open(0), Flag(7), Open(2)),
		"A true guess: that cell had a 50% risk, and none was safer.": press(drawn("...*", "....").Start(games.Solo), 0, Open(0), Open(3)),
	} {
		if got := p.Advise().Text; !strings.HasPrefix(got, want) {
			t.Errorf("got %q; want %q", got, want)
		}
	}
}

func TestAHintUnranksASoloRunAndIsRefusedInARace(t *testing.T) {
	b := deal(t, "beginner", false, "x")
	if press(b.Start(games.Solo), 0, Hint(0)).Status().Aid == "" || press(b.Start(games.Race), 0, Hint(0)).Hinting() {
		t.Error("a hint was free")
	}
}

func TestAnEasyClassicBoardDoesNotRank(t *testing.T) {
	b := deal(t, "beginner", true, "x")
	b.level.minBBBV = 80
	if got := press(b.Start(games.Solo), 0, Open(0)).Status().Flaw; !strings.Contains(got, "3BV") {
		t.Errorf("flaw is %q", got)
	}
}

func TestPlainPlayTakesOrdinaryVariationsAndSurvivesBadLines(t *testing.T) {
	opening, d := drawn("...*", "....", "...*").Talk()
	if !strings.HasPrefix(opening, "  0 1 2 3\n0 # # # #\n") {
		t.Errorf("opened with %q", opening)
	}
	for _, turn := range [][2]string{
		{"hello", "not a move"}, {"3 0", "rows are 0 to 2"}, {"-1 0", "off the board"}, {"\uFEFF0,0\r", "1 . . 2 #"},
		{"F 0 , 3", "0 . . 1 F"}, {"0 3", "flagged"}, {"  1\t3 ", "You win"},
	} {
		if reply, over := d.Say(turn[0]); !strings.Contains(reply, turn[1]) || over != (turn[1] == "You win") {
			t.Errorf("%q got %q, %v", turn[0], reply, over)
		}
	}
}

func TestStrongerBotsClearBoardsFaster(t *testing.T) {
	last := time.Hour
	for skill := games.Easy; skill <= games.Sharp; skill++ {
		var total time.Duration
		for i := range 10 {
			seed := games.Seed(fmt.Sprint(i))
			b := deal(t, "intermediate", false, seed)
			p, bot := b.Start(games.Race), b.Bot(skill, seed.Rand("bot"))
			for move, ok := bot.Next(p, 0); ok; move, ok = bot.Next(p, move.At) {
				p, _ = p.Apply(move)
			}
			total += p.Status().Ended
		}
		if t.Logf("%v: %v", skill, total/10); total == 0 || total >= last {
			t.Errorf("%v took %v", skill, total/10)
		}
		last = total
	}
}

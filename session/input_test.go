package session

import (
	"fmt"
	"image"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
	"play.example/warren/internal/room"
)

func TestAltUpKeepsTheHostInTheRoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.wire(t, "ana", "race maze --room den")
		ana.send("\x1b\x1b[A", "\x1b\x7f", "\x1bы")
		ana.WaitFor("Room den", "> More")
	})
}

func TestEveryKeyboardMovesTheCursorOfAMinefield(t *testing.T) {
	// Each has the keys for up, left, down and right.
	for name, keys := range map[string][4]string{
		"Russian":            {"ц", "ф", "ы", "в"},
		"Ukrainian":          {"ц", "ф", "і", "в"},
		"Greek":              {"ς", "α", "σ", "δ"},
		"Korean":             {"ㅈ", "ㅁ", "ㄴ", "ㅇ"},
		"Thai":               {"ไ", "ฟ", "ห", "ก"},
		"full width":         {"ｗ", "ａ", "ｓ", "ｄ"},
		"keypad digits":      {"8", "4", "2", "6"},
		"application keypad": {"\x1bOx", "\x1bOt", "\x1bOr", "\x1bOv"},
	} {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.wire(t, "ana", "mines --seed lunch")
			for i, step := range []image.Point{{Y: -tileHeight}, {X: -tileWidth}, {Y: tileHeight}, {X: tileWidth}} {
				want := ana.find(">").Add(step)
				ana.send(keys[i])
				if got := ana.find(">"); got != want {
					t.Errorf("%s: %q led to %v; want %v", name, keys[i], got, want)
				}
			}
		})
	}
}

func TestFlagsNeedNoLatinLetter(t *testing.T) {
	for _, key := range []string{"а", "А", "tab", "0", "\x1bOp"} {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.wire(t, "ana", "mines")
			ana.send(key)
			ana.WaitFor("9 mines left")
		})
	}
}

func TestARussianQLeavesTheMenuButStaysRussianInChat(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.wire(t, "ana", "race maze")
		ana.send("с", "йцук", "enter")
		ana.WaitFor("ana: йцук")
		ana.send("й", "й")
		ana.Exit()
	})
}

func TestALetterWithNoKnownPlaceGetsATip(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.wire(t, "ana", "maze")
		ana.send("迷")
		ana.WaitFor("Switch to a Latin layout")
	})
}

func TestAltWithAnArrowRunsAsShiftDoes(t *testing.T) {
	arrows := map[byte]string{'s': "B", 'd': "C"}
	arrow := arrows[route("medium", "x")[0]]
	inWorld(t, func(t *testing.T, w *world) {
		ends := map[string]image.Point{}
		for name, prefix := range map[string]string{"plain": "\x1b[", "shift": "\x1b[1;2", "alt": "\x1b\x1b["} {
			p := w.wire(t, name, "maze --seed x")
			p.send(prefix + arrow)
			ends[name] = p.find("@")
		}
		if ends["alt"] != ends["shift"] || ends["alt"] == ends["plain"] {
			t.Errorf("ended at %v", ends)
		}
	})
}

func TestCapsLockIsExplainedOnce(t *testing.T) {
	for _, game := range []string{"maze", "mines"} {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.wire(t, "ana", game)
			ana.send("D", "A")
			ana.WaitFor("Caps Lock")
			pass(5 * time.Second)
			ana.send("D")
			ana.doesNotSee("Caps Lock")
		})
	}
}

func TestTheTerminalsCursorRestsOnWhatIsChosen(t *testing.T) {
	for _, visit := range []struct {
		command string
		keys    []string
		sign    string
		offset  int // from the sign to the cursor
	}{
		{command: "", keys: []string{"down", "down"}, sign: "> 3"},
		{command: "settings", keys: []string{"down"}, sign: "> Maze keys"},
		{command: "race maze", keys: []string{"c", "den"}, sign: "den", offset: 3},
		{command: "maze --seed x", keys: []string{route("medium", "x")[:9]}, sign: "@"},
		{command: "mines", keys: []string{"up", "left"}, sign: ">", offset: 2},
	} {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.wire(t, "ana", visit.command)
			ana.send(visit.keys...)
			if want := ana.find(visit.sign).Add(image.Pt(visit.offset, 0)); ana.cursor() != want {
				t.Errorf("the cursor is at %v; want %v on:\n%s", ana.cursor(), want, ana.Screen())
			}
		})
	}
}

// A cell of a beginner's minefield takes this much of an 80x24 screen.
const tileWidth, tileHeight = 4, 2

// field is a beginner's minefield on a screen.
type field struct {
	wired
	play   *mines.Play
	corner image.Point
}

func openField(t *testing.T, w *world, seed games.Seed) field {
	board, err := games.Default(mines.Game{}).Deal(seed)
	if err != nil {
		t.Fatal(err)
	}
	f := field{wired: w.wire(t, "ana", "mines --seed "+string(seed)), play: board.Start(games.Solo).(*mines.Play)}
	start, _ := f.play.StartCell()
	f.corner = f.find("S <").Sub(f.placeOf(start))
	return f
}

func (f field) placeOf(c mines.Cell) image.Point {
	width, _ := f.play.Size()
	return f.corner.Add(image.Pt(tileWidth*(int(c)%width), tileHeight*(int(c)/width)))
}

func (f field) aMine() image.Point {
	c := mines.Cell(0)
	for !f.play.Mined(c) {
		c++
	}
	return f.placeOf(c)
}

func buttonDown(at image.Point) string { return fmt.Sprintf("\x1b[<0;%d;%dM", at.X+1, at.Y+1) }
func buttonUp(at image.Point) string   { return fmt.Sprintf("\x1b[<0;%d;%dm", at.X+1, at.Y+1) }

func TestAFirstOpenOnAMineOpensTheStart(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		f := openField(t, w, "lunch")
		f.send(buttonDown(f.aMine()), buttonUp(f.aMine()))
		f.doesNotSee("Lost")
		f.WaitFor("> .")
	})
}

func TestACellOpensOnReleaseAndNotWhenTheMouseIsDraggedAway(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		f := openField(t, w, "lunch")
		f.send("space", buttonDown(f.aMine()), buttonUp(image.Point{}))
		f.doesNotSee("Lost")
		f.send(buttonDown(f.aMine()), buttonUp(f.aMine()))
		f.WaitFor("Lost")
	})
}

func TestAnEmojiStaysWholeInChat(t *testing.T) {
	const astronaut = "👩🏽\u200D🚀"
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.wire(t, "ana", "race maze --room den")
		ben := w.wire(t, "ben", "join den")
		ana.send("c", astronaut+" hi", "enter")
		ben.WaitFor("ana: " + astronaut + " hi")
	})
}

var brightBackground = regexp.MustCompile(`[\[;]10[0-7][;m]`)

func TestSixteenColoursNeedOnlyEightBackgrounds(t *testing.T) {
	for _, game := range []string{"maze", "maze --fog", "mines"} {
		inWorld(t, func(t *testing.T, w *world) {
			w.config.Profile = colorprofile.ANSI
			for i := range 8 {
				w.connect(fmt.Sprint("p", i), "race "+game+" --room den")
			}
			host := w.players[0]
			host.press("enter")
			pass(room.Countdown + time.Second)
			if view := host.model.View().Content; brightBackground.MatchString(view) {
				t.Errorf("%s: %q", game, view)
			}
			if strings.Contains(game, "fog") {
				host.sees(t, "::::")
			}
		})
	}
}

func TestASplitKeyNeitherOpensTheDailyNorLeavesARoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.wire(t, "ana", "")
		ana.send("\x1b", "[6~")
		ana.WaitFor("one board, one try")

		ben := w.wire(t, "ben", "race maze --room den")
		ben.send("\x1b", "[A")
		ben.WaitFor("Room den", "> More")
		ben.send("c", "hlo", "\x1b", "[D", "\x1b", "[D", "el", "enter")
		ben.WaitFor("ben: hello")
	})
}

func TestALineThatARoundInterruptsStaysADraft(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room den")
		ben := w.connect("ben", "join den")
		ben.press("c", "wait, ")
		ana.press("enter")
		for _, word := range []string{"q ", "gy ", "sd? ", "qy ", "gy"} { // on into the race
			ben.press(word)
			pass(time.Second)
		}
		ben.sees(t, "cut short")
		ben.press("enter", "gy", "c")
		ben.sees(t, "Say: wait, q gy sd? qy gy")
	})
}

func TestTheKeysComeBackOnceAnInterruptedPlayerStopsTyping(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room den")
		ben := w.connect("ben", "join den")
		ben.press("c", "wait")
		ana.press("enter")
		pass(room.Countdown + maze.Pace)
		ben.press("g")
		ben.sees(t, "Give up?")
	})
}

func TestALineIsNotRunInTheMenuWhenItsRoomGoes(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room den")
		ben := w.connect("ben", "join den")
		ben.press("c", "at ")
		ana.press("x", "ben", "enter")
		ben.choose("Daily")
		ben.press("enter")
		ben.sees(t, "one board, one try")
	})
}

func TestACodeIsFoundInADecoratedInvite(t *testing.T) {
	for _, pasted := range []string{
		"den.", "`join den`", "“ssh -t play.example join\u00A0den”.", "<https://x.example/join/den>",
	} {
		inWorld(t, func(t *testing.T, w *world) {
			w.connect("ana", "race maze --room den")
			ben := w.connect("ben", "")
			ben.choose("Friends", "Join a room")
			ben.press(pasted, "enter")
			ben.sees(t, "Room den")
		})
	}
}

func TestASeedTypedOnAScreenKeepsItsQuotes(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "")
		ana.press("o", "up", "e", "“lunch”.", "enter", "enter", route("medium", "“lunch”."))
		pass(time.Second)
		ana.sees(t, "[B)]")
	})
}

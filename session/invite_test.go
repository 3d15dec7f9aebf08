package session

import (
	"image"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/boombuler/barcode/qr"
	"github.com/charmbracelet/colorprofile"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/term"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

const (
	denLine = "ssh -t play.example -p 2222 join den"
	denLink = "https://play.example/join/den"
)

func inWorldWithPage(t *testing.T, f func(*testing.T, *world)) {
	t.Helper()
	inWorld(t, func(t *testing.T, w *world) {
		w.config.Address.Site = "https://play.example"
		f(t, w)
	})
}

// copiesEnding presses y, and checks how what it copied ends.
func (p *player) copiesEnding(t *testing.T, ending string) {
	t.Helper()
	p.press("y")
	isWanted := func(signal term.Signal) bool {
		copied, isCopy := signal.(term.Copy)
		return isCopy && strings.HasSuffix(copied.Text, ending)
	}
	if !slices.ContainsFunc(p.signals, isWanted) {
		t.Errorf("nothing that ends in %q was copied: %q", ending, p.signals)
	}
}

func TestGoldenScreensWithALink(t *testing.T) {
	t.Parallel()
	inWorldWithPage(t, func(t *testing.T, w *world) {
		den := w.stageRoom("maze", 3)
		den.racers[0].golden(t, "waiting-link")
		den.stage.golden(t, "stage-link")
	})
}

func TestATerminalCopiesBothWaysInAndABrowserTheLink(t *testing.T) {
	inWorldWithPage(t, func(t *testing.T, w *world) {
		w.connect("ana", "race maze --room den").copiesEnding(t, denLine+"\n"+denLink)
		w.connectBrowser("ben", "join den").copiesEnding(t, denLink)
	})
}

func TestAPastedInviteJoinsItsRoom(t *testing.T) {
	pastes := []string{denLink, denLink + "/?name=Ben", denLine + "\n" + denLink, denLink + "\r\n" + denLine}
	for _, pasted := range pastes {
		inWorldWithPage(t, func(t *testing.T, w *world) {
			w.connect("ana", "race maze --room den")
			ben := w.connect("ben", "")
			ben.choose("Friends", "Join a room")
			ben.update(tea.PasteMsg{Content: pasted})
			ben.press("enter")
			ben.sees(t, "Room den")
		})
	}
}

func TestAReplayIsSharedWithALink(t *testing.T) {
	inWorldWithPage(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "maze --size small --seed lunch")
		ana.press(route("small", "lunch"))
		pass(stagePage)
		ana.press("p", "?")
		ana.sees(t, "https://play.example/replay/")
	})
}

func TestANumberedBrowserIsToldToLinkInSettings(t *testing.T) {
	inWorldWithPage(t, func(t *testing.T, w *world) {
		w.connect("ana", "maze --size small --seed lunch").press(route("small", "lunch"))
		second := w.connectBrowser("ana", "race maze")
		second.update(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl})
		lines := strings.Join(second.model.farewell.keepsakes(), " ")
		if !strings.Contains(lines, "Settings, Devices") {
			t.Errorf("the exit lines are %q", lines)
		}
	})
}

// lightHalves returns the halves of cells that are light, as a camera would see them.
func (p *player) lightHalves() map[image.Point]bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	f := p.model.painter.frame()
	defer f.Release()

	light := map[image.Point]bool{}
	for y := range f.Size().Y {
		for x, cell := range f.Row(y) {
			pen := cell.Style.Pen().On(f.Backdrop().Pen())
			if p.model.visit.Display.Theme.Colourless() {
				pen = ownColours(pen, p.model.visit.Display.Theme.LightTerminal)
			}
			for half, block := range []frame.Glyph{'▀', '▄'} {
				colour := pen.Bg
				if cell.Glyph == block || cell.Glyph == '█' {
					colour = pen.Fg
				}
				light[image.Pt(x, 2*y+half)] = colour.RGB()[1] > 128
			}
		}
	}
	return light
}

// ownColours returns what a terminal makes of a pen that has no colours.
func ownColours(pen frame.Pen, isLight bool) frame.Pen {
	black, white := frame.RGB(0), frame.RGB(0xffffff)
	if isLight != pen.Reverse {
		return frame.Pen{Fg: black, Bg: white}
	}
	return frame.Pen{Fg: white, Bg: black}
}

// showsQR reports whether the screen has the modules of denLink, each that many columns wide, and a quiet zone.
func (p *player) showsQR(t *testing.T, scale int) bool {
	t.Helper()
	const quiet = 4
	modules, err := qr.Encode(denLink, qr.L, qr.Auto)
	if err != nil {
		t.Fatal(err)
	}

	light := p.lightHalves()
	side := scale * (modules.Bounds().Dx() + 2*quiet)
	startsAt := func(corner image.Point) bool {
		for i := range side * side {
			dot := image.Pt(i%side, i/side)
			module := dot.Div(scale).Sub(image.Pt(quiet, quiet))
			wantLight := true
			if module.In(modules.Bounds()) {
				red, _, _, _ := modules.At(module.X, module.Y).RGBA()
				wantLight = red > 0
			}
			if light[corner.Add(dot)] != wantLight {
				return false
			}
		}
		return true
	}
	for corner := range light {
		if startsAt(corner) {
			return true
		}
	}
	return false
}

// showIn gives the player a window and a theme.
func (p *player) showIn(width, height int, theme *ui.Theme) {
	p.update(tea.WindowSizeMsg{Width: width, Height: height})
	p.mu.Lock()
	defer p.mu.Unlock()
	p.model.visit.Display.Theme = theme
	p.model.refresh()
}

func TestTheStageDrawsTheLinksModulesDarkOnLightInEveryPalette(t *testing.T) {
	inWorldWithPage(t, func(t *testing.T, w *world) {
		stage := w.stageRoom("maze", 1).stage
		for name, theme := range colourThemes(true) {
			stage.showIn(80, 24, theme)
			if !stage.showsQR(t, 1) {
				t.Errorf("%s has no code in half blocks", name)
			}
		}
		for name, theme := range colourThemes(false) {
			stage.showIn(140, 42, theme)
			if !stage.showsQR(t, 2) {
				t.Errorf("%s has no code in whole cells", name)
			}
		}
	})
}

func TestTheStagesCodeIsDarkOnLightWithoutColour(t *testing.T) {
	inWorldWithPage(t, func(t *testing.T, w *world) {
		stage := w.stageRoom("maze", 1).stage
		for _, terminal := range []term.Abilities{{}, {Light: true}, {Unicode: true}, {Unicode: true, Light: true}} {
			stage.showIn(140, 42, ui.ThemeFor(colorprofile.ASCII, terminal, players.Settings{}))
			if !stage.showsQR(t, 1) && !stage.showsQR(t, 2) {
				t.Errorf("a terminal with %+v has no code", terminal)
			}
		}
	})
}

func TestABrowsersStageHasTheCodeAndPutsTheLinkFirst(t *testing.T) {
	inWorldWithPage(t, func(t *testing.T, w *world) {
		w.connect("ana", "race maze --room den")
		stage := w.connectBrowser("wall", "stage den")
		stage.showIn(128, 40, ui.ThemeFor(colorprofile.TrueColor, term.Abilities{Unicode: true}, players.Settings{}))

		if !stage.showsQR(t, 1) {
			t.Error("there is no code")
		}
		if _, below, _ := strings.Cut(stage.model.View().Content, denLink); !strings.Contains(below, denLine) {
			t.Error("the ssh line is not below the link")
		}
	})
}

func TestALongLinkStaysWholeOnTheStage(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.config.Address.Site = "https://games.a-rather-long-name.example"
		w.stageRoom("maze", 1).stage.sees(t, w.config.Address.Site+"/join/den")
	})
}

func TestTheDailysShareLineHasALink(t *testing.T) {
	inWorldWithPage(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "")
		invite := ana.model.visit.Server.InviteTo(ana.model.visit.Player, command.Daily, "maze")
		ana.model.visit.Player.KeepShare(visit.Share{Game: "maze", Invite: invite})
		lines := strings.Join(ana.model.visit.Player.ExitLines(w.config.Address), "\n")
		if !strings.HasSuffix(lines, "daily maze\nhttps://play.example/daily/maze") {
			t.Errorf("the exit lines are %q", lines)
		}
	})
}

func TestACupsStageKeepsASmallCodeOnlyWhereThereIsRoom(t *testing.T) {
	inWorldWithPage(t, func(t *testing.T, w *world) {
		cup := w.stageRoom("maze --size small --seed lunch --rounds 3", 2)
		cup.start()
		cup.finish(route("small", "lunch-1"))
		cup.stage.lacks(t, "Scan to join")

		for name, theme := range colourThemes(true) {
			cup.stage.showIn(160, 30, theme)
			if !cup.stage.showsQR(t, 1) {
				t.Errorf("%s has no code", name)
			}
		}
	})
}

func TestANarrowStageKeepsTheLinkDuringARound(t *testing.T) {
	inWorldWithPage(t, func(t *testing.T, w *world) {
		race := w.stageRoom("maze", 2)
		race.stage.update(tea.WindowSizeMsg{Width: 55, Height: 40})

		race.start()

		race.stage.sees(t, denLink)
	})
}

func TestTheStagesPodiumHasALink(t *testing.T) {
	inWorldWithPage(t, func(t *testing.T, w *world) {
		cup := w.stageRoom("maze --size small --seed lunch --rounds 2", 2)
		for _, seed := range []games.Seed{"lunch-1", "lunch-2"} {
			cup.start()
			cup.finish(route("small", seed))
		}

		cup.stage.sees(t, "https://play.example/results/den")
	})
}

func TestABrowsersPodiumHasALink(t *testing.T) {
	inWorldWithPage(t, func(t *testing.T, w *world) {
		w.finishedCup()

		cy := w.connectBrowser("cy", "watch friday")
		cy.sees(t, "https://play.example/results/friday/1")
		cy.wantLinks(t, "/results/friday/1")
		cy.copiesEnding(t, "https://play.example/results/friday/1")
	})
}

// wantLinks requires that the screen has real links to these paths, and no others.
func (p *player) wantLinks(t *testing.T, want ...string) {
	t.Helper()
	p.mu.Lock()
	defer p.mu.Unlock()
	f := p.model.painter.frame()
	defer f.Release()

	var paths []string
	for _, link := range f.Links() {
		paths = append(paths, link.Path)
	}
	if !slices.Equal(paths, want) {
		t.Errorf("the links are %q, want %q", paths, want)
	}
}

func TestAHostIsLedToTheStageAndTheDocuments(t *testing.T) {
	inWorldWithPage(t, func(t *testing.T, w *world) {
		ana := w.connectBrowser("ana", "race maze --room den --keep")
		ana.wantLinks(t, "/stage/den")
		ana.press("m")
		ana.wantLinks(t, "/stage/den", "/results/den", "/season/den")

		w.connectBrowser("ben", "join den").wantLinks(t)
		w.connect("cy", "race maze --room lair").sees(t, "https://play.example/stage/lair")
	})
}

func TestABrowserCopiesALinkToTheResultsOfASingleRound(t *testing.T) {
	inWorldWithPage(t, func(t *testing.T, w *world) {
		ana := w.connectBrowser("ana", "race maze --size small --seed lunch --room den")
		ana.press("enter")
		pass(stagePage)
		ana.press(route("small", "lunch"))
		pass(stagePage)
		ana.copiesEnding(t, "https://play.example/results/den/1")
	})
}

func TestAHostWhoIsAloneNamesTheRoomAndKeepsItsOptions(t *testing.T) {
	inWorldWithPage(t, func(t *testing.T, w *world) {
		w.connect("ben", "race maze --room taken")
		ana := w.connectBrowser("ana", "race mines --rounds 3")
		name := func(typed string) {
			ana.press("m", "3")
			ana.update(tea.PasteMsg{Content: typed})
			ana.press("enter")
		}

		name("taken")
		ana.sees(t, "choose another name")
		ana.press("esc")
		name("friday")
		ana.sees(t, "Room friday")
		ana.sees(t, "3-round cup")

		w.connect("cy", "join friday")
		ana.press("m")
		ana.lacks(t, "Name this room")
	})
}

func TestAnUprightStageHasTheCode(t *testing.T) {
	inWorldWithPage(t, func(t *testing.T, w *world) {
		stage := w.stageRoom("maze", 1).stage
		stage.showIn(55, 52, ui.ThemeFor(colorprofile.TrueColor, term.Abilities{Unicode: true}, players.Settings{}))

		if !stage.showsQR(t, 1) {
			t.Error("there is no code")
		}
	})
}

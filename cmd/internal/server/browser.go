package server

import (
	"errors"
	"strings"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
)

// Ask is what a browser's player must be asked before they can come in.
type Ask string

// What may be asked.
const (
	AskName      Ask = "name"
	AskCode      Ask = "code"
	AskAgreement Ask = "agreed" // to a link that has something to lose
)

// Question is an Ask, with the reason or the words to show.
type Question struct {
	Ask Ask    `json:"ask"`
	Why string `json:"why,omitempty"`
}

// Answers are what a browser's player has said. One that is missing has not been given.
type Answers map[Ask]string

var (
	errNeedsCode = errors.New("this server is for its host's friends. If you play here already, " +
		"get a code on that device, in Settings, under Devices")
	errNoNewBrowsers = errors.New("the admin has closed this server to new players for now, so try later. " +
		"If you play here already, get a code on that device, in Settings, under Devices")
	errCodeNotAllowed = errors.New("that code cannot let you in: its player has no SSH key on this server's list")
)

// Knock is for a browser, which has no login name and cannot run a command before it has been let in.
// It returns what its player must be asked first, or nil. A name counts only for a newcomer.
// One who has come for a stage is only a projector, so they are asked for none, and do not become a player.
func (c *Client) Knock(line string, answers Answers) *Question {
	caller := c.caller()
	refusal := c.server.gate.RefusalFor(caller)
	isNamed := caller.Player != nil || caller.Credential.Login != "" || c.muteOn(caller).Holds()
	switch {
	case refusal == admission.ErrNotAllowed:
		return c.enterByCode(caller, answers, errNeedsCode)
	case refusal == nil && c.isUnwelcome(caller) && !c.server.isStage(line):
		return c.enterByCode(caller, answers, errNoNewBrowsers)
	case refusal != nil || isNamed: // Run refuses whoever is banned.
		return nil
	}

	if c.server.isStage(line) {
		c.onlooker = players.NewOnlooker()
		return nil
	}

	typed, isAnswered := answers[AskName]
	if !isAnswered {
		return &Question{Ask: AskName}
	}
	name, err := text.ParseName(typed)
	if err != nil {
		return &Question{Ask: AskName, Why: err.Error()}
	}
	c.name = name
	return nil
}

// enterByCode links a browser that is kept out to a player who is let in. Until it has a code, it is told why.
func (c *Client) enterByCode(caller admission.Caller, answers Answers, keptOut error) *Question {
	kept := c.server.config.Archive
	refused := func(why error) *Question { return &Question{Ask: AskCode, Why: text.Clean(why.Error())} }
	code := players.ParseSecret(answers[AskCode])
	if code == "" {
		return refused(keptOut)
	}

	issuer, err := kept.Players.Codes.IssuerOf(code, c.connection.Origin)
	switch {
	case err != nil:
		return refused(err)
	case c.server.gate.IsPrivate() && !c.server.gate.IsSponsor(issuer.Sponsor, issuer.Player):
		return refused(errCodeNotAllowed)
	case caller.Player != nil && caller.Player.StandsToLose(issuer) && answers[AskAgreement] == "":
		question := words.AskBeforeLink(caller.Player.Name(), issuer.Player.Name())
		return &Question{Ask: AskAgreement, Why: strings.Join(question, "\n")}
	}

	if err := kept.Link(c.meet(), caller.Credential, code, c.connection.Origin); !store.TookEffect(err) {
		return refused(err)
	}
	return nil
}

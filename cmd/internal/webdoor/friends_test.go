package webdoor

import (
	"os"
	"regexp"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/internal/players"
	"play.example/warren/internal/sshtest"
	"play.example/warren/keys"
)

// allow replaces the allow list of a friends-only server.
func (s *site) allow(names ...string) {
	s.t.Helper()
	var lines []byte
	for _, name := range names {
		lines = append(lines, gossh.MarshalAuthorizedKey(sshtest.Key(name).PublicKey())...)
	}
	must(s.t, os.WriteFile(s.config.AllowKeys, lines, 0o600))
	must(s.t, s.door.core.Reload())
}

func (s *site) link(owner, joiner keys.Player) {
	s.t.Helper()
	if got := s.run(joiner, "link --yes "+s.codeFrom(owner)); strings.HasPrefix(got, "warren: ") {
		s.t.Fatal(got)
	}
}

// letIn returns a new browser that has visited once, with a code from a key.
func (s *site) letIn(sponsor string) *browser {
	s.t.Helper()
	b := s.newBrowser()
	page := b.open("name=phone&code=" + s.codeFrom(keyOf(sponsor)))
	page.expect(firstFrame)
	s.leave(page)
	return b
}

// startWithAnasTwoKeys has ana's laptop linked to her, and both on the allow list.
func startWithAnasTwoKeys(t *testing.T) *site {
	t.Helper()
	s := startSite(t, forFriendsOfAna)
	s.allow("ana", "laptop")
	s.link(keyOf("ana"), keyOf("laptop"))
	return s
}

func TestABrowserIsPutOutWhenTheKeyThatLetItInIsUnlinked(t *testing.T) {
	s := startWithAnasTwoKeys(t)
	page := s.letIn("laptop").open("")
	page.expect(firstFrame)
	s.run(keyOf("ana"), "unlink "+string(keyOf("laptop").Key))
	page.expect("friends only")
}

func TestABrowserComesBackWithACodeFromAnotherKeyOfItsPlayer(t *testing.T) {
	s := startWithAnasTwoKeys(t)
	b := s.letIn("laptop")
	s.allow("ana")
	b.open("code=" + s.codeFrom(keyOf("ana"))).expect(firstFrame)
}

func TestABrowserThatWasItsPlayersFirstKeyCanBeLetIn(t *testing.T) {
	s := startSite(t, forFriendsOfAna)
	b := s.newBrowser()
	phone := keys.IdentifyBrowser(b.token(), "phone")
	code, err := s.config.Scores.Players.Codes.Issue(players.Issuer{Player: phone, Sponsor: phone.Key})
	must(t, err)
	s.run(keyOf("ana"), "link --yes "+code.String())

	b.open("name=phone").expect(asksForCode)
	b.open("code=" + s.codeFrom(keyOf("ana"))).expect(firstFrame)
}

func TestACodeLetsInOnlyTheBrowserThatEntersIt(t *testing.T) {
	s := startSite(t, forFriendsOfAna)
	first := s.letIn("ana")
	second := s.letIn("ana")
	s.allow("ben")

	code := s.codeFrom(keyOf("ben"))
	first.open("code=" + code).expect("That code is ben's")
	first.open("agreed=yes&code=" + code).expect(firstFrame)
	second.open("").expect(asksForCode)
}

func TestABrowserStaysInWhenItsPlayerJoinsAnother(t *testing.T) {
	s := startSite(t, forFriendsOfAna)
	s.allow("ana", "laptop")
	b := s.letIn("laptop")
	s.link(keyOf("ana"), keyOf("laptop"))
	s.allow("laptop")
	b.open("").expect(firstFrame)
}

func TestAnAdminsCodeForAPlayerLinksNoBrowserThatItCannotLetIn(t *testing.T) {
	s := startWithAnasTwoKeys(t)
	code := regexp.MustCompile(`link (\w{4}-\w{4})`).FindStringSubmatch(s.run(keyOf("root"), "admin link ana"))[1]
	s.newBrowser().open("name=phone&code=" + code).expect(asksForCode)
	if listed := s.run(keyOf("ana"), "keys"); strings.Contains(listed, "BROWSER") {
		t.Error(listed)
	}
}

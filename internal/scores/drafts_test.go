package scores

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func inMemory(dir string) Config {
	c := config(dir)
	c.Persist = false
	return c
}

func TestAStartRemovesAbandonedDraftsAndNothingElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, c := range []Config{config(t.TempDir()), inMemory(t.TempDir())} {
			for _, name := range []string{".draft123", ".draft456", "daily_secret"} {
				must(t, os.WriteFile(filepath.Join(c.Dir, name), []byte("half"), 0o600))
			}
			must(t, open(t, c).Close())

			left := slices.DeleteFunc(filesIn(t, c.Dir), func(name string) bool { return name == FileName })
			if !slices.Equal(left, []string{"daily_secret"}) {
				t.Errorf("with Persist %v, left %v", c.Persist, left)
			}
		}
	})
}

func TestAStartSparesTheDraftOfAnotherServersBackup(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := inMemory(t.TempDir())
		var during []string
		must(t, open(t, c).Backup(&afterFirst{ReadWriter: new(bytes.Buffer), do: func() {
			open(t, c)
			during = filesIn(t, c.Dir)
		}}))
		if len(during) != 1 {
			t.Errorf("the directory held %v", during)
		}
	})
}

func TestAStartSparesTheDraftOfARestore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := inMemory(t.TempDir())
		_, err := Restore(c, &afterFirst{ReadWriter: bytes.NewBuffer(version1(t)), do: func() { open(t, c) }})
		must(t, err)
	})
}

func TestAStartGivesASecretsDraftTimeToGetItsName(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := inMemory(t.TempDir())
		draft := filepath.Join(c.Dir, ".draft1")
		must(t, os.WriteFile(draft, []byte("secret"), 0o600))

		renamed := make(chan error, 1)
		time.AfterFunc(draftGrace/2, func() { renamed <- os.Rename(draft, filepath.Join(c.Dir, "daily_secret")) })
		open(t, c)
		must(t, <-renamed)
	})
}

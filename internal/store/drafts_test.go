package store

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"
)

func TestAStartSparesTheDraftOfAnotherServersBackup(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		var during []string
		reader := &afterFirstUse{ReadWriter: new(bytes.Buffer), do: func() {
			unopened(dir).RemoveDrafts()
			during = filesIn(t, dir)
		}}
		must(t, unopened(dir).Backup(reader, records{}.putIn))

		if len(during) != 1 {
			t.Errorf("the directory held %v", during)
		}
	})
}

func TestAStartSparesTheDraftOfARestore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		backup := &afterFirstUse{ReadWriter: bytes.NewBuffer(smallStore(t)), do: unopened(dir).RemoveDrafts}
		_, err := restore(dir, backup)
		must(t, err)
	})
}

func TestAStartGivesASecretsDraftTimeToGetItsName(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		draft := filepath.Join(dir, ".draft1")
		must(t, os.WriteFile(draft, []byte("secret"), 0o600))

		renamed := make(chan error, 1)
		time.AfterFunc(draftGrace/2, func() { renamed <- os.Rename(draft, filepath.Join(dir, "daily_secret")) })
		unopened(dir).RemoveDrafts()
		must(t, <-renamed)
	})
}

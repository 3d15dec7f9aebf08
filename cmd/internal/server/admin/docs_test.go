package admin

import (
	"os"
	"strings"
	"testing"
)

func readManualPage(t *testing.T, name string) string {
	t.Helper()
	page, err := os.ReadFile("../../../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestTheDocsHaveEveryAdminCommandAndNoOther(t *testing.T) {
	page := readManualPage(t, "admin.md")
	adminCommands := New(Config{}).commands
	for _, cmd := range adminCommands {
		usage := strings.TrimSpace("admin " + cmd.name + " " + cmd.argument)
		usage = strings.ReplaceAll(usage, "|", `\|`) // as a table needs it
		if !strings.Contains(page, "| `"+usage+"` |") {
			t.Errorf("the docs have no row for %s", usage)
		}
	}

	if documented := strings.Count(page, "\n| `admin "); documented != len(adminCommands) {
		t.Errorf("the docs have %d admin commands; want %d", documented, len(adminCommands))
	}
}

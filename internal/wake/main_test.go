package wake

import (
	"testing"

	"play.example/warren/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }
